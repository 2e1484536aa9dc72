//! The type arguments of a call. Any answer is right in Java, which erases them; in C# the best one needs no view.

use super::Lowering;
use super::call::{Argument, Invocation, Settled};
use crate::ir::{ExprId, ExprKind, MethodKind};
use crate::resolve::{Binding, Ty, TypeVar};

const COLLECTOR: &str = "java.util.stream.Collector";

/// A solution, which keeps the first answer for each variable.
struct Solution<'c> {
    open: &'c [TypeVar],
    answers: Vec<Option<Ty>>,
}

impl Solution<'_> {
    fn slot(&mut self, ty: &Ty) -> Option<&mut Option<Ty>> {
        let index = self
            .open
            .iter()
            .position(|variable| *ty == Ty::Var(*variable))?;
        self.answers.get_mut(index)
    }

    /// Wildcards in `declared` teach nothing.
    fn equate(&mut self, declared: &Ty, known: &Ty) {
        if let Some(slot) = self.slot(declared) {
            slot.get_or_insert_with(|| known.clone());
        } else if declared.id() == known.id()
            && matches!(
                (declared, known),
                (Ty::Named(..), _) | (Ty::Array(..), Ty::Array(..))
            )
        {
            declared
                .parts()
                .iter()
                .zip(known.parts())
                .for_each(|(declared, known)| self.equate(declared, known));
        }
    }
}

