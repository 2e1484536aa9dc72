//! Times the answers of `bridge mcp` against a scan: `cargo bench --bench serve -- FOLDER...`.

mod common;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use serde_json::{Value, json};
use wait4::Wait4;
use walkdir::WalkDir;

const BRIDGE: &str = env!("CARGO_BIN_EXE_bridge");
const WARM_CALLS: u32 = 10;

/// Times warm tool calls, and the first answer after one edit, on a copy of each folder.
#[derive(Parser)]
struct Arguments {
    /// The trees to serve
    #[arg(default_value = "samples")]
    folders: Vec<PathBuf>,
    /// How many scans and edits to average
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
}

/// In seconds. A running process's CPU time is known only on Linux.
#[derive(Clone, Copy)]
struct Cost {
    wall: f64,
    cpu: f64,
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
    let scan = mean(runs, |_| time_scan(&mut bridge("scan")))?;
    println!(
        "\n{}\n\n| Step | Time | Of a scan | CPU time | Of a scan |",
        folder.display()
    );
    println!("| --- | ---: | ---: | ---: | ---: |");
    let print = |step: &str, Cost { wall, cpu }| {
        let (of_wall, of_cpu) = (100.0 * wall / scan.wall, 100.0 * cpu / scan.cpu);
        println!("| {step} | {wall:.3} s | {of_wall:.1}% | {cpu:.3} s | {of_cpu:.1}% |");
    };
    print("`bridge scan`", scan);

    let mut server = Server::start(&mut bridge("mcp"))?;
    print(
        "First call",
        server.time(|server| server.call("overview", &json!({})).map(drop))?,
    );
    // The endpoint that reaches the most tables, and the table that the most endpoints reach.
    let most = |what| {
        format!("SELECT {what} FROM endpoint_tables GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT 1")
    };
    let endpoint = server.cell(&most("verb || ' ' || path"))?;
    let table = server.cell(&most("\"table\""))?;
    let calls = [
        ("chain", json!({"name": endpoint, "kind": "entry-point"})),
        ("impact", json!({"name": table, "kind": "table"})),
        ("context", json!({"name": endpoint, "kind": "entry-point"})),
        ("search", json!({"words": table})),
        ("query", json!({"table": "endpoints"})),
        ("plan", json!({})),
        ("overview", json!({})),
        ("business_rules", json!({})),
    ];
    for (name, arguments) in &calls {
        server.call(name, arguments)?;
        let all = server
            .time(|it| (0..WARM_CALLS).try_for_each(|_| it.call(name, arguments).map(drop)))?;
        let count = f64::from(WARM_CALLS);
        print(
            &format!("Warm `{name}`"),
            Cost {
                wall: all.wall / count,
                cpu: all.cpu / count,
            },
        );
    }

    let busiest = "SELECT to_file FROM calls WHERE to_file LIKE '%.java' OR to_file LIKE '%.cs'
                   GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT 1";
    let edited = tree.join(server.cell(busiest)?);
    for (name, arguments) in [&calls[0], &calls[5]] {
        let cost = mean(runs, |run| {
            let added = format!("AddedFor_{name}_{run}");
            write!(
                fs::File::options().append(true).open(&edited)?,
                "\nclass {added} {{}}\n"
            )?;
            let cost = server.time(|server| server.call(name, arguments).map(drop))?;
            let found = server.call("search", &json!({"words": added}))?;
            ensure!(found.contains(&added), "the edit was not noticed");
            Ok(cost)
        })?;
        print(&format!("`{name}` after an edit"), cost);
    }
    drop(server.process.stdin.take());
    let peak = server.process.wait4()?.rusage.maxrss;
    println!("\nThe server's peak memory was {} MB.", peak / 1_000_000);
    Ok(())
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

fn time_scan(command: &mut Command) -> Result<Cost> {
    let start = Instant::now();
    let ended = command.stdout(Stdio::null()).spawn()?.wait4()?;
    ensure!(ended.status.success(), "{command:?}: {}", ended.status);
    Ok(Cost {
        wall: start.elapsed().as_secs_f64(),
        cpu: (ended.rusage.utime + ended.rusage.stime).as_secs_f64(),
    })
}

struct Server {
    process: Child,
    output: BufReader<ChildStdout>,
}

impl Server {
    fn start(command: &mut Command) -> Result<Self> {
        let mut process = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let output = BufReader::new(process.stdout.take().context("no output")?);
        let mut server = Self { process, output };
        let client = json!({"name": "bench", "version": "1"});
        server.ask(
            "initialize",
            json!({"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client}),
        )?;
        Ok(server)
    }

    fn ask(&mut self, method: &str, parameters: Value) -> Result<Value> {
        let request = json!({"jsonrpc": "2.0", "id": fastrand::u32(..), "method": method, "params": parameters});
        let input = self.process.stdin.as_mut().context("no input")?;
        input.write_all(format!("{request}\n").as_bytes())?;
        let mut line = String::new();
        self.output.read_line(&mut line)?;
        Ok(serde_json::from_str::<Value>(&line)?["result"].take())
    }

    fn call(&mut self, name: &str, arguments: &Value) -> Result<String> {
        let result = self.ask("tools/call", json!({"name": name, "arguments": arguments}))?;
        let text = result["content"][0]["text"].as_str().context("no answer")?;
        ensure!(result["isError"] != true, "{name} failed: {text}");
        Ok(text.to_owned())
    }

    fn cell(&mut self, sql: &str) -> Result<String> {
        let rows = self.call("query", &json!({"sql": sql}))?;
        Ok(rows.lines().nth(1).context("no row")?.to_owned())
    }

    /// The CPU time includes what the server does after it has answered, such as freeing memory.
    fn time(&mut self, work: impl FnOnce(&mut Self) -> Result<()>) -> Result<Cost> {
        let (before, start) = (self.cpu_when_idle(), Instant::now());
        work(self)?;
        let wall = start.elapsed().as_secs_f64();
        Ok(Cost {
            wall,
            cpu: self.cpu_when_idle() - before,
        })
    }

    fn cpu_when_idle(&self) -> f64 {
        const TICKS_PER_SECOND: f64 = 100.0;
        let ticks = || -> Option<u64> {
            let status = fs::read_to_string(format!("/proc/{}/stat", self.process.id())).ok()?;
            let times = status.rsplit(") ").next()?.split(' ').skip(11).take(2);
            times.map(|it| it.parse::<u64>().ok()).sum()
        };
        loop {
            let earlier = ticks();
            std::thread::sleep(Duration::from_millis(300));
            if ticks() == earlier {
                return earlier.map_or(f64::NAN, |it| it as f64 / TICKS_PER_SECOND);
            }
        }
    }
}
