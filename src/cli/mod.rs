//! The command line. `docs/commands.md` is its reference.

mod ask;
mod business_rules;
mod chains;
mod deliverables;
mod doctor;
mod dry_run;
mod examples;
mod explain;
mod findings;
mod http_tests;
mod migrate;
pub mod models;
mod notes;
mod query;
mod rows;
mod rules;
mod scan;
mod servers;
mod summary;
mod terminal;
mod tests;
mod trace;
mod translate;
mod unit_tests;
mod upgrade;
mod user_data;

use std::io::{self, ErrorKind, Write};
use std::panic;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Mutex;

use anyhow::{Result, anyhow};
use clap::{CommandFactory, FromArgMatches, Parser};
use clap_complete::Shell;

use crate::scan::{OutputFolder, lies_inside};

const CHECK_FAILED: u8 = 1;
const COULD_NOT_RUN: u8 = 2;

/// Windows gives the main thread only 1 MB, so commands run on another.
const MAIN_STACK_BYTES: usize = 16 << 20;

/// The error of a command that ran, and has printed what failed.
#[derive(Debug)]
struct CheckFailed;

impl std::fmt::Display for CheckFailed {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("a check failed")
    }
}

/// Understand and move a legacy Java or C# system, with no build
#[derive(Parser)]
#[command(name = "bridge", version)]
enum Command {
    /// Analyse a folder, and write scan.db and report.html
    Scan(scan::Arguments),
    /// Print rows of a scan
    Query(query::Arguments),
    /// Print the tree of calls from an entry point or method down to its SQL
    Chain(chains::ChainArguments),
    /// Print the endpoints, jobs, screens and tests that use a table, type or method
    Impact(chains::ImpactArguments),
    /// Print the code behind a name, within a budget of tokens
    Context(chains::ContextArguments),
    /// Print the endpoints as an OpenAPI document
    Openapi(chains::OpenApiArguments),
    /// Print the slices in order, with their cost
    Plan(deliverables::PlanArguments),
    /// Write the C4 views as SVG, PlantUML, Mermaid and Structurizr DSL
    C4(deliverables::C4Arguments),
    /// Write the report again, with the decisions as they stand now
    Report(deliverables::ReportArguments),
    /// Print what changed between two scans
    Diff(deliverables::DiffArguments),
    /// Print, total or export what the migration rules found
    Findings(findings::Arguments),
    /// Print the business rules found in the code, with their entry points and tests
    BusinessRules(business_rules::Arguments),
    /// Have a language model say what the code is for, and propose how to reach a goal
    Explain(explain::Arguments),
    /// Put a question about the scanned system to a language model
    Ask(ask::Arguments),
    /// Write an upgraded copy of a folder, and a patch
    Upgrade(upgrade::Arguments),
    /// Translate C# to Java, or Java to C#
    Translate(translate::Arguments),
    /// Move a slice into a new service, and prove that it behaves the same
    Migrate(migrate::Arguments),
    /// Make regression tests from what the old system does, and run them
    #[command(subcommand)]
    Tests(tests::Command),
    /// Mark what traces of the running system show, and add what the scan missed
    Trace(trace::Arguments),
    /// Serve a folder to coding agents over the Model Context Protocol
    Mcp(servers::Arguments),
    /// Act as an editor's agent over the Agent Client Protocol
    Acp(servers::AcpArguments),
    /// Serve a folder to other agents over A2A, on loopback and behind a token
    A2a(servers::A2aArguments),
    /// List or test migration rules
    #[command(subcommand)]
    Rules(rules::Command),
    /// Check this machine for the toolchains that some commands need
    Doctor(doctor::Arguments),
    /// Print a script that completes Bridge's commands in a shell
    Completions {
        #[arg(value_enum, ignore_case = true)]
        shell: Shell,
    },
}

/// The whole command line, with its examples.
pub fn definition() -> clap::Command {
    examples::added_to(Command::command(), "bridge")
}

