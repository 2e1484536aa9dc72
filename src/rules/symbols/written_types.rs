//! The mentions of types and packages in a file's imports and type references.

use super::mentions::{Mention, Visit};
use super::symbol::{Class, Symbol};
use super::{Locations, Source};
use crate::base::{Map, Name, Span};
use crate::ir::{
    Attribute, ExprKind, FieldKind, ImportKind, Modifiers, Nesting, ScopeId, StmtKind, TypeKind,
    TypeRefId, TypeRefKind,
};
use crate::resolve::{Spot, TypeId};

/// What a type reference is for.
#[derive(Clone, Copy, Default)]
struct Role<'c> {
    locations: Locations,
    /// It is visited as part of something else, or is written nowhere.
    is_passed_over: bool,
    base_of: Option<TypeId>,
    annotations: &'c [Attribute],
    annotation: Option<&'c Attribute>,
}

struct Roles<'a, 'c> {
    source: &'a Source<'c>,
    by_reference: Vec<Role<'c>>,
}

impl<'c> Roles<'_, 'c> {
    /// An array passes its role to its elements.
    fn set(&mut self, id: TypeRefId, locations: Locations, annotations: &'c [Attribute]) {
        match &self.source.unit.type_refs[id].kind {
            TypeRefKind::Array { element: inner, .. } | TypeRefKind::Nullable(inner) => {
                self.set(*inner, locations, annotations)
            }
            TypeRefKind::Union(options) => options
                .iter()
                .for_each(|&option| self.set(option, locations, annotations)),
            _ => {
                let role = &mut self.by_reference[id.index()];
                role.locations |= locations;
                if !annotations.is_empty() {
                    role.annotations = annotations;
                }
            }
        }
    }

    fn annotations(&mut self, annotations: &'c [Attribute]) {
        for annotation in annotations {
            self.set(annotation.ty, Locations::ANNOTATION, annotations);
            self.by_reference[annotation.ty.index()].annotation = Some(annotation);
        }
    }

    fn of_declarations(&mut self) {
        let unit = self.source.unit;
        self.annotations(&unit.attributes);
        for (id, decl) in unit.types.iter() {
            self.annotations(&decl.attributes);
            for (position, &base) in decl.bases.iter().enumerate() {
                let is_superclass = position == 0
                    && decl.extends_first_base
                    && decl.nesting != Nesting::Anonymous
                    && decl.kind == TypeKind::Class;
                let implements = if is_superclass {
                    Locations::empty()
                } else {
                    Locations::IMPLEMENTS_TYPE
                };
                self.set(base, Locations::INHERITANCE | implements, &decl.attributes);
                self.by_reference[base.index()].base_of = Some(self.source.home.type_id(id))
                    .filter(|_| decl.nesting != Nesting::Anonymous);
            }
        }
        for field in unit.fields.items() {
            self.annotations(&field.attributes);
            self.set(
                field.ty,
                Locations::FIELD_DECLARATION | Locations::VARIABLE_DECLARATION,
                &field.attributes,
            );
            self.by_reference[field.ty.index()].is_passed_over |=
                field.kind == FieldKind::EnumConstant;
        }
        for method in unit
            .methods
            .items()
            .iter()
            .filter(|method| !method.modifiers.contains(Modifiers::SYNTHETIC))
        {
            self.annotations(&method.attributes);
            method
                .returns
                .iter()
                .for_each(|&ty| self.set(ty, Locations::RETURN_TYPE, &method.attributes));
            method
                .throws
                .iter()
                .for_each(|&ty| self.set(ty, Locations::THROWS_METHOD_DECLARATION, &[]));
            for parameter in &method.parameters {
                self.annotations(&parameter.attributes);
                unit.locals[parameter.local].ty.iter().for_each(|&ty| {
                    self.set(ty, Locations::METHOD_PARAMETER, &parameter.attributes)
                });
            }
        }
    }

    fn of_bodies(&mut self) {
        let unit = self.source.unit;
        for ty in unit.locals.items().iter().filter_map(|local| local.ty) {
            self.set(ty, Locations::VARIABLE_DECLARATION, &[]);
        }
        for statement in unit.stmts.items() {
            if let StmtKind::Try { catches, .. } = &statement.kind {
                catches
                    .iter()
                    .filter_map(|catch| catch.ty)
                    .for_each(|ty| self.set(ty, Locations::CATCH_EXCEPTION_STATEMENT, &[]));
            }
        }
        for expr in unit.exprs.items() {
            if let ExprKind::Attribute(nested) = &expr.kind {
                self.annotations(std::slice::from_ref(nested));
            }
        }
    }
}

