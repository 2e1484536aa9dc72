//! What runs as the site starts, and around every request: `Global.asax`, modules and OWIN.

use super::{in_site, inline_source, is_in_site, reach};
use crate::base::distinct;
use crate::frameworks::aspnet::lookup::{self, name_of, simple_name};
use crate::frameworks::aspnet::{self, Sites};
use crate::resolve::{Code, MethodId, Node, Ty, TypeId};

#[derive(Default)]
pub struct Pipeline {
    /// The class of `Global.asax`.
    pub application: Option<TypeId>,
    /// `Application_Start`, and an OWIN `Configuration` that sets up Web API.
    pub start: Vec<MethodId>,
    /// The application's methods for the events of a request, and its `Init`.
    pub events: Vec<Event>,
    /// The tree's own, in the order of `Web.config`.
    pub modules: Vec<Module>,
    /// The names of the `Use…` calls on an OWIN application.
    pub owin: Vec<&'static str>,
    /// Why something that may be a check on every request cannot be carried over.
    pub unread_checks: Vec<String>,
    pub(super) risks: Vec<String>,
}

pub struct Event {
    /// Such as `AuthenticateRequest`.
    pub name: &'static str,
    pub method: MethodId,
    /// Whether it may turn a visitor away, or say who they are. A target that cannot run all of it must close
    /// every endpoint.
    pub may_refuse: bool,
}

pub struct Module {
    pub class: TypeId,
    pub init: MethodId,
    /// As for an [`Event`].
    pub may_refuse: bool,
}

#[rustfmt::skip]
const BEFORE_THE_HANDLER: &[&str] = &[
    "Init", "BeginRequest", "AuthenticateRequest", "PostAuthenticateRequest", "AuthorizeRequest",
    "PostAuthorizeRequest", "ResolveRequestCache", "PostResolveRequestCache", "MapRequestHandler",
    "PostMapRequestHandler", "AcquireRequestState", "PostAcquireRequestState", "PreRequestHandlerExecute",
];
#[rustfmt::skip]
const AFTER_THE_HANDLER: &[&str] = &[
    "PostRequestHandlerExecute", "ReleaseRequestState", "PostReleaseRequestState", "LogRequest", "EndRequest",
    "PreSendRequestHeaders", "PreSendRequestContent", "Error",
];

/// Parts of the names of library modules that check no visitor.
#[rustfmt::skip]
const HARMLESS_MODULES: &[&str] = &[
    "ApplicationInsights", "Autofac", "Castle.", "ClientDependency", "Elmah.Error", "Glimpse", "ImageProcessor",
    "ImageResizer", "Ninject", "NLog", "Spring.Context", "System.Web.Handlers.ScriptModule", "System.Web.Optimization",
    "System.Web.Routing", "System.Web.SessionState", "SessionStateModuleAsync", "Telerik.", "TelemetryCorrelation", "Unity",
    "System.Web.Security.FormsAuthenticationModule", "System.Web.Security.RoleManagerModule",
    "System.Web.Security.UrlAuthorizationModule",
];
/// Starts of the names of OWIN calls that check no visitor.
#[rustfmt::skip]
const HARMLESS_OWIN: &[&str] = &[
    "UseAutofac", "UseCors", "UseDefaultFiles", "UseErrorPage", "UseFileServer", "UseHangfire", "UseNinject",
    "UseStageMarker", "UseStaticFiles", "UseWebApi", "UseWelcomePage",
];

/// Whether a library's module, or base of the application, is known to check no visitor.
fn is_harmless(name: &str) -> bool {
    let lower = name.to_lowercase();
    let sounds_like_a_check = ["auth", "secur", "login", "sso"]
        .iter()
        .any(|it| lower.contains(it));
    HARMLESS_MODULES.iter().any(|it| name.contains(it))
        && (name.starts_with("System.Web.Security.") || !sounds_like_a_check)
}

pub(super) fn is_owin_login(call: &str) -> bool {
    ["Authentication", "OAuth", "SignInCookie", "BrowserCookie"]
        .iter()
        .any(|it| call.contains(it))
}

