//! What frameworks mean by code and configuration: entry points, wiring and data access.
//!
//! A framework is one file with a [`Finder`], listed in its folder's `FINDERS`.

mod data;
mod delegates;
mod dotnet_entry;
mod findings;
mod java_entry;
pub mod lombok;
mod outside;
mod recognised;
pub mod screens;
mod wiring;

use std::sync::OnceLock;

use rayon::prelude::*;

pub use dotnet_entry::aspnet;
pub use findings::*;
pub use java_entry::is_guard_of;
pub use wiring::dotnet::supplies::{self, Supply};
pub use wiring::spring_beans::{self, SpringBeans};

use crate::base::{FileId, Language, Set};
use crate::config::pages::Site;
use crate::config::{Documents, Settings};
use crate::project::Project;
use crate::resolve::{Code, Evaluator, TypeId};
use crate::source::SourceTree;

/// One language's code, and the tree around it.
pub struct Context<'c> {
    pub language: Language,
    pub code: &'c Code<'c>,
    pub tree: &'c SourceTree,
    pub project: &'c Project,
    pub documents: &'c Documents,
    /// Every page, already scanned, with its includes, layouts and controls.
    pub site: &'c Site<'c>,
    pub settings: &'c Settings<'c>,
    pub test_files: &'c Set<FileId>,
    pub spring_beans: OnceLock<SpringBeans>,
}

impl<'c> Context<'c> {
    pub fn evaluator(&self) -> Evaluator<'c> {
        Evaluator::new(self.code, self.settings)
    }

    pub fn is_test(&self, file: FileId) -> bool {
        self.test_files.contains(&file)
    }

    pub fn spring_beans(&self) -> &SpringBeans {
        self.spring_beans.get_or_init(|| SpringBeans::new(self))
    }

    /// The class that holds the code inside a page. `None` if the page has none.
    pub fn page_class(&self, file: FileId) -> Option<TypeId> {
        self.code.program.page_class(&self.tree.file(file).path)
    }

    /// The source type that a configuration file names. Of namesakes, that of the file's module.
    pub fn class_named(&self, written: &str, by: FileId) -> Option<TypeId> {
        let module = (self.documents.get(by))
            .and_then(|document| self.project.module_around(&document.path));
        self.code
            .types_named(written)
            .into_iter()
            .min_by_key(|&class| {
                let file = self.code.place_of_type(class).file;
                (self.is_test(file), self.project.module_of(file) != module)
            })
    }
}

type Finder = fn(&Context, &mut Findings);

const FINDERS: &[&[Finder]] = &[
    data::FINDERS,
    delegates::FINDERS,
    dotnet_entry::FINDERS,
    java_entry::FINDERS,
    outside::FINDERS,
    recognised::FINDERS,
    screens::FINDERS,
    wiring::FINDERS,
];

pub fn find(context: &Context) -> Findings {
    // Reading them is parallel work, during which a thread could pick up a finder that waits for them.
    context.spring_beans();
    let run = |finder: &Finder| {
        let mut findings = Findings::default();
        finder(context, &mut findings);
        findings
    };
    FINDERS
        .concat()
        .par_iter()
        .with_max_len(1)
        .map(run)
        .reduce(Findings::default, Findings::append)
}
