//! Goes through a script statement by statement.

use std::mem::take;
use std::ops::Range;

use super::builtin::{is_system_schema, is_system_table};
use super::dynamic::Dynamic;
use super::entity::Mentions;
use super::lexer::lex;
use super::model::{Definition, Statement};
use super::name::Dotted;
use super::token::Kind::*;
use super::token::{Tokens, is_among};
use crate::base::{self, Map};

/// The statements that use a table, call a routine or define something, in the order of the text.
/// One that defines several things, such as `DROP TABLE a, b`, appears once for each.
pub fn statements(text: &str) -> Vec<Statement> {
    let tokens = lex(text);
    Walker::new(&tokens, Dynamic::for_text(text)).script()
}

pub(super) struct Walker<'a> {
    pub tokens: &'a Tokens<'a>,
    pub finished: Vec<Statement>,
    pub current: Statement,
    /// Whether statements add to the routine or trigger around them.
    pub in_body: bool,
    /// Whether a block has begun, so that `name;` is a call and `INTO name` may set a variable.
    pub in_block: bool,
    pub in_trigger: bool,
    pub is_transact: bool,
    pub temporary_tables: base::Set<String>,
    /// The statement's `WITH` names, each with the use that a write to it reaches.
    pub common_tables: Map<String, Option<usize>>,
    pub dynamic: Dynamic,
    /// Present when the text is HQL or JPQL.
    pub mentions: Option<Mentions>,
}

impl<'a> Walker<'a> {
    pub fn new(tokens: &'a Tokens<'a>, dynamic: Dynamic) -> Self {
        Self {
            tokens,
            finished: Vec::new(),
            current: Statement::default(),
            in_body: false,
            in_block: false,
            in_trigger: false,
            is_transact: tokens.is_transact,
            temporary_tables: base::Set::default(),
            common_tables: Map::default(),
            dynamic,
            mentions: None,
        }
    }

    pub fn script(&mut self) -> Vec<Statement> {
        self.sequence(0..self.tokens.list.len());
        self.finished.sort_by_key(|statement| statement.offset);
        take(&mut self.finished)
    }

    pub fn sequence(&mut self, range: Range<usize>) {
        let mut at = range.start;
        while at < range.end {
            let kind = self.tokens.kind(at);
            if kind.ends_statement() {
                self.in_block &= kind != BatchEnd;
                at += 1;
            } else if self.in_body {
                at = self.statement(at..range.end);
            } else {
                self.current.offset = self.tokens.offset(at);
                at = self.statement(at..range.end);
                self.finish_statement();
            }
        }
    }

    pub fn finish_statement(&mut self) {
        let mut statement = take(&mut self.current);
        if statement.definition.is_some()
            || !statement.uses.is_empty()
            || !statement.calls.is_empty()
        {
            statement.uses.sort_by_key(|used| used.offset);
            self.finished.push(statement);
        }
    }

    /// Reads the statement that starts `rest`, and returns its end.
    fn statement(&mut self, rest: Range<usize>) -> usize {
        let tokens = self.tokens;
        let start = rest.start;
        if !self.in_body
            && let Some(end) = self.routine(rest.clone())
        {
            return end;
        }
        let range = start..tokens.statement_end(rest);
        if !self.common_tables.is_empty() {
            self.common_tables = Map::default();
        }
        match tokens.kind(start) {
            Begin => self.in_block |= tokens.begins_block(start),
            Grant => {}
            Create | Alter | Drop | Rename => self.definition(range.clone()),
            Declare if tokens.is(start + 2, "temporary") => self.definition(range.clone()),
            Truncate => self.truncate(range.clone()),
            Prepare => self.prepare(range.clone()),
            // The first statement of a batch needs no EXEC.
            _ if tokens.is(start, "sp_rename") => self.rename_by_procedure(start + 1..range.end),
            _ if self.bare_call(range.clone()) => {}
            _ => {
                self.assignment(range.clone());
                self.cursor_over_text(range.clone());
                self.query(range.clone(), 0);
            }
        }
        range.end
    }

    /// Records a definition whose name is at `at`.
    pub fn define(&mut self, at: usize, definition: Definition) {
        if self.in_body || self.current.definition.is_some() {
            self.finished.push(Statement {
                offset: self.tokens.offset(at),
                definition: Some(definition),
                ..Statement::default()
            });
        } else {
            self.current.definition = Some(definition);
        }
    }

    /// Whether a name in a table's place is a lasting table of the application's own.
    pub fn is_table(&self, name: Dotted) -> bool {
        let tokens = self.tokens;
        let last = tokens.unquoted(name.last);
        let mut qualifiers = tokens.parts(name).rev().skip(1);
        !(last.is_empty()
            || last.starts_with(['#', '@'])
            || is_system_table(&last)
            || qualifiers.any(|part| is_system_schema(&tokens.unquoted(part)))
            || self.in_trigger && is_among(&last, &["inserted", "deleted"])
            || !self.temporary_tables.is_empty()
                && self.temporary_tables.contains(&last.to_lowercase()))
    }
}
