//! Which value types and generic types can stand for each type parameter of the client's. Java boxes or erases those.

use crate::base::{Map, Set};
use crate::ir::{ExprKind, Primitive};
use crate::resolve::{Binding, Role, Ty, TypeVar};
use crate::translate::Input;
use crate::translate::families::Families;

#[derive(Default)]
pub struct Bindings(Map<TypeVar, Set<Ty>>);

impl Bindings {
    pub fn new(input: &Input, families: &Families) -> Self {
        let program = input.program();
        let mut given: Set<(TypeVar, Ty)> = Set::default();
        let mut bind = |variable: &Ty, argument: &Ty| {
            let argument = program.unlift(argument);
            if let Ty::Var(variable) = variable
                && (matches!(argument, Ty::Var(_))
                    || program.is_value_type(argument)
                    || !argument.arguments().is_empty())
            {
                given.insert((shared(families, *variable), argument.clone()));
            }
        };
        let mut classes: Set<&Ty> = Set::default();
        for id in input.translated_types() {
            classes.extend(
                program
                    .header(id)
                    .superclass
                    .iter()
                    .chain(&program.header(id).interfaces),
            );
        }
        for (home, analysis) in program.sources().iter().zip(&input.model.analyses) {
            for (id, expr) in home.unit.exprs.iter() {
                let ty = analysis.type_of(id);
                if !ty.arguments().is_empty()
                    && (matches!(expr.kind, ExprKind::New(_))
                        || analysis.binding_of(id) == Binding::Type)
                {
                    classes.insert(ty);
                }
                if let Binding::Method(method) = analysis.binding_of(id)
                    && input.is_translated(method.owner)
                    && let Some(call) = analysis.call(id, Role::Own)
                {
                    for (index, argument) in (0..).zip(&call.type_arguments) {
                        bind(&Ty::Var(TypeVar::OfMethod(method, index)), argument);
                    }
                }
            }
        }
        for (id, class) in classes
            .into_iter()
            .filter_map(|class| Some((class.id()?, class)))
        {
            let declared = program.self_type(id);
            let pairs = declared
                .arguments()
                .iter()
                .zip(class.arguments())
                .filter(|_| input.is_translated(id));
            pairs.for_each(|(variable, argument)| bind(variable, argument));
        }

        let mut bindings = Self::default();
        let mut passed_on: Map<TypeVar, Vec<TypeVar>> = Map::default();
        let mut pending = Vec::new();
        for (variable, argument) in given {
            match argument {
                Ty::Var(outer) => passed_on
                    .entry(shared(families, outer))
                    .or_default()
                    .push(variable),
                _ => pending.push((variable, argument)),
            }
        }
        while let Some((variable, argument)) = pending.pop() {
            if bindings
                .0
                .entry(variable)
                .or_default()
                .insert(argument.clone())
            {
                pending.extend(
                    passed_on
                        .get(&variable)
                        .into_iter()
                        .flatten()
                        .map(|&inner| (inner, argument.clone())),
                );
            }
        }
        // Each override gets what its family does.
        for (&variable, arguments) in &bindings.0.clone() {
            let TypeVar::OfMethod(head, index) = variable else {
                continue;
            };
            for method in families.members(head) {
                bindings
                    .0
                    .insert(TypeVar::OfMethod(method, index), arguments.clone());
            }
        }
        bindings
    }

    /// Whether a type passes a test, or is a parameter that some such type which passes it stands for.
    pub fn may_be(&self, ty: &Ty, test: impl Fn(&Ty) -> bool) -> bool {
        match ty {
            Ty::Var(variable) => self.0.get(variable).is_some_and(|all| all.iter().any(test)),
            _ => test(ty),
        }
    }

    /// Java's box does not tell these from `int` and `long`.
    pub fn may_be_unsigned(&self, ty: &Ty) -> bool {
        use Primitive::*;
        self.may_be(ty, |ty| matches!(ty, Ty::Primitive(U8 | U16 | U32 | U64)))
    }

    /// Whether a `ulong` can be anywhere inside. Java's box prints and orders the large ones as negative.
    pub fn may_hold_ulong(&self, ty: &Ty) -> bool {
        ty.contains(&mut |part| self.may_be(part, |ty| *ty == Ty::Primitive(Primitive::U64)))
    }
}

/// Methods that override each other share their type parameters.
pub fn shared(families: &Families, variable: TypeVar) -> TypeVar {
    match variable {
        TypeVar::OfMethod(method, index) => TypeVar::OfMethod(families.head(method), index),
        _ => variable,
    }
}
