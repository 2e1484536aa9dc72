//! Counts the calls of the base library that have a mapping: `cargo bench --bench mapped_calls -- csharp|java FOLDER...`.

mod common;

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use bridge::ir::Modifiers;
use bridge::resolve::{self, Callee, MethodId, Ty};
use bridge::source::SourceTree;
use bridge::translate::mapping::{Subject, Use};
use bridge::translate::{Input, Mappings, Target};

fn main() -> Result<()> {
    let mut arguments = common::command_line().skip(1);
    let (target, prefix) = match arguments
        .next()
        .context("name the target language")?
        .as_str()
    {
        "java" => (Target::Java, "System."),
        _ => (Target::CSharp, "java."),
    };
    let mappings = Mappings::load(target, &[])?;
    let (mut total, mut unmapped) = (0, BTreeMap::<String, usize>::new());
    println!("| System | Calls | Mapped |\n| --- | ---: | ---: |");
    for folder in arguments {
        let tree = SourceTree::open(&folder)?;
        let input =
            bridge::scan::workers(None)?.install(|| Input::read(&tree, target, &mappings, &[]))?;
        let (mut calls, mut mapped) = (0, 0);
        for reference in input
            .model
            .analyses
            .iter()
            .flat_map(|analysis| &analysis.references)
        {
            let resolve::Target::Call(Callee::Bound { method, virtual_on }) = &reference.target
            else {
                continue;
            };
            let name = input.program().method_name(*method);
            if !name.starts_with(prefix) || input.is_translated(method.owner) {
                continue;
            }
            calls += 1;
            if is_mapped(&input, *method, virtual_on.as_ref()) {
                mapped += 1;
            } else {
                *unmapped.entry(name).or_default() += 1;
            }
        }
        total += calls;
        println!("| {folder} | {calls} | {} |", share(mapped, calls));
    }
    println!(
        "| All | {total} | {} |\n",
        share(total - unmapped.values().sum::<usize>(), total)
    );
    let mut ranked = Vec::from_iter(unmapped);
    ranked.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    ranked
        .iter()
        .for_each(|(name, count)| println!("{count} {name}"));
    Ok(())
}

fn share(part: usize, whole: usize) -> String {
    format!("{:.1}%", 100.0 * part as f64 / whole as f64)
}

fn is_mapped(input: &Input, method: MethodId, receiver: Option<&Ty>) -> bool {
    let (program, mappings) = (input.program(), input.mappings);
    let owner = program.self_type(method.owner);
    // The language itself translates an enum's members, `clone`, and the call of a function.
    let is_function = program.function_of(&owner).is_some()
        && program
            .method(method)
            .modifiers
            .contains(Modifiers::ABSTRACT);
    if program.info(method.owner).name == "Enum"
        || program.method_name(method) == "java.lang.Object.clone"
        || is_function && mappings.has_type(program, method.owner)
    {
        return true;
    }
    let usage = Use {
        receiver: receiver.cloned().unwrap_or(owner),
        is_unused: true,
        ..Use::default()
    };
    (mappings.member(program, Subject::Method(method), &usage))
        .is_ok_and(|found| !found.text().starts_with("gap "))
}
