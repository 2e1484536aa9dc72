//! Reads lines of the scanned folder again, masked, after checking that they have not changed.

use std::collections::hash_map::Entry;

use anyhow::{Result, anyhow};

use super::OpenScan;
use crate::base::one_line;
use crate::base::{FileId, Map};
use crate::facts::store::{Database, StoredScan};
use crate::source::{FileKind, SourceTree, without_data_values};

/// The error for a file that is not as it was scanned.
#[derive(Debug)]
pub struct ChangedFile(String);

impl std::fmt::Display for ChangedFile {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(&self.0)
    }
}

pub struct Excerpts<'s> {
    database: &'s Database,
    scan: &'s StoredScan,
    tree: &'s SourceTree,
    lines: Map<FileId, Vec<String>>,
}

impl<'s> Excerpts<'s> {
    pub fn open(open: &'s OpenScan) -> Result<Self> {
        Ok(Self {
            database: &open.database,
            scan: open.stored()?,
            tree: open.tree()?,
            lines: Map::default(),
        })
    }

    /// `count` lines from `first`, or as many as there are.
    pub fn lines(&mut self, file: FileId, first: u32, count: u32) -> Result<&[String]> {
        let lines = match self.lines.entry(file) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                entry.insert(read(self.database, self.tree, file, self.scan.path(file))?)
            }
        };
        let rest = lines
            .get(first.saturating_sub(1) as usize..)
            .unwrap_or_default();
        Ok(&rest[..rest.len().min(count as usize)])
    }
}

fn read(database: &Database, tree: &SourceTree, file: FileId, path: &str) -> Result<Vec<String>> {
    let Some((checksum, encoding)) = database.stamp(file)? else {
        return Ok(Vec::new());
    };
    let masked = (tree.read_again(path, checksum, &encoding))
        .map_err(|reason| anyhow!(ChangedFile(format!("{path} {reason}; scan again"))))?;
    let kind = FileKind::of(path);
    Ok(Vec::from_iter(
        masked.lines().map(|line| without_data_values(line, kind)),
    ))
}

/// The lines without the indentation that they share.
pub fn dedented(lines: &[String]) -> String {
    let written = lines.iter().filter(|line| !line.trim().is_empty());
    let margin = written
        .map(|line| line.len() - line.trim_start_matches([' ', '\t']).len())
        .min();
    let lines = lines.iter().map(|line| {
        line.get(margin.unwrap_or(0)..)
            .unwrap_or_default()
            .trim_end()
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// The lines that are not blank, each after its number.
pub fn numbered(text: &str, first: u32) -> String {
    let written = (first..)
        .zip(text.lines())
        .filter(|(_, line)| !line.trim().is_empty());
    Vec::from_iter(written.map(|(number, line)| format!("{number}|{line}"))).join("\n")
}

/// A declaration up to its body, on one line.
pub fn signature(declaration: &str) -> String {
    let (mut depth, mut in_text, mut is_escaped) = (0, false, false);
    let starts_body = |&(at, letter): &(usize, char)| {
        match letter {
            _ if std::mem::take(&mut is_escaped) => {}
            '\\' if in_text => is_escaped = true,
            '"' => in_text = !in_text,
            _ if in_text => {}
            '(' | '[' => depth += 1,
            ')' | ']' => depth -= 1,
            _ => {
                return depth <= 0
                    && (matches!(letter, '{' | ';') || declaration[at..].starts_with("=>"));
            }
        }
        false
    };
    let end = declaration
        .char_indices()
        .find(starts_body)
        .map_or(declaration.len(), |(at, _)| at);
    one_line(&declaration[..end])
}
