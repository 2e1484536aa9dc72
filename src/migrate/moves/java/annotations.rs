//! The annotations of EJB and CDI, as those of Spring.

use std::ops::Range;

use heck::ToUpperCamelCase;

use super::beans::{INJECTIONS, Mark, PRODUCES, SERVICES, marks};
use super::descriptor::{text, texts};
use super::rules::Editor;
use super::startup;
use super::system::{quoted, quoted_list};
use crate::ir::{MethodKind, Modifiers};
use crate::migrate::moves::carry::{Edit, remove_attributes};
use crate::resolve::{Declaration, MethodId, Ty, TypeId};
use crate::upgrade::{indent_at, is_within, simple_name};

const SPRING: &str = "org.springframework.context.annotation";

/// What these say is in the generated configuration, or is a matter for the old container alone.
const DROPPED: &[&str] = &[
    "javax.annotation.ManagedBean",
    "javax.annotation.Resources",
    "javax.ejb.AccessTimeout",
    "javax.ejb.ConcurrencyManagement",
    "javax.ejb.DependsOn",
    "javax.ejb.EJBs",
    "javax.ejb.Local",
    "javax.ejb.LocalBean",
    "javax.ejb.PostActivate",
    "javax.ejb.PrePassivate",
    "javax.ejb.Remote",
    "javax.ejb.Remove",
    "javax.ejb.Singleton",
    "javax.ejb.Startup",
    "javax.ejb.Stateful",
    "javax.ejb.StatefulTimeout",
    "javax.ejb.Stateless",
    "javax.ejb.TransactionManagement",
    "javax.enterprise.context.ApplicationScoped",
    "javax.enterprise.context.Dependent",
    "javax.enterprise.context.RequestScoped",
    "javax.enterprise.context.SessionScoped",
    "javax.enterprise.inject.Alternative",
    "javax.enterprise.inject.Any",
    "javax.enterprise.inject.Default",
    "javax.enterprise.inject.Model",
    "javax.enterprise.inject.Produces",
    "javax.enterprise.inject.Vetoed",
    "javax.servlet.annotation.ServletSecurity",
    "javax.servlet.annotation.WebFilter",
    "javax.servlet.annotation.WebListener",
    "javax.servlet.annotation.WebServlet",
    "org.springframework.beans.factory.annotation.Required",
    "org.springframework.boot.autoconfigure.SpringBootApplication",
];
/// The old system goes on calling these methods, and the service must not.
pub const CALLED_BY_OLD_SYSTEM: &[&str] = &[
    "javax.ejb.Schedule",
    "javax.ejb.Schedules",
    "javax.ejb.Timeout",
    "javax.jws",
    "org.springframework.jms.annotation.JmsListener",
    "org.springframework.scheduling.annotation.Scheduled",
];

fn has(marks: &[Mark], name: &str) -> bool {
    marks.iter().any(|it| simple_name(&it.name) == name)
}

pub fn is_route(name: &str) -> bool {
    let verbs = [
        "GET", "POST", "PUT", "DELETE", "PATCH", "HEAD", "OPTIONS", "Path",
    ];
    is_within(name, "javax.ws.rs") && verbs.contains(&simple_name(name))
        || name.starts_with("org.springframework.web.bind") && name.ends_with("Mapping")
}

impl Editor<'_, '_> {
    /// Puts annotations in the place of others, or else before a declaration.
    fn reannotate(&mut self, start: u32, mut removed: Vec<Range<usize>>, added: &[String]) {
        let text = self.file.text;
        if !added.is_empty() {
            removed.sort_by_key(|it| it.start);
            let place = if removed.is_empty() {
                start as usize..start as usize
            } else {
                removed.remove(0)
            };
            let line = format!("\n{}", indent_at(text, place.start));
            let written = added.join(&line) + if place.is_empty() { &line } else { "" };
            self.changes.edits.push(Edit::replace(place, written));
        }
        self.changes.edits.extend(remove_attributes(text, removed));
    }

    fn dropped(marks: &[Mark]) -> Vec<Range<usize>> {
        let is_dropped = |name: &str| {
            DROPPED.contains(&name) || CALLED_BY_OLD_SYSTEM.iter().any(|it| is_within(name, it))
        };
        marks
            .iter()
            .filter(|it| is_dropped(&it.name))
            .map(|it| it.span.range())
            .collect()
    }

    fn mark(&mut self, name: &str) -> String {
        format!("@{}", self.name(name))
    }

    /// Without a proxy where nothing holds the bean for long.
    fn scope(
        &mut self,
        marks: &[Mark],
        otherwise: Option<&str>,
        needs_proxy: bool,
    ) -> Option<String> {
        let scope = match () {
            () if has(marks, "RequestScoped") || has(marks, "Model") => "request",
            () if has(marks, "SessionScoped") => "session",
            () if has(marks, "ApplicationScoped") || has(marks, "Singleton") => return None,
            () => otherwise?,
        };
        Some(match scope {
            "request" | "session" if needs_proxy => self.mark(&format!(
                "org.springframework.web.context.annotation.{}Scope",
                scope.to_upper_camel_case()
            )),
            "thread" if needs_proxy => {
                format!(
                    "{}(value = \"thread\", proxyMode = {}.TARGET_CLASS)",
                    self.mark(&format!("{SPRING}.Scope")),
                    self.name(&format!("{SPRING}.ScopedProxyMode"))
                )
            }
            _ => format!("{}(\"{scope}\")", self.mark(&format!("{SPRING}.Scope"))),
        })
    }

