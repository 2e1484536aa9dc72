//! Chooses among the overloads that fit a call.

use std::cmp::Ordering;

use smallvec::SmallVec;

use super::Walker;
use super::argument::{Operand, Value};
use super::deferred::Form;
use super::overload::{Applied, Request};
use crate::resolve::analysis::Call;
use crate::resolve::dialect::{agree, favour};
use crate::resolve::members::Candidate;
use crate::resolve::relate::Fit;
use crate::resolve::ty::Ty;

pub(super) struct Choice {
    pub applied: Applied,
    /// False where a missing type could have decided otherwise.
    pub is_certain: bool,
}

impl Choice {
    pub fn call(&self) -> Option<Call> {
        let mut call = self.applied.call.as_deref()?.clone();
        call.is_certain &= self.is_certain;
        Some(call)
    }
}

impl Walker<'_, '_> {
    pub(super) fn choose(
        &mut self,
        candidates: &[Candidate],
        operands: &mut [Operand],
        request: Request,
    ) -> Option<Choice> {
        if let [only] = candidates {
            return Some(Choice {
                applied: self.apply(only, operands, request)?,
                is_certain: true,
            });
        }
        let mut fitting: Vec<Applied> = candidates
            .iter()
            .filter_map(|candidate| self.apply(candidate, operands, request))
            .collect();
        let (best, is_unique) = self.best(&fitting, operands)?;
        let mut winner = fitting.swap_remove(best);
        let could_win = |rival: &&Applied| {
            !is_unique || self.missing_type_could_favour(rival, &winner, operands)
        };
        let rivals: SmallVec<[&Applied; 4]> = fitting.iter().filter(could_win).collect();
        // Overloads in library types of one name have the same name and no place in the tree.
        let library_name = |applied: &Applied| {
            let owner = applied.usage.method.owner;
            let info = self.program.info(owner);
            (!self.program.is_source(owner)).then_some((
                info.namespace,
                info.outer,
                info.name,
                info.arity,
            ))
        };
        let is_same_to_users = |rival: &&Applied| {
            library_name(rival).is_some_and(|name| Some(name) == library_name(&winner))
        };
        let is_certain = rivals.iter().all(is_same_to_users)
            && (rivals.is_empty()
                || !request.is_forced
                || !self.program.is_source(winner.usage.method.owner));
        if rivals.iter().any(|rival| rival.returns != winner.returns)
            && winner.fits.contains(&Fit::Maybe)
        {
            winner.returns = Ty::Unknown;
        }
        Some(Choice {
            applied: winner,
            is_certain,
        })
    }

    /// The index of the best overload, and whether it beats every other.
    fn best(&self, fitting: &[Applied], operands: &[Operand]) -> Option<(usize, bool)> {
        let program = self.program;
        let doubts = |applied: &Applied| {
            let count = |fit| applied.fits.iter().filter(|&&other| other == fit).count();
            // `ThenInclude` has two overloads that differ only in whether the lambda's body binds.
            let is_unbound = applied
                .results
                .iter()
                .any(|(_, result)| *result == Ty::Unknown)
                && program.is_abridged(&Ty::plain(applied.usage.method.owner));
            (count(Fit::No), count(Fit::Maybe), applied.phase, is_unbound)
        };
        let least = fitting.iter().map(doubts).min()?;
        let mut contenders: SmallVec<[usize; 8]> = (0..fitting.len())
            .filter(|&index| doubts(&fitting[index]) == least)
            .collect();
        if program.rules.nearest_overload_wins && contenders.len() > 1 {
            let owners: SmallVec<[_; 8]> = contenders
                .iter()
                .map(|&index| fitting[index].introduced_by)
                .collect();
            contenders.retain(|index| {
                let owner = fitting[*index].introduced_by;
                !owners.iter().any(|&other| {
                    other != owner
                        && program.extends(other, owner)
                        && !program.extends(owner, other)
                })
            });
        }
        let beats = |first: usize, second: usize| {
            self.compare(&fitting[first], &fitting[second], operands) == Some(Ordering::Less)
        };
        let best = contenders
            .iter()
            .copied()
            .reduce(|best, next| if beats(next, best) { next } else { best })?;
        Some((
            best,
            contenders
                .iter()
                .all(|&other| other == best || beats(best, other)),
        ))
    }

