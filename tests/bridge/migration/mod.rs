//! `bridge migrate` around the rules: its plan, routes, gates and verdict. The old system is a scripted server.

mod outside_agent;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::path::PathBuf;

use serde_json::{Value, json};

use crate::model_server::{ModelServer, Say};
use crate::support::{Fixture, Run};

const CONFIG: &str = r#"using System.Web.Http;
public static class WebApiConfig {
    public static void Register(HttpConfiguration config) {
        config.Routes.MapHttpRoute("Action", "api/{controller}/{action}");
    }
}
public class Global : System.Web.HttpApplication {
    protected void Application_Start() { WebApiConfig.Register(GlobalConfiguration.Configuration); }
}"#;

const CONTROLLER: &str = r#"using System.Web.Http;
namespace Shop {
    public class FeesController : ApiController {
        [HttpGet] public int Least() { return Fees.Of(20); }
        [HttpGet] public int Usual() { return Fees.Of(90); }
        [HttpGet] public int Flat() { if (Fees.Limit < 0) return 0; return 3; }
        [HttpPost] public int Raise() { return 1; }
        [HttpGet, Authorize] public int Income() { return 1000; }
        [HttpGet] public string Motto() { return "new"; }
    }
}"#;

const FEES: &str = r#"namespace Shop {
    public static class Fees {
        private const string Password = "hunter2secret";
        public static int Limit = 100;
        public static int Of(int amount) { return Lost.Maths.Larger(amount / 10, 5); }
    }
}"#;

const GAP: &str = r"throw new [\w.:]*Untranslated\(.*";
const RIGHT: &str = "return System.Math.Max(amount / 10, 5);";

fn old_system() -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let head = Vec::from_iter(lines.take_while(|line| !line.is_empty()));
            let path = head
                .first()
                .and_then(|line| line.split(' ').nth(1))
                .unwrap_or_default();
            let (status, body) = match path.to_lowercase().trim_start_matches("/api/fees/") {
                "least" => (200, "5"),
                "usual" => (200, "9"),
                "flat" => (200, "3"),
                "motto" => (200, "\"old\""),
                _ => (
                    401,
                    r#"{"Message":"Authorization has been denied for this request."}"#,
                ),
            };
            let kind = "content-type: application/json; charset=utf-8";
            _ = write!(
                stream,
                "HTTP/1.1 {status} X\r\n{kind}\r\nconnection: close\r\ncontent-length: {}\r\n\r\n{body}",
                body.len()
            );
        }
    });
    url
}

struct Shop(Fixture);

