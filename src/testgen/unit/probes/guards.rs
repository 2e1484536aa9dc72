//! Stops a run before an unsafe call, however it got there, shifts the clock and watches hash codes.

use super::edits::Edits;
use super::probe_class;
use crate::base::{Set, Span};
use crate::ir::{Body, ExprKind, FieldKind, MethodDecl};
use crate::testgen::unit::chains::{Chains, Site};
use crate::testgen::unit::effects::Effect;
use crate::testgen::unit::subject::{File, Subject};

/// Where a statement can go first in a method that has a block.
pub fn entry_of(file: &File, method: &MethodDecl) -> Option<u32> {
    let Body::Block(block) = method.body? else {
        return None;
    };
    let span = file.unit().stmts[block].span;
    let chained = method.chained.map(|call| file.unit().exprs[call].span);
    match chained
        .filter(|call| call.start > span.start && call.end < span.end && call.end > call.start)
    {
        Some(call) => Some(call.end + file.text[call.end as usize - 1..].find(';')? as u32),
        None => file.text[span.range()]
            .starts_with('{')
            .then_some(span.start + 1),
    }
}

/// The first statement's place in the innermost method whose block holds the offset.
fn entry_before(file: &File, offset: u32) -> Option<u32> {
    let methods = file
        .unit()
        .methods
        .items()
        .iter()
        .filter(|method| method.span.contains(offset));
    methods
        .filter_map(|method| entry_of(file, method))
        .filter(|&entry| entry <= offset)
        .max()
}

pub fn add(subject: &Subject, chains: &Chains, source: usize, edits: &mut Edits) {
    let (file, probe) = (&subject.files[&source], probe_class(subject));
    let sites = || (chains.sites.iter().enumerate()).filter(|(_, site)| site.source == source);
    let mut wrapped = Set::default();
    for (_, site) in sites() {
        let expr = site.expr.map(|expr| &file.unit().exprs[expr]);
        let reading = expr.filter(|expr| {
            !matches!(
                expr.kind,
                ExprKind::MethodReference { .. } | ExprKind::ChainedConstructor { .. }
            )
        });
        match (site.effect, reading, entry_before(file, site.offset)) {
            (Effect::Clock, Some(reading), _) if wrapped.insert(reading.span) => {
                edits.wrap(reading.span, format!("{probe}.clock("), ")")
            }
            (Effect::Hash, Some(reading), _) if wrapped.insert(reading.span) => {
                edits.wrap(reading.span, format!("{probe}.hashed("), ")")
            }
            (Effect::Varies, _, Some(entry))
            | (Effect::Clock | Effect::Hash, None, Some(entry)) => {
                edits.insert(entry, format!("{probe}.varies();"))
            }
            _ => {}
        }
    }
    for (index, site) in sites().filter(|(_, site)| matches!(site.effect, Effect::Hazard(_))) {
        forbid(subject, file, index, site, edits);
    }
}

fn forbid(subject: &Subject, file: &File, index: usize, site: &Site, edits: &mut Edits) {
    let (unit, probe) = (file.unit(), probe_class(subject));
    let stop = |ty: &str| {
        subject.spell(
            format!("{probe}.forbid({index})"),
            format!("{probe}.forbid<{ty}>({index})"),
        )
    };
    let around =
        |expr| Some(unit.exprs[expr].span).filter(|span: &Span| span.contains(site.offset));
    let expression_body = unit
        .methods
        .items()
        .iter()
        .find_map(|method| match method.body? {
            Body::Expression(value) => around(value),
            Body::Block(_) => None,
        });
    let mut fields = unit
        .fields
        .items()
        .iter()
        .filter(|field| field.kind != FieldKind::EnumConstant);
    if let Some(entry) = entry_before(file, site.offset) {
        edits.insert(entry, stop("object") + ";");
    } else if let Some(span) = expression_body {
        edits.overwrite(span, format!("throw {}", stop("global::System.Exception")));
    } else if let Some((span, ty)) =
        fields.find_map(|field| Some((around(field.initializer?)?, field.ty)))
    {
        edits.overwrite(span, stop(&file.text[unit.type_refs[ty].span.range()]));
    } else if let Some(expr) = site.expr {
        let first = match &unit.exprs[expr].kind {
            ExprKind::ChainedConstructor { arguments, .. } => arguments.first().map(|it| it.value),
            _ => Some(expr),
        };
        match (first, entry_of(file, subject.program.method(site.caller))) {
            (Some(first), _) => edits.wrap(
                unit.exprs[first].span,
                format!("{probe}.after({}, ", stop("object")),
                ")",
            ),
            (None, Some(entry)) => edits.insert(entry, stop("object") + ";"),
            (None, None) => {}
        }
    }
}
