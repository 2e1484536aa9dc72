//! `bridge doctor`

use std::sync::LazyLock;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use regex::Regex;
use serde::Serialize;

use super::deliverables::print;
use super::rows::Format;
use crate::host::{Program, run_within};

const TIME_TO_ANSWER: Duration = Duration::from_secs(120);

#[derive(clap::Args)]
pub struct Arguments {
    /// How to print the rows
    #[arg(long, value_enum, default_value = "table", ignore_case = true)]
    format: Format,
}

/// A program, the option that prints its version, the least major version, and what needs it.
type Need = (Program, &'static str, u32, &'static str);

#[rustfmt::skip]
const NEEDS: [Need; 6] = [
    (Program::Java, "-version", 17, "running Java: tests unit, translate --verify, migrate"),
    (Program::Javac, "-version", 17, "building Java: tests unit, translate --verify, migrate"),
    (Program::Maven, "--version", 3, "building Java: translate --verify, migrate"),
    (Program::Dotnet, "--list-sdks", 10, "building C#: tests unit, translate --verify, migrate"),
    (Program::Mono, "--version", 5, "running .NET Framework code: tests unit"),
    (Program::Nginx, "-v", 1, "checking the proxy: migrate"),
];

#[derive(Default, Serialize)]
struct Row {
    program: &'static str,
    status: &'static str,
    version: Option<String>,
    needed_for: &'static str,
    /// Where it is, or what to do about it.
    detail: String,
}

/// Every toolchain is optional, so a missing one fails no check.
pub fn run(arguments: Arguments) -> Result<()> {
    let rows: Vec<_> = NEEDS.par_iter().map(examine).collect();
    print(&rows, arguments.format)
}

fn examine(&(program, option, least, needed_for): &Need) -> Row {
    let found = program
        .find()
        .map(|path| (path, version_of(program, option)));
    let (status, version, detail) = match found {
        Err(error) => ("missing", None, error.to_string()),
        Ok((path, Err(error))) => ("broken", None, format!("{}: {error:#}", path.display())),
        Ok((_, Ok(version))) if major(&version) < least => (
            "too old",
            Some(version),
            format!("install {}", program.package()),
        ),
        Ok((path, Ok(version))) => ("ok", Some(version), path.display().to_string()),
    };
    Row {
        program: program.name(),
        status,
        version,
        needed_for,
        detail,
    }
}

fn version_of(program: Program, option: &str) -> Result<String> {
    static VERSION: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"(?m)(?:^|version "?|javac |Maven |nginx/)(\d+(?:\.\d+)*)"#)
            .expect("the pattern is valid")
    });
    let finished = run_within(TIME_TO_ANSWER, program.command()?.arg(option))?;
    let finished = finished.context("it does not answer")?;
    let said = finished.stdout + &finished.stderr;
    ensure!(
        finished.succeeded,
        "{}",
        said.lines().next().unwrap_or("it fails")
    );
    let mut versions = VERSION.captures_iter(&said).map(|it| it[1].to_owned());
    let version = match program {
        // It lists every SDK, and none if only a runtime is installed.
        Program::Dotnet => versions.max_by_key(|it| major(it)),
        _ => versions.next(),
    };
    version.with_context(|| format!("it names no version; install {}", program.package()))
}

fn major(version: &str) -> u32 {
    let first = version.split('.').next();
    first.and_then(|it| it.parse().ok()).unwrap_or(0)
}
