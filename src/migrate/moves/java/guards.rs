//! Whether all that stood between an endpoint and a stranger came along.

use super::application::Application;
use super::beans::marks;
use super::descriptor::{Component, may_cover};
use super::endpoints::{Endpoint, Kind};
use super::filters::{Filtering, filtering, filters_of};
use super::selection::Plan;
use super::startup;
use super::struts::{self, action_at};
use super::system::{self, pattern};
use crate::facts::Guard;
use crate::frameworks::is_guard_of;
use crate::ir::ExprKind;
use crate::migrate::moves::carry::{Carried, Item};
use crate::resolve::{Ty, TypeId};
use crate::upgrade::is_within;

const SECURITY_LIBRARIES: &[(&str, &str)] = &[
    ("org.springframework.security", "Spring Security"),
    ("org.acegisecurity", "Acegi Security"),
    ("org.apache.shiro", "Shiro"),
    ("org.pac4j", "pac4j"),
];

pub struct Guards<'a> {
    application: &'a Application<'a>,
    plan: &'a Plan,
    carried: &'a Carried,
    /// A guard that is set up in code or by a library, so that the addresses it covers are not known.
    hidden: Option<(String, bool)>,
}

impl<'a> Guards<'a> {
    pub fn new(application: &'a Application, plan: &'a Plan, carried: &'a Carried) -> Self {
        Self {
            application,
            plan,
            carried,
            hidden: hidden_guard(application),
        }
    }

    /// Of the class or of what it inherits.
    pub fn gap_in(&self, class: TypeId) -> Option<&str> {
        let system = self.application.system;
        let classes = system
            .program
            .ancestor_ids(class)
            .filter(|&it| system.program.is_source(it));
        let items = classes.flat_map(|it| {
            system
                .code
                .fields(it)
                .map(Item::Field)
                .chain([Item::Type(it)])
        });
        let mut items = items.chain(system.all_methods(class).map(Item::Method));
        items.find_map(|it| self.carried.gaps.get(&it).map(String::as_str))
    }

    fn broken(&self, what: &str, class: TypeId) -> Option<String> {
        let program = self.application.system.program;
        let interface = program
            .ancestors(class)
            .types
            .iter()
            .filter(|it| it.id().is_none_or(|it| !program.is_source(it)));
        let lacking = interface
            .filter_map(|it| {
                self.application
                    .libraries
                    .lacks(&program.display(&program.erase(it)))
            })
            .next();
        let system = self.application.system;
        let starter = self
            .plan
            .left_starters
            .iter()
            .find(|&&it| startup::depends_on(system, class, it));
        let lacking = lacking.or(starter.map(|&it| {
            format!(
                "needs what {} sets up, which only the old system runs",
                program.info(it).name
            )
        }));
        let gap = self.gap_in(class).or(lacking.as_deref())?;
        Some(format!("{what} {} {gap}", program.info(class).name))
    }

    pub fn reason_to_close(&self, endpoint: &Endpoint) -> Option<String> {
        let (application, descriptor) = (self.application, &self.application.descriptor);
        let is_public = endpoint.guard == Guard::Anyone;
        let of_filter = |index: usize| {
            let filter = &descriptor.filters[index];
            let is_spring_security = filter.name == "springSecurityFilterChain";
            match (filtering(application, filter), filter.class) {
                (Filtering::Unknown, _) if !(is_spring_security && is_public) => Some(format!(
                    "the filter {} is a library's, may be a guard, and is not carried over",
                    filter.name
                )),
                (_, class) => self.broken("the filter", class?),
            }
        };
        let hidden = self
            .hidden
            .as_ref()
            .filter(|(_, knows_public)| !(*knows_public && is_public));
        (filters_of(application, endpoint)
            .into_iter()
            .find_map(of_filter))
        .or_else(|| hidden.map(|it| it.0.clone()))
        .or_else(|| self.of_annotations(endpoint))
        .or_else(|| self.of_framework(endpoint))
        .or_else(|| {
            (endpoint.guard.checks() && !self.is_enforced(endpoint))
                .then(|| "its check of logins or roles has no rule".to_owned())
        })
    }

