//! SQL in a file that code names.

use super::recorder::{Recorder, Site, Text};
use crate::base::has_suffix;
use crate::config::sql::looks_like_sql;
use crate::resolve::{Declaration, FieldId, Node};
use crate::source::FileKind;

pub fn read(recorder: &mut Recorder) {
    let context = recorder.context;
    let names_file = |text: &str| has_suffix(text, &[".sql"]) && !text.contains(' ');
    if context.documents.of_kind(FileKind::Sql).next().is_none() {
        return;
    }
    for literal in context.code.string_literals(names_file) {
        let written = recorder.evaluator.value(literal).texts().concat();
        let path = written.rsplit(':').next().unwrap_or_default();
        let end = dotted(path.trim_start_matches(['/', '\\', '.', '~']));
        let whole = std::iter::successors(Some(literal), |node| node.parent()).last();
        let injected = || {
            let mut values = context.code.annotated("*.annotation.Value");
            values.find_map(|value| match (value.on, value.argument("value")?) {
                (Declaration::Field(field), it)
                    if it.id == literal.id && it.within == literal.within =>
                {
                    Some(field)
                }
                _ => None,
            })
        };
        let sites = match whole.and_then(Node::stored_in).or_else(injected) {
            Some(field) => readers(recorder, field),
            None => Site::of(literal, None).into_iter().collect(),
        };
        let named = context.documents.of_kind(FileKind::Sql).filter(|document| {
            is_named(&dotted(&document.path), &end)
                && !context.is_test(document.file)
                && looks_like_sql(&document.text)
        });
        for document in named {
            let mut effects = recorder.effects(&document.text, Text::Sql);
            effects.dedup();
            for &site in &sites {
                for &effect in &effects {
                    recorder.record(effect, site, &document.text);
                }
            }
        }
    }
}

/// As .NET names an embedded file, with a dot before each part.
fn dotted(path: &str) -> String {
    format!(".{}", path.replace(['/', '\\'], "."))
}

/// An embedded file's name starts with a namespace, which need not be its project's folder.
fn is_named(path: &str, written: &str) -> bool {
    let own_part = written.rmatch_indices('.').nth(2);
    has_suffix(path, &[written])
        || written[1..].starts_with(char::is_uppercase)
            && own_part.is_some_and(|(start, _)| has_suffix(path, &[&written[start..]]))
}

pub fn readers(recorder: &Recorder, field: FieldId) -> Vec<Site> {
    let reads = (recorder.context.code.uses_of(field)).filter(|it| it.assigned_value().is_none());
    reads.filter_map(|read| Site::of(read, None)).collect()
}
