//! The steps that record the old system and put the service through the gates.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::progress::{Progress, handover};
use super::{CHECKLIST_FILE, Migration, SERVICE_FOLDER};
use crate::base::counted;
use crate::facts::Saved;
use crate::migrate::contract::Contract;
use crate::migrate::gates::{Gates, OldSide, Tester};
use crate::migrate::handover::Handover;
use crate::migrate::package;
use crate::migrate::plan::Plan;
use crate::migrate::repair::{Repair, Work};
use crate::migrate::verdict::Verdict;
use crate::scan::{Ledger, OutputFolder};
use crate::testgen::http::{Recording, api};
use crate::translate::Secrets;
use crate::translate::verify::{Files, Goal, read_project};

const RECORDING_FOLDER: &str = "recording";

fn recordings(plan: &Plan, folder: &OutputFolder) -> Vec<PathBuf> {
    let own = folder.resolved().join(RECORDING_FOLDER);
    match plan.recordings.is_empty() && own.join(Recording::FILE).exists() {
        true => vec![own],
        false => plan.recordings.clone(),
    }
}

impl Migration<'_> {
    pub(super) fn record(&self) -> Result<String> {
        let recordings = recordings(self.plan, self.folder);
        if !recordings.is_empty() {
            return Ok(format!(
                "{} at hand",
                counted(recordings.len(), "recording")
            ));
        } else if self.plan.old_system.url.is_none() {
            return Ok("nothing, as no old system is named".to_owned());
        }
        let old = OldSide::start(self.plan, self.folder.resolved())?;
        let options = api::Options {
            login: None,
            allowed: &[],
            variations: api::DEFAULT_VARIATIONS,
        };
        let folder = OutputFolder::at(&self.path(RECORDING_FOLDER))?;
        let generated = api::generate(&self.scan.database, &old.site, folder, &options)?;
        let count = generated.recording.answered().count();
        Ok(format!(
            "{} that only read, with no login",
            counted(count, "request")
        ))
    }

    pub(super) fn gates(&self, mut progress: Progress) -> Result<Verdict> {
        let (plan, tree, target) = (self.plan, self.scan.tree()?, self.plan.to.language());
        let handover = handover(&progress)?;
        self.scan
            .check_unchanged(handover.members.iter().map(|it| it.original.0.as_str()))?;
        let contract = Contract::read(&self.path(Contract::FILE))?
            .context("there is no contract; do the step 'contract'")?;
        let files = read_project(&self.path(SERVICE_FOLDER))?;
        let recordings = recordings(plan, self.folder);
        let tester = (!recordings.is_empty())
            .then(|| {
                Tester::new(
                    plan,
                    self.folder.resolved(),
                    &recordings,
                    self.scan.stored()?,
                    handover,
                )
            })
            .transpose()?;
        if let (Some(tester), Some(_)) = (&tester, self.staff.coder()) {
            tester.check_repeatable("a model or an agent")?;
        }
        let secrets = self.secrets(&files, handover)?;
        let gates = Gates {
            target,
            goal: Goal::Service,
            contract: &contract,
            review: plan.review,
            secrets: &secrets,
            tester,
        };
        let mut work = Work {
            trial: gates.run(&files, handover)?,
            files,
            handover: progress.handover.take().unwrap_or_default(),
            attempts: Vec::new(),
        };
        let repair = Repair {
            gates: &gates,
            staff: self.staff,
            tree,
            rounds: plan.repair.rounds,
            wishes: Vec::new(),
            tell: &|attempt| (self.say)(&attempt.to_string()),
        };
        repair.run(&mut work, &mut |before, work| self.keep_edits(before, work))?;
        let verdict = Verdict::new(plan, &work.handover, &work.trial, work.attempts);
        self.folder
            .replace(&[(Verdict::FILE, &verdict.to_json()?)])?;
        let checklist = [(
            CHECKLIST_FILE,
            package::checklist(&verdict, &work.handover)?,
        )];
        // Ticks in it must not cost the user the verdict.
        if let Err(error) =
            self.folder
                .publish(&checklist, Ledger::Whole(".bridge-checklist"), self.force)
        {
            (self.say)(&format!("The checklist is not renewed: {error:#}"));
        }
        Ok(verdict)
    }

    /// Those of the code, and the values of the settings that hold one.
    fn secrets(&self, files: &Files, handover: &Handover) -> Result<Secrets> {
        let originals = handover.members.iter().map(|it| it.original.0.as_str());
        let mut values = Vec::new();
        for setting in handover.settings.iter().filter(|it| it.is_required) {
            let planned = self.plan.environment.get(&setting.variable).cloned();
            let value = planned
                .or(std::env::var(&setting.variable).ok())
                .unwrap_or_default();
            values.extend(Secrets::values_in("settings.properties", value.as_bytes()));
            values.push(value);
        }
        Ok(Secrets::new(self.scan.tree()?, originals, files.iter()).with(values))
    }

    fn keep_edits(&self, before: &Files, work: &Work) -> Result<()> {
        let changed = Vec::from_iter(
            work.files
                .iter()
                .filter(|(path, content)| before.get(*path) != Some(content)),
        );
        let place = |path: &str| self.path(SERVICE_FOLDER).join(path);
        for (path, _) in &changed {
            ensure!(
                fs::read(place(path)).ok().as_ref() == before.get(*path),
                "{path} was changed while the coder worked; run again"
            );
        }
        // First, so that no kill leaves a model's code looking like the user's.
        let mut progress = Progress::read(&self.path(Progress::FILE))?.unwrap_or_default();
        progress
            .handover
            .iter_mut()
            .for_each(|it| it.edits.clone_from(&work.handover.edits));
        self.save(&progress)?;
        changed.into_iter().try_for_each(|(path, content)| {
            let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
            OutputFolder::at(&place(folder))?.replace(&[(name, content)])
        })
    }
}
