//! What other commands have left beside a scan for the report to show.

use std::path::Path;

use anyhow::Result;

use crate::facts::Saved;
use crate::llm::agents::Notes;
use crate::migrate::verdict::Verdicts;
use crate::testgen::http::Pinned;
use crate::testgen::trace::Observed;
use crate::testgen::unit::UnitResults;
use crate::tools::KnownTests;
use crate::translate::Summary;

#[derive(Default)]
pub struct Additions {
    pub notes: Notes,
    pub notes_are_damaged: bool,
    pub known_tests: KnownTests,
    pub tests: TestAdditions,
    pub translation: TranslationAddition,
    pub migration: MigrationAddition,
}

impl Additions {
    pub fn read(scan_folder: &Path) -> Result<Self> {
        let notes = Notes::of_scan(scan_folder);
        Ok(Self {
            notes_are_damaged: notes.is_err(),
            notes: notes.unwrap_or_default(),
            known_tests: KnownTests::read(scan_folder).unwrap_or_default(),
            tests: TestAdditions::read(scan_folder),
            translation: TranslationAddition::read(scan_folder),
            migration: MigrationAddition::read(scan_folder),
        })
    }
}

#[derive(Default)]
pub struct TestAdditions {
    pub pinned: Pinned,
    pub units: Option<UnitResults>,
    pub observed: Observed,
    /// One for each file that cannot be read, which the page then does without.
    pub problems: Vec<String>,
}

impl TestAdditions {
    fn read(scan_folder: &Path) -> Self {
        let mut problems = Vec::new();
        Self {
            pinned: read(scan_folder, Pinned::FILE, &mut problems).unwrap_or_default(),
            units: read(scan_folder, UnitResults::FILE, &mut problems),
            observed: read(scan_folder, Observed::FILE, &mut problems).unwrap_or_default(),
            problems,
        }
    }
}

#[derive(Default)]
pub struct TranslationAddition {
    pub summary: Option<Summary>,
    pub problems: Vec<String>,
}

impl TranslationAddition {
    fn read(scan_folder: &Path) -> Self {
        let mut problems = Vec::new();
        Self {
            summary: read(scan_folder, Summary::FILE, &mut problems),
            problems,
        }
    }
}

#[derive(Default)]
pub struct MigrationAddition {
    pub verdicts: Verdicts,
    pub problems: Vec<String>,
}

impl MigrationAddition {
    fn read(scan_folder: &Path) -> Self {
        let mut problems = Vec::new();
        Self {
            verdicts: read(scan_folder, Verdicts::FILE, &mut problems).unwrap_or_default(),
            problems,
        }
    }
}

fn read<T: Saved>(folder: &Path, name: &str, problems: &mut Vec<String>) -> Option<T> {
    let problem =
        format!("{name} in the scan's folder is damaged, or was written by a newer Bridge.");
    T::read(&folder.join(name))
        .map_err(|_| problems.push(problem))
        .ok()?
}
