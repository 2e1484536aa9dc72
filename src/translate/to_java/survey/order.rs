//! Where the order of initialisation, which Java turns round, can be observed.

use super::{Survey, cleans_up, code_of, fields_of, has_statement, has_storage, is_static_field};
use crate::base::{Map, Set};
use crate::ir::{
    ExprKind, FieldKind, MethodKind, Modifiers, StmtKind, Syntax, TypeKind, UnaryOperator,
};
use crate::resolve::{Binding, Callee, FieldId, MethodId, Program, Target, TypeId};
use crate::translate::Input;
use crate::translate::families::{Families, methods_of};
use crate::translate::to_java::constants::Evaluator;

pub fn find(input: &Input, families: &Families, survey: &mut Survey) {
    let program = input.program();
    let mut callers: Map<MethodId, Vec<MethodId>> = Map::default();
    let (mut noticeable, mut loud) = (Vec::new(), Vec::new());
    for reference in input
        .model
        .analyses
        .iter()
        .flat_map(|analysis| &analysis.references)
    {
        let Some(caller) = reference.caller else {
            continue;
        };
        match reference.target {
            Target::Call(Callee::Bound { method, .. }) if program.is_source(method.owner) => {
                callers.entry(method).or_default().push(caller)
            }
            Target::Call(Callee::Bound { method, .. })
                if program.info(method.owner).name == "Console" =>
            {
                noticeable.push(caller);
                loud.push(caller);
            }
            Target::Field(field) if is_shared_state(program, survey, field) => {
                noticeable.push(caller);
                loud.extend(
                    (field.owner != caller.owner && can_change(program, survey, field))
                        .then_some(caller),
                );
            }
            _ => {}
        }
    }
    let with_callers = |mut pending: Vec<MethodId>| {
        let mut reached = Set::default();
        while let Some(method) = pending.pop() {
            if reached.insert(method) {
                pending.extend(
                    callers
                        .get(&method)
                        .into_iter()
                        .flatten()
                        .chain(families.overridden_by(method)),
                );
            }
        }
        reached
    };
    survey.noticeable = with_callers(noticeable);
    let loud = with_callers(loud);
    let has_filters = program.sources().iter().flat_map(|home| home.unit.stmts.items()).any(|statement| {
        matches!(&statement.kind, crate::ir::StmtKind::Try { catches, .. } if catches.iter().any(|catch| catch.filter.is_some()))
    });
    let methods = input
        .translated_types()
        .filter(|_| has_filters)
        .flat_map(|id| methods_of(program, id));
    survey.cleaning = with_callers(
        methods
            .filter(|&method| has_statement(program, method, cleans_up))
            .collect(),
    );

    for id in input
        .translated_types()
        .filter(|&id| matches!(program.kind(id), TypeKind::Class | TypeKind::Struct))
    {
        let bases: Vec<TypeId> = (program.ancestor_ids(id).skip(1))
            .filter(|&base| input.is_translated(base) && !program.is_interface(base))
            .collect();
        let builders = |id, is_static| {
            let is_builder = move |&method: &MethodId| {
                matches!(
                    program.method(method).kind,
                    MethodKind::Constructor | MethodKind::Initializer
                ) && program.is_static(method) == is_static
            };
            methods_of(program, id).filter(is_builder)
        };
        let is_noticed = |method: MethodId| survey.noticeable.contains(&method);
        let starts_noticeably = builders(id, false).any(|method| {
            program.method(method).kind == MethodKind::Initializer && is_noticed(method)
        });
        let has_state = || {
            fields_of(program, id).any(|field| {
                has_storage(program, field)
                    && !is_static_field(program, field)
                    && needs_initializer(program, field)
            })
        };
        let mut base_builders = bases.iter().flat_map(|&base| builders(base, false));
        if base_builders.any(|method| {
            starts_noticeably && is_noticed(method)
                || reaches_subclass(input, method) && has_state()
        }) {
            survey.initializes_first.insert(id);
        }
        let has_constructor =
            |id| builders(id, true).any(|method| program.method(method).body.is_some());
        let starts_statics_noticeably =
            |id| has_constructor(id) && builders(id, true).any(is_noticed);
        if starts_statics_noticeably(id) {
            survey.has_lazy_statics.extend(
                bases
                    .iter()
                    .filter(|&&base| starts_statics_noticeably(base)),
            );
        }
        // With no static constructor, .NET starts the fields only when one of them is used.
        if !has_constructor(id) && builders(id, true).any(|method| loud.contains(&method)) {
            survey.has_lazy_statics.insert(id);
        }
        // Java's own failure to initialise a class is an Error, which no translated catch takes.
        let has_static_event = || {
            fields_of(program, id).any(|field| {
                program.field(field).kind == FieldKind::Event && is_static_field(program, field)
            })
        };
        if throws_at_start(program, id, builders(id, true)) && !has_static_event() {
            survey.has_lazy_statics.insert(id);
        }
        let is_generic = !program.self_type(id).arguments().is_empty();
        if is_generic
            && (has_constructor(id)
                || fields_of(program, id).any(|field| is_static_state(input, field)))
        {
            survey.has_lazy_statics.insert(id);
        }
    }
}

