//! Ids, names and positions that every layer shares.

mod arena;
mod cells;
mod fault;
mod names;
mod ops;
mod position;
mod wording;
mod words;

use serde::{Deserialize, Serialize};

pub use arena::{Arena, Id};
pub use cells::{kept, locked};
pub use fault::{Fault, contain_panic};
pub use names::{decapitalized, has_suffix, last_name, last_segment};
pub use ops::Ops;
pub use position::{LineIndex, Span};
pub use wording::{counted, listed, number, one_line};
pub use words::{singular, split_words};

/// An interned identifier or dotted name: cheap to copy, compare and hash.
pub type Name = ustr::Ustr;

pub type Map<K, V> = rustc_hash::FxHashMap<K, V>;
pub type Set<T> = rustc_hash::FxHashSet<T>;

/// A [`Name`] for a literal, interned once.
#[macro_export]
macro_rules! name {
    ($text:literal) => {{
        static NAME: std::sync::LazyLock<$crate::base::Name> =
            std::sync::LazyLock::new(|| $crate::base::Name::from($text));
        *NAME
    }};
}

/// Stands for the unknown part of an evaluated string.
pub const HOLE: char = '\u{FFFC}';

/// Syntax is walked recursively, so deeper files are refused.
pub const MAX_SYNTAX_DEPTH: usize = 4_000;

/// Stack for any thread that walks syntax: ample for [`MAX_SYNTAX_DEPTH`] in a debug build.
pub const WORKER_STACK_BYTES: usize = 256 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Language {
    Java,
    CSharp,
}

/// Marks the ids of a tree's files, which are numbered in path order.
pub enum FileTag {}
pub type FileId = Id<FileTag>;

/// Marks the ids of a project's modules.
pub enum ModuleTag {}
pub type ModuleId = Id<ModuleTag>;

pub fn distinct<T: Clone + Eq + std::hash::Hash>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut seen = Set::default();
    (items.into_iter())
        .filter(|item| seen.insert(item.clone()))
        .collect()
}
