//! Filters and interceptors of the system's own that turn away whoever has not signed in.

use super::reader::{Reader, distinct};
use crate::base::Map;
use crate::frameworks::{Context, Guard};
use crate::resolve::{MethodId, Node, TypeId};

/// In the name of a session's attribute or of a method, in lower case.
const IDENTITY_WORDS: &[&str] = &[
    "user",
    "login",
    "logon",
    "logged",
    "auth",
    "principal",
    "account",
    "member",
    "admin",
    "customer",
];
const LOGIN_WORDS: &[&str] = &["login", "logon", "signin", "sign-in"];
const ASKS_WHO: &[&str] = &[
    "getUserPrincipal",
    "getRemoteUser",
    "isUserInRole",
    "isAuthenticated",
    "isLoggedIn",
    "isLogin",
    "getCurrentUser",
    "getLoginUser",
];
const READS_ADDRESS: &[&str] = &[
    "getRequestURI",
    "getRequestURL",
    "getServletPath",
    "getPathInfo",
    "getActionName",
    "getAction",
    "getMethodAnnotation",
    "getAnnotation",
    "isAnnotationPresent",
];

#[derive(Default)]
pub struct LoginFilters(Map<MethodId, Guard>);

impl LoginFilters {
    /// The strictest check among the methods that run around an endpoint.
    pub fn guard(&mut self, reader: &Reader, around: &[MethodId]) -> Guard {
        let of_one = |&method| {
            (self
                .0
                .entry(method)
                .or_insert_with(|| judge(reader, method)))
            .clone()
        };
        (around.iter().map(of_one))
            .filter(|guard| *guard != Guard::Unknown)
            .min_by_key(|guard| *guard != Guard::SignedIn)
            .unwrap_or(Guard::Unknown)
    }
}

/// Whether a filter's own code sets up this guard.
pub fn is_guard_of(guard: &Guard, filter: TypeId, context: &Context) -> bool {
    let reader = Reader::new(context);
    (context.code.methods(filter).into_iter()).any(|method| judge(&reader, method) == *guard)
}

fn judge<'c>(reader: &Reader<'c>, method: MethodId) -> Guard {
    let called = (reader.code.body(method).filter_map(Node::target))
        .filter(|it| reader.program.is_source(it.owner));
    let methods = distinct(std::iter::once(method).chain(called));
    let nodes = Vec::from_iter(methods.iter().flat_map(|&it| reader.code.body(it)));
    let says = |node: Node<'c>, words: &[&str]| {
        let mut texts = reader.texts(node);
        texts.push(node.name().to_owned());
        (texts.iter().map(|it| it.to_lowercase()))
            .any(|text| words.iter().any(|word| text.contains(word)))
    };
    let first_says = |call: &Node<'c>, words| call.argument(0).is_some_and(|it| says(it, words));
    let named = |names: &'static [&str]| nodes.iter().filter(|it| names.contains(&it.name()));

    let reads_session = named(&["getSession"]).next().is_some();
    let knows_who = named(ASKS_WHO).next().is_some()
        || reads_session
            && named(&["getAttribute", "get"]).any(|it| first_says(it, IDENTITY_WORDS));
    let diverts = || named(&["sendRedirect", "getRequestDispatcher"]);
    let leads_to_login = diverts().any(|it| first_says(it, LOGIN_WORDS))
        || reader.name(method).ends_with("ntercept")
            && (reader.returned(method).into_iter()).any(|it| says(it, LOGIN_WORDS));
    let refuses = named(&["sendRedirect", "sendError", "setStatus"])
        .next()
        .is_some();
    if !(knows_who && refuses || (knows_who || reads_session) && leads_to_login) {
        Guard::Unknown
    } else if named(READS_ADDRESS).next().is_some() {
        Guard::CheckedBy(reader.simple_name(method.owner).to_owned())
    } else {
        Guard::SignedIn
    }
}
