//! What every build-file reader shares: the tree, and the list of problems.

use std::cell::RefCell;
use std::collections::BTreeSet;

use globset::GlobBuilder;

use super::{PackageCaches, Problem, paths};
use crate::base::{FileId, Map};
use crate::config::{Properties, XmlDocument};
use crate::source::{FileKind, Masked, Origin, SourceFile, SourceTree};

/// Real build files stay far below this, and evaluating one costs more than parsing it.
const MAX_BUILD_FILE_BYTES: u64 = 8 << 20;

/// A file that is wrong throughout must not flood the report.
const MAX_PROBLEMS_PER_FILE: usize = 10;

pub struct Discovery<'tree> {
    pub tree: &'tree SourceTree,
    pub caches: &'tree PackageCaches,
    /// Jars and DLLs by lowercase file name.
    libraries: Map<String, Vec<FileId>>,
    problems: RefCell<Map<FileId, BTreeSet<String>>>,
}

impl<'tree> Discovery<'tree> {
    pub fn new(tree: &'tree SourceTree, caches: &'tree PackageCaches) -> Self {
        let mut libraries = Map::<_, Vec<_>>::default();
        for (id, file) in tree
            .iter()
            .filter(|(_, file)| file.kind.is_library() && file.skip.is_none())
        {
            libraries
                .entry(file.name().to_lowercase())
                .or_default()
                .push(id);
        }
        Self {
            tree,
            caches,
            libraries,
            problems: RefCell::default(),
        }
    }

    pub fn report(&self, file: FileId, reason: impl Into<String>) {
        let mut problems = self.problems.borrow_mut();
        let reasons = problems.entry(file).or_default();
        if reasons.len() < MAX_PROBLEMS_PER_FILE {
            reasons.insert(reason.into());
        }
    }

    pub fn take_problems(&self) -> Vec<Problem> {
        let by_file = self.problems.take().into_iter();
        let mut problems: Vec<_> = by_file
            .flat_map(|(file, reasons)| {
                reasons
                    .into_iter()
                    .map(move |reason| Problem { file, reason })
            })
            .collect();
        problems.sort();
        problems
    }

