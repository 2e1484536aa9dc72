//! Operators with one operand: declared, lifted to nullables, or built in.

use super::calls::Receiver;
use super::nullables::is_null;
use super::{Lowerer, Value};
use crate::ir::BinaryOperator::{Add, Subtract};
use crate::ir::{ExprId, Primitive, UnaryOperator};
use crate::resolve::Ty;
use crate::translate::gap::{Outcome, gap};
use crate::translate::to_java::constants::Evaluator;
use crate::translate::to_java::support_type;
use crate::translate::tree::Expr;

impl Lowerer<'_> {
    pub(super) fn unary(
        &mut self,
        id: ExprId,
        operator: UnaryOperator,
        operand: ExprId,
        expected: &Ty,
        is_unused: bool,
    ) -> Outcome<Value> {
        use UnaryOperator::*;
        match operator {
            PreIncrement | PostIncrement => {
                self.increment(operand, Add, operator == PostIncrement, is_unused)
            }
            PreDecrement | PostDecrement => {
                self.increment(operand, Subtract, operator == PostDecrement, is_unused)
            }
            NotNull => self.value_for(operand, expected),
            Checked | Unchecked => {
                let outside = std::mem::replace(&mut self.is_checked, operator == Checked);
                let value = self.lower(operand, expected, is_unused);
                self.is_checked = outside;
                value
            }
            Throw => {
                let exception = self.thrown(operand)?;
                if is_unused {
                    Ok(Value::new(exception.prefix("throw "), Ty::Void))
                } else {
                    self.raising(exception, expected)
                }
            }
            Await => {
                let task = self.value(operand)?;
                if self.require_mapped(&task.ty)?.raw() != support_type("Task") {
                    return gap("an await of something other than a task");
                }
                Ok(Value {
                    is_boxed: true,
                    ..Value::new(
                        task.code.call("await", []),
                        task.ty.arguments().first().cloned().unwrap_or(Ty::Void),
                    )
                })
            }
            Plus | Negate | Not | Complement => {
                let value = self.value(operand)?;
                self.unary_on(id, operator, value)
            }
            FromEnd | Spread => gap("an index from the end outside brackets"),
            Ref | AddressOf | Dereference => gap("a pointer or a ref local"),
        }
    }

    fn unary_on(&mut self, id: ExprId, operator: UnaryOperator, value: Value) -> Outcome<Value> {
        let ty = value.ty.clone();
        match ty {
            Ty::Primitive(own) => Ok(self.unary_arithmetic(operator, value, own)),
            _ if self.is_nullable(&ty) => {
                let mut setup = Vec::new();
                let value = self.repeatable(value, &mut setup)?;
                let result = self.unary_on(id, operator, self.present(value.clone()))?;
                Ok(Value::new(
                    is_null(&value).choose(Expr::null(), result.code),
                    self.program.lift(result.ty),
                )
                .after(setup))
            }
            _ if let Some(call) = self.declared_operator(Some(id)) => {
                self.invoke_with(call, Receiver::Static, vec![value])
            }
            _ if self.program.is_enum(&ty)
                && matches!(
                    Evaluator::underlying(self.world.input, &ty),
                    Primitive::I32 | Primitive::I64
                ) =>
            {
                Ok(Value::fresh(value.code.call("not", []), ty))
            }
            _ if self.program.is_enum(&ty) => {
                let number = self.enum_number(value)?;
                let number = self.unary_on(
                    id,
                    operator,
                    Value {
                        constant: None,
                        ..number
                    },
                )?;
                let outside = std::mem::replace(&mut self.is_checked, false);
                let result = self.conversion(number, &ty, true);
                self.is_checked = outside;
                result
            }
            _ if let Some(number @ Ty::Primitive(_)) = self.operand_type(&value) => {
                let number = self.convert(value, &number)?;
                self.unary_on(id, operator, number)
            }
            _ => self
                .require_mapped(&ty)
                .and(gap("an operator that does not resolve")),
        }
    }
}