    /// `Less` favours the first; `None` means that the arguments disagree.
    fn compare(&self, first: &Applied, second: &Applied, operands: &[Operand]) -> Option<Ordering> {
        let program = self.program;
        let verdicts = operands.iter().enumerate().map(|(index, operand)| {
            let result = first
                .results
                .iter()
                .find(|(position, _)| *position == index)
                .map(|(_, result)| result);
            let (first, second) = (&first.compared[index], &second.compared[index]);
            match &operand.value {
                _ if first == second => Ordering::Equal,
                Value::Typed { ty, .. } => self.compare_for(ty, first, second),
                Value::Deferred(deferred) if !matches!(deferred.form, Form::Nested) => {
                    self.compare_functions(result.unwrap_or(&Ty::Unknown), first, second)
                }
                _ => program.dialect.compare_targets(program, first, second),
            }
        });
        let nearness =
            |applied: &Applied| program.reach(self.site.home, applied.usage.method.owner);
        let is_here = |applied: &Applied| {
            std::ptr::eq(
                program
                    .part(applied.usage.method.owner, applied.usage.method.part)
                    .0,
                self.site.home,
            )
        };
        let is_copy = || first.compared == second.compared;
        Some(
            agree(verdicts)?
                .then_with(|| {
                    program
                        .dialect
                        .break_tie(program, first.usage, second.usage)
                })
                // Trees hold copies of a method that no one build sees together.
                .then_with(|| match is_copy() {
                    true => favour(is_here(first), is_here(second))
                        .then(nearness(first).cmp(&nearness(second)))
                        .then(first.usage.method.cmp(&second.usage.method)),
                    false => Ordering::Equal,
                }),
        )
    }

    fn compare_for(&self, value: &Ty, first: &Ty, second: &Ty) -> Ordering {
        let program = self.program;
        let is_exact = |target: &Ty| {
            *value != Ty::Unknown && *target != Ty::Unknown && program.is_same_type(value, target)
        };
        favour(is_exact(first), is_exact(second))
            .then_with(|| program.dialect.compare_targets(program, first, second))
    }

    fn compare_functions(&self, result: &Ty, first: &Ty, second: &Ty) -> Ordering {
        let program = self.program;
        let by_result = || {
            let (first, second) = (
                program.function_of(first)?.returns,
                program.function_of(second)?.returns,
            );
            Some(
                favour(first != Ty::Void, second != Ty::Void)
                    .then_with(|| self.compare_for(result, &first, &second)),
            )
        };
        by_result()
            .unwrap_or(Ordering::Equal)
            .then_with(|| program.dialect.compare_targets(program, first, second))
    }

    fn missing_type_could_favour(
        &self,
        rival: &Applied,
        winner: &Applied,
        operands: &[Operand],
    ) -> bool {
        let program = self.program;
        let differs = |index: usize| rival.compared[index] != winner.compared[index];
        let is_in_doubt = |index: usize| rival.fits[index].min(winner.fits[index]) == Fit::Maybe;
        // An argument that certainly prefers the winner settles it, as a call that compiled was not ambiguous.
        let settles = |index: usize| {
            let Some(ty) = operands[index].ty().filter(|ty| **ty != Ty::Unknown) else {
                return false;
            };
            winner.fits[index] == Fit::Yes
                && self
                    .compare_for(ty, &winner.compared[index], &rival.compared[index])
                    .is_lt()
                && (program.is_same_type(ty, &winner.compared[index])
                    || rival.fits[index] == Fit::Yes)
        };
        let doubts_winner =
            (0..operands.len()).any(|index| differs(index) && winner.fits[index] == Fit::Maybe);
        rival.fits.iter().all(|&fit| fit != Fit::No)
            && (0..operands.len()).any(|index| differs(index) && is_in_doubt(index))
            && (doubts_winner || !(0..operands.len()).any(|index| differs(index) && settles(index)))
    }
}
