//! The database's tables: who reads and writes each, and the keys between them.

use std::cmp::Reverse;

use askama::Template;

use super::Section;
use super::survey::Survey;
use super::widgets::{Evidence, counted, number};
use crate::base::{Ops, Set};
use crate::facts::{AccessFact, TableFact};

#[derive(Template)]
#[template(path = "report/data.html")]
pub struct Data<'a> {
    /// Those that the most entry points reach come first.
    pub tables: Vec<Table<'a>>,
    pub unused: usize,
    keys: Vec<Key<'a>>,
}

pub struct Table<'a> {
    fact: &'a TableFact,
    evidence: Evidence<'a>,
    /// Entry points that create, read, update and delete.
    entry_points_by_op: [usize; 4],
    entry_points: usize,
    writers: usize,
    readers: usize,
    index: usize,
}

struct Key<'a> {
    table: &'a str,
    columns: String,
    target: &'a str,
    evidence: Evidence<'a>,
}

impl Section for Data<'_> {
    fn id(&self) -> &'static str {
        "tables"
    }

    fn title(&self) -> &'static str {
        "Tables"
    }
}

impl<'a> Data<'a> {
    pub fn new(survey: &'a Survey) -> Self {
        let frameworks = &survey.facts.frameworks;
        let mut accesses = vec![Vec::new(); frameworks.tables.len()];
        for access in frameworks.direct_accesses() {
            accesses[access.table.index()].push(access);
        }
        let tables = frameworks.tables.iter().zip(accesses);
        let mut tables: Vec<_> = tables
            .map(|((id, fact), accesses)| Table::new(survey, id.index(), fact, &accesses))
            .collect();
        for reached in &survey.facts.chains.reached_tables {
            let table = &mut tables[reached.table.index()];
            table.entry_points += 1;
            for (count, op) in table.entry_points_by_op.iter_mut().zip(Ops::all().iter()) {
                *count += usize::from(reached.ops.contains(op));
            }
        }
        tables.sort_by_key(|it| {
            (
                Reverse((it.entry_points, it.writers + it.readers)),
                it.fact.name.as_str(),
            )
        });
        let keys = frameworks.foreign_keys.iter().map(|key| Key {
            table: frameworks.tables[key.table].name.as_str(),
            columns: Vec::from_iter(key.columns.iter().map(|it| it.as_str())).join(", "),
            target: frameworks.tables[key.target].name.as_str(),
            evidence: survey.evidence(key.place),
        });
        let mut keys: Vec<_> = keys.collect();
        keys.sort_by_key(|key| (key.table, key.target));
        Self {
            unused: tables
                .iter()
                .filter(|table| table.writers + table.readers == 0)
                .count(),
            tables,
            keys,
        }
    }
}

impl<'a> Table<'a> {
    fn new(
        survey: &'a Survey,
        index: usize,
        fact: &'a TableFact,
        accesses: &[&AccessFact],
    ) -> Self {
        let users = |wanted: Ops| {
            let matching = accesses.iter().filter(|it| it.ops.intersects(wanted));
            let users = matching.map(|access| access.by.ok_or(access.place.file));
            users.collect::<Set<_>>().len()
        };
        Self {
            fact,
            evidence: survey.evidence(fact.place),
            entry_points_by_op: [0; 4],
            entry_points: 0,
            writers: users(!Ops::READ),
            readers: users(Ops::READ),
            index,
        }
    }
}
