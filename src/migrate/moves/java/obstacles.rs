//! What keeps an endpoint on the old system.

use super::annotations;
use super::application::Application;
use super::beans::marks;
use super::endpoints::{Endpoint, Kind};
use super::filters::{Filtering, filtering, filters_of};
use super::pages::Assembly;
use super::struts::action_at;

/// Why the old system must go on serving an endpoint.
pub fn reason_to_leave(application: &Application, endpoint: &Endpoint) -> Option<String> {
    let (system, descriptor) = (application.system, &application.descriptor);
    let is_mapped = || {
        endpoint.method.is_some_and(|method| {
            system
                .code
                .overridden(method, endpoint.class.unwrap_or(method.owner))
                .into_iter()
                .any(|it| {
                    marks(system, it.into())
                        .iter()
                        .any(|it| annotations::is_route(&it.name))
                })
        })
    };
    let reason = match endpoint.kind {
        _ if !endpoint.is_own => {
            "it belongs to another web application than the first endpoint".to_owned()
        }
        Kind::Other => format!(
            "no rule moves an endpoint of the kind {}",
            endpoint.framework
        ),
        Kind::Servlet if application.servlet_of(endpoint).is_none() => {
            "its servlet is registered in code".to_owned()
        }
        Kind::Servlet if endpoint.class.is_none() && endpoint.pages.is_empty() => {
            "its servlet is a library's".to_owned()
        }
        Kind::Struts if action_at(&application.modules, &endpoint.path).is_none() => {
            "its action is not mapped under one path".to_owned()
        }
        Kind::Spring | Kind::Rest
            if !is_mapped() && (endpoint.class.is_some() || endpoint.pages.is_empty()) =>
        {
            "its handler is not mapped by an annotation".to_owned()
        }
        _ => String::new(),
    };
    let mut filters = filters_of(application, endpoint)
        .into_iter()
        .map(|it| &descriptor.filters[it]);
    let decorator = filters.find(|it| {
        endpoint.kind != Kind::Rest && filtering(application, it) == Filtering::Decorates
    });
    let page = || {
        endpoint.pages.iter().find_map(|&page| {
            Some(format!(
                "its page {} {}",
                system.tree.file(page).name(),
                Assembly::of(application, page).obstacle?
            ))
        })
    };
    let tile = || {
        let id = action_at(&application.modules, &endpoint.path)
            .filter(|_| endpoint.kind == Kind::Struts)?;
        let is_tile = application.modules[id.module]
            .action(&id.path)?
            .targets()
            .iter()
            .any(|it| !it.contains('/') && !it.ends_with(".jsp"));
        is_tile.then(|| "it shows a Tiles definition".to_owned())
    };
    (Some(reason).filter(|it| !it.is_empty()))
        .or_else(|| decorator.map(|it| format!("the filter {} decorates its page", it.name)))
        .or_else(tile)
        .or_else(page)
}
