//! The order in which to move a system, and what that costs. `docs/plan.md` gives the method.

mod additions;
mod cost;
mod decisions;
mod model;
mod order;
mod rates;
mod slices;
mod strategy;
mod suppressions;
mod survey;

pub use additions::with_entry;
pub use decisions::{DECISIONS_FILE, DayPrice, Decisions};
pub use model::*;
pub use rates::{Days, Rates, Work};

use crate::facts::{Facts, StaleDecision};

/// `facts.architecture` must have been built with the same decisions.
pub fn build(facts: &Facts, decisions: &Decisions) -> Plan {
    let mut division = slices::divide(facts);
    let couplings = survey::describe(facts, &mut division);
    let mut slices = division.slices;
    let mut stale_decisions: Vec<StaleDecision> = facts.architecture.stale_decisions.clone();
    stale_decisions.extend_from_slice(&facts.rules.stale_suppressions);
    let mut find = |id: &serde_saphyr::Spanned<String>| {
        let found = slices
            .iter()
            .position(|slice| slice.id.to_lowercase() == id.value.trim().to_lowercase());
        if found.is_none() {
            stale_decisions.push(StaleDecision {
                line: decisions::line_of(id),
                reason: format!("no slice has the id {}", id.value),
            });
        }
        found
    };
    let first: Vec<usize> = decisions.order.iter().filter_map(&mut find).collect();
    let chosen: Vec<(usize, Strategy)> = decisions
        .strategies
        .iter()
        .filter_map(|choice| Some((find(&choice.slice)?, choice.strategy)))
        .collect();

    for (index, slice) in slices.iter_mut().enumerate() {
        let choice = chosen
            .iter()
            .rfind(|(chosen, _)| *chosen == index)
            .map(|&(_, strategy)| strategy);
        strategy::choose(facts, slice, choice);
    }
    let order = order::arrange(&mut slices, &couplings, &first);
    for slice in &mut slices {
        strategy::add_risks_and_tests(facts, slice);
        cost::estimate(slice, &decisions.rates);
    }
    let mut numbered: Vec<(usize, Slice)> = slices.into_iter().enumerate().collect();
    numbered.sort_by_key(|(index, slice)| (slice.wave, order[*index]));
    let slices: Vec<Slice> = numbered.into_iter().map(|(_, slice)| slice).collect();
    stale_decisions.sort_by_key(|stale| stale.line);
    Plan {
        recommendation: strategy::recommend(&slices, !first.is_empty()),
        days: slices.iter().map(|slice| slice.days).sum(),
        slices,
        rates: decisions.rates.clone(),
        day_price: decisions.day_price.clone(),
        stale_decisions,
    }
}
