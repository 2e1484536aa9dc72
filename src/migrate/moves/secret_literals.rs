//! Takes the secrets out of Java code: a literal reads the environment instead, and a comment is masked.

use std::ops::Range;

use heck::ToShoutySnakeCase;

use crate::base::{Map, Set};
use crate::migrate::service::Setting;
use crate::source::{FileKind, MASK, SourceTree, find_secrets};
use crate::translate::names::first_free;
use crate::translate::{NoteKind, OutputFile, Translation};

/// A shorter value could be part of any word.
const SHORTEST_KNOWN_VALUE: usize = 4;

/// Lines keep their numbers. One value is one variable, named after the first class that holds it.
/// One that only tests hold gets a stand-in, so that the build needs no setting.
pub fn to_environment(translation: &mut Translation, tree: &SourceTree) -> Vec<Setting> {
    let (mut settings, mut variables) = (Vec::new(), Map::<String, String>::default());
    let mut stand_ins = Map::<String, String>::default();
    let is_test = |file: &OutputFile| file.path.starts_with("src/test/");
    let mut code = Vec::from_iter(translation.files.iter_mut());
    code.retain(|it| it.path.ends_with(".java") && !it.lines.is_empty());
    code.sort_by_key(|it| is_test(it));
    for file in code {
        let mut text = String::from_utf8_lossy(&file.content).into_owned();
        let class = file
            .path
            .trim_end_matches(".java")
            .rsplit('/')
            .next()
            .unwrap_or_default();
        let mut edits = Vec::new();
        for (literal, secrets) in by_literal(&text, secrets_in(&text, file, tree)) {
            let Some(literal) = literal else {
                edits.extend(secrets.into_iter().map(|secret| (secret, MASK.to_owned())));
                continue;
            };
            let mut values = secrets.iter().map(|secret| &text[secret.clone()]);
            if is_test(file) && !values.any(|value| variables.contains_key(value)) {
                for secret in secrets {
                    let next = format!("stand-in-{}", stand_ins.len() + 1);
                    let stand_in = stand_ins
                        .entry(text[secret.clone()].to_owned())
                        .or_insert(next);
                    edits.push((secret, stand_in.clone()));
                }
                continue;
            }
            let (mut parts, mut from) = (Vec::new(), literal.start + 1);
            for secret in secrets {
                let variable = variables
                    .entry(text[secret.clone()].to_owned())
                    .or_insert_with(|| {
                        let wish = format!(
                            "SECRET_{}",
                            class
                                .replace(|it: char| !it.is_ascii(), "")
                                .to_shouty_snake_case()
                        );
                        let variable = first_free(&wish, |name| {
                            settings.iter().all(|it: &Setting| it.variable != name)
                        });
                        let line = text[..secret.start].matches('\n').count() + 1;
                        settings.push(Setting {
                            variable: variable.clone(),
                            meaning: format!(
                                "the secret that the code held, on line {line} of {class}.java"
                            ),
                            is_required: true,
                        });
                        variable
                    });
                parts.extend([
                    format!("\"{}\"", &text[from..secret.start]),
                    format!("System.getenv(\"{variable}\")"),
                ]);
                from = secret.end;
            }
            parts.push(format!("\"{}", &text[from..literal.end]));
            parts.retain(|part| part != "\"\"");
            let sum = parts.join(" + ");
            edits.push((
                literal,
                if parts.len() > 1 {
                    format!("({sum})")
                } else {
                    sum
                },
            ));
        }
        for (range, replacement) in edits.into_iter().rev() {
            text.replace_range(range, &replacement);
        }
        file.content = text.into_bytes();
    }
    translation
        .notes
        .retain(|note| note.kind != NoteKind::Secret);
    settings
}

/// Those that the text shows to be secrets, and the values that its original does. They are in order, and apart.
fn secrets_in(text: &str, file: &OutputFile, tree: &SourceTree) -> Vec<Range<usize>> {
    let mut found = Vec::from_iter(
        find_secrets(text, FileKind::Java)
            .iter()
            .map(|it| it.span.range()),
    );
    let originals = Set::from_iter(file.lines.iter().flatten().map(|place| place.file));
    for original in originals
        .into_iter()
        .filter_map(|id| tree.read_text(id, None).ok())
    {
        let values = original
            .secrets()
            .iter()
            .map(|it| &original[it.span.range()]);
        for value in values.filter(|value| value.len() >= SHORTEST_KNOWN_VALUE) {
            let is_word = |it: char| it.is_alphanumeric() || it == '_';
            let places = text
                .match_indices(value)
                .map(|(at, _)| at..at + value.len());
            found.extend(places.filter(|it| {
                let line = &text[line_start(text, it.start)..it.start];
                let is_comment = ["//", "/*", "*"]
                    .iter()
                    .any(|mark| line.trim_start().starts_with(mark));
                !line.ends_with(is_word)
                    && !text[it.end..].starts_with(is_word)
                    && (is_comment
                        || literal_around(text, it).is_some()
                            && !line.trim_start().starts_with(['@']))
            }));
        }
    }
    found.sort_by_key(|it| (it.start, std::cmp::Reverse(it.end)));
    found.dedup_by(|later, earlier| later.start < earlier.end);
    found
}

type LiteralWithSecrets = (Option<Range<usize>>, Vec<Range<usize>>);

/// Each string literal with its secrets. A secret that is in none stands alone.
fn by_literal(text: &str, secrets: Vec<Range<usize>>) -> Vec<LiteralWithSecrets> {
    let mut groups: Vec<LiteralWithSecrets> = Vec::new();
    for secret in secrets {
        match (literal_around(text, &secret), groups.last_mut()) {
            (literal @ Some(_), Some((last, own))) if *last == literal => own.push(secret),
            (literal, _) => groups.push((literal, vec![secret])),
        }
    }
    groups
}

fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |end| end + 1)
}

/// With its quotes.
fn literal_around(text: &str, inner: &Range<usize>) -> Option<Range<usize>> {
    static TOKENS: std::sync::LazyLock<regex::Regex> = std::sync::LazyLock::new(|| {
        regex::Regex::new(r#"^\s*\*.*|//.*|/\*.*?(?:\*/|$)|'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*""#)
            .expect("it is valid")
    });
    let start = line_start(text, inner.start);
    let tokens = TOKENS
        .find_iter(text[start..].lines().next()?)
        .filter(|it| it.as_str().starts_with('"'));
    (tokens.map(|it| start + it.start()..start + it.end()))
        .find(|it| it.start < inner.start && inner.end < it.end)
}
