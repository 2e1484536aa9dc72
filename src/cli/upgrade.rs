//! `bridge upgrade`.

use std::io::{BufWriter, Write};
use std::path::PathBuf;

use anyhow::Result;

use super::folder_beside;
use super::rows::{self, Format, Records};
use super::{rules, terminal};
use crate::base::counted;
use crate::scan::{self, OutputFolder, Progress};
use crate::upgrade::{self, Goal, NoteKind, PATCH_FILE, REMAINING_FILE, Upgraded};

/// The file lists them all.
const NOTES_SHOWN: usize = 20;

#[derive(clap::Args)]
#[command(mut_arg("targets", |targets| targets.required(true).help("What to move to; may be repeated")))]
pub struct Arguments {
    /// The folder that holds the source; it is never changed
    path: PathBuf,
    /// The folder for the upgraded copy and the patch
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    rules: rules::Options,
    /// Replace files in DIR that were edited or that Bridge did not write
    #[arg(long)]
    force: bool,
}

pub fn run(arguments: Arguments) -> Result<()> {
    scan::workers(None)?.install(|| {
        let catalog = arguments.rules.catalog()?;
        let goal = Goal::new(&catalog, arguments.rules.choice())?;
        let tree = scan::open(&arguments.path, &Progress::hidden())?;
        let folder = folder_beside(&arguments.out, tree.root(), "the folder to upgrade")?;
        let upgraded = upgrade::prepare(&tree, &goal, &folder)?;
        rules::report(&upgraded.problems);
        let mut remaining = Vec::new();
        rows::print(Records(&upgraded.notes[..]), Format::Csv, &mut remaining)?;
        upgraded.publish(&folder, &remaining, arguments.force)?;
        print_summary(&upgraded, &goal, &folder)
    })
}

fn print_summary(upgraded: &Upgraded, goal: &Goal, folder: &OutputFolder) -> Result<()> {
    let mut out = BufWriter::new(std::io::stdout().lock());
    let mut say = |line: String| writeln!(out, "{}", terminal::printable(&line));
    say(format!("Changed {}.", counted(upgraded.changed, "file")))?;
    if let Some(others) = goal.other_recipes().filter(|_| upgraded.changed == 0) {
        say(format!(
            "This target has rules but no recipe. Those with one are {others}."
        ))?;
    }
    let of_kind = |kind| upgraded.notes.iter().filter(move |note| note.kind == kind);
    let headings = [
        (NoteKind::Manual, "Left to do by hand"),
        (NoteKind::Secret, "Files that hold a secret"),
    ];
    for (kind, heading) in headings {
        let count = of_kind(kind).count();
        if count > 0 {
            say(format!("{heading}: {count}"))?;
        }
        for note in of_kind(kind).take(NOTES_SHOWN) {
            let line = note.line.map(|line| format!(":{line}")).unwrap_or_default();
            say(format!("  {}{line}: {}", note.file, note.message))?;
        }
        if count > NOTES_SHOWN {
            say(format!("  and {} more", count - NOTES_SHOWN))?;
        }
    }
    let findings = counted(of_kind(NoteKind::Finding).count(), "finding");
    say(format!("The target's rules have {findings} in the copy."))?;
    let place = |name| folder.given().join(name).display().to_string();
    say(format!("Copy       {}", folder.given().display()))?;
    say(format!("Patch      {}", place(PATCH_FILE)))?;
    say(format!("Remaining  {}", place(REMAINING_FILE)))?;
    Ok(out.flush()?)
}
