//! What can be read and assigned: variables, fields, properties, indexers and elements.

use super::calls::Receiver;
use super::numbers::{keyword, masked, unboxed};
use super::{Lowerer, Value};
use crate::ir::{ExprId, ExprKind, Primitive};
use crate::resolve::{Binding, Call, FieldId, Role, Ty};
use crate::translate::gap::{Outcome, gap};
use crate::translate::to_java::survey::is_static_field;
use crate::translate::tree::{Expr, Stmt};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Intent {
    Read,
    Write,
    /// It is read and written, so its operands must be repeatable.
    Update,
    /// It is used later, so its operands must never change.
    Share,
}

pub struct Place {
    pub setup: Vec<Stmt>,
    pub ty: Ty,
    pub access: Access,
}

pub enum Access {
    Variable(Value),
    /// An element of a `byte[]`, which is signed in Java.
    Byte(Expr),
    /// A field whose first value may have run into a gap.
    Fragile(Value, FieldId),
    /// A `Ref`.
    Holder(Expr),
    Accessors {
        receiver: Receiver,
        getter: Option<Box<Call>>,
        setter: Option<Box<Call>>,
        indexes: Vec<Value>,
    },
    Item(Box<Place>, usize),
    ReadOnly(Value),
    Discard,
}

impl Place {
    pub fn read_only(value: Value) -> Self {
        Self {
            setup: Vec::new(),
            ty: value.ty.clone(),
            access: Access::ReadOnly(value),
        }
    }
}

