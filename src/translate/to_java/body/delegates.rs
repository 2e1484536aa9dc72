//! Lambdas and method groups, as implementations of functional interfaces.

use super::arguments::Passed;
use super::calls::Receiver;
use super::functions::Code;
use super::places::Intent;
use super::{Lowerer, Value};
use crate::ir::{ExprId, ExprKind, Lambda, MethodKind, Passing};
use crate::resolve::Call;
use crate::resolve::{Function, MethodId, Role, Ty};
use crate::translate::gap::{Outcome, gap};
use crate::translate::to_java::support;
use crate::translate::tree::{Expr, Stmt};

impl Lowerer<'_> {
    fn delegate_signature(&mut self, ty: &Ty) -> Outcome<(Function, MethodId)> {
        self.require_mapped(ty)?;
        // A mapping may treat a tree as the function that it describes.
        let is_tree = self.is_platform(ty, "System.Linq.Expressions", "Expression");
        let ty = ty.arguments().first().filter(|_| is_tree).unwrap_or(ty);
        let invoke = ty.id().and_then(|id| {
            self.program
                .declared_methods(id, crate::name!("Invoke"))
                .first()
        });
        match (self.program.function_of(ty), invoke) {
            (Some(function), Some(&invoke)) => Ok((function, invoke)),
            _ => gap("a lambda that is not a delegate, such as an expression tree"),
        }
    }

    pub(super) fn lambda(&mut self, lambda: &Lambda, ty: &Ty) -> Outcome<Value> {
        let (function, invoke) = self.delegate_signature(ty)?;
        let code = self.scoped(|lowerer| {
            let mut parameters = Vec::new();
            for (index, ty) in function.parameters.iter().enumerate() {
                let is_boxed = lowerer.world.is_boxed_slot(invoke, Some(index));
                parameters.push(match lambda.parameters.get(index) {
                    Some(parameter) => (None, lowerer.parameter(parameter, ty, is_boxed).name),
                    None => (None, lowerer.temporary("ignored")),
                });
            }
            let code = Code {
                parameters: &lambda.parameters,
                body: Some(lambda.body),
                returns: function.returns,
                returns_boxed: true,
                is_async: lambda.is_async,
                is_lambda: true,
            };
            Ok(Expr::Lambda(parameters, lowerer.function_body(&code)?))
        })?;
        Ok(Value::fresh(code, ty.clone()))
    }

    /// `new D(f)`, where `f` may be a delegate of another type.
    pub(super) fn as_delegate(&mut self, function: Value, ty: &Ty) -> Outcome<Value> {
        if function.ty.id() == ty.id() || !self.is_delegate(&function.ty) {
            return self.convert(function, ty);
        }
        let (mut setup, signature) = (Vec::new(), self.delegate_signature(ty)?.0);
        let function = self.saved(function, &mut setup)?;
        let names: Vec<String> = signature
            .parameters
            .iter()
            .map(|_| self.temporary("value"))
            .collect();
        let values = (names.iter().zip(&signature.parameters)).map(|(name, ty)| Value {
            is_boxed: true,
            ..Value::new(Expr::local(name), ty.clone())
        });
        let invoke = self.delegate_signature(&function.ty)?.1;
        let result = self.invoke_by_reference(
            &self.call_on(invoke, &function.ty),
            function.into(),
            values.collect(),
        )?;
        let body = if signature.returns == Ty::Void {
            result.code.into()
        } else {
            Stmt::returning(result.code)
        };
        Ok(Value::fresh(Expr::lambda(names, vec![body]), ty.clone()).after(setup))
    }

    /// The values for `ref` and `out` parameters are `Ref`s already.
    fn invoke_by_reference(
        &mut self,
        call: &Call,
        receiver: Receiver,
        values: Vec<Value>,
    ) -> Outcome<Value> {
        let mut passed = Vec::new();
        for (position, value) in values.into_iter().enumerate() {
            passed.push(
                match self.program.method(call.method).parameters[position].passing {
                    Passing::Ref | Passing::Out => Passed {
                        original: value.ty.clone(),
                        value,
                        is_reference: true,
                        is_expanded: false,
                    },
                    _ => self.pass(call, position, value)?,
                },
            );
        }
        self.invoke(call, receiver, passed, false)
    }

    pub(super) fn method_group(&mut self, id: ExprId, expected: &Ty) -> Outcome<Value> {
        let (program, mut setup) = (self.program, Vec::new());
        let ty = if self.is_delegate(expected) {
            expected
        } else {
            self.part.analysis.type_of(id)
        };
        let (function, invoke) = self.delegate_signature(ty)?;
        let call = self.resolved(id, Role::Own, &[])?;
        let (decl, mut values, mut names) = (program.method(call.method), Vec::new(), Vec::new());
        let is_compared = ty
            .id()
            .is_some_and(|id| self.world.survey.compared_delegates.contains(&id));
        let mut receiver = match self.unit.exprs[id].kind {
            _ if program.is_static(call.method) && !call.is_extension
                || decl.kind == MethodKind::LocalFunction =>
            {
                Receiver::Static
            }
            ExprKind::Member { receiver, .. } => {
                match self
                    .world
                    .survey
                    .is_mutable(self.part.analysis.type_of(receiver))
                {
                    // A delegate boxes the struct that it is called on.
                    true => {
                        let value = self.value(receiver)?;
                        let copy = self.copied(value)?;
                        self.saved(copy, &mut setup)?.into()
                    }
                    false => self.receiver(receiver, false, Intent::Share, &mut setup)?.0,
                }
            }
            _ => Receiver::This,
        };
        let target = self.receiver_value(receiver.clone());
        if call.is_extension {
            values.extend(target.clone());
            receiver = Receiver::Static;
        }
        let has_references = program
            .method(invoke)
            .parameters
            .iter()
            .any(|parameter| matches!(parameter.passing, Passing::Ref | Passing::Out));
        for (index, ty) in function.parameters.iter().enumerate() {
            let name = self.temporary("value");
            values.push(Value {
                is_boxed: self.world.is_boxed_slot(invoke, Some(index))
                    || !matches!(ty, Ty::Primitive(_)),
                ..Value::new(Expr::local(&name), ty.clone())
            });
            names.push(name);
        }
        let result = match has_references {
            true => self.invoke_by_reference(call, receiver, values)?,
            false => self.invoke_with(call, receiver, values)?,
        };
        let result = if function.returns == Ty::Void {
            result.code
        } else {
            self.convert(result, &function.returns)?.code
        };
        let is_single = self.is_translated(call.method.owner)
            && self
                .world
                .names
                .methods
                .count(call.method.owner, self.world.names.methods.of(call.method))
                == 1;
        let mut code = match &result {
            Expr::Call {
                callee, arguments, ..
            } if is_single
                && !call.is_extension
                && arguments
                    .iter()
                    .eq(&Vec::from_iter(names.iter().map(Expr::local))) =>
            {
                match &**callee {
                    Expr::Member(owner, _, name) => Expr::Member(owner.clone(), "::", name.clone()),
                    Expr::Name(name) => Expr::Member(
                        Box::new(
                            target
                                .clone()
                                .map_or_else(|| self.class_name(self.class), |target| target.code),
                        ),
                        "::",
                        name.clone(),
                    ),
                    _ => return gap("a member that does not resolve"),
                }
            }

            _ if function.returns == Ty::Void => Expr::lambda(names, vec![result.into()]),
            _ => Expr::lambda(names, vec![Stmt::returning(result)]),
        };
        if is_compared {
            let key = Expr::string(&program.method_name(call.method));
            code = support("Delegates")
                .call(
                    "named",
                    [target.map_or(Expr::null(), |target| target.code), key, code],
                )
                .of([self.ty(ty)?]);
        }
        Ok(Value::fresh(code, ty.clone()).after(setup))
    }
}
