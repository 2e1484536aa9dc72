//! Overriding: Java's methods are all virtual and match by erasure, and C#'s are neither.

use super::{Base, Design};
use crate::base::{Map, Set};
use crate::ir::{self, Modifiers};
use crate::resolve::{MethodId, Ty, TypeId, TypeVar};
use crate::translate::to_csharp::TARGET;
use crate::translate::tree::Type;

#[derive(Default)]
pub struct Overrides {
    /// The base of each `new Base<>() {…}`, with the arguments that its methods imply.
    diamonds: Map<TypeId, Ty>,
    /// What each method stands in for, nearest first.
    bases: Map<MethodId, Vec<MethodId>>,
    overridden: Set<MethodId>,
}

/// A method's reified signature in C#.
#[derive(Clone)]
pub struct Shape {
    pub parameters: Vec<Ty>,
    pub returns: Ty,
}

impl Shape {
    pub fn map(&self, change: impl Fn(&Ty) -> Ty) -> Self {
        Self {
            parameters: self.parameters.iter().map(&change).collect(),
            returns: change(&self.returns),
        }
    }
}

impl Design<'_> {
    pub(super) fn find_overrides(&mut self) {
        let program = self.program;
        let mut overrides = Overrides::default();
        for &class in &self.classes {
            if let Some(outer) = program.info(class).outer {
                self.nesting.nested.entry(outer).or_default().push(class);
            }
            let raw_base = self.written_bases(class).pop().filter(|base| {
                self.decl(class).nesting == ir::Nesting::Anonymous && program.is_raw(base)
            });
            let mut arguments = Map::default();
            for method in self.methods(class) {
                let mut bases = self.families.overridden_by(method).to_vec();
                if let Some(base) = raw_base.as_ref().and_then(Ty::id) {
                    bases.extend(
                        self.match_by_arity(method, base, &mut arguments)
                            .filter(|found| !bases.contains(found)),
                    );
                }
                bases.retain(|base| {
                    !self.is_named(base.owner, "java.lang.Object")
                        || !matches!(
                            program.method(*base).ident.name.as_str(),
                            "clone" | "finalize"
                        )
                });
                overrides.overridden.extend(&bases);
                overrides.bases.insert(method, bases);
            }
            if let Some(base) = raw_base.as_ref().and_then(Ty::id) {
                let inferred = program.self_type(base).map_variables(&|variable| {
                    Some(arguments.get(&variable).cloned().unwrap_or(self.object()))
                });
                overrides.diamonds.insert(class, inferred);
            }
        }
        self.overrides = overrides;
    }

    fn match_by_arity(
        &self,
        method: MethodId,
        base: TypeId,
        arguments: &mut Map<TypeVar, Ty>,
    ) -> Option<MethodId> {
        fn learn(declared: &Ty, written: &Ty, arguments: &mut Map<TypeVar, Ty>) {
            match declared {
                Ty::Var(variable) => _ = arguments.entry(*variable).or_insert(written.clone()),
                _ => declared
                    .parts()
                    .iter()
                    .zip(written.parts())
                    .for_each(|(declared, written)| learn(declared, written, arguments)),
            }
        }
        let (program, own) = (self.program, self.program.signature(method));
        let candidates = program.overloads(base, program.method(method).ident.name);
        let found = candidates.into_iter().find(|found| {
            program.is_overridable(found.method)
                && program.signature(found.method).parameters.len() == own.parameters.len()
        })?;
        let theirs = program.signature(found.method);
        for (declared, written) in theirs
            .parameters
            .iter()
            .zip(&own.parameters)
            .chain([(&theirs.returns, &own.returns)])
        {
            learn(
                &program.substitute_owner(declared, &found.owner),
                written,
                arguments,
            );
        }
        Some(found.method)
    }

    /// The direct supertypes as Java has them, the class first.
    pub(super) fn written_bases(&self, id: TypeId) -> Vec<Ty> {
        let header = self.program.header(id);
        let mut bases = Vec::from_iter(header.superclass.iter().chain(&header.interfaces).cloned());
        if let (Some(inferred), Some(last)) = (self.overrides.diamonds.get(&id), bases.last_mut()) {
            *last = inferred.clone();
        }
        bases
    }

    /// Also the interfaces' methods that it serves only in a subclass.
    pub fn stands_in_for(&self, method: MethodId) -> &[MethodId] {
        self.overrides.bases.get(&method).map_or(&[], Vec::as_slice)
    }

    pub fn overridden_by(&self, method: MethodId) -> impl Iterator<Item = MethodId> {
        let is_inherited = move |base: &MethodId| self.program.extends(method.owner, base.owner);
        self.stands_in_for(method)
            .iter()
            .copied()
            .filter(is_inherited)
    }

    /// The method that stands for all that must share a name with this one.
    pub fn family(&self, method: MethodId) -> MethodId {
        let matched = (self.overrides.diamonds.contains_key(&method.owner)).then(|| {
            self.overridden_by(method)
                .find(|base| self.is_translated(base.owner))
        });
        self.families.head(matched.flatten().unwrap_or(method))
    }

    pub fn is_overridden(&self, method: MethodId) -> bool {
        self.overrides.overridden.contains(&method)
    }

    /// Whether a class has this supertype in C# too.
    pub fn keeps(&self, class: TypeId, ancestor: TypeId) -> bool {
        class == ancestor
            || self.is_named(ancestor, "java.lang.Object")
            || self.bases(&self.own_type(class)).iter().any(|base| {
                let Some(id) = base.id().filter(|&id| {
                    self.program.extends(id, ancestor) && !self.program.extends(id, class)
                }) else {
                    return false;
                };
                matches!(self.base(base), Base::Kept(_))
                    && (!self.is_translated(id) || self.keeps(id, ancestor))
            })
    }

    /// What a method overrides in a library's class, if that cannot be overridden in .NET.
    pub fn sealed_base(&self, method: MethodId) -> Option<MethodId> {
        let program = self.program;
        let class = program
            .ancestor_ids(method.owner)
            .find(|&id| !self.is_translated(id) && !program.is_interface(id))?;
        let base = self
            .overridden_by(method)
            .find(|base| !self.is_translated(base.owner) && program.extends(class, base.owner))?;
        let Base::Kept(Type::Named(spelled, _)) = self.base(&self.own_type(class)) else {
            return None;
        };
        let name = self.method_name(method.owner, base).0;
        let is_virtual = match spelled.namespace.as_str() {
            _ if name == "ToString" || name == "Message" => true,
            "System.Collections.Generic" => false,
            _ if name == "Equals" || name == "GetHashCode" => true,
            own if own == TARGET.support_namespace() => {
                self.is_virtual_in(spelled.outermost(), &name)
            }
            own => own != "System",
        };
        (!is_virtual).then_some(base)
    }

    /// Whether a class of the support library, or one above it, lets a method be overridden.
    fn is_virtual_in(&self, class: &str, method: &str) -> bool {
        let Some(source) = self.input.mappings.support.get(class) else {
            return false;
        };
        let is_open = |line: &&str| {
            [" virtual ", " abstract ", " override "]
                .iter()
                .any(|word| line.contains(word))
        };
        let name_in = |line: &'_ str| {
            Some(
                line.split_once('(')?
                    .0
                    .rsplit(' ')
                    .next()?
                    .split('<')
                    .next()?
                    == method,
            )
        };
        let header = source
            .lines()
            .find(|line| line.starts_with("public "))
            .unwrap_or_default();
        let base = header
            .split_once(" : ")
            .and_then(|(_, bases)| bases.split(['<', '(', ',', ';']).next());
        source
            .lines()
            .filter(is_open)
            .any(|line| name_in(line) == Some(true))
            || base.is_some_and(|base| base != class && self.is_virtual_in(base, method))
    }

    /// Whether C# needs the word `override`.
    pub fn is_override(&self, method: MethodId) -> bool {
        let program = self.program;
        let Some(parent) = self
            .superclass(method.owner)
            .filter(|_| self.sealed_base(method).is_none())
        else {
            return false;
        };
        self.overridden_by(method)
            .any(|base| match program.is_interface(base.owner) {
                false => self.keeps(method.owner, base.owner),
                // An abstract class declares what it leaves unimplemented.
                true if self.is_translated(parent) => self.is_stubbed(parent, base),
                true => program.extends(parent, base.owner) && self.keeps(method.owner, parent),
            })
    }

    /// Whether a type, or a class above it, has to declare an interface's method that Java lets it leave out.
    pub fn is_stubbed(&self, class: TypeId, base: MethodId) -> bool {
        let program = self.program;
        let is_of_object = matches!(
            (
                program.method(base).ident.name.as_str(),
                program.method(base).parameters.len()
            ),
            ("equals", 1) | ("hashCode" | "toString", 0)
        );
        program.extends(class, base.owner)
            && program.method(base).modifiers.contains(Modifiers::ABSTRACT)
            && !is_of_object
            && program.implementation_in(class, base).is_none()
            && (self.is_delegate(&self.own_type(base.owner)) || self.keeps(class, base.owner))
    }

    /// An override takes the signature of what it overrides, where erasure or a wildcard made them differ.
    pub fn shape(&self, method: MethodId) -> Shape {
        let signature = self.program.signature(method);
        let own = Shape {
            parameters: signature.parameters.to_vec(),
            returns: signature.returns.clone(),
        }
        .map(|ty| self.reify(ty));
        let is_binding = |base: &MethodId| {
            self.keeps(method.owner, base.owner) && !self.program.extends(base.owner, method.owner)
        };
        let Some(base) = self.overridden_by(method).find(is_binding) else {
            return own;
        };
        let inherited = self.shape_in(method.owner, base, method);
        let is_covariant = self.is_same(&own.returns, &inherited.returns)
            || self.is_reference(&own.returns) && self.upcasts(&own.returns, &inherited.returns);
        let parameters =
            (own.parameters.into_iter().zip(inherited.parameters)).map(|(own, theirs)| {
                if self.is_same(&own, &theirs) {
                    own
                } else {
                    theirs
                }
            });
        Shape {
            parameters: parameters.collect(),
            returns: if is_covariant {
                own.returns
            } else {
                inherited.returns
            },
        }
    }

    /// An inherited method's shape as a class sees it, with the type variables of `namesake`.
    pub fn shape_in(&self, class: TypeId, inherited: MethodId, namesake: MethodId) -> Shape {
        let owner = self
            .view(&self.own_type(class), inherited.owner)
            .unwrap_or_default();
        let own_count = self.program.method(namesake).type_parameters.len();
        self.shape(inherited).map(|ty| {
            self.fill(ty, &owner)
                .map_variables(&|variable| match variable {
                    TypeVar::OfMethod(method, index)
                        if method == inherited && (index as usize) < own_count =>
                    {
                        Some(Ty::Var(TypeVar::OfMethod(namesake, index)))
                    }
                    _ => None,
                })
        })
    }

    pub fn have_same_parameters(&self, first: &Shape, second: &Shape) -> bool {
        first.parameters.len() == second.parameters.len()
            && first
                .parameters
                .iter()
                .zip(&second.parameters)
                .all(|(first, second)| self.is_same(first, second))
    }

    /// The one abstract method of a functional interface.
    pub fn function_method(&self, interface: TypeId) -> Option<MethodId> {
        let program = self.program;
        let is_required = |&method: &MethodId| {
            let decl = program.method(method);
            decl.modifiers.contains(Modifiers::ABSTRACT)
                && !matches!(decl.ident.name.as_str(), "equals" | "hashCode" | "toString")
                && program.implementation_in(interface, method).is_none()
        };
        program
            .ancestor_ids(interface)
            .flat_map(|id| self.methods(id))
            .find(is_required)
            .filter(|_| program.is_interface(interface))
    }

    /// What a function must take and give to be a value of this reified type.
    pub fn function_shape(&self, ty: &Ty) -> Option<Shape> {
        let method = self.function_method(ty.id()?)?;
        let owner = self.view(ty, method.owner)?;
        Some(self.shape(method).map(|part| self.fill(part, &owner)))
    }
}
