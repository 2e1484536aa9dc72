//! Expressions, with the parentheses and line breaks that they need.

use super::Printer;
use crate::translate::tree::{Expr, INTERPOLATION, Precedence, Type};

impl<'f> Printer<'f> {
    pub(super) fn expression(&mut self, value: &'f Expr) {
        if self.overflow == Some(true) {
            return;
        }
        if self.overflow.is_some() || !self.fits(|printer| printer.laid_out(value)) {
            self.laid_out(value);
        }
    }

    fn operand(&mut self, value: &'f Expr, least: Precedence) {
        self.bracketed_if(value.precedence() < least, value);
    }

    fn bracketed_if(&mut self, is_needed: bool, value: &'f Expr) {
        self.write(if is_needed { "(" } else { "" });
        self.expression(value);
        self.write(if is_needed { ")" } else { "" });
    }

    pub(super) fn receiver(&mut self, value: &'f Expr) {
        let is_array = matches!(value.bare(), Expr::NewArray { .. });
        self.bracketed_if(is_array || value.precedence() < Precedence::Primary, value);
    }

    /// On one line while that is being tried, and otherwise broken at its top.
    fn laid_out(&mut self, value: &'f Expr) {
        match value {
            Expr::Nothing => {}
            Expr::Literal(token) | Expr::Local(token) | Expr::Name(token) => self.write(token),
            Expr::Type(ty) => self.ty(ty),
            Expr::Declare(ty, name) => {
                self.ty(ty);
                self.write(&format!(" {name}"));
            }
            Expr::Member(receiver, separator, name) => {
                self.qualifier(receiver);
                self.write(separator);
                self.write(name);
            }
            Expr::Call { .. } => self.calls(value),
            Expr::New {
                ty,
                arguments,
                items,
                members,
            } => {
                self.write("new ");
                self.ty(ty);
                if items.is_empty() || !arguments.is_empty() {
                    self.arguments(["(", ")"], arguments);
                }
                if !items.is_empty() {
                    self.write(" ");
                    self.items(items);
                }
                if let Some(members) = members {
                    self.braces(|printer| printer.members(members));
                }
            }
            Expr::NewArray { ty, sizes, items } => self.new_array(ty, sizes, items),
            Expr::List(INTERPOLATION, items) => self.interpolation(items),
            Expr::List(["{", _], items) => self.items(items),
            Expr::List(brackets, items) => self.arguments(*brackets, items),
            Expr::Index(receiver, arguments) => {
                self.receiver(receiver);
                self.arguments(["[", "]"], arguments);
            }
            Expr::Prefix(operator, operand) => {
                self.write(operator);
                self.bracketed_if(
                    operand.precedence() < value.precedence()
                        || matches!(*operator, "-" | "+") && starts_with_sign(operand),
                    operand,
                );
            }
            Expr::Postfix(operand, operator) => {
                self.receiver(operand);
                self.write(operator);
            }
            Expr::Binary(..) => self.operators(value),
            Expr::Conditional(condition, then, otherwise) => {
                self.conditional(condition, then, otherwise)
            }
            Expr::Cast(ty, operand) => {
                self.write("(");
                self.ty(ty);
                self.write(if self.is_java() { ") " } else { ")" });
                let looks_like_sum = !matches!(ty, Type::Word(_)) && starts_with_sign(operand);
                let is_whole = self.is_java() && operand.is_function();
                self.bracketed_if(
                    !is_whole
                        && (looks_like_sum
                            || operand.precedence() < Precedence::Unary
                            || matches!(operand.bare(), Expr::Switch(..))),
                    operand,
                );
            }
            Expr::Lambda(parameters, body) => self.lambda(parameters, body),
            Expr::Switch(value, cases) => self.switch_expression(value, cases),
            Expr::Staged(setup, value) => self.block_with_value(setup, value),
            Expr::Fixed(inner) => self.laid_out(inner),
            Expr::Importing(ty, inner) => {
                if let Type::Named(name, _) = ty {
                    self.mention(*name);
                }
                self.laid_out(inner);
            }
        }
    }

