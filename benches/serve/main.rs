//! Times the answers of `bridge mcp`, `acp` and `a2a` against a scan: `cargo bench --bench serve -- FOLDER...`.

#[path = "../common/mod.rs"]
mod common;
mod server;
#[path = "../timing/mod.rs"]
mod timing;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use clap::Parser;
use serde_json::{Value, json};
use walkdir::WalkDir;

use server::{Cost, Protocol, Server, with_server};

const BRIDGE: &str = env!("CARGO_BIN_EXE_bridge");
const WARM_CALLS: u32 = 10;

/// Times warm tool calls through each server, and the first answer after one edit, on a copy of each folder.
#[derive(Parser)]
struct Arguments {
    /// The trees to serve
    #[arg(default_value = "samples")]
    folders: Vec<PathBuf>,
    /// How many scans and edits to time
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
}

fn mean(runs: u32, mut run: impl FnMut(u32) -> Result<Cost>) -> Result<Cost> {
    let costs = (0..runs).map(&mut run).collect::<Result<Vec<_>>>()?;
    let of = |part: fn(&Cost) -> f64| costs.iter().map(part).sum::<f64>() / f64::from(runs);
    Ok(Cost {
        wall: of(|it| it.wall),
        cpu: of(|it| it.cpu),
    })
}

fn main() -> Result<()> {
    let arguments = Arguments::parse_from(common::command_line());
    (arguments.folders.iter()).try_for_each(|folder| measure(folder, arguments.runs))
}

fn measure(folder: &Path, runs: u32) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let tree = scratch.path().join("tree");
    copy(folder, &tree)?;
    let bridge = |name: &str| {
        let mut command = Command::new(BRIDGE);
        command
            .arg(name)
            .arg(&tree)
            .arg("--out")
            .arg(scratch.path().join(name));
        command.env("BRIDGE_DATA_DIR", scratch.path().join("data"));
        command
    };
    let scans = (0..runs).map(|_| timing::measure(&mut bridge("scan")));
    let scan = timing::summarise(&scans.collect::<Result<Vec<_>>>()?);
    let scan = Cost {
        wall: scan.wall_seconds,
        cpu: scan.cpu_seconds,
    };
    println!(
        "\n{}\n\n| Command | Step | Time | Of a scan | CPU time | Of a scan |",
        folder.display()
    );
    println!("| --- | --- | ---: | ---: | ---: | ---: |");
    let print = |command: &str, step: &str, Cost { wall, cpu }| {
        let (of_wall, of_cpu) = (100.0 * wall / scan.wall, 100.0 * cpu / scan.cpu);
        println!(
            "| `{command}` | {step} | {wall:.3} s | {of_wall:.1}% | {cpu:.3} s | {of_cpu:.1}% |"
        );
    };
    print("scan", "The whole", scan);

    let mut peaks = Vec::new();
    for protocol in Protocol::ALL {
        let command = protocol.command();
        let peak = with_server(protocol, &mut bridge(command), |server| {
            let first = server.time(|it| it.call("overview", &json!({})).map(drop))?;
            print(command, "First call", first);
            let calls = usual_calls(server)?;
            for call in &calls {
                print(
                    command,
                    &format!("Warm `{}`", call.0),
                    when_warm(server, call)?,
                );
            }
            // All three servers follow an edit by the same code.
            if protocol == Protocol::Mcp {
                for call in [&calls[0], &calls[5]] {
                    let cost = after_an_edit(server, call, &tree, runs)?;
                    print(command, &format!("`{}` after an edit", call.0), cost);
                }
            }
            Ok(())
        })?;
        peaks.push(format!("`{command}` {} MB", peak / 1_000_000));
    }
    println!("\nPeak memory: {}.", peaks.join(", "));
    Ok(())
}

/// A tool and its arguments.
type Call = (&'static str, Value);

fn usual_calls(server: &mut Server) -> Result<[Call; 8]> {
    // The endpoint that reaches the most tables, and the table that the most endpoints reach.
    let most = |what| {
        format!("SELECT {what} FROM endpoint_tables GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT 1")
    };
    let endpoint = server.cell(&most("verb || ' ' || path"))?;
    let table = server.cell(&most("\"table\""))?;
    Ok([
        ("chain", json!({"name": endpoint, "kind": "entry-point"})),
        ("impact", json!({"name": table, "kind": "table"})),
        ("context", json!({"name": endpoint, "kind": "entry-point"})),
        ("search", json!({"words": table})),
        ("query", json!({"table": "endpoints"})),
        ("plan", json!({})),
        ("overview", json!({})),
        ("business_rules", json!({})),
    ])
}

fn when_warm(server: &mut Server, (name, arguments): &Call) -> Result<Cost> {
    server.call(name, arguments)?;
    let all =
        server.time(|it| (0..WARM_CALLS).try_for_each(|_| it.call(name, arguments).map(drop)))?;
    let count = f64::from(WARM_CALLS);
    Ok(Cost {
        wall: all.wall / count,
        cpu: all.cpu / count,
    })
}

fn after_an_edit(
    server: &mut Server,
    (name, arguments): &Call,
    tree: &Path,
    runs: u32,
) -> Result<Cost> {
    let busiest = "SELECT to_file FROM calls WHERE to_file LIKE '%.java' OR to_file LIKE '%.cs'
                   GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT 1";
    let edited = tree.join(server.cell(busiest)?);
    mean(runs, |run| {
        let added = format!("AddedFor_{name}_{run}");
        write!(
            fs::File::options().append(true).open(&edited)?,
            "\nclass {added} {{}}\n"
        )?;
        let cost = server.time(|server| server.call(name, arguments).map(drop))?;
        let found = server.call("search", &json!({"words": added}))?;
        ensure!(found.contains(&added), "the edit was not noticed");
        Ok(cost)
    })
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    for entry in WalkDir::new(from) {
        let entry = entry?;
        let target = to.join(entry.path().strip_prefix(from)?);
        if entry.file_type().is_dir() {
            fs::create_dir_all(target)?;
        } else if entry.file_type().is_file() {
            fs::write(target, fs::read(entry.path())?)?;
        }
    }
    Ok(())
}
