//! The one model of people, systems, containers and components that every view and the plan read.

use super::{Cycle, EntryPointId, Place, TableId, TypeFactId};
use crate::base::{Arena, Id, ModuleId};

pub type ActorId = Id<Actor>;
pub type OutsideSystemId = Id<OutsideSystem>;
pub type ContainerId = Id<Container>;
pub type ComponentId = Id<Component>;

#[derive(Debug, Default)]
pub struct Architecture {
    pub actors: Arena<Actor>,
    pub outside_systems: Arena<OutsideSystem>,
    pub containers: Arena<Container>,
    /// Business components first, each kind in order of name.
    pub components: Arena<Component>,
    /// By type.
    pub component_of_type: Vec<ComponentId>,
    /// By entry point.
    pub component_of_entry_point: Vec<ComponentId>,
    /// By table: the component that does most to it. `None` if no code touches it.
    pub owner_of_table: Vec<Option<ComponentId>>,
    /// By type. `None` where nothing shows it.
    pub layer_of_type: Vec<Option<Layer>>,
    /// Those of the whole system, of containers and of components, each in a fixed order.
    pub relations: Vec<Relation>,
    pub violations: Vec<Violation>,
    /// Among business components.
    pub cycles: Vec<Cycle<ComponentId>>,
    /// The entries of the decisions that match nothing.
    pub stale_decisions: Vec<StaleDecision>,
}

/// A kind of user or client, known from the guards and kinds of the entry points.
#[derive(Debug)]
pub struct Actor {
    pub name: String,
    pub description: String,
    pub is_program: bool,
    pub entry_points: Vec<EntryPointId>,
}

#[derive(Debug)]
pub struct OutsideSystem {
    pub name: String,
    pub kind: &'static str,
    pub technology: String,
    /// Places in the list of outside uses.
    pub uses: Vec<usize>,
}

impl OutsideSystem {
    /// What a system of this kind is called.
    pub fn noun(kind: &str) -> &'static str {
        match kind {
            "http" => "web service",
            "soap" => "SOAP service",
            "queue" => "queue",
            "mail" => "mail server",
            "ldap" => "directory",
            "cache" => "cache",
            "file-share" | "ftp" => "file store",
            _ => "outside system",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContainerKind {
    WebApplication,
    Program,
    /// Stands for a tree with nothing deployable.
    Library,
    Database,
}

impl ContainerKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::WebApplication => "web application",
            Self::Program => "program",
            Self::Library => "library",
            Self::Database => "database",
        }
    }
}

#[derive(Debug)]
pub struct Container {
    pub name: String,
    pub kind: ContainerKind,
    pub technology: String,
    /// The deployed module first, then all that it needs. Containers may share modules.
    pub modules: Vec<ModuleId>,
    pub components: Vec<ComponentId>,
    pub entry_points: Vec<EntryPointId>,
    /// What a database holds.
    pub tables: Vec<TableId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ComponentKind {
    Business,
    /// Plumbing that many components use.
    Shared,
    Generated,
    ThirdParty,
    Tests,
    /// The consultant left it out of the views and the plan.
    Excluded,
}

impl ComponentKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Business => "business",
            Self::Shared => "shared",
            Self::Generated => "generated",
            Self::ThirdParty => "third-party",
            Self::Tests => "tests",
            Self::Excluded => "excluded",
        }
    }

    /// Whether it is drawn and planned.
    pub fn is_in_scope(self) -> bool {
        matches!(self, Self::Business | Self::Shared)
    }
}

#[derive(Debug)]
pub struct Component {
    /// In lower case with hyphens. It survives a rename, and a change to a few files.
    pub key: String,
    pub name: String,
    pub kind: ComponentKind,
    /// The other subjects that were merged into it, the largest first.
    pub subjects: Vec<String>,
    /// Top-level types.
    pub types: Vec<TypeFactId>,
    pub lines: u32,
    pub entry_points: Vec<EntryPointId>,
    /// Those that it owns.
    pub tables: Vec<TableId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Element {
    Actor(ActorId),
    /// The scanned system as a whole.
    System,
    Container(ContainerId),
    Component(ComponentId),
    OutsideSystem(OutsideSystemId),
}

#[derive(Debug)]
pub struct Relation {
    pub from: Element,
    pub to: Element,
    /// A few words, such as `reads and writes`.
    pub label: String,
    /// How many entry points, uses or accesses show it.
    pub weight: u32,
    /// The first few of those.
    pub evidence: Vec<Evidence>,
}

#[derive(Clone, Debug)]
pub struct Evidence {
    pub text: String,
    pub place: Place,
}

/// From the outside in. A layer should use only those after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Layer {
    Presentation,
    Service,
    DataAccess,
    Domain,
    /// Helpers and carriers of data, which stand beside the others.
    Support,
}

impl Layer {
    pub fn name(self) -> &'static str {
        match self {
            Self::Presentation => "presentation",
            Self::Service => "service",
            Self::DataAccess => "data access",
            Self::Domain => "domain",
            Self::Support => "support",
        }
    }
}

/// A type uses one in a layer further out.
#[derive(Debug)]
pub struct Violation {
    pub from: TypeFactId,
    pub to: TypeFactId,
    pub place: Place,
}

#[derive(Clone, Debug)]
pub struct StaleDecision {
    /// In the decisions file.
    pub line: u32,
    pub reason: String,
}
