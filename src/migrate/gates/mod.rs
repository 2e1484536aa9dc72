//! Puts a project's files through every gate. The work is done on copies, in temporary folders.

mod access;
mod replay;
mod review;
mod servers;
mod stage;
mod trial;

use anyhow::Result;
use serde::{Deserialize, Serialize};

pub use replay::Tester;
pub use stage::OldSide;
pub use trial::{Coverage, Failure, Passage, Test, Trial};

use super::contract::Contract;
use super::handover::{Author, Handover};
use super::plan::{ReviewPolicy, Scope};
use crate::translate::verify::{Build, Files, Goal, TestOutcome};
use crate::translate::{Secrets, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Gate {
    Compile,
    Contract,
    UnitTests,
    Replay,
    Access,
    Review,
}

impl Gate {
    pub fn name(self) -> &'static str {
        [
            "compile",
            "contract",
            "unit tests",
            "replay",
            "access",
            "review",
        ][self as usize]
    }
}

pub struct Gates<'g> {
    pub target: Target,
    pub goal: Goal,
    pub contract: &'g Contract,
    pub review: ReviewPolicy,
    pub secrets: &'g Secrets,
    pub tester: Option<Tester<'g>>,
}

/// A unit test or a request, before it is masked and its probes are traced to members.
struct RawTest {
    gate: Gate,
    name: String,
    failure: Option<String>,
    place: Option<(String, u32)>,
    hits: Vec<usize>,
    endpoint: Option<usize>,
    is_on_service: bool,
    is_refusal: bool,
}

impl RawTest {
    fn failed(gate: Gate, name: &str, message: String) -> Self {
        Self {
            gate,
            name: name.to_owned(),
            failure: Some(message),
            place: None,
            hits: Vec::new(),
            endpoint: None,
            is_on_service: true,
            is_refusal: false,
        }
    }
}

impl Gates<'_> {
    pub fn run(&self, files: &Files, handover: &Handover) -> Result<Trial> {
        let mut trial = self.run_tests(files, handover)?;
        trial.complain(
            Gate::Contract,
            self.contract.breaches(files, self.target),
            self.secrets,
        );
        let mut blocking = Vec::new();
        for finding in review::findings(files, self.target)? {
            let member = trial
                .member_at(&finding.place)
                .map(|index| &trial.members[index]);
            let is_covered = self.review.covers == Scope::All
                || member.is_some_and(|it| it.author != Author::Rule);
            let complaint = (
                Some(finding.place),
                format!("{} ({})", finding.description, finding.rule),
            );
            match is_covered && self.review.fails(finding.category) {
                true => blocking.push(complaint),
                false => trial
                    .findings
                    .push(trial.failure(Gate::Review, complaint, self.secrets)),
            }
        }
        trial.complain(Gate::Review, blocking, self.secrets);
        Ok(trial)
    }

    /// Only the gates that run the code.
    pub fn run_tests(&self, files: &Files, handover: &Handover) -> Result<Trial> {
        let outlines = handover.outlines(files, self.target);
        let build = Build::run(self.target, files, self.goal, &|path| {
            outlines.contains_key(path)
        })?;
        let mut trial = Trial::new(handover.members_in(&outlines), build);
        trial.complain(Gate::Compile, trial.build.errors.clone(), self.secrets);
        let mut tests = Vec::new();
        for test in &trial.build.tests {
            let (failure, place) = match &test.outcome {
                TestOutcome::Skipped => continue,
                TestOutcome::Passed => (None, None),
                TestOutcome::Failed { message, stack } => {
                    (Some(message.clone()), stack.first().cloned())
                }
            };
            tests.push(RawTest {
                failure,
                place,
                hits: test.hits.clone(),
                ..RawTest::failed(Gate::UnitTests, &test.name, String::new())
            });
        }
        let is_built = trial.build.errors.is_empty();
        if let Some(tester) = self.tester.as_ref().filter(|_| is_built) {
            tests.extend(tester.run(handover, &trial)?);
        }
        trial.add_tests(tests, self.secrets);
        let unrecorded = "there is no recording";
        let reasons = [
            (
                Gate::UnitTests,
                trial.build.untested.as_deref().unwrap_or("there are none"),
            ),
            (Gate::Replay, unrecorded),
            (
                Gate::Access,
                if self.tester.is_some() {
                    "no guarded endpoint was reached"
                } else {
                    unrecorded
                },
            ),
        ];
        for (gate, reason) in
            reasons
                .into_iter()
                .take(if self.goal == Goal::Service { 3 } else { 1 })
        {
            let reason = if is_built {
                reason
            } else {
                "it does not compile"
            };
            trial
                .passages
                .entry(gate)
                .or_insert_with(|| Passage::NotRun(reason.to_owned()));
        }
        Ok(trial)
    }
}
