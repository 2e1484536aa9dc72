//! ASP.NET Web API, MVC's JSON actions and handlers to ASP.NET Core.
//!
//! The client's code is carried as it is, with Core's route attributes on its actions. A support library gives it the
//! old types, and runs its filters, events and modules as the old frameworks did.

mod guards;
mod injection;
mod inventory;
mod libraries;
mod program;
mod project;
mod routes;
mod rules;
mod secrets;
mod sections;
mod startup;
mod support;
mod target;

use anyhow::Result;

use super::surface::{Login, Surface, identity};
use crate::base::{Language, Map, Set, distinct};
use crate::frameworks::aspnet::lookup;
use crate::migrate::moves::carry::{Carried, Item, Original, carry, with_original};
use crate::migrate::service::{Assignment, Placement, Service};
use crate::resolve::{MethodId, TypeId};
use guards::Gaps;
use injection::Injection;
use startup::Startup;
use target::Target;

/// Runs on the threads of [`crate::scan::workers`].
pub fn service(assignment: &Assignment) -> Result<Service> {
    with_original(assignment.tree, Language::CSharp, |original| {
        let surface = Surface::read(assignment, &original.input.project, original.code)?;
        Move::new(&Target::new(original)?, surface).finish(assignment.name)
    })
}

/// As a C# literal.
fn quoted(text: &str) -> String {
    let escaped = text.chars().map(|letter| match letter {
        '"' | '\\' => format!("\\{letter}"),
        '\u{0}'..='\u{1f}' | '\u{85}' | '\u{2028}' | '\u{2029}' => {
            format!("\\u{:04x}", u32::from(letter))
        }
        _ => letter.to_string(),
    });
    format!("\"{}\"", String::from_iter(escaped))
}

struct Move<'m, 'c> {
    target: &'m Target<'c>,
    original: Original<'c>,
    surface: Surface,
    startup: Startup,
    injection: Injection,
    /// By the index of each action that the service routes: why it is closed, if it is.
    actions: Map<usize, Option<String>>,
    /// The types that the sections of `Web.config` name, once the code is known to read them.
    configured: Vec<TypeId>,
    risks: Vec<String>,
}

impl<'m, 'c> Move<'m, 'c> {
    fn new(target: &'m Target<'c>, mut surface: Surface) -> Self {
        let code = target.original.code;
        guards::leave_unroutable(&mut surface);
        let actions = guards::settle(&mut surface);
        let routed = surface
            .actions
            .iter()
            .enumerate()
            .filter(|(index, _)| actions.contains_key(index));
        let controllers = distinct(routed.map(|(_, action)| action.controller));
        let can_move = |class| {
            let mut nodes = code.methods(class).into_iter().flat_map(|it| code.body(it));
            nodes.all(|it| target.lacking_type(it.home(), it.ty()).is_none())
        };
        Self {
            target,
            original: target.original,
            startup: Startup::read(target, &surface, &|_| false),
            injection: Injection::plan(code, &surface, &controllers, &can_move),
            configured: Vec::new(),
            risks: surface.risks.clone(),
            actions,
            surface,
        }
    }

    fn roots(&self) -> Vec<Item> {
        let (surface, code) = (&self.surface, self.original.code);
        let actions = surface
            .actions
            .iter()
            .enumerate()
            .filter(|(index, _)| self.actions.contains_key(index));
        let entered = (actions.map(|(_, it)| (it.controller, it.method)))
            .chain(surface.handlers.iter().map(|it| (it.class, it.method)))
            .chain(
                surface
                    .pipeline
                    .modules
                    .iter()
                    .map(|it| (it.class, it.init)),
            );
        let methods = (surface
            .pipeline
            .entry_methods()
            .chain(surface.pipeline.start.iter().copied()))
        .chain(
            self.configured
                .iter()
                .flat_map(|&it| lookup::library_overrides(code, it)),
        );
        let classes = (self
            .injection
            .classes
            .iter()
            .chain(&self.configured)
            .copied())
        .chain(surface.pipeline.application);
        (entered.flat_map(|(class, method)| [Item::Type(class), Item::Method(method)]))
            .chain(methods.map(Item::Method))
            .chain(classes.map(Item::Type))
            .collect()
    }

