use super::{Comment, Expr, Stmt, Type};
use crate::base::{FileId, Name};
use crate::facts::Place;
use crate::translate::gap::Gap;

/// One top-level type.
#[derive(Clone, Debug)]
pub struct File {
    pub namespace: Name,
    pub is_test: bool,
    /// The comments at the top, such as a licence.
    pub header: Vec<Comment>,
    /// Simple names that mean something else here, such as inherited nested types.
    pub reserved: Vec<Name>,
    /// Of the kind [`MemberKind::Type`].
    pub declaration: Member,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub comments: Vec<Comment>,
    /// Each is a type, or a call of one.
    pub attributes: Vec<Expr>,
    pub modifiers: Vec<&'static str>,
    pub name: String,
    pub kind: MemberKind,
    /// The `I` of C#'s `void I.Run()`.
    pub explicit_interface: Option<Type>,
    /// Set on the one member that stands for a member of the original.
    pub origin: Option<Box<Origin>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Origin {
    /// `package.Type.member`.
    pub name: String,
    pub file: FileId,
    pub first_line: u32,
    pub last_line: u32,
    pub gap: Option<Gap>,
    /// The differences in behaviour that cannot be avoided.
    pub notes: Vec<(Place, String)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum MemberKind {
    Type(TypeBody),
    Field {
        ty: Type,
        value: Option<Expr>,
    },
    /// Of an enum. Java's may have arguments and members, C#'s a value.
    Constant {
        arguments: Vec<Expr>,
        members: Vec<Member>,
        value: Option<Expr>,
    },
    Method(Method),
    /// An indexer is named `this` and has parameters.
    Property {
        ty: Type,
        parameters: Vec<Parameter>,
        accessors: Vec<Accessor>,
        value: Option<Expr>,
    },
    /// Java's `{…}` and `static {…}`.
    Initializer(Vec<Stmt>),
    /// Text from a mapping, with the types in it.
    Verbatim(Vec<Fragment>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fragment {
    Text(String),
    Code(Expr),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TypeBody {
    /// `class`, `interface`, `enum`, `record` and so on.
    pub keyword: &'static str,
    pub type_parameters: Vec<TypeParameter>,
    /// Of a record.
    pub components: Option<Vec<Parameter>>,
    pub base: Option<Type>,
    /// What C#'s primary constructor passes to the base.
    pub base_arguments: Vec<Expr>,
    pub interfaces: Vec<Type>,
    pub members: Vec<Member>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Method {
    pub type_parameters: Vec<TypeParameter>,
    /// `None` for a constructor.
    pub returns: Option<Type>,
    pub parameters: Vec<Parameter>,
    /// A constructor's `this(…)`, `super(…)` or `base(…)`.
    pub chained: Option<Expr>,
    pub body: Option<Vec<Stmt>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TypeParameter {
    /// With any `in` or `out`.
    pub name: String,
    /// C#'s `class` and `new()` are words.
    pub bounds: Vec<Type>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    /// Java's annotations.
    pub attributes: Vec<Expr>,
    /// C#'s `this`, `ref` or `out`.
    pub modifier: Option<&'static str>,
    /// For a variadic one, the array.
    pub ty: Type,
    pub is_variadic: bool,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Accessor {
    /// `get`, `private set` and so on.
    pub words: String,
    pub body: Option<Vec<Stmt>>,
}

impl Parameter {
    pub fn new(ty: Type, name: impl Into<String>) -> Self {
        Self {
            attributes: Vec::new(),
            modifier: None,
            ty,
            is_variadic: false,
            name: name.into(),
        }
    }
}

impl Member {
    pub fn new(modifiers: &[&'static str], name: impl Into<String>, kind: MemberKind) -> Self {
        Self {
            comments: Vec::new(),
            attributes: Vec::new(),
            modifiers: modifiers.to_vec(),
            name: name.into(),
            kind,
            explicit_interface: None,
            origin: None,
        }
    }

    pub fn field(
        modifiers: &[&'static str],
        ty: Type,
        name: impl Into<String>,
        value: impl Into<Option<Expr>>,
    ) -> Self {
        Self::new(
            modifiers,
            name,
            MemberKind::Field {
                ty,
                value: value.into(),
            },
        )
    }

    /// With no return type, a constructor.
    pub fn method(
        modifiers: &[&'static str],
        returns: impl Into<Option<Type>>,
        name: impl Into<String>,
        parameters: Vec<Parameter>,
        body: Vec<Stmt>,
    ) -> Self {
        let method = Method {
            returns: returns.into(),
            parameters,
            body: Some(body),
            ..Method::default()
        };
        Self::new(modifiers, name, MemberKind::Method(method))
    }

    pub fn with_attribute(mut self, attribute: impl Into<Expr>) -> Self {
        self.attributes.push(attribute.into());
        self
    }
}
