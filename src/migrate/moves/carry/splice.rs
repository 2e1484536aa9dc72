//! Applies edits to a text, and remembers where each part of the result came from.

use std::cmp::Reverse;
use std::ops::Range;

use super::Edit;

pub struct Spliced {
    pub text: String,
    /// In the order of both texts.
    pieces: Vec<Piece>,
}

struct Piece {
    old: usize,
    new: usize,
    is_copied: bool,
}

impl Spliced {
    /// Of two edits that overlap, the outer wins. Insertions at one place keep their order.
    pub fn new(original: &str, edits: &[Edit]) -> Self {
        let mut edits = Vec::from_iter(edits);
        edits.sort_by_key(|it| (it.range.start, !it.range.is_empty(), Reverse(it.range.end)));
        edits.dedup();
        let line_end = if original.contains("\r\n") {
            "\r\n"
        } else {
            "\n"
        };
        let mut result = Self {
            text: String::new(),
            pieces: Vec::new(),
        };
        let mut read = 0;
        for edit in edits {
            if edit.range.start >= read {
                result.push(read, &original[read..edit.range.start], true);
                let text = edit.text.replace("\r\n", "\n").replace('\n', line_end);
                result.push(edit.range.start, &text, false);
                read = edit.range.end;
            }
        }
        result.push(read, &original[read..], true);
        result
    }

    fn push(&mut self, old: usize, text: &str, is_copied: bool) {
        self.pieces.push(Piece {
            old,
            new: self.text.len(),
            is_copied,
        });
        self.text.push_str(text);
    }

    pub fn old_offset(&self, new: usize) -> usize {
        let piece = &self.pieces[self.pieces.partition_point(|it| it.new <= new) - 1];
        piece.old + if piece.is_copied { new - piece.new } else { 0 }
    }

    pub fn new_offset(&self, old: usize) -> usize {
        let piece = &self.pieces[self.pieces.partition_point(|it| it.old <= old) - 1];
        piece.new + if piece.is_copied { old - piece.old } else { 0 }
    }
}

pub fn spliced(text: &str, edits: &[Edit]) -> String {
    Spliced::new(text, edits).text
}

/// Removes annotations or attributes by their spans, with the commas, brackets and lines that they leave empty.
pub fn remove_attributes(text: &str, spans: impl IntoIterator<Item = Range<usize>>) -> Vec<Edit> {
    let mut spans = Vec::from_iter(spans);
    spans.sort_by_key(|span| span.start);
    spans.dedup_by(|later, earlier| {
        let between = text.get(earlier.end..later.start).unwrap_or_default();
        let is_next = matches!(between.trim_matches(' '), "" | ",");
        if is_next {
            earlier.end = later.end;
        }
        is_next
    });
    let remove = |span: Range<usize>| {
        let before = text[..span.start].trim_end();
        let after = text[span.end..].trim_start();
        let next = text.len() - after.len();
        let range = match (before.chars().next_back(), after.chars().next()) {
            _ if text[span.start..].starts_with('@') => span,
            (_, Some(',')) => span.start..next + 1,
            (Some(','), _) => before.len() - 1..span.end,
            (_, Some(']')) => before.rfind('[').unwrap_or(span.start)..next + 1,
            _ => span,
        };
        let blanks = text[range.end..]
            .bytes()
            .take_while(|&it| it == b' ')
            .count();
        Edit::remove(text, range.start..range.end + blanks)
    };
    spans.into_iter().map(remove).collect()
}
