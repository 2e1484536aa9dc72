//! C# to Java and Java to C#. `docs/translation.md` describes the parts.
//!
//! A direction lowers resolved code to the [`tree`], asking the [`mapping`] data for each library member.
//! Passes then make the tree valid, and one printer serves both languages.

pub mod comments;
pub mod doc_comments;
pub mod families;
pub mod flow;
mod fragile;
pub mod gap;
pub mod hoist;
pub mod input;
pub mod mapping;
pub mod names;
mod print;
mod project;
mod record;
mod secrets;
mod summary;
mod support;
mod to_csharp;
pub mod to_java;
pub mod tree;
pub mod verify;

use std::path::PathBuf;

use anyhow::Result;
use rayon::prelude::*;

pub use input::Input;
pub use mapping::Mappings;
pub use project::Dependency;
pub use record::{Note, NoteKind, OutputFile, TranslatedMember, Translation, ranked};
pub use secrets::Secrets;
pub use summary::Summary;

use crate::base::Language;
use crate::source::SourceTree;
use tree::Type;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Java,
    CSharp,
}

impl Target {
    pub fn other(self) -> Self {
        match self {
            Self::Java => Self::CSharp,
            Self::CSharp => Self::Java,
        }
    }

    pub fn source_language(self) -> Language {
        match self {
            Self::Java => Language::CSharp,
            Self::CSharp => Language::Java,
        }
    }

    pub fn language(self) -> Language {
        self.other().source_language()
    }

    pub fn title(self) -> &'static str {
        ["Java", "C#"][self as usize]
    }

    pub fn extension(self) -> &'static str {
        ["java", "cs"][self as usize]
    }

    pub fn support_namespace(self) -> &'static str {
        ["bridge.support", "Bridge.Support"][self as usize]
    }

    /// A class of the support library. Printing it brings its source along.
    pub fn support(self, name: &str) -> Type {
        Type::named(self.support_namespace(), name)
    }
}

pub struct Request {
    pub target: Target,
    /// Files, folders and types. With none, the whole tree.
    pub only: Vec<String>,
    /// The user's mapping and support files, and folders of them.
    pub mappings: Vec<PathBuf>,
}

/// Runs on the threads of [`crate::scan::workers`].
pub fn translate(tree: &SourceTree, request: &Request) -> Result<Translation> {
    let target = request.target;
    let mappings = Mappings::load(target, &request.mappings)?;
    let input = Input::read(tree, target, &mappings, &request.only)?;
    let mut files = match target {
        Target::Java => to_java::translate(&input).0,
        Target::CSharp => to_csharp::translate(&input),
    };
    let translation = assemble(tree, &input, &mut files, target);
    // The process ends soon, and freeing millions of nodes would only delay that.
    std::mem::forget((files, input));
    Ok(translation?.0)
}

/// Makes lowered files valid and prints them as a project. Also gives the packages that it needs.
pub fn assemble(
    tree: &SourceTree,
    input: &Input,
    files: &mut [tree::File],
    target: Target,
) -> Result<(Translation, Vec<Dependency>)> {
    files.par_iter_mut().for_each(|file| {
        hoist::member(&mut file.declaration, target);
        if target == Target::Java {
            file.declaration
                .blocks_mut()
                .into_iter()
                .for_each(flow::drop_unreachable);
        }
    });
    project::assemble(tree, input, files, target)
}
