//! Fields and properties, and the receivers through which members are reached.

use super::calls::Receiver;
use super::places::{Access, Intent, Place};
use super::{Lowerer, Value};
use crate::ir::{ExprId, ExprKind, FieldKind, MethodKind, Modifiers, TypeKind};
use crate::resolve::{Binding, FieldId, Ty};
use crate::translate::gap::{Outcome, gap};
use crate::translate::to_java::constants::Evaluator;
use crate::translate::to_java::survey::is_thread_static;
use crate::translate::to_java::survey::{has_storage, is_static_field, is_static_state};
use crate::translate::tree::{Expr, Stmt};

impl Lowerer<'_> {
    /// The field that keeps a parameter of the class's primary constructor.
    pub fn primary_parameter_field(&self, local: crate::ir::LocalId) -> Option<String> {
        let constructor = self
            .program
            .parts(self.class)
            .find(|(_, home, _)| std::ptr::eq(*home, self.part.home))?
            .2
            .primary_constructor?;
        self.unit.methods[constructor]
            .parameters
            .iter()
            .find(|parameter| parameter.local == local)?;
        let mut fields = crate::translate::to_java::survey::fields_of(self.program, self.class)
            .filter_map(|field| self.world.names.fields.get(&field));
        let name = super::variables::usual_name(&self.unit.locals[local].ident.name);
        Some(if fields.any(|other| *other == name) {
            name + "Argument"
        } else {
            name
        })
    }

    /// The gap for a member that its receiver is not known to have.
    pub(super) fn unresolved<T>(&mut self, receiver: ExprId) -> Outcome<T> {
        let analysis = self.part.analysis;
        if !matches!(
            analysis.binding_of(receiver),
            Binding::Type | Binding::Namespace(_)
        ) && !matches!(analysis.type_of(receiver), Ty::Missing(..))
            && !matches!(self.unit.exprs[receiver].kind, ExprKind::Super(_))
        {
            self.value(receiver)?;
        }
        match self.program.missing_ancestor(analysis.type_of(receiver)) {
            Some(missing) => gap(format!(
                "{missing} is not declared in the source or its libraries"
            )),
            None => gap("a member that does not resolve"),
        }
    }

    pub(super) fn unresolved_name<T>(&self, id: ExprId) -> Outcome<T> {
        let named = Some(self.part.analysis.type_of(id)).filter(|ty| matches!(ty, Ty::Missing(..)));
        match self
            .program
            .missing_ancestor(named.unwrap_or(&self.program.self_type(self.class)))
        {
            Some(missing) => gap(format!(
                "{missing} is not declared in the source or its libraries"
            )),
            None => gap("a name that does not resolve"),
        }
    }

    /// What stands before a dot. A struct that `is_changed` must be the variable's own.
    pub(super) fn receiver(
        &mut self,
        id: ExprId,
        is_changed: bool,
        intent: Intent,
        setup: &mut Vec<Stmt>,
    ) -> Outcome<(Receiver, Ty)> {
        let value = match self.unit.exprs[id].kind {
            ExprKind::Super(_) => {
                return Ok((Receiver::Base, self.part.analysis.type_of(id).clone()));
            }
            ExprKind::This(_) => self.this_value(),
            _ if is_changed
                && self
                    .world
                    .survey
                    .is_mutable(self.program.unlift(self.part.analysis.type_of(id))) =>
            {
                self.changed_struct(id, setup)?
            }
            _ => self.value(id)?,
        };
        let ty = value.ty.clone();
        Ok((
            Receiver::Value(Box::new(self.operand(value, intent, setup)?)),
            ty,
        ))
    }

    /// Arrays share their structs with the copies that libraries make, so an element is copied before it changes.
    pub(super) fn changed_struct(&mut self, id: ExprId, setup: &mut Vec<Stmt>) -> Outcome<Value> {
        let is_writable = match self.part.analysis.binding_of(id) {
            Binding::Field(field) => {
                let (decl, is_constructing) = (
                    self.program.field(field),
                    self.method.is_some_and(|method| {
                        self.program.method(method).kind == MethodKind::Constructor
                    }),
                );
                decl.kind == FieldKind::Field
                    && (!decl.modifiers.contains(Modifiers::FINAL) || is_constructing)
            }
            Binding::Local(local) => !self.read_only.contains(&local),
            _ => true,
        };
        let is_variable = matches!(
            self.unit.exprs[id].kind,
            ExprKind::Name { .. } | ExprKind::Member { .. } | ExprKind::Index { .. }
        );
        if !is_writable
            || !is_variable
            || self.substitutes.contains_key(&id)
            || self.untested_receiver(id).is_some()
        {
            let value = self.value(id)?;
            return self.copied(value);
        }
        let mut place = self.place_of(id, Intent::Update)?;
        setup.append(&mut place.setup);
        let value = self.read(&place)?;
        match place.access {
            Access::Variable(Value {
                code: Expr::Index(..),
                ..
            })
            | Access::Item(..) => setup.push(self.write(&place, value.clone())?.into()),
            Access::Variable(_) | Access::Fragile(..) | Access::Holder(_) => {}
            _ => return self.copied(value),
        }
        Ok(value)
    }

    /// `ty` is the receiver's, or for a static member its class.
    pub fn field_place(&mut self, field: FieldId, receiver: Receiver, ty: &Ty) -> Outcome<Place> {
        let program = self.program;
        let (decl, owner) = (program.field(field), self.owner_in(ty, field.owner));
        let is_static = is_static_field(program, field);
        let receiver = if is_static {
            Receiver::Static
        } else {
            receiver
        };
        let field_ty = program.substitute_owner(program.field_type(field), &owner);
        let place = |access| {
            Ok(Place {
                setup: Vec::new(),
                ty: field_ty.clone(),
                access,
            })
        };
        let is_overridable = decl
            .modifiers
            .intersects(Modifiers::VIRTUAL | Modifiers::OVERRIDE)
            && decl.kind == FieldKind::Property
            && decl.setter.is_some();
        let is_overridden = || {
            decl.kind == FieldKind::Property
                && decl
                    .modifiers
                    .intersects(Modifiers::VIRTUAL | Modifiers::OVERRIDE)
                && self
                    .method
                    .is_some_and(|method| program.method(method).kind != MethodKind::Constructor)
        };
        let is_own = program.enclosing(self.class).any(|id| id == field.owner)
            && (is_static || ty.id() == Some(field.owner))
            && !is_overridable
            && !is_overridden();
        let is_direct = self.is_translated(field.owner)
            && has_storage(program, field)
            && (is_own || decl.getter.is_none());
        if is_direct {
            let value = self.stored_field(field, receiver, &owner)?;
            return place(if is_thread_static(self.world.input, field) {
                Access::Holder(value.code)
            } else if self.world.fragile.contains(&field) {
                Access::Fragile(value, field)
            } else {
                Access::Variable(value)
            });
        }
        if decl.getter.is_none() && decl.setter.is_none() {
            let receiver = self.receiver_value(receiver);
            return Ok(Place::read_only(
                self.library_field(field, receiver, &owner)?,
            ));
        }
        let [getter, setter] = [decl.getter, decl.setter]
            .map(|accessor| accessor.map(|accessor| field.accessor(accessor)));
        // An override may leave one accessor to its base.
        let inherited = |prefix: &str| {
            let name = format!("{prefix}_{}", decl.ident.name).into();
            program
                .ancestor_ids(field.owner)
                .find_map(|id| program.declared_methods(id, name).first().copied())
        };
        let call = |method: crate::resolve::MethodId| {
            Box::new(self.call_on(method, if is_static { &owner } else { ty }))
        };
        place(Access::Accessors {
            receiver,
            getter: getter.or_else(|| inherited("get")).map(call),
            setter: setter.or_else(|| inherited("set")).map(call),
            indexes: Vec::new(),
        })
    }

    /// The Java field that holds a member's value.
    pub fn stored_field(
        &mut self,
        field: FieldId,
        receiver: Receiver,
        owner: &Ty,
    ) -> Outcome<Value> {
        let (program, world) = (self.program, self.world);
        let (name, declared) = (&world.names.fields[&field], program.field_type(field));
        let ty = program.substitute_owner(declared, owner);
        if super::arrays::is_boxed_array(declared, &ty) {
            return gap("a generic array of a primitive type that outlives a call");
        }
        super::arrays::refuse_boxed_grid(declared, &ty)?;
        if world.is_erased(field.owner) && *declared != ty {
            return gap("a generic exception's field, outside its class");
        }
        let is_inherited = program.extends(self.class, field.owner);
        let code = match receiver {
            _ if world.survey.has_lazy_statics.contains(&field.owner)
                && is_static_state(world.input, field) =>
            {
                self.statics_of(owner)?.member(name)
            }
            _ if is_static_field(program, field) && is_inherited && self.method.is_some() => {
                self.unqualified(name, self.class_name(field.owner))
            }
            _ if is_static_field(program, field) => self.class_name(field.owner).member(name),
            Receiver::Value(value)
                if value.ty.id() == Some(field.owner)
                    || !program.field(field).modifiers.contains(Modifiers::PRIVATE) =>
            {
                value.code.member(name)
            }
            Receiver::Value(value) => value.code.cast(self.ty(owner)?).member(name),
            Receiver::Base => self.own_keyword("super").member(name),
            _ => self.unqualified(name, self.this()),
        };
        let is_constructing = self.method.is_none_or(|method| {
            matches!(
                program.method(method).kind,
                MethodKind::Constructor | MethodKind::Initializer
            )
        });
        let is_settled = world
            .survey
            .writes
            .get(&field)
            .is_none_or(|writes| writes.1 == 0 && !is_constructing)
            && program.field(field).kind != FieldKind::Event;
        let constant = Evaluator::field(world.input, field);
        let code = if is_settled
            && code
                .children()
                .into_iter()
                .all(|owner| matches!(owner, Expr::Type(_)) || self.is_final(owner))
            && self.method.is_some()
            || constant.is_some()
        {
            code.fixed()
        } else {
            code
        };
        let value = Value::new(code, ty);
        Ok(Value {
            is_boxed: value.is_boxed || matches!(declared, Ty::Var(_)),
            is_present: constant.as_ref().is_some_and(|known| {
                *known != crate::translate::to_java::constants::Constant::Null
            }),
            ..value
        })
    }

    /// A read of a field, which throws if a gap kept it from getting its first value.
    pub fn checked(&self, code: Expr, field: FieldId) -> Expr {
        match self.world.fragile.contains(&field) {
            true => crate::translate::to_java::support("Untranslated")
                .call("checked", [self.world.key_of(field), code]),
            false => code,
        }
    }

    pub fn statics_of(&mut self, owner: &Ty) -> Outcome<Expr> {
        let Some(id) = owner.id() else {
            return gap("a member that does not resolve");
        };
        let tokens: Outcome<Vec<Expr>> = owner
            .arguments()
            .iter()
            .map(|argument| self.token(argument))
            .collect();
        Ok(self.class_name(id).call("statics", tokens?).fixed())
    }

    /// The class that declares a member, with the arguments that the receiver or the current class gives it.
    pub(super) fn owner_in(&self, receiver: &Ty, owner: crate::resolve::TypeId) -> Ty {
        let program = self.program;
        let around = program
            .enclosing(self.class)
            .filter(|&id| program.kind(id) != TypeKind::Enum)
            .map(|id| program.self_type(id));
        let mut ways = [receiver.clone()]
            .into_iter()
            .chain(around)
            .flat_map(|ty| program.as_supertypes(&ty, owner));
        ways.next().unwrap_or_else(|| program.self_type(owner))
    }
}
