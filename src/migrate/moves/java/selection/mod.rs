//! What a slice needs: its handlers, then whatever the code and files that are carried so far name.

mod files;
mod handlers;
mod implied;
mod starters;

use std::collections::{BTreeMap, BTreeSet};

use super::application::Application;
use super::endpoints::{Endpoint, Kind};
use super::guards::Guards;
use super::obstacles::reason_to_leave;
use super::rules::JavaRules;
use super::spring::Contexts;
use super::startup;
use super::struts::{ActionId, Chosen};
use crate::base::{FileId, Map, Set};
use crate::migrate::moves::carry::{Carried, Item, carry};
use crate::migrate::service::Placement;
use crate::resolve::{MethodId, TypeId};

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
    pub fn placed(&self) -> impl Iterator<Item = (&Endpoint, &Placement)> {
        self.application.endpoints.iter().zip(&self.placements)
    }

    pub fn has(&self, class: TypeId) -> bool {
        self.carried.items.contains(&Item::Type(class))
    }
}

pub fn select<'a>(application: &'a Application<'a>) -> Selection<'a> {
    let (system, endpoints) = (application.system, &application.endpoints);
    let place = |endpoint: &Endpoint| match endpoint.assigned {
        Some(_) => reason_to_leave(application, endpoint).map_or(Placement::Moved, Placement::Left),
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
}
