//! Operators on numbers: unsigned, checked and decimal arithmetic.

use super::numbers::{checked_narrowing, masked, unboxed, widens_in_java};
use super::operators::{is_comparison, symbol};
use super::types::java_names;
use super::{Lowerer, Value};
use crate::ir::BinaryOperator::{self, *};
use crate::ir::Primitive::{self, *};
use crate::ir::UnaryOperator;
use crate::resolve::Ty;
use crate::translate::gap::{Outcome, gap};
use crate::translate::to_java::constants::promoted;
use crate::translate::to_java::{java_lang, support};
use crate::translate::tree::Expr;

fn long_method(name: &str, left: Expr, right: Expr) -> Expr {
    Expr::from(java_lang("Long")).call(name, [left, right])
}

/// Whether it could be the least `int` or `long` divided by -1, which throws in .NET even where nothing is checked.
pub fn may_overflow(operator: BinaryOperator, dividend: &Value, divisor: &Value) -> bool {
    let is_size = |value: &Value| match value.code.bare() {
        Expr::Member(_, _, name) => name == "length",
        Expr::Call { callee, .. } => {
            matches!(&**callee, Expr::Member(_, _, name) if name == "size" || name == "length")
        }
        _ => false,
    };
    matches!(operator, Divide | Remainder)
        && matches!(dividend.ty, Ty::Primitive(I32 | I64))
        && matches!(divisor.ty, Ty::Primitive(I8 | I16 | I32 | I64))
        && dividend
            .integer()
            .is_none_or(|known| known <= i32::MIN.into())
        && divisor.integer().is_none_or(|known| known == -1)
        && !is_size(dividend)
        && !is_size(divisor)
}

impl Lowerer<'_> {
    pub(super) fn arithmetic(
        &mut self,
        operator: BinaryOperator,
        (left, first): (Value, Primitive),
        (right, second): (Value, Primitive),
    ) -> Outcome<Value> {
        let is_shift = matches!(operator, ShiftLeft | ShiftRight | UnsignedShiftRight);
        let ty = match (first, second) {
            (Bool, Bool) => Bool,
            _ if is_shift => promoted([(first, None); 2]).unwrap_or(I32),
            _ if let Some(ty) = promoted([(first, left.integer()), (second, right.integer())]) => {
                ty
            }
            _ => return gap("an operator that does not resolve"),
        };
        let method = match operator {
            Add => "add",
            Subtract => "subtract",
            Multiply => "multiply",
            Divide => "divide",
            _ => "remainder",
        };
        let is_checked = self.is_checked
            && matches!(operator, Add | Subtract | Multiply)
            && (left.constant.is_none() || right.constant.is_none())
            || first == ty && may_overflow(operator, &left, &right);
        // Two objects would be compared by identity.
        let left = if matches!(operator, Equal | NotEqual) && right.is_boxed {
            unboxed(left)
        } else {
            left
        };
        let is_wide = |own| java_names(own) == java_names(ty) || ty == I32;
        let widen = |value: Value, own, is_left_to_java: bool| {
            if is_left_to_java && widens_in_java(own, ty) {
                value.code
            } else {
                self.convert_number(value, own, ty).code
            }
        };
        let count = right.integer();
        let left = widen(left, first, is_wide(second) && !is_shift || ty == I32);
        let right = if is_shift {
            right.code
        } else {
            widen(right, second, true)
        };
        let code = match (ty, operator) {
            (Decimal, Equal) => left.call("equals", [right]),
            (Decimal, NotEqual) => left.call("equals", [right]).negated(),
            (Decimal, _) if is_comparison(operator) => left
                .call("compareTo", [right])
                .binary(symbol(operator), Expr::literal(0)),
            (Decimal, _) => left.call(method, [right]),
            (U64, Less | LessOrEqual | Greater | GreaterOrEqual) => {
                long_method("compareUnsigned", left, right)
                    .binary(symbol(operator), Expr::literal(0))
            }
            (U64, Divide | Remainder) => long_method(&format!("{method}Unsigned"), left, right),
            (U64, ShiftRight) => left.binary(">>>", right),
            (U64, _) if is_checked => {
                support("Checked").call(format!("{method}Unsigned"), [left, right])
            }
            (I32 | I64, _) if is_checked => support("Checked").call(method, [left, right]),
            (U32, _) if is_checked => checked_narrowing(left.binary(symbol(operator), right), U32),
            (U32, _) if is_shift => {
                let count = count.map_or_else(
                    || right.binary("&", Expr::literal(31)),
                    |count| Expr::literal(count & 31),
                );
                if operator == ShiftLeft {
                    masked(left.binary("<<", count), U32)
                } else {
                    left.binary(">>", count)
                }
            }
            (U32, Add | Subtract | Multiply) => masked(left.binary(symbol(operator), right), U32),
            _ => left.binary(symbol(operator), right),
        };
        Ok(Value::new(
            code,
            Ty::Primitive(if is_comparison(operator) { Bool } else { ty }),
        ))
    }

    pub(super) fn unary_arithmetic(
        &mut self,
        operator: UnaryOperator,
        operand: Value,
        own: Primitive,
    ) -> Value {
        let ty = match (operator, own) {
            (UnaryOperator::Not, _) => return Value::new(operand.code.negated(), Ty::BOOL),
            (UnaryOperator::Negate, U32) => I64,
            _ => promoted([(own, None); 2]).unwrap_or(own),
        };
        let (is_checked, code) = (self.is_checked && operand.constant.is_none(), operand.code);
        let code = match (operator, ty, code) {
            (UnaryOperator::Plus, Decimal, code) => code,
            (UnaryOperator::Plus, _, code) => code.prefix("+"),
            (UnaryOperator::Complement, _, code) => masked(code.prefix("~"), ty),
            (_, Decimal, _)
                if let Some(crate::translate::to_java::constants::Constant::Real(digits)) =
                    &operand.constant
                    && !digits.starts_with('-') =>
            {
                super::numbers::real_literal(&format!("-{digits}"), Decimal)
            }
            (_, Decimal, code) => code.call("negate", []),
            (_, I32 | I64, code) if is_checked => {
                support("Checked").call("subtract", [Expr::literal(0), code])
            }
            // The least int and long are literals only with their sign.
            (_, _, Expr::Literal(digits))
                if digits.starts_with(|first: char| first.is_ascii_digit()) =>
            {
                Expr::literal(format!("-{digits}"))
            }
            (_, _, Expr::Literal(least))
                if matches!(&*least, "-2147483648" | "-9223372036854775808L") =>
            {
                Expr::Literal(least)
            }
            (_, _, code) => code.prefix("-"),
        };
        Value::new(code, Ty::Primitive(ty))
    }
}
