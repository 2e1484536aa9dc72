//! What each library member becomes, as data. `docs/translation.md` gives the format.

mod entry;
mod expand;
mod file;
mod found;
mod keys;
mod lookup;
mod parser;
mod pattern;
mod reader;
mod saving;
mod template;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use include_dir::{Dir, File, include_dir};

pub use expand::{Host, Operand, Slot};
pub use found::{Argument, Found, Use};
pub use keys::NamedMembers;
pub use lookup::Subject;

use super::Target;
use super::project::Dependency;
use crate::base::{Map, Name, Set};
use file::{MapFile, Section};

static BUNDLED: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates/translate");

pub struct Mappings {
    target: Target,
    files: Vec<MapFile>,
    /// By the type's simple name, users' first.
    sections: Map<Name, Vec<Section>>,
    /// The source of each support class, by its name.
    pub support: BTreeMap<String, String>,
}

impl Mappings {
    /// `extra` names the user's files and folders. One replaces the bundled file of the same name.
    pub fn load(target: Target, extra: &[PathBuf]) -> Result<Self> {
        Self::load_with(target, extra, None)
    }

    /// The files of `framework` come after the user's and before the other bundled ones.
    pub fn load_with(target: Target, extra: &[PathBuf], framework: Option<&Dir>) -> Result<Self> {
        let mut texts = Vec::new();
        for path in extra {
            let count = texts.len();
            read_all(path, target, &mut texts)?;
            ensure!(
                texts.len() > count,
                "{} is no .map or .{} file, and holds none",
                path.display(),
                target.extension()
            );
        }
        let own_count = texts.len();
        let folder = BUNDLED.get_dir(["to-java", "to-csharp"][target as usize]);
        for file in framework.into_iter().chain(folder).flat_map(files_below) {
            if texts[..own_count]
                .iter()
                .all(|(path, _)| path.file_name() != file.path().file_name())
            {
                texts.push((
                    file.path().to_owned(),
                    file.contents_utf8().unwrap_or_default().to_owned(),
                ));
            }
        }
        let mut mappings = Self {
            target,
            files: Vec::new(),
            sections: Map::default(),
            support: BTreeMap::new(),
        };
        let mut own_files = 0;
        for (index, (path, text)) in texts.into_iter().enumerate() {
            if path
                .extension()
                .is_some_and(|extension| extension == target.extension())
            {
                let name = path.file_stem().unwrap_or_default().to_string_lossy();
                mappings
                    .support
                    .insert(name.into_owned(), text.replace("\r\n", "\n"));
                continue;
            }
            let (file, sections) = MapFile::read(
                path.display().to_string(),
                &text,
                mappings.files.len(),
                target,
            )
            .map_err(|error| anyhow!(error))?;
            for section in sections {
                mappings
                    .sections
                    .entry(section.simple_name())
                    .or_default()
                    .push(section);
            }
            mappings.files.push(file);
            own_files += usize::from(index < own_count);
        }
        let problems = mappings.problems_in(own_files);
        ensure!(problems.is_empty(), "{}", problems.join("; "));
        Ok(mappings)
    }

    /// What is wrong with any entry. Bundled entries are otherwise read only when they are used.
    pub fn problems(&self) -> Vec<String> {
        self.problems_in(self.files.len())
    }

    fn problems_in(&self, file_count: usize) -> Vec<String> {
        let mut problems = Vec::new();
        for section in self
            .sections
            .values()
            .flatten()
            .filter(|section| section.file < file_count)
        {
            let table = section.table();
            let faulty = table
                .entries
                .iter()
                .filter_map(|entry| Some((entry.line, self.check(section, entry).err()?)));
            problems.extend(
                table
                    .problems
                    .iter()
                    .cloned()
                    .chain(faulty)
                    .map(|(line, problem)| (section.file, line, problem)),
            );
        }
        problems.sort();
        problems.dedup();
        (problems
            .iter()
            .map(|(file, line, problem)| format!("{}:{line}: {problem}", self.files[*file].path)))
        .collect()
    }

    /// The packages for the namespaces that main code and tests use.
    pub(super) fn dependencies(&self, namespaces: &[Set<&str>; 2]) -> Vec<Dependency> {
        let mut is_for_tests: BTreeMap<&str, bool> = BTreeMap::new();
        for (prefix, packages) in self.files.iter().flat_map(|file| &file.dependencies) {
            let is_under = |namespace: &&str| {
                namespace
                    .strip_prefix(prefix)
                    .is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
            };
            if let Some(side) = namespaces.iter().position(|used| used.iter().any(is_under)) {
                packages
                    .iter()
                    .for_each(|package| *is_for_tests.entry(package).or_insert(true) &= side == 1);
            }
        }
        (is_for_tests.into_iter())
            .map(|(package, is_for_tests)| Dependency {
                coordinates: package.split(':').map(str::to_owned).collect(),
                is_for_tests,
            })
            .collect()
    }
}

fn files_below<'d>(folder: &'d Dir<'d>) -> Vec<&'d File<'d>> {
    folder
        .files()
        .chain(folder.dirs().flat_map(files_below))
        .collect()
}

fn read_all(path: &Path, target: Target, texts: &mut Vec<(PathBuf, String)>) -> Result<()> {
    for entry in ignore::WalkBuilder::new(path)
        .standard_filters(false)
        .sort_by_file_name(Ord::cmp)
        .build()
    {
        let path = entry
            .with_context(|| format!("cannot read {}", path.display()))?
            .into_path();
        if path.extension().is_some_and(|extension| {
            extension.eq_ignore_ascii_case("map") || extension == target.extension()
        }) {
            let bytes =
                fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
            let (text, _, is_lossy) = encoding_rs::UTF_8.decode(&bytes);
            ensure!(
                !is_lossy && !text.contains('\0'),
                "{} is not UTF-8 text",
                path.display()
            );
            texts.push((path, text.into_owned()));
        }
    }
    Ok(())
}
