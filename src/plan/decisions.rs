//! The YAML file in which the consultant overrules Bridge.

use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use askama::Template;
use globset::{GlobBuilder, GlobMatcher};
use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer};
use serde_saphyr::Spanned;

use super::suppressions::{self, SuppressEntry, Suppression};
use super::{Days, Rates, Strategy, Work};
use crate::architecture::{Move, Regrouping, Rename};
use crate::facts::{Facts, Newer};
use crate::source::{FileKind, Text};

pub const DECISIONS_FILE: &str = "decisions.yaml";
/// The format of a file that names none.
const VERSION: u32 = 1;
const MAX_BYTES: u64 = 4 << 20;

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Decisions {
    #[serde(rename = "version")]
    _version: IgnoredAny,
    #[serde(deserialize_with = "or_empty")]
    rename: Vec<RenameEntry>,
    #[serde(rename = "move", deserialize_with = "or_empty")]
    moves: Vec<MoveEntry>,
    #[serde(deserialize_with = "or_empty")]
    exclude: Vec<Spanned<String>>,
    #[serde(deserialize_with = "or_empty")]
    pub(super) order: Vec<Spanned<String>>,
    #[serde(deserialize_with = "or_empty")]
    pub(super) strategies: Vec<StrategyEntry>,
    #[serde(deserialize_with = "or_empty")]
    pub(super) rates: Rates,
    pub(super) day_price: Option<DayPrice>,
    #[serde(deserialize_with = "or_empty")]
    suppress: Vec<Spanned<SuppressEntry>>,
    #[serde(skip)]
    suppressions: Vec<Suppression>,
    #[serde(skip)]
    pub regrouping: Regrouping,
}

/// A heading whose entries are all commented out is null.
fn or_empty<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(
    deserializer: D,
) -> Result<T, D::Error> {
    Option::deserialize(deserializer).map(Option::unwrap_or_default)
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct RenameEntry {
    component: Spanned<String>,
    to: Spanned<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct MoveEntry {
    #[serde(rename = "match")]
    pattern: Spanned<String>,
    to: Spanned<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StrategyEntry {
    pub slice: Spanned<String>,
    pub strategy: Strategy,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DayPrice {
    pub amount: f64,
    pub currency: String,
}

#[derive(Template)]
#[template(path = "decisions.yaml", escape = "none")]
struct Blank {
    rates: Vec<(Work, Days)>,
}

pub(super) fn line_of<T>(value: &Spanned<T>) -> u32 {
    u32::try_from(value.referenced.line()).unwrap_or(u32::MAX)
}

impl Decisions {
    /// A file that decides nothing, and shows what can be decided.
    pub fn blank_file() -> Result<String> {
        Ok(Blank {
            rates: Rates::default().all(),
        }
        .render()?
            + "\n")
    }

    /// A folder with no such file has no decisions.
    pub fn read(folder: &Path) -> Result<Self> {
        Self::parse(&Self::read_text(folder)?).with_context(|| cannot_use(folder))
    }

    /// Empty if there is no such file.
    pub fn read_text(folder: &Path) -> Result<String> {
        let path = folder.join(DECISIONS_FILE);
        let read = || {
            match path.metadata() {
                Err(error)
                    if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
                {
                    return Ok(String::new());
                }
                found => ensure!(
                    found.is_ok_and(|found| found.is_file() && found.len() <= MAX_BYTES),
                    "it is not a readable file of at most 4 MB"
                ),
            }
            let text = Text::decode(std::fs::read(&path)?, FileKind::Yaml, None)
                .map_err(|skip| anyhow!("{skip}"))?;
            Ok(text.as_str().to_owned())
        };
        read().with_context(|| cannot_use(folder))
    }

    /// Marks the findings that are set aside.
    pub fn suppress_findings(&self, facts: &mut Facts) {
        suppressions::apply(&self.suppressions, facts);
    }

    pub fn parse(text: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Mark {
            version: u32,
        }
        // First, as a later format has keys that this one would only call unknown.
        if let Ok(Mark { version }) = serde_saphyr::from_str(text) {
            Newer::check("it", version, VERSION)?;
        }
        let parsed: Option<Self> =
            serde_saphyr::from_str(text).map_err(|error| anyhow!("{}", error.without_snippet()))?;
        let mut decisions = parsed.unwrap_or_default();
        ensure!(
            decisions
                .day_price
                .iter()
                .all(|price| price.amount.is_finite() && price.amount >= 0.0),
            "the amount of day-price must be 0 or more"
        );
        let rename = |entry: &RenameEntry| {
            Ok(Rename {
                component: name(&entry.component)?,
                name: name(&entry.to)?,
                line: line_of(&entry.component),
            })
        };
        let moves = decisions
            .moves
            .iter()
            .map(|entry| moving(&entry.pattern, Some(name(&entry.to)?)));
        decisions.regrouping = Regrouping {
            renames: decisions.rename.iter().map(rename).collect::<Result<_>>()?,
            moves: moves
                .chain(
                    decisions
                        .exclude
                        .iter()
                        .map(|pattern| moving(pattern, None)),
                )
                .collect::<Result<_>>()?,
        };
        decisions.suppressions = decisions
            .suppress
            .iter()
            .map(Suppression::read)
            .collect::<Result<_>>()?;
        Ok(decisions)
    }
}

fn cannot_use(folder: &Path) -> String {
    format!("cannot use {}", folder.join(DECISIONS_FILE).display())
}

fn name(written: &Spanned<String>) -> Result<String> {
    match written
        .value
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
    {
        name if name.is_empty() => bail!("the name at line {} is empty", line_of(written)),
        name => Ok(name),
    }
}

pub(super) fn glob(pattern: &Spanned<String>) -> Result<GlobMatcher> {
    let line = line_of(pattern);
    let glob = GlobBuilder::new(&pattern.value.replace('\\', "/"))
        .case_insensitive(true)
        .build();
    let glob =
        glob.map_err(|error| anyhow!("the pattern at line {line} is broken: {}", error.kind()))?;
    Ok(glob.compile_matcher())
}

fn moving(pattern: &Spanned<String>, component: Option<String>) -> Result<Move> {
    Ok(Move {
        pattern: glob(pattern)?,
        component,
        line: line_of(pattern),
    })
}
