//! Infers the type arguments of a call from the types that flow into its parameters.

use smallvec::SmallVec;

use super::program::Program;
use super::relate::{Fit, same_missing};
use super::ty::{Ty, TypeVar};
use crate::ir::Variance;

/// How a known type relates to the declared type that it is matched with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flow {
    Exact,
    /// The known type converts to the declared one.
    Into,
    /// The declared type converts to the known one.
    OutOf,
}

impl Flow {
    fn reversed(self) -> Self {
        match self {
            Self::Exact => Self::Exact,
            Self::Into => Self::OutOf,
            Self::OutOf => Self::Into,
        }
    }
}

#[derive(Default)]
struct Bounds {
    exact: Option<Ty>,
    lower: Option<Ty>,
    upper: Option<Ty>,
    /// A missing type would have given it a bound.
    is_obscured: bool,
}

pub(super) struct Inference<'p> {
    program: &'p Program,
    variables: SmallVec<[(TypeVar, Bounds); 2]>,
}

impl<'p> Inference<'p> {
    pub fn new(program: &'p Program, variables: impl Iterator<Item = TypeVar>) -> Self {
        Self {
            program,
            variables: variables
                .map(|variable| (variable, Bounds::default()))
                .collect(),
        }
    }

    pub fn variables(&self) -> impl Iterator<Item = TypeVar> {
        self.variables.iter().map(|(variable, _)| *variable)
    }

    fn bounds(&self, wanted: TypeVar) -> Option<&Bounds> {
        self.variables
            .iter()
            .find(|(variable, _)| *variable == wanted)
            .map(|(_, bounds)| bounds)
    }

    /// The best answer so far for one of the variables being inferred; `None` for any other.
    pub fn solution(&self, variable: TypeVar) -> Option<Ty> {
        let bounds = self.bounds(variable)?;
        Some(
            bounds
                .exact
                .as_ref()
                .or(bounds.lower.as_ref())
                .or(bounds.upper.as_ref())
                .cloned()
                .unwrap_or_default(),
        )
    }

    pub fn mentions_variables(&self, declared: &Ty) -> bool {
        !self.variables.is_empty()
            && declared.contains(
                &mut |ty| matches!(ty, Ty::Var(variable) if self.bounds(*variable).is_some()),
            )
    }

    /// Whether every variable in a declared type has a bound.
    pub fn is_solved(&self, declared: &Ty) -> bool {
        !declared.contains(&mut |ty| matches!(ty, Ty::Var(variable) if self.solution(*variable) == Some(Ty::Unknown)))
    }

    /// Whether some variable has no bound although nothing was missing.
    pub fn has_failed(&self) -> bool {
        (self.variables.iter()).any(|(variable, bounds)| {
            !bounds.is_obscured && self.solution(*variable) == Some(Ty::Unknown)
        })
    }

    pub fn obscure(&mut self, declared: &Ty) {
        for (variable, bounds) in &mut self.variables {
            bounds.is_obscured |= declared.contains(&mut |ty| *ty == Ty::Var(*variable));
        }
    }

    /// Learns from the use of a result, without overruling what the arguments have shown.
    pub fn expect(&mut self, declared: &Ty, expected: &Ty) {
        let mut hints = Self::new(self.program, self.variables());
        hints.relate(declared, expected, Flow::OutOf);
        for (variable, bounds) in &mut self.variables {
            // A method reference such as `Entry::getKey` gives only a wide bound.
            let is_narrower = |hint: &Ty| {
                *hint != Ty::Unknown
                    && (bounds.upper.as_ref()).is_none_or(|upper| {
                        !hint.has_unknowns() && self.program.subtype(hint, upper) == Fit::Yes
                    })
            };
            if let Some(hint) = hints.solution(*variable).filter(is_narrower) {
                bounds.upper = Some(hint);
            }
        }
    }

    /// Gives a variable the functional interface that the use of a result asks for, whatever the arguments have shown.
    pub fn adopt(&mut self, variable: TypeVar, declared: &Ty, expected: &Ty) {
        let mut hints = Self::new(self.program, self.variables());
        hints.relate(declared, expected, Flow::OutOf);
        let is_function = |hint: &Ty| self.program.function_of(hint).is_some();
        if let Some(hint) = hints.solution(variable).filter(is_function) {
            self.add_bound(variable, &hint, Flow::Exact);
        }
    }

