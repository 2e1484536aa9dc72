//! Files and folders that are written under a passing name. One whose writer was killed is removed by the next.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;

use tempfile::{NamedTempFile, TempDir};

const PREFIX: &str = ".bridge-draft-";
const SUFFIX: &str = ".tmp";

/// An empty file that stays locked until its writer ends, however that ends.
pub fn new_file(folder: &Path) -> io::Result<NamedTempFile> {
    let create = |path: &Path| {
        let file = File::create_new(path)?;
        // Where a share has no locks, no other writer can take one to remove the draft either.
        let _ = file.lock();
        match path.exists() {
            true => Ok(file),
            // It was taken for abandoned just before the lock. This error asks for another name.
            false => Err(ErrorKind::AlreadyExists.into()),
        }
    };
    let mut builder = tempfile::Builder::new();
    builder
        .prefix(PREFIX)
        .suffix(SUFFIX)
        .make_in(folder, create)
}

/// A folder to prepare files in, from which they can be renamed into place.
pub struct Stage {
    folder: TempDir,
    /// A folder cannot be locked on every system, so a draft of the same stem stands for it.
    _claim: NamedTempFile,
}

impl Stage {
    pub(super) fn new(folder: &Path) -> io::Result<Self> {
        let claim = new_file(folder)?;
        let folder = tempfile::Builder::new()
            .prefix(claim.path().file_stem().expect("a draft has a name"))
            .rand_bytes(0)
            .tempdir_in(folder)?;
        Ok(Self {
            folder,
            _claim: claim,
        })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

pub fn remove_abandoned(folder: &Path) {
    let is_draft = |name: &OsStr| {
        (name.to_str()).is_some_and(|name| name.starts_with(PREFIX) && name.ends_with(SUFFIX))
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        if is_draft(&entry.file_name())
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::open(&path)
            && file.try_lock_shared().is_ok()
        {
            // Most drafts have no stage, and another writer may have removed either first.
            let _ = fs::remove_dir_all(path.with_extension(""));
            let _ = fs::remove_file(&path);
        }
    }
}
