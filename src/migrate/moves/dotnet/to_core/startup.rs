//! The statements of start-up code that the service leaves out: bundles, views, containers and whatever else lacks.

use super::target::Target;
use crate::base::{FileId, Map, Set, Span};
use crate::frameworks::aspnet::lookup::simple_name;
use crate::ir::{Body, ExprKind, LocalId, StmtId, StmtKind, Syntax};
use crate::migrate::moves::dotnet::surface::{Surface, mentions};
use crate::resolve::{Binding, MethodId, Node, Ty};

#[derive(Default)]
pub struct Startup {
    /// The methods that only start-up code calls, each with whether `Application_Start` leads to it.
    pub methods: Map<MethodId, bool>,
    pub omissions: Vec<Omission>,
    /// Arguments that give way to `null`, as their callee must still run.
    pub nulled: Vec<(FileId, Span)>,
}

pub struct Omission {
    pub method: MethodId,
    pub file: FileId,
    pub span: Span,
    /// What it uses or starts.
    pub cause: String,
    /// It served only pages, routing or the container, which the service has no use for or does itself.
    pub is_needless: bool,
    /// It hands the configuration to code that is not read, which may add a check.
    pub may_guard: bool,
}

/// Parts of the names of types and members whose work the service has no use for, or does itself.
#[rustfmt::skip]
const NEEDLESS: &[&str] = &[
    "AreaRegistration", "Autofac", "Bundle", "Castle.", "Container", "DependencyResolver", "DisplayMode", "IgnoreList",
    "IgnoreRoute", "IKernel", "Lifestyle", "LowercaseUrls", "MapHttpAttributeRoutes", "MapMvcAttributeRoutes",
    "MapPageRoute", "MvcHandler", "Ninject", "Optimization", "RouteExistingFiles", "ScriptManager", "ScriptResource",
    "SimpleInjector", "StructureMap", "Unity", "ViewEngine", "Windsor", "ControllerBuilder",
    "SuppressDefaultHostAuthentication", "SuppressHostPrincipal", "HostAuthenticationFilter",
];
/// What a library may do to the configuration without adding a check.
#[rustfmt::skip]
const NO_CHECK: &[&str] = &[
    "Cors", "Formatter", "MediaTypeMapping", "OData", "Swagger", "Tracing", "TraceWriter", "Documentation", "Elmah",
    "HelpPage", "IExceptionLogger", "Constraint", "MapHttpRoute", "EnableQuerySupport",
];
const CONFIGURATION: &[&str] = &[
    "HttpConfiguration",
    "HttpFilterCollection",
    "GlobalFilterCollection",
];
/// The old system goes on doing these, and they must not be done twice.
const BACKGROUND: &[&str] = &[
    "Timer",
    "Thread",
    "BackgroundWorker",
    "ScheduleJob",
    "QueueBackgroundWorkItem",
];

impl Startup {
    /// `throws` says whether a method of the tree runs into a gap.
    pub fn read(target: &Target, surface: &Surface, throws: &dyn Fn(MethodId) -> bool) -> Self {
        let code = target.original.code;
        let start = surface.pipeline.start.iter().map(|&it| (it, true));
        let mut pending =
            Vec::from_iter(start.chain(surface.pipeline.entry_methods().map(|it| (it, false))));
        let mut methods = Map::from_iter(pending.iter().copied());
        let mut order = Vec::new();
        while let Some((method, at_start)) = pending.pop() {
            order.push(method);
            for callee in code.body(method).filter_map(Node::target) {
                let is_setup = code.program.is_source(callee.owner)
                    && *code.signature(callee).1 == Ty::Void
                    && code.program.method(callee).kind == crate::ir::MethodKind::Ordinary
                    && (code.callers(callee)).all(|call| {
                        call.method.is_none_or(|it| {
                            methods.contains_key(&it) || target.original.input.is_test(it.owner)
                        })
                    });
                if is_setup && !methods.contains_key(&callee) {
                    methods.insert(callee, at_start);
                    pending.push((callee, at_start));
                }
            }
        }
        let mut startup = Self {
            methods,
            ..Self::default()
        };
        for method in order {
            let decl = code.program.method(method);
            if let (Some(Body::Block(block)), Some(any)) = (decl.body, code.body(method).next()) {
                let mut reader = Reader {
                    target,
                    startup: &mut startup,
                    throws,
                    any,
                    method,
                    lost: Set::default(),
                };
                reader.statement(block, false);
            }
        }
        startup
    }

    pub fn omits(&self, file: FileId, offset: u32) -> bool {
        (self.omissions.iter()).any(|it| it.file == file && it.span.contains(offset))
    }
}

