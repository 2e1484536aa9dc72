//! The report of a scanned system, as a reader uses it.

use std::fs;

use crate::browser::drive;
use crate::report::{assert_says, text_of};
use crate::support::Fixture;

const CONTROLLER: &str = r#"package shop.orders;
import org.springframework.web.bind.annotation.*;
@RestController
public class OrderController { // MARKED_COMMENT </script><img src=x>
    private final OrderStore store = new OrderStore();
    @PostMapping("/orders")
    public void place() throws Exception {
        store.insert();
        new java.net.URL("http://marked-host.example/rates").openConnection();
    }
    @GetMapping("/orders/count")
    public int count() { return 0; }
}
"#;

const STORE: &str = r#"package shop.orders;
import javax.xml.bind.JAXBContext; // MARKED_SNIPPET
public class OrderStore {
    String password = "Tr0ub4dor-77";
    java.sql.Connection connection;
    void insert() throws Exception {
        connection.prepareStatement("INSERT INTO orders (id) VALUES ('MARKED_SQL')").execute();
    }
}
"#;

const PAGE: &str = r#"<html><head><title>MARKED_TITLE</title>
<script src="https://marked-cdn.example/marked-widget-1.2.js"></script></head>
<a href="marked-link.do">Gone</a><form action="/orders" method="post"></form></html>"#;

const RULE: &str = r#"
- ruleID: old-binding
  description: Replace the XML binding
  category: mandatory
  effort: 3
  message: "Found {{matchingText}} here"
  links:
    - {title: Guide, url: "https://guide.example/binding"}
    - {title: Not a page, url: "file:///guide"}
  when:
    builtin.filecontent: {pattern: "MARKED_S(NIPPET|QL)"}
"#;

const STORE_PATH: &str = "src/shop/orders/OrderStore.java";

fn shop() -> Fixture {
    let fixture = Fixture::new(&[
        ("src/shop/orders/OrderController.java", CONTROLLER),
        (STORE_PATH, STORE),
        ("web/index.jsp", PAGE),
        ("schema.sql", "CREATE TABLE orders (id int); -- MARKED_DDL"),
    ]);
    fs::write(fixture.root().join("rule.yaml"), RULE).unwrap();
    let scan = [
        "scan",
        "tree",
        "--out",
        "out",
        "--no-bundled-rules",
        "--rules",
        "rule.yaml",
    ];
    fixture.run(&scan).success();
    fixture
}

fn render_again(fixture: &Fixture, options: &[&str]) -> String {
    let (scan, file) = (fixture.out(), fixture.root().join("again.html"));
    let places = [
        "report",
        "--scan",
        scan.to_str().unwrap(),
        "--out",
        file.to_str().unwrap(),
    ];
    let run = fixture.run(&[&places[..], options].concat());
    assert_eq!(run.status, Some(0), "{run:?}");
    fs::read_to_string(file).unwrap()
}

#[test]
fn clicks_lead_from_the_context_to_a_source_line() {
    let steps = r##"
        await click("#summary .shape.system");
        await click(".shape.container");
        await click(".shape.component");
        say(visible(".crumbs a").length);
        await click(".shape.type", "OrderController");
        read("#panel .marked");
        await key("Escape");
        await click(".arrow");
        read("#panel h2");
        await click(".crumbs a", "Context");
        read(".c4 .title");
        say(visible("#panel, img").length);
    "##;
    let said = drive(&shop().report(), steps);
    assert_eq!(
        said[..3],
        [
            "4",
            "public class OrderController { // MARKED_COMMENT </script><img src=x>",
            "OrderController → OrderStore"
        ]
    );
    assert!(said[3].ends_with("system context"), "{said:?}");
    assert_eq!(said[4], "0");
}

#[test]
fn search_finds_a_table_and_its_chain_ends_at_the_statement() {
    let steps = r##"
        await key("/");
        say(document.activeElement.id);
        await type("#search", "ORDERS");
        await click("#panel a[href*=table]");
        await click("#panel a", "POST /orders");
        say(visible(".chain code, .chain b").map((step) => step.textContent).join(" > "));
        await click(".chain .leaf button");
        read(".chain .marked");
        await click("nav a", "Data access");
        read(".matrix .writes");
    "##;
    assert_eq!(
        drive(&shop().report(), steps),
        [
            "search",
            "OrderController.place > OrderStore.insert > orders C",
            r#"connection.prepareStatement("INSERT INTO orders (id) VALUES ('********')").execute();"#,
            "C"
        ]
    );
}

#[test]
fn a_finding_shows_its_line_its_advice_and_only_web_links() {
    let steps = r##"
        await click("nav a", "Findings");
        await click(".choices a", "By entry point");
        say(visible("section td a").map((link) => link.textContent));
        await click(".choices a", "By rule");
        await click("section td a", "Replace the XML binding");
        await click("#panel td a", "OrderStore.java:2");
        read("#panel .marked");
        read("#panel .advice");
        say(visible("#panel li a").map((link) => link.href));
    "##;
    assert_eq!(
        drive(&shop().report(), steps),
        [
            "POST /orders",
            "import javax.xml.bind.JAXBContext; // MARKED_SNIPPET",
            "Found MARKED_SNIPPET here",
            "https://guide.example/binding"
        ]
    );
}

