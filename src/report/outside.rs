//! The databases, services, queues and other systems that the code talks to.

use std::collections::BTreeMap;

use askama::Template;

use super::Section;
use super::survey::Survey;
use super::widgets::{Evidence, counted, listed, number};

/// Places that are shown for one system.
const SHOWN_PLACES: usize = 3;

#[derive(Template)]
#[template(path = "report/outside.html")]
pub struct Outside<'a> {
    pub systems: Vec<System<'a>>,
}

#[derive(Default)]
pub struct System<'a> {
    kind: &'a str,
    name: &'a str,
    technologies: Vec<&'a str>,
    places: usize,
    evidence: Vec<Evidence<'a>>,
}

impl Section for Outside<'_> {
    fn id(&self) -> &'static str {
        "outside"
    }

    fn title(&self) -> &'static str {
        "Outside systems"
    }
}

impl<'a> Outside<'a> {
    pub fn new(survey: &'a Survey) -> Self {
        let mut systems = BTreeMap::new();
        for (_, used) in survey.facts.live_outside_uses() {
            let (kind, name) = (used.kind, used.name.as_str());
            let system = systems.entry((kind, name)).or_insert_with(|| System {
                kind,
                name,
                ..System::default()
            });
            if !system.technologies.contains(&used.technology.as_str()) {
                system.technologies.push(&used.technology);
            }
            system.places += 1;
            if system.evidence.len() < SHOWN_PLACES {
                system.evidence.push(survey.evidence(used.place));
            }
        }
        Self {
            systems: systems.into_values().collect(),
        }
    }

    pub fn databases(&self) -> usize {
        (self
            .systems
            .iter()
            .filter(|system| system.kind == "database"))
        .count()
    }

    pub fn kinds(&self) -> String {
        let groups = self.systems.chunk_by(|one, other| one.kind == other.kind);
        let counts = groups.map(|group| format!("{} ({})", group[0].kind, number(group.len())));
        Vec::from_iter(counts).join(", ")
    }
}
