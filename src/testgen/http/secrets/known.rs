//! The secrets that are replaced wherever they appear.

use super::super::fields;
use super::spelling::{longest_run, occurrences};
use crate::base::{Map, Set};

const ANCHOR_BYTES: usize = 8;

/// A value and its placeholder.
pub type Secret = (String, String);

/// A system may give out a new token with every page, so a text is not searched for each in turn.
#[derive(Default)]
pub struct Known {
    pub all: Vec<Secret>,
    values: Set<String>,
    /// Positions in `all`, by some letters and digits that no escape changes.
    anchored: Map<[u8; ANCHOR_BYTES], Vec<usize>>,
    unanchored: Vec<usize>,
}

impl Known {
    pub fn add(&mut self, value: &str, placeholder: &str) {
        if self.values.insert(value.to_owned()) {
            let positions = match longest_run(value).as_bytes().last_chunk() {
                Some(anchor) => self.anchored.entry(*anchor).or_default(),
                None => &mut self.unanchored,
            };
            positions.push(self.all.len());
            self.all.push((value.to_owned(), placeholder.to_owned()));
        }
    }

    pub fn scrub(&self, text: &mut String) {
        let runs = text.as_bytes().split(|byte| !byte.is_ascii_alphanumeric());
        let anchors = runs.flat_map(|run| run.windows(ANCHOR_BYTES));
        let found = anchors
            .filter_map(|anchor| self.anchored.get(anchor))
            .flatten();
        let mut positions = Vec::from_iter(found.chain(&self.unanchored));
        positions.sort_unstable();
        positions.dedup();
        scrub(
            text,
            positions.into_iter().map(|&position| &self.all[position]),
        );
    }
}

/// Returns whether the text held any.
pub fn scrub<'s>(text: &mut String, secrets: impl IntoIterator<Item = &'s Secret>) -> bool {
    let mut edits = Vec::new();
    for (value, placeholder) in secrets {
        let found = occurrences(text, value).into_iter();
        edits.extend(found.map(|range| (range, placeholder.clone())));
    }
    if edits.is_empty() {
        return false;
    }
    edits.sort_by_key(|(range, _)| std::cmp::Reverse(range.len()));
    fields::splice(text, edits);
    true
}
