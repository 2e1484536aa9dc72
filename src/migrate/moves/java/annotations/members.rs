//! The annotations of fields and methods: injection, producers and permissions.

use std::ops::Range;

use heck::ToUpperCamelCase;

use super::{SPRING, has, is_route};
use crate::ir::{MethodKind, Modifiers};
use crate::migrate::moves::carry::Edit;
use crate::migrate::moves::java::beans::{self, INJECTIONS, Mark, PRODUCES, SERVICES, marks};
use crate::migrate::moves::java::descriptor::{text, texts};
use crate::migrate::moves::java::editor::Editor;
use crate::migrate::moves::java::system::{quoted, quoted_list};
use crate::migrate::moves::java::{server, startup};
use crate::resolve::{Declaration, MethodId};
use crate::upgrade::{indent_at, simple_name};

impl Editor<'_, '_> {
    pub fn member_annotations(&mut self, on: Declaration, start: u32, name_offset: u32) {
        let (system, beans) = (self.application.system, self.application.beans);
        let marks = marks(system, on);
        let (mut removed, mut added) = (Self::dropped(&marks), Vec::new());
        let is_producer = system.code.annotation(on, PRODUCES).is_some();
        let mut injection = marks
            .iter()
            .find(|mark| INJECTIONS.iter().any(|it| mark.annotation.is(it)));
        if !self.application.is_managed(on.owner()) && !is_producer {
            // Nothing was ever injected into an object that the code makes itself.
            removed.extend(injection.take().map(|it| it.span.range()));
        }
        let is_implied = matches!(on, Declaration::Method(it) if beans.is_spring && system.program.method(it).kind == MethodKind::Constructor && beans.is_component(it.owner));
        let is_factory =
            matches!(on, Declaration::Method(_)) && (is_producer || has(&marks, "Bean"));
        for (point, ty) in beans
            .points(on)
            .into_iter()
            .filter(|_| injection.is_some() || is_implied || is_factory)
        {
            let suppliers = beans.suppliers(point, &ty);
            let name = system.program.display(&system.program.erase(&ty));
            let is_service = SERVICES.contains(&simple_name(&name));
            let is_named =
                injection.is_some_and(|it| it.name == "javax.annotation.Resource") && !is_service;
            if suppliers.is_empty() && !beans.is_spring && !is_service && !is_named {
                self.changes.gaps.push((
                    name_offset,
                    format!("is injected with {name}, which no class of the tree supplies"),
                ));
            }
            if beans
                .qualifiers(point)
                .into_iter()
                .flat_map(|it| system.all_methods(it))
                .any(|it| system.code.annotation(it, &["*.Nonbinding"]).is_some())
            {
                self.changes.gaps.push((
                    name_offset,
                    "is injected through a qualifier with a non-binding member".to_owned(),
                ));
            }
            self.changes
                .needs
                .extend(suppliers.into_iter().map(|it| (name_offset, it)));
            if let Some(mark) =
                injection.filter(|it| !beans.is_spring && !removed.contains(&it.span.range()))
            {
                removed.push(mark.span.range());
                added.push(match is_named {
                    true => format!(
                        "{}(lookup = {})",
                        self.name_as_written(mark),
                        quoted(&server::resource_name(system, mark.annotation))
                    ),
                    false => self.mark("org.springframework.beans.factory.annotation.Autowired"),
                });
                if let Some(reason) = server::lacks_resource(&name).filter(|_| is_named) {
                    self.changes.gaps.push((name_offset, reason));
                }
            }
        }
        if is_producer {
            self.producer(on, &marks, &mut added);
        }
        if let Declaration::Method(method) = on {
            added.extend(self.permission(method, &mut removed, &marks));
            if self.plan.handlers_elsewhere.contains(&method) {
                removed.extend(
                    marks
                        .iter()
                        .filter(|it| is_route(&it.name))
                        .map(|it| it.span.range()),
                );
            }
            let is_early = system
                .code
                .annotation(method.owner, &["*.ejb.Startup"])
                .is_some();
            if let Some(mark) = marks
                .iter()
                .find(|it| it.name == "javax.annotation.PostConstruct")
                && let Some(effect) = startup::effect(system, &startup::reach(system, vec![method]))
            {
                removed.extend(is_early.then(|| mark.span.range()));
                let outcome = if is_early {
                    "is left to the old system"
                } else {
                    "runs on both sides"
                };
                self.changes.differences.push((
                    name_offset,
                    format!("This start-up method {effect}, and {outcome}."),
                ));
            }
            for index in 0..system.program.method(method).parameters.len() {
                self.reannotate(
                    start,
                    Self::dropped(&beans::marks(system, Declaration::Parameter(method, index))),
                    &[],
                );
            }
        }
        self.reannotate(start, removed, &added);
    }

