//! Facts about types, methods and the calls between them.

use serde::{Deserialize, Serialize};

use crate::base::{Arena, FileId, Id, Name, last_name};
use crate::ir::TypeKind;

/// A method is called complex when its cyclomatic complexity is over this.
pub const COMPLEX_METHOD: u32 = 20;

pub type TypeFactId = Id<TypeFact>;
pub type MethodFactId = Id<MethodFact>;
pub type DispatchId = Id<Dispatch>;

/// Every list has the same order at any thread count.
#[derive(Debug, Default)]
pub struct CodeFacts {
    /// The types declared in the tree. An anonymous class counts as part of the type around it.
    pub types: Arena<TypeFact>,
    /// The methods declared in the tree, and those outside it that are called.
    pub methods: Arena<MethodFact>,
    /// By language, then in file order.
    pub calls: Vec<CallFact>,
    pub dispatches: Arena<Dispatch>,
    /// The first method runs the second with no call written: a constructor its field initialisers,
    /// a method those of an anonymous class that it creates.
    pub includes: Vec<(MethodFactId, MethodFactId)>,
    /// One for each pair of types, at the first place that shows it.
    pub type_dependencies: Vec<TypeDependency>,
    /// Calls for which not even a guess was found, by file.
    pub unresolved_calls: Vec<(FileId, u32)>,
}

impl CodeFacts {
    /// `None` outside the tree.
    pub fn owner_of(&self, method: MethodFactId) -> Option<TypeFactId> {
        Some(self.methods[method].declaration.as_ref()?.owner)
    }

    pub fn top_level(&self, ty: TypeFactId) -> TypeFactId {
        self.types[ty].outermost.unwrap_or(ty)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Place {
    pub file: FileId,
    pub line: u32,
}

#[derive(Debug)]
pub struct TypeFact {
    /// `package.Outer.Inner`, without generics.
    pub name: String,
    pub package: Name,
    pub kind: TypeKind,
    /// The top-level type around it, if it is not one itself.
    pub outermost: Option<TypeFactId>,
    /// Of its name; for a partial type, in the first part that is not generated.
    pub place: Place,
    /// Over all its parts.
    pub lines: u32,
    /// It stands for a page, and is no type of the client's.
    pub is_page: bool,
}

impl TypeFact {
    pub fn simple_name(&self) -> &str {
        last_name(&self.name)
    }
}

#[derive(Debug)]
pub struct MethodFact {
    /// `package.Type.method`.
    pub name: String,
    /// Parameter types as `(int, java.lang.String)`, which tell overloads apart. Empty when unknown.
    pub parameters: String,
    /// `None` outside the tree.
    pub declaration: Option<MethodDeclaration>,
}

#[derive(Debug)]
pub struct MethodDeclaration {
    pub owner: TypeFactId,
    /// Of its name.
    pub place: Place,
    /// Where its annotations and modifiers start.
    pub first_line: u32,
    pub lines: u32,
    /// Cyclomatic; 0 for a method with no body.
    pub complexity: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallKind {
    /// What the compiler binds.
    Static,
    /// By name alone, or among overloads that missing types leave open.
    Guess,
}

#[derive(Debug)]
pub struct CallFact {
    pub from: MethodFactId,
    pub to: MethodFactId,
    pub kind: CallKind,
    /// Of the called name.
    pub place: Place,
    /// For a virtual call, what else can run.
    pub dispatch: Option<DispatchId>,
}

/// The implementations behind a virtual call, shared by all calls with the same target and receiver type.
#[derive(Debug)]
pub struct Dispatch {
    pub targets: Vec<MethodFactId>,
}

#[derive(Debug)]
pub struct TypeDependency {
    pub from: TypeFactId,
    pub to: TypeFactId,
    pub place: Place,
    /// How many times `from` names `to` or one of its members.
    pub uses: u32,
    /// Whether `from` extends or implements `to`.
    pub inherits: bool,
}