struct Reader<'r, 'c> {
    target: &'r Target<'c>,
    startup: &'r mut Startup,
    throws: &'r dyn Fn(MethodId) -> bool,
    any: Node<'c>,
    method: MethodId,
    /// The variables whose declarations are left out.
    lost: Set<LocalId>,
}

impl<'c> Reader<'_, 'c> {
    fn statement(&mut self, id: StmtId, is_in_block: bool) {
        let unit = self.any.unit();
        let statement = &unit.stmts[id];
        let children = Vec::from_iter(unit.children(Syntax::Stmt(id)));
        let own = children.iter().filter_map(|it| match it {
            Syntax::Expr(id) => Some(self.any.at(*id)),
            _ => None,
        });
        let mut nodes = Vec::from_iter(own.clone().flat_map(Node::descendants));
        let mut nulled = Vec::new();
        if let Some(call) = own.clone().next().filter(|&it| self.configures(it)) {
            nulled.extend(
                call.arguments()
                    .filter(|it| it.descendants().any(|it| self.cause(it).is_some())),
            );
            nodes.retain(|node| {
                !nulled
                    .iter()
                    .flat_map(|it| it.descendants())
                    .any(|it| it.id == node.id)
            });
        }
        let at_start = self.startup.methods[&self.method];
        let causes = Vec::from_iter(nodes.iter().filter_map(|&node| self.cause(node)));
        let is_needless = causes
            .iter()
            .any(|cause| NEEDLESS.iter().any(|it| cause.contains(it)));
        let asks_container = || {
            nodes
                .iter()
                .any(|it| matches!(it.name(), "Resolve" | "GetInstance" | "GetService" | "Get"))
        };
        let can_go = is_in_block && (at_start || is_needless && !asks_container());
        let Some(cause) = causes
            .iter()
            .find(|it| !it.is_empty())
            .or(causes.first())
            .filter(|_| can_go)
        else {
            let file = self.any.home().file();
            (self.startup.nulled).extend(nulled.iter().map(|it| (file, unit.exprs[it.id].span)));
            for child in children {
                if let Syntax::Stmt(child) = child {
                    self.statement(child, matches!(statement.kind, StmtKind::Block(_)));
                }
            }
            return;
        };
        if let StmtKind::Variables { variables, .. } = &statement.kind {
            self.lost.extend(variables.iter().map(|(local, _)| *local));
        }
        let code = self.any.code;
        let is_harmless = |name: &str| NO_CHECK.iter().any(|it| name.contains(it));
        let touches = nodes
            .iter()
            .any(|it| CONFIGURATION.contains(&simple_name(code, it.ty())));
        let is_harmless = causes.iter().any(|it| is_harmless(it))
            || nodes.iter().any(|it| is_harmless(it.name()));
        self.startup.omissions.push(Omission {
            method: self.method,
            file: self.any.home().file(),
            span: statement.span,
            is_needless: is_needless || cause.is_empty(),
            may_guard: touches && !is_needless && !is_harmless,
            cause: cause.clone(),
        });
    }

    /// Whether it calls other start-up code with the configuration.
    fn configures(&self, call: Node) -> bool {
        call.target()
            .is_some_and(|it| self.startup.methods.contains_key(&it))
            && call
                .arguments()
                .any(|it| CONFIGURATION.contains(&simple_name(call.code, it.ty())))
    }

    /// Empty for the use of a variable that is left out.
    fn cause(&self, node: Node<'c>) -> Option<String> {
        let (code, at_start) = (node.code, self.startup.methods[&self.method]);
        let by_callee = || {
            let callee = node
                .target()
                .filter(|it| at_start && code.program.is_source(it.owner))?;
            let name = code.program.method_name(callee);
            if self.startup.methods.contains_key(&callee) {
                return None;
            }
            (mentions(code, &[callee], |_| true, BACKGROUND)
                .then(|| format!("the background work of {name}")))
            .or_else(|| (self.throws)(callee).then(|| format!("{name}, which has a gap")))
        };
        let starts_work = at_start
            && (node.name() == "SetInitializer"
                && node.argument(0).is_some_and(|it| *it.ty() != Ty::Null)
                || matches!(node.kind(), ExprKind::New(_))
                    && BACKGROUND.contains(&simple_name(code, node.ty())));
        let member = || self.target.obstacle(node, &mut Set::default());
        (!matches!(node.binding(), Binding::Namespace(_)))
            .then(|| self.target.lacking_type(node.home(), node.ty()))?
            .or_else(|| member().map(|it| it.replace(&super::target::lacking(""), "")))
            .or_else(|| starts_work.then(|| "work that the old system still does".to_owned()))
            .or_else(by_callee)
            .or_else(|| {
                node.local()
                    .filter(|it| self.lost.contains(it))
                    .map(|_| String::new())
            })
    }
}
