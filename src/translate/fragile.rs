//! Fields whose first value runs into a gap. Left alone, each would take its whole class with it.

use rayon::prelude::*;

use super::Input;
use super::families::{Families, fields_of, methods_of};
use crate::base::{Map, Set};
use crate::ir::{ExprKind, FieldKind, MethodKind, Modifiers, Syntax};
use crate::resolve::{Binding, FieldId, MethodId};

/// A method's body, or a field's initialiser.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Code {
    Method(MethodId),
    Field(FieldId),
}

/// The static blocks that may run into a gap, each with the static fields that it may name on its way.
pub fn blocks(
    input: &Input,
    families: &Families,
    is_gap: impl Fn(Code) -> bool + Sync,
) -> Map<MethodId, Vec<FieldId>> {
    let (program, overriders) = (input.program(), families.overriders());
    let blocks = Vec::from_iter(
        (input.translated_types())
            .flat_map(|id| methods_of(program, id))
            .filter(|&method| {
                program.method(method).kind == MethodKind::Initializer && program.is_static(method)
            }),
    );
    let failing = failing_code(
        input,
        &overriders,
        blocks.iter().map(|&block| Code::Method(block)).collect(),
        is_gap,
    );
    let named_by = |block: MethodId| {
        let (mut pending, mut seen, mut fields) =
            (vec![Code::Method(block)], Set::default(), Vec::new());
        while let Some(user) = pending.pop() {
            for used in used_by(input, &overriders, user)
                .into_iter()
                .filter(|&used| seen.insert(used))
            {
                match used {
                    Code::Method(_) => pending.push(used),
                    Code::Field(field) => fields.extend(is_static(input, field).then_some(field)),
                }
            }
        }
        (block, fields)
    };
    blocks
        .into_iter()
        .filter(|&block| failing.contains(&Code::Method(block)))
        .map(named_by)
        .collect()
}

fn is_static(input: &Input, field: FieldId) -> bool {
    input
        .program()
        .field(field)
        .modifiers
        .contains(Modifiers::STATIC)
}

/// The fields whose initialiser is a gap, and the static ones whose initialiser may reach one.
pub fn fields(
    input: &Input,
    families: &Families,
    is_gap: impl Fn(Code) -> bool + Sync,
) -> Set<FieldId> {
    let program = input.program();
    let is_computed = |&field: &FieldId| {
        let (decl, unit) = (
            program.field(field),
            &program.part(field.owner, field.part).0.unit,
        );
        decl.kind != FieldKind::EnumConstant
            && !decl.modifiers.contains(Modifiers::CONST)
            && decl
                .initializer
                .is_some_and(|value| !matches!(unit.exprs[value].kind, ExprKind::Literal(_)))
    };
    let all: Vec<FieldId> = (input.translated_types())
        .flat_map(|id| fields_of(program, id))
        .filter(is_computed)
        .collect();
    let (statics, others): (Vec<_>, Vec<_>) =
        all.into_iter().partition(|&field| is_static(input, field));
    let roots = statics.iter().copied().map(Code::Field).collect();
    let failing = failing_code(input, &families.overriders(), roots, &is_gap);
    let gaps: Vec<FieldId> = others
        .into_par_iter()
        .filter(|&field| is_gap(Code::Field(field)))
        .collect();
    (statics.into_iter())
        .filter(|&field| failing.contains(&Code::Field(field)))
        .chain(gaps)
        .collect()
}

/// Of the roots and all that they may run, the code that is a gap or may reach one.
fn failing_code(
    input: &Input,
    overriders: &Map<MethodId, Vec<MethodId>>,
    mut pending: Vec<Code>,
    is_gap: impl Fn(Code) -> bool + Sync,
) -> Set<Code> {
    let mut users: Map<Code, Vec<Code>> = pending.iter().map(|&root| (root, Vec::new())).collect();
    while let Some(user) = pending.pop() {
        for used in used_by(input, overriders, user) {
            pending.extend((!users.contains_key(&used)).then_some(used));
            users.entry(used).or_default().push(user);
        }
    }
    let reached = Vec::from_iter(users.keys().copied());
    let mut pending: Vec<Code> = reached
        .into_par_iter()
        .filter(|&code| is_gap(code))
        .collect();
    let mut failing = Set::from_iter(pending.iter().copied());
    while let Some(code) = pending.pop() {
        pending.extend(users[&code].iter().filter(|&&user| failing.insert(user)));
    }
    failing
}

/// The translated code that some code may run directly.
fn used_by(input: &Input, overriders: &Map<MethodId, Vec<MethodId>>, code: Code) -> Vec<Code> {
    let program = input.program();
    let (mut methods, mut fields) = (Vec::new(), Vec::new());
    let (part, roots) = match code {
        Code::Field(id) => (
            input.part(id.owner, id.part),
            [program.field(id).initializer.map(Syntax::Expr), None],
        ),
        Code::Method(id) => {
            let decl = program.method(id);
            if decl.kind == MethodKind::Constructor {
                fields.extend(
                    fields_of(program, id.owner).filter(|&field| {
                        !program.field(field).modifiers.contains(Modifiers::STATIC)
                    }),
                );
                let base = program
                    .header(id.owner)
                    .superclass
                    .as_ref()
                    .and_then(|base| base.id());
                let inherited = base.into_iter().flat_map(|base| methods_of(program, base));
                methods.extend(
                    inherited
                        .filter(|&method| program.method(method).kind == MethodKind::Constructor),
                );
            }
            methods.extend(overriders.get(&id).into_iter().flatten());
            (
                input.part(id.owner, id.part),
                [decl.chained.map(Syntax::Expr), decl.body.map(Syntax::from)],
            )
        }
    };
    for node in roots
        .into_iter()
        .flatten()
        .flat_map(|root| part.home.unit.descendants(root))
    {
        let Syntax::Expr(id) = node else { continue };
        match part.analysis.binding_of(id) {
            Binding::Method(method) => methods.push(method),
            Binding::Field(field) => {
                let decl = program.field(field);
                methods.extend(
                    decl.getter
                        .into_iter()
                        .chain(decl.setter)
                        .map(|accessor| field.accessor(accessor)),
                );
                fields.push(field);
            }
            _ => {}
        }
    }
    methods.retain(|&method| {
        input.is_translated(method.owner)
            && program.method(method).kind != MethodKind::LocalFunction
    });
    fields.retain(|&field| {
        input.is_translated(field.owner)
            && (program.field(field).initializer.is_some() || is_static(input, field))
    });
    (methods.into_iter().map(Code::Method))
        .chain(fields.into_iter().map(Code::Field))
        .collect()
}
