//! Reads each file once: its lines, origin and secrets, and for source its IR.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::Progress;
use super::code::FileOutcome;
use super::memory::{FileMemory, Memory};
use crate::base::{FileId, Language, LineIndex, Set, contain_panic};
use crate::config::pages::Dialect;
use crate::config::{Document, Documents};
use crate::facts::{Facts, FileFact, FileStamp, FileStatus, LineKinds, Place, SecretFact};
use crate::frameworks::lombok::{self, SettingsByFolder};
use crate::ir::{Expr, ExprKind, InterpolationPart, Literal, Unit};
use crate::project::{Module, Project};
use crate::rules::Search;
use crate::source::{Encoding, MASK, Masked, Origin, Skip, SourceFile, SourceTree, Text};
use crate::syntax::{self, Lowered, Refusal};

pub type ReadUnits = Vec<(FileId, Origin, Unit)>;

/// In file order.
#[derive(Default)]
pub struct ReadFiles {
    pub files: Vec<FileFact>,
    pub secrets: Vec<SecretFact>,
    pub stamps: Vec<FileStamp>,
    pub units: ReadUnits,
    pub documents: Documents,
    /// The files that XML documents take in as entities.
    pub entity_files: Set<FileId>,
}

pub fn read_all(
    tree: &SourceTree,
    project: &Project,
    search: &Search,
    memory: Option<&Memory>,
    progress: &Progress,
) -> ReadFiles {
    // Parsing outweighs all other reading, and a large file begun last would leave cores idle.
    let source_size = |file: &SourceFile| file.kind.language().map_or(0, |_| file.size);
    let mut queue: Vec<_> = tree.iter().collect();
    queue.sort_by_key(|(_, file)| Reverse((source_size(file), file.size)));
    progress.expect_bytes(tree.files().iter().map(source_size).sum());

    let lombok = SettingsByFolder::load(tree);
    let read_one = |(id, file)| {
        let mut reading = Reading::new(id, file, project);
        reading.attempt(|reading| {
            reading.read(tree, project, search, memory)?;
            if let Some(unit) = reading
                .unit
                .as_mut()
                .filter(|unit| unit.language == Language::Java)
            {
                lombok::add_members(unit, lombok.get(file.folder()));
            }
            Ok(())
        });
        progress.advance(source_size(file));
        reading
    };
    let mut readings: Vec<_> = queue.into_iter().par_bridge().map(read_one).collect();
    readings.sort_unstable_by_key(|reading| reading.id);

    let mut all = ReadFiles::default();
    for reading in readings {
        let origin = reading.fact.origin;
        all.units
            .extend(reading.unit.map(|unit| (reading.id, origin, *unit)));
        all.documents
            .0
            .extend(reading.document.map(|document| *document));
        all.secrets.extend(reading.secrets);
        all.stamps.extend(reading.stamp);
        all.files.push(reading.fact);
    }
    all.entity_files = super::xml_files::include_entities(tree, &mut all.documents, &mut all.files);
    all
}

/// The configuration and pages alone.
pub fn documents(tree: &SourceTree) -> Documents {
    let kept = tree
        .iter()
        .filter(|(_, file)| file.skip.is_none() && Documents::keeps(file.kind));
    let read = |(id, file): (FileId, &SourceFile)| {
        let text = tree.read_text(id, None).ok()?;
        Some(document(id, file, file.origin_given(&text), &text))
    };
    Documents(
        Vec::from_iter(kept)
            .into_par_iter()
            .filter_map(read)
            .collect(),
    )
}

fn document(id: FileId, file: &SourceFile, origin: Origin, text: &Text) -> Document {
    Document::new(id, file.path.clone(), file.kind, origin, text.masked())
}

/// Adds what resolution learnt about each file.
pub fn record_outcomes(outcomes: Vec<FileOutcome>, facts: &mut Facts) {
    for outcome in outcomes {
        let file = &mut facts.files[outcome.file.index()];
        if file.kind.is_library() {
            file.status = outcome.status;
            file.reason = outcome.reason.as_deref().map(Masked::new);
        } else if let Some(reason) = outcome.reason {
            file.downgrade(outcome.status, &reason);
        }
    }
    for &(file, count) in &facts.code.unresolved_calls {
        facts.files[file.index()].unresolved_calls += count;
    }
}

struct Reading {
    id: FileId,
    fact: FileFact,
    secrets: Vec<SecretFact>,
    stamp: Option<FileStamp>,
    unit: Option<Box<Unit>>,
    document: Option<Box<Document>>,
}

impl Reading {
    fn new(id: FileId, file: &SourceFile, project: &Project) -> Self {
        let fact = FileFact {
            path: file.path.clone(),
            kind: file.kind,
            lines: None,
            line_kinds: None,
            status: FileStatus::Read,
            reason: None,
            origin: file.origin,
            module: project
                .module_of(id)
                .or_else(|| project.module_around(&file.path)),
            unresolved_calls: 0,
        };
        Self {
            id,
            fact,
            secrets: Vec::new(),
            stamp: None,
            unit: None,
            document: None,
        }
    }

    fn attempt(&mut self, work: impl FnOnce(&mut Self) -> Result<(), Skip>) {
        match contain_panic(|| work(self)) {
            Ok(Ok(())) => {}
            Ok(Err(skip)) => self.skip(&skip.to_string()),
            Err(fault) => self.skip(&fault.to_string()),
        }
    }

