use serde::Deserialize;

use super::{DayPrice, Days, Rates, Work};
use crate::base::{FileId, split_words};
use crate::facts::{
    ComponentId, EntryPointId, Evidence, OutsideSystemId, StaleDecision, TableId, TypeFactId,
};

pub struct Plan {
    /// By wave.
    pub slices: Vec<Slice>,
    pub recommendation: Option<Recommendation>,
    pub days: Days,
    pub rates: Rates,
    pub day_price: Option<DayPrice>,
    /// Those of the architecture too.
    pub stale_decisions: Vec<StaleDecision>,
}

pub struct Recommendation {
    /// Its place in the plan.
    pub slice: usize,
    pub reason: String,
}

/// Entry points that move together, with their code. Each type and entry point is in exactly one.
#[derive(Default)]
pub struct Slice {
    /// Its component's key, followed for a part of a large component by a word of that part.
    pub id: String,
    pub name: String,
    pub component: Option<ComponentId>,
    /// It holds the plumbing that the others use.
    pub is_foundation: bool,
    /// From 1. A slice needs only slices of earlier waves.
    pub wave: u32,
    pub needs: Vec<String>,
    pub strategy: Strategy,
    /// Why that strategy.
    pub reason: String,

    /// One for each verb and path.
    pub endpoints: Vec<EntryPointId>,
    /// Jobs, listeners and programs.
    pub other_entry_points: Vec<EntryPointId>,
    /// Top-level types.
    pub types: Vec<TypeFactId>,
    pub code_lines: u32,
    pub complex_methods: u32,
    pub screens: Vec<FileId>,
    /// The effort points of the findings in its files.
    pub effort: u32,
    pub mandatory_findings: u32,
    /// Those that it owns.
    pub tables: Vec<TableId>,
    /// Other tables that its entry points read.
    pub foreign_reads: Vec<TableId>,
    pub contested_tables: Vec<ContestedTable>,
    pub outside_systems: Vec<OutsideSystemId>,
    /// What it uses of each other slice, the most used first.
    pub drags: Vec<Drag>,
    /// How often other slices use its code.
    pub incoming_uses: u32,
    pub unresolved_calls: u32,

    pub risks: Vec<String>,
    pub tests: Vec<String>,
    pub cost: Vec<CostLine>,
    pub days: Days,
}

/// A table that the entry points of this slice and of others write.
pub struct ContestedTable {
    pub table: TableId,
    pub other_slices: Vec<String>,
}

pub struct Drag {
    pub slice: String,
    /// The top-level types of that slice which this one names.
    pub types: Vec<TypeFactId>,
    pub uses: u32,
    pub evidence: Evidence,
    /// That slice has not moved yet when this one does, so these uses must reach back into the old system.
    pub is_left_behind: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub enum Strategy {
    #[default]
    Strangle,
    BranchByAbstraction,
    UpgradeInPlace,
    Retire,
}

impl Strategy {
    pub fn name(self) -> &'static str {
        match self {
            Self::Strangle => "strangle behind a proxy",
            Self::BranchByAbstraction => "branch by abstraction",
            Self::UpgradeInPlace => "upgrade in place",
            Self::Retire => "retire",
        }
    }
}

/// As the decisions file lists it or as the plan prints it, in any letter case.
impl TryFrom<String> for Strategy {
    type Error = String;

    fn try_from(written: String) -> Result<Self, String> {
        let words = split_words(&written.to_lowercase()).join(" ");
        let all = [
            Self::Strangle,
            Self::BranchByAbstraction,
            Self::UpgradeInPlace,
            Self::Retire,
        ];
        let is_named =
            |it: &Self| it.name() == words || *it == Self::Strangle && words == "strangle";
        all.into_iter().find(is_named).ok_or_else(|| {
            format!("unknown strategy `{written}`, expected one of strangle, branch-by-abstraction, upgrade-in-place, retire")
        })
    }
}

/// `count` times `rate` is `days`.
pub struct CostLine {
    pub work: Work,
    pub count: f64,
    pub rate: Days,
    pub days: Days,
}
