//! The steps and choices of one migration, in a file that the user edits.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use askama::Template;
use serde::de::{Error, value::StrDeserializer};
use serde::{Deserialize, Serialize};

use super::service::Platform;
use crate::base::{Language, Map, distinct};
use crate::facts::EntryPointId;
use crate::facts::store::StoredScan;
use crate::llm::read_yaml;
use crate::rules::Category;
use crate::testgen::http::{base_path, base_url};
use crate::tools::OpenScan;

const VERSION: u32 = 1;

/// In a scan's folder, it holds each migration that was given no other.
pub const MIGRATIONS_FOLDER: &str = "migrations";

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Plan {
    version: u32,
    pub name: String,
    pub scan: PathBuf,
    pub slices: Vec<String>,
    pub to: Platform,
    pub endpoints: Vec<String>,
    pub steps: Vec<Step>,
    #[serde(default, deserialize_with = "or_empty")]
    pub mappings: Vec<PathBuf>,
    #[serde(default, deserialize_with = "or_empty")]
    pub recordings: Vec<PathBuf>,
    #[serde(default, deserialize_with = "or_empty")]
    pub old_system: OldSystem,
    #[serde(default, deserialize_with = "or_empty")]
    pub environment: BTreeMap<String, String>,
    #[serde(default, deserialize_with = "or_empty")]
    pub repair: Bounds,
    #[serde(default, deserialize_with = "or_empty")]
    pub review: ReviewPolicy,
}

