//! The scripts that shape the database, in the order in which they run.

use std::sync::LazyLock;

use rayon::prelude::*;
use regex::Regex;

use super::{history, liquibase};
use crate::base::FileId;
use crate::config::Document;
use crate::config::sql::{self, Definition, Statement};
use crate::facts::Place;
use crate::frameworks::Context;
use crate::frameworks::data::recorder::whole_text;
use crate::source::{FileKind, Origin};

static DEFINES: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i-u)\b(?:create|alter|drop|rename|sp_rename)\s").expect("a valid pattern")
});
static MIGRATION: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?i-u)migrat|upgrad|change_?(?:log|set)|flyway|liquibase|evolution|patch|delta|(?:^|/)(?:v?[0-9]+[-_.][\x00-\x2e\x30-\x7f]*$|r__|updates?/)";
    Regex::new(pattern).expect("a valid pattern")
});
static UNDOES: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?i-u)rollback|downgrade|uninstall|teardown|drop[-_]?(?:all|tables|schema)|(?:^|[-_./])(?:undo|down|revert)[-_./]|(?:^|/)u[0-9][0-9_.]*__";
    Regex::new(pattern).expect("a valid pattern")
});

pub struct Script {
    pub file: FileId,
    /// It changes what earlier scripts made, so what it drops or defines anew is gone.
    pub is_migration: bool,
    pub steps: Vec<(Statement, Place)>,
}

impl Script {
    pub fn new(file: FileId, is_migration: bool) -> Self {
        Self {
            file,
            is_migration,
            steps: Vec::new(),
        }
    }

    pub fn define(&mut self, definition: Definition, place: Place) {
        let statement = Statement {
            definition: Some(definition),
            ..Statement::default()
        };
        self.steps.push((statement, place));
    }

    pub fn add_sql(&mut self, text: &str, place_of: impl Fn(u32) -> Place) {
        let definitions = (sql::statements(text).into_iter()).filter(|it| it.definition.is_some());
        self.steps.extend(definitions.map(|statement| {
            let place = place_of(statement.offset);
            (statement, place)
        }));
    }
}

/// Whether a document is part of the system that runs.
pub fn is_live(context: &Context, document: &Document) -> bool {
    !matches!(document.origin, Origin::Test | Origin::BuildOutput)
        && !context.is_test(document.file)
}

/// Whole schemas first, then migrations by the numbers in their paths.
pub(super) fn in_order(context: &Context, mut scripts: Vec<Script>) -> Vec<Script> {
    let documents: Vec<&Document> = (context.documents.of_kind(FileKind::Sql))
        .filter(|document| is_live(context, document) && !UNDOES.is_match(&document.path))
        .collect();
    scripts.par_extend(documents.into_par_iter().filter_map(from_file));
    scripts.extend(liquibase::scripts(context));
    let in_code = from_code(context, &scripts);
    scripts.extend(in_code);
    scripts.sort_by_cached_key(|script| {
        let path = context.documents.get(script.file).map(|it| &it.path);
        let version = path.filter(|_| script.is_migration).map(|it| natural(it));
        (script.is_migration, path.is_none(), version, script.file)
    });
    history::yield_to_whole_schemas(&mut scripts);
    scripts
}

fn from_file(document: &Document) -> Option<Script> {
    let text = document.text.as_str();
    // What follows these markers undoes the migration.
    let forward = ["-- //@UNDO", "--//@UNDO", "!Downs", "-- migrate:down"]
        .iter()
        .find_map(|marker| Some(&text[..memchr::memmem::find(text.as_bytes(), marker.as_bytes())?]))
        .unwrap_or(text);
    DEFINES.is_match(forward).then(|| {
        let mut script = Script::new(document.file, MIGRATION.is_match(&document.path));
        script.add_sql(forward, |offset| document.at_offset(offset));
        script
    })
}

/// One script for each source file with DDL in its strings, unless a framework has read that file.
fn from_code(context: &Context, known: &[Script]) -> Vec<Script> {
    let starts_definition = |text: &str| {
        let first = text.split_ascii_whitespace().next().unwrap_or_default();
        ["create", "alter", "if"]
            .iter()
            .any(|word| word.eq_ignore_ascii_case(first))
            && DEFINES.is_match(text)
    };
    let mut evaluator = context.evaluator();
    let mut scripts: Vec<Script> = Vec::new();
    for literal in context.code.string_literals(starts_definition) {
        let place = literal.place();
        if context.is_test(place.file) || known.iter().any(|script| script.file == place.file) {
            continue;
        }
        let Some(whole) = whole_text(literal) else {
            continue;
        };
        if scripts.last().is_none_or(|last| last.file != place.file) {
            scripts.push(Script::new(place.file, false));
        }
        let texts = evaluator.value(whole).texts();
        let statements = texts.iter().filter(|text| sql::looks_like_sql(text));
        for (text, script) in statements.take(1).zip(scripts.last_mut()) {
            script.add_sql(text, |_| place);
        }
    }
    scripts
}

/// Sorts `V2__a` before `V2_1__b`, and both before `V10__c`.
fn natural(path: &str) -> Vec<(String, u64)> {
    let mut parts = Vec::new();
    let path = path.to_lowercase().replace("__", " ");
    let mut rest = path.as_str();
    while !rest.is_empty() {
        let is_digit = |letter: char| letter.is_ascii_digit();
        let (words, after) = rest.split_at(rest.find(is_digit).unwrap_or(rest.len()));
        rest = after.trim_start_matches(is_digit);
        let number = after[..after.len() - rest.len()].parse().unwrap_or(0);
        parts.push((words.to_owned(), number));
    }
    parts
}
