//! Tries a model's changes on the graph, costs them, and writes those that are accepted.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::grounding::Verdict;
use super::notes::checksums;
use super::{Claim, Effect, Note, Notes, Scope};
use crate::architecture::Regrouping;
use crate::base::number;
use crate::facts::ComponentKind;
use crate::plan::{DECISIONS_FILE, Decisions, with_entry};
use crate::tools::Assessment;

/// Computed by Bridge, not by the model.
#[derive(Clone, Serialize, Deserialize)]
pub struct Appraisal {
    /// What is measured, as it is now, and with all the changes.
    pub measures: Vec<[String; 3]>,
    /// The slices in their new order.
    pub slices: Vec<String>,
}

/// An entry for the decisions file.
pub struct Change {
    /// `P1` and so on for a proposal, and its component's key for a name.
    pub id: String,
    section: &'static str,
    entry: Value,
    pub summary: String,
}

impl Change {
    /// `subject` is the key of the note's subject.
    fn of(claim: &Claim, subject: &str) -> Option<Self> {
        let (to, slice) = (claim.field("to"), claim.field("slice"));
        let rename = |from: &str, to: &str| {
            (
                "rename",
                json!({"component": from, "to": to}),
                format!("Call {from} \"{to}\""),
            )
        };
        let (section, entry, summary) = match claim.effect? {
            Effect::Rule => return None,
            Effect::Name => rename(subject, &claim.text),
            Effect::Rename => rename(claim.field("component"), to),
            Effect::Move => (
                "move",
                json!({"match": claim.field("match"), "to": to}),
                format!("Move {} to \"{to}\"", claim.field("match")),
            ),
            Effect::Order => ("order", json!(slice), format!("Do {slice} early")),
            Effect::Strategy => {
                let strategy = claim.field("strategy");
                (
                    "strategies",
                    json!({"slice": slice, "strategy": strategy}),
                    format!("For {slice}, {strategy}"),
                )
            }
        };
        Some(Self {
            id: subject.to_owned(),
            section,
            entry,
            summary,
        })
    }
}

impl Note {
    /// For each claim, the change that it proposes.
    pub fn changes(&self) -> Vec<Option<Change>> {
        let mut changes =
            Vec::from_iter(self.claims.iter().map(|it| Change::of(it, &self.subject)));
        if self.scope == Scope::Goal {
            (1..)
                .zip(changes.iter_mut().flatten())
                .for_each(|(number, it)| it.id = format!("P{number}"));
        }
        changes
    }
}

/// The decisions with one change after another.
struct Trial<'a> {
    folder: &'a Path,
    text: String,
    /// Why entries of the file do nothing.
    idle: Vec<String>,
    outcome: Option<Assessment>,
}

fn idle_entries(assessment: &Assessment) -> Vec<String> {
    assessment
        .plan
        .stale_decisions
        .iter()
        .map(|it| it.reason.clone())
        .collect()
}

impl<'a> Trial<'a> {
    fn new(folder: &'a Path, now: &Assessment) -> Result<Self> {
        Ok(Self {
            folder,
            text: Decisions::read_text(folder)?,
            idle: idle_entries(now),
            outcome: None,
        })
    }

    fn assessment<'s>(&'s self, at_start: &'s Assessment) -> &'s Assessment {
        self.outcome.as_ref().unwrap_or(at_start)
    }

    /// Refuses a change that matches nothing, or that would make an earlier entry match nothing.
    fn add(&mut self, change: &Change) -> Result<()> {
        let text = with_entry(&self.text, change.section, &change.entry)?;
        let outcome = Assessment::open_as_if(self.folder, &Decisions::parse(&text)?)?;
        if let Some(reason) = idle_entries(&outcome)
            .into_iter()
            .find(|it| !self.idle.contains(it))
        {
            bail!("with it, {reason}");
        }
        (self.text, self.outcome) = (text, Some(outcome));
        Ok(())
    }
}

/// Rejects the claims whose changes do not fit the graph, and costs the rest together.
pub fn appraise(
    verdict: &mut Verdict,
    folder: &Path,
    now: &Assessment,
) -> Result<Option<Appraisal>> {
    let mut trial = Trial::new(folder, now)?;
    verdict.kept.retain(|claim| {
        let Some(change) = Change::of(claim, "") else {
            return true;
        };
        let refusal = trial
            .add(&change)
            .err()
            .map(|error| format!("{}: {error:#}", change.summary));
        verdict.rejections.extend(refusal.clone());
        refusal.is_none()
    });
    Ok(trial.outcome.map(|then| Appraisal {
        measures: Vec::from_iter(
            measures(now)
                .into_iter()
                .zip(measures(&then))
                .map(|(now, then)| [now.0.to_owned(), now.1, then.1]),
        ),
        slices: Vec::from_iter(
            then.plan
                .slices
                .iter()
                .map(|it| format!("{} (wave {}, {} days)", it.id, it.wave, it.days)),
        ),
    }))
}

