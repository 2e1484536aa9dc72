//! The numbers that code compares values with, and the sets of words that it knows.

use super::super::secrets::may_name_secret;
use super::inputs::Shape;
use super::parameters::{MAX_OBJECT_DEPTH, Reader, string};
use super::scale::{Hundredths, hundredths};
use crate::base::{distinct, singular, split_words};
use crate::ir::{BinaryOperator, ExprKind, Literal, Modifiers, UnaryOperator};
use crate::resolve::{MethodId, Node, Ty, TypeId};

/// How many definitions are followed to a constant's value.
const MAX_STEPS: usize = 5;
/// Of the expression around a number, for the names in it.
const MAX_PARTS: usize = 16;

#[rustfmt::skip]
const EMPTY_WORDS: &[&str] = &[
    "get", "set", "is", "of", "to", "on", "at", "min", "max", "compare", "int", "value", "box",
    "text", "txt", "id",
];

#[rustfmt::skip]
const ARITHMETIC: &[&str] = &[
    "add", "subtract", "multiply", "divide", "remainder", "pow", "percent", "round", "setscale",
    "substring",
];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Limit {
    pub number: Hundredths,
    /// Of the names that it is used with.
    pub words: Vec<String>,
}

/// The words of a name that say what its value is about.
pub fn topic_words(name: &str) -> impl Iterator<Item = String> {
    let words = split_words(name).into_iter().map(singular);
    words.filter(|word| !EMPTY_WORDS.contains(&word.as_str()))
}

impl Reader<'_> {
    /// The constants in its comparisons and calls. One that is used with a secret's name is left out.
    pub fn limits(&self, method: MethodId) -> Vec<Limit> {
        let limits = self.code.body(method).filter_map(|node| {
            let number = self.constant(node, MAX_STEPS).filter(|&it| it != 0)?;
            let user = node.next_call().or(node.parent())?;
            let names = Vec::from_iter(user.descendants().take(MAX_PARTS).map(Node::name));
            let is_limit = compares_or_calls(user)
                && self.constant(user, MAX_STEPS).is_none()
                && !names.iter().any(|name| hints_at_secret(name));
            let words = distinct(names.into_iter().flat_map(topic_words));
            is_limit.then_some(Limit { number, words })
        });
        distinct(limits)
    }

    fn constant(&self, node: Node, steps: usize) -> Option<Hundredths> {
        let steps = steps.checked_sub(1)?;
        match node.kind() {
            ExprKind::Literal(Literal::Integer(value, _)) => hundredths(&value.to_string()),
            ExprKind::Literal(Literal::Real(digits, _)) => hundredths(digits),
            ExprKind::Unary {
                operator: UnaryOperator::Negate,
                operand,
            } => Some(-self.constant(node.at(*operand), steps)?),
            // `new BigDecimal("1.50")` and `Long.valueOf(7)`
            ExprKind::New(_) | ExprKind::Call { .. } => {
                let converts = ["", "valueOf", "Parse"].contains(&node.name());
                let argument = node.argument(0).filter(|_| converts)?;
                let shape = self.shape(node.ty(), MAX_OBJECT_DEPTH)?;
                matches!(shape, Shape::Integer | Shape::Decimal).then_some(())?;
                (self.constant(argument, steps)).or_else(|| hundredths(&string(argument)?))
            }
            _ if hints_at_secret(node.name()) => None,
            _ if node.local().is_some() => match node.definitions()[..] {
                [only] => self.constant(only, steps),
                _ => None,
            },
            _ => self.constant(self.code.initializer(node.field()?)?, steps),
        }
    }

    /// The constants of an enumeration, or those of a class that spell their own names.
    pub fn choices(&self, class: TypeId) -> Vec<String> {
        if let Some(Shape::Choice(constants)) = self.shape(&Ty::plain(class), MAX_OBJECT_DEPTH) {
            return constants;
        }
        let spelt = self.code.fields(class).filter_map(|field| {
            let decl = self.code.program.field(field);
            let name = decl.ident.name.to_lowercase();
            let is_constant = decl
                .modifiers
                .intersects(Modifiers::FINAL | Modifiers::CONST);
            let value = string(self.code.initializer(field).filter(|_| is_constant)?)?;
            (value.len() > 1
                && name.ends_with(&value.to_lowercase())
                && !hints_at_secret(&decl.ident.name))
            .then_some(value)
        });
        spelt.collect()
    }
}

fn hints_at_secret(name: &str) -> bool {
    may_name_secret(name) || split_words(name).into_iter().any(may_name_secret)
}

fn compares_or_calls(node: Node) -> bool {
    use BinaryOperator::{Equal, Greater, GreaterOrEqual, Less, LessOrEqual, NotEqual};
    match node.kind() {
        ExprKind::Call { .. } => !ARITHMETIC.contains(&node.name().to_lowercase().as_str()),
        ExprKind::Binary { operator, .. } => matches!(
            operator,
            Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual
        ),
        _ => false,
    }
}
