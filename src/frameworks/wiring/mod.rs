//! Which implementation a container injects, and the calls that frameworks make.

mod container;
pub mod dotnet;
mod flow;
mod java;
mod links;
mod reader;
pub mod spring_beans;

use super::{Context, Finder, Findings, Injection};
use crate::base::{Language, Map};
use flow::Flow;
use reader::Reader;

pub(super) const FINDERS: &[Finder] = &[find];

fn find(context: &Context, findings: &mut Findings) {
    let reader = &Reader::new(context);
    let containers = match context.language {
        Language::Java => java::containers(reader),
        Language::CSharp => dotnet::containers(reader, findings),
    };
    let flow = &mut Flow::new(reader, containers);
    add_injections(reader, flow, findings);
    links::add(reader, flow, findings);
}

fn add_injections<'c>(reader: &'c Reader<'c>, flow: &mut Flow<'c>, findings: &mut Findings) {
    let code = reader.code;
    let mut has_choice = Map::default();
    for (call, _, virtual_on) in code.source_calls() {
        let Some(declared) = virtual_on.and_then(|ty| ty.id()) else {
            continue;
        };
        let has_choice = *has_choice.entry(declared).or_insert_with(|| {
            let mut classes = code
                .subtypes_of(declared)
                .filter(|&it| code.is_concrete(it));
            classes.nth(1).is_some()
        });
        if !has_choice || call.is_on_this() || !reader.is_own_code(call) {
            continue;
        }
        let Some(mut classes) = call.receiver().and_then(|it| flow.classes_of(it)) else {
            continue;
        };
        classes.retain(|&class| code.program.extends(class, declared));
        if !classes.is_empty() {
            findings.injections.push(Injection {
                call: call.into(),
                classes,
            });
        }
    }
}
