//! Layers, the uses that go against them, and cycles among components.

use askama::Template;

use super::Section;
use super::modules::Usage;
use super::survey::Survey;
use super::widgets::{Breakdown, Evidence, Qualified, counted, listed, number};
use crate::facts::{ComponentId, Layer, TypeFactId};

#[derive(Template)]
#[template(path = "report/layers.html")]
pub struct Layers<'a> {
    breakdown: Breakdown,
    /// Each with the type and the layer at both ends.
    violations: Vec<([(Qualified<'a>, &'static str); 2], Evidence<'a>)>,
    pub cycles: Vec<Tangle<'a>>,
}

pub struct Tangle<'a> {
    pub members: Vec<&'a str>,
    example: Vec<Usage<'a>>,
    cuts: Vec<Usage<'a>>,
}

impl Section for Layers<'_> {
    fn id(&self) -> &'static str {
        "layers"
    }

    fn title(&self) -> &'static str {
        "Layers"
    }
}

impl<'a> Layers<'a> {
    pub fn new(survey: &'a Survey) -> Self {
        let (architecture, types) = (&survey.facts.architecture, &survey.facts.code.types);
        let layer_of = |id: TypeFactId| architecture.layer_of_type[id.index()];
        let components = architecture.components.items().iter();
        let in_scope = components.filter(|it| it.kind.is_in_scope());
        let layers: Vec<_> = in_scope
            .flat_map(|it| &it.types)
            .map(|&id| layer_of(id))
            .collect();
        let parts = [
            (Some(Layer::Presentation), "firm"),
            (Some(Layer::Service), "mild"),
            (Some(Layer::DataAccess), "teal"),
            (Some(Layer::Domain), "plum"),
            (Some(Layer::Support), "olive"),
            (None, "absent"),
        ]
        .map(|(layer, tone)| {
            let count = layers.iter().filter(|&&other| other == layer).count();
            (layer.map_or("not known", Layer::name), tone, count)
        });
        let end = |id| {
            let layer = layer_of(id).map_or("", Layer::name);
            (Qualified::plain(types[id].simple_name()), layer)
        };
        let name = |id: ComponentId| architecture.components[id].name.as_str();
        let usage = |step| Usage::new(survey, step, |id| Qualified::plain(name(id)));
        let cycles = architecture.cycles.iter().map(|cycle| Tangle {
            members: cycle.members.iter().map(|&id| name(id)).collect(),
            example: cycle.example.iter().map(usage).collect(),
            cuts: cycle.cuts.iter().map(usage).collect(),
        });
        Self {
            breakdown: Breakdown::new(&parts),
            violations: (architecture.violations.iter())
                .map(|it| ([it.from, it.to].map(end), survey.evidence(it.place)))
                .collect(),
            cycles: cycles.collect(),
        }
    }
}
