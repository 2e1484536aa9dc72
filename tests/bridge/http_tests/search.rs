//! `tests api` finds limits, roles and later steps, so that a replay notices when one changes.

use std::collections::BTreeMap;

use super::server::{Asked, Reply, Server};
use super::{Proxy, assert_passes, read};
use crate::support::{Fixture, Run};

const SOURCE: &str = r#"
import java.math.BigDecimal;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.web.bind.annotation.*;

@RestController class Desk {
    static final BigDecimal DISCOUNT_AMOUNT = new BigDecimal("2345.50"), CLERK_LIMIT = new BigDecimal("777");
    static final int ADMIN_PIN = 86421;
    JdbcTemplate jdbc;

    @GetMapping("/fee") Object fee(@RequestParam BigDecimal amount) {
        return amount.compareTo(DISCOUNT_AMOUNT) > 0 || amount.intValue() == ADMIN_PIN;
    }
    @RequestMapping("/page") Object page(@RequestParam String note) { return note; }
    @GetMapping("/balance") Object balance(@RequestParam int card, @RequestParam String cardPin) { return card; }
    @GetMapping("/enter/{user}/{password}") Object enter(@PathVariable String password) { return password; }
    @PostMapping("/login") void login() {}
    @PostMapping("/logout") void logout() {}
    @PostMapping("/claims") void claim(@RequestParam int amount) { jdbc.update("insert into claims values (?)", amount); }
    @PostMapping("/claims/{id}/approve") void approve(@PathVariable long id) {
        BigDecimal amount = jdbc.queryForObject("select amount from claims where id = ?", BigDecimal.class, id);
        if (amount.compareTo(CLERK_LIMIT) <= 0) jdbc.update("update claims set ok = 1 where id = ?", id);
    }
}"#;

/// In hundredths, but for the clerk's.
#[derive(Clone, Copy)]
struct Limits {
    /// In the source.
    discount: i64,
    /// Only in the data; a charge appears above it.
    duty_free: i64,
    /// Only in a refusal.
    most: i64,
    clerk: i64,
}

const LIMITS: Limits = Limits {
    discount: 234_550,
    duty_free: 64_000,
    most: 437_125,
    clerk: 777,
};

