//! Blocks and the plain statements.

use super::Lowerer;
use super::jumps::{goto, landing};
use crate::ir::{ExprId, LocalId, StmtId, StmtKind as Written};
use crate::resolve::Ty;
use crate::translate::gap::{Outcome, gap};
use crate::translate::tree::{Expr, Stmt, StmtKind};

/// Where a value is built in a temporary, the statements that build it in `target` itself instead.
pub fn adopt(value: &mut Expr, target: &Expr) -> Option<(Expr, Vec<Stmt>)> {
    let Expr::Staged(setup, result) = value else {
        return None;
    };
    let StmtKind::Local {
        name,
        value: first @ Some(_),
        ..
    } = &mut setup.first_mut()?.kind
    else {
        return None;
    };
    if **result != Expr::local(&*name) {
        return None;
    }
    let (first, mut rest) = (first.take()?, setup.split_off(1));
    for statement in &mut rest {
        statement.visit_expressions_mut(&mut |part| {
            if part == &**result {
                *part = target.clone();
            }
        });
    }
    Some((first, rest))
}

impl Lowerer<'_> {
    pub(super) fn block(&mut self, id: StmtId) -> Outcome<Vec<Stmt>> {
        self.scoped(|lowerer| lowerer.statements_of(id))
    }

    /// The statements of a block, or the one statement, with their comments and in the current scope.
    pub(super) fn statements_of(&mut self, id: StmtId) -> Outcome<Vec<Stmt>> {
        let written = &self.unit.stmts[id];
        let ids = if let Written::Block(ids) = &written.kind {
            &ids[..]
        } else {
            std::slice::from_ref(&id)
        };
        let mut statements = self.sequence(ids)?;
        statements.extend(self.part.source.trivia(&mut self.cursor, written.span.end));
        if statements
            .first()
            .is_some_and(|first| first.kind == StmtKind::Blank)
        {
            statements.remove(0);
        }
        self.resolve_gotos(statements)
    }

    pub(super) fn sequence(&mut self, ids: &[StmtId]) -> Outcome<Vec<Stmt>> {
        let mut statements = Vec::new();
        for (index, &id) in ids.iter().enumerate() {
            let (written, rest) = (&self.unit.stmts[id], &ids[index + 1..]);
            statements.extend(
                self.part
                    .source
                    .trivia(&mut self.cursor, written.span.start),
            );
            if self.world.input.adaptation.omits(self.part, written.span) {
                self.cursor = written.span.end;
                continue;
            }
            let place = self.part.place(written.span);
            self.place = Some(place);
            let is_resource = matches!(written.kind, Written::Variables { disposed: true, .. });
            let lowered = self.declaring(|lowerer| {
                if is_resource {
                    lowerer.using(id, &mut |lowerer| lowerer.sequence(rest))
                } else {
                    lowerer.statement(id)
                }
            });
            statements.extend(
                lowered
                    .map_err(|gap| gap.at(place))?
                    .into_iter()
                    .map(|statement| Stmt {
                        place: statement.place.or(Some(place)),
                        ..statement
                    }),
            );
            if is_resource {
                break;
            }
        }
        Ok(statements)
    }

    pub(super) fn statement(&mut self, id: StmtId) -> Outcome<Vec<Stmt>> {
        let kind = match &self.unit.stmts[id].kind {
            Written::Block(ids) if ids.is_empty() => return Ok(Vec::new()),
            Written::Block(_) => StmtKind::Block(self.block(id)?),
            Written::Expression(value) => match self.effect(*value)? {
                // Its variables may be needed later, as after a deconstruction.
                Expr::Staged(setup, result) if *result == Expr::Nothing => return Ok(setup),
                effect => StmtKind::Expr(effect),
            },
            Written::Variables { variables, .. } => {
                return Ok(variables
                    .iter()
                    .map(|&(local, value)| self.local_variable(local, value))
                    .collect::<Outcome<Vec<_>>>()?
                    .concat());
            }
            Written::LocalFunction(decl) => return self.local_function(*decl).map(|()| Vec::new()),
            Written::If {
                condition,
                then,
                otherwise,
            } => {
                let (condition, then) = (self.condition(*condition)?, self.block(*then)?);
                StmtKind::If {
                    condition,
                    then,
                    otherwise: otherwise
                        .map_or(Ok(Vec::new()), |otherwise| self.block(otherwise))?,
                }
            }
            Written::While { .. }
            | Written::DoWhile { .. }
            | Written::For { .. }
            | Written::ForEach { .. } => {
                return self.breakable(true, |lowerer| lowerer.repetition(id));
            }
            Written::Switch { value, cases } => {
                let (mut holders, statements) =
                    self.reading_once(super::switches::patterns_of(cases), |lowerer| {
                        lowerer.breakable(false, |lowerer| lowerer.switch_statement(*value, cases))
                    })?;
                holders.extend(statements);
                return Ok(holders);
            }
            Written::Return(None) => StmtKind::Return(None),
            Written::Return(Some(value)) => return self.result(*value),
            Written::YieldReturn(value) => StmtKind::Keyword(
                "yield return",
                Some(self.stored_value(*value, &self.function.returns.clone(), true)?),
            ),
            Written::YieldBreak => StmtKind::Return(Some(Expr::literal(false))),
            Written::Break(_) => StmtKind::Break(None),
            Written::Continue(_) => StmtKind::Continue(None),
            Written::Goto(label) => goto(label),
            Written::GotoCase(target) => return self.goto_case(*target),
            Written::Labeled { label, body } => {
                return Ok([vec![landing(label)], self.statement(*body)?].concat());
            }
            Written::Throw(Some(value)) => StmtKind::Throw(Some(self.thrown(*value)?)),
            Written::Throw(None) => StmtKind::Throw(self.function.caught.last().map(Expr::local)),
            Written::Try {
                resources,
                body,
                catches,
                finally,
            } => {
                return match resources.first() {
                    Some(&resource) => self.scoped(|lowerer| {
                        lowerer.using(resource, &mut |lowerer| lowerer.block(*body))
                    }),
                    None => self.try_statement(*body, catches, *finally),
                };
            }
            Written::Lock { value, body } => StmtKind::Guarded {
                keyword: "synchronized",
                value: Some(self.value(*value)?.code),
                body: self.block(*body)?,
            },
            Written::Checked { is_checked, body } => {
                let outside = std::mem::replace(&mut self.is_checked, *is_checked);
                let body = self.block(*body);
                self.is_checked = outside;
                StmtKind::Block(body?)
            }
            Written::LocalType(_) | Written::Yield(_) | Written::Assert { .. } => {
                return gap("a syntax error");
            }
        };
        Ok(vec![kind.into()])
    }

    /// Returns a value, or only evaluates it where the function returns nothing.
    pub(super) fn result(&mut self, value: ExprId) -> Outcome<Vec<Stmt>> {
        let is_throw = matches!(
            self.unit.exprs[value].kind,
            crate::ir::ExprKind::Unary {
                operator: crate::ir::UnaryOperator::Throw,
                ..
            }
        );
        Ok(vec![match self.function.returns.clone() {
            ty if ty == Ty::Void || is_throw => self.effect(value)?.into(),
            ty => Stmt::returning(self.stored_value(value, &ty, self.function.returns_boxed)?),
        }])
    }

    pub(super) fn local_variable(
        &mut self,
        local: LocalId,
        initializer: Option<ExprId>,
    ) -> Outcome<Vec<Stmt>> {
        let (is_written, declared) = (
            self.unit.locals[local].ty.is_some(),
            self.part.analysis.type_of_local(local),
        );
        let first = initializer
            .map(|value| self.value_for(value, declared))
            .transpose()?;
        let ty = first
            .as_ref()
            .filter(|first| {
                !is_written && !self.program.is_same_type(&first.ty, declared)
                    || declared.has_unknowns()
            })
            .map_or(declared, |first| &first.ty)
            .clone();
        let constant = first
            .as_ref()
            .and_then(|first| first.constant.clone())
            .filter(|_| {
                self.unit.locals[local]
                    .modifiers
                    .contains(crate::ir::Modifiers::CONST)
            });
        let mut declaration = self.declare(local, &ty, first)?;
        if let (Some(variable), Some(_)) = (self.variables.get_mut(&local), &constant) {
            variable.value.constant = constant;
        }
        let mut rest = Vec::new();
        if let StmtKind::Local {
            name,
            value: Some(value),
            ..
        } = &mut declaration.kind
            && matches!(value, Expr::Staged(setup, _) if matches!(&setup[0].kind, StmtKind::Local { ty: own, .. } if *own == self.ty(&ty).ok()))
            && let Some((first, others)) = adopt(value, &Expr::local(&*name))
        {
            (*value, rest) = (first, others);
        }
        Ok([vec![declaration], rest].concat())
    }
}