    fn guard_marks(&self, endpoint: &Endpoint) -> Vec<String> {
        let system = self.application.system;
        let methods = endpoint
            .method
            .zip(endpoint.class)
            .into_iter()
            .flat_map(|(method, class)| system.code.overridden(method, class));
        let classes = endpoint
            .class
            .into_iter()
            .flat_map(|it| system.program.ancestor_ids(it));
        let declarations = methods.map(Into::into).chain(classes.map(Into::into));
        declarations
            .flat_map(|it| marks(system, it))
            .map(|it| it.name)
            .collect()
    }

    fn of_annotations(&self, endpoint: &Endpoint) -> Option<String> {
        let is_guard = |name: &&String| {
            let reads_as_one = pattern!(r"(?i)secur|auth|role|permi|login").is_match(name)
                && !name.starts_with("javax.");
            reads_as_one
                && self.application.system.class_named(name).is_none()
                && self.application.libraries.lacks(name).is_some()
        };
        self.guard_marks(endpoint)
            .iter()
            .find(is_guard)
            .map(|it| format!("its annotation {it} is not carried over"))
    }

    fn of_framework(&self, endpoint: &Endpoint) -> Option<String> {
        let (application, system) = (self.application, self.application.system);
        match endpoint.kind {
            Kind::Struts => {
                let module =
                    &application.modules[action_at(&application.modules, &endpoint.path)?.module];
                let servlet = &application.descriptor.servlets[module.servlet];
                let mut own = servlet
                    .class
                    .into_iter()
                    .flat_map(|it| system.all_methods(it));
                let steers = own.any(|it| {
                    matches!(
                        system.program.method(it).ident.name.as_str(),
                        "process" | "service" | "doGet" | "doPost" | "getRequestProcessor"
                    )
                });
                let has_chain = servlet
                    .parameter("chainConfig")
                    .is_some_and(|it| !it.contains("org/apache/struts"))
                    || module.control("command").is_some();
                match module.processor().map(|it| (it, system.class_named(it))) {
                    _ if steers || has_chain => Some(format!(
                        "the servlet {} steers requests in its own way",
                        servlet.name
                    )),
                    Some((name, None)) => {
                        Some(format!("the request processor {name} is not in the tree"))
                    }
                    processor => self.broken("the request processor", processor?.1?),
                }
            }
            Kind::Rest => {
                let parameters = application
                    .descriptor
                    .servlets
                    .iter()
                    .flat_map(|it| &it.parameters)
                    .chain(&application.descriptor.parameters);
                let lists = parameters.filter(|it| pattern!(r"(?i)(jersey|resteasy|jaxrs)\..*(filters|providers?|interceptors|classnames)").is_match(&it.0));
                let mut named = lists.flat_map(|it| system::list_items(&it.1));
                let is_guard = |class| {
                    system.code.supertypes(&Ty::plain(class)).iter().any(|it| {
                        pattern!("Filter|Interceptor|Feature").is_match(&system.program.display(it))
                    })
                };
                let unknown = named.find(|it| {
                    system.class_named(it).is_none()
                        && !pattern!("(?i)json|jackson|logging|gzip|multipart|RolesAllowed")
                            .is_match(it)
                });
                (unknown.map(|it| {
                    format!(
                        "the provider {it} is a library's, may be a guard, and is not carried over"
                    )
                }))
                .or_else(|| {
                    self.plan
                        .providers
                        .iter()
                        .filter(|&&it| is_guard(it))
                        .find_map(|&it| self.broken("the provider", it))
                })
                .or_else(|| self.plan.contexts.lost_guard.clone())
            }
            Kind::Spring => {
                let kinds = [
                    "*.HandlerInterceptor",
                    "*.WebRequestInterceptor",
                    "*.WebMvcConfigurer",
                ];
                let mut interceptors = kinds
                    .iter()
                    .flat_map(|it| system.code.subtypes(it))
                    .filter(|&it| self.carried.items.contains(&Item::Type(it)));
                self.plan
                    .contexts
                    .lost_guard
                    .clone()
                    .or_else(|| interceptors.find_map(|it| self.broken("the interceptor", it)))
            }
            _ => None,
        }
    }

