//! Where it shows that .NET's LINQ takes short cuts, and so calls a selector less often than `Seq` does.

use super::Lowerer;
use crate::ir::{ExprId, ExprKind, Syntax};
use crate::resolve::Binding;
use crate::translate::to_java::survey::assigned_by;

impl Lowerer<'_> {
    pub(super) fn note_selectors_with_effects(&mut self, root: Syntax) {
        let (program, unit) = (self.program, self.unit);
        for node in unit.descendants(root) {
            if let Syntax::Expr(id) = node
                && let ExprKind::Call { arguments, .. } = &unit.exprs[id].kind
                && let Binding::Method(method) = self.part.analysis.binding_of(id)
                && program.info(method.owner).name == "Enumerable"
                && matches!(
                    program.method(method).ident.name.as_str(),
                    "Select"
                        | "SelectMany"
                        | "OrderBy"
                        | "OrderByDescending"
                        | "ThenBy"
                        | "ThenByDescending"
                )
                && let Some(selector) = arguments.last().filter(|last| self.has_effects(last.value))
            {
                self.notes.push((
                    self.part.place(unit.exprs[selector.value].span),
                    "This selector has effects, and .NET may call it for fewer items.".to_owned(),
                ));
            }
        }
    }

    /// Whether a function prints, uses static state, or assigns a variable from outside it.
    fn has_effects(&self, function: ExprId) -> bool {
        let (unit, analysis) = (self.unit, self.part.analysis);
        let span = unit.exprs[function].span;
        let initializes = |assignment: ExprId| {
            unit.descendants(Syntax::Expr(function)).any(|node| {
                matches!(node, Syntax::Expr(id) if matches!(&unit.exprs[id].kind, ExprKind::Initializer(items) if items.contains(&assignment)))
            })
        };
        let is_outside = |target| !matches!(analysis.binding_of(target), Binding::Local(local) if span.contains(unit.locals[local].ident.offset));
        unit.descendants(Syntax::Expr(function)).any(|node| {
            let Syntax::Expr(id) = node else { return false };
            matches!(analysis.binding_of(id), Binding::Method(called)
                if self.world.survey.noticeable.contains(&called) || self.program.info(called.owner).name == "Console")
                || assigned_by(unit, id).into_iter().any(is_outside) && !initializes(id)
        })
    }
}