    /// With the full names of the library types that the result uses.
    fn carry(&self) -> (Carried, Set<String>) {
        let rules = rules::Rules {
            target: self.target,
            surface: &self.surface,
            startup: &self.startup,
            injection: &self.injection,
            actions: &self.actions,
            also_used: Default::default(),
        };
        let carried = carry(self.original, &rules, &self.roots());
        let mut used = rules.also_used.into_inner();
        used.extend(carried.library_types.iter().cloned());
        (carried, used)
    }

    /// What has a gap and can turn nobody away is left out, so that the rest can run.
    fn leave_out_what_would_throw(&mut self, gaps: &Gaps) {
        let (program, pipeline) = (self.original.code.program, &mut self.surface.pipeline);
        let mut runs = |method: MethodId, may_refuse: bool| {
            let gap = gaps.behind(&[method]).filter(|_| !may_refuse);
            self.risks.extend(gap.iter().map(|gap| {
                format!(
                    "{} does not run in the service, as {gap} cannot be moved.",
                    program.method_name(method)
                )
            }));
            gap.is_none()
        };
        pipeline.events.retain(|it| runs(it.method, it.may_refuse));
        pipeline.modules.retain(|it| runs(it.init, it.may_refuse));
        self.startup = Startup::read(self.target, &self.surface, &|it| {
            gaps.behind(&[it]).is_some()
        });
    }

    fn finish(mut self, name: &str) -> Result<Service> {
        let code = self.original.code;
        let (mut carried, used) = self.carry();
        let sections = sections::needed(code, &self.surface, &carried, &used);
        self.configured = sections::classes(code, &self.surface, &sections);
        if !self.configured.is_empty() {
            carried = self.carry().0;
        }
        self.leave_out_what_would_throw(&Gaps {
            code,
            carried: &carried,
        });
        let carried = &self.carry().0;
        guards::close(&mut self.surface, &self.startup, &Gaps { code, carried });
        self.actions = guards::settle(&mut self.surface);
        let (mut carried, used) = self.carry();

        let mut settings = secrets::conclude(self.original, &mut carried.translation);
        let project =
            project::Project::new(&self, &carried, used, &sections).write(name, &mut settings)?;
        let (files, risks) = project;
        carried.translation.files.extend(files);
        self.risks.extend(risks);
        let omitted = self.startup.omissions.iter().filter(|it| !it.is_needless);
        self.risks.extend(omitted.map(|it| {
            format!(
                "A statement of {} is left out, for {}.",
                code.program.method_name(it.method),
                it.cause
            )
        }));
        let asks_old_system = self.asks_old_system();
        Ok(Service {
            always_run: self.always_run(),
            code: carried.translation,
            endpoints: self
                .surface
                .endpoints
                .into_iter()
                .map(|it| it.placement)
                .collect(),
            settings,
            for_old_system: if asks_old_system {
                identity::files()
            } else {
                Vec::new()
            },
            private_paths: Vec::from_iter(asks_old_system.then(|| identity::FOLDER.to_owned())),
            risks: distinct(self.risks),
        })
    }

    fn asks_old_system(&self) -> bool {
        matches!(self.surface.login, Login::Remote { .. })
            && self
                .surface
                .endpoints
                .iter()
                .any(|it| it.placement == Placement::Moved)
    }

    fn always_run(&self) -> Vec<(String, u32)> {
        let code = self.original.code;
        let is_used = |flavour| self.surface.actions.iter().any(|it| it.flavour == flavour);
        let filters = self
            .surface
            .global_filters
            .iter()
            .filter(|it| is_used(it.flavour));
        let filters = filters
            .filter_map(|it| it.filter.as_ref())
            .flat_map(|it| lookup::library_overrides(code, it.class));
        let places = (self.surface.pipeline.entry_methods().chain(filters))
            .map(|it| code.place_of_method(it));
        places
            .map(|it| (self.original.tree.file(it.file).path.clone(), it.line))
            .collect()
    }
}
