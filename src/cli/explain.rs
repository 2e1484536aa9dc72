//! `bridge explain`

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use futures_util::StreamExt;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::deliverables::{self, say};
use super::models::{self, ModelOptions, spending};
use super::user_data::{self, ScanChoice};
use super::{CheckFailed, dry_run, notes, terminal};
use crate::base::counted;
use crate::facts::Saved;
use crate::host::block_on;
use crate::llm::agents::{self, Agent, Note, Notes, Runner, Scope, Subject};
use crate::llm::{Failure, Model, Models, Phase, ToolServers};
use crate::plan::DECISIONS_FILE;
use crate::scan::OutputFolder;
use crate::tools::OpenScan;

#[derive(clap::Args)]
pub struct Arguments {
    /// What the client wants, in words, for a model to propose how to get there
    #[arg(long, value_name = "TEXT")]
    goal: Option<String>,
    /// Run only these agents: summary, proposal, context, components, chains, slices, rules or your own
    #[arg(long, value_name = "AGENT", value_delimiter = ',')]
    only: Vec<String>,
    /// The most subjects for each agent [default: 30 chains, and all of the rest]
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// Add a model's changes to the decisions file: proposal, names, or ids such as P2. Sends nothing
    #[arg(long, value_name = "WHAT", value_delimiter = ',', conflicts_with_all = ["goal", "only", "dry_run", "choices"])]
    accept: Vec<String>,
    /// Print the file of one of Bridge's agents, to start your own from
    #[arg(long, value_name = "AGENT", exclusive = true)]
    show_agent: Option<String>,
    #[command(flatten)]
    common: Common,
}

/// Shared with `bridge ask`.
#[derive(clap::Args)]
pub struct Common {
    /// Print what would be sent, where, and its estimated tokens and cost
    #[arg(long)]
    pub dry_run: bool,
    /// A folder of your own agents [default: agents in the user's data folder]
    #[arg(long, value_name = "DIR")]
    agents: Option<PathBuf>,
    /// The MCP servers whose tools your agents may name [default: mcp.json in the user's data folder]
    #[arg(long, value_name = "FILE")]
    mcp: Option<PathBuf>,
    /// Where the scanned folder is now [default: where it was scanned]
    #[arg(long, value_name = "PATH")]
    source: Option<PathBuf>,
    #[command(flatten)]
    scan: ScanChoice,
    #[command(flatten)]
    pub model: ModelOptions,
}

impl Common {
    pub fn open(&self) -> Result<OpenScan> {
        Ok(self
            .scan
            .clone()
            .open_scan()?
            .with_source(self.source.clone()))
    }

    /// No file is looked for in a tree: it names programs to run.
    pub fn servers<'a>(&self, agents: impl Iterator<Item = &'a Agent>) -> Result<ToolServers> {
        let usual = || user_data::folder().map(|folder| folder.join("mcp.json"));
        let file = self
            .mcp
            .clone()
            .or_else(|| usual().ok())
            .unwrap_or_default();
        ToolServers::start(&file, agents.flat_map(|agent| &agent.tools))
    }

    pub fn agents(&self) -> Result<Vec<Agent>> {
        models::agents(self.agents.clone())
    }
}

pub const NO_MODEL: &str = "name a model with --model; nothing is sent until you do";

pub struct Job<'a> {
    pub agent: &'a Agent,
    pub model: &'a Model,
    pub subject: Subject,
}