    pub fn path(&self, file: FileId) -> &'tree str {
        &self.tree.file(file).path
    }

    pub fn folder(&self, file: FileId) -> &'tree str {
        self.tree.file(file).folder()
    }

    /// The name of a folder, which for the root is that of the scanned folder.
    pub fn folder_name(&self, folder: &str) -> String {
        match self.tree.root().file_name() {
            Some(root) if folder.is_empty() => root.to_string_lossy().into_owned(),
            None if folder.is_empty() => ".".to_owned(),
            _ => paths::file_name(folder).to_owned(),
        }
    }

    /// The files that may describe a module: not build output, templates or test data.
    pub fn build_files(
        &self,
        is_wanted: impl Fn(&SourceFile) -> bool,
    ) -> impl Iterator<Item = FileId> {
        const DATA_FOLDERS: [&str; 5] = [
            "src/main/resources/",
            "src/test/resources/",
            "META-INF/maven/",
            "archetype-resources/",
            "node_modules/",
        ];
        let files = self.tree.iter().filter(move |(_, file)| {
            is_wanted(file)
                && file.origin != Origin::BuildOutput
                && file
                    .skip
                    .as_ref()
                    .is_none_or(|_| file.size > MAX_BUILD_FILE_BYTES)
                && !DATA_FOLDERS.iter().any(|folder| file.path.contains(folder))
        });
        files.map(|(id, _)| id)
    }

    pub fn build_files_named(&self, name: &str) -> impl Iterator<Item = FileId> {
        self.build_files(move |file| file.name().eq_ignore_ascii_case(name))
    }

    /// The file at a path written in a build file of `folder`.
    pub fn find(&self, folder: &str, written: &str) -> Option<FileId> {
        self.tree.find(&paths::join(folder, written)?)
    }

    /// The closest file of that name in `folder` or above it.
    pub fn find_above(&self, folder: &str, name: &str) -> Option<FileId> {
        paths::folder_and_above(folder).find_map(|folder| self.find(folder, name))
    }

    /// The tree's own spelling of a folder written in a build file of `base`.
    pub fn find_folder(&self, base: &str, written: &str) -> Option<&'tree str> {
        let folder = paths::join(base, written)?;
        if folder.is_empty() {
            return Some("");
        }
        let (_, first) = self.tree.under(&folder).next()?;
        let (end, _) = first
            .path
            .match_indices('/')
            .nth(folder.matches('/').count())?;
        Some(&first.path[..end])
    }

    /// The jar or DLL with that file name that lies closest to `folder`.
    pub fn find_library(&self, file_name: &str, folder: &str) -> Option<FileId> {
        let candidates = self.libraries.get(&file_name.to_lowercase())?;
        candidates
            .iter()
            .rev()
            .copied()
            .max_by_key(|&file| paths::nearness(self.path(file), folder))
    }

    /// The files of one kind, at any depth below a folder, that are not skipped.
    pub fn files_under(
        &self,
        folder: &str,
        kind: FileKind,
    ) -> impl Iterator<Item = FileId> + use<'tree> {
        let files = self
            .tree
            .under(folder)
            .filter(move |(_, file)| file.kind == kind && file.skip.is_none());
        files.map(|(id, _)| id)
    }

    /// The files of one kind that a path with `*`, `?` or `**` names, in any letter case.
    pub fn matching(&self, folder: &str, written: &str, kind: FileKind) -> Vec<FileId> {
        let Some(pattern) = paths::join(folder, written) else {
            return Vec::new();
        };
        let Some(wildcard) = pattern.find(['*', '?']) else {
            return self
                .tree
                .find(&pattern)
                .filter(|&file| self.tree.file(file).kind == kind)
                .into_iter()
                .collect();
        };
        let fixed = paths::parent(&pattern[..wildcard]);
        let Some(base) = self.find_folder("", fixed) else {
            return Vec::new();
        };
        let mut candidates: Vec<_> = self.files_under(base, kind).collect();
        let rest = paths::below(fixed, &pattern).unwrap_or_default();
        if !candidates.is_empty() && !matches!(rest, "**" | "**/*" | "**/*.*") {
            let escaped = globset::escape(rest)
                .replace("[*]", "*")
                .replace("[?]", "?");
            let glob = GlobBuilder::new(&escaped)
                .case_insensitive(true)
                .literal_separator(true)
                .build();
            let Ok(matcher) = glob.and_then(|glob| globset::GlobSet::new([glob])) else {
                return Vec::new();
            };
            candidates.retain(|&file| {
                paths::below(base, self.path(file)).is_some_and(|path| matcher.is_match(path))
            });
        }
        candidates
    }

    /// Masked, as a property that holds a secret can be expanded into any stored value.
    pub fn read_text(&self, file: FileId) -> Option<Masked> {
        if self.tree.file(file).size > MAX_BUILD_FILE_BYTES {
            self.report(
                file,
                format!(
                    "larger than the limit of {} MB for a build file",
                    MAX_BUILD_FILE_BYTES >> 20
                ),
            );
            return None;
        }
        self.tree
            .read_text(file, None)
            .map(|text| text.masked())
            .inspect_err(|skip| self.report(file, skip.to_string()))
            .ok()
    }

    pub fn read_xml(&self, file: FileId) -> Option<XmlDocument> {
        let text = self.read_text(file)?;
        XmlDocument::parse(&text)
            .inspect_err(|error| self.report(file, error.to_string()))
            .ok()
    }

    /// Empty if there is no such file.
    pub fn read_properties(&self, folder: &str, written: &str) -> Properties {
        let text = self
            .find(folder, written)
            .and_then(|file| self.read_text(file));
        text.map(|text| Properties::parse(&text))
            .unwrap_or_default()
    }
}
