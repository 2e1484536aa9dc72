//! Input that would exhaust a careless reader, scanned under a cap on time and memory.
#![cfg(unix)]

use std::fs::File;
use std::process::{Command, Stdio};

use wait4::Wait4;

use crate::support::Fixture;

const MAX_CPU_SECONDS: u32 = 120;
const MAX_MEMORY_BYTES: u64 = 1 << 30;

/// Gives `path status` of each file. A sound file beside them must be read, and any other have a reason.
#[track_caller]
fn scan_under_caps(fixture: &Fixture) -> Vec<String> {
    fixture.write("Sound.java", "class Sound { }");
    // The stack is that of a main thread on Windows.
    let script =
        format!("ulimit -t {MAX_CPU_SECONDS}; ulimit -s 1024; exec \"$0\" scan tree --out out");
    let mut shell = Command::new("sh");
    shell
        .args(["-c", &script, env!("CARGO_BIN_EXE_bridge")])
        .current_dir(fixture.root());
    shell
        .env("BRIDGE_DATA_DIR", fixture.root().join("data"))
        .stdout(Stdio::null());

    let ended = shell.spawn().unwrap().wait4().unwrap();
    assert!(ended.status.success(), "{}", ended.status);
    assert!(
        ended.rusage.maxrss < MAX_MEMORY_BYTES,
        "{}",
        ended.rusage.maxrss
    );
    for row in fixture.rows("files") {
        assert_eq!(row["status"] == "read", row["reason"].is_null(), "{row}");
        assert!(
            !row["reason"].to_string().contains("fault in Bridge"),
            "{row}"
        );
    }
    let mut files = fixture.lines("files", &["path", "status"]);
    assert!(files.contains(&"Sound.java read".to_owned()));
    files.retain(|it| !it.starts_with("Sound"));
    files
}

#[test]
fn a_300_mb_file_and_a_20_000_term_expression_are_skipped_and_3_000_terms_are_read() {
    let sum = |terms| {
        format!(
            "class Sum{terms} {{ int Of(int x) {{ return {}; }} }}",
            vec!["x"; terms].join(" + ")
        )
    };
    let fixture = Fixture::new(&[]);
    for extension in ["cs", "java"] {
        let huge = File::create(fixture.tree().join(format!("Huge.{extension}")));
        huge.unwrap().set_len(300 << 20).unwrap();
        fixture.write(&format!("Long.{extension}"), sum(20_000));
        fixture.write(&format!("Short.{extension}"), sum(3_000));
    }
    let expected = "Huge.cs skipped, Huge.java skipped, Long.cs skipped, Long.java skipped, Short.cs read, Short.java read";
    assert_eq!(scan_under_caps(&fixture).join(", "), expected);
}

#[test]
fn brackets_100_000_deep_in_pages_scripts_and_settings_end() {
    let deep = |text: &str| text.repeat(100_000);
    let fixture = Fixture::new(&[]);
    for (path, text) in [
        ("a.cshtml", format!("@{{{}", deep("{"))),
        ("a.jsp", format!("<%= {}", deep("("))),
        (
            "a.sql",
            format!("create view v as select {} 1 from t", deep("(")),
        ),
        ("application.properties", format!("a={}", deep("${"))),
        ("application.yml", format!("a: {}", deep("["))),
        ("appsettings.json", deep("{\"a\":")),
        ("build.gradle", format!("dependencies {}", deep("{"))),
        (
            "p/If.cs",
            format!("#if {}\nclass If {{ }}\n#endif", deep("(")),
        ),
        (
            "p/p.csproj",
            format!(
                "<Project><PropertyGroup Condition=\"{}\"/></Project>",
                deep("$(")
            ),
        ),
    ] {
        fixture.write(path, text);
    }
    let files = scan_under_caps(&fixture);
    for partly_read in ["a.cshtml partial", "build.gradle partial"] {
        assert!(files.contains(&partly_read.to_owned()), "{files:?}");
    }
}