pub fn main() -> ExitCode {
    let thread = std::thread::Builder::new().stack_size(MAIN_STACK_BYTES);
    match thread.spawn(run).map(|running| running.join()) {
        Ok(Ok(status)) => status,
        Ok(Err(_)) => ExitCode::from(COULD_NOT_RUN),
        Err(error) => {
            terminal::tell(&format!("cannot start a thread: {error}"));
            ExitCode::from(COULD_NOT_RUN)
        }
    }
}

fn run() -> ExitCode {
    let command = Command::from_arg_matches(&definition().get_matches());
    let command = command.unwrap_or_else(|error| error.exit());
    let outcome = catching_faults(|| match command {
        Command::Scan(arguments) => scan::run(arguments),
        Command::Query(arguments) => query::run(arguments),
        Command::Chain(arguments) => chains::chain(arguments),
        Command::Impact(arguments) => chains::impact(arguments),
        Command::Context(arguments) => chains::context(arguments),
        Command::Openapi(arguments) => chains::openapi(arguments),
        Command::Plan(arguments) => deliverables::plan(arguments),
        Command::C4(arguments) => deliverables::c4(arguments),
        Command::Report(arguments) => deliverables::report(arguments),
        Command::Diff(arguments) => deliverables::diff(arguments),
        Command::Findings(arguments) => findings::run(arguments),
        Command::BusinessRules(arguments) => business_rules::run(arguments),
        Command::Explain(arguments) => explain::run(arguments),
        Command::Ask(arguments) => ask::run(arguments),
        Command::Upgrade(arguments) => upgrade::run(arguments),
        Command::Translate(arguments) => translate::run(arguments),
        Command::Migrate(arguments) => migrate::run(arguments),
        Command::Tests(command) => tests::run(command),
        Command::Trace(arguments) => trace::run(arguments),
        Command::Mcp(arguments) => servers::mcp(arguments),
        Command::Acp(arguments) => servers::acp(arguments),
        Command::A2a(arguments) => servers::a2a(arguments),
        Command::Rules(command) => rules::run(command),
        Command::Doctor(arguments) => doctor::run(arguments),
        Command::Completions { shell } => print_completions(shell),
    });
    match outcome {
        Err(error) if error.is::<CheckFailed>() => ExitCode::from(CHECK_FAILED),
        Err(error) if !is_closed_pipe(&error) => {
            terminal::tell(&format!("{error:#}"));
            ExitCode::from(COULD_NOT_RUN)
        }
        _ => ExitCode::SUCCESS,
    }
}

fn print_completions(shell: Shell) -> Result<()> {
    // The generator panics if a write fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut definition(), "bridge", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let io_error = error.downcast_ref::<io::Error>();
    io_error.is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

/// Silences panics, whose messages can quote the client's source. One that no file is charged with
/// becomes an error.
fn catching_faults(command: impl FnOnce() -> Result<()> + panic::UnwindSafe) -> Result<()> {
    static LAST_FAULT: Mutex<String> = Mutex::new(String::new());
    if std::env::var_os("BRIDGE_DEBUG").is_none() {
        panic::set_hook(Box::new(|fault| {
            if let (Some(location), Ok(mut last)) = (fault.location(), LAST_FAULT.lock()) {
                *last = format!(" at {location}");
            }
        }));
    }
    panic::catch_unwind(command).unwrap_or_else(|_| {
        let place = LAST_FAULT
            .lock()
            .map(|last| last.clone())
            .unwrap_or_default();
        Err(anyhow!(
            "stopped by a fault in Bridge{place}; BRIDGE_DEBUG=1 shows more"
        ))
    })
}

/// The folder for a new project, which is neither inside the tree nor around it. `role` names the tree.
fn folder_beside(out: &Path, tree: &Path, role: &str) -> anyhow::Result<OutputFolder> {
    let folder = OutputFolder::outside(out, tree)?;
    anyhow::ensure!(
        !lies_inside(tree, folder.resolved())?,
        "{} holds {role}; choose an --out beside it",
        out.display()
    );
    Ok(folder)
}
