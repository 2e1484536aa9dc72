//! Describes the steps of a stored graph, and walks it backwards.

use crate::facts::store::{StoredAccess, StoredScan};
use crate::facts::{Certainty, ChainGraph, Edge, MethodFactId, Place, StepId, Subject};

pub fn subject(scan: &StoredScan, step: StepId) -> Subject {
    scan.graph.steps[step].subject
}

pub fn name(scan: &StoredScan, step: StepId) -> String {
    match subject(scan, step) {
        Subject::EntryPoint(id) => scan.entry_points[id.index()].label(),
        Subject::Method(id) | Subject::Choice(id) => scan.methods[id.index()].name.clone(),
        Subject::Page(file) => scan.path(file).to_owned(),
        Subject::Access(id) => table_name(scan, &scan.accesses[id.index()]).to_owned(),
        Subject::Outside(id) => {
            let used = &scan.outside_uses[id.index()];
            format!("{} {} ({})", used.kind, used.name, used.technology)
        }
    }
}

pub fn table_name<'s>(scan: &'s StoredScan, access: &StoredAccess) -> &'s str {
    &scan.tables[access.table.index()].name
}

/// Where the subject is declared, if it is in the tree.
pub fn place(scan: &StoredScan, step: StepId) -> Option<Place> {
    match subject(scan, step) {
        Subject::EntryPoint(id) => Some(scan.entry_points[id.index()].place),
        Subject::Method(id) | Subject::Choice(id) => Some(scan.declaration(id)?.place),
        Subject::Page(file) => Some(Place { file, line: 1 }),
        Subject::Access(id) => Some(scan.accesses[id.index()].place),
        Subject::Outside(_) => None,
    }
}

/// A method such as a getter, which is short and runs nothing else of the tree.
pub fn is_trivial(scan: &StoredScan, step: StepId, method: MethodFactId) -> bool {
    const MAX_LINES: u32 = 4;
    scan.graph.edges_from(step).is_empty()
        && (scan.declaration(method)).is_none_or(|it| it.complexity <= 1 && it.lines <= MAX_LINES)
}

/// The steps that use a table or an outside system.
pub fn data(scan: &StoredScan) -> impl Iterator<Item = StepId> {
    let is_data = |&step: &StepId| {
        matches!(
            subject(scan, step),
            Subject::Access(_) | Subject::Outside(_)
        )
    };
    scan.graph.steps.ids().filter(is_data)
}

/// The edges that arrive at each step, with the step that each one leaves.
pub struct Callers {
    arrivals: Vec<(StepId, Edge)>,
    /// Where each step's arrivals start, then where the last one's end.
    starts: Vec<usize>,
}

impl Callers {
    pub fn new(graph: &ChainGraph) -> Self {
        let edges = |from| graph.edges_from(from).iter().map(move |&edge| (from, edge));
        let mut arrivals: Vec<_> = graph.steps.ids().flat_map(edges).collect();
        arrivals.sort_by_key(|(_, edge)| edge.to);
        let mut starts = vec![0; graph.steps.len() + 1];
        for (_, edge) in &arrivals {
            starts[edge.to.index() + 1] += 1;
        }
        for index in 1..starts.len() {
            starts[index] += starts[index - 1];
        }
        Self { arrivals, starts }
    }

    pub fn of(&self, step: StepId) -> &[(StepId, Edge)] {
        &self.arrivals[self.starts[step.index()]..self.starts[step.index() + 1]]
    }

    /// All that leads to one of `goals`, by the most certain way and then the shortest.
    pub fn ways_to(&self, goals: impl IntoIterator<Item = StepId>) -> Ways {
        let mut ways = Ways {
            first_edges: vec![None; self.starts.len() - 1],
            found: Vec::new(),
        };
        for step in goals {
            ways.add(step, Certainty::Direct, None);
        }
        for limit in [Certainty::Direct, Certainty::Indirect, Certainty::Guess] {
            let mut next = 0;
            while let Some(&step) = ways.found.get(next) {
                for &(caller, edge) in self.of(step) {
                    if edge.kind.certainty() <= limit {
                        ways.add(caller, limit, Some(edge));
                    }
                }
                next += 1;
            }
        }
        ways
    }
}

pub struct Ways {
    /// By step. A goal has no edge to follow.
    first_edges: Vec<Option<(Certainty, Option<Edge>)>>,
    /// The most certain first, then the nearest.
    pub found: Vec<StepId>,
}

impl Ways {
    fn add(&mut self, step: StepId, certainty: Certainty, edge: Option<Edge>) {
        self.first_edges[step.index()].get_or_insert_with(|| {
            self.found.push(step);
            (certainty, edge)
        });
    }

    /// `None` for a step that leads to no goal.
    pub fn certainty(&self, step: StepId) -> Option<Certainty> {
        Some(self.first_edges[step.index()]?.0)
    }

    pub fn path_from(&self, step: StepId) -> impl Iterator<Item = Edge> {
        let first_edge = |step: StepId| self.first_edges[step.index()]?.1;
        std::iter::successors(first_edge(step), move |edge| first_edge(edge.to))
    }
}
