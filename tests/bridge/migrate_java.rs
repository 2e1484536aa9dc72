//! Java web code to Spring Boot. The shop's servlets and actions run on Tomcat 9 and Struts beside the service.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use walkdir::WalkDir;

use crate::support::{Fixture, QUICK_JVM, maven, output_of};

const KEY: &str = "0123456789abcdef0123456789abcdef";
const LEFT_BEHIND: [&str; 3] = [
    "DELETE /basket/*",
    "POST /api/items/reset",
    "/order.do?do=purge",
];

fn given(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures/migrate_java")
        .join(path)
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = WalkDir::new(folder).into_iter().map(Result::unwrap);
    entries
        .filter(|it| it.file_type().is_file())
        .map(|it| it.into_path())
}

fn copy(from: &Path, to: &Path) {
    for file in files_in(from) {
        let target = to.join(file.strip_prefix(from).unwrap());
        fs::create_dir_all(target.parent().unwrap()).unwrap();
        fs::copy(file, target).unwrap();
    }
}

/// Starts to move every endpoint into `moved/`, and gives what the command says.
fn start(fixture: &Fixture, until: &str) -> String {
    fixture.scan();
    let plan = fixture.answer(&["plan"]);
    let slices = plan
        .iter()
        .filter(|it| it["endpoints"] != serde_json::json!([]));
    let slices = Vec::from_iter(slices.map(|it| it["id"].as_str().unwrap())).join(",");
    let options = ["--slice", &slices, "--to", "spring-boot", "--until", until];
    output_of(
        fixture
            .command(&["migrate", "--scan", "out", "--out", "moved"])
            .args(options),
    )
}

/// Moves all but [`LEFT_BEHIND`], and gives what the steps `plan` and `code` say.
fn migrate(fixture: &Fixture) -> [String; 2] {
    let planned = start(fixture, "plan");
    assert!(!fixture.root().join("moved/service").exists());
    let path = fixture.root().join("moved/plan.yaml");
    let text = fs::read_to_string(&path).unwrap();
    let kept = text
        .lines()
        .filter(|line| !LEFT_BEHIND.iter().any(|it| line.contains(it)));
    fs::write(path, Vec::from_iter(kept).join("\n")).unwrap();
    let go_on = ["migrate", "--out", "moved", "--until", "code"];
    [planned, output_of(&mut fixture.command(&go_on))]
}

fn handover(fixture: &Fixture) -> Value {
    let state = fs::read_to_string(fixture.root().join("moved/migration.json")).unwrap();
    serde_json::from_str::<Value>(&state).unwrap()["handover"].take()
}

fn shop() -> Fixture {
    let fixture = Fixture::new(&[]);
    copy(&given("shop"), &fixture.tree());
    fixture
}

/// The state and the reason.
fn placement(handover: &Value, label: &str) -> String {
    let mut endpoints = handover["endpoints"].as_array().unwrap().iter();
    let placement = &endpoints.find(|it| it["label"] == label).unwrap()["placement"];
    format!(
        "{}: {}",
        placement["state"].as_str().unwrap(),
        placement["reason"].as_str().unwrap_or_default()
    )
}

