//! Which requests the service answers, and the constraints on them.

use super::Web;
use crate::migrate::moves::java::descriptor::{self, may_cover};
use crate::migrate::moves::java::endpoints::{Endpoint, Kind};
use crate::migrate::moves::java::selection::Selection;
use crate::migrate::moves::java::system::{pattern, quoted, quoted_list};
use crate::migrate::service::Placement;

impl<'s> Web<'s> {
    fn served(&self) -> impl Iterator<Item = (&'s Endpoint, &'s Placement)> + use<'s> {
        let all = self.selection.placed();
        all.filter(|it| !matches!(it.1, Placement::Left(_)))
    }

    pub(super) fn routes(&mut self) {
        let (selection, mut routes) = (self.selection, Vec::new());
        let is_closed = |path: &str| {
            self.served().any(|it| {
                it.0.kind == Kind::Struts && it.0.path == path && *it.1 != Placement::Moved
            })
        };
        // These frameworks have only the handlers of the slice, and match paths in ways of their own.
        let mut fronts =
            Vec::from_iter(selection.plan.resources.keys().map(|it| format!("{it}/*")));
        fronts.extend(
            self.dispatcher_patterns()
                .into_iter()
                .flat_map(|it| it.1)
                .map(|it| if it == "/" { "/*".to_owned() } else { it }),
        );
        for (endpoint, placement) in selection.placed() {
            let overlaps = |path: &str| {
                path == endpoint.path
                    || path.contains(['*', '{'])
                        && may_cover(
                            &(path
                                .split(['*', '{'])
                                .next()
                                .unwrap_or_default()
                                .trim_end_matches('/')
                                .to_owned()
                                + "/*"),
                            &endpoint.path,
                        )
            };
            let is_beside =
                endpoint.kind == Kind::Struts && self.served().any(|it| it.0.path == endpoint.path);
            let call = match placement {
                Placement::Left(_)
                    if is_beside
                        || !(self.served().any(|it| overlaps(&it.0.path))
                            || fronts.iter().any(|it| overlaps(it))) =>
                {
                    continue;
                }
                Placement::Left(_) => "elsewhere",
                Placement::Moved if !is_closed(&endpoint.path) => "serve",
                _ => "closed",
            };
            let is_default = endpoint.kind == Kind::Servlet
                && endpoint.path == "/"
                && selection
                    .application
                    .descriptor
                    .servlets
                    .iter()
                    .any(|it| it.patterns.iter().any(|it| it == "/"));
            routes.push((
                if is_default {
                    "/*".to_owned()
                } else {
                    endpoint.path.clone()
                },
                endpoint.verb.clone(),
                call,
            ));
            let welcome = selection
                .application
                .descriptor
                .welcome_files
                .iter()
                .find_map(|it| endpoint.path.strip_suffix(it.as_str()));
            routes.extend(
                welcome
                    .filter(|it| {
                        it.ends_with('/') && endpoint.kind == Kind::Page && call == "serve"
                    })
                    .map(|it| (it.to_owned(), "ANY".to_owned(), call)),
            );
        }
        let fixed_letters = |path: &str| pattern!(r"\{[^}]*\}|\*").replace_all(path, "").len();
        routes.sort_by_key(|(path, verb, call)| {
            (
                path.contains(['*', '{']),
                path.ends_with('*'),
                std::cmp::Reverse(fixed_letters(path)),
                path.clone(),
                verb == "ANY",
                verb.clone(),
                *call,
            )
        });
        routes.dedup();
        routes.extend(fronts.into_iter().map(|it| (it, "ANY".to_owned(), "serve")));
        let calls = routes.iter().map(|(path, verb, call)| {
            format!("\n        .{call}({}, {})", quoted(verb), quoted(path))
        });
        self.lines.push(format!(
            "return new {}(){};",
            self.file.name("bridge.support.web.Routes"),
            String::from_iter(calls)
        ));
    }

    pub(super) fn constraints(&mut self) {
        let descriptor = &self.selection.application.descriptor;
        for constraint in constraints(self.selection) {
            let lists = [
                ("verbs", &constraint.verbs),
                ("omittedVerbs", &constraint.omitted_verbs),
            ]
            .into_iter()
            .filter(|it| !it.1.is_empty());
            let calls = lists
                .chain(constraint.roles.iter().map(|it| ("roles", it)))
                .map(|(call, names)| format!(".{call}({})", quoted_list(names)));
            let https = if constraint.needs_https {
                ".https()"
            } else {
                ""
            };
            self.lines.push(format!(
                "constraints.at({}){}{https};",
                quoted(&constraint.pattern),
                String::from_iter(calls)
            ));
        }
        if !self.lines.is_empty() {
            let class = self.file.name("bridge.support.web.Constraints");
            self.lines
                .insert(0, format!("{class} constraints = new {class}();"));
            self.lines.extend(
                descriptor
                    .denies_uncovered_verbs
                    .then(|| "constraints.denyUncoveredVerbs();".to_owned()),
            );
            self.lines.push("return constraints;".to_owned());
        }
    }
}

/// Those that can apply to a request that the service answers.
pub fn constraints<'s>(selection: &'s Selection) -> Vec<&'s descriptor::Constraint> {
    let endpoints = selection.placed();
    let served = Vec::from_iter(
        endpoints
            .filter(|it| *it.1 == Placement::Moved)
            .map(|it| it.0),
    );
    let applies = |pattern: &str| {
        served.iter().any(|it| {
            matches!(it.kind, Kind::Rest | Kind::Spring | Kind::Page)
                || may_cover(pattern, &it.path)
        })
    };
    selection
        .application
        .descriptor
        .constraints
        .iter()
        .filter(|it| applies(&it.pattern))
        .collect()
}
