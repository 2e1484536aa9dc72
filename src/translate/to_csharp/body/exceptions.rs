//! `throw`, `catch`, `finally` and try-with-resources.

use super::super::{TARGET, system};
use super::jumps::Finally;
use super::{Lowering, Value};
use crate::ir::{self, ExprId, ExprKind, StmtId, TypeRefKind};
use crate::resolve::{Binding, MethodId, Ty};
use crate::translate::gap::{Outcome, gap};
use crate::translate::tree::{Catch, Expr, Stmt, StmtKind};

impl Lowering<'_> {
    pub fn throw(&mut self, value: ExprId) -> Outcome<StmtKind> {
        let is_caught =
            |local| Some(local) == self.function.caught && !self.usage.reassigned.contains(&local);
        if matches!(self.part.analysis.binding_of(value), Binding::Local(local) if is_caught(local))
        {
            return Ok(StmtKind::Throw(None));
        }
        let thrown = self.standalone(value)?;
        Ok(StmtKind::Throw(Some(
            self.convert(thrown, &self.design.core("Throwable"))?.code,
        )))
    }

    pub fn try_statement(
        &mut self,
        resources: &[StmtId],
        body: StmtId,
        written: &[ir::Catch],
        finally: Option<StmtId>,
        out: &mut Vec<Stmt>,
    ) -> Outcome<()> {
        let body = self.scoped(|this| this.with_resources(resources, body))?;
        let catches: Vec<Catch> = written
            .iter()
            .map(|catch| self.scoped(|this| this.catch(catch)))
            .collect::<Outcome<_>>()?;
        let Some(finally) = finally else {
            match (catches.is_empty(), &body[..]) {
                (true, [_]) => out.extend(body),
                (true, _) => out.push(StmtKind::Block(body).into()),
                (false, _) => out.push(Stmt::attempt(body, catches, None)),
            }
            return Ok(());
        };
        self.function.finally_blocks.push(Finally {
            depth: self.function.targets.len(),
            ..Finally::default()
        });
        let caught = self.function.caught.take();
        let finally = self.block(finally);
        self.function.caught = caught;
        let Finally { exits, result, .. } = self.function.finally_blocks.pop().unwrap_or_default();
        let whole = Stmt::attempt(body, catches, Some(finally?));
        if exits.is_empty() {
            out.push(whole);
            return Ok(());
        }
        out.extend(result.map(|name| {
            Stmt::local(
                self.design.csharp(&self.function.returns),
                name,
                Expr::literal("default"),
            )
        }));
        let name = self.scoped(|this| this.temporary("exit"));
        let exit = |(number, jump): (usize, Stmt)| Catch {
            types: vec![TARGET.support("FinallyExit")],
            filter: Some(
                Expr::local(&name)
                    .member("Number")
                    .binary("==", Expr::literal(number)),
            ),
            name: Some(name.clone()),
            body: vec![jump],
        };
        // .NET runs no `finally` for an exception that nothing catches.
        let unwind = Catch {
            types: Vec::new(),
            name: None,
            filter: None,
            body: vec![StmtKind::Throw(None).into()],
        };
        out.push(Stmt::attempt(
            vec![whole],
            (1..).zip(exits).map(exit).chain([unwind]).collect(),
            None,
        ));
        Ok(())
    }

    fn with_resources(&mut self, resources: &[StmtId], body: StmtId) -> Outcome<Vec<Stmt>> {
        let Some((&first, rest)) = resources.split_first() else {
            return self.contents(body);
        };
        let (declaration, resource) = match &self.unit.stmts[first].kind {
            ir::StmtKind::Variables { variables, .. } if variables.len() == 1 => (
                Some(self.declaration(variables[0].0, variables[0].1)?),
                self.local(variables[0].0)?,
            ),
            ir::StmtKind::Expression(value) => (None, self.standalone(*value)?),
            _ => return gap("the code has a syntax error"),
        };
        // A stream is a plain sequence here, and holds nothing to close.
        if (resource.ty.id())
            .is_some_and(|id| self.design.descends_from(id, "java.util.stream.BaseStream"))
        {
            return Ok(declaration
                .into_iter()
                .chain(self.with_resources(rest, body)?)
                .collect());
        }
        let may_fail = self.may_fail_to_close(&resource.ty);
        let closeable = self
            .convert(resource, &self.design.core("AutoCloseable"))?
            .code;
        if !may_fail {
            let body = self.scoped(|this| this.with_resources(rest, body))?;
            return Ok(vec![Stmt::using(
                declaration.unwrap_or(closeable.into()),
                body,
            )]);
        }
        let guard = self.temporary(&format!(
            "{}Resource",
            crate::translate::hoist::name_for(&closeable)
        ));
        let body = self.scoped(|this| this.with_resources(rest, body))?;
        let failure = self.scoped(|this| this.temporary("failure"));
        let filter = Expr::local(&guard).call("Fails", [Expr::local(&failure)]);
        let watch = Catch {
            types: vec![system("Exception")],
            name: Some(failure),
            filter: Some(filter),
            body: vec![StmtKind::Throw(None).into()],
        };
        let guard = Stmt::local(
            None,
            guard,
            Expr::new(TARGET.support("Resource"), [closeable]),
        );
        Ok(declaration
            .into_iter()
            .chain([Stmt::using(
                guard,
                vec![Stmt::attempt(body, vec![watch], None)],
            )])
            .collect())
    }

    /// C#'s `using` lets a failure to close replace the body's, so it serves only where the client's code cannot cause one.
    fn may_fail_to_close(&self, ty: &Ty) -> bool {
        let (design, program) = (self.design, self.design.program);
        let Some(class) = ty.id().filter(|&id| design.is_translated(id)) else {
            return design.csharp(ty) == system("IDisposable");
        };
        let own = program
            .overloads(class, "close".into())
            .into_iter()
            .map(|found| found.method)
            .find(|&method| program.method(method).parameters.is_empty());
        let Some((close, body)) = own
            .filter(|&close| !design.is_overridden(close))
            .and_then(|close| Some((close, program.method(close).body?)))
        else {
            return true;
        };
        let part = design.part(close.owner);
        let is_harmless = |called: MethodId| {
            let name = program.method(called).ident.name;
            !design.is_translated(called.owner)
                && matches!(
                    name.as_str(),
                    "print" | "println" | "append" | "add" | "put" | "push" | "clear" | "size"
                )
        };
        part.home.unit.descendants(body.into()).any(|node| match node {
            ir::Syntax::Stmt(id) => matches!(part.home.unit.stmts[id].kind, ir::StmtKind::Throw(_)),
            ir::Syntax::Expr(id) => matches!(part.home.unit.exprs[id].kind, ExprKind::Call { .. }) && !matches!(part.analysis.binding_of(id), Binding::Method(called) if is_harmless(called)),
            ir::Syntax::Pattern(_) => false,
        })
    }

    fn caught_types(&self, catch: &ir::Catch) -> Vec<Ty> {
        let Some(written) = catch
            .ty
            .or(catch.local.and_then(|local| self.unit.locals[local].ty))
        else {
            return Vec::new();
        };
        let resolved = |&ty| {
            self.design
                .reify(&self.design.program.type_written_in(self.class, 0, ty))
        };
        match &self.unit.type_refs[written].kind {
            TypeRefKind::Union(alternatives) => alternatives.iter().map(resolved).collect(),
            _ => vec![resolved(&written)],
        }
    }

    /// After `is not`, C# would take the name for a member of the class that has it.
    fn is_no_error(&self, exception: Expr) -> Expr {
        let (design, error) = (self.design, TARGET.support("Error").into());
        match design
            .program
            .enclosing(self.class)
            .any(|id| design.has_member(id, "Error"))
        {
            true => exception.binary("is", error).prefix("!"),
            false => exception.binary("is not", error),
        }
    }

    fn catch(&mut self, catch: &ir::Catch) -> Outcome<Catch> {
        let design = self.design;
        let Some(local) = catch.local else {
            return gap("the code has a syntax error");
        };
        let (types, throwable) = (self.caught_types(catch), design.core("Throwable"));
        if let Some(foreign) = types.iter().find(|ty| !design.upcasts(ty, &throwable)) {
            return design
                .mapped(foreign)
                .and_then(|_| self.undeclared(foreign));
        }
        let takes_null_failures =
            |ty| design.is_broad(ty) || design.is(ty, "java.lang.NullPointerException");
        if types.iter().any(takes_null_failures) {
            for id in design.texts_of_caught(self.class, catch) {
                self.notes.push((
                    self.part.place(self.unit.exprs[id].span),
                    "A NullPointerException from the runtime has no message, where JDK 17 says what was null".to_owned(),
                ));
            }
        }
        let name = self.name_for(local);
        let exception = Value::new(Expr::local(&name).fixed(), throwable.clone());
        let (ty, filter) = match &types[..] {
            [only]
                if design.sees_failed_initializers
                    && design.is(only, "java.lang.RuntimeException") =>
            {
                (
                    only.clone(),
                    Some(
                        exception
                            .code
                            .binary("is not", system("TypeInitializationException").into()),
                    ),
                )
            }
            [only]
                if design.is(only, "java.lang.Exception") && !design.sees_failed_initializers =>
            {
                (only.clone(), Some(self.is_no_error(exception.code)))
            }
            [only] if self.is_tested_by_type(only) => (only.clone(), None),
            _ => {
                let tests = types
                    .iter()
                    .map(|ty| self.is_instance(exception.clone(), ty))
                    .collect::<Outcome<Vec<_>>>()?;
                (
                    throwable,
                    tests.into_iter().reduce(|any, next| any.binary("||", next)),
                )
            }
        };
        self.bind(
            local,
            &name,
            Value::new(Expr::Nothing, ty.clone()).present(),
        );
        let outer = self.function.caught.replace(local);
        let body = self.contents(catch.body);
        self.function.caught = outer;
        let body = body?;
        let is_used = filter.is_some()
            || body
                .iter()
                .any(|statement| statement.any_expression(&mut |part| *part == Expr::local(&name)));
        Ok(Catch {
            types: vec![design.csharp(&ty)],
            name: is_used.then_some(name),
            filter,
            body,
        })
    }
}
