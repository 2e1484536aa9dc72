//! Which fields are assigned, and so which structs change in place.

use rayon::prelude::*;

use super::{Survey, code_of, fields_of, has_storage, is_static_field};
use crate::base::Set;
use crate::ir::{
    ExprId, ExprKind, MethodKind, Modifiers, Passing, Syntax, TypeKind, UnaryOperator, Unit,
};
use crate::resolve::{Binding, FieldId, MethodId, TypeId};
use crate::translate::Input;
use crate::translate::families::{Families, methods_of};

/// The variables that one expression assigns, or passes by reference.
pub fn assigned_by(unit: &Unit, id: ExprId) -> Vec<ExprId> {
    use UnaryOperator::*;
    let mut targets = match &unit.exprs[id].kind {
        ExprKind::Assign { target, .. }
        | ExprKind::Unary {
            operator: PreIncrement | PreDecrement | PostIncrement | PostDecrement,
            operand: target,
        } => vec![*target],
        ExprKind::Call { arguments, .. } | ExprKind::ChainedConstructor { arguments, .. } => {
            by_reference(arguments)
        }
        ExprKind::New(new) => by_reference(&new.arguments),
        _ => return Vec::new(),
    };
    while let Some(at) = targets
        .iter()
        .position(|&target| matches!(unit.exprs[target].kind, ExprKind::Tuple(_)))
    {
        if let ExprKind::Tuple(parts) = &unit.exprs[targets.swap_remove(at)].kind {
            targets.extend(parts.iter().map(|part| part.value));
        }
    }
    targets
}

fn by_reference(arguments: &[crate::ir::Argument]) -> Vec<ExprId> {
    let passed = arguments
        .iter()
        .filter(|argument| matches!(argument.passing, Passing::Ref | Passing::Out));
    passed.map(|argument| argument.value).collect()
}

/// The `a` of `a.b.c`.
pub fn member_root(unit: &Unit, mut id: ExprId) -> ExprId {
    while let ExprKind::Member { receiver, .. } = unit.exprs[id].kind {
        id = receiver;
    }
    id
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Moment {
    /// In a constructor of the field's class, on the object being made.
    Constructing,
    /// In an object initialiser.
    Creating,
    Later,
}

pub fn find(input: &Input, families: &Families, survey: &mut Survey) {
    let program = input.program();
    let types: Vec<TypeId> = input.translated_types().collect();
    let writes: Vec<_> = types
        .par_iter()
        .flat_map_iter(|&id| writes_in(input, id))
        .collect();
    for (method, field, moment) in writes {
        let counts = survey.writes.entry(field).or_default();
        *counts = (
            counts.0 + 1,
            counts.1 + u32::from(moment != Moment::Constructing),
        );
        if moment == Moment::Later
            && program.kind(field.owner) == TypeKind::Struct
            && !is_static_field(program, field)
        {
            survey.mutable_structs.insert(field.owner);
            survey.mutating_methods.extend(method);
        }
    }
    let structs: Vec<TypeId> = types
        .into_iter()
        .filter(|&id| program.kind(id) == TypeKind::Struct)
        .collect();
    loop {
        let count = survey.mutable_structs.len() + survey.mutating_methods.len();
        for &id in &structs {
            let holds_mutable = |field| {
                has_storage(program, field)
                    && !is_static_field(program, field)
                    && survey.is_mutable(program.field_type(field))
            };
            if fields_of(program, id).any(holds_mutable) {
                survey.mutable_structs.insert(id);
            }
            for method in methods_of(program, id) {
                let (unit, mut code) = code_of(program, method);
                let analysis = input.part(id, method.part).analysis;
                let mutates = |node| {
                    let Syntax::Expr(expr) = node else {
                        return false;
                    };
                    matches!(analysis.binding_of(expr), Binding::Method(callee) if survey.mutating_methods.contains(&callee))
                        || matches!(unit.exprs[expr].kind, ExprKind::Assign { target, .. } if matches!(unit.exprs[target].kind, ExprKind::This(_)))
                };
                if program.method(method).kind != MethodKind::Constructor && code.any(mutates) {
                    survey.mutating_methods.insert(method);
                    survey.mutable_structs.insert(id);
                }
            }
        }
        if count == survey.mutable_structs.len() + survey.mutating_methods.len() {
            break;
        }
    }
    // Generic code reaches them through the interfaces that constrain its type parameters.
    let served = survey
        .mutating_methods
        .iter()
        .flat_map(|&method| families.overridden_by(method));
    let served = Vec::from_iter(
        served
            .copied()
            .filter(|base| input.is_translated(base.owner)),
    );
    survey.changes_generic_structs = !served.is_empty();
    survey.mutating_methods.extend(served);
}

fn writes_in(input: &Input, id: TypeId) -> Vec<(Option<MethodId>, FieldId, Moment)> {
    let program = input.program();
    let mut writes = Vec::new();
    let mut search = |part: u32,
                      method: Option<MethodId>,
                      code: &mut dyn Iterator<Item = Syntax>| {
        let (unit, analysis) = (
            &input.part(id, part).home.unit,
            input.part(id, part).analysis,
        );
        let builder = method
            .map(|method| program.method(method))
            .filter(|decl| matches!(decl.kind, MethodKind::Constructor | MethodKind::Initializer));
        let (mut initializer_items, mut function_end) = (Set::default(), 0);
        for node in code {
            let Syntax::Expr(expr) = node else { continue };
            match &unit.exprs[expr].kind {
                ExprKind::Initializer(items) => initializer_items.extend(items.iter().copied()),
                ExprKind::Lambda(_) => function_end = unit.exprs[expr].span.end.max(function_end),
                _ => {}
            }
            for target in assigned_by(unit, expr) {
                let (target, is_on_this) = match unit.exprs[target].kind {
                    // Assigning a tuple's item replaces the tuple.
                    ExprKind::Member { receiver, .. }
                        if program.tuple_parts(analysis.type_of(receiver)).is_some() =>
                    {
                        (receiver, false)
                    }
                    ExprKind::Member { receiver, .. } => (
                        target,
                        matches!(unit.exprs[receiver].kind, ExprKind::This(_)),
                    ),
                    _ => (target, true),
                };
                let Binding::Field(field) = analysis.binding_of(target) else {
                    continue;
                };
                let is_own = builder.is_some_and(|decl| {
                    decl.modifiers.contains(Modifiers::STATIC) == is_static_field(program, field)
                });
                let moment = match () {
                    _ if initializer_items.contains(&expr) => Moment::Creating,
                    _ if is_own
                        && is_on_this
                        && field.owner == id
                        && unit.exprs[expr].span.start >= function_end =>
                    {
                        Moment::Constructing
                    }
                    _ => Moment::Later,
                };
                writes.push((method, field, moment));
            }
        }
    };
    for method in methods_of(program, id) {
        search(method.part, Some(method), &mut code_of(program, method).1);
    }
    for field in fields_of(program, id) {
        let unit = &program.part(id, field.part).0.unit;
        search(
            field.part,
            None,
            &mut program
                .field(field)
                .initializer
                .into_iter()
                .flat_map(|value| unit.descendants(Syntax::Expr(value))),
        );
    }
    writes
}
