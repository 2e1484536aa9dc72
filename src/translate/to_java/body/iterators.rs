//! An iterator becomes a state machine: its variables are fields, and each `yield` ends a numbered step.

use std::mem::take;

use super::Lowerer;
use super::jumps::retarget;
use crate::resolve::Ty;
use crate::translate::flow::completes;
use crate::translate::gap::{Outcome, gap};
use crate::translate::to_java::{java_lang, support, support_type};
use crate::translate::tree::{Case, Expr, Member, Stmt, StmtKind, Type};

const LOOP: &str = "steps";

#[derive(Default)]
struct Machine {
    fields: Vec<Member>,
    /// The fields that stand for a new variable in each round of a loop.
    repeated: Vec<String>,
    steps: Vec<(usize, Vec<Stmt>)>,
    last_number: usize,
    loop_depth: usize,
    /// Jumps that leave a `try`, each with the step it leads to and how many blocks are open there.
    exits: Vec<(StmtKind, usize, usize)>,
    try_depth: usize,
}

fn yields(statement: &Stmt) -> bool {
    statement.any(&mut |inner| matches!(inner.kind, StmtKind::Keyword("yield return", _)))
}

fn go_to(number: usize) -> Vec<Stmt> {
    vec![
        Expr::name("step").assign(Expr::literal(number)).into(),
        StmtKind::Continue(Some(LOOP.to_owned())).into(),
    ]
}

/// Takes the braces off each jump that has become several statements.
fn unwrap_jumps(statements: &mut Vec<Stmt>) {
    let jump = StmtKind::Continue(Some(LOOP.to_owned()));
    for mut statement in take(statements) {
        match statement.kind {
            StmtKind::Block(body) if body.last().is_some_and(|last| last.kind == jump) => {
                statements.extend(body)
            }
            _ => {
                statement.blocks_mut().into_iter().for_each(unwrap_jumps);
                statements.push(statement);
            }
        }
    }
}

impl Machine {
    fn number(&mut self) -> usize {
        self.last_number += 1;
        self.last_number
    }

    fn begin(&mut self, number: usize) {
        self.steps.push((number, Vec::new()));
    }

    fn add(&mut self, statements: impl IntoIterator<Item = Stmt>) {
        if let Some((_, step)) = self.steps.last_mut() {
            step.extend(statements);
        }
    }

    fn unless(&mut self, condition: Expr, number: usize) {
        if !condition.is_literal("true") {
            self.add([Stmt::branch(condition.negated(), go_to(number), Vec::new())]);
        }
    }

    fn all(&mut self, statements: Vec<Stmt>) -> Outcome<()> {
        statements
            .into_iter()
            .try_for_each(|statement| self.statement(statement, None))
    }

    /// Flattens statements in which these jumps lead to these steps.
    fn with_exits(&mut self, exits: Vec<(StmtKind, usize)>, statements: Vec<Stmt>) -> Outcome<()> {
        let (count, depth) = (self.exits.len(), self.try_depth);
        self.exits.extend(
            exits
                .into_iter()
                .map(|(jump, number)| (jump, number, depth)),
        );
        self.all(statements)?;
        self.exits.truncate(count);
        Ok(())
    }

    fn plain(&mut self, mut statement: Stmt) {
        if let StmtKind::Local {
            ty: Some(ty),
            name,
            value,
        } = &mut statement.kind
        {
            self.fields
                .push(Member::field(&["private"], ty.clone(), &*name, None));
            self.repeated
                .extend((self.loop_depth > 0).then(|| name.clone()));
            statement.kind = StmtKind::Expr(
                value
                    .take()
                    .map_or(Expr::Nothing, |value| Expr::local(&*name).assign(value)),
            );
        }
        let mut statements = [statement];
        for (jump, number, depth) in self.exits.iter().rev() {
            let leave = std::iter::repeat_n(
                Expr::name("leaveTry").apply([]).into(),
                self.try_depth - depth,
            );
            retarget(
                &mut statements,
                jump,
                &StmtKind::Block(leave.chain(go_to(*number)).collect()),
            );
        }
        let mut statements = Vec::from(statements);
        unwrap_jumps(&mut statements);
        self.add(statements);
    }

