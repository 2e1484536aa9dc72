//! A constructor's call of another, of its own class or of its base.

use super::Lowerer;
use super::calls::Receiver;
use crate::ir::ExprKind;
use crate::resolve::{MethodId, Role, Ty};
use crate::translate::gap::{Outcome, gap};
use crate::translate::tree::Expr;

impl Lowerer<'_> {
    /// A constructor's `this(…)` or `base(…)`, written or not. `None` if Java implies it too.
    pub fn chained_call(&mut self, constructor: MethodId) -> Outcome<Option<Expr>> {
        let program = self.program;
        let base = program
            .header(self.class)
            .superclass
            .clone()
            .unwrap_or_default();
        let (keyword, value) = match program
            .method(constructor)
            .chained
            .map(|id| (id, &self.unit.exprs[id].kind))
        {
            Some((
                _,
                ExprKind::ChainedConstructor {
                    to_base: true,
                    arguments,
                    ..
                },
            )) if !arguments.is_empty() && !self.has_java_base(&base) => {
                return gap(format!(
                    "no mapping lets a class extend {}",
                    self.full_name(&base)
                ));
            }
            Some((
                id,
                ExprKind::ChainedConstructor {
                    to_base, arguments, ..
                },
            )) if !to_base || self.has_java_base(&base) => {
                let call = self.resolved(id, Role::Own, arguments)?;
                let passed = self.arguments(call, arguments)?;
                (
                    if *to_base { "super" } else { "this" },
                    self.invoke(call, Receiver::Static, passed, false)?,
                )
            }
            _ if self.has_java_base(&base) => ("super", self.create_plainly(&base)?),
            _ => return Ok(None),
        };
        match value.code {
            Expr::New { arguments, .. } if arguments.is_empty() && keyword == "super" => Ok(None),
            Expr::New { arguments, .. } => Ok(Some(Expr::name(keyword).apply(arguments))),
            _ => gap(format!(
                "the mapping for a constructor of {} does not suit a subclass",
                self.full_name(&base)
            )),
        }
    }

    pub fn has_java_base(&self, base: &Ty) -> bool {
        base.id()
            .is_some_and(|id| self.is_translated(id) || self.world.base_mapping(base).is_some())
    }
}
