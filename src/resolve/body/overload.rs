//! Tests one overload against the arguments of a call.

use smallvec::SmallVec;

use super::Walker;
use super::argument::{Operand, Value};
use super::deferred::{Deferred, Form};
use super::instance::Instance;
use crate::resolve::analysis::Call;
use crate::resolve::dialect::{Phase, Usage};
use crate::resolve::infer::{Flow, Inference};
use crate::resolve::members::Candidate;
use crate::resolve::relate::Fit;
use crate::resolve::ty::{Ty, TypeId, TypeVar};

/// What a call says besides its arguments.
#[derive(Clone, Copy)]
pub(super) struct Request<'a> {
    pub type_arguments: &'a [Ty],
    /// The type that the result is converted to, if known.
    pub expected: &'a Ty,
    /// The first argument is the receiver of an extension method.
    pub is_extension: bool,
    /// A constructor of this generic class is called without the class's type arguments.
    pub diamond: Option<TypeId>,
    /// Keep an overload although its parameters do not fit.
    pub is_forced: bool,
}

impl Request<'_> {
    pub const PLAIN: Request<'static> = Request {
        type_arguments: &[],
        expected: &Ty::Unknown,
        is_extension: false,
        diamond: None,
        is_forced: false,
    };
}

/// An overload applied to the arguments. The lists have one item for each argument.
pub(super) struct Applied {
    pub usage: Usage,
    pub introduced_by: TypeId,
    pub targets: SmallVec<[Ty; 4]>,
    /// The parameter types by which overloads are ranked.
    pub compared: SmallVec<[Ty; 4]>,
    pub fits: SmallVec<[Fit; 4]>,
    /// What each function among the arguments returns.
    pub results: SmallVec<[(usize, Ty); 1]>,
    pub phase: Phase,
    pub returns: Ty,
    /// Only in a detailed analysis.
    pub call: Option<Box<Call>>,
}

impl Walker<'_, '_> {
    pub(super) fn apply(
        &mut self,
        candidate: &Candidate,
        operands: &mut [Operand],
        request: Request,
    ) -> Option<Applied> {
        let is_variadic = self
            .program
            .method(candidate.method)
            .parameters
            .last()
            .is_some_and(|last| last.is_variadic);
        let whole = self.apply_in_form(
            candidate,
            operands,
            Request {
                is_forced: request.is_forced && !is_variadic,
                ..request
            },
            false,
        );
        whole.or_else(|| {
            is_variadic.then(|| self.apply_in_form(candidate, operands, request, true))?
        })
    }

