//! From the cases that the search found to a small suite that passes anywhere.

use std::collections::BTreeSet;

use anyhow::Result;

use super::Plan;
use super::case::{Form, Literal, Value};
use super::catalogue::Shape;
use super::print::expectation;
use super::probes::{GoalId, GoalKind};
use super::runner::{Mode, Observation, Reply, Request, Runner, Status};
use super::search::{inner_cases, kills, shrink};
use super::toolchain::{SURROUNDINGS, Surroundings};
use crate::base::{Map, Set};
use crate::ir::Modifiers;
use crate::resolve::MethodId;

/// Within each process the clock also moves by these hours, to other weekdays, months and years.
const LATER_HOURS: [i32; 4] = [0, 24 * 2 + 5, 24 * 183 + 11, 24 * 1_100 + 17];
/// An enum constant keeps its hash code for a process, so each is one toss for the order of a set of them.
const HASH_ORDER_PROCESSES: usize = 8;
/// Besides those that kill a mutant, a test asserts this much of its result, and of what it changed.
const RESULT_ASSERTIONS: usize = 5;
const CHANGE_ASSERTIONS: usize = 4;
/// For each operation, this many of its calls inside other cases become cases too.
const INNER_CASES: usize = 10;

pub struct Chosen {
    pub case: Value,
    pub status: Status,
    /// The goals for which it is kept.
    pub claims: Vec<GoalId>,
    /// It is the plain call that shows how to use a public method.
    pub is_example: bool,
    pub reached: BTreeSet<GoalId>,
    /// What is the same in every run, once that is known. In the end, what the test asserts.
    pub observations: Vec<Observation>,
    /// For each mutant that it kills, the observations that show it.
    evidence: Vec<Vec<i32>>,
}

pub struct Suite {
    pub tests: Vec<Chosen>,
    /// Those whose static state a test changes.
    pub stateful_classes: BTreeSet<String>,
    /// The operations of the cases that took another path in another run.
    pub unsteady: Set<usize>,
}

pub fn choose<'a>(
    plan: &'a Plan<'a>,
    runner: &mut Runner<'a>,
    mut cases: Vec<Value>,
) -> Result<Suite> {
    // What a case does on the way is better shown by a test of its own.
    let inner: Vec<Value> = cases
        .iter()
        .flat_map(|case| inner_cases(plan, case))
        .collect();
    let mut counts: Map<usize, usize> = Map::default();
    let mut seen = Set::default();
    for case in inner
        .into_iter()
        .filter(|case| seen.insert(format!("{case:?}")))
    {
        let count = counts.entry(case.root()).or_default();
        *count += 1;
        cases.extend((*count <= INNER_CASES).then_some(case));
    }
    let is_secret = |value: &&Value| matches!(&value.form, Form::Literal(Literal::Text(text)) if plan.subject.holds_secret(text));
    cases.retain(|case| !case.all().iter().any(is_secret));
    let new = |case| Chosen {
        case,
        status: Status::Lost,
        claims: Vec::new(),
        is_example: false,
        reached: BTreeSet::new(),
        observations: Vec::new(),
        evidence: Vec::new(),
    };
    let mut suite = Suite {
        tests: cases.into_iter().map(new).collect(),
        stateful_classes: BTreeSet::new(),
        unsteady: Set::default(),
    };
    suite.record(plan, runner)?;
    suite.steady(plan, runner, &LATER_HOURS[2..])?;
    // Those that do most for their length go first, and leave least for the others.
    suite.tests.sort_by_key(|test| {
        std::cmp::Reverse(test.reached.len() * 1_000 / (test.case.cost() + 40))
    });
    suite.claim(plan, runner)?;
    shrink(plan, runner, &mut suite.tests)?;

    suite.record(plan, runner)?;
    suite.steady(plan, runner, &LATER_HOURS)?;
    for &surroundings in &SURROUNDINGS[1..] {
        suite.steady(
            plan,
            &mut Runner::new(plan, surroundings),
            &LATER_HOURS.map(|hours| hours + surroundings.clock_shift_hours),
        )?;
    }
    for process in (1..=HASH_ORDER_PROCESSES).filter(|_| plan.chains.orders_by_hash) {
        let surroundings = Surroundings {
            skipped_hashes: process * 1_009,
            ..SURROUNDINGS[0]
        };
        let hours = [process as i32];
        suite.steady(plan, &mut Runner::new(plan, surroundings), &hours)?;
    }
    // In the other order, the first tests give way if later ones do their job too.
    suite.tests.reverse();

    suite.claim(plan, runner)?;
    let before = runner.run(&suite.requests(Mode::OBSERVE | Mode::NO_GOALS | Mode::BEFORE))?;
    for (test, before) in suite.tests.iter_mut().zip(before) {
        test.choose_assertions(plan, &before.hashes);
    }
    Ok(suite)
}

