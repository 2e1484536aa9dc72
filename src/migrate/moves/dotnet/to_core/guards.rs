//! Closes each endpoint that a check would not guard as it did.

use super::routes;
use super::startup::Startup;
use crate::base::Map;
use crate::migrate::moves::carry::{Carried, Item};
use crate::migrate::moves::dotnet::surface::{Filter, Surface, may_refuse, reached};
use crate::migrate::service::Placement;
use crate::resolve::{Code, MethodId, TypeId};

pub struct Gaps<'g> {
    pub code: &'g Code<'g>,
    pub carried: &'g Carried,
}

impl Gaps<'_> {
    fn carried_from(&self, roots: &[MethodId]) -> Vec<MethodId> {
        reached(self.code, roots, |it| {
            self.carried.items.contains(&Item::Method(it))
        })
    }

    /// The name of the first gap that the methods can run into.
    pub fn behind(&self, roots: &[MethodId]) -> Option<String> {
        let is_gap = |it: &MethodId| self.carried.gaps.contains_key(&Item::Method(*it));
        let found = self.carried_from(roots).into_iter().find(is_gap)?;
        Some(self.code.program.method_name(found))
    }

    fn in_class(&self, class: TypeId) -> Option<String> {
        let program = self.code.program;
        let mut methods = self.code.methods(class);
        methods.extend(program.declared_methods(class, crate::name!("<init>")));
        (self
            .carried
            .gaps
            .contains_key(&Item::Type(class))
            .then(|| program.type_name(class)))
        .or_else(|| self.behind(&methods))
    }

    fn in_filter(&self, filter: &Filter) -> Option<String> {
        let gap = self.in_class(filter.class).filter(|_| filter.may_refuse)?;
        Some(unfinished(&self.code.program.type_name(filter.class), &gap))
    }
}

fn unfinished(check: &str, gap: &str) -> String {
    match check == gap {
        true => format!("{check} may be a check, and is a gap"),
        false => format!("{check} may be a check, and needs {gap}, which is a gap"),
    }
}

pub fn close(surface: &mut Surface, startup: &Startup, gaps: &Gaps) {
    let (code, pipeline) = (gaps.code, &surface.pipeline);
    let program = code.program;

    let everywhere = pipeline
        .checks()
        .find_map(|it| Some(unfinished(&program.method_name(it), &gaps.behind(&[it])?)));
    let on_actions = startup.omissions.iter().find(|it| it.may_guard).map(|it| {
        format!(
            "{} configures the framework with {}, which may add a check",
            program.method_name(it.method),
            it.cause
        )
    });
    let running = gaps.carried_from(&Vec::from_iter(
        pipeline
            .start
            .iter()
            .copied()
            .chain(pipeline.entry_methods()),
    ));
    let of_action = |index: usize| {
        let action = &surface.actions[index];
        let mut globals = surface
            .global_filters
            .iter()
            .filter(|it| it.flavour == action.flavour);
        let global = globals.find_map(|global| {
            let (method, call) = global.call;
            let is_check = global.requirement.is_some()
                || global.filter.as_ref().is_some_and(|it| it.may_refuse);
            let node = code.in_method(method, call)?;
            let runs = running.contains(&method)
                && !gaps.carried.gaps.contains_key(&Item::Method(method))
                && !startup.omits(global.place.file, node.unit().exprs[call].span.start);
            (global.filter.as_ref().and_then(|it| gaps.in_filter(it))).or_else(|| {
                (is_check && !runs).then(|| {
                    format!(
                        "{} adds a check, and cannot do so in the service",
                        program.method_name(method)
                    )
                })
            })
        });
        let hook = || {
            let gap = gaps
                .behind(&action.hooks)
                .filter(|_| may_refuse(code, &action.hooks))?;
            Some(unfinished(&program.type_name(action.controller), &gap))
        };
        global
            .or_else(|| on_actions.clone())
            .or_else(|| action.filters.iter().find_map(|it| gaps.in_filter(it)))
            .or_else(hook)
    };
    let reasons = Vec::from_iter((0..surface.actions.len()).map(of_action));
    for endpoint in &mut surface.endpoints {
        let own = endpoint.actions.iter().find_map(|&it| reasons[it].clone());
        everywhere
            .clone()
            .or(own)
            .inspect(|reason| endpoint.close(reason));
    }
}

/// Leaves in the old system what ASP.NET Core's router cannot tell apart.
pub fn leave_unroutable(surface: &mut Surface) {
    for endpoint in &mut surface.endpoints {
        let actions = Vec::from_iter(endpoint.actions.iter().map(|&it| &surface.actions[it]));
        let by_constraint = actions.iter().find_map(|it| routes::own_constraint(it));
        if let Some(name) = by_constraint {
            endpoint.placement = Placement::Left(format!(
                "its route has the application's own constraint {name}"
            ));
        } else if actions.len() > 1
            && actions[0].flavour != crate::migrate::moves::dotnet::surface::Flavour::WebApi
        {
            endpoint.placement = Placement::Left(
                "an attribute of the application chooses among its actions".to_owned(),
            );
        }
    }
}

/// The actions to route, each with why it is closed. An action is closed as a whole, so its other endpoints close too.
pub fn settle(surface: &mut Surface) -> Map<usize, Option<String>> {
    let mut actions: Map<usize, Option<String>> = Map::default();
    loop {
        let before = actions.clone();
        for endpoint in &mut surface.endpoints {
            let inherited = endpoint
                .actions
                .iter()
                .find_map(|it| actions.get(it)?.clone());
            inherited.inspect(|reason| endpoint.close(reason));
            let reason = match &endpoint.placement {
                Placement::Left(_) => continue,
                Placement::Closed(reason) => Some(reason),
                Placement::Moved => None,
            };
            for &action in &endpoint.actions {
                let known = actions.entry(action).or_default();
                *known = known.take().or(reason.cloned());
            }
        }
        if actions == before {
            return actions;
        }
    }
}