    /// A long one is several, joined by `+`.
    fn interpolation(&mut self, items: &'f [Expr]) {
        self.write("$\"");
        for (index, item) in items.iter().enumerate() {
            if self.fits(|printer| printer.interpolated(item)) {
                continue;
            }
            if index > 0 {
                self.line("\"");
                self.continued(|printer| printer.write("+ $\""));
            }
            let was_unbroken = std::mem::replace(&mut self.is_unbroken, true);
            self.interpolated(item);
            self.is_unbroken = was_unbroken;
        }
        self.write("\"");
    }

    fn interpolated(&mut self, item: &'f Expr) {
        if let Expr::Literal(token) = item
            && let Some(text) = token
                .strip_prefix('"')
                .and_then(|rest| rest.strip_suffix('"'))
        {
            return self.write(&text.replace('{', "{{").replace('}', "}}"));
        }
        self.write("{");
        let start = self.out.len();
        self.expression(item);
        // A colon would start a format.
        if item.precedence() <= Precedence::Conditional || self.out[start..].contains("::") {
            self.out.insert(start, '(');
            self.write(")");
        }
        self.write("}");
    }

    /// What stands before a dot.
    fn qualifier(&mut self, value: &'f Expr) {
        if let Expr::Type(Type::Named(name, _)) = value {
            let outermost = self.mention(*name);
            self.values_named.insert(outermost);
        }
        self.receiver(value);
    }

    /// A long chain has one call on each line.
    fn calls(&mut self, last: &'f Expr) {
        let (mut links, mut start) = (Vec::new(), last);
        while let Expr::Call {
            callee,
            type_arguments,
            arguments,
        } = start.bare()
            && let Expr::Member(receiver, separator, name) = &**callee
        {
            if let Expr::Importing(Type::Named(name, _), _) = start {
                self.mention(*name);
            }
            links.push((*separator, name, type_arguments, arguments));
            start = receiver;
        }
        if let (
            true,
            Expr::Call {
                callee,
                type_arguments,
                arguments,
            },
        ) = (links.is_empty(), last)
        {
            self.receiver(callee);
            self.type_arguments(type_arguments);
            return self.arguments(["(", ")"], arguments);
        }
        self.qualifier(start);
        let is_broken =
            self.overflow.is_none() && links.iter().filter(|link| !link.3.is_empty()).count() > 1;
        for (index, (separator, name, type_arguments, arguments)) in
            links.into_iter().rev().enumerate()
        {
            let link = |printer: &mut Self| {
                printer.write(separator);
                printer.type_arguments(if printer.is_java() {
                    type_arguments
                } else {
                    &[]
                });
                printer.write(name);
                printer.type_arguments(if printer.is_java() {
                    &[]
                } else {
                    type_arguments
                });
                printer.arguments(["(", ")"], arguments);
            };
            if is_broken && index > 0 {
                self.end_line();
                self.continued(link);
            } else {
                link(self);
            }
        }
    }

