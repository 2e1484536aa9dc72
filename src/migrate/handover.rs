//! What the rules wrote and for which part of the original, and who has changed it since.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use rayon::prelude::*;
use regex::Regex;
use serde::{Deserialize, Serialize};

use super::outline::{Declaration, Kind, Outline};
use super::reach::Reach;
use super::service::{Placement, Service, Setting};
use crate::base::Map;
use crate::facts::store::StoredScan;
use crate::facts::{EntryPointId, Guard};
use crate::translate::verify::Files;
use crate::translate::{Target, TranslatedMember, Translation};

/// What a gap throws, with its reason.
static GAP: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"\bUntranslated(?:\.(?:<.*?>)?[vV]alue(?:<.*?>)?)?\(\s*(?:"((?:[^"\\]|\\.)*)")?"#)
        .expect("the pattern is valid")
});

#[derive(Default, Serialize, Deserialize)]
pub struct Handover {
    pub members: Vec<Written>,
    pub endpoints: Vec<Endpoint>,
    pub settings: Vec<Setting>,
    pub private_paths: Vec<String>,
    pub old_system_files: Vec<String>,
    pub risks: Vec<String>,
    /// The edits of models and agents that the gates let through.
    pub edits: Vec<KeptEdit>,
}

/// A declaration as the rules wrote it.
#[derive(Serialize, Deserialize)]
pub struct Written {
    #[serde(flatten)]
    pub id: MemberId,
    /// In the original.
    pub name: String,
    pub original: (String, [u32; 2]),
    pub gap: Option<String>,
    pub is_method: bool,
    digest: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MemberId {
    pub file: String,
    pub key: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct KeptEdit {
    #[serde(flatten)]
    pub id: MemberId,
    pub digest: u32,
    pub author: Author,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Author {
    Rule,
    Model(String),
    Agent(String),
    Hand,
}

impl std::fmt::Display for Author {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Rule => out.write_str("rule"),
            Self::Model(name) => write!(out, "model {name}"),
            Self::Agent(name) => write!(out, "agent {name}"),
            Self::Hand => out.write_str("hand"),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Endpoint {
    pub label: String,
    pub verb: String,
    pub path: String,
    pub needs_login: bool,
    pub placement: Placement,
    /// Those of [`Handover::members`] that it can run.
    pub members: Vec<usize>,
    /// Those that do its own work, as against the filters around it.
    pub handlers: Vec<usize>,
}

/// A member as it stands now.
#[derive(Clone)]
pub struct Member {
    pub id: MemberId,
    /// Its place in [`Handover::members`].
    pub written: Option<usize>,
    pub kind: Kind,
    pub span: crate::base::Span,
    pub lines: [u32; 2],
    pub gap: Option<String>,
    pub author: Author,
    pub digest: u32,
}

impl Handover {
    pub fn of(translation: &Translation) -> Self {
        let mut by_file: Map<&str, Vec<&TranslatedMember>> = Map::default();
        for member in &translation.members {
            by_file.entry(&member.output_file).or_default().push(member);
        }
        let of_file = translation.files.par_iter().filter_map(|file| {
            let origins = by_file.get(file.path.as_str())?;
            let outline = Outline::new(&file.content, translation.target.language());
            let written = outline.declarations.iter().filter_map(|declaration| {
                let origin = origin_of(declaration, origins)?;
                Some(Written {
                    id: MemberId {
                        file: file.path.clone(),
                        key: declaration.key.clone(),
                    },
                    name: origin.name.clone(),
                    original: (origin.file.clone(), origin.lines),
                    gap: match origin.is_type == (declaration.kind == Kind::Type) {
                        true => origin.gap.clone(),
                        false => None,
                    }
                    .or_else(|| gap_in(&outline, declaration)),
                    is_method: !origin.is_type && declaration.kind == Kind::Method,
                    digest: outline.digest(declaration),
                })
            });
            Some(Vec::from_iter(written))
        });
        Self {
            members: of_file.flatten().collect(),
            ..Self::default()
        }
    }

    pub fn of_service(service: &Service, scan: &StoredScan, ids: &[EntryPointId]) -> Self {
        let members = Self::of(&service.code).members;
        let reach = Reach::new(scan, &members, &service.always_run);
        let endpoints = ids
            .par_iter()
            .zip(&service.endpoints)
            .map(|(&id, placement)| {
                let entry = &scan.entry_points[id.index()];
                Endpoint {
                    label: entry.label(),
                    verb: entry.verb.clone().unwrap_or_default(),
                    path: entry.trigger.clone(),
                    // Where a filter's code chooses what to protect, only the old system can tell.
                    needs_login: matches!(entry.guard, Guard::SignedIn | Guard::Roles(_)),
                    members: if *placement == Placement::Moved {
                        reach.members_of(id)
                    } else {
                        Vec::new()
                    },
                    handlers: reach.handlers_of(id),
                    placement: placement.clone(),
                }
            });
        Self {
            endpoints: endpoints.collect(),
            settings: service.settings.clone(),
            private_paths: service.private_paths.clone(),
            old_system_files: service
                .for_old_system
                .iter()
                .map(|it| it.path.clone())
                .collect(),
            risks: service.risks.clone(),
            edits: Vec::new(),
            members,
        }
    }

    /// The files that hold the client's code, as they stand in `files`.
    pub fn outlines(&self, files: &Files, target: Target) -> BTreeMap<String, Outline> {
        let paths = crate::base::distinct(self.members.iter().map(|it| &it.id.file));
        let outline = |path: &String| Some(Outline::new(files.get(path)?, target.language()));
        (paths.into_par_iter())
            .filter_map(|path| Some((path.clone(), outline(path)?)))
            .collect()
    }

    /// In order of file and offset. Of the types, only those that are gaps.
    pub fn members_in(&self, outlines: &BTreeMap<String, Outline>) -> Vec<Member> {
        let indexes = Map::from_iter(
            self.members
                .iter()
                .zip(0..)
                .map(|(it, index)| (&it.id, index)),
        );
        let mut members = Vec::new();
        for (file, outline) in outlines {
            for declaration in &outline.declarations {
                let id = MemberId {
                    file: file.clone(),
                    key: declaration.key.clone(),
                };
                let (written, digest) = (indexes.get(&id).copied(), outline.digest(declaration));
                let unchanged = (written.map(|index: usize| &self.members[index]))
                    .filter(|it| it.digest == digest);
                let edit = self
                    .edits
                    .iter()
                    .find(|it| it.id == id && it.digest == digest);
                let member = Member {
                    gap: unchanged
                        .map_or_else(|| gap_in(outline, declaration), |it| it.gap.clone()),
                    author: match (unchanged, edit) {
                        (Some(_), _) => Author::Rule,
                        (None, Some(edit)) => edit.author.clone(),
                        (None, None) => Author::Hand,
                    },
                    kind: declaration.kind,
                    span: declaration.span,
                    lines: declaration.lines,
                    id,
                    written,
                    digest,
                };
                members
                    .extend((member.kind != Kind::Type || member.gap.is_some()).then_some(member));
            }
        }
        members
    }
}

/// The innermost. What the translator adds to a type, such as a record's `equals`, comes from that type.
fn origin_of<'o>(
    declaration: &Declaration,
    origins: &[&'o TranslatedMember],
) -> Option<&'o TranslatedMember> {
    let line = declaration.lines[1];
    let around = (origins.iter().copied())
        .filter(|it| (it.output_lines[0]..=it.output_lines[1]).contains(&line))
        .filter(|it| it.is_type || declaration.kind != Kind::Type);
    let innermost = around.min_by_key(|it| (it.output_lines[1] - it.output_lines[0], it.is_type));
    innermost.or(origins.first().copied())
}

fn gap_in(outline: &Outline, declaration: &Declaration) -> Option<String> {
    let found = GAP
        .captures(outline.code(declaration))
        .filter(|_| declaration.kind != Kind::Type)?;
    Some(
        found
            .get(1)
            .map_or("it is not translated", |it| it.as_str())
            .to_owned(),
    )
}
