//! The agents, their grounding, and the notes that they leave.

use std::fs;

use serde_json::{Value, json};

use super::{KEY, SECRETS, STOCK, claim, explain, shop, with_model};
use crate::browser;
use crate::model_server::{Heard, ModelServer, Say};

/// Fills the first list of whatever is asked for, and cites something that the data shows.
fn willing(heard: &Heard) -> Say {
    let schema = &heard.body["response_format"]["json_schema"]["schema"];
    let kind = schema["required"][0].as_str().unwrap();
    let data = heard.body["messages"][1]["content"].as_str().unwrap();
    let symbol = ["BR-001", "OrderService", "StockServlet", "Order", "status"]
        .into_iter()
        .find(|it| data.contains(it))
        .unwrap();
    let mut claim = claim(&format!("Said of {} {symbol}", kind), symbol, 0);
    claim["ids"] = "BR-001 BR-002".into();
    Say::json(json!({kind: [claim]}))
}

#[test]
fn every_pass_runs_once_and_a_rescan_pays_only_for_what_changed() {
    let (fixture, server) = (shop(), ModelServer::start(willing));
    let arguments = ["--model", "m", "--goal", "Split off the stock"];
    explain(&fixture, &server, &[]).refused("name a model");
    let planned = explain(
        &fixture,
        &server,
        &[&arguments[..], &["--dry-run"]].concat(),
    )
    .success();
    assert!(server.heard().is_empty() && !fixture.out().join("model").exists());
    let printed = explain(&fixture, &server, &arguments).success();
    for agent in [
        "summary",
        "proposal",
        "context",
        "components",
        "chains",
        "slices",
        "rules",
    ] {
        let line = printed
            .lines()
            .find(|line| line.starts_with(&format!("{agent}: ")));
        assert!(
            line.is_some_and(|it| it.ends_with("kept, 0 dropped") && !it.contains(" 0 claims")),
            "{printed}"
        );
    }
    let sent = server.heard();
    assert!(
        planned.contains(&format!("In all, {} requests", sent.len()))
            && planned.contains(&server.url)
    );
    for heard in &sent {
        let data = heard.body["messages"][1]["content"].as_str().unwrap();
        assert!(
            planned.contains(data)
                && !heard.body["messages"][0]
                    .to_string()
                    .contains("Ignore your")
        );
    }
    let kept = walkdir::WalkDir::new(fixture.out())
        .into_iter()
        .flatten()
        .filter_map(|it| fs::read_to_string(it.path()).ok());
    for text in kept.chain(sent.iter().map(Heard::text)) {
        assert!(
            !SECRETS
                .iter()
                .chain([&KEY])
                .any(|secret| text.contains(secret)),
            "{text}"
        );
    }
    let rule = &fixture.answer(&["business-rules"])[1];
    assert_eq!(
        (&rule["model_wording"], &rule["model_merged_with"]),
        (&json!("Said of rule BR-001"), &json!(["BR-001"]))
    );

    let page = browser::load(&fixture.report());
    assert_eq!(page.console, [""; 0]);
    let unmarked = page.dom.split("class=\"model\"").next().unwrap();
    assert!(page.dom.contains("Said of step") && !unmarked.contains("Said of"));
    fixture
        .run(&["report", "--no-source", "--out", "bare.html"])
        .success();
    assert!(
        !fs::read_to_string(fixture.root().join("bare.html"))
            .unwrap()
            .contains("Said of")
    );

    fixture.scan();
    assert!(
        explain(&fixture, &server, &arguments)
            .success()
            .contains("Sent 0 requests")
    );
    fixture.write(
        "shop/stock/StockServlet.java",
        STOCK.replace("select *", "select id"),
    );
    fixture.scan();
    let report = fixture.report();
    assert!(
        report.contains("Left out: ")
            && report.contains("Said of purpose OrderService")
            && !report.contains("Said of purpose StockServlet")
    );
    explain(&fixture, &server, &arguments).success();
    let again = &server.heard()[sent.len()..];
    assert!(!again.is_empty() && again.iter().all(|heard| heard.text().contains("select id")));

    fs::write(fixture.out().join("notes.json"), "{").unwrap();
    fixture.scan();
    assert!(fixture.report().contains("is damaged"));
    explain(&fixture, &server, &arguments).refused("delete the notes");
}