/// A key whose lines are all comments is null.
fn or_empty<'d, D: serde::Deserializer<'d>, T: Deserialize<'d> + Default>(
    from: D,
) -> Result<T, D::Error> {
    Ok(Option::deserialize(from)?.unwrap_or_default())
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    Plan,
    Contract,
    Code,
    Package,
    Record,
    Gates,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct OldSystem {
    pub url: Option<String>,
    pub start: Vec<String>,
    pub reset: Vec<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Bounds {
    pub rounds: u32,
    pub tokens: usize,
}

impl Default for Bounds {
    fn default() -> Self {
        Self {
            rounds: 3,
            tokens: 500_000,
        }
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields, default, rename_all = "kebab-case")]
pub struct ReviewPolicy {
    /// The mildest category that fails the review, if any does.
    #[serde(deserialize_with = "category_or_never")]
    pub fails_at: Option<Category>,
    pub covers: Scope,
}

impl Default for ReviewPolicy {
    fn default() -> Self {
        Self {
            fails_at: Some(Category::Mandatory),
            covers: Scope::default(),
        }
    }
}

impl ReviewPolicy {
    pub fn fails(self, category: Category) -> bool {
        self.fails_at.is_some_and(|mildest| category <= mildest)
    }
}

fn category_or_never<'d, D: serde::Deserializer<'d>>(
    from: D,
) -> Result<Option<Category>, D::Error> {
    match String::deserialize(from)?.as_str() {
        "never" => Ok(None),
        name => Category::deserialize(StrDeserializer::<D::Error>::new(name))
            .map(Some)
            .map_err(|_| {
                D::Error::unknown_variant(name, &["mandatory", "optional", "potential", "never"])
            }),
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scope {
    #[default]
    Edits,
    All,
}

#[derive(Template)]
#[template(path = "migrate/plan.yaml", escape = "none")]
struct Text<'p> {
    plan: &'p Plan,
}

fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn quoted_path(path: &Path) -> String {
    quoted(&path.to_string_lossy())
}

/// Fit for a folder, a package and an nginx upstream.
pub fn name_of(slices: &[String]) -> String {
    let joined = slices.join("-").to_lowercase();
    let words = joined
        .split(|it: char| !it.is_ascii_alphanumeric())
        .filter(|it| !it.is_empty());
    match Vec::from_iter(words.take(4)).join("-") {
        name if name.starts_with(|it: char| it.is_ascii_lowercase()) => name,
        name => format!("slice-{name}").trim_end_matches('-').to_owned(),
    }
}

impl Plan {
    pub const FILE: &str = "plan.yaml";

    pub fn new(scan: &OpenScan, slices: &[String], to: Option<Platform>) -> Result<Self> {
        let (assessment, stored) = (scan.assessment()?, scan.stored()?);
        let mut ids = Vec::new();
        for id in slices {
            ids.extend(&assessment.slice(id)?.endpoints);
        }
        ensure!(
            !ids.is_empty(),
            "the slice has no HTTP endpoint to move; 'bridge translate --slice' or 'bridge upgrade' takes its code"
        );
        let natural = match language(stored, &ids)? {
            Language::Java => Platform::SpringBoot,
            Language::CSharp => Platform::AspNetCore,
        };
        let mut endpoints = distinct(ids.iter().map(|id| stored.entry_points[id.index()].label()));
        endpoints.sort_by_key(|label| {
            label
                .split_once(' ')
                .map(|(verb, path)| (path.to_owned(), verb.to_owned()))
        });
        Ok(Self {
            version: VERSION,
            name: name_of(slices),
            scan: std::path::absolute(scan.folder())?,
            slices: slices.to_vec(),
            to: to.unwrap_or(natural),
            endpoints,
            steps: vec![
                Step::Contract,
                Step::Code,
                Step::Package,
                Step::Record,
                Step::Gates,
            ],
            mappings: Vec::new(),
            recordings: Vec::new(),
            old_system: OldSystem::default(),
            environment: BTreeMap::new(),
            repair: Bounds::default(),
            review: ReviewPolicy::default(),
        })
    }

    pub fn text(&self) -> Result<String> {
        Ok(Text { plan: self }.render()?)
    }

    /// `None` if the folder has no plan. Its paths are relative to that folder.
    pub fn read(folder: &Path) -> Result<Option<Self>> {
        #[derive(Deserialize)]
        struct Mark {
            version: u32,
        }
        let file = folder.join(Self::FILE);
        if !file.exists() {
            return Ok(None);
        }
        let shown = file.display();
        let Mark { version } = read_yaml(&file)?;
        ensure!(
            version <= VERSION,
            "{shown} has format {version}, which is newer than this Bridge reads ({VERSION}); upgrade Bridge"
        );
        let mut plan: Self = read_yaml(&file)?;
        plan.check()
            .with_context(|| format!("cannot use {shown}"))?;
        for path in plan
            .mappings
            .iter_mut()
            .chain(&mut plan.recordings)
            .chain([&mut plan.scan])
        {
            *path = folder.join(&path);
        }
        plan.endpoints = distinct(plan.endpoints);
        Ok(Some(plan))
    }

    fn check(&self) -> Result<()> {
        ensure!(self.version > 0, "there is no version 0");
        ensure!(
            name_of(std::slice::from_ref(&self.name)) == self.name,
            "the name must be up to four words of small letters and digits, joined by hyphens"
        );
        ensure!(!self.endpoints.is_empty(), "it lists no endpoint");
        ensure!(
            self.steps.is_sorted_by(|first, second| first < second),
            "the steps must keep the order contract, code, package, record, gates"
        );
        let old = &self.old_system;
        ensure!(
            old.url.is_some() || old.start.is_empty() && old.reset.is_empty(),
            "old-system has a command and no url"
        );
        Ok(())
    }

    /// The context path, which the service takes over.
    pub fn base_path(&self) -> Result<String> {
        let url = self
            .old_system
            .url
            .as_ref()
            .map(|url| base_url(&url.replace("{port}", "1")));
        Ok(url
            .transpose()?
            .map(|url| base_path(&url).to_owned())
            .unwrap_or_default())
    }

    pub fn endpoint_ids(&self, scan: &StoredScan) -> Result<Vec<EntryPointId>> {
        let all = scan.entry_points.iter().enumerate().rev();
        let ids = Map::from_iter(all.map(|(index, it)| (it.label(), EntryPointId::new(index))));
        let id = |label: &String| {
            let found = ids
                .get(label)
                .filter(|id| scan.entry_points[id.index()].verb.is_some());
            found.copied().with_context(|| {
                format!("the scan has no endpoint '{label}'; 'bridge query endpoints' lists them")
            })
        };
        self.endpoints.iter().map(id).collect()
    }
}

pub fn language(scan: &StoredScan, endpoints: &[EntryPointId]) -> Result<Language> {
    let languages = distinct(
        endpoints
            .iter()
            .filter_map(|&id| super::reach::language_of(scan, id)),
    );
    ensure!(
        !languages.is_empty(),
        "none of the endpoints runs Java or C# code"
    );
    ensure!(
        languages.len() == 1,
        "the endpoints mix Java and C#; move each language on its own"
    );
    Ok(languages[0])
}
