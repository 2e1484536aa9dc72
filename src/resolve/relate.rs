//! Subtyping, and the other relations between types that both languages share.

use super::program::Program;
use super::ty::{Ty, TypeId, TypeVar};
use crate::base::Name;
use crate::ir::{Modifiers, Primitive, TypeKind, Variance};

/// Variance can make a comparison of type arguments endless.
const MAX_ARGUMENT_DEPTH: u8 = 8;

/// The answer to a question that missing types can leave open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    No,
    Maybe,
    Yes,
}

impl From<bool> for Fit {
    fn from(fits: bool) -> Self {
        if fits { Self::Yes } else { Self::No }
    }
}

impl Fit {
    pub fn maybe_if(is_possible: bool) -> Self {
        if is_possible { Self::Maybe } else { Self::No }
    }
}

/// Files name one missing type with different qualifiers, as their imports allow.
pub(super) fn same_missing(first: Name, second: Name) -> bool {
    first == second || first.rsplit('.').next() == second.rsplit('.').next()
}

impl Primitive {
    pub fn widens_to(self, wider: Self) -> bool {
        use Primitive::*;
        match self {
            Bool | F64 | Decimal => false,
            Char => matches!(wider, U16 | I32 | U32 | I64 | U64 | F32 | F64 | Decimal),
            I8 => matches!(wider, I16 | I32 | I64 | F32 | F64 | Decimal),
            U8 => matches!(
                wider,
                I16 | U16 | I32 | U32 | I64 | U64 | F32 | F64 | Decimal
            ),
            I16 => matches!(wider, I32 | I64 | F32 | F64 | Decimal),
            U16 => matches!(wider, I32 | U32 | I64 | U64 | F32 | F64 | Decimal),
            I32 => matches!(wider, I64 | F32 | F64 | Decimal),
            U32 => matches!(wider, I64 | U64 | F32 | F64 | Decimal),
            I64 | U64 => matches!(wider, F32 | F64 | Decimal),
            F32 => wider == F64,
        }
    }
}

impl Program {
    /// Identity, or a conversion that keeps the reference or boxes a C# value.
    pub fn subtype(&self, from: &Ty, to: &Ty) -> Fit {
        self.subtype_within(from, to, MAX_ARGUMENT_DEPTH)
    }

    fn subtype_within(&self, from: &Ty, to: &Ty, depth: u8) -> Fit {
        let Some(depth) = depth.checked_sub(1) else {
            return Fit::Maybe;
        };
        match (from, to) {
            (Ty::Unknown, _) | (_, Ty::Unknown) => Fit::Maybe,
            _ if from == to => Fit::Yes,
            (Ty::Void, _) => Fit::No,
            (Ty::Primitive(_), _) if !self.rules.primitives_are_classes => Fit::No,
            _ if self.is_root(to) || *to == Ty::Dynamic => Fit::Yes,
            (Ty::Dynamic, _) => Fit::Maybe,
            (Ty::Null, _) => (!self.is_value_type(to)).into(),
            (_, Ty::Extends(bound) | Ty::Super(bound)) => self.subtype_within(from, bound, depth),
            (_, Ty::Intersection(parts)) => parts
                .iter()
                .map(|part| self.subtype_within(from, part, depth))
                .min()
                .unwrap_or(Fit::Yes),
            (Ty::Array(from, from_rank), Ty::Array(to, to_rank)) if from_rank == to_rank => {
                self.covariant(from, to, depth)
            }
            (Ty::Shape(from), Ty::Shape(to)) if from.types.len() == to.types.len() => from
                .types
                .iter()
                .zip(to.types.iter())
                .all(|(from, to)| self.is_same_type(from, to))
                .into(),
            (Ty::Var(variable), Ty::Var(_)) => self
                .bounds(*variable)
                .iter()
                .map(|bound| self.subtype_within(bound, to, depth))
                .max()
                .unwrap_or(Fit::No),
            (_, Ty::Named(target, arguments)) => {
                let ways = self.as_supertypes(from, *target);
                let fit = ways
                    .iter()
                    .map(|way| self.arguments_fit(*target, way.arguments(), arguments, depth))
                    .max();
                fit.unwrap_or_else(|| {
                    Fit::maybe_if(self.may_be_unseen_base(*target) && self.is_open(from))
                })
            }
            (_, Ty::Missing(name, _)) => {
                let is_target =
                    |ty: &Ty| matches!(ty, Ty::Missing(other, _) if same_missing(*name, *other));
                let has_target = |view: &Ty| {
                    is_target(view)
                        || view
                            .id()
                            .is_some_and(|id| self.ancestors(id).types.iter().any(is_target))
                };
                Fit::from(self.views(from).iter().any(has_target))
                    .max(Fit::maybe_if(self.is_open(from)))
            }
            (Ty::Named(..), Ty::Shape(_)) => self.is_same_type(from, to).into(),
            _ => Fit::No,
        }
    }