fn measures(Assessment { facts, plan }: &Assessment) -> [(&'static str, String); 7] {
    let business = facts
        .architecture
        .components
        .items()
        .iter()
        .filter(|it| it.kind == ComponentKind::Business);
    let is_foundation = |id: &str| plan.slices.iter().any(|it| it.is_foundation && it.id == id);
    let drags = || {
        plan.slices
            .iter()
            .flat_map(|it| &it.drags)
            .filter(|it| !is_foundation(&it.slice))
    };
    let contested = plan
        .slices
        .iter()
        .flat_map(|it| &it.contested_tables)
        .map(|it| it.table);
    [
        ("Person-days", plan.days.to_string()),
        ("Business components", number(business.count())),
        (
            "Waves",
            plan.slices.last().map_or(0, |it| it.wave).to_string(),
        ),
        (
            "Uses of another slice's code",
            number(drags().map(|it| it.uses as usize).sum::<usize>()),
        ),
        (
            "Uses of code that has not moved yet",
            number(
                drags()
                    .filter(|it| it.is_left_behind)
                    .map(|it| it.uses as usize)
                    .sum::<usize>(),
            ),
        ),
        (
            "Tables that several slices write",
            number(crate::base::distinct(contested).len()),
        ),
        (
            "Components in a cycle",
            number(
                facts
                    .architecture
                    .cycles
                    .iter()
                    .map(|it| it.members.len())
                    .sum::<usize>(),
            ),
        ),
    ]
}

pub struct Accepted {
    /// The text of the decisions file, with the changes.
    pub decisions: String,
    pub changes: Vec<Change>,
    /// Names from the decisions file, which a model's names do not replace.
    pub kept_names: Vec<String>,
}

const PROPOSAL: &str = "proposal";
const NAMES: &str = "names";

/// Each change that can be accepted, with the word for its group.
fn on_offer(notes: &Notes, now: &Assessment) -> Vec<(&'static str, Change)> {
    // Accepting one change alters the plan, which must not bar the next.
    let checksums = checksums(&now.facts);
    let notes = (notes.notes.iter()).filter(|note| note.code_is_unchanged(&checksums));
    Vec::from_iter(notes.flat_map(|note| {
        let group = match note.scope {
            Scope::Goal => PROPOSAL,
            _ => NAMES,
        };
        (note.changes().into_iter().flatten()).map(move |change| (group, change))
    }))
}

/// Each of `wanted` is `proposal`, `names` or the id of one change.
pub fn accept(
    folder: &Path,
    now: &Assessment,
    notes: &Notes,
    wanted: &[String],
) -> Result<Accepted> {
    let mut offered = on_offer(notes, now);
    ensure!(
        !offered.is_empty(),
        "no model has proposed a change to the code as it is now; run 'bridge explain' first"
    );
    let is_named = |(group, change): &(&str, Change), name: &str| {
        name == *group || name.eq_ignore_ascii_case(&change.id)
    };
    for name in wanted {
        let ids = Vec::from_iter(offered.iter().map(|(_, it)| it.id.as_str())).join(", ");
        ensure!(
            offered.iter().any(|it| is_named(it, name)),
            "nothing is on offer as '{name}'; the changes are {ids}"
        );
    }
    offered.retain(|it| wanted.iter().any(|name| is_named(it, name)));
    let mut trial = Trial::new(folder, now)?;
    let own = Decisions::parse(&trial.text)?.regrouping;
    let (mut changes, mut kept_names) = (Vec::new(), Vec::new());
    for (group, change) in offered {
        let refusal = || {
            format!(
                "{DECISIONS_FILE} is unchanged, as {} ({}) cannot be added",
                change.id, change.summary
            )
        };
        if group == NAMES {
            let components = trial.assessment(now).facts.architecture.components.items();
            let (same, others): (Vec<_>, Vec<_>) =
                components.iter().partition(|it| it.key == change.id);
            // A component that the decisions have merged into another needs no name.
            let Some(present) = same.first().map(|it| &it.name) else {
                continue;
            };
            if change.entry["to"] != **present && uses_name(&own, present) {
                ensure!(
                    wanted.iter().any(|it| it == NAMES),
                    "{}: the file calls that component \"{present}\"; change that entry instead",
                    refusal()
                );
                kept_names.push(present.clone());
                continue;
            }
            ensure!(
                others.iter().all(|it| change.entry["to"] != it.name),
                "{}: another component has that name, so the two would be merged",
                refusal()
            );
        }
        if change.section == "strategies" {
            let own: Value = serde_saphyr::from_str(&trial.text).unwrap_or_default();
            let mut entries = own["strategies"].as_array().into_iter().flatten();
            ensure!(
                !entries.any(|it| it["slice"] == change.entry["slice"] && *it != change.entry),
                "{}: the file gives that slice another strategy; remove that entry first",
                refusal()
            );
        }
        trial.add(&change).with_context(refusal)?;
        changes.push(change);
    }
    Ok(Accepted {
        decisions: trial.text,
        changes,
        kept_names,
    })
}

fn uses_name(regrouping: &Regrouping, name: &str) -> bool {
    let given = regrouping.renames.iter().map(|it| &it.name);
    let moved_to = regrouping.moves.iter().flat_map(|it| &it.component);
    (given.chain(moved_to)).any(|it| it.to_lowercase() == name.to_lowercase())
}
