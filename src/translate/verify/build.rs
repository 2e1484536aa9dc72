//! Builds a probed copy of a project in a temporary folder, and runs its unit tests.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rayon::prelude::*;
use tempfile::TempDir;

use super::probes::Sites;
use super::toolchain::write;
use super::{csharp, java};
use crate::base::{Map, distinct};
use crate::translate::Target;

/// Where a C# service is built to.
pub(super) const SERVICE_OUTPUT: &str = "bin/service";

/// A project's files, by their relative paths with `/`.
pub type Files = BTreeMap<String, Vec<u8>>;

/// A compiler's message, with the path and line that it names.
pub type Complaint = (Option<(String, u32)>, String);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Tests,
    /// The tests, and a program that can be started.
    Service,
}

/// Its texts are not masked.
pub struct Build {
    folder: TempDir,
    pub errors: Vec<Complaint>,
    /// Why its tests were not run, if it has some.
    pub untested: Option<String>,
    pub tests: Vec<TestRun>,
    pub probes: Vec<Probe>,
}

/// A statement that notes when it runs.
pub struct Probe {
    pub path: String,
    pub offset: u32,
    pub line: u32,
}

pub struct TestRun {
    pub name: String,
    pub outcome: TestOutcome,
    /// The probes that it ran.
    pub hits: Vec<usize>,
}

pub enum TestOutcome {
    Passed,
    Skipped,
    /// The stack holds the project's own frames, innermost first.
    Failed {
        message: String,
        stack: Vec<(String, u32)>,
    },
}

/// What a toolchain is given.
pub(super) struct Project<'p> {
    pub root: &'p Path,
    pub files: &'p Files,
    pub sources: Vec<&'p str>,
    pub has_tests: bool,
    pub goal: Goal,
    probes: usize,
}

impl Project<'_> {
    pub fn probe_class(&self, template: &str) -> String {
        template.replace("0 /* probes */", &self.probes.to_string())
    }
}

pub fn is_test_file(path: &str) -> bool {
    path.starts_with("tests/") || path.starts_with("src/test/")
}

impl Target {
    /// Whether a project's file is compiled.
    pub fn is_source(self, path: &str) -> bool {
        let folders = Vec::from_iter(path.split('/').take(3));
        let is_resource = matches!(
            folders[..],
            ["src", _, "resources" | "webapp"] | [_, "Resources", ..]
        );
        !is_resource
            && path
                .rsplit_once('.')
                .is_some_and(|(_, end)| end == self.extension())
    }
}

/// Without links, version control, editors' folders and what a build left.
pub fn read_project(folder: &Path) -> Result<Files> {
    let mut walk = ignore::WalkBuilder::new(folder);
    walk.standard_filters(false);
    walk.filter_entry(|entry| {
        let is_output = [
            "target",
            "bin",
            "obj",
            ".git",
            ".vs",
            ".idea",
            ".bridge-lock",
        ]
        .iter()
        .any(|it| entry.file_name() == *it);
        let is_java_package = entry.depth() > 2;
        entry.depth() == 0 || !is_output || is_java_package
    });
    let mut files = Files::new();
    for entry in walk.build() {
        let entry = entry.with_context(|| format!("cannot read {}", folder.display()))?;
        if entry.file_type().is_some_and(|kind| kind.is_file()) {
            let path = entry.path();
            let content =
                fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
            let relative = path.strip_prefix(folder)?.to_string_lossy();
            files.insert(relative.replace('\\', "/"), content);
        }
    }
    Ok(files)
}

pub fn write_project(folder: &Path, files: &Files) -> Result<()> {
    files
        .iter()
        .try_for_each(|(path, content)| write(folder, path, content))
}

