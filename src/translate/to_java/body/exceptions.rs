//! `try`, exception filters and `using`.

use super::patterns::both;
use super::{Lowerer, Value};
use crate::ir::{self, ExprId, ExprKind, LocalId, StmtId, StmtKind as Written, Syntax};
use crate::resolve::{Binding, Ty};
use crate::translate::gap::{Outcome, gap};
use crate::translate::to_java::java_lang;
use crate::translate::to_java::survey::{code_of, has_storage};
use crate::translate::tree::{Catch, Expr, Stmt, StmtKind, Type};

type Rest<'r, 'w> = &'r mut dyn FnMut(&mut Lowerer<'w>) -> Outcome<Vec<Stmt>>;

impl<'w> Lowerer<'w> {
    pub(super) fn thrown(&mut self, id: ExprId) -> Outcome<Expr> {
        let value = self.value(id)?;
        let base = value
            .ty
            .id()
            .filter(|&id| self.is_translated(id))
            .and_then(|id| self.world.library_base(id));
        self.require_mapped(&base.unwrap_or(value.ty))?;
        Ok(value.code)
    }

    /// The Java classes whose instances count as a type's.
    pub(super) fn caught_types(&mut self, ty: &Ty) -> Outcome<Vec<Type>> {
        let Some(found) = self.world.input.mappings.facet(self.program, ty, "catch") else {
            let base = ty
                .id()
                .filter(|&id| self.is_translated(id) && self.world.is_exception(id))
                .and_then(|id| self.world.library_base(id));
            self.require_mapped(base.as_ref().unwrap_or(ty))?;
            return Ok(vec![self.boxed_type(ty)?]);
        };
        let mut classes = Vec::new();
        self.expand_facet(&found, None)?.any(&mut |part| {
            classes.extend(if let Expr::Type(class) = part {
                Some(class.clone())
            } else {
                None
            });
            false
        });
        Ok(classes)
    }

    pub(super) fn try_statement(
        &mut self,
        block: StmtId,
        catches: &[ir::Catch],
        finally: Option<StmtId>,
    ) -> Outcome<Vec<Stmt>> {
        let body = self.block(block)?;
        let exception = self.platform("System", "Exception", &[]);
        let types: Vec<Ty> = catches
            .iter()
            .map(|catch| {
                catch
                    .ty
                    .map_or(&exception, |ty| self.part.analysis.written_type(ty))
                    .clone()
            })
            .collect();

        let mut lowered: Vec<Catch> = Vec::new();
        let plain_count = (catches.iter().zip(&types))
            .position(|(catch, ty)| {
                catch.filter.is_some() || !ty.arguments().is_empty() || matches!(ty, Ty::Var(_))
            })
            .unwrap_or(catches.len());
        for (catch, ty) in catches.iter().zip(&types).take(plain_count) {
            let mut classes = self.caught_types(ty)?;
            classes.retain(|class| !lowered.iter().any(|earlier| earlier.types.contains(class)));
            let (name, body) = self.scoped(|lowerer| {
                let name = match catch
                    .local
                    .filter(|local| !lowerer.usage.assigned.contains(local))
                {
                    Some(local) => lowerer.claim(local),
                    None => lowerer.temporary("exception"),
                };
                let value = Value::fresh(Expr::local(&name), ty.clone());
                let mut body = Vec::new();
                match catch.local {
                    Some(local) if lowerer.usage.assigned.contains(&local) => {
                        body.push(lowerer.declare(local, ty, Some(value))?)
                    }
                    Some(local) => lowerer.bind(local, value, false),
                    None => {}
                }
                body.extend(lowerer.handler(catch, &name)?);
                Ok((name, body))
            })?;
            lowered.extend((!classes.is_empty()).then_some(Catch {
                types: classes,
                name: Some(name),
                filter: None,
                body,
            }));
        }
        if plain_count < catches.len() {
            self.require_quiet_filters(block, catches)?;
            lowered.push(self.filtered(
                &catches[plain_count..],
                &types[plain_count..],
                &exception,
            )?);
        }
        let finally = finally.map(|finally| self.block(finally)).transpose()?;
        Ok(vec![Stmt::attempt(body, lowered, finally)])
    }

    fn handler(&mut self, catch: &ir::Catch, name: &str) -> Outcome<Vec<Stmt>> {
        self.function.caught.push(name.to_owned());
        let body = self.block(catch.body);
        self.function.caught.pop();
        body
    }

