//! Times `bridge scan` against the parse floor: `cargo bench --bench scan -- FOLDER...`.

#[path = "../common/mod.rs"]
mod common;
#[path = "../timing/mod.rs"]
mod timing;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use timing::{Cost, measure, summarise};

const BRIDGE: &str = env!("CARGO_BIN_EXE_bridge");

/// Times `bridge scan` against reading and parsing the same files with nothing else done.
#[derive(Parser)]
struct Arguments {
    /// The trees to scan
    #[arg(default_value = "samples")]
    folders: Vec<PathBuf>,
    /// Timed runs of each program on each folder, after one that warms the file cache
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u16).range(1..))]
    runs: u16,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse_from(common::command_line());
    for folder in &arguments.folders {
        ensure!(folder.is_dir(), "{} is not a folder", folder.display());
    }
    let floor_program = build_floor()?;
    println!(
        "Median times and highest memory over {} runs on {} cores\n",
        arguments.runs,
        std::thread::available_parallelism()?
    );
    println!("| Folder | Floor | Scan | Ratio | CPU ratio | Floor memory | Scan memory |");
    println!("| --- | ---: | ---: | ---: | ---: | ---: | ---: |");
    for folder in &arguments.folders {
        let (floor, scan) = compare(&floor_program, folder, arguments.runs)?;
        println!(
            "| {} | {:.3} s | {:.3} s | {:.2} | {:.2} | {} MB | {} MB |",
            folder.display(),
            floor.wall_seconds,
            scan.wall_seconds,
            scan.wall_seconds / floor.wall_seconds,
            scan.cpu_seconds / floor.cpu_seconds,
            floor.peak_bytes / 1_000_000,
            scan.peak_bytes / 1_000_000,
        );
    }
    Ok(())
}

/// Builds it with the same profile as `bridge`, whose folder is named after that profile.
fn build_floor() -> Result<PathBuf> {
    let folder = Path::new(BRIDGE).parent().context("no build folder")?;
    let profile = match folder.file_name().and_then(|name| name.to_str()) {
        Some("debug") => "dev",
        Some("release") | None => "bench",
        Some(custom) => custom,
    };
    let status = Command::new(env!("CARGO"))
        .args(["build", "--profile", profile, "--example", "parse-floor"])
        .status()?;
    ensure!(status.success(), "the parse floor did not build");
    Ok(folder.join("examples/parse-floor"))
}

/// Alternates the two programs, so that a change in the machine's load falls on both.
fn compare(floor_program: &Path, folder: &Path, runs: u16) -> Result<(Cost, Cost)> {
    let (mut floors, mut scans) = (Vec::new(), Vec::new());
    for _ in 0..=runs {
        let output = tempfile::tempdir()?;
        floors.push(measure(Command::new(floor_program).arg(folder))?);
        let mut scan = Command::new(BRIDGE);
        scan.arg("scan").arg(folder).arg("--out").arg(output.path());
        scans.push(measure(scan.env("BRIDGE_DATA_DIR", output.path()))?);
    }
    Ok((summarise(&floors[1..]), summarise(&scans[1..])))
}
