//! Each operation's answer as text.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;

use super::{Arguments, Pages};
use crate::base::{FileId, listed};
use crate::facts::Place;
use crate::source::FileKind;
use crate::tools::excerpts::{Excerpts, dedented, numbered};
use crate::tools::{self, BYTES_PER_TOKEN, NameKind, OpenScan, Records};

const QUERY_TIME: Duration = Duration::from_secs(20);

#[derive(Default, serde::Serialize)]
struct Found<'a> {
    kind: &'a str,
    name: String,
    file: &'a str,
    line: u32,
}

fn name_kind(arguments: &Arguments) -> Option<NameKind> {
    NameKind::from_str(arguments.text("kind")?, true).ok()
}

pub fn overview(scan: &OpenScan, _: &Arguments, pages: &mut Pages) -> Result<()> {
    pages.add(&tools::briefs::system(&scan.assessment()?.facts))
}

pub fn search(scan: &OpenScan, arguments: &Arguments, pages: &mut Pages) -> Result<()> {
    let scan = scan.stored()?;
    let words = arguments.required("words").to_lowercase();
    let words = Vec::from_iter(words.split([' ', '*']).filter(|word| !word.is_empty()));
    ensure!(!words.is_empty(), "give a word to search for");
    let mut found = Vec::new();
    let mut offer = |kind, name: &str, place: Place| {
        let lowercase = name.to_lowercase();
        if words.iter().all(|word| lowercase.contains(word)) {
            found.push(Found {
                kind,
                name: name.to_owned(),
                file: scan.path(place.file),
                line: place.line,
            });
        }
    };
    (scan.entry_points.iter()).for_each(|it| offer("entry-point", &it.label(), it.place));
    (scan.tables.iter()).for_each(|it| offer("table", &it.name, it.place));
    (scan.types.iter()).for_each(|it| offer("type", &it.name, it.place));
    for method in scan.methods.iter() {
        if let Some(declared) = method.declaration.as_ref().filter(|it| it.lines > 0) {
            offer("method", &method.name, declared.place);
        }
    }
    pages.add_records(&found, |it| {
        format!("{}\t{}\t{}:{}", it.kind, it.name, it.file, it.line)
    })
}

pub fn chain(scan: &OpenScan, arguments: &Arguments, pages: &mut Pages) -> Result<()> {
    let (name, all) = (arguments.required("name"), arguments.flag("all"));
    let answer = tools::chain(scan, name, name_kind(arguments), all)?;
    pages.notes = answer.notes;
    pages.add_records(&answer.rows, |row| row.tree_line())
}

pub fn impact(scan: &OpenScan, arguments: &Arguments, pages: &mut Pages) -> Result<()> {
    let answer = tools::impact(scan, arguments.required("name"), name_kind(arguments))?;
    pages.notes = answer.notes;
    let hidden: &[&str] = if arguments.flag("paths") {
        &[]
    } else {
        &["path"]
    };
    pages.add_rows(Records(&answer.rows), hidden)
}

pub fn context(scan: &OpenScan, arguments: &Arguments, pages: &mut Pages) -> Result<()> {
    // Line numbers take the rest of the page.
    let one_page = pages.page_bytes / BYTES_PER_TOKEN * 9 / 10;
    let budget = arguments
        .count("budget")
        .map_or(one_page, |tokens| tokens as usize);
    let answer = tools::context(
        scan,
        arguments.required("name"),
        name_kind(arguments),
        budget,
    )?;
    pages.notes = answer.notes;
    pages.add_records(&answer.rows, |row| row.numbered())
}

/// Settings are not given out: they are the likeliest place for a secret that was not recognised.
pub fn source(scan: &OpenScan, arguments: &Arguments, pages: &mut Pages) -> Result<()> {
    let written = arguments.required("file").replace('\\', "/");
    let ending = format!("/{written}");
    let files = scan.stored()?.files.iter().map(|it| it.path.as_str());
    let fits =
        |path: &str| (path == written || path.ends_with(&ending)) && FileKind::of(path).is_code();
    let mut found = Vec::from_iter(files.enumerate().filter(|(_, path)| fits(path)));
    if found.iter().any(|(_, path)| *path == written) {
        found.retain(|(_, path)| *path == written);
    }
    let (index, path) = match found[..] {
        [only] => only,
        [] => bail!("the scan has no source file or page '{written}'"),
        _ => bail!(
            "'{written}' fits {}",
            listed(&Vec::from_iter(found.iter().map(|it| it.1)), 5)
        ),
    };
    let (first, count) = (
        arguments.count("line").unwrap_or(1),
        arguments.count("count").unwrap_or(120),
    );
    let text = dedented(Excerpts::open(scan)?.lines(FileId::new(index), first, count)?);
    ensure!(!text.is_empty(), "{path} has no text at line {first}");
    pages.add(&format!("// {path}\n{}", numbered(&text, first)))
}

pub fn business_rules(scan: &OpenScan, arguments: &Arguments, pages: &mut Pages) -> Result<()> {
    let tests = tools::KnownTests::read(scan.folder())?;
    let rules = tools::business_rules(
        &scan.assessment()?.facts,
        &tests,
        arguments.required("words"),
    );
    pages.add_records(&rules, |it| {
        let mut brief = tools::briefs::Brief::default();
        brief.line(
            &it.id,
            format!(
                "{} in {} ({}:{}). {}",
                it.kind, it.member, it.file, it.line, it.rule
            ),
        );
        brief.list("  Run by", &it.entry_points, 3);
        brief.list("  Tests", &it.tests, 3);
        brief.0
    })
}

pub fn plan(scan: &OpenScan, arguments: &Arguments, pages: &mut Pages) -> Result<()> {
    let tools::Assessment { facts, plan } = scan.assessment()?;
    let Some(id) = arguments.text("slice") else {
        return pages.add(&tools::briefs::plan(plan));
    };
    let slice = plan
        .slices
        .iter()
        .find(|slice| slice.id == id)
        .with_context(|| {
            let ids = Vec::from_iter(plan.slices.iter().map(|slice| slice.id.as_str()));
            format!("no slice has the id '{id}'; there are {}", ids.join(", "))
        })?;
    pages.add(&tools::briefs::slice(facts, slice, usize::MAX))
}

pub fn query(scan: &OpenScan, arguments: &Arguments, pages: &mut Pages) -> Result<()> {
    let database = scan.connect()?.bounded(QUERY_TIME)?;
    match (arguments.text("table"), arguments.text("sql")) {
        (Some(_), Some(_)) => bail!("give a table or sql, not both"),
        (Some(table), None) => pages.add_rows(database.table(table, arguments.text("kind"))?, &[]),
        (None, Some(sql)) => pages.add_rows(database.query(sql)?, &[]),
        (None, None) => database.tables()?.iter().try_for_each(|table| {
            let columns = database.table(table, None)?.columns().join(", ");
            pages.add(&format!("{table}: {columns}"))
        }),
    }
}
