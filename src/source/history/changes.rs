//! The files that differ between two git trees, found without reading any file's content.

use gix::{ObjectId, Repository};

use crate::base::{Map, last_segment};

/// Entries of git trees that are compared over the whole history.
const MAX_ENTRIES: usize = 3_000_000;

/// Changes in one commit. A larger move is followed only in part.
const MAX_CHANGES: usize = 20_000;

/// Nothing deeper is compared.
const MAX_PATH_BYTES: usize = 1_024;

pub struct Change {
    pub path: String,
    pub before: Option<ObjectId>,
    pub after: Option<ObjectId>,
}

impl Change {
    pub fn name(&self) -> &str {
        last_segment(&self.path)
    }
}

pub struct Differ<'r> {
    repository: &'r Repository,
    entries_left: usize,
}

impl<'r> Differ<'r> {
    pub fn new(repository: &'r Repository) -> Self {
        Self {
            repository,
            entries_left: MAX_ENTRIES,
        }
    }

    /// `None` if a tree cannot be read, or the limit of work is reached.
    pub fn between(
        &mut self,
        before: Option<ObjectId>,
        after: Option<ObjectId>,
    ) -> Option<Vec<Change>> {
        let mut changes = Vec::new();
        let mut folders = vec![Change {
            path: String::new(),
            before,
            after,
        }];
        while let Some(folder) = folders.pop().filter(|_| changes.len() < MAX_CHANGES) {
            if folder.before == folder.after || folder.path.len() > MAX_PATH_BYTES {
                continue;
            }
            let read = |id: Option<ObjectId>| match id {
                Some(id) => self.repository.find_tree(id).ok(),
                None => Some(self.repository.empty_tree()),
            };
            let trees = [read(folder.before)?, read(folder.after)?];
            let (old, new) = (
                trees[0].decode().ok()?.entries,
                trees[1].decode().ok()?.entries,
            );
            self.entries_left = self.entries_left.checked_sub(old.len() + new.len())?;
            let mut unmatched: Map<_, _> = (old.iter())
                .map(|it| ((it.filename, it.mode.is_tree()), it.oid))
                .collect();
            let mut add = |(name, is_folder): (&gix::bstr::BStr, bool),
                           before: Option<&gix::oid>,
                           after: Option<&gix::oid>| {
                if before != after {
                    let path = format!("{}{name}{}", folder.path, if is_folder { "/" } else { "" });
                    let list = if is_folder {
                        &mut folders
                    } else {
                        &mut changes
                    };
                    list.push(Change {
                        path,
                        before: before.map(Into::into),
                        after: after.map(Into::into),
                    });
                }
            };
            for entry in &new {
                let key = (entry.filename, entry.mode.is_tree());
                add(key, unmatched.remove(&key), Some(entry.oid));
            }
            for (key, id) in unmatched {
                add(key, Some(id), None);
            }
        }
        Some(changes)
    }
}
