//! Dotted names, and their text without quotes.

use std::borrow::Cow;

use super::quoting::hole_length;
use super::token::{Kind, Tokens};
use crate::base::{HOLE, Name, last_name};

/// The tokens of a name such as `shop..[Order Lines]`.
#[derive(Clone, Copy)]
pub(super) struct Dotted {
    pub first: usize,
    pub last: usize,
    /// The index after the name and any `.*` or `@link`.
    pub end: usize,
}

impl Dotted {
    pub fn is_qualified(self) -> bool {
        self.first != self.last
    }
}

impl<'a> Tokens<'a> {
    fn can_name(&self, at: usize) -> bool {
        match self.kind(at) {
            // SQLite takes a string as a name.
            Kind::Literal => matches!(self.before(at), Kind::Table | Kind::Into),
            Kind::Order => self.kind(at + 1) != Kind::By,
            kind => (Kind::Variable..Kind::Select).contains(&kind),
        }
    }

    pub fn dotted(&self, first: usize) -> Option<Dotted> {
        if !self.can_name(first) {
            return None;
        }
        let (mut last, mut end) = (first, first + 1);
        while self.kind(end) == Kind::Dot {
            end += 1;
            if self.can_name(end) {
                (last, end) = (end, end + 1);
            } else if self.kind(end) == Kind::Star {
                end += 1;
                break;
            }
        }
        if self.kind(end) == Kind::Variable && self.list[end - 1].end == self.offset(end) {
            end += 1;
        }
        Some(Dotted { first, last, end })
    }

    /// One part of a name, without its quotes, and with a [`HOLE`] for each unknown stretch.
    pub fn unquoted(&self, at: usize) -> Cow<'a, str> {
        let mut rest = self.text(at);
        match self.kind(at) {
            Kind::Quoted | Kind::Literal => {
                let inner = rest.get(1..).unwrap_or_default();
                rest = inner.strip_suffix(['"', '`', ']', '\'']).unwrap_or(inner);
            }
            Kind::Holed => {}
            _ => return rest.into(),
        }
        if !rest.contains(['$', '{', '%', HOLE]) {
            return rest.into();
        }
        let mut pattern = String::new();
        while let Some(first) = rest.chars().next() {
            let hole = hole_length(rest.as_bytes());
            match hole {
                Some(_) if pattern.ends_with(HOLE) => {}
                Some(_) => pattern.push(HOLE),
                None => pattern.push(first),
            }
            rest = &rest[hole.unwrap_or(first.len_utf8())..];
        }
        pattern.into()
    }

    pub fn name(&self, at: usize) -> Name {
        Name::from(&self.unquoted(at))
    }

    /// The form in which names are compared.
    pub fn folded(&self, at: usize) -> String {
        self.unquoted(at).to_lowercase()
    }

    pub fn same_name(&self, one: usize, other: usize) -> bool {
        self.unquoted(one)
            .eq_ignore_ascii_case(&self.unquoted(other))
    }

    /// The index of each part of a name.
    pub fn parts(&self, name: Dotted) -> impl DoubleEndedIterator<Item = usize> {
        (name.first..=name.last).filter(|&at| self.kind(at) != Kind::Dot)
    }

    /// The alias that starts at `at`, with or without `AS`.
    pub fn alias(&self, at: usize) -> Option<usize> {
        match self.kind(at) {
            Kind::As if self.can_name(at + 1) => Some(at + 1),
            Kind::Word | Kind::Quoted if self.kind(at + 1) != Kind::Dot => Some(at),
            _ => None,
        }
    }

    /// The last part of the name in a literal, such as `'dbo.[Orders]'`.
    pub fn name_in_literal(&self, at: usize) -> Name {
        let text = self.unquoted(at);
        let last = last_name(&text);
        Name::from(last.trim_matches(['[', ']']))
    }
}
