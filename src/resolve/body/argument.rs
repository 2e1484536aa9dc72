//! The arguments of a call, before and after an overload is chosen.

use smallvec::SmallVec;

use super::Walker;
use super::access::{Meaning, Use};
use super::deferred::{Deferred, Form};
use crate::base::Name;
use crate::ir::{Argument, ExprId, ExprKind, Passing};
use crate::name;
use crate::resolve::MethodId;
use crate::resolve::analysis::Binding;
use crate::resolve::ty::{Ty, TypeVar};

pub(super) enum Value {
    Typed {
        ty: Ty,
        leeway: Leeway,
    },
    /// `new()`, `default`, `[…]`, `out var` and discards, which fit any parameter and take its type.
    Untyped(ExprId),
    Deferred(Box<Deferred>),
}

/// What lets a value convert to more types than its own type does.
#[derive(Clone, Copy)]
pub(super) enum Leeway {
    None,
    Constant(i64),
    Interpolation,
    /// A Java call or diamond, whose type arguments would follow the parameter's.
    InferredArguments,
    /// A Java call whose result is a type variable that only the parameter decides.
    AnyReference,
}

pub(super) struct Operand {
    pub value: Value,
    pub passing: Passing,
    pub label: Option<Name>,
}

pub(super) type Operands = SmallVec<[Operand; 4]>;

impl Operand {
    pub fn typed(ty: Ty) -> Self {
        Self {
            value: Value::Typed {
                ty,
                leeway: Leeway::None,
            },
            passing: Passing::Value,
            label: None,
        }
    }

    /// A lambda or a method group.
    pub fn is_function(&self) -> bool {
        matches!(&self.value, Value::Deferred(deferred) if !matches!(deferred.form, Form::Nested))
    }

    pub fn ty(&self) -> Option<&Ty> {
        match &self.value {
            Value::Typed { ty, .. } => Some(ty),
            _ => None,
        }
    }
}

impl Walker<'_, '_> {
    pub(super) fn operands(&mut self, arguments: &[Argument]) -> Operands {
        let operand = |argument: &Argument| Operand {
            value: self.operand_value(argument.value, argument.passing),
            passing: argument.passing,
            label: argument.label,
        };
        arguments.iter().map(operand).collect()
    }

    pub(super) fn operand_value(&mut self, id: ExprId, passing: Passing) -> Value {
        let defer = |form| Value::Deferred(Box::new(Deferred::new(id, form)));
        match &self.unit.exprs[id].kind {
            ExprKind::Lambda(_) => return defer(Form::Lambda),
            ExprKind::Default(None) | ExprKind::Collection(_) => return Value::Untyped(id),
            ExprKind::New(new) if new.ty.is_none() => return Value::Untyped(id),
            ExprKind::Declare(local) if self.unit.locals[*local].ty.is_none() => {
                return Value::Untyped(id);
            }
            ExprKind::Name { name, .. }
                if *name == name!("_") && self.locals.find(*name).is_none() =>
            {
                return Value::Untyped(id);
            }
            _ if self.program.rules.generics_are_erased && self.holds_function(id) => {
                return defer(Form::Nested);
            }
            _ => {}
        }
        let usage = if passing == Passing::Out {
            Use::Write
        } else {
            Use::Read
        };
        let reference_count = self.analysis.references.len();
        match self.meaning(id, usage, &Ty::Unknown) {
            Meaning::Methods(group) => defer(Form::Group(group)),
            Meaning::Value(ty) if self.awaits_type_arguments(id, &ty) => {
                self.analysis.references.truncate(reference_count);
                defer(Form::Nested)
            }
            meaning => Value::Typed {
                ty: self.as_value(id, meaning),
                leeway: self.leeway(id),
            },
        }
    }

    fn leeway(&self, id: ExprId) -> Leeway {
        let program = self.program;
        let is_inferred = match (&self.unit.exprs[id].kind, self.analysis.binding_of(id)) {
            (ExprKind::Interpolated(_), _) => return Leeway::Interpolation,
            (ExprKind::Call { .. }, Binding::Method(method))
                if self.returns_any_reference(id, method) =>
            {
                return Leeway::AnyReference;
            }
            (ExprKind::Call { .. }, Binding::Method(method)) => {
                !program.method(method).type_parameters.is_empty()
            }
            (ExprKind::New(new), _) => new.ty.is_some_and(|written| self.is_diamond(written)),
            _ => false,
        };
        match self.integer_constant(id) {
            Some(value) => Leeway::Constant(value),
            None if is_inferred && program.rules.generics_are_erased => Leeway::InferredArguments,
            None => Leeway::None,
        }
    }

    fn returns_any_reference(&self, call: ExprId, method: MethodId) -> bool {
        let signature = self.program.signature(method);
        let decides_it = |parameter: &Ty| parameter.contains(&mut |ty| *ty == signature.returns);
        self.program.rules.generics_are_erased
            && *self.analysis.type_of(call) == Ty::Unknown
            && matches!(signature.returns, Ty::Var(TypeVar::OfMethod(..)))
            && !signature.parameters.iter().any(decides_it)
    }

    /// Whether a call is like Java's `toList()`, whose result ties together variables that only its target can decide.
    fn awaits_type_arguments(&self, id: ExprId, result: &Ty) -> bool {
        let is_bare_call = matches!(&self.unit.exprs[id].kind, ExprKind::Call { arguments, .. } if arguments.is_empty());
        let is_nested = |argument: &Ty| *argument != Ty::Unknown && argument.has_unknowns();
        is_bare_call
            && result.arguments().iter().any(is_nested)
            && matches!(self.leeway(id), Leeway::InferredArguments)
    }

    /// Whether a call has a lambda among its arguments, whose parameters the outer call may decide.
    fn holds_function(&self, id: ExprId) -> bool {
        let is_function = |id: ExprId| {
            matches!(
                self.unit.exprs[id].kind,
                ExprKind::Lambda(_) | ExprKind::MethodReference { .. }
            ) || self.holds_function(id)
        };
        match &self.unit.exprs[id].kind {
            ExprKind::Call { arguments, .. } => {
                arguments.iter().any(|argument| is_function(argument.value))
            }
            ExprKind::Conditional {
                then, otherwise, ..
            } => is_function(*then) || is_function(*otherwise),
            _ => false,
        }
    }

    /// Reads the arguments that waited for their parameters' types; any past `targets` have none.
    pub(super) fn finish_operands(&mut self, operands: &mut [Operand], targets: &[Ty]) {
        for (index, operand) in operands.iter_mut().enumerate() {
            let target = targets.get(index).unwrap_or(&Ty::Unknown);
            match &mut operand.value {
                Value::Typed { .. } => {}
                Value::Untyped(id) => _ = self.expression(*id, target),
                Value::Deferred(deferred) => self.finish_deferred(deferred, target),
            }
        }
    }
}
