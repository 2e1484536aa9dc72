//! Chooses what a binary operator means for its operands: declared, lifted to nullables, or built in.

use super::calls::Receiver;
use super::nullables::is_null;
use super::{Lowerer, Value};
use crate::ir::BinaryOperator::{self, *};
use crate::ir::{ExprId, Primitive};
use crate::resolve::{Call, Role, Ty};
use crate::translate::gap::{Outcome, gap};
use crate::translate::to_java::constants::Evaluator;
use crate::translate::to_java::{java_lang, objects, support};
use crate::translate::tree::Expr;

pub fn symbol(operator: BinaryOperator) -> &'static str {
    [
        "+", "-", "*", "/", "%", "<<", ">>", ">>>", "&", "|", "^", "&&", "||", "==", "!=", "<",
        "<=", ">", ">=", "??",
    ][operator as usize]
}

pub fn is_comparison(operator: BinaryOperator) -> bool {
    matches!(
        operator,
        Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual
    )
}

fn truth(equality: Expr, operator: BinaryOperator) -> Value {
    Value::new(
        if operator == Equal {
            equality
        } else {
            equality.negated()
        },
        Ty::BOOL,
    )
}

impl<'w> Lowerer<'w> {
    pub(super) fn declared_operator(&self, id: Option<ExprId>) -> Option<&'w Call> {
        self.part
            .analysis
            .call(id?, Role::Own)
            .filter(|call| call.is_certain)
    }

    /// `id` is the expression, if the resolver may have bound an operator to it.
    pub(super) fn binary(
        &mut self,
        id: Option<ExprId>,
        operator: BinaryOperator,
        left: Value,
        right: Value,
    ) -> Outcome<Value> {
        let program = self.program;
        // Beside a value type, null is a nullable with no value.
        let is_lifted_null = |own: &Value, other: &Value| {
            own.ty == Ty::Null
                && program.is_value_type(&other.ty)
                && !matches!(operator, Equal | NotEqual)
        };
        if is_lifted_null(&right, &left) {
            let right = self.with_cast(Value::new(right.code, program.lift(left.ty.clone())))?;
            return self.binary(id, operator, left, right);
        }
        let (is_equality, has_null) = (
            matches!(operator, Equal | NotEqual),
            left.ty == Ty::Null || right.ty == Ty::Null,
        );
        let declared = self.declared_operator(id).filter(|call| {
            self.is_translated(call.method.owner) || !has_null && !self.is_delegate(&left.ty)
        });
        let declared = declared.filter(|call| !has_null || !program.is_value_type(&call.owner));
        let is_lifted = (self.is_nullable(&left.ty) || self.is_nullable(&right.ty))
            && !declared.is_some_and(|call| {
                program
                    .signature(call.method)
                    .parameters
                    .iter()
                    .any(|ty| self.is_nullable(ty))
            });
        match (&left.ty, &right.ty) {
            _ if operator == Add
                && (program.is_string(&left.ty) || program.is_string(&right.ty))
                && !declared.is_some_and(|call| {
                    program
                        .signature(call.method)
                        .parameters
                        .contains(program.string_type())
                }) =>
            {
                let parts = vec![self.implied_text(left)?, self.implied_text(right)?];
                self.concatenation(parts)
            }
            _ if is_equality && has_null && declared.is_none() => {
                let tested = if left.ty == Ty::Null { right } else { left };
                let code = if program.is_value_type(&tested.ty) && !tested.is_boxed {
                    tested.code.cast(java_lang("Object"))
                } else {
                    tested.code
                };
                Ok(truth(code.binary("==", Expr::null()), operator))
            }
            _ if is_lifted && !has_null => self.lifted_binary(id, operator, left, right),
            _ if let Some(call) = declared.filter(|_| !matches!(operator, And | Or)) => {
                self.invoke_with(call, Receiver::Static, vec![left, right])
            }
            (&Ty::Primitive(first), &Ty::Primitive(second)) => {
                self.arithmetic(operator, (left, first), (right, second))
            }
            _ if program.is_enum(&left.ty) || program.is_enum(&right.ty) => {
                self.enum_operation(operator, left, right)
            }
            _ if self.is_delegate(&left.ty) && matches!(operator, Add | Subtract) => {
                let (ty, right) = (left.ty.clone(), self.convert(right, &left.ty)?);
                let left = if left.code.is_function() {
                    self.with_cast(left)?
                } else {
                    left
                };
                Ok(Value::new(
                    support("Delegates").call(
                        if operator == Add { "combine" } else { "remove" },
                        [left.code, right.code],
                    ),
                    ty,
                ))
            }
            _ if let Some(ty) = self
                .operand_type(&left)
                .or_else(|| self.operand_type(&right))
                .filter(|_| {
                    !is_equality || left.ty != right.ty || program.is_value_type(&left.ty)
                }) =>
            {
                let mut plain = |value: Value| {
                    if value.ty.id().is_some() {
                        self.convert(value, &ty)
                    } else {
                        Ok(value)
                    }
                };
                let (left, right) = (plain(left)?, plain(right)?);
                self.binary(None, operator, left, right)
            }
            _ if is_equality => Ok(truth(self.equality(left, right)?, operator)),
            _ => self
                .require_mapped(&left.ty)
                .and(self.require_mapped(&right.ty))
                .and(gap("an operator that does not resolve")),
        }
    }

    /// Beside a string, a value that converts to one does so, and is not asked for its text.
    pub(super) fn implied_text(&mut self, value: Value) -> Outcome<Value> {
        match self
            .operand_type(&value)
            .filter(|ty| self.program.is_string(ty))
        {
            Some(ty) => self.convert(value, &ty),
            None => Ok(value),
        }
    }

    /// The number or string that a client's type turns into for a built-in operator.
    pub(super) fn operand_type(&self, value: &Value) -> Option<Ty> {
        let operators = self
            .program
            .declared_methods(value.ty.id()?, crate::name!("op_Implicit"));
        let mut results = operators
            .iter()
            .map(|&operator| &self.program.signature(operator).returns);
        results
            .find(|ty| {
                matches!(ty, Ty::Primitive(_))
                    || self.program.is_string(ty) && !self.program.is_string(&value.ty)
            })
            .cloned()
    }

    fn equality(&mut self, left: Value, right: Value) -> Outcome<Expr> {
        let program = self.program;
        let (first, second) = (
            self.require_mapped(&left.ty)?,
            self.require_mapped(&right.ty)?,
        );
        let is_record = left
            .ty
            .id()
            .is_some_and(|id| program.modifiers(id).contains(crate::ir::Modifiers::RECORD));
        let is_text = program.is_string(&left.ty) && program.is_string(&right.ty);
        if !is_text && (program.is_string(&left.ty) || program.is_string(&right.ty)) {
            self.note("A string is compared by reference, and the two runtimes do not share the same strings.");
        }
        Ok(match () {
            _ if is_text && right.constant.is_some() && right.is_present => {
                right.code.call("equals", [left.code])
            }
            _ if is_text && left.is_present && left.constant.is_some() => {
                left.code.call("equals", [right.code])
            }
            _ if program.tuple_parts(&left.ty).is_some() => self.tuple_equality(left, right)?,
            _ if is_text || is_record || self.is_delegate(&left.ty) => {
                objects().call("equals", [left.code, right.code])
            }
            _ if program.is_value_type(&left.ty) && program.is_value_type(&right.ty) => {
                return gap("an operator that does not resolve");
            }
            _ if program.is_root(&left.ty)
                && program.is_root(&right.ty)
                && self.world.survey.compares_boxes =>
            {
                support("Values").call("same", [left.code, right.code])
            }
            _ if first != second && !first.arguments().is_empty() => {
                left.code.cast(java_lang("Object")).binary("==", right.code)
            }
            _ => left.code.binary("==", right.code),
        })
    }

    fn lifted_binary(
        &mut self,
        id: Option<ExprId>,
        operator: BinaryOperator,
        left: Value,
        right: Value,
    ) -> Outcome<Value> {
        let (program, mut setup) = (self.program, Vec::new());
        let inner = program.unlift(&left.ty).clone();
        let is_exact = inner == *program.unlift(&right.ty)
            && (program.is_enum(&inner)
                || matches!(inner, Ty::Primitive(own) if !matches!(own, Primitive::F32 | Primitive::F64)));
        match operator {
            BitAnd | BitOr if inner == Ty::BOOL => {
                let method = if operator == BitAnd {
                    "nullableAnd"
                } else {
                    "nullableOr"
                };
                return Ok(Value::new(
                    support("Values").call(method, [left.code, right.code]),
                    program.lift(inner),
                ));
            }
            Equal | NotEqual if is_exact => {
                return Ok(truth(
                    objects().call("equals", [left.code, right.code]),
                    operator,
                ));
            }
            _ => {}
        }
        let (left, right) = self.both_repeatable(left, right, &mut setup)?;
        let nullable: Vec<&Value> = [&left, &right]
            .into_iter()
            .filter(|value| self.is_nullable(&value.ty) && value.is_boxed)
            .collect();
        let has_values = nullable
            .iter()
            .map(|value| is_null(value).negated())
            .reduce(|all, next| all.binary("&&", next))
            .unwrap_or(Expr::literal(true));
        let are_null = (nullable.len() == 2).then(|| is_null(&left).binary("&&", is_null(&right)));
        let result = self.binary(id, operator, self.present(left), self.present(right))?;
        let code = match (operator, are_null) {
            (Equal, Some(are_null)) => has_values.choose(result.code, are_null),
            (NotEqual, Some(are_null)) => has_values.choose(result.code, are_null.negated()),
            (NotEqual, None) => has_values.negated().binary("||", result.code),
            _ if is_comparison(operator) => has_values.binary("&&", result.code),
            _ => {
                return Ok(Value::new(
                    has_values.choose(result.code, Expr::null()),
                    program.lift(result.ty),
                )
                .after(setup));
            }
        };
        Ok(Value::new(code, Ty::BOOL).after(setup))
    }

    fn enum_operation(
        &mut self,
        operator: BinaryOperator,
        left: Value,
        right: Value,
    ) -> Outcome<Value> {
        let ty = if self.program.is_enum(&left.ty) {
            &left.ty
        } else {
            &right.ty
        }
        .clone();
        let is_difference = operator == Subtract && left.ty == right.ty;
        let method = [(BitOr, "or"), (BitAnd, "and"), (BitXor, "xor")]
            .into_iter()
            .find(|(own, _)| *own == operator);
        if matches!(operator, Equal | NotEqual) || method.is_some() {
            let (left, right) = (
                self.convert(left, &ty)?.code,
                self.convert(right, &ty)?.code,
            );
            self.require_mapped(&ty)?;
            return Ok(match method {
                Some((_, name)) => Value::fresh(left.call(name, [right]), ty),
                None => truth(left.binary("==", right), operator),
            });
        }
        let (left, right) = (self.enum_number(left)?, self.enum_number(right)?);
        let number = self.binary(None, operator, left, right)?;
        match () {
            _ if is_comparison(operator) => Ok(number),
            _ if is_difference => self.conversion(
                number,
                &Ty::Primitive(Evaluator::underlying(self.world.input, &ty)),
                true,
            ),
            _ => self.conversion(number, &ty, true),
        }
    }
}
