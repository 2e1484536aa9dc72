//! Which of the service's members an endpoint can run, by the original's chains.

use std::collections::BTreeSet;

use super::handover::Written;
use crate::base::{Language, Map, Set};
use crate::facts::store::{StoredDeclaration, StoredScan};
use crate::facts::{EntryPointId, StepId, Subject};

pub struct Reach<'s> {
    scan: &'s StoredScan,
    members: &'s [Written],
    by_file: Map<&'s str, Vec<usize>>,
    /// The steps of the methods that run for every request.
    always: Vec<StepId>,
}

impl<'s> Reach<'s> {
    pub fn new(scan: &'s StoredScan, members: &'s [Written], always_run: &[(String, u32)]) -> Self {
        let mut by_file: Map<&str, Vec<usize>> = Map::default();
        for (index, member) in members.iter().enumerate() {
            by_file.entry(&member.original.0).or_default().push(index);
        }
        let runs_always = |method: &StoredDeclaration| {
            let lines = method.first_line..method.first_line + method.lines;
            (always_run.iter())
                .any(|(path, line)| lines.contains(line) && path == scan.path(method.place.file))
        };
        let steps = scan.graph.steps.ids();
        Self {
            always: steps
                .filter(|&step| method(scan, step).is_some_and(runs_always))
                .collect(),
            scan,
            members,
            by_file,
        }
    }

    /// The methods on its chain, and the gaps among the fields and types around them.
    pub fn members_of(&self, endpoint: EntryPointId) -> Vec<usize> {
        let roots = self
            .always
            .iter()
            .copied()
            .chain(start(self.scan, endpoint));
        let mut reached = BTreeSet::new();
        for method in walk(self.scan, roots).filter_map(|step| method(self.scan, step)) {
            let indexes = self.by_file.get(self.scan.path(method.place.file));
            reached.extend(indexes.into_iter().flatten().filter(|&&index| {
                let member = &self.members[index];
                let [first, last] = member.original.1;
                let is_type = member.name == self.scan.types[method.owner.index()].name;
                match member.gap {
                    Some(_) if !member.is_method => true,
                    _ => !is_type && (first..=last).contains(&method.place.line),
                }
            }));
        }
        reached.into_iter().collect()
    }
}

/// That of the first method that it runs.
pub fn language_of(scan: &StoredScan, endpoint: EntryPointId) -> Option<Language> {
    walk(scan, start(scan, endpoint)).find_map(|step| {
        let path = scan.path(method(scan, step)?.place.file).to_lowercase();
        [(".java", Language::Java), (".cs", Language::CSharp)]
            .into_iter()
            .find_map(|(end, language)| path.ends_with(end).then_some(language))
    })
}

fn start(scan: &StoredScan, endpoint: EntryPointId) -> Option<StepId> {
    let steps = &scan.graph.steps;
    steps
        .ids()
        .find(|&step| steps[step].subject == Subject::EntryPoint(endpoint))
}

fn method(scan: &StoredScan, step: StepId) -> Option<&StoredDeclaration> {
    match scan.graph.steps[step].subject {
        Subject::Method(id) => scan.declaration(id),
        _ => None,
    }
}

fn walk(
    scan: &StoredScan,
    roots: impl IntoIterator<Item = StepId>,
) -> impl Iterator<Item = StepId> {
    let mut pending = Vec::from_iter(roots);
    let mut seen = Set::from_iter(pending.iter().copied());
    std::iter::from_fn(move || {
        let step = pending.pop()?;
        let next = scan.graph.edges_from(step).iter().map(|edge| edge.to);
        pending.extend(next.filter(|&to| seen.insert(to)));
        Some(step)
    })
}
