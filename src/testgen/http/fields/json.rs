//! JSON, read token by token so that each value keeps its place and a number all its digits.

use std::sync::LazyLock;

use regex::Regex;
use serde::de::IgnoredAny;

use super::super::placeholder::{PLACEHOLDER, PLACEHOLDER_SOURCE, regex};
use super::{Field, Kind};

const MAX_DEPTH: usize = 128;

static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    regex(&format!(
        r#""(?:[^"\\]|\\.)*"|(?:{PLACEHOLDER_SOURCE}|[-+.0-9A-Za-z])+|[\[\]{{}}]"#
    ))
});

/// A placeholder may stand for a number.
pub fn is_valid(text: &str) -> bool {
    let mut depth = 0;
    serde_json::from_str::<IgnoredAny>(&PLACEHOLDER.replace_all(text, "1")).is_ok()
        && TOKEN.find_iter(text).all(|token| {
            match token.as_str() {
                "[" | "{" => depth += 1,
                "]" | "}" => depth -= 1,
                _ => {}
            }
            depth <= MAX_DEPTH
        })
}

/// An object or array whose end has not been read.
struct Open {
    path: String,
    name: String,
    /// `None` for an object.
    items: Option<usize>,
    key: Option<String>,
}

pub fn fields(text: &str) -> Vec<Field> {
    let (mut fields, mut open) = (Vec::new(), Vec::<Open>::new());
    for token in TOKEN.find_iter(text) {
        let written = token.as_str();
        let string = || serde_json::from_str::<String>(written).unwrap_or_else(|_| written.into());
        if matches!(written, "]" | "}") {
            open.pop();
            continue;
        }
        let (path, name) = match open.last_mut() {
            None => ("$".to_owned(), String::new()),
            Some(Open {
                path,
                name,
                items: Some(items),
                ..
            }) => {
                *items += 1;
                (format!("{path}[{}]", *items - 1), name.clone())
            }
            Some(object) => match object.key.take() {
                Some(key) => (member(&object.path, &key), key),
                None => {
                    object.key = Some(string());
                    continue;
                }
            },
        };
        let field = |value: &str, kind| Field::new(path.clone(), &name, value).of_kind(kind);
        fields.push(match written {
            "{" => field("", Kind::Object),
            "[" => field("", Kind::List),
            "null" => field(written, Kind::Null),
            "true" | "false" => field(written, Kind::Boolean).at(token.range()),
            _ if written.starts_with('"') => {
                field(&string(), Kind::Text).at(token.start() + 1..token.end() - 1)
            }
            _ => field(&plain_number(written), Kind::Number).at(token.range()),
        });
        if matches!(written, "{" | "[") {
            let items = (written == "[").then_some(0);
            open.push(Open {
                path,
                name,
                items,
                key: None,
            });
        }
    }
    fields
}

fn member(object: &str, key: &str) -> String {
    match key.contains(['.', '[', '/']) {
        true => format!("{object}[{key:?}]"),
        false => format!("{object}.{key}"),
    }
}

/// One spelling for `15`, `15.00` and `1.5E1`.
fn plain_number(written: &str) -> String {
    match written.parse::<f64>() {
        Ok(number) if written.contains(['e', 'E']) && number.is_finite() => number.to_string(),
        Ok(_) if written.contains('.') => written
            .trim_end_matches('0')
            .trim_end_matches('.')
            .to_owned(),
        _ => written.to_owned(),
    }
}