/// Whether a module's `Init` does nothing but subscribe to events that come after the handler.
fn only_follows(code: &Code, init: MethodId) -> bool {
    let mut outermost = code.body(init).filter(|node| node.parent().is_none());
    let mut subscribed = Vec::new();
    outermost.all(|node| match node.kind() {
        crate::ir::ExprKind::Assign { target, .. }
            if AFTER_THE_HANDLER.contains(&node.at(*target).name()) =>
        {
            subscribed.extend(node.descendants().map(|it| it.id));
            true
        }
        _ => subscribed.contains(&node.id),
    })
}

impl Pipeline {
    pub(super) fn read(sites: &Sites, root: &str) -> Self {
        let mut pipeline = Self::default();
        pipeline.read_application(sites, root);
        pipeline.read_modules(sites, root);
        pipeline.read_owin(sites, root);
        pipeline
    }

    /// The methods that every request runs.
    pub fn entry_methods(&self) -> impl Iterator<Item = MethodId> {
        let events = self.events.iter().map(|event| event.method);
        events.chain(self.modules.iter().map(|module| module.init))
    }

    /// Those of them that may turn a request away.
    pub fn checks(&self) -> impl Iterator<Item = MethodId> {
        let events = self.events.iter().filter(|it| it.may_refuse);
        let modules = self.modules.iter().filter(|it| it.may_refuse);
        events.map(|it| it.method).chain(modules.map(|it| it.init))
    }

    fn read_application(&mut self, sites: &Sites, root: &str) {
        let (context, code) = (sites.context, sites.context.code);
        let file = context.tree.find(&in_site(root, "Global.asax"));
        let is_application =
            |&class: &TypeId| code.is_a(&Ty::plain(class), &["System.Web.HttpApplication"]);
        let Some(document) = file.and_then(|file| context.documents.get(file)) else {
            let classes = lookup::classes(context, &["System.Web.HttpApplication"]).into_iter();
            let mut own = classes.filter(|&it| sites.root(sites.path_of_class(it)) == root);
            return own
                .next()
                .into_iter()
                .for_each(|class| self.read_events(sites, class));
        };
        let page = aspnet::scan(document);
        let class = match (inline_source(&document.text), page.inherited_class()) {
            (Some(_), _) => sites
                .inline_classes(document.file)
                .iter()
                .copied()
                .find(is_application),
            (None, Some(name))
                if name.ends_with("HttpApplication") && name.starts_with("System.") =>
            {
                return;
            }
            (None, Some(name)) => sites.class_named(name, document),
            (None, None) if page.code.is_empty() => return,
            (None, None) => None,
        };
        match class {
            Some(class) => self.read_events(sites, class),
            None => (self.unread_checks)
                .push("Global.asax may hold a check, and its code is not read".to_owned()),
        }
    }

    fn read_events(&mut self, sites: &Sites, class: TypeId) {
        let code = sites.context.code;
        self.application = Some(class);
        let lineage = lookup::lineage(code, class);
        let bases = code.supertypes(&Ty::plain(class));
        let missing = bases.iter().filter(|ty| matches!(ty, Ty::Missing(..)));
        for base in missing.map(|ty| simple_name(code, ty)) {
            let is_interface = base
                .strip_prefix('I')
                .is_some_and(|it| it.starts_with(char::is_uppercase));
            if !is_interface && !is_harmless(base) {
                (self.unread_checks).push(format!(
                    "the application extends {base}, which may hold a check"
                ));
            }
        }
        for method in lineage.iter().flat_map(|&it| code.own_methods(it)) {
            let written = name_of(code, method);
            let (module, event) = match written {
                "Init" => ("Application", written),
                "<init>" if code.body(method).next().is_some() => ("Application", "Init"),
                _ => written.split_once('_').unwrap_or_default(),
            };
            let event = event.strip_prefix("On").unwrap_or(event);
            let known = |names: &[&'static str]| {
                names
                    .iter()
                    .copied()
                    .find(|it| it.eq_ignore_ascii_case(event))
            };
            let before = known(BEFORE_THE_HANDLER);
            match before.or(known(AFTER_THE_HANDLER)) {
                _ if module == "Session" && event == "Start" => self
                    .risks
                    .push("Session_Start does not run: the service keeps no session.".to_owned()),
                _ if !module.eq_ignore_ascii_case("Application") => {}
                Some(name) => self.events.push(Event {
                    name,
                    method,
                    may_refuse: before.is_some() && reach::may_refuse(code, &[method]),
                }),
                None if event.eq_ignore_ascii_case("Start") => self.start.push(method),
                None => {}
            }
        }
    }

