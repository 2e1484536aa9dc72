//! Reads from the source what each method takes from a request, and what it changes in memory.

use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Context, Result};
use regex::Regex;

use super::super::pinned::Endpoints;
use super::super::placeholder::regex;
use super::effects::Chains;
use super::inputs::{Input, Shape};
use super::limits::Limit;
use super::parameters::{Reader, string};
use super::validation_files;
use crate::base::{Map, Set, distinct};
use crate::facts::Subject;
use crate::facts::store::{StoredEntryPoint, StoredScan};
use crate::resolve::MethodId;
use crate::scan::{self, Progress};
use crate::source::SourceTree;

static SETUP: LazyLock<Regex> =
    LazyLock::new(|| regex("(?i-u)^ *(PRAGMA|SET|USE|ALTER SESSION) [a-z0-9_ ='.-]*;? *$"));

#[derive(Default)]
struct MethodNotes {
    /// What a framework fills in when the method is a handler.
    bound: Vec<Input>,
    read: Vec<Input>,
    limits: Vec<Limit>,
    changed_field: Option<String>,
    /// Of the calls that are handed SQL such as `SET NAMES utf8`.
    setup_lines: Vec<u32>,
}

pub struct Notes<'s> {
    scan: &'s StoredScan,
    methods: Map<String, MethodNotes>,
    /// What the pages that are endpoints read.
    pages: Map<String, Vec<Input>>,
    /// From Struts' validation files.
    rules: Vec<Input>,
    /// By type, the constants that a text could stand for.
    pub choices: Vec<(String, Vec<String>)>,
}

pub fn read<'s>(folder: &Path, chains: &Chains<'s>, endpoints: &Endpoints) -> Result<Notes<'s>> {
    let scan = chains.scan;
    let wanted: Set<&str> = (endpoints.0.iter().flat_map(|endpoint| chains.of(endpoint)))
        .filter_map(|subject| match subject {
            Subject::Method(id) => Some(scan.methods[id.index()].name.as_str()),
            _ => None,
        })
        .collect();
    let handlers: Set<&str> = scan
        .entry_points
        .iter()
        .map(|it| it.handler.as_str())
        .collect();
    scan::workers(None)?.install(|| {
        let tree =
            scan::open(folder, &Progress::hidden()).context("the scanned source is needed")?;
        let mut methods: Map<String, MethodNotes> = Map::default();
        let mut choices = Vec::new();
        scan::visit_source(
            &tree,
            &crate::project::discover(&tree),
            None,
            |language, code| {
                let (reader, program) = (Reader { code, language }, code.program);
                choices.extend(
                    program
                        .source_types()
                        .map(|it| (program.type_name(it).to_string(), reader.choices(it))),
                );
                let declared = program.source_types().flat_map(|owner| {
                    (program.parts(owner)).flat_map(move |(part, _, decl)| {
                        decl.methods
                            .iter()
                            .map(move |&decl| MethodId { owner, part, decl })
                    })
                });
                for (name, method) in declared.map(|method| (program.method_name(method), method)) {
                    if wanted.contains(name.as_str()) {
                        let bound = if handlers.contains(name.as_str()) {
                            reader.bound(method)
                        } else {
                            Vec::new()
                        };
                        let notes = methods.entry(name).or_default();
                        notes.bound.extend(bound);
                        notes.limits.extend(reader.limits(method));
                        let setups = code.body(method).filter(|node| {
                            node.arguments()
                                .filter_map(string)
                                .any(|text| SETUP.is_match(&text))
                        });
                        notes
                            .setup_lines
                            .extend(setups.map(|call| call.place().line));
                        notes.read.extend(
                            code.body(method)
                                .filter_map(|node| reader.read_by(node, method)),
                        );
                        notes.changed_field = notes
                            .changed_field
                            .take()
                            .or_else(|| reader.changed_field(method));
                    }
                }
            },
        );
        let pages = handlers
            .iter()
            .filter_map(|&page| Some((page.to_owned(), page_inputs(&tree, page)?)));
        Ok(Notes {
            scan,
            methods,
            pages: pages.collect(),
            rules: validation_files::rules(&tree),
            choices,
        })
    })
}

impl Notes<'_> {
    pub fn changed_field(&self, method: &str) -> Option<&str> {
        self.methods.get(method)?.changed_field.as_deref()
    }

    pub fn sets_up_connection(&self, method: &str, line: u32) -> bool {
        self.methods
            .get(method)
            .is_some_and(|it| it.setup_lines.contains(&line))
    }

    fn of_chain(&self, chain: &[Subject]) -> impl Iterator<Item = &MethodNotes> {
        chain.iter().filter_map(|subject| match subject {
            Subject::Method(id) => self.methods.get(&self.scan.methods[id.index()].name),
            _ => None,
        })
    }

    pub fn limits(&self, chain: &[Subject]) -> Vec<Limit> {
        distinct(self.of_chain(chain).flat_map(|it| &it.limits).cloned())
    }

    pub fn inputs(&self, endpoint: &StoredEntryPoint, chain: &[Subject]) -> Vec<Input> {
        // Overloads can share a verb and path.
        let alike = self
            .scan
            .entry_points
            .iter()
            .filter(|it| it.verb == endpoint.verb && it.trigger == endpoint.trigger);
        let bound = alike
            .filter_map(|it| self.methods.get(&it.handler))
            .flat_map(|it| &it.bound);
        let methods = self.of_chain(chain);
        let of_page = self.pages.get(&endpoint.handler).into_iter().flatten();
        let mut inputs: Vec<Input> = Vec::new();
        for input in bound.chain(methods.flat_map(|it| &it.read)).chain(of_page) {
            match inputs.iter_mut().find(|known| known.name == input.name) {
                Some(known) if known.shape == Shape::Text => known.shape = input.shape.clone(),
                Some(_) => {}
                None => {
                    let rule = self
                        .rules
                        .iter()
                        .find(|rule| rule.name == input.name && input.shape == Shape::Text);
                    inputs.push(
                        rule.filter(|_| endpoint.kind.contains("struts"))
                            .unwrap_or(input)
                            .clone(),
                    );
                }
            }
        }
        inputs
    }
}

fn page_inputs(tree: &SourceTree, page: &str) -> Option<Vec<Input>> {
    static READ: LazyLock<Regex> = LazyLock::new(|| {
        regex(r#"(?:getParameter\("|[{ (]param\.|Request(?:\.QueryString)?\[")([A-Za-z0-9_]+)"#)
    });
    let text = tree.read_text(tree.find(page)?, None).ok()?;
    Some(
        READ.captures_iter(text.as_str())
            .map(|found| Input::new(&found[1], Shape::Text))
            .collect(),
    )
}
