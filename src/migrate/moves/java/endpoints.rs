//! The scan's endpoints, tied to the code that is read for the move.

use anyhow::Result;

use super::system::System;
use crate::base::{FileId, Map};
use crate::facts::Guard;
use crate::facts::store::Cell;
use crate::migrate::service::Assignment;
use crate::resolve::{MethodId, TypeId};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Servlet,
    Page,
    Struts,
    Rest,
    Spring,
    Other,
}

pub struct Endpoint {
    /// Its place in the assignment.
    pub assigned: Option<usize>,
    pub verb: String,
    /// Without the query that selects a method.
    pub path: String,
    pub has_query: bool,
    pub kind: Kind,
    pub framework: String,
    pub class: Option<TypeId>,
    pub method: Option<MethodId>,
    /// Its own, and those that it forwards to.
    pub pages: Vec<FileId>,
    pub guard: Guard,
    pub is_own: bool,
}

pub fn read(system: &System, assignment: &Assignment) -> Result<Vec<Endpoint>> {
    let stored = assignment.scan.stored()?;
    let rows = |sql: &str| -> Result<Map<usize, Vec<String>>> {
        let mut found: Map<usize, Vec<String>> = Map::default();
        assignment.scan.database.query(sql)?.for_each_row(|row| {
            if let [Cell::Integer(id), Cell::Text(text)] = row {
                found
                    .entry(*id as usize)
                    .or_default()
                    .push(text.to_string());
            }
            Ok(())
        })?;
        Ok(found)
    };
    let classes = rows(
        "SELECT entry.id, type.name FROM entry_point AS entry JOIN type ON type.id = class_id",
    )?;
    let lines = rows(
        "SELECT entry.id, '' || method.line FROM entry_point AS entry JOIN method ON method.id = method_id",
    )?;
    let pages = rows(
        "SELECT entry.id, path FROM entry_point AS entry JOIN file ON file.id = page_id
         UNION ALL SELECT entry_point_id, path FROM entry_view JOIN file ON file.id = file_id",
    )?;
    let first = |found: &Map<usize, Vec<String>>, index| {
        found.get(&index).and_then(|it| it.first()).cloned()
    };
    let mut endpoints = Vec::new();
    for (index, entry) in stored.entry_points.iter().enumerate() {
        let assigned = assignment
            .endpoints
            .iter()
            .position(|it| it.index() == index);
        let is_own = system
            .tree
            .find(stored.path(entry.place.file))
            .is_some_and(|it| system.owns(it));
        if assigned.is_none() && (entry.verb.is_none() || !is_own) {
            continue;
        }
        let (owner, name) = entry.handler.rsplit_once('.').unwrap_or_default();
        let line = first(&lines, index).and_then(|it| it.parse().ok());
        let method = system.class_named(owner).and_then(|owner| {
            let namesakes = system
                .code
                .methods_named(owner, name)
                .into_iter()
                .filter(|it| system.program.is_source(it.owner));
            namesakes.min_by_key(|&it| Some(system.code.place_of_method(it).line) != line)
        });
        let class = first(&classes, index).and_then(|it| system.class_named(&it));
        endpoints.push(Endpoint {
            assigned,
            verb: entry.verb.clone().unwrap_or_default(),
            path: entry
                .trigger
                .split('?')
                .next()
                .unwrap_or_default()
                .to_owned(),
            has_query: entry.trigger.contains('?'),
            kind: match entry.kind.as_str() {
                "servlet" => Kind::Servlet,
                "jsp" => Kind::Page,
                "struts1" => Kind::Struts,
                "jax-rs" => Kind::Rest,
                "spring-mvc" => Kind::Spring,
                _ => Kind::Other,
            },
            framework: entry.kind.clone(),
            class: class.or(method.map(|it| it.owner)),
            method,
            pages: pages
                .get(&index)
                .into_iter()
                .flatten()
                .filter_map(|it| system.tree.find(it))
                .collect(),
            guard: entry.guard.clone(),
            is_own,
        });
    }
    Ok(endpoints)
}
