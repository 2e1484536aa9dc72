//! Assignments and increments. Java's compound forms narrow their result and unbox their target; C#'s do not.

use super::super::constants::Constant;
use super::conversion::numeric_cast;
use super::operators::{primitive_of, symbols};
use super::{Lowering, Value};
use crate::ir::{BinaryOperator, ExprId, Primitive, UnaryOperator};
use crate::resolve::Ty;
use crate::translate::gap::{Outcome, gap};
use crate::translate::hoist::name_for;
use crate::translate::tree::{Expr, Stmt};

impl Lowering<'_> {
    /// Of the type that it is declared with.
    fn place(&mut self, target: ExprId) -> Outcome<Value> {
        let place = match self.element_parts(target) {
            Some(parts) => self.changed_element(parts)?,
            None => self.variable(target)?,
        };
        if matches!(place.code.bare(), Expr::Call { .. } | Expr::Staged(..)) {
            gap("an assignment to a field that is mapped to a call")
        } else {
            Ok(place)
        }
    }

    pub fn assignment(
        &mut self,
        operator: Option<BinaryOperator>,
        target: ExprId,
        value: ExprId,
    ) -> Outcome<Value> {
        if let (None, Some(parts)) = (operator, self.element_parts(target)) {
            return self.store_element(parts, value);
        }
        let place = self.place(target)?;
        let Some(operator) = operator else {
            self.check_stored(value, &place.ty)?;
            let value = self.assigned(value, &place.ty)?;
            return Ok(Value::new(place.code.assign(value), place.ty));
        };
        let operand = self.standalone(value)?;
        self.update(place, self.resolved(target), operator, operand)
    }

    /// Moves the parts of a target into variables, so that it can be named twice. Effects in between may change even those that only read.
    fn steadied(&mut self, place: &mut Value, has_effects_between: bool) -> Vec<Stmt> {
        let mut setup = Vec::new();
        let is_unsteady =
            |part: &&mut Expr| !part.is_read() || has_effects_between && !part.is_stable();
        for part in place.code.children_mut().into_iter().filter(is_unsteady) {
            let name = self.temporary(name_for(part));
            setup.push(Stmt::local(
                None,
                &name,
                std::mem::replace(part, Expr::local(&name)),
            ));
        }
        setup
    }

    /// `known` is the target's type in Java, which erasure may have taken from `place`.
    fn update(
        &mut self,
        mut place: Value,
        known: Ty,
        operator: BinaryOperator,
        operand: Value,
    ) -> Outcome<Value> {
        let written = place.code.clone();
        let setup = self.steadied(&mut place, !operand.code.is_read());
        let result = match self
            .design
            .program
            .unboxed(&known)
            .or(self.design.program.unboxed(&place.ty))
        {
            None => self.joined(vec![place.clone(), operand])?,
            Some(own) => {
                let current = self.unboxed(place.clone(), Some(own))?;
                let result = self.arithmetic(operator, current, operand, None)?;
                let keeps_type = place.ty == Ty::Primitive(primitive_of(&result));
                match result.code {
                    Expr::Binary(_, _, right) if keeps_type => {
                        return Ok(Value::new(
                            written.binary(symbols(operator)[1], *right),
                            place.ty,
                        ));
                    }
                    _ => numeric_cast(result, own),
                }
            }
        };
        let result = self.convert(result, &place.ty)?.code;
        let code = match result {
            Expr::Binary(left, "+", right) if *left == place.code && setup.is_empty() => {
                written.binary("+=", *right)
            }
            _ => place.code.assign(result).after(setup),
        };
        Ok(Value::new(code, place.ty))
    }

    pub fn increment(
        &mut self,
        operator: UnaryOperator,
        target: ExprId,
        is_unused: bool,
    ) -> Outcome<Value> {
        use UnaryOperator::*;
        let mut place = self.place(target)?;
        let (is_up, is_post) = (
            matches!(operator, PreIncrement | PostIncrement),
            matches!(operator, PostIncrement | PostDecrement),
        );
        let symbol = if is_up { "++" } else { "--" };
        if matches!(place.ty, Ty::Primitive(_)) {
            return Ok(place.map(|code| {
                if is_post {
                    Expr::Postfix(Box::new(code), symbol)
                } else {
                    code.prefix(symbol)
                }
            }));
        }
        let one = Value {
            constant: Some(Constant::Integer(1, Primitive::I32)),
            ..Value::new(Expr::literal(1), Ty::INT)
        };
        let (known, step) = (
            self.resolved(target),
            if is_up {
                BinaryOperator::Add
            } else {
                BinaryOperator::Subtract
            },
        );
        if is_unused || !is_post {
            return self.update(place, known, step, one);
        }
        let mut setup = self.steadied(&mut place, false);
        let before = self.saved(place.clone(), &mut setup);
        setup.push(self.update(place, known, step, one)?.code.into());
        Ok(before.map(|code| code.after(setup)))
    }
}
