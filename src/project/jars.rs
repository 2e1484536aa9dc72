//! Libraries that lie in the tree, and what their file names tell.

use super::draft::Draft;
use super::{BuildSystem, Dependency, Discovery, Packaging, paths};
use crate::base::{FileId, Language, Map, Set, has_suffix};
use crate::source::FileKind;

/// Adds a library that a build file names at `line`, whether or not the tree still has it.
pub fn add(draft: &mut Draft, path: &str, found: Option<FileId>, file: FileId, line: u32) {
    let (name, version) = name_and_version(paths::stem(path));
    let scope = if draft.is_in(Language::Java) {
        "jar"
    } else {
        "assembly"
    };
    draft.module.dependencies.push(Dependency {
        name: name.to_owned(),
        version: version.map(str::to_owned),
        scope: scope.to_owned(),
        file,
        line,
    });
    draft.module.libraries.extend(found);
}

/// Adds the jars that a path names, with or without wildcards. One that moved is found by its name.
pub fn add_matching(
    discovery: &Discovery,
    draft: &mut Draft,
    folder: &str,
    written: &str,
    file: FileId,
    line: u32,
) {
    add_matching_except(
        discovery,
        draft,
        folder,
        written,
        (file, line),
        &Set::default(),
    );
}

pub fn add_matching_except(
    discovery: &Discovery,
    draft: &mut Draft,
    folder: &str,
    written: &str,
    (file, line): (FileId, u32),
    excluded: &Set<FileId>,
) {
    let found = discovery.matching(folder, written, FileKind::Jar);
    let name = paths::file_name(written);
    if found.is_empty() && paths::has_extension(name, "jar") && !name.contains(['*', '?', '$']) {
        add(
            draft,
            name,
            discovery.find_library(name, folder),
            file,
            line,
        );
    }
    for jar in found
        .into_iter()
        .filter(|&jar| is_code_library(discovery.path(jar)) && !excluded.contains(&jar))
    {
        add(draft, discovery.path(jar), Some(jar), file, line);
    }
}

/// Gives each module the libraries that it uses without naming them.
pub fn complete(discovery: &Discovery, drafts: &mut [Draft]) {
    for (language, kind) in [
        (Language::Java, FileKind::Jar),
        (Language::CSharp, FileKind::Dll),
    ] {
        let of_language = drafts
            .iter()
            .enumerate()
            .filter(|(_, draft)| draft.is_in(language));
        let by_folder: Map<_, _> = of_language
            .map(|(index, draft)| (draft.module.path.clone(), index))
            .collect();
        let names_none: Vec<_> = drafts
            .iter()
            .map(|draft| draft.module.libraries.is_empty())
            .collect();
        for library in discovery.files_under("", kind) {
            let path = discovery.path(library);
            let owner = paths::folders_above(path).find_map(|folder| by_folder.get(folder));
            let Some(&index) = owner.filter(|_| is_code_library(path)) else {
                continue;
            };
            let draft = &mut drafts[index];
            let is_deployed = paths::parent(path).to_lowercase().ends_with("web-inf/lib");
            let is_used = match draft.module.build_system {
                BuildSystem::Maven | BuildSystem::Gradle => {
                    is_deployed && draft.module.packaging == Packaging::War
                }
                BuildSystem::Ant | BuildSystem::Eclipse => is_deployed || names_none[index],
                BuildSystem::Loose => true,
                _ => false,
            };
            if is_used {
                add(draft, path, Some(library), library, 1);
            }
        }
    }
    for draft in drafts
        .iter_mut()
        .filter(|draft| draft.is_in(Language::Java))
    {
        if draft.module.packaging == Packaging::Unknown {
            let mut descriptors = discovery.files_under(&draft.module.path, FileKind::Xml);
            let is_web =
                descriptors.any(|file| has_suffix(discovery.path(file), &["WEB-INF/web.xml"]));
            draft.module.packaging = if is_web {
                Packaging::War
            } else {
                Packaging::Jar
            };
        }
    }
}

fn is_code_library(path: &str) -> bool {
    let stem = paths::stem(path);
    let holds_no_code = ["-sources", "-src", "-javadoc", ".resources"]
        .iter()
        .any(|suffix| stem.ends_with(suffix));
    (paths::has_extension(path, "jar") || paths::has_extension(path, "dll"))
        && !holds_no_code
        && !matches!(stem, "gradle-wrapper" | "maven-wrapper")
}

/// Splits `commons-lang-2.6` or `org.eclipse.osgi_3.5.0`, but not `log4j` or `ojdbc14`.
fn name_and_version(stem: &str) -> (&str, Option<&str>) {
    let splits = stem
        .match_indices(['-', '_'])
        .map(|(at, _)| (&stem[..at], &stem[at + 1..]));
    let mut versioned = splits.filter(|(_, rest)| {
        let after_number = rest.trim_start_matches(|letter: char| letter.is_ascii_digit());
        after_number.len() < rest.len()
            && (after_number.is_empty() || after_number.starts_with('.'))
    });
    // In `log4j-1.2-api-2.17.1` and `geronimo-jms_1.1_spec-1.1.1` the first number is part of the name.
    let is_whole_version = |rest: &str| {
        !["-api-", "_spec-", "-spec-"]
            .iter()
            .any(|word| rest.contains(word))
    };
    versioned
        .find(|(_, rest)| is_whole_version(rest))
        .map_or((stem, None), |(name, version)| (name, Some(version)))
}