    /// One catch of everything, which tests each clause in turn and throws again what none takes.
    fn filtered(&mut self, catches: &[ir::Catch], types: &[Ty], exception: &Ty) -> Outcome<Catch> {
        let name = self.temporary("exception");
        let (caught, mut arms) = (
            Value::fresh(Expr::local(&name), exception.clone()),
            Vec::new(),
        );
        for (catch, ty) in catches.iter().zip(types) {
            let (test, narrowed) = if ty == exception {
                (Expr::literal(true), caught.clone())
            } else {
                self.type_test(&caught, ty)?
            };
            catch
                .local
                .into_iter()
                .for_each(|local| self.bind(local, narrowed.clone(), false));
            let filter = catch.filter.map_or(Ok(Expr::literal(true)), |filter| {
                self.filter(filter, catch.local)
            })?;
            arms.push((both(test, filter), self.handler(catch, &name)?));
        }
        let last = arms
            .pop_if(|(test, _)| test.is_literal("true"))
            .map_or(vec![Stmt::throwing(caught.code)], |(_, body)| body);
        let body = arms.into_iter().rev().fold(last, |rest, (test, body)| {
            vec![Stmt::branch(test, body, rest)]
        });
        Ok(Catch {
            types: vec![java_lang("RuntimeException")],
            name: Some(name),
            filter: None,
            body,
        })
    }

    /// A filter that throws counts as false.
    fn filter(&mut self, id: ExprId, caught: Option<LocalId>) -> Outcome<Expr> {
        if self.cannot_throw(id, caught) {
            return self.condition(id);
        }
        let outside = std::mem::replace(&mut self.declares_patterns_ahead, true);
        let test = self.condition(id);
        self.declares_patterns_ahead = outside;
        let name = self.temporary("matches");
        let answer = |value| vec![Expr::local(&name).assign(value).into()];
        let failed = Catch {
            types: vec![java_lang("RuntimeException")],
            name: Some(self.temporary("ignored")),
            filter: None,
            body: answer(Expr::literal(false)),
        };
        let attempt = Stmt::attempt(answer(test?), vec![failed], None);
        Ok(Expr::local(&name).after(vec![
            Stmt::local(Type::word("boolean"), &name, None),
            attempt,
        ]))
    }

    /// Whether it only compares variables, constants and what the caught exception stores.
    fn cannot_throw(&self, filter: ExprId, caught: Option<LocalId>) -> bool {
        use ir::BinaryOperator::{Add, Divide, Remainder};
        let (program, analysis) = (self.program, self.part.analysis);
        self.unit.descendants(Syntax::Expr(filter)).all(|node| {
        let Syntax::Expr(id) = node else { return true };
        match (&self.unit.exprs[id].kind, analysis.binding_of(id)) {
            _ if self.constant(id).is_some() => true,
            (_, Binding::Local(_) | Binding::Type) | (ExprKind::Is { .. }, _) => true,
            (ExprKind::Binary { operator, .. }, Binding::None) => !matches!(operator, Add | Divide | Remainder) && !self.is_checked,
            (ExprKind::Unary { operator, .. }, Binding::None) => *operator == ir::UnaryOperator::Not,
            (kind, Binding::Field(field)) => {
                let is_present = |receiver| caught.map(Binding::Local) == Some(analysis.binding_of(receiver));
                (!self.is_translated(field.owner) || has_storage(program, field))
                    && !matches!(kind, ExprKind::Member { receiver, .. } if !is_present(*receiver))
            }
            _ => false,
        }
    })
    }

    /// Whether the client's own code could make a `Dispose` throw. C# then forgets the exception before, and Java keeps it.
    fn may_fail_to_dispose(&self, ty: &Ty) -> bool {
        let (program, input) = (self.program, self.world.input);
        let Some(class) = ty.id() else { return true };
        let heirs = self
            .world
            .survey
            .descendants
            .get(&class)
            .into_iter()
            .flatten();
        let mut methods = heirs
            .flat_map(|&heir| program.ancestor_ids(heir))
            .filter(|&id| self.is_translated(id))
            .flat_map(|id| program.declared_methods(id, "Dispose".into()));
        !self.is_translated(class)
            && program.is_interface(class)
            && program.info(class).name == "IDisposable"
            || methods.any(|&method| {
                let ((unit, mut code), analysis) = (
                    code_of(program, method),
                    input.part(method.owner, method.part).analysis,
                );
                code.any(|node| match node {
                    Syntax::Stmt(id) => matches!(unit.stmts[id].kind, Written::Throw(_)),
                    Syntax::Expr(id) => match analysis.binding_of(id) {
                        Binding::Method(called) => {
                            !matches!(
                                program.info(called.owner).name.as_str(),
                                "Console" | "GC" | "String"
                            ) && program.method(called).ident.name != "Dispose"
                                || self.is_translated(called.owner) && called.owner != method.owner
                        }
                        _ => matches!(
                            unit.exprs[id].kind,
                            ExprKind::Index { .. }
                                | ExprKind::Cast { .. }
                                | ExprKind::Unary {
                                    operator: ir::UnaryOperator::Throw,
                                    ..
                                }
                        ),
                    },
                    Syntax::Pattern(_) => false,
                })
            })
    }

