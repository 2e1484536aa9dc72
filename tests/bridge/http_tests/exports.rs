//! The exported projects, built and run by their own tools.

use std::fs;
use std::path::Path;
use std::process::Command;

use super::server::{Reply, Server};
use super::{Proxy, assert_passes, read, replay, shop};
use crate::support::{Fixture, Run, maven};

/// The shop's visit, learnt and exported into `export/`.
fn exported(to: &str) -> Fixture {
    let fixture = Fixture::new(&[]);
    shop::record(&fixture);
    assert_passes(replay(
        &fixture,
        &shop::start(2, "/shop", "").url,
        &["--learn"],
    ));
    fixture
        .run(&["tests", "export", "suite", "--to", to, "--out", "export"])
        .success();
    for file in walkdir::WalkDir::new(fixture.root().join("export"))
        .into_iter()
        .flatten()
    {
        shop::assert_no_secret(&fs::read_to_string(file.path()).unwrap_or_default());
    }
    fixture
}

/// Runs against a shop with new ids and two faults, and returns what was printed.
fn run_on_faulty_shop(fixture: &Fixture, command: &mut Command) -> (String, Server) {
    let shop = shop::start(37, "/new", "link, other order");
    command
        .current_dir(fixture.root().join("export"))
        .env("BASE_URL", &shop.url)
        .envs(shop::CREDENTIALS);
    let run = Run::of(command);
    let printed = run.stdout + &run.stderr;
    assert!(run.status != Some(0), "{printed}");
    for fault in [
        "@href 1: expected /logout, got /elsewhere",
        "$.id: expected (?:",
    ] {
        assert!(printed.contains(fault), "no {fault} in {printed}");
    }
    shop::assert_no_secret(&printed);
    (printed, shop)
}

/// The four views of the home page, and the two of orders.
const FAILURES: usize = 6;

#[test]
fn junit_tests_run_under_maven() {
    let fixture = exported("junit");

    let (printed, _) =
        run_on_faulty_shop(&fixture, maven().args(["--quiet", "test", "-DforkCount=0"]));
    let summary = format!(
        "Tests run: {}, Failures: {FAILURES}, Errors: 0",
        shop::REQUESTS
    );
    assert!(printed.contains(&summary), "{printed}");

    fs::write(fixture.root().join("export/pom.xml"), "edited").unwrap();
    fixture
        .run(&[
            "tests", "export", "suite", "--to", "junit", "--out", "export",
        ])
        .refused("--force");
}

/// Compiles the export, and gives the command that runs it.
fn nunit(fixture: &Fixture) -> Command {
    let folder = fixture.root().join("export");
    let mut compiler = Command::new("mcs");
    compiler.args([
        "-langversion:5",
        "-t:library",
        "-pkg:nunit",
        "-r:System.Net.Http",
        "-out:Tests.dll",
        "*.cs",
    ]);
    Run::of(compiler.current_dir(&folder)).success();
    let mut runner = Command::new("nunit-console");
    runner
        .args(["-nologo", "-domain=None", "Tests.dll"])
        .current_dir(folder);
    runner
}

#[test]
fn an_error_page_of_the_old_platform_pins_only_its_status() {
    let page = "<html><body><H1>Server Error in '/' Application.</H1></body></html>";
    let (fixture, old) = (
        Fixture::new(&[]),
        Server::start(move |_| Reply::new(401, "text/html", page)),
    );
    let proxy = Proxy::start(&fixture, &old.url, &[]);
    proxy.curl("jar", "/ledger", &[]);
    proxy.interrupt();
    fixture
        .run(&[
            "tests", "export", "suite", "--to", "nunit", "--out", "export",
        ])
        .success();
    let printed = Run::of(nunit(&fixture).env("BASE_URL", &old.url)).stdout;
    assert!(
        printed.contains("Tests run: 1, Errors: 0, Failures: 0"),
        "{printed}"
    );
}

#[test]
fn nunit_tests_run_on_mono() {
    let fixture = exported("nunit");
    let (printed, _) = run_on_faulty_shop(&fixture, &mut nunit(&fixture));
    let summary = format!(
        "Tests run: {}, Errors: 0, Failures: {FAILURES}",
        shop::REQUESTS
    );
    assert!(printed.contains(&summary), "{printed}");
}

#[test]
fn a_playwright_journey_runs_in_chromium() {
    let fixture = exported("playwright");
    let packages = Path::new(env!("CARGO_TARGET_TMPDIR")).join("playwright");
    fs::create_dir_all(&packages).unwrap();
    fs::write(
        packages.join("package.json"),
        read(&fixture, "export/package.json"),
    )
    .unwrap();
    let mut npm = Command::new("npm");
    let installed = Run::of(
        npm.args(["install", "--prefer-offline", "--no-audit", "--no-fund"])
            .current_dir(&packages),
    );
    assert_eq!(installed.status, Some(0), "{installed:?}");

    let modules = packages.join("node_modules");
    let mut playwright = Command::new(modules.join(".bin/playwright"));
    playwright
        .arg("test")
        .env("NODE_PATH", modules)
        .env("FORCE_COLOR", "0");
    let (printed, shop) = run_on_faulty_shop(
        &fixture,
        playwright.env("CHROMIUM_PATH", which::which("chromium").unwrap()),
    );
    assert_eq!(
        printed.matches("Expected: \"\"").count(),
        FAILURES,
        "{printed}"
    );
    let login = shop
        .asked()
        .into_iter()
        .find(|it| it.parameter("user") == "ann")
        .unwrap();
    assert_eq!(
        (
            login.header("sec-fetch-mode"),
            login.parameter("go").as_str()
        ),
        ("navigate", "Log in")
    );
}

#[test]
fn an_exported_archive_is_valid_and_imports_again() {
    let fixture = exported("har");
    let har::Spec::V1_2(log) = har::from_path(fixture.root().join("export/recording.har"))
        .unwrap()
        .log
    else {
        panic!("the archive has another version");
    };
    assert_eq!(log.entries.len(), shop::REQUESTS);
    assert_passes(fixture.run(&["tests", "import", "export/recording.har", "--out", "again"]));
    assert_eq!(
        read(&fixture, "again/recording.jsonl"),
        read(&fixture, "suite/recording.jsonl")
    );
}
