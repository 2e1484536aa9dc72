//! What frameworks add to a scan. Text here comes from masked source and documents.

use std::ops::RangeInclusive;

use crate::base::{FileId, Name, Ops};
pub use crate::facts::Guard;
use crate::facts::{FrameworkFact, Place};
use crate::resolve::{MethodId, Node, TypeId};

#[derive(Default)]
pub struct Findings {
    pub entry_points: Vec<EntryPoint>,
    pub bundles: Vec<super::screens::Bundle>,
    pub links: Vec<Link>,
    /// Methods that wrap an operation of a library, so that what they call is indirect.
    pub interceptors: Vec<MethodId>,
    pub injections: Vec<Injection>,
    pub tables: Vec<Table>,
    pub foreign_keys: Vec<ForeignKey>,
    pub accesses: Vec<Access>,
    pub outside_uses: Vec<OutsideUse>,
    pub frameworks: Vec<FrameworkFact>,
}

impl Findings {
    pub(super) fn append(mut self, mut other: Self) -> Self {
        self.entry_points.append(&mut other.entry_points);
        self.bundles.append(&mut other.bundles);
        self.links.append(&mut other.links);
        self.interceptors.append(&mut other.interceptors);
        self.injections.append(&mut other.injections);
        self.tables.append(&mut other.tables);
        self.foreign_keys.append(&mut other.foreign_keys);
        self.accesses.append(&mut other.accesses);
        self.outside_uses.append(&mut other.outside_uses);
        self.frameworks.append(&mut other.frameworks);
        self
    }
}

/// A way in which the system is made to run.
pub struct EntryPoint {
    pub trigger: Trigger,
    /// In lower case with hyphens: `spring-mvc`, `web-forms`, `scheduled`, `main`.
    pub kind: &'static str,
    pub handler: Handler,
    /// The class that is instantiated, which may inherit the handler and decides its virtual calls.
    pub class: Option<TypeId>,
    /// Where only a lambda of the handler runs, its lines and those of the local functions it calls.
    pub only_lines: Vec<RangeInclusive<u32>>,
    /// What else the framework runs as part of it: a page's events, `@ModelAttribute` methods.
    pub also_runs: Vec<MethodId>,
    /// What runs around or after it: filters, interceptors. Chains show these apart.
    pub surrounded_by: Vec<MethodId>,
    /// The pages that it renders or forwards to.
    pub views: Vec<FileId>,
    pub guard: Guard,
    /// Where it is mapped.
    pub place: Place,
}

impl EntryPoint {
    pub fn new(trigger: Trigger, kind: &'static str, handler: Handler, place: Place) -> Self {
        Self {
            trigger,
            kind,
            handler,
            class: None,
            only_lines: Vec::new(),
            also_runs: Vec::new(),
            surrounded_by: Vec::new(),
            views: Vec::new(),
            guard: Guard::Unknown,
            place,
        }
    }
}

pub enum Trigger {
    Http {
        /// In capitals, or `ANY`.
        verb: String,
        path: String,
    },
    /// A schedule, a queue, a control's event; empty if the handler says it all.
    Other(String),
}

pub enum Handler {
    Method(MethodId),
    Type(TypeId),
    Page(FileId),
    /// Named by configuration, and not in the tree.
    Missing(String),
}

/// One method makes a framework run another: a mediator's handler, an event's subscriber.
pub struct Link {
    pub from: MethodId,
    pub to: MethodId,
    pub place: Place,
    /// Through an aspect, a transfer or the like, which chains show apart.
    pub is_indirect: bool,
}

/// The classes that a container supplies as the receiver of one call.
pub struct Injection {
    pub call: CallSite,
    pub classes: Vec<TypeId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CallSite {
    pub file: FileId,
    /// The call, or the member for a property.
    pub expr: crate::ir::ExprId,
}

impl From<Node<'_>> for CallSite {
    fn from(node: Node) -> Self {
        Self {
            file: node.home().file(),
            expr: node.id,
        }
    }
}

/// A table that DDL creates or a mapping names. One that is only used needs no entry.
pub struct Table {
    pub name: Name,
    /// `ddl`, `migration` or `mapping`.
    pub known_from: &'static str,
    pub entity: Option<TypeId>,
    /// Names and types.
    pub columns: Vec<(Name, Name)>,
    pub place: Place,
}

pub struct ForeignKey {
    pub table: Name,
    pub columns: Vec<Name>,
    pub target: Name,
    pub place: Place,
}

pub struct Access {
    pub table: Name,
    pub ops: Ops,
    pub by: Accessor,
    /// It happens only when `by` runs on an object of this class.
    pub class: Option<TypeId>,
    /// The procedure, view or trigger through which the table is reached.
    pub via: Option<Name>,
    /// Through lazy loading or the like, which chains show apart.
    pub is_indirect: bool,
    /// The SQL, or a few words for what a mapper does, such as `save Order`.
    pub statement: String,
    pub place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Accessor {
    Method(MethodId),
    /// A tag or control of a page.
    Page(FileId),
}

/// Evidence of a system outside the tree.
pub struct OutsideUse {
    /// `database`, `http`, `soap`, `queue`, `mail`, `ldap`, `cache`, `file-share` and the like.
    pub kind: &'static str,
    /// What groups the evidence: a host, a queue's name, a database's name.
    pub name: String,
    /// The product or API, such as `MySQL` or `JMS`.
    pub technology: String,
    pub by: Option<MethodId>,
    pub place: Place,
}
