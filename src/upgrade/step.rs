//! What one step of an upgrade reads, and what it asks for.

use std::collections::BTreeMap;

use super::edit::Edit;
use super::note::Note;
use crate::base::{FileId, LineIndex};
use crate::project::{Module, Project};
use crate::scan::{Memory, declared_encoding};
use crate::source::{FileKind, Masked, Origin, SourceTree, Text};

/// The draft as the step finds it.
pub struct View {
    pub tree: SourceTree,
    pub project: Project,
    /// Handed from step to step.
    pub memory: Memory,
}

impl View {
    /// Unmasked, with the offsets that the scan gives. `None` for what is not to be edited.
    pub fn text(&self, id: FileId) -> Option<Text> {
        let file = self.tree.file(id);
        let module = file.kind.language().and(self.module_of(id));
        let declared = module.and_then(declared_encoding);
        (file.origin != Origin::BuildOutput)
            .then(|| self.tree.read_text(id, declared).ok())
            .flatten()
    }

    pub fn texts(&self, kind: FileKind) -> impl Iterator<Item = (FileId, Text)> {
        let files = self.tree.iter().filter(move |(_, file)| file.kind == kind);
        files.filter_map(|(id, _)| Some((id, self.text(id)?)))
    }

    pub fn module_of(&self, id: FileId) -> Option<&Module> {
        let around = || self.project.module_around(&self.tree.file(id).path);
        let module = self.project.module_of(id).or_else(around)?;
        Some(self.project.module(module))
    }

    pub fn note(&self, id: FileId, offset: Option<usize>, message: &str) -> Note {
        let line_of = |offset| Some(LineIndex::new(&self.text(id)?).line(offset as u32));
        Note {
            file: self.tree.file(id).path.clone(),
            line: offset.and_then(line_of),
            message: Masked::new(message),
            ..Note::default()
        }
    }
}

#[derive(Default)]
pub struct Changes {
    pub edits: BTreeMap<FileId, Vec<Edit>>,
    /// A file's new name in its folder, or `None` to delete it.
    pub renames: Vec<(FileId, Option<String>)>,
    pub notes: Vec<Note>,
    /// The files that the recipe leaves whole, which its target's own rules must not fix in part.
    pub held: Vec<FileId>,
}

impl Changes {
    pub fn edit(&mut self, file: FileId, edits: impl IntoIterator<Item = Edit>) {
        for edit in edits {
            self.edits.entry(file).or_default().push(edit);
        }
    }
}
