//! Writes an expression for a reader who does not program: `amount > TELLER_LIMIT (1000.00)`.

use super::forms::{self, property};
use super::words::type_name;
use crate::base::decapitalized;
use crate::ir::{BinaryOperator as Op, Body, ExprKind, InterpolationPart, Literal, UnaryOperator};
use crate::resolve::Node;
use crate::source::{FileKind, find_secrets};

const MAX_DEPTH: u32 = 12;
const TIGHTEST: u8 = 9;

pub fn phrase(node: Node) -> String {
    within(node, 0, 0)
}

pub fn negated(node: Node) -> String {
    match *node.kind() {
        ExprKind::Unary {
            operator: UnaryOperator::Not,
            operand,
        } => phrase(node.at(operand)),
        _ => match forms::operation(node) {
            Some((left, Op::Equal, right)) => infix((left, Op::NotEqual, right), 0),
            _ => format!("not {}", within(node, TIGHTEST, 1)),
        },
    }
}

/// What an assignment or a setter changes.
pub fn target(node: Node) -> String {
    match property(node.name(), "set").filter(|_| node.arguments().len() == 1) {
        Some(name) => member(node, &decapitalized(name), 0),
        None => phrase(node),
    }
}

/// The first text inside an expression, with what is joined to it.
pub fn message(node: Node) -> Option<String> {
    let is_prose = |it: &Node| match it.kind() {
        ExprKind::Literal(Literal::String(text)) => text.trim().contains(' '),
        ExprKind::Binary {
            operator: Op::Add, ..
        } => forms::is_text(*it),
        kind => matches!(kind, ExprKind::Interpolated(_)),
    };
    let is_key = |it: &Node| matches!(it.kind(), ExprKind::Literal(Literal::String(text)) if !text.is_empty());
    match node
        .descendants()
        .find(is_prose)
        .or_else(|| node.descendants().filter(is_key).last())
    {
        Some(text) => Some(format!("\"{}\"", joined(text, 0).trim())),
        None => node
            .descendants()
            .find_map(forms::own_constant)
            .map(|it| it.name().to_owned()),
    }
}

fn joined(node: Node, depth: u32) -> String {
    match node.kind() {
        ExprKind::Literal(Literal::String(text)) => text.to_string(),
        ExprKind::Binary {
            operator: Op::Add,
            left,
            right,
        } if depth < MAX_DEPTH && forms::is_text(node) => {
            joined(node.at(*left), depth + 1) + &joined(node.at(*right), depth + 1)
        }
        ExprKind::Interpolated(parts) => String::from_iter(parts.iter().map(|part| match part {
            InterpolationPart::Text(text) => text,
            InterpolationPart::Value { .. } => "…",
        })),
        _ => value_of_constant(node).unwrap_or_else(|| "…".to_owned()),
    }
}

pub fn symbol(operator: Op) -> (&'static str, u8) {
    match operator {
        Op::Or => ("or", 1),
        Op::And => ("and", 2),
        Op::Equal => ("=", 3),
        Op::NotEqual => ("≠", 3),
        Op::Less => ("<", 3),
        Op::LessOrEqual => ("≤", 3),
        Op::Greater => (">", 3),
        Op::GreaterOrEqual => ("≥", 3),
        Op::Coalesce => ("or else", 4),
        Op::BitOr => ("|", 4),
        Op::BitXor => ("^", 4),
        Op::BitAnd => ("&", 4),
        Op::ShiftLeft => ("<<", 4),
        Op::ShiftRight | Op::UnsignedShiftRight => (">>", 4),
        Op::Add => ("+", 5),
        Op::Subtract => ("-", 5),
        Op::Multiply => ("×", 6),
        Op::Divide => ("/", 6),
        Op::Remainder => ("mod", 6),
    }
}

