//! Unit tests found by search, with expected values recorded from the old code.
//!
//! `build` compiles an instrumented copy, `search` finds cases, `suite` keeps the few that are needed,
//! `print` writes them, and `check` runs what was written. Only the runners know a platform.

mod build;
mod case;
mod catalogue;
mod chains;
mod check;
mod effects;
mod needs;
mod print;
mod probes;
mod results;
mod runner;
mod search;
mod subject;
mod suite;
mod tally;
mod toolchain;

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

pub use effects::Hazard;
pub use results::{MethodResult, UnitResults};
pub use toolchain::Runtime;

use crate::base::{Language, Set};
use crate::project;
use crate::scan::{self, Progress};
use crate::source::{Origin, SourceTree};
use build::Plan;
use runner::Runner;
use subject::Subject;

pub struct Options {
    /// `None` stands for the one with more files.
    pub language: Option<Language>,
    pub runtime: Option<Runtime>,
    /// The full names of the classes to test. If it is empty, all are.
    pub classes: globset::GlobSet,
    pub allowed: Vec<Hazard>,
    /// The starts of the names of library members that are known to be harmless.
    pub trusted: Vec<String>,
    /// Runs for each goal.
    pub effort: usize,
    pub search_limit: Duration,
    pub seed: u64,
    /// The suite that the new one will replace, if its tests must not be lost.
    pub replaced: Option<UnitResults>,
}

pub struct Generated {
    /// Each file of the project, by its path.
    pub files: Vec<(String, String)>,
    pub results: UnitResults,
    pub runs: usize,
    /// The clock ended the search, so more time may find more, and another run may give other tests.
    pub ran_out_of_time: bool,
}

/// Runs on the scan's thread pool.
pub fn generate(tree: &SourceTree, options: &Options, progress: &Progress) -> Result<Generated> {
    let count = |language| {
        tree.files()
            .iter()
            .filter(|file| file.kind.language() == Some(language) && file.origin == Origin::Own)
            .count()
    };
    let wanted = options
        .language
        .unwrap_or(if count(Language::CSharp) > count(Language::Java) {
            Language::CSharp
        } else {
            Language::Java
        });
    let (project, mut generated) = (project::discover(tree), None);
    scan::visit_source(tree, &project, None, |language, code| {
        if language == wanted {
            let subject = Subject::new(tree, &project, language, code, options);
            generated = Some(generate_for(&subject, options, progress));
        }
    });
    generated.context("the folder has no source in that language")?
}

fn generate_for(subject: &Subject, options: &Options, progress: &Progress) -> Result<Generated> {
    ensure!(
        subject.files.values().any(|file| file.is_target),
        if options.classes.is_empty() {
            "the folder holds only tests and generated code"
        } else {
            "no class matches --class"
        }
    );
    let targets = subject.files.values().filter(|file| file.is_target);
    let targets = Set::from_iter(targets.map(|file| file.listed.path.as_str()));
    let mut replaced = options.replaced.iter().flat_map(|it| &it.methods);
    if let Some(lost) = replaced.find(|it| !it.tests.is_empty() && !targets.contains(&*it.file)) {
        bail!(
            "the output folder holds tests of {}, which this run leaves out; choose another --out, or replace them with --force",
            lost.file
        );
    }
    let plan = progress.phase("Compiling", || Plan::build(subject, options))?;
    let mut runner = Runner::new(&plan, toolchain::SURROUNDINGS[0]);
    let deadline = Instant::now() + options.search_limit;
    let mut findings =
        progress.phase("Searching", || search::search(&plan, &mut runner, deadline))?;
    let cases = std::mem::take(&mut findings.cases);
    let mut suite = progress.phase("Choosing tests", || {
        suite::choose(&plan, &mut runner, cases)
    })?;
    let sources = progress.phase("Running the tests", || {
        check::checked_sources(&plan, &mut suite)
    })?;
    Ok(Generated {
        files: print::project_files(&plan, &sources)?,
        results: tally::results(&plan, &findings, &suite, &sources, &runner.reached_at_start),
        runs: runner.work,
        ran_out_of_time: findings.ran_out_of_time,
    })
}
