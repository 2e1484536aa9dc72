//! The annotations of EJB and CDI, as those of Spring.

mod members;

use std::ops::Range;

use heck::ToUpperCamelCase;

use super::beans::{Mark, marks};
use super::descriptor::text;
use super::editor::Editor;
use super::system::quoted;
use super::{server, startup};
use crate::ir::Modifiers;
use crate::migrate::moves::carry::{Edit, remove_attributes};
use crate::resolve::{Declaration, Ty, TypeId};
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
                ["*", &server::enterprise_name(system, class)]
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
}
