//! An outside agent in the coder's role. It works on a draft, whose changes become edits like a model's.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Context, Result};

use super::brief::Briefing;
use super::edit::Edit;
use super::tasks::Task;
use super::{CODER_RULES, Proposal};
use crate::base::locked;
use crate::host::block_on;
use crate::llm::JOURNAL_FOLDER;
use crate::llm::agents::as_data;
use crate::llm::outside_agent::{Ask, LOG_FILE, OutsideAgent, Policy};
use crate::migrate::outline::Outline;
use crate::scan::OutputFolder;
use crate::source::Masked;
use crate::translate::verify::{Files, read_project, write_project};

const DRAFT_PREFIX: &str = "draft-";
const UNDONE_PREFIX: &str = "undone-";

pub struct AgentCoder {
    pub agent: OutsideAgent,
    pub ask: Ask,
    /// The migration's.
    pub folder: PathBuf,
    pub recordings: Vec<PathBuf>,
}

impl AgentCoder {
    pub(super) fn code(&self, tasks: &[&Task], briefing: &Briefing) -> Result<Proposal> {
        let guarded = Vec::from_iter(self.recordings.iter().chain([&self.folder]));
        let mut before = guarded
            .iter()
            .map(|folder| read_guarded(folder))
            .collect::<Result<Vec<_>>>()?;
        let draft = tempfile::TempDir::with_prefix_in(DRAFT_PREFIX, &self.folder)?;
        let hide = |(path, content): (&String, &Vec<u8>)| {
            let hidden =
                str::from_utf8(content).map(|text| briefing.secrets.hide(text).into_bytes());
            (path.clone(), hidden.unwrap_or_else(|_| content.clone()))
        };
        let given = Files::from_iter(briefing.files.iter().map(hide));
        write_project(draft.path(), &given)?;
        let editable = given
            .keys()
            .filter(|path| briefing.handover.is_editable(path));
        let policy = Policy {
            project: vec![briefing.tree.root().to_owned(), self.folder.clone()],
            editable: editable
                .filter_map(|path| draft.path().join(path).canonicalize().ok())
                .collect(),
            ask: self.ask,
            log_folder: OutputFolder::at(&self.folder.join(JOURNAL_FOLDER))?,
            logged: Mutex::default(),
        };
        let worked = block_on(
            self.agent
                .work(draft.path(), &prompt(tasks, briefing), &policy),
        );

        let logged = locked(&policy.logged).clone();
        if let Some(own) = before.last_mut().filter(|_| !logged.is_empty()) {
            let log = own
                .entry(format!("{JOURNAL_FOLDER}/{LOG_FILE}"))
                .or_default();
            log.extend(logged.bytes());
        }
        let mut tampered = Vec::new();
        for (folder, before) in guarded.into_iter().zip(&before) {
            tampered.extend(self.undo_changes(folder, before)?);
        }
        let mut proposal = Proposal::default();
        let returned = read_project(draft.path())?;
        for path in changed(&given, &returned) {
            match given.get(path).zip(returned.get(path)) {
                Some(sides) if briefing.handover.is_editable(path) => {
                    let [before, after] = <[_; 2]>::from(sides)
                        .map(|it| Outline::new(it, briefing.target.language()));
                    proposal.faults.extend(
                        after
                            .has_errors
                            .then(|| (path.clone(), "it does not parse".to_owned())),
                    );
                    proposal.edits.extend(Edit::between(path, &before, &after));
                }
                _ => tampered.push(path.clone()),
            }
        }
        if !tampered.is_empty() {
            proposal.edits.clear();
            let reason = "the agent may not change this file, so nothing of its turn is kept";
            proposal
                .faults
                .extend(tampered.into_iter().map(|path| (path, reason.to_owned())));
        }
        if let Err(error) = worked {
            proposal.is_last = true;
            proposal
                .faults
                .push((self.agent.name.clone(), format!("{error:#}")));
        }
        Ok(proposal)
    }

    /// The user may have made the change, so what is undone is kept aside.
    fn undo_changes(&self, folder: &Path, before: &Files) -> Result<Vec<String>> {
        let now = read_guarded(folder)?;
        let paths = Vec::from_iter(changed(before, &now).cloned());
        if !paths.is_empty() {
            let journal = self.folder.join(JOURNAL_FOLDER);
            fs::create_dir_all(&journal)?;
            let aside = tempfile::TempDir::with_prefix_in(UNDONE_PREFIX, journal)?.keep();
            let only = |files: &Files| {
                Files::from_iter(
                    paths
                        .iter()
                        .filter_map(|it| Some((it.clone(), files.get(it)?.clone()))),
                )
            };
            write_project(&aside, &only(&now))?;
            for path in &paths {
                // It may have become a link.
                _ = fs::remove_file(folder.join(path));
            }
            write_project(folder, &only(before)).context("cannot undo the agent's changes")?;
        }
        Ok(paths)
    }
}

fn read_guarded(folder: &Path) -> Result<Files> {
    let mut files = read_project(folder)?;
    files.retain(|path, _| {
        !path.starts_with(DRAFT_PREFIX)
            && !path.starts_with(&format!("{JOURNAL_FOLDER}/{UNDONE_PREFIX}"))
    });
    Ok(files)
}

fn changed<'f>(before: &'f Files, after: &'f Files) -> impl Iterator<Item = &'f String> {
    let added = after.keys().filter(|path| !before.contains_key(*path));
    before
        .keys()
        .filter(|path| before.get(*path) != after.get(*path))
        .chain(added)
}

fn prompt(tasks: &[&Task], briefing: &Briefing) -> Masked {
    let described = tasks
        .iter()
        .map(|task| format!("\n{}\n{}", task.aim(), as_data(&briefing.essentials(task))));
    Masked::new(&format!(
        "{CODER_RULES}Edit the files in your working folder, and add no file. The original system is in {}.\n\
         Bridge builds and tests the result when your turn ends. This is round {}.\n{}",
        briefing.tree.root().display(),
        briefing.round,
        String::from_iter(described)
    ))
}
