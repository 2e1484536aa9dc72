//! Resolved types, and the ids of declarations.

use std::ops::Deref;
use std::sync::Arc;

use smallvec::SmallVec;

use super::TypeInfo;
use crate::base::{Id, Name};
use crate::ir::{FieldDeclId, MethodDeclId, Primitive};

/// Inference can double a type at each step, so larger ones are dropped.
const MAX_TYPE_NODES: usize = 256;

pub type TypeId = Id<TypeInfo>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct MethodId {
    pub owner: TypeId,
    /// Which declaration of a partial type holds it.
    pub part: u32,
    pub decl: MethodDeclId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FieldId {
    pub owner: TypeId,
    pub part: u32,
    pub decl: FieldDeclId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TypeVar {
    /// The index counts the parameters that a C# type takes from the types around it.
    OfType(TypeId, usize),
    OfMethod(MethodId, u32),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Ty {
    /// It depends on something that the tree lacks.
    #[default]
    Unknown,
    Null,
    Void,
    Dynamic,
    Primitive(Primitive),
    /// A generic type with no arguments is raw.
    Named(TypeId, Types),
    /// Declared nowhere in reach, and named as fully as the imports allow.
    Missing(Name, Types),
    Array(Arc<Ty>, u8),
    Var(TypeVar),
    /// `? extends T`. A bare `?` extends `Object`.
    Extends(Arc<Ty>),
    Super(Arc<Ty>),
    Intersection(Types),
    Shape(Arc<Shape>),
}

/// A tuple or an anonymous object.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub is_tuple: bool,
    pub names: Vec<Option<Name>>,
    pub types: Types,
}

/// A shared list of types that costs nothing when empty. One word wide, as every expression has a type.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Types(Option<Arc<SmallVec<[Ty; 2]>>>);

impl Deref for Types {
    type Target = [Ty];

    fn deref(&self) -> &[Ty] {
        self.0.as_deref().map_or(&[], SmallVec::as_slice)
    }
}

impl FromIterator<Ty> for Types {
    fn from_iter<I: IntoIterator<Item = Ty>>(types: I) -> Self {
        let list = SmallVec::from_iter(types);
        Self((!list.is_empty()).then(|| Arc::new(list)))
    }
}

impl Ty {
    pub const BOOL: Self = Self::Primitive(Primitive::Bool);
    pub const INT: Self = Self::Primitive(Primitive::I32);

    pub fn plain(id: TypeId) -> Self {
        Self::Named(id, Types::default())
    }

    pub fn missing(name: Name) -> Self {
        Self::Missing(name, Types::default())
    }

    pub fn array_of(element: Self) -> Self {
        Self::Array(Arc::new(element), 1)
    }

    pub fn shape(is_tuple: bool, parts: Vec<(Option<Name>, Self)>) -> Self {
        let (names, types): (Vec<_>, Vec<_>) = parts.into_iter().unzip();
        Self::Shape(Arc::new(Shape {
            is_tuple,
            names,
            types: types.into_iter().collect(),
        }))
    }

    pub fn id(&self) -> Option<TypeId> {
        match self {
            Self::Named(id, _) => Some(*id),
            _ => None,
        }
    }

    pub fn arguments(&self) -> &[Self] {
        match self {
            Self::Named(_, arguments) | Self::Missing(_, arguments) => arguments,
            _ => &[],
        }
    }

    /// Whether its members cannot be listed at all.
    pub fn is_opaque(&self) -> bool {
        matches!(self, Self::Unknown | Self::Dynamic | Self::Missing(..))
    }

    /// The type that a wildcard mentions, or else this one.
    pub fn without_wildcard(&self) -> &Self {
        match self {
            Self::Extends(bound) | Self::Super(bound) => bound,
            other => other,
        }
    }

    /// The types directly inside this one.
    pub fn parts(&self) -> &[Self] {
        match self {
            Self::Named(_, types) | Self::Missing(_, types) | Self::Intersection(types) => types,
            Self::Array(inner, _) | Self::Extends(inner) | Self::Super(inner) => {
                std::slice::from_ref(inner)
            }
            Self::Shape(shape) => &shape.types,
            _ => &[],
        }
    }

    /// Whether this type or any inside it passes the test.
    pub fn contains(&self, test: &mut impl FnMut(&Self) -> bool) -> bool {
        test(self) || self.parts().iter().any(|part| part.contains(test))
    }

    pub fn has_variables(&self) -> bool {
        self.contains(&mut |ty| matches!(ty, Self::Var(_)))
    }

    pub fn has_unknowns(&self) -> bool {
        self.contains(&mut |ty| matches!(ty, Self::Unknown))
    }

    pub(super) fn unless_oversized(self) -> Self {
        let mut nodes = 0;
        let is_oversized = self.contains(&mut |_| {
            nodes += 1;
            nodes > MAX_TYPE_NODES
        });
        if is_oversized { Self::Unknown } else { self }
    }
}
