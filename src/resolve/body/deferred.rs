//! Arguments whose meaning depends on the parameter that they are passed to.
//!
//! Each is read on trial for an overload. Types and bindings are kept by expression, so a later
//! reading overwrites an earlier one; references are held back until the overload is chosen.

use super::Walker;
use super::access::Group;
use crate::ir::{Body, ExprId, ExprKind, Lambda, StmtKind, UnaryOperator};
use crate::name;
use crate::resolve::analysis::Reference;
use crate::resolve::members::Function;
use crate::resolve::relate::Fit;
use crate::resolve::ty::Ty;

pub(super) enum Form {
    Lambda,
    Group(Box<Group>),
    /// A Java call with lambdas of its own, as in `collect(groupingBy(x -> …))`.
    Nested,
}

pub(super) struct Deferred {
    pub expr: ExprId,
    pub form: Form,
    latest: Option<Trial>,
}

impl Deferred {
    pub fn new(expr: ExprId, form: Form) -> Self {
        Self {
            expr,
            form,
            latest: None,
        }
    }
}

struct Trial {
    inputs: Vec<Ty>,
    /// The expected result, if the reading depended on it.
    expected: Option<Ty>,
    outcome: Outcome,
    references: Vec<Reference>,
}

#[derive(Clone, Default)]
pub(super) struct Outcome {
    /// What a function returns, or the value of a nested call. `Void` if it returns nothing.
    pub result: Ty,
    /// No method of a group takes the inputs.
    pub is_mismatch: bool,
}