#[test]
fn cycles_of_types_projects_pages_and_views_keep_their_facts() {
    let pom = |own: &str, other: &str| {
        format!(
            "<project><groupId>g</groupId><artifactId>{own}</artifactId><parent><groupId>g</groupId>
            <artifactId>{other}</artifactId><relativePath>../{other}</relativePath></parent>
            <dependencies><dependency><groupId>g</groupId><artifactId>{other}</artifactId></dependency></dependencies></project>"
        )
    };
    let project = |other: &str| {
        format!(
            r#"<Project Sdk="Microsoft.NET.Sdk"><ItemGroup><ProjectReference Include="../{other}/{other}.csproj"/></ItemGroup></Project>"#
        )
    };
    let fixture = Fixture::new(&[
        ("a/pom.xml", &pom("a", "b")),
        (
            "a/src/main/java/A.java",
            "class A extends B { void up() { down(); } class Inner extends Inner { } }",
        ),
        ("b/pom.xml", &pom("b", "a")),
        (
            "b/src/main/java/B.java",
            "class B extends A { void down() { } } class G<T extends T> extends G<G<T>> { }",
        ),
        ("c/c.csproj", &project("d")),
        (
            "c/C.cs",
            "using X = Y; using Y = X; public class C : D { X x; void Up() { Down(); } }",
        ),
        ("d/d.csproj", &project("c")),
        (
            "d/D.cs",
            "public class D : C { public void Down() { } } interface I : J { } interface J : I { }",
        ),
        ("one.jsp", "<%@ include file=\"two.jsp\" %>"),
        ("two.jsp", "<%@ include file=\"one.jsp\" %>"),
        (
            "views.sql",
            "create view v as select * from w; create view w as select * from v;",
        ),
    ]);
    assert!(
        scan_under_caps(&fixture)
            .iter()
            .all(|it| !it.ends_with("skipped"))
    );
    let calls = fixture.lines("calls", &["from", "to"]);
    for call in ["A.up B.down", "C.Up D.Down"] {
        assert!(calls.contains(&call.to_owned()), "{calls:?}");
    }
}

#[test]
fn entities_and_placeholders_that_multiply_end() {
    let levels =
        |line: fn(u32, u32) -> String| String::from_iter((1..40).map(|it| line(it, it - 1)));
    let entities = levels(|own, next| format!("<!ENTITY a{own} \"&a{next};&a{next};\">"));
    let xml =
        |root: &str| format!("<!DOCTYPE r [<!ENTITY a0 \"ha\">{entities}]><{root}>&a39;</{root}>");
    let constants = levels(|own, next| format!("static final String A{own} = A{next} + A{next};"));
    let fixture = Fixture::new(&[
        (
            "A.java",
            &format!(
                "class A {{ static final String A0 = \"select 1 \"; {constants} void run(java.sql.Statement s) {{ s.execute(A39); }} }}"
            ),
        ),
        ("WEB-INF/web.xml", &xml("web-app")),
        (
            "app.properties",
            &(levels(|own, next| format!("a{own}=${{a{next}}}${{a{next}}}\n"))
                + "a0=ha\ndb.url=${a39}"),
        ),
        ("c/c.csproj", &xml("Project")),
        ("pom.xml", &xml("project")),
    ]);
    let expected = "A.java read, WEB-INF/web.xml partial, app.properties read, c/c.csproj partial, pom.xml partial";
    assert_eq!(scan_under_caps(&fixture).join(", "), expected);
}

/// Other systems refuse to make such a name.
#[cfg(target_os = "linux")]
#[test]
fn link_loops_pipes_and_odd_names_reach_the_list_of_files() {
    use std::os::unix::{ffi::OsStrExt, fs::symlink};
    let fixture = Fixture::new(&[]);
    let tree = fixture.tree();
    symlink("Loop.java", tree.join("Loop.java")).unwrap();
    symlink(".", tree.join("again")).unwrap();
    for pipe in ["Pipe.java", "pipe.jar", "pom.xml"] {
        assert!(
            Command::new("mkfifo")
                .arg(tree.join(pipe))
                .status()
                .unwrap()
                .success()
        );
    }
    std::fs::write(
        tree.join(std::ffi::OsStr::from_bytes(b"Caf\xe9.java")),
        "class Cafe { }",
    )
    .unwrap();
    let expected = "Caf%E9.java read, Loop.java skipped, Pipe.java skipped, again skipped, pipe.jar skipped, pom.xml skipped";
    assert_eq!(scan_under_caps(&fixture).join(", "), expected);
}