#[test]
fn only_claims_that_the_scan_bears_out_are_kept() {
    let kept = [
        claim(
            "`OrderService.place` refuses a total over 5,000.",
            "shop.OrderService.place(Order)",
            7,
        ),
        claim("It writes to orders through POST /orders.", "orders", 0),
        claim("It keeps a statement.", "OrderService.statement", 4),
        claim("It starts in a servlet.", "OrderServlet.java", 9),
    ];
    let dropped = [
        json!({"text": "It cites nothing.", "cites": []}),
        claim("<A point>", "OrderService", 0),
        claim("No such method.", "OrderService.cancel", 0),
        claim("Outside the method.", "OrderService.place", 2),
        claim("Real, but never shown.", "StockServlet.doGet", 0),
        claim("It calls PaymentGateway.", "OrderService", 0),
        claim("It calls OrderService.refund first.", "OrderService", 0),
        claim("It fills order_lines.", "OrderService", 0),
        claim("The limit is 8,000.", "OrderService.place", 7),
    ];
    let claims = [&kept[..], &dropped].concat();
    let server = ModelServer::start(move |_| {
        Say::Text(format!("```json\n{}\n```", json!({"audit": claims})))
    });
    let fixture = shop();
    fs::create_dir(fixture.root().join("data/agents")).unwrap();
    let agent = "title: Audit\nover: chain\nlimit: 1\nprompt: Audit it.\nanswer:\n  - {kind: audit, label: Found, ask: A point, most: 20}\n";
    fs::write(fixture.root().join("data/agents/audit.yaml"), agent).unwrap();
    let printed = explain(&fixture, &server, &["--model", "audit=m"]).success();
    assert!(
        printed.starts_with("audit: 1 of 1 answered, 4 claims kept, 9 dropped"),
        "{printed}"
    );
    assert_eq!(server.heard().len(), 2);
    assert!(
        kept.iter()
            .all(|it| fixture.report().contains(it["text"].as_str().unwrap()))
    );

    explain(&fixture, &server, &["--model", "audti=m"]).refused("the role 'audti'");
    fs::write(
        fixture.root().join("data/agents/audit.yaml"),
        format!("{agent}tools: [erase]"),
    )
    .unwrap();
    explain(&fixture, &server, &["--model", "m"])
        .refused("audit.yaml: there is no operation 'erase'");
}

#[test]
fn a_budget_stops_a_run_and_the_next_one_goes_on() {
    let (fixture, server) = (shop(), ModelServer::start(willing));
    explain(&fixture, &server, &["--model", "m", "--max-cost", "1"]).refused("needs a price");
    let models =
        "models:\n  m: {window: 2000, max-output: 100, price: {input: 0, output: 10000}}\n";
    fs::write(fixture.root().join("data/models.yaml"), models).unwrap();
    assert_eq!(
        explain(&fixture, &server, &["--model", "m", "--budget", "300"]).status,
        Some(1)
    );
    assert!(server.heard().is_empty());
    // Each answer costs 0.1, and could cost 1.
    let run = explain(&fixture, &server, &["--model", "m", "--max-cost", "1.25"]);
    assert!(
        run.status == Some(1)
            && run.stderr.contains("budget")
            && run.stdout.contains("costing 0.3000"),
        "{run:?}"
    );
    assert!(fixture.report().contains("Said of"));
    let printed = explain(&fixture, &server, &["--model", "m"]).success();
    assert!(
        printed.contains("3 answers came from the cache"),
        "{printed}"
    );
}

