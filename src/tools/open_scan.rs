//! A stored scan whose parts are read at first use and then kept.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::Assessment;
use super::excerpts::Excerpts;
use super::steps::{self, Callers, Ways};
use crate::base::kept;
use crate::base::{FileId, Set};
use crate::facts::store::{Database, StoredScan};
use crate::source::SourceTree;
use crate::testgen::trace::Observed;

pub struct OpenScan {
    pub database: Database,
    folder: PathBuf,
    source: Option<PathBuf>,
    /// Of a database that is not read from the folder.
    content: Option<Vec<u8>>,
    stored: OnceCell<StoredScan>,
    callers: OnceCell<Callers>,
    ways_to_data: OnceCell<Ways>,
    tree: OnceCell<SourceTree>,
    assessment: OnceCell<Assessment>,
}

impl OpenScan {
    /// `folder` is the output folder of a scan.
    pub fn open(folder: &Path) -> Result<Self> {
        Ok(Self::of(folder, Database::open(folder)?))
    }

    /// A scan that was just made. Without an assessment it serves only the operations that need none.
    pub fn in_memory(
        folder: &Path,
        content: Vec<u8>,
        tree: SourceTree,
        assessment: Option<Assessment>,
    ) -> Result<Self> {
        let database = Database::of_content(&content)?;
        Ok(Self {
            content: Some(content),
            tree: tree.into(),
            assessment: assessment.map(OnceCell::from).unwrap_or_default(),
            ..Self::of(folder, database)
        })
    }

    fn of(folder: &Path, database: Database) -> Self {
        Self {
            database,
            content: None,
            folder: folder.to_owned(),
            source: None,
            stored: OnceCell::new(),
            callers: OnceCell::new(),
            ways_to_data: OnceCell::new(),
            tree: OnceCell::new(),
            assessment: OnceCell::new(),
        }
    }

    /// `source` is where the scanned folder is now, if it has moved.
    pub fn with_source(self, source: Option<PathBuf>) -> Self {
        Self { source, ..self }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// A connection of its own, which the caller may limit. It shows what traces have added.
    pub(super) fn connect(&self) -> Result<Database> {
        let database = match &self.content {
            Some(content) => Database::of_content(content)?,
            None => Database::open(&self.folder)?,
        };
        Observed::laid_over(database, &self.folder)
    }

    pub fn stored(&self) -> Result<&StoredScan> {
        kept(&self.stored, || self.database.load())
    }

    pub fn assessment(&self) -> Result<&Assessment> {
        kept(&self.assessment, || {
            ensure!(self.content.is_none(), "this scan has no plan");
            Assessment::open(&self.folder)
        })
    }

    /// Where the scanned folder is now.
    pub fn source_folder(&self) -> Result<PathBuf> {
        let scanned = || Ok(self.database.scanned_folder()?.1.into());
        self.source.clone().map_or_else(scanned, Ok)
    }

    pub fn tree(&self) -> Result<&SourceTree> {
        kept(&self.tree, || {
            SourceTree::open(self.source_folder()?.as_path())
                .context("cannot read the scanned folder; if it has moved, name it with --source")
        })
    }

    /// Fails if one of these files is not as it was scanned.
    pub fn check_unchanged<'p>(&self, paths: impl Iterator<Item = &'p str>) -> Result<()> {
        let (paths, mut excerpts) = (Set::from_iter(paths), Excerpts::open(self)?);
        let files = self.stored()?.files.iter().enumerate();
        (files.filter(|(_, file)| paths.contains(file.path.as_str())))
            .try_for_each(|(index, _)| excerpts.lines(FileId::new(index), 1, 0).map(drop))
    }

    pub(super) fn callers(&self) -> Result<&Callers> {
        kept(&self.callers, || Ok(Callers::new(&self.stored()?.graph)))
    }

    pub(super) fn ways_to_data(&self) -> Result<&Ways> {
        kept(&self.ways_to_data, || {
            Ok(self.callers()?.ways_to(steps::data(self.stored()?)))
        })
    }
}