impl Shop {
    /// With a plan that leaves one endpoint on the old system.
    fn planned() -> Self {
        let shop = Self(Fixture::scanned(&[
            ("Shop/App_Start/WebApiConfig.cs", CONFIG),
            (
                "Shop/Global.asax",
                r#"<%@ Application Inherits="Global" %>"#,
            ),
            (
                "Shop/Web.config",
                r#"<configuration><system.web><authentication mode="None"/></system.web></configuration>"#,
            ),
            ("Shop/FeesController.cs", CONTROLLER),
            ("Shop/Fees.cs", FEES),
        ]));
        shop.migrate(&[
            "--slice",
            "shop",
            "--old-url",
            &old_system(),
            "--until",
            "plan",
        ])
        .success();
        shop.change("plan.yaml", r#"  - "GET /api/Fees/Motto"\n"#, "");
        shop
    }

    fn command(&self, more: &[&str]) -> std::process::Command {
        let mut command = self
            .0
            .command(&["migrate", "--scan", "out", "--out", "new"]);
        command.args(more).env("SECRET_FEES_3", "hunter2secret");
        command
    }

    fn migrate(&self, more: &[&str]) -> Run {
        Run::of(&mut self.command(more))
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.root().join("new").join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    #[track_caller]
    fn change(&self, name: &str, pattern: &str, to: &str) {
        let (text, pattern) = (self.read(name), regex::Regex::new(pattern).unwrap());
        assert!(pattern.is_match(&text), "no {pattern} in {text}");
        fs::write(self.path(name), &*pattern.replace(&text, to)).unwrap();
    }

    /// The path in the service of the file with this name.
    fn source(&self, name: &str) -> String {
        let contract: Value = serde_json::from_str(&self.read("contract.json")).unwrap();
        let paths = contract["signatures"].as_object().unwrap().keys();
        paths
            .into_iter()
            .find(|path| path.rsplit('/').next() == Some(name))
            .unwrap()
            .clone()
    }

    #[track_caller]
    fn verdict(&self, list: &str, key: &str, name: &str) -> Value {
        let verdict: Value = serde_json::from_str(&self.read("verdict.json")).unwrap();
        let found = verdict[list]
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it[key] == name);
        found
            .unwrap_or_else(|| panic!("no {name} in {verdict}"))
            .clone()
    }

    #[track_caller]
    fn endpoint(&self, label: &str) -> Value {
        self.verdict("endpoints", "label", label)
    }

    #[track_caller]
    fn member(&self, name: &str) -> Value {
        self.verdict("members", "name", name)
    }
}

#[track_caller]
fn assert_says(run: &Run, status: i32, texts: &[&str]) {
    assert_eq!(run.status, Some(status), "{}{}", run.stdout, run.stderr);
    for text in texts {
        assert!(run.stdout.contains(text), "no '{text}' in {}", run.stdout);
    }
}

#[test]
fn a_gap_is_reported_and_a_hand_edit_passes_the_same_gates() {
    let shop = Shop::planned();
    assert_says(
        &shop.migrate(&["--until", "code"]),
        0,
        &["5 of 5 endpoints moved to ASP.NET Core, 3 with no gap"],
    );
    assert!(!shop.path("nginx").exists());
    let run = shop.migrate(&[]);
    assert_says(
        &run,
        1,
        &[
            "Package",
            "FAILED replay",
            "1 of 1 on the old system",
            "2 can run into a gap",
        ],
    );
    assert!(!run.stdout.contains("Code  "), "{}", run.stdout);
    let flat = shop.endpoint("GET /api/Fees/Flat");
    assert_eq!(
        (&flat["state"], &flat["authors"]),
        (&json!("verified"), &json!(["rule"]))
    );
    assert_eq!(
        shop.member("FeesController.Flat()")["coverage"],
        json!({"covered": 2, "statements": 3})
    );
    assert_eq!(shop.endpoint("POST /api/Fees/Raise")["state"], "untested");
    assert_eq!(
        shop.member("FeesController.Raise()")["passed"],
        json!(["compile", "contract", "review"])
    );
    assert_eq!(shop.endpoint("GET /api/Fees/Least")["state"], "gap");
    assert!(
        shop.read("CHECKLIST.md")
            .contains("- [ ] GET /api/Fees/Least: ")
    );
    assert!(shop.0.report().contains("2 can run into a gap"));

    let fees = format!("service/{}", shop.source("Fees.cs"));
    shop.change(&fees, GAP, RIGHT);
    assert_says(
        &shop.migrate(&[]),
        0,
        &["3 of 5 endpoints verified, 2 untested."],
    );
    assert_eq!(shop.member("Fees.Of(int)")["author"], "hand");
    assert_eq!(
        shop.endpoint("GET /api/Fees/Least")["passed"],
        json!(["compile", "contract", "replay", "review"])
    );
    shop.migrate(&["--from", "contract", "--until", "code"])
        .success();
    shop.0.write("Shop/Fees.cs", FEES.replace("100", "200"));
    shop.0.scan();
    let run = shop.migrate(&[]);
    assert!(
        run.status == Some(2) && run.stderr.contains("Fees.cs was edited"),
        "{run:?}"
    );
    assert!(shop.read(&fees).contains(RIGHT));
    for text in [
        shop.read("verdict.json"),
        shop.read("migration.json"),
        shop.read("contract.json"),
        shop.0.report(),
    ] {
        assert!(!text.contains("hunter2secret"));
    }
}

#[test]
fn an_endpoint_that_comes_out_open_fails() {
    let shop = Shop::planned();
    shop.migrate(&["--until", "package"]).success();
    let files = walkdir::WalkDir::new(shop.path("service"))
        .into_iter()
        .flatten();
    let guard = regex::Regex::new(r"(, *Authorize\b|\[Authorize\])").unwrap();
    for file in files.filter(|it| it.path().extension().is_some_and(|end| end == "cs")) {
        let text = fs::read_to_string(file.path()).unwrap();
        fs::write(file.path(), &*guard.replace_all(&text, "")).unwrap();
    }
    let open = "FAILED access: GET /api/Fees/Income: it needs a login, and the service answers 200 without one";
    assert_says(
        &shop.migrate(&[]),
        1,
        &[
            open,
            "FAILED contract: FeesController.Income() must be declared as",
        ],
    );
}

#[test]
fn a_right_repair_follows_a_wrong_one() {
    let shop = Shop::planned();
    shop.migrate(&["--until", "code"]).success();
    let file = shop.source("Fees.cs");
    let server = ModelServer::start(move |heard| {
        let body = if heard.number == 0 {
            "return 5;"
        } else {
            RIGHT
        };
        let code = format!("public static int Of(int amount) {{ {body} }}");
        Say::json(json!({"edits": [{"file": file, "member": "Fees.Of(int)", "code": code}]}))
    });
    let mut command = shop.command(&["--model", "coder=m"]);
    let run = Run::of(command.env("BRIDGE_MODEL_URL", &server.url));
    assert_says(
        &run,
        0,
        &[
            "Round 1: refused Fees.Of(int): it fails a gate: replay",
            "expected 9, got 5",
            "Round 2: kept",
        ],
    );
    assert_eq!(shop.member("Fees.Of(int)")["author"], json!({"model": "m"}));
    assert!(
        shop.read(&format!("service/{}", shop.source("Fees.cs")))
            .contains(RIGHT)
    );
    assert!(shop.read("CHECKLIST.md").contains("by model m"));
}

#[test]
fn a_plan_is_read_as_users_save_it_and_refused_with_its_cause() {
    let shop = Shop::planned();
    let plan = shop.read("plan.yaml");
    shop.migrate(&["--until", "package"]).success();
    let utf16 = Vec::from_iter(
        format!("\u{feff}{}", plan.replace('\n', "\r\n"))
            .encode_utf16()
            .flat_map(u16::to_le_bytes),
    );
    fs::write(shop.path("plan.yaml"), utf16).unwrap();
    assert!(
        !shop
            .migrate(&["--until", "package"])
            .success()
            .contains("Code  ")
    );
    for (from, to, cause) in [
        ("version: 1", "version: 2", "newer than this Bridge"),
        ("rounds:", "round:", "round"),
        (
            "fails-at: mandatory",
            "fails-at: always",
            "`potential`, `never`",
        ),
        (
            "GET /api/Fees/Flat",
            "GET /nowhere",
            "the scan has no endpoint 'GET /nowhere'",
        ),
        ("  - contract", "  - gates", "must keep the order"),
        ("name: \"", "name: \"../", "the name must be"),
    ] {
        fs::write(shop.path("plan.yaml"), plan.replace(from, to)).unwrap();
        let run = shop.migrate(&["--until", "code"]);
        assert!(
            run.status == Some(2) && run.stderr.contains(cause),
            "{run:?}"
        );
    }
    fs::write(shop.path("plan.yaml"), plan).unwrap();
    shop.migrate(&["--to", "spring-boot"])
        .refused("to ASP.NET Core; edit it");
    shop.migrate(&["--agent", "no-such-agent"])
        .refused("neither a program nor one of opencode");
    shop.0
        .run(&["migrate", "--slice", "none"])
        .refused("the plan has no slice none");
    shop.0
        .run(&["migrate", "--slice", "none", "--out", "tree/new"])
        .refused("inside the scanned folder");
    shop.0.write("Shop/Fees.cs", format!("\n{FEES}"));
    let run = shop.migrate(&["--from", "contract"]);
    assert!(
        run.status == Some(2) && run.stderr.contains("scan again"),
        "{run:?}"
    );
}
