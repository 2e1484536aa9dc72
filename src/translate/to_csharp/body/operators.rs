//! Unary and binary operators.

use super::super::constants::{Constant, is_real, promoted};
use super::super::support;
use super::conversion::{numeric_cast, unchecked};
use super::{Lowering, Value};
use crate::ir::{BinaryOperator, ExprId, Primitive, UnaryOperator};
use crate::resolve::Ty;
use crate::translate::gap::Outcome;
use crate::translate::tree::Expr;

/// The operator, and its form in an assignment.
pub fn symbols(operator: BinaryOperator) -> [&'static str; 2] {
    use BinaryOperator::*;
    match operator {
        Add => ["+", "+="],
        Subtract => ["-", "-="],
        Multiply => ["*", "*="],
        Divide => ["/", "/="],
        Remainder => ["%", "%="],
        ShiftLeft => ["<<", "<<="],
        ShiftRight => [">>", ">>="],
        UnsignedShiftRight => [">>>", ">>>="],
        BitAnd => ["&", "&="],
        BitOr => ["|", "|="],
        BitXor => ["^", "^="],
        And => ["&&", ""],
        Or | Coalesce => ["||", ""],
        Equal => ["==", ""],
        NotEqual => ["!=", ""],
        Less => ["<", ""],
        LessOrEqual => ["<=", ""],
        Greater => [">", ""],
        GreaterOrEqual => [">=", ""],
    }
}

impl Lowering<'_> {
    pub fn unary(
        &mut self,
        id: ExprId,
        operator: UnaryOperator,
        operand: ExprId,
        is_unused: bool,
    ) -> Outcome<Value> {
        use UnaryOperator::*;
        if matches!(
            operator,
            PreIncrement | PreDecrement | PostIncrement | PostDecrement
        ) {
            return self.increment(operator, operand, is_unused);
        }
        if operator == Not {
            return Ok(Value::new(
                self.assigned(operand, &Ty::BOOL)?.negated(),
                Ty::BOOL,
            ));
        }
        let value = self.standalone(operand)?;
        let value = self.unboxed(value, None)?;
        let ty = promoted(primitive_of(&value), Primitive::I32);
        let is_least = value
            .constant
            .as_ref()
            .and_then(Constant::integer)
            .is_some_and(|own| own != 0 && self.constant(id) == value.constant);
        let code = match (operator, value.code) {
            (Negate, Expr::Literal(token)) if is_least => Expr::Literal(token),
            (Negate, Expr::Literal(token))
                if token.starts_with(|first: char| first.is_ascii_digit()) =>
            {
                Expr::literal(format!("-{token}"))
            }
            (Negate, code) if is_least => unchecked(code.prefix("-")),
            (Negate, code) => code.prefix("-"),
            (Complement, code) => code.prefix("~"),
            (_, code) => code.prefix("+"),
        };
        Ok(Value::primitive(code, ty))
    }

    pub fn binary(
        &mut self,
        id: ExprId,
        operator: BinaryOperator,
        left: ExprId,
        right: ExprId,
    ) -> Outcome<Value> {
        if self.is_concatenation(id) {
            return self.concatenation(id);
        }
        let written = [left, right];
        let (left, right) = (self.standalone(left)?, self.standalone(right)?);
        let is_primitive = |value: &Value| matches!(value.ty, Ty::Primitive(_));
        if matches!(operator, BinaryOperator::Equal | BinaryOperator::NotEqual)
            && !is_primitive(&left)
            && !is_primitive(&right)
        {
            let same = self.identity(written, left, right)?;
            return Ok(Value::new(
                if operator == BinaryOperator::Equal {
                    same
                } else {
                    same.negated()
                },
                Ty::BOOL,
            ));
        }
        let result = self.constant(id);
        self.arithmetic(operator, left, right, result)
    }

    /// `result` is its value if it is a constant.
    pub fn arithmetic(
        &mut self,
        operator: BinaryOperator,
        left: Value,
        right: Value,
        result: Option<Constant>,
    ) -> Outcome<Value> {
        use BinaryOperator::*;
        let program = self.design.program;
        let hints = (program.unboxed(&right.ty), program.unboxed(&left.ty));
        let (left, mut right) = (self.unboxed(left, hints.0)?, self.unboxed(right, hints.1)?);
        let (own, other) = (primitive_of(&left), primitive_of(&right));
        let ty = match operator {
            ShiftLeft | ShiftRight | UnsignedShiftRight => {
                right = if other == Primitive::I64 {
                    numeric_cast(right, Primitive::I32)
                } else {
                    right
                };
                promoted(own, Primitive::I32)
            }
            Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual => Primitive::Bool,
            _ => promoted(own, other),
        };
        let whole = |value: &Value| {
            value
                .constant
                .as_ref()
                .and_then(Constant::integer)
                .map(i128::from)
        };
        let exact = whole(&left)
            .zip(whole(&right))
            .and_then(|(left, right)| match operator {
                Add => Some(left + right),
                Subtract => Some(left - right),
                Multiply => Some(left * right),
                _ => None,
            });
        let code = match operator {
            Divide | Remainder if !is_real(ty) && may_overflow(&left, &right, ty) => {
                let operands = [numeric_cast(left, ty).code, numeric_cast(right, ty).code];
                support("Numeric").call(
                    if operator == Divide {
                        "Divide"
                    } else {
                        "Remainder"
                    },
                    operands,
                )
            }
            _ => left.code.binary(symbols(operator)[0], right.code),
        };
        let wraps = exact
            .zip(result.and_then(|result| result.integer()))
            .is_some_and(|(exact, result)| exact != result.into());
        Ok(Value::primitive(
            if wraps { unchecked(code) } else { code },
            ty,
        ))
    }
}

pub fn primitive_of(value: &Value) -> Primitive {
    if let Ty::Primitive(primitive) = value.ty {
        primitive
    } else {
        Primitive::I32
    }
}

/// Whether it could be the least value divided by -1, which throws in C#, or a constant's division by zero, which does not compile.
fn may_overflow(dividend: &Value, divisor: &Value, ty: Primitive) -> bool {
    let is_size = |value: &Value| matches!(value.code.bare(), Expr::Member(_, _, name) if name == "Length" || name == "Count");
    match divisor.constant.as_ref().and_then(Constant::integer) {
        Some(constant) => matches!(constant, 0 | -1),
        None => {
            let is_modest = dividend
                .constant
                .as_ref()
                .and_then(Constant::integer)
                .is_some_and(|value| value > i32::MIN.into());
            primitive_of(dividend) == ty
                && !is_modest
                && !is_size(dividend)
                && !is_size(divisor)
                && primitive_of(divisor) != Primitive::Char
        }
    }
}