impl Lowerer<'_> {
    pub(super) fn operand(
        &mut self,
        value: Value,
        intent: Intent,
        setup: &mut Vec<Stmt>,
    ) -> Outcome<Value> {
        match intent {
            Intent::Read | Intent::Write => Ok(value),
            Intent::Update => self.repeatable(value, setup),
            Intent::Share => self.saved(value, setup),
        }
    }

    pub(super) fn place_of(&mut self, id: ExprId, intent: Intent) -> Outcome<Place> {
        if let Some(value) = self.substitutes.get(&id) {
            return Ok(Place::read_only(value.clone()));
        }
        let (analysis, mut setup) = (self.part.analysis, Vec::new());
        let mut place = match (&self.unit.exprs[id].kind, analysis.binding_of(id)) {
            (ExprKind::Name { name, .. }, Binding::None) if *name == "_" => Place {
                setup: Vec::new(),
                ty: Ty::Unknown,
                access: Access::Discard,
            },
            (_, Binding::Local(local)) => self.local_place(local)?,
            (ExprKind::Name { .. }, Binding::Field(field)) => {
                self.field_place(field, Receiver::This, &self.program.self_type(self.class))?
            }
            (&ExprKind::Member { receiver, name, .. }, _)
                if let Some(place) = self.shape_member(receiver, name, intent)? =>
            {
                place
            }
            (&ExprKind::Member { receiver, .. }, Binding::Field(field))
                if is_static_field(self.program, field) =>
            {
                self.field_place(field, Receiver::Static, analysis.type_of(receiver))?
            }
            (&ExprKind::Member { receiver, .. }, Binding::Field(field)) => {
                let (receiver, ty) =
                    self.receiver(receiver, intent != Intent::Read, intent, &mut setup)?;
                self.field_place(field, receiver, &ty)?
            }
            (
                ExprKind::Index {
                    receiver: Some(receiver),
                    arguments,
                    ..
                },
                _,
            ) => {
                let is_sliced = arguments
                    .iter()
                    .any(|argument| self.is_from_end_or_range(argument.value));
                let (receiver, ty) = self.receiver(
                    *receiver,
                    false,
                    if is_sliced {
                        intent.max(Intent::Update)
                    } else {
                        intent
                    },
                    &mut setup,
                )?;
                self.element_place(id, receiver, &ty, arguments, intent)?
            }
            (ExprKind::This(_), _) if intent != Intent::Read => {
                return gap("an assignment to this");
            }
            (&ExprKind::Member { receiver, .. }, _) => return self.unresolved(receiver),
            (ExprKind::Name { .. }, _) => return self.unresolved_name(id),
            _ => Place::read_only(self.value(id)?),
        };
        place.setup.splice(..0, setup);
        Ok(place)
    }

    pub(super) fn local_place(&mut self, local: crate::ir::LocalId) -> Outcome<Place> {
        if let (false, Some(field)) = (
            self.variables.contains_key(&local),
            self.primary_parameter_field(local),
        ) {
            let ty = self.part.analysis.type_of_local(local).clone();
            return Ok(Place {
                setup: Vec::new(),
                access: Access::Variable(Value::new(self.this().member(field), ty.clone())),
                ty,
            });
        }
        let variable = self.variable(local)?;
        let ty = variable.value.ty.clone();
        Ok(Place {
            setup: Vec::new(),
            ty,
            access: if variable.is_shared {
                Access::Holder(variable.value.code)
            } else {
                Access::Variable(variable.value)
            },
        })
    }

    pub fn value_of_local(&mut self, local: crate::ir::LocalId) -> Outcome<Value> {
        let place = self.local_place(local)?;
        self.read(&place)
    }

    pub(super) fn element_place(
        &mut self,
        id: ExprId,
        receiver: Receiver,
        ty: &Ty,
        arguments: &[crate::ir::Argument],
        intent: Intent,
    ) -> Outcome<Place> {
        let (analysis, mut setup, mut indexes) = (self.part.analysis, Vec::new(), Vec::new());
        let whole = self.receiver_value(receiver.clone()).unwrap_or_default();
        if let [only] = arguments
            && let ExprKind::Range { start, end } = self.unit.exprs[only.value].kind
        {
            return Ok(Place::read_only(self.slice(whole, start, end)?));
        }
        for argument in arguments {
            let index = self.index_value(argument.value, &whole)?;
            indexes.push(self.operand(index, intent, &mut setup)?);
        }
        if let Ty::Array(element, _) = ty {
            let mut code = whole.code;
            for index in indexes {
                code = code.index(self.array_index(index)?);
            }
            let access = if **element == Ty::Primitive(Primitive::U8) {
                Access::Byte(code)
            } else {
                Access::Variable(Value::new(code, (**element).clone()))
            };
            return Ok(Place {
                setup,
                ty: (**element).clone(),
                access,
            });
        }
        let [getter, setter] = [Role::Own, Role::Store].map(|role| {
            analysis
                .call(id, role)
                .filter(|call| call.is_certain)
                .cloned()
                .map(Box::new)
        });
        let ty = match (&getter, &setter) {
            (Some(getter), _) => self.result_type(getter),
            (_, Some(setter)) => self.parameter_type(setter, arguments.len()),
            _ => {
                return self
                    .require_mapped(ty)
                    .and(gap("an indexer that does not resolve"));
            }
        };
        Ok(Place {
            setup,
            ty,
            access: Access::Accessors {
                receiver,
                getter,
                setter,
                indexes,
            },
        })
    }

    /// Leaves out the place's setup.
    pub fn read(&mut self, place: &Place) -> Outcome<Value> {
        match &place.access {
            Access::Variable(value) | Access::ReadOnly(value) => Ok(value.clone()),
            Access::Fragile(value, field) => Ok(Value {
                is_boxed: true,
                ..value.clone().map(|code| self.checked(code, *field))
            }),
            Access::Byte(code) => Ok(Value::new(
                masked(code.clone(), Primitive::U8),
                place.ty.clone(),
            )),
            Access::Holder(holder) => Ok(Value {
                is_boxed: true,
                ..Value::new(holder.clone().call("get", []), place.ty.clone())
            }),
            Access::Accessors {
                receiver,
                getter: Some(getter),
                indexes,
                ..
            } => self.invoke_with(getter, receiver.clone(), indexes.clone()),
            Access::Item(tuple, index) => {
                Ok(super::tuples::item(self.read(tuple)?, *index, &place.ty))
            }
            _ => gap("a read of something that can only be written"),
        }
    }

    pub fn write(&mut self, place: &Place, value: Value) -> Outcome<Expr> {
        Ok(match &place.access {
            Access::Variable(target) | Access::Fragile(target, _) => {
                let is_boxed =
                    target.is_boxed && super::types::plain_primitive(&target.ty).is_some();
                target
                    .code
                    .bare()
                    .clone()
                    .assign(super::inference::without_array_cast(
                        self.stored(value, &place.ty, is_boxed)?.code,
                    ))
            }
            Access::Byte(target) => target.clone().assign(self.byte_element(value)?),
            Access::Holder(holder) => holder
                .clone()
                .call("set", [self.stored(value, &place.ty, true)?.code]),
            Access::Accessors {
                receiver,
                setter: Some(setter),
                indexes,
                ..
            } => {
                let arguments = indexes.iter().cloned().chain([value]).collect();
                self.invoke_with(setter, receiver.clone(), arguments)?.code
            }
            Access::Item(tuple, index) => {
                let (old, types) = (self.read(tuple)?, tuple.ty.parts().to_vec());
                let mut items: Vec<Expr> = types
                    .iter()
                    .enumerate()
                    .map(|(at, ty)| super::tuples::item(old.clone(), at, ty).code)
                    .collect();
                items[*index] = self.stored(value, &place.ty, true)?.code;
                let new = Value::fresh(Expr::new(self.ty(&tuple.ty)?, items), tuple.ty.clone());
                self.write(tuple, new)?
            }
            Access::Discard => value.code,
            _ => return gap("an assignment to a member that has no mapping for it"),
        })
    }

    pub(super) fn byte_element(&mut self, value: Value) -> Outcome<Expr> {
        let code = match unboxed(self.convert(value, &Ty::Primitive(Primitive::U8))?).code {
            Expr::Binary(whole, "&", mask) if mask.is_literal("0xFF") => *whole,
            code => code,
        };
        Ok(code.cast(keyword(Primitive::I8)))
    }
}
