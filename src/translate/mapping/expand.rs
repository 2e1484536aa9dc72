//! Fills a template in.

use std::mem::{replace, take};

use super::found::Found;
use super::saving::{Position, save_operands};
use super::template::placeholder;
use crate::resolve::Ty;
use crate::translate::Target;
use crate::translate::gap::{Gap, Outcome, gap};
use crate::translate::tree::{Expr, Fragment, Stmt, StmtKind, Type};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    This,
    Argument(usize),
}

/// A translated receiver or argument.
pub struct Operand {
    /// Variadic arguments that were written out are an [`Expr::NewArray`]. Wrap a variable that never
    /// changes in [`Expr::Fixed`], and a template's lambda will use it as it is.
    pub value: Expr,
    /// The type of a variable that could hold it; `None` for `var`.
    pub ty: Option<Type>,
}

/// What a template asks of the direction.
pub trait Host {
    /// `${T:form}`. The form of a plain `$T` is empty, and must give an [`Expr::Type`].
    fn type_form(&mut self, ty: &Ty, form: &str) -> Outcome<Expr>;

    /// `${0:form}`. A plain `$0` is not asked about.
    fn operand_form(&mut self, _slot: Slot, _value: Expr, form: &str) -> Outcome<Expr> {
        gap(format!("a mapping uses the unknown form '{form}'"))
    }

    /// A name that no variable in scope has.
    fn fresh(&mut self, hint: &str) -> String;
}

impl Found<'_> {
    fn fragments(&self) -> Outcome<Vec<Fragment>> {
        if let Some(reason) = self.text().strip_prefix("gap ") {
            return gap(reason.trim());
        }
        let file = &self.mappings.files[self.section.file].path;
        let template = self.mappings.template(self.section, self.entry).clone();
        template.map_err(|problem| Gap::new(format!("{file}:{}: {problem}", self.entry.line)))
    }

    fn expressions(&self) -> Outcome<Vec<Expr>> {
        let code = |fragment| {
            if let Fragment::Code(code) = fragment {
                Some(code)
            } else {
                None
            }
        };
        Ok(self.fragments()?.into_iter().filter_map(code).collect())
    }

    /// For a member or a facet. The result may be staged.
    pub fn expand(
        &self,
        host: &mut dyn Host,
        receiver: Option<Operand>,
        arguments: Vec<Operand>,
    ) -> Outcome<Expr> {
        let mut template = self.expressions()?.pop().unwrap_or_default();
        let numbered = (0..).map(Slot::Argument).zip(arguments);
        let mut operands: Vec<_> = receiver
            .map(|operand| (Slot::This, operand))
            .into_iter()
            .chain(numbered)
            .collect();
        let mut positions = Vec::new();
        self.find_positions(&template, Position::default(), &mut positions);
        let setup = save_operands(&mut operands, &positions, host);
        let operands = operands
            .into_iter()
            .map(|(slot, operand)| (slot, operand.value))
            .collect();
        Filler {
            found: self,
            host,
            operands,
            positions,
        }
        .expression(&mut template)?;
        Ok(template.after(setup))
    }

    /// For a `type` line, or a facet that is a type.
    pub fn expand_type(&self, host: &mut dyn Host) -> Outcome<Type> {
        match self.expand(host, None, Vec::new())? {
            Expr::Type(ty) => Ok(ty),
            _ => gap(format!(
                "the mapping of {} is not a type",
                self.section.full_name
            )),
        }
    }

    /// For an `@` entry, which gives any number of attributes.
    pub fn expand_attributes(
        &self,
        host: &mut dyn Host,
        arguments: Vec<Expr>,
    ) -> Outcome<Vec<Expr>> {
        let mut attributes = self.expressions()?;
        let operands = (0..).map(Slot::Argument).zip(arguments).collect();
        let mut filler = Filler {
            found: self,
            host,
            operands,
            positions: Vec::new(),
        };
        attributes
            .iter_mut()
            .try_for_each(|attribute| filler.expression(attribute))?;
        Ok(attributes)
    }

    /// For `[adds]`.
    pub fn expand_member(&self, host: &mut dyn Host) -> Outcome<Vec<Fragment>> {
        let mut fragments = self.fragments()?;
        let mut filler = Filler {
            found: self,
            host,
            operands: Vec::new(),
            positions: Vec::new(),
        };
        for fragment in &mut fragments {
            if let Fragment::Code(code) = fragment {
                filler.expression(code)?;
            }
        }
        Ok(fragments)
    }

    /// The operand that a part of a template is, and its form.
    fn operand<'t>(&self, part: &'t Expr) -> Option<(Slot, &'t str)> {
        let (name, form) = match part {
            Expr::Name(written) => placeholder(written)?,
            Expr::Type(Type::Word(written)) => placeholder(written)?,
            _ => return None,
        };
        Some((
            if name == "this" {
                Slot::This
            } else {
                Slot::Argument(self.position(name)?)
            },
            form,
        ))
    }

    /// In the order of evaluation.
    fn find_positions(&self, part: &Expr, position: Position, found: &mut Vec<(Slot, Position)>) {
        found.extend(self.operand(part).map(|(slot, _)| (slot, position)));
        for (index, child) in part.children().into_iter().enumerate() {
            let may_be_skipped = match part {
                Expr::Conditional(..) | Expr::Binary(_, "&&" | "||" | "??", _) => true,
                Expr::Call { callee, .. } => matches!(**callee, Expr::Member(_, "?.", _)),
                _ => false,
            };
            let inner = Position {
                is_conditional: position.is_conditional || may_be_skipped && index > 0,
                is_receiver: index == 0 && matches!(part, Expr::Member(..) | Expr::Call { .. }),
                ..position
            };
            self.find_positions(child, inner, found);
        }
        for body in part
            .blocks()
            .into_iter()
            .flatten()
            .flat_map(Stmt::expressions)
        {
            self.find_positions(
                body,
                Position {
                    is_conditional: true,
                    is_in_lambda: true,
                    is_receiver: false,
                },
                found,
            );
        }
    }
}

