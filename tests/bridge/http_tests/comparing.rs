//! What counts as a difference, before and after learning.

use std::fs;

use serde_json::Value;

use super::server::{Reply, Server};
use super::{Proxy, read, replay};
use crate::support::Fixture;

const JSON: &str = "application/json";
const HTML: &str = "text/html";
const XML: &str = "text/xml";
const TEXT: &str = "text/plain";

/// The type, the body as recorded, as learnt from and as tested, and the first field that differs.
type Case = (
    &'static str,
    &'static str,
    &'static str,
    &'static str,
    &'static str,
);

#[rustfmt::skip]
const CASES: &[Case] = &[
    (JSON, r#"{"a":1.50,"b":"é"}"#, "", r#"{ "b": "\u00e9", "a": 15E-1 }"#, ""),
    (JSON, r#"{"a":12345678901234567890.01}"#, "", r#"{"a":12345678901234567890.02}"#, "$.a"),
    (JSON, r#"{"a":[1,2]}"#, "", r#"{"a":[2,1]}"#, "$.a[0]"),
    (JSON, r#"{"a":[]}"#, "", r#"{"a":{}}"#, "$.a"),
    (JSON, r#"{"a":1}"#, "", r#"{"a":1,"b":null}"#, "$.b"),
    (HTML, "<P CLASS=a id='b'>x  y<br><!-- 1 --><input checked>", "", "<p id=\"b\" class=\"a\">\n x y <br/><input checked=checked></p>", ""),
    (HTML, "<table><tr><td>1<td>2</table>", "", "<table><tbody><tr><td>1</td><td>2</td></tr></tbody></table>", ""),
    (HTML, "<ul><li>a<li>b</ul>", "", "<ul><li>a</ul>", "/ul/li[2]"),
    (HTML, "<h1>a</h1><p>b</p>", "", "<p>b</p><h1>a</h1>", "order"),
    (HTML, "<input name=q value=1>", "", "<input name=q value=1 disabled>", "/input/@disabled"),
    (XML, r#"<s:a xmlns:s="u" x="1" y="2"><s:b>1</s:b></s:a>"#, "", "<a y='2' x='1' xmlns='u'>\n <b><![CDATA[1]]></b>\n</a>", ""),
    (XML, r#"<a xmlns="u"/>"#, "", r#"<a xmlns="v"/>"#, "/a"),
    (TEXT, "a,1\r\nb,2\r\n", "", "a,1\nb,3\n", "line[2]"),

    (JSON, r#"{"n":5}"#, r#"{"n":6}"#, r#"{"n":777}"#, ""),
    (JSON, r#"{"n":5}"#, r#"{"n":6}"#, r#"{"n":"7"}"#, "$.n"),
    (JSON, r#"{"n":5}"#, r#"{"n":6}"#, "{}", "$.n"),
    (JSON, r#"{"n":0.25}"#, r#"{"n":0.75}"#, r#"{"n":0.5}"#, ""),
    (JSON, r#"{"n":5}"#, r#"{"n":null}"#, r#"{"n":null}"#, "$.n"),
    (JSON, r#"["0f8fad5b-d9cb-469f-a165-70867728950e"]"#, r#"["7c9e6679-7425-40de-944b-e07fc1f90ae7"]"#, r#"["none"]"#, "$[0]"),
    (JSON, r#"["2020-01-01T10:00:00.5Z"]"#, r#"["2020-01-01T10:00:01.25Z"]"#, r#"["2021-12-31T23:59:00Z"]"#, ""),
    (JSON, r#"["2020-01-01T10:00:00Z"]"#, r#"["2020-01-01T10:00:01Z"]"#, r#"[""]"#, "$[0]"),
    (JSON, r#"{"t":["a","b","c"]}"#, r#"{"t":["c","a","b"]}"#, r#"{"t":["b","c","a"]}"#, ""),
    (JSON, r#"{"t":["a","b","c"]}"#, r#"{"t":["c","a","b"]}"#, r#"{"t":["b","d","a"]}"#, "$.t[2]"),
    (HTML, "<ul><li>a<li>b<li>c</ul>", "<ul><li>b<li>a<li>c</ul>", "<ul><li>c<li>b<li>a</ul>", ""),
    (TEXT, "On Tue Jan 07 10:00:00 UTC 2020 paid 5.00", "On Tue Jan 07 10:00:09 UTC 2020 paid 5.00", "On Sun Mar 01 09:00:00 CET 2026 paid 5.00", ""),
    (TEXT, "On Tue Jan 07 10:00:00 UTC 2020 paid 5.00", "On Tue Jan 07 10:00:09 UTC 2020 paid 5.00", "On Tue Jan 07 10:00:00 UTC 2020 paid 6.00", "line[1]"),
    (TEXT, "1/7/2020 9:05 AM: 3 rows in 12ms", "1/7/2020 9:06 AM: 3 rows in 7ms", "12/25/2021 11:00 PM: 3 rows in 130ms", ""),
    (TEXT, "1/7/2020 9:05 AM: 3 rows in 12ms", "1/7/2020 9:06 AM: 3 rows in 7ms", "1/7/2020 9:05 AM: 4 rows in 12ms", "line[1]"),
    (TEXT, "ref Zk3+aP9/xQ2mLw8Rt5Vb== ok", "ref q7Hh2Yn4Bc+6Ds1Fg0Jk== ok", "ref 9mX/4tR/8wE2qZ6yU1iO== ok", ""),
    (TEXT, "id field--1576481114", "id field--208113377", "id field-1178838243", ""),
    (TEXT, "id field-1157373480", "id field-1198113377", "id field--2008708949", ""),
    (TEXT, "order A8 in 9d", "order A9 in 8d", "order A10 in 12d", ""),
    (TEXT, "ref 3fa9c2d1 ok", "ref 77b0e4aa ok", "ref 12 ok", "line[1]"),
    (TEXT, "Tip: save often. Total 5", "Tip: read the manual first. Total 5", "Tip: save often. Total 6", "line[1]"),
];

fn serve(body: fn(&Case) -> &'static str) -> Server {
    Server::start(move |asked| {
        let case = &CASES[asked.target[1..].parse::<usize>().unwrap()];
        Reply::new(
            200,
            case.0,
            if body(case).is_empty() {
                case.1
            } else {
                body(case)
            },
        )
    })
}

fn record(server: &Server, targets: &str) -> Fixture {
    let fixture = Fixture::new(&[]);
    let proxy = Proxy::start(&fixture, &server.url, &[]);
    proxy.curl("jar", targets, &[]);
    proxy.interrupt();
    fixture
}

#[test]
fn only_changes_of_substance_differ_and_learning_hides_none() {
    let fixture = record(&serve(|case| case.1), &format!("/[0-{}]", CASES.len() - 1));
    let learning = replay(&fixture, &serve(|case| case.2).url, &["--learn"]);
    assert!(
        learning.stdout.ends_with("passed, 1 failed\n")
            && learning.stdout.contains("expected 5, got null"),
        "{learning:?}"
    );
    let tested = replay(&fixture, &serve(|case| case.3).url, &["--format", "json"]);
    let rows: Vec<Value> = serde_json::from_str(&tested.stdout).unwrap();
    for (case, number) in CASES.iter().zip(1..) {
        let row = rows.iter().find(|row| row["number"] == number).unwrap();
        assert_eq!(
            row["field"].as_str().unwrap_or_default(),
            case.4,
            "{case:?}\n{row}\n{}",
            read(&fixture, "suite/varying.json")
        );
    }
}

#[test]
fn the_day_of_the_recording_is_known_to_vary_before_it_does() {
    let today = jiff::tz::Offset::UTC
        .to_datetime(jiff::Timestamp::now())
        .strftime("%d.%m.%Y")
        .to_string();
    let serve = |text: String| Server::start(move |_| Reply::new(200, TEXT, text.clone()));
    let old = serve(format!("Printed {today}, due 01.02.2003"));
    let fixture = record(&old, "/");
    replay(&fixture, &old.url, &["--learn"]);
    assert_eq!(
        replay(
            &fixture,
            &serve("Printed 05.06.2099, due 01.02.2003".into()).url,
            &[]
        )
        .status,
        Some(0)
    );
    assert_eq!(
        replay(
            &fixture,
            &serve(format!("Printed {today}, due 02.02.2003")).url,
            &[]
        )
        .status,
        Some(1)
    );
}

#[test]
fn amounts_are_not_learnt_from_a_system_whose_data_has_moved_on() {
    let mut payments = 0;
    let old = Server::start(move |asked| {
        payments += u32::from(asked.method == "POST");
        Reply::new(
            if asked.method == "POST" && payments > 1 {
                409
            } else {
                200
            },
            TEXT,
            format!("Balance {payments}"),
        )
    });
    let fixture = Fixture::new(&[]);
    let proxy = Proxy::start(&fixture, &old.url, &[]);
    proxy.curl("jar", "/pay", &["-d", "a=1"]);
    proxy.curl("jar", "/balance", &[]);
    proxy.interrupt();
    let run = replay(&fixture, &old.url, &["--learn"]);
    assert!(
        run.status == Some(1) && run.stderr.contains("0 values newly found"),
        "{run:?}"
    );
}

#[test]
fn users_write_rules_of_their_own() {
    let serve = |body: &'static str| Server::start(move |_| Reply::new(200, HTML, body));
    let fixture = record(&serve("<p class=a>Build 12<div><b>x</b></div>"), "/about");
    let new = serve("<p class=b>Build 13<div><i>y</i></div>");
    let with_rules = |rules: &str| {
        let file = format!(r#"{{"bridge": "varying values", "version": 1, "rules": [{rules}]}}"#);
        fs::write(fixture.root().join("suite/varying.json"), file).unwrap();
        replay(&fixture, &new.url, &[])
    };
    let rules = r#"{"field": "*/@class", "ignore": true}, {"field": "/div", "ignore": true},
        {"endpoint": "GET /ab*", "field": "/p/text()", "like": "Build {{any integer}}"}"#;
    assert_eq!(with_rules(rules).status, Some(0));
    assert_eq!(with_rules(&rules.replace("/ab*", "/cd*")).status, Some(1));
    with_rules(&rules.replace("integer", "integr")).refused("unknown hole {{any integr}}");
    with_rules(r#"{"field": "a"}"#).refused("needs exactly one of");
    with_rules(r#"{"field": "a", "ignored": true}"#).refused("unknown field `ignored`");
}
