//! Patterns and type tests, as conditions.

use super::nullables::is_null;
use super::numbers::unboxed;
use super::pattern_reads::Step;
use super::{Lowerer, Value};
use crate::ir::{BinaryOperator, ExprId, LocalId, Pattern, PatternId};
use crate::resolve::{Binding, Fit, Ty};
use crate::translate::gap::Outcome;
use crate::translate::to_java::constants::Constant;
use crate::translate::to_java::{java_lang, objects, support};
use crate::translate::tree::Expr;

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
        Ok(Value::new(
            test.choose(self.copied(narrowed)?.code, Expr::null()),
            ty.clone(),
        )
        .after(setup))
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
            Pattern::List {
                items,
                slice,
                local,
            } => self.list_test(items, *slice, *local, subject)?,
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
                for (position, (&pattern, part)) in positional.iter().zip(parts).enumerate() {
                    inner = both(inner, self.test_at(position, pattern, &part)?);
                }
                for (path, pattern) in properties {
                    let (mut member, depth) = (narrowed.clone(), self.pattern_reads.path.len());
                    for ident in path {
                        if !member.is_present
                            && (!self.program.is_value_type(&member.ty)
                                || self.is_nullable(&member.ty))
                        {
                            inner = both(inner, is_null(&member).negated());
                        }
                        member = self.tested_member(&self.present(member), ident.name)?;
                    }
                    inner = both(inner, self.test(*pattern, &member)?.0);
                    self.pattern_reads.path.truncate(depth);
                }
                return Ok((both(test, inner.after(setup)), narrowed));
            }
        };
        Ok((test, subject.clone()))
    }

    fn test_at(&mut self, position: usize, pattern: PatternId, part: &Value) -> Outcome<Expr> {
        self.pattern_reads.path.push(Step::Position(position));
        let test = self.test(pattern, part)?.0;
        self.pattern_reads.path.pop();
        Ok(test)
    }

    fn list_test(
        &mut self,
        items: &[PatternId],
        slice: Option<usize>,
        local: Option<LocalId>,
        subject: &Value,
    ) -> Outcome<Expr> {
        let mut whole = self.present(subject.clone());
        let length = self.length_of(&whole)?;
        let number = |lowerer: &Self, count: usize| {
            lowerer.constant_value(Constant::Integer(count as i128), &Ty::INT)
        };
        let least = Expr::literal(items.len() - usize::from(slice.is_some()));
        let mut test = is_null(subject).negated();
        test = both(
            test,
            length
                .code
                .clone()
                .binary(if slice.is_some() { ">=" } else { "==" }, least),
        );
        for (position, &item) in items.iter().enumerate() {
            let from_end = |lowerer: &mut Self, count| {
                lowerer.binary(
                    None,
                    BinaryOperator::Subtract,
                    length.clone(),
                    number(lowerer, count),
                )
            };
            let part = match slice {
                _ if matches!(self.unit.patterns[item], Pattern::Discard) => continue,
                Some(at) if position == at => {
                    let end = from_end(self, items.len() - at - 1)?;
                    self.part_of(whole.clone(), number(self, at), end)?
                }
                Some(at) if position > at => {
                    let index = from_end(self, items.len() - position)?;
                    self.item_of(&whole, index)?
                }
                _ => self.item_of(&whole, number(self, position))?,
            };
            test = both(test, self.test_at(position, item, &part)?);
        }
        match local {
            Some(local) => self.matched_variable(local, test, &mut whole),
            None => Ok(test),
        }
    }

    fn comparison(
        &mut self,
        operator: BinaryOperator,
        subject: &Value,
        constant: ExprId,
    ) -> Outcome<Expr> {
        let (program, constant) = (self.program, self.value_for(constant, &subject.ty)?);
        if constant.constant == Some(Constant::Real("NaN".into()))
            && matches!(subject.ty, Ty::Primitive(_))
        {
            return Ok(Expr::from(java_lang("Double")).call("isNaN", [subject.code.clone()]));
        }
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
