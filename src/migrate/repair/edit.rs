//! A change to one member, and the checks that come before it is ever compiled.

use serde::Deserialize;

use crate::base::one_line;
use crate::base::{Map, Span, distinct};
use crate::migrate::handover::{Handover, MemberId};
use crate::migrate::outline::{Declaration, Kind, Outline};
use crate::source::MASK;
use crate::translate::Target;
use crate::translate::verify::{Files, is_test_file};

#[derive(Clone, Deserialize)]
pub struct Edit {
    pub file: String,
    pub member: String,
    /// The whole member, and any private members that it needs.
    pub code: String,
    /// Whole lines.
    #[serde(default)]
    pub imports: Vec<String>,
}

impl Handover {
    /// Whether a file holds the client's own code, as against tests, build files and what Bridge adds.
    pub fn is_editable(&self, path: &str) -> bool {
        !is_test_file(path) && self.members.iter().any(|it| it.id.file == path)
    }
}

impl Edit {
    pub fn id(&self) -> MemberId {
        MemberId {
            file: self.file.clone(),
            key: self.member.clone(),
        }
    }

    /// Changes `files`, or says why it may not.
    pub fn apply(
        &self,
        files: &mut Files,
        handover: &Handover,
        target: Target,
    ) -> Result<(), String> {
        let Some(content) = files
            .get_mut(&self.file)
            .filter(|_| handover.is_editable(&self.file))
        else {
            return Err(format!(
                "{} is not a file of the client's code in this project",
                self.file
            ));
        };
        let before = Outline::new(content, target.language());
        let member = (before.members().find(|it| it.key == self.member))
            .ok_or_else(|| format!("{} has no member {}", self.file, self.member))?;
        require(!self.code.contains(MASK), "it holds a masked secret")?;
        require(
            !self.code.contains("BridgeProbe"),
            "it tampers with the probes",
        )?;
        require(!self.code.contains("Untranslated"), "it leaves a gap")?;
        require(
            one_line(&self.code) != one_line(before.code(member)),
            "it changes nothing",
        )?;
        let text = before.with(vec![
            (member.span, self.laid_out(&before, member)),
            self.import_lines(&before)?,
        ]);
        let after = Outline::new(text.as_bytes(), target.language());
        require(!after.has_errors, "it does not parse")?;
        let bare = |it: &Declaration| it.signature.replace(' ', "");
        let is_same = after
            .get(&self.member)
            .is_some_and(|it| bare(it) == bare(member));
        require(
            is_same,
            &format!("it must be declared as: {}", member.signature),
        )?;
        let digests = Map::from_iter(
            after
                .declarations
                .iter()
                .map(|it| (&it.key, after.digest(it))),
        );
        let mut others = before
            .declarations
            .iter()
            .filter(|it| it.key != self.member);
        require(
            others.all(|it| digests.get(&it.key) == Some(&before.digest(it))),
            "it changes other members",
        )?;
        let mut added = after
            .declarations
            .iter()
            .filter(|it| before.get(&it.key).is_none());
        require(
            added.all(|it| it.is_private && !it.is_annotated && it.kind != Kind::Type),
            "what it adds must be private fields and methods, with no annotations",
        )?;
        *content = text.into_bytes();
        Ok(())
    }

    /// At the member's indentation, with the file's line ends.
    fn laid_out(&self, outline: &Outline, member: &Declaration) -> String {
        let line = outline.text[..member.span.start as usize]
            .rsplit('\n')
            .next()
            .unwrap_or_default();
        let margin = &line[..line.len() - line.trim_start().len()];
        let lines = Vec::from_iter(self.code.trim().lines());
        // Indenting would change what a literal of several lines holds.
        let is_fixed = self.code.contains("\"\"\"") || self.code.contains("@\"");
        let own = lines.last().map_or(0, |last| {
            last.len() - last.trim_start_matches([' ', '\t']).len()
        });
        let indented = lines
            .iter()
            .enumerate()
            .map(|(index, line)| match line.get(..own) {
                Some(start)
                    if index > 0 && !is_fixed && start.trim().is_empty() && !line.is_empty() =>
                {
                    format!("{margin}{}", &line[own..])
                }
                _ => (*line).to_owned(),
            });
        Vec::from_iter(indented).join(line_end(outline))
    }

    fn import_lines(&self, outline: &Outline) -> Result<(Span, String), String> {
        let known = Vec::from_iter(
            outline
                .imports
                .iter()
                .map(|span| one_line(&outline.text[span.range()])),
        );
        let lines = distinct(
            self.imports
                .iter()
                .map(|line| one_line(line))
                .filter(|it| !it.is_empty() && !known.contains(it)),
        );
        // An alias or a static import could change what the rest of the file means.
        let is_plain = |line: &String| {
            let name = line
                .strip_prefix("import ")
                .or(line.strip_prefix("using "))
                .and_then(|it| it.strip_suffix(';'));
            name.is_some_and(|name| {
                name.chars()
                    .all(|it| it.is_alphanumeric() || "._*".contains(it))
            })
        };
        require(
            lines.iter().all(is_plain),
            "each import must be one whole line that imports a type or namespace",
        )?;
        let package = outline
            .text
            .lines()
            .find(|line| line.starts_with("package ") && line.contains(';'));
        let after = match (
            outline.imports.iter().map(|span| span.end as usize).min(),
            package,
        ) {
            (Some(end), _) => Some(end),
            (None, Some(line)) => outline.text.find(line).map(|at| at + line.len()),
            (None, None) => None,
        };
        let end = line_end(outline);
        let text = lines.iter().map(|line| match after {
            Some(_) => format!("{end}{line}"),
            None => format!("{line}{end}"),
        });
        let at = after.unwrap_or(0);
        Ok(((at..at).into(), text.collect()))
    }

    /// What someone did to a whole file, member by member. A new member goes with the first that names it.
    pub fn between(file: &str, before: &Outline, after: &Outline) -> Vec<Self> {
        let is_changed = |it: &&Declaration| {
            before
                .get(&it.key)
                .is_some_and(|old| before.digest(old) != after.digest(it))
        };
        let imports = Vec::from_iter(
            after
                .imports
                .iter()
                .map(|span| after.text[span.range()].to_owned()),
        );
        let mut edits = Vec::from_iter(after.members().filter(is_changed).map(|member| Self {
            file: file.to_owned(),
            member: member.key.clone(),
            code: after.code(member).to_owned(),
            imports: imports.clone(),
        }));
        for added in after.members().filter(|it| before.get(&it.key).is_none()) {
            let name = added
                .key
                .split('(')
                .next()
                .and_then(|it| it.rsplit('.').next())
                .unwrap_or_default();
            let user = edits
                .iter()
                .position(|edit| edit.code.contains(name))
                .unwrap_or(0);
            let margin = after.text[..added.span.start as usize]
                .rsplit('\n')
                .next()
                .unwrap_or_default();
            if let Some(edit) = edits.get_mut(user) {
                edit.code += &format!(
                    "\n\n{}{}",
                    if margin.trim().is_empty() { margin } else { "" },
                    after.code(added)
                );
            }
        }
        edits
    }
}

fn line_end(outline: &Outline) -> &'static str {
    if outline.text.contains("\r\n") {
        "\r\n"
    } else {
        "\n"
    }
}

fn require(holds: bool, otherwise: &str) -> Result<(), String> {
    holds.then_some(()).ok_or_else(|| otherwise.to_owned())
}
