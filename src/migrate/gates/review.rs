//! The reviewer's rules, applied to the new code.

use anyhow::{Context, Result};

use crate::migrate::plan::Severity;
use crate::rules::{Catalog, Category, Choice};
use crate::scan;
use crate::source::SourceTree;
use crate::translate::Target;
use crate::translate::verify::{Files, is_test_file, write_project};

pub struct Finding {
    pub rule: String,
    pub description: String,
    pub severity: Severity,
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
    let (catalog, tree) = (Catalog::bundled(), SourceTree::open(folder.path())?);
    let outcome = scan::apply_rules(&tree, &catalog.select(&choice)?);
    let mut findings = Vec::new();
    for matched in outcome.rules.iter().filter(|it| it.rule.effort > 0) {
        findings.extend(matched.incidents.iter().filter_map(|incident| {
            Some(Finding {
                rule: matched.rule.id.clone(),
                description: matched.rule.description.clone(),
                severity: match matched.rule.category {
                    Category::Mandatory => Severity::Mandatory,
                    Category::Optional => Severity::Optional,
                    Category::Potential => Severity::Potential,
                },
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
