//! Finds a known secret in a text, however its characters are escaped.

use std::ops::Range;

/// A shorter one is replaced only where it is named.
const MIN_CHARACTERS: usize = 4;
/// From this length on, it counts inside a longer word too.
const DISTINCT_BYTES: usize = 12;

/// Of letters and digits, which are never escaped.
pub fn longest_run(secret: &str) -> &str {
    let runs = secret.split(|it: char| !it.is_ascii_alphanumeric());
    runs.max_by_key(|run| run.len()).unwrap_or_default()
}

pub fn occurrences(text: &str, secret: &str) -> Vec<Range<usize>> {
    if secret.chars().count() < MIN_CHARACTERS || !text.contains(longest_run(secret)) {
        return Vec::new();
    }
    let first = secret.chars().next().unwrap_or_default();
    let starts = text
        .match_indices(|it| it == first || !first.is_ascii_alphanumeric() && "%&\\+".contains(it));
    let found =
        starts.filter_map(|(start, _)| Some(start..start + spelt_length(&text[start..], secret)?));
    found
        .filter(|it| stands_alone(&text[..it.start], secret, &text[it.end..]))
        .collect()
}

fn spelt_length(text: &str, secret: &str) -> Option<usize> {
    secret.chars().try_fold(0, |length, character| {
        let rest = &text[length..];
        let starts = |escape: &String| {
            rest.get(..escape.len())
                .is_some_and(|it| it.eq_ignore_ascii_case(escape))
        };
        let escaped = (!character.is_ascii_alphanumeric())
            .then(|| escapes(character).into_iter().find(starts));
        let plain = rest.starts_with(character).then(|| character.len_utf8());
        Some(length + escaped.flatten().map(|escape| escape.len()).or(plain)?)
    })
}

fn escapes(character: char) -> [String; 8] {
    let code = u32::from(character);
    let named = match character {
        '&' => "&amp;",
        '<' => "&lt;",
        '>' => "&gt;",
        '"' => "&quot;",
        '\'' => "&apos;",
        ' ' => "+",
        _ => "\0",
    };
    [
        character
            .to_string()
            .bytes()
            .map(|byte| format!("%{byte:02x}"))
            .collect(),
        format!("%{code:02x}"),
        format!("&#{code};"),
        format!("&#{code:03};"),
        format!("&#x{code:x};"),
        format!("\\u{code:04x}"),
        format!("\\{character}"),
        named.to_owned(),
    ]
}

fn stands_alone(before: &str, secret: &str, after: &str) -> bool {
    if secret.len() >= DISTINCT_BYTES {
        return true;
    }
    let is_word = |it: char| it.is_ascii_alphanumeric() || it == '_';
    let follows_escape = before.as_bytes().iter().nth_back(2) == Some(&b'%');
    if before.ends_with(is_word) && !follows_escape || after.starts_with(is_word) {
        return false;
    }
    // A password such as `admin` is also a word of the system's own paths, tags and keys.
    let marks = [
        "<", "/", "name=\"", "type=\"", "id=\"", "class=\"", "for=\"",
    ];
    let is_syntax = marks.iter().any(|mark| before.ends_with(mark))
        || ["=", "\":", "/"].iter().any(|mark| after.starts_with(mark));
    !(is_syntax && secret.bytes().all(|byte| byte.is_ascii_alphabetic()))
}
