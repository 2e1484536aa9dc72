//! The file of expected values for one exported test.
//!
//! The exported code has no parser for markup, so it names texts and attributes by counting them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;
use url::Url;

use super::super::compare::{Comparable, is_error_page};
use super::super::fields::{Field, Format, Kind};
use super::super::message::{Content, Response};
use super::super::pattern::{self, Renamed, SECRET_HOLE};
use super::super::placeholder::regex;
use super::super::recording::Recording;
use super::super::varying::{Rule, fits};
use crate::base::Map;

const LOOKS: &[&str] = &["class", "style", "type", "method"];

pub struct View {
    comparable: Comparable,
    /// By a field's path. Fields that the exported code does not see have none.
    keys: Map<String, String>,
    is_markup: bool,
    is_body_compared: bool,
}

impl View {
    pub fn new(response: &Response, url: &Url) -> Self {
        let comparable = Comparable::new(response, &[url]);
        let is_markup = matches!(response.format(), Format::Html | Format::Xml);
        let mut counts: Map<String, usize> = Map::default();
        let mut key = |field: &Field| {
            if !is_markup || field.kind == Kind::Header {
                return Some(escaped(&field.path));
            }
            let (parent, last) = field.path.rsplit_once('/')?;
            let element = parent.rsplit('/').next()?.split('[').next()?;
            let name = match last.strip_prefix('@') {
                _ if field.kind == Kind::Element => return None,
                None if ["script", "style"].contains(&element) => "script".to_owned(),
                None => "text".to_owned(),
                Some("value") if field.kind == Kind::Hidden => {
                    format!("hidden {}", escaped(&field.name))
                }
                Some(name) if LOOKS.contains(&name) || name.starts_with("xmlns") => return None,
                Some(name) => format!("@{}", name.rsplit(':').next()?.to_lowercase()),
            };
            let count = counts.entry(name.clone()).or_default();
            *count += 1;
            Some(format!("{name} {count}"))
        };
        let keys = comparable
            .fields
            .iter()
            .filter_map(|field| Some((field.path.clone(), key(field)?)))
            .collect();
        Self {
            comparable,
            keys,
            is_markup,
            is_body_compared: response.content != Content::Unknown && !is_error_page(response),
        }
    }

    pub fn key(&self, field: &Field) -> Option<String> {
        match field.kind {
            Kind::Header => Some(format!("header {}", field.name)),
            _ => self.keys.get(&field.path).cloned(),
        }
    }

    pub fn file(&self, title: &str, rules: &[&Rule], renamed: &Renamed) -> String {
        let mut lines = vec![format!("# {}", escaped(title))];
        let unsorted = Vec::from_iter(rules.iter().copied().filter(|rule| rule.ignore));
        let kept = self.comparable.clone().under(&unsorted).fields;
        let is_shuffled = |rule: &&Rule| rule.any_order;
        if kept.len() < self.comparable.fields.len()
            || rules.iter().any(is_shuffled)
            || !self.is_body_compared
        {
            lines.push("# loose".into());
        }
        let is_repeated = |header: &Field| {
            kept.iter()
                .any(|it| it.path == format!("header {}[2]", header.name))
        };
        for field in &kept {
            let Some(key) = self.key(field).filter(|key| !key.starts_with("script ")) else {
                continue;
            };
            if field.kind == Kind::Header && is_repeated(field) {
                continue;
            }
            let spelt = |value: &str| match field.kind {
                Kind::List => "[]".to_owned(),
                Kind::Object => "{}".to_owned(),
                Kind::Text if field.path.starts_with('$') => format!("\"{}\"", escaped(value)),
                _ if self.is_markup => Vec::from_iter(value.split_ascii_whitespace()).join(" "),
                _ => escaped(value),
            };
            let like = rules
                .iter()
                .filter(|rule| fits(&rule.field, &field.path))
                .filter_map(|rule| rule.like.as_ref());
            let mut patterns = Vec::from_iter(like.map(|it| spelt(it)));
            if patterns.is_empty() {
                patterns.push(spelt(&field.value));
            }
            let sources = Vec::from_iter(patterns.iter().map(|it| pattern::source(it, renamed)));
            lines.push(match &sources[..] {
                [None] => format!("{key}\t= {}", patterns[0]),
                _ => {
                    let each = sources
                        .into_iter()
                        .zip(&patterns)
                        .map(|(source, text)| source.unwrap_or_else(|| pattern::literal(text)));
                    // The exported code masks nothing before it compares.
                    let source = Vec::from_iter(each)
                        .join("|")
                        .replace(&format!("|{}", pattern::literal(SECRET_HOLE)), "");
                    format!("{key}\t~ {source}")
                }
            });
        }
        lines.join("\n") + "\n"
    }
}

fn escaped(text: &str) -> String {
    text.replace('\r', "\\r")
        .replace('\n', "\\n")
        .replace('\t', "\\t")
}

/// The named characters that the recorded pages use, each with its code.
pub fn entities(recording: &Recording) -> String {
    static ENTITY: LazyLock<Regex> = LazyLock::new(|| regex("&[A-Za-z][A-Za-z0-9]*;"));
    let texts = recording
        .answered()
        .map(|(_, response)| response.text())
        .chain(["&amp;&lt;&gt;&quot;&apos;&nbsp;"]);
    let written = crate::base::distinct(
        texts
            .flat_map(|text| ENTITY.find_iter(text))
            .map(|found| found.as_str()),
    );
    let codes = BTreeMap::from_iter(written.into_iter().filter_map(|entity| {
        let decoded = Vec::from_iter(Format::Html.fields(entity).pop()?.value.chars());
        let [character] = decoded[..] else {
            return None;
        };
        Some((entity.trim_matches(['&', ';']), u32::from(character)))
    }));
    codes
        .into_iter()
        .map(|(name, code)| format!("{name} {code}\n"))
        .collect()
}
