//! The endpoints of a scan as an OpenAPI 3 document.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Serialize;
use serde_json::{Map as Object, Value, json};

use super::routes::{PARAMETER, shape};
use crate::base::Set;
use crate::facts::routes::split_query;
use crate::facts::store::{Database, StoredEntryPoint, StoredScan};

const VERBS: [&str; 8] = [
    "get", "post", "put", "patch", "delete", "head", "options", "trace",
];

/// What stands for an endpoint that takes any verb.
const USUAL_VERBS: &[&str] = VERBS.split_at(5).0;

#[derive(Debug, Default, Serialize)]
pub struct OperationRow {
    pub verb: String,
    pub path: String,
    pub operation_id: String,
    pub handlers: String,
}

/// The endpoints behind each verb of one path.
struct PathItem<'s> {
    template: String,
    operations: BTreeMap<String, Vec<&'s StoredEntryPoint>>,
}

pub fn openapi(database: &Database) -> Result<Value> {
    let (scan, (system, _)) = (&database.load()?, database.scanned_folder()?);
    let (mut paths, mut ids) = (Object::new(), Set::default());
    for item in path_items(scan) {
        let operations = item.operations.iter().map(|(verb, endpoints)| {
            let id = operation_id(verb, &item.template, &mut ids);
            let key = if VERBS.contains(&verb.as_str()) {
                verb.clone()
            } else {
                format!("x-{verb}")
            };
            (key, operation(scan, &item.template, id, endpoints))
        });
        let operations = Value::Object(operations.collect());
        paths.insert(item.template, operations);
    }
    let description = "Read from the source by Bridge. Bodies and responses are not described.";
    Ok(json!({
        "openapi": "3.0.3",
        "info": { "title": system, "version": "unknown", "description": description },
        "paths": paths,
    }))
}

/// The operations of the document, as rows.
pub fn operations(database: &Database) -> Result<Vec<OperationRow>> {
    let scan = database.load()?;
    let (mut rows, mut ids) = (Vec::new(), Set::default());
    for item in path_items(&scan) {
        rows.extend(
            item.operations
                .iter()
                .map(|(verb, endpoints)| OperationRow {
                    verb: verb.to_ascii_uppercase(),
                    path: item.template.clone(),
                    operation_id: operation_id(verb, &item.template, &mut ids),
                    handlers: handlers(endpoints),
                }),
        );
    }
    Ok(rows)
}

/// OpenAPI takes paths that differ only in their parameters' names for the same path.
fn path_items(scan: &StoredScan) -> Vec<PathItem<'_>> {
    let mut items = BTreeMap::new();
    let mut endpoints: Vec<_> = scan
        .entry_points
        .iter()
        .filter_map(|it| Some((it.verb.as_deref()?, it)))
        .collect();
    endpoints.sort_by_key(|&(verb, _)| verb == "ANY");
    for (verb, endpoint) in endpoints {
        let own = [verb.to_ascii_lowercase()];
        let own = own.each_ref().map(String::as_str);
        for template in templates(split_query(&endpoint.trigger).0) {
            let item = items.entry(shape(&template)).or_insert_with(|| PathItem {
                template,
                operations: BTreeMap::new(),
            });
            for &usual in if verb == "ANY" { USUAL_VERBS } else { &own } {
                let known = item.operations.entry(usual.to_owned()).or_default();
                let outranks = |it: &&StoredEntryPoint| {
                    it.trigger == endpoint.trigger && it.verb != endpoint.verb
                };
                if !known.iter().any(outranks) {
                    known.push(endpoint);
                }
            }
        }
    }
    items.into_values().collect()
}

/// OpenAPI has no optional parts and no wildcards, so each shorter form is a path of its own.
fn templates(path: &str) -> Vec<String> {
    let mut segments: Vec<_> = path.trim_start_matches('/').split('/').collect();
    let mut templates = vec![template(&segments)];
    while segments
        .pop_if(|last| last.starts_with('{') && last.ends_with("?}"))
        .is_some()
    {
        templates.push(template(&segments));
    }
    templates
}

fn template(segments: &[&str]) -> String {
    let path = format!("/{}", segments.join("/"));
    let mut names = Set::default();
    let mut parameter = |written: &str| {
        let name = written.split([':', '=']).next().unwrap_or_default();
        let name = name.replace(
            |letter: char| !letter.is_alphanumeric() && !"_-.".contains(letter),
            "",
        );
        format!(
            "{{{}}}",
            unique(if name.is_empty() { "any" } else { &name }, &mut names)
        )
    };
    let (mut template, mut copied) = (String::new(), 0);
    let found = PARAMETER.find_iter(&path).map(|found| found.range());
    for range in found.chain(std::iter::once(path.len()..path.len())) {
        let literal = path[copied..range.start]
            .replace(['{', '}'], "")
            .replace("**", "*");
        for (index, part) in literal.split('*').enumerate() {
            template.extend((index > 0).then(|| parameter("")));
            template.push_str(part);
        }
        template.extend((!range.is_empty()).then(|| parameter(&path[range.clone()])));
        copied = range.end;
    }
    template
}

fn unique(name: &str, taken: &mut Set<String>) -> String {
    let mut forms =
        std::iter::once(name.to_owned()).chain((2..).map(|number| format!("{name}{number}")));
    forms
        .find(|form| taken.insert(form.clone()))
        .expect("there is no last number")
}

fn operation_id(verb: &str, template: &str, taken: &mut Set<String>) -> String {
    let words = template
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty());
    unique(
        &Vec::from_iter([verb].into_iter().chain(words)).join("_"),
        taken,
    )
}

fn handlers(endpoints: &[&StoredEntryPoint]) -> String {
    let mut handlers: Vec<_> = endpoints.iter().map(|it| it.handler.as_str()).collect();
    handlers.dedup();
    handlers.join(", ")
}

fn operation(
    scan: &StoredScan,
    template: &str,
    id: String,
    endpoints: &[&StoredEntryPoint],
) -> Value {
    let in_path = PARAMETER.find_iter(template).map(|found| {
        let name = found.as_str().trim_matches(['{', '}']);
        json!({ "name": name, "in": "path", "required": true, "schema": { "type": "string" } })
    });
    // Handlers that share a path can be told apart by the value of a query parameter.
    let mut selectors: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    let pairs = endpoints
        .iter()
        .flat_map(|it| split_query(&it.trigger).1.split('&'));
    for pair in pairs.filter(|pair| !pair.is_empty()) {
        let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
        selectors.entry(name).or_default().push(value);
    }
    let in_query = selectors.into_iter().map(|(name, mut values)| {
        let is_required = values.len() == endpoints.len();
        values.sort_unstable();
        values.dedup();
        json!({ "name": name, "in": "query", "required": is_required, "schema": { "type": "string", "enum": values } })
    });
    let source = |it: &&StoredEntryPoint| {
        json!({
            "endpoint": it.label(),
            "handler": it.handler,
            "kind": it.kind,
            "guard": it.guard.text(),
            "file": scan.path(it.place.file),
            "line": it.place.line,
        })
    };
    json!({
        "operationId": id,
        "summary": handlers(endpoints),
        "parameters": Vec::from_iter(in_path.chain(in_query)),
        "responses": { "default": { "description": "Not known from the source" } },
        "x-bridge-sources": Vec::from_iter(endpoints.iter().map(source)),
    })
}
