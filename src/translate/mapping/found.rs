//! An entry that fits one use, and the guards that decide whether it does.

use super::Mappings;
use super::entry::{Entry, Guard, Test};
use super::file::Section;
use super::pattern::Pattern;
use crate::base::Name;
use crate::ir::Literal;
use crate::resolve::{Program, Ty};
use crate::translate::tree::Expr;

/// What guards may ask about a use.
#[derive(Clone, Default)]
pub struct Use {
    /// The receiver's static type, or for a static member or constructor its class.
    pub receiver: Ty,
    /// The method's own.
    pub type_arguments: Vec<Ty>,
    /// One for each parameter.
    pub arguments: Vec<Argument>,
    pub result: Ty,
    pub is_unused: bool,
    /// Code may tell which exception a bad index throws here.
    pub is_observed: bool,
}

#[derive(Clone, Default)]
pub struct Argument {
    /// Before conversion.
    pub ty: Ty,
    pub constant: Option<Literal>,
    /// The constant, static field or static property that it is.
    pub member: Option<Name>,
    /// The name of an attribute's argument.
    pub label: Option<Name>,
    pub is_lambda: bool,
    /// It gathers the variadic arguments that were written out.
    pub is_expanded: bool,
}

/// An entry, with the types that its variables stand for.
pub struct Found<'m> {
    pub(super) mappings: &'m Mappings,
    pub(super) section: &'m Section,
    pub(super) entry: &'m Entry,
    pub(super) variables: Vec<(&'m str, Ty)>,
    pub(super) usage: Use,
}

impl<'m> Found<'m> {
    /// An unavoidable difference, for the line of the use.
    pub fn note(&self) -> Option<&'m str> {
        self.entry.note.as_deref()
    }

    /// What follows the `=`, for an entry that is no template.
    pub fn text(&self) -> &'m str {
        &self.entry.text
    }

    pub(super) fn holds(&self, guard: &Guard, program: &Program) -> bool {
        let argument = (guard.subject.strip_prefix('$'))
            .and_then(|name| self.usage.arguments.get(self.position(name)?));
        let constant = argument.and_then(|argument| argument.constant.as_ref());
        let holds = match &guard.test {
            Test::Unused => self.usage.is_unused,
            Test::Observed => self.usage.is_observed,
            Test::IsGiven => argument.is_some(),
            Test::Equals(written) => {
                argument.is_some_and(|argument| {
                    argument.member.is_some_and(|name| name == written.as_str())
                }) || constant.is_some_and(|constant| spelling(constant) == Expr::literal(written))
            }
            Test::Matches(pattern) => match constant {
                Some(Literal::String(text)) => pattern.is_match(text),
                Some(Literal::Char(unit)) => pattern.is_match(&String::from_utf16_lossy(&[*unit])),
                _ => false,
            },
            Test::Is(patterns) => patterns.iter().any(|pattern| match (pattern, argument) {
                (Pattern::Named(word, _), _) if word == "constant" => constant.is_some(),
                (Pattern::Named(word, _), Some(argument)) if word == "lambda" => argument.is_lambda,
                (Pattern::Named(word, _), Some(argument)) if word == "expanded" => {
                    argument.is_expanded
                }
                (Pattern::Named(word, _), Some(argument)) if let Some(ty) = self.variable(word) => {
                    program.boxed(&argument.ty) == *ty
                }
                _ => (argument.map(|argument| &argument.ty))
                    .or_else(|| self.variable(guard.subject.trim_start_matches('$')))
                    .is_some_and(|ty| pattern.matches(ty, program, &|_| false)),
            }),
        };
        holds != guard.is_negated
    }

    /// Of the argument with this number or label.
    pub(super) fn position(&self, name: &str) -> Option<usize> {
        let labelled = || {
            (self.usage.arguments.iter())
                .position(|argument| argument.label.is_some_and(|label| label == name))
        };
        name.parse().ok().or_else(labelled)
    }

    pub(super) fn variable(&self, name: &str) -> Option<&Ty> {
        match name {
            "this" | "This" => Some(&self.usage.receiver),
            "Return" => Some(&self.usage.result),
            _ => self
                .variables
                .iter()
                .find(|(own, _)| *own == name)
                .map(|(_, ty)| ty),
        }
    }
}

fn spelling(constant: &Literal) -> Expr {
    match constant {
        Literal::Null => Expr::null(),
        Literal::Bool(value) => Expr::literal(value),
        Literal::Char(unit) => Expr::character(*unit),
        Literal::Integer(bits, _) => Expr::literal(*bits as i64),
        Literal::Real(digits, _) => Expr::literal(digits),
        Literal::String(text) => Expr::string(text),
    }
}

impl Found<'_> {
    /// For a facet whose `$0...` is a list of values.
    pub fn with_variadic(mut self) -> Self {
        self.usage.arguments = vec![Argument {
            is_expanded: true,
            ..Argument::default()
        }];
        self
    }
}
