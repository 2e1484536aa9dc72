//! Loops. C#'s `foreach` takes more kinds of source than Java's, and disposes of its enumerator.

use super::numbers::masked;
use super::{Lowerer, Value};
use crate::ir::{ExprId, Primitive, StmtId, StmtKind as Written, Syntax};
use crate::resolve::{Binding, Ty};
use crate::translate::gap::{Outcome, gap};
use crate::translate::to_java::constants::Constant;
use crate::translate::to_java::java_lang;
use crate::translate::to_java::{support, support_type};
use crate::translate::tree::{Expr, Stmt, StmtKind, Type};

impl Lowerer<'_> {
    pub(super) fn repetition(&mut self, id: StmtId) -> Outcome<Vec<Stmt>> {
        let kind = match &self.unit.stmts[id].kind {
            // Each round has its own of the variables that the condition declares.
            Written::While { condition, body } if self.declares_captured(*condition) => {
                let mut round = self.declaring(|lowerer| {
                    let leave = vec![StmtKind::Break(None).into()];
                    let outside = std::mem::replace(&mut lowerer.declares_patterns_ahead, true);
                    let test = lowerer.condition(*condition);
                    lowerer.declares_patterns_ahead = outside;
                    Ok(vec![Stmt::branch(test?.negated(), leave, Vec::new())])
                })?;
                round.extend(self.block(*body)?);
                StmtKind::While {
                    condition: Expr::literal(true),
                    body: round,
                }
            }
            Written::While { condition, body } => StmtKind::While {
                condition: self.loop_condition(*condition)?,
                body: self.block(*body)?,
            },
            Written::DoWhile { body, condition } => StmtKind::DoWhile {
                body: self.block(*body)?,
                condition: self.condition(*condition)?,
            },
            Written::For {
                setup,
                condition,
                steps,
                body,
            } => {
                let setup = setup
                    .iter()
                    .map(|&id| self.statement(id))
                    .collect::<Outcome<Vec<_>>>()?
                    .concat();
                let condition = condition
                    .map(|condition| self.loop_condition(condition))
                    .transpose()?;
                let steps = steps
                    .iter()
                    .map(|&step| self.effect(step))
                    .collect::<Outcome<Vec<Expr>>>()?;
                let mut body = self.block(*body)?;
                let is_complex = |step: &Expr| {
                    step.any(&mut |part| matches!(part, Expr::Staged(..)))
                        || step.assigned().is_none() && !matches!(step, Expr::Call { .. })
                };
                if !steps.iter().any(is_complex) {
                    return Ok(vec![
                        StmtKind::For {
                            setup,
                            condition,
                            steps,
                            body,
                        }
                        .into(),
                    ]);
                }
                let label = self.temporary("round");
                super::jumps::retarget(
                    &mut body,
                    &StmtKind::Continue(None),
                    &StmtKind::Break(Some(label.clone())),
                );
                let body = [Stmt::from(StmtKind::Block(body)).labeled(label)]
                    .into_iter()
                    .chain(steps.into_iter().map(Stmt::from))
                    .collect();
                StmtKind::For {
                    setup,
                    condition,
                    steps: Vec::new(),
                    body,
                }
            }
            Written::ForEach {
                variable,
                source,
                body,
                ..
            } => return self.for_each(*variable, *source, *body),
            _ => return gap("a syntax error"),
        };
        Ok(vec![kind.into()])
    }

    /// Java refuses the code that a constant condition cuts off.
    fn loop_condition(&mut self, id: ExprId) -> Outcome<Expr> {
        Ok(match self.constant(id) {
            Some(Constant::Bool(true)) => Expr::literal(true),
            Some(Constant::Bool(false)) => Expr::from(java_lang("Boolean")).member("FALSE"),
            _ => self.condition(id)?,
        })
    }

    fn declares_captured(&self, condition: ExprId) -> bool {
        let span = self.unit.exprs[condition].span;
        (self.usage.captured.iter())
            .any(|&local| span.contains(self.unit.locals[local].ident.offset))
    }

    /// A value as an `Iterable`, and the type of its items.
    pub(super) fn as_sequence(&mut self, value: Value) -> Outcome<(Value, Ty)> {
        let program = self.program;
        let generic =
            program.platform_type("System.Collections.Generic".into(), "IEnumerable".into(), 1);
        if let Ty::Array(element, rank @ 2..) = &value.ty {
            let code = support("ArrayViews")
                .call("flattened", [value.code, Expr::literal(rank)])
                .of([self.boxed_type(element)?]);
            return Ok((
                Value::new(
                    code,
                    self.platform(
                        "System.Collections.Generic",
                        "IEnumerable",
                        value.ty.parts(),
                    ),
                ),
                (**element).clone(),
            ));
        }
        match generic.and_then(|id| program.as_supertypes(&value.ty, id).into_iter().next()) {
            Some(sequence) => Ok((
                self.convert(value, &sequence)?,
                sequence.arguments()[0].clone(),
            )),
            None => Ok((
                self.convert(
                    value,
                    &self.platform("System.Collections", "IEnumerable", &[]),
                )?,
                program.root_type().clone(),
            )),
        }
    }

    fn for_each(&mut self, variable: ExprId, source: ExprId, body: StmtId) -> Outcome<Vec<Stmt>> {
        let (program, mut source) = (self.program, self.value(source)?);
        if self.is_span(&source.ty) {
            let sequence = self.platform(
                "System.Collections.Generic",
                "IEnumerable",
                source.ty.arguments(),
            );
            source = Value::new(support("Span").call("itemsOf", [source.code]), sequence);
        }
        // An async iterator waits on its reader's thread, so it is read like any other.
        if self.is_platform(&source.ty, "System.Collections.Generic", "IAsyncEnumerable") {
            source.ty = self.platform(
                "System.Collections.Generic",
                "IEnumerable",
                source.ty.arguments(),
            );
        }
        let yields = self.function.is_iterator && self.unit.descendants(Syntax::Stmt(body)).any(|node| matches!(node, Syntax::Stmt(id) if matches!(self.unit.stmts[id].kind, Written::YieldReturn(_))));
        let is_own = source.ty.id().is_some_and(|id| self.is_translated(id));
        let is_lazy = is_own
            || source
                .ty
                .id()
                .is_some_and(|id| program.info(id).name.ends_with("Enumerable"));
        let is_enumerable = source.ty.id().is_none_or(|id| {
            program
                .ancestor_ids(id)
                .any(|base| program.info(base).name == "IEnumerable")
        });
        if yields
            || is_lazy && self.world.survey.has_closing_enumerators
            || is_own && !is_enumerable
        {
            return self.enumeration(variable, source, is_enumerable, body);
        }
        let (code, element) = match &source.ty {
            Ty::Array(element, 1) => (source.code, (**element).clone()),
            ty if program.is_string(ty) => (
                source.code.call("toCharArray", []),
                Ty::Primitive(Primitive::Char),
            ),
            _ => self
                .as_sequence(source.clone())
                .map(|(sequence, element)| (sequence.code, element))?,
        };
        let is_signed =
            matches!(source.ty, Ty::Array(_, 1)) && element == Ty::Primitive(Primitive::U8);
        let (mut ty, mut statements) = (self.ty(&element)?, Vec::new());
        let name = match self.part.analysis.binding_of(variable) {
            Binding::Local(local)
                if !is_signed
                    && program.is_same_type(self.part.analysis.type_of_local(local), &element)
                    && !(self.world.survey.is_mutable(&element)
                        && self.usage.mutated.contains(&local)) =>
            {
                let name = self.claim(local);
                self.bind(local, Value::new(Expr::local(&name), element), false);
                name
            }
            _ => {
                let name = self.temporary("item");
                let item = if is_signed {
                    masked(Expr::local(&name), Primitive::U8)
                } else {
                    Expr::local(&name)
                };
                ty = if is_signed { Type::word("byte") } else { ty };
                self.assign_item(variable, Value::new(item, element), &mut statements)?;
                name
            }
        };
        statements.extend(self.block(body)?);
        Ok(vec![
            StmtKind::ForEach {
                ty: Some(ty),
                name,
                source: code,
                body: statements,
            }
            .into(),
        ])
    }

    /// The variable's type comes from `GetEnumerator`, which may know more than `IEnumerable` does.
    fn assign_item(&mut self, variable: ExprId, item: Value, out: &mut Vec<Stmt>) -> Outcome<()> {
        let item = match self.part.analysis.binding_of(variable) {
            Binding::Local(local) => {
                self.conversion(item, self.part.analysis.type_of_local(local), true)?
            }
            _ => item,
        };
        self.assign_parts(variable, item, out)
    }

    /// With an enumerator that only has the members that `foreach` needs.
    fn own_enumeration(
        &mut self,
        variable: ExprId,
        start: Value,
        body: StmtId,
    ) -> Outcome<Vec<Stmt>> {
        let mut ancestors = start
            .ty
            .id()
            .into_iter()
            .flat_map(|id| self.program.ancestor_ids(id));
        let is_disposable = ancestors.any(|id| self.program.info(id).name == "IDisposable");
        let (mut setup, mut round) = (Vec::new(), Vec::new());
        let start = self.copied(start)?;
        let items = self.saved(start, &mut setup)?;
        let condition = self.call_named(&items, "MoveNext", Vec::new())?.code;
        let item = self.property(&items, "Current".into())?;
        self.assign_item(variable, item, &mut round)?;
        round.extend(self.block(body)?);
        let body = vec![
            StmtKind::While {
                condition,
                body: round,
            }
            .into(),
        ];
        if !is_disposable {
            return Ok([setup, body].concat());
        }
        let finally = Some(vec![
            self.call_named(&items, "Dispose", Vec::new())?.code.into(),
        ]);
        setup.push(Stmt::attempt(body, Vec::new(), finally));
        Ok(setup)
    }

    fn enumeration(
        &mut self,
        variable: ExprId,
        source: Value,
        is_enumerable: bool,
        body: StmtId,
    ) -> Outcome<Vec<Stmt>> {
        let (start, element) = if is_enumerable {
            let (sequence, element) = self.as_sequence(source)?;
            (support("Enumerator").call("of", [sequence.code]), element)
        } else {
            let start = self.call_named(&source, "GetEnumerator", Vec::new())?;
            if self.require_mapped(&start.ty)?.raw() != support_type("Enumerator") {
                return self.own_enumeration(variable, start, body);
            }
            (
                start.code,
                start
                    .ty
                    .arguments()
                    .first()
                    .unwrap_or(self.program.root_type())
                    .clone(),
            )
        };
        let (name, mut statements) = (self.temporary("items"), Vec::new());
        let ty = support_type("Enumerator").of([if self.program.is_root(&element) {
            Type::word("?")
        } else {
            self.boxed_type(&element)?
        }]);
        self.assign_item(
            variable,
            Value {
                is_boxed: true,
                ..Value::new(Expr::local(&name).call("getCurrent", []), element)
            },
            &mut statements,
        )?;
        statements.extend(self.block(body)?);
        let body = vec![
            StmtKind::While {
                condition: Expr::local(&name).call("moveNext", []),
                body: statements,
            }
            .into(),
        ];
        // A resource's failure to close would only be added to the body's exception, which in C# it replaces.
        let finally = Some(vec![Expr::local(&name).call("close", []).into()]);
        Ok(vec![
            Stmt::local(ty, name, start),
            Stmt::attempt(body, Vec::new(), finally),
        ])
    }
}
