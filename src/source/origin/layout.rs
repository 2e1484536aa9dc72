//! What the names of folders say, given where the project files lie.

use bitflags::bitflags;

use super::Origin;
use crate::base::{Map, has_suffix};
use crate::source::{FileKind, SourceFile, path};

bitflags! {
    /// The project files that lie directly in a folder.
    #[derive(Clone, Copy, Default)]
    pub(super) struct Projects: u8 {
        const MAVEN = 1;
        const GRADLE = 1 << 1;
        const DOTNET = 1 << 2;
        /// Ant, Eclipse, IntelliJ or a solution: tools with no fixed output folder.
        const OTHER = 1 << 3;
        /// A `.nupkg` or `.nuspec`.
        const PACKAGE = 1 << 4;
    }
}

pub(super) struct Layout<'files> {
    projects: Map<&'files str, Projects>,
}

impl<'files> Layout<'files> {
    pub(super) fn new(files: &'files [SourceFile]) -> Self {
        let mut projects: Map<_, Projects> = Map::default();
        for file in files {
            let name = file.name();
            let project = match file.kind {
                FileKind::Maven => Projects::MAVEN,
                FileKind::Gradle => Projects::GRADLE,
                FileKind::MsBuild if has_suffix(name, &["sproj", "bproj"]) => Projects::DOTNET,
                FileKind::Solution => Projects::OTHER,
                _ if has_suffix(name, &["build.xml", ".classpath", ".project", ".iml"]) => {
                    Projects::OTHER
                }
                _ if has_suffix(name, &[".nupkg"]) => Projects::PACKAGE,
                _ => continue,
            };
            *projects.entry(file.folder()).or_default() |= project;
        }
        Self { projects }
    }

    pub(super) fn projects_in(&self, folder: &str) -> Projects {
        self.projects.get(folder).copied().unwrap_or_default()
    }

    /// The nearest folder above `path` that holds a project file, else the root.
    pub(super) fn project_around<'path>(&self, path: &'path str) -> &'path str {
        path::ancestors(path)
            .rfind(|folder| !self.projects_in(folder).is_empty())
            .unwrap_or("")
    }

    /// Whether npm, Bower, NuGet or a build tool's wrapper put the file here.
    pub(super) fn is_installed_package(&self, file: &SourceFile) -> bool {
        #[rustfmt::skip]
        const WRAPPERS: &[&str] = &[
            "mvnw", "mvnw.cmd", "MavenWrapperDownloader.java", "gradlew", "gradlew.bat",
        ];
        WRAPPERS.contains(&file.name())
            || path::ancestors(&file.path).any(|folder| {
                let (parent, name) = path::split(folder);
                matches!(name, "node_modules" | "bower_components" | "jspm_packages")
                    || has_name(path::split(parent).1, &["packages"])
                        && self.is_nuget_package(folder)
            })
    }

    fn is_nuget_package(&self, folder: &str) -> bool {
        let parts = path::split(folder).1.split('.').skip(1);
        let numbers = parts.filter(|part| part.parse::<u32>().is_ok()).count();
        let projects = self.projects_in(folder);
        projects.contains(Projects::PACKAGE) || numbers >= 2 && projects.is_empty()
    }

    pub(super) fn origin(&self, file: &SourceFile) -> Origin {
        if file.kind.is_library() || is_third_party_asset(file) {
            return Origin::Vendored;
        }
        let origin = self.origin_of_folders(&file.path);
        if origin != Origin::Vendored && has_generated_name(file) {
            return Origin::Generated;
        }
        origin
    }

    /// Inside a package or a .NET project, folders are named after the business and say nothing.
    fn origin_of_folders(&self, file_path: &str) -> Origin {
        let mut origin = Origin::Own;
        let mut names_are_free = self.projects_in("").contains(Projects::DOTNET);
        for folder in path::ancestors(file_path) {
            let (parent, name) = path::split(folder);
            let projects = self.projects_in(folder);
            let is_project = !projects.is_empty();
            names_are_free &= !is_project;
            if is_project && is_test_project(name) {
                origin = origin.max(Origin::Test);
            } else if !names_are_free && !is_project {
                origin = origin.max(origin_of_folder(path::split(parent).1, name));
            }
            names_are_free |= projects.contains(Projects::DOTNET)
                || !is_project && starts_free_names(path::split(parent).1, name);
        }
        origin
    }
}

