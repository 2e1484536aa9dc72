//! In a template `{0}` is the first parameter, `{*}` is all of them, and `«a.B»` is a type's full name.

use crate::testgen::unit::subject::Subject;

/// Fills a template's parameters in one pass, so that an argument's own braces stay as they are.
pub fn fill(template: &str, arguments: &[String]) -> String {
    let mut pieces = template.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once('}') {
            Some(("*", rest)) => filled.extend([&arguments.join(", "), rest]),
            Some((number, rest)) if let Ok(index) = number.parse::<usize>() => {
                filled.extend([&arguments[index], rest])
            }
            _ => filled.extend(["{", piece]),
        }
    }
    filled
}

/// Replaces each `«a.B»` with what `name` makes of `a.B`.
pub fn with_names(text: &str, mut name: impl FnMut(&str) -> String) -> String {
    let mut pieces = text.split('«');
    let mut named = pieces.next().unwrap_or_default().to_owned();
    for (full, rest) in pieces.filter_map(|piece| piece.split_once('»')) {
        named.extend([&name(full), rest]);
    }
    named
}

pub fn qualified(subject: &Subject, text: &str) -> String {
    with_names(text, |full| {
        format!("{}{full}", subject.spell("", "global::"))
    })
}

pub fn last_name(full: &str) -> &str {
    full.rsplit('.').next().unwrap_or(full)
}

pub fn unqualified(text: &str) -> String {
    with_names(text, |full| last_name(full).to_owned())
}

/// `«package.name»`, also for the unnamed package.
pub fn marked(package: &str, name: &str) -> String {
    format!("«{}»", format!("{package}.{name}").trim_start_matches('.'))
}
