//! The type variables of one overload, as they are being inferred.

use crate::resolve::infer::Inference;
use crate::resolve::members::Candidate;
use crate::resolve::program::Program;
use crate::resolve::relate::Fit;
use crate::resolve::ty::{Ty, TypeVar};

pub(super) struct Instance<'p, 'a> {
    pub program: &'p Program,
    pub candidate: &'a Candidate,
    pub written: &'a [Ty],
    pub inference: Inference<'p>,
}

impl Instance<'_, '_> {
    pub fn fill(&self, declared: &Ty) -> Ty {
        self.fill_with(declared, |variable| match variable {
            TypeVar::OfMethod(_, index) if !self.written.is_empty() => {
                self.written.get(index as usize).cloned()
            }
            _ => self.inference.solution(variable),
        })
    }

    /// As Java's overload rules see a parameter: with bounds in place of the method's variables.
    pub fn erased(&self, declared: &Ty) -> Ty {
        match self.inference.mentions_variables(declared) {
            true => self.program.erase(&self.fill_with(declared, |_| None)),
            false => self.fill(declared),
        }
    }

    fn fill_with(&self, declared: &Ty, own: impl Fn(TypeVar) -> Option<Ty>) -> Ty {
        if !declared.has_variables() {
            return declared.clone();
        }
        let argument = |variable| match variable {
            TypeVar::OfMethod(method, _) if method != self.candidate.method => None,
            TypeVar::OfMethod(..) => own(variable),
            TypeVar::OfType(..) if self.inference.solution(variable).is_some() => own(variable),
            TypeVar::OfType(..) => self.program.owner_argument(&self.candidate.owner, variable),
        };
        declared.map_variables(&argument).unless_oversized()
    }

    pub fn meets_constraints(&self) -> bool {
        let program = self.program;
        (0..program.method(self.candidate.method).type_parameters.len()).all(|index| {
            let variable = TypeVar::OfMethod(self.candidate.method, index as u32);
            let argument = self.fill(&Ty::Var(variable));
            let Some((_, parameter)) = program
                .type_parameter(variable)
                .filter(|_| !argument.is_opaque())
            else {
                return true;
            };
            let is_value = program.is_value_type(&argument);
            !(parameter.must_be_class && is_value)
                && !(parameter.must_be_struct
                    && (!is_value || program.underlying(&argument).is_some()))
                && (parameter.bounds.is_empty()
                    || program
                        .bounds(variable)
                        .iter()
                        .all(|bound| program.subtype(&argument, &self.fill(bound)) != Fit::No))
        })
    }
}
