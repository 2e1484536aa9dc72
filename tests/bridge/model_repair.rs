//! `bridge translate --model`: the coder and the gates, with a scripted model.

use std::fs;

use serde_json::{Value, json};

use crate::model_server::{Heard, ModelServer, Say};
use crate::support::{Fixture, Run};

const FEES: &str = r#"package shop;
public class Fees {
    private static final String PASSWORD = "hunter2secret";
    public static int fee(int amount) { return com.lost.Maths.larger(amount / 10, 5); }
    public static boolean opens(String word) { return com.lost.Text.same(word, "hunter2secret"); }
    public static void audit(int amount) { com.lost.Audit.note(amount); }
    public static int unused() { return com.lost.Maths.one(); }
    public static int twice(int amount) { int sum = 0; for (int i = 0; i < 2; i++) sum += amount; return sum; }
}"#;

const FEES_TEST: &str = r#"package shop;
import org.junit.*;
public class FeesTest {
    @Test public void fees() { Assert.assertEquals(5, Fees.fee(20)); Assert.assertEquals(9, Fees.fee(90)); }
    @Test public void opens() { Assert.assertTrue(Fees.opens("hunter2" + "secret")); Assert.assertFalse(Fees.opens("")); }
    @Test public void audits() { Fees.audit(1); }
    @Test public void doubles() { Assert.assertEquals(6, Fees.twice(3)); }
}"#;

const FILE: &str = "src/Shop/Fees.cs";
const FEE: &str = "Fees.Fee(int)";

fn fixture() -> Fixture {
    Fixture::scanned(&[
        ("src/main/java/shop/Fees.java", FEES),
        ("src/test/java/shop/FeesTest.java", FEES_TEST),
    ])
}

fn translate(fixture: &Fixture, server: &ModelServer, more: &[&str]) -> Run {
    let mut command = fixture.command(&[
        "translate",
        "tree",
        "--to",
        "csharp",
        "--out",
        "new",
        "--scan",
        "out",
    ]);
    Run::of(command.args(more).env("BRIDGE_MODEL_URL", &server.url))
}

fn edit(file: &str, member: &str, code: &str) -> Value {
    json!({"file": file, "member": member, "code": code, "imports": []})
}

fn is_about(heard: &Heard, member: &str) -> bool {
    heard.text().contains(&format!("member: {member}"))
}

fn written(fixture: &Fixture) -> String {
    fs::read_to_string(fixture.root().join("new").join(FILE)).unwrap()
}

