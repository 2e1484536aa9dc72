//! Writes the chosen source, and records where each member went.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::choice::Choice;
use super::gaps::{self, Gaps, Mender};
use super::splice::Spliced;
use super::survey::{Slot, Survey};
use super::{Carried, Edit, Item};
use crate::base::{LineIndex, Name, Set};
use crate::ir::{Import, ImportKind, MethodKind};
use crate::source::find_secrets;
use crate::translate::{Note, NoteKind, OutputFile, Target, TranslatedMember, Translation};
use crate::upgrade::{is_within, simple_name};

struct Writer<'r, 'c> {
    choice: &'r Choice<'r, 'c>,
    gaps: Gaps,
    carried_namespaces: Set<Name>,
    source_namespaces: Set<Name>,
    /// By name: whether it is an interface, and whether it is thrown.
    placeholders: BTreeMap<String, (bool, bool)>,
    result: Carried,
}

pub fn write(choice: Choice) -> Carried {
    let program = choice.original.code.program;
    let namespace = |id| program.info(id).namespace;
    let mut writer = Writer {
        choice: &choice,
        gaps: gaps::find(&choice),
        carried_namespaces: choice
            .items
            .iter()
            .map(|it| namespace(it.owner()))
            .collect(),
        source_namespaces: program.source_types().map(namespace).collect(),
        placeholders: BTreeMap::new(),
        result: Carried {
            translation: Translation {
                target: choice.original.target,
                files: Vec::new(),
                members: Vec::new(),
                notes: Vec::new(),
            },
            items: choice.items.clone(),
            gaps: Default::default(),
            library_types: BTreeSet::new(),
            library_types_of_tests: BTreeSet::new(),
        },
    };
    for survey in choice.surveys.values() {
        if survey
            .slots
            .iter()
            .any(|slot| choice.items.contains(&slot.item))
        {
            writer.file(survey);
        }
    }
    writer.add_placeholders();
    let gaps = writer
        .gaps
        .into_iter()
        .map(|(item, (_, reason))| (item, reason));
    writer.result.gaps.extend(gaps);
    writer.result
}

/// The names in a text, outside its comments and strings.
pub fn words(text: &str) -> Set<&str> {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"//.*|(?s:/\*.*?\*/)|(?m:^\s*import\s.*?;)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'|([\w$]+)"#)
            .expect("the pattern is valid")
    });
    TOKEN
        .captures_iter(text)
        .filter_map(|found| Some(found.get(1)?.as_str()))
        .collect()
}

impl Writer<'_, '_> {
    fn file(&mut self, survey: &Survey) {
        let (choice, file) = (self.choice, &survey.file);
        let (mut edits, mut libraries) = (Vec::new(), BTreeSet::new());
        for slot in &survey.slots {
            if !choice.items.contains(&slot.item) {
                edits.push(removal(survey, slot));
                continue;
            }
            let gap = self.gaps.get(&slot.item).map(|(_, reason)| reason.as_str());
            edits.extend(
                Mender {
                    choice,
                    survey,
                    slot,
                }
                .edits(gap),
            );
            let used = slot
                .library_types
                .iter()
                .filter(|(_, is_in_code)| gap.is_none() || !is_in_code);
            libraries.extend(used.map(|(name, _)| name.clone()));
            let is_removed = |at| slot.lacking_attributes.iter().any(|span| span.contains(at));
            for it in slot
                .placeholders
                .iter()
                .filter(|it| !is_removed(it.span.start))
            {
                let (is_interface, is_thrown) =
                    self.placeholders.entry(it.name.clone()).or_default();
                *is_interface |= it.is_interface;
                *is_thrown |= it.is_thrown;
            }
        }
        edits.extend(survey.changes.edits.iter().cloned());
        let draft = Spliced::new(file.text, &edits).text;
        edits.splice(0..0, self.imports(survey, &words(&draft), &mut libraries));
        let spliced = Spliced::new(file.text, &edits);
        match choice.original.input.is_test(survey.slots[0].item.owner()) {
            true => self.result.library_types_of_tests.extend(libraries),
            false => self.result.library_types.extend(libraries),
        }
        self.record(survey, spliced);
    }

