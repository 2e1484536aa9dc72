//! What the script draws on demand, as JSON. `templates/report/script/data.js` gives its types.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};

use super::Source;
use super::architecture::Blueprints;
use super::chains::{Chains, short_name};
use super::excerpts::{self, Excerpt};
use super::survey::Survey;
use crate::base::Id;
use crate::c4::{Subject, View};
use crate::facts::{Element, Facts, Origin, Place};
use crate::plan::Plan;

/// The index of a file, and a line.
pub type At = (usize, u32);

pub fn at(place: Place) -> At {
    (place.file.index(), place.line)
}

fn indices<T>(ids: &[Id<T>]) -> Vec<usize> {
    ids.iter().map(|id| id.index()).collect()
}

/// Long lists have tuples for rows, which keeps the page small.
#[derive(Serialize)]
struct Payload<'a, Files, Types, Accesses, Findings> {
    source: &'static str,
    files: Files,
    types: Types,
    accesses: Accesses,
    findings: Findings,
    messages: &'a [crate::source::Masked],
    rules: BTreeMap<usize, Value>,
    modules: Vec<&'a str>,
    /// The kind of each use of an outside system.
    outside: Vec<&'static str>,
    entries: Vec<Entry<'a>>,
    tables: Vec<Value>,
    keys: Vec<Value>,
    components: Vec<Value>,
    slices: Vec<Value>,
    views: Vec<Value>,
    chains: &'a Chains<'a>,
    excerpts: BTreeMap<usize, Excerpt>,
}

#[derive(Serialize)]
struct Entry<'a> {
    label: String,
    kind: &'a str,
    handler: &'a str,
    guard: Option<String>,
    at: At,
    first: usize,
    component: usize,
    /// Each with the bits of what is done to it, and 1 if only an indirect step reaches it.
    tables: Vec<(usize, u8, u8)>,
}

/// Safe inside a `script` element. Call it after the sections are built, as they name evidence too.
pub fn json(
    survey: &Survey,
    plan: &Plan,
    blueprints: &Blueprints,
    source: Source,
) -> serde_json::Result<String> {
    let facts = survey.facts;
    let chains = Chains::new(facts);
    let places = evidence(survey, plan, blueprints).chain(chains.places.iter().copied());
    let payload = Payload {
        source: match source {
            Source::Tree(_) => "shown",
            Source::Gone => "gone",
            Source::Withheld => "withheld",
        },
        files: files(survey),
        types: types(facts),
        accesses: accesses(facts),
        findings: findings(facts),
        messages: facts.rules.messages.items(),
        rules: rules(facts),
        modules: (0..facts.modules.len())
            .map(|index| survey.module_label(Id::new(index)))
            .collect(),
        outside: Vec::from_iter(facts.frameworks.outside_uses.iter().map(|it| it.kind)),
        entries: entries(facts),
        tables: tables(facts),
        keys: keys(facts),
        components: components(facts),
        slices: slices(plan),
        views: blueprints.views().map(|it| view(facts, it)).collect(),
        chains: &chains,
        excerpts: excerpts::gather(facts, source, places),
    };
    Ok(serde_json::to_string(&payload)?.replace('<', "\\u003c"))
}

