//! What a slice needs: its handlers, then whatever the code and files that are carried so far name.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use super::beans::{Beans, marks};
use super::descriptor::{Descriptor, may_cover};
use super::endpoints::{self, Endpoint, Kind};
use super::files::{Files, is_key_store};
use super::guards::{self, Filtering, Guards};
use super::libraries::Libraries;
use super::pages::Assembly;
use super::rules::JavaRules;
use super::spring::Contexts;
use super::startup;
use super::struts::{self, ActionId, Chosen, Module, action_at};
use super::system::{System, list_items, pattern};
use crate::base::{FileId, Map, Set};
use crate::config::XmlDocument;
use crate::ir::{ExprKind, Literal};
use crate::migrate::moves::carry::{Carried, Item, carry};
use crate::migrate::service::{Assignment, Placement};
use crate::resolve::{Declaration, MethodId, Ty, TypeId};
use crate::source::FileKind;

/// All that is read of the old application.
pub struct Application<'a> {
    pub system: &'a System<'a>,
    pub libraries: &'a Libraries<'a>,
    pub beans: &'a Beans<'a>,
    pub files: Files<'a>,
    pub descriptor: Descriptor,
    pub modules: Vec<Module>,
    pub endpoints: Vec<Endpoint>,
    pub ejb_descriptors: Vec<XmlDocument>,
    pub has_secret_settings: bool,
}

impl<'a> Application<'a> {
    pub fn read(
        system: &'a System,
        libraries: &'a Libraries,
        beans: &'a Beans,
        assignment: &Assignment,
    ) -> Result<Self> {
        let descriptor = Descriptor::read(system)?;
        let mut settings = system.context.documents.of_kind(FileKind::Properties);
        Ok(Self {
            system,
            libraries,
            beans,
            files: Files::new(system),
            modules: struts::modules(system, &descriptor)?,
            descriptor,
            endpoints: endpoints::read(system, assignment)?,
            ejb_descriptors: system
                .xml_files(&["ejb-jar"])
                .into_iter()
                .map(|it| system.xml(it))
                .collect::<Result<_>>()?,
            has_secret_settings: settings.any(|it| it.text.contains(crate::source::MASK)),
        })
    }

    pub fn servlet_of(&self, endpoint: &Endpoint) -> Option<usize> {
        let serves = |pattern: &String| {
            *pattern == endpoint.path || pattern.is_empty() && endpoint.path == "/"
        };
        self.descriptor
            .servlets
            .iter()
            .position(|it| it.patterns.iter().any(serves))
    }

    pub fn runs_filter(&self, name: &str) -> bool {
        self.descriptor
            .filters
            .iter()
            .any(|it| it.name == name && guards::filtering(self, it) == Filtering::Runs)
    }

    pub fn is_resource(&self, class: TypeId) -> bool {
        let (code, program) = (self.system.code, self.system.program);
        program.ancestor_ids(class).any(|it| {
            code.annotation(it, &["*.ws.rs.Path", "*.ws.rs.ext.Provider"])
                .is_some()
        })
    }

    /// Whether Spring makes the instances of a class.
    pub fn is_bean(&self, class: TypeId) -> bool {
        let (system, beans) = (self.system, self.beans);
        let is_scoped = marks(system, class.into()).iter().any(|it| {
            it.name.starts_with("javax.enterprise.context.") || it.name == "javax.inject.Singleton"
        });
        let is_injected = || {
            let own = system
                .program
                .ancestor_ids(class)
                .filter(|&it| system.program.is_source(it));
            let members = own
                .flat_map(|it| system.code.fields(it))
                .map(Declaration::Field)
                .chain(system.all_methods(class).map(Declaration::Method));
            members.flat_map(|it| marks(system, it)).any(|it| {
                pattern!(
                    r"^javax\.(inject|ejb|persistence|transaction|interceptor|annotation\.Resource)"
                )
                .is_match(&it.name)
            })
        };
        is_scoped
            || beans.is_enterprise_bean(class)
            || beans.supplied.contains(&class)
            || beans.is_component(class)
            || self.is_resource(class) && is_injected()
    }

