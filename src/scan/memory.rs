//! What a process keeps from one reading of a tree for the next.

use std::sync::{Arc, Mutex};

use crate::base::{Map, locked};
use crate::rules::Hit;
use crate::source::{Origin, SourceTree, Text};
use crate::syntax::{Lowered, Refusal};

/// The costly results that depend on one file alone. It serves one folder and one selection of rules.
#[derive(Default)]
pub struct Memory {
    lowered: ByFile<Result<Lowered, Refusal>>,
    hits: ByFile<Vec<Hit>>,
}

impl Memory {
    pub(super) fn forget_deleted(&self, tree: &SourceTree) {
        self.lowered.forget_deleted(tree);
        self.hits.forget_deleted(tree);
    }
}

/// A file's checksum, length and origin.
type Version = (u32, usize, Origin);

/// What is remembered of one file as it now is. With no memory, each result is only worked out.
pub(super) struct FileMemory<'m> {
    path: &'m str,
    kept: Option<(&'m Memory, Version)>,
}

impl<'m> FileMemory<'m> {
    pub(super) fn new(
        memory: Option<&'m Memory>,
        path: &'m str,
        text: &Text,
        origin: Origin,
    ) -> Self {
        let version = || (crc32fast::hash(text.as_bytes()), text.len(), origin);
        let kept = memory.map(|memory| (memory, version()));
        Self { path, kept }
    }

    pub(super) fn lowered(
        &self,
        lower: impl FnOnce() -> Result<Lowered, Refusal>,
    ) -> Result<Lowered, Refusal> {
        match self.kept {
            Some((memory, version)) => memory.lowered.recall(self.path, version, lower),
            None => lower(),
        }
    }

    pub(super) fn hits(&self, find: impl FnOnce() -> Vec<Hit>) -> Vec<Hit> {
        match self.kept {
            Some((memory, version)) => memory.hits.recall(self.path, version, find),
            None => find(),
        }
    }
}

struct ByFile<T>(Mutex<Map<String, (Version, Arc<T>)>>);

impl<T> Default for ByFile<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T: Clone> ByFile<T> {
    fn recall(&self, path: &str, version: Version, work_out: impl FnOnce() -> T) -> T {
        let kept = locked(&self.0).get(path).cloned();
        if let Some((_, kept)) = kept.filter(|kept| kept.0 == version) {
            return T::clone(&kept);
        }
        let fresh = work_out();
        let kept = (version, Arc::new(fresh.clone()));
        locked(&self.0).insert(path.to_owned(), kept);
        fresh
    }

    fn forget_deleted(&self, tree: &SourceTree) {
        locked(&self.0).retain(|path, _| tree.find(path).is_some());
    }
}
