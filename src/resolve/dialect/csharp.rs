use std::cmp::Ordering;

use smallvec::smallvec;

use super::{Conversion, Dialect, Phase, Rules, Usage, agree, favour};
use crate::base::{Name, last_name};
use crate::ir::{Primitive, TypeDecl, TypeKind};
use crate::name;
use crate::resolve::hierarchy::Views;
use crate::resolve::members::Candidate;
use crate::resolve::relate::Fit;
use crate::resolve::{Program, Ty, TypeId};

pub struct CSharp;

impl Dialect for CSharp {
    fn rules(&self) -> Rules {
        Rules {
            core_namespace: name!("System"),
            imports_core_namespace: false,
            namespaces_nest: true,
            generics_are_erased: false,
            primitives_are_classes: true,
            classes_inherit_interface_members: false,
            methods_are_virtual: false,
            methods_are_named_apart: false,
            nearest_overload_wins: true,
            pattern_variables_leak: true,
            case_labels_name_constants: false,
            iteration_method: name!("GetEnumerator"),
            release_method: name!("Dispose"),
            attribute_suffix: "Attribute",
        }
    }

    fn primitive_classes(&self) -> &'static [(Primitive, &'static str)] {
        use Primitive::*;
        &[
            (Bool, "Boolean"),
            (Char, "Char"),
            (I8, "SByte"),
            (U8, "Byte"),
            (I16, "Int16"),
            (U16, "UInt16"),
            (I32, "Int32"),
            (U32, "UInt32"),
            (I64, "Int64"),
            (U64, "UInt64"),
            (F32, "Single"),
            (F64, "Double"),
            (Decimal, "Decimal"),
        ]
    }

    fn keyword(&self, primitive: Primitive) -> &'static str {
        match primitive {
            Primitive::Bool => "bool",
            Primitive::Char => "char",
            Primitive::I8 => "sbyte",
            Primitive::U8 => "byte",
            Primitive::I16 => "short",
            Primitive::U16 => "ushort",
            Primitive::I32 => "int",
            Primitive::U32 => "uint",
            Primitive::I64 => "long",
            Primitive::U64 => "ulong",
            Primitive::F32 => "float",
            Primitive::F64 => "double",
            Primitive::Decimal => "decimal",
        }
    }

    fn implied_superclass(&self, program: &Program, id: TypeId) -> Ty {
        let name = match program.kind(id) {
            TypeKind::Enum => name!("Enum"),
            TypeKind::Struct => name!("ValueType"),
            TypeKind::Delegate => name!("MulticastDelegate"),
            _ => name!("Object"),
        };
        program.platform(name!("System"), name, &[])
    }

    fn is_missing_base_a_class(&self, decl: &TypeDecl, base: Name) -> bool {
        let simple_name = last_name(&base);
        decl.kind == TypeKind::Class && !matches!(simple_name.as_bytes(), [b'I', b'A'..=b'Z', ..])
    }

    fn array_supertypes(&self, program: &Program, element: &Ty, rank: u8) -> Views {
        let mut supertypes: Views =
            smallvec![program.platform(name!("System"), name!("Array"), &[])];
        if rank == 1 {
            let generic = |name| {
                program.platform(
                    name!("System.Collections.Generic"),
                    name,
                    std::slice::from_ref(element),
                )
            };
            supertypes.extend([name!("IList"), name!("IReadOnlyList")].map(generic));
        }
        supertypes
    }

    fn type_token(&self, program: &Program, _ty: &Ty) -> Ty {
        program.platform(name!("System"), name!("Type"), &[])
    }

    fn sequence(&self, program: &Program) -> Option<TypeId> {
        program.platform_type(name!("System.Collections.Generic"), name!("IEnumerable"), 1)
    }

    fn everyday_collections(&self) -> (Name, &'static [(&'static str, usize)]) {
        (
            name!("System.Collections.Generic"),
            &[("List", 1), ("Dictionary", 2)],
        )
    }

    fn shares_privates(&self, program: &Program, owner: TypeId, from: TypeId) -> bool {
        program.enclosing(from).any(|outer| outer == owner)
    }

    /// `InternalsVisibleTo` is common, and code that once compiled names no internal that it may not.
    fn shares_internals(&self, _program: &Program, _owner: TypeId, _from: TypeId) -> bool {
        true
    }

    fn shares_package(&self, _program: &Program, _owner: TypeId, _from: TypeId) -> bool {
        false
    }

    fn function_method(&self, program: &Program, id: TypeId) -> Option<Candidate> {
        (program.kind(id) == TypeKind::Delegate)
            .then(|| program.overloads(id, name!("Invoke")).into_iter().next())?
    }

    fn convert(&self, program: &Program, from: &Ty, to: &Ty) -> Conversion {
        match standard_conversion(program, from, to) {
            Fit::No => user_conversion(program, from, to).into(),
            fit => fit.into(),
        }
    }

    fn constant_fits(&self, program: &Program, value: i64, to: &Ty) -> bool {
        match program.unlift(to) {
            Ty::Primitive(Primitive::I8) => i8::try_from(value).is_ok(),
            Ty::Primitive(Primitive::U8) => u8::try_from(value).is_ok(),
            Ty::Primitive(Primitive::I16) => i16::try_from(value).is_ok(),
            Ty::Primitive(Primitive::U16) => u16::try_from(value).is_ok(),
            Ty::Primitive(Primitive::U32) => u32::try_from(value).is_ok(),
            Ty::Primitive(Primitive::U64) => value >= 0,
            other => value == 0 && program.is_enum(other),
        }
    }

    fn expanded_phase(&self) -> Phase {
        Phase::Direct
    }

    fn compare_targets(&self, program: &Program, first: &Ty, second: &Ty) -> Ordering {
        use Primitive::*;
        let converts = |from, to| self.convert(program, from, to).fit == Fit::Yes;
        let is_signed_against_unsigned = |signed: &Ty, unsigned: &Ty| {
            matches!(
                (program.unlift(signed), program.unlift(unsigned)),
                (
                    Ty::Primitive(I8 | I16 | I32 | I64),
                    Ty::Primitive(U8 | U16 | U32 | U64)
                )
            )
        };
        favour(converts(first, second), converts(second, first)).then(favour(
            is_signed_against_unsigned(first, second),
            is_signed_against_unsigned(second, first),
        ))
    }

    fn break_tie(&self, program: &Program, first: Usage, second: Usage) -> Ordering {
        let is_plain = |usage: Usage| program.method(usage.method).type_parameters.is_empty();
        let parameters = |usage: Usage| &program.signature(usage.method).parameters;
        favour(is_plain(first), is_plain(second))
            .then(favour(!first.is_expanded, !second.is_expanded))
            .then(favour(!first.uses_defaults, !second.uses_defaults))
            .then_with(|| match first.is_expanded {
                true => parameters(second).len().cmp(&parameters(first).len()),
                false => Ordering::Equal,
            })
            .then_with(|| compare_specificity(parameters(first), parameters(second)))
    }
}

