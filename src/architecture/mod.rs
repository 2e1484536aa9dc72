//! Finds the architecture in the facts of a scan. `docs/components.md` gives the method.

mod actors;
mod components;
mod containers;
mod layers;
mod merging;
mod regrouping;
mod relations;
mod stores;
mod subjects;
mod units;
mod words;

pub use regrouping::{Move, Regrouping, Rename};
pub use units::handler_type;
pub use words::{capitalize, leading_word};

use crate::facts::{Architecture, ComponentKind, Facts};
use crate::graph;

/// Reads all of `facts` but its architecture.
pub fn build(facts: &Facts, regrouping: &Regrouping) -> Architecture {
    let mut architecture = Architecture::default();
    components::add(facts, regrouping, &mut architecture);
    containers::add(facts, &mut architecture);
    stores::add(facts, &mut architecture);
    actors::add(facts, &mut architecture);
    layers::add(facts, &mut architecture);
    architecture.relations = relations::find(facts, &architecture);
    architecture.cycles = graph::cycles_among(facts, |id| {
        Some(architecture.component_of_type[id.index()])
            .filter(|&component| architecture.components[component].kind == ComponentKind::Business)
    });
    architecture
}
