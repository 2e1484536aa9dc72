//! What a page and the files that it includes statically share: imports, variables and members.

use std::cell::LazyCell;

use super::constants::Constants;
use super::{LoweredPage, Outcome, add_import};
use crate::base::{Language, Name, Set, Span, one_line};
use crate::config::pages::{PartKind, Site, Variable};
use crate::ir::{
    ExprKind, ImportKind, MethodKind, Modifiers, TypeRef, TypeRefId, TypeRefKind, Unit,
};

/// A fragment draws on this many of the pages that include it.
const MAX_HOSTS: usize = 8;

/// A page draws on this many other files.
const MAX_RELATIVES: usize = 64;

/// Pages by their place in the site.
pub struct Families {
    /// What each page includes at any depth, then the pages that include it and what those include.
    relatives: Vec<Vec<usize>>,
}

fn lowered(outcome: &Outcome) -> Option<&LoweredPage> {
    outcome.as_ref().ok()?.as_ref()
}

impl Families {
    pub fn new(site: &Site) -> Self {
        let included: Vec<Vec<usize>> = (site.pages.iter())
            .map(|page| {
                let files =
                    site.assembled(page.document.file, |kind| kind == PartKind::StaticInclude);
                let others = files.into_iter().skip(1).take(MAX_RELATIVES);
                others.filter_map(|file| site.index_of(file)).collect()
            })
            .collect();
        let mut relatives = included.clone();
        let mut host_counts = vec![0; included.len()];
        for (host, fragments) in included.iter().enumerate() {
            for &fragment in fragments {
                host_counts[fragment] += 1;
                if host_counts[fragment] <= MAX_HOSTS {
                    relatives[fragment].extend([host].iter().chain(fragments));
                }
            }
        }
        for (page, family) in relatives.iter_mut().enumerate() {
            let mut seen = Set::from_iter([page]);
            family.retain(|&relative| seen.insert(relative));
            family.truncate(MAX_RELATIVES);
        }
        Self { relatives }
    }

    pub fn imports<'d>(&self, site: &Site<'d>, page: usize) -> Vec<&'d str> {
        let mut seen: Set<&str> = site.pages[page].page.imports().collect();
        let all =
            (self.relatives[page].iter()).flat_map(|&relative| site.pages[relative].page.imports());
        all.filter(|import| seen.insert(import)).collect()
    }

    /// The pages that use a variable which only a relative declares, each with those variables.
    pub fn missing_variables(&self, outcomes: &[Outcome]) -> Vec<(usize, Vec<Variable>)> {
        let missing_in = |(index, outcome): (usize, &Outcome)| {
            let unit = &lowered(outcome)
                .filter(|_| !self.relatives[index].is_empty())?
                .unit;
            let mut wanted: Set<Name> = (unit.exprs.items().iter())
                .filter_map(|expr| match expr.kind {
                    ExprKind::Name { name, .. } => Some(name),
                    _ => None,
                })
                .collect();
            for (name, _) in declared(lowered(outcome)?) {
                wanted.remove(&name);
            }
            let relatives =
                (self.relatives[index].iter()).filter_map(|&relative| lowered(&outcomes[relative]));
            let constants = LazyCell::new(|| {
                Vec::from_iter(relatives.clone().map(|page| Constants::new(&page.unit)))
            });
            // The pages that include a fragment may each give the variable their own value.
            let agreed_text = |name: Name| {
                let declaring = constants.iter().filter(|it| it.declares(name));
                let mut texts = declaring.map(|it| it.text_of(name));
                let first = texts.next()??;
                texts
                    .all(|text| text.as_ref() == Some(&first))
                    .then_some(first)
            };
            let variables: Vec<_> = (relatives.clone().flat_map(declared))
                .filter(|(name, ty)| !matches!(*ty, "" | "var") && wanted.remove(name))
                .map(|(name, ty)| Variable {
                    ty: one_line(ty),
                    name: name.to_string(),
                    value: agreed_text(name),
                    offset: 0,
                })
                .collect();
            (!variables.is_empty()).then_some((index, variables))
        };
        outcomes.iter().enumerate().filter_map(missing_in).collect()
    }

    /// Lets a JSP call the methods that its relatives declare, as if they were static imports.
    pub fn share_members(&self, site: &Site, outcomes: &mut [Outcome]) {
        let mut has_methods = vec![false; outcomes.len()];
        for (index, unit) in self.related_units(outcomes) {
            let declared = unit
                .types
                .items()
                .first()
                .into_iter()
                .flat_map(|class| &class.methods);
            for &id in declared {
                let method = &mut unit.methods[id];
                if method.kind == MethodKind::Ordinary && method.ident.name != "<page>" {
                    method.modifiers = Modifiers::PUBLIC | Modifiers::STATIC;
                    has_methods[index] = true;
                }
            }
        }
        for (index, unit) in self.related_units(outcomes) {
            for &relative in self.relatives[index].iter().filter(|&&it| has_methods[it]) {
                let span = Span::default();
                let mut add = |kind| unit.type_refs.add(TypeRef { kind, span });
                let root = add(TypeRefKind::Namespace(Name::default()));
                let target = add(TypeRefKind::Named {
                    qualifier: Some(root),
                    name: Name::from(&site.pages[relative].document.path),
                    arguments: Box::default(),
                });
                add_import(unit, ImportKind::StaticAll, target);
            }
        }
    }

    fn related_units<'o>(
        &self,
        outcomes: &'o mut [Outcome],
    ) -> impl Iterator<Item = (usize, &'o mut Unit)> {
        let all = outcomes.iter_mut().enumerate();
        let all = all.filter_map(|(index, outcome)| {
            Some((index, &mut outcome.as_mut().ok()?.as_mut()?.unit))
        });
        all.filter(|(index, unit)| {
            unit.language == Language::Java && !self.relatives[*index].is_empty()
        })
    }
}

/// Each variable and field with its type as it is written, or empty if none is.
fn declared(page: &LoweredPage) -> impl Iterator<Item = (Name, &str)> {
    let unit = &page.unit;
    let locals = unit
        .locals
        .items()
        .iter()
        .map(|local| (local.ident.name, local.ty));
    let fields = unit
        .fields
        .items()
        .iter()
        .map(|field| (field.ident.name, Some(field.ty)));
    locals.chain(fields).map(|(name, ty)| {
        let written = ty.and_then(|ty| page.text.get(written_span(page, ty).range()));
        (name, written.unwrap_or_default())
    })
}

/// A dotted name with all its qualifiers.
fn written_span(page: &LoweredPage, ty: TypeRefId) -> Span {
    let type_refs = &page.unit.type_refs;
    let qualifiers = std::iter::successors(Some(ty), |&id| match type_refs[id].kind {
        TypeRefKind::Named { qualifier, .. } => qualifier,
        TypeRefKind::Array { element, .. } => Some(element),
        _ => None,
    });
    let starts = qualifiers.map(|id| type_refs[id].span.start);
    Span {
        start: starts.min().unwrap_or_default(),
        end: type_refs[ty].span.end,
    }
}
