//! Applies the fixes that rules declare, and lists what the rules still find.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use super::draft::Draft;
use super::edit::{Edit, drop_overlaps};
use super::java::{self, JavaFile, Rewrite};
use super::note::{Note, NoteKind};
use super::step::{Changes, View};
use crate::base::FileId;
use crate::rules::{Fix, Locations, Occurrence, Outcome, Problem, Selection};
use crate::scan;
use crate::source::{FileKind, Masked};

/// A match inside another waits for the next pass.
const MAX_PASSES: usize = 8;

/// The new name of each type, by its old one.
type Retyping = BTreeMap<String, String>;

pub fn apply(draft: &mut Draft, selection: &Selection) -> Result<Vec<Problem>> {
    if selection.rules.is_empty() {
        return Ok(Vec::new());
    }
    let held = std::mem::take(&mut draft.held);
    let mut may_fix = selection.rules.iter().any(|rule| rule.fix.is_some());
    let mut pass = 0;
    loop {
        pass += 1;
        let problems = draft.step(|view, changes| {
            let outcome =
                scan::apply_rules(&view.tree, &view.project, selection, Some(&view.memory));
            if may_fix {
                may_fix = plan(view, &outcome, &held, changes) && pass < MAX_PASSES;
            }
            changes.edits.is_empty().then(|| {
                list_findings(view, &outcome, changes);
                outcome.problems
            })
        })?;
        if let Some(problems) = problems {
            return Ok(problems);
        }
    }
}

/// Says whether some fix must wait.
fn plan(
    view: &View,
    outcome: &Outcome,
    held: &BTreeSet<(&'static str, String)>,
    changes: &mut Changes,
) -> bool {
    let mut by_file: BTreeMap<FileId, Vec<(&Fix, &Occurrence)>> = BTreeMap::new();
    for matched in &outcome.rules {
        let rule = matched.rule;
        let Some(fix) = &rule.fix else { continue };
        let is_held = |file: FileId| {
            let mut whole = held
                .iter()
                .filter(|(_, path)| *path == view.tree.file(file).path);
            rule.ruleset.is_bundled
                && whole.any(|(target, _)| rule.targets().any(|it| it == *target))
        };
        for incident in &matched.incidents {
            if let Some(file) = incident.file.filter(|&file| !is_held(file)) {
                let found = incident.occurrences.iter().map(|found| (fix, found));
                by_file.entry(file).or_default().extend(found);
            }
        }
    }
    let mut retypings: BTreeMap<FileId, Retyping> = BTreeMap::new();
    for (id, found) in by_file {
        let Some(text) = view.text(id) else { continue };
        for (fix, occurrence) in found {
            match (fix, &occurrence.symbol) {
                (Fix::Type(new), Some(old)) if view.tree.file(id).kind == FileKind::Java => {
                    retypings
                        .entry(id)
                        .or_default()
                        .insert(old.clone(), new.clone());
                }
                _ => changes.edit(id, edit_for(fix, occurrence, &text)),
            }
        }
    }
    if !retypings.is_empty() {
        let retyped = java::map_files(view, |file| Some(retype(file, retypings.get(&file.id)?)));
        for (id, edits) in retyped {
            changes.edit(id, edits);
        }
    }
    let overlapping = changes.edits.values_mut().map(drop_overlaps);
    overlapping.filter(|&overlaps| overlaps).count() > 0
}

fn edit_for(fix: &Fix, occurrence: &Occurrence, text: &str) -> Option<Edit> {
    let span = occurrence.span.range();
    let written = text
        .get(span.clone())
        .filter(|written| !written.is_empty())?;
    let is_member = occurrence
        .locations
        .intersects(Locations::METHOD_CALL | Locations::FIELD_ACCESS);
    let new = match fix {
        Fix::Type(_) if is_member => return None,
        Fix::Type(new) => new.clone(),
        Fix::Member(_) if occurrence.locations.contains(Locations::TYPE) => return None,
        Fix::Member(new) => new.clone(),
        Fix::Replace(_) => occurrence.replacement.clone()?,
        // A package that moves below itself must move only once.
        Fix::Package { from, to } if java::is_within(written, to) && java::is_within(to, from) => {
            return None;
        }
        Fix::Package { from, to } if java::is_within(written, from) => {
            return Some(Edit::replace(span.start..span.start + from.len(), to));
        }
        Fix::Package { .. } => return None,
    };
    (new != written).then(|| Edit::replace(span, new))
}

/// An import serves the whole file, so every use of the type changes with it.
fn retype(file: &JavaFile, retyping: &Retyping) -> Vec<Edit> {
    let mut rewrite = Rewrite::new(file, |name| retyping.contains_key(name));
    for name in &file.names {
        if let Some(new) = retyping.get(&name.full_name) {
            rewrite.retype(name, new);
        }
    }
    rewrite.finish()
}

fn list_findings(view: &View, outcome: &Outcome, changes: &mut Changes) {
    for matched in outcome.rules.iter().filter(|it| it.rule.message.is_some()) {
        changes
            .notes
            .extend(matched.incidents.iter().map(|incident| Note {
                kind: NoteKind::Finding,
                file: (incident.file.map(|id| view.tree.file(id).path.clone())).unwrap_or_default(),
                line: incident.line,
                message: Masked::new(&incident.message),
                by: matched.rule.id.clone(),
            }));
    }
}
