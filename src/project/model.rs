//! What the build files of a tree say about it.

use std::fmt;
use std::path::PathBuf;

use super::Platform;
use crate::base::{FileId, Language, Map, ModuleId, Set};

#[derive(Clone, Debug, Default)]
pub struct Project {
    /// In order of path, indexed by [`ModuleId`].
    pub modules: Vec<Module>,
    /// In order of file.
    pub problems: Vec<Problem>,
    pub(super) memberships: Map<FileId, Membership>,
    pub(super) modules_by_folder: Map<String, ModuleId>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Membership {
    CompiledBy(ModuleId),
    LeftOutOf(ModuleId),
}

impl Membership {
    pub(super) fn module(self) -> ModuleId {
        let (Self::CompiledBy(module) | Self::LeftOutOf(module)) = self;
        module
    }
}

impl Project {
    pub fn module(&self, id: ModuleId) -> &Module {
        &self.modules[id.index()]
    }

    pub fn iter(&self) -> impl Iterator<Item = (ModuleId, &Module)> {
        (0..).map(ModuleId::new).zip(&self.modules)
    }

    /// The module that compiles a Java or C# file. `None` if the file is excluded or of another kind.
    pub fn module_of(&self, file: FileId) -> Option<ModuleId> {
        match self.memberships.get(&file)? {
            Membership::CompiledBy(module) => Some(*module),
            Membership::LeftOutOf(_) => None,
        }
    }

    /// The module whose folder most closely holds a path: the owner of a page or a configuration file.
    pub fn module_around(&self, path: &str) -> Option<ModuleId> {
        super::paths::folders_above(path)
            .find_map(|folder| self.modules_by_folder.get(folder).copied())
    }

    /// The module and those that it uses, directly or not.
    pub fn reached_from(&self, start: ModuleId) -> Set<ModuleId> {
        let (mut reached, mut pending) = (Set::default(), vec![start]);
        while let Some(module) = pending.pop() {
            if reached.insert(module) {
                pending.extend(&self.module(module).references);
            }
        }
        reached
    }

    /// Why a C# file is no part of the system.
    pub fn exclusion(&self, file: FileId) -> Option<String> {
        match self.memberships.get(&file)? {
            Membership::CompiledBy(_) => None,
            Membership::LeftOutOf(module) => Some(format!(
                "not included by the project {}",
                self.module(*module).name
            )),
        }
    }
}

/// A build file that is broken or only partly understood.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    pub file: FileId,
    pub reason: String,
}

#[derive(Clone, Debug)]
pub struct Module {
    /// Unique in the project.
    pub name: String,
    /// Its folder, or `.` for the root.
    pub path: String,
    pub build_system: BuildSystem,
    pub build_file: Option<FileId>,
    pub language: ModuleLanguage,
    pub packaging: Packaging,
    pub platform: Platform,
    pub is_test: bool,
    /// The label that the build declares for its source, such as `GBK`.
    pub encoding: Option<String>,
    /// Direct references only.
    pub references: Vec<ModuleId>,
    /// False where no build file says all that the source can see, so that it may use any module.
    pub has_complete_references: bool,
    pub dependencies: Vec<Dependency>,
    /// The jars and DLLs of the tree that it uses.
    pub libraries: Vec<FileId>,
    /// Its dependencies' jars and DLLs in this machine's package caches, direct ones first.
    pub cached_libraries: Vec<PathBuf>,
    /// Source files that it compiles but that [`Project::module_of`] gives to another module.
    pub linked_files: Vec<FileId>,
    /// The folders of a Java module's tests.
    pub test_roots: Vec<String>,
    /// Assemblies of the .NET platform that it names, such as `System.Web`.
    pub framework_references: Vec<String>,
    pub implicit_usings: Vec<ImplicitUsing>,
    /// For `#if`, in the default configuration.
    pub defined_symbols: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dependency {
    /// `group:artifact`, a package id, or the name of a jar or assembly.
    pub name: String,
    pub version: Option<String>,
    /// In the build system's own words, such as `test`, `implementation` or `package`.
    pub scope: String,
    /// Where it is declared, which may be a file that the module inherits.
    pub file: FileId,
    pub line: u32,
}

/// A `global using` that the build adds to every file of the module.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImplicitUsing {
    pub target: String,
    pub is_static: bool,
    pub alias: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BuildSystem {
    Maven,
    Gradle,
    Ant,
    Eclipse,
    /// A project file that lists its source.
    MsBuild,
    /// An SDK-style project file.
    DotNetSdk,
    WebSite,
    Loose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModuleLanguage {
    Analysed(Language),
    /// Holds the language's name, such as `VB.NET`.
    NotAnalysed(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Packaging {
    Jar,
    War,
    Ear,
    Ejb,
    /// An aggregator, a parent or a BOM.
    Pom,
    Exe,
    Library,
    WebApplication,
    WebSite,
    Unknown,
}

impl fmt::Display for BuildSystem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Maven => "Maven",
            Self::Gradle => "Gradle",
            Self::Ant => "Ant",
            Self::Eclipse => "Eclipse",
            Self::MsBuild => "MSBuild",
            Self::DotNetSdk => ".NET SDK",
            Self::WebSite => "Web Site",
            Self::Loose => "none",
        })
    }
}

impl fmt::Display for ModuleLanguage {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Analysed(Language::Java) => "Java",
            Self::Analysed(Language::CSharp) => "C#",
            Self::NotAnalysed(name) => name,
        })
    }
}

impl fmt::Display for Packaging {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Jar => "jar",
            Self::War => "war",
            Self::Ear => "ear",
            Self::Ejb => "ejb",
            Self::Pom => "pom",
            Self::Exe => "exe",
            Self::Library => "library",
            Self::WebApplication => "web application",
            Self::WebSite => "web site",
            Self::Unknown => "unknown",
        })
    }
}
