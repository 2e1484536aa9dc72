//! Observed facts. They are kept by name in a file of their own, so a new scan leaves them be.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::facts::Saved;
use crate::facts::store::{Cell, Database};

/// Each count is of the spans or samples that showed the fact.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Observed {
    /// The checksums of the files that were imported.
    pub sources: BTreeSet<String>,
    /// By label, such as `GET /orders/{id}`.
    pub endpoints: BTreeMap<String, u64>,
    pub methods: BTreeMap<String, u64>,
    /// By caller, then by the method called.
    pub calls: BTreeMap<String, BTreeMap<String, ObservedCall>>,
    pub tables: BTreeMap<String, ObservedTable>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct ObservedCall {
    pub count: u64,
    pub line: Option<u32>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct ObservedTable {
    pub count: u64,
    /// Letters of `CRUD`.
    pub ops: String,
}

impl Saved for Observed {
    const KIND: &str = "observed facts";
    const VERSION: u32 = 1;
}

impl Observed {
    pub const FILE: &str = "observed.json";

    pub fn add_call(&mut self, from: &str, to: &str, line: Option<u32>, count: u64) {
        let call = self
            .calls
            .entry(from.to_owned())
            .or_default()
            .entry(to.to_owned())
            .or_default();
        call.count += count;
        call.line = call.line.or(line);
    }

    /// Opens a scan with whatever was observed beside it laid over its tables.
    pub fn open_scan(folder: &Path) -> Result<Database> {
        Self::laid_over(Database::open(folder)?, folder)
    }

    pub fn laid_over(mut database: Database, folder: &Path) -> Result<Database> {
        if let Some(observed) = Self::read(&folder.join(Self::FILE))? {
            database.overlay(
                "observation",
                ["kind", "name", "detail", "line", "count"],
                &observed.rows(),
                include_str!("views.sql"),
            )?;
        }
        Ok(database)
    }

    fn rows(&self) -> Vec<[Cell<'_>; 5]> {
        fn row<'o>(
            kind: &'static str,
            name: &'o str,
            detail: Option<&'o str>,
            line: Option<u32>,
            count: u64,
        ) -> [Cell<'o>; 5] {
            let text = |text: &'o str| Cell::Text(text.into());
            let line = line.map_or(Cell::Null, |line| Cell::Integer(line.into()));
            [
                text(kind),
                text(name),
                detail.map_or(Cell::Null, text),
                line,
                Cell::Integer(count as i64),
            ]
        }
        let endpoints = self
            .endpoints
            .iter()
            .map(|(label, &count)| row("endpoint", label, None, None, count));
        let tables = self
            .tables
            .iter()
            .map(|(name, table)| row("table", name, Some(&table.ops), None, table.count));
        let calls = self.calls.iter().flat_map(|(from, calls)| {
            calls
                .iter()
                .map(move |(to, call)| row("call", from, Some(to), call.line, call.count))
        });
        let methods = self
            .methods
            .iter()
            .map(|(name, &count)| row("method", name, None, None, count));
        endpoints
            .chain(tables)
            .chain(calls)
            .chain(methods)
            .collect()
    }
}
