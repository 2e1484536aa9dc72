//! Lambdas and method references, as delegates or as objects of the client's interfaces.

use super::super::design::Shape;
use super::super::support;
use super::call::{Invocation, Receiver};
use super::{Form, Function, Lowering, Value};
use crate::ir::{self, Body, ExprId, ExprKind, MethodKind};
use crate::resolve::{self, MethodId, Ty};
use crate::translate::gap::{Outcome, gap};
use crate::translate::tree::{Expr, Stmt, StmtKind, Type};

/// What C#'s inference needs of a lambda.
#[derive(Clone, Copy, Default)]
pub struct Needs {
    pub parameter_types: bool,
    pub exact_result: bool,
}

impl Lowering<'_> {
    pub fn function(&mut self, id: ExprId, expected: &Ty, needs: Needs) -> Outcome<Value> {
        let design = self.design;
        let ty = if design.function_shape(expected).is_some() {
            expected.clone()
        } else {
            self.resolved(id)
        };
        let Some(shape) = design.function_shape(&ty) else {
            return self.undeclared(&ty);
        };
        let code = match &self.unit.exprs[id].kind {
            ExprKind::Lambda(lambda) => {
                self.lambda(&lambda.parameters, lambda.body, &shape, needs)?
            }
            ExprKind::MethodReference { receiver, .. } => {
                self.method_reference(id, *receiver, &shape, needs)?
            }
            _ => return gap("the code has a syntax error"),
        };
        self.as_value(code, ty)
    }

    fn as_value(&mut self, mut lambda: Expr, ty: Ty) -> Outcome<Value> {
        let design = self.design;
        if design.is_delegate(&ty) {
            // With nothing returned there is nothing to infer from, and what stands behind statements has no target.
            let is_typeless = match &mut lambda {
                Expr::Staged(_, inner) => {
                    return Ok(Value::new(
                        std::mem::take(&mut **inner).cast(design.csharp(&ty)),
                        ty,
                    )
                    .map(|code| replaced_result(lambda, code))
                    .present());
                }
                Expr::Lambda(_, body) => {
                    matches!(
                        body.last(),
                        Some(Stmt {
                            kind: StmtKind::Throw(_),
                            ..
                        })
                    ) && body.len() == 1
                }
                _ => false,
            };
            let value = Value::new(lambda, ty).present();
            return Ok(if is_typeless {
                value
                    .clone()
                    .map(|code| code.cast(design.csharp(&value.ty)))
            } else {
                value.in_form(Form::Convertible)
            });
        }
        let code = match design.input.mappings.facet(design.program, &ty, "lambda") {
            Some(found) => self.expand_facet(&found, Value::new(lambda, ty.clone()))?,
            None if ty.id().is_some_and(|id| design.is_translated(id)) => {
                Expr::from(design.csharp(&ty)).call("FromLambda", [lambda])
            }
            None => {
                return gap(format!(
                    "no mapping for a lambda as a {}",
                    design.program.display(&design.program.erase(&ty))
                ));
            }
        };
        Ok(Value::new(code, ty).present())
    }

    pub fn anonymous_function(&mut self, method: MethodId, ty: Ty) -> Outcome<Value> {
        let decl = self.design.program.method(method);
        let (Some(shape), Some(body)) = (self.design.function_shape(&ty), decl.body) else {
            return self.undeclared(&ty);
        };
        self.survey(body.into());
        let code = self.lambda(
            &decl.parameters,
            body,
            &shape,
            Needs {
                parameter_types: true,
                exact_result: true,
            },
        )?;
        self.as_value(code, ty)
    }

    fn lambda(
        &mut self,
        parameters: &[ir::Parameter],
        body: Body,
        shape: &Shape,
        needs: Needs,
    ) -> Outcome<Expr> {
        let function = Function {
            returns: shape.returns.clone(),
            must_return_exactly: needs.exact_result,
            ..Function::default()
        };
        self.in_lambda(function, |this| {
            let mut names = Vec::new();
            for (parameter, ty) in parameters.iter().zip(&shape.parameters) {
                let name = this.name_for(parameter.local);
                this.bind(
                    parameter.local,
                    &name,
                    Value::new(Expr::Nothing, ty.clone()),
                );
                names.push((needs.parameter_types.then(|| this.design.csharp(ty)), name));
            }
            let body = match body {
                Body::Block(block) => this.contents(block)?,
                Body::Expression(value) if shape.returns == Ty::Void => {
                    vec![this.effect(value)?.into()]
                }
                Body::Expression(value) => {
                    let value = this.value(value, &shape.returns)?;
                    vec![Stmt::returning(this.returned(value)?)]
                }
            };
            Ok(Expr::Lambda(names, body))
        })
    }

    pub fn returned(&mut self, value: Value) -> Outcome<Expr> {
        let ty = self.function.returns.clone();
        Ok(if self.function.must_return_exactly {
            self.exactly(value, &ty)?
        } else {
            self.convert(value, &ty)?
        }
        .code)
    }

    /// A lambda that gives its parameters to `run`.
    fn forwarder(
        &mut self,
        shape: &Shape,
        needs: Needs,
        run: impl FnOnce(&mut Self, Vec<Value>) -> Outcome<Value>,
    ) -> Outcome<Expr> {
        let function = Function {
            returns: shape.returns.clone(),
            must_return_exactly: needs.exact_result,
            ..Function::default()
        };
        self.in_lambda(function, |this| {
            let (mut names, mut values) = (Vec::new(), Vec::new());
            for ty in &shape.parameters {
                let class = ty
                    .id()
                    .filter(|&id| this.design.is_translated(id))
                    .map(|id| this.design.program.info(id).name.as_str());
                let name = this.temporary(
                    class
                        .filter(|name| name.starts_with(char::is_alphabetic))
                        .unwrap_or("value"),
                );
                values.push(Value::new(Expr::local(&name).fixed(), ty.clone()));
                names.push((needs.parameter_types.then(|| this.design.csharp(ty)), name));
            }
            let result = run(this, values)?;
            let body = if shape.returns == Ty::Void {
                result.code.into()
            } else {
                Stmt::returning(this.returned(result)?)
            };
            Ok(Expr::Lambda(names, vec![body]))
        })
    }

    fn method_reference(
        &mut self,
        id: ExprId,
        written: ExprId,
        shape: &Shape,
        needs: Needs,
    ) -> Outcome<Expr> {
        let (design, program) = (self.design, self.design.program);
        let class = self.resolved(written);
        let Some(call) = self
            .part
            .analysis
            .call(id, resolve::Role::Own)
            .filter(|call| call.is_certain)
        else {
            let Ty::Array(..) = class else {
                return self.undeclared(&class);
            };
            let written = self.part.text(self.unit.exprs[id].span);
            if !written.ends_with("new") && !written.ends_with("clone") {
                return gap("a reference to this method of an array");
            }
            return self.forwarder(shape, needs, |this, mut values| {
                if written.ends_with("clone") {
                    let array = this.exactly(values.remove(0), &class)?;
                    return Ok(array.map(|code| code.call("Clone", []).cast(design.csharp(&class))));
                }
                let size = this.convert(values.remove(0), &Ty::INT)?.code;
                Ok(Value::new(
                    Expr::NewArray {
                        ty: design.csharp(&class),
                        sizes: vec![size],
                        items: Vec::new(),
                    },
                    class.clone(),
                ))
            });
        };
        let (method, mut setup) = (call.method, Vec::new());
        let is_constructor = program.method(method).kind == MethodKind::Constructor;
        let bound = match &self.unit.exprs[written].kind {
            _ if is_constructor || program.is_static(method) => {
                Some(Receiver::Class(design.reify(&Ty::plain(method.owner))))
            }
            ExprKind::Super(_) => Some(Receiver::Super),
            _ if self.names_value(written) => {
                let object = self.standalone(written)?;
                let is_final = matches!(self.part.analysis.binding_of(written), resolve::Binding::Field(field) if program.field(field).modifiers.contains(ir::Modifiers::FINAL))
                    && object.code.is_simple();
                let may_be_null = !object.is_present && !self.always_holds_object(written);
                let object = if is_final {
                    object
                } else {
                    self.saved(object, &mut setup)
                };
                // Java fails when the reference is made, and not when it is called.
                if may_be_null {
                    setup.push(
                        support("Java")
                            .call("NotNull", [object.code.clone()])
                            .into(),
                    );
                }
                Some(Receiver::Object(object))
            }
            _ => None,
        };
        let lambda = self.forwarder(shape, needs, |this, mut values| {
            let receiver = match bound {
                Some(receiver) => receiver,
                None if values.is_empty() => return gap("a method reference has no receiver"),
                None => Receiver::Object(values.remove(0)),
            };
            let mut invocation = Invocation {
                is_expanded: call.is_expanded,
                hints: call.type_arguments.clone(),
                open: design.method_variables(method),
                ..Invocation::forwarding(method, receiver, values)
            };
            if !is_constructor {
                return this.invoke(invocation, &shape.returns);
            }
            this.open_class_variables(&mut invocation, &[]);
            let hidden = this.hidden_arguments(method.owner, None, false)?;
            this.construct(invocation, hidden, &shape.returns)
        })?;
        Ok(lambda.after(setup))
    }

    /// Whether it is `this`, a constant such as `System.out`, or a variable that keeps the new object that it starts with.
    fn always_holds_object(&self, id: ExprId) -> bool {
        let program = self.design.program;
        let is_new = |unit: &ir::Unit, value: Option<ExprId>| {
            value.is_some_and(|value| matches!(unit.exprs[value].kind, ExprKind::New { .. }))
        };
        match self.part.analysis.binding_of(id) {
            resolve::Binding::Field(field) => {
                let decl = program.field(field);
                decl.kind == ir::FieldKind::EnumConstant
                    || decl.modifiers.contains(ir::Modifiers::FINAL)
                        && (!self.design.is_translated(field.owner)
                            || is_new(&self.design.part(field.owner).home.unit, decl.initializer))
            }
            resolve::Binding::Local(local) => self.unit.stmts.items().iter().any(|statement| {
                matches!(&statement.kind, ir::StmtKind::Variables { variables, .. }
                    if variables.iter().any(|&(own, value)| own == local && is_new(self.unit, value)))
            }) && !self.usage.reassigned.contains(&local),
            _ => matches!(self.unit.exprs[id].kind, ExprKind::This(_)),
        }
    }

    /// From a delegate of other type arguments, or from an object of the client's that implements the interface.
    pub fn as_delegate(&mut self, value: Value, to: &Ty) -> Outcome<Value> {
        let design = self.design;
        let (Some(method), Some(shape)) = (
            to.id().and_then(|id| design.function_method(id)),
            design.function_shape(to),
        ) else {
            return self.undeclared(to);
        };
        let own = value.ty.id().filter(|&id| design.is_translated(id));
        let method = own
            .and_then(|class| design.program.implementation_in(class, method))
            .unwrap_or(method);
        let (mut setup, is_present) = (Vec::new(), value.is_present);
        let spelled: Type = design.csharp(to);
        let is_alike =
            design.is_translated(method.owner) && !design.program.is_interface(method.owner) && {
                let theirs = design.shape(method).map(|ty| {
                    design.fill(
                        ty,
                        &design.view(&value.ty, method.owner).unwrap_or_default(),
                    )
                });
                design.have_same_parameters(&theirs, &shape)
                    && design.is_same(&theirs.returns, &shape.returns)
            };
        // Two delegates for one object's method are equal, so a listener that was added can be removed.
        if let (true, Some(class)) = (is_alike, own) {
            let object = if is_present {
                value
            } else {
                self.saved(value, &mut setup)
            };
            let made = Expr::new(
                spelled,
                [object
                    .code
                    .clone()
                    .member(design.method_name(class, method).0)],
            );
            let code = if is_present {
                made
            } else {
                object
                    .code
                    .binary("==", Expr::null())
                    .choose(Expr::null(), made)
            };
            return Ok(Value::new(code.after(setup), to.clone()));
        }
        let object = self.saved(value, &mut setup);
        let source = object.code.clone();

        let lambda = self.forwarder(&shape, Needs::default(), |this, values| {
            this.invoke(
                Invocation::forwarding(method, Receiver::Object(object), values),
                &shape.returns,
            )
        })?;
        let made = support("Delegates")
            .call("StandIn", [source, lambda])
            .of([spelled]);
        Ok(Value::new(made.after(setup), to.clone()))
    }

    /// Whether a value may be a delegate that stands for an object of the type that it is tested for.
    pub fn may_hide(&self, own: &Ty, tested: &Ty) -> bool {
        let design = self.design;
        let mut supertypes = tested
            .id()
            .into_iter()
            .flat_map(|id| design.program.ancestor_ids(id));
        design.is_delegate(own)
            || design.csharp(own).is_word("object")
                && supertypes.any(|id| design.is_delegate(&design.own_type(id)))
    }
}

/// The object that a delegate or a view stands for.
pub fn unwrapped(code: Expr) -> Expr {
    support("Java").call("Unwrap", [code])
}

fn replaced_result(staged: Expr, result: Expr) -> Expr {
    match staged {
        Expr::Staged(setup, _) => result.after(setup),
        _ => result,
    }
}
