use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};

use anyhow::{Context, Result, bail};
use encoding_rs::Encoding;

use super::{FileKind, Masked, Origin, Skip, Text, normalize_path, origin, path, text, walk};
use crate::base::{FileId, Map, locked};

/// A row of the tree: a file, a link, or a folder that was not entered.
#[derive(Clone, Debug)]
pub struct SourceFile {
    /// Relative to the root, with `/`.
    pub path: String,
    pub kind: FileKind,
    pub size: u64,
    /// Set when the file must add no facts. Reading it gives this as the error.
    pub skip: Option<Skip>,
    /// As far as paths tell. [`SourceFile::origin_given`] adds what the content tells.
    pub origin: Origin,
    pub(super) location: Box<Path>,
}

impl SourceFile {
    /// The last part of the path.
    pub fn name(&self) -> &str {
        path::split(&self.path).1
    }

    /// Where it lies on disk. Unlike `path`, this keeps a name that is not UTF-8.
    pub fn location(&self) -> &Path {
        &self.location
    }

    /// The folder that holds the file, empty for the root.
    pub fn folder(&self) -> &str {
        path::split(&self.path).0
    }

    /// Whose code this is, from its path and its text.
    pub fn origin_given(&self, text: &Text) -> Origin {
        origin::from_content(self, text)
    }
}

/// The files under a folder, numbered in path order. Nothing here writes.
#[derive(Debug)]
pub struct SourceTree {
    root: PathBuf,
    files: Vec<SourceFile>,
    /// Built at the first inexact lookup.
    by_lowercase_path: OnceLock<Map<String, FileId>>,
    /// By file and checksum, since a file may change between two readings.
    secrets: Mutex<Map<(FileId, u32), text::FoundSecrets>>,
}

impl SourceTree {
    pub fn open(root: impl AsRef<Path>) -> Result<Self> {
        let root = Self::root_of(root.as_ref())?;
        let mut files = walk::list_files(&root);
        origin::assign_from_paths(&mut files);
        Ok(Self {
            root,
            files,
            by_lowercase_path: OnceLock::new(),
            secrets: Mutex::default(),
        })
    }

    /// Marks the libraries whose source was copied into the tree. Unlike listing, this reads files.
    pub fn with_copied_libraries_vendored(mut self) -> Self {
        for id in origin::copied_libraries(&self) {
            self.files[id.index()].origin = Origin::Vendored;
        }
        self
    }

