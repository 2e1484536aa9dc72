//! Compares two responses field by field.

use serde::Serialize;
use url::{Position, Url};

use super::fields::{self, Field, Format, Kind};
use super::message::{Content, Response};
use super::pattern::{self, Renamed, SECRET_HOLE};
use super::placeholder::{PLACEHOLDER, SESSION_IN_URL};
use super::site::{base_path, origin, readdress_text};
use super::varying::{Rule, fits};
use crate::base::{Map, Set};

/// How much of a value a difference shows.
const SHOWN_CHARACTERS: usize = 160;

/// They tell of the server or of caching, and not of what the application did.
#[rustfmt::skip]
const UNCOMPARED_HEADERS: &[&str] = &[
    "date", "server", "etag", "last-modified", "expires", "age", "via", "vary", "pragma",
    "cache-control", "set-cookie", "accept-ranges", "content-encoding", "content-language", "alt-svc",
    "x-powered-by", "x-aspnet-version", "x-aspnetmvc-version", "x-sourcefiles", "persistent-auth",
];

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Difference {
    pub field: String,
    /// `None` where there is no such field.
    pub expected: Option<String>,
    pub actual: Option<String>,
}

impl std::fmt::Display for Difference {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let [expected, actual] =
            [&self.expected, &self.actual].map(|it| it.as_deref().unwrap_or("nothing"));
        write!(out, "{}: expected {expected}, got {actual}", self.field)
    }
}

/// A response with its secrets out, free of what depends on where the system runs.
#[derive(Clone)]
pub struct Comparable {
    pub status: u16,
    pub fields: Vec<Field>,
    is_ordered: bool,
    has_body: bool,
}

/// Whether the old platform wrote the page, and not the application. No other platform writes the same.
pub fn is_error_page(response: &Response) -> bool {
    const MARKS: &[&str] = &[
        "<div id=\"header-text\">Application Exception</div>",
        "<H1>Server Error in '",
        "<div id=\"header\"><h1>Server Error</h1></div>",
    ];
    response.status >= 400 && MARKS.iter().any(|mark| response.text().contains(mark))
}

impl Comparable {
    /// Links to any of `urls` become paths below it.
    pub fn new(response: &Response, urls: &[&Url]) -> Self {
        let mut fields = fields::of_response(response);
        fields.retain(|it| {
            it.kind != Kind::Header || !UNCOMPARED_HEADERS.contains(&it.name.as_str())
        });
        let is_of_server = is_error_page(response);
        if is_of_server {
            fields.retain(|it| it.kind == Kind::Header);
        }
        if is_of_server || matches!(&response.content, Content::Text(text) if text.is_empty()) {
            fields.retain(|it| it.path != "header content-type");
        }
        let places = Vec::from_iter(urls.iter().map(|url| Place::new(url)));
        for field in &mut fields {
            field.value = match field.path.as_str() {
                "header content-type" => response.headers.media_type(),
                _ => places
                    .iter()
                    .fold(without_secrets(&field.value), |value, place| {
                        place.remove_from(value)
                    }),
            };
            field.path = PLACEHOLDER
                .replace_all(&field.path, SECRET_HOLE)
                .into_owned();
        }
        Self {
            status: response.status,
            fields,
            is_ordered: matches!(response.format(), Format::Html | Format::Xml),
            has_body: response.content != Content::Unknown && !is_of_server,
        }
    }

    /// Leaves out what the rules ignore, and sorts the lists whose order they leave open.
    pub fn under(mut self, rules: &[&Rule]) -> Self {
        for rule in rules {
            if rule.ignore {
                let inside = ["/*", ".*", "[*"].map(|rest| format!("{}{rest}", rule.field));
                (self.fields).retain(|it| {
                    !inside
                        .iter()
                        .chain([&rule.field])
                        .any(|path| fits(path, &it.path))
                });
            } else if rule.any_order {
                let lists = self
                    .fields
                    .iter()
                    .flat_map(|field| lists_around(&field.path));
                let lists = crate::base::distinct(
                    lists
                        .filter(|list| fits(&rule.field, list))
                        .map(str::to_owned),
                );
                lists.iter().rev().for_each(|list| self.sort(list));
            }
        }
        self
    }

