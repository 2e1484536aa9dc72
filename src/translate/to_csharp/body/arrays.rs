//! An array as one of another element type. C# can often only copy it, and then later stores are not shared.

use super::super::support;
use super::{Lowering, Value};
use crate::ir::MethodKind;
use crate::resolve::{MethodId, Ty};
use crate::translate::gap::{Outcome, gap};
use crate::translate::tree::Expr;

/// The JDK's methods that store into an array that they are given, or keep it.
pub const WRITERS: [&str; 7] = [
    "sort",
    "parallelSort",
    "fill",
    "setAll",
    "asList",
    "arraycopy",
    "toArray",
];

impl Lowering<'_> {
    /// Lowers the arguments of a method.
    pub fn lending<T>(&mut self, method: MethodId, lower: impl FnOnce(&mut Self) -> T) -> T {
        let (design, decl) = (self.design, self.design.program.method(method));
        let only_reads = match design.is_translated(method.owner) {
            true => {
                decl.kind == MethodKind::Ordinary
                    && !decl.ident.name.starts_with("set")
                    && !design.writes_to_object_arrays
            }
            false => !WRITERS.contains(&decl.ident.name.as_str()),
        };
        let outside = std::mem::replace(&mut self.is_lending, only_reads);
        let result = lower(self);
        self.is_lending = outside;
        result
    }

    pub fn array_as(&mut self, array: Value, element: &Ty) -> Outcome<Expr> {
        let design = self.design;
        let may_copy = !array.code.is_read()
            || self.is_lending
            || !design.writes_to_arrays
            || self.is_last_use(&array);
        if !may_copy && array.ty.parts().iter().any(|own| design.is_nullable(own)) {
            return gap("an array of boxes is shared as an Object[], and C# could only copy it");
        }
        if !may_copy {
            self.note("An array is cast to another element type. If it does not have that type, this throws, as a copy would not share later stores.");
        }
        Ok(support("JavaArrays")
            .call(if may_copy { "Of" } else { "Same" }, [array.code])
            .of([design.csharp(element)]))
    }

    fn is_last_use(&self, array: &Value) -> bool {
        let is_it = |local| {
            self.variables
                .get(local)
                .is_some_and(|own| own.code == array.code)
        };
        let is_done = |local| {
            self.usage
                .mentions
                .get(local)
                .is_some_and(|offsets| offsets.iter().all(|&offset| offset < self.statement_end))
        };
        self.function.targets.is_empty()
            && self
                .own_arrays
                .iter()
                .any(|local| is_it(local) && is_done(local))
    }
}
