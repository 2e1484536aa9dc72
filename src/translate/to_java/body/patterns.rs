//! Patterns and type tests, as conditions.

use super::nullables::is_null;
use super::numbers::unboxed;
use super::{Lowerer, Value};
use crate::ir::Primitive::{U8, U16, U32, U64};
use crate::ir::{BinaryOperator, ExprId, LocalId, Pattern, PatternId};
use crate::resolve::{Binding, Fit, Ty};
use crate::translate::gap::{Outcome, gap};
use crate::translate::to_java::constants::Constant;
use crate::translate::to_java::{java_lang, objects, support};
use crate::translate::tree::{Expr, Type};

pub fn both(left: Expr, right: Expr) -> Expr {
    match right {
        _ if left.is_literal("true") => right,
        _ if right.is_literal("true") => left,
        Expr::Binary(first, "&&", second) => both(left, *first).binary("&&", *second),
        _ => left.binary("&&", right),
    }
}

impl Lowerer<'_> {
    pub(super) fn is_expression(&mut self, subject: ExprId, pattern: PatternId) -> Outcome<Value> {
        let (subject, mut setup) = (self.value(subject)?, Vec::new());
        let repeatable = self.repeatable(subject.clone(), &mut setup)?;
        let known = self.variables.len();
        let mut test = self.test(pattern, &repeatable)?.0;
        // A subject that is only tested once needs no variable.
        let first = if let Expr::Prefix("!", inner) = &mut test {
            &mut **inner
        } else {
            &mut test
        };
        if let Expr::Binary(left, "instanceof" | "==" | "!=", right) = first
            && **left == repeatable.code
            && (known == self.variables.len() || matches!(**right, Expr::Declare(..)))
        {
            (**left, setup) = (subject.code, Vec::new());
        }
        Ok(Value::new(test, Ty::BOOL).after(setup))
    }

    pub(super) fn cast_or_null(&mut self, subject: ExprId, ty: &Ty) -> Outcome<Value> {
        let (subject, mut setup) = (self.value(subject)?, Vec::new());
        if self.program.subtype(&subject.ty, ty) == Fit::Yes {
            return self.cast(subject, ty);
        }
        let subject = self.repeatable(subject, &mut setup)?;
        let (test, narrowed) = self.type_test(&subject, self.program.unlift(ty))?;
        Ok(Value::new(test.choose(narrowed.code, Expr::null()), ty.clone()).after(setup))
    }

    /// Whether a repeatable value has a type, and the value as that type.
    pub(super) fn type_test(&mut self, subject: &Value, ty: &Ty) -> Outcome<(Expr, Value)> {
        let (program, inner) = (self.program, self.present(subject.clone()));
        if program.subtype(&inner.ty, ty) == Fit::Yes {
            let is_never_null =
                program.is_value_type(&subject.ty) && !self.is_nullable(&subject.ty);
            return Ok((
                if is_never_null {
                    Expr::literal(true)
                } else {
                    is_null(subject).negated()
                },
                self.convert(inner, ty)?,
            ));
        }
        self.require_mapped(&inner.ty)?;
        let inner = match self.world.survey.bindings.may_be_unsigned(&inner.ty) {
            true => self.convert(inner, program.root_type())?,
            false => inner,
        };
        let is_closed = |ty: &Ty| {
            program.is_value_type(ty)
                || ty
                    .id()
                    .is_some_and(|id| program.modifiers(id).contains(crate::ir::Modifiers::FINAL))
        };
        let object = if is_closed(&inner.ty) || !inner.ty.arguments().is_empty() {
            inner.code.clone().cast(java_lang("Object"))
        } else {
            inner.code.clone()
        };
        let test = match ty {
            Ty::Var(_) | Ty::Primitive(U8 | U16 | U32 | U64) => {
                self.token(ty)?.call("isInstance", [object.clone()])
            }
            Ty::Array(element, _) if matches!(**element, Ty::Primitive(U16 | U32 | U64)) => {
                return gap("a test for an array of ushort, uint or ulong");
            }
            _ if self.is_platform(ty, "System.Collections", "IEnumerable") => {
                support("ArrayViews").call("isSequence", [object.clone()])
            }
            _ if ty
                .arguments()
                .iter()
                .any(|argument| !argument.has_variables())
                && inner.ty.arguments().is_empty() =>
            {
                return gap("a test for a generic type, whose arguments Java erases");
            }
            _ => {
                let tests = self
                    .caught_types(ty)?
                    .into_iter()
                    .map(|class| object.clone().binary("instanceof", erased(class).into()));
                tests
                    .reduce(|any, next| any.binary("||", next))
                    .unwrap_or_default()
            }
        };
        let narrowed = match program.is_enum(ty) {
            true => Value::new(object.cast(self.ty(ty)?), ty.clone()),
            false => self.downcast(Value::new(object, program.root_type().clone()), ty)?,
        };
        Ok((
            test,
            Value {
                is_present: true,
                ..narrowed
            },
        ))
    }

    /// The condition, and the subject as the type that the pattern shows it to have.
    pub(super) fn test(&mut self, id: PatternId, subject: &Value) -> Outcome<(Expr, Value)> {
        let test = match &self.unit.patterns[id] {
            Pattern::Discard => Expr::literal(true),
            Pattern::Constant(named) if self.part.analysis.binding_of(*named) == Binding::Type => {
                return self.type_test(subject, self.part.analysis.type_of(*named));
            }
            Pattern::Constant(constant) => {
                self.comparison(BinaryOperator::Equal, subject, *constant)?
            }
            Pattern::Relational(operator, constant) => {
                self.comparison(*operator, subject, *constant)?
            }
            Pattern::Not(inner) => self.test(*inner, subject)?.0.negated(),
            Pattern::Or(first, second) => self
                .test(*first, subject)?
                .0
                .binary("||", self.test(*second, subject)?.0),
            Pattern::And(first, second) => {
                let (first, narrowed) = self.test(*first, subject)?;
                let (second, narrowed) = self.test(*second, &narrowed)?;
                return Ok((both(first, second), narrowed));
            }
            Pattern::List { .. } => return gap("a list pattern"),
            Pattern::Shape {
                ty,
                positional,
                properties,
                has_parts,
                local,
            } => {
                let (mut test, mut narrowed) = match ty {
                    None if !has_parts => (Expr::literal(true), subject.clone()),
                    _ => self.type_test(
                        subject,
                        ty.map_or(self.program.unlift(&subject.ty), |ty| {
                            self.part.analysis.written_type(ty)
                        }),
                    )?,
                };
                if let Some(local) = local {
                    test = self.matched_variable(*local, test, &mut narrowed)?;
                }
                let mut setup = Vec::new();
                let parts = if positional.is_empty() {
                    Vec::new()
                } else {
                    self.parts_of(&narrowed, positional.len(), &mut setup)?
                };
                let mut inner = Expr::literal(true);
                for (&pattern, part) in positional.iter().zip(parts) {
                    inner = both(inner, self.test(pattern, &part)?.0);
                }
                for (path, pattern) in properties {
                    let mut member = narrowed.clone();
                    for ident in path {
                        if !member.is_present
                            && (!self.program.is_value_type(&member.ty)
                                || self.is_nullable(&member.ty))
                        {
                            inner = both(inner, is_null(&member).negated());
                        }
                        member = self.property(&self.present(member), ident.name)?;
                    }
                    inner = both(inner, self.test(*pattern, &member)?.0);
                }
                return Ok((both(test, inner.after(setup)), narrowed));
            }
        };
        Ok((test, subject.clone()))
    }

    fn comparison(
        &mut self,
        operator: BinaryOperator,
        subject: &Value,
        constant: ExprId,
    ) -> Outcome<Expr> {
        let (program, constant) = (self.program, self.value_for(constant, &subject.ty)?);
        if constant.constant == Some(Constant::Null)
            || program.is_value_type(&subject.ty) && !matches!(subject.ty, Ty::Var(_))
            || program.is_string(&subject.ty)
        {
            return Ok(match (subject.ty == Ty::BOOL, &constant.constant) {
                (true, Some(Constant::Bool(true))) => subject.code.clone(),
                (true, _) => subject.code.clone().negated(),
                _ => self.binary(None, operator, subject.clone(), constant)?.code,
            });
        }
        if operator == BinaryOperator::Equal {
            return Ok(objects().call(
                "equals",
                [
                    subject.code.clone(),
                    self.convert(constant, program.root_type())?.code,
                ],
            ));
        }
        let (test, narrowed) = self.type_test(subject, &constant.ty)?;
        Ok(both(
            test,
            self.binary(None, operator, narrowed, constant)?.code,
        ))
    }

    /// Gives a pattern's variable its value: by Java's own pattern, as a name for the subject, or by assignment.
    fn matched_variable(
        &mut self,
        local: LocalId,
        test: Expr,
        narrowed: &mut Value,
    ) -> Outcome<Expr> {
        let is_steady = !self.usage.assigned.contains(&local)
            && !self.function.is_iterator
            && !self.declares_patterns_ahead
            && !self.world.survey.is_mutable(&narrowed.ty);
        let ty = self.boxed_type(&narrowed.ty)?;
        match test {
            Expr::Binary(subject, "instanceof", class)
                if is_steady && *class == Expr::Type(ty.clone()) =>
            {
                let name = self.claim(local);
                *narrowed = unboxed(Value {
                    code: Expr::local(&name),
                    is_boxed: true,
                    ..narrowed.clone()
                });
                self.bind(
                    local,
                    Value {
                        code: Expr::local(&name),
                        is_boxed: true,
                        ..narrowed.clone()
                    },
                    false,
                );
                Ok(subject.binary("instanceof", Expr::Declare(ty, name)))
            }
            _ if is_steady
                && self.is_final(&narrowed.code)
                && !self.usage.captured.contains(&local) =>
            {
                self.bind(local, narrowed.clone(), false);
                Ok(test)
            }
            _ => {
                self.declare_ahead(local, &narrowed.ty)?;
                let place = self.local_place(local)?;
                let assigned = match self.write(&place, narrowed.clone())? {
                    assignment @ Expr::Binary(..) => {
                        support("Values").call("matched", [assignment])
                    }
                    store => Expr::literal(true).after(vec![store.into()]),
                };
                Ok(if test.is_literal("true") {
                    assigned
                } else {
                    test.binary("&&", assigned)
                })
            }
        }
    }
}

/// With `?` for each type argument.
fn erased(class: Type) -> Type {
    let unknown = vec![Type::word("?"); class.arguments().len()];
    class.raw().of(unknown)
}
