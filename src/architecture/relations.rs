//! The arrows between elements, each with its evidence.

use std::collections::BTreeMap;

use super::stores::other_store;
use crate::base::Ops;
use crate::facts::{
    Architecture, ComponentId, ContainerKind, Element, Evidence, Facts, MethodFactId, Place,
    Relation,
};

const MAX_EVIDENCE: usize = 5;

#[derive(Default)]
struct Sum {
    verb: &'static str,
    ops: Ops,
    weight: u32,
    evidence: Vec<Evidence>,
}

struct Finder<'f> {
    facts: &'f Facts,
    architecture: &'f Architecture,
    sums: BTreeMap<(Element, Element), Sum>,
}

pub fn find(facts: &Facts, architecture: &Architecture) -> Vec<Relation> {
    let mut finder = Finder {
        facts,
        architecture,
        sums: BTreeMap::new(),
    };
    finder.add_actors();
    finder.add_uses();
    finder.add_stores();
    finder.add_outside_systems();
    let relation = |((from, to), sum): ((Element, Element), Sum)| Relation {
        from,
        to,
        label: match (
            sum.ops.contains(Ops::READ),
            !sum.ops.difference(Ops::READ).is_empty(),
        ) {
            (true, true) => "reads and writes",
            (true, false) => "reads",
            (false, true) => "writes",
            (false, false) => sum.verb,
        }
        .to_owned(),
        weight: sum.weight,
        evidence: sum.evidence,
    };
    finder.sums.into_iter().map(relation).collect()
}

impl Finder<'_> {
    fn add(
        &mut self,
        ends: (Element, Element),
        verb: &'static str,
        place: Place,
        text: impl FnOnce() -> String,
    ) -> &mut Sum {
        let sum = self.sums.entry(ends).or_default();
        sum.verb = verb;
        sum.weight += 1;
        if sum.evidence.len() < MAX_EVIDENCE {
            sum.evidence.push(Evidence {
                text: text(),
                place,
            });
        }
        sum
    }

    fn in_scope(&self, component: ComponentId) -> Option<Element> {
        self.architecture.components[component]
            .kind
            .is_in_scope()
            .then_some(Element::Component(component))
    }

    /// The component and the containers that hold a piece of evidence.
    fn holders(&self, by: Option<MethodFactId>, place: Place) -> Vec<Element> {
        let owner = by
            .and_then(|by| self.facts.code.methods[by].declaration.as_ref())
            .map(|declaration| declaration.owner);
        let component = owner
            .and_then(|owner| self.in_scope(self.architecture.component_of_type[owner.index()]));
        let file = owner.map_or(place.file, |owner| self.facts.code.types[owner].place.file);
        let module = self.facts.file(file).module;
        let applications = || {
            self.architecture
                .containers
                .iter()
                .filter(|(_, container)| container.kind != ContainerKind::Database)
        };
        let is_the_only_one = applications().count() == 1;
        let containers = applications().filter(|(_, container)| {
            is_the_only_one || module.is_some_and(|module| container.modules.contains(&module))
        });
        containers
            .map(|(id, _)| Element::Container(id))
            .chain(component)
            .collect()
    }

    fn add_actors(&mut self) {
        let (facts, architecture) = (self.facts, self.architecture);
        let mut container_of = vec![None; facts.frameworks.entry_points.len()];
        for (id, container) in architecture.containers.iter() {
            container
                .entry_points
                .iter()
                .for_each(|entry| container_of[entry.index()] = Some(Element::Container(id)));
        }
        for (id, actor) in architecture.actors.iter() {
            for &entry_point in &actor.entry_points {
                let entry = &facts.frameworks.entry_points[entry_point];
                let component =
                    self.in_scope(architecture.component_of_entry_point[entry_point.index()]);
                let verb = if actor.is_program {
                    "calls"
                } else if entry.kind == "main" {
                    "starts"
                } else {
                    "uses"
                };
                for target in [
                    Some(Element::System),
                    container_of[entry_point.index()],
                    component,
                ]
                .into_iter()
                .flatten()
                {
                    self.add((Element::Actor(id), target), verb, entry.place, || {
                        entry.label()
                    });
                }
            }
        }
    }

    fn add_uses(&mut self) {
        let (facts, architecture) = (self.facts, self.architecture);
        for dependency in &facts.code.type_dependencies {
            let [from, to] = [dependency.from, dependency.to]
                .map(|ty| self.in_scope(architecture.component_of_type[ty.index()]));
            if let Some(ends) = from.zip(to).filter(|(from, to)| from != to) {
                let name = |ty| facts.code.types[ty].simple_name();
                self.add(ends, "uses", dependency.place, || {
                    format!("{} uses {}", name(dependency.from), name(dependency.to))
                });
            }
        }
    }

    fn add_stores(&mut self) {
        let (facts, architecture) = (self.facts, self.architecture);
        let store_named = |name: &str| {
            let mut stores = architecture
                .containers
                .iter()
                .filter(|(_, container)| container.kind == ContainerKind::Database);
            stores
                .find(|(_, store)| store.name == name)
                .map(|(id, _)| Element::Container(id))
        };
        if let Some(database) = store_named("Database") {
            for access in facts.frameworks.direct_accesses() {
                for holder in self.holders(access.by, access.place) {
                    let text = || {
                        format!(
                            "{} {}",
                            access.ops, facts.frameworks.tables[access.table].name
                        )
                    };
                    self.add((holder, database), "", access.place, text).ops |= access.ops;
                }
            }
        }
        for found in facts
            .frameworks
            .outside_uses
            .iter()
            .filter(|found| found.kind == "database")
        {
            let Some(store) = store_named(other_store(&found.technology).unwrap_or("Database"))
            else {
                continue;
            };
            for holder in self.holders(found.by, found.place) {
                self.add((holder, store), "connects to", found.place, || {
                    format!("{} ({})", found.name, found.technology)
                });
            }
        }
    }

    fn add_outside_systems(&mut self) {
        let (facts, architecture) = (self.facts, self.architecture);
        for (id, system) in architecture.outside_systems.iter() {
            let verb = match system.kind {
                "http" | "soap" => "calls",
                "queue" => "exchanges messages",
                "mail" => "sends mail",
                "ldap" => "looks up",
                "cache" => "caches in",
                _ => "uses",
            };
            for found in system
                .uses
                .iter()
                .map(|&index| &facts.frameworks.outside_uses[index])
            {
                for holder in self
                    .holders(found.by, found.place)
                    .into_iter()
                    .chain([Element::System])
                {
                    let text = || {
                        found.by.map_or_else(
                            || found.technology.clone(),
                            |by| facts.code.methods[by].name.clone(),
                        )
                    };
                    self.add(
                        (holder, Element::OutsideSystem(id)),
                        verb,
                        found.place,
                        text,
                    );
                }
            }
        }
    }
}
