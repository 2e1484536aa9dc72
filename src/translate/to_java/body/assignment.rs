//! Assignments and increments, which Java allows only on variables and only for its own numbers.

use super::calls::Receiver;
use super::nullables::is_null;
use super::operators::symbol;
use super::places::{Access, Intent, Place};
use super::{Lowerer, Value};
use crate::ir::{BinaryOperator, ExprId, ExprKind, FieldKind, Primitive};
use crate::resolve::{Binding, FieldId, Ty};
use crate::translate::gap::Outcome;
use crate::translate::to_java::constants::Constant;
use crate::translate::to_java::naming::accessor_name;
use crate::translate::tree::{Expr, Stmt};

impl Lowerer<'_> {
    pub(super) fn assignment(
        &mut self,
        id: ExprId,
        operator: Option<BinaryOperator>,
        target: ExprId,
        source: ExprId,
        is_unused: bool,
    ) -> Outcome<Value> {
        match (
            operator,
            &self.unit.exprs[target].kind,
            self.part.analysis.binding_of(target),
        ) {
            (None, ExprKind::Tuple(_), _) => return self.deconstruction(target, source),
            (Some(operator), _, Binding::Field(event))
                if self.program.field(event).kind == FieldKind::Event =>
            {
                return self.subscription(event, operator, target, source);
            }
            _ => {}
        }
        let is_updated = operator.is_some()
            || !is_unused && !matches!(self.unit.exprs[target].kind, ExprKind::Name { .. });
        let place = self.place_of(
            target,
            if is_updated {
                Intent::Update
            } else {
                Intent::Write
            },
        )?;
        let value = self.value_for(source, &place.ty)?;
        let Some(operator) = operator else {
            return self.assigned(place, value, is_unused);
        };
        let old = self.read(&place)?;
        if operator == BinaryOperator::Coalesce {
            let mut setup = vec![Stmt::branch(
                is_null(&old),
                vec![self.write(&place, value)?.into()],
                Vec::new(),
            )];
            setup.splice(..0, place.setup);
            return Ok(if is_unused {
                Value::default()
            } else {
                self.present(old)
            }
            .after(setup));
        }
        let is_appended = operator == BinaryOperator::Add
            && self.program.is_string(&place.ty)
            && old.is_present
            && matches!(place.access, Access::Variable(_));
        if is_appended
            || self.is_native(&place)
                && !super::arithmetic::may_overflow(operator, &old, &value)
                && matches!(value.ty, Ty::Primitive(primitive) if primitive != Primitive::Decimal)
        {
            let operand = if is_appended {
                let value = self.implied_text(value)?;
                self.text_operand(value)?.code
            } else {
                value.code
            };
            let symbol = [
                "+=", "-=", "*=", "/=", "%=", "<<=", ">>=", ">>>=", "&=", "|=", "^=",
            ]
            .into_iter()
            .find(|own| own.strip_suffix('=') == Some(symbol(operator)));
            return Ok(Value::new(
                old.code
                    .bare()
                    .clone()
                    .binary(symbol.unwrap_or("="), operand),
                place.ty,
            )
            .after(place.setup));
        }
        let result = self.binary(Some(id), operator, old, value)?;
        let result = self.conversion(result, &place.ty, true)?;
        self.assigned(place, result, is_unused)
    }

    /// Whether Java's own `+=` and `++` do to it what C#'s do.
    fn is_native(&self, place: &Place) -> bool {
        use Primitive::*;
        let is_alike = matches!(place.ty, Ty::Primitive(Bool | F32 | F64))
            || !self.is_checked && matches!(place.ty, Ty::Primitive(I8 | I16 | I32 | I64 | Char));
        is_alike && matches!(&place.access, Access::Variable(value) if !value.is_boxed)
    }

    fn assigned(&mut self, mut place: Place, value: Value, is_unused: bool) -> Outcome<Value> {
        let mut setup = std::mem::take(&mut place.setup);
        if is_unused || matches!(place.access, Access::Variable(_)) {
            return Ok(Value {
                is_boxed: true,
                ..Value::new(self.write(&place, value)?, place.ty)
            }
            .after(setup));
        }
        let value = if place.ty == Ty::Unknown {
            value
        } else {
            self.convert(value, &place.ty)?
        };
        let value = Value {
            is_fresh: false,
            ..self.saved(value, &mut setup)?
        };
        setup.push(self.write(&place, value.clone())?.into());
        Ok(value.after(setup))
    }

    pub(super) fn increment(
        &mut self,
        target: ExprId,
        operator: BinaryOperator,
        is_postfix: bool,
        is_unused: bool,
    ) -> Outcome<Value> {
        let mut place = self.place_of(target, Intent::Update)?;
        let (mut old, is_up) = (self.read(&place)?, operator == BinaryOperator::Add);
        if self.is_native(&place) {
            let (target, symbol) = (
                Box::new(old.code.bare().clone()),
                if is_up { "++" } else { "--" },
            );
            return Ok(Value::new(
                if is_postfix {
                    Expr::Postfix(target, symbol)
                } else {
                    Expr::Prefix(symbol, target)
                },
                place.ty,
            )
            .after(place.setup));
        }
        let gives_old = is_postfix && !is_unused;
        if gives_old {
            old = self.saved(old, &mut place.setup)?;
        }
        let name = if is_up {
            "op_Increment"
        } else {
            "op_Decrement"
        };
        let new = match place
            .ty
            .id()
            .and_then(|id| self.program.declared_methods(id, name.into()).first())
        {
            Some(&method) => self.invoke_with(
                &self.call_on(method, &place.ty),
                Receiver::Static,
                vec![old.clone()],
            )?,
            None => self.binary(
                None,
                operator,
                old.clone(),
                self.constant_value(Constant::Integer(1), &Ty::INT),
            )?,
        };
        let new = self.conversion(new, &place.ty, true)?;
        let assigned = self.assigned(place, new, is_unused || gives_old)?;
        Ok(if gives_old {
            old.after(vec![assigned.code.into()])
        } else {
            assigned
        })
    }

    fn subscription(
        &mut self,
        event: FieldId,
        operator: BinaryOperator,
        target: ExprId,
        handler: ExprId,
    ) -> Outcome<Value> {
        let (program, mut setup) = (self.program, Vec::new());
        let (decl, is_added) = (program.field(event), operator == BinaryOperator::Add);
        let is_static = crate::translate::to_java::survey::is_static_field(program, event);
        let (receiver, ty) = match self.unit.exprs[target].kind {
            ExprKind::Member { receiver, .. } if is_static => (
                Receiver::Static,
                self.part.analysis.type_of(receiver).clone(),
            ),
            ExprKind::Member { receiver, .. } => {
                self.receiver(receiver, false, Intent::Read, &mut setup)?
            }
            _ => (
                if is_static {
                    Receiver::Static
                } else {
                    Receiver::This
                },
                program.self_type(self.class),
            ),
        };
        let handler = self.converted(handler, self.part.analysis.type_of(target))?;
        if let Some(accessor) = if is_added { decl.getter } else { decl.setter } {
            return self.invoke_with(
                &self.call_on(event.accessor(accessor), &ty),
                receiver,
                vec![handler],
            );
        }
        if !self.is_translated(event.owner) {
            return crate::translate::gap::gap(format!(
                "no mapping for {}.{}",
                program.type_name(event.owner),
                decl.ident.name
            ));
        }
        if is_static && self.world.survey.has_lazy_statics.contains(&event.owner) {
            return crate::translate::gap::gap(
                "a static event of a generic class, or of one whose statics start late",
            );
        }
        let name = accessor_name(if is_added { "add" } else { "remove" }, &decl.ident.name);
        Ok(Value::new(
            self.callee(receiver, event.owner, &name, false)
                .apply([handler.code]),
            Ty::Void,
        ))
    }
}
