//! Calls of stored procedures and functions.

use std::ops::Range;

use super::builtin::is_builtin_function;
use super::model::{Call, CallKind, Definition};
use super::name::Dotted;
use super::token::Kind;
use super::walker::Walker;

impl Walker<'_> {
    /// Reads the `EXEC` or `CALL` that starts `range`, and returns where its arguments start.
    pub fn explicit_call(&mut self, range: Range<usize>) -> usize {
        let tokens = self.tokens;
        let mut at = range.start + 1;
        if matches!(tokens.kind(at + 1), Kind::Equals | Kind::Assign) {
            at += 2;
        }
        if tokens.is(at, "immediate") {
            return self.run_text(at + 1..range.end);
        }
        let is_execute = tokens.kind(range.start) == Kind::Execute;
        if is_execute && tokens.kind(at) == Kind::Open {
            self.run_text(tokens.inside(at));
            return tokens.next(at);
        }
        if is_execute
            && (tokens.kind(at) == Kind::Literal || self.dynamic.knows(&tokens.folded(at)))
        {
            return self.run_text(at..range.end);
        }
        at += usize::from(tokens.kind(at) == Kind::Routine);
        let Some(name) = tokens
            .dotted(at)
            .filter(|_| tokens.kind(at) != Kind::Variable)
        else {
            return at;
        };
        match tokens.folded(name.last).as_str() {
            "sp_executesql" => {
                if let Some(text) = self.arguments(name.end..range.end).first() {
                    self.run_text(text.clone());
                }
            }
            "sp_rename" => self.rename_by_procedure(name.end..range.end),
            _ => self.record_call(name, CallKind::Explicit),
        }
        name.end
    }

    /// The values of T-SQL arguments, without any `@name =`.
    fn arguments(&self, range: Range<usize>) -> Vec<Range<usize>> {
        let is_named = |start: usize| self.tokens.kind(start + 1) == Kind::Equals;
        let items = self.tokens.items(range).take(3);
        items
            .map(|item| item.start + 2 * usize::from(is_named(item.start))..item.end)
            .collect()
    }

    pub fn rename_by_procedure(&mut self, range: Range<usize>) {
        let tokens = self.tokens;
        let arguments = self.arguments(range);
        let [old, new, rest @ ..] = &arguments[..] else {
            return;
        };
        let is_table = rest
            .iter()
            .all(|kind| tokens.folded(kind.start) == "object");
        if is_table
            && [old, new]
                .iter()
                .all(|name| tokens.kind(name.start) != Kind::Variable)
        {
            let (from, to) = (
                tokens.name_in_literal(old.start),
                tokens.name_in_literal(new.start),
            );
            self.define(old.start, Definition::RenameTable { from, to });
        }
    }

    /// Reads PL/SQL's `name(arguments);`, and tells whether `range` is one.
    pub fn bare_call(&mut self, range: Range<usize>) -> bool {
        let tokens = self.tokens;
        let is_placed = matches!(
            tokens.before(range.start),
            Kind::Semicolon | Kind::Begin | Kind::Then | Kind::Else | Kind::Loop
        );
        if self.in_block
            && is_placed
            && !self.is_transact
            && tokens.kind(range.start).is_identifier()
            && let Some(name) = tokens.dotted(range.start)
            && tokens.skip_group(name.end) == range.end
        {
            self.record_call(name, CallKind::Explicit);
            self.query(name.end..range.end, 0);
            return true;
        }
        false
    }

    pub fn candidate_call(&mut self, name: Dotted) {
        let tokens = self.tokens;
        let is_outer_join_mark = tokens.is(name.end + 1, "+");
        let is_builtin = !name.is_qualified() && is_builtin_function(tokens.text(name.last));
        if !is_outer_join_mark && !is_builtin && tokens.kind(name.last) != Kind::Holed {
            self.record_call(name, CallKind::Candidate);
        }
    }

    fn record_call(&mut self, name: Dotted, kind: CallKind) {
        let tokens = self.tokens;
        self.current.calls.push(Call {
            name: tokens.name(name.last),
            qualifier: tokens.parts(name).nth_back(1).map(|part| tokens.name(part)),
            offset: tokens.offset(name.last),
            kind,
        });
    }
}
