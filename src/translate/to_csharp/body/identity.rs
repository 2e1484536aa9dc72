//! Java's `==` on references. A box is a value in C#, so whether two are one object must be told from their origins.

use super::super::support;
use super::{Lowering, Value};
use crate::ir::{ExprId, ExprKind, LocalId, MethodKind, Modifiers, Primitive};
use crate::resolve::{Binding, Callee, MethodId, Target, Ty};
use crate::translate::gap::Outcome;
use crate::translate::tree::{Expr, Type};

/// Where a box was made.
#[derive(Clone, Copy, PartialEq)]
pub struct BoxOrigin {
    offset: u32,
    /// By `new`, which shares nothing.
    is_constructed: bool,
}

impl Lowering<'_> {
    pub fn identity(&mut self, written: [ExprId; 2], left: Value, right: Value) -> Outcome<Expr> {
        let (design, program) = (self.design, self.design.program);
        if left.ty == Ty::Null || right.ty == Ty::Null {
            return Ok(left.code.binary("==", right.code));
        }
        let is_vague = |ty: &Ty| {
            matches!(ty, Ty::Var(variable) if design.constraints(*variable).is_empty())
                || design.csharp(ty).is_word("object")
        };
        let may_be_value = |ty: &Ty| is_vague(ty) || design.is_nullable(ty);
        let number = program.unboxed(&left.ty).or(program.unboxed(&right.ty));
        let is_constructed = design
            .constructed_boxes
            .iter()
            .any(|&made| number.is_none_or(|own| own == made));
        let is_always_shared = number.is_none_or(|own| own == Primitive::Bool && !is_constructed);
        if design.is_same(&left.ty, &right.ty) && design.is_nullable(&left.ty) && is_always_shared {
            return Ok(left.code.binary("==", right.code));
        }
        if may_be_value(&left.ty) && may_be_value(&right.ty) {
            let mut operands = vec![left.code, right.code];
            let method = match written.map(|id| self.box_origin(id)) {
                [Some(first), Some(second)] if first == second => {
                    return Ok(support("Java").call("Equal", operands));
                }
                [Some(first), Some(second)] if first.is_constructed || second.is_constructed => {
                    return Ok(Expr::literal(false).after(
                        operands
                            .into_iter()
                            .filter(|code| !code.is_read())
                            .map(Into::into)
                            .collect(),
                    ));
                }
                [Some(_), Some(_)] => "AreShared",
                _ if self.is_shortcut(written) => "AreShared",
                _ => {
                    if number.is_some() {
                        self.note("Two boxes are compared by reference. If their values are equal and Java may not share them, this throws.");
                    }
                    operands.extend(
                        is_constructed
                            .then(|| Expr::name("mayBeNew").binary(":", Expr::literal(true))),
                    );
                    "AreSame"
                }
            };
            return Ok(support("Boxes").call(method, operands));
        }
        let may_stand_in = |ty: &Ty| {
            design.is_delegate(ty) || design.input.mappings.facet(program, ty, "view").is_some()
        };
        if may_stand_in(&left.ty) || may_stand_in(&right.ty) {
            return Ok(support("Java").call("Same", [left.code, right.code]));
        }
        let is_text = |value: &Value| design.csharp(&value.ty).is_word("string");
        let are_constants = left.constant.is_some() && right.constant.is_some();
        if is_text(&left) && is_text(&right) && !are_constants && !self.is_shortcut(written) {
            self.note("Two strings are compared by reference, and the two libraries do not return the same shared strings.");
        }
        let is_class = |value: &Value| {
            value.ty.id().is_some() && design.is_reference(&value.ty) && !is_text(value)
        };
        let is_related = design.upcasts(&left.ty, &right.ty) || design.upcasts(&right.ty, &left.ty);
        Ok(match is_class(&left) && is_class(&right) && is_related {
            true => left.code.binary("==", right.code),
            false => {
                Expr::from(Type::word("object")).call("ReferenceEquals", [left.code, right.code])
            }
        })
    }

    /// Whether the same values are compared by content afterwards, as in `a == b || a.equals(b)`.
    fn is_shortcut(&self, operands: [ExprId; 2]) -> bool {
        let (analysis, end) = (self.part.analysis, self.unit.exprs[operands[1]].span.end);
        let variables = operands.map(|id| analysis.binding_of(id));
        let uses_operand = |call: ExprId| {
            let mut parts = self
                .design
                .expressions(self.class, crate::ir::Syntax::Expr(call))
                .into_iter();
            parts.any(|part| {
                analysis.binding_of(part) != Binding::None
                    && variables.contains(&analysis.binding_of(part))
            })
        };
        (self.usage.comparisons.iter())
            .any(|&call| self.unit.exprs[call].span.start >= end && uses_operand(call))
    }

    /// Known where an expression makes a box, or names a variable that only ever holds boxes made for it.
    pub fn box_origin(&self, id: ExprId) -> Option<BoxOrigin> {
        let (program, analysis, expr) = (
            self.design.program,
            self.part.analysis,
            &self.unit.exprs[id],
        );
        let made = |is_constructed| {
            Some(BoxOrigin {
                offset: expr.span.start,
                is_constructed,
            })
        };
        let is_box = |class| program.unboxed(&Ty::plain(class)).is_some();
        match (&expr.kind, analysis.binding_of(id)) {
            _ if matches!(analysis.type_of(id), Ty::Primitive(_)) => made(false),
            (ExprKind::Cast { value, .. }, _) => self.box_origin(*value),
            (ExprKind::New(_), Binding::Method(method)) if is_box(method.owner) => made(true),
            (ExprKind::Call { .. }, Binding::Method(method))
                if is_box(method.owner) && program.is_static(method) =>
            {
                made(false)
            }
            (_, Binding::Local(local)) if !self.usage.given_objects.contains(&local) => self
                .box_origins
                .get(&local)
                .copied()
                .or_else(|| self.boxed_parameter(local)),
            _ => None,
        }
    }

    /// Remembers where a new variable's box is from. A copy of a variable that changes has no one origin.
    pub fn track_box(&mut self, local: LocalId, value: ExprId) {
        let changes = |local| self.usage.reassigned.contains(&local);
        let is_copy = matches!(self.part.analysis.binding_of(value), Binding::Local(_))
            && !matches!(self.part.analysis.type_of(value), Ty::Primitive(_));
        let is_steady = !is_copy
            || !changes(local)
                && !matches!(self.part.analysis.binding_of(value), Binding::Local(source) if changes(source));
        let origin = self
            .box_origin(value)
            .filter(|origin| is_steady && !(origin.is_constructed && changes(local)));
        self.box_origins
            .extend(origin.map(|origin| (local, origin)));
    }

    /// A parameter of a static or private method that every call gives a primitive.
    fn boxed_parameter(&self, local: LocalId) -> Option<BoxOrigin> {
        let (program, method): (_, MethodId) = (self.design.program, self.method?);
        let decl = program.method(method);
        let position = decl
            .parameters
            .iter()
            .position(|parameter| parameter.local == local)?;
        let has_known_callers = decl.kind == MethodKind::Ordinary
            && decl
                .modifiers
                .intersects(Modifiers::STATIC | Modifiers::PRIVATE);
        let mut gives_primitive = (program.sources().iter().zip(&self.design.input.model.analyses)).flat_map(|(home, analysis)| {
            let calls = analysis.references.iter().filter(|reference| {
                matches!(reference.target, Target::Call(Callee::Bound { method: called, .. } | Callee::Likely(called)) if called == method)
            });
            calls.map(|call| match call.expr.map(|id| &home.unit.exprs[id].kind) {
                Some(ExprKind::Call { arguments, .. }) => arguments.get(position).is_some_and(|argument| matches!(analysis.type_of(argument.value), Ty::Primitive(_))),
                _ => false,
            })
        });
        let is_made_by_calls = has_known_callers
            && gives_primitive.next()?
            && gives_primitive.all(|is_primitive| is_primitive);
        is_made_by_calls.then_some(BoxOrigin {
            offset: self.unit.locals[local].ident.offset,
            is_constructed: false,
        })
    }
}