impl<'c> Source<'c> {
    fn roles(&self) -> Vec<Role<'c>> {
        let unit = self.unit;
        let mut roles = Roles {
            source: self,
            by_reference: vec![Role::default(); unit.type_refs.len()],
        };
        roles.of_declarations();
        roles.of_bodies();
        let qualifiers = unit
            .type_refs
            .items()
            .iter()
            .filter_map(|written| match written.kind {
                TypeRefKind::Named { qualifier, .. } => qualifier,
                _ => None,
            });
        let imported = unit.imports().map(|import| import.target);
        for id in qualifiers.chain(imported) {
            roles.by_reference[id.index()].is_passed_over = true;
        }
        roles.by_reference
    }

    pub(super) fn visit_written_types(&self, visit: &mut Visit<'_, 'c>) {
        let mut known: Map<(Option<TypeId>, Name, usize), Class> = Map::default();
        for ((id, written), role) in self
            .unit
            .type_refs
            .iter()
            .zip(self.roles())
            .filter(|(_, role)| !role.is_passed_over)
        {
            let span = self.name_span(id);
            let mention = |class| Mention {
                annotations: role.annotations,
                annotation: role.annotation,
                ..Mention::new(Symbol::Type(class), role.locations | Locations::TYPE, span)
            };
            let (qualifier, name, argument_count) = match &written.kind {
                TypeRefKind::Named {
                    qualifier,
                    name,
                    arguments,
                } => (*qualifier, *name, arguments.len()),
                TypeRefKind::Primitive(primitive) if !role.locations.is_empty() => {
                    visit(Mention {
                        locations: role.locations,
                        ..mention(Class::Primitive(*primitive))
                    });
                    continue;
                }
                _ => continue,
            };
            if self.is_java() && self.is_supplied(id) {
                continue;
            }
            let spot = role
                .base_of
                .map_or_else(|| self.spot(span.start), Spot::Bases);
            let resolve = || Class::of(&self.code.written_type(self.number, spot, id));
            let class = match (role.annotation, spot) {
                (Some(annotation), _) if !self.is_java() => {
                    Class::of(&self.code.written_attribute(self.number, spot, annotation))
                }
                (_, Spot::Inside(owner, method))
                    if qualifier.is_none()
                        && method.is_none_or(|method| {
                            self.unit.methods[method.decl].type_parameters.is_empty()
                        }) =>
                {
                    *known
                        .entry((Some(owner), name, argument_count))
                        .or_insert_with(resolve)
                }
                _ => resolve(),
            };
            visit(mention(class));
            self.visit_qualifiers(id, spot, Locations::empty(), visit);
        }
    }

    /// Whether it was added by its absolute name, as Lombok's types are.
    fn is_supplied(&self, id: TypeRefId) -> bool {
        let first = self
            .segments(id)
            .last()
            .map(|(first, _)| &self.unit.type_refs[first].kind);
        matches!(
            first,
            Some(TypeRefKind::Named {
                qualifier: Some(_),
                ..
            })
        )
    }

    /// The outer types and the package before a name.
    fn visit_qualifiers(
        &self,
        id: TypeRefId,
        spot: Spot,
        locations: Locations,
        visit: &mut Visit<'_, 'c>,
    ) {
        for (qualifier, name) in self.segments(id).skip(1) {
            let span = self.name_span(qualifier);
            let class = match name.starts_with(char::is_uppercase) {
                true => Class::of(&self.code.written_type(self.number, spot, qualifier)),
                false => Class::Unknown,
            };
            match class {
                Class::Declared(_) => visit(Mention::new(
                    Symbol::Type(class),
                    locations | Locations::TYPE,
                    span,
                )),
                // A name in capitals, as in `org.omg.CORBA`, is more likely a package.
                Class::Missing(_) if self.is_java() && name.contains(char::is_lowercase) => visit(
                    Mention::new(Symbol::Type(class), locations | Locations::TYPE, span),
                ),
                _ => {
                    return visit(Mention::new(
                        Symbol::Package(self.dotted(qualifier)),
                        Locations::PACKAGE,
                        span,
                    ));
                }
            }
        }
    }

    pub(super) fn visit_imports(&self, visit: &mut Visit<'_, 'c>) {
        for (scope, imports) in self.unit.scopes.iter() {
            // A build's implicit usings are written nowhere.
            for import in imports
                .imports
                .iter()
                .filter(|import| import.span != Span::default())
            {
                self.visit_import(scope, import.kind, import.target, import.span, visit);
            }
        }
    }

    fn visit_import(
        &self,
        scope: ScopeId,
        kind: ImportKind,
        target: TypeRefId,
        whole: Span,
        visit: &mut Visit<'_, 'c>,
    ) {
        let (spot, span) = (Spot::Import(scope), self.name_span(target));
        let class = Class::of(&self.code.written_type(self.number, spot, target));
        if kind == ImportKind::All && !matches!(class, Class::Declared(_)) {
            return visit(Mention::new(
                Symbol::Package(self.dotted(target)),
                Locations::IMPORT | Locations::PACKAGE,
                span,
            ));
        }
        visit(Mention::new(
            Symbol::Type(class),
            Locations::IMPORT | Locations::TYPE,
            span,
        ));
        self.visit_qualifiers(target, spot, Locations::IMPORT, visit);
        if let ImportKind::StaticMember(name) = kind {
            let end = (span.end + 1 + name.len() as u32).min(whole.end);
            let member = Symbol::Member {
                receiver: class,
                declared_in: None,
                name,
            };
            visit(Mention::new(
                member,
                Locations::IMPORT,
                Span {
                    start: span.end + 1,
                    end,
                },
            ));
        }
    }
}
