//! The `<authorization>` rules of a site's `Web.config` files.

use super::in_site;
use crate::frameworks::aspnet::{Sites, below, comma_separated, sections_over};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UrlRule {
    /// It governs this path and all below it, in any letter case. No slash is at either end.
    pub path: String,
    pub allows: bool,
    /// With `*` for anyone and `?` for the anonymous. A visitor fits by a name or by a role.
    pub users: Vec<String>,
    pub roles: Vec<String>,
    /// In capitals; empty for all.
    pub verbs: Vec<String>,
}

impl UrlRule {
    /// Whether it can govern some URL of an endpoint's path.
    pub fn may_govern(&self, endpoint: &str) -> bool {
        let mut segments = endpoint.split('/').filter(|it| !it.is_empty());
        self.path.split('/').filter(|it| !it.is_empty()).all(|own| {
            segments
                .next()
                .is_some_and(|it| it.contains('{') || it.eq_ignore_ascii_case(own))
        }) || endpoint.contains("{*")
    }
}

pub(super) fn read(sites: &Sites, root: &str) -> Vec<UrlRule> {
    let mut rules = Vec::new();
    // For one path, a folder's own file comes before a `<location>` above it.
    let mut configs = Vec::from_iter(&sites.configs);
    configs.sort_by_key(|config| std::cmp::Reverse(config.folder().len()));
    for config in configs {
        let Some(folder) = below(config.folder(), root) else {
            continue;
        };
        for (location, section) in config.select("system.web/authorization") {
            let path = format!("{folder}/{}", location.replace('\\', "/"));
            for rule in section
                .children()
                .filter(|it| it.is("allow") || it.is("deny"))
            {
                let listed = |name| comma_separated(rule.attribute(name).unwrap_or_default());
                let verbs = listed("verbs").into_iter().filter(|verb| verb != "*");
                rules.push(UrlRule {
                    path: path.trim_matches('/').to_owned(),
                    allows: rule.is("allow"),
                    users: listed("users"),
                    roles: listed("roles"),
                    verbs: verbs.map(|verb| verb.to_uppercase()).collect(),
                });
            }
        }
    }
    rules.sort_by_key(|rule| std::cmp::Reverse(rule.path.len()));
    rules
}

/// Why a check that configuration puts on a path cannot be carried over.
pub(super) fn unread_check(sites: &Sites, root: &str, endpoint: &str) -> Option<String> {
    let path = in_site(root, endpoint);
    let over = |name| sections_over(sites, &path, &[name]);
    if (over("system.web/authorization").iter()).any(|it| it.attribute("configSource").is_some()) {
        return Some("its <authorization> rules are in another file".to_owned());
    }
    let folders = crate::config::pages::folders_above(&path).filter(|it| below(it, root).is_some());
    for config in folders.map(|folder| in_site(folder, "web.config")) {
        let file = sites.context.tree.find(&config);
        if file.is_some_and(|file| sites.configs.iter().all(|it| it.document.file != file)) {
            return Some(format!("{config} cannot be read"));
        }
    }
    let security = over("system.webServer/security");
    let parts = security.iter().flat_map(|section| section.children());
    let mut checks =
        parts.filter(|it| it.is("authorization") || it.is("ipSecurity") || it.is("access"));
    checks
        .next()
        .map(|it| format!("IIS checks it by <{}>", it.name()))
}
