//! Finds the type or namespace that a name stands for.

use super::program::{Home, Origin, Program, TypeList};
use super::ty::{MethodId, Ty, TypeId, TypeVar, Types};
use crate::base::Name;
use crate::ir::{MethodKind, Nesting, ScopeId};

/// Where a name is written.
#[derive(Clone, Copy)]
pub(super) struct Site<'p> {
    pub home: &'p Home,
    pub scope: ScopeId,
    pub owner: Option<TypeId>,
    pub method: Option<MethodId>,
    pub position: Position,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Position {
    Import,
    /// In the list of the owner's bases, which cannot depend on what the owner inherits.
    Bases,
    /// In the bounds of a type variable, which may be read while ancestors are being traced.
    Bounds,
    Inside,
}

#[derive(Clone, Debug)]
pub(super) enum Entity {
    Type(Ty),
    Namespace(Name),
    /// A dotted name that nothing declares.
    Unknown(Name),
}

/// How near a type is to the code that names it. The nearest namesake wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reach {
    SameFile,
    SameModule,
    Referenced,
    Library,
    /// Build files are often incomplete, so such a type is still the last resort.
    Unreferenced,
}

pub(super) fn qualify(qualifier: Name, name: Name) -> Name {
    if qualifier.is_empty() {
        name
    } else {
        Name::from(&[qualifier.as_str(), name.as_str()].join("."))
    }
}

/// A simple name to look up.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Wanted {
    pub name: Name,
    pub argument_count: usize,
    pub must_be_type: bool,
}

