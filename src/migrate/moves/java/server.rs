//! What the application server supplied: data sources, persistence units, transactions and JNDI names.

use std::collections::{BTreeMap, BTreeSet};

use heck::ToLowerCamelCase;

use super::beans::ENTERPRISE_BEANS;
use super::descriptor::{text, texts};
use super::generated::{JavaFile, indented, setting};
use super::selection::{Application, Plan, Selection};
use super::system::{System, pattern, quoted, variable_part};
use crate::ir::ExprKind;
use crate::migrate::moves::carry::{Carried, Item};
use crate::migrate::service::Setting;
use crate::resolve::{Annotation, Declaration, Ty, TypeId};
use crate::source::FileKind;
use crate::upgrade::simple_name;

const MAPPED: &[&str] = &[
    "*.persistence.Entity",
    "*.persistence.Embeddable",
    "*.persistence.MappedSuperclass",
    "*.persistence.Converter",
];
/// By the word after `jdbc:`, a package of the driver.
const DRIVERS: &[(&str, &str)] = &[
    ("db2", "com.ibm.db2"),
    ("derby", "org.apache.derby"),
    ("h2", "org.h2"),
    ("hsqldb", "org.hsqldb"),
    ("jtds", "net.sourceforge.jtds"),
    ("mariadb", "org.mariadb.jdbc"),
    ("mysql", "com.mysql"),
    ("oracle", "oracle.jdbc"),
    ("postgresql", "org.postgresql"),
    ("sqlite", "org.sqlite"),
    ("sqlserver", "com.microsoft.sqlserver"),
];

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

    /// The name of its bean.
    fn data_source(&mut self, name: &str) -> String {
        let key = name
            .rsplit(['/', ':'])
            .next()
            .unwrap_or_default()
            .to_owned();
        if let Some((_, bean)) = self
            .data_sources
            .iter()
            .find(|it| it.0.eq_ignore_ascii_case(&key))
        {
            return bean.clone();
        }
        let is_first = self.data_sources.is_empty();
        let (bean, start) = match is_first {
            true => ("serverDataSource".to_owned(), "DATABASE".to_owned()),
            false => (
                format!("server_{key}").to_lower_camel_case(),
                format!("DATABASE_{}", variable_part(&key)),
            ),
        };
        let [pool, settings] = [
            "com.zaxxer.hikari.HikariDataSource",
            "bridge.support.Settings",
        ]
        .map(|it| self.file.name(it));
        let body = [
            format!("{pool} pool = new {pool}();"),
            format!("pool.setJdbcUrl({settings}.variable(\"{start}_URL\"));"),
            format!("pool.setUsername(System.getenv(\"{start}_USER\"));"),
            format!("pool.setPassword(System.getenv(\"{start}_PASSWORD\"));"),
            "return pool;".to_owned(),
        ];
        // A Spring context that looks the source up makes a bean of it itself.
        let marks: &[&str] = if self.selection.application.beans.is_spring {
            &["Fallback"]
        } else {
            &["Fallback"][..usize::from(!is_first)]
        };
        self.bean(marks, "javax.sql.DataSource", &format!("{bean}()"), &body);
        self.settings.push(Setting {
            variable: format!("{start}_URL"),
            meaning: format!("the JDBC address of the data source {key}"),
            is_required: !self.selection.application.beans.is_spring,
        });
        self.optional(
            &format!("{start}_USER"),
            format!("the user of the data source {key}"),
        );
        self.optional(
            &format!("{start}_PASSWORD"),
            format!("the password of the data source {key}"),
        );
        self.data_sources.push((key, bean.clone()));
        bean
    }

    /// The name of the first unit's bean.
    fn persistence(&mut self) -> Option<String> {
        let (selection, system) = (self.selection, self.selection.application.system);
        let is_injected = self.uses("@PersistenceContext")
            || self.uses("@PersistenceUnit")
            || self.uses("persistence.PersistenceContext");
        if selection.application.beans.is_spring || !is_injected {
            return None;
        }
        let documents = Vec::from_iter(
            system
                .xml_files(&["persistence"])
                .into_iter()
                .filter_map(|it| system.xml(it).ok()),
        );
        let mut units = Vec::from_iter(
            documents
                .iter()
                .flat_map(|it| it.root().children_named("persistence-unit")),
        );
        units.sort_by_key(|it| it.attribute("name"));
        units.dedup_by_key(|it| it.attribute("name"));
        if units
            .iter()
            .any(|it| self.uses(&quoted(it.attribute("name").unwrap_or_default())))
        {
            units.retain(|it| self.uses(&quoted(it.attribute("name").unwrap_or_default())));
        }
        let mapped = MAPPED
            .iter()
            .flat_map(|it| system.annotated(it))
            .map(|it| it.0)
            .filter(|&it| selection.has(it));
        let mapped = Vec::from_iter(mapped.map(|it| system.program.type_name(it)));
        let mut first = None;
        for unit in units {
            let name = unit.attribute("name").unwrap_or_default();
            let source = text(unit, "jta-data-source")
                + &text(
                    unit,
                    if unit.child("jta-data-source").is_some() {
                        "-"
                    } else {
                        "non-jta-data-source"
                    },
                );
            let source = self.data_source(if source.is_empty() { name } else { &source });
            let listed = texts(unit, "class");
            let is_listed = |it: &&String| {
                !matches!(
                    unit.child("exclude-unlisted-classes")
                        .map(|it| it.text())
                        .as_deref(),
                    Some("true" | "")
                ) || listed.contains(it)
            };
            let classes = Vec::from_iter(
                mapped
                    .iter()
                    .filter(is_listed)
                    .map(|it| format!("\n        {}.class.getName()", self.file.name(it))),
            );
            let [factory, adapter, types] = [
                "LocalContainerEntityManagerFactoryBean",
                "vendor.HibernateJpaVendorAdapter",
                "persistenceunit.PersistenceManagedTypes",
            ]
            .map(|it| self.file.name(&format!("org.springframework.orm.jpa.{it}")));
            let mut body = vec![
                format!("{factory} unit = new {factory}();"),
                format!("unit.setPersistenceUnitName({});", quoted(name)),
                "unit.setPersistenceXmlLocation(\"classpath*:none\");".to_owned(),
                format!("unit.setDataSource({source}());"),
                format!("unit.setJpaVendorAdapter(new {adapter}());"),
                format!("unit.setManagedTypes({types}.of({}));", classes.join(",")),
            ];
            let own = unit
                .select("properties/property")
                .into_iter()
                .filter_map(|it| it.attribute("name").zip(it.attribute("value")));
            let own = own.filter(|it| {
                it.0.starts_with("hibernate.")
                    && !pattern!("hbm2ddl|dialect|transaction|connection|cache").is_match(it.0)
            });
            let was_hibernate = unit.descendants().any(|it| {
                it.text().contains("hibernate")
                    || it
                        .attribute("name")
                        .is_some_and(|it| it.starts_with("hibernate"))
            });
            let usual = [
                ("hibernate.query.startup_check", "false"),
                ("hibernate.id.db_structure_naming_strategy", "legacy"),
            ];
            // The other providers load a lazy association after its transaction.
            for (key, value) in usual
                .into_iter()
                .chain((!was_hibernate).then_some(("hibernate.enable_lazy_load_no_trans", "true")))
                .chain(own)
            {
                body.push(format!(
                    "unit.getJpaPropertyMap().put({}, {});",
                    quoted(key),
                    setting(&mut self.file, key, value)
                ));
            }
            body.push("return unit;".to_owned());
            let bean = format!("{name}_unit").to_lower_camel_case();
            self.bean(
                &[],
                "org.springframework.orm.jpa.LocalContainerEntityManagerFactoryBean",
                &format!("{bean}()"),
                &body,
            );
            self.risks.push(format!("The persistence unit {name} runs on Hibernate 6 and never changes the schema. Check how it generates ids, and turn off any cache of entities in the old system."));
            first.get_or_insert(bean);
        }
        first
    }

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
            (service, _) if super::beans::SERVICES.contains(&service) && self.uses(service) => (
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

    fn names(&mut self) {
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
            !super::beans::SERVICES.contains(&simple_name(&it.2)) || it.0.starts_with("java:")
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

    fn transactions(&mut self, unit: Option<String>) {
        let is_declared = [
            "TransactionAttribute",
            "jakarta.transaction",
            "ee.EnterpriseBean",
        ]
        .iter()
        .any(|it| self.uses(it));
        if self.selection.application.beans.is_spring || !is_declared && unit.is_none() {
            return;
        }
        let (class, argument) = match (&unit, self.data_sources.first()) {
            (Some(unit), _) => (
                "org.springframework.orm.jpa.JpaTransactionManager",
                format!("{unit}().getObject()"),
            ),
            (_, Some((_, source))) => (
                "org.springframework.jdbc.datasource.DataSourceTransactionManager",
                format!("{source}()"),
            ),
            _ => ("bridge.support.ee.NoDatabaseTransactions", String::new()),
        };
        let body = format!("return new {}({argument});", self.file.name(class));
        self.bean(
            &[],
            "org.springframework.transaction.PlatformTransactionManager",
            "transactionManager()",
            &[body],
        );
        self.imports
            .insert("EnableTransactionManagement".to_owned());
        self.has_user_transactions = self.uses("UserTransaction");
        if self.has_user_transactions {
            self.bean(
                &[],
                "bridge.support.ee.UserTransactions",
                "userTransaction()",
                &["return new UserTransactions(transactionManager());".to_owned()],
            );
        }
        if self.data_sources.len() > 1 || self.uses("jakarta.jms") {
            self.risks.push("A transaction covers the first database only: other databases and messages commit on their own.".to_owned());
        }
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

    /// The server had the driver, so only the addresses in the tree tell which it was.
    fn drivers(&mut self) {
        let system = self.selection.application.system;
        let of = |text: &str| {
            Vec::from_iter(
                DRIVERS
                    .iter()
                    .filter(|it| {
                        text.contains(&format!("jdbc:{}:", it.0))
                            || text.contains(&format!("<properties.{}", it.0))
                    })
                    .map(|it| it.1.to_owned()),
            )
        };
        let mut drivers = of(self.text);
        if !self.data_sources.is_empty() {
            let is_telling = |kind| {
                matches!(
                    kind,
                    FileKind::Xml
                        | FileKind::Properties
                        | FileKind::Yaml
                        | FileKind::Maven
                        | FileKind::Document("Markdown")
                )
            };
            let files = system.tree.iter().filter(|it| is_telling(it.1.kind));
            drivers.extend(
                files
                    .filter_map(|it| system.tree.read_text(it.0, None).ok())
                    .flat_map(|it| of(&it)),
            );
            self.risks.extend(drivers.is_empty().then(|| {
                "Nothing in the tree names the database's JDBC driver: add it to pom.xml."
                    .to_owned()
            }));
        }
        self.library_types.extend(drivers);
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