/// A type variable is less specific than anything else.
fn compare_specificity(first: &[Ty], second: &[Ty]) -> Ordering {
    let verdicts = first.iter().zip(second).map(|(first, second)| {
        favour(!matches!(first, Ty::Var(_)), !matches!(second, Ty::Var(_)))
            .then_with(|| compare_specificity(first.parts(), second.parts()))
    });
    agree(verdicts).unwrap_or(Ordering::Equal)
}

fn standard_conversion(program: &Program, from: &Ty, to: &Ty) -> Fit {
    if let Some(target) = program.underlying(to) {
        return match from {
            Ty::Null => Fit::Yes,
            _ if from.is_opaque() || program.is_value_type(from) => {
                standard_conversion(program, program.unlift(from), target)
            }
            _ => Fit::No,
        };
    }
    match (from, to) {
        (Ty::Primitive(from), Ty::Primitive(to)) => (from == to || from.widens_to(*to)).into(),
        (Ty::Shape(tuple), _)
            if tuple.is_tuple
                && program
                    .tuple_parts(to)
                    .is_some_and(|parts| parts.len() == tuple.types.len()) =>
        {
            let fits = tuple
                .types
                .iter()
                .zip(to.parts())
                .map(|(from, to)| program.converts(from, to));
            fits.min().unwrap_or(Fit::Yes)
        }
        // A nullable is boxed as the value in it.
        _ if !program.is_value_type(to) => program.subtype(program.unlift(from), to),
        _ => program.subtype(from, to),
    }
}

/// Through an `implicit operator` of either type.
fn user_conversion(program: &Program, from: &Ty, to: &Ty) -> Fit {
    let (source, target) = (program.unlift(from), program.unlift(to));
    let is_lifted = source != from && target != to;
    let through_operator_of = |declarer: &Ty| {
        let declares_one = |id| {
            !program
                .declared_methods(id, name!("op_Implicit"))
                .is_empty()
        };
        program.find_in_supertypes(declarer, declares_one, |owner| {
            program
                .declared_methods(owner.id()?, name!("op_Implicit"))
                .iter()
                .find(|&&operator| {
                    let signature = program.signature(operator);
                    let fits =
                        |from: &Ty, to: &Ty| standard_conversion(program, from, to) == Fit::Yes;
                    signature.parameters.first().is_some_and(|input| {
                        fits(
                            if is_lifted { source } else { from },
                            &program.substitute_owner(input, owner),
                        )
                    }) && fits(&program.substitute_owner(&signature.returns, owner), to)
                })
        })
    };
    let is_class_or_struct = |ty: &&Ty| ty.id().is_some_and(|id| !program.is_interface(id));
    let involves_interface = [source, target]
        .iter()
        .any(|ty| ty.id().is_some() && !is_class_or_struct(ty));
    (!involves_interface
        && [source, target]
            .into_iter()
            .filter(is_class_or_struct)
            .find_map(through_operator_of)
            .is_some())
    .into()
}
