//! Totals, suppressions, `--fail-on` and exports.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Fixture, Run};

const RULES: &str = r#"
- ruleID: exit
  description: Ends the process
  category: mandatory
  effort: 3
  links: [{title: Guide, url: "https://example.com/exit codes"}]
  message: '=Throw {"it": here}'
  when: {java.referenced: {pattern: java.lang.System.exit, location: METHOD_CALL}}
- ruleID: vector
  category: optional
  once: file
  message: Use a list.
  when: {java.referenced: {pattern: java.util.Vector}}
- ruleID: unused
  message: Never said.
  when: {builtin.file: {pattern: absent.txt}}
"#;

const SERVLET: &str = r#"import javax.servlet.http.*;
@javax.servlet.annotation.WebServlet("/shop")
public class Shop extends HttpServlet {
    protected void doGet(HttpServletRequest request, HttpServletResponse response) { new Stock().count(); }
    protected void doPost(HttpServletRequest request, HttpServletResponse response) { new Stock().close(); }
}"#;

const STOCK_PATH: &str = "old code/Stock.java";
const STOCK: &str = "import java.util.Vector;
class Stock {
    void count() { new Vector(); }
    void close() { System.exit(1); }
    void unused() { System.exit(2); }
}";

fn scanned() -> Fixture {
    let fixture = Fixture::new(&[("Shop.java", SERVLET), (STOCK_PATH, STOCK)]);
    fs::write(fixture.root().join("rules.yaml"), RULES).unwrap();
    scan(&fixture, &[]).success();
    fixture
}

fn scan(fixture: &Fixture, options: &[&str]) -> Run {
    let command = [
        "scan",
        "tree",
        "--out",
        "out",
        "--no-bundled-rules",
        "--rules",
        "rules.yaml",
    ];
    fixture.run(&[&command, options].concat())
}

fn decide(fixture: &Fixture, decisions: &str) {
    fs::write(fixture.out().join("decisions.yaml"), decisions).unwrap();
}

fn column(fixture: &Fixture, options: &[&str], name: &str) -> Value {
    let rows = fixture.answer(&[&["findings"], options].concat());
    rows.iter().map(|row| row[name].clone()).collect()
}

fn export(fixture: &Fixture, format: &str) -> String {
    fixture.run(&["findings", "--format", format]).success()
}

#[test]
fn totals_count_each_finding_where_it_belongs() {
    let fixture = scanned();
    assert_eq!(column(&fixture, &["--by", "rule"], "effort"), json!([6, 0]));
    assert_eq!(
        column(&fixture, &["--by", "rule"], "findings"),
        json!([2, 1])
    );
    let by_module = fixture.answer(&["findings", "--by", "module"]);
    assert_eq!(
        (&by_module[0]["findings"], &by_module[0]["mandatory"]),
        (&json!(3), &json!(2))
    );
    assert_eq!(
        fixture.answer(&["findings", "--by", "entry-point"]),
        [
            json!({"entry_point": "POST /shop", "findings": 2, "mandatory": 1, "files": 1, "effort": 3, "rules": ["exit", "vector"]}),
            json!({"entry_point": "GET /shop", "findings": 1, "mandatory": 0, "files": 1, "effort": 0, "rules": ["vector"]}),
        ]
    );
}

#[test]
fn a_finding_for_a_whole_file_outlives_its_first_match() {
    let fixture = scanned();
    let before = column(&fixture, &[], "id");
    fixture.write(
        STOCK_PATH,
        STOCK.replace("import java.util.Vector;", "\n\nimport java.util.*;"),
    );
    scan(&fixture, &[]).success();
    assert_eq!(column(&fixture, &[], "id"), before);
    assert_eq!(column(&fixture, &[], "line"), json!([6, 7, 5]));
}

#[test]
fn suppressed_findings_leave_the_plan_the_diff_and_the_check() {
    let fixture = scanned();
    fixture
        .run(&[
            "scan",
            "tree",
            "--out",
            "earlier",
            "--no-bundled-rules",
            "--rules",
            "rules.yaml",
        ])
        .success();
    let backlog = || Value::from(fixture.answer(&["plan", "--backlog"])).to_string();
    assert!(backlog().contains("effort point"));
    decide(
        &fixture,
        "suppress:\n  - {rule: exit, path: 'OLD CODE\\*', reason: A batch job}\n",
    );
    assert_eq!(column(&fixture, &[], "rule"), json!(["vector"]));
    assert_eq!(
        column(&fixture, &["--with-suppressed"], "suppressed"),
        json!(["A batch job", "A batch job", null])
    );
    assert!(!backlog().contains("effort point"));
    assert!(
        fixture
            .run(&["diff", "earlier", "out"])
            .success()
            .contains("2 findings")
    );
    let summary = scan(&fixture, &["--fail-on", "mandatory"]).success();
    assert!(summary.contains("1 finding and 2 suppressed"), "{summary}");
    assert_eq!(
        fixture.lines("findings", &["suppressed"]),
        ["A batch job", "A batch job", "-"]
    );

    decide(&fixture, "");
    assert_eq!(
        column(&fixture, &[], "rule"),
        json!(["exit", "exit", "vector"])
    );
}

