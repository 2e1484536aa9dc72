//! All the pages of a tree, each scanned once, and the paths by which they name each other.

use rayon::prelude::*;

use super::parts::{self, Part, PartKind};
use super::web_config::PageDefaults;
use super::{Dialect, Page, tiles};
use crate::base::{FileId, Set, contain_panic, has_suffix};
use crate::config::{Document, Documents};
use crate::source::{Origin, SourceTree};

pub struct Site<'d> {
    pub tree: &'d SourceTree,
    /// In file order.
    pub pages: Vec<SitePage<'d>>,
    pub(super) defaults: Vec<PageDefaults<'d>>,
    /// The folders that hold a `WEB-INF`, a .NET project file or a `Global.asax`.
    roots: Set<&'d str>,
}

pub struct SitePage<'d> {
    pub document: &'d Document,
    pub page: Page<'d>,
    /// Its includes, layouts and controls.
    pub parts: Vec<Part>,
}

/// From the folder that holds `path` up to the root, which is empty.
pub fn folders_above(path: &str) -> impl DoubleEndedIterator<Item = &str> {
    let folders = path.match_indices('/').map(|(end, _)| &path[..end]);
    folders.rev().chain([""])
}

impl<'d> Site<'d> {
    pub fn new(tree: &'d SourceTree, documents: &'d Documents) -> Self {
        let scan = |document: &'d Document| {
            let dialect = Dialect::of(&document.path)?;
            let is_wanted = document.origin != Origin::BuildOutput;
            let page = is_wanted.then(|| contain_panic(|| Page::scan(&document.text, dialect)));
            Some(SitePage {
                document,
                page: page?.ok()?,
                parts: Vec::new(),
            })
        };
        let mut site = Self {
            tree,
            pages: documents.0.par_iter().filter_map(scan).collect(),
            defaults: Vec::new(),
            roots: web_roots(tree),
        };
        if site.pages.is_empty() {
            return site;
        }
        site.defaults = PageDefaults::read_all(documents);
        let written = site.pages.par_iter().map(|page| parts::of(&site, page));
        let written: Vec<_> = written.collect();
        for (page, parts) in site.pages.iter_mut().zip(written) {
            page.parts = parts;
        }
        let mut implied = tiles::parts(&site, documents);
        implied.extend(parts::preludes(&site, documents));
        implied.extend(parts::default_layouts(&site));
        for (file, part) in implied {
            if let Some(index) = site.index_of(file) {
                site.pages[index].parts.push(part);
            }
        }
        for page in &mut site.pages {
            let mut seen = Set::from_iter([page.document.file]);
            page.parts.retain(|part| seen.insert(part.file));
        }
        site
    }

    pub fn index_of(&self, file: FileId) -> Option<usize> {
        let found = (self.pages).binary_search_by_key(&file, |page| page.document.file);
        found.ok()
    }

    pub fn page(&self, file: FileId) -> Option<&SitePage<'d>> {
        Some(&self.pages[self.index_of(file)?])
    }

    /// The folder that `/` stands for in a file.
    pub fn root_of<'path>(&self, path: &'path str) -> Option<&'path str> {
        let mut folders = folders_above(path);
        folders.find(|folder| {
            self.roots.contains(folder) || has_suffix(folder, &["/webapp", "META-INF/resources"])
        })
    }

    /// The file that a path leads to when the file at `from` writes it.
    pub fn locate(&self, from: &str, written: &str) -> Option<FileId> {
        let written = written.split(['?', '#']).next()?.trim();
        let under = |folder: &str, path: &str| self.tree.find(&format!("{folder}/{path}"));
        let rooted = written.trim_start_matches('~');
        if rooted.starts_with(['/', '\\']) {
            let mut roots = (self.root_of(from).into_iter()).chain(folders_above(from).rev());
            return roots.find_map(|root| under(root, rooted));
        }
        under(folders_above(from).next()?, written)
    }

    /// A page, and the parts that it reaches at any depth through those that are `followed`.
    pub fn assembled(&self, file: FileId, followed: impl Fn(PartKind) -> bool) -> Vec<FileId> {
        let (mut files, mut seen) = (vec![file], Set::from_iter([file]));
        let mut next = 0;
        while let Some(&file) = files.get(next) {
            let parts = self.page(file).into_iter().flat_map(|page| &page.parts);
            let parts = parts.filter(|part| followed(part.kind) && seen.insert(part.file));
            files.extend(parts.map(|part| part.file));
            next += 1;
        }
        files
    }
}

fn web_roots(tree: &SourceTree) -> Set<&str> {
    let roots = tree.files().iter().filter_map(|file| {
        let mut folders = folders_above(&file.path).rev();
        if let Some(hidden) = folders.find(|it| has_suffix(it, &["WEB-INF"])) {
            return folders_above(hidden).next();
        }
        let name = file.name();
        (has_suffix(name, &[".csproj"]) || name.eq_ignore_ascii_case("global.asax"))
            .then(|| file.folder())
    });
    roots.collect()
}
