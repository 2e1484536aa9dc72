//! The databases, each a container.

use std::collections::BTreeSet;

use crate::facts::{Architecture, Container, ContainerKind, Facts};

/// They say how a database is reached, not which it is.
const ACCESS_TECHNOLOGIES: [&str; 5] = ["JDBC", "JNDI", "ADO", "ODBC", "OLE"];
/// Stores with no tables, each a container of its own.
const OTHER_STORES: [&str; 8] = [
    "mongo",
    "cassandra",
    "couch",
    "elastic",
    "redis",
    "dynamo",
    "neo4j",
    "raven",
];

/// Part of a driver's name, and its product.
const DRIVERS: [(&str, &str); 11] = [
    ("mysql", "MySQL"),
    ("mariadb", "MariaDB"),
    ("postgresql", "PostgreSQL"),
    ("npgsql", "PostgreSQL"),
    ("ojdbc", "Oracle"),
    ("oracle.manageddataaccess", "Oracle"),
    ("mssql-jdbc", "SQL Server"),
    ("sqljdbc", "SQL Server"),
    ("jtds", "SQL Server"),
    ("db2jcc", "DB2"),
    ("sqlite", "SQLite"),
];

/// The technology, if the evidence is of a store that is not relational.
pub fn other_store(technology: &str) -> Option<&str> {
    let name = technology.to_lowercase();
    OTHER_STORES
        .iter()
        .any(|store| name.contains(store))
        .then_some(technology)
}

/// Configuration names many databases that are one, for each vendor or environment, so all tables go in one store.
pub fn add(facts: &Facts, architecture: &mut Architecture) {
    let uses = facts
        .frameworks
        .outside_uses
        .iter()
        .filter(|found| found.kind == "database");
    let technologies: BTreeSet<&str> = uses.map(|found| found.technology.as_str()).collect();
    let (others, relational): (Vec<&str>, Vec<&str>) = technologies
        .into_iter()
        .partition(|technology| other_store(technology).is_some());
    let store = |name: &str, technology: String| Container {
        name: name.to_owned(),
        kind: ContainerKind::Database,
        technology,
        modules: Vec::new(),
        components: Vec::new(),
        entry_points: Vec::new(),
        tables: Vec::new(),
    };
    if !relational.is_empty() || !facts.frameworks.tables.is_empty() {
        let mut products: Vec<&str> = relational
            .into_iter()
            .filter(|technology| {
                !ACCESS_TECHNOLOGIES
                    .iter()
                    .any(|access| technology.starts_with(access))
            })
            .collect();
        if products.is_empty() {
            products.extend(with_drivers(facts));
        }
        architecture.containers.add(Container {
            tables: facts.frameworks.tables.ids().collect(),
            ..store("Database", products.join(", "))
        });
    }
    for technology in others {
        architecture
            .containers
            .add(store(technology, technology.to_owned()));
    }
}

/// Where no address names the product, the drivers that are shipped do.
fn with_drivers(facts: &Facts) -> BTreeSet<&'static str> {
    let shipped = facts
        .dependencies
        .iter()
        .filter(|it| it.scope.as_str() != "test");
    let names = Vec::from_iter(shipped.map(|it| it.name.to_lowercase()));
    let found = DRIVERS
        .iter()
        .filter(|(part, _)| names.iter().any(|it| it.contains(part)));
    found.map(|(_, product)| *product).collect()
}
