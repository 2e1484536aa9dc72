//! What `bridge translate --scan` left: each member on both sides, and how far it has been proved.

use askama::Template;

use super::Section;
use super::additions::Addition;
use super::widgets::{Breakdown, Qualified, counted, number};
use crate::translate::Summary;
use crate::translate::verify::{Failure, Status};

#[derive(Template)]
#[template(path = "report/translation.html")]
pub struct Translation<'a> {
    pub addition: &'a Addition<Summary>,
    /// Code, and the messages that can quote it.
    pub shows_source: bool,
}

impl Section for Translation<'_> {
    fn id(&self) -> &'static str {
        "translation"
    }

    fn title(&self) -> &'static str {
        "Translation"
    }

    fn is_empty(&self) -> bool {
        self.addition.content.is_none() && self.addition.problems.is_empty()
    }
}

/// Each with its label, the colour of its part of the bar, and the class of its mark.
const STATUSES: [(Status, &str, &str, &str); 5] = [
    (Status::Tested, "Tested", "firm", "start"),
    (Status::Compiled, "Compiled", "mild", "quiet"),
    (Status::Translated, "Translated", "absent", "quiet"),
    (Status::Gap, "Gap", "caution", ""),
    (Status::Error, "Error", "severe", "grave"),
];

fn breakdown(summary: &Summary) -> Breakdown {
    let counted = STATUSES
        .iter()
        .filter_map(|&(status, label, tone, _)| Some((label, tone, *summary.counts.get(&status)?)));
    Breakdown::new(&counted.collect::<Vec<_>>())
}

fn mark(status: &Status) -> (&'static str, &'static str) {
    let own = STATUSES.iter().find(|(own, ..)| own == status);
    own.map_or(("", ""), |&(_, label, _, class)| (label, class))
}

fn total(summary: &Summary) -> usize {
    summary.counts.values().sum()
}

fn failures(summary: &Summary) -> Vec<&Failure> {
    (summary.verification.iter())
        .flat_map(|verified| verified.errors.iter().chain(&verified.failed))
        .collect()
}