    fn statement(&mut self, statement: Stmt, label: Option<String>) -> Outcome<()> {
        if !yields(&statement) {
            self.plain(statement);
            return Ok(());
        }
        let end = self.number();
        match statement.kind {
            StmtKind::Keyword(_, value) => {
                let produce =
                    Expr::name("produce").apply([value.unwrap_or_default(), Expr::literal(end)]);
                self.add([Stmt {
                    place: statement.place,
                    ..Stmt::returning(produce)
                }]);
            }
            StmtKind::Block(body) => return self.all(body),
            StmtKind::Labeled(label, inner) => {
                self.exits
                    .push((StmtKind::Break(Some(label.clone())), end, self.try_depth));
                self.statement(*inner, Some(label))?;
                self.exits.pop();
            }
            StmtKind::If {
                condition,
                then,
                otherwise,
            } => {
                let other = if otherwise.is_empty() {
                    end
                } else {
                    self.number()
                };
                self.unless(condition, other);
                self.all(then)?;
                if other != end {
                    self.add(go_to(end));
                    self.begin(other);
                    self.all(otherwise)?;
                }
            }
            StmtKind::While { condition, body } => {
                self.repeat(Some(condition), body, Vec::new(), end, label)?
            }
            StmtKind::DoWhile { body, condition } => self.repeat(
                None,
                body,
                vec![Stmt::branch(condition.negated(), go_to(end), Vec::new())],
                end,
                label,
            )?,
            StmtKind::For {
                setup,
                condition,
                steps,
                body,
            } => {
                self.all(setup)?;
                self.repeat(
                    condition,
                    body,
                    steps.into_iter().map(Stmt::from).collect(),
                    end,
                    label,
                )?;
            }
            StmtKind::Switch { value, mut cases } => {
                let sections: Vec<(usize, Vec<Stmt>)> = cases
                    .iter_mut()
                    .map(|case| (self.number(), take(&mut case.body)))
                    .collect();
                cases
                    .iter_mut()
                    .zip(&sections)
                    .for_each(|(case, (number, _))| case.body = go_to(*number));
                self.add(
                    [StmtKind::Switch { value, cases }.into()]
                        .into_iter()
                        .chain(go_to(end)),
                );
                for (number, body) in sections {
                    self.begin(number);
                    self.with_exits(vec![(StmtKind::Break(None), end)], body)?;
                }
            }
            StmtKind::Try {
                resources,
                body,
                catches,
                finally,
            } if catches.is_empty() => {
                let names = resources.iter().filter_map(|resource| {
                    if let StmtKind::Local { name, .. } = &resource.kind {
                        Some(Expr::local(name))
                    } else {
                        None
                    }
                });
                let closes = names.map(|name| {
                    Stmt::branch(
                        name.clone().binary("!=", Expr::null()),
                        vec![name.call("close", []).into()],
                        Vec::new(),
                    )
                });
                let cleanup = finally.unwrap_or_else(|| closes.collect());
                self.all(resources)?;
                self.add([Expr::name("enterTry")
                    .apply([Expr::lambda([], cleanup).fixed()])
                    .into()]);
                self.try_depth += 1;
                self.all(body)?;
                self.try_depth -= 1;
                self.add([Expr::name("leaveTry").apply([]).into()]);
                return Ok(());
            }
            _ => return gap("a yield inside a lock"),
        }
        self.begin(end);
        Ok(())
    }

    fn repeat(
        &mut self,
        condition: Option<Expr>,
        body: Vec<Stmt>,
        ending: Vec<Stmt>,
        end: usize,
        label: Option<String>,
    ) -> Outcome<()> {
        let start = self.number();
        let next = if ending.is_empty() {
            start
        } else {
            self.number()
        };
        self.begin(start);
        condition
            .into_iter()
            .for_each(|condition| self.unless(condition, end));
        self.loop_depth += 1;
        self.with_exits(
            vec![
                (StmtKind::Continue(label), next),
                (StmtKind::Continue(None), next),
                (StmtKind::Break(None), end),
            ],
            body,
        )?;
        self.loop_depth -= 1;
        if next != start {
            self.begin(next);
        }
        self.add(ending.into_iter().chain(go_to(start)));
        Ok(())
    }
}

impl Lowerer<'_> {
    /// The body of a method that returns `declared`, which is a sequence or an enumerator of `element`.
    pub(super) fn generator(
        &mut self,
        body: Vec<Stmt>,
        element: &Ty,
        declared: &Ty,
    ) -> Outcome<Vec<Stmt>> {
        let mut machine = Machine {
            steps: vec![(0, Vec::new())],
            ..Machine::default()
        };
        machine.all(body)?;
        if machine
            .steps
            .last()
            .is_some_and(|(_, last)| completes(last))
        {
            machine.add([Stmt::returning(Expr::literal(false))]);
        }
        let steps = take(&mut machine.steps)
            .into_iter()
            .map(|(number, mut body)| {
                for value in body.iter_mut() {
                    self.copy_captured(value, &machine);
                }
                Case {
                    labels: vec![Expr::literal(number)],
                    body,
                    ..Case::default()
                }
            });
        let choice = StmtKind::Switch {
            value: Expr::name("step"),
            cases: steps.collect(),
        };
        let body = vec![
            Stmt::from(StmtKind::While {
                condition: Expr::literal(true),
                body: vec![choice.into()],
            })
            .labeled(LOOP),
        ];
        let mut members = machine.fields;
        members.push(
            Member::method(
                &["protected"],
                Type::word("boolean"),
                "advance",
                Vec::new(),
                body,
            )
            .with_attribute(java_lang("Override")),
        );
        let ty = support_type("Generator").of([self.boxed_type(element)?]);
        let generator = Expr::New {
            ty,
            arguments: Vec::new(),
            items: Vec::new(),
            members: Some(members),
        };
        let is_sequence = declared
            .id()
            .is_some_and(|id| self.program.info(id).name.ends_with("Enumerable"));
        Ok(vec![Stmt::returning(if is_sequence {
            support("Generator").call(
                "sequence",
                [Expr::lambda([], vec![Stmt::returning(generator)])],
            )
        } else {
            generator
        })])
    }

    /// A lambda keeps the variables of its own round, which the next round would overwrite in the fields.
    fn copy_captured(&mut self, statement: &mut Stmt, machine: &Machine) {
        statement.visit_expressions_mut(&mut |part| {
            let is_captured =
                |name: &&String| matches!(part, Expr::Lambda(..)) && part.mentions(name);
            let mut setup = Vec::new();
            for name in Vec::from_iter(machine.repeated.iter().filter(is_captured)) {
                let copy = self.temporary(name);
                part.visit_mut(&mut |inner| {
                    if *inner == Expr::local(name) {
                        *inner = Expr::local(&copy);
                    }
                });
                setup.push(Stmt::local(None, &copy, Expr::local(name)));
            }
            *part = take(part).after(setup);
        });
    }
}
