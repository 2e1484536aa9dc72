//! The actions behind an endpoint, and the URLs and parameters of each.

use super::filters::{self, Filter, Requirement};
use super::{is_in_site, reach};
use crate::base::Map;
use crate::facts::store::StoredEntryPoint;
use crate::frameworks::aspnet::lookup::{self, simple_name};
use crate::frameworks::aspnet::{
    self, Controller, Flavour, Mapping, Part, Routing, Sites, Template, attributes,
};
use crate::resolve::{Code, Declaration, Evaluator, MethodId, Ty, TypeId};

pub struct Action {
    /// The class that is created. It may inherit the method.
    pub controller: TypeId,
    pub controller_name: String,
    pub method: MethodId,
    /// As URLs know it.
    pub name: String,
    pub flavour: Flavour,
    pub routes: Vec<Route>,
    pub parameters: Vec<Parameter>,
    /// It has `[AllowAnonymous]`, which lifts every requirement, the global ones too.
    pub allows_anonymous: bool,
    /// Of the library's `[Authorize]` on the method and the class. All must be met.
    pub requirements: Vec<Requirement>,
    /// The tree's own filters on the class and then on the method, subclasses of `[Authorize]` among them.
    pub filters: Vec<Filter>,
    /// The controller's own `Initialize`, `OnActionExecuting` and the like.
    pub hooks: Vec<MethodId>,
    /// Why an attribute that may be a check cannot be carried over.
    pub unread_check: Option<String>,
}

/// Literal text matches in any letter case.
#[derive(Clone, Debug, Default)]
pub struct Route {
    /// In capitals, or `ANY`.
    pub verb: String,
    /// It has no optional segment: each length of URL is a route of its own.
    pub template: Template,
    /// Regular expressions for whole values, in any letter case, by parameter.
    pub patterns: Vec<(String, String)>,
    /// Values that bind as if the URL held them.
    pub defaults: Vec<(String, String)>,
    /// What the query must hold for Web API to choose this action. Of several that fit, the one with the most
    /// [`Parameter::is_required`] wins.
    pub query: Vec<String>,
}

pub struct Parameter {
    pub name: String,
    pub source: Source,
    /// A simple value of the URL that has no default.
    pub is_required: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// A simple value: from the query, else from the route.
    Url,
    /// `[FromUri]` on a class or a collection.
    UrlModel,
    Body,
    /// MVC: from the form or a JSON body, else the route, else the query.
    Anywhere,
    /// The request itself, or a cancellation token.
    Framework,
}

pub(super) struct Reader<'a, 'c> {
    sites: &'a Sites<'a, 'c>,
    controllers: Vec<&'a Controller<'c>>,
    routing: &'a Routing<'a, 'c>,
    mappings: Map<TypeId, Vec<Mapping<'a, 'c>>>,
    actions: Vec<Action>,
}

impl<'a, 'c> Reader<'a, 'c> {
    pub fn new(
        sites: &'a Sites<'a, 'c>,
        controllers: &'a [Controller<'c>],
        routing: &'a Routing<'a, 'c>,
        root: &str,
    ) -> Self {
        let is_own = |it: &&Controller| is_in_site(sites, root, sites.path_of_class(it.class));
        let (own, others): (Vec<_>, Vec<_>) = controllers.iter().partition(is_own);
        Self {
            sites,
            controllers: [own, others].concat(),
            routing,
            mappings: Map::default(),
            actions: Vec::new(),
        }
    }

    pub fn finish(self) -> Vec<Action> {
        self.actions
    }

    /// The indexes of the endpoint's actions, or why it stays behind.
    pub fn add(
        &mut self,
        evaluator: &mut Evaluator<'c>,
        entry: &StoredEntryPoint,
    ) -> Result<Vec<usize>, String> {
        let code = self.sites.context.code;
        let (controller, chosen) = (self.find(evaluator, entry))
            .ok_or("its action is not in the default build of the source")?;
        let mappings = &self.mappings[&controller.class];
        let chosen = &mappings[chosen];
        let mut routes: Vec<(&aspnet::Action, Route)> = Vec::new();
        for shape in lengths(&fitted(code, controller, chosen)) {
            let is_rival = |it: &&Mapping| {
                it.verb == chosen.verb
                    && lengths(&as_routed(it))
                        .any(|own| own.path().eq_ignore_ascii_case(&shape.path()))
            };
            let rivals = mappings.iter().filter(is_rival);
            let all = std::iter::once(chosen).chain(rivals);
            let all = all.map(|it| (it.action, route(code, controller, it, shape.segments.len())));
            routes.extend(selectable(code, controller, all.collect()));
        }
        if let Some(reason) = (routes.iter()).find_map(|(it, _)| stays(code, controller, it)) {
            return Err(reason);
        }
        let mut indexes = Vec::new();
        for (action, route) in routes {
            let is_it =
                |it: &Action| it.controller == controller.class && it.method == action.method;
            let index = self.actions.iter().position(is_it).unwrap_or_else(|| {
                self.actions
                    .push(describe(code, evaluator, controller, action));
                self.actions.len() - 1
            });
            let known = &mut self.actions[index].routes;
            let path = route.template.path();
            if !(known.iter()).any(|it| it.verb == route.verb && it.template.path() == path) {
                known.push(route);
            }
            indexes.push(index);
        }
        Ok(crate::base::distinct(indexes))
    }

    fn find(
        &mut self,
        evaluator: &mut Evaluator<'c>,
        entry: &StoredEntryPoint,
    ) -> Option<(&'a Controller<'c>, usize)> {
        let (code, routing) = (self.sites.context.code, self.routing);
        let is_handler = |it: &aspnet::Action| code.program.method_name(it.method) == entry.handler;
        for &controller in &self.controllers {
            if !controller.actions.iter().any(is_handler) {
                continue;
            }
            let mappings = (self.mappings.entry(controller.class))
                .or_insert_with(|| routing.mappings(evaluator, controller));
            let found = mappings.iter().position(|it| {
                let path = fitted(code, controller, it).path();
                it.place == entry.place
                    && is_handler(it.action)
                    && Some(&it.verb) == entry.verb.as_ref()
                    && path.trim_matches('/') == entry.trigger.trim_matches('/')
            });
            if let Some(index) = found {
                return Some((controller, index));
            }
        }
        None
    }
}

