//! The parameters and bodies of methods and lambdas, including `async` ones.

use std::mem::replace;

use super::{Function, Lowerer, Value};
use crate::ir::{self, Body, Modifiers, Passing, StmtKind as Written, Syntax};
use crate::resolve::{FieldId, MethodId, Ty};
use crate::translate::flow::completes;
use crate::translate::gap::{Outcome, gap};
use crate::translate::to_java::{java_lang, support};
use crate::translate::tree::{Expr, Method, Parameter, Stmt, StmtKind};

/// A body with what its signature says about it.
pub struct Code<'c> {
    pub parameters: &'c [ir::Parameter],
    pub body: Option<Body>,
    pub returns: Ty,
    pub returns_boxed: bool,
    pub is_async: bool,
    /// Its caller may be a library, which does not copy structs.
    pub is_lambda: bool,
}

impl Lowerer<'_> {
    pub(super) fn parameter(
        &mut self,
        parameter: &ir::Parameter,
        ty: &Ty,
        is_boxed: bool,
    ) -> Parameter {
        let (name, is_reference) = (
            self.claim(parameter.local),
            matches!(parameter.passing, Passing::Ref | Passing::Out),
        );
        self.read_only
            .extend((parameter.passing == Passing::In).then_some(parameter.local));
        let value = Value::new(Expr::local(&name), ty.clone());
        self.bind(
            parameter.local,
            Value {
                is_boxed: value.is_boxed || is_boxed,
                ..value
            },
            is_reference,
        );
        let declared = self.declared_type(ty, is_boxed || is_reference);
        let declared = if is_reference {
            crate::translate::to_java::support_type("Ref").of([declared])
        } else {
            declared
        };
        Parameter {
            is_variadic: parameter.is_variadic && matches!(ty, Ty::Array(..)),
            ..Parameter::new(declared, name)
        }
    }

    /// A method without its body. It declares the parameters.
    pub fn signature(&mut self, id: MethodId, variables: &[crate::resolve::TypeVar]) -> Method {
        let (world, signature) = (self.world, self.program.signature(id));
        let mut parameters = self.token_parameters(variables);
        for number in 0..world.names.methods.padding.get(&id).copied().unwrap_or(0) {
            parameters.push(Parameter::new(
                java_lang("Void"),
                format!("overload{}", number + 1),
            ));
        }
        for (index, (parameter, ty)) in self
            .program
            .method(id)
            .parameters
            .iter()
            .zip(&signature.parameters)
            .enumerate()
        {
            parameters.push(self.parameter(parameter, ty, world.is_boxed_slot(id, Some(index))));
        }
        let returns = Some(self.declared_type(&signature.returns, world.is_boxed_slot(id, None)));
        Method {
            type_parameters: self.type_parameters(variables),
            returns,
            parameters,
            ..Method::default()
        }
    }

    pub fn method_body(&mut self, id: MethodId) -> Outcome<Vec<Stmt>> {
        let (decl, signature) = (self.program.method(id), self.program.signature(id));
        if decl
            .modifiers
            .intersects(Modifiers::NATIVE | Modifiers::UNSAFE)
        {
            return gap("extern or unsafe code");
        }
        let (returns, is_async) = (
            signature.returns.clone(),
            decl.modifiers.contains(Modifiers::ASYNC),
        );
        self.function_body(&Code {
            parameters: &decl.parameters,
            body: decl.body,
            returns,
            returns_boxed: self.world.is_boxed_slot(id, None),
            is_async,
            is_lambda: false,
        })
    }

    /// Statements that return a field's written first value.
    pub fn first_value(&mut self, id: FieldId) -> Outcome<Vec<Stmt>> {
        let (decl, ty) = (self.program.field(id), self.program.field_type(id));
        let Some(value) = decl.initializer else {
            return Ok(Vec::new());
        };
        self.prepare(decl.span, [Syntax::Expr(value)]);
        self.declaring(|lowerer| {
            Ok(vec![Stmt::returning(
                lowerer.stored_value(value, ty, true)?,
            )])
        })
    }

    pub(super) fn function_body(&mut self, code: &Code) -> Outcome<Vec<Stmt>> {
        let is_iterator = code
            .body
            .is_some_and(|body| self.yields(Syntax::from(body)));
        let returns = match code.returns.arguments().first() {
            Some(inner) if is_iterator || code.is_async => inner.clone(),
            None if is_iterator => self.program.root_type().clone(),
            None if code.is_async => Ty::Void,
            _ => code.returns.clone(),
        };
        let function = Function {
            returns: returns.clone(),
            returns_boxed: code.returns_boxed || code.is_async,
            is_iterator,
            ..Function::default()
        };
        let outside = (replace(&mut self.function, function), self.is_in_generator);
        self.is_in_generator |= is_iterator;
        if is_iterator {
            self.visible_names.reserve("step");
            self.all_names.reserve("step");
        }
        let body = self.scoped(|lowerer| lowerer.plain_body(code, is_iterator || code.is_async));
        (self.function, self.is_in_generator) = outside;
        let mut body = body?;
        if body.iter().any(|statement| {
            statement.any(&mut |inner| matches!(inner.kind, StmtKind::Keyword("goto", _)))
        }) {
            return gap("a goto into the middle of a loop that another goto makes");
        }
        if is_iterator {
            return self.generator(body, &returns, &code.returns);
        }
        let only_throws = matches!(
            body.last().map(|last| &last.kind),
            Some(StmtKind::Expr(Expr::Prefix("throw ", _)))
        );
        if returns != Ty::Void && completes(&body) && !only_throws {
            body.push(Stmt::throwing(Expr::new(
                java_lang("AssertionError"),
                [Expr::string("C# never gets here")],
            )));
        }
        if !code.is_async {
            return Ok(body);
        }
        let task = support("Task").call(
            if returns == Ty::Void {
                "asyncAction"
            } else {
                "async"
            },
            [Expr::lambda([], body)],
        );
        Ok(vec![if code.returns == Ty::Void {
            task.into()
        } else {
            Stmt::returning(task)
        }])
    }

    /// With `is_deferred`, the body will be inside a lambda or class, and so cannot assign the parameters.
    fn plain_body(&mut self, code: &Code, is_deferred: bool) -> Outcome<Vec<Stmt>> {
        let mut body = Vec::new();
        for local in code
            .parameters
            .iter()
            .filter(|parameter| matches!(parameter.passing, Passing::Value | Passing::In))
            .map(|parameter| parameter.local)
        {
            let value = self.variable(local)?.value;
            let is_changed = code.is_lambda
                && self.world.survey.is_mutable(&value.ty)
                && self.usage.mutated.contains(&local);
            if self.usage.is_shared(local)
                || is_changed
                || is_deferred && self.usage.assigned.contains(&local)
            {
                body.push(self.declare(local, &value.ty.clone(), Some(value))?);
            }
        }
        body.extend(match code.body {
            Some(Body::Block(block)) => self.block(block)?,
            Some(Body::Expression(value)) => self.declaring(|lowerer| lowerer.result(value))?,
            None => Vec::new(),
        });
        Ok(body)
    }

    fn yields(&self, node: Syntax) -> bool {
        match node {
            Syntax::Stmt(id) => match self.unit.stmts[id].kind {
                Written::YieldReturn(_) | Written::YieldBreak => true,
                Written::LocalFunction(_) => false,
                _ => self.unit.children(node).any(|child| self.yields(child)),
            },
            _ => false,
        }
    }
}