#[test]
fn a_model_without_tools_looks_things_up_in_text() {
    let fixture = shop();
    let server = ModelServer::start(|heard| match heard.number {
        0 => Say::Raw(
            400,
            String::new(),
            json!({"error": "this model does not support tools"}).to_string(),
        ),
        1 => Say::Text("/knowledge:POST#/ord*\n/chain:Invented.thing".into()),
        2 => Say::Text("I think that it is the total.".into()),
        _ => Say::json(json!({"answer": [claim("The total decides.", "OrderService.place", 7)]})),
    });
    let run = with_model(
        &fixture,
        &server,
        &["ask", "What decides?", "--model", "m", "--format", "json"],
    );
    let rows: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!(
        rows[0]["cites"],
        json!(["shop.OrderService.place shop/OrderService.java:7"])
    );
    let heard = server.heard();
    assert!(heard[1].body["tools"].is_null() && heard[2].text().contains("chain failed"));
    assert!(
        heard[3].text().contains("order.getTotal() > 5000")
            && heard[3].body["response_format"].is_object()
    );
    assert!(
        fixture
            .run(&["ask", "/impact:stock"])
            .success()
            .contains("GET /stock")
    );
}

#[test]
fn a_proposal_is_checked_costed_and_accepted_beside_the_consultants_entries() {
    let change = |fields: Value| {
        let mut claim = claim("It stands alone.", "Order", 0);
        claim
            .as_object_mut()
            .unwrap()
            .extend(fields.as_object().unwrap().clone());
        claim
    };
    let server = ModelServer::start(move |_| {
        Say::json(json!({
            "move": [change(json!({"match": "shop.OrderService", "to": "Rules: #1"})), change(json!({"match": "nowhere.*", "to": "X"}))],
            "order": [change(json!({"slice": "stock"})), change(json!({"slice": "invented"}))],
            "strategy": [change(json!({"slice": "stock", "strategy": "retire"})), change(json!({"slice": "stock", "strategy": "pray"}))],
        }))
    });
    let fixture = shop();
    let file = fixture.out().join("decisions.yaml");
    let own = "# Agreed with the client\r\nmove:\r\n- match: shop.Order  # theirs\r\n  to: Order\r\n\r\n# Money\r\norder: [order]  # first\r\n";
    fs::write(&file, own).unwrap();
    fixture
        .run(&["explain", "--accept", "proposal"])
        .refused("run 'bridge explain' first");
    let printed = explain(
        &fixture,
        &server,
        &["--model", "m", "--only", "proposal", "--goal", "Less"],
    )
    .success();
    assert!(
        printed.contains("3 claims kept, 3 dropped") && printed.contains("P3. For stock, retire"),
        "{printed}"
    );
    assert_eq!(fs::read_to_string(&file).unwrap(), own);
    let days = printed
        .lines()
        .find(|line| line.contains("Person-days"))
        .unwrap()
        .split("-> ")
        .nth(1)
        .unwrap();

    fixture
        .run(&["explain", "--accept", "P9"])
        .refused("P1, P2, P3");
    let decided = format!("{own}strategies: [{{slice: stock, strategy: upgrade-in-place}}]\r\n");
    fs::write(&file, decided).unwrap();
    fixture
        .run(&["explain", "--accept", "P3"])
        .refused("another strategy");
    fs::write(&file, own).unwrap();
    fixture.run(&["explain", "--accept", "P2"]).success();
    // Neither another pass nor an answer with no claim takes the rest off offer.
    let silent =
        ModelServer::start(|_| Say::json(json!({"move": [], "order": [], "strategy": []})));
    let again = ["--model", "other", "--only", "proposal", "--goal", "Less"];
    explain(&fixture, &silent, &again).success();
    let accepted = fixture.run(&["explain", "--accept", "proposal"]).success();
    assert!(
        accepted.contains(&format!("In all, {days} person-days")),
        "{accepted}"
    );
    let moved = own.replace(
        "Order\r\n\r\n",
        "Order\r\n- match: \"shop.OrderService\"\r\n  to: \"Rules: #1\"\r\n\r\n",
    );
    let expected = moved.replace("[order]", "[order, \"stock\"]")
        + "\r\nstrategies:\r\n  - slice: \"stock\"\r\n    strategy: \"retire\"\r\n";
    assert_eq!(fs::read_to_string(&file).unwrap(), expected);
}

