//! Looks for cases that reach each branch, and then for cases that kill the mutants that survive.
//!
//! Each goal keeps the case that came nearest to it. A round picks the goals that have been tried
//! least since they last came nearer, and varies their cases.

mod aim;
mod constants;
mod invent;
mod literals;
mod shrink;
mod trial;
mod vary;

use std::ops::Range;
use std::rc::Rc;
use std::time::Instant;

use anyhow::Result;

pub use shrink::{inner_cases, shrink};
pub use trial::kills;

use super::Plan;
use super::case::Value;
use super::catalogue::{OpIx, UNMAKEABLE};
use super::probes::{GoalId, GoalKind};
use super::runner::{Mode, Reply, Request, Runner, Status};
use crate::base::{Map, distinct};
use crate::resolve::MethodId;
use invent::Inventor;

const ROUND: usize = 200;
/// The share of the budget, in percent, that goes by before mutants are run.
const EXPLORING: usize = 50;
const LARGEST_CASE: usize = 400;
/// A test of an accident, such as a null that is dereferenced, is kept only for want of a better one.
const ACCIDENT_COST: usize = 10_000;
/// An operation is given up after it has hung or ended the process this often.
const MOST_LOSSES: usize = 2;
/// A mutant is tried with every case that reaches it this often, and then ever more rarely.
const EAGER_TRIALS: usize = 12;
/// The search ends once each open goal has been tried this often in vain.
const PATIENCE: usize = 2_500;

#[derive(Default)]
struct Progress {
    nearest: Option<Rc<Value>>,
    distance: f32,
    cost: usize,
    sides: Option<[String; 2]>,
    tries: usize,
    is_settled: bool,
    /// For a mutant: the cases that it was run with, and the cheapest that killed it.
    trials: usize,
    killer: Option<(Rc<Value>, usize)>,
}

/// Why cases about an operation could not be kept.
#[derive(Default)]
pub struct Obstacles {
    pub losses: usize,
    pub last: Option<Status>,
}

pub struct Findings {
    pub cases: Vec<Value>,
    pub obstacles: Map<OpIx, Obstacles>,
    /// The clock ended the search before its work was done, so another run may give other tests.
    pub ran_out_of_time: bool,
}

struct Search<'a, 'r> {
    plan: &'a Plan<'a>,
    runner: &'r mut Runner<'a>,
    inventor: Inventor<'a>,
    progress: Vec<Progress>,
    goals_of: Map<MethodId, Range<GoalId>>,
    /// The operations from which each method can be reached, nearest first.
    roots_of: Map<MethodId, Vec<OpIx>>,
    /// For each operation, the cheapest case about it that returned.
    direct: Map<OpIx, Rc<Value>>,
    useful: Vec<Rc<Value>>,
    /// Calls that threw while preparing another, to be tried on their own.
    waiting: Vec<Value>,
    obstacles: Map<OpIx, Obstacles>,
    is_killing: bool,
}

pub fn search<'a>(
    plan: &'a Plan<'a>,
    runner: &mut Runner<'a>,
    deadline: Instant,
) -> Result<Findings> {
    let (operations, started) = (&plan.catalogue.operations, Instant::now());
    let mut goals_of: Map<MethodId, Range<GoalId>> = Map::default();
    for (id, goal) in plan.goals.iter().enumerate() {
        goals_of.entry(goal.method).or_insert(id..id).end = id + 1;
    }
    let roots: Vec<OpIx> = (0..operations.len())
        .filter(|&it| {
            operations[it].method.is_some()
                && operations[it].height < UNMAKEABLE
                && operations[it].is_visible_in(plan.package_for(&operations[it]))
        })
        .collect();
    let mut reaches: Vec<(usize, MethodId, OpIx)> = Vec::new();
    for &root in &roots {
        let reach = operations[root]
            .method
            .iter()
            .flat_map(|&method| plan.chains.reach(method));
        reaches.extend(reach.enumerate().map(|(rank, method)| (rank, method, root)));
    }
    reaches.sort_unstable();
    let mut roots_of: Map<MethodId, Vec<OpIx>> = Map::default();
    reaches
        .into_iter()
        .for_each(|(_, method, root)| roots_of.entry(method).or_default().push(root));

    let inventor = Inventor::new(plan, &distinct(plan.goals.iter().map(|goal| goal.method)));
    let progress = plan.goals.iter().map(|_| Progress::default()).collect();
    let mut search = Search {
        plan,
        runner,
        inventor,
        progress,
        goals_of,
        roots_of,
        direct: Map::default(),
        useful: Vec::new(),
        waiting: Vec::new(),
        obstacles: Map::default(),
        is_killing: false,
    };
    for _ in 0..3 {
        let cases = roots
            .iter()
            .filter_map(|&root| search.inventor.case(root))
            .collect();
        search.try_cases(cases, &[])?;
    }
    let budget = plan.options.effort
        * search
            .open_goals()
            .len()
            .max(search.runner.work / 2)
            .max(plan.goals.len() / 2);
    search.pursue(
        budget * EXPLORING / 100,
        started + deadline.saturating_duration_since(started) * EXPLORING as u32 / 100,
    )?;
    search.begin_killing()?;
    let ran_out_of_time = search.pursue(budget, deadline)?;
    search
        .obstacles
        .retain(|root, _| !search.direct.contains_key(root));
    Ok(Findings {
        cases: search.best_cases(),
        obstacles: search.obstacles,
        ran_out_of_time,
    })
}

