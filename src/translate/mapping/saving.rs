//! Which operands of a template need a variable, so that each is evaluated once and in order.

use super::expand::{Host, Operand, Slot};
use crate::translate::hoist::name_for;
use crate::translate::tree::{Expr, Stmt};
use std::mem::{replace, take};

/// One place where a template names an operand.
#[derive(Clone, Copy, Default)]
pub struct Position {
    pub is_conditional: bool,
    pub is_in_lambda: bool,
    pub is_receiver: bool,
}

/// Puts in variables the operands that cannot be left where the template has them.
pub fn save_operands(
    operands: &mut [(Slot, Operand)],
    positions: &[(Slot, Position)],
    host: &mut dyn Host,
) -> Vec<Stmt> {
    let positions_of = |slot: Slot| {
        positions
            .iter()
            .filter(move |(own, _)| *own == slot)
            .map(|(_, position)| position)
    };
    let has_effects = operands.iter().any(|(_, operand)| !operand.value.is_read());
    let assigns_locals = has_effects
        && operands.iter().any(|(_, operand)| {
            operand
                .value
                .any(&mut |part| matches!(part.assigned(), Some(Expr::Local(_))))
        });
    let is_timed = |(slot, Operand { value, .. }): &(Slot, Operand)| {
        let can_change = !value.is_stable()
            || assigns_locals
                && !matches!(
                    value,
                    Expr::Literal(_)
                        | Expr::Fixed(_)
                        | Expr::Lambda(..)
                        | Expr::Prefix("out " | "ref ", _)
                );
        has_effects && can_change && (!value.is_read() || positions_of(*slot).next().is_some())
    };
    let timed: Vec<Slot> = operands
        .iter()
        .filter(|operand| is_timed(operand))
        .map(|(slot, _)| *slot)
        .collect();
    let used = positions.iter().filter(|(slot, _)| timed.contains(slot));
    let is_in_order = used.clone().map(|(slot, _)| slot).eq(&timed)
        && used.clone().all(|(_, position)| !position.is_conditional);
    let needs_variable = |(slot, Operand { value, .. }): &(Slot, Operand)| {
        let has_no_type = value.is_function() || value.is_literal("null");
        let is_constant = matches!(value, Expr::Literal(_) | Expr::Fixed(_));
        positions_of(*slot).count() > 1 && !value.is_simple()
            || positions_of(*slot).any(|position| {
                position.is_in_lambda && !is_constant || position.is_receiver && has_no_type
            })
            || !is_in_order && timed.contains(slot)
    };
    let last = operands
        .iter()
        .rposition(needs_variable)
        .map_or(0, |last| last + 1);
    let mut setup = Vec::new();
    for entry in &mut operands[..last] {
        let is_saved = needs_variable(entry) || timed.contains(&entry.0);
        let (slot, operand) = entry;
        if is_saved && positions_of(*slot).next().is_none() {
            let is_empty = matches!(&operand.value, Expr::NewArray { sizes, items, .. } if sizes.is_empty() && items.is_empty());
            setup.extend((!is_empty).then(|| take(&mut operand.value).into()));
        } else if is_saved {
            let name = host.fresh(name_for(&operand.value));
            setup.push(Stmt::local(
                operand.ty.take(),
                &name,
                replace(&mut operand.value, Expr::local(&name)),
            ));
        }
    }
    setup
}
