use super::{Expr, Member, Type};
use crate::facts::Place;

#[derive(Clone, Debug, PartialEq)]
pub struct Stmt {
    pub kind: StmtKind,
    /// Where it came from. Without one, it counts as part of the statement around or before it.
    pub place: Option<Place>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StmtKind {
    Comment(Comment),
    Blank,
    /// Any expression: `hoist` makes a valid statement of it.
    Expr(Expr),
    /// No type means `var`.
    Local {
        ty: Option<Type>,
        name: String,
        value: Option<Expr>,
    },
    /// A local class or function.
    Member(Box<Member>),
    Block(Vec<Stmt>),
    If {
        condition: Expr,
        then: Vec<Stmt>,
        otherwise: Vec<Stmt>,
    },
    While {
        condition: Expr,
        body: Vec<Stmt>,
    },
    DoWhile {
        body: Vec<Stmt>,
        condition: Expr,
    },
    /// `setup` is expressions, or variables of one type; anything else is moved before the loop.
    For {
        setup: Vec<Stmt>,
        condition: Option<Expr>,
        steps: Vec<Expr>,
        body: Vec<Stmt>,
    },
    ForEach {
        ty: Option<Type>,
        name: String,
        source: Expr,
        body: Vec<Stmt>,
    },
    Switch {
        value: Expr,
        cases: Vec<Case>,
    },
    Return(Option<Expr>),
    /// Gives a switch expression its value.
    Yield(Expr),
    Throw(Option<Expr>),
    Break(Option<String>),
    Continue(Option<String>),
    /// Words, then perhaps a value: `goto case 1;`, `yield return x;`.
    Keyword(&'static str, Option<Expr>),
    Labeled(String, Box<Stmt>),
    /// In C#, resources are printed as `using`.
    Try {
        resources: Vec<Stmt>,
        body: Vec<Stmt>,
        catches: Vec<Catch>,
        finally: Option<Vec<Stmt>>,
    },
    /// `synchronized (value) {…}`, `lock (value) {…}`, `unchecked {…}`.
    Guarded {
        keyword: &'static str,
        value: Option<Expr>,
        body: Vec<Stmt>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Comment {
    pub style: CommentStyle,
    /// Without the marks that make them a comment.
    pub lines: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommentStyle {
    Line,
    /// It ends the line of the code before it.
    Trailing,
    Block,
    Doc,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Case {
    pub labels: Vec<Expr>,
    pub is_default: bool,
    /// C#'s `when`.
    pub guard: Option<Expr>,
    pub body: Vec<Stmt>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Catch {
    /// Several only in Java.
    pub types: Vec<Type>,
    pub name: Option<String>,
    /// C#'s `when`.
    pub filter: Option<Expr>,
    pub body: Vec<Stmt>,
}

impl From<StmtKind> for Stmt {
    fn from(kind: StmtKind) -> Self {
        Self { kind, place: None }
    }
}

impl From<Expr> for Stmt {
    fn from(value: Expr) -> Self {
        StmtKind::Expr(value).into()
    }
}

impl Stmt {
    pub fn local(
        ty: impl Into<Option<Type>>,
        name: impl Into<String>,
        value: impl Into<Option<Expr>>,
    ) -> Self {
        StmtKind::Local {
            ty: ty.into(),
            name: name.into(),
            value: value.into(),
        }
        .into()
    }

    pub fn returning(value: impl Into<Option<Expr>>) -> Self {
        StmtKind::Return(value.into()).into()
    }

    pub fn throwing(value: Expr) -> Self {
        StmtKind::Throw(Some(value)).into()
    }

    pub fn branch(condition: Expr, then: Vec<Stmt>, otherwise: Vec<Stmt>) -> Self {
        StmtKind::If {
            condition,
            then,
            otherwise,
        }
        .into()
    }

    /// A `try` with no resources.
    pub fn attempt(body: Vec<Stmt>, catches: Vec<Catch>, finally: Option<Vec<Stmt>>) -> Self {
        StmtKind::Try {
            resources: Vec::new(),
            body,
            catches,
            finally,
        }
        .into()
    }

    /// A `try` that only closes its resource.
    pub fn using(resource: Stmt, body: Vec<Stmt>) -> Self {
        StmtKind::Try {
            resources: vec![resource],
            body,
            catches: Vec::new(),
            finally: None,
        }
        .into()
    }

    pub fn labeled(self, label: impl Into<String>) -> Self {
        StmtKind::Labeled(label.into(), Box::new(self)).into()
    }

    pub fn comment(text: &str) -> Self {
        let lines = text.lines().map(|line| format!(" {line}")).collect();
        StmtKind::Comment(Comment {
            style: CommentStyle::Line,
            lines,
        })
        .into()
    }

    pub fn is_trivia(&self) -> bool {
        matches!(self.kind, StmtKind::Comment(_) | StmtKind::Blank)
    }
}
