//! Chooses the shapes of the context, container and component views.

use std::collections::BTreeMap;

use super::shapes::shape_of;
use super::text::slug;
use super::view::{Arrow, Level, Shape, Subject, View};
use crate::base::{counted, listed};
use crate::facts::{Container, ContainerId, ContainerKind, Element, Facts, OutsideSystem};

/// More shapes inside one frame are split into groups, each with a view of its own.
const MAX_INSIDE: usize = 18;
const MAX_CONTAINERS: usize = 10;
/// More outside systems are grouped by kind.
const MAX_OUTSIDE_SYSTEMS: usize = 6;
/// Beside components there is room for only this many people, and this many outside systems.
const MAX_BESIDE_COMPONENTS: usize = 2;

/// The context first, and every view after the one that leads to it.
pub fn views(facts: &Facts) -> Vec<View> {
    let architecture = &facts.architecture;
    let system = &facts.about.system;
    let mut builder = Builder {
        facts,
        views: Vec::new(),
    };
    builder.add(
        Frame {
            key: "context".into(),
            title: format!("{system}: system context"),
            level: Level::Context,
            parent: None,
            boundary: None,
            whole: Element::System,
        },
        vec![Element::System],
    );

    let mut containers: Vec<_> = architecture.containers.iter().collect();
    containers.sort_by_key(|(_, container)| {
        (
            container.kind != ContainerKind::Database,
            std::cmp::Reverse(container.entry_points.len()),
        )
    });
    let frame = Frame {
        key: "containers".into(),
        title: format!("{system}: containers"),
        level: Level::Containers,
        parent: Some("context".into()),
        boundary: Some(system.clone()),
        whole: Element::System,
    };
    builder.add(
        frame,
        containers
            .iter()
            .map(|(id, _)| Element::Container(*id))
            .collect(),
    );

    for (id, container) in architecture
        .containers
        .iter()
        .filter(|(_, container)| !container.components.is_empty())
    {
        let key = components_key(id, container);
        let leads_here = |view: &&View| {
            view.shapes
                .iter()
                .any(|shape| shape.drill.as_ref() == Some(&key))
        };
        let parent = builder
            .views
            .iter()
            .find(leads_here)
            .map(|view| view.key.clone());
        let mut components = container.components.clone();
        components
            .sort_by_key(|&component| std::cmp::Reverse(architecture.components[component].lines));
        let frame = Frame {
            key,
            title: format!("{}: components", container.name),
            level: Level::Components,
            parent,
            boundary: Some(container.name.clone()),
            whole: Element::Container(id),
        };
        builder.add(
            frame,
            components.into_iter().map(Element::Component).collect(),
        );
    }
    builder.views
}

pub(super) fn components_key(id: ContainerId, container: &Container) -> String {
    format!("components-{}-{}", id.index() + 1, slug(&container.name))
}

struct Frame {
    key: String,
    title: String,
    level: Level,
    parent: Option<String>,
    boundary: Option<String>,
    /// What the frame stands for.
    whole: Element,
}

struct Builder<'f> {
    facts: &'f Facts,
    views: Vec<View>,
}

