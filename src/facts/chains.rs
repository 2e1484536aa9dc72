//! Facts about what each entry point reaches. `docs/chains.md` gives the rules.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{AccessId, EntryPointId, MethodFactId, OutsideUseFact, Place, TableId, TypeFactId};
use crate::base::{Arena, FileId, Id, Ops, Set};

pub type StepId = Id<Step>;

#[derive(Debug, Default)]
pub struct ChainFacts {
    pub graph: ChainGraph,
    /// Entry points that share a verb and path count as their first.
    pub reached_tables: Vec<ReachedTable>,
    /// What is not among an entry point's `reached_tables`, and the kind of edge that adds it.
    pub added_tables: Vec<(ReachedTable, EdgeKind)>,
    pub unreached: Vec<UnreachedMethod>,
}

#[derive(Clone, Copy, Debug)]
pub struct ReachedTable {
    pub entry_point: EntryPointId,
    pub table: TableId,
    pub ops: Ops,
}

#[derive(Debug)]
pub struct UnreachedMethod {
    pub method: MethodFactId,
    /// Why it may run all the same.
    pub doubt: Option<&'static str>,
}

/// What runs what. A method has one step for each set of classes that makes it behave differently,
/// and its first step stands for them all.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct ChainGraph {
    pub steps: Arena<Step>,
    pub edges: Vec<Edge>,
    /// The types of the tree that each method names, apart from its own.
    pub type_uses: Vec<TypeUse>,
}

impl ChainGraph {
    pub fn edges_from(&self, step: StepId) -> &[Edge] {
        let Range { start, end } = self.steps[step].edges;
        &self.edges[start as usize..end as usize]
    }

    /// What the steps are and can run by the edges that are taken, nearest first.
    pub fn reach(
        &self,
        mut steps: Vec<StepId>,
        is_taken: impl Fn(Subject, &Edge) -> bool,
    ) -> Vec<Subject> {
        let (mut visited, mut next) = (Set::from_iter(steps.iter().copied()), 0);
        while let Some(&step) = steps.get(next) {
            let edges = self.edges_from(step).iter();
            let taken = edges.filter(|edge| is_taken(self.steps[step].subject, edge));
            steps.extend(taken.map(|edge| edge.to).filter(|&to| visited.insert(to)));
            next += 1;
        }
        steps
            .into_iter()
            .map(|step| self.steps[step].subject)
            .collect()
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Step {
    pub subject: Subject,
    /// The one class that an inherited method runs on here.
    pub class: Option<TypeFactId>,
    pub edges: Range<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Subject {
    EntryPoint(EntryPointId),
    Method(MethodFactId),
    /// A virtual call of this method, which leads to what can run for it.
    Choice(MethodFactId),
    Page(FileId),
    Access(AccessId),
    Outside(Id<OutsideUseFact>),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Edge {
    pub to: StepId,
    pub kind: EdgeKind,
    /// Where the step is taken.
    pub place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum EdgeKind {
    /// From an entry point to its handler, and from code to its SQL.
    Runs,
    Call,
    Dispatch,
    /// With no call written: an initialiser, an anonymous class, a part of a page.
    Includes,
    /// Through a framework or a delegate.
    Link,
    /// Through an aspect, a transfer, lazy loading or the like.
    Indirect,
    /// A filter or interceptor.
    Surrounds,
    /// A page that an entry point renders.
    Renders,
    Guess,
}

impl EdgeKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Runs => "runs",
            Self::Call => "call",
            Self::Dispatch => "dispatch",
            Self::Includes => "includes",
            Self::Link => "link",
            Self::Indirect => "indirect",
            Self::Surrounds => "filter",
            Self::Renders => "page",
            Self::Guess => "guess",
        }
    }

    pub fn certainty(self) -> Certainty {
        match self {
            Self::Indirect | Self::Surrounds | Self::Renders => Certainty::Indirect,
            Self::Guess => Certainty::Guess,
            _ => Certainty::Direct,
        }
    }
}

/// A path is as certain as its weakest edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Certainty {
    #[default]
    Direct,
    Indirect,
    Guess,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct TypeUse {
    pub by: MethodFactId,
    pub used: TypeFactId,
    /// Of the first use.
    pub line: u32,
}
