//! The statements of start-up code that only set up ASP.NET, and that Spring makes needless.
//!
//! What remains is translated and run, so a global filter is registered exactly when the original registered it.

use std::collections::BTreeMap;

use super::super::surface::Surface;
use super::cors;
use super::uses::Stretch;
use crate::base::{Set, listed};
use crate::frameworks::aspnet::lookup::simple_name;
use crate::ir::{Body, ExprId, ExprKind, Literal, LocalId, StmtKind, Syntax};
use crate::resolve::{Code, MethodId, Node};
use crate::translate::tree::Expr;

/// Names of members and types, here and below.
#[rustfmt::skip]
const ROUTES_AND_PAGES: &[&str] = &[
    "AntiForgeryConfig", "AreaRegistration", "BundleCollection", "BundleTable", "DisplayModeProvider", "EnsureInitialized", "EnableCors", "EnableCorsAttribute",
    "HttpRouteCollection", "IAppBuilder", "IncludeErrorDetailPolicy", "MapHttpAttributeRoutes", "MvcHandler",
    "RouteCollection", "RouteTable", "ScriptManager", "SetInitializer", "SuppressDefaultHostAuthentication",
    "SuppressHostPrincipal", "ViewEngines",
];
const JSON: &[&str] = &["Formatters", "JsonSerializerSettings", "DefaultSettings"];
#[rustfmt::skip]
const CONTAINERS: &[&str] = &[
    "ContainerBuilder", "IContainer", "IKernel", "IUnityContainer", "IWindsorContainer", "ServiceCollection",
    "StandardKernel", "UnityContainer", "WindsorContainer", "ObjectFactory",
];
const RESOLVERS: &[&str] = &[
    "SetResolver",
    "SetControllerFactory",
    "IHttpControllerActivator",
];
/// These change behaviour, so their loss is a risk.
#[rustfmt::skip]
const LOST: &[&str] = &[
    "DefaultServices", "EnableQuerySupport", "EnableSwagger", "EnableSystemDiagnosticsTracing",
    "HostAuthenticationFilter", "ModelBinders", "ModelValidatorProviders", "OutputCacheAttribute", "RequireHttpsAttribute",
    "ServicesContainer", "TelemetryConfiguration", "ValueProviderFactories", "XmlConfigurator",
];

#[derive(Default)]
pub struct Startup {
    pub omitted: Vec<Stretch>,
    /// Json.NET's settings, by their names below `aspnet.json` in `application.properties`.
    pub json: BTreeMap<&'static str, String>,
    /// Whether a container makes the controllers.
    pub has_container: bool,
    /// Whether Web API answers other origins at all, and the annotation for its global policy.
    pub enables_cors: bool,
    pub cors: Option<Expr>,
    pub risks: Vec<String>,
    removes_xml: bool,
}

impl Startup {
    pub fn read(code: &Code, surface: &Surface) -> Self {
        let mut startup = Self::default();
        let pipeline = &surface.pipeline;
        let roots = Vec::from_iter(pipeline.entry_methods().chain(pipeline.start.clone()));
        let checks = (surface.global_filters.iter()).filter(|it| {
            it.filter.is_some() || it.requirement.is_some() || it.unread_check.is_some()
        });
        let checks = Set::from_iter(checks.map(|it| it.call));
        for method in called_from(code, &roots) {
            startup.read_method(code, method, &checks);
        }
        let is_api = |it: &super::super::surface::Action| {
            it.flavour == super::super::surface::Flavour::WebApi
        };
        if !startup.removes_xml && surface.actions.iter().any(is_api) {
            let risk = "Web API also read and wrote XML for clients that asked for it. The service knows only JSON.";
            startup.risks.push(risk.to_owned());
        }
        startup
    }

    fn read_method(&mut self, code: &Code, method: MethodId, checks: &Set<(MethodId, ExprId)>) {
        let home = code.program.part(method.owner, method.part).0;
        let Some(Body::Block(body)) = code.program.method(method).body else {
            return;
        };
        // The variables that omitted statements declare, and whether each is about JSON.
        let mut lost: Vec<(LocalId, bool)> = Vec::new();
        for id in home.unit.descendants(Syntax::Stmt(body)) {
            let Syntax::Stmt(id) = id else { continue };
            let statement = &home.unit.stmts[id];
            let declared = match &statement.kind {
                StmtKind::Variables { variables, .. } => &variables[..],
                StmtKind::Expression(_) => &[],
                _ => continue,
            };
            let nodes = home
                .unit
                .descendants(Syntax::Stmt(id))
                .filter_map(|it| match it {
                    Syntax::Expr(id) => code.in_method(method, id),
                    _ => None,
                });
            let nodes = Vec::from_iter(nodes);
            let words = Vec::from_iter(
                nodes
                    .iter()
                    .flat_map(|&it| [it.name(), simple_name(code, it.ty())]),
            );
            let says = |list: &[&str]| words.iter().copied().find(|word| list.contains(word));
            let used = Vec::from_iter(
                lost.iter()
                    .filter(|(local, _)| nodes.iter().any(|it| it.local() == Some(*local))),
            );
            let is_json = says(JSON).is_some() || used.iter().any(|(_, is_json)| *is_json);
            let sets_resolver = says(RESOLVERS).is_some()
                || (nodes.iter())
                    .any(|it| it.name() == "DependencyResolver" && it.assigned_value().is_some());
            let makes_container = (says(CONTAINERS).is_some()
                || nodes.iter().any(|it| {
                    simple_name(code, it.ty()) == "Container"
                        && !it.ty().id().is_some_and(|id| code.program.is_source(id))
                }))
                && (declared.is_empty() || says(&["Resolve", "GetInstance", "Get"]).is_none());
            let is_setup = is_json
                || sets_resolver
                || makes_container
                || !used.is_empty()
                || says(ROUTES_AND_PAGES).or(says(LOST)).is_some();
            self.has_container |= sets_resolver || makes_container;
            if !is_setup || adds_check(code, method, &nodes, checks) {
                continue;
            }
            self.omitted.push((home.file(), statement.span));
            lost.extend(declared.iter().map(|&(local, _)| (local, is_json)));
            if let Some(word) = says(LOST) {
                self.risks
                    .push(format!("The start-up code that uses {word} is left out."));
            } else if is_json {
                self.read_json(code, &nodes);
            }
            nodes.iter().for_each(|&node| self.read_cors(code, node));
        }
    }

