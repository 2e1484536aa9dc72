//! The copy that the steps of an upgrade change.

use std::collections::BTreeSet;
use std::fs;
use std::io;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result};

use super::edit::{Edit, drop_overlaps};
use super::note::Note;
use super::splice::splice;
use super::step::{Changes, View};
use crate::base::FileId;
use crate::project;
use crate::scan::{Stage, make_replaceable};
use crate::source::{Masked, Skip, SourceFile, SourceTree};

pub struct Draft {
    folder: Stage,
    /// Its files and links.
    pub paths: BTreeSet<PathBuf>,
    /// Those that a step wrote or deleted.
    pub touched: BTreeSet<PathBuf>,
    pub notes: Vec<Note>,
    /// Each file that a recipe left whole, after that recipe's target.
    pub held: BTreeSet<(&'static str, String)>,
    /// The target of the recipe that is running.
    pub target: &'static str,
    /// What the last step read, which holds for the files that it left alone.
    last_view: Option<View>,
}

impl Draft {
    /// Leaves out version-control data and `left_out`.
    pub fn copy(original: &SourceTree, folder: Stage, left_out: &[&str]) -> Result<Self> {
        let mut draft = Self {
            folder,
            paths: BTreeSet::new(),
            touched: BTreeSet::new(),
            notes: Vec::new(),
            held: BTreeSet::new(),
            target: "upgrade",
            last_view: None,
        };
        for file in original.files() {
            let is_metadata =
                matches!(file.skip, Some(Skip::VersionControl | Skip::SystemMetadata));
            if is_metadata || left_out.contains(&file.path.as_str()) {
                continue;
            }
            let path = file.location().strip_prefix(original.root())?;
            let refusal = copy_file(file, path, &draft.root().join(path))
                .with_context(|| format!("cannot copy {}", file.path))?;
            let message = match (refusal, &file.skip) {
                (Some(reason), _) => format!("not copied: {reason}"),
                (None, skip) => {
                    draft.paths.insert(path.to_owned());
                    match skip {
                        Some(skip @ Skip::TooLarge { .. }) => format!("copied unchanged: {skip}"),
                        _ => continue,
                    }
                }
            };
            draft.notes.push(Note {
                file: file.path.clone(),
                message: Masked::new(&message),
                by: draft.target.to_owned(),
                ..Note::default()
            });
        }
        Ok(draft)
    }

    pub fn root(&self) -> &Path {
        self.folder.path()
    }

    /// Reads the draft, and makes the changes that `plan` asks for.
    pub fn step<T>(&mut self, plan: impl FnOnce(&View, &mut Changes) -> T) -> Result<T> {
        let mut tree = SourceTree::open(self.root())?;
        let memory = self.last_view.take().map(|last| {
            tree.inherit_secrets(&last.tree);
            last.memory
        });
        let view = View {
            project: project::discover(&tree),
            tree,
            memory: memory.unwrap_or_default(),
        };
        let mut changes = Changes::default();
        let result = plan(&view, &mut changes);
        for (id, edits) in changes.edits {
            if let Some(reason) = self.edit(&view, id, edits)? {
                let message = format!("left unchanged: {reason}");
                changes.notes.push(view.note(id, None, &message));
            }
        }
        for (id, name) in changes.renames {
            if !self.rename(&view, id, name)? {
                let message = "not renamed: a file has the new name already";
                changes.notes.push(view.note(id, None, message));
            }
        }
        for id in changes.held {
            self.held
                .insert((self.target, view.tree.file(id).path.clone()));
        }
        for mut note in changes.notes {
            if note.by.is_empty() {
                note.by = self.target.to_owned();
            }
            self.notes.push(note);
        }
        self.last_view = Some(view);
        Ok(result)
    }

    /// Gives the reason if the file stays as it is.
    fn edit(
        &mut self,
        view: &View,
        id: FileId,
        mut edits: Vec<Edit>,
    ) -> Result<Option<&'static str>> {
        let Some(text) = view.text(id) else {
            return Ok(None);
        };
        if drop_overlaps(&mut edits) {
            return Ok(Some("two of its changes overlap"));
        }
        let place = view.tree.file(id).location();
        let Some(bytes) = splice(&fs::read(place)?, text.encoding(), &edits) else {
            return Ok(Some("its encoding cannot hold the new text"));
        };
        // The file may be read-only.
        let permissions = fs::metadata(place)?.permissions();
        fs::remove_file(place)?;
        fs::write(place, bytes)?;
        fs::set_permissions(place, permissions)?;
        self.touched
            .insert(place.strip_prefix(view.tree.root())?.to_owned());
        Ok(None)
    }

    fn rename(&mut self, view: &View, id: FileId, name: Option<String>) -> Result<bool> {
        let place = view.tree.file(id).location();
        let path = place.strip_prefix(view.tree.root())?;
        match name {
            Some(name) if self.paths.contains(&path.with_file_name(&name)) => return Ok(false),
            Some(name) => {
                fs::rename(place, place.with_file_name(&name))?;
                self.paths.insert(path.with_file_name(&name));
                self.touched.insert(path.with_file_name(&name));
            }
            None => fs::remove_file(place)?,
        }
        self.paths.remove(path);
        self.touched.insert(path.to_owned());
        Ok(true)
    }
}

/// Gives the reason if the file cannot be part of a copy.
fn copy_file(file: &SourceFile, path: &Path, place: &Path) -> io::Result<Option<String>> {
    fs::create_dir_all(place.parent().unwrap_or(place))?;
    match &file.skip {
        Some(Skip::LinkInside(_)) => {
            let target = fs::read_link(file.location())?;
            let climbs = target
                .components()
                .filter(|part| *part == Component::ParentDir);
            if target.is_absolute() || climbs.count() >= path.components().count() {
                return Ok(Some("link that would lead back to the original".to_owned()));
            }
            Ok(link(&target, place).err().map(|error| error.to_string()))
        }
        Some(
            skip @ (Skip::LinkOutside | Skip::BrokenLink | Skip::NotRegular | Skip::Unreadable(_)),
        ) => Ok(Some(skip.to_string())),
        _ => match fs::File::open(file.location()) {
            Ok(_) => fs::copy(file.location(), place)
                .and_then(|_| make_replaceable(place))
                .map(|()| None),
            Err(error) => Ok(Some(Skip::from(error).to_string())),
        },
    }
}

#[cfg(unix)]
fn link(target: &Path, place: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(target, place)
}

#[cfg(not(unix))]
fn link(_: &Path, _: &Path) -> io::Result<()> {
    Err(io::Error::other("a link"))
}