#[test]
fn every_page_of_both_samples_opens_its_links_and_sorts() {
    let steps = r##"
        const kinds = new Set();
        for (const page of visible("nav a")) {
            await press(page);
            const links = visible("section a[href^='#?open=']");
            for (const link of links.filter((_, place) => place % Math.ceil(links.length / 6) === 0)) {
                await press(link);
                kinds.add(find("#panel .toolbar small").textContent);
            }
        }
        say([...kinds].sort().join(";"));
        await click("nav a", "Complexity");
        const firstNumber = () => Number(find("section td.number").textContent);
        const highest = firstNumber();
        await click("section th.number button");
        await click("section th.number button");
        say(firstNumber() < highest);
        await type("section .filter", "no such method");
        say(find("section tbody").rows.length);
    "##;
    for sample in ["coop-lending", "freight-desk"] {
        let fixture = Fixture::new(&[]);
        fixture.scan_folder(format!("{}/samples/{sample}", env!("CARGO_MANIFEST_DIR")));
        let page = fixture.report();
        assert!(!page.contains(env!("CARGO_MANIFEST_DIR")));
        let said = drive(&page, steps);
        assert_says(
            &said[0],
            &["Entry point", "File", "Slice", "Source", "Table"],
        );
        assert!(!said[0].contains("Link"), "a link is broken: {said:?}");
        assert_eq!(said[1..], ["true", "0"]);
    }
}

#[test]
fn without_source_no_planted_text_is_left_and_the_cost_is_the_same() {
    let fixture = shop();
    let (whole, bare) = (fixture.report(), render_again(&fixture, &["--no-source"]));
    for marker in [
        "MARKED_COMMENT",
        "MARKED_SNIPPET",
        "MARKED_SQL",
        "MARKED_DDL",
        "MARKED_TITLE",
        "marked-host",
        "marked-link",
    ] {
        assert!(whole.contains(marker), "no {marker} in the whole report");
    }
    for marker in ["marked_", "marked-", "insert into"] {
        assert!(!bare.to_lowercase().contains(marker), "{marker} is left");
    }
    assert!(!whole.contains("Tr0ub4dor") && !bare.contains("Tr0ub4dor"));
    let cost = |page| {
        text_of(page, "plan")
            .split_once("person-days")
            .unwrap()
            .0
            .to_owned()
    };
    assert_eq!(cost(&whole), cost(&bare));
}

#[test]
fn a_changed_or_missing_source_is_said_to_be_so() {
    let steps = r##"
        await type("#search", "orders.OrderStore");
        await click("#panel td a");
        read("#panel .absent-source");
    "##;
    let fixture = shop();
    fixture.write(
        STORE_PATH,
        STORE.replace("class OrderStore {", "class OrderStore { // LATER"),
    );
    let page = render_again(&fixture, &[]);
    assert!(!page.contains("// LATER") && page.contains("MARKED_COMMENT"));
    assert_eq!(
        drive(&page, steps),
        ["OrderStore.java has changed since the scan, so its lines are not shown."]
    );

    fs::remove_dir_all(fixture.tree()).unwrap();
    let page = render_again(&fixture, &[]);
    assert!(page.contains("evidence shows only its file and line"));
    assert!(!page.contains("MARKED_COMMENT"));
}

#[test]
fn the_plan_shows_money_and_stale_decisions() {
    let fixture = shop();
    let decisions = "day-price: {amount: 999.99, currency: EUR}\norder: [nowhere]\n";
    fs::write(fixture.out().join(bridge::plan::DECISIONS_FILE), decisions).unwrap();
    let page = render_again(&fixture, &[]);
    assert_says(
        &text_of(&page, "summary"),
        &[
            "person-days",
            "00 EUR",
            "default assumptions",
            "Where to start",
        ],
    );
    assert_says(
        &text_of(&page, "plan"),
        &[
            "00 EUR",
            "Line 2: no slice has the id nowhere",
            "Wave 1",
            "Why this way",
            "Cost",
        ],
    );
}

#[test]
fn no_arrow_of_the_schema_passes_behind_a_box() {
    let schema = "create table a (id int, d int references d); create table b (a int references a, x int, y int, z int);
        create table c (a int references a, b int references b); create table e (a int references a);
        create table d (a int references a, b int references b, c int references c, e int references e);";
    let fixture = Fixture::scanned(&[("App.java", "class App { }"), ("schema.sql", schema)]);
    let steps = r##"
        await click("nav a", "Data access");
        const boxes = visible(".schema a[transform]").map((box) => [box.transform.baseVal[0].matrix, box.querySelector("rect").getBBox()]);
        const isCovered = ({ x, y }) => boxes.some(([{ e, f }, { width, height }]) => x > e + 1 && x < e + width - 1 && y > f && y < f + height);
        const points = (arrow) => Array.from({ length: 100 }, (_, step) => arrow.getPointAtLength(arrow.getTotalLength() * step / 100));
        say(visible(".schema path").length);
        say(visible(".schema path").flatMap(points).filter(isCovered).length);
    "##;
    assert_eq!(drive(&fixture.report(), steps), ["9", "0"]);
}
