//! Who uses the system, and which systems it uses.

use std::collections::BTreeMap;

use super::words::{capitalize, split};
use crate::facts::{
    Actor, Architecture, EntryPointFact, EntryPointId, Facts, Guard, OutsideSystem, UNKNOWN_ADDRESS,
};

/// Further roles are counted as signed-in users.
const MAX_ROLES: usize = 4;
const MACHINE_KINDS: [&str; 10] = [
    "jax-rs",
    "jax-ws",
    "wcf",
    "asmx",
    "web-api",
    "odata",
    "minimal-api",
    "soap",
    "ejb",
    "remote",
];
const THIS_MACHINE: [&str; 2] = ["localhost", "127.0.0.1"];
const DESKTOP_KINDS: [&str; 4] = ["swing", "winforms", "windows-forms", "wpf"];

/// In the order in which they are shown.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Audience<'f> {
    Anyone,
    SignedIn,
    Role(&'f str),
    Desktop,
    Operator,
    Program,
}

fn audiences(entry: &EntryPointFact) -> Vec<Audience<'_>> {
    let is_one_of = |kinds: &[&str]| kinds.iter().any(|kind| entry.kind.contains(kind));
    match (entry.verb.is_some(), &entry.guard) {
        _ if is_one_of(&MACHINE_KINDS) => vec![Audience::Program],
        (true, Guard::Roles(roles)) => roles.iter().map(|it| Audience::Role(it)).collect(),
        (true, guard) if guard.checks() => vec![Audience::SignedIn],
        (true, _) => vec![Audience::Anyone],
        _ if is_one_of(&DESKTOP_KINDS) => vec![Audience::Desktop],
        _ if entry.kind == "main" => vec![Audience::Operator],
        _ => Vec::new(),
    }
}

pub fn add(facts: &Facts, architecture: &mut Architecture) {
    let mut reached: BTreeMap<Audience, Vec<EntryPointId>> = BTreeMap::new();
    for (id, entry) in facts
        .frameworks
        .entry_points
        .iter()
        .filter(|(id, entry)| entry.first == *id)
    {
        audiences(entry)
            .into_iter()
            .for_each(|audience| reached.entry(audience).or_default().push(id));
    }
    let mut roles: Vec<Audience> = reached
        .keys()
        .copied()
        .filter(|audience| matches!(audience, Audience::Role(_)))
        .collect();
    roles.sort_by_key(|role| std::cmp::Reverse(reached[role].len()));
    for role in roles.into_iter().skip(MAX_ROLES) {
        let entry_points = reached.remove(&role).unwrap_or_default();
        reached
            .entry(Audience::SignedIn)
            .or_default()
            .extend(entry_points);
    }
    for (audience, mut entry_points) in reached {
        entry_points.sort_unstable();
        entry_points.dedup();
        let (name, description) = match audience {
            Audience::Anyone => (
                "User".to_owned(),
                "Uses the endpoints that declare no login".to_owned(),
            ),
            Audience::SignedIn => (
                "Signed-in user".to_owned(),
                "Uses the endpoints that need a login".to_owned(),
            ),
            Audience::Role(role) => (role_title(role), format!("Has the role {role}")),
            Audience::Desktop => ("Desktop user".to_owned(), "Works in its windows".to_owned()),
            Audience::Operator => ("Operator".to_owned(), "Starts its programs".to_owned()),
            Audience::Program => ("API client".to_owned(), "Calls its services".to_owned()),
        };
        architecture.actors.add(Actor {
            name,
            description,
            is_program: audience == Audience::Program,
            entry_points,
        });
    }

    let mut systems: BTreeMap<(&'static str, bool, &str), Vec<usize>> = BTreeMap::new();
    for (index, found) in facts
        .live_outside_uses()
        .filter(|(_, found)| found.kind != "database")
    {
        systems
            .entry((
                found.kind,
                found.name.as_str() == UNKNOWN_ADDRESS,
                &found.name,
            ))
            .or_default()
            .push(index);
    }
    for ((kind, is_unknown, name), uses) in systems {
        let technology = facts.frameworks.outside_uses[uses[0]].technology.clone();
        architecture.outside_systems.add(OutsideSystem {
            name: if is_unknown {
                format!("Unnamed {}", OutsideSystem::noun(kind))
            } else if THIS_MACHINE.contains(&name) {
                format!("Local {} ({name})", OutsideSystem::noun(kind))
            } else {
                name.to_owned()
            },
            kind,
            technology,
            uses,
        });
    }
}

/// `ROLE_LOAN_OFFICER` as `Loan officer`.
fn role_title(role: &str) -> String {
    let role = role.strip_prefix("ROLE_").unwrap_or(role);
    let words = split(role);
    // Words hold no digits, which may be all that tells two roles apart.
    if words.is_empty() || role.contains(char::is_numeric) {
        capitalize(role)
    } else {
        capitalize(&words.join(" ").to_lowercase())
    }
}
