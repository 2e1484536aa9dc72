//! Answers all the queries of the selected rules together.

mod build_files;
mod code;
mod conclude;
mod files;
mod request_input;
mod sql;
mod starters;

use std::sync::Mutex;

use super::Selection;
use super::query::{Hit, Query, QueryKind};
use super::rule::When;
use crate::base::{FileId, Map};
use crate::source::{Origin, SourceTree, Text};
use files::FileSearch;

/// Give it each file's hits, then each program, then [`Search::conclude`].
pub struct Search<'s, 'r> {
    selection: &'s Selection<'r>,
    tree: &'s SourceTree,
    /// Those of each of [`Selection::conditions`] in turn.
    queries: Vec<&'r Query>,
    /// For each query of a rule, the origins of the files that the rule skips.
    skipped: Vec<&'r [Origin]>,
    files: FileSearch<'r>,
    hits: Mutex<Map<FileId, Vec<Hit>>>,
}

impl<'r> Selection<'r> {
    /// Those of the rules, then those of the natural targets.
    fn conditions(&self) -> impl Iterator<Item = &'r When> {
        let natural = self
            .candidates
            .iter()
            .filter_map(|target| target.natural.as_ref());
        self.rules.iter().map(|rule| &rule.when).chain(natural)
    }
}

impl<'s, 'r> Search<'s, 'r> {
    pub fn new(selection: &'s Selection<'r>, tree: &'s SourceTree) -> Self {
        let queries: Vec<_> = selection
            .conditions()
            .flat_map(|when| &when.queries)
            .collect();
        let skipped = (selection.rules.iter()).flat_map(|rule| {
            std::iter::repeat_n(rule.skipped_origins.as_slice(), rule.when.queries.len())
        });
        Self {
            selection,
            tree,
            skipped: skipped.collect(),
            files: FileSearch::new(&queries),
            queries,
            hits: Mutex::default(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.queries.is_empty()
    }

    /// Whether any query needs resolved code.
    pub fn needs_code(&self) -> bool {
        self.queries.iter().any(|query| match &query.kind {
            QueryKind::Symbol(_) | QueryKind::SqlFromRequest(_) => true,
            QueryKind::Code(pattern) => !pattern.types.is_empty(),
            _ => false,
        })
    }

    /// What a file's content holds, for [`Self::add`]. `is_parsable` says that it is source within the parser's limits.
    pub fn in_text(
        &self,
        file: FileId,
        origin: Origin,
        text: &Text,
        is_parsable: bool,
    ) -> Vec<Hit> {
        let applies = |query| self.applies(query, origin);
        (self.files).in_text(self.tree.file(file), text, is_parsable, applies)
    }

    fn applies(&self, query: usize, origin: Origin) -> bool {
        (self.skipped.get(query)).is_none_or(|skipped| !skipped.contains(&origin))
    }

    pub fn add(&self, file: FileId, hits: Vec<Hit>) {
        if !hits.is_empty() {
            self.locked_hits().entry(file).or_default().extend(hits);
        }
    }

    fn locked_hits(&self) -> std::sync::MutexGuard<'_, Map<FileId, Vec<Hit>>> {
        self.hits
            .lock()
            .expect("nothing panics while it holds the hits")
    }
}
