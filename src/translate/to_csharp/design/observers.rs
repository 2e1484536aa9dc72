//! The code whose failures the program looks at. There, a bad index must throw Java's exception with Java's message.

use super::Design;
use crate::base::{Map, Set, Span};
use crate::ir::{BinaryOperator, Catch, ExprId, ExprKind, StmtKind, Syntax, TypeRefKind};
use crate::resolve::{Binding, Home, MethodId, Ty, TypeId};

/// Some code, and the class that it is in.
type Code = (TypeId, Syntax);

/// The lambdas and overrides that a call of each method can run in its place.
type StandIns = Map<MethodId, Vec<Code>>;

fn names(home: &Home, class: &str) -> bool {
    (home.unit.type_refs.items().iter())
        .any(|ty| matches!(ty.kind, TypeRefKind::Named { name, .. } if name.ends_with(class)))
}

impl Design<'_> {
    pub fn is_observed(&self, home: &Home, offset: u32) -> bool {
        let mut spans = self.observed.get(&home.file()).into_iter().flatten();
        spans.any(|span| span.contains(offset))
    }

    pub(super) fn find_observed_code(&mut self) {
        let sources = self.program.sources();
        let is_named = |class| sources.iter().any(|home| names(home, class));
        self.sees_failed_initializers = is_named("ExceptionInInitializerError");
        // .NET throws one exception for a bad index into a string and into an array.
        let concerns_all = is_named("StringIndexOutOfBoundsException");
        for home in sources {
            if concerns_all || names(home, "IndexOutOfBoundsException") {
                let whole = Span::from(0..u32::MAX as usize);
                self.observed.insert(home.file(), vec![whole]);
            }
        }
        let (readers, mut stand_ins) = self.readers_and_functions();
        for (base, overriders) in self.families.overriders() {
            let bodies = overriders
                .into_iter()
                .filter_map(|method| self.code_of(method));
            stand_ins.entry(base).or_default().extend(bodies);
        }
        let is_main = |&method: &MethodId| {
            self.program.is_static(method) && self.program.method(method).ident.name == "main"
        };
        self.unwinding_mains = (self.classes.iter().flat_map(|&class| self.methods(class)))
            .filter(is_main)
            .filter(|&main| {
                (self
                    .reached_from(Vec::from_iter(self.code_of(main)), &stand_ins)
                    .iter())
                .any(|code| self.cleans_up(code))
            })
            .collect();
        for (class, code) in self.reached_from(readers, &stand_ins) {
            let home = self.part(class).home;
            let span = match code {
                Syntax::Stmt(id) => home.unit.stmts[id].span,
                Syntax::Expr(id) => home.unit.exprs[id].span,
                Syntax::Pattern(_) => continue,
            };
            self.observed.entry(home.file()).or_default().push(span);
        }
    }

    /// The bodies of each `try` that reads what it catches, and the lambdas that each interface's method can run.
    fn readers_and_functions(&self) -> (Vec<Code>, StandIns) {
        let (mut readers, mut functions) = (Vec::new(), StandIns::default());
        for &class in &self.classes {
            let part = self.part(class);
            let bodies = (self.methods(class)).filter_map(|id| self.program.method(id).body);
            let values = (self.fields(class)).filter_map(|id| self.program.field(id).initializer);
            let roots = bodies.map(Syntax::from).chain(values.map(Syntax::Expr));
            for node in roots.flat_map(|root| part.home.unit.descendants(root)) {
                if let Syntax::Stmt(id) = node
                    && let StmtKind::Try { body, catches, .. } = &part.home.unit.stmts[id].kind
                    && catches.iter().any(|catch| self.reads_any(class, catch))
                {
                    readers.push((class, Syntax::Stmt(*body)));
                } else if let Syntax::Expr(id) = node
                    && let ExprKind::Lambda(_) | ExprKind::MethodReference { .. } =
                        part.home.unit.exprs[id].kind
                    && let Some(method) = part
                        .analysis
                        .type_of(id)
                        .id()
                        .and_then(|interface| self.function_method(interface))
                {
                    functions.entry(method).or_default().push((class, node));
                }
            }
        }
        (readers, functions)
    }

    /// Some code, and all that it may run.
    fn reached_from(&self, mut reached: Vec<Code>, stand_ins: &StandIns) -> Vec<Code> {
        let (mut seen, mut next) = (Set::default(), 0);
        while let Some(&(class, code)) = reached.get(next) {
            next += 1;
            for id in self.expressions(class, code) {
                if let Binding::Method(called) = self.part(class).analysis.binding_of(id)
                    && seen.insert(called)
                {
                    reached.extend(stand_ins.get(&called).into_iter().flatten());
                    reached.extend(self.code_of(called));
                }
            }
        }
        reached
    }

    fn code_of(&self, method: MethodId) -> Option<Code> {
        let body = self
            .program
            .method(method)
            .body
            .filter(|_| self.is_translated(method.owner))?;
        Some((method.owner, body.into()))
    }

    fn cleans_up(&self, &(class, code): &Code) -> bool {
        let unit = &self.part(class).home.unit;
        unit.descendants(code).any(|node| matches!(node, Syntax::Stmt(id)
        if matches!(&unit.stmts[id].kind, StmtKind::Try { resources, finally, .. } if finally.is_some() || !resources.is_empty())))
    }

    /// Whether a `catch` takes any runtime exception, and does more with it than log it.
    fn reads_any(&self, class: TypeId, catch: &Catch) -> bool {
        let analysis = self.part(class).analysis;
        (catch.local).is_some_and(|local| self.is_broad(analysis.type_of_local(local)))
            && !self.reads_of_caught(class, catch).is_empty()
    }

    /// Whether every runtime exception is one.
    pub fn is_broad(&self, ty: &Ty) -> bool {
        ["Throwable", "Exception", "RuntimeException"]
            .iter()
            .any(|name| *ty == self.core(name))
    }

    /// Where a `catch` makes text of its exception, other than for a log.
    pub fn texts_of_caught(&self, class: TypeId, catch: &Catch) -> Vec<ExprId> {
        let (unit, analysis) = (&self.part(class).home.unit, self.part(class).analysis);
        let reads = self.reads_of_caught(class, catch);
        let prints = |id| {
            matches!(analysis.binding_of(id), Binding::Method(method) if matches!(
                self.program.method(method).ident.name.as_str(),
                "print" | "println" | "printf" | "format" | "formatted" | "valueOf" | "append"
            ))
        };
        let mut all = self.expressions(class, Syntax::Stmt(catch.body));
        all.retain(|&id| match &unit.exprs[id].kind {
            ExprKind::Member { receiver, name, .. } => {
                reads.contains(receiver)
                    && matches!(
                        name.as_str(),
                        "getMessage" | "getLocalizedMessage" | "toString"
                    )
            }
            ExprKind::Binary {
                operator: BinaryOperator::Add,
                left,
                right,
            } => reads.contains(left) || reads.contains(right),
            ExprKind::Call { arguments, .. } => {
                prints(id) && arguments.iter().any(|given| reads.contains(&given.value))
            }
            _ => false,
        });
        all
    }

    /// The uses of a caught exception outside calls that log it.
    fn reads_of_caught(&self, class: TypeId, catch: &Catch) -> Vec<ExprId> {
        let (part, Some(local)) = (self.part(class), catch.local) else {
            return Vec::new();
        };
        let (unit, analysis) = (&part.home.unit, part.analysis);
        let only_logs = |&id: &ExprId| match (&unit.exprs[id].kind, analysis.binding_of(id)) {
            (ExprKind::Call { .. }, Binding::Method(method)) => {
                self.is_logger(method.owner)
                    || self.program.method(method).ident.name == "printStackTrace"
            }
            (kind, _) => matches!(kind, ExprKind::Call { .. }),
        };
        let mut all = self.expressions(class, Syntax::Stmt(catch.body));
        let logging = Vec::from_iter(all.iter().copied().filter(only_logs));
        all.retain(|&id| {
            let offset = unit.exprs[id].span.start;
            analysis.binding_of(id) == Binding::Local(local)
                && !(logging.iter()).any(|&call| unit.exprs[call].span.contains(offset))
        });
        all
    }

    pub fn is_logger(&self, class: TypeId) -> bool {
        !self.is_translated(class)
            && matches!(
                self.program.info(class).name.as_str(),
                "Log" | "Logger" | "Category"
            )
    }
}
