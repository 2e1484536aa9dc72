//! The pipeline from a folder to its facts.

mod code;
mod files;
mod libraries;
mod memory;
mod modules;
mod output;
mod pages;
mod progress;
mod xml_files;

use std::path::Path;

use anyhow::{Result, bail};
use rayon::{ThreadPool, ThreadPoolBuilder};

pub use code::program_of;
pub use files::{declared_encoding, holds_as_test};
pub use memory::Memory;
pub use output::{Ledger, OutputFolder, Stage, lies_inside, make_replaceable};
pub use progress::Progress;

use crate::architecture::{self, Regrouping};
use crate::base::{WORKER_STACK_BYTES, contain_panic};
use crate::config::Settings;
use crate::config::pages::Site;
use crate::facts::{About, Facts};
use crate::frameworks::{Context, screens};
use crate::graph;
use crate::project;
use crate::resolve::Code;
use crate::rules::{self, Outcome, Search, Selection};
use crate::source::{History, Origin, SourceFile, SourceTree};

/// The threads that [`open`] and [`analyse`] must run on. `None` gives one for each core.
pub fn workers(jobs: Option<usize>) -> Result<ThreadPool> {
    let builder = ThreadPoolBuilder::new().stack_size(WORKER_STACK_BYTES);
    Ok(builder.num_threads(jobs.unwrap_or(0)).build()?)
}

/// Lists a folder, which must hold some Java or C#.
pub fn open(folder: &Path, progress: &Progress) -> Result<SourceTree> {
    let tree = progress.phase("Listing files", || {
        SourceTree::open(folder).map(SourceTree::with_copied_libraries_vendored)
    })?;
    if tree
        .files()
        .iter()
        .all(|file| file.kind.language().is_none())
    {
        bail!("{} holds no Java or C# source", folder.display());
    }
    Ok(tree)
}

/// The name of the scanned folder.
pub fn system_name(tree: &SourceTree) -> String {
    let name = tree.root().file_name();
    name.map_or("system".into(), |name| name.to_string_lossy().into_owned())
}

/// Hands over each language's resolved source, without the code of pages.
pub fn visit_source(
    tree: &SourceTree,
    project: &project::Project,
    memory: Option<&Memory>,
    mut visit: impl FnMut(crate::base::Language, &Code),
) {
    let (no_rules, progress) = (Selection::default(), &Progress::hidden());
    let read = files::read_all(
        tree,
        project,
        &Search::new(&no_rules, tree),
        memory,
        progress,
    );
    for (language, model, _) in code::models(tree, project, read.units, Vec::new(), progress) {
        visit(language, &Code::new(&model));
    }
}

/// Sets code that the caller has resolved among the tree's pages and configuration.
pub fn with_context<T>(
    tree: &SourceTree,
    project: &project::Project,
    language: crate::base::Language,
    code: &Code,
    visit: impl for<'c> FnOnce(&'c Context<'c>) -> T,
) -> T {
    let documents = &files::documents(tree);
    let is_test = |(id, file): &(_, &SourceFile)| {
        let module = project.module_of(*id).map(|it| project.module(it));
        file.origin == Origin::Test || module.is_some_and(|it| holds_as_test(it, file))
    };
    visit(&Context {
        language,
        code,
        tree,
        project,
        documents,
        site: &Site::new(tree, documents),
        settings: &Settings::new(documents),
        test_files: &tree.iter().filter(is_test).map(|(id, _)| id).collect(),
        spring_beans: Default::default(),
    })
}

/// Only what the rules find, with no call graph, so incidents name no method.
pub fn apply_rules<'r>(
    tree: &SourceTree,
    project: &project::Project,
    selection: &Selection<'r>,
    memory: Option<&Memory>,
) -> Outcome<'r> {
    let (search, progress) = (Search::new(selection, tree), &Progress::hidden());
    let mut read = files::read_all(tree, project, &search, memory, progress);
    if search.needs_code() {
        let site = Site::new(tree, &read.documents);
        let page_units = pages::lower_all(&site, project, &read.units, &mut read.files);
        for (language, model, _) in code::models(tree, project, read.units, page_units, progress) {
            search.in_code(language, &Code::new(&model), None);
        }
    }
    search.conclude(project, &read.files)
}

/// How much a scan works out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Extent {
    /// Code, entry points, tables and screens: no findings, business rules, history or architecture.
    Chains,
    Whole,
}

pub struct Manner<'m> {
    pub extent: Extent,
    /// Given by a process that outlives the scan. Without it, large structures are never freed.
    pub memory: Option<&'m Memory>,
    pub progress: &'m Progress,
}

pub fn analyse<'r>(
    tree: &SourceTree,
    selection: &Selection<'r>,
    regrouping: &Regrouping,
    manner: &Manner,
) -> (Facts, Outcome<'r>) {
    manner.memory.inspect(|memory| memory.forget_deleted(tree));
    if manner.extent == Extent::Chains {
        return analyse_files(tree, selection, regrouping, manner);
    }
    let read_history = || contain_panic(|| History::read(tree)).unwrap_or_default();
    let ((mut facts, outcome), history) = rayon::join(
        || analyse_files(tree, selection, regrouping, manner),
        read_history,
    );
    facts.history = graph::hotspots(&history, &facts);
    (facts, outcome)
}

fn analyse_files<'r>(
    tree: &SourceTree,
    selection: &Selection<'r>,
    regrouping: &Regrouping,
    manner: &Manner,
) -> (Facts, Outcome<'r>) {
    let progress = manner.progress;
    let search = progress.phase("Indexing rules", || Search::new(selection, tree));
    let project = progress.phase("Reading projects", || project::discover(tree));
    let mut read = progress.phase("Reading files", || {
        files::read_all(tree, &project, &search, manner.memory, progress)
    });
    let (site, page_units) = progress.phase("Reading pages", || {
        let site = Site::new(tree, &read.documents);
        let units = pages::lower_all(&site, &project, &read.units, &mut read.files);
        (site, units)
    });
    let analysis = code::analyse(
        &site,
        &project,
        read.units,
        page_units,
        &read.documents,
        &search,
        manner,
    );
    let mut facts = Facts {
        about: About {
            system: system_name(tree),
            folder: tree.root().to_string_lossy().into_owned(),
            bridge_version: env!("CARGO_PKG_VERSION"),
        },
        files: read.files,
        secrets: read.secrets,
        stamps: read.stamps,
        code: analysis.facts,
        frameworks: analysis.frameworks,
        chains: analysis.chains,
        business_rules: analysis.business_rules,
        ..Facts::default()
    };
    modules::record(&project, &mut facts);
    files::record_outcomes(analysis.file_outcomes, &mut facts);
    xml_files::mark_broken(&read.documents, &read.entity_files, &mut facts.files);
    let find_screens = || {
        progress.phase("Reading screens", || {
            screens::find(&site, &analysis.bundles, &facts)
        })
    };
    if manner.extent == Extent::Chains {
        facts.screens = find_screens();
        return (facts, Outcome::default());
    }
    let outcome;
    (facts.screens, outcome) = rayon::join(find_screens, || {
        progress.phase("Evaluating rules", || {
            search.conclude(&project, &facts.files)
        })
    });
    facts.graph = progress.phase("Finding cycles", || graph::dependencies(&facts));
    facts.rules = progress.phase("Recording findings", || rules::record(&outcome, &facts));
    facts.architecture = progress.phase("Finding components", || {
        architecture::build(&facts, regrouping)
    });
    (facts, outcome)
}
