//! `bridge trace`, on a real flight recording and on OTLP.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::support::{Fixture, QUICK_JVM, Run};

const PROGRAM: &str = r#"package shop;
public class Main {
    public static class Step extends jdk.jfr.Event {}
    public static class Plugin {
        public static void run() { Runnable inner = () -> mark(); inner.run(); }
    }
    static void mark() { new Step().commit(); }
    static void never() { mark(); }
    public static void main(String[] names) throws Exception {
        try (jdk.jfr.Recording recording = new jdk.jfr.Recording()) {
            recording.start();
            Class.forName(names[0]).getMethod(names[1]).invoke(null);
            recording.dump(java.nio.file.Path.of("run.jfr"));
        }
    }
}"#;

fn observed_calls(fixture: &Fixture) -> Vec<String> {
    let calls = fixture.lines("calls", &["kind", "from", "to", "line", "to_line"]);
    calls
        .into_iter()
        .filter(|call| call.starts_with("observed"))
        .collect()
}

#[test]
fn a_flight_recording_adds_a_reflective_call_that_outlives_a_new_scan() {
    let fixture = Fixture::scanned(&[("shop/Main.java", PROGRAM)]);
    let mut java = Command::new("java");
    java.args(QUICK_JVM)
        .args(["tree/shop/Main.java", "shop.Main$Plugin", "run"]);
    Run::of(java.current_dir(fixture.root())).success();
    let scan = fs::read(fixture.out().join("scan.db")).unwrap();
    assert_eq!(fixture.run(&["trace", "run.jfr"]).status, Some(0));
    assert!(
        fixture
            .run(&["trace", "run.jfr"])
            .stderr
            .contains("imported before")
    );
    assert_eq!(fs::read(fixture.out().join("scan.db")).unwrap(), scan);

    fixture.scan();
    assert_eq!(
        observed_calls(&fixture),
        ["observed shop.Main.main shop.Main.Plugin.run 12 5"]
    );
    let observed = fixture.lines("observed", &["kind", "name", "detail", "in_scan"]);
    assert!(
        observed.contains(&"call shop.Main.Plugin.run shop.Main.mark 1".to_owned()),
        "{observed:?}"
    );
    assert!(observed.iter().all(|row| !row.contains("never")));

    let whole = fs::read(fixture.root().join("run.jfr")).unwrap();
    let mut random = fastrand::Rng::with_seed(1);
    for round in 0..12 {
        let mut damaged = whole[..if round == 0 {
            whole.len() / 2
        } else {
            whole.len()
        }]
            .to_vec();
        let length = damaged.len();
        (0..round * 3).for_each(|_| damaged[random.usize(4..length)] = random.u8(..));
        fs::write(fixture.root().join("bad.jfr"), damaged).unwrap();
        let run = fixture.run(&["trace", "bad.jfr"]);
        assert!(
            round > 0 && run.status == Some(0) || run.stderr.contains("damaged or unfinished"),
            "{run:?}"
        );
    }
    fixture.run(&["trace", "--reset"]).success();
    assert_eq!(observed_calls(&fixture), [""; 0]);
}

const CONTROLLER: &str = r#"package shop;
import org.springframework.web.bind.annotation.*;
@RestController class Orders {
    org.springframework.jdbc.core.JdbcTemplate jdbc;
    @GetMapping("/orders/{id}") void one() { middle(); }
    @GetMapping("/orders/open") void open() {}
    @GetMapping("/unused") void unused() {}
    void middle() { load(); }
    void load() { jdbc.queryForList("select * from Orders"); }
    void hook() {}
}"#;

fn span(id: &str, parent: &str, kind: u8, attributes: &[(&str, &str)]) -> Value {
    let attributes = attributes
        .iter()
        .map(|(key, value)| json!({ "key": key, "value": { "stringValue": value } }));
    json!({ "traceId": "1", "spanId": id, "parentSpanId": parent, "kind": kind, "attributes": Vec::from_iter(attributes) })
}

#[test]
fn spans_mark_what_ran_and_add_what_the_scan_lacks() {
    let fixture = Fixture::scanned(&[("Orders.java", CONTROLLER)]);
    let get = |target, status| {
        span(
            "",
            "",
            2,
            &[
                ("http.method", "GET"),
                ("http.target", target),
                ("http.status_code", status),
            ],
        )
    };
    let first = [
        span(
            "a",
            "",
            2,
            &[
                ("http.request.method", "GET"),
                ("url.path", "/shop/orders/7"),
                ("url.query", "key=hunter22"),
            ],
        ),
        span(
            "b",
            "a",
            1,
            &[("code.namespace", "shop.Orders"), ("code.function", "one")],
        ),
        span("c", "b", 1, &[("code.function.name", "shop.Orders.load")]),
        span("d", "b", 1, &[("code.function.name", "shop.Orders.hook")]),
        span(
            "e",
            "c",
            3,
            &[(
                "db.statement",
                "select * from ORDERS join audit on pin = 'hunter22'",
            )],
        ),
        span(
            "f",
            "c",
            3,
            &[
                ("db.collection.name", "audit"),
                ("db.operation.name", "INSERT"),
            ],
        ),
        span(
            "g",
            "a",
            3,
            &[
                ("http.request.method", "GET"),
                ("url.full", "http://rates.test/unused"),
            ],
        ),
    ];
    let second = [
        get("/shop/orders/open", "200"),
        get("/shop/legacy/42?key=hunter22", "200"),
        get("/shop/a.css", "200"),
        get("/shop/typo", "404"),
    ];
    let lines = [&first[..], &second].map(|spans| {
        json!({ "resourceSpans": [{ "scopeSpans": [{ "spans": spans }] }] }).to_string()
    });
    fs::write(
        fixture.root().join("spans.json"),
        lines.join("\n") + "\n{\"resourceSpans\": [",
    )
    .unwrap();
    assert!(
        fixture
            .run(&["trace", "spans.json"])
            .stderr
            .contains("11 spans")
    );

    let observed = fixture.lines("observed", &["kind", "name", "detail", "in_scan"]);
    assert_eq!(
        observed[..6],
        [
            "endpoint GET /legacy/{id} - 0",
            "endpoint GET /orders/open - 1",
            "endpoint GET /orders/{id} - 1",
            "table Orders R 1",
            "table audit CR 0",
            "call shop.Orders.one shop.Orders.hook 0",
        ]
    );
    assert_eq!(
        observed_calls(&fixture),
        ["observed shop.Orders.one shop.Orders.hook 5 10"]
    );
    assert_eq!(
        fixture.answer(&["query", "endpoints", "--kind", "observed"])[0]["path"],
        "/legacy/{id}"
    );
    assert_eq!(
        fixture.lines("tables", &["name", "known_from"]),
        ["Orders use", "audit observed"]
    );
    let stored = fs::read_to_string(fixture.out().join("observed.json")).unwrap();
    assert!(!stored.contains("hunter22"));

    fixture
        .run(&["trace", "tree/Orders.java"])
        .refused("neither OTLP JSON nor a flight recording");
    assert_eq!(
        fs::read_to_string(fixture.out().join("observed.json")).unwrap(),
        stored
    );
    fixture
        .run(&["query", "--sql", "DELETE FROM observation"])
        .refused("only reads");
}
