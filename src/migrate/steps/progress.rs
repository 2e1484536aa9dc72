//! Which steps are done, and for which scan.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::time::SystemTime;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::facts::Saved;
use crate::migrate::handover::Handover;
use crate::migrate::plan::Step;

#[derive(Default, Serialize, Deserialize)]
pub struct Progress {
    /// Of the plan that the steps were done for.
    pub fingerprint: u32,
    pub done: BTreeSet<Step>,
    pub scan: Option<ScanDigest>,
    pub handover: Option<Handover>,
}

impl Saved for Progress {
    const KIND: &str = "migration";

    const VERSION: u32 = 1;
}

impl Progress {
    pub const FILE: &str = "migration.json";
}

/// The digest of a scan's database, with what tells that it need not be read again.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct ScanDigest {
    size: u64,
    written: SystemTime,
    pub digest: u32,
}

impl ScanDigest {
    pub fn of(database: &Path, earlier: Option<Self>) -> Result<Self> {
        let read = || -> std::io::Result<Self> {
            let metadata = database.metadata()?;
            let (size, written) = (metadata.len(), metadata.modified()?);
            let digest = match earlier.filter(|it| (it.size, it.written) == (size, written)) {
                Some(same) => same.digest,
                None => crc32fast::hash(&fs::read(database)?),
            };
            Ok(Self {
                size,
                written,
                digest,
            })
        };
        read().with_context(|| format!("cannot read {}", database.display()))
    }
}

pub fn handover(progress: &Progress) -> Result<&Handover> {
    let current = progress
        .handover
        .as_ref()
        .filter(|_| progress.done.contains(&Step::Code));
    current.context("there is no service for this plan yet; do the step 'code'")
}