    /// Whether the guard is a filter of the system's own, which runs in the service too.
    fn has_login_filter(&self, endpoint: &Endpoint) -> bool {
        let application = self.application;
        let filters = filters_of(application, endpoint).into_iter();
        (filters.filter_map(|index| application.descriptor.filters[index].class))
            .any(|class| is_guard_of(&endpoint.guard, class, application.system.context))
    }

    /// Whether the service has a check of the kind that the scan saw.
    fn is_enforced(&self, endpoint: &Endpoint) -> bool {
        let application = self.application;
        let mut constraints = application.descriptor.constraints.iter();
        let has_roles = |id: struts::ActionId| {
            application.modules[id.module]
                .action(&id.path)
                .and_then(|it| it.attribute("roles"))
                .is_some()
        };
        self.has_login_filter(endpoint)
            || constraints.any(|it| it.roles.is_some() && may_cover(&it.pattern, &endpoint.path))
            || endpoint.kind == Kind::Struts
                && action_at(&application.modules, &endpoint.path).is_some_and(has_roles)
            || matches!(endpoint.kind, Kind::Rest | Kind::Spring)
                && self
                    .guard_marks(endpoint)
                    .iter()
                    .any(|it| is_within(it, "javax.annotation.security"))
    }
}

/// With whether the scan can tell the addresses that it leaves open.
fn hidden_guard(application: &Application) -> Option<(String, bool)> {
    let (system, code) = (application.system, application.system.code);
    let library_of = |name: &str| {
        SECURITY_LIBRARIES
            .iter()
            .find(|it| is_within(name, it.0) && !name.contains(".crypto"))
            .map(|it| it.1)
    };
    let sets_up = |class| {
        let supertypes = code
            .supertypes(&Ty::plain(class))
            .into_iter()
            .map(|it| system.program.display(&it));
        let made = system
            .all_methods(class)
            .map(|it| system.program.display(code.signature(it).1));
        let mut names = supertypes
            .chain(made)
            .chain(marks(system, class.into()).into_iter().map(|it| it.name));
        names.find_map(|it| {
            library_of(&it).filter(|_| {
                pattern!("Enable|Initializer|Configurer|FilterChain|FilterFactory").is_match(&it)
            })
        })
    };
    let modules = system.context.project.modules.iter();
    let has_starter = modules.flat_map(|it| &it.dependencies).any(|it| {
        pattern!("starter-(security|oauth2)|shiro-spring-boot|keycloak-spring-boot")
            .is_match(&it.name)
    });
    if let Some(library) = system
        .classes()
        .find_map(sets_up)
        .or(has_starter.then_some("A security starter"))
    {
        return Some((
            format!("{library} guards the application, and is not carried over"),
            library == "Spring Security",
        ));
    }
    let registrations = ["addFilter", "FilterRegistrationBean", "setFilter"]
        .into_iter()
        .flat_map(|it| code.calls_named(it));
    let mut registrations = registrations.filter(|it| {
        system.owns(it.place().file)
            && (matches!(it.kind(), ExprKind::New(_))
                || it.is_call_on(&["*.ServletContext", "*.FilterRegistrationBean"]))
    });
    let overrides = system
        .classes()
        .flat_map(|it| code.methods_named(it, "getServletFilters"))
        .filter(|it| system.program.is_source(it.owner));
    let mut made = overrides
        .flat_map(|it| code.body(it))
        .filter(|it| matches!(it.kind(), ExprKind::New(_)));
    let is_harmless = |node: &crate::resolve::Node| {
        let class_name = system.program.display(node.ty());
        let filter = Component {
            class_name,
            ..Component::default()
        };
        filtering(application, &filter) != Filtering::Unknown
    };
    let filters = code
        .subtypes("*.servlet.Filter")
        .filter(|&it| system.owns(system.file_of(it)) && application.beans.is_component(it));
    let class = (registrations
        .next()
        .or_else(|| made.find(|it| !is_harmless(it)))
        .map(|it| it.within))
    .or_else(|| {
        filters
            .into_iter()
            .find(|_| system.web_file("WEB-INF/web.xml").is_none())
    })?;
    Some((
        format!(
            "{} registers a filter in code, which is not carried over",
            system.program.info(class).name
        ),
        false,
    ))
}
