//! For each endpoint and member: who wrote it, which gates it passed, and how much of it has run.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::gates::{Coverage, Failure, Gate, Passage, Test, Trial};
use super::handover::{Author, Endpoint, Handover};
use super::plan::Plan;
use super::repair::Attempt;
use super::service::{Placement, Platform};
use crate::base::{Map, counted, distinct, number};
use crate::facts::Saved;
use crate::translate::verify::is_test_file;

#[derive(Clone, Serialize, Deserialize)]
pub struct Verdict {
    pub name: String,
    pub slices: Vec<String>,
    pub platform: Platform,
    pub gates: BTreeMap<Gate, Passage>,
    pub unit_tests: Tally,
    /// The recorded requests that the proxy sent to the service.
    pub new_requests: Tally,
    pub old_requests: Tally,
    pub failures: Vec<Failure>,
    /// Of the review, that fail nothing.
    pub findings: Vec<Failure>,
    pub attempts: Vec<Attempt>,
    pub endpoints: Vec<EndpointVerdict>,
    pub members: Vec<MemberVerdict>,
}

impl Saved for Verdict {
    const KIND: &str = "verdict";
    const VERSION: u32 = 1;
}

/// The latest verdict of each migration, kept beside the scan for its report.
#[derive(Default, Serialize, Deserialize)]
pub struct Verdicts {
    pub migrations: BTreeMap<String, Verdict>,
}

impl Saved for Verdicts {
    const KIND: &str = "migrations";
    const VERSION: u32 = 1;
}

impl Verdicts {
    pub const FILE: &str = "migrations.json";
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Tally {
    pub passed: usize,
    pub run: usize,
}

impl Tally {
    fn of<'t>(tests: impl Iterator<Item = &'t Test>) -> Self {
        tests.fold(Self::default(), |tally, test| Self {
            passed: tally.passed + usize::from(test.has_passed),
            run: tally.run + 1,
        })
    }
}

impl std::fmt::Display for Tally {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{} of {}", number(self.passed), number(self.run))
    }
}

/// What needs attention comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum State {
    Failed,
    Gap,
    Closed,
    Untested,
    Verified,
    Left,
}