impl Builder<'_> {
    /// `inside` has the most important first. What does not fit goes to a further view.
    fn add(&mut self, frame: Frame, mut inside: Vec<Element>) {
        let limit = if frame.level == Level::Containers {
            MAX_CONTAINERS
        } else {
            MAX_INSIDE
        };
        let overflow = if inside.len() > limit {
            inside.split_off(limit - 1)
        } else {
            Vec::new()
        };
        let more_key = format!(
            "{}--last-{}",
            frame.key.split("--").next().unwrap_or_default(),
            overflow.len()
        );
        let mut shapes: Vec<Shape> = inside.iter().map(|&element| self.shape(element)).collect();
        if !overflow.is_empty() {
            let name = format!("{} more", overflow.len());
            shapes.push(Shape {
                drill: Some(more_key.clone()),
                ..self.group(name, &overflow)
            });
        }
        shapes
            .iter_mut()
            .for_each(|shape| shape.is_inside = frame.boundary.is_some());
        inside.extend(&overflow);
        shapes.extend(self.neighbours(&inside, &frame));

        let place: BTreeMap<Element, usize> = (shapes.iter().enumerate())
            .flat_map(|(index, shape)| {
                shape
                    .subjects
                    .iter()
                    .filter_map(move |subject| match subject {
                        Subject::Element(element) => Some((*element, index)),
                        Subject::Type(_) => None,
                    })
            })
            .collect();
        let relations =
            self.facts.architecture.relations.iter().filter(|relation| {
                inside.contains(&relation.from) || inside.contains(&relation.to)
            });
        let arrows = relations.filter_map(|relation| {
            Some(Arrow {
                from: Some(*place.get(&relation.from)?),
                to: Some(*place.get(&relation.to)?),
                label: relation.label.clone(),
                weight: relation.weight,
                is_two_way: false,
                evidence: relation.evidence.clone(),
            })
        });
        let Frame {
            key,
            title,
            level,
            parent,
            boundary,
            whole,
        } = frame;
        let view = View {
            key: key.clone(),
            title: title.clone(),
            level,
            parent,
            boundary: boundary.clone(),
            arrows: arrows.collect(),
            shapes,
            notes: Vec::new(),
        };
        self.views.push(if level == Level::Components {
            view.simplify()
        } else {
            view.merge_arrows()
        });
        if !overflow.is_empty() {
            let title = format!("{}, continued", title.trim_end_matches(", continued"));
            self.add(
                Frame {
                    key: more_key,
                    title,
                    level,
                    parent: Some(key),
                    boundary,
                    whole,
                },
                overflow,
            );
        }
    }

    /// The people, stores and outside systems that have an arrow to or from what is inside.
    fn neighbours(&self, inside: &[Element], frame: &Frame) -> Vec<Shape> {
        let level = frame.level;
        let architecture = &self.facts.architecture;
        let ends = architecture
            .relations
            .iter()
            .flat_map(|relation| [(relation.from, relation.to), (relation.to, relation.from)]);
        let mut found: Vec<Element> = ends
            .filter(|(near, far)| inside.contains(near) && !inside.contains(far))
            .map(|(_, far)| far)
            .collect();
        found.sort_unstable();
        found.dedup();
        if level == Level::Components {
            // A component may lie in several containers, and meet different neighbours in each.
            let meets_whole = |far: Element| {
                architecture.relations.iter().any(|relation| {
                    [(frame.whole, far), (far, frame.whole)].contains(&(relation.from, relation.to))
                })
            };
            found.retain(|&far| meets_whole(far));
        }
        let only = |test: &dyn Fn(&Element) -> bool| {
            found.iter().copied().filter(test).collect::<Vec<_>>()
        };
        let is_program = |element: &Element| matches!(element, Element::Actor(id) if architecture.actors[*id].is_program);
        let people = only(&|element| matches!(element, Element::Actor(_)) && !is_program(element));
        let stores = only(
            &|element| matches!(element, Element::Container(id) if architecture.containers[*id].kind == ContainerKind::Database),
        );
        let systems = only(&|element| matches!(element, Element::OutsideSystem(_)));
        let each = |elements: &[Element]| {
            elements
                .iter()
                .map(|&element| self.shape(element))
                .collect::<Vec<_>>()
        };

        let is_crowded = |elements: &[Element]| {
            level == Level::Components && elements.len() > MAX_BESIDE_COMPONENTS
        };
        let mut shapes = if is_crowded(&people) {
            vec![self.group("Users".to_owned(), &people)]
        } else {
            each(&people)
        };
        shapes.extend(each(&only(&is_program)));
        shapes.extend(each(&stores));
        if is_crowded(&systems) {
            shapes.push(self.group(counted(systems.len(), "outside system"), &systems));
        } else if systems.len() > MAX_OUTSIDE_SYSTEMS {
            let kind = |element: &Element| match element {
                Element::OutsideSystem(id) => architecture.outside_systems[*id].kind,
                _ => "",
            };
            shapes.extend(
                systems
                    .chunk_by(|a, b| kind(a) == kind(b))
                    .map(|same| match same {
                        [only] => self.shape(*only),
                        _ => self.group(
                            counted(same.len(), OutsideSystem::noun(kind(&same[0]))),
                            same,
                        ),
                    }),
            );
        } else {
            shapes.extend(each(&systems));
        }
        shapes
    }

    fn group(&self, name: String, elements: &[Element]) -> Shape {
        let members: Vec<Shape> = elements
            .iter()
            .map(|&element| self.shape(element))
            .collect();
        let names: Vec<&str> = members.iter().map(|member| member.name.as_str()).collect();
        Shape {
            name,
            style: members[0].style,
            technology: String::new(),
            description: listed(&names, 3),
            is_inside: false,
            subjects: elements.iter().copied().map(Subject::Element).collect(),
            drill: None,
        }
    }

    fn shape(&self, element: Element) -> Shape {
        shape_of(self.facts, element)
    }
}
