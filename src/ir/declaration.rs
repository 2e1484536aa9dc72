use bitflags::bitflags;
use serde::{Deserialize, Serialize};

use super::{Argument, ExprId, ScopeId, StmtId, TypeRefId};
use crate::base::{Id, Name, Span};

pub type TypeDeclId = Id<TypeDecl>;
pub type MethodDeclId = Id<MethodDecl>;
pub type FieldDeclId = Id<FieldDecl>;
pub type LocalId = Id<Local>;

/// A name and the offset where it is written.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Ident {
    pub name: Name,
    pub offset: u32,
}

bitflags! {
    /// Includes what the language implies: an interface's bodiless method is `PUBLIC | ABSTRACT`, a
    /// C# member with no access word is `PRIVATE`, a constant or nested Java enum is `STATIC`, and an
    /// accessor has its property's modifiers. Java's package access is `INTERNAL`.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub struct Modifiers: u32 {
        const PUBLIC = 1;
        const STATIC = 1 << 1;
        const ABSTRACT = 1 << 2;
        /// Java's `final`; C#'s `sealed` and `readonly`.
        const FINAL = 1 << 3;
        const VIRTUAL = 1 << 4;
        const OVERRIDE = 1 << 5;
        const PROTECTED = 1 << 6;
        const PRIVATE = 1 << 7;
        const INTERNAL = 1 << 8;
        /// C#'s `new`.
        const HIDES = 1 << 9;
        const CONST = 1 << 10;
        const PARTIAL = 1 << 11;
        const ASYNC = 1 << 12;
        /// Java's `native`; C#'s `extern`.
        const NATIVE = 1 << 13;
        const SYNCHRONIZED = 1 << 14;
        const VOLATILE = 1 << 15;
        const TRANSIENT = 1 << 16;
        const UNSAFE = 1 << 17;
        const RECORD = 1 << 18;
        /// A C# method whose first parameter is marked `this`.
        const EXTENSION = 1 << 19;
        /// Not written: the language or a framework supplies it.
        const SYNTHETIC = 1 << 20;
        /// The constructor that a type has unless some part of it declares another.
        const DEFAULT_CONSTRUCTOR = 1 << 21;
        /// The class that a server makes of a page. Its name is the page's path.
        const PAGE = 1 << 22;
    }
}

/// A Java annotation or a C# attribute.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attribute {
    pub ty: TypeRefId,
    pub arguments: Box<[Argument]>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum TypeKind {
    #[default]
    Class,
    Interface,
    Enum,
    Struct,
    /// Its signature is its `Invoke` method.
    Delegate,
    Annotation,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Nesting {
    #[default]
    TopLevel,
    Member,
    /// Declared in a block, and known by name within `visible`.
    Local {
        visible: Span,
    },
    /// Its name is empty and its one base is the type after `new`, or the constant's enum.
    Anonymous,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct TypeDecl {
    pub ident: Ident,
    pub kind: TypeKind,
    pub modifiers: Modifiers,
    pub nesting: Nesting,
    /// `None` stands for the file's own scope.
    pub scope: Option<ScopeId>,
    pub outer: Option<TypeDeclId>,
    /// The method around a local or anonymous class.
    pub enclosing_method: Option<MethodDeclId>,
    /// Its own, without those of the types around it.
    pub type_parameters: Vec<TypeParameter>,
    /// The base class first, where one is written. For a C# enum, the underlying type.
    pub bases: Vec<TypeRefId>,
    /// Java only: the first of `bases` follows a class's `extends`.
    pub extends_first_base: bool,
    pub attributes: Vec<Attribute>,
    /// Accessors included, local functions not.
    pub methods: Vec<MethodDeclId>,
    pub fields: Vec<FieldDeclId>,
    /// C# only: its parameters are in scope throughout the type.
    pub primary_constructor: Option<MethodDeclId>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Variance {
    #[default]
    Invariant,
    Out,
    In,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct TypeParameter {
    pub name: Name,
    pub variance: Variance,
    pub bounds: Vec<TypeRefId>,
    pub must_be_class: bool,
    pub must_be_struct: bool,
    pub must_have_constructor: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum MethodKind {
    #[default]
    Ordinary,
    /// Named `<init>`.
    Constructor,
    /// An initialiser block or static constructor, named `<init>` or `<clinit>`. Field initialisers
    /// run in the first of the same staticness, which is synthetic where none is written.
    Initializer,
    /// Named `get_X`, `set_X`, `add_X` or `remove_X`. All but the first end with a `value` parameter.
    Accessor,
    /// Named as in metadata: `op_Addition`, `op_Implicit`.
    Operator,
    /// Named `Finalize`.
    Destructor,
    LocalFunction,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct MethodDecl {
    pub ident: Ident,
    pub kind: MethodKind,
    pub modifiers: Modifiers,
    pub attributes: Vec<Attribute>,
    pub type_parameters: Vec<TypeParameter>,
    pub parameters: Vec<Parameter>,
    /// `None` stands for `void`.
    pub returns: Option<TypeRefId>,
    pub throws: Vec<TypeRefId>,
    /// The `I` of C#'s `void I.Run()`.
    pub explicit_interface: Option<TypeRefId>,
    /// A constructor's call of `this(…)`, `super(…)` or `base(…)`, which `body` leaves out.
    pub chained: Option<ExprId>,
    pub body: Option<Body>,
    /// Set when this is the same declaration read again under other `#if` symbols.
    pub variant_of: Option<MethodDeclId>,
    /// The decisions in its body, lambdas and local functions included: cyclomatic complexity less one.
    pub branches: u32,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Body {
    Block(StmtId),
    /// Also the default value of an annotation's element.
    Expression(ExprId),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Passing {
    #[default]
    Value,
    Ref,
    Out,
    In,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Parameter {
    pub local: LocalId,
    pub passing: Passing,
    /// `...` or `params`. The local's type is the array.
    pub is_variadic: bool,
    /// A missing expression where a library does not record the value.
    pub default: Option<ExprId>,
    pub attributes: Vec<Attribute>,
}

/// A parameter, or a variable in a body.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Local {
    pub ident: Ident,
    /// `None` for `var` and for a lambda's untyped parameter.
    pub ty: Option<TypeRefId>,
    pub modifiers: Modifiers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FieldKind {
    Field,
    /// Its type is its enum. In Java its initialiser is a `new` of that enum.
    EnumConstant,
    Property,
    /// Named `Item`, or as a library names it. Its accessors hold the parameters.
    Indexer,
    Event,
}

/// A member that is read and written like a variable.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FieldDecl {
    pub ident: Ident,
    pub kind: FieldKind,
    pub modifiers: Modifiers,
    pub attributes: Vec<Attribute>,
    pub ty: TypeRefId,
    pub initializer: Option<ExprId>,
    /// For an event, `add`.
    pub getter: Option<MethodDeclId>,
    /// `set` or `init`; for an event, `remove`.
    pub setter: Option<MethodDeclId>,
    pub explicit_interface: Option<TypeRefId>,
    /// Set when this is the same declaration read again under other `#if` symbols.
    pub variant_of: Option<FieldDeclId>,
    pub span: Span,
}

impl FieldDecl {
    /// With no attributes, value or accessors.
    pub fn bare(
        ident: Ident,
        kind: FieldKind,
        modifiers: Modifiers,
        ty: TypeRefId,
        span: Span,
    ) -> Self {
        Self {
            ident,
            kind,
            modifiers,
            attributes: Vec::new(),
            ty,
            initializer: None,
            getter: None,
            setter: None,
            explicit_interface: None,
            variant_of: None,
            span,
        }
    }
}
