use std::fs;

use super::server::{Reply, Server};
use super::{Proxy, assert_passes, read, replay, shop};
use crate::support::Fixture;

#[test]
fn a_visit_replays_elsewhere_without_stored_secrets_and_each_fault_is_named() {
    let fixture = Fixture::new(&[]);
    let log = shop::record(&fixture);
    assert!(
        log.contains(&format!("recorded {} requests", shop::REQUESTS)),
        "{log}"
    );
    shop::assert_no_secret(&log);
    shop::assert_no_secret(&read(&fixture, "suite/recording.jsonl"));

    let untouched = shop::start(2, "/shop", "");
    let without = fixture.run(&["tests", "replay", "suite", "--url", &untouched.url]);
    without.refused(
        "BRIDGE_SECRET_API_KEY (request 16 GET /feed?api_key=********), BRIDGE_SECRET_PASSWORD_ANN",
    );
    assert!(untouched.asked().is_empty());

    let unlearnt = replay(&fixture, &untouched.url, &[]);
    assert_eq!(unlearnt.status, Some(1));
    assert!(unlearnt.stdout.contains("FAILED 12 POST /api/orders\n  header location: expected \"/api/orders/10\", got \"/api/orders/20\""), "{unlearnt:?}");
    assert_passes(replay(
        &fixture,
        &shop::start(3, "/shop", "").url,
        &["--learn"],
    ));
    let rules = read(&fixture, "suite/varying.json");
    assert!(
        rules.contains("Hello ann, it is {{any date like 2031-02-11 01:11:00}} and you owe 12.50."),
        "{rules}"
    );
    shop::assert_no_secret(&rules);

    let moved = shop::start(745, "", "");
    assert_eq!(
        replay(&fixture, &moved.url, &[]).success(),
        format!("{} passed, 0 failed\n", shop::REQUESTS)
    );
    let orders = moved
        .asked()
        .into_iter()
        .filter(|it| it.target.starts_with("/api/orders"));
    let orders = Vec::from_iter(orders.map(|it| it.target + &String::from_utf8_lossy(&it.body)));
    assert_eq!(
        orders,
        [
            r#"/api/orders{"count":10}"#,
            r#"/api/orders{"count":3}"#,
            "/api/orders/7450",
            "/api/orders/7451"
        ]
    );

    let faults = [
        (
            "debt",
            "FAILED 4 GET /home\n  /p/text(): expected \"Hello ann",
        ),
        (
            "link",
            "/p[2]/a/@href: expected \"/logout\", got \"/elsewhere\"",
        ),
        (
            "session survives",
            "FAILED 9 GET /home\n  status: expected 401, got 200",
        ),
        (
            "other order",
            "FAILED 14 GET /api/orders/10\n  $.id: expected 10, got 4",
        ),
        (
            "date format",
            "$.placed: expected \"2031-02-11 01:11:00\", got \"12/31/2031\"",
        ),
        ("total", "$.total: expected 15, got \"15.00\""),
        (
            "accent",
            "/feed/item/text(): expected \"café\", got \"cafè\"",
        ),
        ("image", "FAILED 18 POST /upload\n  sha256: "),
    ];
    for (fault, message) in faults {
        let run = replay(&fixture, &shop::start(4, "/new", fault).url, &[]);
        assert!(
            run.status == Some(1) && run.stdout.contains(message),
            "{fault}: {}",
            run.stdout
        );
        let results = read(&fixture, "suite/results.xml");
        shop::assert_no_secret(&(run.stdout + &results));
        let results = roxmltree::Document::parse(&results).unwrap();
        let failures = results
            .descendants()
            .filter(|it| it.has_tag_name("failure"))
            .count();
        assert_eq!(
            results.root_element().attribute("failures"),
            Some(failures.to_string().as_str())
        );
    }
}