impl State {
    pub fn name(self) -> &'static str {
        ["failed", "gap", "closed", "untested", "verified", "left"][self as usize]
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct EndpointVerdict {
    pub label: String,
    pub state: State,
    pub reason: String,
    pub authors: Vec<Author>,
    pub passed: Vec<Gate>,
    pub requests: Tally,
    /// Of all that its chain can run.
    pub coverage: Coverage,
}

impl EndpointVerdict {
    pub fn authors(&self) -> String {
        Vec::from_iter(self.authors.iter().map(ToString::to_string)).join(", ")
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct MemberVerdict {
    pub name: String,
    pub state: State,
    pub gap: Option<String>,
    pub author: Author,
    pub passed: Vec<Gate>,
    pub coverage: Coverage,
    pub file: String,
    pub line: u32,
    pub original: Option<(String, u32)>,
}

impl Verdict {
    pub const FILE: &str = "verdict.json";

    pub fn new(plan: &Plan, handover: &Handover, trial: &Trial, attempts: Vec<Attempt>) -> Self {
        let judge = Judge::new(handover, trial);
        let tests = |gate| trial.tests.iter().filter(move |it| it.gate == gate);
        let endpoints = Vec::from_iter(
            handover
                .endpoints
                .iter()
                .enumerate()
                .map(|it| judge.endpoint(it)),
        );
        let reached = BTreeSet::from_iter(
            handover
                .endpoints
                .iter()
                .enumerate()
                .flat_map(|it| judge.members_of(it)),
        );
        let members = (0..trial.members.len()).filter(|index| {
            let member = &trial.members[*index];
            !is_test_file(&member.id.file)
                && (reached.contains(index) || member.author != Author::Rule)
        });
        Self {
            name: plan.name.clone(),
            slices: plan.slices.clone(),
            platform: plan.to,
            gates: trial.passages.clone(),
            unit_tests: Tally::of(tests(Gate::UnitTests)),
            new_requests: Tally::of(tests(Gate::Replay).filter(|it| it.is_on_service)),
            old_requests: Tally::of(tests(Gate::Replay).filter(|it| !it.is_on_service)),
            failures: trial.failures.clone(),
            findings: trial.findings.clone(),
            members: members.map(|index| judge.member(index)).collect(),
            attempts,
            endpoints,
        }
    }

    pub fn count(&self, state: State) -> usize {
        self.endpoints.iter().filter(|it| it.state == state).count()
    }

    pub fn has_passed(&self) -> bool {
        let is_blocked = |it: &EndpointVerdict| it.state <= State::Closed;
        self.failures.is_empty() && !self.endpoints.iter().any(is_blocked)
    }

    pub fn headline(&self) -> String {
        let others = [
            (State::Failed, "failed"),
            (State::Gap, "can run into a gap"),
            (State::Closed, "closed"),
            (State::Untested, "untested"),
            (State::Left, "left on the old system"),
        ];
        let others = (others
            .into_iter()
            .filter(|&(state, _)| self.count(state) > 0))
        .map(|(state, words)| format!(", {} {words}", number(self.count(state))));
        let (verified, all) = (
            number(self.count(State::Verified)),
            counted(self.endpoints.len(), "endpoint"),
        );
        format!("{verified} of {all} verified{}.", String::from_iter(others))
    }

    /// Each gate with a few words on how it went.
    pub fn gate_lines(&self) -> Vec<(Gate, &Passage, String)> {
        let lines = self.gates.iter().map(|(&gate, passage)| {
            let failures = self.failures.iter().filter(|it| it.gate == gate).count();
            let words = match (passage, gate) {
                (Passage::NotRun(reason), _) => format!("not run: {reason}"),
                (_, Gate::UnitTests) => format!("{} passed", self.unit_tests),
                (_, Gate::Replay) => format!(
                    "{} requests passed on the service, and {} on the old system",
                    self.new_requests, self.old_requests
                ),
                (Passage::Passed, _) => "passed".to_owned(),
                (Passage::Failed, _) => counted(failures, "failure"),
            };
            (gate, passage, words)
        });
        lines.collect()
    }
}

struct Judge<'j> {
    handover: &'j Handover,
    trial: &'j Trial,
    /// Where each of the handover's members is in the trial.
    now: Map<usize, usize>,
}

impl<'j> Judge<'j> {
    fn new(handover: &'j Handover, trial: &'j Trial) -> Self {
        let now =
            (trial.members.iter().enumerate()).filter_map(|(index, it)| Some((it.written?, index)));
        Self {
            handover,
            trial,
            now: now.collect(),
        }
    }

    /// Those on its chain, and any other that its requests ran.
    fn members_of(&self, (index, endpoint): (usize, &Endpoint)) -> BTreeSet<usize> {
        let ran = self
            .trial
            .tests
            .iter()
            .filter(|it| it.endpoint == Some(index))
            .flat_map(|it| &it.members);
        let on_chain = endpoint
            .members
            .iter()
            .filter_map(|written| self.now.get(written));
        on_chain.chain(ran).copied().collect()
    }

    /// A gate that runs code counts only for what a test of it ran.
    fn passed(&self, members: &BTreeSet<usize>, is_own: impl Fn(&Test) -> bool) -> Vec<Gate> {
        let trial = self.trial;
        let has_passed = |&gate: &Gate| match gate {
            Gate::Compile => trial.has_passed(gate),
            Gate::Contract | Gate::Review => self.objection(members, Some(gate)).is_none(),
            _ => {
                let tally = Tally::of(
                    trial
                        .tests
                        .iter()
                        .filter(|it| it.gate == gate && is_own(it)),
                );
                tally.run > 0 && tally.passed == tally.run
            }
        };
        trial.passages.keys().copied().filter(has_passed).collect()
    }

