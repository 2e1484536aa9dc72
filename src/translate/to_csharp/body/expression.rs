//! Each kind of expression, and those too small for a file of their own.

use super::super::constants::{Constant, conditional_type};
use super::super::design::keyword;
use super::super::{system, type_of};
use super::conversion::{numeric_cast, unchecked};
use super::{Form, Lowering, Value};
use crate::ir::{ExprId, ExprKind, Literal, Primitive, TypeRefId};
use crate::resolve::Ty;
use crate::translate::gap::{Outcome, gap};
use crate::translate::tree::Expr;

impl Lowering<'_> {
    /// `expected` decides what Java lets the target decide. The value is not converted to it.
    pub fn value(&mut self, id: ExprId, expected: &Ty) -> Outcome<Value> {
        self.located(id, |this| {
            let mut value = this.lower(id, expected)?;
            value.constant = this.constant(id);
            value.is_present |= value.constant.is_some();
            this.narrowed(value, id)
        })
    }

    pub fn standalone(&mut self, id: ExprId) -> Outcome<Value> {
        self.value(id, &Ty::Unknown)
    }

    /// An expression whose value is not used.
    pub fn effect(&mut self, id: ExprId) -> Outcome<Expr> {
        self.located(id, |this| match this.unit.exprs[id].kind {
            ExprKind::Call { .. } => Ok(this.call(id, &Ty::Void)?.code),
            ExprKind::Unary { operator, operand } => {
                Ok(this.unary(id, operator, operand, true)?.code)
            }
            _ => Ok(this.lower(id, &Ty::Unknown)?.code),
        })
    }

    fn located<T>(
        &mut self,
        id: ExprId,
        lower: impl FnOnce(&mut Self) -> Outcome<T>,
    ) -> Outcome<T> {
        let span = self.unit.exprs[id].span;
        let outside = std::mem::replace(&mut self.offset, span.start);
        let result = lower(self).map_err(|gap| gap.at(self.part.place(span)));
        self.offset = outside;
        result
    }

    /// Erasure can leave a value less exact than Java knows it to be, and numbers and text need the exact type.
    fn narrowed(&mut self, value: Value, id: ExprId) -> Outcome<Value> {
        let (program, known) = (self.design.program, self.part.analysis.type_of(id));
        let is_lost = program.is_root(&value.ty)
            && (known.id().is_some() && program.unboxed(known).is_some()
                || matches!(known, Ty::Array(..)));
        let is_read = matches!(
            self.unit.exprs[id].kind,
            ExprKind::Name { .. }
                | ExprKind::Member { .. }
                | ExprKind::Call { .. }
                | ExprKind::Index { .. }
        );
        if is_lost && is_read {
            self.convert(value, &self.resolved(id))
        } else {
            Ok(value)
        }
    }

    fn lower(&mut self, id: ExprId, expected: &Ty) -> Outcome<Value> {
        match &self.unit.exprs[id].kind {
            ExprKind::Literal(literal) => self.literal(id, literal),
            ExprKind::Name { .. } | ExprKind::Member { .. } => self.variable(id),
            ExprKind::This(None) => Ok(self.this()),
            ExprKind::This(Some(_)) => self.instance(self.part.analysis.type_of(id).id()),
            _ if let Some(parts) = self.element_parts(id) => self.element(parts),
            ExprKind::Call { .. } => self.call(
                id,
                if *expected == Ty::Void {
                    &Ty::Unknown
                } else {
                    expected
                },
            ),
            ExprKind::New(new) => self.new_object(id, new, expected),
            ExprKind::NewArray {
                sizes, initializer, ..
            } => self.new_array(&self.resolved(id), sizes, *initializer),
            ExprKind::Initializer(_) => self.new_array(expected, &[], Some(id)),
            ExprKind::Unary { operator, operand } => self.unary(id, *operator, *operand, false),
            ExprKind::Binary {
                operator,
                left,
                right,
            } => self.binary(id, *operator, *left, *right),
            ExprKind::Assign {
                operator,
                target,
                value,
            } => self.assignment(*operator, *target, *value),
            ExprKind::Conditional {
                condition,
                then,
                otherwise,
            } => self.conditional(id, *condition, [*then, *otherwise], expected),
            ExprKind::Cast { ty, value } => self.cast(*ty, *value),
            ExprKind::Is { value, pattern } => self.instance_test(*value, *pattern),
            ExprKind::Lambda(_) | ExprKind::MethodReference { .. } => {
                self.function(id, expected, Default::default())
            }
            ExprKind::Switch { value, cases } => {
                self.switch_expression(id, *value, cases, expected)
            }
            ExprKind::TypeOf(written) => {
                let ty = self.written(*written);
                self.design.mapped(&ty)?;
                self.note_shared_class(&ty);
                if self.design.is_delegate(&ty) {
                    return gap("a class that has no type of its own in C#");
                }
                let class = self.design.program.platform(
                    "java.lang".into(),
                    "Class".into(),
                    &[self.design.program.boxed(&ty)],
                );
                let is_thrown = ty
                    .id()
                    .is_some_and(|id| self.design.descends_from(id, "java.lang.Throwable"));
                let made = match self.design.base(&ty) {
                    _ if self.design.is(&ty, "java.lang.CharSequence") => {
                        super::super::TARGET.support("ICharSequence")
                    }
                    super::super::design::Base::Kept(class)
                        if is_thrown
                            || self.design.plain(&ty).is_word("object")
                                && ty.arguments().is_empty() =>
                    {
                        class
                    }
                    _ => self.design.plain(&ty),
                };
                Ok(Value::new(type_of(super::super::unbound(made)).fixed(), class).present())
            }
            _ => gap("the code has a syntax error"),
        }
    }

    fn literal(&mut self, id: ExprId, literal: &Literal) -> Outcome<Value> {
        let Some(constant) = Constant::of(literal) else {
            return if *literal == Literal::Null {
                Ok(Value::new(Expr::null(), Ty::Null))
            } else {
                gap("a hexadecimal floating-point literal")
            };
        };
        let written = self
            .part
            .text(self.unit.exprs[id].span)
            .trim_end_matches(['l', 'L']);
        let is_decimal = !written.starts_with('0') || written == "0";
        let code = match constant {
            Constant::Integer(value, primitive @ (Primitive::I32 | Primitive::I64))
                if written.len() > 2 && written[1..].starts_with(['x', 'X', 'b', 'B'])
                    || is_decimal && value >= 0 =>
            {
                let token = written.replace("0X", "0x").replace(
                    "0B",
                    if written.starts_with("0B") {
                        "0b"
                    } else {
                        "0B"
                    },
                );
                let token = Expr::literal(if primitive == Primitive::I64 && value >= 0 {
                    token + "L"
                } else {
                    token
                });
                if value < 0 {
                    unchecked(token.cast(keyword(primitive)))
                } else {
                    token
                }
            }
            _ => constant.code(),
        };
        Ok(Value::new(code, self.resolved(id)))
    }

    fn cast(&mut self, written: TypeRefId, operand: ExprId) -> Outcome<Value> {
        let to = self.written(written);
        if let (
            ExprKind::NewArray {
                sizes,
                initializer: None,
                ..
            },
            Ty::Array(..),
        ) = (&self.unit.exprs[operand].kind, &to)
        {
            return self.new_array(&to, sizes, None);
        }
        let is_function = matches!(
            self.unit.exprs[operand].kind,
            ExprKind::Lambda(_) | ExprKind::MethodReference { .. }
        );
        let value = self.value(operand, if is_function { &to } else { &Ty::Unknown })?;
        let is_present = value.is_present;
        match to {
            Ty::Unknown => gap("the type of a cast is not known"),
            Ty::Primitive(primitive) => Ok(numeric_cast(
                self.unboxed(value, Some(primitive))?,
                primitive,
            )),
            _ => Ok(Value {
                is_present,
                ..self.cast_reference(value, &to)?
            }),
        }
    }

    /// A type that is only `object` in C#, such as `Number`, still has to refuse what Java's cast refuses.
    fn cast_reference(&mut self, value: Value, to: &Ty) -> Outcome<Value> {
        let design = self.design;
        let is_upcast = !design.program.is_root(&value.ty)
            && to
                .id()
                .is_some_and(|id| value.ty.id().is_none() || design.view(&value.ty, id).is_some());
        let is_unchecked = design.csharp(to).is_word("object") || !to.arguments().is_empty();
        let test = design
            .input
            .mappings
            .facet(design.program, to, "test")
            .filter(|_| is_unchecked && !is_upcast);
        let Some(test) = test else {
            return self.exactly(value, to);
        };
        let mut setup = Vec::new();
        let value = self.saved(value, &mut setup);
        let fits = self
            .expand_facet(&test, value.clone())?
            .binary("||", value.code.clone().binary("is", Expr::null()));
        let refusal = Expr::new(system("InvalidCastException"), []).prefix("throw ");
        Ok(self
            .exactly(value, to)?
            .map(|code| fits.choose(code, refusal).after(setup)))
    }

    fn conditional(
        &mut self,
        id: ExprId,
        condition: ExprId,
        branches: [ExprId; 2],
        expected: &Ty,
    ) -> Outcome<Value> {
        let (design, program) = (self.design, self.design.program);
        let condition = self.assigned(condition, &Ty::BOOL)?;
        let (then, otherwise) = (
            self.value(branches[0], expected)?,
            self.value(branches[1], expected)?,
        );
        let is_primitive = |value: &Value| matches!(value.ty, Ty::Primitive(_));
        let numbers = program
            .unboxed(&then.ty)
            .zip(program.unboxed(&otherwise.ty));
        let ty = match numbers {
            _ if then.ty == otherwise.ty && then.ty != Ty::Null => then.ty.clone(),
            Some((first, second)) if (first == Primitive::Bool) == (second == Primitive::Bool) => {
                Ty::Primitive(conditional_type(
                    (first, then.constant.as_ref()),
                    (second, otherwise.constant.as_ref()),
                ))
            }
            _ if otherwise.ty == Ty::Null && then.ty != Ty::Null => program.boxed(&then.ty),
            _ if then.ty == Ty::Null && otherwise.ty != Ty::Null => program.boxed(&otherwise.ty),
            _ if !matches!(expected, Ty::Unknown | Ty::Void | Ty::Primitive(_)) => expected.clone(),
            _ => Some(self.resolved(id))
                .filter(|ty| ty.id().is_some() && !is_primitive(&then) && !is_primitive(&otherwise))
                .unwrap_or(design.object()),
        };
        let is_present = then.is_present && otherwise.is_present;
        let (mut then, mut otherwise) = (self.convert(then, &ty)?, self.convert(otherwise, &ty)?);
        let is_plain = then.form == Form::Plain && otherwise.form == Form::Plain;
        // One exact branch gives the whole its type, unless that is a number that the other's constant could take.
        if otherwise.form != Form::Exact && !is_plain || matches!(ty, Ty::Primitive(_)) {
            then = self.exactly(then, &ty)?;
        }
        if matches!(ty, Ty::Primitive(_)) {
            otherwise = self.exactly(otherwise, &ty)?;
        }
        let value = Value {
            is_present,
            ..Value::new(condition.choose(then.code, otherwise.code), ty)
        };
        Ok(value.in_form(if is_plain { Form::Plain } else { Form::Exact }))
    }
}