    /// Puts a list's items in the order of their content.
    pub fn sort(&mut self, list: &str) {
        let mut items: Vec<(String, Vec<Field>)> = Vec::new();
        let mut places = Vec::new();
        for (place, field) in self.fields.iter().enumerate() {
            let Some(rest) = field.path.strip_prefix(list) else {
                continue;
            };
            let is_first_element =
                rest.starts_with('/') || rest.is_empty() && field.kind != Kind::List;
            let Some(length) = rest
                .find(']')
                .filter(|_| rest.starts_with('['))
                .map(|end| end + 1)
                .or(is_first_element.then_some(0))
            else {
                continue;
            };
            if items
                .last()
                .is_none_or(|(position, _)| *position != rest[..length])
            {
                items.push((rest[..length].to_owned(), Vec::new()));
            }
            let path = rest[length..].to_owned();
            items.last_mut().expect("one was pushed").1.push(Field {
                path,
                ..field.clone()
            });
            places.push(place);
        }
        let (positions, mut items): (Vec<_>, Vec<_>) = items.into_iter().unzip();
        items.sort_by_cached_key(|item| {
            let mut content =
                Vec::from_iter(item.iter().map(|it| (it.path.clone(), it.value.clone())));
            content.sort();
            content
        });
        let sorted = items
            .into_iter()
            .zip(&positions)
            .flat_map(|(item, position)| {
                item.into_iter().map(move |it| Field {
                    path: format!("{list}{position}{}", it.path),
                    ..it
                })
            });
        for (place, field) in places.into_iter().zip(sorted) {
            self.fields[place] = field;
        }
    }
}

/// The paths of the lists that a field lies in, outermost first.
pub fn lists_around(path: &str) -> impl Iterator<Item = &str> {
    path.match_indices('[').map(|(at, _)| &path[..at])
}

fn without_secrets(value: &str) -> String {
    let value = SESSION_IN_URL.replace_all(value, "");
    PLACEHOLDER.replace_all(&value, SECRET_HOLE).into_owned()
}

struct Place<'u> {
    origin: String,
    host: &'u str,
    base: &'u str,
}

impl<'u> Place<'u> {
    fn new(url: &'u Url) -> Self {
        let host = &url[Position::BeforeHost..Position::AfterPort];
        Self {
            origin: origin(url),
            host,
            base: base_path(url),
        }
    }

    fn remove_from(&self, mut value: String) -> String {
        if value.contains(self.host.split(':').next().unwrap_or_default()) {
            value = readdress_text(&value, &format!("{}{}", self.origin, self.base), "");
            value = readdress_text(&value, &self.origin, "");
            if self.host.contains(':') {
                value = readdress_text(&value, self.host, "host");
            }
        }
        match value.strip_prefix(self.base) {
            Some(rest) if rest.starts_with('/') => rest.to_owned(),
            _ => value,
        }
    }
}

/// A field that only one side has, or that differs.
pub struct Mismatch<'f> {
    pub expected: Option<&'f Field>,
    pub actual: Option<&'f Field>,
}

pub fn mismatches<'f>(
    expected: &'f Comparable,
    actual: &'f Comparable,
    rules: &[&Rule],
    renamed: &Renamed,
) -> Vec<Mismatch<'f>> {
    let by_path: Map<&str, &Field> = actual
        .fields
        .iter()
        .map(|it| (it.path.as_str(), it))
        .collect();
    let mut mismatches = Vec::new();
    let mut repeated = Set::default();
    // Of a key that is written twice, the last counts.
    for field in expected
        .fields
        .iter()
        .rev()
        .filter(|field| repeated.insert(field.path.as_str()))
    {
        let other = by_path.get(field.path.as_str()).copied();
        let rules = rules.iter().filter(|rule| fits(&rule.field, &field.path));
        let mut patterns = [&field.value]
            .into_iter()
            .chain(rules.filter_map(|rule| rule.like.as_ref()));
        let is_alike = |other: &Field| {
            other.kind == field.kind
                && patterns.any(|it| pattern::matches(it, &other.value, renamed))
        };
        if !other.is_some_and(is_alike) {
            mismatches.push(Mismatch {
                expected: Some(field),
                actual: other,
            });
        }
    }
    mismatches.reverse();
    // A new header breaks no client.
    let added = (actual.fields.iter()).filter(|it| {
        it.kind != Kind::Header && expected.has_body && !repeated.contains(it.path.as_str())
    });
    mismatches.extend(added.map(|field| Mismatch {
        expected: None,
        actual: Some(field),
    }));
    mismatches
}