pub fn run(arguments: Arguments) -> Result<()> {
    if let Some(name) = &arguments.show_agent {
        let text =
            Agent::bundled_text(name).with_context(|| format!("Bridge has no agent '{name}'"))?;
        return text.lines().try_for_each(say);
    }
    let common = &arguments.common;
    let scan = common.open()?;
    let scanned = scan.source_folder()?;
    let output = OutputFolder::outside(scan.folder(), &scanned)?;
    let earlier = Notes::of_scan(scan.folder())
        .context("delete the notes, and the cache will restore them")?;
    if !arguments.accept.is_empty() {
        return accept(&scan, &output, &earlier, &arguments.accept, &scanned);
    }
    let agents = common.agents()?;
    let models = (common.model).models(Phase::Explain, &roles(&agents), &agents)?;
    let chosen = choose(agents, &models, &arguments)?;
    let client = common.model.client(&models, scan.folder(), &scanned)?;
    let servers = common.servers(chosen.iter().map(|(agent, _)| agent))?;
    let runner = Runner::new(&scan, &client, &servers)?;
    let jobs = Vec::from_iter(chosen.iter().flat_map(|(agent, model)| {
        let subjects = runner.subjects(
            agent,
            arguments.goal.as_deref().unwrap_or_default(),
            arguments.limit,
        );
        subjects.into_iter().map(move |subject| Job {
            agent,
            model,
            subject,
        })
    }));
    if common.dry_run {
        return dry_run::print(&runner, &client, &jobs);
    }
    chosen
        .iter()
        .try_for_each(|(_, model)| client.check(model))?;
    let outcomes = block_on(work_through(&runner, &jobs, client.concurrency()))?;

    let assessment = scan.assessment()?;
    let mut notes = earlier.worth_keeping(&assessment.facts, &assessment.plan);
    let written = Vec::from_iter(outcomes.iter().flatten().flatten().cloned());
    if !written.is_empty() {
        notes.add(written.iter().cloned());
        output.replace(&[(Notes::FILE, &notes.to_json()?)])?;
        notes::print_proposals(&written)?;
        tally(&jobs, &outcomes)?;
    }
    let shortfall = tell_failures(&outcomes);
    if !written.is_empty() || client.spent().requests > 0 {
        say(&spending(client.spent()))?;
    }
    if !written.is_empty() {
        deliverables::write_report(scan.folder(), assessment, &scanned)?;
    }
    match shortfall {
        0 => Ok(()),
        _ if written.is_empty() && !outcomes.iter().all(is_over_budget) => {
            bail!("no note was written")
        }
        _ => {
            terminal::tell(&format!(
                "{} of {} went unanswered; run this again to go on from here",
                shortfall,
                counted(jobs.len(), "subject")
            ));
            bail!(CheckFailed)
        }
    }
}

fn roles(agents: &[Agent]) -> Vec<&str> {
    let passes = agents.iter().filter(|agent| agent.over != Scope::Question);
    passes.map(|agent| agent.name.as_str()).collect()
}

/// The agents to run, each with its model. One that has none is left out.
fn choose(
    mut agents: Vec<Agent>,
    models: &Models,
    arguments: &Arguments,
) -> Result<Vec<(Agent, Model)>> {
    agents.retain(|agent| agent.over != Scope::Question);
    let names = roles(&agents);
    if let Some(unknown) = arguments
        .only
        .iter()
        .find(|name| !names.contains(&name.as_str()))
    {
        bail!(
            "there is no agent '{unknown}'; there are {}",
            names.join(", ")
        );
    }
    ensure!(
        arguments
            .goal
            .as_deref()
            .is_none_or(|goal| !goal.trim().is_empty()),
        "the goal is empty"
    );
    let mut chosen = Vec::new();
    for agent in agents {
        let is_named = arguments.only.contains(&agent.name);
        let lacks_goal = agent.over == Scope::Goal && arguments.goal.is_none();
        ensure!(
            !(is_named && lacks_goal),
            "the agent '{}' needs --goal",
            agent.name
        );
        if (is_named || arguments.only.is_empty()) && !lacks_goal {
            chosen.extend(
                models
                    .for_role(Phase::Explain, &agent.name)?
                    .map(|model| (agent, model)),
            );
        }
    }
    ensure!(!chosen.is_empty(), NO_MODEL);
    let has_proposal = chosen.iter().any(|(agent, _)| agent.over == Scope::Goal);
    ensure!(
        has_proposal || arguments.goal.is_none(),
        "--goal needs the agent 'proposal', and a model for it"
    );
    Ok(chosen)
}

