//! Gradle, in Groovy or Kotlin. Scripts are programs, so only their common declarations are read.

mod assignments;
mod build;
mod catalog;
mod dependencies;
mod expression;
mod functions;
mod interpreter;
mod plugins;
mod script;
mod value;

use super::draft::Draft;
use super::maven::Repository;
use super::{BuildSystem, Discovery, Packaging, Platform, paths};
use crate::base::{FileId, Language, Set};
use crate::source::FileKind;
use build::{Build, GradleProject, ROOT};
use value::Value;

/// Folders of code that serves the build and is no part of the system.
const BUILD_LOGIC: [&str; 2] = ["buildSrc", "build-logic"];

pub fn discover(discovery: &Discovery, repository: &mut Repository, drafts: &mut Vec<Draft>) {
    let mut taken: Set<_> = drafts
        .iter()
        .map(|draft| draft.module.path.clone())
        .collect();
    let is_script = |name: &str| {
        matches!(
            name.to_lowercase().trim_end_matches(".kts"),
            "settings.gradle" | "build.gradle"
        )
    };
    let scripts =
        discovery.build_files(|file| file.kind == FileKind::Gradle && is_script(file.name()));
    let mut folders: Vec<_> = scripts.map(|file| discovery.folder(file)).collect();
    folders.retain(|folder| !folder.split('/').any(|part| BUILD_LOGIC.contains(&part)));
    // A build with settings goes first, since it may include a folder beside or above it.
    folders.sort_by_cached_key(|&folder| {
        (find_script(discovery, folder, "settings").is_none(), folder)
    });
    let mut seen = Set::default();
    for folder in folders {
        if seen.contains(folder) {
            continue;
        }
        let build = evaluate(discovery, folder);
        for project in &build.projects {
            let Some(folder) = project
                .folder
                .as_ref()
                .and_then(|folder| discovery.find_folder("", folder))
            else {
                continue;
            };
            seen.insert(folder);
            if taken.insert(folder.to_owned()) {
                let mut draft = describe(&build, project, folder);
                dependencies::add_to(&mut draft, &build, project, repository);
                drafts.push(draft);
            }
        }
    }
}

fn find_script(discovery: &Discovery, folder: &str, stem: &str) -> Option<FileId> {
    ["gradle", "gradle.kts"]
        .into_iter()
        .find_map(|extension| discovery.find(folder, &format!("{stem}.{extension}")))
}

fn evaluate<'tree>(discovery: &'tree Discovery<'tree>, folder: &str) -> Build<'tree> {
    let mut build = Build::new(discovery, folder);
    load_properties(&mut build, ROOT);
    for (file, entry) in discovery.tree.under(&paths::child(folder, "gradle")) {
        if let Some(name) = entry.name().strip_suffix(".versions.toml") {
            catalog::load(discovery, file, name, &mut build.projects[ROOT].variables);
        }
    }
    load_build_logic(&mut build, folder);
    let settings = find_script(discovery, folder, "settings");
    if let Some(settings) = settings {
        build.run_script(settings, ROOT, 0);
    }
    for project in &mut build.projects {
        let Some(folder) = &project.folder else {
            continue;
        };
        let named = project
            .build_file_name
            .as_ref()
            .and_then(|name| discovery.find(folder, name));
        let found = named.or_else(|| {
            ["build", &project.name]
                .into_iter()
                .find_map(|stem| find_script(discovery, folder, stem))
        });
        project.build_file = found.or(settings);
        if let Some(settings) = settings.filter(|_| discovery.find_folder("", folder).is_none()) {
            discovery.report(
                settings,
                format!("its project {} is not in the tree", project.path),
            );
        }
    }
    for project in 0..build.projects.len() {
        if let Some(file) = build.projects[project]
            .build_file
            .filter(|&file| Some(file) != settings)
        {
            load_properties(&mut build, project);
            build.run_script(file, project, 0);
        }
    }
    build
}

fn load_properties(build: &mut Build, project: usize) {
    for entry in build
        .discovery
        .read_properties(build.folder(project), "gradle.properties")
        .entries
    {
        build.define(
            project,
            &entry.key,
            Value::Text(entry.value.trim_end().to_owned()),
        );
    }
}

/// Convention plugins, and Kotlin objects that hold versions.
fn load_build_logic(build: &mut Build, folder: &str) {
    let discovery = build.discovery;
    let files = BUILD_LOGIC
        .iter()
        .flat_map(|logic| discovery.tree.under(&paths::child(folder, logic)));
    let mut constants = Vec::new();
    for (file, entry) in files.filter(|(_, entry)| entry.path.contains("/src/main/")) {
        if entry.kind == FileKind::Gradle {
            build.conventions.insert(
                paths::stem(entry.name().trim_end_matches(".kts")).to_owned(),
                file,
            );
        } else if paths::has_extension(&entry.path, "kt") {
            constants.push(file);
        }
    }
    // Twice, since one object may use another that comes later.
    for _ in 0..2 {
        constants
            .iter()
            .for_each(|&file| build.run_script(file, ROOT, 0));
        build.projects[ROOT].applied.clear();
    }
}

fn describe(build: &Build, project: &GradleProject, folder: &str) -> Draft {
    let mut draft = Draft::new(
        project.name.clone(),
        folder,
        BuildSystem::Gradle,
        project.build_file,
        Language::Java,
    );
    let defaults = [("src/main/java", false), ("src/test/java", true)];
    for (root, is_test) in project
        .source_roots
        .iter()
        .map(|(root, is_test)| (root.as_str(), *is_test))
        .chain(defaults)
    {
        draft.add_source_root(build.discovery, folder, root, is_test);
    }
    // A folder that only groups projects, as `services` does in `:services:billing`.
    let has_own_script = project
        .build_file
        .is_some_and(|file| build.discovery.folder(file) == folder);
    draft.needs_source = !has_own_script
        && build.projects.iter().any(|other| {
            paths::below(folder, other.folder.as_deref().unwrap_or_default()).is_some()
        });
    let has_plugin = |id| project.plugins.contains(id);
    let module = &mut draft.module;
    module.packaging = if has_plugin("ear") {
        Packaging::Ear
    } else if has_plugin("war") {
        Packaging::War
    } else if draft.source_roots.is_empty() && !has_plugin("java") && !has_plugin("java-library") {
        Packaging::Pom
    } else {
        Packaging::Jar
    };
    let declared = project.level.as_deref().or(project.toolchain.as_deref());
    module.platform = Platform::java(declared.unwrap_or_default());
    module.encoding = project.encoding.clone();
    module.has_complete_references = module.packaging != Packaging::Pom;
    draft
}
