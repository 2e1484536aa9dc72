//! What an endpoint brings along: its filters, servlet, action or providers.

use super::Planner;
use crate::migrate::moves::carry::Item;
use crate::migrate::moves::java::endpoints::{Endpoint, Kind};
use crate::migrate::moves::java::filters::{Filtering, filtering, filters_of};
use crate::migrate::moves::java::struts::{ActionId, Chosen, Module, action_at};
use crate::migrate::moves::java::system::{list_items, pattern};
use crate::resolve::{Ty, TypeId};

impl Planner<'_> {
    pub(super) fn add_endpoint(&mut self, endpoint: &Endpoint) {
        let (application, system) = (self.application, self.application.system);
        self.need(
            endpoint
                .class
                .map(Item::Type)
                .into_iter()
                .chain(endpoint.method.map(Item::Method)),
        );
        endpoint.pages.iter().for_each(|&it| self.add_file(it));
        for index in filters_of(application, endpoint) {
            let filter = &application.descriptor.filters[index];
            if filtering(application, filter) == Filtering::Runs && self.plan.filters.insert(index)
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

    pub(super) fn add_servlet(&mut self, index: usize) {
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

    pub(super) fn add_action(&mut self, id: ActionId, class: Option<TypeId>, runs: bool) {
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

    pub(super) fn add_module(&mut self, module: &Module) {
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
}