/// Whether a class's static constructor, or the first value of a static field, has a `throw`.
fn throws_at_start(
    program: &Program,
    class: TypeId,
    mut constructors: impl Iterator<Item = MethodId>,
) -> bool {
    let value_throws = |field: FieldId| {
        let unit = &program.part(class, field.part).0.unit;
        program.field(field).initializer.is_some_and(|value| {
            let mut code = unit.descendants(Syntax::Expr(value));
            // A lambda's code runs later.
            let is_lambda = |node| matches!(node, Syntax::Expr(id) if matches!(unit.exprs[id].kind, ExprKind::Lambda(_)));
            throws(unit, unit.descendants(Syntax::Expr(value))) && !code.any(is_lambda)
        })
    };
    fields_of(program, class).any(|field| is_static_field(program, field) && value_throws(field))
        || constructors.any(|method| {
            let (unit, code) = code_of(program, method);
            throws(unit, code)
        })
}

fn throws(unit: &crate::ir::Unit, mut code: impl Iterator<Item = Syntax>) -> bool {
    code.any(|node| match node {
        Syntax::Stmt(id) => matches!(unit.stmts[id].kind, StmtKind::Throw(_)),
        Syntax::Expr(id) => matches!(
            unit.exprs[id].kind,
            ExprKind::Unary {
                operator: UnaryOperator::Throw,
                ..
            }
        ),
        Syntax::Pattern(_) => false,
    })
}

/// A static field that is more than a constant.
pub fn is_static_state(input: &Input, field: FieldId) -> bool {
    let (program, decl) = (input.program(), input.program().field(field));
    let is_literal = || {
        let part = input.part(field.owner, field.part);
        decl.initializer.is_some_and(|value| {
            Evaluator::new(input, part.home, part.analysis)
                .value(value)
                .is_some()
        })
    };
    is_static_field(program, field)
        && has_storage(program, field)
        && !super::is_thread_static(input, field)
        && !decl.modifiers.contains(Modifiers::CONST)
        && !(decl.modifiers.contains(Modifiers::FINAL) && is_literal())
}

fn is_shared_state(program: &Program, survey: &Survey, field: FieldId) -> bool {
    let ty = program.field_type(field);
    program.is_source(field.owner)
        && is_static_field(program, field)
        && (survey.writes.contains_key(&field)
            || !program.is_value_type(ty) && !program.is_string(ty))
}

/// Whether it is assigned, or holds a log or a counter that can be added to.
fn can_change(program: &Program, survey: &Survey, field: FieldId) -> bool {
    let is_growing = |id| {
        matches!(
            program.info(id).name.as_str(),
            "StringBuilder" | "List" | "Queue"
        )
    };
    survey.writes.get(&field).is_some_and(|writes| writes.1 > 0)
        || program.field_type(field).id().is_some_and(is_growing)
}

/// Whether Java's own zero is not the value that the field starts with.
fn needs_initializer(program: &Program, field: FieldId) -> bool {
    let ty = program.field_type(field);
    let is_object = !matches!(ty, crate::resolve::Ty::Primitive(primitive) if *primitive != crate::ir::Primitive::Decimal);
    program.field(field).initializer.is_some()
        || is_object && program.is_value_type(ty) && program.underlying(ty).is_none()
}

/// Whether a constructor may run a subclass's code: it calls a method of its object, or hands the object out.
fn reaches_subclass(input: &Input, constructor: MethodId) -> bool {
    let program = input.program();
    let (unit, mut code) = code_of(program, constructor);
    let analysis = input.part(constructor.owner, constructor.part).analysis;
    let is_own = |owner| program.extends(constructor.owner, owner) && program.is_source(owner);
    code.any(|node| {
        let Syntax::Expr(id) = node else { return false };
        match (&unit.exprs[id].kind, analysis.binding_of(id)) {
            (ExprKind::Call { .. }, Binding::Method(method))
                if is_own(method.owner) && !program.is_static(method) =>
            {
                true
            }
            (ExprKind::Call { arguments, .. }, _) => arguments
                .iter()
                .any(|argument| matches!(unit.exprs[argument.value].kind, ExprKind::This(_))),
            (_, Binding::Field(field)) => {
                is_own(field.owner)
                    && program
                        .field(field)
                        .modifiers
                        .intersects(Modifiers::VIRTUAL | Modifiers::ABSTRACT | Modifiers::OVERRIDE)
            }
            _ => false,
        }
    })
}
