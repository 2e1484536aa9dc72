//! Statements, with their comments.

use super::super::{TARGET, support};
use super::jumps::Kind;
use super::{Form, Lowering, Value};
use crate::base::Name;
use crate::ir::{self, ExprId, ExprKind, LocalId, Modifiers, StmtId};
use crate::resolve::{Binding, Ty};
use crate::translate::gap::{Outcome, gap};
use crate::translate::tree::{Expr, Stmt, StmtKind};

impl Lowering<'_> {
    /// The statements of a block, or a lone statement, in the current scope.
    pub fn contents(&mut self, id: StmtId) -> Outcome<Vec<Stmt>> {
        let (statement, mut out) = (&self.unit.stmts[id], Vec::new());
        match &statement.kind {
            ir::StmtKind::Block(statements) => {
                for &inner in statements {
                    self.statement(inner, None, &mut out)?;
                }
                out.extend(
                    self.part
                        .source
                        .trivia(&mut self.cursor, statement.span.end.saturating_sub(1)),
                );
                out.pop_if(|last| last.kind == StmtKind::Blank);
            }
            _ => self.statement(id, None, &mut out)?,
        }
        Ok(out)
    }

    pub fn block(&mut self, id: StmtId) -> Outcome<Vec<Stmt>> {
        self.scoped(|this| this.contents(id))
    }

    pub fn statement(
        &mut self,
        id: StmtId,
        label: Option<Name>,
        out: &mut Vec<Stmt>,
    ) -> Outcome<()> {
        let span = self.unit.stmts[id].span;
        out.extend(self.part.source.trivia(&mut self.cursor, span.start));
        let (start, place) = (out.len(), self.part.place(span));
        (self.offset, self.statement_end, self.is_lending) = (span.start, span.end, false);
        self.lower_statement(id, label, out)
            .map_err(|gap| gap.at(place))?;
        out[start..]
            .iter_mut()
            .for_each(|added| added.place = added.place.or(Some(place)));
        Ok(())
    }

    fn lower_statement(
        &mut self,
        id: StmtId,
        label: Option<Name>,
        out: &mut Vec<Stmt>,
    ) -> Outcome<()> {
        use ir::StmtKind as Java;
        let kind = &self.unit.stmts[id].kind;
        let lowered = match kind {
            Java::While { .. } | Java::DoWhile { .. } | Java::For { .. } | Java::ForEach { .. } => {
                return self.jump_target(Kind::Loop, label, out, |this| {
                    this.scoped(|this| Ok(vec![this.repetition(kind)?.into()]))
                });
            }
            Java::Switch { value, cases } => {
                return self.jump_target(Kind::Switch, label, out, |this| {
                    Ok(vec![this.switch(*value, cases, false)?])
                });
            }
            _ if label.is_some() => {
                return self.jump_target(Kind::Block, label, out, |this| {
                    Ok(vec![StmtKind::Block(this.block(id)?).into()])
                });
            }
            Java::Labeled { label, body } => return self.statement(*body, Some(*label), out),
            Java::Block(statements) if statements.is_empty() => return Ok(()),
            Java::Block(_) => StmtKind::Block(self.block(id)?),
            Java::Expression(value) => StmtKind::Expr(self.effect(*value)?),
            Java::Variables { variables, .. } => {
                return variables.iter().try_for_each(|&(local, value)| {
                    self.declaration(local, value)
                        .map(|declared| out.push(declared))
                });
            }
            Java::LocalType(class) => {
                self.cursor = self.unit.types[*class].span.end;
                return Ok(());
            }
            Java::If {
                condition,
                then,
                otherwise,
            } => StmtKind::If {
                condition: self.assigned(*condition, &Ty::BOOL)?,
                then: self.block(*then)?,
                otherwise: otherwise
                    .map(|otherwise| self.block(otherwise))
                    .transpose()?
                    .unwrap_or_default(),
            },
            Java::Return(value) => return self.return_statement(*value, out),
            Java::Yield(value) => return self.yield_statement(*value, out),
            Java::Break(label) => self.jump(*label, false)?.kind,
            Java::Continue(label) => self.jump(*label, true)?.kind,
            Java::Throw(Some(value)) => self.throw(*value)?,
            Java::Try {
                resources,
                body,
                catches,
                finally,
            } => return self.try_statement(resources, *body, catches, *finally, out),
            Java::Lock { value, body } => {
                let monitor = self.standalone(*value)?;
                if !self.design.is_reference(&monitor.ty) {
                    return gap("synchronized on a box or an enum");
                }
                StmtKind::Guarded {
                    keyword: "lock",
                    value: Some(monitor.code),
                    body: self.block(*body)?,
                }
            }
            Java::Assert { condition, message } => {
                let fails = support("JavaAssert")
                    .member("IsEnabled")
                    .binary("&&", self.assigned(*condition, &Ty::BOOL)?.negated());
                let message = message
                    .map(|message| {
                        self.standalone(message)
                            .and_then(|message| self.text(message))
                    })
                    .transpose()?;
                Stmt::branch(
                    fails,
                    vec![Stmt::throwing(Expr::new(
                        TARGET.support("AssertionError"),
                        Vec::from_iter(message),
                    ))],
                    Vec::new(),
                )
                .kind
            }
            _ => return gap("the code has a syntax error"),
        };
        out.push(lowered.into());
        Ok(())
    }

    pub fn declaration(&mut self, local: LocalId, initializer: Option<ExprId>) -> Outcome<Stmt> {
        let (design, decl) = (self.design, &self.unit.locals[local]);
        let mut ty = if decl.ty.is_some() {
            design.reify(self.part.analysis.type_of_local(local))
        } else {
            Ty::Unknown
        };
        let name = self.name_for(local);
        self.bind(local, &name, Value::new(Expr::Nothing, ty.clone()));
        let Some(initializer) = initializer else {
            return Ok(Stmt::local(design.csharp(&ty), name, None));
        };
        self.check_stored(initializer, &ty)?;
        let value = self.value(initializer, &ty)?;
        // A raw or wildcard variable takes its value's own arguments, and so needs no view.
        let is_inexact = decl.ty.is_some()
            && !self.usage.reassigned.contains(&local)
            && self
                .part
                .analysis
                .type_of_local(local)
                .arguments()
                .iter()
                .any(|argument| matches!(argument, Ty::Extends(_)));
        if ty == Ty::Unknown {
            ty = value.ty.clone();
        } else if let Some(view) = ty
            .id()
            .filter(|_| is_inexact)
            .and_then(|id| design.view(&value.ty, id))
        {
            ty = view;
        }
        let value = self.convert(value, &ty)?;
        let value = self.tracked(local, &name, initializer, value);
        let constant = value
            .constant
            .clone()
            .filter(|_| decl.modifiers.contains(Modifiers::FINAL))
            .and_then(|constant| design.stored_as(constant, &ty));
        self.constants
            .locals
            .extend(constant.map(|constant| (local, constant)));
        let is_evident = value.form == Form::Exact
            && matches!(&value.code, Expr::New { ty: made, .. } | Expr::Cast(made, _) if *made == design.csharp(&ty))
            && ty.id().is_some();
        self.bind(
            local,
            &name,
            Value {
                is_present: value.is_present,
                ..Value::new(Expr::Nothing, ty.clone())
            },
        );
        Ok(Stmt::local(
            (!is_evident).then(|| design.csharp(&ty)),
            name,
            value.code,
        ))
    }

    /// Learns what a variable's first value says about it. A stream that is named twice may be read only once.
    fn tracked(&mut self, local: LocalId, name: &str, initializer: ExprId, value: Value) -> Value {
        self.track_box(local, initializer);
        let mentions = self.usage.mentions.get(&local).map_or(0, Vec::len);
        let is_steady = !self.usage.reassigned.contains(&local);
        match self.unit.exprs[initializer].kind {
            ExprKind::NewArray { .. } | ExprKind::Initializer(_) | ExprKind::Call { .. }
                if is_steady && matches!(value.ty, Ty::Array(..)) =>
            {
                self.own_arrays.insert(local);
            }
            ExprKind::New(_)
                if self.usage.receivers.get(&local) == Some(&mentions)
                    && !self.design.is_captured(self.class, local) =>
            {
                self.function.own_buffers.push(name.to_owned());
            }
            _ => {}
        }
        let is_stream = value
            .ty
            .id()
            .is_some_and(|id| self.design.descends_from(id, "java.util.stream.BaseStream"));
        match is_stream && is_steady && mentions > 1 {
            true => value
                .map(|code| support("Streams").call("Once", [code]))
                .in_form(Form::Exact),
            false => value,
        }
    }

    fn repetition(&mut self, kind: &ir::StmtKind) -> Outcome<StmtKind> {
        Ok(match kind {
            ir::StmtKind::While { condition, body } => StmtKind::While {
                condition: self.assigned(*condition, &Ty::BOOL)?,
                body: self.loop_body(*body)?,
            },
            ir::StmtKind::DoWhile { body, condition } => StmtKind::DoWhile {
                body: self.loop_body(*body)?,
                condition: self.assigned(*condition, &Ty::BOOL)?,
            },
            ir::StmtKind::For {
                setup: written,
                condition,
                steps,
                body,
            } => {
                let mut setup = Vec::new();
                written
                    .iter()
                    .try_for_each(|&statement| self.lower_statement(statement, None, &mut setup))?;
                let condition = condition
                    .map(|condition| self.assigned(condition, &Ty::BOOL))
                    .transpose()?;
                let steps = steps
                    .iter()
                    .map(|&step| self.effect(step))
                    .collect::<Outcome<Vec<_>>>()?;
                let outer = self.counters.len();
                self.counters
                    .extend(self.counter((&setup, condition.as_ref(), &steps), *body));
                let body = self.loop_body(*body)?;
                self.counters.truncate(outer);
                StmtKind::For {
                    setup,
                    condition,
                    steps,
                    body,
                }
            }
            ir::StmtKind::ForEach {
                variable,
                source,
                body,
                ..
            } => self.for_each(*variable, *source, *body)?,
            _ => return gap("the code has a syntax error"),
        })
    }

    /// Whether some code may remove from a list.
    pub fn may_remove(&self, code: StmtId) -> bool {
        let removes = |id| matches!(self.part.analysis.binding_of(id), Binding::Method(method) if self.design.removers.contains(&method));
        self.design
            .expressions(self.class, ir::Syntax::Stmt(code))
            .into_iter()
            .any(removes)
    }

    fn for_each(&mut self, variable: ExprId, source: ExprId, body: StmtId) -> Outcome<StmtKind> {
        let design = self.design;
        let ExprKind::Declare(local) = self.unit.exprs[variable].kind else {
            return gap("the code has a syntax error");
        };
        let source = self.standalone(source)?;
        let (source, sequence) = match (&source.ty, design.core("Iterable").id()) {
            (Ty::Array(..), _) => (source.clone(), source.ty),
            (_, Some(iterable)) if !source.ty.is_opaque() => self.seen_as(source, iterable)?,
            _ => return self.undeclared(&source.ty),
        };
        // Java fails on a changed list only when it fetches an element, so a removal can end the loop quietly.
        let may_be_list = design.is(&source.ty, "java.util.Collection")
            || design.is(&source.ty, "java.lang.Iterable")
            || (source.ty.id()).is_some_and(|id| design.descends_from(id, "java.util.List"));
        let source = match may_be_list && self.may_remove(body) {
            true => source.map(|code| support("Iterators").call("Walk", [code])),
            false => source,
        };
        let element = sequence.parts().first().cloned().unwrap_or(design.object());
        let declared = design.reify(self.part.analysis.type_of_local(local));
        // An element keeps its own type arguments, which a wildcard would lose.
        let keeps_own = self.unit.locals[local].ty.is_none()
            || declared.id().is_some() && declared.id() == element.id();
        let ty = if keeps_own { element.clone() } else { declared };
        let name = self.name_for(local);
        self.bind(local, &name, Value::new(Expr::Nothing, ty.clone()));
        let converted = self
            .convert(Value::new(Expr::Nothing, element.clone()), &ty)?
            .code;
        if converted == Expr::Nothing && !self.usage.reassigned.contains(&local) {
            return Ok(StmtKind::ForEach {
                ty: Some(design.csharp(&ty)),
                name,
                source: source.code,
                body: self.loop_body(body)?,
            });
        }
        let item = self.temporary("item");
        let first = self
            .convert(Value::new(Expr::local(&item).fixed(), element), &ty)?
            .code;
        let body = [
            vec![Stmt::local(design.csharp(&ty), name, first)],
            self.loop_body(body)?,
        ]
        .concat();
        Ok(StmtKind::ForEach {
            ty: None,
            name: item,
            source: source.code,
            body,
        })
    }
}
