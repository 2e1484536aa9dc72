//! Reads back the part of a scan that chains are followed in.
//!
//! Names stay plain text here, since setting up the interner would outlast a whole command.

use anyhow::{Context, Result, ensure};
use rusqlite::Row;

use super::Database;
use super::read::DAMAGED;
use crate::base::{FileId, Id, Ops};
use crate::facts::frameworks::entry_label;
use crate::facts::{
    ChainGraph, EntryPointId, Guard, MethodFactId, Place, Subject, TableId, TypeFactId,
};

/// Each list is indexed by the id of its kind of fact.
pub struct StoredScan {
    pub graph: ChainGraph,
    pub files: Vec<StoredFile>,
    pub types: Vec<StoredType>,
    pub methods: Vec<StoredMethod>,
    pub entry_points: Vec<StoredEntryPoint>,
    pub tables: Vec<StoredTable>,
    pub accesses: Vec<StoredAccess>,
    pub outside_uses: Vec<StoredOutsideUse>,
}

pub struct StoredFile {
    pub path: String,
    pub is_test: bool,
}

pub struct StoredType {
    pub name: String,
    pub place: Place,
    pub lines: u32,
}

pub struct StoredMethod {
    pub name: String,
    pub parameters: String,
    /// `None` outside the tree.
    pub declaration: Option<StoredDeclaration>,
}

pub struct StoredDeclaration {
    pub owner: TypeFactId,
    pub place: Place,
    pub first_line: u32,
    pub lines: u32,
    pub complexity: u32,
}

pub struct StoredEntryPoint {
    pub verb: Option<String>,
    pub trigger: String,
    pub kind: String,
    pub handler: String,
    pub guard: Guard,
    pub place: Place,
}

pub struct StoredTable {
    pub name: String,
    pub place: Place,
}

pub struct StoredAccess {
    pub table: TableId,
    pub ops: Ops,
    pub via: Option<String>,
    pub statement: String,
    pub place: Place,
}

pub struct StoredOutsideUse {
    pub kind: String,
    pub name: String,
    pub technology: String,
}

/// A call of a method outside the tree.
pub struct LibraryCall {
    pub from: MethodFactId,
    pub to: MethodFactId,
    pub is_guess: bool,
    pub place: Place,
}

/// A screen leads to an entry point, or is shown by it.
pub struct ScreenTie {
    pub screen: FileId,
    pub entry_point: EntryPointId,
    /// `form`, `link`, `ajax` or `shown by`.
    pub kind: String,
    pub is_guess: bool,
    pub place: Place,
}

fn id<T>(row: &Row, column: usize) -> rusqlite::Result<Id<T>> {
    Ok(Id::new(row.get::<_, u32>(column)? as usize))
}

fn place(row: &Row, column: usize) -> rusqlite::Result<Place> {
    Ok(Place {
        file: id(row, column)?,
        line: row.get(column + 1)?,
    })
}

impl Database {
    pub(super) fn chain_graph(&self) -> Result<ChainGraph> {
        let content: Vec<Vec<u8>> =
            self.read("SELECT content FROM chain_graph", |row| row.get(0))?;
        let graph = content
            .first()
            .and_then(|bytes| postcard::from_bytes(bytes).ok());
        graph.context(DAMAGED)
    }

    pub fn load(&self) -> Result<StoredScan> {
        let scan = StoredScan {
            graph: self.chain_graph()?,
            files: self.read("SELECT path, origin = 'test' FROM file", |row| {
                Ok(StoredFile {
                    path: row.get(0)?,
                    is_test: row.get(1)?,
                })
            })?,
            types: self.read("SELECT name, file_id, line, lines FROM type", |row| {
                Ok(StoredType {
                    name: row.get(0)?,
                    place: place(row, 1)?,
                    lines: row.get(3)?,
                })
            })?,
            methods: self.methods()?,
            entry_points: self.entry_points()?,
            tables: self.read("SELECT name, file_id, line FROM data_table", |row| {
                Ok(StoredTable {
                    name: row.get(0)?,
                    place: place(row, 1)?,
                })
            })?,
            accesses: self.accesses()?,
            outside_uses: self.read("SELECT kind, name, technology FROM outside_use", |row| {
                Ok(StoredOutsideUse {
                    kind: row.get(0)?,
                    name: row.get(1)?,
                    technology: row.get(2)?,
                })
            })?,
        };
        ensure!(scan.is_whole(), DAMAGED);
        Ok(scan)
    }

    fn methods(&self) -> Result<Vec<StoredMethod>> {
        let sql = "SELECT name, parameters, type_id, file_id, line, first_line, lines, complexity FROM method";
        self.read(sql, |row| {
            let declaration = match row.get::<_, Option<u32>>(2)? {
                None => None,
                Some(owner) => Some(StoredDeclaration {
                    owner: Id::new(owner as usize),
                    place: place(row, 3)?,
                    first_line: row.get(5)?,
                    lines: row.get(6)?,
                    complexity: row.get(7)?,
                }),
            };
            Ok(StoredMethod {
                name: row.get(0)?,
                parameters: row.get(1)?,
                declaration,
            })
        })
    }

