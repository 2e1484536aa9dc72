//! The ways XML gives a value to a name, other than `name="value"`.

use std::ops::Range;
use std::sync::LazyLock;

use regex::bytes::Regex;

use super::values::Setting;
use super::{after, before, names, pattern};

/// Elements of resource files, whose values are texts for the user.
const MESSAGE_TAGS: &[&str] = &[
    "data",
    "LocaleResource",
    "resource",
    "message",
    "button",
    "msg",
    "text",
    "label",
    "phrase",
];

pub(super) fn value_of(text: &str, name: Range<usize>) -> Option<(Range<usize>, Setting)> {
    let front = before(text, name.start);
    let tag_start = name.start - front.len() + front.rfind('<')?;
    let in_tag = &text[tag_start + 1..name.start];
    let value = if in_tag.contains('>') {
        of_sibling(text, name.end).filter(|_| in_tag.trim_end().ends_with('>'))
    } else if is_element_name(in_tag)
        || (is_name_attribute(in_tag) || is_input_type(in_tag))
            && text[name.end..].starts_with(['"', '\''])
    {
        of_element(text, tag_start)
    } else {
        None
    }?;
    let tag = in_tag.split(char::is_whitespace).next()?;
    let is_message = names::is_one_of(tag, MESSAGE_TAGS);
    Some((
        value,
        if is_message {
            Setting::Messages
        } else {
            Setting::Configuration
        },
    ))
}

/// Whether nothing but a namespace prefix stands between `<` and the name.
fn is_element_name(in_tag: &str) -> bool {
    in_tag
        .bytes()
        .all(|byte| byte.is_ascii_alphanumeric() || byte == b':')
}

/// Whether the text ends inside `name="` or `key="`, perhaps after a prefix such as `Smtp:`.
fn is_name_attribute(in_tag: &str) -> bool {
    let attribute = in_tag
        .rsplit_once(['"', '\''])
        .and_then(|(front, _)| front.trim_end().strip_suffix('='));
    attribute.is_some_and(|attribute| {
        ["name", "key"]
            .iter()
            .any(|ending| names::strip_ending(attribute.trim_end(), ending).is_some())
    })
}

fn is_input_type(in_tag: &str) -> bool {
    let lower = in_tag.to_ascii_lowercase();
    lower.starts_with("input") && lower.trim_end_matches(['"', '\'']).ends_with("type=")
}

/// The `value` attribute of the element that starts at an offset, else its text or `<value>` child.
fn of_element(text: &str, tag_start: usize) -> Option<Range<usize>> {
    static TAG: LazyLock<Regex> = LazyLock::new(|| pattern(r#"^<(?:[^<>"']|"[^"]*"|'[^']*')*>"#));
    static ATTRIBUTE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r#"(?i)\s(?:default)?value\s*=\s*(?:"([^"]*)"|'([^']*)')"#));
    static CHILD: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?i)^\s*<(?:value|string)\b[^<>/]*>"));
    let tag = TAG.find(after(text, tag_start).as_bytes())?.as_bytes();
    if let Some(found) = ATTRIBUTE.captures(tag) {
        let value = found.get(1).or(found.get(2))?;
        return Some(tag_start + value.start()..tag_start + value.end());
    }
    if tag.ends_with(b"/>") || tag.to_ascii_lowercase().starts_with(b"<input") {
        return None;
    }
    let inside = tag_start + tag.len();
    let child = CHILD.find(after(text, inside).as_bytes());
    content(text, inside + child.map_or(0, |child| child.end()))
}

/// `<param-name>password</param-name><param-value>..`, with perhaps a type between the two.
fn of_sibling(text: &str, name_end: usize) -> Option<Range<usize>> {
    static SIBLING: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"(?i)^\s*</[\w:-]*(?:name|key)>\s*(?:<[\w:-]*type>[^<]*</[\w:-]+>\s*)?<[\w:-]*(?:value|string)>",
        )
    });
    content(
        text,
        name_end + SIBLING.find(after(text, name_end).as_bytes())?.end(),
    )
}

/// The text or CDATA from an offset to a closing tag.
fn content(text: &str, start: usize) -> Option<Range<usize>> {
    let end = start + text[start..].find('<')?;
    if let Some(data) = after(text, end).strip_prefix("<![CDATA[") {
        let start = end + "<![CDATA[".len();
        return Some(start..start + data.find("]]>").unwrap_or(data.len()));
    }
    text[end..].starts_with("</").then_some(start..end)
}