impl Build {
    pub fn run(
        target: Target,
        files: &Files,
        goal: Goal,
        is_probed: &(dyn Fn(&str) -> bool + Sync),
    ) -> Result<Self> {
        let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
        let root = folder.path();
        let sources = Vec::from_iter(
            files
                .keys()
                .map(String::as_str)
                .filter(|it| target.is_source(it)),
        );
        let has_tests = sources.iter().any(|path| is_test_file(path));
        let texts = Vec::from_iter(
            (sources
                .iter()
                .filter(|path| (has_tests || goal == Goal::Service) && is_probed(path)))
            .map(|&path| (path, encoding_rs::UTF_8.decode(&files[path])))
            .filter(|(_, (.., is_lossy))| !is_lossy),
        );
        let sites: Vec<_> = (texts.par_iter())
            .filter_map(|(path, (text, ..))| Some((*path, Sites::find(text, target.language())?)))
            .collect();
        let (mut probes, mut probed) = (Vec::new(), Map::default());
        for (path, sites) in sites {
            let number = |offset, line| {
                let path = path.to_owned();
                probes.push(Probe { path, offset, line });
                probes.len() - 1
            };
            probed.insert(path, sites.probed(number));
        }
        for (path, content) in files {
            write(
                root,
                path,
                probed
                    .get(path.as_str())
                    .map_or(&content[..], String::as_bytes),
            )?;
        }
        let project = Project {
            root,
            files,
            sources,
            has_tests,
            goal,
            probes: probes.len(),
        };
        let built = match target {
            Target::Java => java::build(&project)?,
            Target::CSharp => csharp::build(&project)?,
        };
        let results = fs::read(root.join("results.tsv")).unwrap_or_default();
        Ok(Self {
            errors: distinct(built.errors),
            untested: built.untested,
            tests: test_runs(&String::from_utf8_lossy(&results), &project.sources),
            probes,
            folder,
        })
    }

    pub fn root(&self) -> &Path {
        self.folder.path()
    }

    /// The archive or assembly that [`Goal::Service`] gives.
    pub fn program(&self) -> Option<PathBuf> {
        let folders = ["target", SERVICE_OUTPUT].map(|folder| self.root().join(folder));
        let mut paths =
            (folders.iter().flat_map(fs::read_dir).flatten().flatten()).map(|it| it.path());
        paths.find(|path| match path.extension().and_then(|end| end.to_str()) {
            Some("jar" | "war") => true,
            Some("dll") => path.with_extension("runtimeconfig.json").exists(),
            _ => false,
        })
    }
}

/// The runners in `templates/translate/verify` say what the lines hold.
fn test_runs(results: &str, sources: &[&str]) -> Vec<TestRun> {
    let mut by_name: Map<&str, Vec<&str>> = Map::default();
    for path in sources {
        by_name
            .entry(path.rsplit('/').next().unwrap_or(path))
            .or_default()
            .push(path);
    }
    // A stack names files without their folders.
    let places = |stack: &str| {
        let frames = stack.split('|').filter_map(|frame| frame.rsplit_once(':'));
        let places = frames.flat_map(|(name, line)| {
            let paths = by_name.get(name).into_iter().flatten();
            paths.filter_map(move |path| Some((path.to_string(), line.parse().ok()?)))
        });
        places.collect()
    };
    let mut lines = results.lines().peekable();
    let mut runs = Vec::new();
    while let Some(line) = lines.next() {
        let mut fields = line.splitn(5, '\t');
        let [outcome, name, hits, stack, message] =
            std::array::from_fn(|_| fields.next().unwrap_or_default());
        let failed = |message: &str| TestOutcome::Failed {
            message: message.to_owned(),
            stack: places(stack),
        };
        let outcome = match outcome {
            "passed" => TestOutcome::Passed,
            "skipped" => TestOutcome::Skipped,
            "failed" => failed(message),
            "started" if lines.peek().is_none() => {
                failed("It never ended, or it ended the process. Later tests were not run.")
            }
            _ => continue,
        };
        runs.push(TestRun {
            name: name.to_owned(),
            outcome,
            hits: hits.split(',').filter_map(|hit| hit.parse().ok()).collect(),
        });
    }
    runs
}
