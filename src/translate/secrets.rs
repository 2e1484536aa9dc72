//! The secrets of a translation, by value. They can turn up where nothing marks them: in a gap's comment, in a
//! compiler's error, in what a test expected.

use std::collections::BTreeSet;

use super::{Target, Translation};
use crate::base::Set;
use crate::source::{FileKind, MASK, Masked, SourceTree, Text};

/// A shorter value is masked only between quotes or brackets, as it could be part of any word.
const MIN_BARE_LENGTH: usize = 4;
const MAX_MESSAGE_CHARACTERS: usize = 400;

pub struct Secrets(Vec<String>);

impl Target {
    pub fn file_kind(self) -> FileKind {
        [FileKind::Java, FileKind::CSharp][self as usize]
    }
}

impl Secrets {
    pub fn of(translation: &Translation, tree: &SourceTree) -> Self {
        let code = translation
            .files
            .iter()
            .filter(|file| !file.lines.is_empty());
        Self::new(
            tree,
            translation
                .members
                .iter()
                .map(|member| member.file.as_str()),
            code.map(|file| (&file.path, &file.content)),
        )
    }

    /// Those of the files of `tree` at the `originals`' paths, and of the `code` made from them.
    pub fn new<'a>(
        tree: &SourceTree,
        originals: impl Iterator<Item = &'a str>,
        code: impl Iterator<Item = (&'a String, &'a Vec<u8>)>,
    ) -> Self {
        let originals = Set::from_iter(originals);
        let texts = (tree.iter())
            .filter(|(_, file)| originals.contains(file.path.as_str()))
            .filter_map(|(id, _)| tree.read_text(id, None).ok());
        let of_code = code.flat_map(|(path, content)| Self::values_in(path, content));
        Self(Vec::new()).with(texts.flat_map(|text| values_of(&text)).chain(of_code))
    }

    /// Of a file that is not in the tree. Its path tells its kind.
    pub fn values_in(path: &str, content: &[u8]) -> Vec<String> {
        let text = Text::decode(content.to_vec(), FileKind::of(path), None);
        text.map(|text| values_of(&text)).unwrap_or_default()
    }

    pub fn with(self, values: impl IntoIterator<Item = String>) -> Self {
        let all = self.0.into_iter().chain(values);
        let mut values = Vec::from_iter(BTreeSet::from_iter(all.filter(|it| !it.is_empty())));
        values.sort_by_key(|value| std::cmp::Reverse(value.len()));
        Self(values)
    }

    pub fn mask(&self, text: &str) -> Masked {
        Masked::new(&self.replace(text, |_| MASK.to_owned()))
    }

    /// The start of what a compiler, test or server said.
    pub fn message(&self, text: &str) -> Masked {
        let whole = self.mask(text);
        Masked::new(&String::from_iter(
            whole.chars().take(MAX_MESSAGE_CHARACTERS),
        ))
    }

    /// Code for someone to rewrite, with a name in place of each secret.
    pub fn hide(&self, code: &str) -> String {
        self.replace(code, placeholder)
    }

    /// Undoes [`Self::hide`].
    pub fn restore(&self, code: &str) -> String {
        (self.0.iter().enumerate()).fold(code.to_owned(), |code, (index, value)| {
            code.replace(&placeholder(index), value)
        })
    }

    fn replace(&self, text: &str, stand_in: impl Fn(usize) -> String) -> String {
        let mut text = text.to_owned();
        for (index, value) in self.0.iter().enumerate() {
            let marks: &[_] = if value.len() < MIN_BARE_LENGTH {
                &[("\"", "\""), ("'", "'"), ("<", ">")]
            } else {
                &[("", "")]
            };
            if text.contains(value) {
                text = marks.iter().fold(text, |text, (open, close)| {
                    text.replace(
                        &format!("{open}{value}{close}"),
                        &format!("{open}{}{close}", stand_in(index)),
                    )
                });
            }
        }
        text
    }
}

fn values_of(text: &Text) -> Vec<String> {
    let secrets = text.secrets().iter();
    secrets.map(|it| text[it.span.range()].to_owned()).collect()
}

/// It has no letters, so that no other secret can be part of it.
fn placeholder(index: usize) -> String {
    format!("${{_{index}_}}")
}
