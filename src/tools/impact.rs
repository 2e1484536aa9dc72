//! All that runs a method, or uses a type or a table.

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::Result;
use serde::Serialize;

use super::names::{self, NameKind, Named};
use super::steps::{self, Callers, Ways};
use super::{Answer, OpenScan};
use crate::base::{Map, Ops, Set};
use crate::facts::store::{ScreenTie, StoredScan};
use crate::facts::{Certainty, EdgeKind, MethodFactId, Place, StepId, Subject, TypeUse};

#[derive(Debug, Default, Serialize)]
pub struct ImpactRow {
    /// `endpoint`, `entry point`, `screen`, `test`, or `method` for one that makes the use itself.
    pub kind: &'static str,
    pub name: String,
    /// `writes` or `reads` for a table, else `uses`.
    pub effect: &'static str,
    pub ops: Option<String>,
    pub certainty: Certainty,
    pub file: String,
    pub line: u32,
    /// The shortest way down, with the place of each step.
    pub path: String,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Effect {
    Writes,
    Reads,
    Uses,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Affected {
    Endpoint,
    EntryPoint,
    Screen,
    Test,
    Method,
}

/// In the order in which they are shown.
type Rows = BTreeMap<(Effect, Certainty, Affected, String, Option<Place>), (Ops, ImpactRow)>;

const MAX_NAMED: usize = 5;

pub fn impact(open: &OpenScan, name: &str, kind: Option<NameKind>) -> Result<Answer<ImpactRow>> {
    let scan = open.stored()?;
    let kinds = [
        NameKind::Table,
        NameKind::Type,
        NameKind::Method,
        NameKind::Page,
    ];
    let named = names::find(scan, name, kind, &kinds)?;
    let callers = open.callers()?;
    let screen_ties = open.database.screen_ties()?;
    let impact = Impact::new(scan, callers, &screen_ties, &named);
    let mut rows = Rows::new();
    let goals = named.steps(scan);
    if named.kind == NameKind::Table {
        for op in Ops::all() {
            let has_op = |&step: &StepId| matches!(steps::subject(scan, step), Subject::Access(id) if scan.accesses[id.index()].ops.contains(op));
            let effect = if op == Ops::READ {
                Effect::Reads
            } else {
                Effect::Writes
            };
            impact.add(
                Vec::from_iter(goals.iter().copied().filter(has_op)),
                effect,
                op,
                &mut rows,
            );
        }
    } else {
        impact.add(goals, Effect::Uses, Ops::empty(), &mut rows);
    }

    let rows: Vec<_> = rows
        .into_values()
        .map(|(ops, row)| ImpactRow {
            ops: (!ops.is_empty()).then(|| ops.to_string()),
            ..row
        })
        .collect();
    let names = named.names(scan);
    let several = (names.len() > 1).then(|| {
        let more = if names.len() > MAX_NAMED { ", …" } else { "" };
        format!(
            "the name fits {}: {}{more}",
            names.len(),
            names[..names.len().min(MAX_NAMED)].join(", ")
        )
    });
    let nothing = rows
        .is_empty()
        .then(|| format!("the scan found no use of '{name}'"));
    let notes = named
        .note
        .into_iter()
        .chain(several)
        .chain(nothing)
        .collect();
    Ok(Answer { rows, notes })
}

struct Impact<'s> {
    scan: &'s StoredScan,
    callers: &'s Callers,
    /// The methods that name one of the types in question.
    type_users: Map<MethodFactId, &'s TypeUse>,
    /// A test is a method of test code that nothing calls.
    called: Set<MethodFactId>,
    screen_ties: &'s [ScreenTie],
}

impl<'s> Impact<'s> {
    fn new(
        scan: &'s StoredScan,
        callers: &'s Callers,
        screen_ties: &'s [ScreenTie],
        named: &Named,
    ) -> Self {
        let types: Set<_> = named.types().collect();
        let uses = scan
            .graph
            .type_uses
            .iter()
            .filter(|it| types.contains(&it.used));
        let called =
            scan.graph
                .edges
                .iter()
                .filter_map(|edge| match steps::subject(scan, edge.to) {
                    Subject::Method(method) => Some(method),
                    _ => None,
                });
        Self {
            scan,
            callers,
            type_users: uses.map(|it| (it.by, it)).collect(),
            called: called.collect(),
            screen_ties,
        }
    }

    fn type_use(&self, step: StepId) -> Option<&'s TypeUse> {
        match steps::subject(self.scan, step) {
            Subject::Method(method) => self.type_users.get(&method).copied(),
            _ => None,
        }
    }