#[test]
fn a_service_holds_what_its_slice_needs_and_no_secret() {
    let fixture = shop();
    let [planned, coded] = migrate(&fixture);
    assert!(
        planned.contains(" endpoints can move to Spring Boot\n"),
        "{planned}"
    );
    for (said, fate) in [(planned, "cannot move"), (coded, "not moved")] {
        for reason in ["the filter sso", "its annotation", "its page tiled.jsp"] {
            assert!(said.contains(&format!(" 1 {fate}: {reason}")), "{said}");
        }
    }
    let handover = handover(&fixture);
    let service = fixture.root().join("moved/service");
    let all = String::from_iter(files_in(&service).map(|it| fs::read_to_string(it).unwrap()));
    let absent = [
        "hunter2",
        "tok-4f9a",
        "only-in-a-test",
        "SECRET_EURO",
        "struts-",
        "jdom",
        "NightlyListener",
        "writesAReceipt",
        "reorder",
        " purge(",
        "tiled",
    ];
    for text in absent {
        assert!(
            !all.replace("struts-config.xml", "").contains(text),
            "{text}"
        );
    }
    for text in [
        "// A comment that stays.",
        "padsTheCents",
        "String password = \"stand-in-1\";",
        "//     return helper.serverName();",
    ] {
        assert!(all.contains(text), "{text}");
    }
    assert!(
        handover["risks"]
            .to_string()
            .contains("NightlyListener runs at the start of the old system only")
    );
    assert!(placement(&handover, "GET /partners/who").starts_with("closed: the filter sso"));
    assert!(placement(&handover, "GET /api/items/audit").starts_with("closed: its annotation"));
    assert!(placement(&handover, "ANY /tiled.do").starts_with("left: its page tiled.jsp"));
}

#[test]
fn a_guard_that_cannot_move_closes_what_it_covered() {
    let (stamp, nightly) = (
        "src/main/java/shop/web/StampFilter.java",
        "src/main/java/shop/web/NightlyListener.java",
    );
    let (struts, chain) = (
        "src/main/webapp/WEB-INF/struts-config.xml",
        "chain.doFilter(request, response);",
    );
    let cases: [(&[[&str; 3]], &str, &str); 4] = [
        (
            &[[stamp, chain, "weblogic.security.Gate.check(request);"]],
            "GET /who",
            "the filter StampFilter uses",
        ),
        (
            &[
                [
                    stamp,
                    chain,
                    "request.getServletContext().getAttribute(\"banned\");",
                ],
                [
                    nightly,
                    "new Timer",
                    "event.getServletContext().setAttribute(\"banned\", 1); new Timer",
                ],
            ],
            "GET /who",
            "needs what NightlyListener sets up",
        ),
        (
            &[[
                struts,
                "<message-",
                "<controller processorClass=\"vendor.Gate\"/><message-",
            ]],
            "ANY /search.do",
            "vendor.Gate",
        ),
        (
            &[[
                nightly,
                "new Timer",
                "event.getServletContext().addFilter(\"gate\", \"vendor.Gate\"); new Timer",
            ]],
            "GET /api/items",
            "registers a filter in code",
        ),
    ];
    for (edits, label, reason) in cases {
        let fixture = shop();
        for [path, old, new] in edits {
            fixture.write(
                path,
                fs::read_to_string(fixture.tree().join(path))
                    .unwrap()
                    .replace(old, new),
            );
        }
        let said = start(&fixture, "code");
        let handover = handover(&fixture);
        let lines = said.lines().filter(|line| line.contains(" not moved"));
        let counts = lines.map(|line| {
            line.split_whitespace()
                .next()
                .unwrap()
                .parse::<usize>()
                .unwrap()
        });
        let endpoints = handover["endpoints"].as_array().unwrap().iter();
        let unmoved = endpoints.filter(|it| it["placement"]["state"] != "moved");
        assert_eq!(counts.sum::<usize>(), unmoved.count(), "{said}");
        let placement = placement(&handover, label);
        assert!(
            placement.starts_with("closed") && placement.contains(reason),
            "{placement}"
        );
    }
}

struct Server {
    process: Child,
    url: String,
}

