//! Conversions, which C# makes in many places where Java makes none.

use super::calls::Receiver;
use super::numbers::{unboxed, widens_in_java};
use super::types::plain_primitive;
use super::{Lowerer, Value};
use crate::ir::{ExprId, Primitive};
use crate::resolve::{Fit, Ty};
use crate::translate::gap::{Outcome, gap};
use crate::translate::to_java::constants::Evaluator;
use crate::translate::to_java::objects;
use crate::translate::to_java::{java_lang, support};
use crate::translate::tree::{Expr, Type};

impl Lowerer<'_> {
    pub(super) fn converted(&mut self, id: ExprId, to: &Ty) -> Outcome<Value> {
        let value = self.value_for(id, to)?;
        self.convert(value, to)
    }

    /// An expression's value as a variable of type `to` takes it.
    pub fn stored_value(&mut self, id: ExprId, to: &Ty, is_boxed: bool) -> Outcome<Expr> {
        let value = self.value_for(id, to)?;
        let code = self.stored(value, to, is_boxed)?.code;
        Ok(if is_boxed {
            code
        } else {
            super::inference::without_array_cast(code)
        })
    }

    /// Converts, and copies a struct. Unless the variable `is_boxed`, Java's own widening is left to it.
    pub(super) fn stored(&mut self, value: Value, to: &Ty, is_boxed: bool) -> Outcome<Value> {
        let value = self.copied(value)?;
        match (plain_primitive(&value.ty), plain_primitive(to)) {
            (Some(from), Some(wider)) if !is_boxed && widens_in_java(from, wider) => Ok(Value {
                ty: to.clone(),
                ..value
            }),
            _ => self.convert(value, to),
        }
    }

    pub fn copied(&mut self, value: Value) -> Outcome<Value> {
        let code = match &value.ty {
            _ if value.is_fresh || !self.world.survey.is_mutable(&value.ty) => return Ok(value),
            Ty::Var(_) => self.token(&value.ty)?.call("copy", [value.code]),
            _ => value.code.call("copy", []),
        };
        Ok(Value {
            code,
            is_fresh: true,
            ..value
        })
    }

    pub(super) fn convert(&mut self, value: Value, to: &Ty) -> Outcome<Value> {
        self.conversion(value, to, false)
    }

    /// A cast keeps its type in Java, since overloads and inference may depend on it.
    pub(super) fn cast(&mut self, value: Value, to: &Ty) -> Outcome<Value> {
        let from = value.ty.clone();
        let value = self.copied(value)?;
        let value = self.conversion(value, to, true)?;
        let is_upcast = !self.program.is_value_type(to)
            && !matches!(value.code, Expr::Cast(..))
            && (from != *to || value.code.is_function());
        match is_upcast
            || self.program.underlying(to).is_some()
                && (!value.is_boxed || value.code.is_literal("null"))
        {
            true => self.with_cast(value),
            false => Ok(value),
        }
    }

    /// With its own type written before it.
    pub(super) fn with_cast(&mut self, value: Value) -> Outcome<Value> {
        let ty = self.ty(&value.ty)?;
        let is_cast = matches!(&value.code, Expr::Cast(own, _) if *own == ty);
        Ok(Value {
            is_boxed: plain_primitive(&value.ty).is_none(),
            ..value.map(|code| if is_cast { code } else { code.cast(ty) })
        })
    }

    pub(super) fn conversion(
        &mut self,
        value: Value,
        to: &Ty,
        is_explicit: bool,
    ) -> Outcome<Value> {
        let (program, from) = (self.program, value.ty.clone());
        for ty in [&from, to]
            .into_iter()
            .filter(|ty| ty.has_unknowns() || **ty == Ty::Dynamic)
        {
            self.ty(ty)?;
        }
        let retyped = |value: Value| Value {
            ty: to.clone(),
            ..value
        };
        let is_number = |ty: &Ty| matches!(ty, Ty::Primitive(_)) || program.is_enum(ty);
        match (&from, to) {
            _ if program.is_same_type(&from, to) => return Ok(retyped(value)),
            (Ty::Null, _) if !program.is_value_type(to) || program.underlying(to).is_some() => {
                return Ok(retyped(value));
            }
            (Ty::Primitive(from), Ty::Primitive(to)) => {
                return Ok(self.convert_number(value, *from, *to));
            }
            _ if is_number(&from) && is_number(to) => return self.convert_enum(value, to),
            _ if program.tuple_parts(&from).is_some() && program.tuple_parts(to).is_some() => {
                return self.convert_tuple(value, to, is_explicit);
            }
            _ => {}
        }
        if let Some(converted) = self.convert_nullable(&value, to, is_explicit)? {
            return Ok(converted);
        }
        if program.subtype(program.unlift(&from), to) == Fit::Yes {
            return self.upcast(value, to);
        }
        match self.user_conversion(&value, to, is_explicit) {
            Some((operator, owner)) => {
                let call = self.call_on(operator, &owner);
                let input = self.parameter_type(&call, 0);
                let value = self.conversion(value, &input, is_explicit)?;
                let result = self.invoke_with(&call, Receiver::Static, vec![value])?;
                self.conversion(result, to, is_explicit)
            }
            None if is_explicit && !matches!(to, Ty::Missing(..)) => {
                self.downcast(value, to, false)
            }
            None => {
                self.require_mapped(&from)?;
                self.require_mapped(to)?;
                gap(format!(
                    "a conversion from {} to {}",
                    self.full_name(&from),
                    self.full_name(to)
                ))
            }
        }
    }

    /// An enum as its number, and a number as it is.
    pub(super) fn enum_number(&mut self, value: Value) -> Outcome<Value> {
        if !self.program.is_enum(&value.ty) {
            return Ok(value);
        }
        self.require_mapped(&value.ty)?;
        let underlying = Ty::Primitive(Evaluator::underlying(self.world.input, &value.ty));
        Ok(Value {
            constant: value.constant,
            ..Value::new(value.code.call("value", []), underlying)
        })
    }

    fn convert_enum(&mut self, value: Value, to: &Ty) -> Outcome<Value> {
        let number = self.enum_number(value)?;
        let number = self.conversion(
            number,
            &Ty::Primitive(Evaluator::underlying(self.world.input, to)),
            true,
        )?;
        let code = match number.integer() {
            _ if !self.program.is_enum(to) => return Ok(number),
            Some(known) => self.enum_constant(to, known)?,
            None if self.is_java_enum(to) => {
                support("Enums").call("ofBits", [self.token(to)?, number.code])
            }
            None => Expr::from(self.require_mapped(to)?).call("of", [number.code]),
        };
        Ok(Value {
            constant: number.constant,
            ..Value::fresh(code, to.clone())
        })
    }

    fn upcast(&mut self, value: Value, to: &Ty) -> Outcome<Value> {
        let (program, from) = (self.program, self.program.unlift(&value.ty).clone());
        let retyped = |value: Value| Value {
            ty: to.clone(),
            ..value
        };
        let target = self.require_mapped(to)?;
        let ways = to
            .id()
            .map(|id| program.as_supertypes(&from, id))
            .unwrap_or_default();
        let is_invariant = ways.iter().any(|way| program.is_same_type(way, to));
        let value = if to.arguments().is_empty() || !is_invariant {
            self.tagged(value, false)
        } else {
            value
        };
        if let Some(code) = self.boxed(&value, to)? {
            let is_typed = target == java_lang("Object") || from == Ty::Primitive(Primitive::U64);
            return Ok(Value {
                is_present: value.is_present,
                ..Value::new(if is_typed { code } else { code.cast(target) }, to.clone())
            });
        }
        if target == java_lang("Object") {
            return Ok(retyped(if value.code.is_function() {
                self.with_cast(value)?
            } else {
                value
            }));
        }
        let (Some(id), mappings) = (to.id(), self.world.input.mappings) else {
            return Ok(retyped(value));
        };
        if from.id().is_some_and(|class| {
            self.is_translated(class) && !self.world.keeps_supertype(class, id)
        }) {
            return gap(format!(
                "a class that cannot extend or implement {} in Java",
                program.type_name(id)
            ));
        }
        if let Some(code) = self.boxed_items(&value, id)? {
            return Ok(Value::new(code, to.clone()));
        }
        let mut is_cast_needed = false;
        let code = match &from {
            Ty::Array(element, 1) => support("ArrayViews").call(
                if **element == Ty::Primitive(Primitive::I8) {
                    "ofSigned"
                } else {
                    "of"
                },
                [value.code],
            ),
            Ty::Array(_, rank) => {
                support("ArrayViews").call("flattened", [value.code, Expr::literal(rank)])
            }
            _ if program.is_string(&from) && program.info(id).name == "IEnumerable" => {
                support("ArrayViews").call("of", [value.code])
            }
            _ if let Some(found) = mappings
                .inherited_facet(program, &from, &format!("as {}", program.info(id).name))
                .filter(|_| {
                    !from.id().is_some_and(|class| {
                        self.is_translated(class) && self.world.library_base(class).is_none()
                    })
                }) =>
            {
                self.expand_facet(&found, Some(value.clone()))?
            }
            Ty::Var(variable) => {
                is_cast_needed = !self
                    .kept_bounds(*variable)
                    .iter()
                    .any(|bound| program.subtype(bound, to) == Fit::Yes);
                value.code
            }
            _ => {
                self.require_mapped(&from)?;
                let is_client_interface = from.id().is_some_and(|class| {
                    self.is_translated(class) && self.world.is_superseded(class, id)
                });
                is_cast_needed = (is_client_interface
                    || !self.is_translated(id) && to.arguments().is_empty())
                    && target
                        .arguments()
                        .iter()
                        .any(|argument| !argument.is_word("?"));
                value.code
            }
        };
        // Java's type arguments have no variance.

        let code = if is_cast_needed || !is_invariant {
            support("Values").call("cast", [code]).of([target])
        } else {
            code
        };
        Ok(Value {
            is_query: value.is_query && is_invariant,
            member: value.member,
            is_present: value.is_present,
            ..Value::new(code, to.clone())
        })
    }

    /// Also unboxes. With `is_tested`, the value is known to have the type.
    pub(super) fn downcast(&mut self, value: Value, to: &Ty, is_tested: bool) -> Outcome<Value> {
        let program = self.program;
        self.require_mapped(&value.ty)?;
        let target = self.require_mapped(to)?;
        let is_parsed = matches!(value.code.bare(), Expr::Call { callee, .. } if matches!(&**callee, Expr::Member(class, ..) if **class == support("Enums")));
        let is_from_object = program.is_root(&value.ty);
        if !is_tested
            && !program.unlift(to).arguments().is_empty()
            && value.ty.arguments().is_empty()
        {
            self.note("The cast does not check type arguments, so a wrong one fails only when an item is used.");
        }
        let code = match to {
            Ty::Var(_) if self.world.survey.bindings.may_be_unsigned(to) => {
                self.token(to)?.call("cast", [value.code])
            }
            _ if self
                .world
                .survey
                .bindings
                .may_be_unsigned(program.unlift(to)) =>
            {
                self.token(to)?.call("unbox", [value.code])
            }
            _ if program.is_enum(to) && !is_parsed => self.token(to)?.call("cast", [value.code]),
            // C# unboxes an enum as its number.
            Ty::Primitive(Primitive::I32) if !is_tested && self.world.survey.has_enums => {
                return Ok(Value::new(
                    support("Values").call("intOf", [value.code]),
                    to.clone(),
                ));
            }
            _ if let Some(found) = self.world.input.mappings.facet(program, to, "from object") => {
                self.expand_facet(&found, Some(value))?
            }
            Ty::Array(..) if !is_from_object => support("ArrayViews")
                .call("unwrapped", [value.code])
                .cast(target),
            _ if !is_tested
                && program.is_value_type(to)
                && !self.is_nullable(to)
                && plain_primitive(to).is_none()
                && !is_parsed =>
            {
                let object = if is_from_object {
                    value.code
                } else {
                    value.code.cast(java_lang("Object"))
                };
                objects().call("requireNonNull", [object.cast(target)])
            }
            _ if is_from_object
                || matches!(target, Type::Named(_, ref arguments) if arguments.is_empty())
                    && value.ty.arguments().is_empty() =>
            {
                value.code.cast(target)
            }
            // Java refuses a cast between types that it can prove distinct.
            _ => value.code.cast(java_lang("Object")).cast(target),
        };
        Ok(unboxed(Value::new(code, to.clone())))
    }
}