    fn skip(&mut self, reason: &str) {
        self.fact.downgrade(FileStatus::Skipped, reason);
    }

    fn read(
        &mut self,
        tree: &SourceTree,
        project: &Project,
        search: &Search,
        memory: Option<&Memory>,
    ) -> Result<(), Skip> {
        let file = tree.file(self.id);
        if let Some(skip) = &file.skip {
            return Err(skip.clone());
        }
        if file.kind.is_library() {
            self.skip("not analysed: a library with no source");
            return Ok(());
        }
        if let Some(reason) = project.exclusion(self.id) {
            self.fact.lines = Some(tree.count_lines(self.id)?);
            self.skip(&reason);
            return Ok(());
        }

        let module = self.fact.module.map(|module| project.module(module));
        let language = file.kind.language();
        let declared = language.and(module).and_then(declared_encoding);
        let text = tree.read_text(self.id, declared)?;
        self.fact.lines = Some(text.line_count());
        self.fact.origin = file.origin_given(&text);
        if module.is_some_and(|module| holds_as_test(module, file)) {
            self.fact.origin = self.fact.origin.max(Origin::Test);
        }
        self.find_secrets(&text);

        let memory = FileMemory::new(memory, &file.path, &text, self.fact.origin);
        let lowered = language.map(|language| memory.lowered(|| lower(language, &text)));
        if !search.is_empty() {
            let is_parsable = matches!(lowered, Some(Ok(_)));
            let find = || search.in_text(self.id, self.fact.origin, &text, is_parsable);
            search.add(self.id, memory.hits(find));
        }
        match lowered {
            Some(Ok(lowered)) => self.keep(lowered),
            Some(Err(refusal)) => self.skip(&refusal.to_string()),
            None => {}
        }
        if file.kind.is_unanalysed_code() {
            self.skip(&format!("not analysed: {}", file.kind.language_name()));
            return Ok(());
        }
        if language.is_some() || Documents::keeps(file.kind) || Dialect::of(&file.path).is_some() {
            self.stamp = Some(FileStamp {
                file: self.id,
                checksum: text.checksum(),
                encoding: text.encoding().name(),
            });
        }
        if Documents::keeps(file.kind) {
            self.document = Some(Box::new(document(self.id, file, self.fact.origin, &text)));
        }
        if text.is_lossy() {
            let reason = format!(
                "bytes that are not valid {} were replaced",
                text.encoding().name()
            );
            self.fact.downgrade(FileStatus::Partial, &reason);
        }
        Ok(())
    }

    fn find_secrets(&mut self, text: &Text) {
        // A source map's encoded positions look like keys, and its sources are reported themselves.
        if self.fact.kind.is_source_map() || text.secrets().is_empty() {
            return;
        }
        let lines = LineIndex::new(text);
        self.secrets
            .extend(text.secrets().iter().map(|secret| SecretFact {
                place: Place {
                    file: self.id,
                    line: lines.line(secret.span.start),
                },
                kind: secret.kind.name(),
            }));
    }

    fn keep(&mut self, lowered: Lowered) {
        let syntax::LineCounts {
            code,
            comment,
            blank,
        } = lowered.line_counts;
        self.fact.line_kinds = Some(LineKinds {
            code,
            comment,
            blank,
        });
        if let Some(line) = lowered.first_error_line {
            self.fact
                .downgrade(FileStatus::Partial, &format!("syntax error at line {line}"));
        }
        self.unit = Some(Box::new(lowered.unit));
    }
}

fn lower(language: Language, text: &Text) -> Result<Lowered, Refusal> {
    let mut lowered = syntax::lower(text, language)?;
    mask_literals(&mut lowered.unit, text);
    Ok(lowered)
}

/// Frameworks evaluate literals and store the results, so none may hold a secret.
fn mask_literals(unit: &mut Unit, text: &Text) {
    let secrets = text.secrets();
    if secrets.is_empty() {
        return;
    }
    for id in unit.exprs.ids() {
        let Expr { kind, span } = &mut unit.exprs[id];
        let first = secrets.partition_point(|secret| secret.span.end <= span.start);
        let inside = secrets[first..]
            .iter()
            .take_while(|secret| secret.span.start < span.end);
        let pieces: Vec<&mut Box<str>> = match kind {
            ExprKind::Literal(Literal::String(piece)) => vec![piece],
            ExprKind::Interpolated(parts) => parts
                .iter_mut()
                .filter_map(|part| match part {
                    InterpolationPart::Text(piece) => Some(piece),
                    InterpolationPart::Value { .. } => None,
                })
                .collect(),
            _ => continue,
        };
        for piece in pieces {
            for secret in inside
                .clone()
                .filter_map(|secret| text.get(secret.span.range()))
            {
                // Escapes can make a value differ from its spelling; then all of it goes.
                *piece = if piece.contains(secret) {
                    piece.replace(secret, MASK).into()
                } else {
                    MASK.into()
                };
            }
        }
    }
}

pub fn declared_encoding(module: &Module) -> Option<&'static Encoding> {
    Encoding::for_label_no_replacement(module.encoding.as_ref()?.as_bytes())
}

pub fn holds_as_test(module: &Module, file: &SourceFile) -> bool {
    let is_under = |root: &String| {
        file.path
            .strip_prefix(root)
            .is_some_and(|rest| rest.starts_with('/'))
    };
    module.is_test || module.test_roots.iter().any(is_under)
}
