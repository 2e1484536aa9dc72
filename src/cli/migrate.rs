//! `bridge migrate`.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::deliverables::{self, say};
use super::folder_beside;
use super::models::{ModelOptions, spending};
use super::rows::{self, Format, Records};
use super::user_data::ScanChoice;
use super::{CheckFailed, terminal};
use crate::base::number;
use crate::facts::Saved;
use crate::llm::Phase;
use crate::llm::outside_agent::OutsideAgent;
use crate::migrate::plan::{self, Plan, Step};
use crate::migrate::repair::{AgentCoder, Staff};
use crate::migrate::service::Platform;
use crate::migrate::steps::{CHECKLIST_FILE, Migration};
use crate::migrate::verdict::{Verdict, Verdicts};
use crate::scan::{self, OutputFolder};
use crate::tools::OpenScan;

const FAILURES_SHOWN: usize = 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// The slice of the plan to move, or several that become one service
    #[arg(
        long,
        value_name = "ID",
        value_delimiter = ',',
        required_unless_present = "out"
    )]
    slice: Vec<String>,
    /// The new platform [default: that of the slice's language]
    #[arg(long, value_enum)]
    to: Option<Platform>,
    /// The folder of this migration; one that has a plan is resumed [default: migrations/ID in the scan's folder]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    scan: ScanChoice,
    /// Where the scanned folder is now, if it has moved
    #[arg(long, value_name = "DIR")]
    source: Option<PathBuf>,
    /// A recording of the old system, to replay through nginx; may be repeated
    #[arg(long, value_name = "DIR")]
    recording: Vec<PathBuf>,
    /// A copy of the old system whose data can be thrown away
    #[arg(long, value_name = "URL")]
    old_url: Option<String>,
    /// Your own mapping or support file, or a folder of them; may be repeated
    #[arg(long, value_name = "PATH")]
    mappings: Vec<PathBuf>,
    /// Do this step again, and those after it
    #[arg(long, value_enum, value_name = "STEP")]
    from: Option<Step>,
    /// Stop after this step
    #[arg(long, value_enum, value_name = "STEP", default_value_t = Step::Gates)]
    until: Step,
    /// Replace files in DIR that were edited
    #[arg(long)]
    force: bool,
    /// Give the coder's role to opencode, claude, gemini, codex, or any program that speaks ACP
    #[arg(long, value_name = "NAME")]
    agent: Option<String>,
    /// Arguments for the agent
    #[arg(last = true, requires = "agent", value_name = "ARGUMENT")]
    agent_arguments: Vec<String>,
    #[command(flatten)]
    models: ModelOptions,
}

pub fn run(arguments: Arguments) -> Result<()> {
    scan::workers(None)?.install(|| {
        let saved_in = |folder: &Path| Plan::read(OutputFolder::at(folder)?.resolved());
        let resumed = arguments
            .out
            .as_deref()
            .map(saved_in)
            .transpose()?
            .flatten();
        let scan = match resumed.as_ref().filter(|_| !arguments.scan.is_given()) {
            Some(plan) => OpenScan::open(&plan.scan)?,
            None => arguments.scan.clone().open_scan()?,
        };
        let scan = scan.with_source(arguments.source.clone());
        let scanned = scan.tree()?.root();
        let usual = || {
            scan.folder()
                .join(plan::MIGRATIONS_FOLDER)
                .join(plan::name_of(&arguments.slice))
        };
        let folder = folder_beside(
            &arguments.out.clone().unwrap_or_else(usual),
            scanned,
            "the scanned folder",
        )?;
        let agent = (arguments.agent.as_ref())
            .map(|name| OutsideAgent::find(name, &arguments.agent_arguments))
            .transpose()?;
        let saved = match arguments.out {
            Some(_) => resumed,
            None => Plan::read(folder.resolved())?,
        };
        let plan = open_plan(saved, &arguments, &scan, &folder)?;
        let staff = Staff {
            models: (arguments.models).staff(
                Phase::Migrate,
                plan.repair.tokens,
                folder.resolved(),
                scanned,
            )?,
            agent: agent.map(|agent| AgentCoder {
                agent,
                ask,
                folder: folder.resolved().to_owned(),
                recordings: plan.recordings.clone(),
            }),
        };
        say(&format!(
            "Plan     {}",
            folder.given().join(Plan::FILE).display()
        ))?;
        let migration = Migration {
            plan: &plan,
            scan: &scan,
            folder: &folder,
            staff: &staff,
            force: arguments.force,
            say: &|line| _ = say(line),
        };
        let Some(verdict) = migration.run(arguments.from, arguments.until)? else {
            return say(&format!(
                "To go on: bridge migrate --out {}",
                folder.given().display()
            ));
        };
        let has_passed = verdict.has_passed();
        let printed = print(&verdict, &folder);
        note_in_report(verdict, &scan)?;
        staff
            .models
            .iter()
            .try_for_each(|it| say(&spending(it.client.spent())))?;
        ensure!(has_passed, CheckFailed);
        printed
    })
}

