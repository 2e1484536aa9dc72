//! What the application server supplied: data sources, persistence units, transactions and JNDI names.

mod data;
mod names;

use std::collections::{BTreeMap, BTreeSet};

use super::application::Application;
use super::java_file::{JavaFile, indented};
use super::selection::{Plan, Selection};
use super::system::pattern;
use crate::migrate::moves::carry::{Carried, Item};
use crate::migrate::service::Setting;
use crate::resolve::{Annotation, TypeId};

pub use names::{enterprise_name, lacks_resource, resource_name};

const MAPPED: &[&str] = &[
    "*.persistence.Entity",
    "*.persistence.Embeddable",
    "*.persistence.MappedSuperclass",
    "*.persistence.Converter",
];

/// The entities that queries name, the subclasses of carried ones, and the interceptors that annotations bind.
pub fn implied_classes(application: &Application, plan: &Plan, carried: &Carried) -> Vec<TypeId> {
    let (system, code) = (application.system, application.system.code);
    let has = |class| carried.items.contains(&Item::Type(class));
    let uses_jpa = carried
        .library_types
        .iter()
        .any(|it| it.contains(".persistence.") || it.contains(".data.jpa."));
    let is_wanted = |(class, mark): &(TypeId, Annotation)| {
        let name = system
            .string(*mark, "name")
            .unwrap_or_else(|| system.program.info(*class).name.to_string());
        let queries = code
            .annotations(*class)
            .into_iter()
            .flat_map(|it| std::iter::once(it).chain(it.nested("value")));
        let mut names = queries
            .filter(|it| it.simple_name().ends_with("Query"))
            .filter_map(|it| system.string(it, "name"))
            .chain([name]);
        names.any(|it| {
            pattern!(r"\w+")
                .find_iter(&it)
                .all(|it| plan.words.contains(it.as_str()))
        }) || system
            .program
            .ancestor_ids(*class)
            .any(|it| has(it) && code.annotation(it, &MAPPED[..1]).is_some())
    };
    let entities = system
        .annotated(MAPPED[0])
        .filter(is_wanted)
        .chain(system.annotated(MAPPED[3]))
        .filter(|_| uses_jpa);
    let is_bound = |&class: &TypeId| {
        code.annotations(class)
            .iter()
            .filter_map(|it| it.ty().id())
            .any(has)
    };
    entities
        .map(|it| it.0)
        .chain(bound_interceptors(application).into_iter().filter(is_bound))
        .collect()
}

/// In the order in which they run.
fn bound_interceptors(application: &Application) -> Vec<TypeId> {
    let (system, listed) = (application.system, application.beans.listed());
    let mut all = Vec::from_iter(
        system
            .annotated("*.interceptor.Interceptor")
            .map(|it| it.0)
            .filter(|&it| application.beans.is_enabled(it)),
    );
    let priority = |class| {
        system
            .string(system.code.annotation(class, &["*.Priority"])?, "value")?
            .parse::<i64>()
            .ok()
    };
    all.sort_by_key(|&class| (listed.iter().position(|it| *it == class), priority(class)));
    all
}

/// The class `ServerConfiguration`, as it is being written.
pub struct Server<'s> {
    selection: &'s Selection<'s>,
    /// All the carried code, pages and settings.
    text: &'s str,
    pub file: JavaFile,
    beans: Vec<String>,
    imports: BTreeSet<String>,
    /// By JNDI name, the statement that binds it.
    bindings: BTreeMap<String, String>,
    /// By the last part of its name, the bean of each data source.
    data_sources: Vec<(String, String)>,
    pub settings: Vec<Setting>,
    pub library_types: BTreeSet<String>,
    pub risks: Vec<String>,
    pub has_user_transactions: bool,
}

impl<'s> Server<'s> {
    pub fn write(selection: &'s Selection, text: &'s str, package: &str) -> Self {
        let mut server = Self {
            selection,
            text,
            file: JavaFile::new(package, "ServerConfiguration"),
            beans: Vec::new(),
            imports: BTreeSet::new(),
            bindings: BTreeMap::new(),
            data_sources: Vec::new(),
            settings: Vec::new(),
            library_types: BTreeSet::new(),
            risks: Vec::new(),
            has_user_transactions: false,
        };
        let factory = server.persistence();
        server.names();
        server.transactions(factory);
        server.services();
        server.drivers();
        server.finish();
        server
    }

    pub fn binds_names(&self) -> bool {
        !self.bindings.is_empty()
    }

