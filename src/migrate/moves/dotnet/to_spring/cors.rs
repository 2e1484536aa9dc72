//! Web API's policies for requests from other origins, as Spring's `@CrossOrigin`.

use super::written::{annotation, array, spring, strings};
use crate::frameworks::aspnet::comma_separated;
use crate::frameworks::aspnet::lookup::definition;
use crate::ir::{ExprKind, Literal};
use crate::resolve::{Annotation, Node};
use crate::translate::tree::Expr;

const WEB: &str = "web.bind.annotation";
const VERBS: [&str; 7] = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];
const LABELS: [&str; 4] = ["origins", "headers", "methods", "exposedHeaders"];

/// Of `new EnableCorsAttribute(…)`. `None` unless its values are written in the code.
pub fn of_creation(made: Node) -> Option<Expr> {
    let mut members = made.members().into_iter();
    let credentials = members.find(|(name, _)| name.as_str() == "SupportsCredentials");
    policy(
        |index| made.labelled(LABELS[index], index),
        credentials.map(|(_, value)| value),
    )
}

pub fn of_attribute(attribute: Annotation) -> Option<Expr> {
    let argument =
        |index: usize| (attribute.argument(LABELS[index])).or(attribute.positional().nth(index));
    policy(argument, attribute.argument("SupportsCredentials"))
}

fn policy<'c>(
    argument: impl Fn(usize) -> Option<Node<'c>>,
    credentials: Option<Node>,
) -> Option<Expr> {
    let list = |index| {
        let node = argument(index)?;
        match definition(node).unwrap_or(node).kind() {
            ExprKind::Literal(Literal::String(text)) => Some(comma_separated(text)),
            _ => None,
        }
    };
    let (origins, headers, methods) = (list(0)?, list(1)?, list(2)?);
    let is_allowed = |verb: &&str| {
        methods
            .iter()
            .any(|it| it == "*" || it.eq_ignore_ascii_case(verb))
    };
    let verbs = VERBS.into_iter().filter(is_allowed);
    let verbs = verbs.map(|verb| Expr::from(spring(WEB, "RequestMethod")).member(verb));
    let has_credentials =
        credentials.is_some_and(|it| matches!(it.kind(), ExprKind::Literal(Literal::Bool(true))));
    // With credentials, a browser must be told its own origin and not a star.
    let mut elements = vec![(
        ["origins", "originPatterns"][usize::from(has_credentials)],
        strings(origins),
    )];
    elements.extend((headers != ["*"]).then(|| ("allowedHeaders", strings(headers))));
    elements.extend((methods != ["*"]).then(|| ("methods", array(verbs))));
    elements.extend(list(3).map(|names| ("exposedHeaders", strings(names))));
    elements.extend(has_credentials.then(|| ("allowCredentials", Expr::string("true"))));
    Some(annotation(spring(WEB, "CrossOrigin"), elements))
}