/// The most important first.
fn evidence<'a>(
    survey: &'a Survey,
    plan: &'a Plan,
    blueprints: &'a Blueprints,
) -> impl Iterator<Item = Place> {
    let facts = survey.facts;
    let arrows = blueprints.views().flat_map(|view| &view.arrows);
    let shapes = blueprints.views().flat_map(|view| &view.shapes);
    let drawn_types = shapes.flat_map(|shape| &shape.subjects);
    let drawn_types = drawn_types.filter_map(|subject| match subject {
        Subject::Type(id) => Some(facts.code.types[*id].place),
        Subject::Element(_) => None,
    });
    // A finding holds its own line, so a few of each rule are enough.
    let by_rule = (facts.rules.findings).chunk_by(|one, other| one.rule == other.rule);
    let first_findings = by_rule.flat_map(|same| same.iter().take(20));
    let first_findings = first_findings.filter_map(|finding| {
        Some(Place {
            file: finding.file?,
            line: finding.line?,
        })
    });
    (arrows.flat_map(|arrow| &arrow.evidence).map(|it| it.place))
        .chain(drawn_types)
        .chain(
            plan.slices
                .iter()
                .flat_map(|it| &it.drags)
                .map(|it| it.evidence.place),
        )
        .chain(survey.cited_places())
        .chain(facts.frameworks.accesses.items().iter().map(|it| it.place))
        .chain(first_findings)
        .chain(facts.code.types.items().iter().map(|it| it.place))
}

fn files(survey: &Survey) -> impl Serialize {
    let mut commits = vec![0; survey.files.len()];
    for hotspot in &survey.facts.history.hotspots {
        commits[hotspot.file.index()] = hotspot.commits;
    }
    let rows = survey.files.iter().zip(commits).map(|(file, commits)| {
        (
            file.fact.path.as_str(),
            file.fact.module.map(Id::index),
            file.tally.code_lines,
            file.tally.complexity,
            commits,
            u8::from(file.fact.origin == Origin::Own),
        )
    });
    rows.collect::<Vec<_>>()
}

fn types(facts: &Facts) -> impl Serialize {
    let architecture = &facts.architecture;
    let rows = facts.code.types.iter().map(|(id, declared)| {
        (
            declared.name.as_str(),
            at(declared.place),
            declared.lines,
            architecture.component_of_type[id.index()].index(),
            architecture.layer_of_type[id.index()].map_or("", |layer| layer.name()),
        )
    });
    rows.collect::<Vec<_>>()
}

fn accesses(facts: &Facts) -> impl Serialize {
    let rows = facts.frameworks.accesses.items().iter().map(|access| {
        let owner = access.class.or_else(|| facts.code.owner_of(access.by?));
        let statement = access.statement.as_str();
        (
            access.table.index(),
            access.ops.to_string(),
            access.by.map_or("", |by| short_name(facts, by)),
            owner.map(|owner| facts.architecture.component_of_type[owner.index()].index()),
            at(access.place),
            u8::from(access.is_indirect),
            &statement[..statement.floor_char_boundary(400)],
        )
    });
    rows.collect::<Vec<_>>()
}

fn findings(facts: &Facts) -> impl Serialize {
    let rows = facts.rules.findings.iter().map(|finding| {
        (
            finding.rule.index(),
            finding.file.map(Id::index),
            finding.line,
            finding.method.map(Id::index),
            finding.message.index(),
            finding.snippet.as_str(),
            finding.suppressed.as_deref(),
        )
    });
    rows.collect::<Vec<_>>()
}

fn rules(facts: &Facts) -> BTreeMap<usize, Value> {
    let by_rule = (facts.rules.findings).chunk_by(|one, other| one.rule == other.rule);
    let rows = by_rule.map(|same| {
        let rule = &facts.rules.rules[same[0].rule];
        let is_web = |url: &str| url.starts_with("https://") || url.starts_with("http://");
        let links: Vec<_> = rule.links.iter().filter(|(_, url)| is_web(url)).collect();
        let row = json!({
            "name": rule.name, "description": rule.description, "category": rule.category,
            "effort": rule.effort, "links": links,
        });
        (same[0].rule.index(), row)
    });
    rows.collect()
}

