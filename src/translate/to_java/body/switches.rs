//! Switches. Java's takes only constants of a few types and no null, so the others become chains of tests.

use super::jumps::retarget;
use super::patterns::both;
use super::{Lowerer, Value};
use crate::ir::{Body, ExprId, Pattern, Primitive, StmtKind as Written, SwitchCase, Syntax};
use crate::resolve::Ty;
use crate::translate::flow::{breaks, continues};
use crate::translate::gap::{Outcome, gap};
use crate::translate::to_java::constants::Constant;
use crate::translate::to_java::{objects, support_type};
use crate::translate::tree::{Case, Expr, Stmt, StmtKind};

impl Lowerer<'_> {
    fn is_default(&self, case: &SwitchCase) -> bool {
        case.is_default
            || case.guard.is_none()
                && matches!(case.patterns[..], [only] if matches!(self.unit.patterns[only], Pattern::Discard))
    }

    /// The constants of a case, if it has nothing else.
    fn case_constants(&self, case: &SwitchCase) -> Option<Vec<(ExprId, Constant)>> {
        let (mut pending, mut constants) = (
            Vec::from_iter(case.patterns.iter().rev().copied()),
            Vec::new(),
        );
        while let Some(pattern) = pending.pop() {
            match self.unit.patterns[pattern] {
                Pattern::Or(first, second) => pending.extend([second, first]),
                Pattern::Constant(value) => constants.push((
                    value,
                    self.constant(value)
                        .filter(|known| *known != Constant::Null)?,
                )),
                Pattern::Discard => {}
                _ => return None,
            }
        }
        case.guard.is_none().then_some(constants)
    }

    /// The selector and each case with its labels, if Java's own switch will do.
    fn java_switch(
        &mut self,
        subject: &Value,
        cases: &[SwitchCase],
    ) -> Outcome<Option<(Expr, Vec<Case>)>> {
        use Primitive::*;
        let (is_text, is_enum) = (
            self.program.is_string(&subject.ty),
            self.is_java_enum(&subject.ty),
        );
        let constants: Option<Vec<_>> =
            cases.iter().map(|case| self.case_constants(case)).collect();
        let Some(constants) = constants.filter(|_| {
            is_text
                || is_enum
                || matches!(subject.ty, Ty::Primitive(I8 | U8 | I16 | U16 | I32 | Char))
        }) else {
            return Ok(None);
        };
        let mut selector = subject.code.clone();
        if is_text && !subject.is_present {
            let mut unlisted = String::new();
            while constants
                .iter()
                .flatten()
                .any(|(_, known)| *known == Constant::Text(unlisted.clone()))
            {
                unlisted.push('?');
            }
            selector = objects().call("requireNonNullElse", [selector, Expr::string(&unlisted)]);
        }
        let mut lowered = Vec::new();
        for (case, constants) in cases.iter().zip(constants) {
            let mut labels = Vec::new();
            for (id, constant) in constants {
                let code = self.converted(id, &subject.ty)?.code;
                labels.push(match code.bare() {
                    Expr::Member(_, _, name) | Expr::Name(name) if is_enum => Expr::literal(
                        self.enum_label(&subject.ty, &constant)
                            .unwrap_or(name.clone()),
                    ),
                    _ if code.any(&mut |part| matches!(part, Expr::Call { .. })) => {
                        self.constant_value(constant, &subject.ty).code
                    }
                    _ => code,
                });
            }
            lowered.push(Case {
                labels,
                is_default: self.is_default(case),
                ..Case::default()
            });
        }
        Ok(Some((
            super::numbers::unboxed(Value {
                code: selector,
                ..subject.clone()
            })
            .code,
            lowered,
        )))
    }

    fn enum_label(&mut self, ty: &Ty, constant: &Constant) -> Option<String> {
        match self.enum_constant(ty, constant.integer()?).ok()?.bare() {
            Expr::Member(_, _, name) => Some(name.clone()),
            _ => None,
        }
    }

    fn case_test(&mut self, case: &SwitchCase, subject: &Value) -> Outcome<Expr> {
        let tests: Outcome<Vec<Expr>> = case
            .patterns
            .iter()
            .map(|&pattern| Ok(self.test(pattern, subject)?.0))
            .collect();
        let test = tests?
            .into_iter()
            .reduce(|any, next| any.binary("||", next))
            .unwrap_or(Expr::literal(true));
        Ok(both(
            test,
            case.guard
                .map_or(Ok(Expr::literal(true)), |guard| self.condition(guard))?,
        ))
    }

    fn case_body(&mut self, case: &SwitchCase) -> Outcome<Vec<Stmt>> {
        match case.body {
            Body::Block(block) => self.statements_of(block),
            Body::Expression(_) => gap("a syntax error"),
        }
    }

    pub(super) fn switch_statement(
        &mut self,
        value: ExprId,
        cases: &[SwitchCase],
    ) -> Outcome<Vec<Stmt>> {
        let (subject, mut statements) = (self.value(value)?, Vec::new());
        let roots = cases.iter().map(|case| Syntax::from(case.body));
        if roots.flat_map(|root| self.unit.descendants(root)).any(|node| matches!(node, Syntax::Stmt(id) if matches!(self.unit.stmts[id].kind, Written::GotoCase(_)))) {
            return self.switch_with_jumps(subject, cases);
        }
        if let Some((value, mut lowered)) = self.java_switch(&subject, cases)? {
            for (case, lowered) in cases.iter().zip(&mut lowered) {
                lowered.body = self.case_body(case)?;
            }
            let mut statements =
                shared_declarations(lowered.iter_mut().map(|case| &mut case.body).collect());
            statements.push(
                StmtKind::Switch {
                    value,
                    cases: lowered,
                }
                .into(),
            );
            return Ok(statements);
        }
        let subject = self.saved(subject, &mut statements)?;
        let (mut arms, mut chain) = (Vec::new(), Vec::new());
        for case in cases {
            let (test, mut body) = self.scoped(|lowerer| {
                Ok((lowerer.case_test(case, &subject)?, lowerer.case_body(case)?))
            })?;
            drop_last_break(&mut body);
            if self.is_default(case) {
                chain = body
            } else {
                arms.push((test, body))
            }
        }
        statements.extend(shared_declarations(
            arms.iter_mut()
                .map(|(_, body)| body)
                .chain([&mut chain])
                .collect(),
        ));
        for (test, body) in arms.into_iter().rev() {
            chain = vec![Stmt::branch(test, body, chain)];
        }
        if breaks(&chain) {
            let label = self.temporary("cases");
            retarget(
                &mut chain,
                &StmtKind::Break(None),
                &StmtKind::Break(Some(label.clone())),
            );
            chain = vec![Stmt::from(StmtKind::Block(chain)).labeled(label)];
        }
        Ok([statements, chain].concat())
    }

    /// For `goto case`: the tests choose a section by number, and a loop lets one section choose another.
    fn switch_with_jumps(&mut self, subject: Value, cases: &[SwitchCase]) -> Outcome<Vec<Stmt>> {
        let mut statements = Vec::new();
        let subject = self.saved(subject, &mut statements)?;
        let (section, label) = (self.temporary("section"), self.temporary("sections"));
        let outside = std::mem::replace(&mut self.declares_patterns_ahead, true);
        let tests: Outcome<Vec<Expr>> = cases
            .iter()
            .map(|case| self.case_test(case, &subject))
            .collect();
        self.declares_patterns_ahead = outside;
        let default = cases.iter().position(|case| self.is_default(case));
        let numbered = tests?
            .into_iter()
            .enumerate()
            .rev()
            .filter(|(number, _)| Some(*number) != default);
        let first = numbered.fold(
            Expr::literal(default.unwrap_or(cases.len())),
            |rest, (number, test)| test.choose(Expr::literal(number), rest),
        );
        statements.push(Stmt::local(
            super::numbers::keyword(Primitive::I32),
            &section,
            first,
        ));
        let constants = cases.iter().map(|case| {
            self.case_constants(case)
                .into_iter()
                .flatten()
                .map(|(_, constant)| Some(constant))
                .chain(self.is_default(case).then_some(None))
                .collect()
        });
        self.function.sections.push(Sections {
            variable: section.clone(),
            label: label.clone(),
            constants: constants.collect(),
        });
        let lowered: Outcome<Vec<Case>> = (0..)
            .zip(cases)
            .map(|(number, case)| {
                Ok(Case {
                    labels: vec![Expr::literal(number)],
                    body: self.case_body(case)?,
                    ..Case::default()
                })
            })
            .collect();
        self.function.sections.pop();
        let mut body = vec![
            StmtKind::Switch {
                value: Expr::local(section),
                cases: lowered?,
            }
            .into(),
            StmtKind::Break(None).into(),
        ];
        if continues(&body) {
            self.keep_continues(&mut body)?;
        }
        statements.push(
            Stmt::from(StmtKind::While {
                condition: Expr::literal(true),
                body,
            })
            .labeled(label),
        );
        Ok(statements)
    }

    pub(super) fn goto_case(&mut self, target: Option<ExprId>) -> Outcome<Vec<Stmt>> {
        let wanted = target.and_then(|id| self.constant(id));
        let found = self.function.sections.last().and_then(|sections| {
            Some((
                sections,
                sections
                    .constants
                    .iter()
                    .position(|own| own.contains(&wanted))?,
            ))
        });
        let Some((sections, number)) = found else {
            return gap("a goto to a case that is not found");
        };
        Ok(vec![
            Expr::local(&sections.variable)
                .assign(Expr::literal(number))
                .into(),
            StmtKind::Continue(Some(sections.label.clone())).into(),
        ])
    }

    pub(super) fn switch_expression(
        &mut self,
        id: ExprId,
        value: ExprId,
        cases: &[SwitchCase],
        expected: &Ty,
    ) -> Outcome<Value> {
        let results: Vec<ExprId> = cases
            .iter()
            .filter_map(|case| {
                if let Body::Expression(result) = case.body {
                    Some(result)
                } else {
                    None
                }
            })
            .collect();
        let (subject, ty, mut setup) = (
            self.value(value)?,
            self.common_type(id, &results, expected),
            Vec::new(),
        );
        let subject = match cases.iter().any(|case| self.is_default(case)) {
            true => subject,
            false => self.saved(subject, &mut setup)?,
        };
        let unmatched = Expr::new(
            support_type("SwitchExpressionException"),
            [subject.code.clone()],
        );
        if let Some((selector, mut lowered)) = self.java_switch(&subject, cases)? {
            for (&result, case) in results.iter().zip(&mut lowered) {
                case.body = match self.unit.exprs[result].kind {
                    crate::ir::ExprKind::Unary {
                        operator: crate::ir::UnaryOperator::Throw,
                        operand,
                    } => vec![Stmt::throwing(self.thrown(operand)?)],
                    _ => vec![StmtKind::Yield(self.branch(result, &ty)?.code).into()],
                };
            }
            if !lowered.iter().any(|case| case.is_default) {
                lowered.push(Case {
                    is_default: true,
                    body: vec![Stmt::throwing(unmatched)],
                    ..Case::default()
                });
            }
            return Ok(Value {
                is_boxed: true,
                ..Value::new(Expr::Switch(Box::new(selector), lowered), ty)
            }
            .after(setup));
        }
        let subject = self.saved(subject, &mut setup)?;
        let mut arms = Vec::new();
        for (case, &result) in cases.iter().zip(&results) {
            arms.push(self.scoped(|lowerer| {
                Ok((
                    lowerer.case_test(case, &subject)?,
                    lowerer.branch(result, &ty)?.code,
                ))
            })?);
        }
        let last = match arms.pop_if(|(test, _)| test.is_literal("true")) {
            Some((_, result)) => result,
            None => self.raising(unmatched, &ty)?.code,
        };
        let chain = arms
            .into_iter()
            .rev()
            .fold(last, |rest, (test, result)| test.choose(result, rest));
        Ok(Value {
            is_boxed: true,
            ..Value::new(chain, ty)
        }
        .after(setup))
    }
}

/// A switch that has `goto case` in it.
pub struct Sections {
    variable: String,
    label: String,
    /// Of each section; `None` stands for `default`.
    constants: Vec<Vec<Option<Constant>>>,
}

/// C#'s sections share one scope. Gives the variables that one declares and another uses.
fn shared_declarations(mut sections: Vec<&mut Vec<Stmt>>) -> Vec<Stmt> {
    let mut shared = Vec::new();
    for index in 0..sections.len() {
        let mut own = std::mem::take(sections[index]);
        let others = sections.iter().flat_map(|section| section.iter());
        shared.extend(super::jumps::declare_apart(&mut own, others));
        *sections[index] = own;
    }
    shared
}

fn drop_last_break(body: &mut Vec<Stmt>) {
    let Some(last) = body.iter().rposition(|statement| !statement.is_trivia()) else {
        return;
    };
    match &mut body[last].kind {
        StmtKind::Break(None) => _ = body.remove(last),
        StmtKind::Block(inner) => drop_last_break(inner),
        _ => {}
    }
}

pub fn patterns_of(cases: &[SwitchCase]) -> impl Iterator<Item = crate::ir::PatternId> {
    cases.iter().flat_map(|case| case.patterns.iter().copied())
}
