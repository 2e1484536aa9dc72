//! Resolved Java files, with their text as it is written.

mod conversion;
mod rewrite;

use rayon::prelude::*;

pub use conversion::{Conversion, Obstacle, settle};
pub use rewrite::Rewrite;

use super::step::View;
use crate::base::{FileId, Language, Span};
use crate::ir::{ExprKind, Import, Unit};
use crate::resolve::{Callee, Code, Home, MethodId, Node, Target, TypeId};
use crate::rules::{Source, WrittenName};
use crate::scan;
use crate::source::Text;

pub struct JavaFile<'c> {
    pub id: FileId,
    pub code: &'c Code<'c>,
    pub home: &'c Home,
    pub unit: &'c Unit,
    pub text: Text,
    pub names: Vec<WrittenName>,
    number: usize,
}

/// A call, creation or method reference.
pub struct Call<'c> {
    pub node: Node<'c>,
    pub method: Option<MethodId>,
    /// The type that declares the method; empty where that is unknown.
    pub owner: String,
    /// Of the method's name.
    pub name_span: std::ops::Range<usize>,
}

/// In file order.
pub fn map_files<T: Send>(
    view: &View,
    work: impl Fn(&JavaFile) -> Option<T> + Sync,
) -> Vec<(FileId, T)> {
    let mut results = Vec::new();
    scan::visit_source(
        &view.tree,
        &view.project,
        Some(&view.memory),
        |language, code| {
            if language != Language::Java {
                return;
            }
            let homes = code.program.sources().par_iter().enumerate();
            results.par_extend(homes.filter_map(|(number, home)| {
                let file = JavaFile {
                    id: home.file(),
                    code,
                    home,
                    unit: &home.unit,
                    text: view.text(home.file())?,
                    names: Source::new(code, number).written_names(),
                    number,
                };
                Some((file.id, work(&file)?))
            }));
        },
    );
    results.sort_by_key(|(id, _)| *id);
    results
}

/// Whether a dotted name is `outer` or lies below it.
pub fn is_within(name: &str, outer: &str) -> bool {
    name.strip_prefix(outer)
        .is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

impl<'c> JavaFile<'c> {
    pub fn written(&self, span: Span) -> &str {
        self.text.get(span.range()).unwrap_or_default()
    }

    pub fn span_of(&self, node: Node) -> Span {
        self.unit.exprs[node.id].span
    }

    pub fn imports(&self) -> impl Iterator<Item = &'c Import> + use<'c> {
        self.unit.imports()
    }

    /// `None` for a library's type.
    pub fn file_of(&self, id: TypeId) -> Option<FileId> {
        let program = self.code.program;
        program.is_source(id).then(|| program.part(id, 0).0.file())
    }

    pub fn calls(&self) -> Vec<Call<'c>> {
        let code = self.code;
        let mut calls = Vec::new();
        for reference in &code.analysis(self.number).references {
            let (Target::Call(callee), Some(expr)) = (&reference.target, reference.expr) else {
                continue;
            };
            let node = code.expression(self.number, reference.within, reference.caller, expr);
            let (method, owner) = match callee {
                Callee::Bound { method, .. } | Callee::Likely(method) => {
                    (Some(*method), code.program.type_name(method.owner))
                }
                Callee::Placeholder { owner, .. } => (None, owner.to_string()),
                _ => (None, String::new()),
            };
            let is_written = match node.kind() {
                ExprKind::New(_) | ExprKind::ChainedConstructor { .. } => true,
                ExprKind::Call { .. } | ExprKind::MethodReference { .. } => method
                    .is_none_or(|it| code.program.method(it).ident.name.as_str() == node.name()),
                _ => false,
            };
            let start = reference.offset as usize;
            if is_written {
                let name_span = start..start + node.name().len();
                calls.push(Call {
                    node,
                    method,
                    owner,
                    name_span,
                });
            }
        }
        calls.dedup_by_key(|call| call.node.id);
        calls
    }

    /// Every use of a field.
    pub fn field_uses(&self) -> Vec<Node<'c>> {
        let code = self.code;
        let references = code.analysis(self.number).references.iter();
        let fields = references.filter(|it| matches!(it.target, Target::Field(_)));
        fields
            .filter_map(|it| Some(code.expression(self.number, it.within, it.caller, it.expr?)))
            .collect()
    }

    /// The next such punctuation outside comments. No literal may come before it.
    pub fn next_sign(&self, sign: char, mut from: usize) -> Option<usize> {
        loop {
            from += self.text.get(from..)?.find([sign, '/'])?;
            let rest = &self.text[from..];
            from += match rest.as_bytes() {
                [b'/', b'/', ..] => rest.find('\n')?,
                [b'/', b'*', ..] => rest[2..].find("*/")? + 4,
                [b'/', ..] => 1,
                _ => return Some(from),
            };
        }
    }

    /// From after the call's `(` to the `,` or `)` that ends its first argument.
    pub fn first_argument(&self, call: &Call) -> Option<std::ops::Range<usize>> {
        let start = self.next_sign('(', call.name_span.end)? + 1;
        let end = match call.node.arguments().len() {
            1 => self.span_of(call.node).range().end - 1,
            _ => self.next_sign(',', self.span_of(call.node.argument(0)?).range().end)?,
        };
        Some(start..end)
    }
}
