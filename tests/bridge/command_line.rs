//! Help, completions, `doctor`, and the commands that the README and the help show.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Value, json};

use crate::model_server::{ModelServer, Say};
use crate::support::{Fixture, Run, sample};

/// The words of a line up to a comment or a redirection.
fn words(line: &str) -> Vec<&str> {
    static WORD: LazyLock<Regex> = LazyLock::new(|| Regex::new(r#""[^"]*"|\S+"#).unwrap());
    let all = WORD.find_iter(line).map(|it| it.as_str());
    Vec::from_iter(
        all.take_while(|it| !it.starts_with(['#', '>']))
            .map(|it| it.trim_matches('"')),
    )
}

#[test]
fn every_command_has_examples_that_parse() {
    let mut pending = vec![(bridge::cli::definition(), "bridge".to_owned())];
    while let Some((command, name)) = pending.pop() {
        let help = command
            .get_after_help()
            .map(ToString::to_string)
            .unwrap_or_default();
        let examples = Vec::from_iter(
            help.lines()
                .map(str::trim)
                .filter(|it| it.starts_with(&name)),
        );
        assert!(!examples.is_empty(), "{name} has no example");
        for example in examples {
            if let Err(error) = bridge::cli::definition().try_get_matches_from(words(example)) {
                assert!(!error.use_stderr(), "{example}: {error}");
            }
        }
        let inner = command.get_subcommands();
        pending.extend(inner.map(|it| (it.clone(), format!("{name} {}", it.get_name()))));
    }
    let help = Fixture::new(&[])
        .run(&["tests", "import", "--help"])
        .success();
    assert!(help.contains("Examples:\n  bridge tests import "), "{help}");
}

#[test]
fn completions_know_the_commands_and_their_options() {
    let fixture = Fixture::new(&[]);
    for shell in ["powershell", "zsh", "fish"] {
        assert!(
            fixture
                .run(&["completions", shell])
                .success()
                .contains("no-bundled-rules")
        );
    }
    let script = fixture.run(&["completions", "bash"]).success()
        + "COMP_WORDS=(bridge report --no); COMP_CWORD=2; _bridge bridge --no report; echo $COMPREPLY";
    fs::write(fixture.root().join("try.sh"), script).unwrap();
    let mut bash = std::process::Command::new("bash");
    assert_eq!(
        Run::of(bash.arg("try.sh").current_dir(fixture.root())).success(),
        "--no-source\n"
    );
}

#[cfg(unix)]
#[test]
fn doctor_tells_sound_old_broken_and_missing_programs_apart() {
    let fixture = Fixture::new(&[]);
    for (name, script) in [
        (
            "java",
            "echo 'Picked up JAVA_TOOL_OPTIONS: -Xmx2g' >&2; echo 'java version \"1.8.0_392\"' >&2",
        ),
        ("mvn", "echo 'JAVA_HOME is not set'; exit 1"),
        ("dotnet", "echo '10.0.100 [/sdk]'; echo '9.0.300 [/sdk]'"),
    ] {
        // A script cannot run while it is open for writing, as it would be in any child that another test is starting.
        fs::write(fixture.root().join(name), format!("#!/bin/sh\n{script}\n")).unwrap();
        let mut install = std::process::Command::new("install");
        Run::of(install.args([name, "tree"]).current_dir(fixture.root())).success();
    }
    let mut doctor = fixture.command(&["doctor", "--format", "json"]);
    doctor
        .env("PATH", fixture.tree())
        .env_remove("JAVA_HOME")
        .env_remove("DOTNET_ROOT");
    let rows: Vec<Value> = serde_json::from_str(&Run::of(&mut doctor).success()).unwrap();
    let found = rows[..4]
        .iter()
        .map(|row| json!([row["program"], row["status"], row["version"]]));
    let expected = json!([
        ["java", "too old", "1.8.0"],
        ["javac", "missing", null],
        ["mvn", "broken", null],
        ["dotnet", "ok", "10.0.100"]
    ]);
    assert_eq!(Value::from_iter(found), expected);
    assert!(
        rows[1]["detail"]
            .as_str()
            .unwrap()
            .contains("install a JDK")
    );
}

const SYSTEM: [(&str, &str); 3] = [
    (
        "OrderServlet.java",
        r#"package shop; import javax.servlet.http.*;
        @javax.servlet.annotation.WebServlet("/orders/*") public class OrderServlet extends HttpServlet {
            java.sql.Statement statement;
            protected void doPost(HttpServletRequest request, HttpServletResponse response) {
                try { statement.execute("insert into orders values (" + Prices.net(100) + ")"); }
                catch (java.sql.SQLException failure) { }
            } }"#,
    ),
    (
        "Prices.java",
        "package shop; public class Prices { public static int net(int total) { return total > 500 ? total - 50 : total; } }",
    ),
    (
        "Tax.cs",
        "public class Tax { public static int Of(int net) { return net / 5; } }",
    ),
];

/// `scripts/test` is what runs this, and `cargo install` would build a second time.
#[test]
fn the_commands_of_the_readme_run() {
    let fixture = Fixture::new(&[]);
    let system = fixture.root().join("path/to/system");
    fs::create_dir_all(&system).unwrap();
    for (name, text) in SYSTEM {
        fs::write(system.join(name), text).unwrap();
    }
    let model = ModelServer::start(|heard| {
        let schema = &heard.body["response_format"]["json_schema"]["schema"];
        Say::json(json!({schema["required"][0].as_str().unwrap(): []}))
    });
    let readme =
        fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("README.md")).unwrap();
    let blocks = readme
        .split("```sh")
        .skip(1)
        .filter_map(|it| it.split("```").next());
    let mut ran = 0;
    for line in blocks.flat_map(str::lines) {
        let mut command = match words(line)[..] {
            [] | ["scripts/test"] | ["cargo", "install", ..] => continue,
            ["cargo", "run", "--release", "--", "scan", path] => {
                let mut scan = fixture.command(&["scan"]);
                scan.arg(sample(path.strip_prefix("samples/").unwrap()));
                scan
            }
            ["bridge", ref arguments @ ..] => fixture.command(arguments),
            _ => panic!("the README has a command that is not tried: {line}"),
        };
        let run = Run::of(command.env("BRIDGE_MODEL_URL", &model.url));
        assert!(
            run.status == Some(0) && !run.stdout.is_empty(),
            "{line}: {run:?}"
        );
        ran += 1;
    }
    assert!(ran >= 10);
    assert!(
        fixture
            .root()
            .join("reports/coop-lending/report.html")
            .is_file()
    );
}
