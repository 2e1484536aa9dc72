//! Named, optional, variadic, `ref` and `out` arguments.

use super::arrays::is_boxed_array;
use super::numbers::unboxed;
use super::places::{Access, Intent};
use super::{Lowerer, Value};
use crate::ir::{Argument, ExprId, ExprKind, MethodKind, Passing};
use crate::resolve::Fit;
use crate::resolve::{Binding, Call, Ty};
use crate::translate::gap::{Outcome, gap};
use crate::translate::to_java::constants::{Constant, Evaluator};
use crate::translate::to_java::{support, support_type};
use crate::translate::tree::{Expr, Stmt};

/// What one parameter gets.
pub struct Passed {
    /// Converted to the parameter's type.
    pub value: Value,
    /// The type before that.
    pub original: Ty,
    pub is_reference: bool,
    /// The value is a new array of the variadic arguments.
    pub is_expanded: bool,
}

impl Passed {
    pub fn spread(self) -> Vec<Expr> {
        match self.value.code {
            Expr::NewArray { items, .. } if self.is_expanded => items,
            code => vec![code],
        }
    }
}

impl Lowerer<'_> {
    /// In the order of the parameters, but evaluated in the order in which they are written.
    pub(super) fn arguments(
        &mut self,
        call: &Call,
        arguments: &[Argument],
    ) -> Outcome<Vec<Passed>> {
        let (count, line) = (
            self.program.method(call.method).parameters.len(),
            self.call_line,
        );
        let mut slots: Vec<Option<Passed>> = (0..count).map(|_| None).collect();
        let (mut setup, mut items) = (Vec::new(), Vec::new());
        for (argument, &position) in arguments.iter().zip(&call.positions) {
            let ty = self.parameter_type(call, position);
            if call.is_expanded && position + 1 == count {
                let item =
                    self.value_for(argument.value, ty.parts().first().unwrap_or(&Ty::Unknown))?;
                items.push(item.for_printing(self.only_prints(call)));
                continue;
            }
            let mut passed = match argument.passing {
                Passing::Ref | Passing::Out => Passed {
                    value: Value::new(self.reference_for(call, argument.value, &ty)?, ty.clone()),
                    original: ty,
                    is_reference: true,
                    is_expanded: false,
                },
                _ => {
                    let value = self.value_for(argument.value, &ty)?;
                    self.pass(call, position, value)?
                }
            };
            let has_effects = |argument: &Argument| {
                self.unit.descendants(crate::ir::Syntax::Expr(argument.value)).any(|node| matches!(node, crate::ir::Syntax::Expr(id) if matches!(self.unit.exprs[id].kind, ExprKind::Call { .. } | ExprKind::Assign { .. } | ExprKind::Unary { .. } | ExprKind::New(_)) && self.constant(id).is_none()))
            };
            if !call.positions.is_sorted()
                && !passed.is_reference
                && arguments.iter().any(has_effects)
            {
                passed.value = self.saved(passed.value, &mut setup)?;
            }
            slots[position] = Some(passed);
        }
        if call.is_expanded {
            let ty = self.parameter_type(call, count - 1);
            // Java would take a lone null or array for the whole list.
            let is_lone =
                matches!(&items[..], [only] if matches!(only.ty, Ty::Null | Ty::Array(..)));
            let is_own = self.is_translated(call.method.owner);
            let is_listed = is_own && !matches!(ty, Ty::Array(..));
            let has_rival = is_own && self.has_fixed_rival(call, count - 1 + items.len());
            let is_expanded = !(is_lone || is_listed || has_rival);
            let is_generic =
                self.program.signature(call.method).parameters[count - 1].has_variables();
            let value = match is_listed {
                true => self.list_of(&ty, items)?,
                false => self.array_of(&ty, items, is_expanded && is_generic)?,
            };
            slots[count - 1] = Some(Passed {
                value,
                original: ty,
                is_reference: false,
                is_expanded,
            });
        }
        let passed: Outcome<Vec<Passed>> = slots
            .into_iter()
            .enumerate()
            .map(|(position, slot)| match slot {
                Some(passed) => Ok(passed),
                None => match self.caller_value(call, position, arguments, line) {
                    Some(value) => self.pass(call, position, value),
                    None => self.omitted(call, position),
                },
            })
            .collect();
        let mut passed = passed?;
        if let Some(first) = passed.first_mut() {
            first.value = std::mem::take(&mut first.value).after(setup);
        }
        Ok(passed)
    }

    /// Converts a value so that Java chooses the overload that C# chose.
    pub(super) fn pass(&mut self, call: &Call, position: usize, value: Value) -> Outcome<Passed> {
        let (program, method) = (self.program, call.method);
        let (original, ty) = (value.ty.clone(), self.parameter_type(call, position));
        let (is_library, is_generic) = (
            !self.is_translated(method.owner),
            self.world.is_boxed_slot(method, Some(position)),
        );
        let has_rival = !is_library && self.has_rival(call, position);
        let is_null = value.code.is_literal("null");
        let value = value.for_printing(self.only_prints(call));
        let value = self.stored(value, &ty, is_library || is_generic || has_rival)?;
        let is_variadic = program
            .method(method)
            .parameters
            .get(position)
            .is_some_and(|parameter| parameter.is_variadic);
        let value = match () {
            _ if is_null && (has_rival || is_variadic || is_library && !is_generic) => {
                self.with_cast(value)?
            }
            _ if !has_rival || is_generic => value,
            _ if super::types::plain_primitive(&ty).is_some() => unboxed(value),
            _ if original != ty || value.code.is_function() => self.with_cast(value)?,
            _ => value,
        };
        Ok(Passed {
            value,
            original,
            is_reference: false,
            is_expanded: false,
        })
    }

    /// Java tries every overload of this many parameters before it gathers variadic arguments.
    fn has_fixed_rival(&self, call: &Call, count: usize) -> bool {
        let (program, method) = (self.program, call.method);
        let mut others = (program.ancestor_ids(method.owner))
            .flat_map(|id| program.declared_methods(id, program.method(method).ident.name));
        others.any(|&other| other != method && program.method(other).parameters.len() == count)
    }

    /// The arguments of a `params` list or sequence.
    fn list_of(&mut self, ty: &Ty, items: Vec<Value>) -> Outcome<Value> {
        let list = self.platform("System.Collections.Generic", "List", ty.parts());
        let ([element], Fit::Yes) = (ty.parts(), self.program.subtype(&list, ty)) else {
            return gap("params of a type that is no array or list");
        };
        let items: Outcome<Vec<Expr>> = items
            .into_iter()
            .map(|item| Ok(self.stored(item, element, true)?.code))
            .collect();
        let code = support("StrictList")
            .call("of", items?)
            .of([self.boxed_type(element)?]);
        Ok(Value::fresh(code, ty.clone()))
    }

    /// A library hands out the struct that it holds, so the variable takes a copy.
    fn reference_for(&mut self, call: &Call, id: ExprId, ty: &Ty) -> Outcome<Expr> {
        let reference = self.reference(id, ty)?;
        if self.is_translated(call.method.owner) || !self.world.survey.is_mutable(ty) {
            return Ok(reference);
        }
        let name = self.temporary("found");
        let copy = self
            .copied(Value::new(Expr::local(&name), ty.clone()))?
            .code;
        Ok(support("Ref").call(
            "copying",
            [reference, Expr::lambda([name], vec![Stmt::returning(copy)])],
        ))
    }

    /// Whether another overload takes as many arguments, and something else at this position.
    fn has_rival(&self, call: &Call, position: usize) -> bool {
        let (program, method) = (self.program, call.method);
        let (decl, own) = (
            program.method(method),
            &program.signature(method).parameters,
        );
        if decl.kind == MethodKind::Constructor {
            let mut others = program
                .declared_methods(method.owner, decl.ident.name)
                .iter()
                .map(|&other| &program.signature(other).parameters);
            return others
                .any(|other| other.len() == own.len() && other.get(position) != own.get(position));
        }
        let (names, classes) = (
            &self.world.names.methods,
            self.world
                .survey
                .descendants
                .get(&method.owner)
                .into_iter()
                .flatten(),
        );
        let is_overloaded = classes
            .clone()
            .take(50)
            .any(|&class| names.count(class, names.of(method)) > 1);
        let mut others = classes
            .take(50)
            .copied()
            .chain(program.ancestor_ids(method.owner))
            .flat_map(|id| program.declared_methods(id, decl.ident.name));
        is_overloaded
            && others.any(|&other| {
                program.signature(other).parameters.len() == own.len()
                    && program.signature(other).parameters.get(position) != own.get(position)
            })
    }

    pub(super) fn omitted(&mut self, call: &Call, position: usize) -> Outcome<Passed> {
        let (program, method) = (self.program, call.method);
        let (home, ty) = (
            program.part(method.owner, method.part).0,
            self.parameter_type(call, position),
        );
        let parameter = &program.method(method).parameters[position];
        let value = match parameter
            .default
            .map(|default| (default, &home.unit.exprs[default].kind))
        {
            None if parameter.is_variadic => self.array_of(&ty, Vec::new(), false)?,
            Some((_, ExprKind::Default(_) | ExprKind::New(_))) => self.default_value(&ty)?,
            Some((_, ExprKind::Literal(literal))) => {
                self.typed_constant(Constant::of(literal), &ty)?
            }
            Some((default, _)) if self.is_translated(method.owner) => {
                let mut declarer = Lowerer::new(self.world, self.shared, method.owner, method.part);
                let constant =
                    Evaluator::new(self.world.input, home, declarer.part.analysis).value(default);
                constant.map_or_else(
                    || declarer.value_for(default, &ty),
                    |constant| self.typed_constant(constant, &ty),
                )?
            }
            _ if !program.is_value_type(&ty) || ty.id().is_some() && !program.is_enum(&ty) => {
                self.default_value(&ty)?
            }
            _ => return gap("an omitted argument whose default is not known"),
        };
        self.pass(call, position, value)
    }

    /// A `Ref` to a variable, field or element.
    fn reference(&mut self, id: ExprId, ty: &Ty) -> Outcome<Expr> {
        if let (ExprKind::Declare(_), Binding::Local(local)) =
            (&self.unit.exprs[id].kind, self.part.analysis.binding_of(id))
        {
            self.declare_ahead(local, ty)?;
        }
        let mut place = self.place_of(id, Intent::Share)?;
        let code = match &place.access {
            Access::Holder(holder) => holder.clone(),
            Access::Discard => Expr::new(self.holder_type(ty)?, [self.unassigned(ty)?]),
            _ => {
                let (old, name) = (self.read(&place)?, self.temporary("value"));
                if self.world.survey.is_mutable(ty) && matches!(old.code, Expr::Index(..)) {
                    let own = self.write(&place, old.clone())?;
                    place.setup.push(own.into());
                }
                let store = self.write(
                    &place,
                    Value {
                        is_boxed: true,
                        ..Value::fresh(Expr::local(&name), ty.clone())
                    },
                )?;
                let accessors = [
                    Expr::lambda([], vec![Stmt::returning(old.code.bare().clone())]),
                    Expr::lambda([name], vec![store.into()]),
                ];
                Expr::from(support_type("Ref"))
                    .call("to", accessors)
                    .of([self.boxed_type(ty)?])
            }
        };
        Ok(code.after(place.setup))
    }

    /// Generic code takes an `Integer[]` for an `int[]`. Gives the statements for before and after the call.
    pub(super) fn box_arrays(
        &mut self,
        call: &Call,
        passed: &mut [Passed],
    ) -> Outcome<(Vec<Stmt>, Vec<Stmt>)> {
        let (mut before, mut after) = (Vec::new(), Vec::new());
        for (argument, declared) in passed
            .iter()
            .zip(&self.program.signature(call.method).parameters)
        {
            super::arrays::refuse_boxed_grid(declared, &argument.value.ty)?;
        }
        let pairs = passed
            .iter_mut()
            .zip(&self.program.signature(call.method).parameters);
        for (argument, _) in pairs.filter(|(argument, declared)| {
            is_boxed_array(declared, &argument.value.ty) && !argument.is_expanded
        }) {
            if argument.is_reference
                || self.program.method(call.method).kind != MethodKind::Ordinary
                    && !argument.value.is_fresh
            {
                return gap("a generic array of a primitive type that outlives a call");
            }
            let element = argument.value.ty.parts()[0].clone();
            let (array, name) = (
                self.saved(argument.value.clone(), &mut before)?,
                self.temporary("boxed"),
            );
            let boxed =
                support("ArrayViews").call("boxed", [array.code.clone(), self.token(&element)?]);
            before.push(Stmt::local(
                self.boxed_type(&element)?.array(),
                &name,
                boxed,
            ));
            after.push(
                support("ArrayViews")
                    .call("copyBack", [Expr::local(&name), array.code])
                    .into(),
            );
            argument.value.code = Expr::local(name);
        }
        Ok((before, after))
    }
}
