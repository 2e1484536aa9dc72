//! `scan.db`: the facts as a SQLite database. `docs/database.md` describes its tables.

mod cursor;
mod insert;
mod load;
mod read;
mod restore;
mod write;
mod write_architecture;
mod write_frameworks;
mod write_rules;
mod write_screens;

pub use load::*;
pub use read::{Cell, Database, Query};
pub use write::encode;

pub const FILE_NAME: &str = "scan.db";

/// Raised with any change to `schema.sql`.
pub const FORMAT_VERSION: u32 = 3;

const APPLICATION_ID: u32 = u32::from_be_bytes(*b"BRDG");

/// The format version of a file that starts with these bytes, if Bridge wrote it.
pub fn format_version(file_start: &[u8]) -> Option<u32> {
    const USER_VERSION_OFFSET: usize = 60;
    const APPLICATION_ID_OFFSET: usize = 68;
    let field = |offset: usize| {
        Some(u32::from_be_bytes(
            *file_start.get(offset..)?.first_chunk()?,
        ))
    };
    let is_scan = file_start.starts_with(b"SQLite format 3\0")
        && field(APPLICATION_ID_OFFSET)? == APPLICATION_ID;
    field(USER_VERSION_OFFSET).filter(|_| is_scan)
}

/// Enough of a file to tell who wrote it. Anything but a plain file has no bytes.
pub fn file_start(path: &std::path::Path) -> std::io::Result<Vec<u8>> {
    use std::io::Read;
    let mut start = Vec::new();
    if path.metadata()?.is_file() {
        std::fs::File::open(path)?
            .take(4096)
            .read_to_end(&mut start)?;
    }
    Ok(start)
}
