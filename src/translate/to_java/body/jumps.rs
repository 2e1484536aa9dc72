//! `goto`, as labelled blocks and loops.

use super::Lowerer;
use crate::translate::flow::{breaks, continues, is_loop, jumps_to};
use crate::translate::gap::{Outcome, gap};
use crate::translate::tree::{Expr, Stmt, StmtKind};

/// A loop or switch, which gets a label if a jump needs one.
pub struct Breakable {
    is_loop: bool,
    label: Option<String>,
}

pub fn goto(label: &str) -> StmtKind {
    StmtKind::Keyword("goto", Some(Expr::literal(label)))
}

/// Marks where a `goto` leads, until its block is complete.
pub fn landing(label: &str) -> Stmt {
    Stmt::from(StmtKind::Blank).labeled(label)
}

/// Replaces a jump, except where a plain `break` or `continue` belongs to an inner statement.
pub fn retarget(statements: &mut [Stmt], from: &StmtKind, to: &StmtKind) {
    for statement in statements {
        let is_inner = match from {
            StmtKind::Break(None) => {
                is_loop(statement) || matches!(statement.kind, StmtKind::Switch { .. })
            }
            StmtKind::Continue(None) => is_loop(statement),
            _ => false,
        };
        if statement.kind == *from {
            statement.kind = to.clone();
        } else if !is_inner {
            statement
                .blocks_mut()
                .into_iter()
                .for_each(|body| retarget(body, from, to));
        }
    }
}

/// Turns into assignments the declarations whose variables `others` use, and gives those without their values.
pub fn declare_apart<'s>(
    statements: &mut [Stmt],
    others: impl Iterator<Item = &'s Stmt> + Clone,
) -> Vec<Stmt> {
    let mut declarations = Vec::new();
    for statement in statements {
        if let StmtKind::Local { ty: ty @ Some(_), name, value } = &mut statement.kind
            && others.clone().any(|other| other.any_expression(&mut |part| *part == Expr::local(&*name)))
            && !others.clone().any(|other| other.any(&mut |inner| matches!(&inner.kind, StmtKind::Local { name: own, .. } | StmtKind::ForEach { name: own, .. } if own == name)))
        {
            declarations.push(Stmt::local(ty.take(), &*name, None));
            statement.kind = StmtKind::Expr(value.take().map_or(Expr::Nothing, |value| Expr::local(&*name).assign(value)));
        }
    }
    declarations
}

impl Lowerer<'_> {
    pub(super) fn breakable(
        &mut self,
        is_loop: bool,
        lower: impl FnOnce(&mut Self) -> Outcome<Vec<Stmt>>,
    ) -> Outcome<Vec<Stmt>> {
        self.function.breakables.push(Breakable {
            is_loop,
            label: None,
        });
        let statements = self.scoped(lower);
        let (label, mut statements) = (
            self.function.breakables.pop().and_then(|own| own.label),
            statements?,
        );
        if let Some(label) = label {
            let holder = match statements.last_mut() {
                Some(Stmt {
                    kind: StmtKind::Try { body, .. },
                    ..
                }) => body,
                _ => &mut statements,
            };
            let last = holder.pop().map(|last| last.labeled(label));
            holder.extend(last);
        }
        Ok(statements)
    }

    fn label_around(&mut self, must_be_loop: bool) -> Outcome<Option<String>> {
        let name = self.temporary("outer");
        match self
            .function
            .breakables
            .iter_mut()
            .rfind(|own| own.is_loop || !must_be_loop)
        {
            Some(own) => Ok(Some(own.label.get_or_insert(name).clone())),
            None => gap("a jump with no loop around it"),
        }
    }

    /// Before statements are put in a new loop, which would catch their `continue`.
    pub(super) fn keep_continues(&mut self, body: &mut [Stmt]) -> Outcome<()> {
        retarget(
            body,
            &StmtKind::Continue(None),
            &StmtKind::Continue(self.label_around(true)?),
        );
        Ok(())
    }

    /// A jump forward leaves a block that ends at the label, and one backward repeats a loop that starts there.
    pub(super) fn resolve_gotos(&mut self, mut head: Vec<Stmt>) -> Outcome<Vec<Stmt>> {
        let landed = |statement: &Stmt| {
            if let StmtKind::Labeled(label, inner) = &statement.kind
                && inner.kind == StmtKind::Blank
            {
                Some(label.clone())
            } else {
                None
            }
        };
        let Some((at, label)) = head
            .iter()
            .enumerate()
            .find_map(|(at, statement)| Some((at, landed(statement)?)))
        else {
            return Ok(head);
        };
        let (tail, jump) = (head.split_off(at).split_off(1), goto(&label));
        if let Some(first) = head
            .iter()
            .position(|statement| jumps_to(std::slice::from_ref(statement), &jump))
        {
            let (mut skipped, name) = (head.split_off(first), self.temporary(&label));
            retarget(&mut skipped, &jump, &StmtKind::Break(Some(name.clone())));
            head.extend(declare_apart(&mut skipped, tail.iter()));
            head.push(Stmt::from(StmtKind::Block(skipped)).labeled(name));
        }
        if !jumps_to(&tail, &jump) {
            return self.resolve_gotos([head, tail].concat());
        }
        let (mut body, name) = (self.resolve_gotos(tail)?, self.temporary(&label));
        if continues(&body) {
            self.keep_continues(&mut body)?;
        }
        if breaks(&body) {
            retarget(
                &mut body,
                &StmtKind::Break(None),
                &StmtKind::Break(self.label_around(false)?),
            );
        }
        retarget(&mut body, &jump, &StmtKind::Continue(Some(name.clone())));
        body.push(StmtKind::Break(None).into());
        head.push(
            Stmt::from(StmtKind::While {
                condition: Expr::literal(true),
                body,
            })
            .labeled(name),
        );
        Ok(head)
    }
}
