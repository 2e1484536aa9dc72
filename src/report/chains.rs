//! The part of the chain graph that entry points reach, in a compact form for the script.

use serde::Serialize;

use super::payload::{At, at};
use crate::base::last_segment;
use crate::facts::{Certainty, EdgeKind, Facts, MethodFactId, Place, StepId, Subject};

const EDGE_KINDS: [EdgeKind; 9] = [
    EdgeKind::Runs,
    EdgeKind::Call,
    EdgeKind::Dispatch,
    EdgeKind::Includes,
    EdgeKind::Link,
    EdgeKind::Indirect,
    EdgeKind::Surrounds,
    EdgeKind::Renders,
    EdgeKind::Guess,
];

/// Its kind, the index of its subject, its name, where it is declared, and four numbers for each
/// edge: the step, the kind, the file and the line.
#[derive(Serialize)]
struct Step<'a>(&'static str, usize, &'a str, Option<At>, Vec<u32>);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Chains<'a> {
    edge_kinds: [(&'static str, Certainty); 9],
    /// Those of entry points first, then by distance from one.
    steps: Vec<Step<'a>>,
    /// Where the steps are taken, the nearest to an entry point first.
    #[serde(skip)]
    pub places: Vec<Place>,
}

impl<'a> Chains<'a> {
    pub fn new(facts: &'a Facts) -> Self {
        let graph = &facts.chains.graph;
        let is_root = |&id: &StepId| matches!(graph.steps[id].subject, Subject::EntryPoint(_));
        let mut queue: Vec<StepId> = graph.steps.ids().filter(is_root).collect();
        let mut numbers = vec![None; graph.steps.len()];
        for (number, root) in (0..).zip(&queue) {
            numbers[root.index()] = Some(number);
        }
        let (mut steps, mut places) = (Vec::new(), Vec::new());
        while let Some(&id) = queue.get(steps.len()) {
            let mut edges = Vec::with_capacity(graph.edges_from(id).len() * 4);
            for edge in graph.edges_from(id) {
                let number = *numbers[edge.to.index()].get_or_insert_with(|| {
                    queue.push(edge.to);
                    queue.len() as u32 - 1
                });
                let kind = EDGE_KINDS.iter().position(|&kind| kind == edge.kind);
                let (file, line) = at(edge.place);
                edges.extend([number, kind.unwrap_or(0) as u32, file as u32, line]);
                places.push(edge.place);
            }
            steps.push(step(facts, graph.steps[id].subject, edges));
        }
        Self {
            edge_kinds: EDGE_KINDS.map(|kind| (kind.name(), kind.certainty())),
            steps,
            places,
        }
    }
}

fn step(facts: &Facts, subject: Subject, edges: Vec<u32>) -> Step<'_> {
    let (kind, index, name, place) = match subject {
        Subject::EntryPoint(id) => ("entry", id.index(), "", None),
        Subject::Method(id) | Subject::Choice(id) => {
            let method = &facts.code.methods[id];
            let is_choice = matches!(subject, Subject::Choice(_));
            let place = method.declaration.as_ref().map(|it| at(it.place));
            let kind = if is_choice { "choice" } else { "method" };
            (kind, id.index(), short_name(facts, id), place)
        }
        Subject::Page(file) => ("page", file.index(), "", None),
        Subject::Access(id) => ("access", id.index(), "", None),
        Subject::Outside(id) => {
            let name = facts.frameworks.outside_uses[id.index()].name.as_str();
            ("outside", id.index(), name, None)
        }
    };
    Step(kind, index, name, place, edges)
}

/// `Type.method`, or the name of the page whose code it is.
pub fn short_name(facts: &Facts, id: MethodFactId) -> &str {
    let method = &facts.code.methods[id];
    match &method.declaration {
        Some(declared) if facts.code.types[declared.owner].is_page => {
            let path = &facts.file(declared.place.file).path;
            last_segment(path)
        }
        _ => {
            let start = method.name.rmatch_indices('.').nth(1);
            &method.name[start.map_or(0, |(at, _)| at + 1)..]
        }
    }
}
