//! Calls: their receivers and arguments, and those of the client's own methods.

use super::super::design::{Role, Shape};
use super::functions::Needs;
use super::members::member_of;
use super::{Form, Lowering, Value};
use crate::ir::{self, ExprId, ExprKind, MethodKind, Modifiers};
use crate::resolve::{self, MethodId, Ty, TypeVar};
use crate::translate::gap::{Outcome, gap};
use crate::translate::tree::Expr;

#[derive(Clone)]
pub enum Argument {
    /// Its target decides its type, so it is lowered last.
    Waiting(ExprId),
    /// With the expression that it was, if any.
    Ready(Value, Option<ExprId>),
}

#[derive(Clone)]
pub enum Receiver {
    /// For a constructor, the class with the arguments that are known.
    Class(Ty),
    Object(Value),
    /// `super`, or `Interface.super`.
    Super,
}

pub struct Invocation {
    pub method: MethodId,
    pub receiver: Receiver,
    pub arguments: Vec<Argument>,
    /// The last arguments are gathered into the variadic parameter.
    pub is_expanded: bool,
    /// What the resolver inferred for each of `open`, with `Unknown` where it could not.
    pub hints: Vec<Ty>,
    /// The type variables that the call decides.
    pub open: Vec<TypeVar>,
}

/// A call with its types settled.
pub struct Settled {
    pub shape: Shape,
    /// The declaring type.
    pub owner: Ty,
    pub type_arguments: Vec<Ty>,
}

impl Invocation {
    /// Passes values on, each to its own parameter.
    pub fn forwarding(method: MethodId, receiver: Receiver, values: Vec<Value>) -> Self {
        let arguments = values
            .into_iter()
            .map(|value| Argument::Ready(value, None))
            .collect();
        Self {
            method,
            receiver,
            arguments,
            is_expanded: false,
            hints: Vec::new(),
            open: Vec::new(),
        }
    }

    /// The type among `parameters` that an argument goes to.
    pub fn target<'t>(&self, parameters: &'t [Ty], index: usize) -> &'t Ty {
        match parameters.last() {
            Some(Ty::Array(element, _)) if self.is_expanded && index + 1 >= parameters.len() => {
                element
            }
            _ => parameters.get(index).unwrap_or(&Ty::Unknown),
        }
    }
}