    pub fn has_names(&self) -> bool {
        self.binds_names() || self.uses("javax.naming") || self.text.contains("(lookup = ")
    }

    fn uses(&self, name: &str) -> bool {
        self.text.contains(name)
    }

    fn bean(&mut self, marks: &[&str], ty: &str, signature: &str, body: &[String]) {
        let marks = ["Bean"].iter().chain(marks).map(|it| {
            format!(
                "@{}",
                self.file
                    .name(&format!("org.springframework.context.annotation.{it}"))
            )
        });
        let head = Vec::from_iter(marks).join("\n");
        self.beans.push(format!(
            "{head}\n{} {signature} {{\n{}}}",
            self.file.name(ty),
            indented(body, 1)
        ));
    }

    fn optional(&mut self, variable: &str, meaning: String) {
        self.settings.push(Setting {
            variable: variable.to_owned(),
            meaning,
            is_required: false,
        });
    }

    fn services(&mut self) {
        let (selection, system) = (self.selection, self.selection.application.system);
        for (sign, class) in [
            ("ee.EnterpriseBean", "EnterpriseBeans"),
            ("annotation.security.", "Roles"),
            ("enterprise.concurrent", "ManagedThreads"),
            ("jakarta.jms", "Messaging"),
        ] {
            if self.uses(sign) {
                let class = self.file.name(&format!("bridge.support.ee.{class}"));
                self.imports.insert(format!("{class}.class"));
            }
        }
        if self.uses("jakarta.jms") {
            for (end, what) in [
                ("URL", "address"),
                ("USER", "user"),
                ("PASSWORD", "password"),
            ] {
                self.optional(
                    &format!("BROKER_{end}"),
                    format!("the {what} of the message broker, without which nothing can be sent"),
                );
            }
            self.risks.push("Messages go to the ActiveMQ Artemis broker at BROKER_URL, under the last part of their JNDI names. The old system's consumers must listen there; another broker needs its own client.".to_owned());
        }
        if self.uses("spi.BeanManager") {
            let body = format!(
                "return {}.current();",
                self.file.name("bridge.support.ee.BeanManagers")
            );
            self.bean(
                &[],
                "jakarta.enterprise.inject.spi.BeanManager",
                "beanManager()",
                &[body],
            );
        }
        if self.uses("jakarta.interceptor") {
            let bound = bound_interceptors(selection.application)
                .into_iter()
                .filter(|&it| selection.has(it));
            let classes = Vec::from_iter(
                bound.map(|it| self.file.name(&system.program.type_name(it)) + ".class"),
            );
            let [bean, role, interception] = [
                "org.springframework.context.annotation.Bean",
                "org.springframework.beans.factory.config.BeanDefinition",
                "bridge.support.ee.Interception",
            ]
            .map(|it| self.file.name(it));
            self.beans.push(format!(
                "@{bean}\n@org.springframework.context.annotation.Role({role}.ROLE_INFRASTRUCTURE)\nstatic {interception} interception() {{\n    return new {interception}({});\n}}",
                classes.join(", ")
            ));
        }
    }

    fn finish(&mut self) {
        let mut marks = vec![format!(
            "@{}",
            self.file
                .name("org.springframework.context.annotation.Configuration")
        )];
        if self.imports.remove("EnableTransactionManagement") {
            let mark = self
                .file
                .name("org.springframework.transaction.annotation.EnableTransactionManagement");
            marks.push(format!("@{mark}(proxyTargetClass = true, order = 2)"));
        }
        if !self.imports.is_empty() {
            let classes = Vec::from_iter(self.imports.iter().cloned()).join(", ");
            marks.push(format!(
                "@{}({{{classes}}})",
                self.file
                    .name("org.springframework.context.annotation.Import")
            ));
        }
        let mut members = self.beans.clone();
        if !self.bindings.is_empty() {
            members.insert(
                0,
                format!(
                    "ServerConfiguration() {{\n{}}}",
                    indented(&Vec::from_iter(self.bindings.values().cloned()), 1)
                ),
            );
        }
        if marks.len() > 1 || !members.is_empty() {
            let members = Vec::from_iter(
                members
                    .iter()
                    .map(|it| indented(std::slice::from_ref(it), 1)),
            )
            .join("\n");
            self.file.body = format!(
                "/** What the application server supplied. */\n{}\nclass ServerConfiguration {{\n{members}}}\n",
                marks.join("\n")
            );
        }
    }
}
