//! Tuples and anonymous objects, which are records in Java, and taking values apart.

use super::Receiver;
use super::places::{Access, Intent, Place};
use super::{Lowerer, Value};
use crate::base::Name;
use crate::ir::{Argument, ExprId, ExprKind, Modifiers};
use crate::ir::{BinaryOperator, Primitive};
use crate::resolve::{Binding, Ty};
use crate::translate::gap::{Outcome, gap};
use crate::translate::to_java::naming::component_name;
use crate::translate::to_java::objects;
use crate::translate::tree::{Expr, Stmt};

pub fn item(tuple: Value, index: usize, ty: &Ty) -> Value {
    Value {
        is_boxed: true,
        ..Value::new(
            tuple.code.call(format!("item{}", index + 1), []),
            ty.clone(),
        )
    }
}

impl Lowerer<'_> {
    fn member_index(&self, ty: &Ty, name: Name) -> Option<usize> {
        let named = if let Ty::Shape(shape) = ty {
            shape.names.iter().position(|own| *own == Some(name))
        } else {
            None
        };
        let numbered = || {
            name.strip_prefix("Item")?
                .parse::<usize>()
                .ok()?
                .checked_sub(1)
                .filter(|&index| {
                    self.program
                        .tuple_parts(ty)
                        .is_some_and(|parts| index < parts.len())
                })
        };
        named.or_else(numbered)
    }

    pub(super) fn shape_value(&self, owner: &Value, name: Name) -> Option<Value> {
        let index = self.member_index(&owner.ty, name)?;
        let ty = &owner.ty.parts()[index];
        Some(match self.program.tuple_parts(&owner.ty) {
            Some(_) => item(owner.clone(), index, ty),
            None => Value::new(
                owner.code.clone().call(component_name(&name), []),
                ty.clone(),
            ),
        })
    }

    /// A tuple's item or an anonymous object's member.
    pub(super) fn shape_member(
        &mut self,
        receiver: ExprId,
        name: Name,
        intent: Intent,
    ) -> Outcome<Option<Place>> {
        let written = self.program.unlift(self.part.analysis.type_of(receiver));
        let Some(index) = self.member_index(written, name) else {
            return Ok(None);
        };
        if intent == Intent::Read || self.program.tuple_parts(written).is_none() {
            let owner = Value {
                ty: written.clone(),
                ..self.value(receiver)?
            };
            return Ok(self.shape_value(&owner, name).map(Place::read_only));
        }
        let mut tuple = self.place_of(receiver, intent.max(Intent::Update))?;
        Ok(Some(Place {
            setup: std::mem::take(&mut tuple.setup),
            ty: written.parts()[index].clone(),
            access: Access::Item(Box::new(tuple), index),
        }))
    }

    pub(super) fn tuple(
        &mut self,
        id: ExprId,
        parts: &[Argument],
        expected: &Ty,
    ) -> Outcome<Value> {
        let expected = self.program.unlift(expected);
        let is_typed = self
            .program
            .tuple_parts(expected)
            .is_some_and(|types| types.len() == parts.len())
            && !expected.has_unknowns();
        let ty = if is_typed {
            expected
        } else {
            self.part.analysis.type_of(id)
        };
        let items: Outcome<Vec<Expr>> = parts
            .iter()
            .zip(ty.parts())
            .map(|(part, ty)| self.stored_value(part.value, ty, true))
            .collect();
        Ok(Value::fresh(Expr::new(self.ty(ty)?, items?), ty.clone()))
    }

    pub(super) fn convert_tuple(
        &mut self,
        value: Value,
        to: &Ty,
        is_explicit: bool,
    ) -> Outcome<Value> {
        let (mut setup, mut items) = (Vec::new(), Vec::new());
        let value = self.repeatable(value, &mut setup)?;
        for (part, ty) in self
            .parts_of(&value, to.parts().len(), &mut setup)?
            .into_iter()
            .zip(to.parts())
        {
            items.push(self.conversion(part, ty, is_explicit)?.code);
        }
        Ok(Value::fresh(Expr::new(self.ty(to)?, items), to.clone()).after(setup))
    }

    /// `==` of tuples is `==` of their items, which for some types is not `Equals`.
    pub(super) fn tuple_equality(&mut self, left: Value, right: Value) -> Outcome<Expr> {
        let program = self.program;
        let is_plain = |ty: &Ty| match program.unlift(ty) {
            Ty::Primitive(own) => !matches!(own, Primitive::F32 | Primitive::F64),
            ty => program.is_string(ty) || program.is_enum(ty),
        };
        if left.ty.parts() == right.ty.parts() && left.ty.parts().iter().all(is_plain) {
            return Ok(objects().call("equals", [left.code, right.code]));
        }
        let (mut setup, mut all, count) = (Vec::new(), Expr::literal(true), left.ty.parts().len());
        let (left, right) = self.both_repeatable(left, right, &mut setup)?;
        let firsts = self.parts_of(&left, count, &mut setup)?;
        for (first, second) in firsts
            .into_iter()
            .zip(self.parts_of(&right, count, &mut setup)?)
        {
            let owners = first
                .ty
                .id()
                .into_iter()
                .flat_map(|id| program.ancestor_ids(id));
            let declared = owners
                .flat_map(|id| program.declared_methods(id, "op_Equality".into()))
                .next();
            let test = match declared {
                Some(&method) => self.invoke_with(
                    &self.call_on(method, &first.ty),
                    Receiver::Static,
                    vec![first, second],
                )?,
                None => self.binary(None, BinaryOperator::Equal, first, second)?,
            };
            all = super::patterns::both(all, test.code);
        }
        Ok(all.after(setup))
    }

    /// `whole` must be repeatable.
    pub(super) fn parts_of(
        &mut self,
        whole: &Value,
        count: usize,
        setup: &mut Vec<Stmt>,
    ) -> Outcome<Vec<Value>> {
        let program = self.program;
        let names: Vec<Name> = match () {
            _ if let Some(types) = program.tuple_parts(&whole.ty) => {
                return Ok(types
                    .iter()
                    .enumerate()
                    .map(|(index, ty)| item(whole.clone(), index, ty))
                    .collect());
            }
            _ if self.is_platform(&whole.ty, "System.Collections.Generic", "KeyValuePair") => {
                vec!["Key".into(), "Value".into()]
            }
            _ if self.is_platform(&whole.ty, "System", "Tuple") => (1..=count)
                .map(|number| format!("Item{number}").into())
                .collect(),
            _ => {
                let mut methods = whole
                    .ty
                    .id()
                    .into_iter()
                    .flat_map(|id| program.ancestor_ids(id))
                    .flat_map(|id| program.declared_methods(id, "Deconstruct".into()));
                let Some(&method) =
                    methods.find(|&&method| program.method(method).parameters.len() == count)
                else {
                    return gap("a deconstruction that does not resolve");
                };
                let (decl, unit) = (
                    program.method(method),
                    &program.part(method.owner, method.part).0.unit,
                );
                let names = decl
                    .parameters
                    .iter()
                    .map(|parameter| unit.locals[parameter.local].ident.name)
                    .collect();
                if !decl.modifiers.contains(Modifiers::SYNTHETIC) {
                    return self.deconstructed_by(whole, method, names, setup);
                }
                names
            }
        };
        names
            .into_iter()
            .map(|name| self.property(whole, name))
            .collect()
    }

    fn deconstructed_by(
        &mut self,
        whole: &Value,
        method: crate::resolve::MethodId,
        names: Vec<Name>,
        setup: &mut Vec<Stmt>,
    ) -> Outcome<Vec<Value>> {
        let (call, mut passed, mut parts) =
            (self.call_on(method, &whole.ty), Vec::new(), Vec::new());
        for (position, name) in names.into_iter().enumerate() {
            let (ty, name) = (self.parameter_type(&call, position), self.temporary(&name));
            let holder = self.holder_type(&ty)?;
            setup.push(Stmt::local(
                holder.clone(),
                &name,
                Expr::new(holder, [self.unassigned(&ty)?]),
            ));
            parts.push(Value {
                is_boxed: true,
                ..Value::new(Expr::local(&name).call("get", []), ty.clone())
            });
            passed.push(super::arguments::Passed {
                value: Value::new(Expr::local(name), ty.clone()),
                original: ty,
                is_reference: true,
                is_expanded: false,
            });
        }
        setup.push(
            self.invoke(&call, whole.clone().into(), passed, true)?
                .code
                .into(),
        );
        Ok(parts)
    }

    pub(super) fn deconstruction(&mut self, target: ExprId, source: ExprId) -> Outcome<Value> {
        let mut setup = Vec::new();
        match (&self.unit.exprs[target].kind, &self.unit.exprs[source].kind) {
            (ExprKind::Tuple(targets), ExprKind::Tuple(sources)) => {
                // The targets' receivers and indexes are evaluated before any value is.
                let (mut places, mut values) = (Vec::new(), Vec::new());
                for target in targets {
                    let is_reached = matches!(
                        self.unit.exprs[target.value].kind,
                        ExprKind::Index { .. } | ExprKind::Member { .. }
                    );
                    let mut place = is_reached
                        .then(|| self.place_of(target.value, Intent::Share))
                        .transpose()?;
                    setup.extend(
                        place
                            .iter_mut()
                            .flat_map(|place| std::mem::take(&mut place.setup)),
                    );
                    places.push(place);
                }
                for source in sources {
                    let value = self.value(source.value)?;
                    let value = self.copied(value)?;
                    values.push(self.saved(value, &mut setup)?);
                }
                for ((target, place), value) in targets.iter().zip(places).zip(values) {
                    match place {
                        Some(place) => setup.push(self.write(&place, value)?.into()),
                        None => self.assign_parts(target.value, value, &mut setup)?,
                    }
                }
            }
            _ => {
                let value = self.value(source)?;
                self.assign_parts(target, value, &mut setup)?;
            }
        }
        Ok(Value::new(Expr::Nothing, Ty::Void).after(setup))
    }

    /// To a tuple of targets, a new variable or an old one.
    pub(super) fn assign_parts(
        &mut self,
        target: ExprId,
        value: Value,
        out: &mut Vec<Stmt>,
    ) -> Outcome<()> {
        match (
            &self.unit.exprs[target].kind,
            self.part.analysis.binding_of(target),
        ) {
            (ExprKind::Tuple(targets), _) => {
                let whole = self.saved(value, out)?;
                let parts = self.parts_of(&whole, targets.len(), out)?;
                return targets
                    .iter()
                    .zip(parts)
                    .try_for_each(|(target, part)| self.assign_parts(target.value, part, out));
            }
            (ExprKind::Declare(_), Binding::Local(local))
                if self.unit.locals[local].ident.name == "_" => {}
            (ExprKind::Declare(_), Binding::Local(local)) => {
                let ty = if self.unit.locals[local].ty.is_some() {
                    self.part.analysis.type_of_local(local)
                } else {
                    &value.ty
                }
                .clone();
                let value = if self.program.is_same_type(&value.ty, &ty) {
                    value
                } else {
                    self.conversion(value, &ty, true)?
                };
                out.push(self.declare(local, &ty, Some(value))?);
            }
            _ => {
                let mut place = self.place_of(target, Intent::Write)?;
                out.append(&mut place.setup);
                out.push(self.write(&place, value)?.into());
            }
        }
        Ok(())
    }
}
