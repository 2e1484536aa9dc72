//! The reviewer's rules, applied to the new code.

use std::sync::LazyLock;

use anyhow::{Context, Result};

use crate::project;
use crate::rules::{Catalog, Category, Choice};
use crate::scan;
use crate::source::SourceTree;
use crate::translate::Target;
use crate::translate::verify::{Files, is_test_file, write_project};

static CATALOG: LazyLock<Catalog> = LazyLock::new(Catalog::bundled);

pub struct Finding {
    pub rule: String,
    pub description: String,
    pub category: Category,
    pub place: (String, u32),
}

/// What is unsafe, or does not belong on the target.
pub fn findings(files: &Files, target: Target) -> Result<Vec<Finding>> {
    let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
    write_project(folder.path(), files)?;
    let platform = ["spring-boot3", "dotnet10"][target as usize];
    let choice = Choice {
        targets: ["security", "containers", platform]
            .map(str::to_owned)
            .into(),
        ..Choice::default()
    };
    let tree = SourceTree::open(folder.path())?;
    let outcome = scan::apply_rules(
        &tree,
        &project::discover(&tree),
        &CATALOG.select(&choice)?,
        None,
    );
    let mut findings = Vec::new();
    for matched in outcome.rules.iter().filter(|it| it.rule.effort > 0) {
        findings.extend(matched.incidents.iter().filter_map(|incident| {
            Some(Finding {
                rule: matched.rule.id.clone(),
                description: matched.rule.description.clone(),
                category: matched.rule.category,
                place: (
                    tree.file(incident.file?).path.clone(),
                    incident.line.unwrap_or(1),
                ),
            })
        }));
    }
    findings.retain(|it| !is_test_file(&it.place.0));
    Ok(findings)
}
