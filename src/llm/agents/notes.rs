//! What models have said about a scan, in a file of its own.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::{Appraisal, Effect, Scope, Subject};
use crate::base::Map;
use crate::facts::{Facts, Saved};
use crate::llm::digest;
use crate::plan::Plan;

#[derive(Default, Serialize, Deserialize)]
pub struct Notes {
    pub notes: Vec<Note>,
}

impl Saved for Notes {
    const KIND: &str = "model notes";
    const VERSION: u32 = 1;
}

/// One agent's answer about one subject.
#[derive(Clone, Serialize, Deserialize)]
pub struct Note {
    pub agent: String,
    /// The agent's title.
    pub heading: String,
    pub scope: Scope,
    pub subject: String,
    pub title: String,
    pub model: String,
    pub claims: Vec<Claim>,
    /// How many claims were rejected twice.
    pub dropped: usize,
    /// Of a proposal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub appraisal: Option<Appraisal>,
    /// A digest of the facts that the model was given.
    pub(super) basis: String,
    /// The checksum of each file that it read or cites.
    pub(super) files: BTreeMap<String, u32>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Claim {
    pub kind: String,
    pub label: String,
    pub text: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub effect: Option<Effect>,
    /// Those of its effect.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub fields: BTreeMap<String, String>,
    pub cites: Vec<Citation>,
}

/// Bridge has checked it against the scan.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Citation {
    pub symbol: String,
    pub file: String,
    pub line: u32,
}

impl Claim {
    pub fn field(&self, name: &str) -> &str {
        self.fields.get(name).map_or("", String::as_str)
    }
}

pub(super) fn checksums(facts: &Facts) -> Map<&str, u32> {
    facts
        .stamps
        .iter()
        .map(|it| (facts.file(it.file).path.as_str(), it.checksum))
        .collect()
}

impl Note {
    pub(super) fn code_is_unchanged(&self, checksums: &Map<&str, u32>) -> bool {
        self.files
            .iter()
            .all(|(path, checksum)| checksums.get(path.as_str()) == Some(checksum))
    }
}

impl Notes {
    pub const FILE: &str = "notes.json";

    pub fn of_scan(folder: &Path) -> Result<Self> {
        Ok(Self::read(&folder.join(Self::FILE))?.unwrap_or_default())
    }

    /// The notes whose facts and code are still as the model saw them.
    pub fn current(&self, facts: &Facts, plan: &Plan) -> Self {
        if self.notes.is_empty() {
            return Self::default();
        }
        let checksums = checksums(facts);
        let mut subjects: Map<Scope, Map<String, Subject>> = Map::default();
        let current = self.notes.iter().filter_map(|note| {
            let all = || {
                Subject::all(note.scope, facts, plan, &note.title)
                    .into_iter()
                    .map(|it| (it.key.clone(), it))
                    .collect()
            };
            let subject = subjects
                .entry(note.scope)
                .or_insert_with(all)
                .get(&note.subject)?;
            (digest(&subject.brief) == note.basis && note.code_is_unchanged(&checksums)).then(
                || Note {
                    title: subject.title.clone(),
                    ..note.clone()
                },
            )
        });
        Self {
            notes: current.collect(),
        }
    }

    /// The current notes, and every proposal: accepting part of one changes the plan, and the rest
    /// must stay on offer.
    pub fn worth_keeping(&self, facts: &Facts, plan: &Plan) -> Self {
        let mut kept = self.current(facts, plan);
        let proposals = self.notes.iter().filter(|it| it.scope == Scope::Goal);
        kept.add(proposals.cloned());
        kept
    }

    /// Each takes the place of the same agent's note on the same subject, unless it says nothing.
    pub fn add(&mut self, notes: impl IntoIterator<Item = Note>) {
        for note in notes {
            let is_same = |it: &Note| (&it.agent, &it.subject) == (&note.agent, &note.subject);
            let says_more = |it: &Note| is_same(it) && !it.claims.is_empty();
            if !(note.claims.is_empty() && self.notes.iter().any(says_more)) {
                self.notes.retain(|it| !is_same(it));
                self.notes.push(note);
            }
        }
        self.notes
            .sort_by(|one, other| (one.scope, &one.agent).cmp(&(other.scope, &other.agent)));
    }

    /// By id, the wording of each business rule, which other rules may share.
    pub fn wordings(&self) -> Map<&str, &Claim> {
        let claims = self.notes.iter().flat_map(|it| &it.claims).rev();
        let wordings = claims.filter(|it| it.effect == Some(Effect::Rule));
        wordings
            .flat_map(|claim| claim.field("ids").split(' ').map(move |id| (id, claim)))
            .collect()
    }
}
