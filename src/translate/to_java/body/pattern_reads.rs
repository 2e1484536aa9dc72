//! C# runs a getter at most once for all the patterns of one test or switch.

use super::numbers::unboxed;
use super::{Lowerer, Value};
use crate::base::Name;
use crate::ir::{ExprKind, Modifiers, Pattern, PatternId, Syntax, UnaryOperator};
use crate::resolve::{Binding, FieldId};
use crate::translate::gap::Outcome;
use crate::translate::to_java::support_type;
use crate::translate::to_java::survey::{code_of, has_storage};
use crate::translate::tree::{Expr, Stmt};

/// A step from a pattern's subject to one of its parts.
#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    Member(Name),
    Position(usize),
}

#[derive(Default)]
pub struct PatternReads {
    /// The members that the patterns name, once for each comparison that may read them.
    named: Vec<Name>,
    /// The way to the part that is being tested.
    pub path: Vec<Step>,
    /// The variable that keeps each member's value.
    holders: Vec<((Vec<Step>, FieldId), String)>,
    declarations: Vec<Stmt>,
}

impl Lowerer<'_> {
    /// Lowers code that tests one subject, and gives the declarations that must come before it.
    pub(super) fn reading_once<T>(
        &mut self,
        patterns: impl IntoIterator<Item = PatternId>,
        lower: impl FnOnce(&mut Self) -> Outcome<T>,
    ) -> Outcome<(Vec<Stmt>, T)> {
        let (unit, mut reads) = (self.unit, PatternReads::default());
        for node in (patterns.into_iter()).flat_map(|root| unit.descendants(Syntax::Pattern(root)))
        {
            if let Syntax::Pattern(id) = node
                && let Pattern::Shape { properties, .. } = &unit.patterns[id]
            {
                for (path, pattern) in properties {
                    let is_single = path.len() == 1
                        && matches!(
                            unit.patterns[*pattern],
                            Pattern::Constant(_) | Pattern::Relational(..)
                        );
                    for _ in 0..if is_single { 1 } else { 2 } {
                        reads.named.extend(path.iter().map(|ident| ident.name));
                    }
                }
            }
        }
        let outer = std::mem::replace(&mut self.pattern_reads, reads);
        let lowered = lower(self);
        let reads = std::mem::replace(&mut self.pattern_reads, outer);
        Ok((reads.declarations, lowered?))
    }

    /// A member that a pattern tests. It becomes the last step of the path.
    pub(super) fn tested_member(&mut self, owner: &Value, name: Name) -> Outcome<Value> {
        self.pattern_reads.path.push(Step::Member(name));
        let value = self.property(owner, name)?;
        let is_repeated = self.program.is_root(&value.ty)
            || (self.pattern_reads.named.iter())
                .filter(|own| **own == name)
                .count()
                > 1;
        let found = self.program.find_field(&owner.ty, name, Some(self.class));
        let Some((field, _)) = found.filter(|(field, _)| is_repeated && self.may_vary(*field))
        else {
            return Ok(value);
        };
        let key = (self.pattern_reads.path.clone(), field);
        let holder = match self
            .pattern_reads
            .holders
            .iter()
            .find(|(own, _)| *own == key)
        {
            Some((_, holder)) => Expr::local(holder),
            None => {
                let ty = support_type("Once").of([self.boxed_type(&value.ty)?]);
                let holder = self.temporary(&name);
                let declaration = Stmt::local(ty.clone(), &holder, Expr::new(ty, []));
                self.pattern_reads.declarations.push(declaration);
                self.pattern_reads.holders.push((key, holder.clone()));
                Expr::local(holder)
            }
        };
        let code = (holder.clone().call("isKnown", [])).choose(
            holder.clone().call("get", []),
            holder.call("keep", [value.code]),
        );
        Ok(unboxed(Value {
            is_boxed: true,
            ..Value::new(code, value.ty)
        }))
    }

    /// Whether a second read of the client's property could show: it does more than compute from what is stored.
    fn may_vary(&self, field: FieldId) -> bool {
        use UnaryOperator::*;
        let (program, decl) = (self.program, self.program.field(field));
        if !self.is_translated(field.owner) {
            return false;
        }
        let Some(getter) = decl.getter.map(|getter| field.accessor(getter)) else {
            return false;
        };
        let analysis = self.world.input.part(field.owner, field.part).analysis;
        let (unit, mut code) = code_of(program, getter);
        let is_open = Modifiers::ABSTRACT | Modifiers::VIRTUAL | Modifiers::OVERRIDE;
        decl.modifiers.intersects(is_open)
            || code.any(|node| {
                let Syntax::Expr(id) = node else { return false };
                matches!(
                    unit.exprs[id].kind,
                    ExprKind::Call { .. }
                        | ExprKind::New { .. }
                        | ExprKind::Assign { .. }
                        | ExprKind::Unary { operator: PreIncrement | PreDecrement | PostIncrement | PostDecrement, .. }
                ) || matches!(analysis.binding_of(id), Binding::Field(read) if !has_storage(program, read))
            })
    }
}
