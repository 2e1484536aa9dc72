//! The JNDI names that carried code looks up or is injected by.

use super::Server;
use crate::ir::ExprKind;
use crate::migrate::moves::carry::Item;
use crate::migrate::moves::java::beans::{self, ENTERPRISE_BEANS};
use crate::migrate::moves::java::java_file::setting;
use crate::migrate::moves::java::system::{System, pattern, quoted};
use crate::resolve::{Annotation, Declaration, Ty, TypeId};
use crate::upgrade::simple_name;

pub fn resource_name(system: &System, mark: Annotation) -> String {
    let given = ["lookup", "mappedName", "name"]
        .into_iter()
        .find_map(|it| system.string(mark, it));
    given.unwrap_or_else(|| match mark.on {
        Declaration::Field(field) => format!(
            "{}/{}",
            system.program.type_name(field.owner),
            system.program.field(field).ident.name
        ),
        on => system.program.type_name(on.owner()),
    })
}

/// Why the service has no resource of a type.
pub fn lacks_resource(ty: &str) -> Option<String> {
    let is_there =
        pattern!(r"^java\.lang\.|^\w+$|\.sql\.DataSource$|\.jms\.|\.mail\.Session$").is_match(ty);
    (!is_there).then(|| format!("is injected with {ty}, a resource of the application server"))
}

pub fn enterprise_name(system: &System, class: TypeId) -> String {
    let given = system
        .code
        .annotation(class, ENTERPRISE_BEANS)
        .and_then(|it| system.string(it, "name"));
    given.unwrap_or_else(|| system.program.info(class).name.to_string())
}

impl Server<'_> {
    fn bind(&mut self, name: &str, ty: &Ty, type_name: &str) {
        let (application, system) = (
            self.selection.application,
            self.selection.application.system,
        );
        let last = quoted(name.rsplit(['/', ':']).next().unwrap_or_default());
        let mut classes = application
            .beans
            .classes(ty)
            .into_iter()
            .filter(|&it| application.beans.is_enterprise_bean(it) && self.selection.has(it));
        let (call, value) = match (simple_name(type_name), classes.next()) {
            (_, Some(class)) => (
                "bindBean",
                self.file.name(&system.program.type_name(class)) + ".class",
            ),
            ("DataSource", _) => {
                let (proxy, bean) = (
                    self.file.name(
                        "org.springframework.jdbc.datasource.TransactionAwareDataSourceProxy",
                    ),
                    self.data_source(name),
                );
                ("bind", format!("() -> new {proxy}({bean}())"))
            }
            (kind @ ("Queue" | "Topic" | "Destination"), _) if self.uses("jakarta.jms") => {
                let client = self
                    .file
                    .name("org.apache.activemq.artemis.api.jms.ActiveMQJMSClient");
                (
                    "bind",
                    format!(
                        "() -> {client}.create{}({last})",
                        if kind == "Topic" { kind } else { "Queue" }
                    ),
                )
            }
            ("ConnectionFactory" | "QueueConnectionFactory" | "TopicConnectionFactory", _)
                if self.uses("jakarta.jms") =>
            {
                (
                    "bindBean",
                    self.file.name("bridge.support.ee.Messaging") + ".Factory.class",
                )
            }
            ("Session", _) if type_name.contains(".mail.") && self.uses("jakarta.mail") => {
                self.risks.push(format!("The mail session {name} takes its server from the system properties mail.smtp.*."));
                (
                    "bind",
                    "() -> jakarta.mail.Session.getInstance(System.getProperties())".to_owned(),
                )
            }
            (service, _) if beans::SERVICES.contains(&service) && self.uses(service) => (
                "bindBean",
                self.file.name(&type_name.replacen("javax.", "jakarta.", 1)) + ".class",
            ),
            _ => return,
        };
        let naming = self.file.name("bridge.support.ee.Naming");
        self.bindings.insert(
            name.to_owned(),
            format!("{naming}.{call}({}, {value});", quoted(name)),
        );
    }

    pub(super) fn names(&mut self) {
        let (selection, application, system) = (
            self.selection,
            self.selection.application,
            self.selection.application.system,
        );
        let (code, program) = (system.code, system.program);
        let mut wanted: Vec<(String, Ty, String)> = Vec::new();
        let mut want =
            |name, ty: &Ty| wanted.push((name, ty.clone(), program.display(&program.erase(ty))));
        for mark in code
            .annotated("*.annotation.Resource")
            .filter(|it| selection.has(it.on.owner()) && !application.beans.is_spring)
        {
            application
                .beans
                .points(mark.on)
                .iter()
                .for_each(|it| want(resource_name(system, mark), &it.1));
        }
        let look_ups = code
            .calls_named("lookup")
            .chain(code.calls_named("doLookup"));
        for call in look_ups.filter(|it| {
            it.method
                .is_some_and(|it| selection.carried.items.contains(&Item::Method(it)))
                || it.method.is_none() && selection.has(it.within)
        }) {
            let cast = call
                .parent()
                .filter(|it| matches!(it.kind(), ExprKind::Cast { .. }));
            let names = call
                .argument(0)
                .map(|it| system.context.evaluator().texts(it))
                .unwrap_or_default();
            cast.into_iter().for_each(|cast| {
                names
                    .iter()
                    .filter(|it| !it.contains(crate::base::HOLE))
                    .for_each(|it| want(it.clone(), cast.ty()))
            });
        }
        for (name, ty) in application
            .descriptor
            .references
            .iter()
            .filter(|it| self.uses(&it.0))
        {
            wanted.push((
                name.clone(),
                system.class_named(ty).map_or(Ty::Unknown, Ty::plain),
                ty.clone(),
            ));
        }
        let written = pattern!(r#"["'>=]\s*((?:java:[\w/]*?)?jdbc/[\w./-]+)\s*(?:["'<]|(?m:$))"#)
            .captures_iter(self.text);
        // Settings and libraries name a data source with no cast to show what it is.
        let has_none =
            self.data_sources.is_empty() && wanted.iter().all(|it| !it.2.ends_with("DataSource"));
        wanted.extend(
            written
                .filter(|_| has_none)
                .map(|it| (it[1].to_owned(), Ty::Unknown, "DataSource".to_owned())),
        );
        for class in system.classes().filter(|&it| {
            selection.has(it)
                && application.beans.is_enterprise_bean(it)
                && self.uses("javax.naming")
        }) {
            wanted.push((
                format!("ejb-name/{}", enterprise_name(system, class)),
                Ty::plain(class),
                String::new(),
            ));
        }
        let services = wanted.iter().filter(|it| {
            !beans::SERVICES.contains(&simple_name(&it.2)) || it.0.starts_with("java:")
        });
        Vec::from_iter(services)
            .into_iter()
            .for_each(|(name, ty, type_name)| self.bind(name, ty, type_name));
        for [name, ty, value] in application
            .descriptor
            .environment
            .iter()
            .filter(|_| self.has_names())
            .collect::<Vec<_>>()
        {
            let (naming, text) = (
                self.file.name("bridge.support.ee.Naming"),
                setting(&mut self.file, name, value),
            );
            let is_number =
                pattern!(r"^java\.lang\.(Boolean|Byte|Short|Integer|Long|Float|Double)$")
                    .is_match(ty);
            let value = if is_number {
                format!("{}.valueOf({text})", simple_name(ty))
            } else {
                text
            };
            self.bindings.insert(
                name.clone(),
                format!("{naming}.bind({}, () -> {value});", quoted(name)),
            );
        }
    }
}
