//! Sends each kind of expression to its lowering.

use super::numbers::{real_literal, whole_literal};
use super::places::Intent;
use super::{Lowerer, Value};
use crate::ir::{BinaryOperator, ExprId, ExprKind, Literal, Primitive};
use crate::resolve::{Binding, Ty};
use crate::translate::gap::{Outcome, gap};
use crate::translate::to_java::constants::{Constant, Evaluator, fits};
use crate::translate::to_java::support;
use crate::translate::tree::Expr;

impl Lowerer<'_> {
    pub fn value(&mut self, id: ExprId) -> Outcome<Value> {
        self.value_for(id, &Ty::Unknown)
    }

    /// `expected` gives meaning to lambdas, `default` and the like. The result is not converted to it.
    pub(super) fn value_for(&mut self, id: ExprId, expected: &Ty) -> Outcome<Value> {
        let value = self.lower(id, expected, false)?;
        Ok(Value {
            constant: self.constant(id).or(value.constant),
            ..value
        })
    }

    pub(super) fn effect(&mut self, id: ExprId) -> Outcome<Expr> {
        Ok(self.lower(id, &Ty::Unknown, true)?.code)
    }

    pub(super) fn condition(&mut self, id: ExprId) -> Outcome<Expr> {
        Ok(self.converted(id, &Ty::BOOL)?.code)
    }

    pub(super) fn lower(&mut self, id: ExprId, expected: &Ty, is_unused: bool) -> Outcome<Value> {
        let lowered = match (self.substitutes.get(&id), self.untested_receiver(id)) {
            (Some(value), _) => Ok(value.clone()),
            (None, Some(receiver)) => self.null_safe_chain(id, receiver, is_unused),
            (None, None) => self.lower_kind(id, expected, is_unused),
        };
        lowered.map_err(|gap| gap.at(self.part.place(self.unit.exprs[id].span)))
    }

    fn lower_kind(&mut self, id: ExprId, expected: &Ty, is_unused: bool) -> Outcome<Value> {
        let (analysis, expr) = (self.part.analysis, &self.unit.exprs[id]);
        match &expr.kind {
            ExprKind::Literal(literal) => {
                Ok(self.literal(literal, self.part.text(expr.span), analysis.type_of(id)))
            }
            ExprKind::Interpolated(parts) => self.interpolation(parts, None),
            ExprKind::Name { .. } | ExprKind::Member { .. }
                if matches!(analysis.binding_of(id), Binding::Method(_)) =>
            {
                self.method_group(id, expected)
            }
            ExprKind::Name { .. } | ExprKind::Member { .. } | ExprKind::Index { .. } => {
                let place = self.place_of(id, Intent::Read)?;
                Ok(self.read(&place)?.after(place.setup))
            }
            ExprKind::This(_) => Ok(self.this_value()),
            ExprKind::Call { callee, arguments } => self.call(id, *callee, arguments, is_unused),
            ExprKind::New(new) => self.creation(id, new, expected),
            ExprKind::NewArray {
                sizes, initializer, ..
            } => self.new_array(analysis.type_of(id), sizes, *initializer),
            ExprKind::Initializer(_) => self.new_array(expected, &[], Some(id)),
            ExprKind::Collection(items) => self.collection(items, expected),
            ExprKind::AnonymousObject(members) => {
                let members: Outcome<Vec<_>> = members
                    .iter()
                    .map(|&(name, value)| Ok((name, self.value(value)?)))
                    .collect();
                self.anonymous_object(members?)
            }
            ExprKind::Tuple(parts) => self.tuple(id, parts, expected),
            ExprKind::Unary { operator, operand } => {
                self.unary(id, *operator, *operand, expected, is_unused)
            }
            ExprKind::Binary {
                operator: BinaryOperator::Coalesce,
                left,
                right,
            } => self.coalesce(*left, *right),
            ExprKind::Binary {
                operator,
                left,
                right,
            } => {
                let left = self.value(*left)?;
                // A tuple's items are compared in the types that they have.
                let is_tuple = matches!(self.unit.exprs[*right].kind, ExprKind::Tuple(_));
                let right =
                    self.value_for(*right, if is_tuple { &Ty::Unknown } else { &left.ty })?;
                self.binary(Some(id), *operator, left, right)
            }
            ExprKind::Assign {
                operator,
                target,
                value,
            } => self.assignment(id, *operator, *target, *value, is_unused),
            ExprKind::Conditional {
                condition,
                then,
                otherwise,
            } => {
                let condition = self.condition(*condition)?;
                let ty = self.common_type(id, &[*then, *otherwise], expected);
                let (then, otherwise) = (self.branch(*then, &ty)?, self.branch(*otherwise, &ty)?);
                let value = Value::new(condition.choose(then.code, otherwise.code), ty);
                Ok(Value {
                    is_present: then.is_present && otherwise.is_present,
                    is_boxed: value.is_boxed || then.is_boxed && otherwise.is_boxed,
                    ..value
                })
            }
            ExprKind::Cast { ty, value } => {
                let value = self.value_for(*value, analysis.written_type(*ty))?;
                self.cast(value, analysis.written_type(*ty))
            }
            ExprKind::As { ty, value } => self.cast_or_null(*value, analysis.written_type(*ty)),
            ExprKind::Is { value, pattern } => {
                let (holders, test) = self.reading_once([*pattern], |lowerer| {
                    lowerer.is_expression(*value, *pattern)
                })?;
                Ok(test.after(holders))
            }
            ExprKind::Lambda(lambda) => self.lambda(
                lambda,
                if self.is_delegate(expected) {
                    expected
                } else {
                    analysis.type_of(id)
                },
            ),
            ExprKind::Switch { value, cases } => {
                let (holders, result) = self
                    .reading_once(super::switches::patterns_of(cases), |lowerer| {
                        lowerer.switch_expression(id, *value, cases, expected)
                    })?;
                Ok(result.after(holders))
            }
            ExprKind::TypeOf(ty) => Ok(Value::fresh(
                self.token(analysis.written_type(*ty))?,
                analysis.type_of(id).clone(),
            )),
            ExprKind::Default(written) => {
                let value =
                    self.default_value(written.map_or(expected, |ty| analysis.written_type(ty)))?;
                let is_inferred_from = written.is_some()
                    && self.function.returns_boxed
                    && value.code.is_literal("null");
                if is_inferred_from {
                    self.with_cast(value)
                } else {
                    Ok(value)
                }
            }
            ExprKind::NameOf(_) if let Some(name) = self.constant(id) => {
                Ok(self.constant_value(name, self.program.string_type()))
            }
            ExprKind::SizeOf(_) => {
                let size = match self
                    .part
                    .text(expr.span)
                    .split(['(', ')'])
                    .nth(1)
                    .map(str::trim)
                {
                    Some("bool" | "sbyte" | "byte") => 1,
                    Some("char" | "short" | "ushort") => 2,
                    Some("int" | "uint" | "float") => 4,
                    Some("long" | "ulong" | "double") => 8,
                    Some("decimal") => 16,
                    _ => return gap("the size of a struct or enum"),
                };
                Ok(self.constant_value(Constant::Integer(size), &Ty::INT))
            }
            ExprKind::With { value, initializer } => {
                let original = self.value(*value)?;
                self.initialized(
                    Value::fresh(original.code.call("copy", []), original.ty),
                    *initializer,
                )
            }
            ExprKind::Query(clauses) => self.query(clauses),
            ExprKind::Range { .. } => gap("a range outside an index"),
            ExprKind::Missing(_) => gap("a syntax error"),
            _ => gap("an expression or type that does not resolve"),
        }
    }

    /// The type of a choice between values: that of one of them, or else the one that is expected.
    pub(super) fn common_type(&self, id: ExprId, branches: &[ExprId], expected: &Ty) -> Ty {
        let (program, natural) = (self.program, self.part.analysis.type_of(id));
        let is_own = branches.iter().any(|&branch| {
            program.unlift(self.part.analysis.type_of(branch)) == program.unlift(natural)
        });
        let is_usable = is_own && !natural.has_unknowns() && *natural != Ty::Null;
        if is_usable || *expected == Ty::Unknown {
            natural
        } else {
            expected
        }
        .clone()
    }

    pub(super) fn branch(&mut self, id: ExprId, ty: &Ty) -> Outcome<Value> {
        let value = self.value_for(id, ty)?;
        self.branch_value(value, ty)
    }

    pub(super) fn raising(&mut self, exception: Expr, ty: &Ty) -> Outcome<Value> {
        let code = support("Values")
            .call("raise", [exception])
            .of([self.boxed_type(ty)?]);
        Ok(super::numbers::unboxed(Value {
            is_boxed: true,
            ..Value::fresh(code, ty.clone())
        }))
    }

    fn literal(&self, literal: &Literal, written: &str, ty: &Ty) -> Value {
        let value = self.constant_value(Constant::of(literal), ty);
        match (literal, written.get(..2)) {
            (Literal::Integer(bits, primitive), Some("0x" | "0X"))
                if fits((*bits).into(), *primitive) =>
            {
                let digits = written[2..]
                    .trim_end_matches(['u', 'U', 'l', 'L'])
                    .trim_matches('_');
                value.map(|_| {
                    Expr::literal(format!(
                        "0x{digits}{}",
                        if *primitive == Primitive::I32 {
                            ""
                        } else {
                            "L"
                        }
                    ))
                })
            }
            _ => value,
        }
    }

    /// `ty` is no enum.
    pub fn constant_value(&self, constant: Constant, ty: &Ty) -> Value {
        let primitive = Evaluator::underlying(self.world.input, ty);
        let code = match &constant {
            Constant::Null => Expr::null(),
            Constant::Bool(value) => Expr::literal(value),
            Constant::Integer(value) => whole_literal(*value, primitive),
            Constant::Real(digits) => real_literal(digits, primitive),
            Constant::Text(text) => Expr::string(text),
        };
        Value {
            is_present: constant != Constant::Null,
            constant: Some(constant),
            ..Value::new(code, ty.clone())
        }
    }

    /// A constant of any type, as a parameter's default or a library's field records it.
    pub(super) fn typed_constant(&mut self, constant: Constant, ty: &Ty) -> Outcome<Value> {
        let inner = self.program.unlift(ty);
        match constant {
            Constant::Null => Ok(Value {
                constant: Some(Constant::Null),
                ..self.default_value(ty)?
            }),
            Constant::Integer(number) if self.program.is_enum(inner) => Ok(Value {
                constant: Some(constant),
                ..Value::fresh(self.enum_constant(inner, number)?, inner.clone())
            }),
            Constant::Text(_) => Ok(self.constant_value(constant, self.program.string_type())),
            Constant::Bool(_) => Ok(self.constant_value(constant, &Ty::BOOL)),
            _ if matches!(inner, Ty::Primitive(_)) => Ok(self.constant_value(constant, inner)),
            _ => gap("a number as the default of an object"),
        }
    }
}
