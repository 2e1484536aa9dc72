//! What a process keeps from one reading of a tree for the next.

use std::sync::{Arc, Mutex};

use crate::base::{Map, locked};
use crate::rules::Hit;
use crate::source::{Origin, SourceTree, Text};
use crate::syntax::{Lowered, Refusal};

/// The costly results that depend on one file alone. It serves one folder and one selection of rules.
#[derive(Default)]
pub struct Memory {
    pub(super) lowered: ByFile<Result<Lowered, Refusal>>,
    pub(super) hits: ByFile<Vec<Hit>>,
}

impl Memory {
    pub(super) fn forget_deleted(&self, tree: &SourceTree) {
        self.lowered.forget_deleted(tree);
        self.hits.forget_deleted(tree);
    }
}

/// A file's checksum, length and origin.
type Version = (u32, usize, Origin);

pub(super) struct ByFile<T>(Mutex<Map<String, (Version, Arc<T>)>>);

impl<T> Default for ByFile<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T: Clone> ByFile<T> {
    /// With no memory, the result is only worked out.
    pub(super) fn recall(
        memory: Option<&Self>,
        (path, text, origin): (&str, &Text, Origin),
        work_out: impl FnOnce() -> T,
    ) -> T {
        let Some(memory) = memory else {
            return work_out();
        };
        let version = (crc32fast::hash(text.as_bytes()), text.len(), origin);
        let kept = locked(&memory.0).get(path).cloned();
        if let Some((_, kept)) = kept.filter(|kept| kept.0 == version) {
            return T::clone(&kept);
        }
        let fresh = work_out();
        let kept = (version, Arc::new(fresh.clone()));
        locked(&memory.0).insert(path.to_owned(), kept);
        fresh
    }

    fn forget_deleted(&self, tree: &SourceTree) {
        locked(&self.0).retain(|path, _| tree.find(path).is_some());
    }
}
