//! `bridge upgrade`.

mod dotnet;
mod fixes;
mod jakarta;
mod junit;
mod logging;
mod output;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use walkdir::WalkDir;

use crate::support::{Fixture, Run, maven, output_of};

/// Upgrades `tree/` into `out/`, and checks what holds for every upgrade: the original is as it
/// was, both patch tools turn it into the copy, and a second run changes nothing.
#[track_caller]
fn upgrade(fixture: &Fixture, options: &[&str]) -> String {
    let original = contents(&fixture.tree());
    let run = |from, to| {
        fixture
            .run(&[&["upgrade", from, "--out", to], options].concat())
            .success()
    };
    let summary = run("tree", "out");
    assert!(original == contents(&fixture.tree()));
    let patch = fixture.out().join("bridge-upgrade.patch");
    for (tool, arguments) in [
        ("git", ["apply", "--whitespace=nowarn"]),
        ("patch", ["-p1", "-i"]),
    ] {
        let folder = fixture.root().join(tool);
        for (path, bytes) in &original {
            fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
            fs::write(folder.join(path), bytes).unwrap();
        }
        let applied = Run::of(
            Command::new(tool)
                .args(arguments)
                .arg(&patch)
                .current_dir(&folder),
        );
        assert_eq!(applied.status, Some(0), "{applied:?}");
        assert!(
            contents(&folder) == contents(&fixture.out()),
            "{tool} gives another tree"
        );
    }
    let again = run("out", "again");
    assert!(
        again.starts_with("Changed 0 files."),
        "{}",
        read(fixture, "../again/bridge-upgrade.patch")
    );
    summary
}

/// Without Bridge's own files.
fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let entries = WalkDir::new(folder).into_iter().map(Result::unwrap);
    entries
        .filter(|it| {
            it.file_type().is_file() && !it.file_name().to_string_lossy().contains("bridge-upgrade")
        })
        .map(|it| {
            (
                it.path().strip_prefix(folder).unwrap().to_owned(),
                fs::read(it.path()).unwrap(),
            )
        })
        .collect()
}

#[track_caller]
fn read(fixture: &Fixture, path: &str) -> String {
    fs::read_to_string(fixture.out().join(path)).unwrap()
}

#[track_caller]
fn assert_holds(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no '{part}' in:\n{text}");
    }
}

/// Each library is `group:artifact:version`.
fn pom(libraries: &[&str]) -> String {
    let declare = |library: &&str| {
        let parts = ["groupId", "artifactId", "version"]
            .into_iter()
            .zip(library.split(':'));
        let parts: String = parts
            .map(|(name, value)| format!("<{name}>{value}</{name}>"))
            .collect();
        format!("    <dependency>{parts}</dependency>\n")
    };
    let dependencies: String = libraries.iter().map(declare).collect();
    format!(
        "<project>\n  <modelVersion>4.0.0</modelVersion>\n  <groupId>shop</groupId>\n  <artifactId>shop</artifactId>\n  \
         <version>1</version>\n  <dependencies>\n{dependencies}  </dependencies>\n</project>\n"
    )
}

/// Runs the tests of the copy, and returns Maven's output.
#[track_caller]
fn maven_test(fixture: &Fixture) -> String {
    output_of(
        maven()
            .args(["test", "-DforkCount=0"])
            .current_dir(fixture.out()),
    )
}
