//! Compares `endpoints` with the route tables of the real Spring and Jersey. Needs Maven and a JDK.

use std::fs;
use std::path::Path;
use std::process::Command;

use regex::Regex;
use walkdir::WalkDir;

use crate::support::{Fixture, QUICK_JVM, maven, output_of};

const COPY_LIBRARIES: &str =
    "org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy-dependencies";

fn compare(application: &str, routes: usize) {
    let (fixture, fixtures) = (
        Fixture::new(&[]),
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures"),
    );
    let folder = fixtures.join(application);
    for entry in WalkDir::new(&folder).into_iter().map(Result::unwrap) {
        if entry.file_type().is_file() {
            let path = entry.path().strip_prefix(&folder).unwrap();
            fixture.write(path.to_str().unwrap(), fs::read(entry.path()).unwrap());
        }
    }
    fixture.scan();
    let mut found = fixture.lines("endpoints", &["verb", "path", "handler"]);

    output_of(
        maven()
            .args(["-q", "compile", COPY_LIBRARIES])
            .current_dir(fixture.tree()),
    );
    let class_path = std::env::join_paths(["target/classes", "target/dependency/*"]).unwrap();
    let table = output_of(
        Command::new("java")
            .args(QUICK_JVM)
            .arg("-cp")
            .arg(class_path)
            .arg("routes.RouteTable")
            .current_dir(fixture.tree()),
    );
    let constraint = Regex::new(r":([^{}]|\{[^{}]*\})*\}").unwrap();
    let mut registered: Vec<String> = table
        .lines()
        .map(|line| constraint.replace_all(line, "}").into_owned())
        .collect();

    found.sort();
    registered.sort();
    assert_eq!(found, registered);
    assert_eq!(found.len(), routes);
}

#[test]
fn endpoints_are_those_that_spring_registers() {
    compare("spring-routes", 26);
}

#[test]
fn endpoints_are_those_of_jerseys_model() {
    compare("jersey-routes", 17);
}
