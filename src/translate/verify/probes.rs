//! Makes each statement note that it runs. No line moves, so errors and stacks keep their numbers.

use crate::base::{Language, Span};
use crate::ir::{Body, ExprKind, MethodDecl, StmtId, StmtKind, UnaryOperator, Unit};
use crate::syntax;

/// Probes in a longer block could take a method past the JVM's limit of size.
const MAX_PROBED_STATEMENTS: usize = 500;

/// In the order in which they are written at one offset.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Insertion {
    /// Of the brace that opens at this offset.
    ClosingBrace(u32),
    BraceAndProbe,
    Statement,
    Expression,
}

/// Where the probes of one file go.
pub struct Sites<'t> {
    text: &'t str,
    unit: Unit,
    insertions: Vec<(usize, Insertion)>,
}

impl<'t> Sites<'t> {
    /// `None` for a file that does not parse, whose errors are the compiler's to tell.
    pub fn find(text: &'t str, language: Language) -> Option<Self> {
        let lowered = syntax::lower(text, language).ok()?;
        let unit = Some(lowered.unit).filter(|_| lowered.first_error_line.is_none())?;
        let mut insertions = Vec::new();
        for statement in unit.stmts.items() {
            in_statement(
                &unit,
                text,
                &statement.kind,
                statement.span,
                &mut insertions,
            );
        }
        let entries = unit.methods.items().iter();
        insertions.extend(entries.filter_map(|method| at_entry(&unit, text, method)));
        // Each branch of an `#if` reads the code around it again.
        insertions.sort();
        insertions.dedup();
        Some(Self {
            text,
            unit,
            insertions,
        })
    }

    /// The new text. `number` is told each probe's offset in the old text and its line.
    pub fn probed(&self, mut number: impl FnMut(u32, u32) -> usize) -> String {
        let call = match self.unit.language {
            Language::Java => "bridgeverify.BridgeProbe.hit",
            Language::CSharp => "global::BridgeProbe.Hit",
        };
        let (mut probed, mut copied) = (String::new(), 0);
        for &(offset, insertion) in &self.insertions {
            probed += &self.text[std::mem::replace(&mut copied, offset)..offset];
            let mut probe = || {
                let line = self.unit.lines.line(offset as u32);
                format!("{call}({})", number(offset as u32, line))
            };
            probed += &match insertion {
                Insertion::ClosingBrace(_) => " }".to_owned(),
                Insertion::BraceAndProbe => format!("{{ {}; ", probe()),
                Insertion::Statement => format!("{}; ", probe()),
                Insertion::Expression => format!(" {} ? throw null :", probe()),
            };
        }
        probed + &self.text[copied..]
    }
}

fn in_statement(
    unit: &Unit,
    text: &str,
    kind: &StmtKind,
    span: Span,
    insertions: &mut Vec<(usize, Insertion)>,
) {
    let has_braces = |span: Span| text[span.range()].starts_with('{');
    let mut before_each = |statements: &[StmtId]| {
        let probed = (statements.iter().map(|&id| &unit.stmts[id]))
            .filter(|it| !matches!(it.kind, StmtKind::LocalFunction(_) | StmtKind::LocalType(_)))
            .take(MAX_PROBED_STATEMENTS);
        insertions.extend(probed.map(|it| (it.span.start as usize, Insertion::Statement)));
    };
    let branches = match kind {
        StmtKind::Block(statements) if has_braces(span) => return before_each(statements),
        StmtKind::Switch { cases, .. } => {
            for case in cases.iter().filter(|case| case.falls_through) {
                if let Body::Block(block) = case.body
                    && let StmtKind::Block(statements) = &unit.stmts[block].kind
                {
                    before_each(statements);
                }
            }
            return;
        }
        StmtKind::If {
            then, otherwise, ..
        } => [Some(*then), *otherwise],
        StmtKind::While { body, .. }
        | StmtKind::For { body, .. }
        | StmtKind::ForEach { body, .. } => [Some(*body), None],
        _ => return,
    };
    for span in branches.into_iter().flatten().map(|id| unit.stmts[id].span) {
        if !has_braces(span) && !span.range().is_empty() {
            insertions.push((span.start as usize, Insertion::BraceAndProbe));
            insertions.push((span.end as usize, Insertion::ClosingBrace(span.start)));
        }
    }
}

/// The probe of a body that has no statement.
fn at_entry(unit: &Unit, text: &str, method: &MethodDecl) -> Option<(usize, Insertion)> {
    match method.body? {
        Body::Block(block) => {
            let block = &unit.stmts[block];
            let is_empty = matches!(&block.kind, StmtKind::Block(all) if all.is_empty());
            (is_empty && text[block.span.range()].starts_with('{'))
                .then(|| (block.span.end as usize - 1, Insertion::Statement))
        }
        Body::Expression(value) => {
            let throws = matches!(
                unit.exprs[value].kind,
                ExprKind::Unary {
                    operator: UnaryOperator::Throw,
                    ..
                }
            );
            let arrow = text[..unit.exprs[value].span.start as usize].rfind("=>")?;
            (unit.language == Language::CSharp && method.returns.is_some() && !throws)
                .then_some((arrow + 2, Insertion::Expression))
        }
    }
}
