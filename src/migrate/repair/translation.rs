//! The same coder and gates, on a translation of any code.

use anyhow::{Result, ensure};
use similar::{Algorithm, DiffOp, capture_diff_slices};

use super::{Attempt, Repair, Staff, Work};
use crate::migrate::contract::Contract;
use crate::migrate::gates::Gates;
use crate::migrate::handover::{Handover, MemberId};
use crate::migrate::plan::ReviewPolicy;
use crate::source::SourceTree;
use crate::translate::verify::{self, Goal, Verification};
use crate::translate::{Note, NoteKind, OutputFile, Secrets, Translation};

pub struct Repaired {
    pub are_wishes_granted: bool,
    pub verification: Verification,
}

/// `wishes` names methods of the original, as `Type.method`, to make more idiomatic.
pub fn repair_translation(
    translation: &mut Translation,
    tree: &SourceTree,
    staff: &Staff,
    rounds: u32,
    wishes: &[String],
    tell: &dyn Fn(&Attempt),
) -> Result<Repaired> {
    let (files, handover) = (translation.contents(), Handover::of(translation));
    let mut wished = Vec::new();
    for wish in wishes {
        let is_named = |name: &str| {
            format!(".{}", name.split('(').next().unwrap_or(name)).ends_with(&format!(".{wish}"))
        };
        let named = handover
            .members
            .iter()
            .filter(|it| it.is_method && is_named(&it.name) && handover.is_editable(&it.id.file));
        let count = wished.len();
        wished.extend(named.map(|it| it.id.clone()));
        ensure!(
            wished.len() > count,
            "the translation has no method named {wish}"
        );
    }
    let gates = Gates {
        target: translation.target,
        goal: Goal::Tests,
        contract: &Contract::of(&files, translation.target),
        review: ReviewPolicy::default(),
        secrets: &Secrets::of(translation, tree),
        tester: None,
    };
    let mut work = Work {
        trial: gates.run(&files, &handover)?,
        files,
        handover,
        attempts: Vec::new(),
    };
    let repair = Repair {
        gates: &gates,
        staff,
        tree,
        rounds,
        wishes: wished,
        tell,
    };
    repair.run(&mut work, &mut |_, _| Ok(()))?;
    take_edits(translation, &work);
    let is_granted = |id: &MemberId| work.handover.edits.iter().any(|it| it.id == *id);
    Ok(Repaired {
        are_wishes_granted: repair.wishes.iter().all(is_granted),
        verification: verify::judge(translation, tree, &work.trial.build),
    })
}

fn take_edits(translation: &mut Translation, work: &Work) {
    for file in translation
        .files
        .iter_mut()
        .filter(|it| work.files[&it.path] != it.content)
    {
        let moved = replace(file, &work.files[&file.path]);
        let line_now = |line: u32| moved.get(line as usize - 1).copied().unwrap_or(line);
        for member in translation
            .members
            .iter_mut()
            .filter(|it| it.output_file == file.path)
        {
            member.output_lines = member.output_lines.map(line_now);
        }
        for note in translation
            .notes
            .iter_mut()
            .filter(|it| it.output_file.as_ref() == Some(&file.path))
        {
            note.output_line = note.output_line.map(line_now);
        }
    }
    for edit in &work.handover.edits {
        let Some(now) = work
            .trial
            .index_of(&edit.id)
            .map(|it| &work.trial.members[it])
        else {
            continue;
        };
        let Some(written) = now.written.map(|it| &work.handover.members[it]) else {
            continue;
        };
        let mut members = translation.members.iter_mut();
        let Some(member) = members.find(|it| {
            !it.is_type
                && it.name == written.name
                && (&it.file, it.lines) == (&written.original.0, written.original.1)
        }) else {
            continue;
        };
        let lines = [
            member.output_lines[0].min(now.lines[0]),
            member.output_lines[1].max(now.lines[1]),
        ];
        let is_inside =
            |file: &str, line: u32| file == edit.id.file && (lines[0]..=lines[1]).contains(&line);
        let mut parts = work
            .trial
            .members
            .iter()
            .filter(|it| is_inside(&it.id.file, it.lines[0]));
        (member.output_lines, member.gap) = (lines, parts.find_map(|it| it.gap.clone()));
        let is_outdated = |note: &Note| {
            let place = note.output_file.as_deref().zip(note.output_line);
            note.kind == NoteKind::Gap && place.is_some_and(|(file, line)| is_inside(file, line))
        };
        translation
            .notes
            .retain(|note| member.gap.is_some() || !is_outdated(note));
        translation.notes.push(Note {
            kind: NoteKind::Model,
            message: format!("written by {}", edit.author),
            member: Some(member.name.clone()),
            file: Some(member.file.clone()),
            line: Some(member.lines[0]),
            output_file: Some(member.output_file.clone()),
            output_line: Some(now.lines[0]),
        });
    }
}

/// Returns the new number of each old line. A new line comes from where the line before it does.
fn replace(file: &mut OutputFile, content: &[u8]) -> Vec<u32> {
    let [old, new] =
        [&file.content[..], content].map(|it| Vec::from_iter(it.split(|&byte| byte == b'\n')));
    let (mut moved, mut origins) = (Vec::new(), Vec::new());
    for step in capture_diff_slices(Algorithm::Myers, &old, &new) {
        let (from, to) = (step.old_range(), step.new_range());
        let origin = |line: usize| file.lines.get(line).copied().flatten();
        if let DiffOp::Equal { .. } = step {
            moved.extend(to.map(|line| line as u32 + 1));
            origins.extend(from.map(origin));
        } else {
            moved.extend(from.clone().map(|_| to.start.max(1) as u32));
            origins.extend(to.map(|_| origin(from.start.saturating_sub(1))));
        }
    }
    (file.lines, file.content) = (origins, content.to_vec());
    moved
}
