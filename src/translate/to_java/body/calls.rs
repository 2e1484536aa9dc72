//! Calls of the client's own methods.

use super::arguments::Passed;
use super::arrays::is_boxed_array;
use super::places::Intent;
use super::{Lowerer, Value};
use crate::ir::{Argument, ExprId, ExprKind, MethodKind};
use crate::resolve::{Binding, Call, MethodId, Role, Ty, TypeId};
use crate::translate::gap::{Outcome, gap};
use crate::translate::to_java::{java_lang, support};
use crate::translate::tree::{Expr, Stmt};

#[derive(Clone)]
pub enum Receiver {
    Static,
    /// Not written.
    This,
    Base,
    Value(Box<Value>),
}

impl From<Value> for Receiver {
    fn from(value: Value) -> Self {
        Self::Value(Box::new(value))
    }
}

impl<'w> Lowerer<'w> {
    /// A call that the resolver has not seen, of a method with no type parameters.
    pub fn call_on(&self, method: MethodId, receiver: &Ty) -> Call {
        let positions = (0..self.program.method(method).parameters.len()).collect();
        Call {
            method,
            owner: self.owner_in(receiver, method.owner),
            type_arguments: Vec::new(),
            positions,
            is_expanded: false,
            is_extension: false,
            is_certain: true,
        }
    }

    pub(super) fn parameter_type(&self, call: &Call, position: usize) -> Ty {
        let declared = self
            .program
            .signature(call.method)
            .parameters
            .get(position)
            .unwrap_or(&Ty::Unknown);
        self.program
            .substitute(declared, &call.owner, call.method, &call.type_arguments)
    }

    pub(super) fn result_type(&self, call: &Call) -> Ty {
        match self.program.method(call.method).kind {
            MethodKind::Constructor => call.owner.clone(),
            _ => self.program.substitute(
                &self.program.signature(call.method).returns,
                &call.owner,
                call.method,
                &call.type_arguments,
            ),
        }
    }

    pub(super) fn receiver_value(&self, receiver: Receiver) -> Option<Value> {
        match receiver {
            Receiver::Static => None,
            Receiver::This | Receiver::Base => Some(self.this_value()),
            Receiver::Value(value) => Some(*value),
        }
    }

    /// Such a method is the one meant even if an argument seemed not to fit. Converting the arguments checks them.
    fn is_only_candidate(&self, method: MethodId) -> bool {
        let (program, decl) = (self.program, self.program.method(method));
        let namesakes = program
            .ancestor_ids(method.owner)
            .flat_map(|id| program.declared_methods(id, decl.ident.name));
        self.is_translated(method.owner)
            && decl.type_parameters.is_empty()
            && !program.is_open(&Ty::plain(method.owner))
            && namesakes.count() == 1
    }

