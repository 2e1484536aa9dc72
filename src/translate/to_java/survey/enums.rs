//! Which enums only ever hold one of their named values.

use super::fields_of;
use crate::base::Set;
use crate::ir::{BinaryOperator, ExprKind, TypeKind, UnaryOperator};
use crate::resolve::{Binding, Role, Ty, TypeId};
use crate::translate::Input;
use crate::translate::to_java::constants::Evaluator;

pub fn open(input: &Input) -> Set<TypeId> {
    let program = input.program();
    let enums = input
        .translated_types()
        .filter(|&id| program.kind(id) == TypeKind::Enum);
    let mut open: Set<TypeId> = enums.filter(|&id| !fits_java_enum(input, id)).collect();
    let (mut generic_arguments, mut parses_any) = (Vec::new(), false);
    for (home, analysis) in program.sources().iter().zip(&input.model.analyses) {
        let unit = &home.unit;
        let enum_of = |ty: &Ty| {
            program
                .unlift(ty)
                .id()
                .filter(|&id| program.kind(id) == TypeKind::Enum)
        };
        let parses = |call| matches!(analysis.binding_of(call), Binding::Method(method) if program.info(method.owner).name == "Enum" && !program.is_source(method.owner));
        for (id, expr) in unit.exprs.iter() {
            let is_computed = match &expr.kind {
                ExprKind::Cast { value, .. } => {
                    program.unlift(analysis.type_of(*value)) != program.unlift(analysis.type_of(id))
                        && !parses(*value)
                }
                ExprKind::Binary { operator, .. } => *operator != BinaryOperator::Coalesce,
                ExprKind::Assign { operator, .. } => {
                    operator.is_some_and(|operator| operator != BinaryOperator::Coalesce)
                }
                ExprKind::Unary { operator, .. } => {
                    !matches!(operator, UnaryOperator::Await | UnaryOperator::NotNull)
                }
                ExprKind::Call { arguments, .. }
                    if let Some(call) = analysis.call(id, Role::Own) =>
                {
                    if parses(id)
                        && matches!(
                            program.method(call.method).ident.name.as_str(),
                            "Parse" | "TryParse" | "ToObject"
                        )
                    {
                        let named = arguments.first().and_then(|first| {
                            match unit.exprs[first.value].kind {
                                ExprKind::TypeOf(written) => Some(analysis.written_type(written)),
                                _ => None,
                            }
                        });
                        let parsed = call.type_arguments.first().or(named).and_then(enum_of);
                        parses_any |= parsed.is_none();
                        open.extend(parsed);
                    } else if program.is_source(call.method.owner) {
                        generic_arguments.extend(
                            call.type_arguments
                                .iter()
                                .chain(call.owner.arguments())
                                .filter_map(enum_of),
                        );
                    }
                    false
                }
                ExprKind::TypeOf(written) => {
                    generic_arguments.extend(enum_of(analysis.written_type(*written)));
                    false
                }
                _ => false,
            };
            open.extend(is_computed.then(|| enum_of(analysis.type_of(id))).flatten());
        }
    }
    open.extend(generic_arguments.into_iter().filter(|_| parses_any));
    open
}

/// It needs a name for its default, and Java's order must be that of its numbers.
fn fits_java_enum(input: &Input, id: TypeId) -> bool {
    let values: Vec<_> = fields_of(input.program(), id)
        .map(|field| Evaluator::field(input, field)?.integer())
        .collect();
    !is_flags(input, id)
        && values.contains(&Some(0))
        && !values.contains(&None)
        && values.is_sorted_by(|first, second| first < second)
}

pub fn is_flags(input: &Input, id: TypeId) -> bool {
    let (program, part) = (input.program(), input.part(id, 0));
    let mut types = program
        .part(id, 0)
        .1
        .attributes
        .iter()
        .map(|attribute| part.analysis.written_type(attribute.ty));
    types.any(|ty| program.is_platform(ty, "System".into(), "FlagsAttribute".into()))
}
