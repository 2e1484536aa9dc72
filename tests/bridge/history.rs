//! Hotspots and files that change together, from repositories that git itself makes.

use std::fs;
use std::process::Command;

use crate::support::Fixture;

#[track_caller]
fn git(fixture: &Fixture, arguments: &[&str]) {
    let mut command = Command::new("git");
    // Newer versions would go on tidying the repository after they have ended.
    command.args(["-c", "maintenance.auto=false"]);
    command.args(arguments).current_dir(fixture.tree());
    command
        .env("GIT_CONFIG_NOSYSTEM", "1")
        .env("GIT_CONFIG_GLOBAL", fixture.root().join("none"));
    for role in ["AUTHOR", "COMMITTER"] {
        command.env(format!("GIT_{role}_NAME"), "Private Name");
        command.env(format!("GIT_{role}_EMAIL"), "private@example.com");
        command.env(format!("GIT_{role}_DATE"), "2015-03-04T12:00:00Z");
    }
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

fn commit(fixture: &Fixture) {
    git(fixture, &["add", "-A"]);
    git(fixture, &["commit", "-m", "Change"]);
}

/// `Loan` and `Rate` change together three times. Then `Loan` moves, and a huge commit touches it.
fn lending() -> Fixture {
    let fixture = Fixture::new(&[("app/Note.java", "class Note { void print() {} }")]);
    git(&fixture, &["init"]);
    let loan =
        |version| format!("class Loan {{ int fee(int a) {{ return a > 1 ? {version} : 0; }} }}");
    for version in 0..3 {
        fixture.write("app/Old.java", loan(version));
        fixture.write(
            "app/Rate.java",
            format!("class Rate {{ int of() {{ return {version}; }} }}"),
        );
        commit(&fixture);
    }
    git(&fixture, &["mv", "app/Old.java", "app/Loan.java"]);
    commit(&fixture);
    fixture.write("app/Loan.java", loan(9));
    for number in 0..60 {
        fixture.write(&format!("app/notes/{number}.txt"), number.to_string());
    }
    commit(&fixture);
    fixture
}

const HOTSPOT: &[&str] = &["file", "commits", "complexity", "score", "last_change"];

#[test]
fn churn_follows_a_move_and_leaves_out_huge_commits_and_authors() {
    let fixture = lending();
    fixture.scan_folder("tree/app");
    let expected = [
        "Loan.java 3 2 6 2015-03-04",
        "Rate.java 3 1 3 2015-03-04",
        "Note.java 1 1 1 2015-03-04",
    ];
    assert_eq!(fixture.lines("hotspots", HOTSPOT), expected);
    assert_eq!(
        fixture.lines("co-changes", &["file", "other_file", "together"]),
        ["Loan.java Rate.java 3"]
    );
    assert!(
        fixture
            .report()
            .contains("From 3 commits between 2015-03-04")
    );
    for name in ["scan.db", "report.html"] {
        let text =
            String::from_utf8_lossy(&fs::read(fixture.out().join(name)).unwrap()).into_owned();
        assert!(!text.contains("Private Name") && !text.contains("private@"));
    }
}

#[test]
fn a_repository_is_left_as_it_was_and_none_of_its_commands_runs() {
    let fixture = lending();
    for key in [
        "core.fsmonitor",
        "diff.external",
        "filter.any.clean",
        "diff.any.textconv",
    ] {
        git(&fixture, &["config", key, "echo > ran"]);
    }
    fixture.write(".git/info/attributes", "* filter=any diff=any");
    let listing = || {
        let entries = walkdir::WalkDir::new(fixture.tree())
            .sort_by_file_name()
            .into_iter()
            .flatten();
        Vec::from_iter(
            entries.map(|it| (it.metadata().unwrap().modified().unwrap(), it.into_path())),
        )
    };
    let before = listing();
    fixture.scan();
    assert_eq!(fixture.rows("hotspots").len(), 3);
    assert_eq!(listing(), before);
    assert!(!fixture.root().join("ran").exists());
}

#[test]
fn an_untracked_folder_or_a_damaged_repository_has_no_history() {
    let fixture = lending();
    fixture.write("copy/Rate.java", "class Rate { void of() {} }");
    fixture.scan_folder("tree/copy");
    assert!(fixture.rows("hotspots").is_empty());
    fixture.write(".git/HEAD", "1".repeat(40));
    fixture.scan();
    assert!(fixture.report().contains("No git history"));
}