fn path_of(plan: &Plan, reached: impl Iterator<Item = GoalId>) -> BTreeSet<GoalId> {
    reached
        .filter(|&goal| plan.goals[goal].kind != GoalKind::Mutant)
        .collect()
}

impl Suite {
    fn requests(&self, mode: Mode) -> Vec<Request<'_>> {
        self.tests
            .iter()
            .map(|test| Request::new(&test.case, mode))
            .collect()
    }

    fn record(&mut self, plan: &Plan, runner: &mut Runner) -> Result<()> {
        let replies =
            runner.run(&self.requests(Mode::OBSERVE | Mode::DESCRIBE | Mode::ALL_GOALS))?;
        self.stateful_classes.clear();
        for (test, mut reply) in self.tests.iter_mut().zip(replies) {
            (test.status, test.reached) = (reply.status, reply.reached().collect());
            reply
                .observations
                .retain(|seen| expectation(plan, &test.case, seen).is_some());
            test.observations = reply.observations;
            self.stateful_classes.extend(reply.changed_classes);
        }
        self.tests.retain(|test| test.status.is_outcome());
        Ok(())
    }

    /// Runs the suite in a new order at each of these times. A test that takes another path is
    /// dropped, and so is an observation that changes.
    fn steady(&mut self, plan: &Plan, runner: &mut Runner, shifts: &[i32]) -> Result<()> {
        for &clock_shift_hours in shifts {
            let mut order: Vec<usize> = (0..self.tests.len()).collect();
            fastrand::Rng::with_seed(clock_shift_hours as u64).shuffle(&mut order);
            let request = |&at: &usize| Request {
                clock_shift_hours,
                ..Request::new(&self.tests[at].case, Mode::OBSERVE | Mode::ALL_GOALS)
            };
            let replies = runner.run(&Vec::from_iter(order.iter().map(request)))?;
            for (at, reply) in order.into_iter().zip(replies) {
                let test = &mut self.tests[at];
                if !test.is_repeated_by(plan, &reply) {
                    test.status = Status::Unusable;
                    self.unsteady.insert(test.case.root());
                }
                test.observations
                    .retain(|seen| reply.hashes.contains(&seen.hash));
            }
            self.tests.retain(|test| test.status.is_outcome());
        }
        Ok(())
    }

    /// Gives each goal to the first test that meets it, and drops the tests that get none. A test is
    /// first offered what its own call can reach, and only then what is left of its preparation.
    fn claim(&mut self, plan: &Plan, runner: &mut Runner) -> Result<()> {
        let (mut claimed, mut exemplified) = (Set::default(), Set::default());
        let mut reaches: Map<usize, Set<MethodId>> = Map::default();
        for test in &mut self.tests {
            (test.claims, test.evidence) = Default::default();
            let method = plan.catalogue.operations[test.case.root()].method;
            reaches.entry(test.case.root()).or_insert_with(|| {
                method
                    .into_iter()
                    .flat_map(|it| plan.chains.reach(it))
                    .collect()
            });
        }
        for (is_crash, is_own) in [(false, true), (false, false), (true, true), (true, false)] {
            let mut tests: Vec<&mut Chosen> = self
                .tests
                .iter_mut()
                .filter(|test| (test.status == Status::Crashed) == is_crash)
                .collect();
            tests.sort_by_key(|test| !is_own && test.claims.is_empty());
            for tests in tests.chunks_mut(24) {
                let offered = |test: &Chosen| -> (Vec<GoalId>, Vec<GoalId>) {
                    let reach = &reaches[&test.case.root()];
                    (test.reached.iter())
                        .filter(|&&goal| {
                            !claimed.contains(&goal)
                                && reach.contains(&plan.goals[goal].method) == is_own
                        })
                        .partition(|&&goal| plan.goals[goal].kind == GoalKind::Mutant)
                };
                let (mutants, branches): (Vec<_>, Vec<_>) =
                    tests.iter().map(|test| offered(test)).unzip();
                let killed = kills(
                    runner,
                    &Vec::from_iter(tests.iter().map(|test| &test.case).zip(mutants)),
                )?;
                for ((test, killed), branches) in tests.iter_mut().zip(killed).zip(branches) {
                    test.claims
                        .extend(branches.into_iter().filter(|&goal| claimed.insert(goal)));
                    for mut kill in killed {
                        let needs_evidence = !kill.shown_by.is_empty();
                        kill.shown_by
                            .retain(|hash| test.observations.iter().any(|seen| seen.hash == *hash));
                        if needs_evidence != kill.shown_by.is_empty() && claimed.insert(kill.mutant)
                        {
                            test.claims.push(kill.mutant);
                            test.evidence.push(kill.shown_by);
                        }
                    }
                }
            }
        }
        self.tests.sort_by_key(|test| test.claims.is_empty());
        for test in &mut self.tests {
            let method = plan.catalogue.operations[test.case.root()].method;
            let deserves_example = (method.map(|it| plan.subject.program.method(it)))
                .is_some_and(|it| it.branches > 0 && it.modifiers.contains(Modifiers::PUBLIC));
            test.is_example =
                deserves_example && test.status == Status::Returned && exemplified.insert(method);
        }
        self.tests
            .retain(|test| test.is_example || !test.claims.is_empty());
        Ok(())
    }
}

