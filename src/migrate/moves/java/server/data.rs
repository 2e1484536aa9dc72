//! Data sources with their drivers, persistence units and transactions.

use heck::ToLowerCamelCase;

use super::{MAPPED, Server};
use crate::migrate::moves::java::descriptor::{text, texts};
use crate::migrate::moves::java::java_file::setting;
use crate::migrate::moves::java::system::{pattern, quoted, variable_part};
use crate::migrate::service::Setting;
use crate::source::FileKind;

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

impl<'s> Server<'s> {
    /// The name of its bean.
    pub(super) fn data_source(&mut self, name: &str) -> String {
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
    pub(super) fn persistence(&mut self) -> Option<String> {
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

    pub(super) fn transactions(&mut self, unit: Option<String>) {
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

    /// The server had the driver, so only the addresses in the tree tell which it was.
    pub(super) fn drivers(&mut self) {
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
}