    fn read_modules(&mut self, sites: &Sites, root: &str) {
        let (context, code) = (sites.context, sites.context.code);
        let mut classes = Vec::new();
        for config in sites
            .configs
            .iter()
            .filter(|config| config.folder() == root)
        {
            let sections = ["system.webServer/modules/add", "system.web/httpModules/add"];
            let added = sections.iter().flat_map(|path| config.select(path));
            for written in added.filter_map(|(_, add)| add.attribute("type")) {
                let name = written.split(',').next().unwrap_or_default().trim();
                classes.push(
                    sites
                        .class_named(written, config.document)
                        .ok_or(name.to_owned()),
                );
            }
        }
        for call in lookup::calls(context, &["RegisterModule"]) {
            let ty = call.argument(0).and_then(Node::type_literal);
            if let Some(ty) =
                ty.filter(|_| is_in_site(sites, root, sites.path_of_class(call.within)))
            {
                classes.push(lookup::source_class(code, &ty).ok_or(code.program.display(&ty)));
            }
        }
        for class in distinct(classes) {
            let module = class.and_then(|class| {
                let init = lookup::method_named(code, class, "Init");
                Ok((class, init.ok_or_else(|| code.program.type_name(class))?))
            });
            match module {
                Ok((class, init)) => self.modules.push(Module {
                    class,
                    init,
                    may_refuse: !only_follows(code, init) && reach::may_refuse(code, &[init]),
                }),
                Err(name) if name.starts_with("System.Web.") && is_harmless(&name) => {}
                Err(name) if is_harmless(&name) => {
                    self.risks
                        .push(format!("The module {name} does not run in the service."));
                }
                Err(name) => (self.unread_checks).push(format!(
                    "the module {name} may be a check, and its code is not in the tree"
                )),
            }
        }
    }

    fn read_owin(&mut self, sites: &Sites, root: &str) {
        let code = sites.context.code;
        let takes_builder = |&method: &MethodId| {
            (code.signature(method).0.iter()).any(|ty| simple_name(code, ty) == "IAppBuilder")
        };
        let classes = (code.program.source_types())
            .filter(|&class| lookup::is_in_product(sites.context, class));
        let methods = classes
            .flat_map(|class| code.own_methods(class))
            .filter(takes_builder);
        for method in methods.filter(|it| is_in_site(sites, root, sites.path_of_class(it.owner))) {
            let is_use = |call: &Node| {
                matches!(call.kind(), crate::ir::ExprKind::Call { .. })
                    && (call.name().starts_with("Use") && !call.name().starts_with("User")
                        || call.name() == "Run")
                    && !call.runs_source()
                    && call.receiver().is_some_and(|it| {
                        it.ty().is_opaque() || simple_name(code, it.ty()) == "IAppBuilder"
                    })
            };
            for name in code.body(method).filter(is_use).map(Node::name) {
                self.owin.push(name);
                if name == "UseCors" {
                    self.risks
                        .push("OWIN's UseCors does not run in the service.".to_owned());
                } else if !is_owin_login(name)
                    && !HARMLESS_OWIN.iter().any(|it| name.starts_with(it))
                {
                    (self.unread_checks)
                        .push(format!("the OWIN middleware of {name} may be a check"));
                }
            }
            let sets_up = ["HttpConfiguration", "GlobalConfiguration", "GlobalFilters"];
            if name_of(code, method) == "Configuration"
                && reach::mentions(code, &[method], |_| true, &sets_up)
            {
                self.start.push(method);
            }
        }
    }
}
