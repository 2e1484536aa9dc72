use serde::{Deserialize, Serialize};

use super::{
    Attribute, Body, Ident, LocalId, Parameter, Passing, Primitive, SwitchCase, TypeDeclId,
    TypeRefId,
};
use crate::base::{Id, Name, Span};

pub type ExprId = Id<Expr>;
pub type PatternId = Id<Pattern>;

/// Parentheses leave no node of their own.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ExprKind {
    /// Broken syntax, with whatever could be read inside it.
    Missing(Box<[ExprId]>),
    Literal(Literal),
    Interpolated(Box<[InterpolationPart]>),
    /// A variable, member, type or the start of a namespace.
    Name {
        name: Name,
        type_arguments: Box<[TypeRefId]>,
    },
    /// `receiver.name`. The name ends `span` or, in a Java call, precedes the parentheses.
    Member {
        receiver: ExprId,
        name: Name,
        name_offset: u32,
        type_arguments: Box<[TypeRefId]>,
        /// `?.`. Nodes nest as they would with a plain dot: in `a?.b.c()` only `b` is marked.
        null_safe: bool,
    },
    /// A receiver that can only be a type or namespace: `int.Parse`, `global::A.B`, `int[]::new`.
    Type(TypeRefId),
    /// Java may qualify it: `Outer.this`.
    This(Option<TypeRefId>),
    /// `super`, `Type.super` and `base`.
    Super(Option<TypeRefId>),
    /// In Java the callee is always a `Name` or a `Member`.
    Call {
        callee: ExprId,
        arguments: Box<[Argument]>,
    },
    /// `this(…)`, `super(…)` and `base(…)`.
    ChainedConstructor {
        to_base: bool,
        /// The `outer` of `outer.super(…)`.
        outer: Option<ExprId>,
        arguments: Box<[Argument]>,
    },
    New(Box<New>),
    NewArray {
        /// The whole array type; `None` for `new[] {…}`.
        ty: Option<TypeRefId>,
        sizes: Box<[ExprId]>,
        initializer: Option<ExprId>,
    },
    /// `{…}`: the elements of an array or collection, or assignments to an object's members.
    Initializer(Box<[ExprId]>),
    /// C#'s `[a, ..b]`.
    Collection(Box<[ExprId]>),
    /// `new { A = a, b.C }`, with implied names filled in.
    AnonymousObject(Box<[(Name, ExprId)]>),
    Tuple(Box<[Argument]>),
    Index {
        /// `None` for `[key] = value` in an initializer.
        receiver: Option<ExprId>,
        arguments: Box<[Argument]>,
        null_safe: bool,
    },
    Unary {
        operator: UnaryOperator,
        operand: ExprId,
    },
    Binary {
        operator: BinaryOperator,
        left: ExprId,
        right: ExprId,
    },
    Assign {
        /// The `+` of `+=`.
        operator: Option<BinaryOperator>,
        target: ExprId,
        value: ExprId,
    },
    Conditional {
        condition: ExprId,
        then: ExprId,
        otherwise: ExprId,
    },
    Cast {
        ty: TypeRefId,
        value: ExprId,
    },
    As {
        ty: TypeRefId,
        value: ExprId,
    },
    /// `instanceof` and `is`.
    Is {
        value: ExprId,
        pattern: PatternId,
    },
    /// Declares a variable in place: `out var x`, the parts of `var (a, b)`, a `foreach` variable.
    Declare(LocalId),
    Lambda(Box<Lambda>),
    /// Java's `receiver::name`; the name of `::new` is `<init>`.
    MethodReference {
        receiver: ExprId,
        method: Ident,
    },
    Switch {
        value: ExprId,
        cases: Box<[SwitchCase]>,
    },
    /// `T.class` and `typeof(T)`.
    TypeOf(TypeRefId),
    SizeOf(TypeRefId),
    Default(Option<TypeRefId>),
    NameOf(ExprId),
    /// `a..b`.
    Range {
        start: Option<ExprId>,
        end: Option<ExprId>,
    },
    /// `value with {…}`.
    With {
        value: ExprId,
        initializer: ExprId,
    },
    Query(Box<[QueryClause]>),
    /// An annotation as the value of another.
    Attribute(Box<Attribute>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Literal {
    Null,
    Bool(bool),
    /// A UTF-16 code unit.
    Char(u16),
    /// The bits of the value, and the type that the language gives the literal.
    Integer(u64, Primitive),
    /// The digits as written, without separators or suffix, so that decimals stay exact.
    Real(Box<str>, Primitive),
    /// With escapes and the indentation of text blocks resolved.
    String(Box<str>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum InterpolationPart {
    Text(Box<str>),
    Value {
        value: ExprId,
        alignment: Option<ExprId>,
        format: Option<Box<str>>,
    },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Argument {
    pub value: ExprId,
    pub passing: Passing,
    /// `name: value`, and `name = value` in an attribute.
    pub label: Option<Name>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct New {
    /// `None` for C#'s `new(…)`.
    pub ty: Option<TypeRefId>,
    pub arguments: Box<[Argument]>,
    pub initializer: Option<ExprId>,
    pub anonymous_class: Option<TypeDeclId>,
    /// The `outer` of `outer.new Inner()`.
    pub outer: Option<ExprId>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Lambda {
    pub parameters: Vec<Parameter>,
    /// `delegate {…}` with no parameter list, which fits any.
    pub takes_any_parameters: bool,
    pub is_async: bool,
    pub body: Body,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum UnaryOperator {
    Plus,
    Negate,
    Not,
    Complement,
    PreIncrement,
    PreDecrement,
    PostIncrement,
    PostDecrement,
    Await,
    Throw,
    Checked,
    Unchecked,
    /// `x!`
    NotNull,
    /// `^x`
    FromEnd,
    /// `..x` in a collection.
    Spread,
    Ref,
    AddressOf,
    Dereference,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BinaryOperator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    ShiftLeft,
    ShiftRight,
    UnsignedShiftRight,
    BitAnd,
    BitOr,
    BitXor,
    And,
    Or,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Coalesce,
}

/// One clause of a LINQ query, in written order.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum QueryClause {
    From {
        variable: LocalId,
        source: ExprId,
    },
    Let {
        variable: LocalId,
        value: ExprId,
    },
    Where(ExprId),
    Join {
        variable: LocalId,
        source: ExprId,
        outer_key: ExprId,
        inner_key: ExprId,
        into: Option<LocalId>,
    },
    OrderBy {
        key: ExprId,
        descending: bool,
    },
    Select(ExprId),
    Group {
        element: ExprId,
        key: ExprId,
    },
    /// Continues with the result of the clause before it.
    Into(LocalId),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Pattern {
    /// `_`, and the bare `..` of a list.
    Discard,
    /// A constant. A bare name here may turn out to be a type.
    Constant(ExprId),
    Relational(BinaryOperator, ExprId),
    /// `T`, `T x`, `var x`, `T(a, b) { P.Q: c } x`.
    Shape {
        ty: Option<TypeRefId>,
        positional: Box<[PatternId]>,
        properties: Box<[(Box<[Ident]>, PatternId)]>,
        /// It has braces or parentheses, even empty ones, and so never matches null.
        has_parts: bool,
        local: Option<LocalId>,
    },
    List {
        items: Box<[PatternId]>,
        /// The position of the item that follows `..`, and so matches a part of the list.
        slice: Option<usize>,
        local: Option<LocalId>,
    },
    Not(PatternId),
    And(PatternId, PatternId),
    Or(PatternId, PatternId),
}