    fn imports(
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

    fn record(&mut self, survey: &Survey, spliced: Spliced) {
        let (choice, file) = (self.choice, &survey.file);
        let (program, path) = (choice.original.code.program, choice.rules.path(file));
        let index = LineIndex::new(&spliced.text);
        let line_of = |offset: u32| index.line(spliced.new_offset(offset as usize) as u32);
        let name_of = |item| match item {
            Item::Type(id) => program.type_name(id),
            Item::Method(method) => program.method_name(method),
            Item::Field(field) => format!(
                "{}.{}",
                program.type_name(field.owner),
                program.field(field).ident.name
            ),
        };
        let note = |kind, item, (offset, message): &(u32, String)| Note {
            kind,
            message: message.clone(),
            member: Some(name_of(item)),
            file: Some(file.part.source.path.clone()),
            line: Some(file.part.home.place(*offset).line),
            output_file: Some(path.clone()),
            output_line: Some(line_of(*offset)),
        };
        let translation = &mut self.result.translation;
        let mut slots = Vec::from_iter(
            survey
                .slots
                .iter()
                .filter(|slot| choice.items.contains(&slot.item)),
        );
        slots.sort_by_key(|slot| slot.span.start);
        for slot in slots {
            if matches!(slot.item, Item::Method(it) if program.method(it).kind == MethodKind::Accessor && slot.code.is_empty())
            {
                continue;
            }
            let (origin, gap) = (
                file.part.origin(name_of(slot.item), slot.span),
                self.gaps.get(&slot.item),
            );
            let place = |(offset, reason): &(u32, String)| {
                (
                    if slot.span.contains(*offset) {
                        *offset
                    } else {
                        slot.span.start
                    },
                    reason.clone(),
                )
            };
            translation
                .notes
                .extend(gap.map(|gap| note(NoteKind::Gap, slot.item, &place(gap))));
            translation.members.push(TranslatedMember {
                name: origin.name,
                is_type: matches!(slot.item, Item::Type(_)),
                file: file.part.source.path.clone(),
                lines: [origin.first_line, origin.last_line],
                output_file: path.clone(),
                output_lines: [line_of(slot.span.start), line_of(slot.span.end)],
                gap: gap.map(|(_, reason)| reason.clone()),
            });
        }
        for difference in &survey.changes.differences {
            let slot = survey
                .slot_at(difference.0)
                .filter(|slot| choice.items.contains(&slot.item));
            translation
                .notes
                .extend(slot.map(|slot| note(NoteKind::Difference, slot.item, difference)));
        }
        let secrets = find_secrets(&spliced.text, choice.original.target.file_kind());
        translation.notes.extend(secrets.first().map(|secret| Note {
            kind: NoteKind::Secret,
            message: "holds a password or key".to_owned(),
            output_file: Some(path.clone()),
            output_line: Some(index.line(secret.span.start)),
            ..Note::default()
        }));
        let starts =
            std::iter::once(0).chain(spliced.text.match_indices('\n').map(|(at, _)| at + 1));
        let lines = starts
            .map(|start| Some(file.part.home.place(spliced.old_offset(start) as u32)))
            .collect();
        translation.files.push(OutputFile {
            path,
            content: spliced.text.into_bytes(),
            lines,
        });
    }

    fn add_placeholders(&mut self) {
        let target = self.choice.original.target;
        for (name, &(is_interface, is_thrown)) in &self.placeholders {
            let full = gaps::placeholder_name(target, name);
            let (namespace, simple) = full.rsplit_once('.').unwrap_or_default();
            let (start, root, base) = match target {
                Target::Java => ("package", "src/main/java/", " extends RuntimeException"),
                Target::CSharp => ("namespace", "", " : System.Exception"),
            };
            let (keyword, base) = match (is_interface, is_thrown) {
                (true, _) => ("interface", ""),
                (_, true) => ("class", base),
                _ => ("class", ""),
            };
            let text = format!(
                "{start} {namespace};\n\n// Stands for a type that the new platform lacks.\npublic {keyword} {simple}{base} {{\n}}\n"
            );
            self.result.translation.files.push(OutputFile {
                path: format!("{root}{}.{}", full.replace('.', "/"), target.extension()),
                content: text.into_bytes(),
                lines: Vec::new(),
            });
        }
    }
}

/// Takes the comments above the member too, and the blank lines above those.
fn removal(survey: &Survey, slot: &Slot) -> Edit {
    let (text, Range { mut start, end }) = (survey.file.text, slot.span.range());
    for comment in survey
        .file
        .part
        .source
        .comments
        .iter()
        .rev()
        .map(|span| span.range())
    {
        let starts_line = || {
            text[..comment.start]
                .trim_end_matches([' ', '\t'])
                .ends_with('\n')
        };
        if comment.end <= start && text[comment.end..start].trim().is_empty() && starts_line() {
            start = comment.start;
        }
    }
    let mut edit = Edit::remove(text, start..end);
    let before = text[..edit.range.start].trim_end().len();
    if let Some(line_end) = text[before..edit.range.start]
        .find('\n')
        .filter(|_| edit.range.end > end)
    {
        edit.range.start = before + line_end + 1;
    }
    edit
}
