//! What the program's code does that decides how other code must be written.

use super::super::body::WRITERS;
use super::Design;
use crate::base::Map;
use crate::ir::{BinaryOperator, ExprKind};
use crate::resolve::{self, Binding, Callee, MethodId, Ty};

impl Design<'_> {
    pub(super) fn survey_expressions(&mut self) {
        let (program, model) = (self.program, &self.input.model);
        for (home, analysis) in program.sources().iter().zip(&model.analyses) {
            let exprs = &home.unit.exprs;
            for (id, expr) in exprs.iter() {
                if matches!(
                    expr.kind,
                    ExprKind::Lambda(_) | ExprKind::MethodReference { .. }
                ) {
                    let target = analysis.type_of(id);
                    let parts = if matches!(target, Ty::Intersection(_)) {
                        target.parts()
                    } else {
                        std::slice::from_ref(target)
                    };
                    self.lambda_targets.extend(parts.iter().filter_map(Ty::id));
                }
                match (&expr.kind, analysis.binding_of(id)) {
                    (ExprKind::Assign { target, .. }, _) => {
                        if let ExprKind::Index {
                            receiver: Some(array),
                            ..
                        } = exprs[*target].kind
                        {
                            let element = analysis.type_of(*target);
                            let is_vague = [
                                "java.lang.Object",
                                "java.lang.Comparable",
                                "java.lang.Number",
                            ]
                            .iter()
                            .any(|class| self.is(element, class));
                            self.writes_to_arrays |= !matches!(element, Ty::Primitive(_));
                            self.writes_to_object_arrays |=
                                is_vague && matches!(analysis.binding_of(array), Binding::Local(_));
                        }
                    }
                    (
                        ExprKind::Binary {
                            operator: BinaryOperator::Equal | BinaryOperator::NotEqual,
                            left,
                            right,
                        },
                        _,
                    ) if [left, right]
                        .iter()
                        .all(|&&side| program.is_string(analysis.type_of(side))) =>
                    {
                        self.comparers_of_strings.insert(home.file());
                    }
                    (ExprKind::New(new), _) => {
                        self.nesting
                            .creations
                            .extend(new.anonymous_class.map(|class| (home.type_id(class), id)));
                    }
                    (
                        ExprKind::Member { receiver, .. }
                        | ExprKind::MethodReference { receiver, .. },
                        Binding::Method(method),
                    ) => {
                        if matches!(exprs[*receiver].kind, ExprKind::Super(_))
                            && program.is_interface(method.owner)
                        {
                            self.super_called.insert(method);
                        }
                        self.reads_class_names |= self.is_named(method.owner, "java.lang.Class");
                    }
                    _ => {}
                }
            }
        }
    }

    /// Follows the calls of each method up to those that make them.
    pub(super) fn survey_calls(&mut self) {
        let program = self.program;
        let (mut callers, mut pending) = (Map::<MethodId, Vec<MethodId>>::default(), Vec::new());
        for reference in self
            .input
            .model
            .analyses
            .iter()
            .flat_map(|analysis| &analysis.references)
        {
            let resolve::Target::Call(Callee::Bound { method, .. }) = reference.target else {
                continue;
            };
            callers.entry(method).or_default().extend(reference.caller);
        }
        for &method in callers
            .keys()
            .filter(|method| !self.input.is_translated(method.owner))
        {
            let (name, class) = (
                program.method(method).ident.name,
                program.info(method.owner).name,
            );
            let is_of_list = class.ends_with("List") || class == "Collection" || class == "Vector";
            pending.extend(
                (is_of_list
                    && (name.starts_with("remove") || name == "clear" || name == "retainAll"))
                    .then_some(method),
            );
            self.starts_threads |= class == "Thread" && name == "start"
                || class.contains("Executor")
                || class == "CompletableFuture";
            self.writes_to_arrays |= (class == "Arrays" || class == "System")
                && name != "asList"
                && WRITERS.contains(&name.as_str());
            self.constructed_boxes.extend(
                program
                    .unboxed(&Ty::plain(method.owner))
                    .filter(|_| name == "<init>"),
            );
        }
        while let Some(method) = pending.pop() {
            if self.removers.insert(method) {
                pending.extend(callers.get(&method).into_iter().flatten());
                pending.extend(
                    self.families
                        .overridden_by(method)
                        .iter()
                        .filter(|base| self.input.is_translated(base.owner)),
                );
            }
        }
    }
}
