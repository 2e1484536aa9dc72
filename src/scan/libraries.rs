//! Opens the libraries that a language's modules use.

use std::fs::File;

use anyhow::Result;
use rayon::prelude::*;

use super::code::FileOutcome;
use crate::base::{FileId, Language, contain_panic, distinct};
use crate::facts::FileStatus;
use crate::project::{Module, ModuleLanguage, Project};
use crate::resolve::LibraryLayers;
use crate::source::SourceTree;
use crate::stubs::{self, Bundle, Library};

pub fn open(
    tree: &SourceTree,
    project: &Project,
    language: Language,
) -> (LibraryLayers, Vec<FileOutcome>) {
    let modules: Vec<&Module> = project
        .modules
        .iter()
        .filter(|module| module.language == ModuleLanguage::Analysed(language))
        .collect();
    let in_tree: Vec<FileId> = distinct(
        modules
            .iter()
            .flat_map(|module| module.libraries.iter().copied()),
    );
    let cached = distinct(modules.iter().flat_map(|module| &module.cached_libraries));

    let from_tree = |&file: &FileId| {
        read(
            tree.open_binary(file)
                .map_err(|skip| anyhow::anyhow!("{skip}"))?,
            language,
        )
    };
    let opened: Vec<Result<Box<dyn Library>>> = in_tree.par_iter().map(from_tree).collect();
    let outcome = |(&file, library): (&FileId, &Result<_>)| FileOutcome {
        file,
        status: if library.is_ok() {
            FileStatus::Read
        } else {
            FileStatus::Skipped
        },
        reason: library.as_ref().err().map(ToString::to_string),
    };
    let outcomes = in_tree.iter().zip(&opened).map(outcome).collect();

    let mut found: Vec<_> = opened.into_iter().flatten().collect();
    found.par_extend(
        cached
            .par_iter()
            .filter_map(|path| read(File::open(path).ok()?, language).ok()),
    );
    found.retain(|library| !is_base_library(library.as_ref()));
    let unpack = |bundle| Box::new(stubs::bundled(bundle)) as Box<dyn Library>;
    let (platform, bundled) = rayon::join(
        || (language == Language::Java).then(|| unpack(Bundle::Jdk)),
        || {
            bundles(language, &modules)
                .into_par_iter()
                .map(unpack)
                .collect()
        },
    );
    let layers = LibraryLayers {
        platform,
        found,
        bundled,
        abridged: (language == Language::CSharp).then(|| unpack(Bundle::NuGet)),
    };
    (layers, outcomes)
}

fn read(file: File, language: Language) -> Result<Box<dyn Library>> {
    contain_panic(|| match language {
        Language::Java => Ok(Box::new(stubs::open_jar(file)?) as _),
        Language::CSharp => Ok(Box::new(stubs::open_assembly(file)?) as _),
    })?
}

/// A copy of the platform in the tree is often a cut-down or very old one.
fn is_base_library(library: &dyn Library) -> bool {
    let object = crate::name!("Object");
    library
        .types()
        .iter()
        .any(|ty| ty.name == object && matches!(ty.namespace.as_str(), "System" | "java.lang"))
}

/// Of the two .NET platforms, the one that most modules target comes first.
fn bundles(language: Language, modules: &[&Module]) -> Vec<Bundle> {
    let count =
        |targets: fn(&Module) -> bool| modules.iter().filter(|module| targets(module)).count();
    let framework = count(|module| module.platform.is_dotnet_framework());
    let core = count(|module| module.platform.is_dotnet_core_or_standard());
    match (language, framework, core) {
        (Language::Java, ..) => vec![Bundle::JavaEe, Bundle::JavaFrameworks],
        (_, 1.., 0) => vec![Bundle::NetFramework],
        (_, 0, 1..) => vec![Bundle::NetCore],
        _ if core > framework => vec![Bundle::NetCore, Bundle::NetFramework],
        _ => vec![Bundle::NetFramework, Bundle::NetCore],
    }
}
