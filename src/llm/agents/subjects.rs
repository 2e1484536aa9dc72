//! What each agent is asked about, from the facts alone.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::Scope;
use crate::base::{Map, Ops, Set};
use crate::facts::{BusinessRuleFact, Element, EntryPointId, Facts, TypeFactId};
use crate::plan::Plan;
use crate::tools::NameKind;
use crate::tools::briefs::{self, Brief};

const LISTED: usize = 40;
const RULES_AT_ONCE: usize = 8;
const LINES_AROUND_RULE: u32 = 3;

#[derive(Default)]
pub struct Subject {
    /// The same in a later scan.
    pub key: String,
    pub title: String,
    /// The facts about it. A note is current only while they stay the same.
    pub(super) brief: String,
    pub(super) code: Vec<Code>,
    /// What the consultant wants or asks.
    pub(super) request: String,
    /// The ids of the business rules in it.
    pub(super) rules: Vec<String>,
}

pub(super) enum Code {
    Behind(String, NameKind),
    /// A path, and the arguments of the `source` operation.
    Lines(String, Value),
}

fn behind_entry_point(facts: &Facts, id: EntryPointId) -> Code {
    let entry = &facts.frameworks.entry_points[id];
    let kind = match (&entry.verb, entry.handler_method) {
        (Some(_), _) => NameKind::EntryPoint,
        (None, Some(_)) => NameKind::Method,
        (None, None) => NameKind::Type,
    };
    Code::Behind(entry.label(), kind)
}

fn lines(path: &str, first: u32, last: u32) -> Code {
    const MAX_LINES: u32 = 30;
    let line = first.saturating_sub(LINES_AROUND_RULE).max(1);
    let count = ((last + 2).saturating_sub(line)).clamp(1, MAX_LINES);
    Code::Lines(
        path.to_owned(),
        json!({"file": path, "line": line, "count": count}),
    )
}

impl Subject {
    /// The most important first. `request` is the goal or the question.
    pub fn all(scope: Scope, facts: &Facts, plan: &Plan, request: &str) -> Vec<Self> {
        let whole = |title: &str, brief: String| {
            vec![Self {
                title: title.to_owned(),
                brief,
                request: request.to_owned(),
                ..Self::default()
            }]
        };
        match scope {
            Scope::System => vec![Self {
                title: facts.about.system.clone(),
                brief: briefs::system(facts) + &briefs::plan(plan),
                ..Self::default()
            }],
            Scope::Goal => whole(
                request,
                briefs::plan(plan) + &briefs::system(facts) + &structure(facts),
            ),
            Scope::Question => whole(request, briefs::system(facts) + &ways_in(facts)),
            Scope::Party => parties(facts),
            Scope::Component => components(facts),
            Scope::Chain => chains(facts),
            Scope::Slice => Vec::from_iter(plan.slices.iter().map(|slice| {
                Self {
                    key: slice.id.clone(),
                    title: slice.name.clone(),
                    brief: briefs::slice(facts, slice, LISTED),
                    code: Vec::from_iter(
                        slice
                            .endpoints
                            .iter()
                            .take(2)
                            .map(|&id| behind_entry_point(facts, id)),
                    ),
                    ..Self::default()
                }
            })),
            Scope::Rules => rules(facts),
        }
    }
}

fn ways_in(facts: &Facts) -> String {
    let mut brief = Brief::default();
    brief.list(
        "Tables",
        facts
            .frameworks
            .tables
            .items()
            .iter()
            .map(|it| it.name.as_str()),
        LISTED,
    );
    brief.entry_points(
        facts,
        &Vec::from_iter(facts.frameworks.entry_points.ids()),
        LISTED,
    );
    brief.0
}

/// What each component holds and uses.
fn structure(facts: &Facts) -> String {
    const NAMED: usize = 8;
    let (mut brief, architecture) = (Brief::default(), &facts.architecture);
    for (id, component) in architecture
        .components
        .iter()
        .filter(|(_, it)| it.kind.is_in_scope())
    {
        let (name, types) = (
            &component.name,
            component.types.iter().map(|&it| &facts.code.types[it]),
        );
        let mut uses =
            Vec::from_iter(
                architecture
                    .relations
                    .iter()
                    .filter_map(|it| match (it.from, it.to) {
                        (Element::Component(from), Element::Component(to)) if from == id => {
                            Some((Reverse(it.weight), &architecture.components[to].name))
                        }
                        _ => None,
                    }),
            );
        uses.sort();
        brief.list(
            &format!("{name} uses"),
            uses.iter()
                .map(|(weight, used)| format!("{used} ({} times)", weight.0)),
            NAMED,
        );
        brief.list(
            &format!("{name} lies in"),
            types.map(|it| it.package.as_str()),
            NAMED,
        );
        brief.list(
            &format!("{name} holds"),
            largest(facts, &component.types, NAMED).map(|it| facts.code.types[it].simple_name()),
            NAMED,
        );
        brief.list(
            &format!("{name} owns"),
            component
                .tables
                .iter()
                .map(|&it| facts.frameworks.tables[it].name.as_str()),
            NAMED,
        );
    }
    brief.0
}

fn largest(
    facts: &Facts,
    types: &[TypeFactId],
    count: usize,
) -> impl Iterator<Item = TypeFactId> + use<> {
    let mut types = Vec::from_iter(
        types
            .iter()
            .copied()
            .filter(|&it| !facts.code.types[it].is_page),
    );
    types.sort_by_key(|&it| Reverse(facts.code.types[it].lines));
    types.into_iter().take(count)
}

