//! The whole model in Structurizr's DSL, with every relation.

use anyhow::Result;
use askama::Template;

use super::shapes::shape_of;
use super::text::structurizr;
use super::view::Style;
use crate::base::Set;
use crate::facts::{ContainerId, Element, Facts};

struct Declared {
    id: String,
    keyword: &'static str,
    name: String,
    description: String,
    technology: String,
    tag: &'static str,
}

struct Relationship {
    from: String,
    to: String,
    label: String,
}

#[derive(Template)]
#[template(path = "c4/workspace.dsl", escape = "none")]
struct Workspace {
    system: Declared,
    others: Vec<Declared>,
    /// Each with its components.
    containers: Vec<(Declared, Vec<Declared>)>,
    relationships: Vec<Relationship>,
}

/// A component that lies in several containers is declared in each.
fn id(element: Element, container: Option<ContainerId>) -> String {
    match element {
        Element::System => "scanned".to_owned(),
        Element::Actor(id) => format!("actor{}", id.index()),
        Element::OutsideSystem(id) => format!("outside{}", id.index()),
        Element::Container(id) => format!("container{}", id.index()),
        Element::Component(id) => format!(
            "component{}_{}",
            container.map_or(0, ContainerId::index),
            id.index()
        ),
    }
}

/// Siblings must have distinct names.
fn declare(
    facts: &Facts,
    elements: impl Iterator<Item = Element>,
    container: Option<ContainerId>,
) -> Vec<Declared> {
    let mut taken = Set::default();
    let declared = elements.map(|element| {
        let shape = shape_of(facts, element);
        let written = Some(structurizr(&shape.name))
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| "Unnamed".to_owned());
        let mut names = std::iter::once(written.clone())
            .chain((2..).map(|number| format!("{written} ({number})")));
        Declared {
            id: id(element, container),
            keyword: if shape.style == Style::Person {
                "person"
            } else {
                "softwareSystem"
            },
            name: names
                .find(|name| taken.insert(name.to_lowercase()))
                .unwrap_or_default(),
            description: structurizr(&shape.description),
            technology: structurizr(&shape.technology),
            tag: shape.style.name(),
        }
    });
    declared.collect()
}

pub fn workspace(facts: &Facts) -> Result<String> {
    let architecture = &facts.architecture;
    let outside = (architecture.actors.ids().map(Element::Actor)).chain(
        architecture
            .outside_systems
            .ids()
            .map(Element::OutsideSystem),
    );
    let mut others = declare(facts, std::iter::once(Element::System).chain(outside), None);
    let components = architecture.containers.iter().map(|(id, container)| {
        declare(
            facts,
            container.components.iter().copied().map(Element::Component),
            Some(id),
        )
    });
    let containers = declare(
        facts,
        architecture.containers.ids().map(Element::Container),
        None,
    )
    .into_iter()
    .zip(components)
    .collect();

    let mut relationships = Vec::new();
    for relation in &architecture.relations {
        let components: Vec<_> = [relation.from, relation.to]
            .into_iter()
            .filter_map(|end| match end {
                Element::Component(id) => Some(id),
                _ => None,
            })
            .collect();
        let holders = architecture.containers.iter().filter(|(_, container)| {
            components
                .iter()
                .all(|component| container.components.contains(component))
        });
        let scopes: Vec<Option<ContainerId>> = if components.is_empty() {
            vec![None]
        } else {
            holders.map(|(id, _)| Some(id)).collect()
        };
        let relationship = |scope| Relationship {
            from: id(relation.from, scope),
            to: id(relation.to, scope),
            label: structurizr(&relation.label),
        };
        relationships.extend(scopes.into_iter().map(relationship));
    }
    Ok(Workspace {
        system: others.remove(0),
        others,
        containers,
        relationships,
    }
    .render()?
        + "\n")
}