pub fn differences(
    expected: &Comparable,
    actual: &Comparable,
    rules: &[&Rule],
    renamed: &Renamed,
) -> Vec<Difference> {
    let mut differences = Vec::new();
    let mut differ = |field: &str, expected, actual| {
        differences.push(Difference {
            field: field.into(),
            expected,
            actual,
        })
    };
    if expected.status != actual.status {
        differ(
            "status",
            Some(expected.status.to_string()),
            Some(actual.status.to_string()),
        );
    }
    let mismatches = mismatches(expected, actual, rules, renamed);
    // What lies inside a part that is missing or new is not listed again.
    let mut wholes: Vec<&str> = Vec::new();
    for mismatch in &mismatches {
        let Some(field) = mismatch.expected.or(mismatch.actual) else {
            continue;
        };
        if wholes
            .iter()
            .rev()
            .take(64)
            .any(|whole| field.lies_under(whole))
        {
            continue;
        }
        let values = mismatch
            .expected
            .zip(mismatch.actual)
            .filter(|(one, other)| one.kind == other.kind);
        let same = values.map(|(one, other)| {
            one.value
                .chars()
                .zip(other.value.chars())
                .take_while(|(a, b)| a == b)
                .count()
        });
        if same.is_none() {
            wholes.push(&field.path);
        }
        let skipped = same
            .filter(|&same| same > SHOWN_CHARACTERS / 2)
            .map_or(0, |same| same - SHOWN_CHARACTERS / 4);
        let [old, new] = [(mismatch.expected, expected), (mismatch.actual, actual)]
            .map(|(field, side)| field.map(|field| describe(field, &side.fields, skipped)));
        differ(&field.path, old, new);
    }
    if mismatches.is_empty() && expected.is_ordered {
        let [old, new] =
            [expected, actual].map(|side| side.fields.iter().filter(|it| it.kind != Kind::Header));
        if let Some((old, new)) = old.zip(new).find(|(old, new)| old.path != new.path) {
            differ("order", Some(old.path.clone()), Some(new.path.clone()));
        }
    }
    differences
}

fn describe(field: &Field, all: &[Field], skipped: usize) -> String {
    let cut = |text: &str| {
        let mut rest = text.chars().skip(skipped);
        let shown = String::from_iter(rest.by_ref().take(SHOWN_CHARACTERS));
        let dots = |is_cut| if is_cut { "…" } else { "" };
        format!(
            "{}{shown}{}",
            dots(skipped > 0),
            dots(rest.next().is_some())
        )
    };
    let content = || {
        let position = all
            .element_offset(field)
            .map_or(all.len(), |position| position + 1);
        let inside = all[position..]
            .iter()
            .take_while(|it| it.lies_under(&field.path));
        let values = inside.filter(|it| {
            !it.value.is_empty() && !it.path.contains("/@") && it.kind != Kind::Element
        });
        cut(&Vec::from_iter(values.take(20).map(|it| it.value.as_str())).join(", "))
    };
    match field.kind {
        Kind::Number | Kind::Boolean | Kind::Null => field.value.clone(),
        Kind::List => format!("[{}]", content()),
        Kind::Object => format!("{{{}}}", content()),
        Kind::Element if field.value.is_empty() => format!("<{}>{}", field.name, content()),
        Kind::Element => format!("<{} xmlns=\"{}\">{}", field.name, field.value, content()),
        Kind::Hidden => format!("\"{}\" (hidden)", cut(&field.value)),
        Kind::Text | Kind::Header | Kind::Password => format!("\"{}\"", cut(&field.value)),
    }
}
