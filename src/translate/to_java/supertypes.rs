//! Which of a class's library supertypes it still has in Java.

use super::World;
use crate::ir::{MethodKind, Modifiers, TypeKind};
use crate::name;
use crate::resolve::{FieldId, MethodId, Ty, TypeId};
use crate::translate::families::{fields_of, methods_of};
use crate::translate::mapping::Found;

impl<'i> World<'i> {
    pub fn is_exception(&self, id: TypeId) -> bool {
        let exception = self
            .program
            .platform_type(name!("System"), name!("Exception"), 0);
        exception.is_some_and(|exception| self.program.extends(id, exception))
    }

    /// Java has no generic exceptions, so such a class loses its type parameters.
    pub fn is_erased(&self, id: TypeId) -> bool {
        self.input.is_translated(id)
            && !self.program.self_type(id).arguments().is_empty()
            && self.is_exception(id)
    }

    /// Whether a class is a Java collection by its own methods.
    pub fn is_own_collection(&self, class: TypeId) -> bool {
        let is_collection = |id| {
            matches!(
                self.program.info(id).name.as_str(),
                "ICollection" | "IReadOnlyCollection"
            ) && !self.input.is_translated(id)
                && self.keeps_supertype(class, id)
        };
        self.library_base(class).is_none() && self.program.ancestor_ids(class).any(is_collection)
    }

    /// What a class writes after `extends` or `implements` for a library's type.
    pub fn base_mapping(&self, base: &Ty) -> Option<Found<'i>> {
        let (mappings, id) = (self.input.mappings, base.id()?);
        let is_extensible = self.program.is_interface(id) || self.is_exception(id);
        mappings.facet(self.program, base, "base").or_else(|| {
            mappings
                .facet(self.program, base, "type")
                .filter(|_| is_extensible)
        })
    }

    /// The nearest base class that is not translated, unless that is one that every type has.
    pub fn library_base(&self, class: TypeId) -> Option<Ty> {
        let mut base = self.program.header(class).superclass.clone()?;
        while let Some(id) = base
            .id()
            .filter(|&id| self.input.is_translated(id) && id != class)
        {
            base = self
                .program
                .substitute_owner(self.program.header(id).superclass.as_ref()?, &base);
        }
        (!self.program.is_root(&base) && self.program.kind(class) == TypeKind::Class)
            .then_some(base)
    }

    /// Whether a class has the generic form of an interface too, which in Java takes the place of both.
    pub fn is_superseded(&self, class: TypeId, interface: TypeId) -> bool {
        let program = self.program;
        let is_generic = |id| !program.part(id, 0).1.type_parameters.is_empty();
        let is_rival = |other| {
            other != interface
                && !self.input.is_translated(other)
                && program.info(other).name == program.info(interface).name
                && is_generic(other)
        };
        !is_generic(interface)
            && program
                .ancestor_ids(class)
                .any(|other| is_rival(other) && self.implements(class, other))
    }

    /// Whether a class can implement a library's interface: the mappings must name each method of it.
    fn implements(&self, class: TypeId, interface: TypeId) -> bool {
        let program = self.program;
        let ways = program.as_supertypes(&program.self_type(class), interface);
        let is_named = |method| {
            !program
                .method(method)
                .modifiers
                .contains(Modifiers::ABSTRACT)
                || self
                    .input
                    .mappings
                    .overriding(program, class, method)
                    .is_some()
        };
        ways.len() == 1
            && self
                .base_mapping(&ways[0])
                .is_some_and(|found| !matches!(found.text(), "none" | "Object"))
            && program
                .ancestor_ids(interface)
                .filter(|&id| program.is_interface(id))
                .flat_map(|id| methods_of(program, id))
                .all(is_named)
    }

    /// Whether the Java class of a translated type is a subtype of what `ancestor` becomes.
    pub fn keeps_supertype(&self, class: TypeId, ancestor: TypeId) -> bool {
        let program = self.program;
        // Java allows one list of arguments for each interface.
        let is_inherited_twice = |id| {
            (id == ancestor || program.is_interface(ancestor) && self.input.is_translated(id))
                && !program.part(id, 0).1.type_parameters.is_empty()
                && program.as_supertypes(&program.self_type(class), id).len() > 1
        };
        if program.ancestor_ids(ancestor).any(is_inherited_twice) {
            return false;
        }
        if self.input.is_translated(ancestor)
            || program.is_root(&Ty::plain(ancestor))
            || program.kind(class) == TypeKind::Enum
            || program.kind(class) == TypeKind::Delegate
        {
            return true;
        }
        match self.library_base(class) {
            Some(base) if base.id().is_some_and(|id| program.extends(id, ancestor)) => {
                self.base_mapping(&base).is_some()
            }
            _ => !program.is_interface(ancestor) || self.implements(class, ancestor),
        }
    }

    /// The name that a library gives a method which overrides one of its own.
    pub fn given_name(&self, method: MethodId) -> Option<&'i str> {
        let mut bases = self
            .families
            .overridden_by(method)
            .iter()
            .filter(|base| !self.input.is_translated(base.owner));
        bases.find_map(|&base| {
            let is_listed = self.program.extends(method.owner, base.owner);
            let class = if is_listed {
                method.owner
            } else {
                *self
                    .survey
                    .descendants
                    .get(&method.owner)?
                    .iter()
                    .find(|&&class| self.program.extends(class, base.owner))?
            };
            let is_kept =
                self.keeps_supertype(class, base.owner) && !self.is_superseded(class, base.owner);
            Some(
                self.input
                    .mappings
                    .overriding(self.program, class, base)
                    .filter(|_| is_kept)?
                    .text(),
            )
        })
    }

    /// Whether a method gives way to another: in another part, in a base record, or of a generic interface.
    pub fn is_redundant(&self, method: MethodId) -> bool {
        let (program, decl) = (self.program, self.program.method(method));
        let is_replaced = match decl.kind {
            MethodKind::Accessor => {
                let owns = |field: &FieldId| {
                    field.part == method.part
                        && [program.field(*field).getter, program.field(*field).setter]
                            .contains(&Some(method.decl))
                };
                program.modifiers(method.owner).contains(Modifiers::RECORD)
                    && !fields_of(program, method.owner).any(|field| owns(&field))
            }
            _ => {
                decl.modifiers
                    .intersects(Modifiers::DEFAULT_CONSTRUCTOR | Modifiers::PARTIAL)
                    && !program
                        .declared_methods(method.owner, decl.ident.name)
                        .contains(&method)
            }
        };
        let bases = self.families.overridden_by(method);
        is_replaced
            || self.program.method(method).explicit_interface.is_some()
                && !bases.is_empty()
                && bases.iter().all(|base| {
                    !self.input.is_translated(base.owner)
                        && self.is_superseded(method.owner, base.owner)
                })
    }

    /// Whether a parameter, or with `None` the result, stands where an overridden method has a type variable.
    pub fn is_boxed_slot(&self, method: MethodId, parameter: Option<usize>) -> bool {
        [method]
            .iter()
            .chain(self.families.overridden_by(method))
            .any(|&declarer| {
                let signature = self.program.signature(declarer);
                matches!(
                    parameter.map_or(Some(&signature.returns), |index| signature
                        .parameters
                        .get(index)),
                    Some(Ty::Var(_))
                )
            })
    }
}
