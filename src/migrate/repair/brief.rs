//! The code that goes with a task. A name stands in for each secret.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::tasks::{Setback, Task};
use crate::base::Set;
use crate::migrate::handover::{Handover, MemberId};
use crate::migrate::outline::Outline;
use crate::source::SourceTree;
use crate::translate::verify::{Files, is_test_file};
use crate::translate::{Secrets, Target};

pub struct Briefing<'b> {
    pub tree: &'b SourceTree,
    pub target: Target,
    pub files: &'b Files,
    pub handover: &'b Handover,
    pub secrets: &'b Secrets,
    pub setbacks: &'b BTreeMap<MemberId, Setback>,
    pub round: u32,
}

impl Briefing<'_> {
    fn outline(&self, file: &str) -> Outline {
        Outline::new(
            self.files.get(file).map_or(&[], Vec::as_slice),
            self.target.language(),
        )
    }

    pub fn original(&self, id: &MemberId) -> Option<String> {
        let (path, [first, last]) = &self
            .handover
            .members
            .iter()
            .find(|it| it.id == *id)?
            .original;
        let (file, _) = self.tree.iter().find(|(_, file)| file.path == *path)?;
        let text = self.tree.read_text(file, None).ok()?;
        let lines = text
            .lines()
            .take(*last as usize)
            .skip(first.saturating_sub(1) as usize);
        Some(self.secrets.hide(&Vec::from_iter(lines).join("\n")))
    }

    /// Each member on both sides, and the evidence.
    pub fn essentials(&self, task: &Task) -> String {
        let mut text = String::new();
        for id in &task.members {
            let outline = self.outline(&id.file);
            let code = outline.get(&id.key).map_or("", |it| outline.code(it));
            _ = writeln!(
                text,
                "file: {}\nmember: {}\nAs it stands:\n{}",
                id.file,
                id.key,
                self.secrets.hide(code)
            );
            text.extend(
                self.original(id)
                    .map(|original| format!("The original:\n{original}\n\n")),
            );
        }
        text + &self.secrets.hide(&task.evidence(self.setbacks))
    }

    /// What the members can use: their own files' declarations, then those of the types that they name.
    pub fn surroundings(&self, task: &Task, essentials: &str) -> String {
        let words = |text: &str| {
            Set::from_iter(
                text.split(|it: char| !it.is_alphanumeric() && it != '_')
                    .map(str::to_owned),
            )
        };
        let own = crate::base::distinct(task.members.iter().map(|id| id.file.as_str()));
        let mut text = String::from_iter(own.iter().map(|file| self.declarations(file, true)));
        for named in [words(essentials), &words(&text) - &words(essentials)] {
            let is_named = |path: &&String| {
                let stem = path
                    .rsplit('/')
                    .next()
                    .and_then(|name| name.split('.').next());
                self.target.is_source(path)
                    && !is_test_file(path)
                    && stem.is_some_and(|it| named.contains(it))
            };
            let others = self
                .files
                .keys()
                .filter(is_named)
                .filter(|path| !own.contains(&path.as_str()));
            text.extend(others.map(|file| self.declarations(file, false)));
        }
        self.secrets.hide(&text)
    }

    fn declarations(&self, file: &str, is_own: bool) -> String {
        let outline = self.outline(file);
        let imports = outline
            .imports
            .iter()
            .filter(|_| is_own)
            .map(|span| &outline.text[span.range()]);
        let declared = outline
            .declarations
            .iter()
            .filter(|it| is_own || !it.is_private);
        let lines = imports.chain(declared.map(|it| it.signature.as_str()));
        format!(
            "Declared in {file}:\n{}",
            String::from_iter(lines.map(|line| format!("  {line}\n")))
        )
    }
}
