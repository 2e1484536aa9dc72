//! `bridge ask`

use std::io::Write;

use anyhow::{Context, Result, bail, ensure};

use super::explain::{Common, Job, NO_MODEL};
use super::models::spending;
use super::rows::{self, Format};
use super::{CheckFailed, deliverables, dry_run, notes, terminal};
use crate::base::counted;
use crate::host::block_on;
use crate::llm::Phase;
use crate::llm::agents::{Runner, Scope};
use crate::tools::OpenScan;
use crate::tools::operations::{Operation, PAGE_BYTES};

#[derive(clap::Args)]
pub struct Arguments {
    /// A question in words, or a lookup that needs no model, such as "/knowledge:GET#/api/blog/*"
    question: String,
    /// Which agent answers
    #[arg(long, value_name = "AGENT", default_value = "ask")]
    agent: String,
    /// How to print the answer
    #[arg(long, value_enum, default_value = "table", ignore_case = true)]
    format: Format,
    #[command(flatten)]
    common: Common,
}

#[derive(Default, serde::Serialize)]
struct ClaimRow {
    model: String,
    text: String,
    cites: Vec<String>,
}

pub fn run(
    Arguments {
        question,
        agent,
        format,
        common,
    }: Arguments,
) -> Result<()> {
    ensure!(!question.trim().is_empty(), "the question is empty");
    let scan = common.open()?;
    if let (1, Some((operation, arguments))) = (
        question.trim().lines().count(),
        Operation::from_command(&question),
    ) {
        return look_up(operation, &scan, &arguments, format);
    }
    let agents = common.agents()?;
    let agent = agents
        .iter()
        .find(|it| it.name == agent && it.over == Scope::Question);
    let agent = agent.context("no agent of that name takes questions")?;
    let models = common.model.models(Phase::Ask, &[&agent.name], &agents)?;
    let model = &(models.for_role(Phase::Ask, &agent.name)?).context(NO_MODEL)?;
    let client = common
        .model
        .client(&models, scan.folder(), &scan.source_folder()?)?;
    let servers = common.servers([agent].into_iter())?;
    let runner = Runner::new(&scan, &client, &servers)?;
    let subject = runner.subjects(agent, &question, Some(1)).remove(0);
    if common.dry_run {
        return dry_run::print(
            &runner,
            &client,
            &[Job {
                agent,
                model,
                subject,
            }],
        );
    }
    client.check(model)?;
    let note = block_on(runner.run(agent, &subject, model))?;
    let rows = note.claims.iter().map(|claim| ClaimRow {
        model: note.model.clone(),
        text: claim.text.clone(),
        cites: Vec::from_iter(
            claim
                .cites
                .iter()
                .map(|it| format!("{} {}:{}", it.symbol, it.file, it.line)),
        ),
    });
    match format {
        Format::Table => notes::print_claims(&note)?,
        _ => deliverables::print(&Vec::from_iter(rows), format)?,
    }
    terminal::tell(&spending(client.spent()));
    if note.dropped > 0 {
        terminal::tell(&format!(
            "dropped {} that the scan does not bear out",
            counted(note.dropped, "claim")
        ));
    }
    if note.claims.is_empty() {
        terminal::tell("the model has no answer that rests on the code");
        bail!(CheckFailed);
    }
    Ok(())
}

fn look_up(
    operation: &Operation,
    scan: &OpenScan,
    arguments: &serde_json::Value,
    format: Format,
) -> Result<()> {
    let mut out = std::io::stdout().lock();
    if let Format::Table = format {
        return Ok(out.write_all(operation.call(scan, arguments, PAGE_BYTES)?.as_bytes())?);
    }
    let (table, notes) = operation.table(scan, arguments)?;
    rows::print(table, format, out)?;
    notes.iter().for_each(|note| terminal::tell(note));
    Ok(())
}