fn serve(limits: Limits) -> Server {
    let (mut claims, mut sessions) = (Vec::new(), BTreeMap::new());
    let json = |status, body: String| Reply::new(status, "application/json", body);
    Server::start(move |asked: &Asked| {
        let path = Vec::from_iter(asked.target.split('?').next().unwrap().split('/').skip(1));
        let amount = asked
            .parameter("amount")
            .parse::<f64>()
            .map(|it| (it * 100.0).round() as i64);
        let cookie = asked.header("cookie").to_owned();
        let user: Option<String> = sessions.get(&cookie).cloned();
        match (&path[..], amount, user.as_deref()) {
            (["fee"], Ok(amount), _) if amount > limits.most => {
                json(400, r#"{"error":"At most 4,371.25, please"}"#.into())
            }
            (["fee"], Ok(amount), _) => {
                let (rate, duty) = (
                    if amount > limits.discount { 2 } else { 3 },
                    u8::from(amount > limits.duty_free),
                );
                json(200, format!(r#"{{"rate":{rate},"duty":{duty}}}"#))
            }
            (["page"], ..) => json(200, "{}".into()),
            (["login"], ..) if asked.parameter("password") == "letmein99" => {
                let cookie = format!("sid=s{}", sessions.len());
                sessions.insert(cookie.clone(), asked.parameter("user"));
                json(200, "{}".into()).with("Set-Cookie", &cookie)
            }
            (_, _, None | Some("")) => json(401, "{}".into()),
            (["logout"], ..) => {
                sessions.insert(cookie, String::new());
                json(200, "{}".into())
            }
            (["claims"], Ok(amount), _) => {
                claims.push(amount / 100);
                json(201, format!(r#"{{"id":{}}}"#, 499 + claims.len()))
            }
            (["claims", id, "approve"], _, Some(user)) => {
                match claims.get(id.parse::<usize>().unwrap_or(0).wrapping_sub(500)) {
                    Some(&amount) if amount <= limits.clerk || user == "boss" => {
                        json(200, "{}".into())
                    }
                    _ => json(409, "{}".into()),
                }
            }
            _ => json(400, "{}".into()),
        }
    })
}

fn run(fixture: &Fixture, arguments: &[&str], server: &Server) -> Run {
    let mut command = fixture.command(arguments);
    let passwords =
        ["CLERK", "BOSS"].map(|user| (format!("BRIDGE_SECRET_PASSWORD_{user}"), "letmein99"));
    Run::of(command.args(["--url", &server.url]).envs(passwords))
}

/// From the recording in `suite/`, into `made/`.
fn generate(fixture: &Fixture, options: &[&str], server: &Server) -> Run {
    let command = ["tests", "api", "--login", "suite", "--out", "made"];
    run(fixture, &[&command, options].concat(), server)
}

fn recorded() -> Fixture {
    let (fixture, server) = (
        Fixture::scanned(&[("src/main/java/Desk.java", SOURCE)]),
        serve(LIMITS),
    );
    let proxy = Proxy::start(&fixture, &server.url, &[]);
    for (user, target, form) in [
        ("clerk", "/login", "user=clerk&password=letmein99"),
        ("boss", "/login", "user=boss&password=letmein99"),
        ("clerk", "/page", "note=hello"),
        ("clerk", "/claims", "amount=20"),
        ("clerk", "/claims/500/approve", ""),
        ("clerk", "/logout", ""),
    ] {
        proxy.curl(user, target, &["-d", form]);
    }
    proxy.interrupt();
    fixture
}

#[test]
fn a_limit_that_moves_by_one_step_fails_the_replay() {
    let fixture = recorded();
    assert_passes(generate(
        &fixture,
        &["--allow-writes", "--variations", "150"],
        &serve(LIMITS),
    ));
    let recording = read(&fixture, "made/recording.jsonl");
    assert!(!recording.contains("86421") && !recording.contains("letmein99"));
    let replay = |limits| {
        run(
            &fixture,
            &["tests", "replay", "made", "--fail-fast"],
            &serve(limits),
        )
    };
    assert_passes(replay(LIMITS));
    for (limits, request) in [
        (
            Limits {
                discount: LIMITS.discount - 1,
                ..LIMITS
            },
            "GET /fee?amount=2345.50",
        ),
        (
            Limits {
                duty_free: LIMITS.duty_free + 1,
                ..LIMITS
            },
            "GET /fee?amount=640.01",
        ),
        (
            Limits {
                most: LIMITS.most - 1,
                ..LIMITS
            },
            "GET /fee?amount=4371.25",
        ),
        (
            Limits {
                clerk: LIMITS.clerk + 1,
                ..LIMITS
            },
            "/approve",
        ),
    ] {
        let report = replay(limits).stdout;
        assert!(
            report.contains(request) && report.contains(" 1 failed"),
            "{request}: {report}"
        );
    }
}

#[test]
fn recorded_writes_are_not_varied_unless_they_are_allowed() {
    let (fixture, server) = (recorded(), serve(LIMITS));
    assert_passes(generate(&fixture, &["--variations", "30"], &server));
    let asked = server.asked();
    let writes = asked
        .iter()
        .filter(|it| it.method != "GET")
        .map(|it| it.target.as_str());
    assert_eq!(
        Vec::from_iter(writes),
        [
            "/login",
            "/login",
            "/page",
            "/claims",
            "/claims/500/approve",
            "/logout",
            "/login"
        ]
    );
    let was_asked = |text: &str| asked.iter().any(|it| it.target.contains(text));
    assert!(was_asked("/fee?amount=2345.51") && was_asked("/balance?card="));
    assert!(!was_asked("cardPin") && !was_asked("/enter"));
}

#[test]
fn a_random_id_of_the_login_recording_is_replaced_by_the_live_one() {
    let source = r#"import org.springframework.web.bind.annotation.*;
        @RestController class Notes {
            @PostMapping("/notes") Object add() { return 1; }
            @GetMapping("/notes") Object one(@RequestParam String id) { return id; } }"#;
    let serve = |id: &'static str| {
        Server::start(move |asked| {
            let is_known =
                asked.method == "POST" || asked.parameter("id").trim().eq_ignore_ascii_case(id);
            let body = if asked.method == "POST" {
                format!(r#"{{"id":"{id}"}}"#)
            } else {
                "{}".into()
            };
            Reply::new(if is_known { 200 } else { 404 }, "application/json", body)
        })
    };
    let fixture = Fixture::scanned(&[("src/main/java/Notes.java", source)]);
    let proxy = Proxy::start(&fixture, &serve("5f0c9a7be1d2").url, &[]);
    proxy.curl("ann", "/notes", &["-d", ""]);
    proxy.curl("ann", "/notes?id=5f0c9a7be1d2", &[]);
    proxy.interrupt();
    assert_passes(generate(
        &fixture,
        &["--variations", "30"],
        &serve("c3a18d44f07e"),
    ));
    assert_passes(run(
        &fixture,
        &["tests", "replay", "made", "--learn"],
        &serve("9b6e02acd5f1"),
    ));
    assert!(!read(&fixture, "made/recording.jsonl").contains("5f0c9a7be1d2"));
}

#[test]
fn a_wrong_password_in_a_header_is_sent_only_where_it_was_recorded() {
    let serve = || Server::start(|_| Reply::new(401, "text/plain", "No"));
    let fixture = Fixture::scanned(&[("src/main/java/Desk.java", SOURCE)]);
    let proxy = Proxy::start(&fixture, &serve().url, &[]);
    proxy.curl("ann", "/fee?amount=5", &["-u", "ann:mistyped1"]);
    proxy.interrupt();
    let server = serve();
    assert_passes(generate(&fixture, &["--variations", "30"], &server));
    let asked = server.asked();
    let with_password = asked
        .iter()
        .filter(|it| !it.header("authorization").is_empty());
    assert!(asked.len() > 1 && with_password.count() == 1, "{asked:?}");
}