#[test]
fn a_suppression_by_id_takes_one_finding_and_stale_ones_are_reported() {
    let fixture = scanned();
    let id = &column(&fixture, &[], "id")[0];
    decide(
        &fixture,
        &format!("suppress:\n  - {{finding: {id}, reason: Meant}}\n"),
    );
    assert_eq!(column(&fixture, &[], "line"), json!([5, 1]));

    decide(
        &fixture,
        "suppress:\n  - {finding: 0012345678901e23, reason: Gone}\n  - {rule: exit, path: 'new/*', reason: Gone}\n",
    );
    for run in [fixture.run(&["findings"]), scan(&fixture, &[])] {
        assert_eq!(run.status, Some(0));
        assert!(
            run.stderr
                .contains("decisions.yaml:2: no finding has the id 0012345678901e23"),
            "{run:?}"
        );
        assert!(
            run.stderr
                .contains("decisions.yaml:3: exit has no finding in new/*"),
            "{run:?}"
        );
    }
}

#[test]
fn a_suppression_needs_a_reason_and_one_subject() {
    let fixture = scanned();
    for (entry, cause) in [
        ("{rule: exit}", "line 2 needs a 'reason'"),
        ("{rule: exit, reason: ' '}", "line 2 needs a 'reason'"),
        ("{reason: All}", "either 'finding' or 'rule'"),
        (
            "{rule: exit, finding: abc, reason: Both}",
            "either 'finding' or 'rule'",
        ),
    ] {
        decide(&fixture, &format!("suppress:\n  - {entry}\n"));
        fixture.run(&["findings"]).refused(cause);
    }
}

#[test]
fn only_findings_that_the_baseline_lacks_fail() {
    let fixture = scanned();
    assert_eq!(scan(&fixture, &["--fail-on", "Potential"]).status, Some(1));
    let exports = ["sarif", "json", "csv"];
    for format in exports {
        // As PowerShell saves what a command prints.
        let text = format!("\u{feff}{}", export(&fixture, format).replace('\n', "\r\n"));
        let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        fs::write(fixture.root().join(format), bytes).unwrap();
    }
    fixture.write(STOCK_PATH, format!("\n\n{STOCK}"));
    fixture.write("Cart.java", "class Cart { java.util.Vector lines; }");
    let run = scan(&fixture, &["--fail-on", "optional", "--baseline", "out"]);
    assert_eq!(run.status, Some(1));
    assert!(
        run.stderr.contains("Cart.java:1: vector") && run.stderr.contains("1 new finding"),
        "{run:?}"
    );
    for baseline in exports {
        assert_eq!(
            column(&fixture, &["--baseline", baseline], "file"),
            json!(["Cart.java"])
        );
        let check = |category| {
            fixture
                .run(&["findings", "--fail-on", category, "--baseline", baseline])
                .status
        };
        assert_eq!((check("mandatory"), check("optional")), (Some(0), Some(1)));
    }
    for baseline in ["rules.yaml", "absent", "tree"] {
        scan(&fixture, &["--fail-on", "optional", "--baseline", baseline]).refused("as a baseline");
    }
}

#[test]
fn exports_keep_text_as_text() {
    let fixture = scanned();
    let log: Value = serde_json::from_str(&export(&fixture, "sarif")).unwrap();
    let (rule, result) = (
        &log["runs"][0]["tool"]["driver"]["rules"][0],
        &log["runs"][0]["results"][0],
    );
    assert_eq!(rule["helpUri"], "https://example.com/exit%20codes");
    assert_eq!(
        (&result["ruleId"], &result["level"]),
        (&json!("exit"), &json!("error"))
    );
    assert_eq!(result["message"]["text"], r#"=Throw {{"it": here}}"#);
    let place = &result["locations"][0]["physicalLocation"];
    assert_eq!(place["artifactLocation"]["uri"], "old%20code/Stock.java");
    assert_eq!(place["region"]["startLine"], 4);

    assert!(export(&fixture, "csv").contains("\"'=Throw"));

    let output: Value = serde_saphyr::from_str(&export(&fixture, "konveyor")).unwrap();
    let incident = &output[0]["violations"]["exit"]["incidents"][0];
    assert_eq!(incident["message"], r#"=Throw {"it": here}"#);
    assert_eq!(incident["codeSnip"], "4  void close() { System.exit(1); }");
    let uri = incident["uri"].as_str().unwrap();
    assert_eq!(uri, "file:///opt/input/source/old%20code/Stock.java");
    assert_eq!(
        output[0]["insights"]["vector"]["incidents"][0]["lineNumber"],
        1
    );
    assert_eq!(output[0]["unmatched"], json!(["unused"]));
}
