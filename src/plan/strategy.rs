//! How each slice should move, what can go wrong, and where to start.

use super::{Recommendation, Slice, Strategy};
use crate::base::{counted, listed};
use crate::facts::{COMPLEX_METHOD, ComponentKind, Facts};

/// Other slices must use a slice this often before its callers matter more than its endpoints.
const MIN_INCOMING_USES: u32 = 50;
const MAX_NAMED: usize = 4;

pub fn choose(facts: &Facts, slice: &mut Slice, choice: Option<Strategy>) {
    let is_excluded = slice.component.is_some_and(|component| {
        facts.architecture.components[component].kind == ComponentKind::Excluded
    });
    let outgoing: u32 = slice.drags.iter().map(|drag| drag.uses).sum();
    let endpoints = counted(slice.endpoints.len(), "endpoint");
    let incoming = counted(slice.incoming_uses as usize, "place");
    (slice.strategy, slice.reason) = match choice {
        Some(strategy) => (strategy, "The decisions file chooses it.".to_owned()),
        None if is_excluded => (Strategy::Retire, "The decisions file excludes its code.".to_owned()),
        None if slice.is_foundation && slice.endpoints.len() * 10 <= slice.types.len() => (
            Strategy::UpgradeInPlace,
            format!("It is plumbing that other slices use in {incoming}, so the old and the new side both need it."),
        ),
        None if slice.endpoints.is_empty() && slice.incoming_uses == 0 => {
            (Strategy::UpgradeInPlace, "No URL leads to it and no other slice uses it, so there is nothing to switch over gradually.".to_owned())
        }
        None if slice.endpoints.is_empty() => (
            Strategy::BranchByAbstraction,
            format!("It has no endpoint for a proxy to route, and other slices use it in {incoming}. Put an interface there and swap what is behind it."),
        ),
        None if slice.incoming_uses >= MIN_INCOMING_USES.max(outgoing) => (
            Strategy::BranchByAbstraction,
            format!("Other slices use its code in {incoming}, so routing its {endpoints} would not move those callers. Put an interface there first."),
        ),
        None if slice.incoming_uses == 0 => (Strategy::Strangle, format!("No other slice uses its code, so a proxy can switch its {endpoints} over, and back.")),
        None => (Strategy::Strangle, format!("A proxy can switch its {endpoints} over, and back. Other slices use its code in {incoming}.")),
    };
}

fn named<'a>(names: impl Iterator<Item = &'a str>) -> String {
    listed(&names.collect::<Vec<_>>(), MAX_NAMED)
}