struct Filler<'f> {
    found: &'f Found<'f>,
    host: &'f mut dyn Host,
    operands: Vec<(Slot, Expr)>,
    positions: Vec<(Slot, Position)>,
}

impl Filler<'_> {
    /// Takes an operand that is used once, as copying each link of a long chain would be quadratic.
    fn value_of(&mut self, slot: Slot) -> Outcome<Expr> {
        let is_used_once = self
            .positions
            .iter()
            .filter(|(own, _)| *own == slot)
            .count()
            == 1;
        match self.operands.iter_mut().find(|(own, _)| *own == slot) {
            Some((_, value)) => Ok(if is_used_once {
                take(value)
            } else {
                value.clone()
            }),
            None => gap(format!(
                "a mapping of {} names an operand that it does not have",
                self.found.section.full_name
            )),
        }
    }

    fn expression(&mut self, part: &mut Expr) -> Outcome<()> {
        if let Some((slot, form)) = self.found.operand(part) {
            let value = self.value_of(slot)?;
            *part = if matches!(form, "" | "...") {
                value
            } else {
                self.host.operand_form(slot, value, form)?
            };
            return Ok(());
        }
        match part {
            Expr::Type(Type::Word(written)) if written.starts_with('$') => {
                *part = self.variable(written)?;
                return Ok(());
            }
            Expr::Lambda(parameters, body) => return self.lambda(parameters, body),
            Expr::Call {
                callee,
                type_arguments,
                arguments,
            } => {
                type_arguments.iter_mut().try_for_each(|ty| self.ty(ty))?;
                self.expression(callee)?;
                return self.list(arguments);
            }
            Expr::New {
                ty,
                arguments: first,
                items,
                ..
            }
            | Expr::NewArray {
                ty,
                sizes: first,
                items,
            } => {
                self.ty(ty)?;
                self.list(first)?;
                return self.list(items);
            }
            Expr::List(_, items) => return self.list(items),
            Expr::Type(ty) | Expr::Cast(ty, _) => self.ty(ty)?,
            _ => {}
        }
        let needs_primitives = match &*part {
            Expr::Binary(_, "==" | "!=", right) => !matches!(**right, Expr::Literal(_)),
            Expr::Cast(ty, _) => matches!(ty, Type::Word(_)),
            _ => false,
        };
        for child in part.children_mut() {
            let is_plain = self
                .found
                .operand(child)
                .is_some_and(|(_, form)| form.is_empty());
            if let (true, Target::Java, Expr::Name(written)) = (
                needs_primitives && is_plain,
                self.found.mappings.target,
                &mut *child,
            ) {
                *written = format!("{}:exact", written.trim_end_matches(':'));
            }
            self.expression(child)?;
        }
        Ok(())
    }

    fn list(&mut self, items: &mut Vec<Expr>) -> Outcome<()> {
        for mut item in take(items) {
            let is_spread = matches!(self.found.operand(&item), Some((Slot::Argument(index), "...")) if self.found.usage.arguments.get(index).is_some_and(|argument| argument.is_expanded));
            self.expression(&mut item)?;
            match item {
                Expr::NewArray { items: spread, .. } if is_spread => items.extend(spread),
                _ => items.push(item),
            }
        }
        Ok(())
    }

    fn lambda(
        &mut self,
        parameters: &mut [(Option<Type>, String)],
        body: &mut [Stmt],
    ) -> Outcome<()> {
        let [
            Stmt {
                kind: StmtKind::Return(Some(value)),
                ..
            },
        ] = body
        else {
            return Ok(());
        };
        for (_, name) in parameters {
            let written = replace(name, self.host.fresh(name));
            value.visit_mut(&mut |part| {
                if matches!(part, Expr::Local(own) if *own == written) {
                    *part = Expr::local(&*name);
                }
            });
        }
        self.expression(value)
    }

    fn variable(&mut self, written: &str) -> Outcome<Expr> {
        let (name, form) = placeholder(written).unwrap_or_default();
        match self.found.variable(name) {
            Some(ty) => self.host.type_form(ty, form),
            None => gap(format!(
                "a mapping of {} names the unknown ${name}",
                self.found.section.full_name
            )),
        }
    }

    fn ty(&mut self, ty: &mut Type) -> Outcome<()> {
        match ty {
            Type::Word(written) if written.starts_with('$') => match self.variable(written)? {
                Expr::Type(filled) => *ty = filled,
                _ => {
                    return gap(format!(
                        "a mapping of {} has a value where a type belongs",
                        self.found.section.full_name
                    ));
                }
            },
            Type::Word(_) => {}
            Type::Named(_, arguments) | Type::Inside(_, _, arguments) => arguments
                .iter_mut()
                .try_for_each(|argument| self.ty(argument))?,
            Type::Array(inner) | Type::Nullable(inner) | Type::Wildcard(_, inner) => {
                self.ty(inner)?
            }
        }
        Ok(())
    }
}