    fn apply_in_form(
        &mut self,
        candidate: &Candidate,
        operands: &mut [Operand],
        request: Request,
        is_expanded: bool,
    ) -> Option<Applied> {
        let program = self.program;
        let is_erased = program.rules.generics_are_erased;
        let method = program.method(candidate.method);
        let written = request.type_arguments;
        if !written.is_empty() && written.len() != method.type_parameters.len() && !is_erased {
            return None;
        }
        let (positions, uses_defaults) = self.positions(candidate, operands, is_expanded)?;
        let signature = program.signature(candidate.method);
        let declared: SmallVec<[&Ty; 4]> = (positions
            .iter()
            .map(|&position| (position, &signature.parameters[position])))
        .map(|(position, ty)| {
            if is_expanded && position + 1 == method.parameters.len() {
                ty.parts().first().unwrap_or(&Ty::Unknown)
            } else {
                ty
            }
        })
        .collect();

        let own_count = if written.is_empty() {
            method.type_parameters.len()
        } else {
            0
        };
        let class_variables = request.diamond.into_iter().flat_map(|id| {
            (0..program.part(id, 0).1.type_parameters.len())
                .map(move |index| TypeVar::OfType(id, index))
        });
        let variables = (0..own_count)
            .map(|index| TypeVar::OfMethod(candidate.method, index as u32))
            .chain(class_variables);
        let mut instance = Instance {
            program,
            candidate,
            written,
            inference: Inference::new(program, variables),
        };
        for (operand, declared) in operands.iter().zip(&declared) {
            self.learn_from(operand, declared, &mut instance.inference);
            // As in `List.of(x -> x, new Rule())`, where only the call's target can give the lambda a type.
            if let (true, Ty::Var(variable)) = (is_erased && operand.is_function(), declared) {
                instance
                    .inference
                    .adopt(*variable, &signature.returns, request.expected);
            }
        }

        let mut applied = Applied {
            usage: Usage {
                method: candidate.method,
                is_expanded,
                uses_defaults,
            },
            introduced_by: candidate.introduced_by,
            targets: SmallVec::new(),
            compared: SmallVec::new(),
            fits: SmallVec::new(),
            results: SmallVec::new(),
            phase: if is_expanded {
                program.dialect.expanded_phase()
            } else {
                Phase::Direct
            },
            returns: Ty::Unknown,
            call: None,
        };
        for (index, (operand, declared)) in operands.iter().zip(&declared).enumerate() {
            let target = if is_erased && operand.ty().is_some() {
                instance.erased(declared)
            } else {
                instance.fill(declared)
            };
            let conversion = self.conversion(
                operand,
                target.without_wildcard(),
                request.is_extension && index == 0,
            );
            // A function has no type of its own to infer a variable from.
            let is_uninferable = operand.is_function()
                && target == Ty::Unknown
                && matches!(declared, Ty::Var(_))
                && instance.inference.mentions_variables(declared);
            if (conversion.fit == Fit::No || is_uninferable) && !request.is_forced {
                return None;
            }
            applied.fits.push(conversion.fit);
            applied.phase = applied.phase.max(conversion.phase);
        }

        let returns = request
            .diamond
            .map_or_else(|| signature.returns.clone(), |id| program.self_type(id));
        if is_erased && *request.expected != Ty::Unknown {
            instance.inference.expect(&returns, request.expected);
        }
        self.read_deferred(operands, &declared, &mut instance, &mut applied);
        if is_erased {
            instance.inference.learn_from_bounds();
        }
        let is_instantiable =
            is_erased || !instance.inference.has_failed() && instance.meets_constraints();
        if !request.is_forced && (!is_instantiable || applied.fits.contains(&Fit::No)) {
            return None;
        }

        applied.targets = declared
            .iter()
            .map(|declared| instance.fill(declared).without_wildcard().clone())
            .collect();
        applied.compared = match is_erased {
            true => (operands.iter().zip(&declared))
                .map(|(operand, declared)| {
                    if operand.ty().is_some() {
                        instance.erased(declared)
                    } else {
                        instance.fill(declared)
                    }
                })
                .collect(),
            false => applied.targets.clone(),
        };
        applied.returns = match program.readable(instance.fill(&returns)) {
            Ty::Unknown if is_erased => Some(program.erase(&returns))
                .filter(|bound| !program.is_root(bound))
                .unwrap_or_default(),
            ty => ty,
        };
        if self.analysis.details.is_some() {
            let argument =
                |index| instance.fill(&Ty::Var(TypeVar::OfMethod(candidate.method, index as u32)));
            applied.call = Some(Box::new(Call {
                method: candidate.method,
                owner: candidate.owner.clone(),
                type_arguments: (0..method.type_parameters.len()).map(argument).collect(),
                positions: positions.to_vec(),
                is_expanded,
                is_extension: request.is_extension,
                is_certain: !applied.fits.contains(&Fit::No),
            }));
        }
        Some(applied)
    }

    /// Reads lambdas in an order in which each one's parameters are known, and learns from their results.
    fn read_deferred(
        &mut self,
        operands: &mut [Operand],
        declared: &[&Ty],
        instance: &mut Instance,
        applied: &mut Applied,
    ) {
        let program = self.program;
        let is_pending = |(index, operand): &(usize, &mut Operand)| {
            matches!(operand.value, Value::Deferred(_)) && applied.fits[*index] != Fit::No
        };
        let mut pending: SmallVec<[(usize, &mut Operand); 2]> =
            operands.iter_mut().enumerate().filter(is_pending).collect();
        while !pending.is_empty() {
            let is_ready = |(index, _): &(usize, &mut Operand)| {
                program
                    .function_of(declared[*index])
                    .is_none_or(|function| {
                        function
                            .parameters
                            .iter()
                            .all(|ty| instance.inference.is_solved(ty))
                    })
            };
            let (index, operand) = pending.remove(pending.iter().position(is_ready).unwrap_or(0));
            if let Value::Deferred(deferred) = &mut operand.value {
                let (fit, result) = self.read_one(deferred, declared[index], instance);
                applied.fits[index] = applied.fits[index].min(fit);
                applied.results.push((index, result));
            }
        }
    }

    fn read_one(
        &mut self,
        deferred: &mut Deferred,
        declared: &Ty,
        instance: &mut Instance,
    ) -> (Fit, Ty) {
        let program = self.program;
        let target = instance.fill(declared).without_wildcard().clone();
        if matches!(deferred.form, Form::Nested) {
            let result = self.try_reading(deferred, None, &target).result;
            instance.inference.relate(declared, &result, Flow::Into);
            return (
                program.converts(&result, &program.erase(&instance.erased(declared))),
                result,
            );
        }
        let Some(function) = program.function_of(&target) else {
            return (Fit::Yes, Ty::Unknown);
        };
        let outcome = self.try_reading(deferred, Some(&function), &function.returns);
        let Some(declared_function) = program
            .function_of(declared)
            .filter(|_| instance.inference.mentions_variables(declared))
        else {
            return (
                self.result_fit(deferred, &outcome, &function.returns),
                outcome.result,
            );
        };
        instance
            .inference
            .relate(&declared_function.returns, &outcome.result, Flow::Into);
        (
            self.result_fit(
                deferred,
                &outcome,
                &instance.fill(&declared_function.returns),
            ),
            outcome.result,
        )
    }
}
