//! ASP.NET's routes as Spring's mappings.

use std::collections::BTreeMap;

use heck::ToUpperCamelCase;

use super::super::surface::{Route, Surface};
use super::written::{annotation, array, spring, strings, support};
use crate::base::distinct;
use crate::frameworks::aspnet::{Parameter, Part, Template};
use crate::ir::{ExprKind, Literal};
use crate::migrate::service::Placement;
use crate::resolve::{Code, Node};
use crate::translate::tree::Expr;

const VERBS: &[&str] = &[
    "GET", "POST", "PUT", "DELETE", "PATCH", "HEAD", "OPTIONS", "TRACE", "ANY",
];
const WEB: &str = "web.bind.annotation";

pub fn leave_what_spring_cannot_match(surface: &mut Surface) {
    for endpoint in &mut surface.endpoints {
        let mut routes = endpoint
            .actions
            .iter()
            .flat_map(|&it| &surface.actions[it].routes);
        if let Some(reason) = routes.find_map(|route| path(route).err()) {
            endpoint.placement = Placement::Left(reason);
        }
    }
}

/// The annotations of a method that answers these routes.
pub fn mapping(routes: &[Route]) -> Vec<Expr> {
    let paths = strings(distinct(routes.iter().filter_map(|route| path(route).ok())));
    let verbs = distinct(routes.iter().map(|route| route.verb.as_str()));
    let mapping = match verbs[..] {
        [verb] if VERBS[..5].contains(&verb) => annotation(
            spring(WEB, &format!("{}Mapping", verb.to_upper_camel_case())),
            [("value", paths)],
        ),
        _ if verbs.contains(&"ANY") => {
            annotation(spring(WEB, "RequestMapping"), [("value", paths)])
        }
        _ => {
            let verbs = verbs
                .iter()
                .map(|&verb| Expr::from(spring(WEB, "RequestMethod")).member(verb));
            annotation(
                spring(WEB, "RequestMapping"),
                [("path", paths), ("method", array(verbs))],
            )
        }
    };
    let defaults = routes.iter().flat_map(|route| &route.defaults);
    let defaults = distinct(defaults.map(|(name, value)| format!("{name}={value}")));
    let defaults = (!defaults.is_empty())
        .then(|| annotation(support("RouteDefaults"), [("value", strings(defaults))]));
    [mapping].into_iter().chain(defaults).collect()
}

fn path(route: &Route) -> Result<String, String> {
    if !VERBS.contains(&route.verb.as_str()) {
        return Err(format!("Spring has no mapping for the verb {}", route.verb));
    }
    let mut path = String::new();
    for segment in route.template.segments.iter().filter(|it| !it.is_empty()) {
        path.push('/');
        for part in segment {
            match part {
                Part::Text(text) if text.contains(['*', '?', '$', '{', '}']) => {
                    return Err(
                        "its path holds a character that Spring reads as a pattern".to_owned()
                    );
                }
                Part::Text(text) => path += text,
                Part::Parameter(parameter) => path += &variable(route, parameter)?,
            }
        }
    }
    Ok(if path.is_empty() {
        "/".to_owned()
    } else {
        path
    })
}

fn variable(route: &Route, parameter: &Parameter) -> Result<String, String> {
    let refusal = || {
        format!(
            "Spring has no pattern for the constraint on {}",
            parameter.name
        )
    };
    let own = route.patterns.iter().filter(|(name, _)| parameter.is(name));
    let own = own.map(|(_, pattern)| without_groups(pattern));
    let patterns: Option<Vec<String>> = own
        .chain(constraints(&parameter.constraints).map(pattern))
        .collect();
    match (&patterns.ok_or_else(refusal)?[..], parameter.is_catch_all) {
        ([], false) => Ok(format!("{{{}}}", parameter.name)),
        ([], true) => Ok(format!("{{*{}}}", parameter.name)),
        ([others @ .., last], false) => {
            let ahead: String = others.iter().map(|it| format!("(?=(?:{it})$)")).collect();
            let last = if others.is_empty() {
                last.clone()
            } else {
                format!("(?:{last})")
            };
            Ok(format!("{{{}:{ahead}{last}}}", parameter.name))
        }
        _ => Err(refusal()),
    }
}

/// The parts of `:int:range(1,9)`.
fn constraints(written: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    let parts = written.split(move |letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        letter == ':' && depth == 0
    });
    parts.filter(|part| !part.is_empty())
}

fn pattern(constraint: &str) -> Option<String> {
    let (name, argument) = constraint.split_once('(').unwrap_or((constraint, ""));
    let argument = argument.strip_suffix(')').unwrap_or(argument).trim();
    let lengths = argument.replace(' ', "");
    Some(match (name.to_lowercase().as_str(), argument) {
        ("int" | "long", _) => r"-?\d+".to_owned(),
        ("decimal" | "double" | "float", _) => r"-?\d*\.?\d+".to_owned(),
        ("bool", _) => "true|false".to_owned(),
        ("alpha", _) => "[a-z]+".to_owned(),
        ("guid", _) => r"\p{XDigit}{8}(?:-?\p{XDigit}{4}){3}-?\p{XDigit}{12}".to_owned(),
        ("min", "0") => r"\d+".to_owned(),
        ("min", "1") => r"0*[1-9]\d*".to_owned(),
        ("length", _) => format!(".{{{lengths}}}"),
        ("minlength", _) => format!(".{{{lengths},}}"),
        ("maxlength", _) => format!(".{{0,{lengths}}}"),
        ("regex", _) => format!(".*?(?:{}).*", without_groups(argument)?),
        _ => return None,
    })
}

/// Spring refuses a pattern with a slash or with groups that capture.
fn without_groups(pattern: &str) -> Option<String> {
    let mut plain = String::new();
    let (mut letters, mut is_in_class) = (pattern.chars().peekable(), false);
    while let Some(letter) = letters.next() {
        plain.push(letter);
        match letter {
            '\\' => plain.push(letters.next().filter(|it| !it.is_ascii_digit())?),
            '[' | ']' => is_in_class = letter == '[',
            '(' if !is_in_class && letters.peek() != Some(&'?') => plain += "?:",
            _ => {}
        }
    }
    (!plain.contains('/') && !plain.contains("(?<") && !plain.contains("${")).then_some(plain)
}

/// The template of each route that code can link to by its name.
pub fn named(code: &Code) -> BTreeMap<String, String> {
    let text = |node: Option<Node>| match node?.kind() {
        ExprKind::Literal(Literal::String(text)) => Some(text.to_string()),
        _ => None,
    };
    let mapped = code.calls_named("MapHttpRoute").filter_map(|call| {
        Some((
            text(call.labelled("name", 0))?,
            text(call.labelled("routeTemplate", 1))?,
        ))
    });
    let by_attribute = code.annotated("*.Route").filter_map(|route| {
        let own = text(route.positional().next()).unwrap_or_default();
        let prefix = code.annotation(route.on.owner(), &["*.RoutePrefix"]);
        let prefix =
            text(prefix.and_then(|it| it.positional().next())).filter(|_| !own.starts_with('~'));
        Some((
            text(route.argument("Name"))?,
            format!(
                "{}/{}",
                prefix.unwrap_or_default(),
                own.trim_start_matches('~')
            ),
        ))
    });
    let plain = |template: String| Template::parse(&template).path().replace('?', "");
    mapped
        .chain(by_attribute)
        .map(|(name, template)| (name, plain(template)))
        .collect()
}