fn parties(facts: &Facts) -> Vec<Subject> {
    let architecture = &facts.architecture;
    let people = architecture.actors.items().iter().map(|actor| {
        let mut brief = Brief::default();
        brief.line("User", format!("{}. {}", actor.name, actor.description));
        brief.entry_points(facts, &actor.entry_points, LISTED);
        let code = actor
            .entry_points
            .iter()
            .take(2)
            .map(|&id| behind_entry_point(facts, id));
        (
            format!("user {}", actor.name),
            &actor.name,
            brief,
            Vec::from_iter(code),
        )
    });
    let systems = architecture.outside_systems.items().iter().map(|system| {
        let mut brief = Brief::default();
        let uses = || {
            system
                .uses
                .iter()
                .map(|&index| &facts.frameworks.outside_uses[index])
        };
        brief.line(
            "Outside system",
            format!("{} ({}, {})", system.name, system.kind, system.technology),
        );
        brief.list(
            "Used by",
            uses().filter_map(|it| Some(&facts.code.methods[it.by?].name)),
            LISTED,
        );
        brief.list(
            "Named in",
            uses().map(|it| &facts.file(it.place.file).path),
            LISTED,
        );
        let in_code = uses().filter(|it| it.by.is_some()).take(3);
        let code = in_code.map(|it| {
            lines(
                &facts.file(it.place.file).path,
                it.place.line.saturating_sub(8),
                it.place.line + 8,
            )
        });
        (
            format!("{} {}", system.kind, system.name),
            &system.name,
            brief,
            Vec::from_iter(code),
        )
    });
    let subject = |(key, title, brief, code): (String, &String, Brief, _)| Subject {
        key,
        title: title.clone(),
        brief: brief.0,
        code,
        ..Subject::default()
    };
    people.chain(systems).map(subject).collect()
}

fn components(facts: &Facts) -> Vec<Subject> {
    let components = facts.architecture.components.items().iter();
    let mut components = Vec::from_iter(components.filter(|it| it.kind.is_in_scope()));
    components.sort_by_key(|it| (it.kind, Reverse(it.lines)));
    let behind = |id: TypeFactId| Code::Behind(facts.code.types[id].name.clone(), NameKind::Type);
    Vec::from_iter(components.into_iter().map(|component| Subject {
        key: component.key.clone(),
        title: component.name.clone(),
        brief: briefs::component(facts, component, LISTED),
        code: largest(facts, &component.types, 4).map(behind).collect(),
        ..Subject::default()
    }))
}

/// Those that write the most tables come first, and each component has its turn.
fn chains(facts: &Facts) -> Vec<Subject> {
    let mut tables: BTreeMap<EntryPointId, Vec<_>> = BTreeMap::new();
    for reached in &facts.chains.reached_tables {
        tables.entry(reached.entry_point).or_default().push(reached);
    }
    let entry_points = facts
        .frameworks
        .entry_points
        .iter()
        .filter(|(id, it)| it.first == *id);
    let mut ranked = Vec::from_iter(
        entry_points.map(|(id, entry)| (id, entry, tables.remove(&id).unwrap_or_default())),
    );
    ranked.sort_by_key(|(_, _, tables)| {
        Reverse((
            tables.iter().filter(|it| it.ops != Ops::READ).count(),
            tables.len(),
        ))
    });
    let (mut handlers, mut keys) = (Set::default(), Set::default());
    ranked.retain(|(_, entry, _)| {
        handlers.insert((&entry.handler, entry.class)) && keys.insert(entry.label())
    });
    let mut taken: Map<_, usize> = Map::default();
    let mut turn = |id: EntryPointId| {
        *taken
            .entry(facts.architecture.component_of_entry_point[id.index()])
            .and_modify(|it| *it += 1)
            .or_default()
    };
    let mut ranked = Vec::from_iter(
        ranked
            .into_iter()
            .map(|it| ((it.2.is_empty(), turn(it.0)), it)),
    );
    ranked.sort_by_key(|(rank, _)| *rank);
    Vec::from_iter(ranked.into_iter().map(|(_, (id, entry, tables))| {
        let mut brief = Brief::default();
        brief.line("Entry point", entry.label());
        brief.line("Handler", &entry.handler);
        brief.line("Open to", entry.guard.text().unwrap_or_default());
        let tables = tables
            .iter()
            .map(|it| format!("{} ({})", facts.frameworks.tables[it.table].name, it.ops));
        brief.list(
            "Tables (C create, R read, U update, D delete)",
            tables,
            LISTED,
        );
        Subject {
            key: entry.label(),
            title: entry.label(),
            brief: brief.0,
            code: vec![behind_entry_point(facts, id)],
            ..Subject::default()
        }
    }))
}

fn rules(facts: &Facts) -> Vec<Subject> {
    let architecture = &facts.architecture;
    let mut by_component: BTreeMap<_, Vec<&BusinessRuleFact>> = BTreeMap::new();
    for rule in &facts.business_rules {
        by_component
            .entry(architecture.component_of_type[rule.owner.index()])
            .or_default()
            .push(rule);
    }
    by_component.retain(|&id, _| architecture.components[id].kind.is_in_scope());
    let subject = |rules: &[&BusinessRuleFact]| {
        let mut brief = Brief::default();
        rules.iter().for_each(|it| {
            brief.line(
                &it.id(),
                format!("{} in {}. {}", it.kind, it.member, it.text()),
            )
        });
        let ids = Vec::from_iter(rules.iter().map(|it| it.id()));
        Subject {
            key: ids.join(" "),
            title: ids.join(" "),
            brief: brief.0,
            code: rules
                .iter()
                .map(|it| lines(&facts.file(it.place.file).path, it.place.line, it.last_line))
                .collect(),
            rules: ids,
            ..Subject::default()
        }
    };
    by_component
        .values()
        .flat_map(|rules| rules.chunks(RULES_AT_ONCE))
        .map(subject)
        .collect()
}