    /// A failure that is no test's. One that names no member counts against all.
    fn objection(&self, members: &BTreeSet<usize>, gate: Option<Gate>) -> Option<&Failure> {
        let failures = self
            .trial
            .failures
            .iter()
            .filter(|it| it.test.is_none() && gate.is_none_or(|gate| gate == it.gate));
        failures
            .into_iter()
            .find(|it| it.members.is_empty() || it.members.iter().any(|it| members.contains(it)))
    }

    fn endpoint(&self, (index, endpoint): (usize, &Endpoint)) -> EndpointVerdict {
        let (trial, members) = (self.trial, self.members_of((index, endpoint)));
        let own = || trial.tests.iter().filter(|it| it.endpoint == Some(index));
        let requests = || own().filter(|it| it.gate == Gate::Replay);
        // A filter may turn a stranger away with any status.
        let does_its_work = |test: &Test| {
            !test.is_refusal && trial.ran_handler(endpoint, &test.members) != Some(false)
        };
        let gaps = distinct(
            members
                .iter()
                .filter_map(|&it| trial.members[it].gap.as_deref()),
        );
        let (state, reason) = match (&endpoint.placement, own().find(|it| !it.has_passed)) {
            (Placement::Left(reason), _) => (State::Left, reason.clone()),
            (Placement::Closed(reason), None) => (State::Closed, reason.clone()),
            (_, Some(test)) if test.gate == Gate::Access => {
                (State::Failed, "it is open to strangers".to_owned())
            }
            _ if !gaps.is_empty() => (State::Gap, crate::base::listed(&gaps, 3)),
            _ if !trial.has_passed(Gate::Compile) => {
                (State::Failed, "the service does not compile".to_owned())
            }
            (_, Some(_)) => (
                State::Failed,
                "it answers a recorded request differently".to_owned(),
            ),
            _ => match self.objection(&members, None) {
                Some(failure) => (
                    State::Failed,
                    format!("it fails the {}", failure.gate.name()),
                ),
                None if requests().any(does_its_work) => (State::Verified, String::new()),
                None if requests().next().is_some() => {
                    (State::Untested, "only its refusals are recorded".to_owned())
                }
                None => (State::Untested, "no recorded request reached it".to_owned()),
            },
        };
        let is_moved = endpoint.placement == Placement::Moved;
        EndpointVerdict {
            label: endpoint.label.clone(),
            state,
            reason,
            authors: BTreeSet::from_iter(
                members.iter().map(|&it| trial.members[it].author.clone()),
            )
            .into_iter()
            .collect(),
            passed: if is_moved {
                self.passed(&members, |it| it.endpoint == Some(index))
            } else {
                Vec::new()
            },
            requests: Tally::of(requests()),
            coverage: members.iter().map(|&it| trial.coverage[it]).sum(),
        }
    }

    fn member(&self, index: usize) -> MemberVerdict {
        let (member, coverage) = (&self.trial.members[index], self.trial.coverage[index]);
        let written = member.written.map(|it| &self.handover.members[it]);
        let is_blamed = self
            .trial
            .failures
            .iter()
            .any(|it| it.members.contains(&index));
        MemberVerdict {
            name: member.id.key.clone(),
            state: match () {
                () if member.gap.is_some() => State::Gap,
                () if is_blamed => State::Failed,
                () if coverage.covered > 0 => State::Verified,
                () => State::Untested,
            },
            gap: member.gap.clone(),
            author: member.author.clone(),
            passed: self.passed(&[index].into(), |it| {
                it.members.binary_search(&index).is_ok()
            }),
            coverage,
            file: member.id.file.clone(),
            line: member.lines[0],
            original: written.map(|it| (it.original.0.clone(), it.original.1[0])),
        }
    }
}