    fn read_cors(&mut self, code: &Code, node: Node) {
        self.enables_cors |= node.name() == "EnableCors";
        let is_policy = |it: Node| simple_name(code, it.ty()) == "EnableCorsAttribute";
        let is_made = matches!(node.kind(), ExprKind::New(_)) && is_policy(node);
        if is_made {
            self.cors = cors::of_creation(node);
        }
        let is_changed = node.assigned_value().is_some() && node.receiver().is_some_and(is_policy);
        if is_made && self.cors.is_none() || is_changed {
            self.risks.push(
                "The global CORS policy is computed, so the service does not have all of it."
                    .to_owned(),
            );
        }
    }

    fn read_json(&mut self, code: &Code, nodes: &[Node]) {
        let mut unknown = Vec::new();
        for &node in nodes {
            let value = node.assigned_value();
            let text = value.and_then(|it| match it.kind() {
                ExprKind::Literal(Literal::String(text)) => Some(text.to_string()),
                ExprKind::Literal(Literal::Bool(flag)) => Some(flag.to_string()),
                _ => None,
            });
            let made =
                matches!(node.kind(), ExprKind::New(_)).then(|| simple_name(code, node.ty()));
            let (key, setting) = match (made.unwrap_or(node.name()), value.map(Node::name)) {
                ("CamelCasePropertyNamesContractResolver" | "CamelCaseNamingStrategy", _) => {
                    ("camel-case", None)
                }
                ("StringEnumConverter", _) => ("enum-names", None),
                ("NullValueHandling", Some(name)) => {
                    ("omit-nulls", Some((name == "Ignore").to_string()))
                }
                ("ReferenceLoopHandling", Some("Ignore")) => ("skip-loops", None),
                ("DateTimeZoneHandling", Some("Utc")) => ("utc-dates", None),
                ("Formatting", Some("Indented")) => ("indent", None),
                ("Indent", Some(_)) if text.is_some() => ("indent", text),
                ("DateFormatString" | "DateTimeFormat", Some(_)) if text.is_some() => {
                    ("date-format", text)
                }
                ("Remove" | "Clear", _) => {
                    self.removes_xml = true;
                    continue;
                }
                ("ContractResolver" | "SerializerSettings" | "NamingStrategy", _) => continue,
                (
                    "JsonMediaTypeFormatter"
                    | "JsonSerializerSettings"
                    | "MediaTypeHeaderValue"
                    | "DefaultContractResolver",
                    _,
                ) => continue,
                (name, _) => {
                    unknown.extend((made.is_some() || value.is_some()).then_some(name));
                    continue;
                }
            };
            self.json.insert(key, setting.unwrap_or("true".to_owned()));
        }
        if !unknown.is_empty() {
            self.risks.push(format!(
                "The service's JSON does not follow {}.",
                listed(&unknown, 5)
            ));
        }
    }
}

/// The roots, and the source methods that they name, at any depth.
fn called_from(code: &Code, roots: &[MethodId]) -> Vec<MethodId> {
    let (mut found, mut seen) = (roots.to_vec(), Set::from_iter(roots.iter().copied()));
    let mut next = 0;
    while let Some(&caller) = found.get(next) {
        next += 1;
        let called = code.body(caller).filter_map(Node::target);
        found.extend(called.filter(|&it| code.program.is_source(it.owner) && seen.insert(it)));
    }
    found
}

/// Whether a statement registers a filter, itself or through what it calls.
fn adds_check(
    code: &Code,
    method: MethodId,
    nodes: &[Node],
    checks: &Set<(MethodId, ExprId)>,
) -> bool {
    let called = nodes.iter().filter_map(|it| it.target());
    let called = called_from(
        code,
        &Vec::from_iter(called.filter(|it| code.program.is_source(it.owner))),
    );
    nodes.iter().any(|node| checks.contains(&(method, node.id)))
        || checks.iter().any(|(holder, _)| called.contains(holder))
}