impl Program {
    pub(super) fn site_in(&self, owner: TypeId, part: u32) -> Site<'_> {
        let (home, decl) = self.part(owner, part);
        Site {
            home,
            scope: decl.scope.unwrap_or(ScopeId::FIRST),
            owner: Some(owner),
            method: None,
            position: Position::Inside,
        }
    }

    pub(super) fn site_of(&self, method: MethodId) -> Site<'_> {
        Site {
            method: Some(method),
            ..self.site_in(method.owner, method.part)
        }
    }

    /// The member of a namespace or type.
    pub(super) fn entity_in(&self, site: Site, container: &Entity, wanted: Wanted) -> Entity {
        let name = wanted.name;
        match container {
            Entity::Namespace(namespace) => {
                if let Some((_, id)) =
                    self.nearest(site, self.top_level.get(&(*namespace, name)), wanted)
                {
                    Entity::Type(self.top_level_type(id))
                } else if let Some(child) = self.namespaces.get(&(*namespace, name)) {
                    Entity::Namespace(child.name)
                } else {
                    Entity::Unknown(qualify(*namespace, name))
                }
            }
            Entity::Unknown(qualifier) => Entity::Unknown(qualify(*qualifier, name)),
            Entity::Type(Ty::Missing(outer, _)) => Entity::Type(Ty::missing(qualify(*outer, name))),
            Entity::Type(outer) => {
                Entity::Type(self.member_type(site, outer, wanted).unwrap_or_else(|| {
                    let outer_name = outer.id().map(|id| Name::from(&self.type_name(id)));
                    Ty::missing(qualify(outer_name.unwrap_or_default(), name))
                }))
            }
        }
    }

    fn top_level_type(&self, id: TypeId) -> Ty {
        match self.types[id].primitive {
            Some(primitive) if self.rules.primitives_are_classes => Ty::Primitive(primitive),
            _ => Ty::plain(id),
        }
    }

    /// A type variable, local class or member type of the declarations around the site.
    pub(super) fn find_in_types(&self, site: Site, wanted: Wanted, offset: u32) -> Option<Ty> {
        let may_be_nested = site.home.source.is_some() && self.nested_names.contains(&wanted.name);
        let mut method = site.method;
        for id in self.enclosing(site.owner?) {
            let (home, decl) = self.part(id, 0);
            if wanted.argument_count == 0 {
                let of_type = || {
                    let index = decl
                        .type_parameters
                        .iter()
                        .position(|parameter| parameter.name == wanted.name)?;
                    Some(TypeVar::OfType(id, self.types[id].inherited_arity + index))
                };
                if let Some(variable) = method
                    .and_then(|method| self.method_variable(method, wanted.name))
                    .or_else(of_type)
                {
                    return Some(Ty::Var(variable));
                }
            }
            if may_be_nested && (site.position != Position::Bases || site.owner != Some(id)) {
                let found = self.local_class(id, wanted.name, offset);
                if let Some(ty) =
                    found.or_else(|| self.member_type(site, &self.self_type(id), wanted))
                {
                    return Some(ty);
                }
            }
            method = decl
                .outer
                .zip(decl.enclosing_method)
                .map(|(outer, decl)| home.method_id(outer, decl));
        }
        None
    }

    fn method_variable(&self, id: MethodId, name: Name) -> Option<TypeVar> {
        let declared_by = |id: MethodId| {
            let index = self
                .method(id)
                .type_parameters
                .iter()
                .position(|parameter| parameter.name == name)?;
            Some(TypeVar::OfMethod(id, index as u32))
        };
        declared_by(id).or_else(|| {
            let method = self.method(id);
            if method.kind != MethodKind::LocalFunction {
                return None;
            }
            let methods = self.part(id.owner, id.part).0.unit.methods.iter();
            methods
                .filter(|(_, around)| {
                    !around.type_parameters.is_empty() && around.span.contains(method.span.start)
                })
                .find_map(|(decl, _)| declared_by(MethodId { decl, ..id }))
        })
    }

    fn local_class(&self, outer: TypeId, name: Name, offset: u32) -> Option<Ty> {
        let namesakes = self.nested.get(&(outer, name))?.iter().rev().copied();
        let is_visible = |&id: &TypeId| matches!(self.part(id, 0).1.nesting, Nesting::Local { visible } if visible.contains(offset));
        namesakes.into_iter().find(is_visible).map(Ty::plain)
    }

    /// A member type, declared or inherited.
    pub(super) fn member_type(&self, site: Site, outer: &Ty, wanted: Wanted) -> Option<Ty> {
        if !self.nested_names.contains(&wanted.name) {
            return None;
        }
        let declared_in = |outer: &Ty| {
            let namesakes = self
                .nested
                .get(&(outer.id()?, wanted.name))?
                .iter()
                .copied();
            let arity = self.rules.lookup_arity(wanted.argument_count);
            let is_local = |id| {
                self.is_source(id) && matches!(self.part(id, 0).1.nesting, Nesting::Local { .. })
            };
            let id = namesakes
                .into_iter()
                .find(|&id| self.types[id].arity == arity && !is_local(id))?;
            let inherited = outer
                .arguments()
                .iter()
                .take(self.types[id].inherited_arity);
            Some(Ty::Named(id, inherited.cloned().collect::<Types>()))
        };
        declared_in(outer).or_else(|| {
            if site.position == Position::Import || site.home.source.is_none() {
                return None;
            }
            let inherited = |ty: &Ty| {
                let found = declared_in(ty)?;
                self.is_inheritable(self.modifiers(found.id()?), ty.id()?, site.owner)
                    .then_some(found)
            };
            match site.position {
                Position::Bases | Position::Bounds => self
                    .trace_ancestors(outer)
                    .visible()
                    .iter()
                    .find_map(inherited),
                _ => self.find_in_supertypes(
                    outer,
                    |id| self.nested.contains_key(&(id, wanted.name)),
                    inherited,
                ),
            }
        })
    }

    /// A type or namespace that the file's namespaces and imports bring into scope.
    pub(super) fn find_in_scopes(&self, site: Site, wanted: Wanted) -> Option<Entity> {
        let name = wanted.name;
        let mut last_resort = None;
        let mut accept = |found: Option<(Reach, TypeId)>| match found? {
            (Reach::Unreferenced, id) => {
                last_resort.get_or_insert(id);
                None
            }
            (_, id) => Some(Entity::Type(self.top_level_type(id))),
        };
        let declared_in =
            |namespace: Name| self.nearest(site, self.top_level.get(&(namespace, name)), wanted);
        for level in self.levels(site) {
            if let Some(entity) = level.imports.and_then(|imports| imports.named.get(&name))
                && self.rules.lookup_arity(wanted.argument_count) == 0
            {
                return Some(entity.clone());
            }
            if let Some(entity) = accept(declared_in(level.namespace)) {
                return Some(entity);
            }
            if self.rules.namespaces_nest
                && let Some(namespace) = self.visible_namespace(site, level.namespace, wanted)
            {
                return Some(namespace);
            }
            let Some(imports) = level.imports else {
                continue;
            };
            let mut containers = imports.containers.iter().chain(imports.static_owners(name));
            let imported = (containers
                .find_map(|container| self.member_type(site, container, wanted))
                .map(Entity::Type))
            .or_else(|| {
                [&imports.namespaces, &imports.alternative_namespaces]
                    .into_iter()
                    .find_map(|namespaces| {
                        accept(
                            namespaces
                                .iter()
                                .filter_map(|&namespace| declared_in(namespace))
                                .min(),
                        )
                    })
            });
            if imported.is_some() {
                return imported;
            }
        }
        (last_resort.map(|id| Entity::Type(Ty::plain(id)))).or_else(|| {
            let root = self
                .namespaces
                .get(&(Name::default(), name))
                .filter(|_| !wanted.must_be_type)?;
            Some(Entity::Namespace(root.name))
        })
    }

    fn visible_namespace(&self, site: Site, parent: Name, wanted: Wanted) -> Option<Entity> {
        if wanted.must_be_type || wanted.argument_count > 0 {
            return None;
        }
        let namespace = self.namespaces.get(&(parent, wanted.name))?;
        let reaches = &self.modules[site.home.module()?.index()].reaches;
        let is_visible = namespace.is_in_library
            || namespace
                .modules
                .iter()
                .any(|module| reaches[module.index()]);
        is_visible.then_some(Entity::Namespace(namespace.name))
    }

    fn nearest(
        &self,
        site: Site,
        namesakes: Option<&TypeList>,
        wanted: Wanted,
    ) -> Option<(Reach, TypeId)> {
        let arity = self.rules.lookup_arity(wanted.argument_count);
        let fitting = namesakes?
            .iter()
            .filter(|&&id| self.types[id].arity == arity);
        fitting.map(|&id| (self.reach(site.home, id), id)).min()
    }

    pub(super) fn reach(&self, from: &Home, id: TypeId) -> Reach {
        let Origin::Source {
            parts,
            module,
            is_also_compiled,
        } = &self.types[id].origin
        else {
            return Reach::Library;
        };
        match from.module() {
            Some(_) if std::ptr::eq(&self.sources[parts[0].0 as usize], from) => Reach::SameFile,
            Some(own) if own == *module => Reach::SameModule,
            Some(own) if self.modules[own.index()].reaches[module.index()] => Reach::Referenced,
            _ if *is_also_compiled => Reach::Library,
            _ => Reach::Unreferenced,
        }
    }
}
