//! `bridge tests unit`.

use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use globset::{Glob, GlobSet};
use serde::Serialize;

use super::folder_beside;
use super::rows::{self, Format, Records};
use super::terminal;
use crate::base::{Language, counted, number};
use crate::facts::Saved;
use crate::facts::store::Database;
use crate::scan::{self, Ledger, OutputFolder, Progress};
use crate::testgen::unit::{self, Generated, Hazard, MethodResult, Options, Runtime, UnitResults};
use crate::translate::ranked;

const LEFT_OUT_FILE: &str = "left-out.csv";
const REASONS_SHOWN: usize = 8;

#[derive(Clone, Copy, clap::ValueEnum)]
enum LanguageName {
    Java,
    Csharp,
}

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder that holds the source; it is never changed
    path: PathBuf,
    /// The folder for the test project
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Test only the classes whose full names match, as in 'com.shop.billing.*'; may be repeated
    #[arg(long, value_name = "PATTERN")]
    class: Vec<Glob>,
    /// Let generated inputs do this to your machine; may be repeated
    #[arg(long, value_name = "EFFECT", value_delimiter = ',')]
    allow: Vec<Hazard>,
    /// Treat the library members whose full names start so as harmless; may be repeated
    #[arg(long, value_name = "NAME")]
    trust: Vec<String>,
    /// How many runs the search may spend for each branch and mutant
    #[arg(long, value_name = "RUNS", default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..))]
    effort: u32,
    /// End the search after this long, even if runs are left
    #[arg(long, default_value_t = 80)]
    seconds: u32,
    /// Another seed gives other tests
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// For a tree that has both [default: the one with more files]
    #[arg(long)]
    language: Option<LanguageName>,
    /// What runs C# [default: Mono for .NET Framework projects if it is installed, else .NET]
    #[arg(long)]
    runtime: Option<Runtime>,
    /// Also leave the results in this scan's folder, for its report
    #[arg(long, value_name = "DIR")]
    scan: Option<PathBuf>,
    /// Replace files in DIR that were edited or that Bridge did not write
    #[arg(long)]
    force: bool,
}

#[derive(Default, Serialize)]
struct LeftOut<'a> {
    method: &'a str,
    file: &'a str,
    line: u32,
    reason: &'a str,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let replaced = match arguments.force {
        true => None,
        false => UnitResults::read(&arguments.out.join(UnitResults::FILE))?,
    };
    let options = Options {
        language: arguments.language.map(|name| match name {
            LanguageName::Java => Language::Java,
            LanguageName::Csharp => Language::CSharp,
        }),
        runtime: arguments.runtime,
        classes: GlobSet::new(&arguments.class).context("cannot use --class")?,
        allowed: arguments.allow,
        trusted: arguments.trust,
        effort: arguments.effort as usize,
        search_limit: Duration::from_secs(arguments.seconds.into()),
        seed: arguments.seed,
        replaced,
    };
    scan::workers(None)?.install(|| {
        let tree = scan::open(&arguments.path, &Progress::hidden())?;
        let folder = folder_beside(&arguments.out, tree.root(), "the folder to test")?;
        let open_scan = |scan: &PathBuf| {
            Database::open(scan)?;
            UnitResults::read(&scan.join(UnitResults::FILE))?;
            OutputFolder::outside(scan, tree.root())
        };
        let scan_folder = arguments.scan.as_ref().map(open_scan).transpose()?;

        let generated = unit::generate(
            &tree,
            &options,
            &Progress::new(std::env::var_os("BRIDGE_TIMINGS").is_some()),
        )?;
        let results = generated.results.to_json()?;
        let left_out: Vec<_> = (generated.results.methods.iter())
            .filter_map(|it| {
                Some(LeftOut {
                    method: &it.method,
                    file: &it.file,
                    line: it.line,
                    reason: it.left_out.as_ref()?,
                })
            })
            .collect();
        let mut table = Vec::new();
        rows::print(Records(&left_out), Format::Csv, &mut table)?;
        let mut files = vec![
            (UnitResults::FILE, &results[..]),
            (LEFT_OUT_FILE, &table[..]),
        ];
        files.extend(
            generated
                .files
                .iter()
                .map(|(path, text)| (path.as_str(), text.as_bytes())),
        );
        let example = left_out.first();
        let example = example.map_or(String::new(), |it| {
            format!(": {}: {}", it.method, it.reason)
        });
        let has_tests = generated.results.tests > 0;
        ensure!(
            has_tests || options.replaced.as_ref().is_none_or(|it| it.tests == 0),
            "no test could be written, so the earlier ones stay{example}"
        );
        folder.publish(&files, Ledger::Whole(".bridge-unit-tests"), arguments.force)?;
        if let Some(scan_folder) = scan_folder {
            let earlier = UnitResults::read(&scan_folder.resolved().join(UnitResults::FILE))?;
            let all = generated.results.beside(earlier).to_json()?;
            scan_folder.replace(&[(UnitResults::FILE, &all)])?;
        }
        ensure!(
            has_tests,
            "no test could be written{example}; see {}",
            folder.given().join(LEFT_OUT_FILE).display()
        );
        print_summary(&generated, &left_out, &folder)
    })
}

