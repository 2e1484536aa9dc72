//! Times each command that needs no server or toolchain: `cargo bench --bench commands -- FOLDER...`.

mod common;
mod timing;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use clap::Parser;
use serde_json::Value;

/// Each word is one argument. Those in capitals are filled in for the folder.
const COMMANDS: &[&str] = &[
    "scan TREE --out OUT",
    "query endpoints",
    "query calls --format csv",
    "chain ENDPOINT --kind entry-point",
    "impact TABLE --kind table",
    "context ENDPOINT --kind entry-point",
    "openapi",
    "plan",
    "c4 --out OUT",
    "report",
    "diff scan scan",
    "findings",
    "findings --format sarif",
    "business-rules",
    "explain --dry-run --model openai:any",
    "upgrade TREE --target TARGET --out OUT",
    "translate TREE --to LANGUAGE --out OUT",
    "rules list",
];

/// Times Bridge's commands against a scan of the same folder, which must have an endpoint that reaches a table.
#[derive(Parser)]
struct Arguments {
    /// The trees to work on
    #[arg(default_value = "samples/coop-lending")]
    folders: Vec<PathBuf>,
    /// Timed runs of each command
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u16).range(1..))]
    runs: u16,
    /// Time only this command, beside the scan
    #[arg(long)]
    only: Option<String>,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse_from(common::command_line());
    (arguments.folders.iter()).try_for_each(|folder| time_all(folder, &arguments))
}

fn time_all(folder: &Path, arguments: &Arguments) -> Result<()> {
    let (tree, work) = (std::path::absolute(folder)?, tempfile::tempdir()?);
    let (tree, work) = (&*tree.to_string_lossy(), work.path());
    timing::measure(bridge(work).args(["scan", tree, "--out", "scan"]))?;
    let commonest = |what: &str, rows: &str| {
        let sql = format!("SELECT {what} AS it FROM {rows} GROUP BY 1 ORDER BY count(*) DESC, 1");
        first_cell(work, &sql).with_context(|| format!("{tree} has no {rows}"))
    };
    let endpoint = commonest("verb || ' ' || path", "endpoint_tables")?;
    let table = commonest("\"table\"", "endpoint_tables")?;
    let (target, language) = match &*commonest("substr(to_file, -3)", "calls WHERE to_file <> ''")?
    {
        ".cs" => ("dotnet10", "java"),
        _ => ("jakarta", "csharp"),
    };
    let fill = |word: &'static str| match word {
        "TREE" => tree,
        "OUT" => "out",
        "ENDPOINT" => &endpoint,
        "TABLE" => &table,
        "TARGET" => target,
        "LANGUAGE" => language,
        word => word,
    };

    println!("\n{}\n", folder.display());
    println!("| Command | Time | Of a scan | CPU time, of a scan | Memory |");
    println!("| --- | ---: | ---: | ---: | ---: |");
    let is_wanted = |line: &&&str| {
        let only = arguments.only.as_deref().unwrap_or_default();
        line.starts_with("scan") || line.starts_with(only)
    };
    let mut scan = None;
    for line in COMMANDS.iter().filter(is_wanted) {
        let run = |_| {
            let mut command = bridge(work);
            // Any other scan would become the latest, and is then deleted.
            if line.starts_with("scan") {
                command.env("BRIDGE_DATA_DIR", work.join("out"));
            }
            let cost = timing::measure(command.args(line.split(' ').map(fill)));
            let _ = fs::remove_dir_all(work.join("out"));
            cost
        };
        let cost = timing::summarise(&(0..arguments.runs).map(run).collect::<Result<Vec<_>>>()?);
        let (wall, cpu) = *scan.get_or_insert((cost.wall_seconds, cost.cpu_seconds));
        println!(
            "| `{line}` | {:.3} s | {:.0}% | {:.0}% | {} MB |",
            cost.wall_seconds,
            100.0 * cost.wall_seconds / wall,
            100.0 * cost.cpu_seconds / cpu,
            cost.peak_bytes / 1_000_000
        );
    }
    Ok(())
}

fn bridge(work: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bridge"));
    command.current_dir(work).env("BRIDGE_DATA_DIR", work);
    command
}

fn first_cell(work: &Path, sql: &str) -> Option<String> {
    let mut query = bridge(work);
    let answer = query
        .args(["query", "--format", "json", "--sql", sql])
        .output();
    let rows: Value = serde_json::from_slice(&answer.ok()?.stdout).ok()?;
    Some(rows[0]["it"].as_str()?.to_owned())
}
