//! Servlets, JSPs, Struts 1, JAX-RS and Spring MVC to Spring Boot. `docs/migrating-java.md` gives the rules.

mod annotations;
mod application;
mod beans;
mod descriptor;
mod editor;
mod endpoints;
mod files;
mod filters;
mod guards;
mod java_file;
mod libraries;
mod obstacles;
mod pages;
pub mod pom;
mod project;
mod rules;
mod selection;
mod server;
mod spring;
mod startup;
mod struts;
mod support;
mod system;
mod web_configuration;

use anyhow::Result;

use super::carry::with_original;
use crate::base::Language;
use crate::migrate::service::{Assignment, Service};
use crate::scan;

pub fn service(assignment: &Assignment) -> Result<Service> {
    let (tree, language) = (assignment.tree, Language::Java);
    with_original(tree, language, |original| {
        scan::with_context(
            tree,
            &original.input.project,
            language,
            original.code,
            |context| {
                let system = system::System::new(original, context, assignment)?;
                let libraries = libraries::Libraries::new(&system);
                let beans = beans::Beans::new(&system, &libraries);
                let application =
                    application::Application::read(&system, &libraries, &beans, assignment)?;
                project::assemble(selection::select(&application), assignment)
            },
        )
    })
}