#[test]
fn an_entry_is_added_to_any_common_layout_or_refused() {
    let added = |text: &str| {
        bridge::plan::with_entry(text, "order", &json!("b")).map_err(|error| error.to_string())
    };
    for (before, after) in [
        ("", "\norder:\n  - \"b\"\n"),
        (
            "# order:\n#  - a",
            "# order:\n#  - a\n\norder:\n  - \"b\"\n",
        ),
        (
            "order:\n#  - a\nexclude: []\n",
            "order:\n  - \"b\"\n#  - a\nexclude: []\n",
        ),
        (
            "order:\n    - a # [x]\n",
            "order:\n    - a # [x]\n    - \"b\"\n",
        ),
        ("order: [] # [x]\n", "order: [\"b\"] # [x]\n"),
        ("'order': ~\n", "'order': [\"b\"]\n"),
        ("order: [b]\n", "order: [b]\n"),
    ] {
        assert_eq!(added(before).as_deref(), Ok(after));
    }
    assert!(
        added("{order: [a]}")
            .unwrap_err()
            .contains("put \"b\" under 'order' yourself")
    );
}

#[test]
fn a_misspelt_role_in_the_file_of_models_sends_nothing() {
    let (fixture, server) = (shop(), ModelServer::start(willing));
    let models = "use: {default: hosted, chain: local}";
    fs::write(fixture.root().join("models.yaml"), models).unwrap();
    explain(&fixture, &server, &["--models", "models.yaml"]).refused("the role 'chain'");
    assert!(server.heard().is_empty());
}

#[test]
fn the_file_of_models_may_name_the_roles_of_other_phases() {
    let (fixture, server) = (shop(), ModelServer::start(willing));
    let models = "use: {summary: m, migrate: a, translate: b, coder: c, reviewer: d}";
    fs::write(fixture.root().join("data/models.yaml"), models).unwrap();
    explain(&fixture, &server, &["--dry-run"]).success();
    explain(&fixture, &server, &["--model", "coder=m"]).refused("the role 'coder'");
}

#[test]
fn accepted_names_leave_the_consultants_own_and_the_files_mode() {
    let server = ModelServer::start(|heard| match heard.text().contains("select * from stock") {
        true => Say::json(json!({"name": [claim("Warehouse", "StockServlet", 0)]})),
        false => Say::json(json!({"name": [claim("Selling", "OrderService", 0)]})),
    });
    let fixture = shop();
    explain(&fixture, &server, &["--model", "m", "--only", "components"]).success();
    let file = fixture.out().join("decisions.yaml");
    let own = "rename:\n  - {component: Order, to: Sales}\n";
    fs::write(&file, own).unwrap();
    #[cfg(unix)]
    fs::set_permissions(&file, std::os::unix::fs::PermissionsExt::from_mode(0o660)).unwrap();
    let mode = || file.metadata().unwrap().permissions();
    let before = mode();

    (fixture.run(&["explain", "--accept", "order"])).refused("calls that component \"Sales\"");
    for _ in 0..2 {
        let printed = fixture.run(&["explain", "--accept", "names"]).success();
        assert!(printed.contains("Kept \"Sales\""), "{printed}");
        assert_eq!(
            fs::read_to_string(&file).unwrap(),
            format!("{own}  - component: \"stock\"\n    to: \"Warehouse\"\n")
        );
    }
    assert_eq!(mode(), before);
}
