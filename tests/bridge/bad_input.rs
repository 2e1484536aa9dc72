//! What `bridge scan` does with bad input, and what it must never do to the user's files.

use std::fs::{self, File};

use bridge::base::MAX_SYNTAX_DEPTH;
use bridge::source::MAX_CODE_BYTES;

use crate::support::{Fixture, Run, snapshot};

const TILL: (&str, &str) = ("Till.java", "class Till { void sell() {} }");

#[test]
fn a_missing_path_or_one_without_source_is_refused_with_nothing_written() {
    let fixture = Fixture::new(&[("Export.vb", "Module Export"), ("pom.xml", "<project/>")]);
    fs::create_dir(fixture.root().join("empty")).unwrap();
    let before = snapshot(fixture.root());
    for (path, cause) in [
        ("nowhere", "nowhere does not exist"),
        ("tree", "tree holds no Java or C#"),
        ("empty", "empty holds no Java or C#"),
        ("tree/pom.xml", "is a file, not a folder"),
    ] {
        fixture.run(&["scan", path]).refused(cause);
        fixture.run(&["scan", path, "--out", "out"]).refused(cause);
    }
    assert_eq!(snapshot(fixture.root()), before);
}

#[test]
fn a_file_past_the_size_limit_is_skipped_by_name() {
    let fixture = Fixture::new(&[TILL]);
    let huge = File::create(fixture.tree().join("Huge.java")).unwrap();
    huge.set_len(MAX_CODE_BYTES + 1).unwrap();
    assert!(fixture.scan().contains("Huge.java: too large"));
    assert_eq!(
        fixture.lines("files", &["path", "status"]),
        ["Huge.java skipped", "Till.java read"]
    );
}

#[test]
fn a_file_past_the_nesting_limit_is_skipped_by_name_and_one_below_it_is_read() {
    let nested = |open: &str, close: &str, depth: usize| {
        let value = format!("{}1{}", open.repeat(depth), close.repeat(depth));
        format!("class Deep {{ int Value() {{ return {value}; }} }}")
    };
    let fixture = Fixture::new(&[]);
    for extension in ["java", "cs"] {
        fixture.write(&format!("Deep.{extension}"), nested("(", ")", 100_000));
        fixture.write(
            &format!("Chain.{extension}"),
            nested("", ".next()", MAX_SYNTAX_DEPTH * 5),
        );
        fixture.write(
            &format!("Fine.{extension}"),
            nested("(", ")", MAX_SYNTAX_DEPTH - 100),
        );
    }
    let summary = fixture.scan();
    for row in fixture.rows("files") {
        let path = row["path"].as_str().unwrap();
        if path.starts_with("Fine") {
            assert_eq!(row["status"], "read", "{row}");
        } else {
            assert_eq!(row["status"], "skipped", "{row}");
            assert!(row["reason"].as_str().unwrap().contains("nest"), "{row}");
            assert!(summary.contains(path), "{summary}");
        }
    }
}

#[test]
fn a_fault_in_one_file_never_ends_the_scan() {
    let fixture = Fixture::new(&[TILL]);
    let noise: Vec<u8> = (0..20_000u32)
        .map(|index| (index.wrapping_mul(2_654_435_761) >> 13) as u8)
        .collect();
    let faults: [(&str, &[u8]); 9] = [
        ("a/Noise.java", &noise),
        (
            "a/Cut.java",
            b"class Cut { void open() { call(\"never closed",
        ),
        ("a/Half.java", b"\xff\xfec\0l\0a\0\x00\xd8s"),
        ("a/lib/broken.jar", b"PK\x03\x04 and no more"),
        ("b/Noise.cs", &noise),
        ("b/Cut.cs", b"#endif\n#if A\nclass Cut { /* never closed"),
        ("b/bin/Broken.dll", b"MZ and no more"),
        ("c/Broken.csproj", &noise),
        (
            "d/pom.xml",
            &[b"<project>".as_slice(), &b"<a>".repeat(200_000)].concat(),
        ),
    ];
    for (path, content) in faults {
        fixture.write(path, content);
    }
    fixture.scan();
    for row in fixture.rows("files") {
        let is_sound = row["path"] == "Till.java";
        assert_eq!(row["status"] == "read", is_sound, "{row}");
        assert_eq!(row["reason"].is_null(), is_sound, "{row}");
    }
}

