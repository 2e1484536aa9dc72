//! Who may call: attributes, global filters, endpoint conventions and `web.config`.

use super::attributes::{self, Attribute};
use super::lookup::{self, MAX_STEPS, simple_name};
use super::site::{Sites, below};
use crate::config::Element;
use crate::frameworks::Guard;
use crate::ir::ExprKind;
use crate::resolve::{Evaluator, Node, TypeId};

pub fn comma_separated(list: &str) -> Vec<String> {
    let names = list.split(',').map(str::trim);
    let names = names.filter(|name| !name.is_empty());
    names.map(str::to_owned).collect()
}

fn of_roles(roles: Vec<String>) -> Guard {
    match roles.is_empty() {
        true => Guard::SignedIn,
        false => Guard::Roles(roles),
    }
}

/// `declared` holds a method's attributes, then its class's. Of several lists of roles, all of which
/// apply, the nearest is given.
pub fn of_attributes<'c>(
    evaluator: &mut Evaluator<'c>,
    declared: &[&[Attribute<'c>]],
) -> Option<Guard> {
    let has = |names| declared.iter().any(|all| attributes::has(all, names));
    if has(&["AllowAnonymous"]) {
        return Some(Guard::Anyone);
    }
    let all = declared.iter().copied().flatten();
    let lists = all
        .filter(|attribute| {
            attribute.is(&["Authorize", "PrincipalPermission"]) || attribute.is_own_login_check()
        })
        .map(|attribute| {
            let mut properties = ["Roles", "Role"].into_iter();
            let list = properties.find_map(|name| attribute.property(evaluator, name));
            comma_separated(&list.unwrap_or_default())
        });
    lists.min_by_key(Vec::is_empty).map(of_roles)
}

/// What `.RequireAuthorization()` and `.AllowAnonymous()` after a mapping say.
pub fn of_conventions(mapping: Node) -> Option<Guard> {
    let chain = std::iter::successors(mapping.next_call(), |call| call.next_call());
    let guards = chain.take(MAX_STEPS).filter_map(of_convention);
    guards.max_by_key(|guard| *guard == Guard::Anyone)
}

pub fn of_convention(call: Node) -> Option<Guard> {
    match call.name() {
        "AllowAnonymous" => Some(Guard::Anyone),
        "RequireAuthorization" => Some(Guard::SignedIn),
        _ => None,
    }
}

/// A guard that start-up code puts on every action.
pub struct Global {
    pub within: TypeId,
    /// Web API keeps its filters apart from MVC's.
    pub is_for_web_api: bool,
    pub guard: Guard,
}

pub fn globals<'c>(sites: &Sites<'_, 'c>, evaluator: &mut Evaluator<'c>) -> Vec<Global> {
    const FILTERS: &[&str] = &["AuthorizeAttribute", "AuthorizeFilter"];
    let (context, code) = (sites.context, sites.context.code);
    let mut names = FILTERS.to_vec();
    let derived = lookup::classes(context, &["*.AuthorizeAttribute", "*.AuthorizeFilter"]);
    names.extend(
        derived
            .iter()
            .map(|&id| code.program.info(id).name.as_str()),
    );
    let mut globals = Vec::new();
    for filter in lookup::calls(context, &names) {
        let Some(list) = (filter.parent())
            .filter(|call| call.name() == "Add")
            .and_then(Node::receiver)
        else {
            continue;
        };
        let mut members = filter.members().into_iter();
        let listed = members.find(|(name, _)| name.as_str() == "Roles");
        let listed = listed.and_then(|(_, value)| evaluator.constant(value));
        let owner = list.receiver().map(|it| simple_name(code, it.ty()));
        globals.push(Global {
            within: filter.within,
            is_for_web_api: owner == Some("HttpConfiguration")
                || list.receiver().map(Node::name) == Some("Configuration")
                || simple_name(code, list.ty()) == "HttpFilterCollection",
            guard: of_roles(comma_separated(&listed.unwrap_or_default())),
        });
    }
    let mappings = [
        "MapControllers",
        "MapDefaultControllerRoute",
        "MapControllerRoute",
    ];
    let by_convention = lookup::calls(context, &mappings).into_iter();
    let by_convention = by_convention.filter_map(|call| Some((call, of_conventions(call)?)));
    let policies = lookup::calls(context, &["RequireAuthenticatedUser"]).into_iter();
    let by_fallback = policies.filter(|&call| {
        let mut around = std::iter::successors(Some(call), |node| node.parent());
        around.any(|node| match node.kind() {
            ExprKind::Assign { target, .. } => node.at(*target).name() == "FallbackPolicy",
            _ => node.name() == "SetFallbackPolicy",
        })
    });
    let by_fallback = by_fallback.map(|call| (call, Guard::SignedIn));
    globals.extend(
        by_convention
            .chain(by_fallback)
            .map(|(call, guard)| Global {
                within: call.within,
                is_for_web_api: false,
                guard,
            }),
    );
    globals
}

/// The sections of these names that govern a path of the tree, the most specific first.
pub fn sections_over<'c>(sites: &Sites<'_, 'c>, path: &str, names: &[&str]) -> Vec<Element<'c>> {
    let mut sections = Vec::new();
    for config in sites.configs_above(path) {
        let rest = below(path, config.folder()).unwrap_or_default();
        for (location, section) in names.iter().flat_map(|path| config.select(path)) {
            if let Some(beyond) = below(rest, location) {
                sections.push((beyond.len(), section));
            }
        }
    }
    sections.sort_by_key(|&(beyond, _)| beyond);
    sections.into_iter().map(|(_, section)| section).collect()
}

/// What `<authorization>` says of a path of the tree. The most specific rules come first, and the
/// first rule that fits a user decides.
pub fn of_path(sites: &Sites, path: &str) -> Guard {
    const SECTIONS: &[&str] = &[
        "system.web/authorization",
        "system.webServer/security/authorization",
    ];
    let sections = sections_over(sites, path, SECTIONS);
    let (mut allowed, mut bars_anonymous) = (Vec::new(), false);
    for rule in sections.iter().flat_map(|section| section.children()) {
        let listed = |name| comma_separated(rule.attribute(name).unwrap_or_default());
        let names = |user: &str| listed("users").iter().any(|listed| listed == user);
        match allows(rule) {
            Some(true) if names("*") => break,
            Some(true) if names("?") && !bars_anonymous => return Guard::Anyone,
            Some(true) => allowed.extend(listed("roles")),
            Some(false) if names("*") => return of_roles(allowed),
            Some(false) => bars_anonymous |= names("?"),
            None => {}
        }
    }
    match (bars_anonymous, sections.is_empty()) {
        (true, _) => Guard::SignedIn,
        (false, false) => Guard::Anyone,
        (false, true) => Guard::Unknown,
    }
}

fn allows(rule: Element) -> Option<bool> {
    let effect = rule.attribute("accessType").unwrap_or(rule.name());
    match effect.to_ascii_lowercase().as_str() {
        "allow" => Some(true),
        "deny" => Some(false),
        _ => None,
    }
}

/// What `<authorization>` says of a URL in the site of the file at `from`.
pub fn of_url(sites: &Sites, from: &str, url: &str) -> Guard {
    let path = format!("{}/{}", sites.root(from), url.trim_start_matches('/'));
    of_path(sites, path.trim_start_matches('/'))
}
