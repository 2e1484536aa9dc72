//! What an outside agent may do through Bridge, and the log of what it asked.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::Result;
use serde_json::json;

use crate::base::locked;
use crate::llm::journal::Journal;
use crate::scan::{OutputFolder, lies_inside};
use crate::source::Masked;

pub const LOG_FILE: &str = "agent.jsonl";

/// Puts a question to the user. `None` where there is no terminal.
pub type Ask = fn(&str) -> Option<bool>;

pub struct Policy {
    /// The client's tree and the output folder. They may be read, and only `editable` may be written.
    pub project: Vec<PathBuf>,
    pub editable: BTreeSet<PathBuf>,
    pub ask: Ask,
    pub log_folder: OutputFolder,
    /// What Bridge has added to the log, so that any other change to it shows.
    pub logged: Mutex<String>,
}

pub enum Action<'a> {
    Read(&'a Path),
    Write(&'a Path),
    /// A command, or whatever else the agent names.
    Other(String),
}

impl Policy {
    /// The inner error says why the request is refused.
    pub fn decide(&self, request: &str, actions: &[Action]) -> Result<Result<(), &'static str>> {
        let described = Vec::from_iter(actions.iter().map(Action::describe)).join(", and ");
        let described = Masked::new(&described);
        let rulings = Vec::from_iter(actions.iter().map(|action| self.ruling(action)));
        let (is_allowed, reason) = match () {
            () if rulings.contains(&Some(false)) => {
                (false, "only the client's code in the draft may be changed")
            }
            () if !rulings.contains(&None) => (true, "it lies within the policy"),
            () => match (self.ask)(&format!("The agent wants to {described}. Allow it?")) {
                Some(true) => (true, "the user allowed it"),
                Some(false) => (false, "the user refused it"),
                None => (
                    false,
                    "it lies outside the policy, and there is no terminal to ask at",
                ),
            },
        };
        let decision = if is_allowed { "allowed" } else { "refused" };
        self.log(
            &json!({"request": request, "to": described, "decision": decision, "reason": reason}),
        )?;
        Ok(if is_allowed { Ok(()) } else { Err(reason) })
    }

    /// `None` leaves it to the user.
    fn ruling(&self, action: &Action) -> Option<bool> {
        let is_in = |path: &Path, folder: &PathBuf| {
            path.is_absolute() && lies_inside(path, folder).unwrap_or(false)
        };
        let is_in_project = |path| self.project.iter().any(|folder| is_in(path, folder));
        match *action {
            Action::Read(path) => is_in_project(path).then_some(true),
            // A link that leads out of the project is not in it.
            Action::Write(path) if is_in_project(path) => {
                let real = path.canonicalize();
                Some(real.is_ok_and(|real| self.editable.contains(&real)))
            }
            _ => None,
        }
    }

    pub fn log(&self, entry: &serde_json::Value) -> Result<()> {
        let mut logged = locked(&self.logged);
        Journal::append(&self.log_folder, LOG_FILE, entry)?;
        *logged += &format!("{entry}\n");
        Ok(())
    }
}

impl Action<'_> {
    fn describe(&self) -> String {
        match self {
            Self::Read(path) => format!("read {}", path.display()),
            Self::Write(path) => format!("write {}", path.display()),
            Self::Other(words) => words.clone(),
        }
    }
}
