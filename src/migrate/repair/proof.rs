//! Decides which of a round's edits stay.

use anyhow::Result;

use super::edit::Edit;
use super::{Memory, Repair, Work, tasks};
use crate::base::distinct;
use crate::migrate::gates::{Failure, Gate, Trial};
use crate::migrate::handover::{Author, Handover, KeptEdit, MemberId};
use crate::migrate::outline::Outline;
use crate::translate::verify::Files;

pub struct Candidates {
    pub standing: Vec<Edit>,
    /// Each with the reason.
    pub refused: Vec<(Edit, String)>,
}

impl Candidates {
    pub fn new(edits: Vec<Edit>) -> Self {
        Self {
            standing: edits,
            refused: Vec::new(),
        }
    }

    /// Returns whether any was refused.
    fn sift(&mut self, mut objection: impl FnMut(&Edit) -> Result<Option<String>>) -> Result<bool> {
        let count = self.refused.len();
        for edit in std::mem::take(&mut self.standing) {
            match objection(&edit)? {
                Some(reason) => self.refused.push((edit, reason)),
                None => self.standing.push(edit),
            }
        }
        Ok(self.refused.len() > count)
    }

    /// Each failure is charged to as few edits as can be: to those whose code it names or ran, else to
    /// those in its file, else to all.
    fn sift_by_failures(&mut self, trial: &Trial, earlier: &Trial) -> Result<bool> {
        let said = |failure: &Failure| format!("it fails a gate: {failure}");
        // A read that now fails in another way may show what an edit wrote, though it does not run the edit.
        let has_changed = |failure: &Failure| {
            failure
                .members
                .iter()
                .all(|&it| trial.members[it].gap.is_none())
                && !earlier
                    .failures
                    .iter()
                    .any(|it| it.test == failure.test && it.message == failure.message)
        };
        let news = Vec::from_iter(
            trial
                .failures
                .iter()
                .filter(|it| !earlier.has(it) || has_changed(it)),
        );
        let own = |edit: &Edit| {
            let members = trial.touched_by(&edit.id(), earlier);
            Ok(trial
                .failures
                .iter()
                .find(|it| it.members.iter().any(|it| members.contains(it)))
                .map(said))
        };
        let in_its_file = |edit: &Edit| {
            let is_near = |it: &&Failure| {
                it.test.is_none()
                    && it
                        .place
                        .as_ref()
                        .is_some_and(|(path, _)| *path == edit.file)
            };
            Ok(news.iter().copied().find(is_near).map(said))
        };
        let unbuilt = trial.failures.iter().find(|it| it.gate == Gate::Compile);
        Ok(self.sift(own)?
            || self.sift(in_its_file)?
            || self.sift(|_| Ok(news.first().copied().or(unbuilt).map(said)))?)
    }
}

impl Repair<'_> {
    /// Drops edits until the gates prove all that are left, and makes those part of the work.
    pub(super) fn settle(
        &self,
        edits: &mut Candidates,
        author: &Author,
        work: &mut Work,
        memory: &mut Memory,
    ) -> Result<()> {
        loop {
            let mut files = work.files.clone();
            edits.sift(|edit| {
                Ok(edit
                    .apply(&mut files, &work.handover, self.gates.target)
                    .err())
            })?;
            if edits.standing.is_empty() {
                return Ok(());
            }
            let mut trial = self.gates.run(&files, &work.handover)?;
            memory.hidden.extend(
                tasks::of(&trial, &work.handover)
                    .into_iter()
                    .filter(|(_, task)| task.is_gap),
            );
            let review = |edit: &Edit| {
                let briefing = self.briefing(work, memory, 0);
                Ok(self
                    .staff
                    .models
                    .as_ref()
                    .and_then(|it| it.review(edit, &briefing, self.gates.review)))
            };
            if edits.sift_by_failures(&trial, &work.trial)?
                || edits.sift(|edit| self.lack_of_proof(edit, &files, &trial, &work.handover))?
                || edits.sift(review)?
            {
                continue;
            }
            for index in distinct(
                edits
                    .standing
                    .iter()
                    .flat_map(|it| trial.touched_by(&it.id(), &work.trial)),
            ) {
                let member = &mut trial.members[index];
                member.author = author.clone();
                work.handover.edits.retain(|it| it.id != member.id);
                work.handover.edits.push(KeptEdit {
                    id: member.id.clone(),
                    digest: member.digest,
                    author: author.clone(),
                });
            }
            (work.files, work.trial) = (files, trial);
            return Ok(());
        }
    }

    /// Tests that pass as well when the member does nothing say nothing about it.
    fn lack_of_proof(
        &self,
        edit: &Edit,
        files: &Files,
        trial: &Trial,
        handover: &Handover,
    ) -> Result<Option<String>> {
        let coverage = trial
            .index_of(&edit.id())
            .map(|it| trial.coverage[it])
            .unwrap_or_default();
        if coverage.statements > 0 && coverage.covered == 0 || trial.tests.is_empty() {
            return Ok(Some("no test runs it".to_owned()));
        }
        let outline = Outline::new(&files[&edit.file], self.gates.target.language());
        let idling = outline
            .get(&edit.member)
            .map(|it| it.idling.clone())
            .unwrap_or_default();
        let mut idle = files.clone();
        idle.insert(edit.file.clone(), outline.with(idling).into_bytes());
        let idle = self.gates.run_tests(&idle, handover)?;
        // Where an idle body does not compile, as with a final field to set, running it is all the proof there is.
        let is_noticed = idle.failures.iter().any(|it| !trial.has(it));
        Ok((!is_noticed).then(|| {
            "the tests pass as well when it does nothing, so they cannot prove it".to_owned()
        }))
    }
}

impl Trial {
    /// A test that fails here too, however it fails, or the same complaint on any line.
    fn has(&self, failure: &Failure) -> bool {
        let file = |it: &Failure| it.place.as_ref().map(|(path, _)| path.clone());
        let is_same = |it: &&Failure| it.gate == failure.gate && it.test == failure.test;
        (self.failures.iter().filter(is_same)).any(|it| {
            it.test.is_some() || it.message == failure.message && file(it) == file(failure)
        })
    }

    /// The member, and those next to it that the earlier trial lacks.
    fn touched_by(&self, id: &MemberId, earlier: &Self) -> Vec<usize> {
        let Some(own) = self.index_of(id) else {
            return Vec::new();
        };
        let is_new = |&index: &usize| earlier.index_of(&self.members[index].id).is_none();
        let after = (own + 1..self.members.len()).take_while(is_new);
        (0..own)
            .rev()
            .take_while(is_new)
            .chain([own])
            .chain(after)
            .collect()
    }
}