#[test]
fn secrets_are_found_in_any_place_and_spelling_and_in_earlier_pages() {
    let server = Server::start(|asked| match asked.target.as_str() {
        "/hint" => Reply::new(
            200,
            "text/html",
            "<p>Try Early-Bird9<script>post('/x', 'r4nd0m5cr1pt77')</script>",
        ),
        "/user" => Reply::new(
            200,
            "application/json",
            r#"{"name":"Ann","password":"st0red","pin":4711,"errors":{"password":"Is too short"}}"#,
        ),
        "/page" => Reply::new(
            200,
            "text/html",
            "<input type=password name=x value='prefilled'><a href='/s;jsessionid=5E55I0N1D?view=&amp;b=2'>s</a><a href='/r?token=l1nk-t0ken&amp;a=1'>r</a><!-- password=c0mment -->",
        ),
        _ => Reply::new(
            200,
            "text/html",
            "<p>You sent a&lt;b&amp;c&#39;d and a%3cb%26c%27d",
        ),
    });
    let fixture = Fixture::new(&[]);
    let utf16 = "<?xml version='1.0'?><a><password>w1de</password></a>"
        .encode_utf16()
        .flat_map(u16::to_le_bytes);
    fs::write(fixture.root().join("wide"), Vec::from_iter(utf16)).unwrap();
    let proxy = Proxy::start(&fixture, &server.url, &[]);
    let requests: &[(&str, &[&str])] = &[
        ("/hint", &[]),
        ("/user", &[]),
        ("/page", &[]),
        (
            "/a",
            &[
                "-d",
                "j_password=Early-Bird9",
                "-H",
                "X-CSRF-Token: r4nd0m5cr1pt77",
            ],
        ),
        (
            "/b",
            &["--data-urlencode", "ctl00$Main$PasswordBox=a<b&c'd"],
        ),
        ("/c", &["--json", r#"{"password": "br0ken""#]),
        (
            "/d",
            &[
                "-H",
                "Content-Type: text/xml",
                "-d",
                "<a><Password><![CDATA[cd4ta]]></Password><b pwd='4ttr'/></a>",
            ],
        ),
        ("/e", &["--data-urlencode", r#"data={"secret":"n3sted"}"#]),
        (
            "/f?key=qu3ry-key-0001&sort=name",
            &[
                "-H",
                "X-Api-Key: h3ader",
                "-e",
                "http://a.test/?access_token=r3ferer",
            ],
        ),
        ("/g", &["-H", "Cookie: remember=c00kie-value; lang=en"]),
        (
            "/h",
            &[
                "-H",
                "Content-Type: text/xml; charset=utf-16",
                "--data-binary",
                "@wide",
            ],
        ),
    ];
    for (target, options) in requests {
        proxy.curl("jar", target, options);
    }
    let log = proxy.interrupt();
    let stored = read(&fixture, "suite/recording.jsonl") + &log;
    #[rustfmt::skip]
    let secrets = [
        "5E55I0N", "Early", "r4nd0m", "st0red", ":4711", "prefilled", "l1nk", "c0mment", "%26c", "amp;c", "br0ken", "cd4ta", "4ttr",
        "n3sted", "qu3ry", "h3ader", "r3ferer", "c00kie", "w1de", "w\\u00001",
    ];
    for secret in secrets {
        assert!(!stored.contains(secret), "{secret} is in {stored}");
    }
    for kept in [
        "?view=&amp;b=2",
        "Is too short",
        "sort=name",
        "lang=en",
        "Ann",
    ] {
        assert!(stored.contains(kept), "{kept} is not in {stored}");
    }
    assert!(!log.contains("CSRF"), "the page supplies that token: {log}");
}

#[test]
fn a_killed_recording_keeps_what_it_has_and_is_never_replaced() {
    let server = Server::start(|asked| Reply::new(200, "text/plain", asked.target.clone()));
    let fixture = Fixture::new(&[]);
    let proxy = Proxy::start(&fixture, &server.url, &[]);
    for target in ["/a", "/b"] {
        proxy.curl("jar", target, &[]);
    }
    drop(proxy);
    let (path, whole) = (
        fixture.root().join("suite/recording.jsonl"),
        read(&fixture, "suite/recording.jsonl"),
    );
    fs::write(&path, format!("{whole}{{\"number\":3,\"sess")).unwrap();
    assert_eq!(
        replay(&fixture, &server.url, &[]).success(),
        "2 passed, 0 failed\n"
    );
    fixture
        .run(&["tests", "record", "--url", &server.url, "--out", "suite"])
        .refused("already holds a recording");

    fs::write(&path, whole.replace("\"session\"", "\"sessio\"")).unwrap();
    replay(&fixture, &server.url, &[]).refused("recording.jsonl:2 is damaged");
    fs::write(&path, whole.replace("\"version\":1", "\"version\":99")).unwrap();
    replay(&fixture, &server.url, &[]).refused("upgrade Bridge");
    fixture
        .run(&["tests", "replay", "tree", "--url", &server.url])
        .refused("not a folder that holds a recording");
    fixture
        .run(&[
            "tests",
            "replay",
            "suite",
            "--url",
            "http://me:secret@127.0.0.1",
        ])
        .refused("no login");
}

#[test]
fn a_request_that_hangs_costs_only_its_own_test() {
    let serve = |hanging: &'static str| {
        Server::start(move |asked| {
            if asked.target == hanging {
                Reply::never()
            } else {
                Reply::new(200, "text/plain", "ok")
            }
        })
    };
    // On a busy machine a sound request can miss a short limit too, so a longer one is tried next.
    let mut outcomes = Vec::new();
    let fixture = ["1", "10", "100"].into_iter().find_map(|seconds| {
        let (fixture, limit) = (Fixture::new(&[]), ["--timeout", seconds]);
        let proxy = Proxy::start(&fixture, &serve("/slow").url, &limit);
        let answers = ["/a", "/slow", "/b", "/c"].map(|target| proxy.curl("jar", target, &[]));
        proxy.interrupt();
        let run = replay(&fixture, &serve("/b").url, &limit);
        let silence = format!("no answer within {seconds} s\n");
        let is_right = answers == ["ok", &format!("Bridge: {silence}"), "ok", "ok"]
            && run.status == Some(1)
            && run.stdout == format!("FAILED 2 GET /b\n  {silence}2 passed, 1 failed\n");
        outcomes.push((answers, run));
        is_right.then_some(fixture)
    });
    let fixture = fixture.unwrap_or_else(|| panic!("{outcomes:?}"));

    // A socket that is bound and does not listen refuses every connection.
    let dead = tokio::net::TcpSocket::new_v4().unwrap();
    dead.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    replay(
        &fixture,
        &format!("http://{}", dead.local_addr().unwrap()),
        &[],
    )
    .refused("cannot connect");
}

#[test]
fn the_proxy_forwards_only_below_its_url() {
    let [system, other] = [(); 2].map(|()| Server::start(|_| Reply::new(200, "text/plain", "ok")));
    let fixture = Fixture::new(&[]);
    let proxy = Proxy::start(&fixture, &format!("{}/app", system.url), &[]);
    let elsewhere = format!("{}/app/x", other.url);
    assert!(
        proxy
            .curl("jar", "/x", &["--request-target", &elsewhere])
            .contains("forwards only to")
    );
    assert!(
        proxy
            .curl("jar", "/x", &["-H", "Host: shop.test"])
            .contains("forwards only to")
    );
    assert!(
        proxy
            .curl("jar", "/../manager", &[])
            .contains("leads outside")
    );
    assert_eq!(proxy.curl("jar", "/x", &[]), "ok");
    assert_eq!(
        Vec::from_iter(system.asked().into_iter().map(|it| it.target)),
        ["/app/x"]
    );
    assert!(other.asked().is_empty());
}
