//! Takes passwords and keys out of the carried code.

use std::collections::BTreeMap;

use heck::ToShoutySnakeCase;

use super::quoted;
use crate::base::Span;
use crate::ir::{ExprKind, Literal, Modifiers};
use crate::migrate::moves::carry::{Changes, Edit, File, Original};
use crate::migrate::service::Setting;
use crate::source::MASK;
use crate::translate::{NoteKind, Translation};

const READER: &str = "Bridge.Support.Settings.Secret";

fn variable(file: &File, offset: u32) -> String {
    let name = file.part.source.path.rsplit('/').next().unwrap_or_default();
    let stem = name
        .split('.')
        .next()
        .unwrap_or_default()
        .replace(|it: char| !it.is_ascii_alphanumeric(), " ");
    format!(
        "SECRET_{}_{}",
        stem.to_shouty_snake_case(),
        file.part.home.place(offset).line
    )
}

/// A literal that holds a secret is read from the environment, whole. Where C# needs a constant, the member is a gap.
pub fn change(file: &File, changes: &mut Changes) {
    let unit = &file.part.home.unit;
    let mut on_line: BTreeMap<String, Vec<Span>> = BTreeMap::new();
    for secret in file.part.source.text.secrets() {
        let at = secret.span.start;
        let literal = (unit.exprs.items().iter()).find(|it| {
            it.span.contains(at) && matches!(it.kind, ExprKind::Literal(Literal::String(_)))
        });
        let methods = unit.methods.items().iter();
        let attributes = (methods.clone().flat_map(|it| &it.attributes))
            .chain(unit.types.items().iter().flat_map(|it| &it.attributes))
            .chain(unit.fields.items().iter().flat_map(|it| &it.attributes));
        let defaults = methods
            .flat_map(|it| &it.parameters)
            .filter_map(|it| Some(unit.exprs[it.default?].span));
        let before = file.text[..at as usize]
            .rsplit(['\n', ';', '{'])
            .next()
            .unwrap_or_default();
        let needs_constant = attributes
            .map(|it| it.span)
            .chain(defaults)
            .any(|span| span.contains(at))
            || before.trim_start().starts_with("case ");
        let Some(literal) = literal.filter(|_| !needs_constant) else {
            changes.edits.push(Edit::replace(secret.span.range(), MASK));
            if !file.part.source.comments.iter().any(|it| it.contains(at)) {
                changes.gaps.push((
                    at,
                    "it holds a secret that cannot be read from the environment there".to_owned(),
                ));
            }
            continue;
        };
        let name = variable(file, literal.span.start);
        let others = on_line.entry(name.clone()).or_default();
        if others.contains(&literal.span) {
            continue;
        }
        others.push(literal.span);
        let name = if others.len() > 1 {
            format!("{name}_{}", others.len())
        } else {
            name
        };
        changes.edits.push(Edit::replace(
            literal.span.range(),
            format!("{READER}({})", quoted(&name)),
        ));
        let field = (unit.fields.items().iter())
            .find(|it| it.span.contains(at) && it.modifiers.contains(Modifiers::CONST));
        let start = field.map_or(at as usize - before.len(), |it| it.span.range().start);
        if let Some(word) = file.text[start..literal.span.range().start.max(start)].find("const ") {
            let instead = if field.is_some() {
                "static readonly "
            } else {
                ""
            };
            changes.edits.push(Edit::replace(
                start + word..start + word + "const ".len(),
                instead,
            ));
        }
    }
}

/// Masks the secrets that gaps quote in their comments, and lists the variables that the code reads.
pub fn conclude(original: Original, translation: &mut Translation) -> Vec<Setting> {
    let mut settings = Vec::new();
    for file in &mut translation.files {
        let Some(place) = file.lines.iter().flatten().next() else {
            continue;
        };
        let source = &original.input.sources[&place.file];
        let mut text = String::from_utf8_lossy(&file.content).into_owned();
        for secret in source.text.secrets() {
            let value = &source.text[secret.span.range()];
            let mask = |line: &str| match line.trim_start().starts_with("//") {
                true => line.replace(value, MASK),
                false => line.to_owned(),
            };
            text = text.split_inclusive('\n').map(mask).collect();
        }
        for rest in text.split(&format!("{READER}(\"")).skip(1) {
            settings.push(Setting {
                variable: rest.split('"').next().unwrap_or_default().to_owned(),
                meaning: format!(
                    "the whole literal with a secret that {} held, on the line that its name gives",
                    source.path
                ),
                is_required: true,
            });
        }
        file.content = text.into_bytes();
    }
    translation
        .notes
        .retain(|note| note.kind != NoteKind::Secret);
    settings
}
