//! What the coder is asked to do, from what the gates found.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use crate::base::Set;
use crate::migrate::gates::{Gate, Trial};
use crate::migrate::handover::{Handover, MemberId};
use crate::migrate::outline::Kind;

/// Of those that a failed test ran.
const MAX_SUSPECTS: usize = 4;
const MAX_FAILURES: usize = 4;

#[derive(Default)]
pub struct Task {
    /// The first is the likeliest to need a change.
    pub members: Vec<MemberId>,
    pub is_gap: bool,
    /// The user wants it more idiomatic.
    pub is_wish: bool,
    pub failures: Vec<String>,
}

/// The gaps that a test can reach, and the members that are at fault.
pub fn of(trial: &Trial, handover: &Handover) -> BTreeMap<MemberId, Task> {
    let is_editable = |&index: &usize| {
        let member = &trial.members[index];
        member.kind != Kind::Type && handover.is_editable(&member.id.file)
    };
    let is_gap = |index: &usize| trial.members[*index].gap.is_some();
    let proved = Set::from_iter(
        trial
            .tests
            .iter()
            .filter(|it| it.has_passed)
            .flat_map(|it| &it.members),
    );
    let mut tasks: BTreeMap<MemberId, Task> = BTreeMap::new();
    let mut add = |indexes: &[usize], failure: Option<String>| {
        let Some(first) = indexes.first() else { return };
        let ids = Vec::from_iter(indexes.iter().map(|&it| trial.members[it].id.clone()));
        let task = tasks.entry(ids[0].clone()).or_insert_with(|| Task {
            members: ids,
            is_gap: is_gap(first),
            ..Task::default()
        });
        let has_room = task.failures.len() < MAX_FAILURES;
        task.failures.extend(failure.filter(|_| has_room));
    };
    for failure in trial.failures.iter().filter(|it| it.gate != Gate::Access) {
        let mut suspects = Vec::from_iter(failure.members.iter().copied().filter(is_editable));
        if failure.members.iter().any(is_gap) {
            suspects
                .iter()
                .filter(|it| is_gap(it))
                .for_each(|&gap| add(&[gap], Some(failure.to_string())));
        } else {
            suspects.sort_by_key(|it| {
                (
                    proved.contains(it),
                    std::cmp::Reverse(trial.coverage[*it].statements),
                )
            });
            add(
                &suspects[..suspects.len().min(MAX_SUSPECTS)],
                Some(failure.to_string()),
            );
        }
    }
    // One gap hides the next from a test, so all on the chain of a failed request are asked for at once.
    let failed = BTreeSet::from_iter(
        trial
            .tests
            .iter()
            .filter(|it| !it.has_passed)
            .filter_map(|it| it.endpoint),
    );
    let on_chains = Set::from_iter(
        failed
            .into_iter()
            .flat_map(|index| &handover.endpoints[index].members),
    );
    let is_on_chain = |index: &usize| {
        trial.members[*index]
            .written
            .is_some_and(|it| on_chains.contains(&it))
    };
    (0..trial.members.len())
        .filter(|it| is_gap(it) && is_editable(it) && is_on_chain(it))
        .for_each(|gap| add(&[gap], None));
    tasks
}

/// An edit that did not stay.
pub struct Setback {
    pub code: String,
    pub reason: String,
}

impl Task {
    pub fn aim(&self) -> &'static str {
        match () {
            () if self.is_gap => {
                "Replace the body that throws Untranslated with a translation of the original."
            }
            () if self.is_wish => {
                "Rewrite the member in the idiom of its language, with the same behaviour."
            }
            () => "Find which of these members causes the failures, and mend it.",
        }
    }

    /// Its failures, and what became of the last try.
    pub fn evidence(&self, setbacks: &BTreeMap<MemberId, Setback>) -> String {
        let mut text = String::from_iter(self.failures.iter().map(|it| format!("Failure: {it}\n")));
        for setback in self.members.iter().filter_map(|id| setbacks.get(id)) {
            _ = writeln!(
                text,
                "This earlier try was refused, because {}:\n{}",
                setback.reason, setback.code
            );
        }
        text
    }
}