impl Search<'_, '_> {
    fn is_mutant(&self, goal: GoalId) -> bool {
        self.plan.goals[goal].kind == GoalKind::Mutant
    }

    /// Those that something can be done about. A mutant is open once a case has come near it.
    fn open_goals(&self) -> Vec<GoalId> {
        let is_open = |&goal: &GoalId| {
            let progress = &self.progress[goal];
            !progress.is_settled
                && progress.tries < PATIENCE
                && (progress.nearest.is_some()
                    || !self.is_mutant(goal)
                        && self.roots_of.contains_key(&self.plan.goals[goal].method)
                        && !self.runner.reached_at_start.contains(&goal))
        };
        (0..self.progress.len()).filter(is_open).collect()
    }

    /// Returns whether the clock stopped it.
    fn pursue(&mut self, work: usize, deadline: Instant) -> Result<bool> {
        while self.runner.work < work {
            let open = self.open_goals();
            if open.is_empty() || Instant::now() > deadline {
                return Ok(!open.is_empty());
            }
            let (mut cases, mut targets) = (Vec::new(), Vec::new());
            for _ in 0..ROUND {
                let entrants = [(); 3].map(|()| open[self.inventor.random.usize(..open.len())]);
                let goal = entrants
                    .into_iter()
                    .min_by_key(|&it| self.progress[it].tries)
                    .unwrap_or(open[0]);
                self.progress[goal].tries += 1;
                if let Some(case) = self.case_for(goal)
                    && case.size() <= LARGEST_CASE
                    && self
                        .obstacles
                        .get(&case.root())
                        .is_none_or(|it| it.losses < MOST_LOSSES)
                {
                    cases.push(case);
                    targets.push(goal);
                }
            }
            cases.append(&mut self.waiting);
            self.try_cases(cases, &targets)?;
        }
        Ok(false)
    }

    fn try_cases(&mut self, cases: Vec<Value>, targets: &[GoalId]) -> Result<()> {
        let mode = if self.is_killing {
            Mode::OBSERVE
        } else {
            Mode::empty()
        };
        let replies = self.runner.run(&Vec::from_iter(
            cases.iter().map(|case| Request::new(case, mode)),
        ))?;
        let mut trials = Vec::new();
        for (index, (case, reply)) in cases.into_iter().zip(replies).enumerate() {
            if !reply.status.is_outcome() {
                self.note_failure(&case, reply.status);
                continue;
            }
            let cost = case.cost()
                + [(Status::Threw, 8), (Status::Crashed, ACCIDENT_COST)]
                    .iter()
                    .find(|it| it.0 == reply.status)
                    .map_or(0, |it| it.1);
            let mutants = self.mutants_to_try(&reply, cost, targets.get(index).copied());
            let case = Rc::new(case);
            self.record(&case, reply, cost);
            trials.push((case, mutants, cost));
        }
        let asked: Vec<_> = trials
            .iter_mut()
            .map(|(case, mutants, _)| (&**case, std::mem::take(mutants)))
            .collect();
        let killed = kills(self.runner, &asked)?;
        for ((case, _, cost), killed) in trials.iter().zip(killed) {
            for kill in killed {
                let killer = &mut self.progress[kill.mutant].killer;
                if killer.as_ref().is_none_or(|(_, known)| cost < known) {
                    *killer = Some((case.clone(), *cost));
                    self.settle(kill.mutant, *cost < ACCIDENT_COST);
                }
            }
        }
        Ok(())
    }

