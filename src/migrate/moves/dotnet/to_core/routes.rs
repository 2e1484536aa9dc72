//! ASP.NET Core's route attributes for an action.

use std::fmt::Write;

use super::quoted;
use crate::frameworks::aspnet::Part;
use crate::ir::{ExprKind, Literal};
use crate::migrate::moves::dotnet::surface::{Action, Route};
use crate::resolve::{Annotation, Code, Node};

/// The old frameworks' attributes that these replace.
#[rustfmt::skip]
pub const REPLACED: &[&str] = &[
    "AcceptVerbs", "ChildActionOnly", "HttpDelete", "HttpGet", "HttpHead", "HttpOptions", "HttpPatch", "HttpPost",
    "HttpPut", "NonAction", "Route", "RouteArea", "RoutePrefix",
];

/// Core's templates double the braces and brackets that mean themselves.
fn escaped(text: &str) -> String {
    let doubled =
        |letter: char| std::iter::repeat_n(letter, 1 + usize::from("{}[]".contains(letter)));
    text.chars().flat_map(doubled).collect()
}

pub fn template(route: &Route) -> String {
    let segment = |parts: &Vec<Part>| {
        let mut text = String::new();
        for part in parts {
            let _ = match part {
                Part::Text(literal) => write!(text, "{}", escaped(literal)),
                Part::Parameter(it) => {
                    let pattern = route.patterns.iter().find(|(name, _)| it.is(name));
                    let pattern =
                        pattern.map_or(String::new(), |(_, it)| format!(":regex({})", escaped(it)));
                    let star = if it.is_catch_all { "*" } else { "" };
                    write!(
                        text,
                        "{{{star}{}{}{pattern}}}",
                        it.name,
                        escaped(&it.constraints)
                    )
                }
            };
        }
        text
    };
    Vec::from_iter(route.template.segments.iter().map(segment)).join("/")
}

/// The first constraint that the application defined for itself.
pub fn own_constraint(action: &Action) -> Option<&str> {
    #[rustfmt::skip]
    const BUILT_IN: &[&str] = &[
        "alpha", "bool", "datetime", "decimal", "double", "float", "guid", "int", "length", "long", "max",
        "maxlength", "min", "minlength", "range", "regex",
    ];
    let parameters = action
        .routes
        .iter()
        .flat_map(|route| route.template.parameters());
    let before_patterns = parameters.filter_map(|it| it.constraints.split(":regex(").next());
    let names = before_patterns
        .flat_map(|it| it.split(':').skip(1))
        .filter_map(|it| it.split('(').next());
    names
        .into_iter()
        .find(|name| !BUILT_IN.contains(&name.to_lowercase().as_str()))
}

/// Each without its brackets. Those of an inherited method go on the controller.
pub fn attributes(action: &Action, method_name: Option<&str>, closed: Option<&str>) -> Vec<String> {
    let mut attributes = Vec::new();
    for route in &action.routes {
        let path = quoted(&template(route));
        attributes.push(match (method_name, route.verb.as_str()) {
            (Some(name), verb) => {
                let parameters = action
                    .parameters
                    .iter()
                    .map(|it| format!(", {}", quoted(&it.name)));
                let closed = closed.map(|reason| format!(", Closed = {}", quoted(reason)));
                let rest = String::from_iter(parameters.chain(closed));
                format!(
                    "Bridge.Support.InheritedAction({}, {path}, nameof({name}){rest})",
                    quoted(verb)
                )
            }
            (None, "ANY") => format!("Route({path})"),
            (None, verb @ ("GET" | "POST" | "PUT" | "DELETE" | "PATCH" | "HEAD" | "OPTIONS")) => {
                format!("Http{}{}({path})", &verb[..1], verb[1..].to_lowercase())
            }
            (None, verb) => format!("AcceptVerbs({}, Route = {path})", quoted(verb)),
        });
        attributes.extend(route.defaults.iter().map(|(name, value)| {
            format!(
                "Bridge.Support.RouteDefault({path}, {}, {})",
                quoted(name),
                quoted(value)
            )
        }));
    }
    attributes.extend(
        closed
            .filter(|_| method_name.is_none())
            .map(|it| format!("Bridge.Support.Closed({})", quoted(it))),
    );
    crate::base::distinct(attributes)
}

/// The name and template of each attribute route that has a name, by which code makes links to it.
pub fn named(code: &Code) -> Vec<(String, String)> {
    let text = |node: Node| {
        let value = node.definitions().pop().unwrap_or(node);
        match value.kind() {
            ExprKind::Literal(Literal::String(text)) => Some(text.to_string()),
            _ => None,
        }
    };
    let read = |route: Annotation| {
        let name = text(route.argument("Name")?)?;
        let own = route
            .positional()
            .next()
            .map_or(Some(String::new()), text)?;
        let mut on_class = code.annotations(route.on.owner()).into_iter();
        let prefix = on_class.find(|it| it.simple_name() == "RoutePrefix");
        let prefix = prefix
            .and_then(|it| text(it.positional().next()?))
            .unwrap_or_default();
        let whole = own
            .strip_prefix("~/")
            .map_or_else(|| format!("{prefix}/{own}"), str::to_owned);
        Some((name, whole.trim_matches('/').to_owned()))
    };
    code.annotated("*.Route").filter_map(read).collect()
}