impl<'p> Walker<'p, '_> {
    /// A lambda or method group outside any call.
    pub(super) fn function_value(&mut self, expr: ExprId, form: Form, expected: &Ty) -> Ty {
        self.finish_deferred(&mut Deferred::new(expr, form), expected);
        self.analysis.type_of(expr).clone()
    }

    pub(super) fn lambda_of(&self, deferred: &Deferred) -> Option<&'p Lambda> {
        match &self.unit.exprs[deferred.expr].kind {
            ExprKind::Lambda(lambda) => Some(lambda),
            _ => None,
        }
    }

    pub(super) fn finish_deferred(&mut self, deferred: &mut Deferred, target: &Ty) {
        let function = self.program.function_of(target);
        let ty = match deferred.form {
            Form::Nested => self.read(deferred, None, target).result,
            _ => {
                let expected = function
                    .as_ref()
                    .map_or(&Ty::Unknown, |function| &function.returns);
                let outcome = self.read(deferred, function.as_ref(), expected);
                match (&function, self.lambda_of(deferred)) {
                    (None, Some(lambda)) if *target == Ty::Unknown => {
                        self.natural_type(lambda, outcome.result)
                    }
                    _ => target.clone(),
                }
            }
        };
        self.set_type(deferred.expr, &ty);
        if let Some(trial) = deferred.latest.take() {
            self.analysis.references.extend(trial.references);
        }
    }

    /// The `Func` or `Action` that C# gives a lambda with typed parameters in `var f = …`.
    fn natural_type(&self, lambda: &Lambda, result: Ty) -> Ty {
        let mut arguments: Vec<Ty> = lambda
            .parameters
            .iter()
            .map(|parameter| self.analysis.type_of_local(parameter.local).clone())
            .collect();
        let name = if result == Ty::Void {
            name!("Action")
        } else {
            name!("Func")
        };
        arguments.extend(Some(result).filter(|result| *result != Ty::Void));
        if arguments.contains(&Ty::Unknown) {
            Ty::Unknown
        } else {
            self.program.platform(name!("System"), name, &arguments)
        }
    }

    /// Reads an argument for an overload that may yet lose.
    pub(super) fn try_reading(
        &mut self,
        deferred: &mut Deferred,
        function: Option<&Function>,
        expected: &Ty,
    ) -> Outcome {
        if self.readings_left == 0 {
            Outcome::default()
        } else {
            self.read(deferred, function, expected)
        }
    }

    /// `function` is `None` where the target is not known to be one.
    fn read(
        &mut self,
        deferred: &mut Deferred,
        function: Option<&Function>,
        expected: &Ty,
    ) -> Outcome {
        let known_inputs = function.map_or(&[][..], |function| &function.parameters);
        if let Some(trial) = &deferred.latest
            && trial.inputs == known_inputs
            && trial
                .expected
                .as_ref()
                .is_none_or(|earlier| earlier == expected)
        {
            return trial.outcome.clone();
        }
        let reference_count = self.analysis.references.len();
        let (outcome, needs_target) = match (&deferred.form, self.lambda_of(deferred)) {
            (_, Some(lambda)) => self.inside(Some(deferred.expr), |walker| {
                walker.read_lambda(lambda, known_inputs, expected)
            }),
            (Form::Group(group), _) => (
                self.inside(Some(deferred.expr), |walker| {
                    walker.bind_group(deferred.expr, group, function)
                }),
                false,
            ),
            _ => {
                let result = self.expression(deferred.expr, expected);
                let needs_target = result.has_unknowns();
                (
                    Outcome {
                        result,
                        is_mismatch: false,
                    },
                    needs_target,
                )
            }
        };
        deferred.latest = Some(Trial {
            inputs: known_inputs.to_vec(),
            expected: needs_target.then(|| expected.clone()),
            outcome: outcome.clone(),
            references: self.analysis.references.split_off(reference_count),
        });
        outcome
    }

    fn read_lambda(&mut self, lambda: &Lambda, inputs: &[Ty], expected: &Ty) -> (Outcome, bool) {
        let program = self.program;
        let expected = if lambda.is_async {
            self.awaited(expected)
        } else {
            expected.clone()
        };
        let returned = self.scoped(|walker| {
            for (index, parameter) in lambda.parameters.iter().enumerate() {
                walker.attributes(&parameter.attributes);
                walker.declare(parameter.local, inputs.get(index).unwrap_or(&Ty::Unknown));
            }
            walker.body(lambda.body, expected)
        });
        let mut result = match returned.types.is_empty() {
            true if self.only_throws(lambda.body) => Ty::Unknown,
            true => Ty::Void,
            false => program.common_type(returned.types),
        };
        if lambda.is_async {
            let value = Some(result).filter(|result| *result != Ty::Void);
            result = program.platform(
                name!("System.Threading.Tasks"),
                name!("Task"),
                value.as_slice(),
            );
        }
        (
            Outcome {
                result,
                is_mismatch: false,
            },
            returned.needs_target,
        )
    }

    fn only_throws(&self, body: Body) -> bool {
        match body {
            Body::Expression(_) => true,
            Body::Block(block) => match &self.unit.stmts[block].kind {
                StmtKind::Block(statements) => statements
                    .last()
                    .is_some_and(|&last| self.only_throws(Body::Block(last))),
                kind => matches!(kind, StmtKind::Throw(_)),
            },
        }
    }

    /// Whether a lambda's parameter list suits a function, which needs no reading of its body.
    pub(super) fn has_parameters_of(&self, lambda: &Lambda, function: &Function) -> bool {
        let is_same = |(parameter, expected): (&crate::ir::Parameter, &Ty)| {
            let written = self.unit.locals[parameter.local]
                .ty
                .map(|ty| self.program.resolve_type(self.site, ty));
            written.is_none_or(|written| self.program.is_same_type(&written, expected))
        };
        lambda.takes_any_parameters
            || lambda.parameters.len() == function.parameters.len()
                && lambda
                    .parameters
                    .iter()
                    .zip(&function.parameters)
                    .all(is_same)
    }

    /// Whether what a function gives suits the return type of its parameter.
    pub(super) fn result_fit(
        &mut self,
        deferred: &Deferred,
        outcome: &Outcome,
        returns: &Ty,
    ) -> Fit {
        let program = self.program;
        let lambda = self.lambda_of(deferred);
        let (result, returns) = match lambda {
            Some(lambda) if lambda.is_async && *returns != Ty::Void => {
                (self.awaited(&outcome.result), self.awaited(returns))
            }
            Some(lambda) if lambda.is_async => (self.awaited(&outcome.result), Ty::Void),
            _ => (outcome.result.clone(), returns.clone()),
        };
        let may_drop_result = match lambda.map(|lambda| lambda.body) {
            Some(Body::Expression(value)) => self.is_statement(value),
            Some(Body::Block(_)) => {
                result == Ty::Void
                    || result == Ty::Unknown
                        && lambda.is_some_and(|lambda| self.only_throws(lambda.body))
            }
            None => program.rules.generics_are_erased || matches!(result, Ty::Void | Ty::Unknown),
        };
        match (&result, &returns) {
            _ if outcome.is_mismatch => Fit::No,
            (_, Ty::Void) => may_drop_result.into(),
            (Ty::Void, _) => Fit::No,
            // Java does not look at the body of a lambda whose parameters have no types.
            _ if program.rules.generics_are_erased => Fit::Yes,
            _ => {
                let constant = lambda.and_then(|lambda| match lambda.body {
                    Body::Expression(value) => self.integer_constant(value),
                    Body::Block(_) => None,
                });
                let constant_fits = constant
                    .is_some_and(|value| program.dialect.constant_fits(program, value, &returns));
                (constant_fits || program.converts(&result, &returns) != Fit::No).into()
            }
        }
    }

    fn is_statement(&self, value: ExprId) -> bool {
        use UnaryOperator::*;
        match self.unit.exprs[value].kind {
            ExprKind::Call { .. }
            | ExprKind::Assign { .. }
            | ExprKind::New(_)
            | ExprKind::Missing(_) => true,
            ExprKind::Unary { operator, .. } => matches!(
                operator,
                PreIncrement | PreDecrement | PostIncrement | PostDecrement | Await | Throw
            ),
            _ => false,
        }
    }
}
