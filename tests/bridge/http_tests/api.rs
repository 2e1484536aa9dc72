use serde_json::Value;

use super::server::{Reply, Server};
use super::{assert_passes, read, replay};
use crate::support::Fixture;

const CONTROLLER: &str = r#"
package shop;
import java.util.*;
import javax.validation.constraints.*;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.web.bind.annotation.*;

@RestController @RequestMapping("/orders")
public class Orders {
    enum Status { OPEN, PAID }
    static class Order { @NotNull @Size(max = 3) String code; int count; }
    JdbcTemplate jdbc;
    List<String> visits = new ArrayList<>();

    @GetMapping Object list(@RequestParam(required = false) Status status, @RequestParam("size") @Min(2) @Max(50) int n) {
        return jdbc.queryForList("select * from orders");
    }
    @GetMapping("/{id}") Object one(@PathVariable long id) { return jdbc.queryForList("select * from orders where id = ?", id); }
    @GetMapping("/{id}/touch") void touch(@PathVariable long id) { mark(id); }
    @GetMapping("/visit") void visit() { visits.add("x"); }
    @GetMapping("/tidy") void tidy() { new java.io.File("old").delete(); }
    @PostMapping Object add(@RequestBody Order order) { return order; }
    void mark(long id) { jdbc.update("update orders set seen = 1 where id = ?", id); }
}"#;

pub fn scanned() -> Fixture {
    Fixture::scanned(&[("src/main/java/shop/Orders.java", CONTROLLER)])
}

pub fn serve() -> Server {
    Server::start(|asked| match asked.target.split('?').next().unwrap() {
        "/orders" => Reply::new(200, "application/json", r#"[{"id":4711}]"#),
        "/orders/4711" => Reply::new(200, "application/json", r#"{"id":4711}"#),
        _ => Reply::new(404, "text/plain", "No"),
    })
}

fn sent(server: &Server) -> Vec<String> {
    let line = |it: super::server::Asked| {
        format!(
            "{} {} {}",
            it.method,
            it.target,
            String::from_utf8_lossy(&it.body)
        )
    };
    server
        .asked()
        .into_iter()
        .map(|it| line(it).trim().to_owned())
        .collect()
}

#[test]
fn only_reads_are_sent_with_real_ids_and_the_limits_of_each_parameter() {
    let (fixture, server) = (scanned(), serve());
    let run = fixture.run(&[
        "tests",
        "api",
        "--url",
        &server.url,
        "--out",
        "suite",
        "--format",
        "json",
    ]);
    let rows: Vec<Value> = serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{run:?}"));
    let drafts = rows.iter().filter(|row| row["result"] == "draft");
    let mut drafts = Vec::from_iter(
        drafts.map(|row| format!("{}: {}", row["endpoint"], row["reason"]).replace('"', "")),
    );
    drafts.sort();
    assert_eq!(
        drafts,
        [
            "GET /orders/tidy: its chain calls java.io.File.delete",
            "GET /orders/visit: its chain changes shop.Orders.visits",
            "GET /orders/{id}/touch: its chain can write to orders",
            "POST /orders: its verb is POST",
        ]
    );
    assert_passes(replay(&fixture, &server.url, &[]));
    assert!(read(&fixture, "suite/results.xml").contains("skipped=\"4\""));
    let sent = sent(&server);
    let wanted = [
        "",
        "?size=1",
        "?size=2",
        "?size=50",
        "?size=51",
        "?size=x",
        "?status=PAID&size=2",
        "/4711",
        "/987654321",
    ];
    for target in wanted {
        assert!(
            sent.contains(&format!("GET /orders{target}")),
            "no {target} in {sent:?}"
        );
    }
    assert!(
        sent.iter().all(|it| !["POST", "touch", "visit", "tidy"]
            .iter()
            .any(|word| it.contains(word))),
        "{sent:?}"
    );
}

#[test]
fn a_read_that_changes_what_later_requests_see_is_held_back() {
    let source = r#"import java.util.*; import org.springframework.web.bind.annotation.*;
        class Day { boolean closed; void setClosed(boolean it) { closed = it; } }
        @RestController class Till {
            static Deque<String> queue; static Map<String, String> names; static Day day; static String owner;
            static java.util.concurrent.atomic.AtomicLong count;
            @GetMapping("/held1") void a() { queue = new ArrayDeque<>(); }
            @GetMapping("/held2") void b() { queue.removeFirst(); }
            @GetMapping("/held3") void c() { count.getAndAdd(10); }
            @GetMapping("/held4") void d() { day.closed = true; }
            @GetMapping("/held5") void e() { day.setClosed(true); }
            @GetMapping("/held6") void f(@RequestParam String name) { if (owner == null) owner = name.trim(); }
            @GetMapping("/held7") void g() { if (day == null) return; day = new Day(); }
            @GetMapping("/sent1") Object h() { if (day == null) { Day made = new Day(); day = made; } return day; }
            @GetMapping("/sent2") Object i() { owner.replace("a", "b"); return names.keySet(); } }
        @RestController @org.springframework.context.annotation.Scope("prototype") class Form {
            String title;
            @GetMapping("/sent3") void j() { title = "x"; } }"#;
    let fixture = Fixture::scanned(&[("src/main/java/Till.java", source)]);
    let server = Server::start(|_| Reply::new(200, "text/plain", "Yes"));
    assert_passes(fixture.run(&["tests", "api", "--url", &server.url, "--out", "suite"]));
    let mut sent = sent(&server);
    sent.sort();
    sent.dedup();
    assert_eq!(sent, ["GET /sent1", "GET /sent2", "GET /sent3"]);
}

#[test]
fn writes_are_sent_where_they_are_allowed() {
    let (fixture, server) = (scanned(), serve());
    let generate = |allowed| {
        fixture.run(&[
            "tests",
            "api",
            "--url",
            &server.url,
            "--out",
            "suite",
            "--allow",
            allowed,
        ])
    };
    generate("PUT /orders").refused("no endpoint matches");
    assert_passes(generate("POST /orders"));
    let sent = sent(&server);
    for body in [
        r#"{"code":"a","count":1}"#,
        r#"{"count":1}"#,
        r#"{"code":"aaaa","count":1}"#,
    ] {
        assert!(
            sent.contains(&format!("POST /orders {body}")),
            "no {body} in {sent:?}"
        );
    }
    assert!(sent.iter().all(|it| !it.contains("touch")));
    fixture
        .run(&["tests", "api", "--url", &server.url, "--out", "tree/tests"])
        .refused("inside the scanned folder");
}
