//! Matches each distinct symbol against the index of patterns, once.

use std::cell::LazyCell;

use super::member_filter::{MemberFilter, MemberLiterals};
use super::mentions::Mention;
use super::pattern::Alternative;
use super::symbol::{Class, Symbol};
use super::{Locations, Source, SymbolQuery};
use crate::base::{Map, Name, Set, last_name};
use crate::rules::patterns::LiteralIndex;
use crate::rules::query::Hit;

pub struct SymbolIndex<'r> {
    entries: Vec<Entry<'r>>,
    literals: LiteralIndex,
    member_literals: MemberLiterals,
    /// Every name that some pattern spells out.
    words: Set<&'r str>,
    locations: Locations,
}

struct Entry<'r> {
    number: usize,
    query: &'r SymbolQuery,
    alternative: &'r Alternative,
}

impl<'r> SymbolIndex<'r> {
    pub fn new(queries: Vec<(usize, &'r SymbolQuery)>) -> Self {
        let entries: Vec<_> = (queries.into_iter())
            .flat_map(|(number, query)| {
                query.alternatives.iter().map(move |alternative| Entry {
                    number,
                    query,
                    alternative,
                })
            })
            .collect();
        let on_members = entries
            .iter()
            .filter(|entry| entry.query.locations.intersects(Locations::MEMBERS));
        Self {
            member_literals: MemberLiterals::new(
                on_members.map(|entry| entry.alternative.literals.as_slice()),
            ),
            literals: LiteralIndex::new(
                entries
                    .iter()
                    .map(|entry| entry.alternative.literals.as_slice())
                    .enumerate(),
            ),
            words: entries
                .iter()
                .flat_map(|entry| &entry.alternative.words)
                .map(String::as_str)
                .collect(),
            locations: entries.iter().map(|entry| entry.query.locations).collect(),
            entries,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The entries that match a symbol, each with the name that it matches.
    fn look_up(&self, symbol: Symbol, source: &Source) -> Box<[(usize, Name)]> {
        let mut found = Vec::new();
        for spelling in symbol.spellings(source.code) {
            for index in self.literals.candidates(&spelling.name) {
                let entry = &self.entries[index];
                if found.iter().all(|(known, _)| *known != index)
                    && entry.alternative.matches(&spelling, entry.query.locations)
                {
                    found.push((index, Name::from(&spelling.name)));
                }
            }
        }
        found.into()
    }
}

/// The symbols that one thread has met.
pub struct SymbolTable<'i, 'r> {
    index: &'i SymbolIndex<'r>,
    members: MemberFilter<'i>,
    matches: Map<Symbol, Box<[(usize, Name)]>>,
}

impl<'i, 'r> SymbolTable<'i, 'r> {
    pub fn new(index: &'i SymbolIndex<'r>) -> Self {
        Self {
            index,
            members: MemberFilter::new(&index.member_literals),
            matches: Map::default(),
        }
    }

    pub fn search<'c>(&mut self, source: &Source<'c>) -> Vec<Hit> {
        let mut hits = Vec::new();
        let wanted = self.index.locations;
        let namespaces = LazyCell::new(|| source.open_namespaces());
        let visit = &mut |mention: Mention<'c>| {
            if !mention.locations.intersects(wanted) {
                return;
            }
            self.check(&mention, mention.symbol, source, &mut hits);
            let Some(name) = unplaced_name(mention.symbol, source)
                .filter(|name| self.index.words.contains(name))
            else {
                return;
            };
            for &namespace in namespaces.iter() {
                let class = Class::Guessed(namespace, Name::from(name));
                let symbol = match mention.symbol {
                    Symbol::Member {
                        declared_in, name, ..
                    } => Symbol::Member {
                        receiver: class,
                        declared_in,
                        name,
                    },
                    _ => Symbol::Type(class),
                };
                self.check(&mention, symbol, source, &mut hits);
            }
        };
        if !wanted.is_empty() {
            source.visit_imports(visit);
            source.visit_written_types(visit);
            source.visit_names(visit);
            source.visit_calls(visit);
            source.visit_declarations(visit);
        }
        hits
    }

    fn check<'c>(
        &mut self,
        mention: &Mention<'c>,
        symbol: Symbol,
        source: &Source<'c>,
        hits: &mut Vec<Hit>,
    ) {
        let index = self.index;
        if !self.members.admits(symbol, source.code) {
            return;
        }
        for &(entry, name) in self
            .matches
            .entry(symbol)
            .or_insert_with(|| index.look_up(symbol, source))
            .iter()
        {
            let Entry {
                number,
                query,
                alternative,
            } = &index.entries[entry];
            if mention
                .locations
                .intersects(alternative.locations(query.locations))
                && source.fits_signature(mention, alternative)
                && query
                    .annotated
                    .as_ref()
                    .is_none_or(|annotated| source.is_annotated(mention, annotated))
            {
                hits.push(Hit {
                    query: *number,
                    line: Some(source.unit.lines.line(mention.span.start)),
                    span: Some(mention.span),
                    locations: mention.locations,
                    variables: variables(mention, name, source),
                    ..Hit::default()
                });
            }
        }
    }
}

/// The simple name of a missing type that any of the file's imports may have brought in.
fn unplaced_name(symbol: Symbol, source: &Source) -> Option<&'static str> {
    let (Symbol::Type(Class::Missing(name))
    | Symbol::Member {
        receiver: Class::Missing(name),
        ..
    }) = symbol
    else {
        return None;
    };
    match name.as_str().rsplit_once('.') {
        None => Some(name.as_str()),
        Some((_, simple)) => (!source.is_java()).then_some(simple),
    }
}

fn variables(mention: &Mention, symbol: Name, source: &Source) -> Vec<(&'static str, String)> {
    let kinds = [
        (Locations::IMPORT | Locations::PACKAGE, "Module"),
        (Locations::CONSTRUCTOR_CALL, "Constructor"),
        (
            Locations::METHOD_CALL | Locations::METHOD_DECLARATION,
            "Method",
        ),
        (
            Locations::FIELD_ACCESS | Locations::FIELD_DECLARATION,
            "Field",
        ),
        (Locations::ANNOTATION, "Property"),
    ];
    let kind = kinds
        .iter()
        .find(|(locations, _)| mention.locations.intersects(*locations))
        .map_or("Class", |(_, kind)| kind);
    let name = if kind == "Module" {
        symbol.as_str()
    } else {
        last_name(&symbol)
    };
    let package = source
        .unit
        .scopes
        .items()
        .last()
        .map(|scope| scope.namespace)
        .unwrap_or_default();
    vec![
        ("kind", kind.to_owned()),
        ("name", name.to_owned()),
        ("package", package.to_string()),
        ("symbol", symbol.to_string()),
    ]
}
