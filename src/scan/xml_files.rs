//! Completes XML documents with the files that they name as entities, and tells which stay unread.

use crate::base::{FileId, Set};
use crate::config::{Documents, XmlDocument, expand_entities};
use crate::facts::{FileFact, FileStatus};
use crate::source::{FileKind, SourceTree};

/// Returns the files that were taken in.
pub fn include_entities(
    tree: &SourceTree,
    documents: &mut Documents,
    files: &mut [FileFact],
) -> Set<FileId> {
    let mut included = Set::default();
    for document in documents.0.iter_mut().filter(|it| it.kind == FileKind::Xml) {
        let folder = tree.file(document.file).folder();
        let mut read = |address: &str| {
            let path = address.strip_prefix("file:").unwrap_or(address);
            if path.contains(':') || path.starts_with(['/', '\\']) {
                return None;
            }
            let file = tree.find(&format!("{folder}/{path}"))?;
            let text = tree.read_text(file, None).ok()?;
            included.insert(file);
            Some(text.masked())
        };
        let Some(expanded) = expand_entities(&document.text, &mut read) else {
            continue;
        };
        if let Some(line) = expanded.first_unread {
            let reason = format!(
                "the external entity at line {line} is not a file of the tree, or is past the limits"
            );
            files[document.file.index()].downgrade(FileStatus::Partial, &reason);
        }
        document.replace_text(expanded);
    }
    included
}

/// Marks the files that a framework wanted and could not parse. An entity need not stand alone.
pub fn mark_broken(documents: &Documents, entity_files: &Set<FileId>, files: &mut [FileFact]) {
    for document in documents.of_kind(FileKind::Xml) {
        if document.is_broken()
            && !entity_files.contains(&document.file)
            && let Err(error) = XmlDocument::parse(&document.text)
        {
            files[document.file.index()].downgrade(FileStatus::Partial, &error.to_string());
        }
    }
}