impl Lowering<'_> {
    pub fn is_function(&self, id: ExprId) -> bool {
        matches!(
            self.unit.exprs[id].kind,
            ExprKind::Lambda(_) | ExprKind::MethodReference { .. }
        )
    }

    pub fn waits_for_target(&self, id: ExprId) -> bool {
        let program = self.design.program;
        match (&self.unit.exprs[id].kind, self.part.analysis.binding_of(id)) {
            (
                ExprKind::Lambda(_)
                | ExprKind::MethodReference { .. }
                | ExprKind::Switch { .. }
                | ExprKind::Conditional { .. },
                _,
            ) => !matches!(self.part.analysis.type_of(id), Ty::Primitive(_)),
            (ExprKind::Call { .. }, Binding::Method(method)) => program
                .signature(method)
                .returns
                .contains(&mut |ty| matches!(ty, Ty::Var(TypeVar::OfMethod(..)))),
            (ExprKind::New(new), _) => {
                new.anonymous_class.is_some()
                    || new.ty.is_some_and(|ty| self.leaves_arguments_open(ty))
            }
            _ => false,
        }
    }

    /// A diamond, or a raw class.
    pub fn leaves_arguments_open(&self, written: crate::ir::TypeRefId) -> bool {
        let ty = self.part.analysis.written_type(written);
        ty.arguments().contains(&Ty::Unknown) || self.design.program.is_raw(ty)
    }

    pub fn settle(&mut self, call: &Invocation, owner: Ty, expected: &Ty) -> Settled {
        let design = self.design;
        let is_constructor = design.program.method(call.method).kind == MethodKind::Constructor;
        let mut shape = design.shape(call.method);
        if is_constructor {
            shape.returns = design.own_type(call.method.owner);
        }
        let answers = self.infer(call, &shape.returns, expected);
        // Both at once, as the receiver's arguments may be the variables of a recursive call.
        let argument = |variable| match (
            call.open.iter().position(|&open| open == variable),
            variable,
        ) {
            (Some(index), _) => Some(answers[index].clone()),
            (None, TypeVar::OfType(id, index)) if owner.id() == Some(id) => {
                owner.arguments().get(index).cloned()
            }
            _ => None,
        };
        let shape = shape.map(|ty| ty.map_variables(&argument));
        let type_arguments = (call.open.iter().zip(&answers))
            .filter(|(variable, _)| matches!(variable, TypeVar::OfMethod(..)))
            .map(|(_, ty)| ty.clone())
            .collect();
        Settled {
            owner: if is_constructor {
                shape.returns.clone()
            } else {
                owner
            },
            shape,
            type_arguments,
        }
    }

    fn infer(&self, call: &Invocation, returns: &Ty, expected: &Ty) -> Vec<Ty> {
        let (design, program) = (self.design, self.design.program);
        if call.open.is_empty() {
            return Vec::new();
        }
        let mut solution = Solution {
            open: &call.open,
            answers: vec![None; call.open.len()],
        };
        let declared = &program.signature(call.method).parameters;
        let collects = matches!(&declared[..], [only] if design.is(only, COLLECTOR));
        let mut bare = Vec::new();
        for (index, argument) in call.arguments.iter().enumerate() {
            let (pattern, Argument::Ready(value, _)) = (call.target(declared, index), argument)
            else {
                continue;
            };
            match pattern {
                Ty::Var(variable) if value.ty != Ty::Null => {
                    bare.push((*variable, program.boxed(&value.ty)))
                }
                Ty::Array(element, _)
                    if matches!(value.ty, Ty::Array(..))
                        && !design.is_reference(&value.ty.parts()[0]) =>
                {
                    solution.equate(element, &value.ty.parts()[0])
                }
                Ty::Named(id, _) => design
                    .view(&value.ty, *id)
                    .into_iter()
                    .for_each(|view| solution.equate(pattern, &view)),
                _ => {}
            }
        }
        let mut wished = Solution {
            open: &call.open,
            answers: solution.answers.clone(),
        };
        if let Some(view) = expected
            .id()
            .filter(|_| !design.csharp(expected).is_word("object"))
            .and_then(|id| design.view(returns, id))
        {
            // A collector can be fed with any subtype, so what it must make has the first say.
            if let (true, Some(made), Some(wanted)) = (
                design.is(expected, COLLECTOR),
                view.parts().last(),
                expected.parts().last(),
            ) {
                wished.equate(made, wanted);
                self.learn_from_bounds(&mut wished);
            }
            wished.equate(&view, expected);
        }
        for (index, (variable, wish)) in call.open.iter().zip(wished.answers).enumerate() {
            let is_below = |ty: &Ty, wish: &Ty| {
                program.is_root(wish) || wish.id().is_none_or(|id| design.view(ty, id).is_some())
            };
            let takes_arguments = |wish: &Ty| {
                bare.iter()
                    .all(|(own, ty)| own != variable || is_below(ty, wish))
            };
            let meets_bounds = |wish: &Ty| {
                design
                    .constraints(*variable)
                    .iter()
                    .all(|bound| is_below(wish, bound))
            };
            let exact = solution.answers[index].take();
            solution.answers[index] =
                exact.or(wish.filter(|wish| takes_arguments(wish) && meets_bounds(wish)));
        }
        self.learn_from_bounds(&mut solution);
        let target =
            Some(program.boxed(expected)).filter(|ty| !matches!(ty, Ty::Unknown | Ty::Void));
        for (index, &variable) in call.open.iter().enumerate() {
            let hint = call
                .hints
                .get(index)
                .filter(|hint| !matches!(hint, Ty::Unknown | Ty::Null | Ty::Void));
            let mut given = bare
                .iter()
                .filter(|(own, _)| *own == variable)
                .map(|(_, ty)| ty);
            let agreed = given
                .next()
                .filter(|first| given.all(|other| other == *first));
            let of_argument = agreed.filter(|ty| hint.is_none_or(|hint| hint.id() == ty.id()));
            let is_vague =
                |ty: &&Ty| hint.is_none_or(|hint| hint.has_unknowns() && hint.id() == ty.id());
            // A view of a new collection of narrower elements would refuse what Java lets the program add.
            let is_wider = |ty: &Ty| {
                hint.zip(ty.id())
                    .and_then(|(hint, id)| design.view(&design.reify(hint), id))
                    .is_some_and(|own| !design.is_same(&own, ty))
            };
            let of_target = target
                .as_ref()
                .filter(|_| *returns == Ty::Var(variable))
                .filter(|ty| is_vague(ty) || collects && is_wider(ty));
            let answer = of_argument
                .or(of_target)
                .cloned()
                .or(hint.map(|hint| design.reify(hint)));
            solution.answers[index] = solution.answers[index].take().or(answer);
        }
        self.learn_from_bounds(&mut solution);
        (call.open.iter().zip(solution.answers))
            .map(|(variable, answer)| answer.unwrap_or_else(|| design.default_argument(*variable)))
            .collect()
    }

    /// The `K` and `V` of `M extends Map<K, V>`.
    fn learn_from_bounds(&self, solution: &mut Solution) {
        for (&variable, answer) in solution.open.iter().zip(solution.answers.clone()) {
            for bound in self.design.program.bounds(variable) {
                let view = answer
                    .as_ref()
                    .zip(bound.id())
                    .and_then(|(answer, id)| self.design.view(answer, id));
                view.into_iter()
                    .for_each(|view| solution.equate(&bound, &view));
            }
        }
    }
}