    /// Whether a missing type could extend this one. A library knows nothing of the client's source.
    fn may_be_unseen_base(&self, id: TypeId) -> bool {
        !self.is_source(id) && !self.modifiers(id).contains(Modifiers::FINAL)
    }

    fn covariant(&self, from: &Ty, to: &Ty, depth: u8) -> Fit {
        if self.is_same_type(from, to) {
            Fit::Yes
        } else if self.is_value_type(from) && *to != Ty::Unknown {
            Fit::No
        } else {
            self.subtype_within(from, to, depth)
        }
    }

    fn arguments_fit(&self, id: TypeId, from: &[Ty], to: &[Ty], depth: u8) -> Fit {
        let fits = from
            .iter()
            .zip(to)
            .enumerate()
            .map(|(index, (from, to))| match (from, to) {
                (Ty::Unknown, _) | (_, Ty::Unknown) => Fit::Yes,
                (_, Ty::Extends(bound)) if **bound == Ty::Unknown => Fit::Yes,
                (_, Ty::Extends(bound)) => {
                    self.subtype_within(&self.readable(from.clone()), bound, depth)
                }
                (_, Ty::Super(bound)) => self.subtype_within(bound, from.without_wildcard(), depth),
                _ => match self.variance(id, index) {
                    Variance::Out => self.covariant(from, to, depth),
                    Variance::In => self.covariant(to, from, depth),
                    Variance::Invariant => self.is_same_type(from, to).into(),
                },
            });
        fits.min().unwrap_or(Fit::Yes)
    }

    pub fn variance(&self, id: TypeId, index: usize) -> Variance {
        self.type_parameter(TypeVar::OfType(id, index))
            .map_or(Variance::Invariant, |(_, parameter)| parameter.variance)
    }

    /// Equality that overlooks unknown parts, tuple names and the qualifiers of missing types.
    pub fn is_same_type(&self, first: &Ty, second: &Ty) -> bool {
        let same_parts = || {
            first
                .parts()
                .iter()
                .zip(second.parts())
                .all(|(a, b)| self.is_same_type(a, b))
        };
        match (first, second) {
            (Ty::Unknown, _) | (_, Ty::Unknown) => true,
            (Ty::Named(a, _), Ty::Named(b, _)) => a == b && same_parts(),
            (Ty::Missing(a, _), Ty::Missing(b, _)) => same_missing(*a, *b) && same_parts(),
            (Ty::Array(_, a), Ty::Array(_, b)) => a == b && same_parts(),
            (Ty::Extends(_), Ty::Extends(_)) | (Ty::Super(_), Ty::Super(_)) => same_parts(),
            (Ty::Shape(a), Ty::Shape(b)) => a.types.len() == b.types.len() && same_parts(),
            (Ty::Shape(shape), named @ Ty::Named(..))
            | (named @ Ty::Named(..), Ty::Shape(shape)) => {
                shape.is_tuple
                    && self
                        .tuple_parts(named)
                        .is_some_and(|parts| parts.len() == shape.types.len())
                    && same_parts()
            }
            (Ty::Dynamic, other) | (other, Ty::Dynamic) => {
                *other == Ty::Dynamic || self.is_root(other)
            }
            _ => first == second,
        }
    }

