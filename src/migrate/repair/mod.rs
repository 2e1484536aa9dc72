//! The gated loop: failures go to a coder, and an edit stays only if the gates prove it.

mod agent;
mod brief;
mod edit;
mod models;
mod proof;
mod tasks;
mod translation;

use std::collections::BTreeMap;

use anyhow::Result;
use serde::{Deserialize, Serialize};

pub use agent::AgentCoder;
pub use models::ModelStaff;
pub use translation::{Repaired, repair_translation};

use super::gates::{Gates, Trial};
use super::handover::{Author, Handover, MemberId};
use crate::base::Set;
use crate::source::{Masked, SourceTree};
use crate::translate::verify::Files;
use brief::Briefing;
use edit::Edit;
use proof::Candidates;
use tasks::{Setback, Task};

const CODER_RULES: &str = include_str!("../../../templates/agents/coder.txt");
/// In one round. Each edit that passes costs another run of the tests.
const MAX_TASKS: usize = 40;

/// An agent codes if there is one.
#[derive(Default)]
pub struct Staff {
    pub models: Option<ModelStaff>,
    pub agent: Option<AgentCoder>,
}

impl Staff {
    pub fn coder(&self) -> Option<Author> {
        let model = self.models.as_ref().and_then(|it| it.coder.as_ref());
        let agent = self
            .agent
            .as_ref()
            .map(|it| Author::Agent(it.agent.name.clone()));
        agent.or(model.map(|it| Author::Model(it.id.clone())))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Attempt {
    pub round: u32,
    pub author: Author,
    /// A member or a file.
    pub subject: Masked,
    /// `None` if the edit was kept.
    pub refusal: Option<Masked>,
}

impl std::fmt::Display for Attempt {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match &self.refusal {
            None => write!(out, "Round {}: kept {}", self.round, self.subject),
            Some(reason) => write!(
                out,
                "Round {}: refused {}: {reason}",
                self.round, self.subject
            ),
        }
    }
}

#[derive(Default)]
struct Proposal {
    edits: Vec<Edit>,
    /// What went wrong, and with what.
    faults: Vec<(String, String)>,
    /// The coder cannot be asked again.
    is_last: bool,
}

/// The project as it stands, with what the gates say of it.
pub struct Work {
    pub files: Files,
    pub handover: Handover,
    pub trial: Trial,
    pub attempts: Vec<Attempt>,
}

pub struct Repair<'r> {
    pub gates: &'r Gates<'r>,
    pub staff: &'r Staff,
    pub tree: &'r SourceTree,
    pub rounds: u32,
    /// Members to make more idiomatic.
    pub wishes: Vec<MemberId>,
    pub tell: &'r dyn Fn(&Attempt),
}

/// What one round hands to the next.
#[derive(Default)]
struct Memory {
    setbacks: BTreeMap<MemberId, Setback>,
    /// Gaps that showed only once another was filled.
    hidden: BTreeMap<MemberId, Task>,
}

impl Repair<'_> {
    /// `save` is called after each round that kept an edit, with the files as they were before it.
    pub fn run(
        &self,
        work: &mut Work,
        save: &mut dyn FnMut(&Files, &Work) -> Result<()>,
    ) -> Result<()> {
        let Some(author) = self.staff.coder() else {
            return Ok(());
        };
        let mut memory = Memory::default();
        for round in 1..=self.rounds {
            let tasks = self.tasks(work, &mut memory);
            if tasks.is_empty() {
                break;
            }
            let proposal = self.propose(
                &Vec::from_iter(&tasks),
                &self.briefing(work, &memory, round),
            )?;
            let before = work.files.clone();
            let mut candidates = Candidates::new(proposal.edits);
            self.settle(&mut candidates, &author, work, &mut memory)?;
            let mut outcomes = Vec::from_iter(
                proposal
                    .faults
                    .into_iter()
                    .map(|(subject, reason)| (subject, Some(reason))),
            );
            for (edit, reason) in candidates.refused {
                outcomes.push((edit.member.clone(), Some(reason.clone())));
                memory.setbacks.insert(
                    edit.id(),
                    Setback {
                        code: edit.code,
                        reason,
                    },
                );
            }
            outcomes.extend(
                candidates
                    .standing
                    .iter()
                    .map(|edit| (edit.member.clone(), None)),
            );
            if !candidates.standing.is_empty() {
                save(&before, work)?;
            }
            for (subject, refusal) in outcomes {
                let attempt = Attempt {
                    round,
                    author: author.clone(),
                    subject: self.gates.secrets.message(&subject),
                    refusal: refusal.map(|it| self.gates.secrets.message(&it)),
                };
                (self.tell)(&attempt);
                work.attempts.push(attempt);
            }
            if proposal.is_last {
                break;
            }
        }
        Ok(())
    }

    /// What has not been tried yet goes first.
    fn tasks(&self, work: &Work, memory: &mut Memory) -> Vec<Task> {
        let mut tasks = std::mem::take(&mut memory.hidden);
        tasks.retain(|id, _| {
            work.trial
                .index_of(id)
                .is_some_and(|it| work.trial.members[it].gap.is_some())
        });
        let wishes = self
            .wishes
            .iter()
            .filter(|&id| work.handover.edits.iter().all(|it| it.id != *id));
        tasks.extend(wishes.map(|id| {
            (
                id.clone(),
                Task {
                    members: vec![id.clone()],
                    is_wish: true,
                    ..Task::default()
                },
            )
        }));
        tasks.extend(tasks::of(&work.trial, &work.handover));
        let mut tasks = Vec::from_iter(tasks.into_values());
        tasks.sort_by_key(|task| memory.setbacks.contains_key(&task.members[0]));
        tasks.truncate(MAX_TASKS);
        tasks
    }

    fn briefing<'b>(&'b self, work: &'b Work, memory: &'b Memory, round: u32) -> Briefing<'b> {
        Briefing {
            tree: self.tree,
            target: self.gates.target,
            files: &work.files,
            handover: &work.handover,
            secrets: self.gates.secrets,
            setbacks: &memory.setbacks,
            round,
        }
    }

    fn propose(&self, tasks: &[&Task], briefing: &Briefing) -> Result<Proposal> {
        let model = self
            .staff
            .models
            .as_ref()
            .and_then(|it| Some((it, it.coder.as_ref()?)));
        let mut proposal = match (&self.staff.agent, model) {
            (Some(agent), _) => agent.code(tasks, briefing)?,
            (None, Some((models, model))) => models.code(model, tasks, briefing),
            (None, None) => Proposal::default(),
        };
        let mut seen = Set::default();
        proposal.edits.retain(|edit| seen.insert(edit.id()));
        for edit in &mut proposal.edits {
            edit.code = self.gates.secrets.restore(&edit.code);
        }
        Ok(proposal)
    }
}