    fn add(&self, goals: Vec<StepId>, effect: Effect, ops: Ops, rows: &mut Rows) {
        let scan = self.scan;
        let own: Set<_> = goals.iter().copied().collect();
        let users = scan
            .graph
            .steps
            .ids()
            .filter(|&step| self.type_use(step).is_some());
        let ways = self.callers.ways_to(goals.into_iter().chain(users));
        let mut hits = Vec::new();
        let mut entry_points = Map::default();
        for &step in &ways.found {
            let certainty = ways.certainty(step).expect("it was found");
            let Some((affected, place)) = self
                .affected(step, &ways, &own)
                .zip(steps::place(scan, step))
            else {
                continue;
            };
            let name = steps::name(scan, step);
            if matches!(affected, Affected::Endpoint | Affected::EntryPoint) {
                entry_points
                    .entry(name.clone())
                    .or_insert((step, certainty));
            }
            hits.push((certainty, affected, name, place, step, None));
        }
        for tie in self.screen_ties {
            if let Some(&(step, certainty)) =
                entry_points.get(&scan.entry_points[tie.entry_point.index()].label())
            {
                let certainty = if tie.is_guess {
                    Certainty::Guess
                } else {
                    certainty
                };
                let place = Place {
                    file: tie.screen,
                    line: 1,
                };
                hits.push((
                    certainty,
                    Affected::Screen,
                    scan.path(tie.screen).to_owned(),
                    place,
                    step,
                    Some(tie),
                ));
            }
        }
        // One thing can be affected in several ways, and the most certain is kept.
        hits.sort_by_key(|&(certainty, ..)| certainty);
        let mut seen = Set::default();
        for (certainty, affected, name, place, step, tie) in hits {
            let identity = (affected != Affected::Endpoint).then_some(place);
            if !seen.insert((affected, name.clone(), identity)) {
                continue;
            }
            let row = || ImpactRow {
                kind: ["endpoint", "entry point", "screen", "test", "method"][affected as usize],
                name: name.clone(),
                effect: ["writes", "reads", "uses"][effect as usize],
                ops: None,
                certainty,
                file: scan.path(place.file).to_owned(),
                line: place.line,
                path: self.path(tie, step, &ways),
            };
            let known = rows.entry((effect, certainty, affected, name.clone(), identity));
            known.or_insert_with(|| (Ops::empty(), row())).0 |= ops;
        }
    }

    fn affected(&self, step: StepId, ways: &Ways, own: &Set<StepId>) -> Option<Affected> {
        let scan = self.scan;
        match steps::subject(scan, step) {
            Subject::EntryPoint(id) => Some(match scan.entry_points[id.index()].verb {
                Some(_) => Affected::Endpoint,
                None => Affected::EntryPoint,
            }),
            Subject::Page(_) if !own.contains(&step) => Some(Affected::Screen),
            Subject::Method(method) if !own.contains(&step) => {
                let is_test = scan.files[scan.declaration(method)?.place.file.index()].is_test;
                if is_test {
                    return (!self.called.contains(&method)).then_some(Affected::Test);
                }
                let mut below = ways.path_from(step).map(|edge| edge.to);
                let is_choice =
                    |&step: &StepId| matches!(steps::subject(scan, step), Subject::Choice(_));
                let next = below.find(|step| own.contains(step) || !is_choice(step));
                next.is_none_or(|next| own.contains(&next))
                    .then_some(Affected::Method)
            }
            _ => None,
        }
    }

    fn path(&self, tie: Option<&ScreenTie>, start: StepId, ways: &Ways) -> String {
        let scan = self.scan;
        let mut path = tie.map_or_else(
            || steps::name(scan, start),
            |tie| scan.path(tie.screen).to_owned(),
        );
        let mut extend = |name: &str, how: &str, place: Place| {
            write!(
                path,
                " > {name} ({how}{}:{})",
                scan.path(place.file),
                place.line
            )
            .expect("a String accepts any write");
        };
        if let Some(tie) = tie {
            extend(
                &steps::name(scan, start),
                &format!("{}, ", tie.kind),
                tie.place,
            );
        }
        let mut last = start;
        for edge in ways.path_from(start) {
            let how = match edge.kind {
                EdgeKind::Runs | EdgeKind::Call | EdgeKind::Dispatch => String::new(),
                kind => format!("{}, ", kind.name()),
            };
            extend(&steps::name(scan, edge.to), &how, edge.place);
            last = edge.to;
        }
        if let Some((used, place)) = self.type_use(last).zip(steps::place(scan, last)) {
            extend(
                &scan.types[used.used.index()].name,
                "",
                Place {
                    line: used.line,
                    ..place
                },
            );
        }
        path
    }
}
