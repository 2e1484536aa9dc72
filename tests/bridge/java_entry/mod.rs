//! The entry points of Java systems.

mod guards;
mod others;
mod route_tables;
mod services;
mod servlets;
mod spring;
mod struts;

use crate::support::Fixture;

/// Scans a tree written as files that each follow a line `--- path`.
fn scanned(tree: &str) -> Fixture {
    let files = tree.split("\n--- ").skip(1);
    Fixture::scanned(
        &files
            .map(|file| file.split_once('\n').unwrap())
            .collect::<Vec<_>>(),
    )
}

/// Compares rows, in any order, with lines. Empty cells are left out.
#[track_caller]
fn assert_rows(fixture: &Fixture, table: &str, columns: &[&str], expected: &str) {
    let tidy = |line: &str| {
        line.trim_end_matches(" -")
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
    };
    let mut found: Vec<String> = fixture
        .lines(table, columns)
        .iter()
        .map(|it| tidy(it))
        .collect();
    let mut expected: Vec<String> = expected.trim().lines().map(tidy).collect();
    found.sort();
    expected.sort();
    assert!(found == expected, "found:\n{}", found.join("\n"));
}

#[track_caller]
fn assert_endpoints(fixture: &Fixture, expected: &str) {
    assert_rows(
        fixture,
        "endpoints",
        &["verb", "path", "handler", "guard"],
        expected,
    );
}

#[track_caller]
fn assert_entry_points(fixture: &Fixture, expected: &str) {
    assert_rows(
        fixture,
        "entry-points",
        &["kind", "trigger", "handler"],
        expected,
    );
}

#[track_caller]
fn assert_views(fixture: &Fixture, expected: &str) {
    assert_rows(fixture, "screens", &["path", "shown_by"], expected);
}

/// Compares the methods that the framework itself runs for an endpoint, each with any note.
#[track_caller]
fn assert_runs(fixture: &Fixture, endpoint: &str, expected: &[&str]) {
    let chain = fixture.run(&["chain", endpoint, "--scan", "out"]).success();
    let without_place = |line: &str| {
        let words = line.split_whitespace().filter(|word| !word.contains(':'));
        words.collect::<Vec<_>>().join(" ")
    };
    let direct = chain
        .lines()
        .filter(|line| line.len() - line.trim_start().len() == 2);
    let direct = direct.filter(|line| line.contains(".java:"));
    let mut found: Vec<String> = direct.map(without_place).collect();
    found.sort();
    assert_eq!(found, expected, "{chain}");
}
