//! Rules as they are after loading.

use std::fmt;
use std::sync::Arc;

use super::patterns::TextPattern;
use super::query::Query;
use crate::source::Origin;

#[derive(Default)]
pub struct Ruleset {
    pub name: String,
    pub description: String,
    pub labels: Vec<String>,
    pub is_bundled: bool,
    pub(super) skipped_origins: Vec<Origin>,
}

pub struct Rule {
    pub id: String,
    pub ruleset: Arc<Ruleset>,
    pub file: Arc<str>,
    pub line: u32,
    pub description: String,
    /// A template. A rule without one only sets tags.
    pub message: Option<String>,
    pub tags: Vec<String>,
    /// With those of its ruleset.
    pub labels: Vec<String>,
    pub category: Category,
    pub effort: u32,
    pub links: Vec<Link>,
    pub fix: Option<Fix>,
    pub once: Option<Once>,
    pub(super) variables: Vec<CustomVariable>,
    pub(super) skipped_origins: Vec<Origin>,
    pub(super) when: When,
}

impl Rule {
    pub(super) fn problem(&self, reason: &str) -> Problem {
        Problem {
            file: self.file.to_string(),
            line: self.line,
            rule: Some(self.id.clone()),
            reason: reason.to_owned(),
            is_fatal: true,
        }
    }
}

/// A target that a ruleset declares. Any value of a target label is a target too.
pub struct Target {
    pub name: String,
    pub description: String,
    /// Targets that are chosen with it.
    pub includes: Vec<String>,
    /// Holds for a system that should get this target when the user names none.
    pub(super) natural: Option<When>,
}

/// From the gravest down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Category {
    Mandatory,
    Optional,
    Potential,
}

impl Category {
    pub fn name(self) -> &'static str {
        match self {
            Self::Mandatory => "mandatory",
            Self::Optional => "optional",
            Self::Potential => "potential",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Link {
    pub url: String,
    pub title: String,
}

/// The mechanical change that settles an incident. The engine changes nothing itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fix {
    /// The full name of the type that takes the matched type's place.
    Type(String),
    /// Moves a package and those below it.
    Package { from: String, to: String },
    /// The new name of the matched method or field.
    Member(String),
    /// A template for the text that takes the matched span's place.
    Replace(String),
}

pub(super) struct CustomVariable {
    pub name: String,
    pub pattern: Option<TextPattern>,
    pub group: Option<String>,
    pub default: String,
}

/// A condition, and the queries that its leaves stand for.
pub(super) struct When {
    pub condition: Condition,
    pub queries: Vec<Query>,
}

pub(super) struct Condition {
    pub test: Test,
    pub is_negated: bool,
    pub is_ignored: bool,
    /// Its `as`.
    pub name: Option<String>,
    pub from: Option<String>,
}

pub(super) enum Test {
    All(Vec<Condition>),
    Any(Vec<Condition>),
    HasTags(Vec<String>),
    Query(usize),
}

impl Condition {
    pub fn reads_tags(&self) -> bool {
        match &self.test {
            Test::All(branches) | Test::Any(branches) => branches.iter().any(Self::reads_tags),
            Test::HasTags(_) => true,
            Test::Query(_) => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub file: String,
    pub line: u32,
    pub rule: Option<String>,
    pub reason: String,
    /// The rule, or without one the file, does not run.
    pub is_fatal: bool,
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}: ", self.file, self.line)?;
        match (&self.rule, self.is_fatal) {
            (Some(id), true) => write!(formatter, "rule {id} is left out: ")?,
            (Some(id), false) => write!(formatter, "rule {id}: ")?,
            (None, _) => {}
        }
        formatter.write_str(&self.reason)
    }
}

/// Where all the matches of a rule are one piece of work, and so one finding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Once {
    File,
    System,
}
