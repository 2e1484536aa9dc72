//! What a translation leaves in a scan's folder for the report.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::verify::{Status, Verification};
use super::{NoteKind, Secrets, Translation};
use crate::base::Map;
use crate::facts::Saved;
use crate::source::{Masked, SourceTree};

/// The limits keep the page small. What needs attention comes first.
const MAX_MEMBERS: usize = 5_000;
const MAX_SHOWN_BYTES: usize = 1_500_000;
const MAX_SHOWN_LINES: usize = 80;
const MAX_LINE_CHARACTERS: usize = 400;
const MAX_LISTED: usize = 200;

#[derive(Serialize, Deserialize)]
pub struct Summary {
    pub from: String,
    pub to: String,
    /// Of all members.
    pub counts: BTreeMap<Status, usize>,
    pub gaps: Vec<(String, usize)>,
    pub differences: Vec<(String, usize)>,
    /// Its lists are cut short.
    pub verification: Option<Verification>,
    pub error_count: usize,
    pub failed_count: usize,
    pub members: Vec<MemberSummary>,
}

#[derive(Serialize, Deserialize)]
pub struct MemberSummary {
    pub name: String,
    pub status: Status,
    pub gap: Option<String>,
    /// Who wrote it, if no rule did.
    pub author: Option<String>,
    pub file: String,
    pub line: u32,
    pub output_file: String,
    pub output_line: u32,
    /// The original and the translation.
    pub code: Option<[Masked; 2]>,
}

impl Saved for Summary {
    const KIND: &str = "translation";
    const VERSION: u32 = 1;
}

impl Summary {
    pub const FILE: &str = "translation.json";

    pub fn new(
        translation: &Translation,
        verification: Option<&Verification>,
        tree: &SourceTree,
    ) -> Self {
        let target = translation.target;
        let mut members = Vec::from_iter(
            translation
                .members
                .iter()
                .zip(translation.statuses(verification))
                .filter(|(member, _)| !member.is_type),
        );
        let mut counts = BTreeMap::new();
        members
            .iter()
            .for_each(|(_, status)| *counts.entry(*status).or_default() += 1);
        members.sort_by_key(|(_, status)| Status::Translated.min(*status));
        let secrets = Secrets::of(translation, tree);
        let ids = Map::from_iter(tree.iter().map(|(id, file)| (file.path.as_str(), id)));
        let outputs = Map::from_iter(
            translation
                .files
                .iter()
                .map(|file| (file.path.as_str(), &file.content)),
        );
        let by_model = translation
            .notes
            .iter()
            .filter(|note| note.kind == NoteKind::Model);
        let authors = Map::from_iter(
            by_model.filter_map(|it| Some(((it.file.as_ref()?, it.line?), &it.message))),
        );
        let (mut originals, mut shown_bytes) = (Map::default(), 0);
        let summary = |(member, status): (&super::TranslatedMember, Status)| {
            let mut sides = || {
                let original = originals.entry(member.file.clone()).or_insert_with(|| {
                    let text = tree.read_text(*ids.get(member.file.as_str())?, None).ok()?;
                    Some(text.masked().replace("\r\n", "\n").replace('\r', "\n"))
                });
                let output = String::from_utf8_lossy(outputs.get(member.output_file.as_str())?);
                let sides = [
                    (original.as_deref()?, member.lines, target.other()),
                    (&*output, member.output_lines, target),
                ];
                Some(sides.map(|(text, lines, language)| {
                    shortened(
                        &secrets
                            .mask(&excerpt(text, lines))
                            .without_data_values(language.file_kind()),
                    )
                }))
            };
            let code = (shown_bytes < MAX_SHOWN_BYTES).then(&mut sides).flatten();
            shown_bytes += code.iter().flatten().map(|side| side.len()).sum::<usize>();
            MemberSummary {
                name: member.name.clone(),
                status,
                gap: member.gap.clone(),
                author: authors
                    .get(&(&member.file, member.lines[0]))
                    .map(|&it| it.clone()),
                file: member.file.clone(),
                line: member.lines[0],
                output_file: member.output_file.clone(),
                output_line: member.output_lines[0],
                code,
            }
        };
        let ranked = |kind| {
            Vec::from_iter(
                translation
                    .ranked(kind)
                    .into_iter()
                    .take(MAX_LISTED)
                    .map(|(message, count)| (message.to_owned(), count)),
            )
        };
        let mut listed = verification.cloned();
        for list in listed
            .iter_mut()
            .flat_map(|verified| [&mut verified.errors, &mut verified.failed])
        {
            list.truncate(MAX_LISTED);
        }
        Self {
            from: target.other().title().to_owned(),
            to: target.title().to_owned(),
            counts,
            gaps: ranked(NoteKind::Gap),
            differences: ranked(NoteKind::Difference),
            verification: listed,
            error_count: verification.map_or(0, |verified| verified.errors.len()),
            failed_count: verification.map_or(0, |verified| verified.failed.len()),
            members: members.into_iter().take(MAX_MEMBERS).map(summary).collect(),
        }
    }
}

/// Without the indentation that the lines share.
fn excerpt(text: &str, [first, last]: [u32; 2]) -> String {
    let lines: Vec<&str> = text
        .lines()
        .take(last as usize)
        .skip(first as usize - 1)
        .collect();
    super::comments::dedented(&format!("\n{}", lines.join("\n")))[1..].join("\n")
}

fn shortened(code: &Masked) -> Masked {
    let mut lines: Vec<String> = code
        .lines()
        .take(MAX_SHOWN_LINES)
        .map(|line| line.chars().take(MAX_LINE_CHARACTERS).collect())
        .collect();
    lines.extend(code.lines().nth(MAX_SHOWN_LINES).map(|_| "…".to_owned()));
    Masked::new(&lines.join("\n"))
}
