//! One source file, with the declarations around each offset.

use crate::base::{Language, Name, Span};
use crate::ir::{ImportKind, Modifiers, TypeRefId, TypeRefKind, Unit};
use crate::resolve::{Analysis, Code, Home, MethodId, Spot, Ty, TypeId};

pub struct Source<'c> {
    pub code: &'c Code<'c>,
    pub(super) number: usize,
    pub(super) home: &'c Home,
    pub(super) unit: &'c Unit,
    pub(super) analysis: &'c Analysis,
    /// By start, outer ones first.
    regions: Vec<Region>,
}

struct Region {
    span: Span,
    owner: TypeId,
    method: Option<MethodId>,
    parent: Option<usize>,
}

impl<'c> Source<'c> {
    pub fn new(code: &'c Code<'c>, number: usize) -> Self {
        let home = &code.program.sources()[number];
        let unit = &home.unit;
        let mut regions = Vec::with_capacity(unit.types.len() + unit.methods.len());
        for (id, decl) in unit.types.iter() {
            let owner = home.type_id(id);
            regions.push(Region {
                span: decl.span,
                owner,
                method: None,
                parent: None,
            });
            let written = decl.methods.iter().filter(|&&method| {
                !unit.methods[method]
                    .modifiers
                    .contains(Modifiers::SYNTHETIC)
            });
            regions.extend(written.map(|&method| Region {
                span: unit.methods[method].span,
                owner,
                method: Some(home.method_id(id, unit.methods[method].variant_of.unwrap_or(method))),
                parent: None,
            }));
        }
        regions.sort_by_key(|region| (region.span.start, std::cmp::Reverse(region.span.end)));
        let mut source = Self {
            code,
            number,
            home,
            unit,
            analysis: code.analysis(number),
            regions,
        };
        for index in 1..source.regions.len() {
            source.regions[index].parent =
                source.region_from(index - 1, source.regions[index].span.start);
        }
        source
    }

    fn region_from(&self, innermost: usize, offset: u32) -> Option<usize> {
        std::iter::successors(Some(innermost), |&index| self.regions[index].parent)
            .find(|&index| self.regions[index].span.contains(offset))
    }

    /// The innermost type and method.
    pub fn around(&self, offset: u32) -> Option<(TypeId, Option<MethodId>)> {
        let last = self
            .regions
            .partition_point(|region| region.span.start <= offset)
            .checked_sub(1)?;
        let region = &self.regions[self.region_from(last, offset)?];
        Some((region.owner, region.method))
    }

    pub(super) fn spot(&self, offset: u32) -> Spot {
        self.around(offset)
            .map_or(Spot::OutsideTypes, |(owner, method)| {
                Spot::Inside(owner, method)
            })
    }

    pub(super) fn is_java(&self) -> bool {
        self.unit.language == Language::Java
    }

    /// Of the expression or type that is written exactly there.
    pub fn type_at(&self, span: Span) -> Ty {
        if let Some((id, _)) = self.unit.exprs.iter().find(|(_, expr)| expr.span == span) {
            return self.analysis.type_of(id).clone();
        }
        let written = self
            .unit
            .type_refs
            .iter()
            .filter(|(_, ty)| ty.span == span)
            .last();
        written.map_or(Ty::Unknown, |(id, _)| {
            self.code
                .written_type(self.number, self.spot(span.start), id)
        })
    }

    /// The segments of a dotted name, last first.
    pub(super) fn segments(&self, id: TypeRefId) -> impl Iterator<Item = (TypeRefId, Name)> {
        let named = |id: TypeRefId| match self.unit.type_refs[id].kind {
            TypeRefKind::Named {
                qualifier, name, ..
            } => Some((id, name, qualifier)),
            _ => None,
        };
        std::iter::successors(named(id), move |(.., qualifier)| named((*qualifier)?))
            .map(|(id, name, _)| (id, name))
    }

    pub(super) fn dotted(&self, id: TypeRefId) -> Name {
        let mut names: Vec<&str> = self.segments(id).map(|(_, name)| name.as_str()).collect();
        names.reverse();
        Name::from(&names.join("."))
    }

    /// Of a type's name with its qualifier, and without its type arguments.
    pub(super) fn name_span(&self, id: TypeRefId) -> Span {
        let written = &self.unit.type_refs[id];
        let start = self
            .segments(id)
            .last()
            .map_or(written.span.start, |(first, _)| {
                self.unit.type_refs[first].span.start
            });
        let end = match &written.kind {
            TypeRefKind::Named {
                qualifier,
                name,
                arguments,
            } if !arguments.is_empty() => {
                let own_start = qualifier.map_or(start, |qualifier| {
                    self.unit.type_refs[qualifier].span.end + 1
                });
                own_start.max(written.span.start) + name.len() as u32
            }
            _ => written.span.end,
        };
        Span { start, end }
    }

    /// The namespaces from which an unqualified name may come.
    pub(super) fn open_namespaces(&self) -> Vec<Name> {
        self.unit
            .imports()
            .filter(|import| import.kind == ImportKind::All)
            .map(|import| self.dotted(import.target))
            .collect()
    }
}