fn entries(facts: &Facts) -> Vec<Entry<'_>> {
    let entry_points = &facts.frameworks.entry_points;
    let mut reached = vec![Vec::new(); entry_points.len()];
    let direct = facts.chains.reached_tables.iter().map(|row| (row, 0));
    for (row, is_indirect) in direct.chain(facts.chains.added_tables.iter().map(|it| (&it.0, 1))) {
        let ops = row.ops.bits();
        reached[row.entry_point.index()].push((row.table.index(), ops, is_indirect));
    }
    let rows = entry_points
        .iter()
        .zip(reached)
        .map(|((id, entry), mut tables)| {
            tables.sort_unstable();
            Entry {
                label: entry.label(),
                kind: entry.kind,
                handler: &entry.handler,
                guard: entry.guard.text(),
                at: at(entry.place),
                first: entry.first.index(),
                component: facts.architecture.component_of_entry_point[id.index()].index(),
                tables,
            }
        });
    rows.collect()
}

fn tables(facts: &Facts) -> Vec<Value> {
    let rows = facts.frameworks.tables.iter().map(|(id, table)| {
        json!({
            "name": table.name, "at": at(table.place), "columns": table.columns,
            "owner": facts.architecture.owner_of_table[id.index()].map(Id::index),
        })
    });
    rows.collect()
}

fn keys(facts: &Facts) -> Vec<Value> {
    let rows = facts.frameworks.foreign_keys.iter().map(|key| {
        json!({
            "table": key.table.index(), "target": key.target.index(),
            "columns": key.columns, "at": at(key.place),
        })
    });
    rows.collect()
}

fn components(facts: &Facts) -> Vec<Value> {
    let rows = facts.architecture.components.items().iter().map(|it| {
        json!({
            "name": it.name, "kind": it.kind.name(), "isInScope": it.kind.is_in_scope(),
            "lines": it.lines, "types": indices(&it.types),
            "entries": indices(&it.entry_points), "tables": indices(&it.tables),
        })
    });
    rows.collect()
}

fn slices(plan: &Plan) -> Vec<Value> {
    let rows = plan.slices.iter().map(|slice| {
        json!({
            "id": slice.id, "name": slice.name, "types": indices(&slice.types),
            "entries": indices(&[&slice.endpoints[..], &slice.other_entry_points].concat()),
            "tables": indices(&slice.tables), "screens": indices(&slice.screens),
        })
    });
    rows.collect()
}

fn view(facts: &Facts, view: &View) -> Value {
    let shapes = view.shapes.iter().map(|shape| {
        let subjects = shape.subjects.iter().map(|it| subject(facts, *it));
        json!({
            "name": shape.name, "kind": shape.stereotype(), "description": shape.description,
            "drill": shape.drill, "subjects": Vec::from_iter(subjects),
        })
    });
    let arrows = view.arrows.iter().map(|arrow| {
        let evidence = arrow.evidence.iter().map(|it| (&it.text, at(it.place)));
        json!({
            "from": arrow.from, "to": arrow.to, "label": arrow.label, "weight": arrow.weight,
            "evidence": Vec::from_iter(evidence),
        })
    });
    json!({
        "key": view.key, "title": view.title, "parent": view.parent, "boundary": view.boundary,
        "shapes": Vec::from_iter(shapes), "arrows": Vec::from_iter(arrows),
    })
}

/// What a box stands for.
fn subject(facts: &Facts, subject: Subject) -> Value {
    let architecture = &facts.architecture;
    match subject {
        Subject::Type(id) => json!({"type": id.index()}),
        Subject::Element(Element::Component(id)) => json!({"components": [id.index()]}),
        Subject::Element(Element::System) => json!({}),
        Subject::Element(Element::Actor(id)) => {
            json!({"entries": indices(&architecture.actors[id].entry_points)})
        }
        Subject::Element(Element::Container(id)) => {
            let container = &architecture.containers[id];
            json!({
                "components": indices(&container.components),
                "entries": indices(&container.entry_points), "tables": indices(&container.tables),
            })
        }
        Subject::Element(Element::OutsideSystem(id)) => {
            let uses = architecture.outside_systems[id].uses.iter().map(|&index| {
                let used = &facts.frameworks.outside_uses[index];
                (&used.name, at(used.place))
            });
            json!({"evidence": Vec::from_iter(uses)})
        }
    }
}
