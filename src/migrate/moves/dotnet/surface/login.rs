//! How the site learns who a visitor is.

use super::pipeline::{Pipeline, is_owin_login};
use super::{is_in_site, reach};
use crate::frameworks::aspnet::{Sites, lookup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Login {
    /// The tree's own events, modules, handlers or filters set the user, or nothing does. That code moves with the rest.
    Own,
    /// The platform or a library does, so the service asks the old system: see [`super::identity`]. The tree's own
    /// events then run, and may replace the user.
    Remote {
        /// False where Web API was told to ignore cookie logins. Only `Authorization` is then passed on for its actions.
        api_takes_cookies: bool,
    },
    /// Every endpoint is closed, for this reason.
    Unavailable(String),
}

impl Login {
    pub(super) fn read(sites: &Sites, root: &str, pipeline: &Pipeline) -> Self {
        let context = sites.context;
        let configs = sites
            .configs
            .iter()
            .filter(|config| config.folder() == root);
        let select = |path| configs.clone().flat_map(move |config| config.select(path));
        let mode = select("system.web/authentication").find_map(|(_, it)| it.attribute("mode"));
        let by_server = select("system.webServer/security/authentication")
            .flat_map(|(_, section)| section.children())
            .any(|it| {
                let is_on = it
                    .attribute("enabled")
                    .is_none_or(|it| it.eq_ignore_ascii_case("true"));
                is_on != it.is("anonymousAuthentication")
            });
        let is_called = |names: &[&str]| {
            let mut calls = lookup::calls(context, names).into_iter();
            calls.any(|call| is_in_site(sites, root, sites.path_of_class(call.within)))
        };
        let remote = Self::Remote {
            api_takes_cookies: !is_called(&[
                "SuppressDefaultHostAuthentication",
                "SuppressHostPrincipal",
            ]),
        };
        let is_elsewhere = select("system.web/authentication")
            .any(|(_, it)| it.attribute("configSource").is_some());
        let own = Vec::from_iter(pipeline.entry_methods());
        let reads_tickets =
            || reach::mentions(context.code, &own, |_| true, &["FormsAuthentication"]);
        match mode.map(str::to_lowercase).as_deref() {
            _ if by_server => Self::Unavailable("IIS checks the visitor's login".to_owned()),
            Some("windows") => Self::Unavailable("a Windows login cannot be passed on".to_owned()),
            _ if is_elsewhere => {
                Self::Unavailable("the way of logging in is set in another file".to_owned())
            }
            _ if configs.clone().next().is_none() && has_unread_config(sites, root) => {
                Self::Unavailable("Web.config cannot be read".to_owned())
            }
            Some("none") | None
                if !pipeline.owin.iter().any(|call| is_owin_login(call)) && !reads_tickets() =>
            {
                Self::Own
            }
            _ => remote,
        }
    }
}

fn has_unread_config(sites: &Sites, root: &str) -> bool {
    (sites.context.tree.find(&super::in_site(root, "web.config"))).is_some()
}