    /// Lets variables learn from their declared bounds, as in `C extends Collection<T>`: `T` from `C`,
    /// and the `E` of a `TreeSet::new` from `T`.
    pub fn learn_from_bounds(&mut self) {
        let program = self.program;
        for index in 0..self.variables.len() {
            let variable = self.variables[index].0;
            let Some(solved @ Ty::Named(class, _)) = self.solution(variable) else {
                continue;
            };
            for bound in program.bounds(variable) {
                if bound.contains(&mut |ty| *ty == Ty::Var(variable)) {
                    continue;
                }
                if !self.is_solved(&bound) {
                    self.relate(&bound, &solved, Flow::Into);
                }
                if !solved.has_unknowns() || !self.mentions_variables(&bound) {
                    continue;
                }
                let own = program.self_type(class);
                let count = own.arguments().len();
                let mut inner = Self::new(program, (0..count).map(|at| TypeVar::OfType(class, at)));
                inner.relate(&own, &solved, Flow::Exact);
                let filled = bound.map_variables(&|other| self.solution(other));
                inner.relate(&own, &filled, Flow::OutOf);
                self.variables[index].1.exact =
                    Some(own.map_variables(&|other| inner.solution(other)));
            }
        }
    }

    pub fn relate(&mut self, declared: &Ty, known: &Ty, flow: Flow) {
        if !self.mentions_variables(declared) {
            return;
        }
        let program = self.program;
        match (declared, known) {
            (_, Ty::Null | Ty::Void) => {}
            (_, Ty::Unknown) => self.obscure(declared),
            (Ty::Var(variable), _) => self.add_bound(*variable, known, flow),
            (Ty::Extends(bound), _) => {
                self.relate(bound, &program.readable(known.clone()), Flow::Into)
            }
            (Ty::Super(bound), _) => self.relate(bound, known.without_wildcard(), Flow::OutOf),
            (_, Ty::Extends(bound)) => self.relate(
                declared,
                bound,
                if flow == Flow::Exact {
                    Flow::OutOf
                } else {
                    flow
                },
            ),
            (_, Ty::Super(bound)) => self.relate(declared, bound, Flow::Into),
            (Ty::Array(declared, _), Ty::Array(known, _)) => self.relate(declared, known, flow),
            (Ty::Shape(_), _) => {
                for (declared, known) in declared
                    .parts()
                    .iter()
                    .zip(program.tuple_parts(known).unwrap_or_default())
                {
                    self.relate(declared, known, flow);
                }
            }
            (Ty::Named(..), _) if flow == Flow::OutOf => {
                let way = known
                    .id()
                    .and_then(|id| program.as_supertypes(declared, id).into_iter().next());
                match way {
                    Some(way) => self.relate_arguments(&way, known, flow),
                    None => self.obscure(declared),
                }
            }
            (Ty::Named(id, _), _) => match program.as_supertypes(known, *id).first() {
                Some(way) => self.relate_arguments(declared, way, flow),
                None if program.is_open(known) => self.obscure(declared),
                None => {}
            },
            (Ty::Missing(name, _), _) => {
                let is_target =
                    |ty: &&Ty| matches!(ty, Ty::Missing(other, _) if same_missing(*name, *other));
                let inherited = || {
                    Some(
                        program.supertype_of(
                            known,
                            program
                                .ancestors(known.id()?)
                                .types
                                .iter()
                                .find(is_target)?,
                        ),
                    )
                };
                match Some(known).filter(is_target).cloned().or_else(inherited) {
                    Some(way) => self.relate_arguments(declared, &way, flow),
                    None => self.obscure(declared),
                }
            }
            _ if known.is_opaque() => self.obscure(declared),
            _ => {}
        }
    }

    fn relate_arguments(&mut self, declared: &Ty, known: &Ty, flow: Flow) {
        if known.arguments().len() != declared.arguments().len() {
            self.obscure(declared);
        }
        for (index, (argument, known)) in declared
            .arguments()
            .iter()
            .zip(known.arguments())
            .enumerate()
        {
            let flow = match declared.id().map(|id| self.program.variance(id, index)) {
                Some(Variance::Out) if !self.program.is_value_type(known) => flow,
                Some(Variance::In) if !self.program.is_value_type(known) => flow.reversed(),
                _ => Flow::Exact,
            };
            self.relate(argument, known, flow);
        }
    }

    fn add_bound(&mut self, wanted: TypeVar, known: &Ty, flow: Flow) {
        let program = self.program;
        let Some((_, bounds)) = self
            .variables
            .iter_mut()
            .find(|(variable, _)| *variable == wanted)
        else {
            return;
        };
        let ty = program.boxed(known.without_wildcard());
        match (flow, known) {
            _ if ty == Ty::Unknown => bounds.is_obscured = true,
            (Flow::OutOf, _) => _ = bounds.upper.get_or_insert(ty),
            (Flow::Exact, _) if bounds.exact.as_ref().is_none_or(Ty::has_unknowns) => {
                bounds.exact = Some(ty)
            }
            (Flow::Exact, _) => {}
            // A seed keeps the names of its tuple's items, although the function's result has none.
            (Flow::Into, Ty::Shape(_))
                if bounds.lower.as_ref().is_some_and(|first| {
                    !first.has_unknowns() && program.converts(&ty, first) == Fit::Yes
                }) => {}
            (Flow::Into, _) => {
                bounds.lower =
                    Some(program.common_type(bounds.lower.take().into_iter().chain([ty])))
            }
        }
    }
}
