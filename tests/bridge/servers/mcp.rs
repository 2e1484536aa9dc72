use std::fs;

use serde_json::{Value, json};
use walkdir::WalkDir;

use super::{Peer, SERVICE, assert_holds, shop};
use crate::support::Fixture;

#[test]
fn the_working_folder_is_scanned_at_first_use_and_every_lookup_answers() {
    let fixture = shop();
    let entries = || WalkDir::new(fixture.tree()).into_iter().count();
    let before = entries();
    let mut server = Peer::mcp(fixture.command(&["mcp"]).current_dir(fixture.tree()));
    let listed = server.ask("tools/list", json!({}));
    server.ask("resources/list", json!({}));
    assert!(!fixture.root().join("data").exists());

    let cases = [
        ("chain", json!({"name": "GET /orders/*"}), "R orders"),
        ("overview", json!({}), "1 endpoint"),
        ("search", json!({"words": "find"}), "shop.OrderService.find"),
        ("impact", json!({"name": "orders"}), "GET /orders/*"),
        (
            "context",
            json!({"name": "OrderService.find"}),
            "\"********\"",
        ),
        (
            "source",
            json!({"file": "OrderService.java"}),
            "amount > 5000",
        ),
        ("business_rules", json!({}), "BR-001"),
        ("plan", json!({}), "Cost in all"),
        ("query", json!({"table": "tables"}), "orders"),
        ("scan", json!({}), "report.html"),
    ];
    for (name, arguments, expected) in &cases {
        assert_holds(&server.call(name, arguments.clone()), expected);
        let has_scanned = server
            .notices
            .iter()
            .any(|it| it["message"] == "Reading files");
        assert_eq!(has_scanned, *name == "chain", "{name}");
    }
    for tool in listed["result"]["tools"].as_array().unwrap() {
        let name = tool["name"].as_str().unwrap();
        let writes = ["scan", "translate", "verify"].contains(&name);
        assert!(writes || cases.iter().any(|it| it.0 == name), "{name}");
        assert_eq!(tool["annotations"]["readOnlyHint"], !writes);
        assert_eq!(tool["inputSchema"]["type"], "object");
    }
    assert_eq!((server.close(), entries()), (Some(0), before));

    let served = fs::read_dir(fixture.root().join("data/served")).unwrap();
    let folder = served.flatten().next().unwrap().path();
    let rows = fixture.run(&["query", "tables", "--scan", folder.to_str().unwrap()]);
    assert_holds(&rows.success(), "orders");
}

