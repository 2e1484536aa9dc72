//! The report: one HTML page that opens offline. `docs/report.md` says how to add a section.

mod access;
mod additions;
mod architecture;
mod business_rules;
mod calls;
mod chains;
mod complexity;
mod coverage;
mod cycles;
mod data;
mod entry_points;
mod excerpts;
mod findings;
mod frameworks;
mod hotspots;
mod layers;
mod libraries;
mod migration;
mod modules;
mod notes;
mod outside;
mod payload;
mod roadmap;
pub mod scan_folder;
mod screens;
mod secrets;
mod size;
mod summary;
mod survey;
mod tests;
mod translation;
mod unreached;
mod widgets;

use std::fmt::Display;

use anyhow::Result;
use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::facts::{About, Facts};
use crate::plan::Plan;
use crate::source::SourceTree;
pub use additions::Additions;
use survey::Survey;
pub use widgets::{counted, number};

/// The parts share one scope, and the last starts the page.
const SCRIPT: &str = concat!(
    include_str!("../../templates/report/script/data.js"),
    include_str!("../../templates/report/script/dom.js"),
    include_str!("../../templates/report/script/tables.js"),
    include_str!("../../templates/report/script/source.js"),
    include_str!("../../templates/report/script/chains.js"),
    include_str!("../../templates/report/script/panels.js"),
    include_str!("../../templates/report/script/search.js"),
    include_str!("../../templates/report/script/blueprints.js"),
    include_str!("../../templates/report/script/access.js"),
    include_str!("../../templates/report/script/schema.js"),
    include_str!("../../templates/report/script/findings.js"),
    include_str!("../../templates/report/script/treemap.js"),
    include_str!("../../templates/report/script/main.js"),
);

/// Where the lines around each piece of evidence come from.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    Tree(&'a SourceTree),
    /// The scanned folder cannot be read.
    Gone,
    /// The facts must have been through [`Facts::remove_source_text`].
    Withheld,
}

/// A template that fills one section of the page.
trait Section: Display {
    /// The anchor that links to it.
    fn id(&self) -> &'static str;
    fn title(&self) -> &'static str;

    /// If so, the page leaves it out.
    fn is_empty(&self) -> bool {
        false
    }
}

#[derive(Template)]
#[template(path = "report/page.html")]
struct Page<'a> {
    about: &'a About,
    source: Source<'a>,
    /// Each under its heading in the navigation.
    groups: &'a [(&'a str, &'a [&'a dyn Section])],
    data: &'a str,
    script: &'a str,
    script_hash: &'a str,
}

pub fn render(facts: &Facts, plan: &Plan, source: Source, additions: &Additions) -> Result<String> {
    let blueprints = architecture::Blueprints::new(facts)?;
    let survey = Survey::new(facts);
    let notes = notes::Notes::new(&survey, plan, source, additions);
    let business_rules =
        business_rules::BusinessRules::new(&survey, &notes, &additions.known_tests);
    let summary = summary::Summary {
        facts,
        blueprints: &blueprints,
        roadmap: roadmap::Roadmap::new(&survey, plan, &notes),
        findings: findings::Findings::new(&facts.rules),
        layers: layers::Layers::new(&survey),
        coverage: coverage::Coverage::new(&survey),
        size: size::Size::new(&survey),
        entry_points: entry_points::EntryPoints::new(&survey),
        frameworks: frameworks::Frameworks::new(&survey),
        unreached: unreached::Unreached::new(&survey),
        data: data::Data::new(&survey),
        outside: outside::Outside::new(&survey),
        screens: screens::Screens::new(&survey),
        hotspots: hotspots::Hotspots::new(&survey),
        complexity: complexity::Complexity::new(&survey),
        modules: modules::Modules::new(&survey),
        libraries: libraries::Libraries::new(&survey),
        calls: calls::Calls::new(&survey),
        cycles: cycles::Cycles::new(&survey),
        secrets: secrets::Secrets::new(&survey),
    };
    let tests = tests::Tests::new(&survey, plan, &additions.tests);
    let translation = translation::Translation {
        addition: &additions.translation,
        shows_source: !matches!(source, Source::Withheld),
    };
    let migration = migration::Migration {
        addition: &additions.migration,
        shows_source: translation.shows_source,
    };
    let access = access::Access {
        tables: facts.frameworks.tables.len(),
    };
    // Browsers hash a script after they have turned its line ends into LF.
    let script = SCRIPT.replace("\r\n", "\n");
    let page = Page {
        about: &facts.about,
        source,
        groups: &[
            (
                "Overview",
                &[
                    &summary,
                    &summary.roadmap,
                    &notes,
                    &tests,
                    &translation,
                    &migration,
                    &summary.coverage,
                ],
            ),
            (
                "System",
                &[
                    &blueprints,
                    &summary.entry_points,
                    &business_rules,
                    &summary.data,
                    &access,
                    &summary.screens,
                    &summary.outside,
                ],
            ),
            (
                "Health",
                &[
                    &summary.findings,
                    &summary.hotspots,
                    &summary.layers,
                    &summary.cycles,
                    &summary.complexity,
                    &summary.unreached,
                    &summary.secrets,
                ],
            ),
            (
                "Inventory",
                &[
                    &summary.size,
                    &summary.frameworks,
                    &summary.modules,
                    &summary.libraries,
                    &summary.calls,
                ],
            ),
        ],
        data: &payload::json(&survey, plan, &blueprints, source)?,
        script: &script,
        script_hash: &BASE64_STANDARD.encode(Sha256::digest(&script)),
    };
    Ok(page.render()?)
}

/// The technologies that the page shows as not analysed, with their numbers of files.
pub fn unanalysed(facts: &Facts) -> Vec<(&'static str, usize)> {
    let technologies = coverage::unanalysed_technologies(&Survey::new(facts));
    technologies
        .iter()
        .map(|it| (it.name, it.all.files))
        .collect()
}

/// Whether a file that starts with these bytes is a report, and so may be replaced by another.
pub fn is_report(start: &[u8]) -> bool {
    start.starts_with(b"<!DOCTYPE html><!-- Bridge report -->")
}
