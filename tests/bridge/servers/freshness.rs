//! After any change, a server answers as a new scan would.

use std::fs::{self, File};

use bridge::tools::OpenScan;
use bridge::tools::operations::{Operation, PAGE_BYTES};
use serde_json::json;

use super::{Peer, SERVICE, SERVICE_PATH, SERVLET, assert_holds, shop};
use crate::support::Fixture;

/// Those that need only chains come first, so that both kinds of scan are compared.
const LOOKUPS: &[&str] = &[
    "/search:o",
    "/chain:GET#/*",
    r#"/chain {"name": "GET /*", "all": true}"#,
    "/impact:orders",
    "/impact:OrderService",
    "/context:GET#/*",
    "/source:OrderService.java",
    "/overview",
    "/plan",
    "/query:files",
    "/query:calls",
    "/query:types",
    "/query:findings",
    "/query:access",
    "/query:select kind, condition, line from business_rules",
];

#[track_caller]
fn assert_like_a_new_scan(fixture: &Fixture, server: &mut Peer) {
    let lookups = LOOKUPS
        .iter()
        .map(|it| Operation::from_command(it).unwrap());
    // Asked first, so that no time passes after the change.
    let served = Vec::from_iter(
        lookups
            .clone()
            .map(|(it, given)| server.try_call(it.name, given)),
    );
    fixture.scan();
    let scan = OpenScan::open(&fixture.out()).unwrap();
    for ((operation, arguments), served) in lookups.zip(served) {
        let expected = operation.call(&scan, &arguments, PAGE_BYTES);
        assert_eq!(
            served,
            expected.map_err(|error| format!("{error:#}")),
            "{arguments}"
        );
    }
}

#[test]
fn edited_added_moved_and_deleted_files_are_noticed() {
    let fixture = shop();
    let mut server = Peer::mcp(&mut fixture.command(&["mcp", "tree"]));
    let changes: [&dyn Fn(); 5] = [
        &|| {
            fixture.write(
                "a/Clock.java",
                "class Clock { String home = \"C:\\\\shop\\\\logs\"; java.util.Vector old; }",
            )
        },
        &|| {
            fixture.write(
                SERVICE_PATH,
                SERVICE.replace(
                    "public void find",
                    "void other() {}\n@lombok.Getter int size;\npublic void find",
                ),
            )
        },
        &|| {
            fixture.write(
                "new/deep/Second.java",
                SERVLET
                    .replace("OrderServlet", "Second")
                    .replace("/orders/*", "/second"),
            );
            fixture.write("lombok.config", "lombok.accessors.fluent = true");
        },
        &|| {
            fs::create_dir_all(fixture.tree().join("src/test")).unwrap();
            fs::rename(
                fixture.tree().join("a"),
                fixture.tree().join("src/test/java"),
            )
            .unwrap();
        },
        &|| fs::remove_file(fixture.tree().join(SERVICE_PATH)).unwrap(),
    ];
    for change in changes {
        change();
        assert_like_a_new_scan(&fixture, &mut server);
    }
}

#[test]
fn an_edit_that_keeps_the_size_and_the_time_is_noticed() {
    let fixture = shop();
    let mut server = Peer::mcp(&mut fixture.command(&["mcp", "tree"]));
    let path = fixture.tree().join(SERVICE_PATH);
    let time = path.metadata().unwrap().modified().unwrap();
    for table in ["orders", "ordera", "orderb"] {
        fixture.write(
            SERVICE_PATH,
            SERVICE.replace("from orders", &format!("from {table}")),
        );
        File::options()
            .write(true)
            .open(&path)
            .unwrap()
            .set_modified(time)
            .unwrap();
        assert_holds(
            &server.call("chain", json!({"name": "GET /orders/*"})),
            &format!("R {table}"),
        );
    }
    let has_phase = |server: &Peer, phase| server.notices.iter().any(|it| it["message"] == phase);
    assert!(has_phase(&server, "Following chains") && !has_phase(&server, "Evaluating rules"));

    server.call("scan", json!({}));
    fixture.write(".git/index", "not part of the system");
    server.call("plan", json!({}));
    fixture.write(".git/index", "still not part of it");
    server.call("plan", json!({}));
    assert!(server.notices.is_empty());
}

#[test]
fn decisions_are_followed_and_a_broken_file_costs_only_the_plan() {
    let fixture = shop();
    let mut server = Peer::mcp(&mut fixture.command(&["mcp", "tree", "--out", "out"]));
    let component = server.call(
        "query",
        json!({"sql": "select component from types limit 1"}),
    );
    let decisions = fixture.out().join("decisions.yaml");
    let rename = format!(
        "rename:\n  - {{component: {}, to: Renamed}}\n",
        component.lines().last().unwrap()
    );
    fs::write(&decisions, "rename: [").unwrap();
    assert_holds(
        &server.try_call("plan", json!({})).unwrap_err(),
        "decisions.yaml",
    );
    assert_holds(
        &server.call("impact", json!({"name": "orders"})),
        "GET /orders/*",
    );
    fs::write(&decisions, &rename).unwrap();
    assert_holds(&server.call("overview", json!({})), "Renamed");
    server.call("scan", json!({}));
    assert_holds(&fixture.report(), "Renamed");
    assert_eq!(fs::read_to_string(decisions).unwrap(), rename);
}

#[test]
fn an_imported_trace_shows_in_the_next_query() {
    let fixture = shop();
    let mut server = Peer::mcp(&mut fixture.command(&["mcp", "tree", "--out", "out"]));
    let tables = json!({"table": "tables"});
    assert!(!server.call("query", tables.clone()).contains("audit"));
    let statement = json!({"key": "db.statement", "value": {"stringValue": "select * from audit"}});
    let span = json!({"traceId": "01", "spanId": "02", "kind": 3, "attributes": [statement]});
    let trace = json!({"resourceSpans": [{"scopeSpans": [{"spans": [span]}]}]});
    fs::write(fixture.root().join("spans.json"), trace.to_string()).unwrap();
    fixture.run(&["trace", "spans.json", "--scan", "out"]);
    assert_holds(&server.call("query", tables), "audit");
    let write = json!({"sql": "delete from observation"});
    assert_holds(&server.try_call("query", write).unwrap_err(), "only reads");
}