    fn name_as_written(&self, mark: &Mark) -> String {
        self.file
            .part
            .text(mark.span)
            .split('(')
            .next()
            .unwrap_or_default()
            .trim()
            .replacen("javax.", "jakarta.", 1)
    }

    fn producer(&mut self, on: Declaration, marks: &[Mark], added: &mut Vec<String>) {
        let system = self.application.system;
        let member = match on {
            Declaration::Method(method) => system.program.method(method).ident.name,
            Declaration::Field(field) => system.program.field(field).ident.name,
            _ => return,
        };
        let given = marks
            .iter()
            .find(|it| it.name == "javax.inject.Named")
            .and_then(|it| system.string(it.annotation, "value"));
        let name =
            given.unwrap_or_else(|| format!("{}.{member}", system.program.info(on.owner()).name));
        let mut own = vec![format!(
            "{}({})",
            self.mark(&format!("{SPRING}.Bean")),
            quoted(&name)
        )];
        own.extend(self.scope(marks, Some("prototype"), true));
        own.extend(self.preference(on, marks));
        let Declaration::Field(field) = on else {
            return added.extend(own);
        };
        let (decl, qualifiers) = (
            system.program.field(field),
            self.application.beans.qualifiers(on),
        );
        let qualifying = marks.iter().filter(|it| {
            it.annotation
                .ty()
                .id()
                .is_some_and(|it| qualifiers.contains(&it))
        });
        own.extend(qualifying.map(|it| self.file.part.text(it.span).to_owned()));
        let ty = self
            .file
            .part
            .text(self.file.part.home.unit.type_refs[decl.ty].span);
        own.push(format!(
            "{ty} produce{}() {{\n    return {member};\n}}",
            member.to_upper_camel_case()
        ));
        let line = format!("\n{}", indent_at(self.file.text, decl.span.range().start));
        self.changes.edits.push(Edit::insert(
            decl.span.range().end,
            format!("\n{line}{}", own.join("\n").replace('\n', &line)),
        ));
    }

    /// What `ejb-jar.xml` says of who may call a method. It outranks the annotations.
    fn permission(
        &mut self,
        method: MethodId,
        removed: &mut Vec<Range<usize>>,
        marks: &[Mark],
    ) -> Option<String> {
        let (system, decl) = (
            self.application.system,
            self.application.system.program.method(method),
        );
        if decl.kind != MethodKind::Ordinary
            || !decl.modifiers.contains(Modifiers::PUBLIC)
            || decl.body.is_none()
        {
            return None;
        }
        let classes = system
            .code
            .subtypes_of(method.owner)
            .filter(|&it| self.application.beans.is_enterprise_bean(it));
        let names = Vec::from_iter(classes.map(|it| server::enterprise_name(system, it)));
        let lists = |rule: &crate::config::Element| {
            rule.children_named("method").any(|it| {
                let count = it
                    .child("method-params")
                    .map(|it| it.children().filter(|it| !it.text().is_empty()).count());
                names.contains(&text(it, "ejb-name"))
                    && ["*", &decl.ident.name].contains(&text(it, "method-name").as_str())
                    && count.is_none_or(|it| it == decl.parameters.len())
            })
        };
        let documents = self.application.ejb_descriptors.iter();
        let rules = Vec::from_iter(
            documents
                .flat_map(|it| it.root().select("assembly-descriptor"))
                .flat_map(|it| it.children())
                .filter(lists),
        );
        let roles = crate::base::distinct(rules.iter().flat_map(|&it| texts(it, "role-name")));
        let written = match () {
            () if rules.iter().any(|it| it.is("exclude-list")) => {
                self.mark("jakarta.annotation.security.DenyAll")
            }
            () if roles.is_empty() || rules.iter().any(|it| it.child("unchecked").is_some()) => {
                return None;
            }
            () => format!(
                "{}({{{}}})",
                self.mark("jakarta.annotation.security.RolesAllowed"),
                quoted_list(&roles)
            ),
        };
        removed.extend(
            marks
                .iter()
                .filter(|it| it.name.starts_with("javax.annotation.security."))
                .map(|it| it.span.range()),
        );
        Some(written)
    }
}