    pub(super) fn arguments(&mut self, [open, close]: [&str; 2], arguments: &'f [Expr]) {
        self.write(open);
        let all = |printer: &mut Self, arguments: &'f [Expr]| {
            printer.separated(arguments, ", ", Self::expression)
        };
        if !self.fits(|printer| all(printer, arguments))
            && let Some((last, others)) = arguments.split_last()
        {
            let can_hug = others.is_empty()
                || matches!(
                    last,
                    Expr::Lambda(..)
                        | Expr::New {
                            members: Some(_),
                            ..
                        }
                );
            if can_hug && self.fits(|printer| all(printer, others)) {
                self.write(if others.is_empty() { "" } else { ", " });
                self.expression(last);
            } else {
                self.end_line();
                self.continued(|printer| printer.filled(arguments));
            }
        }
        self.write(close);
    }

    /// As many on each line as fit.
    fn filled(&mut self, items: &'f [Expr]) {
        for (index, item) in items.iter().enumerate() {
            self.write(if index > 0 { ", " } else { "" });
            if !self.fits(|printer| printer.expression(item)) {
                if index > 0 {
                    self.end_line();
                }
                self.expression(item);
            }
        }
    }

    pub(super) fn items(&mut self, items: &'f [Expr]) {
        let padding = if self.is_java() || items.is_empty() {
            ""
        } else {
            " "
        };
        let on_one_line = |printer: &mut Self| {
            printer.write(&format!("{{{padding}"));
            printer.separated(items, ", ", Self::expression);
            printer.write(&format!("{padding}}}"));
        };
        if !self.fits(on_one_line) {
            self.braces(|printer| printer.filled(items));
        }
    }

    fn new_array(&mut self, ty: &Type, sizes: &'f [Expr], items: &'f [Expr]) {
        let (mut element, mut rank) = (ty, 0);
        while let Type::Array(inner) = element {
            (element, rank) = (inner, rank + 1);
        }
        self.write("new ");
        self.ty(element);
        for dimension in 0..rank {
            self.arguments(
                ["[", "]"],
                sizes.get(dimension..=dimension).unwrap_or_default(),
            );
        }
        if sizes.is_empty() {
            self.write(" ");
            self.items(items);
        }
    }

    fn operators(&mut self, whole: &'f Expr) {
        let level = whole.precedence();
        let (mut rest, mut first) = (Vec::new(), whole);
        while let Expr::Binary(left, operator, right) = first.bare()
            && Precedence::of(operator) == level
            && (rest.is_empty()
                || !matches!(
                    level,
                    Precedence::Coalesce | Precedence::Assignment | Precedence::Equality
                ))
        {
            rest.push((*operator, &**right));
            first = left;
        }
        // Readers do not carry the order of these operators in their heads.
        let needs_brackets = |operand: &Expr| match (operand.precedence(), level) {
            (_, Precedence::Assignment) => false,
            (Precedence::Unary | Precedence::Primary, _) => false,
            (
                _,
                Precedence::BitOr | Precedence::BitXor | Precedence::BitAnd | Precedence::Shift,
            ) => true,
            (Precedence::And, Precedence::Or) => true,
            (own, _) => own <= level,
        };
        self.bracketed_if(needs_brackets(first), first);
        for (operator, operand) in rest.into_iter().rev() {
            let next = |printer: &mut Self| {
                printer.write(if printer.is_at_line_start() || operator == ":" {
                    ""
                } else {
                    " "
                });
                printer.write(operator);
                printer.write(" ");
                let is_throw = matches!(operand, Expr::Prefix("throw ", _));
                printer.bracketed_if(needs_brackets(operand) && !is_throw, operand);
            };
            if level == Precedence::Assignment {
                next(self);
            } else if !self.fits(next) {
                self.end_line();
                self.continued(next);
            }
        }
    }

    fn conditional(&mut self, condition: &'f Expr, then: &'f Expr, otherwise: &'f Expr) {
        self.operand(condition, Precedence::Coalesce);
        for (mark, branch, least) in [
            ("? ", then, Precedence::Coalesce),
            (": ", otherwise, Precedence::Conditional),
        ] {
            match self.overflow {
                Some(_) => self.write(" "),
                None => self.end_line(),
            }
            let is_throw = matches!(branch, Expr::Prefix("throw ", _));
            self.continued(|printer| {
                printer.write(mark);
                printer.bracketed_if(branch.precedence() < least && !is_throw, branch);
            });
        }
    }
}

fn starts_with_sign(value: &Expr) -> bool {
    match value.bare() {
        Expr::Prefix(token, _) => token.starts_with(['-', '+']),
        Expr::Literal(token) => token.starts_with('-'),
        _ => false,
    }
}
