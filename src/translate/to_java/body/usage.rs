//! How a member uses its variables. Java lets a lambda share only those that never change.

use crate::base::{Set, Span};
use crate::ir::{
    BinaryOperator, ExprId, ExprKind, Literal, LocalId, Passing, Pattern, QueryClause, StmtKind,
    Syntax,
};
use crate::resolve::Program;
use crate::translate::input::Part;
use crate::translate::to_java::survey::{assigned_by, member_root};

#[derive(Clone, Default)]
pub struct Usage {
    pub seen: Set<LocalId>,
    /// After its declaration.
    pub assigned: Set<LocalId>,
    /// Assigned something that may be null.
    pub emptied: Set<LocalId>,
    pub captured: Set<LocalId>,
    pub by_reference: Set<LocalId>,
    /// A member of it is assigned or called.
    pub mutated: Set<LocalId>,
}

impl Usage {
    /// Whether it must live in a `Ref`.
    pub fn is_shared(&self, local: LocalId) -> bool {
        self.by_reference.contains(&local)
            || self.captured.contains(&local) && self.assigned.contains(&local)
    }

    /// `function` is the innermost lambda, query or local function around the node.
    pub fn study(&mut self, part: Part, program: &Program, node: Syntax, function: Option<Span>) {
        let unit = &part.home.unit;
        let (mut inner, mut outside) = (function, None);
        match node {
            Syntax::Stmt(id) => match &unit.stmts[id].kind {
                StmtKind::LocalFunction(decl) => inner = Some(unit.methods[*decl].span),
                StmtKind::Variables { variables, .. } => {
                    self.seen.extend(variables.iter().map(|(local, _)| *local))
                }
                StmtKind::Try { catches, .. } => self
                    .seen
                    .extend(catches.iter().filter_map(|catch| catch.local)),
                _ => {}
            },
            Syntax::Pattern(id) => {
                if let Pattern::Shape { local, .. } = &unit.patterns[id] {
                    self.seen.extend(*local);
                }
            }
            Syntax::Expr(id) => {
                let expr = &unit.exprs[id];
                match &expr.kind {
                    ExprKind::Lambda(lambda) => {
                        inner = Some(expr.span);
                        self.seen
                            .extend(lambda.parameters.iter().map(|parameter| parameter.local));
                    }
                    ExprKind::Query(clauses)
                        if let Some(QueryClause::From { source, .. }) = clauses.first() =>
                    {
                        (inner, outside) = (Some(expr.span), Some(*source))
                    }
                    _ => self.study_expression(part, program, id, function),
                }
            }
        }
        for child in unit.children(node) {
            let is_outside = matches!(child, Syntax::Expr(id) if Some(id) == outside);
            self.study(
                part,
                program,
                child,
                if is_outside { function } else { inner },
            );
        }
    }

    fn study_expression(
        &mut self,
        part: Part,
        program: &Program,
        id: ExprId,
        function: Option<Span>,
    ) {
        let unit = &part.home.unit;
        let local_of = |id| part.local_of(id);
        let kind = &unit.exprs[id].kind;
        if let Some(local) = local_of(id) {
            self.seen.insert(local);
            self.captured.extend(
                function
                    .filter(|span| !span.contains(unit.locals[local].ident.offset))
                    .map(|_| local),
            );
        }
        let arguments = match kind {
            ExprKind::Call { callee, arguments } => {
                self.mutated.extend(local_of(member_root(unit, *callee)));
                &arguments[..]
            }
            ExprKind::New(new) => &new.arguments,
            ExprKind::ChainedConstructor { arguments, .. } => arguments,
            _ => &[],
        };
        let passed = arguments
            .iter()
            .filter(|argument| matches!(argument.passing, Passing::Ref | Passing::Out));
        self.by_reference
            .extend(passed.filter_map(|argument| local_of(argument.value)));
        let stays_present = matches!(kind, ExprKind::Assign { operator, value, .. }
            if *operator == Some(BinaryOperator::Add) || matches!(unit.exprs[*value].kind, ExprKind::Literal(Literal::String(_)) | ExprKind::Interpolated(_)));
        for target in assigned_by(unit, id) {
            let root = local_of(member_root(unit, target));
            let replaced = match unit.exprs[target].kind {
                ExprKind::Declare(_) => None,
                ExprKind::Member { receiver, .. } => root.filter(|_| {
                    program
                        .tuple_parts(part.analysis.type_of(receiver))
                        .is_some()
                }),
                _ => root,
            };
            self.mutated.extend(root);
            self.assigned.extend(replaced);
            self.emptied.extend(replaced.filter(|_| !stays_present));
        }
    }
}
