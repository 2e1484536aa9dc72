//! What one run of the gates found, traced to members. Its texts hold no secret.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Gate, RawTest};
use crate::migrate::handover::{Endpoint, Member, MemberId};
use crate::migrate::outline::Kind;
use crate::source::Masked;
use crate::translate::Secrets;
use crate::translate::verify::{Build, Complaint, Probe};

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Passage {
    Passed,
    Failed,
    NotRun(String),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Failure {
    pub gate: Gate,
    pub test: Option<Masked>,
    pub message: Masked,
    /// In the new code.
    pub place: Option<(String, u32)>,
    /// Those that it names, or that the test ran.
    #[serde(skip)]
    pub members: Vec<usize>,
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: ", self.gate.name())?;
        self.test
            .iter()
            .try_for_each(|test| write!(out, "{test}: "))?;
        write!(out, "{}", self.message)?;
        self.place
            .iter()
            .try_for_each(|(path, line)| write!(out, " ({path}:{line})"))
    }
}

pub struct Test {
    pub gate: Gate,
    pub name: Masked,
    pub has_passed: bool,
    /// Those that it ran.
    pub members: Vec<usize>,
    /// The moved endpoint that took it.
    pub endpoint: Option<usize>,
    /// If not, the proxy sent it to the old system.
    pub is_on_service: bool,
    /// It pins an error or a demand to log in.
    pub is_refusal: bool,
}

/// The statements that passing tests ran.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Coverage {
    pub covered: usize,
    pub statements: usize,
}

impl std::iter::Sum for Coverage {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), |sum, part| Self {
            covered: sum.covered + part.covered,
            statements: sum.statements + part.statements,
        })
    }
}

impl fmt::Display for Coverage {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} of {}", self.covered, self.statements)
    }
}

pub struct Trial {
    /// In order of file and offset.
    pub members: Vec<Member>,
    /// Of each member.
    pub coverage: Vec<Coverage>,
    pub passages: BTreeMap<Gate, Passage>,
    pub failures: Vec<Failure>,
    /// Of the review, that fail nothing.
    pub findings: Vec<Failure>,
    pub tests: Vec<Test>,
    pub build: Build,
    member_of_probe: Vec<Option<usize>>,
}

impl Trial {
    pub(super) fn new(members: Vec<Member>, build: Build) -> Self {
        let member_of = |probe: &Probe| {
            let after = members
                .partition_point(|it| (&it.id.file, it.span.start) <= (&probe.path, probe.offset));
            let member = &members[after.checked_sub(1)?];
            (member.id.file == probe.path && probe.offset < member.span.end).then_some(after - 1)
        };
        let member_of_probe = Vec::from_iter(build.probes.iter().map(member_of));
        let mut coverage = vec![Coverage::default(); members.len()];
        member_of_probe
            .iter()
            .flatten()
            .for_each(|&member| coverage[member].statements += 1);
        Self {
            members,
            coverage,
            member_of_probe,
            passages: BTreeMap::new(),
            failures: Vec::new(),
            findings: Vec::new(),
            tests: Vec::new(),
            build,
        }
    }

    pub fn has_passed(&self, gate: Gate) -> bool {
        self.passages.get(&gate) == Some(&Passage::Passed)
    }

    pub fn index_of(&self, id: &MemberId) -> Option<usize> {
        self.members.iter().position(|it| it.id == *id)
    }

    /// `None` if no probe could tell.
    pub fn ran_handler(&self, endpoint: &Endpoint, members: &[usize]) -> Option<bool> {
        let is_handler = |index: usize| {
            self.members[index]
                .written
                .is_some_and(|it| endpoint.handlers.contains(&it))
        };
        let is_probed =
            (0..self.members.len()).any(|it| self.coverage[it].statements > 0 && is_handler(it));
        is_probed.then(|| members.iter().copied().any(is_handler))
    }

    pub(super) fn members_hit(&self, probes: &[usize]) -> Vec<usize> {
        let members = probes
            .iter()
            .filter_map(|&probe| *self.member_of_probe.get(probe)?);
        Vec::from_iter(BTreeSet::from_iter(members))
    }

    pub(super) fn member_at(&self, (path, line): &(String, u32)) -> Option<usize> {
        let holds = |it: &Member| (it.lines[0]..=it.lines[1]).contains(line) && it.id.file == *path;
        self.members
            .iter()
            .position(|it| it.kind != Kind::Type && holds(it))
    }

    pub(super) fn failure(
        &self,
        gate: Gate,
        (place, message): Complaint,
        secrets: &Secrets,
    ) -> Failure {
        Failure {
            gate,
            test: None,
            message: secrets.message(&message),
            members: place
                .iter()
                .filter_map(|place| self.member_at(place))
                .collect(),
            place,
        }
    }

    /// Notes that the gate ran, with what it found.
    pub(super) fn complain(&mut self, gate: Gate, complaints: Vec<Complaint>, secrets: &Secrets) {
        self.note(gate, complaints.is_empty());
        let failures = Vec::from_iter(
            complaints
                .into_iter()
                .map(|it| self.failure(gate, it, secrets)),
        );
        self.failures.extend(failures);
    }

    fn note(&mut self, gate: Gate, has_passed: bool) {
        let passage = self.passages.entry(gate).or_insert(Passage::Passed);
        if !has_passed {
            *passage = Passage::Failed;
        }
    }

    pub(super) fn add_tests(&mut self, tests: Vec<RawTest>, secrets: &Secrets) {
        let mut covered = BTreeSet::new();
        for test in tests {
            let members = self.members_hit(&test.hits);
            let (name, has_passed) = (secrets.message(&test.name), test.failure.is_none());
            self.note(test.gate, has_passed);
            match test.failure {
                None => covered.extend(test.hits),
                Some(message) => self.failures.push(Failure {
                    test: Some(name.clone()),
                    members: members.clone(),
                    ..self.failure(test.gate, (test.place, message), secrets)
                }),
            }
            self.tests.push(Test {
                gate: test.gate,
                name,
                has_passed,
                members,
                endpoint: test.endpoint,
                is_on_service: test.is_on_service,
                is_refusal: test.is_refusal,
            });
        }
        for member in covered
            .into_iter()
            .filter_map(|probe| *self.member_of_probe.get(probe)?)
        {
            self.coverage[member].covered += 1;
        }
    }
}
