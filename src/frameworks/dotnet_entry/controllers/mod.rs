//! The controllers of ASP.NET MVC, Web API, OData and ASP.NET Core.

mod attribute_routes;
mod conventional;
pub mod discovery;
mod filters;
mod odata;
pub mod route_table;
pub mod selection;
pub mod verbs;
mod views;

use super::site::Sites;
use super::template::Template;
use super::{attributes, guards, http, other, runs};
use crate::facts::Place;
use crate::frameworks::{EntryPoint, Guard, Trigger};
use crate::resolve::{Evaluator, MethodId};
use attribute_routes::AttributeRouting;
use conventional::Conventions;
use discovery::{Action, Controller, Flavour};
use odata::ODataRoutes;
use route_table::Route;

/// One verb and template that lead to an action.
pub struct Mapping<'a, 'c> {
    pub action: &'a Action<'c>,
    pub verb: String,
    pub template: Template,
    pub place: Place,
    /// The URL or the route names the action, so no other action competes for it.
    pub names_action: bool,
    /// `None` for a route that attributes or OData give.
    pub route: Option<&'a Route<'c>>,
}

/// Every way in which the tree gives URLs to actions.
pub struct Routing<'a, 'c> {
    conventions: Conventions<'a, 'c>,
    attributes: AttributeRouting,
    odata: ODataRoutes<'a, 'c>,
}

impl<'a, 'c> Routing<'a, 'c> {
    pub fn new(
        sites: &'a Sites<'a, 'c>,
        evaluator: &mut Evaluator<'c>,
        controllers: &'a [Controller<'c>],
    ) -> Self {
        Self {
            conventions: Conventions::new(sites, evaluator, controllers),
            attributes: AttributeRouting::new(sites),
            odata: ODataRoutes::new(sites, evaluator),
        }
    }

    /// Before any choice between actions that share a verb and a path.
    pub fn mappings<'m>(
        &'m self,
        evaluator: &mut Evaluator<'c>,
        controller: &'m Controller<'c>,
    ) -> Vec<Mapping<'m, 'c>> {
        let conventions = &self.conventions;
        let routes = conventions.routes_to(controller);
        let reads_attributes =
            self.attributes.is_on(controller) || !conventions.has_table_for(controller);
        let mut mappings = Vec::new();
        for action in controller.actions.iter().filter(|it| !is_child(it)) {
            let selectors = match reads_attributes {
                true => self.attributes.selectors(evaluator, controller, action),
                false => vec![attribute_routes::conventional(
                    evaluator, controller, action,
                )],
            };
            for selector in selectors {
                let mut add = |template: &Template, place, route: Option<&'m Route<'c>>| {
                    let allowed = route.map_or(&[][..], |route| &route.verbs);
                    let verbs = verbs::narrowed(&selector.verbs, allowed);
                    mappings.extend(verbs.into_iter().map(|verb| Mapping {
                        action,
                        verb,
                        template: template.clone(),
                        place,
                        names_action: route.is_none_or(Route::names_action),
                        route,
                    }));
                };
                if let Some((template, place)) = &selector.route {
                    add(template, *place, None);
                } else if controller.is_odata {
                    for template in self.odata.templates(evaluator, controller, action) {
                        add(&template, action.place, None);
                    }
                } else {
                    for (template, route) in conventions.templates(&routes, controller, action) {
                        add(&template, action.place, Some(route));
                    }
                }
            }
        }
        mappings
    }
}

fn is_child(action: &Action) -> bool {
    attributes::has(&action.attributes, &["ChildActionOnly"])
}

pub fn find(sites: &Sites) -> Vec<EntryPoint> {
    let evaluator = &mut sites.context.evaluator();
    let controllers = discovery::controllers(sites, evaluator);
    if controllers.is_empty() {
        return Vec::new();
    }
    let routing = Routing::new(sites, evaluator, &controllers);
    let globals = guards::globals(sites, evaluator);
    let mut found = Vec::new();
    for controller in &controllers {
        let has_table = routing.conventions.has_table_for(controller);
        let mappings = routing.mappings(evaluator, controller);
        let children = controller.actions.iter().filter(|it| is_child(it));
        let describe = Describer {
            sites,
            controller,
            filters: filters::around_controller(sites.context.code, controller),
            global: globals.iter().find(|global| {
                global.is_for_web_api == (controller.flavour == Flavour::WebApi)
                    && sites.run_together(global.within, controller.class)
            }),
        };
        if mappings.is_empty() && !has_table {
            found.extend(controller.actions.iter().map(|action| {
                describe.entry_point(evaluator, action, other("no route found"), None)
            }));
            continue;
        }
        for (mapping, rivals) in selection::choose(sites.context.code, controller, mappings) {
            let trigger = http(&mapping.verb, &mapping.template.path());
            let place = Some(mapping.place);
            let mut entry_point = describe.entry_point(evaluator, mapping.action, trigger, place);
            entry_point.also_runs.extend(rivals);
            found.push(entry_point);
        }
        found.extend(children.map(|action| {
            let name = format!("{}/{}", controller.name, action.name);
            EntryPoint {
                kind: "mvc-child-action",
                ..describe.entry_point(evaluator, action, other(name), None)
            }
        }));
    }
    found
}

/// What the entry points of one controller share.
struct Describer<'a, 'c> {
    sites: &'a Sites<'a, 'c>,
    controller: &'a Controller<'c>,
    filters: Vec<MethodId>,
    global: Option<&'a guards::Global>,
}

impl<'c> Describer<'_, 'c> {
    fn entry_point(
        &self,
        evaluator: &mut Evaluator<'c>,
        action: &Action<'c>,
        trigger: Trigger,
        place: Option<Place>,
    ) -> EntryPoint {
        let (sites, controller) = (self.sites, self.controller);
        let code = sites.context.code;
        let declared =
            guards::of_attributes(evaluator, &[&action.attributes, &controller.attributes])
                .or_else(|| Some(self.global?.guard.clone()));
        let guard = match (declared, &trigger) {
            (Some(guard), _) => guard,
            (None, Trigger::Http { path, .. }) if controller.flavour != Flavour::Core => {
                guards::of_url(sites, sites.path_of_class(controller.class), path)
            }
            (None, _) => Guard::Unknown,
        };
        let kind = match controller.flavour {
            _ if controller.is_odata => "odata",
            Flavour::Mvc => "aspnet-mvc",
            Flavour::WebApi => "web-api",
            Flavour::Core => "aspnet-core",
        };
        let mut surrounded_by = self.filters.clone();
        surrounded_by.extend(filters::of_attributes(code, &action.attributes));
        let place = place.unwrap_or(action.place);
        EntryPoint {
            guard,
            surrounded_by,
            also_runs: action.completion.into_iter().collect(),
            views: views::rendered_by(sites, evaluator, controller, action),
            ..runs(trigger, kind, controller.class, action.method, place)
        }
    }
}
