//! Which imports a carried file keeps.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::Regex;

use super::Writer;
use crate::base::{Name, Set};
use crate::ir::{Import, ImportKind};
use crate::migrate::moves::carry::survey::Survey;
use crate::migrate::moves::carry::{Edit, Item};
use crate::translate::Target;
use crate::upgrade::{is_within, simple_name};

impl Writer<'_, '_> {
    pub(super) fn imports(
        &self,
        survey: &Survey,
        words: &Set<&str>,
        libraries: &mut BTreeSet<String>,
    ) -> Vec<Edit> {
        let (file, is_java) = (&survey.file, self.choice.original.target == Target::Java);
        let unit = &file.part.home.unit;
        let imports = Vec::from_iter(unit.scopes.items().iter().flat_map(|scope| &scope.imports));
        let (kept, dropped): (Vec<&Import>, Vec<&Import>) = imports
            .iter()
            .partition(|import| self.keeps_import(survey, import, words, libraries));
        let mut edits = Vec::from_iter(
            dropped
                .iter()
                .map(|it| Edit::remove(file.text, it.span.range())),
        );
        let line = |name: &String| {
            if is_java {
                format!("import {name};")
            } else {
                format!("using {name};")
            }
        };
        let wanted = survey
            .changes
            .imports
            .iter()
            .filter(|name| !is_java || words.contains(simple_name(name)));
        let missing = wanted
            .map(line)
            .filter(|line| kept.iter().all(|it| file.part.text(it.span) != line));
        let added = String::from_iter(missing.map(|line| line + "\n"));
        static PACKAGE: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"(?m)^\s*package\s[^;]+;\s*?\n?").expect("the pattern is valid")
        });
        let own = &unit.scopes.items()[0].imports;
        match own.iter().find(|it| !it.is_global) {
            _ if added.is_empty() => {}
            Some(first) => edits.push(Edit::insert(
                Edit::remove(file.text, first.span.range()).range.start,
                added,
            )),
            None => match PACKAGE.find(file.text).filter(|_| is_java) {
                Some(package) => edits.push(Edit::insert(
                    package.end(),
                    format!("\n\n{}", added.trim_end()),
                )),
                None => edits.push(Edit::insert(0, added)),
            },
        }
        edits
    }

    fn keeps_import(
        &self,
        survey: &Survey,
        import: &Import,
        words: &Set<&str>,
        libraries: &mut BTreeSet<String>,
    ) -> bool {
        let (choice, file) = (self.choice, &survey.file);
        let is_java = choice.original.target == Target::Java;
        let span = file.part.home.unit.type_refs[import.target].span;
        let written = file
            .names
            .iter()
            .rfind(|it| it.span.start == span.start && it.span.end <= span.end);
        let name = written.map_or_else(
            || file.part.text(span).split_whitespace().collect(),
            |it| it.full_name.clone(),
        );
        let is_named = match import.kind {
            ImportKind::Single => words.contains(simple_name(&name)),
            ImportKind::StaticMember(member) => words.contains(member.as_str()),
            _ => true,
        };
        if let Some(id) = written.and_then(|it| it.source_type) {
            return is_named && choice.items.contains(&Item::Type(id));
        }
        if import.kind == ImportKind::All {
            // Inside a C# namespace, an import may be relative to it.
            let scopes = file.part.home.unit.scopes.items().iter();
            let around =
                scopes.filter(|scope| scope.imports.iter().any(|it| it.span == import.span));
            let outer = around.filter(|_| !is_java).flat_map(|scope| {
                let outer = scope.namespace.as_str();
                let ends = [outer.len()]
                    .into_iter()
                    .chain(outer.rmatch_indices('.').map(|(at, _)| at));
                ends.map(move |end| &outer[..end])
            });
            let namespace = (outer.map(|outer| Name::from(&format!("{outer}.{name}"))))
                .find(|it| self.source_namespaces.contains(it))
                .unwrap_or(Name::from(&name));
            // A name whose library is missing may come from any package that is imported whole.
            let is_used = libraries
                .iter()
                .any(|it| is_within(it, &name) || (is_java && !it.contains('.')));
            if self.carried_namespaces.contains(&namespace) {
                return true;
            }
            if self.source_namespaces.contains(&namespace)
                && !libraries.iter().any(|it| is_within(it, &name))
                || is_java && !is_used
            {
                return false;
            }
        }
        let is_rewritten = !is_java
            && survey
                .changes
                .edits
                .iter()
                .any(|edit| edit.range.contains(&span.range().start));
        let keeps = is_named && (is_rewritten || choice.rules.lacks(file, &name).is_none());
        if keeps && is_java {
            libraries.insert(name);
        }
        keeps
    }
}
