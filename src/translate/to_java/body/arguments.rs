//! Named, optional, variadic, `ref` and `out` arguments.

use super::arrays::is_boxed_array;
use super::numbers::unboxed;
use super::places::{Access, Intent};
use super::{Lowerer, Value};
use crate::ir::{Argument, ExprId, ExprKind, MethodKind, Passing};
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
        let count = self.program.method(call.method).parameters.len();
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
                    value: Value::new(self.reference(argument.value, &ty)?, ty.clone()),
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
            let is_expanded =
                !matches!(&items[..], [only] if matches!(only.ty, Ty::Null | Ty::Array(..)));
            let is_generic =
                self.program.signature(call.method).parameters[count - 1].has_variables();
            let value = self.array_of(&ty, items, is_expanded && is_generic)?;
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
            .map(|(position, slot)| slot.map_or_else(|| self.omitted(call, position), Ok))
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
        let is_caller = |attribute: &crate::ir::Attribute| {
            self.is_translated(method.owner)
                && self
                    .world
                    .input
                    .part(method.owner, method.part)
                    .text(attribute.span)
                    .contains("CallerMemberName")
        };
        let value = match parameter
            .default
            .map(|default| (default, &home.unit.exprs[default].kind))
        {
            _ if parameter.attributes.iter().any(is_caller) => {
                let caller = self
                    .method
                    .map(|caller| program.method(caller))
                    .map_or("", |decl| {
                        decl.ident
                            .name
                            .split_once('_')
                            .filter(|_| decl.kind == MethodKind::Accessor)
                            .map_or(decl.ident.name.as_str(), |(_, name)| name)
                    });
                self.constant_value(Constant::Text(caller.to_owned()), program.string_type())
            }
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