impl Server {
    /// The port follows `mark` in the output.
    fn start(command: &mut Command, mark: &str) -> Self {
        let mut process = command
            .env("BRIDGE_IDENTITY_KEY", KEY)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap())
            .lines()
            .map_while(Result::ok);
        let port = lines.find_map(|line| {
            println!("{line}");
            Some(line.split_once(mark)?.1.split(' ').next()?.to_owned())
        });
        std::thread::spawn(move || lines.for_each(|line| println!("{line}")));
        let server = Self {
            process,
            url: format!("http://127.0.0.1:{}", port.as_deref().unwrap_or_default()),
        };
        assert!(port.is_some(), "it did not start");
        server
    }

    /// The body, then the status and some headers, with single blanks. A path may be followed by curl's options.
    fn ask(&self, cookies: &Path, request: &str) -> String {
        let mut words = request.split(' ');
        let mut curl = Command::new("curl");
        curl.arg(format!("{}{}", self.url, words.next().unwrap()))
            .args(words);
        curl.args([
            "--silent",
            "--noproxy",
            "*",
            "--max-time",
            "600",
            "--write-out",
        ]);
        curl.arg(" %{http_code} %header{location} %header{x-stamp} %header{www-authenticate}");
        let answer = output_of(
            curl.arg("--cookie")
                .arg(cookies)
                .arg("--cookie-jar")
                .arg(cookies),
        );
        let answer = regex::Regex::new(r";jsessionid=\w+")
            .unwrap()
            .replace_all(&answer, "");
        Vec::from_iter(answer.split_whitespace()).join(" ")
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn start_old_system(root: &Path) -> Server {
    let (server, site, drop_in) = (
        root.join("server"),
        root.join("site"),
        root.join("moved/old-system"),
    );
    let classes = site.join("WEB-INF/classes");
    copy(&given("server"), &server);
    copy(&given("shop/src/main/webapp"), &site);
    copy(&given("shop/src/main/resources"), &classes);
    let copy_libraries = [
        "-q",
        "dependency:copy-dependencies",
        "-DoutputDirectory=lib",
    ];
    output_of(maven().args(copy_libraries).current_dir(&server));
    let descriptor = site.join("WEB-INF/web.xml");
    let lines = fs::read_to_string(drop_in.join("web-xml-lines.txt")).unwrap();
    fs::write(
        &descriptor,
        fs::read_to_string(&descriptor)
            .unwrap()
            .replacen("<filter>", &(lines + "<filter>"), 1),
    )
    .unwrap();
    let jars = Vec::from_iter(files_in(&server.join("lib")));
    let class_path = std::env::join_paths(jars.iter().chain([&classes])).unwrap();
    let sources = [given("shop/src/main/java/shop/web"), server, drop_in]
        .into_iter()
        .flat_map(|it| files_in(&it));
    let mut javac = Command::new("javac");
    javac
        .args(QUICK_JVM.map(|option| format!("-J{option}")))
        .arg("-cp")
        .arg(&class_path)
        .arg("-d")
        .arg(&classes);
    output_of(javac.args(sources.filter(|it| it.extension().is_some_and(|it| it == "java"))));
    let mut java = Command::new("java");
    java.args(QUICK_JVM)
        .arg("-cp")
        .arg(class_path)
        .arg("Server")
        .arg(site)
        .arg(root.join("tomcat"));
    Server::start(&mut java, "Listening on port ")
}

fn start_service(root: &Path, old: &Server) -> Server {
    let service = root.join("moved/service");
    output_of(
        maven()
            .args(["-q", "package", "-DforkCount=0"])
            .current_dir(&service),
    );
    assert!(
        service
            .join("target/surefire-reports/shop.api.EuroPricesTest.txt")
            .exists()
    );
    let archive =
        files_in(&service.join("target")).find(|it| it.extension().is_some_and(|it| it == "war"));
    let table = "create table if not exists Item(code varchar primary key, unitsLeft int) as values ('pen', 5), ('taken', 0)";
    let mut java = Command::new("java");
    java.args(QUICK_JVM)
        .arg("-jar")
        .arg(archive.unwrap())
        .current_dir(root)
        .envs([
            ("SERVER_ADDRESS", "127.0.0.1"),
            ("SERVER_PORT", "0"),
            ("OLD_SYSTEM_URL", &old.url),
            (
                "DATABASE_URL",
                &format!("jdbc:h2:mem:shop;DB_CLOSE_DELAY=-1;INIT={table}"),
            ),
            ("APP_APITOKEN", "token"),
            ("APP_MAIL_PASSWORD", "word"),
            ("APP_SHOP_CURRENCY", "CHF"),
        ]);
    Server::start(&mut java, "Tomcat started on port ")
}

#[test]
fn a_service_answers_as_the_old_system_did_and_shares_its_visitors() {
    let fixture = shop();
    let root = fixture.root();
    migrate(&fixture);
    let old = start_old_system(root);
    let new = start_service(root, &old);
    let cookies = |name: &str| root.join(format!("{name}.cookies"));

    let same = [
        ("/who", "null false 200 first"),
        ("/order.do?do=edit", "No general errors"),
        (
            "/order.do?do=save -d customer=Zo%C3%AB+<b>&count=2&urgent=on&extras=card&extras=<bow>",
            "302 /order.do?do=edit&from=a+b",
        ),
        ("/order.do?do=edit", "Saved Zoë"),
        ("/order.do?do=edit", "<h1>Orders</h1> No general errors"),
        ("/order.do?do=save -d count=3", "Out of stock: only 2"),
        ("/check.do", "class=\"bad\""),
        ("/check.do?customer=a", "valid false"),
        (
            "/check.do?org.apache.struts.taglib.html.CANCEL=x",
            "valid true",
        ),
        ("/search.do?page=3", "all 3"),
        ("/admin/who", "401 Basic realm=\"shop\""),
        ("/admin/who -u ann:wrong", "401"),
        ("/admin/who -u bob:bob-pass", "403"),
        ("/basket/forget", "[/forget]"),
        ("/admin/who -u ann:ann-pass", "ann true 200"),
    ];
    for (request, part) in same {
        let answer = new.ask(&cookies("new"), request);
        assert_eq!(answer, old.ask(&cookies("old"), request), "{request}");
        assert!(answer.contains(part), "{request}: {answer}");
    }

    let crossing = [
        (&old, "/basket/a", "[/a]"),
        (&new, "/basket/b", "[/a, /b]"),
        (&old, "/basket/c", "[/a, /b, /c]"),
        (&old, "/order.do?do=save -d customer=Ada", "302"),
        (&new, "/order.do?do=edit", "Saved Ada"),
        (&new, "/order.do?do=save -d customer=Eve", "302"),
        (&old, "/order.do?do=edit", "Saved Eve"),
        (&new, "/basket/forget", "[/forget]"),
        (&old, "/basket/d", "[/forget, /d]"),
        (&old, "/bridge-session -H X-Bridge-Key:wrong -d x", " 404"),
    ];
    for (server, request, part) in crossing {
        let answer = server.ask(&cookies("both"), request);
        assert!(answer.contains(part), "{request}: {answer}");
    }

    let own = [
        (
            "/who?settings",
            "{mail.password=word, shop.currency=CHF, shop.name=Corner shop}token 200",
        ),
        ("/api/items/price/105", "items/price/105 1,05 1 200"),
        ("/api/items/price/7", "items/price/7 0,07 2 200"),
        ("/api/items/pen -d units=2", "204"),
        ("/api/items/pen -d units=9", "EJBException 409"),
        (
            "/api/items",
            r#"[{"code":"pen","unitsLeft":3},{"code":"taken","unitsLeft":1}] 200"#,
        ),
        ("/api/items/server", " 500"),
        ("/api/items/reset -d units=1", " 404"),
        ("/basket/a -X DELETE", " 404"),
        ("/order.do -d do=purge", " 404"),
        ("/tiled.do", " 404"),
        ("/partners/who", " 403"),
        ("/api/items/audit", " 403"),
        ("/api/items/report", "403"),
        ("/api/items/margin", "EJBAccessException 409"),
        ("/api/items/report -u ann:ann-pass", "report 200"),
        ("/api/items/margin -u ann:ann-pass", "[shop.api.Stock] 200"),
        ("/admin/search.do -u ann:ann-pass", " 403"),
    ];
    for (request, part) in own {
        let answer = new.ask(&cookies("own"), request);
        assert!(answer.contains(part), "{request}: {answer}");
    }

    drop(old);
    assert!(
        new.ask(&cookies("own"), "/admin/who -u ann:ann-pass")
            .ends_with(" 500")
    );
}
