//! What a member does with its variables.

use super::super::design::Design;
use crate::base::{Map, Set};
use crate::ir::UnaryOperator::{PostDecrement, PostIncrement, PreDecrement, PreIncrement};
use crate::ir::{ExprId, ExprKind, LocalId, Syntax};
use crate::resolve::{Binding, Ty, TypeId};

#[derive(Default)]
pub struct Usage {
    /// After their declaration.
    pub reassigned: Set<LocalId>,
    /// Those of them that are assigned something other than a primitive.
    pub given_objects: Set<LocalId>,
    /// The offsets at which each is named.
    pub mentions: Map<LocalId, Vec<u32>>,
    /// How many of those are before a dot, outside any lambda.
    pub receivers: Map<LocalId, usize>,
    /// The calls of `equals`, `compareTo` and the like.
    pub comparisons: Vec<ExprId>,
}

impl Usage {
    pub fn study(&mut self, design: &Design, class: TypeId, code: Syntax) {
        let part = design.part(class);
        let local_of = |id| part.local_of(id);
        let mut lambda_end = 0;
        for id in design.expressions(class, code) {
            let expr = &part.home.unit.exprs[id];
            match (&expr.kind, part.analysis.binding_of(id)) {
                (
                    &ExprKind::Assign {
                        operator,
                        target,
                        value,
                    },
                    _,
                ) => {
                    self.reassigned.extend(local_of(target));
                    let is_object = operator.is_none()
                        && !matches!(part.analysis.type_of(value), Ty::Primitive(_));
                    self.given_objects
                        .extend(local_of(target).filter(|_| is_object));
                }
                (
                    &ExprKind::Unary {
                        operator: PreIncrement | PreDecrement | PostIncrement | PostDecrement,
                        operand,
                    },
                    _,
                ) => self.reassigned.extend(local_of(operand)),
                (ExprKind::Name { .. }, Binding::Local(local)) => self
                    .mentions
                    .entry(local)
                    .or_default()
                    .push(expr.span.start),
                (ExprKind::Call { .. }, Binding::Method(method)) => {
                    let name = design.program.method(method).ident.name.to_lowercase();
                    self.comparisons.extend(
                        (name.contains("equal") || name.starts_with("compare")).then_some(id),
                    );
                }
                (ExprKind::Lambda(_), _) => lambda_end = lambda_end.max(expr.span.end),
                (&ExprKind::Member { receiver, .. }, _)
                    if expr.span.start >= lambda_end
                        && let Some(local) = local_of(receiver) =>
                {
                    *self.receivers.entry(local).or_default() += 1
                }
                _ => {}
            }
        }
    }
}
