//! Reads a row's columns one after another, as the types that facts use.

use rusqlite::types::{FromSqlError, ValueRef};
use rusqlite::{Result, Row};

use crate::base::{Id, Name, Ops};
use crate::facts::{Guard, Place};
use crate::source::Masked;

pub struct Cursor<'r> {
    row: &'r Row<'r>,
    column: usize,
}

pub trait Stored: Sized {
    fn read(cursor: &mut Cursor) -> Result<Self>;
}

impl<'r> Cursor<'r> {
    pub fn new(row: &'r Row<'r>) -> Self {
        Self { row, column: 0 }
    }

    pub fn take<T: Stored>(&mut self) -> Result<T> {
        T::read(self)
    }

    fn text(&mut self) -> Result<&str> {
        self.column += 1;
        Ok(self.row.get_ref(self.column - 1)?.as_str()?)
    }

    /// The one of `options` that has the stored name.
    pub fn one_of<T: Copy>(
        &mut self,
        options: &[T],
        name: impl Fn(T) -> &'static str,
    ) -> Result<T> {
        let stored = self.text()?;
        Ok(options
            .iter()
            .copied()
            .find(|&option| name(option) == stored)
            .ok_or(FromSqlError::InvalidType)?)
    }

    /// Whether the next column is null. It is not passed over.
    pub fn is_null(&self) -> Result<bool> {
        Ok(self.row.get_ref(self.column)? == ValueRef::Null)
    }
}

macro_rules! stored_as {
    ($($ty:ty => |$cursor:ident| $read:expr;)*) => {$(
        impl Stored for $ty {
            fn read($cursor: &mut Cursor) -> Result<Self> {
                Ok($read)
            }
        }
    )*};
}

stored_as! {
    u32 => |cursor| { cursor.column += 1; cursor.row.get(cursor.column - 1)? };
    usize => |cursor| cursor.take::<u32>()? as usize;
    bool => |cursor| cursor.take::<u32>()? != 0;
    String => |cursor| cursor.text()?.to_owned();
    Name => |cursor| Name::from(cursor.text()?);
    &'static str => |cursor| cursor.take::<Name>()?.as_str();
    Masked => |cursor| Masked::new(cursor.text()?);
    Guard => |cursor| Guard::from_text(cursor.take::<Option<String>>()?.as_deref());
    Ops => |cursor| Ops::from_letters(cursor.text()?);
    Place => |cursor| Place { file: cursor.take()?, line: cursor.take()? };
}

impl<T> Stored for Id<T> {
    fn read(cursor: &mut Cursor) -> Result<Self> {
        cursor.take().map(Self::new)
    }
}

/// A null stands for one column, so an optional value of several must come last.
impl<T: Stored> Stored for Option<T> {
    fn read(cursor: &mut Cursor) -> Result<Self> {
        if cursor.is_null()? {
            cursor.column += 1;
            return Ok(None);
        }
        cursor.take().map(Some)
    }
}
