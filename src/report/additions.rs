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
    pub translation: Addition<Summary>,
    pub migration: Addition<Verdicts>,
}

impl Additions {
    pub fn read(scan_folder: &Path) -> Result<Self> {
        let notes = Notes::of_scan(scan_folder);
        Ok(Self {
            notes_are_damaged: notes.is_err(),
            notes: notes.unwrap_or_default(),
            known_tests: KnownTests::read(scan_folder).unwrap_or_default(),
            tests: TestAdditions::read(scan_folder),
            translation: Addition::read(scan_folder, Summary::FILE),
            migration: Addition::read(scan_folder, Verdicts::FILE),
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

/// What one file holds, or why the page does without it.
pub struct Addition<T> {
    pub content: Option<T>,
    pub problems: Vec<String>,
}

impl<T> Default for Addition<T> {
    fn default() -> Self {
        Self {
            content: None,
            problems: Vec::new(),
        }
    }
}

impl<T: Saved> Addition<T> {
    fn read(scan_folder: &Path, name: &str) -> Self {
        let mut problems = Vec::new();
        Self {
            content: read(scan_folder, name, &mut problems),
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
