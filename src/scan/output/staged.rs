//! Publishes files that users go on to edit.

use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::drafts::Stage;
use super::{OutputFolder, lies_inside};
use crate::facts::{Newer, Saved};

/// The file in an output folder that lists the checksum of each file published there.
#[derive(Clone, Copy)]
pub enum Ledger {
    /// Files add up from call to call.
    Shared,
    /// Each call writes the whole set, so unedited files that only an earlier call wrote are removed.
    Whole(&'static str),
}

#[derive(Default, Serialize, Deserialize)]
struct Published {
    /// Checksums by path.
    files: BTreeMap<String, u32>,
}

impl Saved for Published {
    const KIND: &str = "ledger";
    const VERSION: u32 = 1;
}

impl Ledger {
    fn file(self) -> &'static str {
        match self {
            Self::Shared => ".bridge-files",
            Self::Whole(name) => name,
        }
    }
}

impl OutputFolder {
    /// [`Self::publish_staged`] for files in memory, whose paths are relative and hold no `..`.
    pub fn publish(
        &self,
        files: &[(impl AsRef<Path>, impl AsRef<[u8]>)],
        ledger: Ledger,
        force: bool,
    ) -> Result<()> {
        let stage = self.staging_folder()?;
        let mut paths = Vec::new();
        for (path, content) in files {
            let (path, place) = (path.as_ref(), stage.path().join(path));
            ensure!(
                path.components()
                    .all(|part| matches!(part, Component::Normal(_))),
                "{} would leave the output folder",
                path.display()
            );
            (place.parent().map_or(Ok(()), fs::create_dir_all))
                .and_then(|()| fs::write(&place, content))
                .with_context(|| format!("cannot write {}", self.given.join(path).display()))?;
            paths.push(path.to_owned());
        }
        self.publish_staged(stage.path(), &paths, ledger, force)
    }

    pub fn staging_folder(&self) -> Result<Stage> {
        fs::create_dir_all(&self.resolved)
            .and_then(|()| Stage::new(self.resolved()))
            .with_context(|| format!("cannot write in {}", self.given.display()))
    }

    /// Moves files and links from `stage` to the same relative paths, with their modes.
    /// Unless forced, it fails before any change if that would lose anyone's work.
    pub fn publish_staged(
        &self,
        stage: &Path,
        paths: &[PathBuf],
        ledger: Ledger,
        force: bool,
    ) -> Result<()> {
        let mut earlier = self.published(ledger)?;
        let mut current = BTreeMap::new();
        for path in paths {
            let (name, shown) = (portable(path), self.given.join(path));
            let (place, fresh) = (self.resolved.join(path), checksum(&stage.join(path))?);
            ensure!(
                self.holds(&place)?,
                "{} lies behind a link that leaves the output folder",
                shown.display()
            );
            let known = [earlier.remove(&name), Some(fresh)];
            ensure!(
                force
                    || place.symlink_metadata().is_err()
                    || checksum(&place).is_ok_and(|found| known.contains(&Some(found))),
                "{} was edited or was not written by Bridge; move it, or replace it with --force",
                shown.display()
            );
            current.insert(name, fresh);
        }
        for (name, written) in earlier {
            let place = self.resolved.join(&name);
            if let Ledger::Shared = ledger {
                current.insert(name, written);
            } else if self.holds(&place)? && checksum(&place).is_ok_and(|found| found == written) {
                make_replaceable(&place)
                    .and_then(|()| fs::remove_file(&place))
                    .with_context(|| format!("cannot remove {name}"))?;
            }
        }
        for path in paths {
            let place = self.resolved.join(path);
            (place.parent().map_or(Ok(()), fs::create_dir_all))
                .and_then(|()| make_replaceable(&place))
                .and_then(|()| fs::rename(stage.join(path), &place))
                .with_context(|| format!("cannot write {}", self.given.join(path).display()))?;
        }
        self.replace(&[(ledger.file(), &Published { files: current }.to_json()?[..])])
    }

    /// Whether just these files were published last, and each is still there, edited or not.
    pub fn has_published(
        &self,
        files: &[(impl AsRef<Path>, impl AsRef<[u8]>)],
        ledger: Ledger,
    ) -> Result<bool> {
        let published = self.published(ledger)?;
        Ok(published.len() == files.len()
            && files.iter().all(|(path, content)| {
                published.get(&portable(path.as_ref())) == Some(&crc32fast::hash(content.as_ref()))
                    && self.resolved.join(path).exists()
            }))
    }

    /// Whether a published file was changed or deleted since, or one of `present` was added.
    pub fn has_edits<'p>(
        &self,
        ledger: Ledger,
        mut present: impl Iterator<Item = &'p str>,
    ) -> Result<bool> {
        let published = self.published(ledger)?;
        let is_changed = |(name, written): (&String, &u32)| {
            checksum(&self.resolved.join(name)).ok() != Some(*written)
        };
        Ok(published.iter().any(is_changed) || present.any(|name| !published.contains_key(name)))
    }

    fn published(&self, ledger: Ledger) -> Result<BTreeMap<String, u32>> {
        match Published::read(&self.resolved.join(ledger.file())) {
            Err(error) if error.is::<Newer>() => Err(error),
            // With a damaged ledger every file counts as someone's work.
            read => Ok(read.ok().flatten().unwrap_or_default().files),
        }
    }

    fn holds(&self, place: &Path) -> Result<bool> {
        lies_inside(place.parent().unwrap_or(place), &self.resolved)
    }
}

/// With `/`, so that a folder may move between systems.
fn portable(path: &Path) -> String {
    Vec::from_iter(path.iter().map(|part| part.to_string_lossy())).join("/")
}

/// Windows neither replaces nor removes a read-only file, and old version control leaves them all so.
pub fn make_replaceable(path: &Path) -> io::Result<()> {
    match path.symlink_metadata().map(|it| it.permissions()) {
        Ok(mut permissions) if cfg!(windows) && permissions.readonly() => {
            #[expect(clippy::permissions_set_readonly_false, reason = "only on Windows")]
            permissions.set_readonly(false);
            fs::set_permissions(path, permissions)
        }
        _ => Ok(()),
    }
}

fn checksum(path: &Path) -> io::Result<u32> {
    let content = match fs::read_link(path) {
        Ok(target) => target.into_os_string().into_encoded_bytes(),
        Err(_) if path.is_file() => fs::read(path)?,
        Err(error) => return Err(error),
    };
    Ok(crc32fast::hash(&content))
}
