//! Finds what a user means by a name.

use anyhow::{Result, bail, ensure};

use super::routes;
use crate::base::{FileId, Id, Set};
use crate::facts::store::StoredScan;
use crate::facts::{EntryPointId, MethodFactId, StepId, Subject, TableId, TypeFactId};

const MAX_NAME_BYTES: usize = 2_000;
const MAX_SUGGESTIONS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum NameKind {
    EntryPoint,
    Table,
    Type,
    Method,
    Page,
}

impl NameKind {
    fn noun(self) -> &'static str {
        match self {
            Self::EntryPoint => "entry point",
            Self::Table => "table",
            Self::Type => "type",
            Self::Method => "method",
            Self::Page => "page",
        }
    }
}

/// Things of one kind, by the positions of their facts.
pub struct Named {
    pub kind: NameKind,
    positions: Vec<usize>,
    /// Set if the name fits another kind too.
    pub note: Option<String>,
}

impl Named {
    fn ids<T>(&self, kind: NameKind) -> impl Iterator<Item = Id<T>> {
        let positions = self.positions.iter().filter(move |_| self.kind == kind);
        positions.map(|&position| Id::new(position))
    }

    pub fn tables(&self) -> impl Iterator<Item = TableId> {
        self.ids(NameKind::Table)
    }

    pub fn types(&self) -> impl Iterator<Item = TypeFactId> {
        self.ids(NameKind::Type)
    }

    /// Every step that stands for one of the things: for a table its accesses, for a type its methods.
    pub fn steps(&self, scan: &StoredScan) -> Vec<StepId> {
        let entry_points: Set<EntryPointId> = self.ids(NameKind::EntryPoint).collect();
        let methods: Set<MethodFactId> = self.ids(NameKind::Method).collect();
        let pages: Set<FileId> = self.ids(NameKind::Page).collect();
        let (tables, types): (Set<_>, Set<_>) = (self.tables().collect(), self.types().collect());
        let is_named = |&step: &StepId| match scan.graph.steps[step].subject {
            Subject::EntryPoint(id) => entry_points.contains(&id),
            Subject::Method(id) | Subject::Choice(id) => {
                methods.contains(&id)
                    || scan
                        .declaration(id)
                        .is_some_and(|it| types.contains(&it.owner))
            }
            Subject::Page(file) => pages.contains(&file),
            Subject::Access(id) => tables.contains(&scan.accesses[id.index()].table),
            Subject::Outside(_) => false,
        };
        scan.graph.steps.ids().filter(is_named).collect()
    }

    /// The things' own names, each once.
    pub fn names(&self, scan: &StoredScan) -> Vec<String> {
        let wanted: Set<_> = self.positions.iter().collect();
        let named = candidates(scan, self.kind).filter(|(position, _)| wanted.contains(position));
        let mut names: Vec<_> = named.map(|(_, name)| name.to_owned()).collect();
        names.dedup();
        names
    }
}

/// The things of the first of `kinds` that has any with this name. Letter case counts if it can.
pub fn find(
    scan: &StoredScan,
    written: &str,
    wanted: Option<NameKind>,
    kinds: &[NameKind],
) -> Result<Named> {
    let kinds = wanted.as_ref().map_or(kinds, std::slice::from_ref);
    let written = written.trim();
    ensure!(!written.is_empty(), "the name is empty");
    ensure!(
        written.len() <= MAX_NAME_BYTES,
        "the name is longer than {MAX_NAME_BYTES} bytes"
    );
    for exact_case in [true, false] {
        let of_kind = |&kind| (kind, matching(scan, kind, written, exact_case));
        let mut found = kinds
            .iter()
            .map(of_kind)
            .filter(|(_, positions)| !positions.is_empty());
        if let Some((kind, positions)) = found.next() {
            let other = found.next().filter(|_| !written.contains(['*', '/']));
            let note = other.map(|(other, _)| {
                let (noun, option) = (kind.noun(), other.noun().replace(' ', "-"));
                format!("'{written}' is taken for the {noun}; --kind {option} gives its namesake")
            });
            return Ok(Named {
                kind,
                positions,
                note,
            });
        }
    }
    let nouns: Vec<_> = kinds.iter().map(|kind| kind.noun()).collect();
    let nouns = match nouns.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => nouns.concat(),
    };
    match &nearest(scan, written, kinds)[..] {
        [] => bail!("no {nouns} is named '{written}', and this scan has none"),
        nearest => bail!(
            "no {nouns} is named '{written}'; the nearest are {}",
            nearest.join(", ")
        ),
    }
}

