//! What an ASP.NET application shows over HTTP at the assigned endpoints, whatever it moves to.
//!
//! Ids are those of the [`Code`] that it is read from.

mod actions;
mod filters;
pub mod identity;
mod inline;
mod login;
mod pipeline;
mod reach;
mod settings;
mod url_rules;

use anyhow::Result;

pub use actions::{Action, Parameter, Route, Source};
pub use filters::{Filter, GlobalFilter, Requirement, Stage};
pub use inline::inline_source;
pub use login::Login;
pub use pipeline::{Event, Module, Pipeline};
pub use reach::{may_refuse, mentions, reached};
pub use settings::{ConfigValue, Runtime, Section, SiteSettings};
pub use url_rules::UrlRule;

pub use crate::frameworks::Supply;
pub use crate::frameworks::aspnet::Flavour;
pub use crate::frameworks::supplies::Lifetime;

use crate::base::{Language, distinct};
use crate::facts::store::StoredEntryPoint;
use crate::frameworks::aspnet::{self, Routing, Sites};
use crate::frameworks::{Context, EntryPoint, Trigger, supplies};
use crate::migrate::service::{Assignment, Placement};
use crate::project::Project;
use crate::resolve::{Code, MethodId, TypeId};

pub struct Surface {
    /// The site's folder in the tree, empty for the tree's root.
    pub root: String,
    /// One for each endpoint of the assignment, in its order.
    pub endpoints: Vec<Endpoint>,
    /// Those that the endpoints can run, each with only the routes of those endpoints.
    pub actions: Vec<Action>,
    pub handlers: Vec<HttpHandler>,
    pub global_filters: Vec<GlobalFilter>,
    pub pipeline: Pipeline,
    pub login: Login,
    /// In the order in which they are tried. The first that fits decides, and with none the request passes.
    pub url_rules: Vec<UrlRule>,
    /// What a container gives to the controllers, at any depth.
    pub supplies: Vec<Supply>,
    pub settings: SiteSettings,
    pub risks: Vec<String>,
}

pub struct Endpoint {
    pub verb: String,
    pub path: String,
    /// A target may only make this stricter: it closes the endpoint if it cannot run one of its checks.
    pub placement: Placement,
    /// Indexes of [`Surface::actions`]: the endpoint's handler, then those that a query can select in its place.
    pub actions: Vec<usize>,
    /// An index of [`Surface::handlers`].
    pub handler: Option<usize>,
}

/// An `.ashx` file, or a handler that `Web.config` or a route maps.
pub struct HttpHandler {
    pub class: TypeId,
    /// `ProcessRequest` or `ProcessRequestAsync`.
    pub method: MethodId,
    pub route: Route,
}

impl Endpoint {
    fn new(entry: &StoredEntryPoint) -> Self {
        Self {
            verb: entry.verb.clone().unwrap_or_default(),
            path: entry.trigger.clone(),
            placement: Placement::Moved,
            actions: Vec::new(),
            handler: None,
        }
    }

    /// Keeps the first reason, and leaves alone what stays in the old system.
    pub fn close(&mut self, reason: &str) {
        if self.placement == Placement::Moved {
            self.placement = Placement::Closed(reason.to_owned());
        }
    }
}

impl Surface {
    /// Runs on the threads of [`crate::scan::workers`].
    pub fn read(assignment: &Assignment, project: &Project, code: &Code) -> Result<Self> {
        let stored = &assignment.scan.stored()?.entry_points;
        let entries = Vec::from_iter(assignment.endpoints.iter().map(|id| &stored[id.index()]));
        let files = &assignment.scan.stored()?.files;
        let paths = Vec::from_iter(
            (entries.iter()).map(|entry| files[entry.place.file.index()].path.as_str()),
        );
        let (tree, language) = (assignment.tree, Language::CSharp);
        Ok(crate::scan::with_context(
            tree,
            project,
            language,
            code,
            |context| Self::of(context, &entries, &paths),
        ))
    }

    fn of<'c>(context: &'c Context<'c>, entries: &[&StoredEntryPoint], paths: &[&str]) -> Self {
        let (sites, evaluator) = (&Sites::new(context), &mut context.evaluator());
        let controllers = aspnet::controllers(sites, evaluator);
        let routing = Routing::new(sites, evaluator, &controllers);
        let mapped_handlers = aspnet::handlers(sites);
        let roots = Vec::from_iter(paths.iter().map(|path| site_of(sites, path)));
        let is_movable = |entry: &StoredEntryPoint| {
            matches!(&*entry.kind, "web-api" | "aspnet-mvc" | "http-handler")
        };
        let movable = || (entries.iter().zip(&roots)).filter(|(entry, _)| is_movable(entry));
        let root = (movable().rev().map(|(_, root)| *root))
            .max_by_key(|root| movable().filter(|(_, other)| *other == root).count())
            .unwrap_or_default();