    /// CDI gives a place without a qualifier only a bean without one.
    fn preference(&mut self, on: Declaration, marks: &[Mark]) -> Option<String> {
        let is_qualified =
            !self.application.beans.qualifiers(on).is_empty() && !has(marks, "Default");
        let word = if has(marks, "Alternative") {
            "Primary"
        } else {
            is_qualified.then_some("Fallback")?
        };
        Some(self.mark(&format!("{SPRING}.{word}")))
    }

    fn changes_its_fields(&self, class: TypeId) -> bool {
        let (system, code) = (self.application.system, self.application.system.code);
        let starters = startup::first_methods(system, class);
        let fields = code.fields(class).filter(|&it| {
            !system
                .program
                .field(it)
                .modifiers
                .intersects(Modifiers::STATIC | Modifiers::FINAL)
        });
        let mut writes = fields
            .flat_map(|it| code.uses_of(it))
            .filter(|it| it.assigned_value().is_some());
        writes.any(|it| {
            it.method.is_some_and(|it| {
                !starters.contains(&it)
                    && code
                        .annotations(it)
                        .iter()
                        .all(|it| it.simple_name() == "Override")
            })
        })
    }

    pub fn class_annotations(&mut self, class: TypeId) {
        let (system, beans) = (self.application.system, self.application.beans);
        let (marks, decl) = (marks(system, class.into()), system.program.part(class, 0).1);
        let (is_resource, is_enterprise) = (
            self.application.is_resource(class),
            beans.is_enterprise_bean(class),
        );
        let is_bean = self.application.is_bean(class);
        let mut added = Vec::new();
        if is_bean && (!beans.is_spring || is_enterprise) && system.code.is_concrete(class) {
            let has_namesake =
                system.code.types_simply_named(&decl.ident.name).len() > 1 && !has(&marks, "Named");
            let name = if has_namesake {
                format!("({})", quoted(&system.program.type_name(class)))
            } else {
                String::new()
            };
            added.push(
                self.mark(&format!(
                    "org.springframework.stereotype.{}",
                    if is_enterprise {
                        "Service"
                    } else {
                        "Component"
                    }
                )) + &name,
            );
            let otherwise = if has(&marks, "Stateless") {
                self.changes_its_fields(class).then_some("thread")
            } else {
                Some("prototype")
            };
            added.extend(self.scope(&marks, otherwise, !is_resource));
            added.extend(self.preference(class.into(), &marks));
        }
        if is_enterprise {
            let manages = |name: &str| {
                marks
                    .iter()
                    .any(|it| it.name == name && self.file.part.text(it.span).contains("BEAN"))
            };
            let is_locked =
                !has(&marks, "Stateless") && !manages("javax.ejb.ConcurrencyManagement");
            added.push(
                self.mark("bridge.support.ee.EnterpriseBean")
                    + if is_locked { "(locked = true)" } else { "" },
            );
            if !has(&marks, "TransactionAttribute") && !manages("javax.ejb.TransactionManagement") {
                added.push(self.mark("jakarta.ejb.TransactionAttribute"));
            }
        }
        let mut removed = Self::dropped(&marks);
        removed.extend(
            marks
                .iter()
                .filter(|it| {
                    matches!(
                        simple_name(&it.name),
                        "EJB" | "Resource" | "ApplicationPath"
                    )
                })
                .map(|it| it.span.range()),
        );
        self.reannotate(decl.span.start, removed, &added);
        let bindings = self
            .application
            .ejb_descriptors
            .iter()
            .flat_map(|it| it.root().select("assembly-descriptor/interceptor-binding"));
        if is_enterprise
            && bindings.into_iter().any(|it| {
                ["*", &super::server::enterprise_name(system, class)]
                    .contains(&text(it, "ejb-name").as_str())
            })
        {
            self.changes.gaps.push((
                decl.ident.offset,
                "has an interceptor in ejb-jar.xml".to_owned(),
            ));
        }
        let decorators = system
            .annotated("*.decorator.Decorator")
            .map(|it| it.0)
            .filter(|&it| beans.is_enabled(it));
        let decorates = |decorator| {
            system
                .program
                .header(decorator)
                .interfaces
                .iter()
                .filter_map(Ty::id)
                .any(|it| system.program.is_source(it) && system.program.extends(class, it))
        };
        if is_bean && decorators.into_iter().any(decorates) {
            self.changes
                .gaps
                .push((decl.ident.offset, "has a CDI decorator".to_owned()));
        }
    }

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
                        quoted(&super::server::resource_name(system, mark.annotation))
                    ),
                    false => self.mark("org.springframework.beans.factory.annotation.Autowired"),
                });
                if let Some(reason) = super::server::lacks_resource(&name).filter(|_| is_named) {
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
                    Self::dropped(&super::beans::marks(
                        system,
                        Declaration::Parameter(method, index),
                    )),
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
        let names = Vec::from_iter(classes.map(|it| super::server::enterprise_name(system, it)));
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
