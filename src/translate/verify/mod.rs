//! Builds a translation, runs its tests, and says where in the original each failure comes from.
//!
//! The work is done on a copy in a temporary folder. Each statement of the copy notes that it runs, so that
//! "tested" means that a test which passed went through it.

mod build;
mod csharp;
mod edited;
mod java;
mod probes;
mod toolchain;

use anyhow::Result;
use serde::{Deserialize, Serialize};

pub use build::{
    Build, Complaint, Files, Goal, Probe, TestOutcome, TestRun, is_test_file, read_project,
    write_project,
};
pub use edited::verify_edited;

use super::{Secrets, Target, Translation};
use crate::base::{Map, Set};
use crate::host;
use crate::source::{Masked, SourceTree};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// The compiler refuses it.
    Error,
    Gap,
    Translated,
    Compiled,
    Tested,
}

/// A compiler's error, or a test that failed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Failure {
    pub test: Option<String>,
    pub message: Masked,
    /// The path and line in the original.
    pub original: Option<(String, u32)>,
    pub output: Option<(String, u32)>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Verification {
    pub errors: Vec<Failure>,
    pub passed: usize,
    pub skipped: usize,
    pub failed: Vec<Failure>,
    /// Why its tests were not run, if it has some.
    pub untested: Option<String>,
    /// The members, by their place in the translation, that passing tests ran.
    #[serde(skip)]
    tested: Set<usize>,
}

impl Verification {
    /// `failure` takes the test, the places in the output from the innermost, and the message.
    fn of(
        build: &Build,
        failure: impl Fn(Option<&str>, &[(String, u32)], &str) -> Failure,
    ) -> Self {
        let errors =
            (build.errors.iter()).map(|(place, message)| failure(None, place.as_slice(), message));
        let mut verification = Self {
            errors: errors.collect(),
            untested: build.untested.clone(),
            ..Self::default()
        };
        for test in &build.tests {
            match &test.outcome {
                TestOutcome::Passed => verification.passed += 1,
                TestOutcome::Skipped => verification.skipped += 1,
                TestOutcome::Failed { message, stack } => {
                    (verification.failed).push(failure(Some(&test.name), stack, message));
                }
            }
        }
        verification
    }

    pub fn succeeded(&self) -> bool {
        self.errors.is_empty() && self.failed.is_empty()
    }
}

impl Translation {
    pub fn contents(&self) -> Files {
        let files = self.files.iter();
        files
            .map(|file| (file.path.clone(), file.content.clone()))
            .collect()
    }

    /// Of each of its members. A compiler that finds errors vouches for nothing else.
    pub fn statuses(&self, verification: Option<&Verification>) -> Vec<Status> {
        let mut refused: Map<&str, Vec<u32>> = Map::default();
        for (path, line) in verification
            .iter()
            .flat_map(|verified| &verified.errors)
            .filter_map(|error| error.output.as_ref())
        {
            refused.entry(path).or_default().push(*line);
        }
        let status = |(index, member): (usize, &super::TranslatedMember)| {
            let [first, last] = member.output_lines;
            let is_unbuilt_test = |verified: &Verification| {
                verified.untested.is_some() && is_test_file(&member.output_file)
            };
            match verification {
                _ if refused
                    .get(member.output_file.as_str())
                    .is_some_and(|lines| {
                        lines.iter().any(|line| (first..=last).contains(line))
                    }) =>
                {
                    Status::Error
                }
                _ if member.gap.is_some() => Status::Gap,
                Some(verified) if verified.tested.contains(&index) => Status::Tested,
                Some(verified) if verified.errors.is_empty() && !is_unbuilt_test(verified) => {
                    Status::Compiled
                }
                _ => Status::Translated,
            }
        };
        self.members.iter().enumerate().map(status).collect()
    }
}

/// Fails, saying what to install, if the target's compiler is missing.
pub fn check_toolchain(target: Target) -> Result<()> {
    match target {
        Target::Java => host::Program::Javac.find().map(drop),
        Target::CSharp => csharp::Sdk::find().map(drop),
    }
}

pub fn verify(translation: &Translation, tree: &SourceTree) -> Result<Verification> {
    let probed = Set::from_iter(translation.members.iter().map(|it| it.output_file.as_str()));
    let files = translation.contents();
    let build = Build::run(translation.target, &files, Goal::Tests, &|path| {
        probed.contains(path)
    })?;
    Ok(judge(translation, tree, &build))
}

/// `build` is of the translation's files as they are now.
pub fn judge(translation: &Translation, tree: &SourceTree, build: &Build) -> Verification {
    let mut members: Map<&str, Vec<(usize, [u32; 2])>> = Map::default();
    for (index, member) in translation.members.iter().enumerate() {
        let own = members.entry(&member.output_file).or_default();
        own.extend((!member.is_type).then_some((index, member.output_lines)));
    }

    let member_of = |&probe: &usize| {
        let probe = build.probes.get(probe)?;
        let mut own = members.get(probe.path.as_str())?.iter().rev();
        own.find(|(_, [first, last])| (*first..=*last).contains(&probe.line))
            .map(|&(index, _)| index)
    };
    let locator = Locator {
        translation,
        tree,
        secrets: Secrets::of(translation, tree),
    };
    let mut verification = Verification::of(build, |test, places, message| {
        let is_shown = |place: &&(String, u32)| test.is_none() || locator.original(place).is_some();
        locator.failure(test, places.iter().find(is_shown).cloned(), message)
    });
    let passed = (build.tests.iter()).filter(|test| matches!(test.outcome, TestOutcome::Passed));
    let hits = passed.flat_map(|test| &test.hits);
    verification.tested = hits.filter_map(member_of).collect();
    verification
}

struct Locator<'t> {
    translation: &'t Translation,
    tree: &'t SourceTree,
    secrets: Secrets,
}

impl Locator<'_> {
    fn original(&self, (path, line): &(String, u32)) -> Option<(String, u32)> {
        let file = self
            .translation
            .files
            .iter()
            .find(|file| file.path == *path)?;
        let place = (*file.lines.get((*line as usize).checked_sub(1)?)?)?;
        Some((self.tree.file(place.file).path.clone(), place.line))
    }

    fn failure(&self, test: Option<&str>, output: Option<(String, u32)>, message: &str) -> Failure {
        Failure {
            test: test.map(str::to_owned),
            message: self.secrets.message(message),
            original: output.as_ref().and_then(|output| self.original(output)),
            output,
        }
    }
}