    fn mutants_to_try(
        &mut self,
        reply: &Reply,
        cost: usize,
        target: Option<GoalId>,
    ) -> Vec<GoalId> {
        let mut mutants: Vec<GoalId> = reply
            .reached()
            .filter(|&goal| self.is_killing && self.is_mutant(goal))
            .collect();
        mutants.retain(|&mutant| {
            let progress = &mut self.progress[mutant];
            let is_due = target == Some(mutant)
                || self.inventor.random.usize(..=progress.trials) < EAGER_TRIALS / 4
                || progress.trials < EAGER_TRIALS;
            let is_tried = is_due && (cost < ACCIDENT_COST || progress.killer.is_none());
            progress.trials += usize::from(is_tried);
            is_tried
        });
        mutants
    }

    fn settle(&mut self, goal: GoalId, is_settled: bool) {
        self.progress[goal].is_settled = is_settled;
        self.runner.settle(goal, is_settled);
    }

    fn record(&mut self, case: &Rc<Value>, reply: Reply, cost: usize) {
        let mut is_useful = false;
        for approach in reply.approaches {
            let (goal, is_mutant) = (approach.goal, self.is_mutant(approach.goal));
            let progress = &mut self.progress[goal];
            let is_nearer = progress.nearest.is_none() || approach.distance < progress.distance;
            // Among cases that are as near, it drifts, so that it is not stuck with one that leads nowhere.
            let may_drift = !progress.is_settled
                && cost <= progress.cost + 12
                && self.inventor.random.usize(..8 + cost % ACCIDENT_COST / 4) < 2;
            if !is_nearer
                && !(approach.distance == progress.distance && (cost < progress.cost || may_drift))
            {
                continue;
            }
            if is_nearer {
                progress.tries /= 4;
            }
            is_useful |= is_nearer && approach.distance == 0.0;
            (progress.nearest, progress.distance, progress.cost) =
                (Some(case.clone()), approach.distance, cost);
            if let Some(sides) = approach.sides.filter(|sides| {
                !sides
                    .iter()
                    .any(|side| self.plan.subject.holds_secret(side))
            }) {
                progress.sides = Some(sides);
            }
            if approach.distance == 0.0 && cost < ACCIDENT_COST && !(is_mutant && self.is_killing) {
                self.settle(goal, true);
            }
        }
        let has_returned = reply.status == Status::Returned;
        if has_returned
            && self
                .direct
                .get(&case.root())
                .is_none_or(|known| cost < known.cost())
        {
            is_useful |= self.direct.insert(case.root(), case.clone()).is_none();
        }
        if is_useful && cost < ACCIDENT_COST {
            self.inventor.remember(
                case,
                has_returned && self.plan.catalogue.operations[case.root()].result.is_some(),
            );
            self.useful.push(case.clone());
        }
    }

    fn note_failure(&mut self, case: &Value, status: Status) {
        let catalogue = &self.plan.catalogue;
        if let Status::SetupThrew(number) = status {
            let call = case
                .all()
                .into_iter()
                .filter(|it| it.operation().is_some())
                .nth(number)
                .filter(|_| self.inventor.chance(30));
            let alone = call.and_then(|call| call.as_case(catalogue));
            return self.waiting.extend(alone.filter(|it| {
                it.is_visible_in(
                    catalogue,
                    self.plan.package_for(&catalogue.operations[it.root()]),
                )
            }));
        }
        let obstacles = self.obstacles.entry(case.root()).or_default();
        obstacles.losses += usize::from(status == Status::Lost);
        obstacles.last = Some(status);
    }

    fn begin_killing(&mut self) -> Result<()> {
        let cases = self.best_cases();
        self.is_killing = true;
        for goal in 0..self.progress.len() {
            if self.is_mutant(goal) {
                self.settle(goal, false);
            }
        }
        // In small batches, so that a mutant is dropped as soon as it is killed.
        cases
            .chunks(20)
            .try_for_each(|cases| self.try_cases(cases.to_vec(), &[]))
    }

    fn best_cases(&self) -> Vec<Value> {
        let best =
            |(goal, progress): (GoalId, &Progress)| match self.is_killing && self.is_mutant(goal) {
                true => progress.killer.as_ref().map(|(case, _)| case.clone()),
                false => progress
                    .nearest
                    .clone()
                    .filter(|_| progress.distance == 0.0),
            };
        let mut direct: Vec<_> = self.direct.values().cloned().collect();
        direct.sort_by_key(|case| case.root());
        let cases: Vec<Rc<Value>> = self
            .progress
            .iter()
            .enumerate()
            .filter_map(best)
            .chain(direct)
            .collect();
        let mut seen = crate::base::Set::default();
        cases
            .iter()
            .filter(|case| seen.insert(Rc::as_ptr(case)))
            .map(|case| Value::clone(case))
            .collect()
    }
}
