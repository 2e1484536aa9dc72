//! What the readers find out about a type, and what bundles store.
//!
//! It is smaller than the IR and changes less often, so the IR can grow without new bundles.

use serde::{Deserialize, Serialize};

use super::{Library, LibraryType};
use crate::base::{Language, Name};
use crate::ir::{
    FieldKind, Literal, MethodKind, Modifiers, Passing, Primitive, TypeKind, Unit, Variance,
};

/// Types and their names nest no deeper in real libraries, and are walked recursively.
pub const MAX_NESTING: usize = 48;

/// The part of a [`Library`] that differs by file format.
pub trait Signatures: Send + Sync {
    fn source_language(&self) -> Language;
    fn index(&self) -> &[LibraryType];
    fn signature(&self, index: usize) -> Option<TypeSignature>;

    fn assembly_name(&self) -> Option<Name> {
        None
    }
}

impl<Source: Signatures> Library for Source {
    fn language(&self) -> Language {
        self.source_language()
    }

    fn assembly(&self) -> Option<Name> {
        self.assembly_name()
    }

    fn types(&self) -> &[LibraryType] {
        self.index()
    }

    fn load(&self, index: usize) -> Option<Unit> {
        let entry = self.index().get(index)?;
        let signature = self.signature(index)?;
        Some(super::lower::to_unit(self.language(), entry, signature))
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct TypeSignature {
    pub kind: TypeKind,
    pub modifiers: Modifiers,
    pub type_parameters: Vec<Generic>,
    pub bases: Vec<Type>,
    pub extends_first_base: bool,
    /// Without accessors, which their fields hold.
    pub methods: Vec<Method>,
    pub fields: Vec<Field>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Generic {
    pub name: Name,
    pub variance: Variance,
    pub bounds: Vec<Type>,
    pub must_be_class: bool,
    pub must_be_struct: bool,
    pub must_have_constructor: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Method {
    pub name: Name,
    pub kind: MethodKind,
    pub modifiers: Modifiers,
    pub type_parameters: Vec<Generic>,
    pub parameters: Vec<Parameter>,
    pub returns: Type,
    pub throws: Vec<Type>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Parameter {
    /// Empty where the library does not record it.
    pub name: Name,
    pub ty: Type,
    pub passing: Passing,
    pub is_variadic: bool,
    pub default: Option<DefaultValue>,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum DefaultValue {
    Unrecorded,
    Known(Literal),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Field {
    pub name: Name,
    pub kind: FieldKind,
    pub modifiers: Modifiers,
    pub ty: Type,
    pub constant: Option<Literal>,
    pub getter: Option<Box<Method>>,
    pub setter: Option<Box<Method>>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub enum Type {
    #[default]
    Void,
    Missing,
    Dynamic,
    Primitive(Primitive),
    Variable(Name),
    Class(Class),
    Array(Box<Type>, u8),
    Pointer(Box<Type>),
    Tuple(Vec<(Option<Name>, Type)>),
    Extends(Option<Box<Type>>),
    Super(Box<Type>),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Class {
    pub namespace: Name,
    /// From the outermost type inwards, each with its type arguments.
    pub segments: Vec<(Name, Vec<Type>)>,
}

impl Type {
    pub fn top_level(namespace: Name, name: Name) -> Self {
        Self::Class(Class {
            namespace,
            segments: vec![(name, Vec::new())],
        })
    }

    pub fn is(&self, namespace: &str, name: &str) -> bool {
        matches!(self, Self::Class(class) if class.namespace == namespace
            && matches!(&class.segments[..], [(only, _)] if *only == name))
    }
}

/// The modifiers whose bits are set in a file format's `flags`.
pub fn modifiers_of(flags: u32, meanings: &[(u32, Modifiers)]) -> Modifiers {
    let set = meanings.iter().filter(|(bit, _)| flags & bit != 0);
    set.map(|&(_, modifier)| modifier).collect()
}

/// A negative value keeps its sign in all 64 bits.
pub fn integer(value: i64, primitive: Primitive) -> Literal {
    Literal::Integer(value as u64, primitive)
}

pub fn single(bits: u32) -> Literal {
    Literal::Real(format!("{:?}", f32::from_bits(bits)).into(), Primitive::F32)
}

pub fn double(bits: u64) -> Literal {
    Literal::Real(format!("{:?}", f64::from_bits(bits)).into(), Primitive::F64)
}