    /// What [`Self::root`] would be. It fails unless the folder can be listed.
    pub fn root_of(given: &Path) -> Result<PathBuf> {
        let cannot_read = || format!("cannot read {}", given.display());
        let root = match dunce::canonicalize(given) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                bail!("{} does not exist", given.display())
            }
            root => root.with_context(cannot_read)?,
        };
        if !root.is_dir() {
            bail!(
                "{} is a file, not a folder: name the folder that holds the source, unpacked",
                given.display()
            );
        }
        fs::read_dir(&root).with_context(cannot_read)?;
        Ok(root)
    }

    /// Saves finding them again in the files that an earlier listing of the folder has read.
    pub fn inherit_secrets(&mut self, earlier: &Self) {
        let known = locked(&earlier.secrets);
        let renumbered = known.iter().filter_map(|(&(id, checksum), found)| {
            let id = self.find_exact(&earlier.file(id).path)?;
            Some(((id, checksum), found.clone()))
        });
        self.secrets = Mutex::new(renumbered.collect());
    }

    /// The scanned folder, absolute and free of links. On Windows it has no `\\?\`, which compilers refuse.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Every row, skipped or not. A row's index is that of its [`FileId`].
    pub fn files(&self) -> &[SourceFile] {
        &self.files
    }

    pub fn iter(&self) -> impl Iterator<Item = (FileId, &SourceFile)> {
        self.under("")
    }

    pub fn file(&self, id: FileId) -> &SourceFile {
        &self.files[id.index()]
    }

    /// The file at a path as a project file writes it: with `\`, `.`, `..` or other letter case.
    /// A link inside the tree gives its target.
    pub fn find(&self, path: &str) -> Option<FileId> {
        let path = self.resolve_links(normalize_path(path)?);
        self.find_exact(&path).or_else(|| {
            let index = self.by_lowercase_path.get_or_init(|| {
                // Reversed, so that the first of two equal paths wins.
                let rows = self.files.iter().enumerate().rev();
                rows.map(|(index, file)| (file.path.to_lowercase(), FileId::new(index)))
                    .collect()
            });
            index.get(&path.to_lowercase()).copied()
        })
    }

    /// The rows at any depth below a folder, which is spelled as freely as for [`Self::find`].
    pub fn under(&self, folder: &str) -> impl Iterator<Item = (FileId, &SourceFile)> + use<'_> {
        let rows = normalize_path(folder).map_or(0..0, |folder| {
            let folder = self.resolve_links(folder);
            let rows = self.rows_under(&folder);
            if !rows.is_empty() {
                return rows;
            }
            self.respell(&folder)
                .map_or(0..0, |folder| self.rows_under(folder))
        });
        rows.map(|index| (FileId::new(index), &self.files[index]))
    }

    /// Reads and decodes a file. `declared` is the encoding that its project names, if any.
    pub fn read_text(&self, id: FileId, declared: Option<&'static Encoding>) -> Result<Text, Skip> {
        let text = Text::decode(self.read_text_bytes(id)?, self.file(id).kind, declared)?;
        let content = (id, crc32fast::hash(text.as_bytes()));
        Ok(text.sharing(locked(&self.secrets).entry(content).or_default().clone()))
    }

    /// The masked text of a file that a scan read with this checksum and encoding. An error is the
    /// end of a sentence that starts with the path.
    pub fn read_again(
        &self,
        path: &str,
        checksum: u32,
        encoding: &str,
    ) -> Result<Masked, &'static str> {
        let found = self.find(path).ok_or("is gone since the scan")?;
        let text = (self.read_text(found, Encoding::for_label(encoding.as_bytes())))
            .map_err(|_| "can no longer be read")?;
        let masked = text.masked();
        (masked.checksum() == checksum)
            .then_some(masked)
            .ok_or("has changed since the scan")
    }

    /// The lines of a text file whose content is not otherwise needed.
    pub fn count_lines(&self, id: FileId) -> Result<u32, Skip> {
        text::count_lines_undecoded(self.read_text_bytes(id)?)
    }

    /// Opens a jar, a DLL or any other file that is not skipped, for reading.
    pub fn open_binary(&self, id: FileId) -> Result<File, Skip> {
        let file = self.file(id);
        match &file.skip {
            Some(skip) => Err(skip.clone()),
            None => Ok(File::open(&file.location)?),
        }
    }

    fn read_text_bytes(&self, id: FileId) -> Result<Vec<u8>, Skip> {
        let file = self.file(id);
        if file.skip.is_none() && !file.kind.is_text() {
            return Err(Skip::NotText);
        }
        // The limit is applied again because the file may have grown since the walk.
        let limit = file.kind.size_limit();
        let mut reader = self.open_binary(id)?.take(limit + 1);
        let mut bytes = Vec::with_capacity(file.size as usize);
        let size = reader.read_to_end(&mut bytes)? as u64;
        if size > limit {
            return Err(Skip::TooLarge { size, limit });
        }
        Ok(bytes)
    }

    fn find_exact(&self, path: &str) -> Option<FileId> {
        let found = self
            .files
            .binary_search_by(|file| file.path.as_str().cmp(path));
        found.ok().map(FileId::new)
    }

    fn resolve_links(&self, path: String) -> String {
        let mut resolved = String::with_capacity(path.len());
        for part in path.split('/') {
            if !resolved.is_empty() {
                resolved.push('/');
            }
            resolved.push_str(part);
            if let Some(id) = self.find_exact(&resolved)
                && let Some(Skip::LinkInside(target)) = &self.file(id).skip
            {
                resolved.clone_from(target);
            }
        }
        resolved
    }

    fn rows_under(&self, folder: &str) -> std::ops::Range<usize> {
        if folder.is_empty() {
            return 0..self.files.len();
        }
        let prefix = format!("{folder}/");
        let start = self.files.partition_point(|file| file.path < prefix);
        let count = self.files[start..].partition_point(|file| file.path.starts_with(&prefix));
        start..start + count
    }

    /// The tree's own spelling of a folder that was named in other letter case.
    fn respell(&self, folder: &str) -> Option<&str> {
        let mut rows = 0..self.files.len();
        let mut spelled = "";
        for (depth, part) in folder.to_lowercase().split('/').enumerate() {
            // Each step passes over one file or one whole subfolder.
            spelled = loop {
                let file = self.files[rows.clone()].first()?;
                match path::ancestors(&file.path).nth(depth) {
                    Some(child) if path::split(child).1.to_lowercase() == part => break child,
                    Some(child) => rows.start = self.rows_under(child).end,
                    None => rows.start += 1,
                }
            };
            rows = self.rows_under(spelled);
        }
        Some(spelled)
    }
}