pub fn add_risks_and_tests(facts: &Facts, slice: &mut Slice) {
    let entry_points = slice.endpoints.len() + slice.other_entry_points.len();
    if slice.strategy == Strategy::Retire {
        slice.risks.extend((slice.incoming_uses > 0).then(|| {
            format!(
                "Other slices still use its code in {}.",
                counted(slice.incoming_uses as usize, "place")
            )
        }));
        slice.tests.extend((entry_points > 0).then(|| {
            format!(
                "Check the logs for any use of its {}.",
                counted(entry_points, "entry point")
            )
        }));
        return;
    }
    let contested = named(
        slice
            .contested_tables
            .iter()
            .map(|contested| facts.frameworks.tables[contested.table].name.as_str()),
    );
    let left_behind: Vec<_> = slice
        .drags
        .iter()
        .filter(|drag| drag.is_left_behind)
        .collect();
    let left_types: usize = left_behind.iter().map(|drag| drag.types.len()).sum();
    let systems = named(
        slice
            .outside_systems
            .iter()
            .map(|&system| facts.architecture.outside_systems[system].name.as_str()),
    );
    let guarded = slice
        .endpoints
        .iter()
        .filter(|&&entry| facts.frameworks.entry_points[entry].guard.checks())
        .count();
    let when = |count: usize, noun: &str, sentence: &dyn Fn(String) -> String| {
        (count > 0).then(|| sentence(counted(count, noun)))
    };
    let risks = [
        when(slice.contested_tables.len(), "table", &|tables| {
            format!("Other slices also write {tables} that it writes: {contested}.")
        }),
        when(left_types, "type", &|types| {
            format!(
                "It uses {types} of later slices: {}.",
                named(left_behind.iter().map(|drag| drag.slice.as_str()))
            )
        }),
        when(guarded, "endpoint", &|endpoints| {
            format!("A login guards {endpoints}, so both sides must share the session.")
        }),
        when(slice.mandatory_findings as usize, "finding", &|findings| {
            format!("It has {findings} that must be fixed for the target.")
        }),
        when(slice.complex_methods as usize, "method", &|methods| {
            format!("It has {methods} with a complexity over {COMPLEX_METHOD}.")
        }),
        when(slice.unresolved_calls as usize, "call", &|calls| {
            format!("{calls} could not be followed, so it may use more than is shown.")
        }),
    ];
    let tests = [
        when(slice.endpoints.len(), "endpoint", &|endpoints| {
            format!("Record {endpoints} on the old system and replay them on the new.")
        }),
        when(
            slice.other_entry_points.len(),
            "other entry point",
            &|others| format!("Run {others} on both sides from the same data."),
        ),
        when(slice.contested_tables.len(), "table", &|tables| {
            format!("Compare {tables} after each side has written: {contested}.")
        }),
        when(
            slice.complex_methods as usize,
            "complex method",
            &|methods| format!("Pin {methods} with unit tests."),
        ),
        when(slice.screens.len(), "screen", &|screens| {
            format!("Walk through {screens} in a browser.")
        }),
        when(slice.outside_systems.len(), "outside system", &|count| {
            format!("Check the exchange with {count}: {systems}.")
        }),
        when(
            usize::from(entry_points == 0) * slice.types.len(),
            "type",
            &|types| format!("Pin what other slices call in its {types} with unit tests."),
        ),
    ];
    slice.risks = risks.into_iter().flatten().collect();
    slice.tests = tests.into_iter().flatten().collect();
}

/// Of the earliest slices with endpoints, the one that is cheapest to cut loose and still proves the approach.
pub fn recommend(slices: &[Slice], is_ordered_by_hand: bool) -> Option<Recommendation> {
    let movable = || {
        slices
            .iter()
            .enumerate()
            .filter(|(_, slice)| !slice.is_foundation && slice.strategy != Strategy::Retire)
    };
    let rank = |slice: &Slice| {
        let touches_no_data = slice.tables.is_empty()
            && slice.foreign_reads.is_empty()
            && slice.contested_tables.is_empty();
        let entanglement = slice.contested_tables.len() * 3
            + slice
                .drags
                .iter()
                .filter(|drag| drag.is_left_behind)
                .map(|drag| drag.types.len())
                .sum::<usize>();
        let wave_by_hand = if is_ordered_by_hand { slice.wave } else { 0 };
        (
            wave_by_hand,
            slice.endpoints.is_empty(),
            touches_no_data,
            slice.wave,
            slice.strategy != Strategy::Strangle,
            entanglement,
            slice.code_lines,
        )
    };
    let (index, slice) = movable()
        .min_by_key(|(_, slice)| rank(slice))
        .or(slices.iter().enumerate().next())?;
    let left_types: usize = slice
        .drags
        .iter()
        .filter(|drag| drag.is_left_behind)
        .map(|drag| drag.types.len())
        .sum();
    let opening = if is_ordered_by_hand {
        "The decisions file puts it first."
    } else {
        "Of the earliest slices that prove the approach end to end, it is the easiest to cut loose."
    };
    let needs = if slice.needs.is_empty() {
        "no other slice".to_owned()
    } else {
        let needed = slices
            .iter()
            .filter(|other| slice.needs.contains(&other.id));
        named(needed.map(|other| other.name.as_str()))
    };
    let some = |count: usize, noun: &str| match count {
        0 => format!("no {noun}"),
        _ => counted(count, noun),
    };
    let reason = format!(
        "{opening} It has {} and {}, waits for {needs}, uses {} of later slices and shares the writing of {}.",
        some(slice.endpoints.len(), "endpoint"),
        some(slice.code_lines as usize, "code line"),
        some(left_types, "type"),
        some(slice.contested_tables.len(), "table"),
    );
    Some(Recommendation {
        slice: index,
        reason,
    })
}