impl Chosen {
    fn is_repeated_by(&self, plan: &Plan, reply: &Reply) -> bool {
        let is_same_end = self
            .observations
            .first()
            .is_some_and(|end| reply.hashes.first() == Some(&end.hash));
        is_same_end
            && reply.status == self.status
            && path_of(plan, reply.reached()) == path_of(plan, self.reached.iter().copied())
    }

    fn choose_assertions(&mut self, plan: &Plan, before: &[i32]) {
        let (catalogue, all) = (&plan.catalogue, std::mem::take(&mut self.observations));
        let watched = self.case.watched(catalogue);
        let is_blank = |seen: &Observation| {
            matches!(
                seen.text.as_deref(),
                Some("" | "0" | "0.0" | "false" | "False")
            ) || seen.kind == "null"
        };
        // What only its own package can see is asserted only where nothing else shows a mutant.
        let is_inner = |seen: &Observation| {
            (seen.path.iter().map(|&it| &catalogue.operations[it])).any(|it| {
                it.package.is_some() && catalogue.types[it.parameters[0].ty].package.is_none()
            })
        };
        let mut ranked: Vec<&Observation> =
            all.iter().filter(|seen| seen.kind != "returns").collect();
        ranked.sort_by_key(|seen| {
            (
                is_inner(seen),
                seen.kind == "object",
                seen.text.as_ref().is_some_and(|it| it.len() > 60),
                seen.subject > 0,
                seen.path.len(),
                is_blank(seen),
            )
        });
        let is_plain = |seen: &&&Observation| {
            seen.kind != "object"
                && !is_inner(seen)
                && seen.text.as_ref().is_some_and(|it| it.len() <= 200)
        };
        let of_result = ranked.iter().filter(|seen| {
            seen.subject == 0
                && (seen.path.is_empty() && seen.kind != "object"
                    || is_plain(seen) && !is_blank(seen))
        });
        let is_change = |seen: &&&Observation| {
            seen.subject > 0
                && !before.contains(&seen.hash)
                && is_plain(seen)
                && seen.path.len() <= 2
        };
        let is_call = |seen: &&&Observation| {
            catalogue.types[watched[seen.subject - 1].ty].shape == Shape::Stub
                && seen.path.len() == 1
        };
        let (calls, changes): (Vec<_>, Vec<_>) = ranked.iter().filter(is_change).partition(is_call);
        let chosen = of_result
            .take(RESULT_ASSERTIONS)
            .chain(calls)
            .chain(changes.into_iter().take(CHANGE_ASSERTIONS));
        let mut hashes: Set<i32> = chosen.map(|seen| seen.hash).collect();
        for evidence in &self.evidence {
            if !evidence.iter().any(|hash| hashes.contains(hash)) {
                hashes.extend(
                    ranked
                        .iter()
                        .map(|seen| seen.hash)
                        .find(|hash| evidence.contains(hash)),
                );
            }
        }
        if hashes.is_empty() {
            hashes.extend(
                ranked
                    .iter()
                    .find(|seen| seen.subject == 0)
                    .map(|seen| seen.hash),
            );
        }
        self.observations = all
            .iter()
            .filter(|seen| hashes.contains(&seen.hash))
            .cloned()
            .collect();
    }
}
