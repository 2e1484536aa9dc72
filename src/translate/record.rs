//! What a translation wrote, and what it says about it.

use serde::Serialize;

use super::Target;
use crate::base::Map;
use crate::facts::Place;

pub struct Translation {
    pub target: Target,
    pub files: Vec<OutputFile>,
    /// In the order of the output.
    pub members: Vec<TranslatedMember>,
    pub notes: Vec<Note>,
}

pub struct OutputFile {
    /// Relative to the output folder, with `/`.
    pub path: String,
    /// Unmasked.
    pub content: Vec<u8>,
    /// For translated code, where each line came from.
    pub lines: Vec<Option<Place>>,
}

/// A type or member of the original.
#[derive(Clone, Debug)]
pub struct TranslatedMember {
    pub name: String,
    pub is_type: bool,
    pub file: String,
    /// The first and the last.
    pub lines: [u32; 2],
    pub output_file: String,
    pub output_lines: [u32; 2],
    /// Why it is not translated.
    pub gap: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum NoteKind {
    #[default]
    Gap,
    /// Behaviour that cannot be the same in the target.
    Difference,
    /// An output file holds a password or key.
    Secret,
    /// A model wrote the member.
    Model,
}

/// It holds names and never literals.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Note {
    pub kind: NoteKind,
    pub message: String,
    pub member: Option<String>,
    pub file: Option<String>,
    pub line: Option<u32>,
    pub output_file: Option<String>,
    pub output_line: Option<u32>,
}

impl Translation {
    /// The messages of one kind, as [`ranked`] gives them.
    pub fn ranked(&self, kind: NoteKind) -> Vec<(&str, usize)> {
        let notes = self.notes.iter().filter(|note| note.kind == kind);
        ranked(notes.map(|note| note.message.as_str()))
    }
}

/// Each message with how often it occurs, most frequent first.
pub fn ranked<'m>(messages: impl IntoIterator<Item = &'m str>) -> Vec<(&'m str, usize)> {
    let mut counts: Map<&str, usize> = Map::default();
    for message in messages {
        *counts.entry(message).or_default() += 1;
    }
    let mut ranked = Vec::from_iter(counts);
    ranked.sort_by_key(|&(message, count)| (std::cmp::Reverse(count), message));
    ranked
}