fn fitted(code: &Code, controller: &Controller, mapping: &Mapping) -> Template {
    let mut template = mapping.template.clone();
    if controller.flavour == Flavour::WebApi {
        aspnet::fit_to_parameters(code, mapping.action, &mut template);
    }
    template
}

/// A segment that an action requires is still optional in its route, as the query can give the value instead.
fn as_routed(mapping: &Mapping) -> Template {
    let mut template = mapping.template.clone();
    for own in template.parameters_mut() {
        let routed = mapping
            .route
            .and_then(|it| it.template.parameter(&own.name));
        own.is_optional |= routed.is_some_and(|it| it.is_optional);
    }
    template
}

/// The template with each number of the segments that can be left out, and none of them optional.
fn lengths(template: &Template) -> impl Iterator<Item = Template> {
    let can_go = |segment: &&Vec<Part>| matches!(&segment[..], [Part::Parameter(it)] if it.is_optional || it.default.is_some());
    let most = template.segments.len();
    let least = most - template.segments.iter().rev().take_while(can_go).count();
    (least..=most).map(|length| cut(template, length))
}

fn cut(template: &Template, length: usize) -> Template {
    let mut template = template.clone();
    template.segments.truncate(length);
    for parameter in template.parameters_mut() {
        (parameter.is_optional, parameter.default) = (false, None);
    }
    template
}

fn route(code: &Code, controller: &Controller, mapping: &Mapping, length: usize) -> Route {
    let template = cut(&mapping.template, length);
    let left_out =
        (mapping.template.parameters()).filter(|it| template.parameter(&it.name).is_none());
    let mut defaults =
        Vec::from_iter(left_out.filter_map(|it| Some((it.name.clone(), it.default.clone()?))));
    let mut patterns = Vec::new();
    if let Some(route) = mapping.route {
        let fixed = (route.fixed.iter())
            .filter(|(name, _)| !["controller", "action", "area"].contains(&name.as_str()));
        defaults.extend(fixed.map(|(name, value)| (name.clone(), value.clone())));
        patterns.extend(template.parameters().filter_map(|it| {
            let pattern = route.constraints.get(&it.name.to_lowercase())?.as_ref()?;
            Some((it.name.clone(), pattern.as_str().to_owned()))
        }));
    }
    defaults.sort();
    let is_given = |name: &str| {
        template.parameter(name).is_some()
            || defaults
                .iter()
                .any(|(own, _)| own.eq_ignore_ascii_case(name))
    };
    let mut query = required(code, controller, mapping.action);
    query.retain(|name| !is_given(name));
    Route {
        verb: mapping.verb.clone(),
        template,
        patterns,
        defaults,
        query,
    }
}

fn required(code: &Code, controller: &Controller, action: &aspnet::Action) -> Vec<String> {
    let all = aspnet::url_parameters(code, action).into_iter();
    let required =
        all.filter(|&(_, is_required)| is_required && controller.flavour == Flavour::WebApi);
    required.map(|(name, _)| name.to_string()).collect()
}

