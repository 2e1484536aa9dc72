//! What stands in a recording for a value that is supplied when it runs.

use std::borrow::Cow;
use std::sync::LazyLock;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};
use regex::{Captures, Regex};

use super::fields::Format;
use super::message::Request;
use crate::source::MASK;

/// Starts the name of a credential, and of the environment variable that holds it.
pub const SECRET: &str = "BRIDGE_SECRET_";
/// Starts the name of a secret that the system gave out, such as a session id.
pub const ISSUED: &str = "BRIDGE_ISSUED_";
/// Starts the name of any other value that comes from an earlier response.
pub const CARRIED: &str = "BRIDGE_CARRIED_";

pub const PLACEHOLDER_SOURCE: &str = r"\{\{(BRIDGE_(?:SECRET|ISSUED|CARRIED)_[A-Z0-9_]+)\}\}";
pub static PLACEHOLDER: LazyLock<Regex> = LazyLock::new(|| regex(PLACEHOLDER_SOURCE));

/// The session id of a servlet container or of ASP.NET, for a client that has no cookie.
pub static SESSION_IN_URL: LazyLock<Regex> = LazyLock::new(|| {
    regex(r#"(?i);jsessionid=([^?#&;/"'<>\s]*)|/\([SFAX]\(([^()/]*)\)(?:[SFAX]\([^()/]*\))*\)"#)
});

/// Compiles one of Bridge's own patterns.
pub fn regex(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}

pub fn of(name: &str) -> String {
    format!("{{{{{name}}}}}")
}

pub fn names(text: &str) -> impl Iterator<Item = &str> {
    (PLACEHOLDER.find_iter(text)).map(|found| found.as_str().trim_matches(['{', '}']))
}

pub fn masked(text: &str) -> Cow<'_, str> {
    PLACEHOLDER.replace_all(text, MASK)
}

pub fn url_encoded(bytes: &[u8]) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
        .remove(b'-')
        .remove(b'.')
        .remove(b'_')
        .remove(b'~');
    percent_encode(bytes, ESCAPED).to_string()
}

pub fn xml_escaped(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;");
    text.replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace('\'', "&#39;")
}

/// A value escaped for its place. A form takes its `bytes`.
pub fn spelled(value: &str, bytes: &[u8], format: Format) -> String {
    match format {
        Format::Form => url_encoded(bytes),
        Format::Xml | Format::Html => xml_escaped(value),
        Format::Json => {
            let quoted = serde_json::Value::from(value).to_string();
            quoted[1..quoted.len() - 1].to_owned()
        }
        Format::Multipart | Format::Text => value.to_owned(),
    }
}

/// The request with each placeholder's value in its place, escaped as that place needs.
pub fn fill(request: &Request, value_of: impl Fn(&str) -> Option<String>) -> Request {
    let body_format = request.format();
    let filled = |text: &str, format: Format, is_body: bool| {
        let spell = |found: &Captures| {
            let value = value_of(&found[1]).unwrap_or_default();
            let bytes = match request.is_latin1 && body_format != Format::Multipart {
                true => encoding_rs::WINDOWS_1252.encode(&value).0,
                false => value.as_bytes().into(),
            };
            let value = match request.is_latin1 && is_body {
                true => bytes.iter().copied().map(char::from).collect(),
                false => value.clone(),
            };
            spelled(&value, &bytes, format)
        };
        PLACEHOLDER.replace_all(text, spell).into_owned()
    };
    // A system that gave out no session id for its URLs gets none.
    let target = SESSION_IN_URL.replace_all(&request.target, |found: &Captures| {
        let is_known = names(&found[0]).all(|name| value_of(name).is_some());
        if is_known {
            found[0].to_owned()
        } else {
            String::new()
        }
    });
    let mut request = request.clone();
    request.target = filled(&target, Format::Form, false);
    request.body = filled(&request.body, body_format, true);
    for (_, value) in &mut request.headers.0 {
        *value = filled(value, Format::Text, false);
    }
    request
}
