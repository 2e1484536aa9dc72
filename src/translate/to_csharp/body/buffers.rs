//! `StringBuffer`, whose methods are synchronised where those of .NET's `StringBuilder` are not.

use super::super::support;
use super::{Lowering, Value};
use crate::resolve::Ty;
use crate::translate::gap::Outcome;
use crate::translate::mapping::Found;
use crate::translate::tree::{Expr, Stmt};

impl Lowering<'_> {
    /// A `StringBuffer` that two threads may use: it is in a field, or the program starts threads.
    pub(super) fn is_shared_buffer(&self, object: &Value) -> bool {
        let is_field = match object.code.bare() {
            Expr::Call { callee, .. } => **callee == support("StringBuilders").member("Locked"),
            code => matches!(code, Expr::Name(_) | Expr::Member(..)),
        };
        self.design.is(&object.ty, "java.lang.StringBuffer")
            && (is_field || self.design.starts_threads && !self.is_own_buffer(object))
    }

    /// It is a variable of this function, which no other code can be given.
    fn is_own_buffer(&self, object: &Value) -> bool {
        let mut root = &object.code;
        while let Expr::Call { callee: inner, .. } | Expr::Member(inner, ..) = root.bare() {
            root = inner;
        }
        matches!(root, Expr::New { .. })
            || self
                .function
                .own_buffers
                .iter()
                .any(|name| *root.bare() == Expr::local(name))
    }

    pub(super) fn locked(
        &mut self,
        found: &Found,
        buffer: Value,
        values: Vec<Value>,
        returns: &Ty,
    ) -> Outcome<Expr> {
        let mut setup = Vec::new();
        let has_effects = values.iter().any(|value| !value.code.is_read());
        let buffer = if has_effects {
            self.saved(buffer, &mut setup)
        } else {
            buffer
        };
        let values = Vec::from_iter(values.into_iter().map(|value| {
            if has_effects {
                self.saved(value, &mut setup)
            } else {
                value
            }
        }));
        let name = self.temporary("locked");
        let call = self.expand(
            found,
            Some(buffer.clone().map(|_| Expr::local(&name).fixed())),
            values,
        )?;
        let body = if *returns == Ty::Void {
            vec![call.into(), Stmt::returning(Expr::local(&name))]
        } else {
            vec![Stmt::returning(call)]
        };
        Ok(support("StringBuilders")
            .call("Locked", [buffer.code, Expr::lambda([name], body)])
            .after(setup))
    }
}
