//! Works through a plan. Each step leaves files, so a run can stop after any and go on later.

mod judging;
mod progress;
mod writing;

use std::cell::OnceCell;
use std::fs::{self, File};
use std::hash::Hash;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::plan::{Plan, Step};
use super::repair::Staff;
use super::verdict::Verdict;
use crate::base::kept;
use crate::facts::{Saved, store};
use crate::scan::OutputFolder;
use crate::tools::OpenScan;
use crate::translate::verify::read_project;
use progress::{Progress, ScanDigest};

const SERVICE_FOLDER: &str = "service";

pub const CHECKLIST_FILE: &str = "CHECKLIST.md";

const LOCK_FILE: &str = ".bridge-lock";

pub struct Migration<'m> {
    pub plan: &'m Plan,
    pub scan: &'m OpenScan,
    pub folder: &'m OutputFolder,
    pub staff: &'m Staff,
    /// Replace files that were edited.
    pub force: bool,
    pub say: &'m dyn Fn(&str),
}

impl Migration<'_> {
    /// There is a verdict if the gates ran. Runs on the threads of [`crate::scan::workers`].
    pub fn run(&self, from: Option<Step>, until: Step) -> Result<Option<Verdict>> {
        let lock = File::create(self.path(LOCK_FILE))?;
        // Where a share has no locks, the work goes on without one.
        let is_taken = matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock));
        ensure!(
            !is_taken,
            "another migration is running in {}",
            self.folder.given().display()
        );
        let mut progress = Progress::read(&self.path(Progress::FILE))?.unwrap_or_default();
        let scan = ScanDigest::of(&self.scan.folder().join(store::FILE_NAME), progress.scan)?;
        let fingerprint = self.fingerprint(scan)?;
        progress.scan = Some(scan);
        if std::mem::replace(&mut progress.fingerprint, fingerprint) != fingerprint {
            progress.done.clear();
        }
        progress
            .done
            .retain(|&step| from.is_none_or(|from| step < from));
        let service = OnceCell::new();
        let service = || kept(&service, || self.apply_rules());
        if until < Step::Code {
            self.tell("", &self.outlook(service()?));
        }
        for &step in self.plan.steps.iter().filter(|&&step| step <= until) {
            let said = match step {
                Step::Gates => return self.gates(progress).map(Some),
                Step::Record => self.record()?,
                _ if progress.done.contains(&step) => continue,
                Step::Plan => continue,
                Step::Contract => self.contract(service()?)?,
                Step::Code => self.code(service()?, &mut progress)?,
                Step::Package => self.package(&progress)?,
            };
            progress.done.insert(step);
            self.save(&progress)?;
            self.tell(&format!("{step:?}"), &said);
        }
        Ok(None)
    }

    fn tell(&self, mut label: &str, said: &str) {
        for line in said.lines() {
            (self.say)(&format!("{:<9}{line}", std::mem::take(&mut label)));
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.resolved().join(name)
    }

    fn save(&self, progress: &Progress) -> Result<()> {
        self.folder
            .replace(&[(Progress::FILE, &progress.to_json()?)])
    }

    /// Of all that decides what the rules write.
    fn fingerprint(&self, scan: ScanDigest) -> Result<u32> {
        let plan = self.plan;
        let mut digest = crc32fast::Hasher::new();
        (&plan.name, plan.to.id(), &plan.endpoints, plan.base_path()?).hash(&mut digest);
        scan.digest.hash(&mut digest);
        for path in &plan.mappings {
            read_project(path)?
                .values()
                .for_each(|content| digest.update(content));
        }
        Ok(digest.finalize())
    }
}
