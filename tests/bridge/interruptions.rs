//! A kill, a full disk or a second Bridge loses nothing. The limits that stage these are Unix's.
#![cfg(unix)]

use std::fs;
use std::process::Command;

use crate::support::{Fixture, Run, snapshot};

const TILL: (&str, &str) = ("Till.java", "class Till { void sell() {} }");
const AS_KILL: &str = "";
const AS_FULL_DISK: &str = "trap '' XFSZ;";

/// A limit on the size of files stops Bridge in the middle of writing: by a signal, or else by an error.
fn with_little_room(fixture: &Fixture, setup: &str, arguments: &str) -> Run {
    let script = format!("{setup} ulimit -c 0; ulimit -f 2; exec \"$0\" {arguments}");
    let mut shell = Command::new("sh");
    shell
        .args(["-c", &script, env!("CARGO_BIN_EXE_bridge")])
        .current_dir(fixture.root());
    Run::of(shell.env("BRIDGE_DATA_DIR", fixture.root().join("data")))
}

#[test]
fn a_killed_or_failed_scan_leaves_the_previous_one_whole() {
    let fixture = Fixture::scanned(&[TILL]);
    let previous = snapshot(&fixture.out());
    fixture.write("Tax.java", "class Tax {}");
    let scan_with_little_room = |setup| with_little_room(&fixture, setup, "scan tree --out out");
    for _ in 0..3 {
        assert_eq!(scan_with_little_room(AS_KILL).status, None);
        let mut now = snapshot(&fixture.out());
        // The database and the report are drafted at once.
        let drafts = now.keys().filter(|path| !previous.contains_key(*path));
        assert!(
            (1..=2).contains(&drafts.count()),
            "only the last drafts are left"
        );
        now.retain(|path, _| previous.contains_key(path));
        assert!(now == previous);
    }
    // A kill can also come before a draft's first byte.
    fs::write(fixture.out().join(".bridge-draft-empty.tmp"), "").unwrap();
    scan_with_little_room(AS_FULL_DISK).refused("cannot write out/scan.db");
    assert!(snapshot(&fixture.out()) == previous);

    fixture.scan();
    assert_eq!(fixture.lines("files", &["path"]), ["Tax.java", "Till.java"]);
}

#[test]
fn scans_into_one_folder_at_once_all_finish_and_readers_see_a_whole_scan() {
    let fixture = Fixture::scanned(&[TILL]);
    let start = |_| {
        let mut command = fixture.command(&["scan", "tree", "--out", "out"]);
        command.stdout(std::process::Stdio::null()).spawn().unwrap()
    };
    for mut scan in (0..6).map(start).collect::<Vec<_>>() {
        assert_eq!(fixture.lines("files", &["path"]), ["Till.java"]);
        assert!(scan.wait().unwrap().success());
    }
    let left: Vec<_> = snapshot(&fixture.out()).into_keys().collect();
    assert_eq!(
        left,
        ["decisions.yaml", "report.html", "scan.db"].map(|name| fixture.out().join(name))
    );
}

#[test]
fn a_stopped_export_keeps_the_earlier_one_and_the_users_edits() {
    let fixture = Fixture::new(&[]);
    let source = |remark: &str| {
        format!(
            "class Till {{ javax.servlet.Filter filter; }} // {}",
            remark.repeat(999)
        )
    };
    fixture.write("Till.java", source("first"));
    fixture.scan();
    for (command, edited) in [
        (
            "c4 --scan out --out diagrams --force",
            "diagrams/workspace.dsl",
        ),
        (
            "plan --scan out --xlsx backlog.xlsx --force",
            "backlog.xlsx",
        ),
        ("report --scan out", "out/decisions.yaml"),
        (
            "upgrade tree --target jakarta --out upgraded --force",
            "upgraded/Till.java",
        ),
        (
            "translate tree --to csharp --out translated --force",
            "translated/mine.txt",
        ),
    ] {
        let arguments = Vec::from_iter(command.split(' '));
        fixture.run(&arguments).success();
        fs::write(fixture.root().join(edited), "# mine").unwrap();
        let before = snapshot(fixture.root());
        assert_eq!(
            with_little_room(&fixture, AS_FULL_DISK, command).status,
            Some(2),
            "{command}"
        );
        assert!(snapshot(fixture.root()) == before, "{command}");

        assert_eq!(
            with_little_room(&fixture, AS_KILL, command).status,
            None,
            "{command}"
        );
        let mut after = snapshot(fixture.root());
        after.retain(|path, _| before.contains_key(path));
        assert!(after == before, "{command}");
        fixture.run(&arguments).success();
        let mut left = snapshot(fixture.root()).into_keys();
        let draft = left.find(|path| path.to_string_lossy().contains(".bridge-draft-"));
        assert_eq!(draft, None, "{command}");
    }
}
