//! A stored scan, with the consultant's decisions as they stand now.

use std::path::Path;

use anyhow::{Context, Result};

use crate::facts::Facts;
use crate::facts::store::Database;
use crate::plan::{self, Decisions, Plan, Slice};
use crate::{architecture, graph};

pub struct Assessment {
    pub facts: Facts,
    pub plan: Plan,
}

impl Assessment {
    /// `folder` is the output folder of a scan.
    pub fn open(folder: &Path) -> Result<Self> {
        Self::open_with(folder, |_| {})
    }

    /// With no source text, SQL or host name in the facts or in what follows from them.
    pub fn open_without_source(folder: &Path) -> Result<Self> {
        Self::open_with(folder, Facts::remove_source_text)
    }

    /// What the architecture and the plan would be with other decisions.
    pub fn open_as_if(folder: &Path, decisions: &Decisions) -> Result<Self> {
        Ok(Self::of(
            Database::open(folder)?.restore()?,
            decisions,
            |_| {},
        ))
    }

    pub fn slice(&self, id: &str) -> Result<&Slice> {
        let found = self.plan.slices.iter().find(|slice| slice.id == id);
        found.with_context(|| format!("the plan has no slice {id}; 'bridge plan' lists them"))
    }

    fn open_with(folder: &Path, prepare: impl FnOnce(&mut Facts)) -> Result<Self> {
        let database = Database::open(folder)?;
        let decisions = Decisions::read(folder)?;
        Ok(Self::of(database.restore()?, &decisions, prepare))
    }

    fn of(mut facts: Facts, decisions: &Decisions, prepare: impl FnOnce(&mut Facts)) -> Self {
        decisions.suppress_findings(&mut facts);
        prepare(&mut facts);
        facts.graph = graph::dependencies(&facts);
        facts.architecture = architecture::build(&facts, &decisions.regrouping);
        Self {
            plan: plan::build(&facts, decisions),
            facts,
        }
    }
}
