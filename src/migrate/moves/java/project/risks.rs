//! What the rules cannot settle, for the release checklist.

use crate::migrate::moves::java::pom::Dependency;
use crate::migrate::moves::java::selection::Selection;
use crate::translate::NoteKind;

pub(super) fn risks(
    selection: &Selection,
    mut risks: Vec<String>,
    dependencies: &[Dependency],
    text: &str,
) -> Vec<String> {
    let (system, plan) = (selection.application.system, &selection.plan);
    risks.extend(plan.risks.iter().chain(&plan.contexts.risks).cloned());
    let changed = system
        .classes()
        .filter(|&it| selection.has(it))
        .flat_map(|it| system.code.fields(it))
        .filter(|&field| {
            let is_static = system
                .program
                .field(field)
                .modifiers
                .contains(crate::ir::Modifiers::STATIC);
            let is_later = |it: crate::resolve::MethodId| {
                system.program.method(it).kind == crate::ir::MethodKind::Ordinary
            };
            is_static
                && system
                    .code
                    .uses_of(field)
                    .any(|it| it.assigned_value().is_some() && it.method.is_some_and(is_later))
        });
    let classes =
        crate::base::distinct(changed.map(|it| system.program.info(it.owner).name.as_str()));
    if !classes.is_empty() {
        risks.push(format!(
            "Each side has its own copy of the static fields that change in {}.",
            crate::base::listed(&classes, 8)
        ));
    }
    if text.contains("SessionScope") || text.contains("Scope(\"session\")") {
        risks.push("Session-scoped beans live in the service's memory, apart from those of the old system. Run one instance, or keep each visitor on one.".to_owned());
    }
    let idle = selection
        .application
        .beans
        .idle_modules
        .iter()
        .map(|&it| &system.context.project.module(it).name);
    risks.extend(idle.map(|it| format!("The beans of the module {it} cannot run in the service, so a look-up finds only their alternatives.")));
    let jars = dependencies.iter().filter(|it| it.jar.is_some());
    risks.extend(jars.map(|it| {
        format!(
            "The jar {} is copied from the tree, without the jars that it may need.",
            it.artifact
        )
    }));
    let differences = selection
        .carried
        .translation
        .notes
        .iter()
        .filter(|it| it.kind == NoteKind::Difference);
    risks.extend(differences.map(|it| {
        format!(
            "{}: {}",
            it.member.as_deref().unwrap_or_default(),
            it.message
        )
    }));
    crate::base::distinct(risks)
}
