//! Where it shows that .NET's LINQ takes short cuts, and so calls a selector less often than `Seq` does.

use super::Lowerer;
use crate::ir::{ExprId, ExprKind, QueryClause, Syntax};
use crate::resolve::Binding;
use crate::translate::to_java::survey::assigned_by;

impl Lowerer<'_> {
    pub(super) fn note_selectors_with_effects(&mut self, root: Syntax) {
        let unit = self.unit;
        for node in unit.descendants(root) {
            let Syntax::Expr(id) = node else { continue };
            for selector in self.selectors_of(id) {
                if self.has_effects(selector) {
                    self.notes.push((
                        self.part.place(unit.exprs[selector].span),
                        "This selector has effects, and .NET may call it for fewer items."
                            .to_owned(),
                    ));
                }
            }
        }
    }

    /// What a call or a query gives to the operators that take short cuts.
    fn selectors_of(&self, id: ExprId) -> Vec<ExprId> {
        let program = self.program;
        match &self.unit.exprs[id].kind {
            ExprKind::Call { arguments, .. }
                if let Binding::Method(method) = self.part.analysis.binding_of(id)
                    && program.info(method.owner).name == "Enumerable"
                    && matches!(
                        program.method(method).ident.name.as_str(),
                        "Select"
                            | "SelectMany"
                            | "OrderBy"
                            | "OrderByDescending"
                            | "ThenBy"
                            | "ThenByDescending"
                    ) =>
            {
                Vec::from_iter(arguments.last().map(|last| last.value))
            }
            // The first clause is the source, which is evaluated once.
            ExprKind::Query(clauses) => (clauses.iter().skip(1))
                .filter_map(|clause| match *clause {
                    QueryClause::Select(value)
                    | QueryClause::Let { value, .. }
                    | QueryClause::From { source: value, .. }
                    | QueryClause::OrderBy { key: value, .. } => Some(value),
                    _ => None,
                })
                .collect(),
            _ => Vec::new(),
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
