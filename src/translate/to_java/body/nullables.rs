//! Nullable values, `?.` and `??`.

use super::{Lowerer, Value};
use crate::ir::{ExprId, ExprKind, UnaryOperator};
use crate::resolve::{Fit, Ty};
use crate::translate::gap::Outcome;
use crate::translate::to_java::{objects, support};
use crate::translate::tree::{Expr, Stmt};

pub fn is_null(value: &Value) -> Expr {
    value.code.clone().binary("==", Expr::null())
}

impl Lowerer<'_> {
    /// The value in a nullable that is known to have one.
    pub(super) fn present(&self, value: Value) -> Value {
        Value {
            ty: self.program.unlift(&value.ty).clone(),
            is_present: true,
            is_fresh: false,
            ..value
        }
    }

    pub(super) fn is_nullable(&self, ty: &Ty) -> bool {
        self.program.underlying(ty).is_some()
    }

    /// `None` if the conversion is not one between value types of which one is nullable.
    pub(super) fn convert_nullable(
        &mut self,
        value: &Value,
        to: &Ty,
        is_explicit: bool,
    ) -> Outcome<Option<Value>> {
        let program = self.program;
        let has_operator = || {
            self.user_conversion(value, to, is_explicit)
                .is_some_and(|(operator, _)| {
                    program
                        .signature(operator)
                        .parameters
                        .iter()
                        .any(|ty| self.is_nullable(ty))
                })
        };
        Ok(Some(
            match (program.underlying(&value.ty), program.underlying(to)) {
                (None, Some(inner)) if program.is_value_type(&value.ty) => Value {
                    ty: to.clone(),
                    ..self.conversion(value.clone(), inner, is_explicit)?
                },
                (Some(_), Some(inner)) => {
                    let mut setup = Vec::new();
                    let value = self.repeatable(value.clone(), &mut setup)?;
                    let converted =
                        self.conversion(self.present(value.clone()), inner, is_explicit)?;
                    Value::new(
                        is_null(&value).choose(Expr::null(), converted.code),
                        to.clone(),
                    )
                    .after(setup)
                }
                (Some(_), None) if is_explicit && program.is_value_type(to) && !has_operator() => {
                    let inner = self.present(
                        value
                            .clone()
                            .map(|code| support("Values").call("required", [code])),
                    );
                    self.conversion(
                        Value {
                            is_boxed: true,
                            ..inner
                        },
                        to,
                        true,
                    )?
                }
                _ => return Ok(None),
            },
        ))
    }

    /// The receiver of the first `?.` in a chain that has not been tested yet.
    pub(super) fn untested_receiver(&self, mut id: ExprId) -> Option<ExprId> {
        let mut first = None;
        loop {
            let expr = &self.unit.exprs[id];
            let (inner, is_tested) = match expr.kind {
                ExprKind::Member {
                    receiver,
                    null_safe,
                    ..
                }
                | ExprKind::Index {
                    receiver: Some(receiver),
                    null_safe,
                    ..
                } => (receiver, null_safe),
                ExprKind::Call { callee: inner, .. }
                | ExprKind::Assign { target: inner, .. }
                | ExprKind::Unary {
                    operator: UnaryOperator::NotNull,
                    operand: inner,
                } => (inner, false),
                _ => return first,
            };
            if self.substitutes.contains_key(&inner) {
                return first;
            }
            first = if is_tested { Some(inner) } else { first };
            // Parentheses end a chain.
            if self.unit.exprs[inner].span.start != expr.span.start {
                return first;
            }
            id = inner;
        }
    }

    pub(super) fn null_safe_chain(
        &mut self,
        id: ExprId,
        receiver: ExprId,
        is_unused: bool,
    ) -> Outcome<Value> {
        let mut setup = Vec::new();
        let tested = self.value(receiver)?;
        let tested = self.repeatable(tested, &mut setup)?;
        self.substitutes
            .insert(receiver, self.present(tested.clone()));
        let rest = self.lower(id, &Ty::Unknown, is_unused);
        self.substitutes.remove(&receiver);
        let rest = rest?;
        let otherwise = if is_unused {
            Expr::Nothing
        } else {
            Expr::null()
        };
        Ok(Value::new(
            is_null(&tested).negated().choose(rest.code, otherwise),
            self.program.lift(rest.ty),
        )
        .after(setup))
    }

    pub(super) fn coalesce(&mut self, left: ExprId, right: ExprId) -> Outcome<Value> {
        let (program, mut setup) = (self.program, Vec::new());
        let first = self.value(left)?;
        let inner = program.unlift(&first.ty).clone();
        if let ExprKind::Unary {
            operator: UnaryOperator::Throw,
            operand,
        } = self.unit.exprs[right].kind
        {
            let first = self.repeatable(first, &mut setup)?;
            setup.push(Stmt::branch(
                is_null(&first),
                vec![Stmt::throwing(self.thrown(operand)?)],
                Vec::new(),
            ));
            return Ok(self.present(first).after(setup));
        }
        let second = self.value_for(right, &first.ty)?;
        let takes_second = |ty: &Ty| {
            program.converts(&second.ty, ty) != Fit::No
                || second.integer().is_some()
                    && matches!(ty, Ty::Primitive(_))
                    && second.ty == Ty::INT
        };
        let ty = [&inner, &first.ty]
            .into_iter()
            .find(|ty| takes_second(ty) && first.ty != Ty::Null)
            .unwrap_or(&second.ty)
            .clone();
        let is_present = second.is_present;
        let second = self.branch_value(second, &ty)?;
        let mut first = first;
        if let Expr::Staged(earlier, last) = first.code {
            (setup, first.code) = (earlier, *last);
        }
        let code = match first.code {
            // In `a?.b ?? c` a `b` that cannot be null needs no second test.
            Expr::Conditional(test, then, otherwise)
                if otherwise.is_literal("null")
                    && ty == inner
                    && self.ends_in_plain_value(left) =>
            {
                test.choose(*then, second.code)
            }
            _ if !first.code.is_simple()
                && second.constant.is_some()
                && second.is_present
                && ty == inner =>
            {
                let code = objects().call("requireNonNullElse", [first.code, second.code]);
                return Ok(Value {
                    is_present,
                    is_boxed: true,
                    ..Value::new(code, ty)
                }
                .after(setup));
            }
            _ => {
                let first = self.repeatable(first, &mut setup)?;
                let found = self.branch_value(self.present(first.clone()), &ty)?;
                is_null(&first).negated().choose(found.code, second.code)
            }
        };
        Ok(Value {
            is_present,
            is_boxed: true,
            ..Value::new(code, ty)
        }
        .after(setup))
    }

    /// Whether a chain is one `?.` before a member whose own type cannot be null.
    fn ends_in_plain_value(&self, id: ExprId) -> bool {
        let ExprKind::Member {
            receiver,
            null_safe: true,
            ..
        } = self.unit.exprs[id].kind
        else {
            return false;
        };
        let is_plain = |ty: &Ty| self.program.is_value_type(ty) && !self.is_nullable(ty);
        self.untested_receiver(id) == Some(receiver)
            && matches!(self.part.analysis.binding_of(id), crate::resolve::Binding::Field(field) if is_plain(self.program.field_type(field)))
    }

    /// Converts a branch of `?:`, where Java would otherwise unbox a null or promote a number.
    pub(super) fn branch_value(&mut self, value: Value, ty: &Ty) -> Outcome<Value> {
        let is_number = super::types::plain_primitive(self.program.unlift(&value.ty)).is_some();
        let needs_box =
            is_number && !matches!(ty, Ty::Primitive(_)) && (!value.is_boxed || value.ty != *ty);
        let value = self.convert(value, ty)?;
        if needs_box {
            self.with_cast(value)
        } else {
            Ok(value)
        }
    }
}