    /// Whether the container made the instances of a class or of a subclass, and so injected them.
    pub fn is_managed(&self, class: TypeId) -> bool {
        let (system, code) = (self.system, self.system.code);
        let is_web = |class| {
            code.is_a(
                &Ty::plain(class),
                &["*.Servlet", "*.servlet.Filter", "java.util.EventListener"],
            )
        };
        let intercepts = |class| {
            system
                .all_methods(class)
                .any(|it| code.annotation(it, &["*.AroundInvoke"]).is_some())
        };
        self.beans.is_spring
            || code
                .subtypes_of(class)
                .any(|it| self.is_bean(it) || self.is_resource(it) || is_web(it) || intercepts(it))
    }

    /// The path at which the JAX-RS application of an endpoint is mounted.
    fn mount_of(&self, endpoint: &Endpoint) -> String {
        let system = self.system;
        let annotated = system
            .annotated("*.ws.rs.ApplicationPath")
            .map(|it| system.string(it.1, "value").unwrap_or_default());
        let fronts = self.descriptor.servlets.iter().filter(|it| {
            it.class.is_none()
                || it
                    .class
                    .is_some_and(|it| !system.code.is_a(&Ty::plain(it), &["*.HttpServlet"]))
        });
        let filters = self.descriptor.mappings.iter().filter(|mapping| {
            let mut named = self
                .descriptor
                .filters
                .iter()
                .filter(|it| it.name == mapping.filter);
            named.any(|it| pattern!("(?i)jersey|resteasy").is_match(&it.class_name))
        });
        let patterns = fronts
            .map(|it| &it.patterns)
            .chain(filters.map(|it| &it.patterns));
        let prefixes = annotated.chain(patterns.flatten().cloned());
        let prefixes = prefixes.map(|it| {
            format!("/{}", it.trim_matches(['/', '*']))
                .trim_end_matches('/')
                .to_owned()
        });
        prefixes
            .filter(|it| format!("{}/", endpoint.path).starts_with(&format!("{it}/")))
            .max_by_key(String::len)
            .unwrap_or_default()
    }
}

#[derive(Default)]
pub struct Plan {
    roots: Vec<Item>,
    /// The names in carried pages, settings and strings, which may be those of methods.
    pub words: Set<String>,
    read_texts: Set<String>,
    /// The handlers of the endpoints that the service does not answer.
    pub handlers_elsewhere: Set<MethodId>,
    pub closed_handlers: Map<MethodId, String>,
    /// By place in the descriptor.
    pub servlets: BTreeSet<usize>,
    pub filters: BTreeSet<usize>,
    /// The listeners, unmapped servlets and beans that run at the start.
    pub starters: Vec<TypeId>,
    /// Those that only the old system runs.
    pub left_starters: Vec<TypeId>,
    pub actions: BTreeMap<ActionId, Chosen>,
    /// The JAX-RS classes at each mount.
    pub resources: BTreeMap<String, BTreeSet<TypeId>>,
    pub providers: BTreeSet<TypeId>,
    pub has_spring_handlers: bool,
    pub contexts: Contexts,
    /// Pages with their parts, and whatever else is loaded.
    pub files: BTreeSet<FileId>,
    pub struts_tags: BTreeSet<(&'static str, String)>,
    pub library_types: BTreeSet<String>,
    pub risks: BTreeSet<String>,
}

pub struct Selection<'a> {
    pub application: &'a Application<'a>,
    pub plan: Plan,
    pub carried: Carried,
    /// One for each of the application's endpoints.
    pub placements: Vec<Placement>,
}

impl Selection<'_> {
    pub fn has(&self, class: TypeId) -> bool {
        self.carried.items.contains(&Item::Type(class))
    }
}

