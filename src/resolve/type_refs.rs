//! Turns a type as it is written into the type that it means.

use std::sync::Arc;

use super::names::{Entity, Position, Site, Wanted};
use super::program::Program;
use super::ty::{Ty, TypeId};
use crate::base::Name;
use crate::ir::{TypeRefId, TypeRefKind};

impl Program {
    /// A type that is written in a part of a type's declaration, outside its methods.
    pub fn type_written_in(&self, owner: TypeId, part: u32, id: TypeRefId) -> Ty {
        self.resolve_type(self.site_in(owner, part), id)
    }

    pub(super) fn resolve_type(&self, site: Site, id: TypeRefId) -> Ty {
        let resolve = |id: &TypeRefId| self.resolve_type(site, *id);
        match &site.home.unit.type_refs[id].kind {
            TypeRefKind::Missing
            | TypeRefKind::Inferred
            | TypeRefKind::Namespace(_)
            | TypeRefKind::Pointer(_) => Ty::Unknown,
            TypeRefKind::Void => Ty::Void,
            TypeRefKind::Dynamic => Ty::Dynamic,
            TypeRefKind::Primitive(primitive) => Ty::Primitive(*primitive),
            TypeRefKind::Named {
                qualifier,
                arguments,
                ..
            } => match self.resolve_entity(site, id, true) {
                Entity::Type(ty) => ty,
                Entity::Namespace(name) | Entity::Unknown(name) => {
                    let name = if qualifier.is_some() {
                        name
                    } else {
                        self.placeholder_name(site, name)
                    };
                    Ty::Missing(name, arguments.iter().map(resolve).collect())
                }
            },
            TypeRefKind::Array { element, rank } => Ty::Array(Arc::new(resolve(element)), *rank),
            TypeRefKind::Nullable(inner) => self.lift(resolve(inner)),
            TypeRefKind::Tuple(parts) => Ty::shape(
                true,
                parts
                    .iter()
                    .map(|(name, ty)| (*name, resolve(ty)))
                    .collect(),
            ),
            TypeRefKind::Extends(bound) => Ty::Extends(Arc::new(
                bound.as_ref().map_or(self.object.clone(), resolve),
            )),
            TypeRefKind::Super(bound) => Ty::Super(Arc::new(resolve(bound))),
            TypeRefKind::Union(options) if site.position == Position::Inside => {
                self.common_type(options.iter().map(resolve))
            }
            TypeRefKind::Union(_) => Ty::Unknown,
            TypeRefKind::Intersection(parts) => {
                Ty::Intersection(parts.iter().map(resolve).collect())
            }
        }
    }

    pub(super) fn resolve_entity(&self, site: Site, id: TypeRefId, must_be_type: bool) -> Entity {
        let type_ref = &site.home.unit.type_refs[id];
        let (qualifier, name, arguments) = match &type_ref.kind {
            TypeRefKind::Named {
                qualifier,
                name,
                arguments,
            } => (*qualifier, *name, arguments),
            TypeRefKind::Namespace(namespace) => return Entity::Namespace(*namespace),
            _ => return Entity::Type(self.resolve_type(site, id)),
        };
        let wanted = Wanted {
            name,
            argument_count: arguments.len(),
            must_be_type,
        };
        let entity = match qualifier {
            Some(qualifier) => {
                self.entity_in(site, &self.resolve_entity(site, qualifier, false), wanted)
            }
            None if site.position == Position::Import && !self.rules.namespaces_nest => {
                self.entity_in(site, &Entity::Namespace(Name::default()), wanted)
            }
            None => (self
                .find_in_types(site, wanted, type_ref.span.start)
                .map(Entity::Type))
            .or_else(|| self.find_in_scopes(site, wanted))
            .unwrap_or(Entity::Unknown(name)),
        };
        self.with_arguments(site, entity, arguments)
    }

    /// Adds a name's own type arguments to those that it takes from the types around it.
    pub(super) fn with_arguments(
        &self,
        site: Site,
        entity: Entity,
        arguments: &[TypeRefId],
    ) -> Entity {
        let own = arguments
            .iter()
            .map(|&argument| self.resolve_type(site, argument));
        match entity {
            Entity::Type(Ty::Named(id, inherited)) if !arguments.is_empty() => Entity::Type(
                Ty::Named(id, inherited.iter().cloned().chain(own).collect()),
            ),
            Entity::Type(Ty::Missing(name, _)) if !arguments.is_empty() => {
                Entity::Type(Ty::Missing(name, own.collect()))
            }
            other => other,
        }
    }
}
