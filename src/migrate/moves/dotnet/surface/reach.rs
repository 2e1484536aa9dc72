//! What the code behind some methods mentions.

use crate::base::Set;
use crate::frameworks::aspnet::lookup::simple_name;
use crate::ir::{ExprKind, Literal};
use crate::resolve::{Code, MethodId, Node};

/// The methods, and those that they can call at any depth, as far as they pass `follows`.
pub fn reached(
    code: &Code,
    roots: &[MethodId],
    follows: impl Fn(MethodId) -> bool,
) -> Vec<MethodId> {
    let program = code.program;
    let (mut pending, mut seen, mut found) = (roots.to_vec(), Set::default(), Vec::new());
    while let Some(method) = pending.pop() {
        if !program.is_source(method.owner) || !follows(method) || !seen.insert(method) {
            continue;
        }
        found.push(method);
        let overriding = (code.subtypes_of(method.owner))
            .flat_map(|class| code.methods_named(class, &program.method(method).ident.name));
        pending.extend(overriding.filter(|&other| program.overrides(other, method)));
        for node in code.body(method) {
            pending.extend(node.target());
            pending.extend(node.field().into_iter().flat_map(|field| {
                let decl = program.field(field);
                let setter = decl.setter.filter(|_| node.assigned_value().is_some());
                let accessors = [decl.getter, setter].into_iter().flatten();
                accessors.map(move |accessor| field.accessor(accessor))
            }));
        }
    }
    found
}

fn finds(
    code: &Code,
    roots: &[MethodId],
    follows: impl Fn(MethodId) -> bool,
    test: impl Fn(Node) -> bool,
) -> bool {
    let methods = reached(code, roots, follows).into_iter();
    methods.flat_map(|method| code.body(method)).any(test)
}

fn is_named(node: Node, names: &[&str]) -> bool {
    match node.kind() {
        ExprKind::New(_) => names.contains(&simple_name(node.code, node.ty())),
        _ => names.contains(&node.name()),
    }
}

/// By the name of a member, or of a class that is created.
pub fn mentions(
    code: &Code,
    roots: &[MethodId],
    follows: impl Fn(MethodId) -> bool,
    names: &[&str],
) -> bool {
    finds(code, roots, follows, |node| is_named(node, names))
}

/// Whether the methods can decide who the visitor is.
pub(super) fn sets_user(code: &Code, roots: &[MethodId]) -> bool {
    let is_set = |node: Node| {
        is_named(node, &["User", "CurrentPrincipal", "Principal"])
            && node.assigned_value().is_some()
    };
    finds(code, roots, |_| true, is_set)
}

/// Whether the methods can end a request before its action runs, or decide who the visitor is. It errs towards yes.
pub fn may_refuse(code: &Code, roots: &[MethodId]) -> bool {
    #[rustfmt::skip]
    const SIGNS: &[&str] = &[
        "CompleteRequest", "CreateErrorResponse", "CreateResponse", "Demand", "End", "Forbidden",
        "HttpResponseMessage", "IsAuthenticated", "IsInRole", "Redirect", "RedirectToLoginPage", "RemapHandler",
        "RewritePath", "Transfer", "Unauthorized",
    ];
    const OUTCOMES: &[&str] = &["Result", "Response", "ErrorResult", "StatusCode", "Handler"];
    let is_sign = |node: Node| {
        is_named(node, SIGNS)
            || is_named(node, OUTCOMES) && node.assigned_value().is_some()
            || matches!(
                node.kind(),
                ExprKind::Literal(Literal::Integer(401 | 403, _))
            )
            || matches!(node.kind(), ExprKind::New(_)) && is_refusal(node)
    };
    finds(code, roots, |_| true, is_sign) || sets_user(code, roots)
}

/// An exception ends a request too, though those for a wrong argument say nothing about the visitor.
fn is_refusal(created: Node) -> bool {
    let name = simple_name(created.code, created.ty());
    name.ends_with("Exception") && !name.starts_with("Argument")
}
