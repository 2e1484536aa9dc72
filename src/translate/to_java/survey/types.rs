//! What the program asks of its objects at run time, where Java's answer would differ.

use super::Survey;
use crate::base::{Set, distinct};
use crate::ir::{ExprKind, Pattern, StmtKind};
use crate::resolve::{Binding, Fit, MethodId, Program, Role, Ty, TypeId};
use crate::translate::Input;

pub fn find(input: &Input, survey: &mut Survey) {
    let program = input.program();
    survey.tested_generics = tested_generics(input);
    survey.outbid = outbid_methods(input);
    for id in input.translated_types() {
        let is =
            |name: &str| (program.ancestor_ids(id)).any(|base| program.info(base).name == name);
        survey.has_enums |= program.is_enum(&Ty::plain(id));
        if is("IFormattable") && !program.is_enum(&Ty::plain(id)) {
            survey.formattable.extend(program.ancestor_ids(id));
        }
        if is("IEquatable") && !overrides_equals(program, id) {
            survey.equatable_only.extend(program.ancestor_ids(id));
        }
    }
}

/// Structs and records always do.
pub fn overrides_equals(program: &Program, class: TypeId) -> bool {
    let takes_object = |method: &MethodId| matches!(&program.signature(*method).parameters[..], [only] if program.is_root(only));
    program
        .modifiers(class)
        .contains(crate::ir::Modifiers::RECORD)
        || program.is_value_type(&Ty::plain(class))
        || (program.ancestor_ids(class))
            .filter(|&id| !program.is_root(&Ty::plain(id)))
            .flat_map(|id| program.declared_methods(id, "Equals".into()))
            .any(takes_object)
}

/// Whether a test for the type must look at type arguments, given a value whose type has none.
pub fn has_fixed_arguments(ty: &Ty) -> bool {
    ty.arguments()
        .iter()
        .any(|argument| !argument.has_variables())
}

fn tested_generics(input: &Input) -> Vec<TypeId> {
    let program = input.program();
    let mut tested: Vec<&Ty> = Vec::new();
    for (home, analysis) in program.sources().iter().zip(&input.model.analyses) {
        let (unit, mut settled) = (&home.unit, Set::default());
        let is_generic = |value| !analysis.type_of(value).arguments().is_empty();
        for (id, expr) in unit.exprs.iter() {
            match &expr.kind {
                ExprKind::As { ty, value } if !is_generic(*value) => {
                    tested.push(analysis.written_type(*ty))
                }
                ExprKind::Is { value, pattern } if is_generic(*value) => {
                    _ = settled.insert(*pattern)
                }
                ExprKind::Switch { value, cases } if is_generic(*value) => {
                    settled.extend(cases.iter().flat_map(|case| case.patterns.iter().copied()))
                }
                ExprKind::Call { .. } => {
                    let call = analysis
                        .call(id, Role::Own)
                        .filter(|call| program.method(call.method).ident.name == "OfType");
                    tested.extend(call.into_iter().flat_map(|call| &call.type_arguments));
                }
                _ => {}
            }
        }
        for statement in unit.stmts.items() {
            match &statement.kind {
                StmtKind::Switch { value, cases } if is_generic(*value) => {
                    settled.extend(cases.iter().flat_map(|case| case.patterns.iter().copied()))
                }
                StmtKind::Try { catches, .. } => tested.extend(
                    catches
                        .iter()
                        .filter_map(|catch| Some(analysis.written_type(catch.ty?))),
                ),
                _ => {}
            }
        }
        for (_, pattern) in unit.patterns.iter().filter(|(id, _)| !settled.contains(id)) {
            match pattern {
                Pattern::Shape { ty: Some(ty), .. } => tested.push(analysis.written_type(*ty)),
                Pattern::Constant(named) if analysis.binding_of(*named) == Binding::Type => {
                    tested.push(analysis.type_of(*named))
                }
                _ => {}
            }
        }
    }
    tested.retain(|ty| has_fixed_arguments(ty) && program.underlying(ty).is_none());
    distinct(tested.into_iter().filter_map(Ty::id))
}

/// Generic methods that C# calls where Java would prefer another overload, as it takes `T` for `Object`.
fn outbid_methods(input: &Input) -> Set<MethodId> {
    let (program, mut outbid) = (input.program(), Set::default());
    for (home, analysis) in program.sources().iter().zip(&input.model.analyses) {
        for (id, expr) in home.unit.exprs.iter() {
            let (ExprKind::Call { .. }, Some(call)) = (&expr.kind, analysis.call(id, Role::Own))
            else {
                continue;
            };
            let (method, own) = (call.method, &program.signature(call.method).parameters);
            if !input.is_translated(method.owner) || !own.iter().any(|ty| matches!(ty, Ty::Var(_)))
            {
                continue;
            }
            let fits = |(declared, theirs): (&Ty, &Ty)| {
                let given = program.substitute(declared, &call.owner, method, &call.type_arguments);
                theirs.has_variables() || program.converts(&given, theirs) != Fit::No
            };
            let mut others = (program.ancestor_ids(method.owner))
                .flat_map(|owner| {
                    program.declared_methods(owner, program.method(method).ident.name)
                })
                .map(|&other| &program.signature(other).parameters);
            let is_closer = |(declared, theirs): (&Ty, &Ty)| {
                matches!(declared, Ty::Var(_))
                    && !theirs.has_variables()
                    && !program.is_root(theirs)
            };
            if others.any(|other| {
                let pairs = own.iter().zip(other.iter());
                other.len() == own.len() && pairs.clone().all(fits) && pairs.clone().any(is_closer)
            }) {
                outbid.insert(method);
            }
        }
    }
    outbid
}
