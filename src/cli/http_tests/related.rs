//! Ties a recording to a scan.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::base::counted;
use crate::cli::terminal::tell;
use crate::cli::user_data::ScanChoice;
use crate::facts::store::Database;
use crate::scan::OutputFolder;
use crate::testgen::http::{Pinned, Recording};

/// The scan whose report will show a recording. There need be none.
pub struct Related(pub Option<(PathBuf, PathBuf)>);

impl Related {
    pub fn new(choice: ScanChoice) -> Result<Self> {
        let is_given = choice.is_given();
        let opened = choice.folder().and_then(|folder| {
            let (_, tree) = Database::open(&folder)?.scanned_folder()?;
            Ok((folder, PathBuf::from(tree)))
        });
        Ok(Self(if is_given { Some(opened?) } else { opened.ok() }))
    }

    pub fn output(&self, folder: &Path) -> Result<OutputFolder> {
        match &self.0 {
            Some((_, tree)) => OutputFolder::outside(folder, tree),
            None => OutputFolder::at(folder),
        }
    }

    pub fn note(&self, folder: &Path, recording: &Recording) {
        let Some((scan, _)) = &self.0 else { return };
        match Pinned::note(scan, folder, recording) {
            Ok((0, _)) => {}
            Ok((covered, all)) => tell(&format!(
                "it covers {covered} of {} in {}",
                counted(all, "endpoint"),
                scan.display()
            )),
            Err(error) => tell(&format!("the report will not show these tests: {error:#}")),
        }
    }

    pub fn conclude(&self, folder: &Path, recording: &Recording) {
        let requests = counted(recording.answered().count(), "request");
        tell(&format!("recorded {requests} in {}", folder.display()));
        let variables = recording.variables();
        if !variables.is_empty() {
            tell(&format!(
                "a replay takes its credentials from {}",
                variables.join(", ")
            ));
        }
        self.note(folder, recording);
    }
}