#[test]
fn views_and_business_rules_are_resources() {
    let fixture = shop();
    let mut server = Peer::mcp(&mut fixture.command(&["mcp", "tree"]));
    let mut read = |uri: &str| server.ask("resources/read", json!({"uri": uri}));
    let text = |response: Value| {
        response["result"]["contents"][0]["text"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    let views = text(read("bridge://c4"));
    assert!(views.lines().count() >= 3, "{views}");
    for uri in views.lines().map(|line| line.split('\t').next().unwrap()) {
        assert_holds(&text(read(&uri.replace(".mmd", ".puml"))), "@startuml");
    }
    assert_holds(&text(read("bridge://c4/context.svg")), "<svg");
    assert_holds(&text(read("bridge://business-rules/1")), "amount > 5000");
    for uri in [
        "bridge://c4/../decisions.yaml",
        "bridge://c4/context.png",
        "bridge://business-rules/x",
        "file:///tree/app.properties",
    ] {
        assert_holds(&read(uri)["error"].to_string(), "there is no");
    }
    for resource in server.ask("resources/list", json!({}))["result"]["resources"]
        .as_array()
        .unwrap()
    {
        let response = server.ask("resources/read", json!({"uri": resource["uri"]}));
        assert!(!text(response).is_empty());
    }
}

#[test]
fn a_malformed_message_gets_an_error_before_and_after_the_greeting() {
    let fixture = shop();
    let mut server = Peer::start(&mut fixture.command(&["mcp", "tree"]));
    server.send_malformed_lines();
    assert!(server.ask("tools/list", json!({}))["error"].is_object());
    server.greet();
    server.send_malformed_lines();
    assert_eq!(
        server.ask("no/such/method", json!({}))["error"]["code"],
        -32601
    );
    for call in [
        json!({"name": "erase"}),
        json!({"name": 7}),
        json!([1]),
        json!("text"),
    ] {
        assert!(server.ask("tools/call", call)["error"].is_object());
    }
    assert_holds(
        &server.try_call("chain", json!({})).unwrap_err(),
        "'name' is missing",
    );
    assert!(!fixture.root().join("data").exists());

    // A script that sends its requests and closes the pipe still gets its answers.
    server.request("tools/call", json!({"name": "overview"}));
    assert_eq!(server.close(), Some(0));
    assert_holds(&server.wait().to_string(), "1 endpoint");
}

#[test]
fn a_cancelled_call_gets_no_answer_and_the_next_one_does() {
    let call =
        json!({"jsonrpc": "2.0", "id": "gone", "method": "tools/call", "params": {"name": "plan"}});
    let cancel = json!({"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": "gone"}});
    // A server that the machine holds up may finish the call before it reads the next line.
    let is_cancelled = |_| {
        let fixture = shop();
        let mut server = Peer::mcp(&mut fixture.command(&["mcp", "tree"]));
        server.write(format!("{call}\n{cancel}"));
        server.request("tools/call", json!({"name": "plan"}));
        let first = server.wait();
        assert_holds(&first.to_string(), "Cost in all");
        assert_eq!(server.close(), Some(0));
        first["id"] != "gone"
    };
    assert!((0..5).any(is_cancelled));
}

#[test]
fn nothing_outside_the_folder_is_read_or_written() {
    let fixture = shop();
    let outside = fixture.root().join("outside");
    fs::create_dir(&outside).unwrap();
    fs::write(outside.join("Hidden.java"), "class Hidden { int marker; }").unwrap();
    let mut server = Peer::mcp(&mut fixture.command(&["mcp", "tree", "--out", "out"]));
    server.call("overview", json!({}));
    #[cfg(unix)]
    {
        use std::os::unix::fs::symlink;
        let service = fixture.tree().join(super::SERVICE_PATH);
        fs::remove_file(&service).unwrap();
        symlink(outside.join("Hidden.java"), service).unwrap();
        symlink(&outside, fixture.tree().join("door")).unwrap();
        server
            .try_call("source", json!({"file": "OrderService.java"}))
            .unwrap_err();
    }
    let absolute = outside.join("Hidden.java").display().to_string();
    for file in [
        "../outside/Hidden.java",
        "door/Hidden.java",
        &absolute,
        "app.properties",
    ] {
        server
            .try_call("source", json!({"file": file}))
            .unwrap_err();
    }
    assert_holds(
        &server.call("search", json!({"words": "hidden"})),
        "nothing was found",
    );
    let copy = outside.join("copy.db").display().to_string();
    for sql in [
        "delete from file".to_owned(),
        format!("attach '{copy}' as other"),
        format!("vacuum into '{copy}'"),
        "select 1; drop table file".to_owned(),
    ] {
        server.try_call("query", json!({"sql": sql})).unwrap_err();
    }
    let arguments = json!({"to": "csharp", "out": outside});
    assert_holds(
        &server.try_call("translate", arguments).unwrap_err(),
        "no argument 'out'",
    );
    server
        .try_call("translate", json!({"to": "../outside"}))
        .unwrap_err();
    assert_eq!(fs::read_dir(&outside).unwrap().count(), 1);
}

#[test]
fn a_folder_that_cannot_be_served_is_named() {
    let fixture = Fixture::new(&[]);
    fixture
        .run(&["mcp", "missing"])
        .refused("missing does not exist");
    fixture.run(&["mcp"]).refused("holds your data folder");
    fixture
        .run(&["mcp", "tree", "--out", "tree/out"])
        .refused("inside the scanned folder");
    fixture
        .run(&["mcp", "tree", "--target", "nowhere"])
        .refused("nowhere");
    let mut server = Peer::mcp(&mut fixture.command(&["mcp", "tree"]));
    assert_holds(
        &server.try_call("plan", json!({})).unwrap_err(),
        "no Java or C#",
    );
    fixture.write("OrderService.java", SERVICE);
    assert_holds(&server.call("query", json!({"table": "tables"})), "orders");
}

#[test]
fn a_part_is_translated_and_an_edit_to_it_is_kept_and_verified() {
    let fixture = shop();
    fixture.write(
        "Sum.java",
        "public class Sum { int of(int a) { return a + 1; } }",
    );
    let mut server = Peer::mcp(&mut fixture.command(&["mcp", "tree", "--out", "out"]));
    let part = json!({"to": "csharp", "only": "Sum"});
    assert_holds(&server.call("verify", part.clone()), "no errors");
    let files = WalkDir::new(fixture.out().join("csharp")).into_iter();
    let sum = files
        .flatten()
        .find(|it| it.file_name() == "Sum.cs")
        .unwrap();
    let mine = "class Sum { string password = \"hunter2-in-code\";\n int Of() => missing; }";
    fs::write(sum.path(), mine).unwrap();
    let refusal = server.try_call("verify", part.clone()).unwrap_err();
    assert_holds(&refusal, "verified as it stands");
    assert_holds(&refusal, "Sum.cs:2");
    fs::create_dir_all(fixture.out().join("migrations/orders")).unwrap();
    for (arguments, cause) in [
        (json!({}), "give 'to'"),
        (
            json!({"to": "java", "migration": "orders"}),
            "'migration' alone",
        ),
        (json!({"migration": "../csharp"}), "there are orders"),
        (json!({"migration": "orders"}), "name a slice"),
    ] {
        assert_holds(&server.try_call("verify", arguments).unwrap_err(), cause);
    }
    assert_holds(
        &server.try_call("translate", part).unwrap_err(),
        "was edited",
    );
    assert_eq!(fs::read_to_string(sum.path()).unwrap(), mine);
}
