//! Translates the 400 functions of polyeval/g-transeval and runs their tests:
//! `cargo bench --bench transeval -- FOLDER [java|csharp]`. A language names the target.

#[path = "../common/mod.rs"]
mod common;

mod cases;
mod running;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use bridge::translate::Target;

use cases::Case;

fn main() -> Result<()> {
    let arguments = Vec::from_iter(common::command_line().skip(1));
    let folder = arguments.first().context("name g-transeval's folder")?;
    for (name, target) in [("java", Target::Java), ("csharp", Target::CSharp)] {
        if arguments.get(1).is_none_or(|wanted| wanted == name) {
            measure(Path::new(folder), name, target)?;
        }
    }
    Ok(())
}

fn measure(folder: &Path, name: &str, target: Target) -> Result<()> {
    let source = target.other();
    let cases = cases::read(folder, source)?;
    let work = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("transeval-{name}"));
    if work.exists() {
        fs::remove_dir_all(&work)?;
    }
    let (tree, out) = (work.join("tree"), work.join("out"));
    for case in &cases {
        fs::create_dir_all(tree.join(&case.id))?;
        let file = format!("{}/Subject.{}", case.id, source.extension());
        fs::write(tree.join(file), &case.program)?;
    }
    let translation = Command::new(env!("CARGO_BIN_EXE_bridge"))
        .args(["translate", "--to", name])
        .arg(&tree)
        .arg("--out")
        .arg(&out)
        .output()?;
    ensure!(
        translation.status.success(),
        "{}",
        String::from_utf8_lossy(&translation.stderr)
    );
    let originals = running::results(&tree, source, &work.join("original"))?;
    let translated = running::results(&out, target, &work.join("translated"))?;
    let passes = |results: &BTreeMap<String, String>, case: &Case| {
        (results.get(&case.id)).is_some_and(|printed| case.accepts(printed))
    };
    for case in cases.iter().filter(|case| !passes(&translated, case)) {
        let printed = translated.get(&case.id).map_or("no result", String::as_str);
        let original = ["fails too", "passes"][usize::from(passes(&originals, case))];
        println!(
            "{} {} (the original {original}): {printed:.200}",
            case.id, case.name
        );
    }
    for case in cases.iter().filter(|case| !passes(&originals, case)) {
        let printed = originals.get(&case.id).map_or("no result", String::as_str);
        println!(
            "{} {}: the original gives {printed:.200}",
            case.id, case.name
        );
    }
    let count = |results| cases.iter().filter(|case| passes(results, case)).count();
    println!(
        "To {name}: {} of {} pass; {} of the originals do. The files are in {}",
        count(&translated),
        cases.len(),
        count(&originals),
        work.display()
    );
    Ok(())
}
