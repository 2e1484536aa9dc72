//! The filters that a request passes, and what the service does with each.

use super::application::Application;
use super::descriptor::{Component, may_cover};
use super::endpoints::{Endpoint, Kind};
use super::system::pattern;

/// What the service does with a filter.
#[derive(PartialEq, Eq)]
pub enum Filtering {
    Runs,
    /// It guards nothing, and only serves what the service does not have.
    Dropped,
    /// It changes pages.
    Decorates,
    /// It may be a guard.
    Unknown,
}

pub fn filtering(application: &Application, filter: &Component) -> Filtering {
    let name = filter.class_name.as_str();
    let kept = pattern!(
        r"^org\.apache\.catalina\.filters\.|^org\.springframework\.(web\.filter\.(CharacterEncoding|HiddenHttpMethod|RequestContext|ShallowEtagHeader|FormContent)|orm\.jpa\.support\.OpenEntityManagerInView)Filter$"
    );
    let dropped = pattern!(
        r"(?i)struts2|\.stripes\.|jersey.*ServletContainer$|resteasy.*Dispatcher$|gzip|compress|Encoding\w*Filter$|javamelody|\.druid\.|richfaces|primefaces|ajax4jsf|myfaces"
    );
    let target = || {
        application
            .system
            .context
            .spring_beans()
            .named(filter.parameter("targetBeanName").unwrap_or(&filter.name))
            .any(|it| it.class.is_some())
    };
    match () {
        () if filter.class.is_some()
            || kept.is_match(name)
            || name.ends_with(".DelegatingFilterProxy") && target() =>
        {
            Filtering::Runs
        }
        () if dropped.is_match(name) => Filtering::Dropped,
        () if name.contains("sitemesh") => Filtering::Decorates,
        () => Filtering::Unknown,
    }
}

/// The filters that a request to an endpoint can pass, by their places in the descriptor.
pub fn filters_of(application: &Application, endpoint: &Endpoint) -> Vec<usize> {
    let descriptor = &application.descriptor;
    let serves = |name: &String| {
        let mut named = descriptor.servlets.iter().filter(|it| it.name == *name);
        name == "*" || named.any(|it| it.patterns.iter().any(|it| may_cover(it, &endpoint.path)))
    };
    let mappings = descriptor.mappings.iter().filter(|it| {
        let sees_forwards =
            it.dispatchers.iter().any(|it| it != "REQUEST") && endpoint.kind != Kind::Rest;
        sees_forwards && application.runs_filter(&it.filter)
            || it.patterns.iter().any(|it| may_cover(it, &endpoint.path))
            || it.servlets.iter().any(serves)
    });
    crate::base::distinct(mappings.filter_map(|mapping| {
        descriptor
            .filters
            .iter()
            .position(|it| it.name == mapping.filter)
    }))
}
