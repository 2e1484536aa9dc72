//! Finds build output. A folder's name alone never decides, since `build` or `target` may be a
//! package: it takes a build tool that owns the name, or a second copy of the file.

use std::fs;

use super::Origin;
use super::layout::{Layout, Projects, has_name};
use crate::base::Map;
use crate::source::{FileKind, Skip, SourceFile, path};

#[derive(Clone, Copy, PartialEq)]
enum Certainty {
    /// The project beside the folder always writes there.
    Owned,
    /// Builds often write to a folder of this name, and people also keep files there.
    Customary,
}

#[derive(Clone, Copy)]
struct OutputFolder<'files> {
    path: &'files str,
    certainty: Certainty,
}

/// For each file, its origin and skip if a build wrote it.
pub(super) fn classify(
    files: &[SourceFile],
    layout: &Layout,
) -> Vec<Option<(Origin, Option<Skip>)>> {
    let folders: Vec<_> = files
        .iter()
        .map(|file| output_folder(file, layout))
        .collect();
    let mut sources_by_name: Map<&str, Vec<&SourceFile>> = Map::default();
    for (file, folder) in files.iter().zip(&folders) {
        if folder.is_none() && file.skip.is_none() {
            sources_by_name.entry(file.name()).or_default().push(file);
        }
    }
    let verdict = |(file, folder): (&SourceFile, Option<OutputFolder>)| {
        let folder = folder?;
        let is_owned = folder.certainty == Certainty::Owned;
        if file.kind.is_library() || file.skip.is_some() {
            return is_owned.then_some((Origin::BuildOutput, None));
        }
        let namesakes = sources_by_name.get(file.name()).map_or(&[][..], |all| all);
        if let Some(source) = original_of(file, folder, namesakes, layout) {
            return Some((Origin::BuildOutput, Some(Skip::CopyOf(source.path.clone()))));
        }
        // The rest of the source compiles against what annotation processors and plugins wrote.
        if is_owned && file.kind == FileKind::Java && is_generated_source(file, folder) {
            return Some((Origin::Generated, None));
        }
        is_owned.then_some((Origin::BuildOutput, Some(Skip::BuildOutput)))
    };
    files.iter().zip(folders).map(verdict).collect()
}

fn output_folder<'files>(
    file: &'files SourceFile,
    layout: &Layout,
) -> Option<OutputFolder<'files>> {
    let folders = path::ancestors(&file.path).filter_map(|path| {
        let certainty = certainty(path, layout)?;
        Some(OutputFolder { path, certainty })
    });
    folders.min_by_key(|folder| folder.certainty != Certainty::Owned)
}

fn certainty(folder: &str, layout: &Layout) -> Option<Certainty> {
    let (parent, name) = path::split(folder);
    let parent_name = path::split(parent).1;
    let beside = layout.projects_in(parent);
    let owner = match name {
        ".vs" | ".metadata" => return Some(Certainty::Owned),
        _ if has_name(name, &["Debug", "Release"]) && has_name(parent_name, &["bin", "obj"]) => {
            return Some(Certainty::Owned);
        }
        "production" | "artifacts" if parent_name == "out" => return Some(Certainty::Customary),
        "classes" if parent_name == "WEB-INF" => return Some(Certainty::Customary),
        "target" => Projects::MAVEN,
        "build" | ".gradle" => Projects::GRADLE,
        // On Windows a tool takes its folder in any letter case.
        _ if has_name(name, &["target"]) && beside.contains(Projects::MAVEN) => Projects::MAVEN,
        _ if has_name(name, &["build"]) && beside.contains(Projects::GRADLE) => Projects::GRADLE,
        _ if has_name(name, &["bin", "obj"]) => Projects::DOTNET,
        "classes" | "dist" | "PrecompiledWeb" | "_PublishedWebsites" => Projects::empty(),
        _ => return None,
    };
    let is_module = !layout
        .projects_in(folder)
        .difference(Projects::OTHER)
        .is_empty();
    if is_module || beside.is_empty() && !parent.is_empty() {
        None
    } else if beside.intersects(owner) {
        Some(Certainty::Owned)
    } else {
        Some(Certainty::Customary)
    }
}

/// The file of the same project that `file` was copied from. An out-of-date copy is known by
/// repeating the end of its source's path.
fn original_of<'files>(
    file: &SourceFile,
    folder: OutputFolder,
    namesakes: &[&'files SourceFile],
    layout: &Layout,
) -> Option<&'files SourceFile> {
    let project = layout.project_around(folder.path);
    let first = namesakes.partition_point(|source| source.path.as_str() < project);
    let (shared, is_same_size, source) = namesakes[first..]
        .iter()
        .take(MAX_NAMESAKES)
        .filter(|source| path::is_inside(&source.path, project))
        .map(|&source| {
            (
                shared_folders(file, source),
                source.size == file.size,
                source,
            )
        })
        .max_by_key(|&(shared, is_same_size, _)| (shared, is_same_size))?;
    let enough_folders = if file.kind.language().is_some() { 2 } else { 1 };
    (shared >= enough_folders || is_same_size && has_same_text(file, source)).then_some(source)
}

/// Binary files add no facts, so theirs is not compared.
fn has_same_text(left: &SourceFile, right: &SourceFile) -> bool {
    !left.kind.is_text()
        || matches!((fs::read(&left.location), fs::read(&right.location)), (Ok(left), Ok(right)) if left == right)
}

/// Keeps the search linear in a tree with thousands of files of one name.
const MAX_NAMESAKES: usize = 256;

fn shared_folders(left: &SourceFile, right: &SourceFile) -> usize {
    let pairs = left.folder().rsplit('/').zip(right.folder().rsplit('/'));
    pairs.take_while(|(left, right)| left == right).count()
}

fn is_generated_source(file: &SourceFile, folder: OutputFolder) -> bool {
    file.path[folder.path.len()..].starts_with("/generated")
}
