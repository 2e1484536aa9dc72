//! What `bridge migrate` left: the verdict on each endpoint and member of each new service.

use askama::Template;

use super::Section;
use super::additions::Addition;
use super::widgets::{Breakdown, Qualified};
use crate::migrate::gates::{Gate, Passage};
use crate::migrate::handover::Author;
use crate::migrate::verdict::Verdicts;
use crate::migrate::verdict::{MemberVerdict, State, Verdict};

const MAX_ROWS: usize = 2_000;

#[derive(Template)]
#[template(path = "report/migration.html")]
pub struct Migration<'a> {
    pub addition: &'a Addition<Verdicts>,
    /// Messages can quote code and data.
    pub shows_source: bool,
}

impl Migration<'_> {
    fn migrations(&self) -> impl Iterator<Item = (&String, &Verdict)> {
        self.addition.content.iter().flat_map(|it| &it.migrations)
    }
}

impl Section for Migration<'_> {
    fn id(&self) -> &'static str {
        "migration"
    }

    fn title(&self) -> &'static str {
        "Migration"
    }

    fn is_empty(&self) -> bool {
        self.addition.content.is_none() && self.addition.problems.is_empty()
    }
}

/// Its label, the colour of its part of the bar, and the class of its mark.
fn look(state: &State) -> (&'static str, &'static str, &'static str) {
    match state {
        State::Verified => ("Verified", "firm", "start"),
        State::Untested => ("Untested", "mild", "quiet"),
        State::Left => ("Left", "absent", "quiet"),
        State::Gap => ("Gap", "caution", ""),
        State::Closed => ("Closed", "caution", ""),
        State::Failed => ("Failed", "severe", "grave"),
    }
}

fn breakdown(verdict: &Verdict) -> Breakdown {
    use State::*;
    let parts = [Verified, Untested, Left, Gap, Closed, Failed]
        .map(|state| (look(&state).0, look(&state).1, verdict.count(state)));
    Breakdown::new(&Vec::from_iter(parts.into_iter().filter(|part| part.2 > 0)))
}

fn passage_mark(passage: &Passage) -> (&'static str, &'static str) {
    match passage {
        Passage::Passed => ("Passed", "start"),
        Passage::Failed => ("Failed", "grave"),
        Passage::NotRun(_) => ("Not run", "quiet"),
    }
}

fn gates(gates: &[Gate]) -> String {
    Vec::from_iter(gates.iter().map(|gate| gate.name())).join(", ")
}

fn first<Row>(rows: &[Row]) -> &[Row] {
    &rows[..rows.len().min(MAX_ROWS)]
}

/// What no rule wrote comes first, and then what needs attention.
fn members(verdict: &Verdict) -> Vec<&MemberVerdict> {
    let mut members = Vec::from_iter(&verdict.members);
    members.sort_by_key(|it| (it.author == Author::Rule, it.state));
    members.truncate(MAX_ROWS);
    members
}
