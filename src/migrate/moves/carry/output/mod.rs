//! Writes the chosen source, and records where each member went.

mod imports;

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
use crate::ir::MethodKind;
use crate::source::find_secrets;
use crate::translate::{Note, NoteKind, OutputFile, Target, TranslatedMember, Translation};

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
