//! Java's types as C# has them.
//!
//! A *reified* type has no wildcard, raw use, intersection or erased variable left, so it stands for one C# type.

use super::Design;
use super::spelling::TypeHost;
use crate::ir::MethodKind;
use crate::resolve::{Ty, TypeId, TypeVar};
use crate::translate::gap::{Outcome, gap};
use crate::translate::to_csharp::TARGET;
use crate::translate::tree::Type;

/// What becomes of a supertype in a list of bases.
pub enum Base {
    Kept(Type),
    /// C# needs none: `Object`, a marker, or an interface that is a delegate.
    Dropped,
    Unsupported,
}

impl Design<'_> {
    pub fn reify(&self, ty: &Ty) -> Ty {
        match ty {
            Ty::Named(id, _) if self.erased.contains(id) => Ty::plain(*id),
            Ty::Named(id, arguments) => {
                let argument = |index| match arguments
                    .get(index)
                    .map(|argument| self.reify(argument))
                {
                    Some(known) if known != Ty::Unknown && !self.program.is_root(&known) => known,
                    _ => self.default_argument(TypeVar::OfType(*id, index)),
                };
                Ty::Named(
                    *id,
                    (0..self.decl(*id).type_parameters.len())
                        .map(argument)
                        .collect(),
                )
            }
            Ty::Missing(name, _) => Ty::missing(*name),
            Ty::Array(element, _) => Ty::array_of(
                Some(self.reify(element))
                    .filter(|ty| *ty != Ty::Unknown)
                    .unwrap_or(self.object()),
            ),
            Ty::Extends(bound) | Ty::Super(bound) => self.reify(bound),
            Ty::Var(variable) if self.is_erased(*variable) => self.reify(&self.program.erase(ty)),
            Ty::Intersection(parts) => {
                let is_useful = |part: &&Ty| {
                    part.id().is_some_and(|id| {
                        self.is_translated(id)
                            || self.descends_from(id, "java.lang.Throwable")
                            || self.descends_from(id, "java.lang.Iterable")
                            || self.descends_from(id, "java.util.Map")
                    })
                };
                parts
                    .iter()
                    .find(is_useful)
                    .map_or(self.object(), |part| self.reify(part))
            }
            _ => ty.clone(),
        }
    }

    /// C# has no generic constructors, so their variables go too.
    pub fn is_erased(&self, variable: TypeVar) -> bool {
        match variable {
            TypeVar::OfType(id, _) => self.erased.contains(&id),
            TypeVar::OfMethod(method, _) => {
                self.program.method(method).kind == MethodKind::Constructor
                    && self.is_translated(method.owner)
            }
        }
    }

    /// For a variable that nothing decides.
    pub fn default_argument(&self, variable: TypeVar) -> Ty {
        let bound = self.program.erase(&Ty::Var(variable));
        let is_plain = |id| self.erased.contains(&id) || self.decl(id).type_parameters.is_empty();
        Some(bound)
            .filter(|bound| {
                bound
                    .id()
                    .is_some_and(|id| self.is_translated(id) && is_plain(id))
            })
            .unwrap_or(self.object())
    }

    /// The bounds that C# can state. A library's cannot be: `int?` implements no interface.
    pub fn constraints(&self, variable: TypeVar) -> Vec<Ty> {
        // An override cannot ask for more than what it overrides.
        if let TypeVar::OfMethod(method, index) = variable
            && self.overridden_by(method).any(|base| {
                matches!(
                    self.program.bounds(TypeVar::OfMethod(base, index)).first(),
                    Some(Ty::Var(_))
                )
            })
        {
            return Vec::new();
        }
        let is_stated = |id| {
            self.is_translated(id)
                && !self.is_enum(id)
                && !self
                    .program
                    .modifiers(id)
                    .contains(crate::ir::Modifiers::FINAL)
        };
        (self.program.bounds(variable).iter())
            .filter(|bound| bound.id().is_some_and(is_stated))
            .map(|bound| self.reify(bound))
            .collect()
    }

    /// A reified type from inside a class, as a reified use of that class sees it.
    pub fn fill(&self, declared: &Ty, owner: &Ty) -> Ty {
        declared.map_variables(&|variable| match variable {
            TypeVar::OfType(id, index) if owner.id() == Some(id) => {
                owner.arguments().get(index).cloned()
            }
            _ => None,
        })
    }

    pub fn own_type(&self, id: TypeId) -> Ty {
        self.reify(&self.program.self_type(id))
    }

    /// The direct supertypes of a reified class.
    pub fn bases(&self, ty: &Ty) -> Vec<Ty> {
        let Some(id) = ty.id() else { return Vec::new() };
        self.written_bases(id)
            .iter()
            .map(|base| self.fill(&self.reify(base), ty))
            .collect()
    }

    /// A reified type as one of its supertypes.
    pub fn view(&self, ty: &Ty, target: TypeId) -> Option<Ty> {
        match ty {
            Ty::Named(id, _) if *id == target => Some(ty.clone()),
            // A class that extends itself is no Java, and would never end.
            Ty::Named(id, _) if self.program.extends(*id, target) => {
                let is_above = |base: &&Ty| {
                    base.id()
                        .is_some_and(|base| !self.program.extends(base, *id))
                };
                self.bases(ty)
                    .iter()
                    .filter(is_above)
                    .find_map(|base| self.view(base, target))
            }
            Ty::Var(_) => self
                .program
                .views(ty)
                .iter()
                .find_map(|bound| self.view(&self.reify(bound), target)),
            _ => None,
        }
    }

    pub fn base(&self, ty: &Ty) -> Base {
        let Some(id) = ty.id() else {
            return Base::Unsupported;
        };
        let own = self.csharp(ty);
        if self.is_translated(id) {
            return Base::Kept(own);
        }
        match self.input.mappings.facet(self.program, ty, "base") {
            Some(found) if found.text().trim() == "none" => Base::Dropped,
            Some(found) => found
                .expand_type(&mut TypeHost(self))
                .map_or(Base::Unsupported, Base::Kept),
            None if self.descends_from(id, "junit.framework.Assert")
                || own.is_word("object")
                || self.is_delegate(ty) =>
            {
                Base::Dropped
            }
            None => match &own {
                Type::Named(..) if self.is_placeholder(&own) => Base::Unsupported,
                Type::Named(name, _)
                    if !name.namespace.starts_with("System")
                        || name.path == "IDisposable"
                        || name.path == "List"
                        || name.path.ends_with("Exception") =>
                {
                    Base::Kept(own)
                }
                _ => Base::Unsupported,
            },
        }
    }

    pub fn is_delegate(&self, ty: &Ty) -> bool {
        ty.id().is_some_and(|id| !self.is_translated(id))
            && matches!(self.csharp(ty), Type::Named(name, _) if name.namespace == "System" && matches!(name.path.as_str(), "Func" | "Action" | "Comparison"))
    }

    /// A box or a plain enum.
    pub fn is_nullable(&self, ty: &Ty) -> bool {
        ty.id().is_some() && matches!(self.csharp(ty), Type::Nullable(_))
    }

    /// Whether C# knows a value of this type to be a reference.
    pub fn is_reference(&self, ty: &Ty) -> bool {
        !matches!(ty, Ty::Var(_) | Ty::Primitive(_) | Ty::Void) && !self.is_nullable(ty)
    }

    pub fn is_same(&self, first: &Ty, second: &Ty) -> bool {
        first == second || self.csharp(first) == self.csharp(second)
    }

    /// Whether C# converts one reified reference type to the other by itself.
    pub fn upcasts(&self, from: &Ty, to: &Ty) -> bool {
        if self.is_same(from, to) || self.csharp(to).is_word("object") {
            return true;
        }
        match (from, to) {
            (Ty::Array(from, _), Ty::Array(to, _)) => {
                self.is_reference(from) && self.upcasts(from, to)
            }
            (Ty::Var(variable), _) => self
                .constraints(*variable)
                .iter()
                .any(|bound| self.upcasts(bound, to)),
            (Ty::Named(id, _), Ty::Named(target, _))
                if self.is_translated(*id) && self.program.extends(*id, *target) =>
            {
                let is_way = |base: &Ty| {
                    base.id()
                        .is_some_and(|base| !self.program.extends(base, *id))
                        && matches!(self.base(base), Base::Kept(_))
                };
                self.bases(from)
                    .iter()
                    .any(|base| is_way(base) && self.upcasts(base, to))
            }
            (Ty::Named(..), Ty::Named(target, _)) => {
                let (own, wanted) = (self.csharp(from), self.csharp(to));
                let is_class =
                    |ty: &Type| matches!(ty, Type::Named(..)) && !self.is_placeholder(ty);
                is_class(&own)
                    && is_class(&wanted)
                    && !self.is_delegate(to)
                    && self
                        .view(from, *target)
                        .is_some_and(|view| self.csharp(&view) == wanted)
            }
            _ => false,
        }
    }

    pub fn is_placeholder(&self, ty: &Type) -> bool {
        matches!(ty, Type::Named(name, _) if name.namespace.split('.').next() == Some(TARGET.placeholder_namespace()))
    }

    /// For a type that code tests for or makes, where a placeholder would not do.
    pub fn mapped(&self, ty: &Ty) -> Outcome<Type> {
        match self.csharp(ty) {
            _ if *ty == Ty::Unknown => gap("a type is not known"),
            spelled if self.is_placeholder(&spelled) => gap(format!(
                "no mapping for {}",
                self.program.display(&self.program.erase(ty))
            )),
            spelled => Ok(spelled),
        }
    }

    pub fn method_variables(&self, method: crate::resolve::MethodId) -> Vec<TypeVar> {
        let all = (0..self.program.method(method).type_parameters.len())
            .map(|index| TypeVar::OfMethod(method, index as u32));
        all.filter(|&variable| !self.is_erased(variable)).collect()
    }
}
