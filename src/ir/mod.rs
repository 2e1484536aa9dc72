//! One syntax model for Java and C#, and for the signatures in their libraries.
//!
//! A [`Unit`] depends on its own file alone. It holds names as written; `resolve` gives them meaning.

mod declaration;
mod expression;
mod statement;
mod type_ref;
mod walk;

use serde::{Deserialize, Serialize};

pub use declaration::*;
pub use expression::*;
pub use statement::*;
pub use type_ref::*;
pub use walk::Syntax;

use crate::base::{Arena, Id, Language, LineIndex, Name, Span};

/// One source file, or one type of a library.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Unit {
    pub language: Language,
    /// The first is the file's own.
    pub scopes: Arena<Scope>,
    /// Every type, nested ones included. A type comes after the one around it.
    pub types: Arena<TypeDecl>,
    pub methods: Arena<MethodDecl>,
    pub fields: Arena<FieldDecl>,
    pub type_refs: Arena<TypeRef>,
    pub locals: Arena<Local>,
    pub exprs: Arena<Expr>,
    pub stmts: Arena<Stmt>,
    pub patterns: Arena<Pattern>,
    /// On the package or the assembly.
    pub attributes: Vec<Attribute>,
    #[serde(skip)]
    pub lines: LineIndex,
}

impl Unit {
    /// Those of every scope.
    pub fn imports(&self) -> impl Iterator<Item = &Import> {
        self.scopes.items().iter().flat_map(|scope| &scope.imports)
    }

    /// A unit with only its file scope, in the unnamed namespace.
    pub fn new(language: Language) -> Self {
        Self {
            language,
            scopes: vec![Scope::default()].into(),
            types: Arena::default(),
            methods: Arena::default(),
            fields: Arena::default(),
            type_refs: Arena::default(),
            locals: Arena::default(),
            exprs: Arena::default(),
            stmts: Arena::default(),
            patterns: Arena::default(),
            attributes: Vec::new(),
            lines: LineIndex::default(),
        }
    }

    /// Adds a reference to a type or namespace by its full dotted name.
    pub fn add_absolute_name(&mut self, dotted: &str, span: Span) -> TypeRefId {
        let kind = TypeRefKind::Namespace(Name::default());
        let root = self.type_refs.add(TypeRef { kind, span });
        dotted.split('.').fold(root, |qualifier, segment| {
            let kind = TypeRefKind::Named {
                qualifier: Some(qualifier),
                name: Name::from(segment),
                arguments: Box::default(),
            };
            self.type_refs.add(TypeRef { kind, span })
        })
    }
}

pub type ScopeId = Id<Scope>;

/// A Java file with its package, a C# file, or one C# namespace declaration.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Scope {
    pub parent: Option<ScopeId>,
    /// The full dotted name; empty for the unnamed namespace.
    pub namespace: Name,
    pub imports: Vec<Import>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Import {
    pub kind: ImportKind,
    /// The dotted name without any `.*`. It may name a namespace.
    pub target: TypeRefId,
    /// C#'s `global using`.
    pub is_global: bool,
    /// It is in a branch of `#if` that is off by default, so the other imports come first.
    pub is_alternative: bool,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ImportKind {
    /// `import a.B;`
    Single,
    /// `import a.*;` and `using A;`
    All,
    /// `import static a.B.name;`, whose target is `a.B`.
    StaticMember(Name),
    /// `import static a.B.*;` and `using static A.B;`
    StaticAll,
    /// `using Name = A.B;`
    Alias(Name),
}
