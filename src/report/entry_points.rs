//! The ways into the system by kind, each with its guard, its handler and the tables that it reaches.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use askama::Template;

use super::Section;
use super::survey::Survey;
use super::widgets::{Evidence, Qualified, counted, number};
use crate::base::{Map, Ops};
use crate::facts::EntryPointFact;

/// Tables that are named for one entry point.
const NAMED_TABLES: usize = 6;

#[derive(Template)]
#[template(path = "report/entry_points.html")]
pub struct EntryPoints<'a> {
    pub endpoints: usize,
    pub others: usize,
    /// The most numerous first.
    pub kinds: Vec<Kind<'a>>,
}

pub struct Kind<'a> {
    pub name: &'static str,
    guarded: usize,
    reaching_tables: usize,
    rows: Vec<Row<'a>>,
}

struct Row<'a> {
    entry: &'a EntryPointFact,
    handler: Qualified<'a>,
    evidence: Evidence<'a>,
    /// The other handlers of its verb and path, as in a second application.
    also: Vec<(Qualified<'a>, Evidence<'a>)>,
    /// Those that it writes come first.
    tables: Vec<(&'a str, Ops)>,
    more_tables: usize,
}

impl Section for EntryPoints<'_> {
    fn id(&self) -> &'static str {
        "entry-points"
    }

    fn title(&self) -> &'static str {
        "Entry points"
    }
}

impl<'a> EntryPoints<'a> {
    pub fn new(survey: &'a Survey) -> Self {
        let frameworks = &survey.facts.frameworks;
        let mut reached = Map::<_, Vec<_>>::default();
        for row in &survey.facts.chains.reached_tables {
            let name = frameworks.tables[row.table].name.as_str();
            reached
                .entry(row.entry_point)
                .or_default()
                .push((name, row.ops));
        }
        let mut also = Map::<_, Vec<_>>::default();
        for (_, entry) in (frameworks.entry_points.iter()).filter(|(id, it)| it.first != *id) {
            let other = (handler_of(entry), survey.evidence(entry.place));
            also.entry(entry.first).or_default().push(other);
        }
        let mut by_kind = BTreeMap::<_, Vec<_>>::new();
        for (id, entry) in frameworks
            .entry_points
            .iter()
            .filter(|(id, it)| it.first == *id)
        {
            let mut tables = reached.remove(&id).unwrap_or_default();
            tables.sort_by_key(|&(name, ops)| (ops == Ops::READ, name));
            let more_tables = tables.len().saturating_sub(NAMED_TABLES);
            tables.truncate(NAMED_TABLES);
            by_kind.entry(entry.kind).or_default().push(Row {
                entry,
                handler: handler_of(entry),
                also: also.remove(&id).unwrap_or_default(),
                evidence: survey.evidence(entry.place),
                tables,
                more_tables,
            });
        }
        let mut kinds: Vec<_> = by_kind.into_iter().map(Kind::new).collect();
        kinds.sort_by_key(|kind| Reverse((kind.rows[0].entry.verb.is_some(), kind.rows.len())));
        let endpoints = frameworks.endpoints().count();
        Self {
            endpoints,
            others: kinds.iter().map(|kind| kind.rows.len()).sum::<usize>() - endpoints,
            kinds,
        }
    }
}

fn handler_of(entry: &EntryPointFact) -> Qualified<'_> {
    match entry.handler_page {
        Some(_) => Qualified::path(&entry.handler),
        None => Qualified::method(&entry.handler),
    }
}

impl<'a> Kind<'a> {
    fn new((name, mut rows): (&'static str, Vec<Row<'a>>)) -> Self {
        rows.sort_by_key(|row| (&row.entry.trigger, &row.entry.verb, &row.entry.handler));
        let is_guarded = |row: &&Row| row.entry.guard.checks();
        Self {
            name,
            guarded: rows.iter().filter(is_guarded).count(),
            reaching_tables: rows.iter().filter(|row| !row.tables.is_empty()).count(),
            rows,
        }
    }
}