/// What a folder that is part of the tree's structure, not of a package name, says of its files.
pub(super) fn origin_of_folder(parent: &str, name: &str) -> Origin {
    let is_test_source_set = parent == "src" && name.ends_with("Test");
    if has_name(name, TEST_FOLDERS) || is_test_source_set || has_suffix(name, TEST_SUFFIXES) {
        Origin::Test
    } else if has_name(name, GENERATED_FOLDERS) {
        Origin::Generated
    } else if name == "vendor" || has_name(name, THIRD_PARTY_FOLDERS) {
        Origin::Vendored
    } else {
        Origin::Own
    }
}

#[rustfmt::skip]
const TEST_FOLDERS: &[&str] = &[
    "test", "tests", "unittest", "unittests", "junit", "testsrc", "test-src", "src-test",
    "src_test", "testFixtures", "integration-test", "integration-tests", "__tests__",
];
const TEST_SUFFIXES: &[&str] = &[".tests", ".unittests", ".integrationtests"];
#[rustfmt::skip]
const GENERATED_FOLDERS: &[&str] = &[
    "generated", "generated-sources", "generated-src", "src-gen", "gen-src", "gensrc",
    ".apt_generated",
];
#[rustfmt::skip]
const THIRD_PARTY_FOLDERS: &[&str] = &[
    "third-party", "third_party", "thirdparty", "3rdparty", "3rd-party", "3rd_party",
];
#[rustfmt::skip]
const ASSET_FOLDERS: &[&str] = &[
    "content", "scripts", "js", "javascript", "css", "static", "assets", "wwwroot", "public",
    "webapp", "resources",
];

#[rustfmt::skip]
const SCRIPT_LIBRARIES: &[&str] = &[
    "jquery", "bootstrap", "ckeditor", "ckfinder", "fckeditor", "tinymce", "tiny_mce", "ueditor",
    "kindeditor", "summernote", "codemirror", "syntaxhighlighter", "extjs", "dojo", "dijit", "yui",
    "mootools", "scriptaculous", "modernizr", "knockout", "highcharts", "echarts", "kendo",
    "easyui", "layui", "font-awesome", "fontawesome",
];

fn starts_free_names(parent: &str, name: &str) -> bool {
    #[rustfmt::skip]
    const ROOTS: &[&str] = &[
        "main", "com", "org", "net", "WEB-INF", "WebContent", "WebRoot", "webapp", "App_Code",
    ];
    let is_country_package = name.len() == 2 && matches!(parent, "src" | "java");
    ROOTS.contains(&name) || is_country_package
}

/// `Shop.Tests`, `ShopTests` or `shop-test`, but not `Contests`.
fn is_test_project(name: &str) -> bool {
    let last_word = name.rsplit(['.', '-', '_', ' ']).next().unwrap_or(name);
    has_name(last_word, &["test", "tests", "specs"])
        || last_word.ends_with("Tests")
        || name.contains(".Test.")
        || name.contains(".Tests.")
}

/// A published script library, with its styles and images.
fn is_third_party_asset(file: &SourceFile) -> bool {
    let is_library_folder = |folder| {
        let (parent, name) = path::split(folder);
        let is_for_libraries = has_name(name, &["vendor", "vendors", "lib", "libs"])
            || has_name(name, THIRD_PARTY_FOLDERS);
        is_for_libraries && has_name(path::split(parent).1, ASSET_FOLDERS)
            || !file.kind.is_analysed() && is_script_library(name)
    };
    has_suffix(file.name(), &[".min.js", "-min.js", ".min.css", ".pack.js"])
        || !file.kind.is_code() && path::ancestors(&file.path).any(is_library_folder)
}

/// `ckeditor`, `jquery-ui` or `tiny_mce_3_5_8`.
fn is_script_library(name: &str) -> bool {
    SCRIPT_LIBRARIES.iter().any(|library| {
        name.split_at_checked(library.len())
            .is_some_and(|(start, rest)| {
                start.eq_ignore_ascii_case(library) && !rest.starts_with(char::is_alphabetic)
            })
    })
}

fn has_generated_name(file: &SourceFile) -> bool {
    #[rustfmt::skip]
    const SUFFIXES: &[&str] = &[
        ".designer.cs", ".designer.vb", ".g.cs", ".g.i.cs", ".generated.cs", "_jsp.java",
    ];
    has_suffix(file.name(), SUFFIXES)
        || path::ancestors(&file.path).any(|folder| {
            let name = path::split(folder).1;
            has_name(
                name,
                &["Service References", "Web References", "Connected Services"],
            )
        })
}

pub(super) fn has_name(name: &str, names: &[&str]) -> bool {
    names.iter().any(|other| name.eq_ignore_ascii_case(other))
}
