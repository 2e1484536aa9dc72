//! The name and caption of each element's box.

use super::code::code_key;
use super::view::{Shape, Style, Subject};
use super::views::components_key;
use crate::base::counted;
use crate::facts::{ComponentKind, ContainerKind, Element, Facts};

/// `3 endpoints, 2 tables`, without what is zero.
fn counts(parts: &[(usize, &str)]) -> String {
    parts
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, noun)| counted(count, noun))
        .collect::<Vec<_>>()
        .join(", ")
}

pub(super) fn shape_of(facts: &Facts, element: Element) -> Shape {
    let architecture = &facts.architecture;
    let entry_points = |ids: &[crate::facts::EntryPointId]| {
        ids.iter()
            .filter(|&&id| facts.frameworks.entry_points[id].first == id)
            .count()
    };
    let (name, style, technology, description, drill) = match element {
        Element::Actor(id) => {
            let actor = &architecture.actors[id];
            (
                &actor.name,
                if actor.is_program {
                    Style::Outside
                } else {
                    Style::Person
                },
                "",
                actor.description.clone(),
                None,
            )
        }
        Element::System => {
            let areas = architecture
                .components
                .items()
                .iter()
                .filter(|component| component.kind == ComponentKind::Business)
                .count();
            let description = counts(&[
                (areas, "business area"),
                (facts.frameworks.endpoints().count(), "endpoint"),
                (facts.frameworks.tables.len(), "table"),
            ]);
            (
                &facts.about.system,
                Style::System,
                "",
                description,
                Some("containers".to_owned()),
            )
        }
        Element::Container(id) => {
            let container = &architecture.containers[id];
            let style = if container.kind == ContainerKind::Database {
                Style::Database
            } else {
                Style::Container
            };
            let size = counts(&[
                (entry_points(&container.entry_points), "entry point"),
                (container.tables.len(), "table"),
            ]);
            let description = match (style, size.is_empty()) {
                (Style::Database, _) => size,
                (_, true) => format!("A {}", container.kind.name()),
                (_, false) => format!("A {} with {size}", container.kind.name()),
            };
            let drill = (!container.components.is_empty()).then(|| components_key(id, container));
            (
                &container.name,
                style,
                container.technology.as_str(),
                description,
                drill,
            )
        }
        Element::Component(id) => {
            let component = &architecture.components[id];
            let style = if component.kind == ComponentKind::Shared {
                Style::Shared
            } else {
                Style::Component
            };
            let description = counts(&[
                (component.types.len(), "type"),
                (entry_points(&component.entry_points), "entry point"),
                (component.tables.len(), "table"),
            ]);
            (
                &component.name,
                style,
                "",
                description,
                (!component.types.is_empty()).then(|| code_key(id, component)),
            )
        }
        Element::OutsideSystem(id) => {
            let system = &architecture.outside_systems[id];
            (
                &system.name,
                Style::Outside,
                system.technology.as_str(),
                String::new(),
                None,
            )
        }
    };
    Shape {
        name: name.clone(),
        style,
        technology: technology.to_owned(),
        description,
        is_inside: false,
        subjects: vec![Subject::Element(element)],
        drill,
    }
}