fn print_summary(generated: &Generated, left_out: &[LeftOut], folder: &OutputFolder) -> Result<()> {
    let (results, mut out) = (&generated.results, BufWriter::new(std::io::stdout().lock()));
    let mut say = |line: String| writeln!(out, "{}", terminal::printable(&line));
    let share = |part: fn(&MethodResult) -> usize, whole: fn(&MethodResult) -> usize| {
        let [part, whole] =
            [part, whole].map(|count| results.methods.iter().map(count).sum::<usize>());
        let percent = (part * 100)
            .checked_div(whole)
            .map(|it| format!(" ({it}%)"));
        format!(
            "{} of {}{}",
            number(part),
            number(whole),
            percent.unwrap_or_default()
        )
    };
    say(format!(
        "Wrote {}, chosen from {}. Each has passed on {}.",
        counted(results.tests, "test"),
        counted(generated.runs, "run"),
        results.runtime
    ))?;
    say(format!(
        "Methods reached   {}",
        share(|it| it.reached.into(), |_| 1)
    ))?;
    say(format!(
        "Branches covered  {}",
        share(|it| it.branches_covered, |it| it.branches)
    ))?;
    say(format!(
        "Mutants killed    {}",
        share(|it| it.mutants_killed, |it| it.mutants)
    ))?;
    if generated.ran_out_of_time {
        say("The search ran out of time; more --seconds may find more.".to_owned())?;
    }
    let reasons = Vec::from_iter(left_out.iter().map(|method| in_brief(method.reason)));
    let reasons = ranked(reasons.iter().map(String::as_str));
    if !left_out.is_empty() {
        say(format!(
            "Left out {}, listed in {}:",
            counted(left_out.len(), "method"),
            folder.given().join(LEFT_OUT_FILE).display()
        ))?;
    }
    for (reason, count) in reasons.into_iter().take(REASONS_SHOWN) {
        say(format!("{count:>6}  {reason}"))?;
    }
    let command = if results.language == Language::Java {
        "mvn verify"
    } else {
        "dotnet test"
    };
    say(format!(
        "To run them: '{command}' in {}",
        folder.given().display()
    ))?;
    Ok(out.flush()?)
}

/// Without the place, so that methods with one cause are counted together.
fn in_brief(reason: &str) -> String {
    let error = reason.split_once("does not compile: line ");
    match error.and_then(|(_, rest)| rest.split_once(": ")) {
        Some((_, message)) => format!("needs code that does not compile: {message}"),
        None => reason.split(':').next().unwrap_or(reason).to_owned(),
    }
}
