//! Stores entry points, tables and what joins them.

use rusqlite::types::ValueRef;
use rusqlite::{Connection, Result};

use super::insert::{insert, row};
use crate::base::Name;
use crate::facts::{ChainFacts, FrameworkFacts};

pub fn insert_frameworks(database: &Connection, facts: &FrameworkFacts) -> Result<()> {
    let entry_points = facts.entry_points.iter().map(|(id, entry)| {
        row![
            id,
            entry.verb.as_ref(),
            entry.trigger.as_str(),
            entry.first,
            entry.kind,
            &entry.handler,
            entry.handler_method,
            entry.handler_page,
            entry.class,
            entry.guard.text().as_deref().map(Name::from),
            entry.place.file,
            entry.place.line,
        ]
    });
    insert(database, "entry_point", entry_points)?;
    let views = facts
        .entry_points
        .iter()
        .flat_map(|(id, entry)| entry.views.iter().map(move |&view| row![id, view]));
    insert(database, "entry_view", views)?;

    let accesses = facts.accesses.iter().map(|(id, access)| {
        row![
            id,
            access.table,
            access.ops,
            access.by,
            access.class,
            access.via,
            access.is_indirect,
            access.statement.as_str(),
            access.place.file,
            access.place.line,
        ]
    });
    insert(database, "table_access", accesses)?;

    let uses = facts.outside_uses.iter().enumerate().map(|(id, used)| {
        row![
            id,
            used.kind,
            used.name.as_str(),
            &used.technology,
            used.by,
            used.place.file,
            used.place.line,
        ]
    });
    insert(database, "outside_use", uses)?;

    let frameworks = facts.recognised.iter().map(|framework| {
        row![
            framework.name,
            framework.area,
            framework.is_analysed,
            framework.version.as_deref(),
            framework.files,
            framework.place.file,
            framework.place.line,
        ]
    });
    insert(database, "framework", frameworks)?;
    insert_tables(database, facts)
}

fn insert_tables(database: &Connection, facts: &FrameworkFacts) -> Result<()> {
    let tables = facts.tables.iter().map(|(id, table)| {
        let place = table.place;
        row![id, table.name, table.known_from, place.file, place.line]
    });
    insert(database, "data_table", tables)?;

    let entities = (facts.tables.iter())
        .flat_map(|(id, table)| table.entities.iter().map(move |&entity| row![id, entity]));
    insert(database, "table_entity", entities)?;

    let columns = facts.tables.iter().flat_map(|(id, table)| {
        (table.columns.iter()).map(move |&(name, column_type)| row![id, name, column_type])
    });
    insert(database, "table_column", columns)?;

    let column_lists: Vec<_> = (facts.foreign_keys.iter())
        .map(|key| {
            key.columns
                .iter()
                .map(|name| name.as_str())
                .collect::<Vec<_>>()
                .join(", ")
        })
        .collect();
    let keys = (facts.foreign_keys.iter().zip(&column_lists)).map(|(key, columns)| {
        row![
            key.table,
            columns,
            key.target,
            key.place.file,
            key.place.line
        ]
    });
    insert(database, "foreign_key", keys)
}

pub fn insert_chains(database: &Connection, facts: &ChainFacts) -> Result<()> {
    let reached = (facts.reached_tables.iter())
        .map(|reached| row![reached.entry_point, reached.table, reached.ops]);
    insert(database, "reached_table", reached)?;

    let added = (facts.added_tables.iter())
        .map(|(added, kind)| row![added.entry_point, added.table, added.ops, kind.name()]);
    insert(database, "added_table", added)?;

    let unreached = (facts.unreached.iter()).map(|it| row![it.method, it.doubt]);
    insert(database, "unreached_method", unreached)?;

    let graph = postcard::to_stdvec(&facts.graph).expect("a graph is plain data");
    insert(database, "chain_graph", [[ValueRef::Blob(&graph)]])
}
