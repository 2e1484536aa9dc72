//! From Java EE to Jakarta EE 10.

mod descriptors;
mod libraries;
pub mod names;

use anyhow::Result;

use super::jdk_modules;
use crate::ir::{ExprKind, Literal};
use crate::rules::Locations;
use crate::source::FileKind;
use crate::upgrade::build;
use crate::upgrade::draft::Draft;
use crate::upgrade::edit::Edit;
use crate::upgrade::java::{self, JavaFile, Rewrite, is_within};
use crate::upgrade::step::{Changes, View};

/// Jakarta EE 10 has these under neither name.
pub const REMOVED: &[&str] = &[
    "javax.enterprise.deploy",
    "javax.enterprise.inject.New",
    "javax.faces.bean",
    "javax.faces.el",
    "javax.management.j2ee",
    "javax.servlet.SingleThreadModel",
    "javax.servlet.http.HttpSessionContext",
    "javax.servlet.http.HttpUtils",
    "javax.xml.registry",
    "javax.xml.rpc",
];

/// JSR 305 shares the package `javax.annotation`, and did not move.
const NULLNESS_ANNOTATIONS: &[&str] = &[
    "CheckForNull",
    "CheckForSigned",
    "CheckReturnValue",
    "MatchesPattern",
    "Nonnegative",
    "Nonnull",
    "Nullable",
    "OverridingMethodsMustInvokeSuper",
    "ParametersAreNonnullByDefault",
    "ParametersAreNullableByDefault",
    "RegEx",
    "Signed",
    "Syntax",
    "Tainted",
    "Untainted",
    "WillClose",
    "WillCloseWhenClosed",
    "WillNotClose",
];

pub(super) fn run(draft: &mut Draft) -> Result<()> {
    draft.step(|view, changes| {
        for (id, (edits, removed)) in
            java::map_files(view, |file| Some((rewrite(file), removed_name(file))))
        {
            changes.edit(id, edits);
            if let Some((offset, name)) = removed {
                let message = format!("Jakarta EE 10 has no successor to {name}");
                changes.notes.push(view.note(id, Some(offset), &message));
            }
        }
        rewrite_resources(view, changes);
        build::replace(view, changes, libraries::successor);
    })?;
    draft.step(|view, changes| {
        jdk_modules::add(view, changes, "jakarta");
        libraries::list_remaining(view, changes);
    })
}

fn removed_name(file: &JavaFile) -> Option<(usize, String)> {
    let mut names = file.names.iter();
    let name = names.find(|name| REMOVED.iter().any(|it| is_within(&name.full_name, it)))?;
    Some((name.span.range().start, name.full_name.clone()))
}

fn rewrite(file: &JavaFile) -> Vec<Edit> {
    let mut rewrite = Rewrite::new(file, |_| true);
    for name in file.names.iter().filter(|name| name.source_type.is_none()) {
        let is_shared_package =
            name.full_name == "javax.annotation" && name.locations.contains(Locations::IMPORT);
        if is_shared_package {
            let simple_names = file.names.iter().map(|name| file.written(name.span));
            for simple in simple_names.filter(|it| NULLNESS_ANNOTATIONS.contains(it)) {
                rewrite.name_for(&format!("javax.annotation.{simple}"));
            }
        }
        if (is_shared_package || names::has_moved(&name.full_name))
            && file.written(name.span).starts_with("javax")
        {
            rewrite
                .edits
                .push(names::rename_at(name.span.range().start));
        }
    }
    for expr in file.unit.exprs.items() {
        if let ExprKind::Literal(Literal::String(_)) = expr.kind {
            let start = expr.span.range().start;
            let found = names::moved_in(file.written(expr.span));
            rewrite
                .edits
                .extend(found.map(|at| names::rename_at(start + at)));
        }
    }
    rewrite.finish()
}

fn rewrite_resources(view: &View, changes: &mut Changes) {
    for (id, file) in view.tree.iter() {
        let name = file.name().to_ascii_lowercase();
        let is_service = file
            .folder()
            .to_ascii_uppercase()
            .ends_with("META-INF/SERVICES");
        let lists_libraries = name.starts_with("ivy")
            || [".classpath", ".iml", ".pom"]
                .iter()
                .any(|it| name.ends_with(it));
        let comment = match file.kind {
            FileKind::Xml | FileKind::Jsp if !lists_libraries => names::Comments::Markup,
            FileKind::Properties | FileKind::Yaml => names::Comments::Hash,
            _ if is_service => names::Comments::Hash,
            _ => continue,
        };
        let Some(text) = view.text(id) else { continue };
        changes.edit(id, names::rewrite_text(&text, comment));
        if is_service && names::has_moved(file.name()) {
            changes
                .renames
                .push((id, Some(file.name().replacen("javax", "jakarta", 1))));
        }
        if file.kind == FileKind::Xml {
            descriptors::rewrite(view, id, &text, changes);
        }
    }
}