/// Options go into a new plan, and outrank one that exists for this run.
fn open_plan(
    saved: Option<Plan>,
    arguments: &Arguments,
    scan: &OpenScan,
    folder: &OutputFolder,
) -> Result<Plan> {
    let file = folder.given().join(Plan::FILE);
    let is_new = saved.is_none();
    let mut plan = match saved {
        Some(plan) => plan,
        None if arguments.slice.is_empty() => {
            anyhow::bail!("there is no {}; name a slice with --slice", file.display())
        }
        None => Plan::new(scan, &arguments.slice, arguments.to)?,
    };
    ensure!(
        (arguments.slice.is_empty() || arguments.slice == plan.slices)
            && arguments.to.is_none_or(|to| to == plan.to),
        "{} moves {} to {}; edit it, or choose another --out",
        file.display(),
        plan.slices.join(" and "),
        plan.to.title()
    );
    for (planned, given) in [
        (&mut plan.recordings, &arguments.recording),
        (&mut plan.mappings, &arguments.mappings),
    ] {
        if !given.is_empty() {
            *planned = given.iter().map(|it| existing(it)).collect::<Result<_>>()?;
        }
    }
    plan.old_system.url = arguments.old_url.clone().or(plan.old_system.url);
    plan.base_path()?;
    if is_new {
        folder.replace(&[(Plan::FILE, plan.text()?.as_bytes())])?;
    }
    Ok(plan)
}

fn existing(path: &Path) -> Result<PathBuf> {
    path.metadata()
        .with_context(|| format!("cannot read {}", path.display()))?;
    Ok(std::path::absolute(path)?)
}

fn ask(question: &str) -> Option<bool> {
    let input = std::io::stdin();
    (input.is_terminal() && std::io::stderr().is_terminal()).then(|| {
        terminal::tell(&format!("{question} [y/N]"));
        let answer = input
            .lines()
            .next()
            .and_then(Result::ok)
            .unwrap_or_default();
        ["y", "yes"].contains(&answer.trim().to_lowercase().as_str())
    })
}

#[derive(Default, serde::Serialize)]
struct EndpointRow<'v> {
    verdict: &'v str,
    endpoint: &'v str,
    by: String,
    requests: String,
    statements: String,
    note: &'v str,
}

fn print(verdict: &Verdict, folder: &OutputFolder) -> Result<()> {
    say("Gates")?;
    for (gate, _, words) in verdict.gate_lines() {
        say(&format!("  {:<12}{words}", gate.name()))?;
    }
    verdict
        .failures
        .iter()
        .take(FAILURES_SHOWN)
        .try_for_each(|failure| say(&format!("  FAILED {failure}")))?;
    if verdict.failures.len() > FAILURES_SHOWN {
        say(&format!(
            "  and {} more",
            number(verdict.failures.len() - FAILURES_SHOWN)
        ))?;
    }
    say("")?;
    let rows = Vec::from_iter(verdict.endpoints.iter().map(|it| EndpointRow {
        verdict: it.state.name(),
        endpoint: &it.label,
        by: it.authors(),
        requests: it.requests.to_string(),
        statements: it.coverage.to_string(),
        note: &it.reason,
    }));
    rows::print(Records(&rows[..]), Format::Table, std::io::stdout().lock())?;
    say("")?;
    say(&verdict.headline())?;
    say(&format!(
        "Each member: {}",
        folder.given().join(Verdict::FILE).display()
    ))?;
    say(&format!(
        "Checklist: {}",
        folder.given().join(CHECKLIST_FILE).display()
    ))
}

fn note_in_report(verdict: Verdict, scan: &OpenScan) -> Result<()> {
    let mut verdicts = Verdicts::read(&scan.folder().join(Verdicts::FILE))?.unwrap_or_default();
    verdicts.migrations.insert(
        format!("{} on {}", verdict.name, verdict.platform.title()),
        verdict,
    );
    OutputFolder::at(scan.folder())?.replace(&[(Verdicts::FILE, &verdicts.to_json()?)])?;
    deliverables::write_report(scan.folder(), scan.assessment()?, &scan.source_folder()?)
}
