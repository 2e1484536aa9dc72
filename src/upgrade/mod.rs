//! Upgrades a copy of a system within its own language. `docs/upgrade.md` is its reference.
//!
//! The tree is copied to a draft. Each step reads the draft afresh and replaces spans in it, so no
//! step needs to know another's edits. The patch is what then differs from the original.

mod build;
mod draft;
mod edit;
mod fixes;
mod java;
mod note;
mod patch;
mod recipes;
mod splice;
mod step;
mod xml;

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use rayon::prelude::*;

pub use crate::base::last_name as simple_name;
pub use edit::{Edit, indent_at};
pub use java::is_within;
pub use note::{Note, NoteKind};
pub use recipes::jakarta;

use crate::rules::{Catalog, Choice, Problem, Selection};
use crate::scan::{Ledger, OutputFolder};
use crate::source::{SourceFile, SourceTree};
use draft::Draft;
use recipes::{RECIPES, Recipe};

pub const PATCH_FILE: &str = "bridge-upgrade.patch";
pub const REMAINING_FILE: &str = "bridge-upgrade.csv";
const LEDGER_FILE: &str = ".bridge-upgrade";

/// The recipes and rules of the chosen targets.
pub struct Goal<'r> {
    recipes: Vec<&'static Recipe>,
    rules: Selection<'r>,
}

impl<'r> Goal<'r> {
    pub fn new(catalog: &'r Catalog, mut choice: Choice) -> Result<Self> {
        let named = choice.targets.clone();
        let with_rules = catalog.target_names();
        choice.targets.retain(|name| {
            with_rules.iter().any(|it| it.eq_ignore_ascii_case(name))
                || !RECIPES.iter().any(|recipe| recipe.serves(name))
        });
        let rules = if choice.targets.is_empty() {
            Selection::default()
        } else {
            catalog
                .select(&choice)
                .map_err(|error| anyhow!("{error:#}; those with a recipe are {}", recipe_names()))?
        };
        let is_chosen = |recipe: &&Recipe| {
            named
                .iter()
                .chain(&rules.targets)
                .any(|it| recipe.serves(it))
        };
        let recipes = RECIPES.iter().filter(is_chosen).collect();
        Ok(Self { recipes, rules })
    }

    /// If no recipe serves the chosen targets, those that have one.
    pub fn other_recipes(&self) -> Option<String> {
        self.recipes.is_empty().then(recipe_names)
    }
}

fn recipe_names() -> String {
    Vec::from_iter(RECIPES.iter().map(|recipe| recipe.target)).join(", ")
}

/// An upgraded copy that is not yet published.
pub struct Upgraded {
    /// The number of files in the patch.
    pub changed: usize,
    pub notes: Vec<Note>,
    /// Rules that met a limit.
    pub problems: Vec<Problem>,
    patch: Vec<u8>,
    draft: Draft,
}

/// Runs on [`crate::scan::workers`].
pub fn prepare(original: &SourceTree, goal: &Goal, folder: &OutputFolder) -> Result<Upgraded> {
    let own_files = [PATCH_FILE, REMAINING_FILE, LEDGER_FILE];
    let mut draft = Draft::copy(original, folder.staging_folder()?, &own_files)?;
    for recipe in &goal.recipes {
        draft.target = recipe.target;
        (recipe.run)(&mut draft)?;
    }
    draft.target = "upgrade";
    let problems = fixes::apply(&mut draft, &goal.rules)?;
    let (patch, changed) = patch::between(original.root(), draft.root(), &draft.touched)?;
    draft.step(|view, changes| {
        let note_of = |(id, file): (_, &SourceFile)| {
            let secret = view.text(id)?.secrets().first()?.span.range();
            let message = if changed.contains(&file.path) {
                "in the copy, and the patch may quote it"
            } else {
                "in the copy"
            };
            let note = view.note(id, Some(secret.start), message);
            Some(Note {
                kind: NoteKind::Secret,
                ..note
            })
        };
        let files = Vec::from_iter(view.tree.iter()).into_par_iter();
        changes.notes.par_extend(files.filter_map(note_of));
    })?;
    let mut notes = std::mem::take(&mut draft.notes);
    notes.sort();
    notes.dedup_by(|later, earlier| {
        (&later.file, later.line, &later.message) == (&earlier.file, earlier.line, &earlier.message)
    });
    Ok(Upgraded {
        changed: changed.len(),
        notes,
        problems,
        patch,
        draft,
    })
}

impl Upgraded {
    /// `remaining` is the content of [`REMAINING_FILE`].
    pub fn publish(&self, folder: &OutputFolder, remaining: &[u8], force: bool) -> Result<()> {
        let stage = self.draft.root();
        let mut paths = Vec::from_iter(self.draft.paths.iter().cloned());
        for (name, content) in [(PATCH_FILE, &self.patch[..]), (REMAINING_FILE, remaining)] {
            fs::write(stage.join(name), content)?;
            paths.push(PathBuf::from(name));
        }
        folder.publish_staged(stage, &paths, Ledger::Whole(LEDGER_FILE), force)
    }
}