pub fn select<'a>(application: &'a Application<'a>) -> Selection<'a> {
    let (system, endpoints) = (application.system, &application.endpoints);
    let place = |endpoint: &Endpoint| match endpoint.assigned {
        Some(_) => {
            guards::reason_to_leave(application, endpoint).map_or(Placement::Moved, Placement::Left)
        }
        None => Placement::Left(String::new()),
    };
    let mut placements = Vec::from_iter(endpoints.iter().map(place));
    let mut unable = BTreeMap::new();
    let (mut plan, mut carried) = loop {
        let mut planner = Planner {
            application,
            plan: Plan::default(),
        };
        planner.start(&placements, &unable);
        let carried = planner.settle();
        let gap = |&class: &TypeId| {
            let mut items = startup::reach(system, startup::first_methods(system, class))
                .into_iter()
                .map(Item::Method)
                .chain([Item::Type(class)]);
            Some((class, items.find_map(|it| carried.gaps.get(&it))?.clone()))
        };
        let count = unable.len();
        unable.extend(planner.plan.starters.iter().filter_map(gap));
        if unable.len() == count {
            break (planner.plan, carried);
        }
    };
    let guards = Guards::new(application, &plan, &carried);
    for (endpoint, placement) in endpoints
        .iter()
        .zip(&mut placements)
        .filter(|it| *it.1 == Placement::Moved)
    {
        *placement = guards
            .reason_to_close(endpoint)
            .map_or(Placement::Moved, Placement::Closed);
    }
    let is_sound = |&index: &usize| {
        application.descriptor.filters[index]
            .class
            .is_none_or(|it| guards.gap_in(it).is_none())
    };
    let filters = plan.filters.iter().copied().filter(is_sound).collect();
    plan.filters = filters;
    for (endpoint, placement) in endpoints.iter().zip(&placements) {
        let is_shared = |method| {
            endpoints
                .iter()
                .zip(&placements)
                .any(|it| it.0.method == Some(method) && *it.1 == Placement::Moved)
        };
        if let (Placement::Closed(reason), Some(method), Kind::Rest | Kind::Spring) =
            (placement, endpoint.method, endpoint.kind)
            && !is_shared(method)
        {
            plan.closed_handlers.insert(method, reason.clone());
        }
    }
    if !plan.closed_handlers.is_empty() {
        carried = carry(
            system.original,
            &JavaRules {
                application,
                plan: &plan,
            },
            &plan.roots,
        );
    }
    Selection {
        application,
        plan,
        carried,
        placements,
    }
}

struct Planner<'a> {
    application: &'a Application<'a>,
    plan: Plan,
}

