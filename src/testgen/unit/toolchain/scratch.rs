//! The folder for a copy of the client's source, which must not stay behind.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::TempDir;

const PREFIX: &str = "bridge-unit-";
/// Locked from before its first byte until its maker ends, however that ends.
const LOCK: &str = "in-use";

pub struct Scratch {
    _lock: File,
    folder: TempDir,
}

impl Scratch {
    /// Also removes those of runs that were killed.
    pub fn new() -> io::Result<Self> {
        for entry in fs::read_dir(std::env::temp_dir())?.flatten() {
            if entry.file_name().to_string_lossy().starts_with(PREFIX)
                && is_abandoned(&entry.path())
            {
                // Another run may be removing it too.
                let _ = fs::remove_dir_all(entry.path());
            }
        }
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix(PREFIX).tempdir()?;
        let mut lock = File::create_new(folder.path().join(LOCK))?;
        if lock.lock().is_ok() {
            lock.write_all(b"\n")?;
        }
        Ok(Self {
            _lock: lock,
            folder,
        })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

fn is_abandoned(folder: &Path) -> bool {
    let lock = folder.join(LOCK);
    lock.metadata().is_ok_and(|it| it.is_file() && it.len() > 0)
        && File::open(lock).is_ok_and(|file| file.try_lock_shared().is_ok())
}
