//! Finds passwords, keys and tokens in source and configuration.
//!
//! One fast search finds the few words that can start a secret, and only the text around each is
//! read: as a name that is given a value, as a call that takes a password, or as a known shape.

mod assignment;
mod commands;
mod indirect;
mod literal;
mod markup;
mod names;
mod positional;
mod repeats;
mod shapes;
mod unquoted;
mod values;
mod variables;

use std::ops::Range;
use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, MatchKind};

use super::FileKind;
use crate::base::Span;
use assignment::Assignments;
use variables::Variables;

/// How far from a name its value may begin. Keeps the cost linear.
const REACH: usize = 1_024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Secret {
    /// The value alone, without its name or quotes.
    pub span: Span,
    pub kind: SecretKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SecretKind {
    Password,
    Key,
    Token,
    PrivateKey,
}

impl SecretKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Password => "password",
            Self::Key => "key",
            Self::Token => "token",
            Self::PrivateKey => "private key",
        }
    }
}

impl Secret {
    fn new(range: Range<usize>, kind: SecretKind) -> Self {
        Self {
            span: range.into(),
            kind,
        }
    }
}

#[derive(Clone, Copy)]
enum Trigger {
    Name,
    Call,
    Shape(&'static shapes::Shape),
}

/// The kind of secret that a field of this name may hold, and whether the name alone settles it.
pub fn secret_named(name: &str) -> Option<(SecretKind, bool)> {
    let name = names::SecretName::parse(name).filter(|name| !name.is_of_message())?;
    Some((name.kind, name.strength != names::Strength::Possible))
}

/// The secrets in a text, in order and apart from each other.
pub fn find_secrets(text: &str, kind: FileKind) -> Vec<Secret> {
    static TRIGGERS: LazyLock<(AhoCorasick, Vec<Trigger>)> = LazyLock::new(|| {
        let shapes = shapes::SHAPES.iter();
        let (words, triggers): (Vec<_>, _) = shapes
            .flat_map(|shape| {
                shape
                    .starts
                    .iter()
                    .map(move |&start| (start, Trigger::Shape(shape)))
            })
            .chain(names::STEMS.iter().map(|&stem| (stem, Trigger::Name)))
            .chain(positional::STEMS.iter().map(|&stem| (stem, Trigger::Call)))
            .chain(commands::STEMS.iter().map(|&stem| (stem, Trigger::Call)))
            .unzip();
        let searcher = AhoCorasick::builder()
            .match_kind(MatchKind::LeftmostFirst)
            .build(words);
        (searcher.expect("the words are few"), triggers)
    });
    let (searcher, triggers) = &*TRIGGERS;
    let mut assignments = Assignments::new(text, kind);
    let mut variables = Variables::new(text);
    let mut secrets = Vec::new();
    let (mut word_end, mut shape_end) = (0, 0);
    // A lowercase copy lets the search use vector instructions; ignoring case would not.
    for hit in searcher.find_iter(&text.to_ascii_lowercase()) {
        match triggers[hit.pattern().as_usize()] {
            Trigger::Shape(shape) if hit.start() >= shape_end => {
                if let Some(secret) = shape.secret_at(text, hit.start()) {
                    shape_end = secret.span.range().end;
                    secrets.push(secret);
                }
            }
            Trigger::Name | Trigger::Call if hit.start() >= word_end => {
                let word = names::name_around(text, hit.start());
                word_end = word.end;
                secrets.extend(positional::call_argument(
                    text,
                    kind,
                    word.clone(),
                    &mut variables,
                ));
                secrets.extend(commands::secret_after(text, word.clone()));
                assignments.find(word, &mut variables, &mut secrets);
            }
            _ => {}
        }
    }
    variables.add_values(kind, &mut secrets);
    secrets.extend(repeats::of(text, &secrets));
    merge_overlapping(&mut secrets);
    secrets
}

fn merge_overlapping(secrets: &mut Vec<Secret>) {
    secrets.sort_by_key(|secret| secret.span.start);
    secrets.dedup_by(|next, kept| {
        let overlaps = next.span.start <= kept.span.end;
        if overlaps {
            kept.span.end = kept.span.end.max(next.span.end);
        }
        overlaps
    });
}

/// The text within reach before an offset.
fn before(text: &str, at: usize) -> &str {
    &text[text.ceil_char_boundary(at.saturating_sub(REACH))..at]
}

/// The text within reach from an offset.
fn after(text: &str, at: usize) -> &str {
    &text[at..text.floor_char_boundary(at + REACH)]
}

/// Compiles one of this module's patterns. Classes are ASCII, and a negated one takes any byte.
fn pattern(source: &str) -> regex::bytes::Regex {
    let built = regex::bytes::RegexBuilder::new(source)
        .unicode(false)
        .build();
    built.expect("the pattern is valid")
}
