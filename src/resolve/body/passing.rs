//! Passes arguments to parameters: where each goes, whether it fits, and what it says of type variables.

use smallvec::SmallVec;

use super::Walker;
use super::argument::{Leeway, Operand, Value};
use super::deferred::Form;
use crate::ir::{ExprKind, MethodDecl, Modifiers, Passing};
use crate::name;
use crate::resolve::dialect::{Conversion, Phase};
use crate::resolve::infer::{Flow, Inference};
use crate::resolve::members::Candidate;
use crate::resolve::relate::Fit;
use crate::resolve::ty::Ty;

impl Walker<'_, '_> {
    /// The parameter that each argument goes to, and whether any other parameter takes its default.
    pub(super) fn positions(
        &self,
        candidate: &Candidate,
        operands: &[Operand],
        is_expanded: bool,
    ) -> Option<(SmallVec<[usize; 4]>, bool)> {
        let home = self
            .program
            .part(candidate.method.owner, candidate.method.part)
            .0;
        let MethodDecl { parameters, .. } = &home.unit.methods[candidate.method.decl];
        let mut positions = SmallVec::new();
        for (index, operand) in operands.iter().enumerate() {
            let position = match operand.label {
                Some(label) => parameters
                    .iter()
                    .position(|parameter| home.unit.locals[parameter.local].ident.name == label)?,
                None if is_expanded => index.min(parameters.len() - 1),
                None => index,
            };
            let takes_reference = matches!(
                parameters.get(position)?.passing,
                Passing::Ref | Passing::Out
            );
            let is_receiver = index == 0
                && home.unit.methods[candidate.method.decl]
                    .modifiers
                    .contains(Modifiers::EXTENSION);
            let is_taken = operand.label.is_some() && positions.contains(&position);
            if is_taken
                || takes_reference != matches!(operand.passing, Passing::Ref | Passing::Out)
                    && !is_receiver
            {
                return None;
            }
            positions.push(position);
        }
        let named_count = parameters.len() - usize::from(is_expanded);
        let mut omitted = (0..named_count)
            .filter(|position| {
                positions.get(*position) != Some(position) && !positions.contains(position)
            })
            .peekable();
        let uses_defaults = omitted.peek().is_some();
        omitted
            .all(|position| parameters[position].default.is_some())
            .then_some((positions, uses_defaults))
    }

    pub(super) fn learn_from(&self, operand: &Operand, declared: &Ty, inference: &mut Inference) {
        if !inference.mentions_variables(declared) {
            return;
        }
        match &operand.value {
            Value::Typed { ty, .. } => inference.relate(
                declared,
                ty,
                if operand.passing == Passing::Value {
                    Flow::Into
                } else {
                    Flow::Exact
                },
            ),
            Value::Untyped(id) if matches!(self.unit.exprs[*id].kind, ExprKind::Collection(_)) => {
                inference.obscure(declared)
            }
            Value::Untyped(_) => {}
            Value::Deferred(deferred) => {
                match (self.lambda_of(deferred), self.program.function_of(declared)) {
                    (Some(lambda), Some(function)) => {
                        for (parameter, declared) in
                            lambda.parameters.iter().zip(&function.parameters)
                        {
                            if let Some(written) = self.unit.locals[parameter.local].ty {
                                inference.relate(
                                    declared,
                                    &self.program.resolve_type(self.site, written),
                                    Flow::Exact,
                                );
                            }
                        }
                    }
                    (None, Some(function)) if self.program.rules.generics_are_erased => {
                        if let Form::Group(group) = &deferred.form {
                            for (declared, input) in function
                                .parameters
                                .iter()
                                .zip(self.exact_inputs(group, function.parameters.len()))
                            {
                                inference.relate(declared, &input, Flow::OutOf);
                            }
                        }
                    }
                    (_, None) if declared.is_opaque() => inference.obscure(declared),
                    _ => {}
                }
            }
        }
    }

    /// Whether an argument can be passed, as far as that shows without reading a lambda's body.
    pub(super) fn conversion(
        &self,
        operand: &Operand,
        target: &Ty,
        is_receiver: bool,
    ) -> Conversion {
        let program = self.program;
        match &operand.value {
            Value::Typed { ty, .. } if is_receiver => program.subtype(ty, target).into(),
            Value::Typed { ty, .. } if matches!(operand.passing, Passing::Ref | Passing::Out) => {
                match ty {
                    Ty::Unknown => Fit::Maybe.into(),
                    _ => Fit::from(program.is_same_type(ty, target)).into(),
                }
            }
            Value::Typed {
                leeway: Leeway::Constant(value),
                ..
            } if program.dialect.constant_fits(program, *value, target) => Fit::Yes.into(),
            Value::Typed {
                leeway: Leeway::Interpolation,
                ..
            } if [name!("FormattableString"), name!("IFormattable")]
                .into_iter()
                .any(|name| program.is_platform(target, name!("System"), name)) =>
            {
                Fit::Yes.into()
            }
            Value::Typed {
                ty,
                leeway: Leeway::InferredArguments,
            } => program.dialect.convert(program, ty, &program.erase(target)),
            Value::Typed {
                leeway: Leeway::AnyReference,
                ..
            } => Conversion {
                fit: Fit::Yes,
                phase: if matches!(target, Ty::Primitive(_)) {
                    Phase::Boxing
                } else {
                    Phase::Direct
                },
            },
            // A variable that no argument has decided yet takes whatever comes.
            Value::Typed { ty, .. } if *target == Ty::Unknown && *ty != Ty::Unknown => {
                Fit::Yes.into()
            }
            Value::Typed { ty, .. } => program.dialect.convert(program, ty, target),
            Value::Untyped(id)
                if matches!(self.unit.exprs[*id].kind, ExprKind::Collection(_))
                    && !target.is_opaque() =>
            {
                let is_collection = program.find_in_supertypes(
                    target,
                    |id| {
                        !program
                            .declared_methods(id, program.rules.iteration_method)
                            .is_empty()
                    },
                    |_| Some(()),
                );
                Fit::from(is_collection.is_some() && *target != program.string).into()
            }
            Value::Untyped(_) => Fit::Yes.into(),
            Value::Deferred(deferred) => {
                match (program.function_of(target), self.lambda_of(deferred)) {
                    _ if matches!(deferred.form, Form::Nested) => Fit::Yes.into(),
                    (Some(function), Some(lambda)) => {
                        Fit::from(self.has_parameters_of(lambda, &function)).into()
                    }
                    (Some(_), None) => Fit::Yes.into(),
                    (None, _) => Fit::maybe_if(
                        target.is_opaque()
                            || program.is_open(target)
                                && target.id().is_some_and(|id| program.is_interface(id)),
                    )
                    .into(),
                }
            }
        }
    }
}