    fn entry_points(&self) -> Result<Vec<StoredEntryPoint>> {
        let sql = r#"SELECT verb, "trigger", kind, handler, guard, file_id, line FROM entry_point"#;
        self.read(sql, |row| {
            Ok(StoredEntryPoint {
                verb: row.get(0)?,
                trigger: row.get(1)?,
                kind: row.get(2)?,
                handler: row.get(3)?,
                guard: Guard::from_text(row.get_ref(4)?.as_str_or_null()?),
                place: place(row, 5)?,
            })
        })
    }

    fn accesses(&self) -> Result<Vec<StoredAccess>> {
        let sql = "SELECT table_id, ops, via, statement, file_id, line FROM table_access";
        self.read(sql, |row| {
            Ok(StoredAccess {
                table: id(row, 0)?,
                ops: Ops::from_letters(row.get_ref(1)?.as_str()?),
                via: row.get(2)?,
                statement: row.get(3)?,
                place: place(row, 4)?,
            })
        })
    }

    /// In the order of the source.
    pub fn library_calls(&self) -> Result<Vec<LibraryCall>> {
        let sql = "SELECT from_id, to_id, is_guess, site.file_id, site.line FROM call_site AS site
                   CROSS JOIN method ON method.id = to_id WHERE type_id IS NULL";
        self.read(sql, |row| {
            Ok(LibraryCall {
                from: id(row, 0)?,
                to: id(row, 1)?,
                is_guess: row.get(2)?,
                place: place(row, 3)?,
            })
        })
    }

    pub fn screen_ties(&self) -> Result<Vec<ScreenTie>> {
        let sql =
            "SELECT screen_id, entry_point_id, 'shown by', 0, file_id, line FROM screen_source
                   JOIN entry_point ON entry_point.id = entry_point_id
                   UNION ALL
                   SELECT screen_id, entry_point_id, kind, is_guess, file_id, line FROM screen_link
                   WHERE entry_point_id IS NOT NULL";
        self.read(sql, |row| {
            Ok(ScreenTie {
                screen: id(row, 0)?,
                entry_point: id(row, 1)?,
                kind: row.get(2)?,
                is_guess: row.get(3)?,
                place: place(row, 4)?,
            })
        })
    }

    /// The name and the whole path of the scanned folder.
    pub fn scanned_folder(&self) -> Result<(String, String)> {
        let sql = "SELECT system, folder FROM about";
        let about = self.read(sql, |row| Ok((row.get(0)?, row.get(1)?)))?;
        about.into_iter().next().context(DAMAGED)
    }

    /// The checksum and encoding that a file of code had.
    pub fn stamp(&self, file: FileId) -> Result<Option<(u32, String)>> {
        let sql = format!(
            "SELECT checksum, encoding FROM file_stamp WHERE file_id = {}",
            file.index()
        );
        Ok(self.read(&sql, |row| Ok((row.get(0)?, row.get(1)?)))?.pop())
    }

    /// Each with its type.
    pub fn columns_of(&self, table: TableId) -> Result<Vec<String>> {
        let sql = format!(
            "SELECT trim(name || ' ' || type) FROM table_column WHERE table_id = {}",
            table.index()
        );
        self.read(&sql, |row| row.get(0))
    }
}

impl StoredScan {
    fn is_whole(&self) -> bool {
        let graph = &self.graph;
        let has_subject = |subject| match subject {
            Subject::EntryPoint(id) => id.index() < self.entry_points.len(),
            Subject::Method(id) | Subject::Choice(id) => id.index() < self.methods.len(),
            Subject::Page(id) => id.index() < self.files.len(),
            Subject::Access(id) => id.index() < self.accesses.len(),
            Subject::Outside(id) => id.index() < self.outside_uses.len(),
        };
        graph.steps.items().iter().all(|step| {
            let edges = step.edges.start as usize..step.edges.end as usize;
            has_subject(step.subject) && graph.edges.get(edges).is_some()
        }) && graph.edges.iter().all(|edge| {
            edge.to.index() < graph.steps.len() && edge.place.file.index() < self.files.len()
        })
    }

    pub fn path(&self, file: FileId) -> &str {
        &self.files[file.index()].path
    }

    pub fn declaration(&self, method: MethodFactId) -> Option<&StoredDeclaration> {
        self.methods[method.index()].declaration.as_ref()
    }
}

impl StoredEntryPoint {
    pub fn label(&self) -> String {
        entry_label(self.verb.as_deref(), &self.trigger, &self.handler)
    }
}
