//! Writes files whole, and never inside the scanned tree.

mod drafts;
mod staged;

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;
use tempfile::NamedTempFile;

pub use drafts::Stage;
pub use staged::{Ledger, make_replaceable};

use crate::facts::store::file_start;

/// A folder known to lie outside the scanned tree. It is created by the first write.
pub struct OutputFolder {
    given: PathBuf,
    resolved: PathBuf,
}

impl OutputFolder {
    pub fn outside(folder: &Path, scanned: &Path) -> Result<Self> {
        ensure!(
            !lies_inside(folder, scanned)?,
            "{} is inside the scanned folder, where Bridge never writes",
            folder.display()
        );
        Self::at(folder)
    }

    /// For a command that reads no tree.
    pub fn at(folder: &Path) -> Result<Self> {
        let resolved = resolve(folder)?;
        ensure!(
            !resolved.is_file(),
            "{} is a file, not a folder",
            folder.display()
        );
        Ok(Self {
            given: folder.to_owned(),
            resolved,
        })
    }

    /// As the user wrote it.
    pub fn given(&self) -> &Path {
        &self.given
    }

    /// Absolute and free of links, in a form that other programs take.
    pub fn resolved(&self) -> &Path {
        dunce::simplified(&self.resolved)
    }

    /// Fails if the folder has a file of this name whose first bytes are not Bridge's.
    pub fn check_replaceable(&self, name: &str, is_ours: impl Fn(&[u8]) -> bool) -> Result<()> {
        let shown = self.given.join(name);
        let refusal = || {
            format!(
                "{} was not written by Bridge; move it or choose another --out",
                shown.display()
            )
        };
        let path = self.resolved.join(name);
        ensure!(!path.is_symlink(), refusal());
        match file_start(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            Err(error) => Err(error).with_context(|| format!("cannot read {}", shown.display())),
            Ok(start) if is_ours(&start) => Ok(()),
            Ok(_) => bail!(refusal()),
        }
    }

    /// Writes every file under a draft name, and only then renames each into place. A file that
    /// is replaced keeps its mode.
    pub fn replace(&self, files: &[(&str, &[u8])]) -> Result<()> {
        let cannot_write = |name: &str| format!("cannot write {}", self.given.join(name).display());
        fs::create_dir_all(&self.resolved)
            .with_context(|| format!("cannot create {}", self.given.display()))?;
        drafts::remove_abandoned(&self.resolved);
        let draft = |&(name, content)| {
            self.draft(name, content)
                .with_context(|| cannot_write(name))
        };
        // Gathered first, so that the same failure is named whichever thread is faster.
        let drafts: Vec<_> = files.par_iter().map(draft).collect();
        let drafts = drafts.into_iter().collect::<Result<Vec<_>>>()?;
        for (&(name, _), draft) in files.iter().zip(drafts) {
            let renamed = draft.persist(self.resolved.join(name));
            renamed
                .map_err(|failure| failure.error)
                .with_context(|| cannot_write(name))?;
        }
        Ok(())
    }

    /// Writes a file that is the user's from then on, so that it is never replaced.
    pub fn add_if_absent(&self, name: &str, content: &[u8]) -> Result<()> {
        let path = self.resolved.join(name);
        if path.symlink_metadata().is_ok() {
            return Ok(());
        }
        match self.draft(name, content).and_then(|draft| {
            draft
                .persist_noclobber(path)
                .map_err(|failure| failure.error)
        }) {
            Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(error)
                .with_context(|| format!("cannot write {}", self.given.join(name).display())),
            _ => Ok(()),
        }
    }

    fn draft(&self, name: &str, content: &[u8]) -> io::Result<NamedTempFile> {
        let draft = drafts::new_file(&self.resolved)?;
        let mut file = draft.as_file();
        if let Ok(old) = self.resolved.join(name).metadata()
            && cfg!(unix)
            && old.is_file()
        {
            // Some shares have no modes to set.
            let _ = file.set_permissions(old.permissions());
        }

        file.write_all(content)?;
        file.sync_data()?;
        Ok(draft)
    }
}

/// Whether `path`, which need not exist yet, is `folder` or lies below it once links are followed.
pub fn lies_inside(path: &Path, folder: &Path) -> Result<bool> {
    Ok(resolve(path)?.starts_with(resolve(folder)?))
}

/// Follows the links in as much of the path as exists.
fn resolve(path: &Path) -> Result<PathBuf> {
    let absolute =
        std::path::absolute(path).with_context(|| format!("cannot find {}", path.display()))?;
    let mut resolved = PathBuf::new();
    for component in absolute.components() {
        match component {
            Component::ParentDir => {
                resolved.pop();
            }
            Component::RootDir | Component::Normal(_) => {
                resolved.push(component);
                resolved = resolved.canonicalize().unwrap_or(resolved);
            }
            Component::Prefix(_) | Component::CurDir => resolved.push(component),
        }
    }
    Ok(resolved)
}