impl Lowering<'_> {
    /// `expected` is `Void` where the result is not used.
    pub fn call(&mut self, id: ExprId, expected: &Ty) -> Outcome<Value> {
        let (design, program) = (self.design, self.design.program);
        let ExprKind::Call { callee, arguments } = &self.unit.exprs[id].kind else {
            return gap("the code has a syntax error");
        };
        let written = if let ExprKind::Member { receiver, .. } = self.unit.exprs[*callee].kind {
            Some(receiver)
        } else {
            None
        };
        let Some(call) = self.part.analysis.call(id, resolve::Role::Own) else {
            return match written {
                Some(object) if matches!(self.unit.exprs[object].kind, ExprKind::Super(_)) => {
                    self.undeclared(&self.this().ty)
                }
                Some(object) if self.names_value(object) => self
                    .standalone(object)
                    .and_then(|object| self.undeclared(&object.ty)),
                Some(class) => self.undeclared_in(class),
                None => self.undeclared(&self.this().ty),
            };
        };
        if let Some(count) = written
            .map(|stream| self.count_of_sized(call.method, stream))
            .transpose()?
            .flatten()
        {
            return Ok(count);
        }
        let (method, mut setup) = (call.method, Vec::new());
        let receiver = match written {
            _ if program.is_static(method) => {
                setup = self.dropped_receiver(written)?;
                Receiver::Class(Ty::plain(method.owner))
            }
            Some(object) if matches!(self.unit.exprs[object].kind, ExprKind::Super(_)) => {
                Receiver::Super
            }
            Some(object) => Receiver::Object(self.standalone(object)?),
            None => Receiver::Object(self.instance(design.holder(
                self.class,
                method.owner,
                program.method(method).modifiers,
            ))?),
        };
        let invocation = self.invocation(call, receiver, arguments)?;
        let value = self.invoke(invocation, expected)?;
        Ok(value.map(|code| code.after(setup)))
    }

    pub fn invocation(
        &mut self,
        call: &resolve::Call,
        receiver: Receiver,
        written: &[ir::Argument],
    ) -> Outcome<Invocation> {
        let mut arguments = Vec::new();
        for id in written.iter().map(|argument| argument.value) {
            arguments.push(if self.waits_for_target(id) {
                Argument::Waiting(id)
            } else {
                Argument::Ready(
                    self.lending(call.method, |this| this.standalone(id))?,
                    Some(id),
                )
            });
        }
        if !call.is_certain {
            let mut types = written
                .iter()
                .map(|argument| self.part.analysis.type_of(argument.value));
            if let Some(missing) = types.find(|ty| self.design.program.is_open(ty)) {
                return self.undeclared(missing);
            }
            if self.has_rival(call.method, &receiver, written.len()) {
                return gap("the overload of a call is not certain");
            }
        }
        let open = self.design.method_variables(call.method);
        Ok(Invocation {
            method: call.method,
            receiver,
            arguments,
            is_expanded: call.is_expanded,
            hints: call.type_arguments.clone(),
            open,
        })
    }

    /// Whether another overload takes as many arguments. If none does, code that once compiled calls this one.
    fn has_rival(&self, method: MethodId, receiver: &Receiver, count: usize) -> bool {
        let program = self.design.program;
        let Receiver::Object(Value {
            ty: Ty::Named(class, _),
            ..
        }) = receiver
        else {
            return true;
        };
        let takes_as_many = |other: MethodId| {
            let parameters = &program.method(other).parameters;
            parameters.len() == count || parameters.last().is_some_and(|last| last.is_variadic)
        };
        (program
            .overloads(*class, program.method(method).ident.name)
            .iter())
        .any(|found| found.method != method && takes_as_many(found.method))
    }

    pub fn invoke(&mut self, mut call: Invocation, expected: &Ty) -> Outcome<Value> {
        let (design, program, method) = (self.design, self.design.program, call.method);
        if program.kind(method.owner) == ir::TypeKind::Annotation
            && design.is_translated(method.owner)
        {
            return gap("the elements of an annotation are not translated");
        }
        if let Some(value) = self.of_language(&call)? {
            return Ok(value);
        }
        let (object, owner) = match call.receiver.clone() {
            Receiver::Class(class) => (None, class),
            Receiver::Super => (
                None,
                design
                    .view(&self.this().ty, method.owner)
                    .unwrap_or(design.object()),
            ),
            Receiver::Object(object) => {
                let (object, owner) = self.receiver(object, method)?;
                call.receiver = Receiver::Object(object.clone());
                (Some(object), owner)
            }
        };
        let settled = self.settle(&call, owner, expected);
        let is_function = program
            .method(method)
            .modifiers
            .contains(Modifiers::ABSTRACT)
            && design.is_delegate(&settled.owner);
        let is_direct = design.is_translated(method.owner)
            || is_function && design.function_method(method.owner) == Some(method)
            || self.is_direct_super_call(&call);
        if matches!(call.receiver, Receiver::Super)
            && let Some(code) = self.inherited_from_platform(method)
        {
            return Ok(Value::new(code, settled.shape.returns));
        }
        if !is_direct {
            return self.library_call(call, settled, *expected == Ty::Void);
        }
        let class = object
            .as_ref()
            .and_then(|object| object.ty.id())
            .unwrap_or(self.class);
        let (name, role) = design.method_name(class, method);
        let callee = match (&call.receiver, object) {
            (_, Some(object)) if design.is_delegate(&object.ty) => object.code,
            (_, Some(object)) => member_of(object.code, &name),
            (Receiver::Super, _) if design.super_called.contains(&method) => Expr::this()
                .cast(design.csharp(&settled.owner))
                .member(format!("Default{name}")),
            (Receiver::Super, _) => Expr::literal("base").member(name),
            _ => self.static_member(method.owner, &name),
        };
        let (mut arguments, type_arguments) = self.own_arguments(&call, &settled)?;
        let code = match role {
            Role::Method => callee.apply(arguments).of(type_arguments),
            Role::Getter => callee,
            Role::Setter => callee.assign(arguments.pop().unwrap_or_default()),
        };
        Ok(Value::new(code, settled.shape.returns))
    }

    fn receiver(&mut self, object: Value, method: MethodId) -> Outcome<(Value, Ty)> {
        let (design, program) = (self.design, self.design.program);
        let is_abstract = program
            .method(method)
            .modifiers
            .contains(Modifiers::ABSTRACT);
        let own = object.ty.id().filter(|&id| design.is_translated(id));
        match design.view(&object.ty, method.owner) {
            // The client's type has the method itself, though it is no delegate.
            Some(owner) if own.is_some() && is_abstract && design.is_delegate(&owner) => {
                Ok((object, owner))
            }
            // A class does not inherit its interfaces' default methods in C#.
            Some(owner)
                if own.is_some_and(|id| !program.is_interface(id))
                    && program.is_interface(method.owner)
                    && !is_abstract =>
            {
                Ok((self.exactly(object, &owner)?, owner))
            }
            _ => self.seen_as(object, method.owner),
        }
    }

    /// `super.m()`, where .NET's own `base.M()` gives something else.
    fn inherited_from_platform(&self, method: MethodId) -> Option<Expr> {
        let (class, name, arguments) = match self.design.program.method_name(method).as_str() {
            "java.lang.Object.toString" => ("Java", "Identity", vec![Expr::this()]),
            "java.util.AbstractCollection.toString" => ("Java", "Listed", vec![Expr::this()]),
            "java.util.ArrayList.hashCode" => ("Java", "HashInOrder", vec![Expr::this()]),
            "java.lang.Throwable.getCause" => ("Throwables", "StoredCause", vec![Expr::this()]),
            "java.lang.Throwable.getLocalizedMessage" => {
                ("Throwables", "GetMessage", vec![Expr::this()])
            }
            "java.lang.Throwable.printStackTrace"
                if self.design.program.method(method).parameters.is_empty() =>
            {
                ("Throwables", "PrintOwnTrace", vec![Expr::this()])
            }
            "java.lang.Throwable.toString" => ("Throwables", "Describe", vec![Expr::this()]),
            "java.lang.Throwable.getMessage" => (
                "Throwables",
                "Given",
                vec![Expr::this(), Expr::literal("base").member("Message")],
            ),
            _ => return None,
        };
        Some(super::super::support(class).call(name, arguments))
    }

    /// A mapping calls virtually, so it cannot serve `super.m()` where some class overrides `m`.
    fn is_direct_super_call(&self, call: &Invocation) -> bool {
        matches!(call.receiver, Receiver::Super)
            && self.design.is_overridden(call.method)
            && self.design.keeps(self.class, call.method.owner)
            && (self.design.methods(self.class))
                .all(|own| self.design.sealed_base(own) != Some(call.method))
    }

    /// The arguments for one of the client's methods, and the type arguments unless C# would infer them.
    pub fn own_arguments(
        &mut self,
        call: &Invocation,
        settled: &Settled,
    ) -> Outcome<(Vec<Expr>, Vec<crate::translate::tree::Type>)> {
        let (design, program) = (self.design, self.design.program);
        let decl = program.method(call.method);
        let class = match &call.receiver {
            Receiver::Object(object) => object.ty.id().unwrap_or(call.method.owner),
            _ => call.method.owner,
        };
        let is_rival = |other: MethodId| {
            let parameters = &program.method(other).parameters;
            design.family(other) != design.family(call.method)
                && design.is_translated(other.owner)
                && (parameters.len() == call.arguments.len()
                    || parameters.last().is_some_and(|last| last.is_variadic))
        };
        let classes = program
            .ancestor_ids(class)
            .take(if decl.kind == MethodKind::Constructor {
                1
            } else {
                usize::MAX
            });
        let is_overloaded = classes
            .flat_map(|id| program.declared_methods(id, decl.ident.name))
            .any(|&other| is_rival(other));
        let declared = design.shape(call.method).parameters;
        let (mut arguments, mut inferred) = (Vec::new(), Vec::new());
        for (index, argument) in call.arguments.iter().enumerate() {
            let target = call.target(&settled.shape.parameters, index);
            let value = self.lending(call.method, |this| {
                this.passed(argument.clone(), target, Needs::default())
            })?;
            // A lone argument could be taken for the variadic array itself.
            let is_lone = call.is_expanded
                && call.arguments.len() == declared.len()
                && index + 1 == declared.len()
                && (value.code.is_literal("null") || value.code.is_literal("default"));
            let value = if is_overloaded || is_lone {
                self.exactly(value, target)?
            } else {
                value
            };
            let pattern = call.target(&declared, index);
            if value.form == Form::Exact
                || pattern.id().is_some()
                    && !value.code.is_function()
                    && !value.code.is_literal("null")
            {
                inferred.push(pattern);
            }
            arguments.push(value.code);
        }
        let is_inferred = |variable: &TypeVar| inferred.iter().any(|ty| self.shows(ty, *variable));
        let are_needed = decl.kind != MethodKind::Constructor
            && (is_overloaded || !call.open.iter().all(is_inferred));
        Ok((
            arguments,
            settled
                .type_arguments
                .iter()
                .filter(|_| are_needed)
                .map(|ty| design.csharp(ty))
                .collect(),
        ))
    }

    /// Whether a variable is still part of a type in C#: that of `Class<T>` is not.
    pub fn shows(&self, ty: &Ty, variable: TypeVar) -> bool {
        let replaced = ty.map_variables(&|other| (other == variable).then(|| self.design.object()));
        !self.design.is_same(ty, &replaced)
    }

    pub fn passed(&mut self, argument: Argument, target: &Ty, needs: Needs) -> Outcome<Value> {
        let value = match argument {
            Argument::Ready(value, _) => value,
            Argument::Waiting(id) if self.is_function(id) => self.function(id, target, needs)?,
            Argument::Waiting(id) => self.value(id, target)?,
        };
        self.convert(value, target)
    }
}