impl Planner<'_> {
    fn need(&mut self, items: impl IntoIterator<Item = Item>) {
        for item in items {
            if !self.plan.roots.contains(&item) {
                self.plan.roots.push(item);
            }
        }
    }

    fn need_named(&mut self, name: &str) {
        self.need(self.application.system.class_named(name).map(Item::Type));
    }

    fn start(&mut self, placements: &[Placement], unable: &BTreeMap<TypeId, String>) {
        let application = self.application;
        let (served, others): (Vec<_>, Vec<_>) = application
            .endpoints
            .iter()
            .zip(placements)
            .partition(|it| *it.1 == Placement::Moved);
        self.plan
            .handlers_elsewhere
            .extend(others.iter().filter_map(|it| it.0.method));
        for (endpoint, _) in &served {
            self.plan
                .handlers_elsewhere
                .retain(|it| Some(*it) != endpoint.method);
            self.add_endpoint(endpoint);
        }
        for (_, page) in application
            .descriptor
            .error_pages
            .iter()
            .filter(|_| !served.is_empty())
        {
            self.add_target(page);
        }
        for (name, value) in &application.descriptor.parameters {
            if name != "contextConfigLocation" {
                self.read_text(value, false);
            }
        }
        self.add_starters(unable);
        if application.beans.is_spring && !served.is_empty() {
            self.plan.contexts = Contexts::read(application, &self.plan);
            self.need(
                self.plan
                    .contexts
                    .classes
                    .clone()
                    .into_iter()
                    .map(Item::Type),
            );
            for text in Vec::from_iter(self.plan.contexts.files.iter().map(|it| it.1.clone())) {
                self.read_text(&text, false);
            }
        }
    }

    fn add_endpoint(&mut self, endpoint: &Endpoint) {
        let (application, system) = (self.application, self.application.system);
        self.need(
            endpoint
                .class
                .map(Item::Type)
                .into_iter()
                .chain(endpoint.method.map(Item::Method)),
        );
        endpoint.pages.iter().for_each(|&it| self.add_file(it));
        for index in guards::filters_of(application, endpoint) {
            let filter = &application.descriptor.filters[index];
            if guards::filtering(application, filter) == Filtering::Runs
                && self.plan.filters.insert(index)
            {
                self.need(filter.class.map(Item::Type));
                self.plan
                    .library_types
                    .extend(filter.class.is_none().then(|| filter.class_name.clone()));
                filter
                    .parameters
                    .iter()
                    .for_each(|it| self.read_text(&it.1, false));
            }
        }
        match endpoint.kind {
            Kind::Servlet => application
                .servlet_of(endpoint)
                .into_iter()
                .for_each(|it| self.add_servlet(it)),
            Kind::Struts => action_at(&application.modules, &endpoint.path)
                .into_iter()
                .for_each(|it| self.add_action(it, endpoint.class, true)),
            Kind::Spring => self.plan.has_spring_handlers = true,
            Kind::Rest => {
                let Some(class) = endpoint.class else { return };
                let locates = |&root: &TypeId| {
                    let mut locators = system
                        .all_methods(root)
                        .filter(|&it| system.code.annotation(it, &["*.ws.rs.Path"]).is_some());
                    locators.any(|it| {
                        system.code.signature(it).1.id().is_some_and(|it| {
                            system.program.is_source(it) && system.program.extends(class, it)
                        })
                    })
                };
                let roots = system
                    .annotated("*.ws.rs.Path")
                    .map(|it| it.0)
                    .filter(locates);
                let roots =
                    Vec::from_iter(roots.chain(application.is_resource(class).then_some(class)));
                self.need(roots.iter().copied().map(Item::Type));
                self.plan
                    .resources
                    .entry(application.mount_of(endpoint))
                    .or_default()
                    .extend(roots);
                self.add_providers();
            }
            Kind::Page | Kind::Other => {}
        }
    }

    /// Those that are marked, and those that the application or its settings list.
    fn add_providers(&mut self) {
        let (system, code) = (self.application.system, self.application.system.code);
        if !self.plan.providers.is_empty() {
            return;
        }
        let applications = code
            .subtypes("*.ws.rs.core.Application")
            .chain(code.subtypes("*.ResourceConfig"));
        let nodes = applications
            .flat_map(|it| system.all_methods(it))
            .flat_map(|it| code.body(it));
        let listed =
            nodes.filter_map(|it| it.type_literal().unwrap_or_else(|| it.ty().clone()).id());
        let descriptor = &self.application.descriptor;
        let parameters = descriptor
            .servlets
            .iter()
            .chain(&descriptor.filters)
            .flat_map(|it| &it.parameters)
            .chain(&descriptor.parameters);
        let named = parameters
            .flat_map(|it| list_items(&it.1))
            .filter_map(|it| system.class_named(it));
        let contract = pattern!(
            r"\.ws\.rs\.(ext|container|core\.Feature)|jersey\..*Filter|resteasy\..*Interceptor"
        );
        let is_provider = |&class: &TypeId| {
            system.program.is_source(class)
                && code.is_concrete(class)
                && code
                    .supertypes(&Ty::plain(class))
                    .iter()
                    .any(|it| contract.is_match(&system.program.display(it)))
        };
        let marked = system.annotated("*.ws.rs.ext.Provider").map(|it| it.0);
        self.plan.providers = marked
            .chain(listed.chain(named).filter(is_provider))
            .collect();
        self.need(self.plan.providers.clone().into_iter().map(Item::Type));
    }

    fn add_servlet(&mut self, index: usize) {
        let servlet = &self.application.descriptor.servlets[index];
        if self.plan.servlets.insert(index) {
            self.need(servlet.class.map(Item::Type));
            servlet.jsp_file.iter().for_each(|it| self.add_target(it));
            servlet
                .parameters
                .iter()
                .for_each(|it| self.read_text(&it.1, true));
        }
    }

    fn add_action(&mut self, id: ActionId, class: Option<TypeId>, runs: bool) {
        let module = &self.application.modules[id.module];
        let Some(action) = module
            .action(&id.path)
            .filter(|_| self.plan.actions.get(&id).is_none_or(|it| runs && !it.runs))
        else {
            return;
        };
        self.plan.actions.insert(id, Chosen { class, runs });
        action
            .form_classes()
            .into_iter()
            .for_each(|it| self.need_named(it));
        self.add_module(module);
        if runs {
            action
                .helper_classes()
                .iter()
                .for_each(|it| self.need_named(it));
            module
                .processor()
                .into_iter()
                .for_each(|it| self.need_named(it));
            action.targets().iter().for_each(|it| self.add_target(it));
        }
    }

    fn add_module(&mut self, module: &Module) {
        for bundle in module
            .select("message-resources")
            .into_iter()
            .filter_map(|it| it.attribute("parameter"))
        {
            self.plan.files.extend(self.application.files.named(bundle));
        }
        for plug_in in module
            .select("plug-in")
            .into_iter()
            .filter_map(|it| it.attribute("className"))
        {
            self.plan.risks.insert(format!(
                "The Struts plug-in {plug_in} does not run in the service."
            ));
        }
    }

    /// What a forward or an include leads to. No request from outside reaches it, unless it is an endpoint of the slice too.
    fn add_target(&mut self, url: &str) {
        let (application, path) = (
            self.application,
            url.split(['?', '#']).next().unwrap_or_default(),
        );
        self.plan
            .words
            .extend(url[path.len()..].split(['=', '&']).map(String::from));
        if let Some(file) = application.system.web_file(path) {
            return self.add_file(file);
        }
        if let Some(id) = action_at(&application.modules, path) {
            let endpoint = application.endpoints.iter().find(|it| it.path == path);
            self.need(endpoint.and_then(|it| it.class).map(Item::Type));
            return self.add_action(id, endpoint.and_then(|it| it.class), true);
        }
        let serves = |pattern: &String| {
            !pattern.trim_matches(['/', '*']).is_empty() && may_cover(pattern, path)
        };
        let mut servlets = application.descriptor.servlets.iter();
        let servlet = servlets.position(|it| {
            it.class.is_some()
                && !struts::is_front(application.system, it)
                && it.patterns.iter().any(serves)
        });
        servlet.into_iter().for_each(|it| self.add_servlet(it));
    }

    fn add_file(&mut self, file: FileId) {
        let (application, listed) = (self.application, self.application.system.tree.file(file));
        if is_key_store(listed.name()) {
            self.plan.risks.insert(format!(
                "The code loads {}, which holds keys and is not copied: give it to the service.",
                listed.name()
            ));
        } else if listed.kind != FileKind::Jsp {
            let is_setting = matches!(listed.kind, FileKind::Xml | FileKind::Properties)
                && !listed.name().ends_with(".tld");
            let is_descriptor =
                listed.name() == "web.xml" || self.plan.contexts.sources.contains(&file);
            if !is_descriptor && self.plan.files.insert(file) && is_setting {
                self.read_text(&application.files.text(file).unwrap_or_default(), false);
            }
        } else if self.plan.read_texts.insert(listed.path.clone()) {
            self.add_page(file);
        }
    }

    fn add_page(&mut self, file: FileId) {
        let (application, system) = (self.application, self.application.system);
        let assembly = Assembly::of(application, file);
        if let Some(obstacle) = assembly.obstacle {
            self.plan.risks.insert(format!(
                "The page {} is not carried over, as it {obstacle}.",
                system.tree.file(file).name()
            ));
            return;
        }
        for &part in &assembly.files {
            let text = application.files.text(part).unwrap_or_default();
            self.plan.words.extend(
                pattern!(r"\w+")
                    .find_iter(&text)
                    .map(|it| it.as_str().to_owned()),
            );
            let bundles =
                pattern!(r#"(?:basename\s*=|getBundle\(|getResourceAsStream\()\s*["']([^"']+)"#)
                    .captures_iter(&text);
            self.plan
                .files
                .extend(bundles.flat_map(|it| application.files.named(&it[1])));
        }
        self.plan.files.extend(assembly.files);
        self.need(assembly.classes.into_iter().map(Item::Type));
        self.plan.library_types.extend(assembly.library_types);
        assembly
            .dispatches
            .iter()
            .for_each(|it| self.add_target(it));
        for (index, module) in application
            .modules
            .iter()
            .enumerate()
            .filter(|_| !assembly.struts_tags.is_empty())
        {
            self.add_module(module);
            for action in &assembly.form_actions {
                let path = pattern!(r"^/?([^?#]*?)(?:\.[^./?#]*)?(?:[?#].*)?$")
                    .replace(action, "/$1")
                    .into_owned();
                self.add_action(
                    ActionId {
                        module: index,
                        path,
                    },
                    None,
                    false,
                );
            }
        }
        self.plan.struts_tags.extend(assembly.struts_tags);
    }

    fn add_starters(&mut self, unable: &BTreeMap<TypeId, String>) {
        let (system, descriptor) = (self.application.system, &self.application.descriptor);
        let is_listener = |&class: &TypeId| {
            system.code.is_a(
                &Ty::plain(class),
                &["*.ServletContextListener", "*.ServletRequestListener"],
            )
        };
        let listeners = descriptor
            .listeners
            .iter()
            .filter_map(|it| system.class_named(it))
            .filter(is_listener);
        let early = descriptor
            .servlets
            .iter()
            .enumerate()
            .filter(|(index, it)| it.load_order.is_some() && !self.plan.servlets.contains(index));
        let servlets = early
            .filter(|it| !struts::is_front(system, it.1))
            .filter_map(|it| it.1.class);
        let has_init = |&class: &TypeId| {
            system
                .all_methods(class)
                .any(|it| system.program.method(it).ident.name == "init")
        };
        for class in Vec::from_iter(
            listeners
                .chain(servlets.filter(has_init))
                .chain(system.annotated("*.ejb.Startup").map(|it| it.0)),
        ) {
            let effect = startup::effect(
                system,
                &startup::reach(system, startup::first_methods(system, class)),
            );
            if let Some(reason) = effect.or(unable.get(&class).map(String::as_str)) {
                let name = system.program.type_name(class);
                self.plan.left_starters.push(class);
                self.plan.risks.insert(format!("{name} runs at the start of the old system only, as it {reason}. The service lacks whatever it leaves in memory."));
            } else {
                self.plan.starters.push(class);
                self.need([Item::Type(class)]);
            }
        }
        let unknown = descriptor.listeners.iter().filter(|it| {
            system.class_named(it).is_none()
                && !pattern!(r"(?i)springframework|faces|weld|resteasy").is_match(it)
        });
        self.plan
            .risks
            .extend(unknown.map(|it| format!("The listener {it} does not run in the service.")));
    }

    /// Takes the classes, files and addresses that a setting or a string names.
    fn read_text(&mut self, text: &str, may_forward: bool) {
        let application = self.application;
        let text = pattern!(r"(?s)<!--.*?-->|(?m:^\s*#.*?$)").replace_all(text, "");
        self.plan.words.extend(
            pattern!(r"\w+")
                .find_iter(&text)
                .map(|it| it.as_str().to_owned()),
        );
        for token in pattern!(r"[\w*$/.-]+")
            .find_iter(&text)
            .map(|it| it.as_str())
        {
            if !self
                .plan
                .read_texts
                .insert(format!("{may_forward} {token}"))
            {
                continue;
            }
            if pattern!(r"^[a-z]\w*(\.\w+)*\.[A-Z][\w$]*$").is_match(token) {
                self.need_named(token);
                let is_known = application.system.class_named(token).is_none()
                    && application.libraries.lacks(token).is_none();
                self.plan
                    .library_types
                    .extend(is_known.then(|| token.to_owned()));
            }
            for file in application.files.named(token) {
                let is_public = application.files.resource_path(file).is_none()
                    && !application.system.tree.file(file).path.contains("WEB-INF/");
                if may_forward || !is_public {
                    self.add_file(file);
                }
            }
            if may_forward && token.starts_with('/') {
                self.add_target(token);
            }
            if self.plan.has_spring_handlers && token.len() > 1 {
                let views = application.files.named(&format!("{token}.jsp")).into_iter();
                Vec::from_iter(
                    views.filter(|&it| application.system.tree.file(it).path.contains("WEB-INF/")),
                )
                .into_iter()
                .for_each(|it| self.add_file(it));
            }
        }
    }

    fn settle(&mut self) -> Carried {
        loop {
            let rules = JavaRules {
                application: self.application,
                plan: &self.plan,
            };
            let carried = carry(self.application.system.original, &rules, &self.plan.roots);
            let names = |plan: &Plan| {
                Vec::from_iter(
                    self.application
                        .system
                        .classes()
                        .filter(|&it| carried.items.contains(&Item::Type(it)))
                        .flat_map(|it| self.application.system.all_methods(it))
                        .filter(|&it| {
                            !carried.items.contains(&Item::Method(it))
                                && plan.words.contains(
                                    self.application
                                        .system
                                        .program
                                        .method(it)
                                        .ident
                                        .name
                                        .as_str(),
                                )
                        }),
                )
                .len()
            };
            let before = (self.plan.roots.len(), names(&self.plan));
            let mut planner = Planner {
                application: self.application,
                plan: std::mem::take(&mut self.plan),
            };
            planner.follow(&carried);
            let is_settled = names(&planner.plan) == before.1
                && planner.plan.roots[before.0..]
                    .iter()
                    .all(|it| carried.items.contains(it));
            self.plan = planner.plan;
            if is_settled {
                return carried;
            }
        }
    }

    /// Takes what carried code needs without naming it as the compiler sees.
    fn follow(&mut self, carried: &Carried) {
        let (application, system) = (self.application, self.application.system);
        let (code, program) = (system.code, system.program);
        let has = |class| carried.items.contains(&Item::Type(class));
        let is_carried = |node: &crate::resolve::Node| {
            let is_member = |it: MethodId| {
                program.method(it).kind != crate::ir::MethodKind::Ordinary
                    || carried.items.contains(&Item::Method(it))
            };
            has(node.within)
                && node.method.is_none_or(is_member)
                && !system.original.input.is_test(node.within)
        };
        let dispatchers = code
            .calls_named("getRequestDispatcher")
            .chain(code.calls_named("ActionForward"))
            .filter(is_carried);
        let is_computed = |it: crate::resolve::Node| {
            it.name() == "getRequestDispatcher"
                && it
                    .argument(0)
                    .is_some_and(|it| !matches!(it.kind(), ExprKind::Literal(_)))
        };
        let dispatchers = Vec::from_iter(dispatchers);
        let may_forward_anywhere = dispatchers.iter().copied().any(is_computed);
        let loaders = ["getResourceAsStream", "getResource", "getRealPath"]
            .into_iter()
            .flat_map(|it| code.calls_named(it));
        let near = Set::from_iter(
            dispatchers
                .into_iter()
                .chain(loaders.filter(|it| it.is_call_on(&["*.ServletContext"])))
                .map(|it| it.place().file),
        );
        for node in code
            .string_literals(|_| true)
            .into_iter()
            .filter(is_carried)
        {
            if let ExprKind::Literal(Literal::String(text)) = node.kind() {
                self.read_text(
                    text,
                    may_forward_anywhere || near.contains(&node.place().file),
                );
            }
        }
        for module in Vec::from_iter(
            self.plan
                .actions
                .keys()
                .map(|it| &application.modules[it.module]),
        ) {
            for forward in module
                .select("global-forwards/forward")
                .into_iter()
                .filter(|it| !struts::redirects(*it))
            {
                let is_named = forward.attribute("name").is_some_and(|it| {
                    pattern!(r"\w+")
                        .find_iter(it)
                        .all(|it| self.plan.words.contains(it.as_str()))
                });
                forward
                    .attribute("path")
                    .into_iter()
                    .filter(|_| is_named)
                    .for_each(|it| self.add_target(&format!("{}{it}", module.prefix)));
            }
        }
        for class in Vec::from_iter(system.classes().filter(|&it| has(it))) {
            application
                .files
                .beside(&program.type_name(class))
                .into_iter()
                .for_each(|it| self.add_file(it));
        }
        let libraries = Vec::from_iter(
            carried
                .library_types
                .iter()
                .chain(&self.plan.library_types)
                .cloned(),
        );
        for (library, name) in [
            ("org.apache.log4j", "log4j"),
            ("javax.validation", "ValidationMessages"),
            ("org.hibernate.cfg", "hibernate.cfg.xml"),
        ] {
            if libraries.iter().any(|it| it.starts_with(library)) {
                application
                    .files
                    .named(name)
                    .into_iter()
                    .for_each(|it| self.add_file(it));
            }
        }
        self.need(
            super::server::implied_classes(application, &self.plan, carried)
                .into_iter()
                .map(Item::Type),
        );
        // The old system puts objects in the session that the service may know only by a base type, or from a page.
        for call in code
            .calls_on(&["*.HttpSession"], &["setAttribute"])
            .filter(|it| system.owns(it.place().file))
        {
            let Some((key, value)) = call.argument(0).zip(call.argument(1)) else {
                continue;
            };
            let key = system.context.evaluator().constant(key).unwrap_or_default();
            let is_read = !key.is_empty()
                && pattern!(r"\w+")
                    .find_iter(&key)
                    .all(|it| self.plan.words.contains(it.as_str()));
            let types = std::iter::once(value.ty())
                .chain(value.ty().parts())
                .filter_map(Ty::id)
                .filter(|&it| program.is_source(it) && is_read);
            self.need(Vec::from_iter(
                types
                    .flat_map(|it| code.subtypes_of(it))
                    .filter(|&it| system.owns(system.file_of(it)))
                    .map(Item::Type),
            ));
        }
    }
}
