//! Prints the files, and adds what makes them a project: support code, resources and build files.

mod build_files;
mod resources;

use std::collections::BTreeSet;

use anyhow::Result;
use rayon::prelude::*;

pub use build_files::Dependency;

use super::print::{self, Declared, Printed};
use super::record::{Note, NoteKind, OutputFile, TranslatedMember, Translation};
use super::tree::{Comment, CommentStyle, File, Member, MemberKind, TypeBody, TypeName};
use super::{Input, Target, names, support};
use crate::base::Set;
use crate::facts::Place;
use crate::source::{FileKind, SourceTree, find_secrets};
use build_files::Build;

pub fn assemble(
    tree: &SourceTree,
    input: &Input,
    files: &[File],
    target: Target,
) -> Result<(Translation, Vec<Dependency>)> {
    let declared = Declared::new(files, input.mappings, target);
    let printed: Vec<Printed> = files
        .par_iter()
        .map(|file| print::file(file, &declared, target))
        .collect();
    let mut output = Output {
        tree,
        paths: Set::default(),
        translation: Translation {
            target,
            files: Vec::new(),
            members: Vec::new(),
            notes: Vec::new(),
        },
    };
    let mentions = [false, true].map(|is_test| {
        let side = files
            .iter()
            .zip(&printed)
            .filter(|(file, _)| file.is_test == is_test);
        side.flat_map(|(_, printed)| printed.mentions.iter().copied())
            .collect::<BTreeSet<_>>()
    });
    let library = support::used_by(input.mappings, &printed, &mentions, target);
    let mut namespaces = mentions
        .each_ref()
        .map(|names| Set::from_iter(names.iter().map(|name| name.namespace.as_str())));
    for class in &library {
        // A support class may need a package that it never names, such as a JDBC driver.
        namespaces[usize::from(class.is_test)].extend(class.imports().chain([class.name]));
    }
    let dependencies = input.mappings.dependencies(&namespaces);
    let secrets: Vec<_> = printed
        .par_iter()
        .map(|printed| {
            first_secret(
                &printed.text,
                [FileKind::Java, FileKind::CSharp][target as usize],
            )
        })
        .collect();

    let mut programs = Vec::new();
    for ((file, printed), secret) in files.iter().zip(printed).zip(secrets) {
        if !file.is_test
            && file
                .declaration
                .members()
                .iter()
                .any(|member| member.name == "Main" && member.modifiers.contains(&"static"))
        {
            programs.push(
                format!("{}.{}", file.namespace, file.declaration.name)
                    .trim_start_matches('.')
                    .to_owned(),
            );
        }
        let path = output.source_path(&file.namespace, &file.declaration.name, file.is_test);
        output.record(&path, &printed);
        output.note_secret(&path, secret);
        output.add(path, printed.text, printed.lines);
    }
    let is_placeholder =
        |name: &&TypeName| name.namespace.split('.').next() == Some(target.placeholder_namespace());
    for name in mentions[0].union(&mentions[1]).filter(is_placeholder) {
        let path = output.source_path(&name.namespace, &name.path, !mentions[0].contains(name));
        output.add(
            path,
            print::file(&placeholder(*name), &declared, target).text,
            Vec::new(),
        );
    }
    for class in &library {
        let path = output.source_path(target.support_namespace(), class.name, class.is_test);
        output.add(path, class.text.as_str(), Vec::new());
    }
    output.add_resources(input)?;
    output.note_omissions(input);
    let build = Build {
        name: crate::scan::system_name(tree)
            .replace(|letter: char| !letter.is_ascii_alphanumeric(), " "),
        has_tests: files.iter().any(|file| file.is_test),
        program: programs.into_iter().next(),
        dependencies,
    };
    output.add_build_files(&build)?;
    Ok((output.translation, build.dependencies))
}

fn placeholder(name: TypeName) -> File {
    let body = TypeBody {
        keyword: "class",
        ..TypeBody::default()
    };
    let mut declaration = Member::new(&["public"], name.path.as_str(), MemberKind::Type(body));
    let lines = vec![" Stands for a type that has no translation.".to_owned()];
    declaration.comments.push(Comment {
        style: CommentStyle::Line,
        lines,
    });
    File {
        namespace: name.namespace,
        is_test: false,
        header: Vec::new(),
        reserved: Vec::new(),
        declaration,
    }
}