        let mut reader = actions::Reader::new(sites, &controllers, &routing, root);
        let (mut endpoints, mut handlers) = (Vec::new(), Vec::new());
        for (entry, own_root) in entries.iter().zip(&roots) {
            let mut endpoint = Endpoint::new(entry);
            let outcome = match &*entry.kind {
                "web-forms" => Err("a Web Forms page".to_owned()),
                kind if !is_movable(entry) => Err(format!("no rule moves the kind {kind}")),
                _ if *own_root != root => Err("it belongs to another web site".to_owned()),
                "http-handler" => handler(sites, &mapped_handlers, entry).map(|found| {
                    endpoint.handler = Some(handlers.len());
                    handlers.push(found);
                }),
                _ => reader.add(evaluator, entry).map(|it| endpoint.actions = it),
            };
            if let Err(reason) = outcome {
                endpoint.placement = Placement::Left(reason);
            }
            endpoints.push(endpoint);
        }

        let actions = reader.finish();
        let classes = distinct(actions.iter().map(|action| action.controller));
        let pipeline = Pipeline::read(sites, root);
        let mut surface = Self {
            root: root.to_owned(),
            global_filters: filters::globals(sites, evaluator, root),
            login: Login::read(sites, root, &pipeline),
            url_rules: url_rules::read(sites, root),
            supplies: supplies::find(context, &classes),
            settings: SiteSettings::read(sites, root),
            risks: Vec::new(),
            endpoints,
            actions,
            handlers,
            pipeline,
        };
        surface.close_what_cannot_be_checked(sites);
        surface
    }

    fn close_what_cannot_be_checked(&mut self, sites: &Sites) {
        let everywhere = match &self.login {
            Login::Unavailable(reason) => Some(reason.clone()),
            _ => self.pipeline.unread_checks.first().cloned(),
        };
        let on_actions = filters::registered_out_of_sight(sites, &self.root);
        for endpoint in &mut self.endpoints {
            let actions = endpoint.actions.iter().map(|&index| &self.actions[index]);
            let flavour = actions.clone().next().map(|action| action.flavour);
            let globals = (self.global_filters.iter()).filter(|it| Some(it.flavour) == flavour);
            let reason = (everywhere.clone())
                .or_else(|| actions.clone().find_map(|it| it.unread_check.clone()))
                .or_else(|| globals.clone().find_map(|it| it.unread_check.clone()))
                .or_else(|| flavour.and(on_actions.clone()))
                .or_else(|| url_rules::unread_check(sites, &self.root, &endpoint.path));
            reason.inspect(|reason| endpoint.close(reason));
        }
        self.risks.extend(self.pipeline.risks.iter().cloned());
        self.risks.extend(self.settings.risks.iter().cloned());
        self.risks.push(
            "Rules of the web server that Web.config does not hold, such as its list of allowed addresses, do not reach the service."
                .to_owned(),
        );
    }
}

/// A class library's controllers belong to the one site that loads them.
fn site_of<'c>(sites: &Sites<'_, 'c>, path: &str) -> &'c str {
    let root = sites.root(path);
    let has_config = |root: &str| sites.configs.iter().any(|it| it.folder() == root);
    if has_config(root) {
        return root;
    }
    let project = sites.context.project;
    let hosts = (sites.configs.iter().map(|config| &config.document.path))
        .filter(|config| sites.loads(project.module_around(config), project.module_around(path)));
    let hosts = hosts.map(|config| sites.root(config));
    hosts.min_by_key(|root| root.len()).unwrap_or(root)
}

/// Whether the site in this folder runs the code of a file.
fn is_in_site(sites: &Sites, root: &str, path: &str) -> bool {
    let project = sites.context.project;
    let host = project.module_around(&in_site(root, "web.config"));
    host.is_none() || sites.loads(host, project.module_around(path))
}

fn in_site(root: &str, path: &str) -> String {
    let path = format!("{root}/{}", path.trim_start_matches('/'));
    path.trim_start_matches('/').to_owned()
}

fn handler(
    sites: &Sites,
    mapped: &[EntryPoint],
    entry: &StoredEntryPoint,
) -> Result<HttpHandler, String> {
    let code = sites.context.code;
    let is_it = |it: &&EntryPoint| {
        matches!(&it.trigger, Trigger::Http { verb, path }
            if Some(verb) == entry.verb.as_ref() && *path == entry.trigger)
            && it.place == entry.place
    };
    let class = (mapped.iter().find(is_it).and_then(|it| it.class))
        .ok_or("its class is not among the compiled source")?;
    let method = ["ProcessRequestAsync", "ProcessRequest"]
        .into_iter()
        .find_map(|name| aspnet::lookup::method_named(code, class, name))
        .filter(|_| aspnet::lookup::method_named(code, class, "BeginProcessRequest").is_none())
        .ok_or("a factory of handlers, or one that works by callbacks")?;
    if code.is_a(&crate::resolve::Ty::plain(class), &["System.Web.UI.Page"]) {
        return Err("a Web Forms page".to_owned());
    }
    actions::signs_in(code, class, method).map_or(Ok(()), Err)?;
    let has_parameterless = supplies::injected_constructor(code, class)
        .is_none_or(|it| code.program.method(it).parameters.is_empty());
    if entry.trigger.contains(['*', '{']) || !has_parameterless {
        return Err("a handler that a wildcard or a route of its own maps".to_owned());
    }
    let route = Route {
        verb: entry.verb.clone().unwrap_or_default(),
        template: aspnet::Template::parse(&entry.trigger),
        ..Route::default()
    };
    Ok(HttpHandler {
        class,
        method,
        route,
    })
}
