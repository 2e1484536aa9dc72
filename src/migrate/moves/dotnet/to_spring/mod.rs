//! Web API, MVC's JSON actions and handlers on Spring Boot. `docs/migrating-dotnet-to-java.md` gives the rules.
//!
//! The translator writes the code, with the mappings and support classes of `templates/migrate/dotnet-to-spring`.
//! Before it runs, `startup` and `uses` choose what it leaves out. Afterwards `checks` closes what cannot be guarded,
//! and the other parts add what Spring must be told.

mod application;
mod beans;
mod checks;
mod controllers;
mod cors;
mod models;
mod project;
mod routes;
mod startup;
mod uses;
mod written;

use anyhow::Result;
use include_dir::{Dir, include_dir};

use super::surface::{Login, Surface, identity, inline_source};
use crate::base::distinct;
use crate::migrate::moves::secret_literals;
use crate::migrate::service::{Assignment, Placement, Service};
use crate::resolve::{Code, MethodId, TypeId};
use crate::translate::{self, Input, Mappings, Target, to_java};
use startup::Startup;
use uses::Uses;
use written::{Written, support};

static FRAMEWORK: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates/migrate/dotnet-to-spring");

pub fn service(assignment: &Assignment) -> Result<Service> {
    let tree = assignment.tree;
    let mappings = Mappings::load_with(Target::Java, assignment.mappings, Some(&FRAMEWORK))?;
    let mut input = Input::read_with(tree, Target::Java, &mappings, &[], inline_source)?;
    let code = &Code::new(&input.model);
    let mut surface = Surface::read(assignment, &input.project, code)?;
    routes::leave_what_spring_cannot_match(&mut surface);

    let startup = Startup::read(code, &surface);
    let beans = beans::plan(code, &surface, startup.has_container);
    let uses = Uses::new(&input, code, &startup.omitted);
    let (classes, methods) = roots(&surface, &beans);
    let kept = uses.kept(&classes, &methods);
    let omitted = (startup.omitted.iter().copied())
        .chain(kept.needless)
        .map(|(file, span)| (file, span.start))
        .chain(controllers::replaced_attributes(code, &surface))
        .chain(models::replaced_attributes(code, &kept.types));
    input.adaptation.omitted = omitted.collect();
    input.adaptation.record_annotation = Some(support("DataMembers"));
    input.chosen = kept.types;

    let uses = Uses::new(&input, code, &startup.omitted);
    let (files, names) = to_java::translate(&input);
    let mut written = Written::new(&input, code, names, files);
    let runs_pipeline = checks::close_unguarded(&written, &uses, &beans, &mut surface);
    let mut risks = [surface.risks.clone(), startup.risks.clone()].concat();
    risks.extend(controllers::annotate(
        &mut written,
        &surface,
        &beans,
        &startup,
    ));
    risks.extend(project::culture_risk(&surface));
    risks.extend(models::annotate(&mut written));
    let main_class = application::add(&mut written, &surface, &beans, runs_pipeline);

    let mut files = written.files;
    let (mut translation, dependencies) =
        translate::assemble(tree, &input, &mut files, Target::Java)?;
    let secrets = secret_literals::to_environment(&mut translation, tree);
    let values = surface.settings.read_by(code, uses.expressions());
    let project = project::Project {
        name: assignment.name,
        main_class: &main_class,
        surface: &surface,
        values: &values,
        secrets: &secrets,
        json: &startup.json,
        routes: Some(routes::named(code))
            .filter(|_| project::mentions(&translation, "RouteLinks."))
            .unwrap_or_default(),
        dependencies: &dependencies,
    };
    project.add_to(&mut translation)?;

    let asks_old_system = matches!(surface.login, Login::Remote { .. });
    let mut settings = Vec::from_iter(values.iter().map(|value| value.setting()));
    settings.extend(secrets);
    settings.extend(identity::settings().into_iter().filter(|_| asks_old_system));
    settings.extend(project::folder_settings(&translation));
    let always = surface.pipeline.start.iter().copied();
    let always = always
        .chain(surface.pipeline.entry_methods())
        .map(|method| {
            let place = code.place_of_method(method);
            (tree.file(place.file).path.clone(), place.line)
        });
    Ok(Service {
        code: translation,
        always_run: always.collect(),
        endpoints: Vec::from_iter(surface.endpoints.iter().map(|it| it.placement.clone())),
        settings,
        for_old_system: identity::files()
            .into_iter()
            .filter(|_| asks_old_system)
            .collect(),
        private_paths: Vec::from_iter(asks_old_system.then(|| identity::FOLDER.to_owned())),
        risks: distinct(risks),
    })
}

/// The indexes of the actions, and of the handlers, that the service answers for.
fn served(surface: &Surface) -> (Vec<usize>, Vec<usize>) {
    let endpoints = surface.endpoints.iter();
    let endpoints = endpoints.filter(|it| !matches!(it.placement, Placement::Left(_)));
    (
        distinct(endpoints.clone().flat_map(|it| it.actions.iter().copied())),
        distinct(endpoints.filter_map(|it| it.handler)),
    )
}

/// What the framework creates and calls.
fn roots(surface: &Surface, beans: &beans::Beans) -> (Vec<TypeId>, Vec<MethodId>) {
    let (pipeline, (actions, handlers)) = (&surface.pipeline, served(surface));
    let mut classes = Vec::from_iter(beans.classes().chain(pipeline.application));
    let mut methods = Vec::from_iter(pipeline.entry_methods().chain(pipeline.start.clone()));
    classes.extend(pipeline.modules.iter().map(|module| module.class));
    classes.extend(handlers.iter().map(|&index| surface.handlers[index].class));
    for action in actions.iter().map(|&index| &surface.actions[index]) {
        classes.push(action.controller);
        classes.extend(action.filters.iter().map(|filter| filter.class));
        methods.push(action.method);
    }
    (classes, methods)
}