/// `binding` is how tightly the operator around it binds.
fn within(node: Node, binding: u8, depth: u32) -> String {
    let inner = |node, binding| within(node, binding, depth + 1);
    let bracketed = |text: String, own: u8| {
        if own < binding {
            format!("({text})")
        } else {
            text
        }
    };
    if depth > MAX_DEPTH {
        return "…".to_owned();
    }
    if let Some(digits) = forms::digits(node) {
        return digits;
    }
    if let Some(operation) = forms::operation(node) {
        return bracketed(infix(operation, depth), symbol(operation.1).1);
    }
    let arguments = || Vec::from_iter(node.arguments().map(|it| inner(it, 0))).join(", ");
    match node.kind() {
        ExprKind::Literal(Literal::Null) => "null".to_owned(),
        ExprKind::Literal(Literal::Bool(value)) => value.to_string(),
        ExprKind::Literal(Literal::Char(unit)) => {
            format!("\"{}\"", String::from_utf16_lossy(&[*unit]))
        }
        ExprKind::Literal(Literal::String(_)) | ExprKind::Interpolated(_) => {
            format!("\"{}\"", joined(node, depth))
        }
        ExprKind::Name { .. } | ExprKind::Member { .. } if forms::is_constant(node) => {
            match value_of_constant(node) {
                Some(value) => format!("{} ({value})", node.name()),
                None => node.name().to_owned(),
            }
        }
        ExprKind::Name { .. } | ExprKind::Member { .. } => member(node, node.name(), depth),
        ExprKind::Call { .. } | ExprKind::New(_) if forms::is_wrapper(node) => {
            String::from_iter(node.arguments().map(|it| inner(it, binding)))
        }
        ExprKind::Call {
            arguments: written, ..
        } => match property(node.name(), "get").filter(|_| written.is_empty()) {
            Some(name) => member(node, &decapitalized(name), depth),
            None if written.is_empty() => member(node, node.name(), depth),
            None => format!("{}({})", member(node, node.name(), depth), arguments()),
        },
        ExprKind::New(_) => format!("{}({})", type_name(node), arguments()),
        ExprKind::Index {
            receiver: Some(receiver),
            ..
        } => format!("{}[{}]", inner(node.at(*receiver), TIGHTEST), arguments()),
        ExprKind::Unary {
            operator: UnaryOperator::Not,
            operand,
        } => bracketed(negated(node.at(*operand)), 3),
        ExprKind::Unary {
            operator: UnaryOperator::Negate,
            operand,
        } => format!("-{}", inner(node.at(*operand), TIGHTEST)),
        ExprKind::Unary {
            operator: UnaryOperator::Await | UnaryOperator::NotNull,
            operand: value,
        }
        | ExprKind::Cast { value, .. }
        | ExprKind::As { value, .. } => inner(node.at(*value), binding),
        ExprKind::Conditional {
            condition,
            then,
            otherwise,
        } => {
            let [condition, then, otherwise] =
                [condition, then, otherwise].map(|it| inner(node.at(*it), 1));
            bracketed(format!("{then} if {condition}, else {otherwise}"), 0)
        }
        ExprKind::Lambda(lambda) if let Body::Expression(body) = lambda.body => {
            inner(node.at(body), 0)
        }
        ExprKind::This(_) => "this".to_owned(),
        _ => "…".to_owned(),
    }
}

fn infix((left, operator, right): forms::Operation, depth: u32) -> String {
    let (symbol, own) = symbol(operator);
    let is_fixed =
        |it: Node| forms::own_constant(it).is_some() || matches!(it.kind(), ExprKind::Literal(_));
    let is_reversed = matches!(operator, Op::Equal | Op::NotEqual) && is_fixed(left);
    let (left, right) = if is_reversed {
        (right, left)
    } else {
        (left, right)
    };
    // A constant that must be matched exactly is a code, and may be a secret one.
    let side = |it: Node, binding| match forms::operation(it) {
        _ if matches!(operator, Op::Equal | Op::NotEqual)
            && forms::is_constant(it)
            && forms::digits(it).is_none() =>
        {
            it.name().to_owned()
        }
        // `and` inside `or` is bracketed too, for those who do not know which binds first.
        Some((_, Op::And, _)) if operator == Op::Or => within(it, TIGHTEST, depth + 1),
        _ => within(it, binding, depth + 1),
    };
    format!("{} {symbol} {}", side(left, own), side(right, own + 1))
}

/// `total` for a method called `getTotal` or `get_total`.
pub fn result_of(method: &str) -> String {
    property(method, "get").map_or_else(
        || method.trim_start_matches("get_").to_owned(),
        decapitalized,
    )
}

fn member(node: Node, name: &str, depth: u32) -> String {
    match node
        .receiver()
        .filter(|it| !node.is_on_this() && !matches!(it.kind(), ExprKind::Type(_)))
    {
        Some(receiver) => format!("{}.{name}", within(receiver, TIGHTEST, depth + 1)),
        None => name.to_owned(),
    }
}

/// A number, unless its name makes it a secret or it only stands for one of several states.
fn value_of_constant(node: Node) -> Option<String> {
    let field = forms::own_constant(node)?.field()?;
    let value = forms::digits(node.code.initializer(field)?)?;
    let is_enum = node.code.program.field(field).kind == crate::ir::FieldKind::EnumConstant;
    let is_secret =
        !find_secrets(&format!("{} = \"{value}\";", node.name()), FileKind::Java).is_empty();
    (!is_enum && !is_secret).then_some(value)
}
