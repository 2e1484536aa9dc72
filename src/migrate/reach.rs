//! Which of the service's members an endpoint can run, by the original's chains.

use std::collections::BTreeSet;

use super::handover::Written;
use crate::base::{Language, Map, Set};
use crate::facts::store::{StoredDeclaration, StoredScan};
use crate::facts::{EdgeKind, EntryPointId, StepId, Subject};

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
            reached.extend(self.in_file_of(method).filter(|&index| {
                let member = &self.members[index];
                member.gap.is_some() && !member.is_method || self.is_made_of(member, method)
            }));
        }
        reached.into_iter().collect()
    }

    /// Those that the framework calls for it. A page has none.
    pub fn handlers_of(&self, endpoint: EntryPointId) -> Vec<usize> {
        let edges = start(self.scan, endpoint)
            .into_iter()
            .flat_map(|it| self.scan.graph.edges_from(it));
        let methods = edges
            .filter(|it| it.kind == EdgeKind::Runs)
            .filter_map(|it| method(self.scan, it.to));
        let members = methods.flat_map(|method| {
            (self.in_file_of(method)).filter(move |&index| {
                self.members[index].is_method && self.is_made_of(&self.members[index], method)
            })
        });
        members.collect()
    }

    fn in_file_of(&self, method: &StoredDeclaration) -> impl Iterator<Item = usize> {
        let indexes = self.by_file.get(self.scan.path(method.place.file));
        indexes.into_iter().flatten().copied()
    }

    fn is_made_of(&self, member: &Written, method: &StoredDeclaration) -> bool {
        let [first, last] = member.original.1;
        member.name != self.scan.types[method.owner.index()].name
            && (first..=last).contains(&method.place.line)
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