#[test]
fn only_edits_that_the_tests_prove_are_kept() {
    let fixture = fixture();
    let server = ModelServer::start(|heard| {
        let text = heard.text();
        if text.contains("You review") {
            return Say::json(
                json!({"problems": [{"severity": "optional", "text": "It could be shorter."}]}),
            );
        }
        let edits = if is_about(heard, FEE) && text.contains("Round 1") {
            vec![edit(
                FILE,
                FEE,
                "public static int Fee(int amount) { return amount / 10; }",
            )]
        } else if is_about(heard, FEE) {
            assert!(
                text.contains("return amount / 10;") && text.contains("FeesTest.Fees"),
                "{text}"
            );
            let code = "public static int Fee(int amount)\n{\n    return Math.Max(Tenth(amount), 5);\n}\n\nprivate static int Tenth(int n) => n / 10;";
            vec![json!({"file": FILE, "member": FEE, "code": code, "imports": ["using System;"]})]
        } else if is_about(heard, "Fees.Opens(string)") {
            let secret = text
                .split("same(word, ")
                .nth(1)
                .unwrap()
                .split(')')
                .next()
                .unwrap();
            vec![edit(
                FILE,
                "Fees.Opens(string)",
                &format!("public static bool Opens(string word) => word == {secret};"),
            )]
        } else if is_about(heard, "Fees.Twice(int)") {
            vec![edit(
                FILE,
                "Fees.Twice(int)",
                "public static int Twice(int amount) => 2 * amount;",
            )]
        } else {
            vec![
                edit(
                    FILE,
                    "Fees.Audit(int)",
                    "public static void Audit(int amount) { System.GC.KeepAlive(amount); }",
                ),
                edit(
                    FILE,
                    "Fees.Unused()",
                    "public static int Unused() { return 7; }",
                ),
            ]
        };
        Say::json(json!({"edits": edits}))
    });
    let run = translate(
        &fixture,
        &server,
        &["--model", "m", "--rounds", "2", "--idiomatic", "Fees.twice"],
    );
    assert_eq!(run.status, Some(1), "{run:?}");
    for expected in [
        "Round 1: refused Fees.Fee(int): it fails a gate: unit tests: Shop.FeesTest.Fees",
        "Round 1: refused Fees.Audit(int): the tests pass as well when it does nothing",
        "Round 1: refused Fees.Unused(): no test runs it",
        "Round 1: kept Fees.Opens(string)",
        "Round 1: kept Fees.Twice(int)",
        "Round 2: kept Fees.Fee(int)",
        "3 of 4 passed",
    ] {
        assert!(
            run.stdout.contains(expected),
            "no '{expected}' in {}",
            run.stdout
        );
    }
    let code = written(&fixture);
    assert!(
        code.contains("    {\n        return Math.Max(Tenth(amount), 5);\n    }"),
        "{code}"
    );
    assert!(
        code.contains(r#"word == "hunter2secret""#) && code.contains("2 * amount"),
        "{code}"
    );
    assert!(
        !code.contains("KeepAlive") && !code.contains("return 7"),
        "{code}"
    );
    let log = fs::read_to_string(fixture.root().join("new/model/requests.jsonl")).unwrap();
    let sent = String::from_iter(server.heard().iter().map(Heard::text));
    assert!(
        ![sent, log, fixture.report()]
            .iter()
            .any(|text| text.contains("hunter2secret"))
    );

    let summary: Value =
        serde_json::from_slice(&fs::read(fixture.out().join("translation.json")).unwrap()).unwrap();
    let member = |name: &str| {
        let found = summary["members"]
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it["name"] == format!("shop.Fees.{name}"))
            .unwrap();
        format!("{} {}", found["status"], found["author"])
    };
    assert_eq!(member("fee"), r#""tested" "written by model m""#);
    assert_eq!(member("unused"), r#""gap" null"#);
}

#[test]
fn edits_beyond_the_member_are_refused_until_the_bound() {
    let fixture = fixture();
    let outside = fixture.root().join("outside.cs");
    let path = outside.to_str().unwrap().to_owned();
    let server = ModelServer::start(move |heard| {
        let fee = "public static int Fee(int amount) { return System.Math.Max(amount / 10, 5); }";
        let round = heard.text().split("Round ").last().unwrap()[..1].to_owned();
        let edits = match round.as_str() {
            _ if !is_about(heard, FEE) => vec![],
            "1" => vec![
                edit(
                    "tests/Shop/FeesTest.cs",
                    "FeesTest.Fees()",
                    "[Test] public void Fees() { }",
                ),
                edit("../outside.cs", FEE, fee),
                edit(&path, FEE, fee),
                edit(
                    FILE,
                    FEE,
                    "public static long Fee(int amount) { return 5; }",
                ),
            ],
            "2" => vec![edit(
                FILE,
                FEE,
                &format!("{fee} public static void Backdoor() {{ }}"),
            )],
            _ => vec![edit(
                FILE,
                FEE,
                "public static int Fee(int amount) { return missing; }",
            )],
        };
        Say::json(json!({"edits": edits}))
    });
    let run = translate(&fixture, &server, &["--model", "coder=m"]);
    assert_eq!(run.status, Some(1), "{run:?}");
    for expected in [
        "tests/Shop/FeesTest.cs is not a file of the client's code",
        "../outside.cs is not a file of the client's code",
        "Round 1: refused Fees.Fee(int): it must be declared as: public static int Fee(int amount)",
        "Round 2: refused Fees.Fee(int): what it adds must be private",
        "Round 3: refused Fees.Fee(int): it fails a gate: compile: CS0103",
    ] {
        assert!(
            run.stdout.contains(expected),
            "no '{expected}' in {}",
            run.stdout
        );
    }
    assert!(!run.stdout.contains("kept") && !outside.exists());
    assert_eq!(
        server.heard().iter().filter(|it| is_about(it, FEE)).count(),
        3
    );
    let with_model = written(&fixture);
    translate(&fixture, &server, &[]).success();
    assert_eq!(with_model, written(&fixture));
}

#[test]
fn the_reviewer_and_the_budget_can_only_stop_an_edit() {
    let fixture = fixture();
    let server = ModelServer::start(|heard| match heard.text().contains("You review") {
        true => Say::json(
            json!({"problems": [{"severity": "mandatory", "text": "It differs above 90."}]}),
        ),
        false => Say::json(
            json!({"edits": [edit(FILE, FEE, "public static int Fee(int amount) => amount == 90 ? 9 : 5;")]}),
        ),
    });
    let run = translate(&fixture, &server, &["--model", "m", "--rounds", "1"]);
    assert!(
        run.stdout
            .contains("refused Fees.Fee(int): the reviewer objects: It differs above 90."),
        "{run:?}"
    );
    let asked = server.heard().len();
    let run = translate(
        &fixture,
        &server,
        &["--model", "m", "--fresh", "--budget", "100"],
    );
    assert!(
        run.stdout.contains("budget") && !run.stdout.contains("Round 2"),
        "{run:?}"
    );
    assert_eq!((run.status, server.heard().len()), (Some(1), asked));
    translate(
        &fixture,
        &server,
        &["--model", "m", "--idiomatic", "Fees.none"],
    )
    .refused("no method named Fees.none");
}
