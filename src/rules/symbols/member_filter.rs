//! Rules out most members without naming them: a tree has far more members than types or names.

use super::symbol::{Class, Symbol};
use crate::base::{Map, Name, last_name};
use crate::resolve::{Code, Ty};
use crate::rules::patterns::LiteralIndex;

/// A literal in `Owner.member` lies within the owner, or else its last segment lies in the member.
pub struct MemberLiterals {
    whole: LiteralIndex,
    last_segments: LiteralIndex,
}

impl MemberLiterals {
    pub fn new<'a>(patterns: impl Iterator<Item = &'a [String]> + Clone) -> Self {
        let index = |part: fn(&str) -> &str| {
            let cut = |literals: &[String]| {
                literals
                    .iter()
                    .map(|literal| part(literal.trim_end_matches('.')).to_owned())
                    .collect()
            };
            let parts: Vec<Vec<String>> = patterns.clone().map(cut).collect();
            LiteralIndex::new(parts.iter().map(|literals| (0, literals.as_slice())))
        };
        Self {
            whole: index(|literal| literal),
            last_segments: index(|literal| last_name(literal)),
        }
    }
}

pub struct MemberFilter<'i> {
    literals: &'i MemberLiterals,
    names: Map<Name, bool>,
    classes: Map<Class, bool>,
}

impl<'i> MemberFilter<'i> {
    pub fn new(literals: &'i MemberLiterals) -> Self {
        Self {
            literals,
            names: Map::default(),
            classes: Map::default(),
        }
    }

    pub fn admits(&mut self, symbol: Symbol, code: &Code) -> bool {
        let Symbol::Member {
            receiver,
            declared_in,
            name,
        } = symbol
        else {
            return true;
        };
        let last_segments = &self.literals.last_segments;
        *self
            .names
            .entry(name)
            .or_insert_with(|| !last_segments.candidates(&name).is_empty())
            || self.admits_class(receiver, code)
            || declared_in.is_some_and(|id| self.admits_class(Class::Declared(id), code))
    }

    fn admits_class(&mut self, class: Class, code: &Code) -> bool {
        let holds_literal =
            |class: Class| !self.literals.whole.candidates(&class.name(code)).is_empty();
        *self.classes.entry(class).or_insert_with(|| match class {
            Class::Declared(id) => code
                .supertypes(&Ty::plain(id))
                .iter()
                .map(Class::of)
                .any(holds_literal),
            _ => holds_literal(class),
        })
    }
}
