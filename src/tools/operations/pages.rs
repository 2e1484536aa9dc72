//! Keeps one page of an answer, and stops the work once that page is full.

use std::fmt;

use anyhow::{Result, bail};
use serde::Serialize;

use crate::tools::rows::Table;
use crate::tools::{Records, Rows, cell_text, printable_lines};

const MAX_LINE_BYTES: usize = 2_000;

pub struct Pages {
    wanted: u32,
    pub page_bytes: usize,
    current: u32,
    /// The current page.
    text: String,
    /// Repeated on each page.
    heading: String,
    pub notes: Vec<String>,
    /// It takes the whole answer, for a caller who wants rows and no text.
    table: Option<Table>,
}

#[derive(Default, Serialize)]
struct Line<'a> {
    text: &'a str,
}

/// Ends an operation early, as an error would.
#[derive(Debug)]
struct PageIsFull;

impl fmt::Display for PageIsFull {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("the page is full")
    }
}

impl Pages {
    pub fn new(wanted: u32, page_bytes: usize) -> Self {
        Self {
            wanted,
            page_bytes,
            current: 1,
            text: String::new(),
            heading: String::new(),
            notes: Vec::new(),
            table: None,
        }
    }

    pub fn of_table(page_bytes: usize) -> Self {
        Self {
            table: Some(Table::default()),
            ..Self::new(1, page_bytes)
        }
    }

    pub fn into_table(self) -> (Table, Vec<String>) {
        (self.table.unwrap_or_default(), self.notes)
    }

    pub fn add_records<Record: Serialize + Default>(
        &mut self,
        records: &[Record],
        as_text: impl Fn(&Record) -> String,
    ) -> Result<()> {
        match &mut self.table {
            Some(table) => table.add(Records(records)),
            None => records.iter().try_for_each(|it| self.add(&as_text(it))),
        }
    }

    pub fn add(&mut self, text: &str) -> Result<()> {
        if let Some(table) = &mut self.table {
            let lines = Vec::from_iter(text.lines().map(|text| Line { text }));
            return table.add(Records(&lines));
        }
        for line in printable_lines(text).lines() {
            let kept = &line[..line.floor_char_boundary(MAX_LINE_BYTES.min(self.page_bytes))];
            if !self.text.is_empty() && self.text.len() + kept.len() > self.page_bytes {
                if self.current == self.wanted {
                    bail!(PageIsFull);
                }
                self.current += 1;
                self.text.clear();
            }
            self.text.extend([
                kept,
                if kept.len() < line.len() {
                    "…\n"
                } else {
                    "\n"
                },
            ]);
        }
        Ok(())
    }

    /// A line for each row, with tabs between the cells of the columns that are not `hidden`.
    pub fn add_rows(&mut self, mut rows: impl Rows, hidden: &[&str]) -> Result<()> {
        if let Some(table) = &mut self.table {
            return table.add(rows);
        }
        let columns = rows.columns();
        let shown =
            Vec::from_iter((0..columns.len()).filter(|&at| !hidden.contains(&&*columns[at])));
        let names = Vec::from_iter(shown.iter().map(|&at| &*columns[at]));
        self.heading = printable_lines(&names.join("\t"));
        rows.for_each_row(|cells| {
            let texts = Vec::from_iter(shown.iter().map(|&at| cell_text(&cells[at])));
            self.add(&(texts.join("\t") + "\n"))
        })?;
        Ok(())
    }

    pub fn finish(mut self, outcome: Result<()>) -> Result<String> {
        match outcome {
            Err(error) if error.is::<PageIsFull>() => {
                self.notes
                    .push(format!("there is more on page {}", self.wanted + 1));
            }
            Err(error) => return Err(error),
            Ok(()) if self.current < self.wanted => bail!("the last page is {}", self.current),
            Ok(()) if self.text.is_empty() => self.notes.push("nothing was found".to_owned()),
            Ok(()) => {}
        }
        let notes = self
            .notes
            .iter()
            .map(|note| printable_lines(&format!("({note})")));
        Ok(self.heading + &self.text + &String::from_iter(notes))
    }
}
