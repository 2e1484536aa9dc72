//! Facts that frameworks give: entry points, tables and outside systems.

use super::{Guard, MethodFactId, Place, TypeFactId};
use crate::base::{Arena, FileId, Id, Name, Ops};
use crate::source::Masked;

/// The name of an outside system whose address could not be read.
pub const UNKNOWN_ADDRESS: &str = "(unknown)";

pub type EntryPointId = Id<EntryPointFact>;
pub type TableId = Id<TableFact>;
pub type AccessId = Id<AccessFact>;

#[derive(Debug, Default)]
pub struct FrameworkFacts {
    pub entry_points: Arena<EntryPointFact>,
    /// Declared or used. Names that differ only in letter case are one table.
    pub tables: Arena<TableFact>,
    pub foreign_keys: Vec<ForeignKeyFact>,
    pub accesses: Arena<AccessFact>,
    pub outside_uses: Vec<OutsideUseFact>,
    pub recognised: Vec<FrameworkFact>,
}

/// A framework that the tree uses or declares.
#[derive(Clone, Debug)]
pub struct FrameworkFact {
    pub name: &'static str,
    /// `web`, `services`, `data`, `wiring`, `messaging`, `jobs`, `workflow`, `reports` or `desktop`.
    pub area: &'static str,
    /// If not, its entry points, tables and wiring are missing from the scan.
    pub is_analysed: bool,
    /// Every declared version, with commas between.
    pub version: Option<Masked>,
    /// How many files use it; 0 if it is only declared.
    pub files: usize,
    /// Its first use, or else its declaration.
    pub place: Place,
}

impl FrameworkFacts {
    pub fn direct_accesses(&self) -> impl Iterator<Item = &AccessFact> {
        self.accesses.items().iter().filter(|it| !it.is_indirect)
    }

    /// The first entry point of each verb and path.
    pub fn endpoints(&self) -> impl Iterator<Item = (EntryPointId, &EntryPointFact)> {
        (self.entry_points.iter()).filter(|&(id, entry)| entry.verb.is_some() && entry.first == id)
    }
}

#[derive(Debug)]
pub struct EntryPointFact {
    /// `None` unless it is an HTTP endpoint.
    pub verb: Option<String>,
    /// An endpoint's path; else a schedule, a queue or an event, or nothing.
    pub trigger: Masked,
    /// The first entry point with this verb and path, which is usually this one.
    pub first: EntryPointId,
    pub kind: &'static str,
    /// The name of a method or type, or the path of a page.
    pub handler: String,
    pub handler_method: Option<MethodFactId>,
    pub handler_page: Option<FileId>,
    pub class: Option<TypeFactId>,
    /// The pages that it renders or forwards to.
    pub views: Vec<FileId>,
    pub guard: Guard,
    pub place: Place,
}

impl EntryPointFact {
    pub fn label(&self) -> String {
        entry_label(self.verb.as_deref(), &self.trigger, &self.handler)
    }
}

/// `GET /orders` for an endpoint, else its handler.
pub(super) fn entry_label(verb: Option<&str>, trigger: &str, handler: &str) -> String {
    verb.map_or_else(|| handler.to_owned(), |verb| format!("{verb} {trigger}"))
}

#[derive(Debug)]
pub struct TableFact {
    pub name: Name,
    /// The best evidence: `ddl`, `migration`, `mapping` or `use`.
    pub known_from: &'static str,
    pub entities: Vec<TypeFactId>,
    /// Names and types.
    pub columns: Vec<(Name, Name)>,
    pub place: Place,
}

#[derive(Debug)]
pub struct ForeignKeyFact {
    pub table: TableId,
    pub columns: Vec<Name>,
    pub target: TableId,
    pub place: Place,
}

#[derive(Debug)]
pub struct AccessFact {
    pub table: TableId,
    pub ops: Ops,
    /// `None` for a tag or control of the page at `place`.
    pub by: Option<MethodFactId>,
    /// It happens only when `by` runs on an object of this class.
    pub class: Option<TypeFactId>,
    /// The procedure, view or trigger through which the table is reached.
    pub via: Option<Name>,
    pub is_indirect: bool,
    pub statement: Masked,
    pub place: Place,
}

#[derive(Debug)]
pub struct OutsideUseFact {
    pub kind: &'static str,
    pub name: Masked,
    pub technology: String,
    pub by: Option<MethodFactId>,
    pub place: Place,
}
