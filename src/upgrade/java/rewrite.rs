//! Collects the edits of one Java file, and keeps its imports right.

use std::collections::BTreeSet;
use std::ops::Range;

use super::JavaFile;
use crate::base::{Set, last_name};
use crate::ir::{Import, ImportKind};
use crate::rules::{Locations, WrittenName};
use crate::upgrade::edit::Edit;

pub struct Rewrite<'f, 'c> {
    pub file: &'f JavaFile<'c>,
    pub edits: Vec<Edit>,
    /// The types that the file goes on naming.
    staying: Vec<&'f WrittenName>,
    /// What follows `import`.
    added: BTreeSet<String>,
    dropped: BTreeSet<(u32, u32)>,
}

impl<'f, 'c> Rewrite<'f, 'c> {
    /// `is_leaving` tells the types whose simple names become free.
    pub fn new(file: &'f JavaFile<'c>, is_leaving: impl Fn(&str) -> bool) -> Self {
        let mut seen = Set::default();
        let staying = file.names.iter().filter(|name| {
            let is_qualified = !name.locations.contains(Locations::IMPORT)
                && file.written(name.span).contains('.');
            !is_qualified && !is_leaving(&name.full_name) && seen.insert(name.full_name.as_str())
        });
        Self {
            file,
            edits: Vec::new(),
            staying: staying.collect(),
            added: BTreeSet::new(),
            dropped: BTreeSet::new(),
        }
    }

    pub fn replace(&mut self, range: Range<usize>, text: impl Into<String>) {
        self.edits.push(Edit::replace(range, text));
    }

    pub fn insert(&mut self, offset: usize, text: impl Into<String>) {
        self.edits.push(Edit::insert(offset, text));
    }

    pub fn remove(&mut self, range: Range<usize>) {
        self.edits.push(Edit::remove(&self.file.text, range));
    }

    /// Whether an edit replaces the text at this offset.
    pub fn covers(&self, offset: usize) -> bool {
        self.edits.iter().any(|edit| edit.range.contains(&offset))
    }

    /// How to write a type here: imported, unless its simple name means something else.
    pub fn name_for(&mut self, full_name: &str) -> String {
        let simple = last_name(full_name);
        let staying = self.staying.iter().map(|name| name.full_name.as_str());
        let mut known = staying.chain(self.added.iter().map(String::as_str));
        let mut declared = self.file.unit.types.items().iter();
        if known.any(|other| last_name(other) == simple && other != full_name)
            || declared.any(|decl| decl.ident.name.as_str() == simple)
        {
            return full_name.to_owned();
        }
        self.added.insert(full_name.to_owned());
        simple.to_owned()
    }

    pub fn import_static(&mut self, owner: &str, member: &str) {
        self.added.insert(format!("static {owner}.{member}"));
    }

    pub fn import_around(&self, name: &WrittenName) -> Option<&'c Import> {
        self.file
            .imports()
            .find(|import| import.span.contains(name.span.start))
    }

    pub fn drop_import(&mut self, import: &Import) {
        self.dropped.insert((import.span.start, import.span.end));
    }

    /// Makes a written name mean another type.
    pub fn retype(&mut self, name: &WrittenName, new: &str) {
        match self.import_around(name) {
            Some(import)
                if import.kind == ImportKind::Single
                    && self.file.unit.type_refs[import.target].span.end == name.span.end =>
            {
                self.drop_import(import);
            }
            None if !self.file.written(name.span).contains('.') => {
                let written = self.name_for(new);
                self.replace(name.span.range(), written);
            }
            _ => self.replace(name.span.range(), new),
        }
    }

    /// New imports take the place of the first dropped one of their kind, static or not.
    pub fn finish(mut self) -> Vec<Edit> {
        let file = self.file;
        let is_static = |import: &Import| {
            matches!(
                import.kind,
                ImportKind::StaticAll | ImportKind::StaticMember(_)
            )
        };
        let (dropped, kept): (Vec<&Import>, Vec<&Import>) = file
            .imports()
            .partition(|import| self.dropped.contains(&(import.span.start, import.span.end)));
        let present: Set<&str> = kept
            .iter()
            .map(|import| file.written(import.span))
            .collect();
        let mut lines_at: Vec<(&Import, Vec<String>)> =
            dropped.iter().map(|&it| (it, Vec::new())).collect();
        let mut unplaced = Vec::new();
        for added in &self.added {
            let line = format!("import {added};");
            let of_kind = dropped
                .iter()
                .position(|it| is_static(it) == added.starts_with("static "));
            match lines_at.get_mut(of_kind.unwrap_or(0)) {
                _ if present.contains(line.as_str()) => {}
                Some((_, lines)) => lines.push(line),
                None => unplaced.push(line),
            }
        }
        for (import, lines) in lines_at {
            match lines.is_empty() {
                true => self.remove(import.span.range()),
                false => self.replace(import.span.range(), lines.join("\n")),
            }
        }
        if !unplaced.is_empty() {
            let lines = unplaced.join("\n");
            let has_package = file
                .unit
                .scopes
                .items()
                .iter()
                .any(|it| !it.namespace.is_empty());
            match (kept.last(), file.next_sign(';', 0).filter(|_| has_package)) {
                (Some(last), _) => self.insert(last.span.range().end, format!("\n{lines}")),
                (None, Some(end)) => self.insert(end + 1, format!("\n\n{lines}")),
                (None, None) => self
                    .edits
                    .insert(0, Edit::insert(0, format!("{lines}\n\n"))),
            }
        }
        self.edits
    }
}
