//! Which files must be compiled together.

use std::collections::{BTreeMap, BTreeSet};

use super::subject::{Excluded, File};
use crate::base::Map;
use crate::ir::{ExprKind, Import, ImportKind, Literal, Scope};
use crate::resolve::{Callee, Code, Target, TypeId};

type Files<'a> = BTreeMap<usize, File<'a>>;

pub struct Needs<'a> {
    code: &'a Code<'a>,
    /// By full name, which several modules may declare.
    types: Map<String, Vec<TypeId>>,
}

impl<'a> Needs<'a> {
    pub fn new(code: &'a Code<'a>, files: &Files) -> Self {
        let mut types: Map<String, Vec<TypeId>> = Map::default();
        for id in files.values().flat_map(File::types) {
            (types.entry(code.program.type_name(id)).or_default()).push(id);
        }
        Self { code, types }
    }

    /// Those that declare what it names, with the other parts of its own types.
    pub fn of_file(&self, index: usize, file: &File) -> BTreeSet<usize> {
        let references = self.code.model.analyses[index].references.iter();
        let used = references.filter_map(|it| match &it.target {
            Target::Type(id) => Some(*id),
            Target::Field(field) => Some(field.owner),
            Target::Call(Callee::Bound { method, .. } | Callee::Likely(method)) => {
                Some(method.owner)
            }
            _ => None,
        });
        // An import that nothing uses must still exist.
        let imported = imports(file).filter_map(|(_, _, name)| self.named(&name, file));
        let types = used.chain(imported).chain(file.types());
        types.flat_map(|id| self.files_of(id)).collect()
    }

    /// The files under test, those of their subtypes, and all that they need.
    pub fn of_targets(&self, files: &Files, excluded: &Excluded) -> BTreeSet<usize> {
        let program = self.code.program;
        let is_target =
            |id| (self.files_of(id)).any(|at| files.get(&at).is_some_and(|it| it.is_target));
        let is_start = |file: &File| {
            (file.types().flat_map(|id| program.ancestor_ids(id))).any(is_target)
                || file.is_target
                || imports(file).any(|(_, import, _)| import.is_global)
        };
        let usable = || (files.iter()).filter(|(index, _)| !excluded.contains_key(index));
        let starts = usable().filter(|(_, file)| is_start(file));
        let mut pending = Vec::from_iter(starts.map(|(index, _)| *index));
        let (mut needed, mut namespaces) = (BTreeSet::new(), BTreeSet::new());
        loop {
            while let Some(index) = pending.pop() {
                if let Some(file) = files
                    .get(&index)
                    .filter(|_| !excluded.contains_key(&index) && needed.insert(index))
                {
                    pending.extend(file.uses.iter().copied().chain(self.named_in_text(file)));
                    namespaces.extend(imported_namespaces(file));
                }
            }
            let Some(namespace) = namespaces.pop_first() else {
                return needed;
            };
            pending.extend(self.member_for(&namespace, usable(), &needed));
        }
    }

    /// A namespace can be imported only if something is in it. `None` if something is already.
    fn member_for<'f>(
        &self,
        name: &str,
        files: impl Iterator<Item = (&'f usize, &'f File<'f>)>,
        needed: &BTreeSet<usize>,
    ) -> Option<usize> {
        let program = self.code.program;
        let declares = |file: &File| {
            file.types().any(|id| {
                let rest = program.info(id).namespace.as_str().strip_prefix(name);
                let nests = file.listed.path.ends_with(".cs");
                rest.is_some_and(|rest| rest.is_empty() || nests && rest.starts_with('.'))
            })
        };
        let members = files.filter(|(_, file)| declares(file));
        let simplest = members.min_by_key(|(index, file)| {
            (
                !needed.contains(index),
                file.uses.len(),
                imports(file).count(),
            )
        });
        simplest
            .map(|(index, _)| *index)
            .filter(|it| !needed.contains(it))
    }

    /// As in `Class.forName("a.B")`.
    fn named_in_text(&self, file: &File) -> impl Iterator<Item = usize> {
        let exprs = file.unit().exprs.items().iter();
        let named = exprs.filter_map(|expr| match &expr.kind {
            ExprKind::Literal(Literal::String(text)) => self.named(text, file),
            _ => None,
        });
        named.flat_map(|id| self.files_of(id))
    }

    /// Of namesakes, only one in the file's own module is certain.
    fn named(&self, name: &str, file: &File) -> Option<TypeId> {
        let module = |id| self.code.program.part(id, 0).0.source.map(|it| it.1);
        let namesakes = self.types.get(name)?;
        let is_only = namesakes.iter().all(|id| *id == namesakes[0]);
        (namesakes.iter().copied())
            .find(|&id| is_only || module(id) == file.home.source.map(|it| it.1))
    }

    fn files_of(&self, id: TypeId) -> impl Iterator<Item = usize> {
        let program = self.code.program;
        let parts = program.is_source(id).then(|| program.parts(id));
        (parts.into_iter().flatten()).filter_map(move |(part, ..)| program.source_of_part(id, part))
    }
}

/// Each with its scope and its dotted name.
fn imports<'f>(file: &'f File) -> impl Iterator<Item = (&'f Scope, &'f Import, String)> {
    let unit = file.unit();
    unit.scopes.items().iter().flat_map(move |scope| {
        scope.imports.iter().map(move |import| {
            let written = file.text.get(unit.type_refs[import.target].span.range());
            let written = written.unwrap_or_default().trim_start_matches("global::");
            (scope, import, written.replace(char::is_whitespace, ""))
        })
    })
}

/// In C#, a name may be relative to any namespace around it.
fn imported_namespaces(file: &File) -> Vec<String> {
    let mut names = Vec::new();
    for (scope, import, name) in imports(file) {
        if matches!(import.kind, ImportKind::All | ImportKind::Alias(_)) {
            let around = format!("{}.", scope.namespace);
            let outer = around.match_indices('.').map(|(at, _)| &around[..=at]);
            names.extend(outer.map(|outer| format!("{outer}{name}")));
            names.push(name);
        }
    }
    names
}
