use bridge::tools::OpenScan;
use bridge::tools::operations::{OPERATIONS, Operation, PAGE_BYTES};
use serde_json::{Value, json};

use super::{SECRETS, shop};

#[test]
fn every_operation_answers_and_none_gives_a_secret() {
    let fixture = shop();
    let scan = OpenScan::open(&fixture.out()).unwrap();
    let cases = [
        ("/overview", "2 endpoints"),
        (
            "/search:service PLACE",
            "method\tshop.OrderService.place\tshop/OrderService.java:6",
        ),
        ("/chain:POST#/orders", "C orders  shop/OrderService.java:11"),
        ("/impact orders", "endpoint\tPOST /orders\twrites"),
        (
            "/knowledge:POST#/ord*",
            "7|    if (order.getTotal() > 5000) {",
        ),
        (
            r#"/source {"file": "OrderService.java", "line": 10, "count": 2}"#,
            "10|String password = \"********\";",
        ),
        ("/plan", "Cost in all"),
        (
            "/business_rules:total",
            "BR-001: guard in shop.OrderService.place",
        ),
        ("/query", "endpoints: verb, path"),
        ("/query:tables", "stock\tuse"),
        ("/query:select statement from access", "insert into orders"),
    ];
    let mut unused = Vec::from_iter(OPERATIONS.iter().map(|it| it.name));
    for (command, expected) in cases {
        let (operation, arguments) = Operation::from_command(command).unwrap();
        let answer = operation.call(&scan, &arguments, PAGE_BYTES).unwrap();
        assert!(answer.contains(expected), "{command}: {answer}");
        assert!(
            !SECRETS.iter().any(|secret| answer.contains(secret)),
            "{answer}"
        );
        assert_eq!(operation.schema()["properties"]["page"]["type"], "integer");
        unused.retain(|name| *name != operation.name);
    }
    assert_eq!(unused, [""; 0]);
    let printed = fixture.run(&["context", "POST /orders"]).success();
    assert!(
        !SECRETS.iter().any(|secret| printed.contains(secret)),
        "{printed}"
    );
}

#[test]
fn answers_come_in_pages_and_bad_arguments_are_named() {
    let fixture = shop();
    let scan = OpenScan::open(&fixture.out()).unwrap();
    let call = |name: &str, arguments: Value| {
        let answer = Operation::named(name).and_then(|it| it.call(&scan, &arguments, 6));
        answer.unwrap_or_else(|error| format!("error: {error}"))
    };
    let endless = "with recursive c(n) as (select 1 union all select n + 1 from c) select n from c";
    assert_eq!(
        call("query", json!({"sql": endless, "page": 2})),
        "n\n4\n5\n6\n(there is more on page 3)\n"
    );
    for (name, arguments, cause) in [
        (
            "query",
            json!({"sql": "select 1", "page": 2}),
            "the last page is 1",
        ),
        ("query", json!({"sql": "delete from file"}), "only reads"),
        (
            "query",
            json!({"sql": "select zeroblob(900000000)"}),
            "too big",
        ),
        ("chain", json!({}), "'name' is missing"),
        ("chain", json!({"name": 7}), "'name' must be a text"),
        (
            "chain",
            json!({"name": "x", "depth": 1}),
            "no argument 'depth'",
        ),
        (
            "source",
            json!({"file": "app.properties"}),
            "no source file",
        ),
        (
            "source",
            json!({"file": "../out/decisions.yaml"}),
            "no source file",
        ),
        ("plan", json!({"slice": "x"}), "no slice has the id"),
        ("erase", json!({}), "no operation 'erase'"),
    ] {
        let answer = call(name, arguments);
        assert!(
            answer.starts_with("error: ") && answer.contains(cause),
            "{answer}"
        );
    }
}

#[test]
fn a_lookup_is_printed_in_the_format_that_was_asked_for() {
    let fixture = shop();
    let rows = |lookup| fixture.answer(&["ask", lookup]);
    assert_eq!(
        json!(rows("/search:service place")),
        json!([{"kind": "method", "name": "shop.OrderService.place", "file": "shop/OrderService.java", "line": 6}])
    );
    assert_eq!(rows("/impact:stock"), fixture.answer(&["impact", "stock"]));
    assert_eq!(
        rows("/chain:POST#/orders"),
        fixture.answer(&["chain", "POST /orders"])
    );
    assert!(rows("/search:absent").is_empty() && rows("/overview")[0]["text"].is_string());
    let csv = fixture.run(&["ask", "/query:select 1 as a, 'x,y' as b", "--format", "csv"]);
    assert_eq!(csv.success(), "a,b\n1,\"x,y\"\n");
}
