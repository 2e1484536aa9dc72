//! `bridge rules`, and the options that choose rules.

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::rows::{self, Format};
use super::{CheckFailed, terminal};
use crate::facts::store::{Cell, Database};
use crate::rules::{Catalog, Choice, Problem, Rule, Verdict, run_tests};
use crate::scan;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the rules
    List {
        #[command(flatten)]
        options: Options,
        /// How to print the rows
        #[arg(long, value_enum, default_value = "table", ignore_case = true)]
        format: Format,
    },
    /// Print the targets that --target takes
    Targets {
        #[command(flatten)]
        options: Options,
        /// How to print the rows
        #[arg(long, value_enum, default_value = "table", ignore_case = true)]
        format: Format,
    },
    /// Run every *.test.yaml under a folder
    Test { path: PathBuf },
}

#[derive(clap::Args)]
pub struct Options {
    /// What to move to; may be repeated [default: the natural targets of the system]
    #[arg(long = "target", value_name = "NAME", value_delimiter = ',')]
    targets: Vec<String>,
    /// A file or folder of further rules, in Konveyor's format; may be repeated
    #[arg(long = "rules", value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Leave out Bridge's own rules
    #[arg(long)]
    no_bundled_rules: bool,
    /// Only the rules for moving from this technology; may be repeated
    #[arg(long = "source", value_name = "NAME", value_delimiter = ',')]
    sources: Vec<String>,
    /// Only the rules whose labels fit, as in "security && !style"
    #[arg(long, value_name = "TEXT")]
    label_selector: Option<String>,
}

impl Options {
    /// Reports the broken rules.
    pub fn catalog(&self) -> Result<Catalog> {
        let mut catalog = if self.no_bundled_rules {
            Catalog::default()
        } else {
            Catalog::bundled()
        };
        for path in &self.paths {
            catalog.load(path)?;
        }
        report(&catalog.problems);
        Ok(catalog)
    }

    pub fn choice(&self) -> Choice {
        Choice {
            targets: self.targets.clone(),
            sources: self.sources.clone(),
            selector: self.label_selector.clone(),
        }
    }
}

pub fn report(problems: &[Problem]) {
    for problem in problems {
        terminal::tell(&problem.to_string());
    }
}

pub fn run(command: Command) -> Result<()> {
    scan::workers(None)?.install(|| match command {
        Command::List { options, format } => list(&options, format),
        Command::Targets { options, format } => targets(&options, format),
        Command::Test { path } => test(&path),
    })
}

fn text(text: &str) -> Cell<'static> {
    Cell::Text(text.trim().to_owned().into())
}

fn print<const COLUMNS: usize>(
    columns: [&str; COLUMNS],
    rows: &[[Cell; COLUMNS]],
    format: Format,
) -> Result<()> {
    let database = Database::of_rows("listed", columns, rows)?;
    let mut out = BufWriter::new(std::io::stdout().lock());
    rows::print(database.query("SELECT * FROM listed")?, format, &mut out)?;
    Ok(out.flush()?)
}

fn list(options: &Options, format: Format) -> Result<()> {
    let catalog = options.catalog()?;
    let row = |rule: &Rule| {
        [
            text(&rule.id),
            text(&rule.ruleset.name),
            text(rule.category.name()),
            Cell::Integer(rule.effort.into()),
            text(&rule.targets().collect::<Vec<_>>().join(" ")),
            text(if rule.fix.is_some() { "yes" } else { "no" }),
            text(&rule.description),
        ]
    };
    let rows: Vec<_> = catalog
        .select(&options.choice())?
        .rules
        .into_iter()
        .map(row)
        .collect();
    print(
        [
            "id",
            "ruleset",
            "category",
            "effort",
            "targets",
            "fix",
            "description",
        ],
        &rows,
        format,
    )
}

fn targets(options: &Options, format: Format) -> Result<()> {
    let catalog = options.catalog()?;
    let row = |name: &str| {
        let selection = catalog.select(&Choice {
            targets: vec![name.to_owned()],
            ..Choice::default()
        })?;
        let declared = catalog.targets.iter().find(|target| target.name == name);
        Ok([
            text(name),
            Cell::Integer(selection.rules.len() as i64),
            text(declared.map_or("", |target| &target.description)),
        ])
    };
    let rows = catalog
        .target_names()
        .into_iter()
        .map(row)
        .collect::<Result<Vec<_>>>()?;
    print(["name", "rules", "description"], &rows, format)
}

fn test(path: &Path) -> Result<()> {
    let verdicts = run_tests(path, |tree, selection| {
        scan::apply_rules(tree, &crate::project::discover(tree), selection, None)
    })?;
    let mut out = std::io::stdout().lock();
    let mut failed = 0;
    for Verdict {
        file,
        line,
        rule,
        case,
        failure,
    } in &verdicts
    {
        if let Some(failure) = failure {
            failed += 1;
            let line = format!(
                "FAILED {}:{line}: {}",
                file.display(),
                [rule, case, failure].map(String::as_str).join(" ").trim()
            );
            writeln!(out, "{}", terminal::printable(&line))?;
        }
    }
    writeln!(out, "{} passed, {failed} failed", verdicts.len() - failed)?;
    ensure!(failed == 0, CheckFailed);
    Ok(())
}