/// The first, and those of its rivals that some request selects.
fn selectable<'a, 'c>(
    code: &Code,
    controller: &Controller,
    mut all: Vec<(&'a aspnet::Action<'c>, Route)>,
) -> Vec<(&'a aspnet::Action<'c>, Route)> {
    let mut seen = crate::base::Set::default();
    all.retain(|(action, _)| seen.insert(action.method));
    let rank = |action: &aspnet::Action| required(code, controller, action).len();
    let constraints = |route: &Route| -> Vec<String> {
        let inline = route.template.parameters().map(|it| it.constraints.clone());
        inline
            .chain(route.patterns.iter().map(|it| it.1.clone()))
            .collect()
    };
    let is_beaten = |index: usize| {
        let (action, own) = &all[index];
        let has_selector = action.attributes.iter().any(filters::is_selector);
        let beats = |(other, route): &(&aspnet::Action, Route)| {
            other.method != action.method
                && constraints(route) == constraints(own)
                && !other.attributes.iter().any(filters::is_selector)
                && route.query.iter().all(|name| own.query.contains(name))
                && rank(other) >= rank(action)
        };
        index > 0 && !has_selector && all.iter().any(beats)
    };
    let kept = (0..all.len()).filter(|&index| !is_beaten(index));
    kept.map(|index| all[index].clone()).collect()
}

fn stays(code: &Code, controller: &Controller, action: &aspnet::Action) -> Option<String> {
    let bases = code.supertypes(&Ty::plain(controller.class));
    let foreign = (bases.iter())
        .filter(|ty| lookup::source_class(code, ty).is_none())
        .map(|ty| simple_name(code, ty))
        .find(|name| {
            name.ends_with("Controller")
                && !name.starts_with('I')
                && !["ApiController", "Controller"].contains(name)
        });
    if let Some(base) =
        foreign.filter(|&base| base != "AsyncController" || action.completion.is_some())
    {
        return Some(format!("its controller extends {base}"));
    }
    let in_controller = |method: MethodId| code.program.extends(controller.class, method.owner);
    let mentions = |names: &[&str]| reach::mentions(code, &[action.method], in_controller, names);
    let renders = controller.flavour == Flavour::Mvc
        && mentions(&[
            "View",
            "PartialView",
            "ViewResult",
            "PartialViewResult",
            "ViewEngines",
        ]);
    if renders {
        return Some("it renders a view".to_owned());
    }
    signs_in(code, controller.class, action.method)
}

/// The reason to leave behind a method that issues or ends a login, if it does.
pub(super) fn signs_in(code: &Code, class: TypeId, method: MethodId) -> Option<String> {
    const SIGNS: &[&str] = &[
        "SetAuthCookie",
        "RedirectFromLoginPage",
        "GetOwinContext",
        "FormsAuthenticationTicket",
    ];
    reach::mentions(
        code,
        &[method],
        |it| code.program.extends(class, it.owner),
        SIGNS,
    )
    .then(|| "it works the old system's own login".to_owned())
}

fn describe<'c>(
    code: &Code,
    evaluator: &mut Evaluator<'c>,
    controller: &Controller<'c>,
    action: &aspnet::Action<'c>,
) -> Action {
    let mut hooks = lookup::library_overrides(code, controller.class);
    hooks.retain(|&hook| controller.actions.iter().all(|it| it.method != hook));
    let mut described = Action {
        controller: controller.class,
        controller_name: controller.name.to_owned(),
        method: action.method,
        name: action.name.clone(),
        flavour: controller.flavour,
        routes: Vec::new(),
        parameters: parameters(code, controller, action),
        allows_anonymous: false,
        requirements: Vec::new(),
        filters: Vec::new(),
        hooks,
        unread_check: None,
    };
    for attribute in controller.attributes.iter().chain(&action.attributes) {
        filters::apply(code, evaluator, attribute, &mut described);
    }
    described
}

fn parameters(code: &Code, controller: &Controller, action: &aspnet::Action) -> Vec<Parameter> {
    let in_url = aspnet::url_parameters(code, action);
    let describe = |(index, ty): (usize, &Ty)| {
        let name = code.parameter_name(action.method, index);
        let marks = attributes::on(code, Declaration::Parameter(action.method, index));
        let simple = in_url.iter().find(|(own, _)| *own == name);
        let source = match simple_name(code, ty) {
            "HttpRequestMessage" | "CancellationToken" => Source::Framework,
            _ if controller.flavour != Flavour::WebApi => Source::Anywhere,
            _ if simple.is_some() => Source::Url,
            _ if attributes::has(&marks, &["FromUri", "ModelBinder"]) => Source::UrlModel,
            _ => Source::Body,
        };
        Parameter {
            name: name.to_string(),
            source,
            is_required: source == Source::Url && simple.is_some_and(|it| it.1),
        }
    };
    code.signature(action.method)
        .0
        .iter()
        .enumerate()
        .map(describe)
        .collect()
}
