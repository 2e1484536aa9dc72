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
    let is_static = |field: FieldId| program.field(field).modifiers.contains(Modifiers::STATIC);

    let overriders = families.overriders();
    let mut users: Map<Code, Vec<Code>> = all
        .iter()
        .map(|&field| (Code::Field(field), Vec::new()))
        .collect();
    let mut pending: Vec<Code> = (all.iter().copied().filter(|&field| is_static(field)))
        .map(Code::Field)
        .collect();
    let mut seen = Set::from_iter(pending.iter().copied());
    while let Some(user) = pending.pop() {
        for used in used_by(input, &overriders, user) {
            users.entry(used).or_default().push(user);
            pending.extend(seen.insert(used).then_some(used));
        }
    }

    let reached = Vec::from_iter(users.keys().copied());
    let gaps: Set<Code> = Set::from_iter(
        reached
            .into_par_iter()
            .filter(|&code| is_gap(code))
            .collect::<Vec<_>>(),
    );
    let (mut failing, mut pending) = (gaps.clone(), Vec::from_iter(gaps.iter().copied()));
    while let Some(code) = pending.pop() {
        pending.extend(users[&code].iter().filter(|&&user| failing.insert(user)));
    }
    let is_fragile = |&field: &FieldId| {
        if is_static(field) { &failing } else { &gaps }.contains(&Code::Field(field))
    };
    all.into_iter().filter(is_fragile).collect()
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
        input.is_translated(field.owner) && program.field(field).initializer.is_some()
    });
    (methods.into_iter().map(Code::Method))
        .chain(fields.into_iter().map(Code::Field))
        .collect()
}