#[test]
fn an_output_folder_keeps_its_other_files() {
    let fixture = Fixture::new(&[TILL]);
    fs::create_dir_all(fixture.out().join("slides")).unwrap();
    for name in [
        "notes.txt",
        "scan.db.bak",
        "scan.db.tmp",
        ".tmp1234",
        "slides/report.html",
    ] {
        fs::write(fixture.out().join(name), name).unwrap();
    }
    let before = snapshot(&fixture.out());
    fixture.scan();
    fixture.scan();
    let mut after = snapshot(&fixture.out());
    for written in ["decisions.yaml", "report.html", "scan.db"] {
        assert!(after.remove(&fixture.out().join(written)).is_some());
    }
    assert_eq!(after, before);
}

#[test]
fn a_database_or_report_of_someone_else_is_not_overwritten() {
    for name in ["scan.db", "report.html"] {
        let fixture = Fixture::new(&[TILL]);
        fs::create_dir(fixture.out()).unwrap();
        let path = fixture.out().join(name);
        if name == "scan.db" {
            let database = rusqlite::Connection::open(path).unwrap();
            database.execute_batch("CREATE TABLE notes (text)").unwrap();
        } else {
            fs::write(path, "<!doctype html><title>Bridge inspection</title>").unwrap();
        }
        let before = snapshot(&fixture.out());
        let run = fixture.run(&["scan", "tree", "--out", "out"]);
        run.refused(&format!("{name} was not written by Bridge"));
        assert!(snapshot(&fixture.out()) == before);
    }
}

#[test]
fn an_output_folder_that_is_a_file_is_refused() {
    let fixture = Fixture::new(&[TILL]);
    fs::write(fixture.out(), "notes").unwrap();
    fixture
        .run(&["scan", "tree", "--out", "out"])
        .refused("out is a file");
    assert_eq!(fs::read(fixture.out()).unwrap(), b"notes");
}

#[test]
fn output_inside_the_tree_is_refused() {
    let fixture = Fixture::new(&[TILL]);
    let before = snapshot(fixture.root());
    for out in ["tree", "tree/new/deeper", "./absent/../tree/out"] {
        fixture
            .run(&["scan", "tree", "--out", out])
            .refused("inside the scanned folder");
    }
    assert_eq!(snapshot(fixture.root()), before);

    let tree = snapshot(&fixture.tree());
    for out in ["tree-report", "tree/absent/../../beside", "."] {
        fixture.run(&["scan", "tree", "--out", out]).success();
    }
    assert_eq!(snapshot(&fixture.tree()), tree);
}

#[cfg(unix)]
#[test]
fn links_do_not_lead_output_into_the_tree() {
    use std::os::unix::fs::symlink;
    let fixture = Fixture::new(&[TILL]);
    let before = snapshot(&fixture.tree());
    symlink("tree", fixture.root().join("reports")).unwrap();
    symlink("tree/absent", fixture.root().join("dangling")).unwrap();
    fixture
        .run(&["scan", "tree", "--out", "reports/new"])
        .refused("inside the scanned folder");
    fixture
        .run(&["scan", "reports", "--out", "tree/new"])
        .refused("inside the scanned folder");
    fixture
        .run(&["scan", "tree", "--out", "dangling"])
        .refused("cannot create dangling");
    fixture.run(&["scan", "tree"]).success();

    fs::create_dir(fixture.out()).unwrap();
    symlink("../tree/scan.db", fixture.out().join("scan.db")).unwrap();
    fixture
        .run(&["scan", "tree", "--out", "out"])
        .refused("not written by Bridge");
    assert_eq!(snapshot(&fixture.tree()), before);
}

#[test]
fn a_scan_from_inside_the_tree_writes_to_the_data_folder() {
    let fixture = Fixture::new(&[TILL]);
    let before = snapshot(&fixture.tree());
    let summary = Run::of(fixture.command(&["scan", "."]).current_dir(fixture.tree())).success();
    let report = fixture
        .root()
        .join("data")
        .join("reports")
        .join("tree")
        .join("report.html");
    assert!(
        report.is_file() && summary.contains(report.to_str().unwrap()),
        "{summary}"
    );
    assert_eq!(snapshot(&fixture.tree()), before);
}

#[test]
fn a_data_folder_inside_the_tree_is_left_alone() {
    let fixture = Fixture::new(&[TILL]);
    let before = snapshot(&fixture.tree());
    let run = |arguments| {
        let mut command = fixture.command(arguments);
        Run::of(
            command
                .current_dir(fixture.tree())
                .env("BRIDGE_DATA_DIR", fixture.tree().join("data")),
        )
    };
    run(&["scan", "."]).refused("--out");
    let elsewhere = run(&["scan", ".", "--out", "../out"]);
    assert_eq!(elsewhere.status, Some(0));
    assert!(elsewhere.stderr.contains("--scan"), "{elsewhere:?}");
    assert_eq!(snapshot(&fixture.tree()), before);
}