    pub fn tuple_parts<'t>(&self, ty: &'t Ty) -> Option<&'t [Ty]> {
        match ty {
            Ty::Shape(shape) if shape.is_tuple => Some(&shape.types),
            _ => self
                .is_platform(ty, crate::name!("System"), crate::name!("ValueTuple"))
                .then(|| ty.arguments()),
        }
    }

    pub fn is_value_type(&self, ty: &Ty) -> bool {
        match ty {
            Ty::Primitive(_) => true,
            _ if !self.rules.primitives_are_classes => false,
            Ty::Named(id, _) => matches!(self.kind(*id), TypeKind::Struct | TypeKind::Enum),
            Ty::Var(variable) => self
                .type_parameter(*variable)
                .is_some_and(|(_, parameter)| parameter.must_be_struct),
            Ty::Shape(shape) => shape.is_tuple,
            _ => false,
        }
    }

    pub fn is_enum(&self, ty: &Ty) -> bool {
        ty.id().is_some_and(|id| self.kind(id) == TypeKind::Enum)
    }

    /// The `T` of a `Nullable<T>`.
    pub fn underlying<'t>(&self, ty: &'t Ty) -> Option<&'t Ty> {
        ty.arguments().first().filter(|_| ty.id() == self.nullable)
    }

    pub fn unlift<'t>(&self, ty: &'t Ty) -> &'t Ty {
        self.underlying(ty).unwrap_or(ty)
    }

    /// C#'s `T?`.
    pub fn lift(&self, ty: Ty) -> Ty {
        match self.nullable {
            Some(nullable) if self.is_value_type(&ty) && ty.id() != Some(nullable) => {
                Ty::Named(nullable, [ty].into_iter().collect())
            }
            _ => ty,
        }
    }

    /// The class that a primitive is (C#) or is boxed in (Java).
    pub fn class_of(&self, primitive: Primitive) -> Ty {
        let class = self
            .primitive_classes
            .iter()
            .find(|(other, _)| *other == primitive);
        class.map_or(Ty::Unknown, |&(_, id)| Ty::plain(id))
    }

    /// A type that can stand as a type argument.
    pub fn boxed(&self, ty: &Ty) -> Ty {
        match ty {
            Ty::Primitive(primitive) if !self.rules.primitives_are_classes => {
                self.class_of(*primitive)
            }
            other => other.clone(),
        }
    }

    pub fn unboxed(&self, ty: &Ty) -> Option<Primitive> {
        match ty {
            Ty::Primitive(primitive) => Some(*primitive),
            Ty::Named(id, _) => self.types[*id].primitive,
            Ty::Var(_) => self.types[self.erase(ty).id()?].primitive,
            _ => None,
        }
    }

    pub fn converts(&self, from: &Ty, to: &Ty) -> Fit {
        self.dialect.convert(self, from, to).fit
    }

    /// The type of a value that may come from any of several expressions.
    pub fn common_type(&self, types: impl IntoIterator<Item = Ty>) -> Ty {
        types
            .into_iter()
            .reduce(|first, second| self.join(first, second))
            .unwrap_or_default()
    }

    fn join(&self, first: Ty, second: Ty) -> Ty {
        match (&first, &second) {
            _ if first == second => first,
            (Ty::Null, other) | (other, Ty::Null) => self.lift(self.boxed(other)),
            // What is known of one side is the best estimate for the whole.
            (Ty::Unknown, other) | (other, Ty::Unknown) => other.clone(),
            _ if first.id().is_some() && first.id() == second.id() && second.has_unknowns() => {
                first
            }
            // A raw type converts to every use of its class, and yet is the wider.
            _ if first.id() == second.id() && self.is_raw(&first) => first,
            (Ty::Primitive(primitive), other) | (other, Ty::Primitive(primitive))
                if self.unboxed(other) == Some(*primitive) =>
            {
                Ty::Primitive(*primitive)
            }
            _ if self.converts(&first, &second) == Fit::Yes => second,
            _ if self.converts(&second, &first) == Fit::Yes => first,
            _ => self.shared_supertypes(&self.boxed(&first), &self.boxed(&second)),
        }
    }

    fn shared_supertypes(&self, first: &Ty, second: &Ty) -> Ty {
        let mut shared: Vec<Ty> = Vec::new();
        for view in self.views(first) {
            let Some(id) = view.id() else { continue };
            for ancestor in &self.ancestors(id).types {
                let Some(target) = ancestor.id().filter(|_| !self.is_root(ancestor)) else {
                    continue;
                };
                let Some(theirs) = self.as_supertypes(second, target).pop() else {
                    continue;
                };
                if !shared
                    .iter()
                    .filter_map(Ty::id)
                    .any(|nearer| self.extends(nearer, target))
                {
                    let ours = self.supertype_of(&view, ancestor);
                    shared.push(if self.is_same_type(&ours, &theirs) {
                        ours
                    } else {
                        Ty::plain(target)
                    });
                }
            }
        }
        match shared.len() {
            0 if self.is_open(first) || self.is_open(second) => Ty::Unknown,
            0 => self.object.clone(),
            1 => shared.remove(0),
            _ => Ty::Intersection(shared.into_iter().collect()),
        }
    }
}
