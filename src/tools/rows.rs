//! Rows from a query or from structs, apart from how they are shown.

use std::borrow::Cow;

use anyhow::{Result, ensure};
use serde::Serialize;
use serde_json::Value;

use super::printable;
use crate::base::number;
use crate::facts::store::{Cell, Query};

pub trait Rows {
    fn columns(&self) -> Vec<String>;

    /// Returns the number of rows.
    fn for_each_row(&mut self, visit: impl FnMut(&[Cell]) -> Result<()>) -> Result<usize>;
}

impl Rows for Query<'_> {
    fn columns(&self) -> Vec<String> {
        Query::columns(self)
            .into_iter()
            .map(str::to_owned)
            .collect()
    }

    fn for_each_row(&mut self, visit: impl FnMut(&[Cell]) -> Result<()>) -> Result<usize> {
        Query::for_each_row(self, visit)
    }
}

/// Rows that are held whole.
#[derive(Default)]
pub struct Table {
    columns: Vec<String>,
    rows: Vec<Vec<Cell<'static>>>,
}

impl Table {
    const MAX_ROWS: usize = 200_000;

    /// All that is added must have the same columns.
    pub fn add(&mut self, mut rows: impl Rows) -> Result<()> {
        self.columns = rows.columns();
        let owned = |cell: &Cell| match *cell {
            Cell::Null => Cell::Null,
            Cell::Integer(number) => Cell::Integer(number),
            Cell::Real(number) => Cell::Real(number),
            Cell::Text(ref text) => Cell::Text(text.to_string().into()),
        };
        rows.for_each_row(|cells| {
            ensure!(
                self.rows.len() < Self::MAX_ROWS,
                "the answer has over {} rows; 'bridge query' prints any number",
                number(Self::MAX_ROWS)
            );
            self.rows.push(cells.iter().map(owned).collect());
            Ok(())
        })?;
        Ok(())
    }
}

impl Rows for Table {
    fn columns(&self) -> Vec<String> {
        self.columns.clone()
    }

    fn for_each_row(&mut self, mut visit: impl FnMut(&[Cell]) -> Result<()>) -> Result<usize> {
        self.rows.iter().try_for_each(|row| visit(row))?;
        Ok(self.rows.len())
    }
}

/// Structs with a column for each field. A list of texts is joined into one.
pub struct Records<'a, Record>(pub &'a [Record]);

fn fields(record: &impl Serialize) -> serde_json::Map<String, Value> {
    match serde_json::to_value(record) {
        Ok(Value::Object(fields)) => fields,
        _ => unreachable!("a record is a struct"),
    }
}

impl<Record: Serialize + Default> Rows for Records<'_, Record> {
    fn columns(&self) -> Vec<String> {
        fields(&Record::default()).keys().cloned().collect()
    }

    fn for_each_row(&mut self, mut visit: impl FnMut(&[Cell]) -> Result<()>) -> Result<usize> {
        let cell = |value| match value {
            Value::String(text) => Cell::Text(text.into()),
            Value::Bool(value) => Cell::Integer(value.into()),
            Value::Array(items) => Cell::Text(
                Vec::from_iter(items.iter().filter_map(Value::as_str))
                    .join("; ")
                    .into(),
            ),
            other => (other.as_i64().map(Cell::Integer))
                .or(other.as_f64().map(Cell::Real))
                .unwrap_or(Cell::Null),
        };
        for record in self.0 {
            visit(&Vec::from_iter(fields(record).into_values().map(cell)))?;
        }
        Ok(self.0.len())
    }
}

pub fn cell_text<'a>(cell: &'a Cell) -> Cow<'a, str> {
    match cell {
        Cell::Null => "".into(),
        Cell::Integer(number) => number.to_string().into(),
        Cell::Real(number) => number.to_string().into(),
        Cell::Text(text) => printable(text),
    }
}
