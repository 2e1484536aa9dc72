//! The values in a request that could be ids, and what they would be ids of.

use std::ops::Range;
use std::sync::LazyLock;

use heck::ToSnakeCase;
use regex::Regex;

use super::fields::{self, Field};
use super::message::Request;
use super::placeholder::{PLACEHOLDER, regex};

pub const WORD_WITH_DIGIT: &str = "([-0-9A-Za-z_]*[0-9][-0-9A-Za-z_]*)";

/// A value in a request.
pub struct Use {
    pub name: String,
    pub value: String,
    pub range: Range<usize>,
    pub nouns: Vec<String>,
}

pub fn is_id_name(name: &str) -> bool {
    #[rustfmt::skip]
    const LAST_WORDS: &[&str] = &[
        "id", "ids", "key", "ref", "reference", "number", "no", "nr", "num", "code", "uuid", "guid",
        "slug", "version", "etag", "match",
    ];
    let words = name.to_snake_case();
    words.ends_with("id") || LAST_WORDS.contains(&words.rsplit('_').next().unwrap_or_default())
}

/// `customerId` and `/customers/` both give `custom`.
pub fn nouns(name: &str) -> Vec<String> {
    let words = name.to_snake_case();
    let is_noun = |word: &&str| {
        word.len() > 2 && !is_id_name(word) && !["api", "aspx", "jsp", "action"].contains(word)
    };
    let stems = words.split('_').filter(is_noun).map(|word| {
        word.trim_end_matches("ies")
            .trim_end_matches(['s', 'y', 'e'])
    });
    stems.map(|stem| stem.chars().take(6).collect()).collect()
}

/// Those of the last segment that is not an id.
pub fn path_nouns(url: &str) -> Vec<String> {
    let path = url.split(['?', ';']).next().unwrap_or_default();
    let mut segments = path
        .rsplit('/')
        .filter(|it| !it.contains(|it: char| it.is_ascii_digit() || it == '{'));
    segments
        .find_map(|segment| Some(nouns(segment)).filter(|it| !it.is_empty()))
        .unwrap_or_default()
}

/// Those of the name, or else of the URL.
pub fn own_nouns(name: &str, url: &str) -> Vec<String> {
    let own = Some(nouns(name)).filter(|own| !own.is_empty());
    own.unwrap_or_else(|| path_nouns(url))
}

/// The segments of a URL that could be ids, then its parameters.
pub fn url_parts(url: &str) -> Vec<Use> {
    static ID: LazyLock<Regex> = LazyLock::new(|| regex(&format!("/{WORD_WITH_DIGIT}")));
    let path = url.split(['?', '#', ';']).next().unwrap_or_default();
    let host_end = path.find("//").map_or(0, |at| at + 2);
    let ids = ID
        .captures_iter(path)
        .filter_map(|found| found.get(1))
        .filter(|id| id.start() > host_end);
    let segments = ids.map(|id| Use {
        name: String::new(),
        value: id.as_str().to_owned(),
        range: id.range(),
        nouns: path_nouns(&path[..id.start()]),
    });
    segments
        .chain(named_uses(fields::query(url), url))
        .collect()
}

fn named_uses(fields: Vec<Field>, url: &str) -> impl Iterator<Item = Use> {
    let values = fields
        .into_iter()
        .filter(|it| !it.value.is_empty() && !PLACEHOLDER.is_match(&it.value));
    values.filter_map(move |field| {
        Some(Use {
            range: field.range?,
            nouns: own_nouns(&field.name, url),
            name: field.name,
            value: field.value,
        })
    })
}

/// In the order of [`Request::texts`].
pub fn uses(request: &Request) -> Vec<Vec<Use>> {
    let body = named_uses(request.format().fields(&request.body), &request.target).collect();
    let headers = request.headers.0.iter().map(|(name, value)| {
        let field = Field {
            range: Some(0..value.len()),
            ..Field::new(String::new(), name, value)
        };
        let is_own = name == "if-match" || name.starts_with("x-");
        named_uses(Vec::from_iter(is_own.then_some(field)), &request.target).collect()
    });
    [url_parts(&request.target), body]
        .into_iter()
        .chain(headers)
        .collect()
}
