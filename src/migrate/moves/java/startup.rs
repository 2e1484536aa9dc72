//! What the application runs when it starts. Work on the outside world stays with the old system, so that it runs once.

use super::system::System;
use crate::base::Set;
use crate::ir::{ExprKind, MethodKind, Modifiers};
use crate::resolve::{Evaluator, Implementations, MethodId, Node, TypeId};

const STARTS: &[&str] = &["contextInitialized", "init"];

/// The methods that run when the container starts an instance of a class.
pub fn first_methods(system: &System, class: TypeId) -> Vec<MethodId> {
    let runs_first = |&method: &MethodId| {
        let decl = system.program.method(method);
        decl.kind != MethodKind::Ordinary
            || STARTS.contains(&decl.ident.name.as_str())
            || system
                .code
                .annotation(method, &["*.annotation.PostConstruct"])
                .is_some()
    };
    system.all_methods(class).filter(runs_first).collect()
}

/// These methods, and all in the tree that they can call.
pub fn reach(system: &System, roots: Vec<MethodId>) -> Vec<MethodId> {
    let implementations = Implementations::new(system.program);
    let (mut seen, mut reached, mut next) = (Set::from_iter(roots.iter().copied()), roots, 0);
    while let Some(&method) = reached.get(next) {
        for call in system.code.body(method) {
            let Some(target) = call
                .target()
                .filter(|it| system.program.is_source(it.owner))
            else {
                continue;
            };
            let overrides = match call.kind() {
                ExprKind::Call { .. } if system.program.is_overridable(target) => {
                    implementations.of(target, &call.receiver_type())
                }
                _ => Vec::new(),
            };
            let called = overrides
                .into_iter()
                .chain([target])
                .filter(|it| system.program.is_source(it.owner));
            reached.extend(called.filter(|&it| seen.insert(it)));
        }
        next += 1;
    }
    reached
}

/// What these methods do that must not happen twice.
pub fn effect(system: &System, methods: &[MethodId]) -> Option<&'static str> {
    let calls = methods.iter().flat_map(|&it| system.code.body(it));
    calls
        .filter(|it| matches!(it.kind(), ExprKind::Call { .. }) && !it.runs_source())
        .find_map(|it| effect_of(system, it))
}

fn effect_of(system: &System, call: Node) -> Option<&'static str> {
    let (name, receiver) = (call.name(), system.program.display(&call.receiver_type()));
    let is_on = |words: &[&str]| words.iter().any(|it| receiver.contains(it));
    let starts_with = |words: &[&str]| words.iter().any(|it| name.starts_with(it));
    let is_thread =
        call.is_call_on(&["java.lang.Thread"]) || is_on(&["Executor", "Scheduler", "Timer"]);
    let stores = [
        "Statement",
        "EntityManager",
        "persistence.Query",
        "hibernate",
        "Jdbc",
        "SqlSession",
        "SqlMap",
        "Runner",
        "Flyway",
        "Liquibase",
        "Script",
        "Mapper",
        "Repository",
        "mongo",
    ];
    let changes = [
        "execute", "update", "batch", "persist", "merge", "remove", "save", "insert", "delete",
        "migrate", "run", "drop",
    ];
    if is_thread && starts_with(&["start", "schedule", "submit", "execute", "create"]) {
        Some("starts a thread or a timer")
    } else if is_on(&stores) && starts_with(&changes) && name != "executeQuery" {
        Some("can change the database")
    } else if matches!(name, "setMessageListener" | "receive" | "send" | "publish")
        && is_on(&["jms", "mail"])
    {
        Some("sends or takes messages")
    } else {
        None
    }
}

/// Whether a class reads what the start of another leaves in a static field or in the servlet context.
pub fn depends_on(system: &System, class: TypeId, starter: TypeId) -> bool {
    let nodes = |methods| {
        Vec::from_iter(
            reach(system, methods)
                .into_iter()
                .flat_map(|it| system.code.body(it)),
        )
    };
    let is_ordinary = |node: &Node| {
        node.method
            .is_some_and(|it| system.program.method(it).kind != MethodKind::Initializer)
    };
    let (starts, reads) = (
        nodes(first_methods(system, starter)),
        nodes(system.all_methods(class).collect()),
    );
    let fills = |node: &Node| {
        let is_filling = |call: Node| {
            ["add", "load", "put", "set"]
                .iter()
                .any(|it| call.name().starts_with(it))
        };
        node.assigned_value().is_some() || node.next_call().is_some_and(is_filling)
    };
    let filled = starts
        .iter()
        .filter(|it| is_ordinary(it) && fills(it))
        .filter_map(|it| it.field());
    let shared = Set::from_iter(filled.filter(|&it| {
        system.program.is_source(it.owner)
            && system
                .program
                .field(it)
                .modifiers
                .contains(Modifiers::STATIC)
    }));
    let keys = |nodes: &[Node], name| {
        let calls = nodes
            .iter()
            .filter(|it| it.name() == name && it.is_call_on(&["*.ServletContext"]));
        Vec::from_iter(calls.filter_map(|it| {
            Some(Evaluator::new(it.code, system.context.settings).constant(it.argument(0)?))
        }))
    };
    let (set, read) = (keys(&starts, "setAttribute"), keys(&reads, "getAttribute"));
    reads
        .iter()
        .filter_map(|it| it.field())
        .any(|it| shared.contains(&it))
        || set.iter().any(|set| {
            read.iter()
                .any(|read| set.is_none() || read.is_none() || set == read)
        })
}
