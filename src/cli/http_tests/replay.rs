//! `bridge tests replay`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde::Serialize;

use super::{Related, System};
use crate::base::counted;
use crate::cli::CheckFailed;
use crate::cli::rows::{self, Format, Records};
use crate::cli::terminal::{printable, tell};
use crate::cli::user_data::ScanChoice;
use crate::scan::OutputFolder;
use crate::testgen::http::{Replay, Replayed, Varying, Verdict};

/// For each request, in a table. The other formats have them all.
const DIFFERENCES_SHOWN: usize = 8;

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder of a recording
    #[arg(value_name = "DIR")]
    recording: PathBuf,
    #[command(flatten)]
    system: System,
    /// Store which values vary; the URL must be that of a fresh start of the old system
    #[arg(long)]
    learn: bool,
    /// Stop at the first request that fails
    #[arg(long, conflicts_with = "learn")]
    fail_fast: bool,
    /// The file for the results as JUnit XML [default: DIR/results.xml]
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    #[command(flatten)]
    scan: ScanChoice,
    /// How to print the rows
    #[arg(long, value_enum, default_value = "table", ignore_case = true)]
    format: Format,
}

#[derive(Default, Serialize)]
struct ResultRow<'a> {
    number: usize,
    request: &'a str,
    result: Verdict,
    field: Option<&'a str>,
    expected: Option<&'a str>,
    actual: Option<&'a str>,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let (site, related) = (arguments.system.site()?, Related::new(arguments.scan)?);
    let mut replay = Replay::open(&arguments.recording)?;
    replay.stops_at_failure = arguments.fail_fast;
    let junit = arguments
        .junit
        .unwrap_or_else(|| arguments.recording.join(Replayed::JUNIT_FILE));
    let name = junit
        .file_name()
        .and_then(|name| name.to_str())
        .context("--junit must name a file")?;
    let folder = OutputFolder::at(
        junit
            .parent()
            .filter(|it| it != &"")
            .unwrap_or(Path::new(".")),
    )?;
    folder.check_replaceable(name, |start| {
        start.is_empty() || start.starts_with(Replayed::JUNIT_START.as_bytes())
    })?;

    let replayed = if arguments.learn {
        replay.learn(&site)?
    } else {
        replay.run(&site)?
    };
    let suite = arguments
        .recording
        .file_name()
        .unwrap_or("recording".as_ref())
        .to_string_lossy();
    folder.replace(&[(name, replayed.to_junit_xml(&suite).as_bytes())])?;
    let first_error = replayed.outcomes.iter().find_map(|it| it.error.as_ref());
    if let (Some(error), 0) = (
        first_error,
        replayed.count(Verdict::Passed) + replayed.count(Verdict::Failed),
    ) {
        bail!("no request was answered: {error}");
    }
    print_results(&replayed, arguments.format)?;
    if arguments.learn {
        let rules = arguments.recording.join(Varying::FILE);
        tell(&format!(
            "{} newly found to vary; review {}",
            counted(replayed.learnt, "value"),
            rules.display()
        ));
        if !replayed.has_passed() {
            tell(
                "what still differs cannot be learnt; is the old system in the state that the recording began with?",
            );
        }
    }
    related.note(&arguments.recording, &replay.recording);
    if replayed.has_passed() {
        Ok(())
    } else {
        bail!(CheckFailed)
    }
}

fn print_results(replayed: &Replayed, format: Format) -> Result<()> {
    let is_table = matches!(format, Format::Table);
    let mut out = std::io::stdout().lock();
    let mut results = Vec::new();
    for outcome in &replayed.outcomes {
        let row = || ResultRow {
            number: outcome.number,
            request: &outcome.request,
            result: outcome.verdict,
            ..ResultRow::default()
        };
        if outcome.differences.is_empty() {
            results.push(ResultRow {
                actual: outcome.error.as_deref(),
                ..row()
            });
        }
        results.extend(outcome.differences.iter().map(|it| ResultRow {
            field: Some(&it.field),
            expected: it.expected.as_deref(),
            actual: it.actual.as_deref(),
            ..row()
        }));
    }
    let [passed, failed, errors, drafts] = [
        Verdict::Passed,
        Verdict::Failed,
        Verdict::Error,
        Verdict::Draft,
    ]
    .map(|it| replayed.count(it));
    let drafts = if drafts > 0 {
        format!(", {} not sent", counted(drafts, "draft"))
    } else {
        String::new()
    };
    let summary = format!("{passed} passed, {} failed{drafts}", failed + errors);
    if !is_table {
        rows::print(Records(&results[..]), format, &mut out)?;
        tell(&summary);
        return Ok(());
    }
    for outcome in replayed
        .outcomes
        .iter()
        .filter(|it| it.verdict.is_failure())
    {
        let mut lines = vec![format!("FAILED {} {}", outcome.number, outcome.request)];
        lines.extend(outcome.error.iter().map(|error| format!("  {error}")));
        lines.extend(
            outcome
                .differences
                .iter()
                .take(DIFFERENCES_SHOWN)
                .map(|it| format!("  {it}")),
        );
        let more = outcome.differences.len().saturating_sub(DIFFERENCES_SHOWN);
        lines.extend((more > 0).then(|| format!("  and {more} more")));
        lines
            .iter()
            .try_for_each(|line| writeln!(out, "{}", printable(line)))?;
    }
    Ok(writeln!(out, "{summary}")?)
}
