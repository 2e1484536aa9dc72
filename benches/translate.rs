//! Compares `bridge translate` with `bridge scan`: `cargo bench --bench translate -- --to java FOLDER...`.

mod common;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use clap::Parser;
use wait4::Wait4;

#[derive(Parser)]
struct Arguments {
    /// The trees to translate
    folders: Vec<PathBuf>,
    /// java or csharp
    #[arg(long, default_value = "java")]
    to: String,
    /// Runs of each command on each folder, of which the cheapest counts
    #[arg(long, default_value_t = 3)]
    runs: u16,
}

fn main() -> Result<()> {
    let Arguments { folders, to, runs } = Arguments::parse_from(common::command_line());
    println!("| Folder | Scan, CPU s | Translate, CPU s | Ratio |\n| --- | ---: | ---: | ---: |");
    for folder in folders {
        let scan = least_cpu_seconds(&["scan"], &folder, runs)?;
        let translate = least_cpu_seconds(&["translate", "--to", &to], &folder, runs)?;
        println!(
            "| {} | {scan:.2} | {translate:.2} | {:.2} |",
            folder.display(),
            translate / scan
        );
    }
    Ok(())
}

fn least_cpu_seconds(command: &[&str], folder: &Path, runs: u16) -> Result<f64> {
    let mut least = f64::INFINITY;
    for _ in 0..runs {
        let work = tempfile::tempdir()?;
        let mut bridge = Command::new(env!("CARGO_BIN_EXE_bridge"));
        bridge
            .args(command)
            .arg(folder)
            .arg("--out")
            .arg(work.path().join("out"));
        let used = bridge
            .env("BRIDGE_DATA_DIR", work.path())
            .stdout(Stdio::null())
            .spawn()?
            .wait4()?;
        ensure!(
            used.status.success(),
            "bridge {} failed on {}",
            command[0],
            folder.display()
        );
        least = least.min((used.rusage.utime + used.rusage.stime).as_secs_f64());
    }
    Ok(least)
}