    /// Fails with the reason why an argument, or else the call itself, is not understood.
    pub(super) fn resolved(
        &mut self,
        id: ExprId,
        role: Role,
        arguments: &[Argument],
    ) -> Outcome<&'w Call> {
        if let Some(call) = self
            .part
            .analysis
            .call(id, role)
            // A delegate has no overloads to be unsure of.
            .filter(|call| {
                call.is_certain
                    || self.is_delegate(&call.owner)
                    || self.is_only_candidate(call.method)
            })
        {
            return Ok(call);
        }
        for argument in arguments.iter().filter(|argument| {
            !matches!(
                self.unit.exprs[argument.value].kind,
                ExprKind::Lambda(_) | ExprKind::Declare(_)
            )
        }) {
            let value = self.value(argument.value)?;
            self.require_mapped(&value.ty)?;
        }
        gap("a call whose overload is not certain")
    }

    pub(super) fn call(
        &mut self,
        id: ExprId,
        callee: ExprId,
        arguments: &[Argument],
        is_unused: bool,
    ) -> Outcome<Value> {
        let (program, analysis, mut setup) = (self.program, self.part.analysis, Vec::new());
        let written = if let ExprKind::Member { receiver, .. } = self.unit.exprs[callee].kind {
            Some(receiver)
        } else {
            None
        };
        if let Some(text) = written
            .map(|receiver| self.text_in_culture(receiver, callee, arguments))
            .transpose()?
            .flatten()
        {
            return Ok(text);
        }
        if analysis.call(id, Role::Own).is_none() {
            return match written {
                Some(receiver) => self.unresolved(receiver),
                None => self.unresolved_name(callee),
            };
        }
        let call = self.resolved(id, Role::Own, arguments)?;
        if self.is_left_out(call.method) {
            return Ok(Value::new(Expr::Nothing, Ty::Void));
        }
        let mut arguments = arguments.to_vec();
        let is_name =
            written.is_some() || matches!(self.unit.exprs[callee].kind, ExprKind::Name { .. });
        let names_method = is_name && matches!(analysis.binding_of(callee), Binding::Method(_));
        let receiver = match written {
            _ if !names_method => self.value(callee)?.into(),
            Some(value) if call.is_extension => {
                arguments.insert(
                    0,
                    Argument {
                        value,
                        passing: program.method(call.method).parameters[0].passing,
                        label: None,
                    },
                );
                Receiver::Static
            }
            _ if program.is_static(call.method) => Receiver::Static,
            Some(value) => {
                self.receiver(
                    value,
                    self.world.survey.mutating_methods.contains(&call.method),
                    Intent::Read,
                    &mut setup,
                )?
                .0
            }
            None => Receiver::This,
        };
        self.call_line = self.unit.lines.line(self.unit.exprs[callee].span.end);
        let passed = self.arguments(call, &arguments)?;
        let is_written = matches!(&self.unit.exprs[callee].kind, ExprKind::Name { type_arguments, .. } | ExprKind::Member { type_arguments, .. } if !type_arguments.is_empty());
        let mut value = self.invoke(call, receiver, passed, is_unused)?;
        if let (
            true,
            Expr::Call {
                callee,
                type_arguments,
                ..
            },
        ) = (
            is_written && self.is_translated(call.method.owner),
            &mut value.code,
        ) && matches!(**callee, Expr::Member(..))
            && program.method(call.method).kind != MethodKind::LocalFunction
        {
            *type_arguments = self.witnesses(call)?;
        }
        Ok(value.after(setup))
    }

    /// With one value for each parameter, not yet converted.
    pub fn invoke_with(
        &mut self,
        call: &Call,
        receiver: Receiver,
        values: Vec<Value>,
    ) -> Outcome<Value> {
        let passed: Outcome<Vec<Passed>> = values
            .into_iter()
            .enumerate()
            .map(|(position, value)| self.pass(call, position, value))
            .collect();
        let mut passed = passed?;
        for position in passed.len()..self.program.method(call.method).parameters.len() {
            passed.push(self.omitted(call, position)?);
        }
        let is_unused = self.result_type(call) == Ty::Void;
        self.invoke(call, receiver, passed, is_unused)
    }

    pub(super) fn invoke(
        &mut self,
        call: &Call,
        receiver: Receiver,
        mut passed: Vec<Passed>,
        is_unused: bool,
    ) -> Outcome<Value> {
        let (program, method) = (self.program, call.method);
        if !self.is_translated(method.owner) {
            return self.library_call(call, receiver, passed, is_unused);
        }
        let (decl, ty) = (program.method(method), self.result_type(call));
        let (before, after) = self.box_arrays(call, &mut passed)?;
        let is_erased = self.world.is_erased(method.owner) && !program.is_static(method);
        for (argument, declared) in passed.iter_mut().zip(&program.signature(method).parameters) {
            if is_erased && declared.has_variables() && !argument.is_expanded {
                let code = std::mem::take(&mut argument.value.code);
                argument.value.code = support("Values")
                    .call("cast", [code])
                    .of([self.boxed_type(declared)?]);
            }
        }
        let mut arguments = match decl.kind {
            MethodKind::Constructor => self.tokens_for(
                &self.variables_of_type(method.owner),
                call.owner.arguments(),
            )?,
            MethodKind::LocalFunction => self.lifted_arguments(call)?,
            _ => self.tokens_for(
                &self.variables_of_method(method),
                &self.type_arguments(call),
            )?,
        };
        let padding = self
            .world
            .names
            .methods
            .padding
            .get(&method)
            .copied()
            .unwrap_or(0);
        arguments.extend(std::iter::repeat_n(
            Expr::null().cast(java_lang("Void")),
            padding,
        ));
        arguments.extend(passed.into_iter().flat_map(Passed::spread));
        let code = match decl.kind {
            MethodKind::Constructor => Expr::new(self.ty(&ty)?, arguments),
            MethodKind::LocalFunction => Expr::name(self.lifted_name(method)).apply(arguments),
            _ => {
                let is_inferred = self.infers_alike(call);
                let witnesses = if is_inferred {
                    Vec::new()
                } else {
                    self.witnesses(call)?
                };
                let name = self.world.names.methods.of(method);
                self.callee(receiver, method.owner, name, !witnesses.is_empty())
                    .apply(arguments)
                    .of(witnesses)
            }
        };
        let declared = &program.signature(method).returns;
        super::arrays::refuse_boxed_grid(declared, &ty)?;
        let code = match &ty {
            _ if is_erased && declared.has_variables() && decl.kind != MethodKind::Constructor => {
                support("Values")
                    .call("cast", [code])
                    .of([self.boxed_type(&ty)?])
            }
            Ty::Array(..) if is_boxed_array(declared, &ty) && decl.kind == MethodKind::Accessor => {
                return gap("a generic array of a primitive type that outlives a call");
            }
            Ty::Array(element, _) if is_boxed_array(declared, &ty) => support("ArrayViews")
                .call("unboxed", [code, self.token(element)?])
                .of([self.ty(&ty)?]),
            _ => code,
        };
        let is_generic = self.world.is_boxed_slot(method, None);
        let mut value = Value::new(code, ty);
        (value.is_boxed, value.is_fresh) = (
            value.is_boxed || is_generic,
            !is_generic && decl.kind != MethodKind::Accessor,
        );
        value.is_present = decl.kind == MethodKind::Constructor;
        Ok(self.followed_by(value, after)?.after(before))
    }

    fn followed_by(&mut self, value: Value, after: Vec<Stmt>) -> Outcome<Value> {
        if after.is_empty() {
            return Ok(value);
        }
        let mut setup = Vec::new();
        let value = if value.ty == Ty::Void {
            value.map(|code| Expr::Nothing.after(vec![code.into()]))
        } else {
            self.saved(value, &mut setup)?
        };
        match value.code {
            Expr::Staged(earlier, _) => Ok(Value::new(
                Expr::Nothing.after([earlier, after].concat()),
                Ty::Void,
            )),
            _ => Ok(value.after([setup, after].concat())),
        }
    }

    /// For the variables that the Java method declares.
    pub(super) fn type_arguments(&self, call: &Call) -> Vec<Ty> {
        let of_class = if self.program.is_static(call.method) {
            call.owner.arguments()
        } else {
            &[]
        };
        [of_class, &call.type_arguments].concat()
    }

    fn witnesses(&mut self, call: &Call) -> Outcome<Vec<crate::translate::tree::Type>> {
        self.boxed_types(&self.type_arguments(call))
    }

    pub(super) fn callee(
        &self,
        receiver: Receiver,
        owner: TypeId,
        name: &str,
        is_qualified: bool,
    ) -> Expr {
        let is_hidden = self.is_in_generator
            && [
                "advance",
                "produce",
                "close",
                "reset",
                "moveNext",
                "getCurrent",
                "toString",
                "equals",
                "hashCode",
            ]
            .contains(&name);
        let is_plain = !is_qualified && !is_hidden && self.program.extends(self.class, owner);
        match receiver {
            Receiver::Static if is_plain && !self.program.is_interface(owner) => Expr::name(name),
            Receiver::This if is_plain => Expr::name(name),
            Receiver::Static => self.class_name(owner).member(name),
            Receiver::This => self.this().member(name),
            Receiver::Base => self.own_keyword("super").member(name),
            Receiver::Value(value) => value.code.member(name),
        }
    }
}