/// `None` for a job that an interruption kept from ending.
type Outcome = Option<Result<Note>>;

fn is_over_budget(outcome: &Outcome) -> bool {
    matches!(outcome, Some(Err(error)) if matches!(error.downcast_ref(), Some(Failure::OverBudget)))
}

async fn work_through(
    runner: &Runner<'_>,
    jobs: &[Job<'_>],
    at_once: usize,
) -> Result<Vec<Outcome>> {
    let bar = ProgressBar::new(jobs.len() as u64).with_finish(ProgressFinish::AndClear);
    bar.set_style(ProgressStyle::with_template(
        "Asking {bar:30} {pos}/{len} {elapsed}",
    )?);
    bar.tick();
    let run = async |(index, job): (usize, &Job<'_>)| {
        (index, runner.run(job.agent, &job.subject, job.model).await)
    };
    let running = futures_util::stream::iter(jobs.iter().enumerate())
        .map(run)
        .buffer_unordered(at_once);
    let mut running = std::pin::pin!(running.take_until(tokio::signal::ctrl_c()));
    let mut outcomes = Vec::from_iter(jobs.iter().map(|_| None));
    while let Some((index, outcome)) = running.next().await {
        outcomes[index] = Some(outcome);
        bar.inc(1);
    }
    Ok(outcomes)
}

fn tally(jobs: &[Job], outcomes: &[Outcome]) -> Result<()> {
    let all = Vec::from_iter(jobs.iter().zip(outcomes));
    all.chunk_by(|one, other| one.0.agent.name == other.0.agent.name)
        .try_for_each(|same| {
            let notes = || {
                same.iter()
                    .flat_map(|(_, outcome)| outcome.iter().flatten())
            };
            say(&format!(
                "{}: {} of {} answered, {} kept, {} dropped",
                same[0].0.agent.name,
                notes().count(),
                same.len(),
                counted(notes().map(|it| it.claims.len()).sum::<usize>(), "claim"),
                notes().map(|it| it.dropped).sum::<usize>(),
            ))
        })
}

/// Gives each reason once, and returns how many jobs have no note.
fn tell_failures(outcomes: &[Outcome]) -> usize {
    const MAX_REASONS: usize = 8;
    let mut reasons: BTreeMap<String, usize> = BTreeMap::new();
    for outcome in outcomes {
        match outcome {
            Some(Ok(_)) => {}
            Some(Err(error)) => *reasons.entry(format!("{error:#}")).or_default() += 1,
            None => *reasons.entry("interrupted".to_owned()).or_default() += 1,
        }
    }
    for (reason, count) in reasons.iter().take(MAX_REASONS) {
        terminal::tell(&format!("{reason} ({})", counted(count, "subject")));
    }
    reasons.values().sum()
}

fn accept(
    scan: &OpenScan,
    output: &OutputFolder,
    notes: &Notes,
    wanted: &[String],
    scanned: &Path,
) -> Result<()> {
    let accepted = agents::accept(scan.folder(), scan.assessment()?, notes, wanted)?;
    // Written through a link, so that a file which a team shares stays shared.
    let file = output.resolved().join(DECISIONS_FILE);
    let file = file.canonicalize().unwrap_or(file);
    let (folder, name) = file
        .parent()
        .zip(file.file_name().and_then(|it| it.to_str()))
        .context("the decisions have no folder")?;
    OutputFolder::outside(folder, scanned)?.replace(&[(name, accepted.decisions.as_bytes())])?;
    accepted
        .changes
        .iter()
        .try_for_each(|it| say(&format!("Accepted {}: {}", it.id, it.summary)))?;
    for name in &accepted.kept_names {
        say(&format!("Kept \"{name}\", which {DECISIONS_FILE} uses"))?;
    }
    let assessment = deliverables::open(scan.folder())?;
    say(&format!("In all, {} person-days.", assessment.plan.days))?;
    deliverables::write_report(scan.folder(), &assessment, scanned)
}
