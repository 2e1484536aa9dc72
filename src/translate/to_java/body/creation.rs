//! `new`, with object and collection initialisers.

use super::arguments::Passed;
use super::calls::Receiver;
use super::places::Intent;
use super::{Lowerer, Value};
use crate::base::Name;
use crate::ir::{Argument, Attribute, ExprId, ExprKind, New, Passing};
use crate::resolve::{Binding, Role, Ty};
use crate::translate::gap::{Outcome, gap};
use crate::translate::tree::{Expr, Stmt};

impl Lowerer<'_> {
    pub(super) fn creation(&mut self, id: ExprId, new: &New, expected: &Ty) -> Outcome<Value> {
        let ty = new
            .ty
            .map_or(self.program.unlift(expected), |ty| {
                self.part.analysis.written_type(ty)
            })
            .clone();
        let made = match &new.arguments[..] {
            [function] if self.is_delegate(&ty) => {
                let function = self.value_for(function.value, &ty)?;
                let function = self.as_delegate(function, &ty)?;
                self.with_cast(function)?
            }
            [] if self.program.is_value_type(&ty)
                && ty.id().is_some_and(|id| !self.is_translated(id)) =>
            {
                self.create_plainly(&ty)
                    .or_else(|_| self.default_value(&ty))?
            }
            [] if self
                .part
                .analysis
                .call(id, Role::Own)
                .is_none_or(|call| self.program.is_value_type(&ty) && !call.is_certain) =>
            {
                self.create_plainly(&ty)?
            }
            arguments => {
                if self.part.analysis.call(id, Role::Own).is_none() {
                    self.require_mapped(&ty)?;
                }
                let call = self.resolved(id, Role::Own, arguments)?;
                let passed = self.arguments(call, arguments)?;
                self.invoke(call, Receiver::Static, passed, false)?
            }
        };
        let is_own_class =
            ty.id().is_some_and(|id| self.is_translated(id)) && !self.program.is_value_type(&ty);
        let made = if is_own_class {
            self.tagged(made, true)
        } else {
            made
        };
        match new.initializer {
            Some(initializer)
                if let (true, Some(listed)) =
                    (new.arguments.is_empty(), self.listed(&ty, initializer)?) =>
            {
                Ok(listed)
            }
            Some(initializer) => self.initialized(made, initializer),
            None => Ok(made),
        }
    }

    pub fn attribute_object(&mut self, attribute: &Attribute) -> Outcome<Expr> {
        let (program, analysis) = (self.program, self.part.analysis);
        let ty = analysis.written_type(attribute.ty).clone();
        let property =
            |argument: &Argument| Some(program.find_field(&ty, argument.label?, None)?.0);
        let mut given = attribute.arguments.to_vec();
        given.retain(|argument| property(argument).is_none());
        let call_of = |method| {
            let parameters = &program.method(method).parameters;
            let mut call = self.call_on(method, &ty);
            let is_array = |it: &Argument| matches!(analysis.type_of(it.value), Ty::Array(..));
            call.is_expanded = parameters.last().is_some_and(|last| last.is_variadic)
                && !given.last().is_some_and(is_array);
            let position = |(index, argument): (usize, &Argument)| match argument.label {
                Some(label) => (parameters.iter()).position(|it| {
                    program.part(method.owner, method.part).0.unit.locals[it.local]
                        .ident
                        .name
                        == label
                }),
                None if call.is_expanded => Some(index.min(parameters.len() - 1)),
                None => (index < parameters.len()).then_some(index),
            };
            call.positions = given
                .iter()
                .enumerate()
                .map(position)
                .collect::<Option<_>>()?;
            let is_passed = |(index, it): (usize, &crate::ir::Parameter)| {
                it.default.is_some() || it.is_variadic || call.positions.contains(&index)
            };
            let misfits = (given.iter().zip(&call.positions)).filter(|(argument, at)| {
                *analysis.type_of(argument.value) != self.parameter_type(&call, **at)
            });
            let misfits = misfits.count();
            (parameters.iter().enumerate().all(is_passed)).then(|| (misfits, call.clone()))
        };
        let candidates = program.constructors(&ty).into_iter();
        let calls = candidates.filter_map(|candidate| call_of(candidate.method));
        let Some((_, call)) = calls.min_by_key(|(misfits, _)| *misfits) else {
            return gap("a constructor that does not resolve");
        };
        let passed = self.arguments(&call, &given)?;
        let made = self.invoke(&call, Receiver::Static, passed, false)?;
        if given.len() == attribute.arguments.len() {
            return Ok(made.code);
        }
        let name = self.temporary("attribute");
        let held = Value::fresh(Expr::local(&name), ty.clone());
        let mut setup = vec![Stmt::local(self.ty(&ty)?, name, made.code)];
        for argument in &attribute.arguments {
            if let Some(field) = property(argument) {
                let place = self.field_place(field, held.clone().into(), &ty)?;
                let value = self.converted(argument.value, program.field_type(field))?;
                setup.push(self.write(&place, value)?.into());
            }
        }
        Ok(held.code.after(setup))
    }

    /// `new T()`, for any type.
    pub(super) fn create_plainly(&mut self, ty: &Ty) -> Outcome<Value> {
        let program = self.program;
        let constructors = ty.id().map_or(&[][..], |id| {
            program.declared_methods(id, crate::name!("<init>"))
        });
        let plain = constructors.iter().filter(|&&method| {
            program
                .method(method)
                .parameters
                .iter()
                .all(|parameter| parameter.default.is_some() || parameter.is_variadic)
        });
        match plain.min_by_key(|&&method| program.method(method).parameters.len()) {
            _ if matches!(ty, Ty::Var(_)) => Ok(Value::fresh(
                self.token(ty)?.call("newInstance", []),
                ty.clone(),
            )),
            Some(&method) => {
                self.invoke_with(&self.call_on(method, ty), Receiver::Static, Vec::new())
            }
            None if program.is_value_type(ty) => self.default_value(ty),
            None => self
                .require_mapped(ty)
                .and(gap("a constructor that does not resolve")),
        }
    }

    /// A collection that its mapping can make from all its items at once.
    fn listed(&mut self, ty: &Ty, initializer: ExprId) -> Outcome<Option<Value>> {
        let (Some(found), [element], ExprKind::Initializer(items)) = (
            self.world.input.mappings.facet(self.program, ty, "items"),
            ty.arguments(),
            &self.unit.exprs[initializer].kind,
        ) else {
            return Ok(None);
        };
        let is_plain = |&item: &ExprId| {
            !matches!(
                self.unit.exprs[item].kind,
                ExprKind::Assign { .. } | ExprKind::Initializer(_)
            ) && !matches!(self.part.analysis.type_of(item), Ty::Null | Ty::Array(..))
        };
        if items.is_empty() || !items.iter().all(is_plain) {
            return Ok(None);
        }
        let values: Outcome<Vec<Value>> = items
            .iter()
            .map(|&item| self.value_for(item, element))
            .collect();
        let array = self.array_of(&Ty::array_of(element.clone()), values?, true)?;
        let passed = Passed {
            original: array.ty.clone(),
            value: array,
            is_reference: false,
            is_expanded: true,
        };
        Ok(Some(Value::fresh(
            self.expand(&found.with_variadic(), None, vec![passed])?,
            ty.clone(),
        )))
    }

    pub(super) fn initialized(&mut self, made: Value, initializer: ExprId) -> Outcome<Value> {
        let mut setup = Vec::new();
        let object = self.saved(made, &mut setup)?;
        self.fill(&object, initializer, &mut setup)?;
        Ok(Value {
            is_fresh: true,
            ..object
        }
        .after(setup))
    }

    fn fill(&mut self, object: &Value, initializer: ExprId, setup: &mut Vec<Stmt>) -> Outcome<()> {
        let ExprKind::Initializer(items) = &self.unit.exprs[initializer].kind else {
            return gap("a syntax error");
        };
        for &item in items {
            let added = match &self.unit.exprs[item].kind {
                &ExprKind::Assign {
                    operator: None,
                    target,
                    value,
                } => {
                    let mut place = match (
                        &self.unit.exprs[target].kind,
                        self.part.analysis.binding_of(target),
                    ) {
                        (ExprKind::Index { arguments, .. }, _) => self.element_place(
                            target,
                            object.clone().into(),
                            &object.ty,
                            arguments,
                            Intent::Write,
                        )?,
                        (_, Binding::Field(field)) => {
                            self.field_place(field, object.clone().into(), &object.ty)?
                        }
                        _ => return gap("a member that does not resolve"),
                    };
                    setup.append(&mut place.setup);
                    if matches!(self.unit.exprs[value].kind, ExprKind::Initializer(_)) {
                        let inner = self.read(&place)?;
                        self.fill(&inner, value, setup)?;
                    } else {
                        let value = self.value_for(value, &place.ty)?;
                        setup.push(self.write(&place, value)?.into());
                    }
                    continue;
                }
                ExprKind::Initializer(values) => &values[..],
                _ => std::slice::from_ref(&item),
            };
            let arguments: Vec<Argument> = added
                .iter()
                .map(|&value| Argument {
                    value,
                    passing: Passing::Value,
                    label: None,
                })
                .collect();
            let call = self.resolved(item, Role::Add, &arguments)?;
            if call.is_extension {
                return gap("an extension method as a collection initialiser's Add");
            }
            let passed = self.arguments(call, &arguments)?;
            setup.push(
                self.invoke(call, object.clone().into(), passed, true)?
                    .code
                    .into(),
            );
        }
        Ok(())
    }

    pub(super) fn anonymous_object(&mut self, members: Vec<(Name, Value)>) -> Outcome<Value> {
        let ty = Ty::shape(
            false,
            members
                .iter()
                .map(|(name, value)| (Some(*name), value.ty.clone()))
                .collect(),
        );
        let values: Vec<Expr> = members
            .into_iter()
            .map(|(_, value)| Ok(self.copied(value)?.code))
            .collect::<Outcome<_>>()?;
        Ok(Value::fresh(Expr::new(self.ty(&ty)?, values), ty))
    }

    /// `[a, b, ..c]`, for an array, a list or an interface of those.
    pub(super) fn collection(&mut self, items: &[ExprId], ty: &Ty) -> Outcome<Value> {
        if items.is_empty() && ty.parts().len() == 2 {
            return self.create_plainly(ty);
        }
        let Some(element) = ty.parts().first().filter(|_| ty.parts().len() == 1) else {
            return gap("a collection expression of this type");
        };
        let spread = |item: ExprId| {
            if let ExprKind::Unary {
                operator: crate::ir::UnaryOperator::Spread,
                operand,
            } = self.unit.exprs[item].kind
            {
                Some(operand)
            } else {
                None
            }
        };
        let spreads: Vec<Option<ExprId>> = items.iter().copied().map(spread).collect();
        if matches!(ty, Ty::Array(..)) && spreads.iter().all(Option::is_none) {
            let values: Outcome<Vec<Value>> = items
                .iter()
                .map(|&item| self.value_for(item, element))
                .collect();
            let array = self.array_of(ty, values?, false)?;
            return self.typed_array(array);
        }
        let is_class = ty.id().is_some_and(|id| !self.program.is_interface(id));
        let is_set = ty
            .id()
            .is_some_and(|id| self.program.info(id).name.ends_with("Set"));
        let made = self.create_plainly(&if is_class {
            ty.clone()
        } else {
            self.platform("System.Collections.Generic", "List", ty.parts())
        })?;
        let mut setup = Vec::new();
        let list = if items.is_empty() {
            made
        } else {
            self.saved(made, &mut setup)?
        };
        for (&item, spread) in items.iter().zip(spreads) {
            let value = self.value_for(spread.unwrap_or(item), element)?;
            setup.push(
                self.call_named(
                    &list,
                    match spread {
                        None => "Add",
                        Some(_) if is_set => "UnionWith",
                        Some(_) => "AddRange",
                    },
                    vec![value],
                )?
                .code
                .into(),
            );
        }
        Ok(if matches!(ty, Ty::Array(..)) {
            self.call_named(&list, "ToArray", Vec::new())?
        } else {
            list
        }
        .after(setup))
    }

    /// A call that the language makes by itself, of the first method with this name and this many parameters.
    pub(super) fn call_named(
        &mut self,
        receiver: &Value,
        name: &str,
        values: Vec<Value>,
    ) -> Outcome<Value> {
        let program = self.program;
        let owners = program
            .views(&receiver.ty)
            .into_iter()
            .filter_map(|view| view.id())
            .flat_map(|id| program.ancestor_ids(id));
        let mut methods = owners.flat_map(|id| program.declared_methods(id, name.into()));
        match methods.find(|&&method| program.method(method).parameters.len() == values.len()) {
            Some(&method) => self.invoke_with(
                &self.call_on(method, &receiver.ty),
                receiver.clone().into(),
                values,
            ),
            None => self.require_mapped(&receiver.ty).and(gap(format!(
                "no {name} is found on {}",
                self.full_name(&receiver.ty)
            ))),
        }
    }

    pub(super) fn property(&mut self, owner: &Value, name: Name) -> Outcome<Value> {
        if let Some(value) = self.shape_value(owner, name) {
            return Ok(value);
        }
        let Some((field, _)) = self.program.find_field(&owner.ty, name, Some(self.class)) else {
            return gap("a member that does not resolve");
        };
        let place = self.field_place(field, owner.clone().into(), &owner.ty)?;
        self.read(&place)
    }
}