/// The line of a text's first secret.
fn first_secret(text: &str, kind: FileKind) -> Option<u32> {
    let start = find_secrets(text, kind).first()?.span.start;
    Some(text[..start as usize].matches('\n').count() as u32 + 1)
}

struct Output<'t> {
    tree: &'t SourceTree,
    /// In lower case, as Windows compares them.
    paths: Set<String>,
    translation: Translation,
}

impl Output<'_> {
    fn add(&mut self, path: String, content: impl Into<Vec<u8>>, lines: Vec<Option<Place>>) {
        self.translation.files.push(OutputFile {
            path,
            content: content.into(),
            lines,
        });
    }

    fn source_path(&mut self, namespace: &str, name: &str, is_test: bool) -> String {
        let target = self.translation.target;
        let root = [["src/main/java", "src/test/java"], ["src", "tests"]][target as usize]
            [usize::from(is_test)];
        let segments = [root]
            .into_iter()
            .chain(namespace.split('.'))
            .chain([name])
            .filter(|segment| !segment.is_empty());
        let stem = segments.collect::<Vec<_>>().join("/").replace('@', "");
        let stem = names::first_free(&stem, |stem| self.paths.insert(stem.to_lowercase()));
        format!("{stem}.{}", target.extension())
    }

    fn record(&mut self, path: &str, printed: &Printed) {
        for member in &printed.members {
            let (origin, [first, last]) = (member.origin, member.lines);
            let note = |kind, message: &str, place: Place| {
                let is_from_there = |&line: &u32| {
                    printed.lines[line as usize - 1]
                        .is_some_and(|own| own.file == place.file && own.line == place.line)
                };
                Note {
                    kind,
                    message: message.to_owned(),
                    member: Some(origin.name.clone()),
                    file: Some(self.tree.file(place.file).path.clone()),
                    line: Some(place.line),
                    output_file: Some(path.to_owned()),
                    output_line: (first..=last).find(is_from_there).or(Some(first)),
                }
            };
            let start = Place {
                file: origin.file,
                line: origin.first_line,
            };
            let gap = (origin.gap.iter())
                .map(|gap| note(NoteKind::Gap, &gap.reason, gap.place.unwrap_or(start)));
            let differences = crate::base::distinct(&origin.notes)
                .into_iter()
                .map(|(place, text)| note(NoteKind::Difference, text, *place));
            self.translation.notes.extend(gap.chain(differences));
            self.translation.members.push(TranslatedMember {
                name: origin.name.clone(),
                is_type: member.is_type,
                file: self.tree.file(origin.file).path.clone(),
                lines: [origin.first_line, origin.last_line],
                output_file: path.to_owned(),
                output_lines: member.lines,
                gap: origin.gap.as_ref().map(|gap| gap.reason.clone()),
            });
        }
    }

    fn note_secret(&mut self, path: &str, line: Option<u32>) {
        self.translation.notes.extend(line.map(|line| Note {
            kind: NoteKind::Secret,
            message: "holds a password or key".to_owned(),
            output_file: Some(path.to_owned()),
            output_line: Some(line),
            ..Note::default()
        }));
    }

    /// Notes the code that no member stands for.
    fn note_omissions(&mut self, input: &Input) {
        let mut notes = Vec::new();
        let mut note = |kind, message: String, file, line| {
            notes.push(Note {
                kind,
                message,
                file: Some(self.tree.file(file).path.clone()),
                line,
                ..Note::default()
            });
        };
        for (file, reason) in &input.unread {
            note(
                NoteKind::Gap,
                format!("the file cannot be read: {reason}"),
                *file,
                None,
            );
        }
        for home in input.program().sources() {
            let is_chosen = |(decl, _)| input.chosen.binary_search(&home.type_id(decl)).is_ok();
            let Some(source) = input.sources.get(&home.file()) else {
                continue;
            };
            if !home.unit.types.is_empty() && !home.unit.types.iter().any(is_chosen) {
                continue;
            }
            let line = |offset| Some(home.unit.lines.line(offset));
            if let Some(offset) = source.first_error {
                note(
                    NoteKind::Gap,
                    "the file has a syntax error".to_owned(),
                    home.file(),
                    line(offset),
                );
            }
            for branch in &source.inactive {
                note(
                    NoteKind::Difference,
                    "A branch of #if that the default build leaves out is not translated."
                        .to_owned(),
                    home.file(),
                    line(branch.start),
                );
            }
        }
        self.translation.notes.extend(notes);
    }
}