    /// .NET runs a filter before the `finally` blocks inside its `try`, and Java could only run it after them.
    fn require_quiet_filters(&self, body: StmtId, catches: &[ir::Catch]) -> Outcome<()> {
        let (survey, analysis) = (&self.world.survey, self.part.analysis);
        let calls = |node, methods: &crate::base::Set<_>| matches!(node, Syntax::Expr(id) if matches!(analysis.binding_of(id), Binding::Method(method) if methods.contains(&method)));
        let mut filters = catches
            .iter()
            .filter_map(|catch| catch.filter)
            .flat_map(|filter| self.unit.descendants(Syntax::Expr(filter)));
        let is_cleanup = |node| {
            calls(node, &survey.cleaning)
                || matches!(node, Syntax::Stmt(id) if crate::translate::to_java::survey::cleans_up(&self.unit.stmts[id].kind))
        };
        let is_noticed = filters.any(|node| calls(node, &survey.noticeable) || matches!(node, Syntax::Expr(id) if matches!(self.unit.exprs[id].kind, ExprKind::Assign { .. })));
        match is_noticed && self.unit.descendants(Syntax::Stmt(body)).any(is_cleanup) {
            true => gap("an exception filter with effects that must run before a finally block"),
            false => Ok(()),
        }
    }

    fn is_awaited(&self, resource: StmtId) -> bool {
        let span = self.unit.stmts[resource].span;
        let before = self.part.source.text[..span.start as usize]
            .trim_end()
            .trim_end_matches('(')
            .trim_end();
        self.part.text(span).starts_with("await using") || before.ends_with("await using")
    }

    /// Disposes of what `resource` declares or names once `rest` has run.
    pub(super) fn using(&mut self, resource: StmtId, rest: Rest<'_, 'w>) -> Outcome<Vec<Stmt>> {
        let mut resources = Vec::new();
        match &self.unit.stmts[resource].kind {
            Written::Variables { variables, .. } => {
                for &(local, value) in variables {
                    resources.push((
                        self.local_variable(local, value)?,
                        self.variable(local)?.value,
                    ));
                }
            }
            Written::Expression(value) => {
                let (value, name) = (self.value(*value)?, self.temporary("resource"));
                let value = self.copied(value)?;
                resources.push((
                    vec![Stmt::local(self.ty(&value.ty)?, &name, value.code)],
                    Value::new(Expr::local(name), value.ty),
                ));
            }
            _ => return gap("a syntax error"),
        }
        let mut body = rest(self)?;
        let is_awaited = self.is_awaited(resource);
        for (mut setup, value) in resources.into_iter().rev() {
            let disposable = self.platform("System", "IDisposable", &[]);
            let is_own = value.ty.id().is_none_or(|id| self.is_translated(id));
            let receiver = if is_own && !is_awaited {
                self.convert(value.clone(), &disposable)?
            } else {
                value.clone()
            };
            let release = match is_awaited && is_own {
                true => self
                    .call_named(&receiver, "DisposeAsync", Vec::new())?
                    .code
                    .call("await", []),
                false => self.call_named(&receiver, "Dispose", Vec::new())?.code,
            };
            let is_native = setup.len() == 1
                && !self.may_fail_to_dispose(&value.ty)
                && matches!(&release, Expr::Call { callee, .. } if matches!(&**callee, Expr::Member(own, _, name) if name == "close" && *own.bare() == value.code));
            let (resources, finally) = match is_native {
                true => (std::mem::take(&mut setup), None),
                false => (
                    Vec::new(),
                    Some(vec![Stmt::branch(
                        value.code.binary("!=", Expr::null()),
                        vec![release.into()],
                        Vec::new(),
                    )]),
                ),
            };
            setup.push(
                StmtKind::Try {
                    resources,
                    body,
                    catches: Vec::new(),
                    finally,
                }
                .into(),
            );
            body = setup;
        }
        Ok(body)
    }
}
