//! The configuration, scripts and pages of a tree, kept for the frameworks to read.

use std::sync::OnceLock;

use rayon::prelude::*;

use super::xml::{Expanded, XmlDocument};
use crate::base::{FileId, LineIndex, last_segment};
use crate::facts::Place;
use crate::source::{FileKind, Masked, Origin};

pub struct Document {
    pub file: FileId,
    pub path: String,
    pub kind: FileKind,
    pub origin: Origin,
    /// Masked as a whole, so nothing that is read from it can hold a secret.
    pub text: Masked,
    xml: OnceLock<Option<XmlDocument>>,
    lines: OnceLock<LineIndex>,
}

impl Document {
    pub fn new(file: FileId, path: String, kind: FileKind, origin: Origin, text: Masked) -> Self {
        Self {
            file,
            path,
            kind,
            origin,
            text,
            xml: OnceLock::new(),
            lines: OnceLock::new(),
        }
    }

    pub fn name(&self) -> &str {
        last_segment(&self.path)
    }

    /// Parsed at first use. `None` if it is not well formed.
    pub fn xml(&self) -> Option<&XmlDocument> {
        self.xml
            .get_or_init(|| XmlDocument::parse(&self.text).ok())
            .as_ref()
    }

    /// Takes the text that has its external entities in it.
    pub fn replace_text(&mut self, expanded: Expanded) {
        let Expanded { text, lines, .. } = expanded;
        self.text = Masked::new(&text);
        let xml = XmlDocument::parse(&self.text).ok();
        self.xml = xml.map(|xml| xml.with_lines(lines.clone())).into();
        self.lines = lines.into();
    }

    /// Whether something tried to read it as XML and could not.
    pub fn is_broken(&self) -> bool {
        matches!(self.xml.get(), Some(None))
    }

    pub fn at_line(&self, line: u32) -> Place {
        Place {
            file: self.file,
            line,
        }
    }

    pub fn at_offset(&self, offset: u32) -> Place {
        self.at_line(
            self.lines
                .get_or_init(|| LineIndex::new(&self.text))
                .line(offset),
        )
    }

    /// The root element's name without its prefix, found without parsing.
    pub(super) fn root_name(&self) -> Option<&str> {
        let mut rest = self.text.as_str();
        loop {
            rest = rest.split_once('<')?.1;
            if let Some(comment) = rest.strip_prefix("!--") {
                rest = comment.split_once("-->")?.1;
            } else if !rest.starts_with(['?', '!']) {
                let name = rest
                    .split(|letter: char| letter.is_whitespace() || matches!(letter, '>' | '/'))
                    .next()?;
                return name.rsplit(':').next();
            }
        }
    }
}

/// In file order.
#[derive(Default)]
pub struct Documents(pub Vec<Document>);

impl Documents {
    pub fn keeps(kind: FileKind) -> bool {
        use FileKind::*;
        matches!(
            kind,
            Jsp | Aspx | Razor | Xml | Properties | Json | Yaml | Sql
        )
    }

    pub fn get(&self, file: FileId) -> Option<&Document> {
        self.0
            .binary_search_by_key(&file, |document| document.file)
            .ok()
            .map(|index| &self.0[index])
    }

    pub fn of_kind(&self, kind: FileKind) -> impl Iterator<Item = &Document> {
        self.0.iter().filter(move |document| document.kind == kind)
    }

    /// The well-formed XML files whose root element has one of these names.
    pub fn xml_with_root(&self, names: &[&str]) -> Vec<(&Document, &XmlDocument)> {
        let has_root = |document: &&Document| {
            document
                .root_name()
                .is_some_and(|root| names.iter().any(|name| name.eq_ignore_ascii_case(root)))
        };
        let wanted: Vec<&Document> = self.of_kind(FileKind::Xml).filter(has_root).collect();
        wanted
            .into_par_iter()
            .filter_map(|document| Some((document, document.xml()?)))
            .collect()
    }
}