/// Entry points other than endpoints go by their triggers.
fn candidates(scan: &StoredScan, kind: NameKind) -> Box<dyn Iterator<Item = (usize, &str)> + '_> {
    match kind {
        NameKind::EntryPoint => {
            let others = scan
                .entry_points
                .iter()
                .enumerate()
                .filter(|(_, it)| it.verb.is_none());
            Box::new(others.map(|(position, it)| (position, it.trigger.as_str())))
        }
        NameKind::Table => Box::new(scan.tables.iter().map(|it| it.name.as_str()).enumerate()),
        NameKind::Type => Box::new(scan.types.iter().map(|it| it.name.as_str()).enumerate()),
        NameKind::Method => {
            let declared = scan
                .methods
                .iter()
                .enumerate()
                .filter(|(_, it)| it.declaration.is_some());
            Box::new(declared.map(|(position, it)| (position, it.name.as_str())))
        }
        NameKind::Page => {
            Box::new(
                scan.graph
                    .steps
                    .items()
                    .iter()
                    .filter_map(|step| match step.subject {
                        Subject::Page(file) => Some((file.index(), scan.path(file))),
                        _ => None,
                    }),
            )
        }
    }
}

fn matching(scan: &StoredScan, kind: NameKind, written: &str, exact_case: bool) -> Vec<usize> {
    let (name, parameters) = match (kind, written.split_once('(')) {
        (NameKind::Method, Some((name, parameters))) => {
            (name.trim().replace('#', "."), Some(parameters))
        }
        (NameKind::Method, None) => (written.replace('#', "."), None),
        (NameKind::Page, _) => (written.replace('\\', "/"), None),
        (NameKind::Table, _) => {
            let unqualified = written.rsplit('.').next().filter(|_| !exact_case);
            (
                unqualified
                    .unwrap_or(written)
                    .replace(['[', ']', '"', '`'], ""),
                None,
            )
        }
        _ => (written.to_owned(), None),
    };
    if kind == NameKind::EntryPoint {
        let endpoints = routes::matching(&scan.entry_points, written);
        if !endpoints.is_empty() {
            return endpoints;
        }
    }
    let separator = if kind == NameKind::Page { "/" } else { "." };
    let pattern = name
        .contains('*')
        .then(|| routes::wildcard(&name, "(^|[./])"))
        .flatten();
    let fits = |own: &str| match &pattern {
        Some(pattern) => pattern.is_match(own),
        None => own
            .split_at_checked(own.len().wrapping_sub(name.len()))
            .is_some_and(|(start, end)| {
                (end == name || !exact_case && end.eq_ignore_ascii_case(&name))
                    && (start.is_empty() || start.ends_with(separator))
            }),
    };
    let mut found: Vec<_> = candidates(scan, kind)
        .filter(|(_, own)| fits(own))
        .collect();
    if let Some(parameters) = parameters.map(simple_types) {
        found.retain(|&(position, _)| {
            simple_types(&scan.methods[position].parameters) == parameters
        });
    }
    if found.iter().any(|&(_, own)| own == name) {
        found.retain(|&(_, own)| own == name);
    }
    found.into_iter().map(|(position, _)| position).collect()
}

/// The words of a parameter list, without their packages.
fn simple_types(parameters: &str) -> Vec<&str> {
    let types = parameters
        .split(['(', ')', ',', ' ', '<', '>'])
        .filter(|it| !it.is_empty());
    types.filter_map(|name| name.rsplit('.').next()).collect()
}

fn nearest(scan: &StoredScan, written: &str, kinds: &[NameKind]) -> Vec<String> {
    let wanted = written.split('(').next().unwrap_or_default().to_lowercase();
    let dots = wanted.matches('.').count();
    let endpoints = scan.entry_points.iter().filter(|it| it.verb.is_some());
    let endpoints: Vec<_> = endpoints
        .filter(|_| kinds.contains(&NameKind::EntryPoint))
        .map(|it| it.label())
        .collect();
    let is_route = wanted.contains('/') && !endpoints.is_empty();
    let others = kinds
        .iter()
        .filter(|_| !is_route)
        .flat_map(|&kind| candidates(scan, kind));
    // As much of a name's end is compared as the user wrote.
    let others = others
        .filter(|(_, name)| !name.is_empty())
        .map(|(_, name)| {
            let start = name
                .rmatch_indices(['.', '/'])
                .nth(dots)
                .map_or(0, |(at, _)| at + 1);
            (name, &name[start..])
        });
    let endpoints = endpoints.iter().map(|label| match label.split_once(' ') {
        Some((_, path)) if !wanted.contains(' ') => (label.as_str(), path),
        _ => (label.as_str(), label.as_str()),
    });
    let mut scored: Vec<_> = (endpoints.chain(others))
        .map(|(name, compared)| {
            (
                strsim::normalized_levenshtein(&wanted, &compared.to_lowercase()),
                name,
            )
        })
        .collect();
    scored.sort_unstable_by(|left, right| right.0.total_cmp(&left.0).then(left.1.cmp(right.1)));
    scored.dedup_by_key(|(_, name)| *name);
    let best = scored.into_iter().take(MAX_SUGGESTIONS);
    best.map(|(_, name)| name.to_owned()).collect()
}
