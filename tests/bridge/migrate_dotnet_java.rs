//! An ASP.NET site on Mono and the Spring Boot service made from it get the same requests.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use bridge::host::Program;
use bridge::translate::{Mappings, Target};
use serde_json::Value;
use walkdir::WalkDir;

use crate::mapped_dotnet_members::uses_on;
use crate::support::{Fixture, Run};
use crate::translated::files_under;

const SITE: &str = "tests/migration/shop-on-mono";
const IDENTITY_KEY: (&str, &str) = (
    "BRIDGE_IDENTITY_KEY",
    "made-up-identity-key-of-enough-length",
);
const QUICK_JVM: [&str; 2] = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];
const COMPARED_HEADERS: [&str; 5] = [
    "access-control-allow-origin",
    "location",
    "content-disposition",
    "x-",
    "set-cookie: theme",
];
const JSON_SETTINGS: [&str; 3] = [
    "aspnet.json.camel-case=true",
    "aspnet.json.enum-names=true",
    "aspnet.json.utc-dates=true",
];

fn in_repository(path: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn files_below(folder: &Path) -> impl Iterator<Item = (String, String)> {
    let paths = WalkDir::new(folder)
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    paths.filter(|path| path.is_file()).map(move |path| {
        let name = path
            .strip_prefix(folder)
            .unwrap()
            .to_string_lossy()
            .replace('\\', "/");
        (name, fs::read_to_string(&path).unwrap())
    })
}

/// Writes the service for all endpoints that do not name `left_out`. Gives what the coder handed over.
fn migrate(fixture: &Fixture, left_out: &str) -> Value {
    let bridge = |arguments: &[&str]| {
        let run = fixture.run(arguments);
        assert_eq!(run.status, Some(0), "{}{}", run.stdout, run.stderr);
        run.stdout
    };
    fixture.scan();
    let slices: Vec<Value> = serde_json::from_str(&bridge(&["plan", "--format", "json"])).unwrap();
    let slices = Vec::from_iter(slices.iter().map(|slice| slice["id"].as_str().unwrap())).join(",");
    bridge(&[
        "migrate",
        "--slice",
        &slices,
        "--to",
        "spring-boot",
        "--out",
        "moved",
        "--until",
        "plan",
    ]);
    let plan = fixture.root().join("moved/plan.yaml");
    let lines = fs::read_to_string(&plan).unwrap();
    fs::write(
        &plan,
        Vec::from_iter(lines.lines().filter(|line| !line.contains(left_out))).join("\n"),
    )
    .unwrap();
    bridge(&["migrate", "--out", "moved", "--until", "code"]);
    let state: Value =
        serde_json::from_slice(&fs::read(fixture.root().join("moved/migration.json")).unwrap())
            .unwrap();
    state["handover"].clone()
}

/// Each endpoint that did not simply move, with its state and the reason.
fn exceptions(handover: &Value) -> Vec<String> {
    let endpoints = handover["endpoints"].as_array().unwrap().iter();
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    (endpoints.filter(|it| it["placement"]["state"] != "moved"))
        .map(|it| {
            format!(
                "{} {}: {}",
                text(&it["path"]),
                text(&it["placement"]["state"]),
                text(&it["placement"]["reason"])
            )
        })
        .collect()
}

struct Server {
    process: Child,
    url: String,
}

impl Server {
    /// Its port follows `mark` in a line of its output.
    fn start(command: &mut Command, mark: &str) -> Self {
        let command = command.env(IDENTITY_KEY.0, IDENTITY_KEY.1).env("TZ", "UTC");
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap())
            .lines()
            .map_while(Result::ok);
        let port = lines
            .by_ref()
            .inspect(|line| println!("{line}"))
            .find_map(|line| Some(line.split_once(mark)?.1.split(' ').next()?.to_owned()));
        std::thread::spawn(move || {
            lines
                .filter(|line| !line.starts_with('\t'))
                .for_each(|line| println!("{line}"))
        });
        let url = format!("http://127.0.0.1:{}", port.unwrap_or_default());
        Self { process, url }
    }

    /// The status, the media type, some headers and the body. A platform's own error page is only its status.
    fn answer(&self, cookies: &Path, request: &str) -> String {
        let (head, body) = request.split_once(" < ").unwrap_or((request, ""));
        let mut headers = head.split(" | ");
        let [user, verb, target] = Vec::from_iter(headers.next().unwrap().split(' '))[..] else {
            panic!("{request} is no request");
        };
        let mut curl = Command::new("curl");
        curl.args([
            "-sSi",
            "--noproxy",
            "*",
            "--path-as-is",
            "-g",
            "-m",
            "300",
            "-X",
            verb,
        ]);
        if user != "-" {
            curl.arg("-b")
                .arg(cookies.join(user))
                .arg("-c")
                .arg(cookies.join(user));
        }
        curl.args(headers.flat_map(|header| ["-H", header]));
        if verb != "GET" {
            curl.args(["--data-binary", &body.replace("\\r\\n", "\r\n")]);
            curl.args(
                (!head.contains("Content-Type"))
                    .then_some(["-H", "Content-Type: application/json"])
                    .into_iter()
                    .flatten(),
            );
        }
        let whole = Run::of(curl.arg(format!("{}{target}", self.url))).success();
        let (head, body) = whole.split_once("\r\n\r\n").unwrap();
        let head = head.to_lowercase().replace(&self.url, "");
        let mut words = vec![head[9..12].to_owned()];
        if body.contains("<html") && words[0].as_str() >= "400" {
            return words.remove(0);
        }
        let media_type = head
            .lines()
            .find_map(|line| line.strip_prefix("content-type: ")?.split(';').next());
        words.extend(media_type.filter(|_| !body.is_empty()).map(str::to_owned));
        for name in COMPARED_HEADERS {
            let lines = head
                .lines()
                .filter(|line| line.starts_with(name) && !line.starts_with("x-aspnet"));
            let values = Vec::from_iter(
                lines.map(|line| line.split_once(": ").unwrap().1.replace(", ", ",")),
            );
            words.extend((!values.is_empty()).then(|| format!("{name}: {}", values.join(","))));
        }
        words.extend((!body.is_empty()).then(|| body.to_owned()));
        words.join(" ")
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

#[track_caller]
fn build(command: &mut Command) {
    let run = Run::of(command);
    assert_eq!(run.status, Some(0), "{}{}", run.stdout, run.stderr);
}

/// With the sample's stand-in for IIS, and the files that the migration adds to the old system.
fn start_original(fixture: &Fixture) -> Server {
    const WITH_MVC: [&str; 6] = [
        "System.Web.Mvc",
        "System.Web.Razor",
        "System.Web.WebPages",
        "System.Web.WebPages.Razor",
        "System.Web.WebPages.Deployment",
        "Microsoft.Web.Infrastructure",
    ];
    const LIBRARIES: &str = "-r:System.Web,System.Web.Mvc,System.Web.Http,System.Web.Http.WebHost,System.Net.Http,\
        System.Net.Http.Formatting,System.Web.Extensions,System.Configuration,System.ComponentModel.DataAnnotations,\
        System.Runtime.Serialization";
    let site = fixture.tree();
    for (name, text) in files_below(&fixture.root().join("moved/old-system")) {
        fixture.write(&name, text);
    }
    fs::create_dir(site.join("bin")).unwrap();
    let mono = Program::Mono.find().unwrap().canonicalize().unwrap();
    for name in WITH_MVC.map(|name| format!("{name}.dll")) {
        fs::copy(
            mono.parent().unwrap().join("../lib/mono/4.5").join(&name),
            site.join("bin").join(name),
        )
        .unwrap();
    }
    let host = format!(
        "-recurse:{}/*.cs",
        in_repository("samples/freight-desk/FreightDesk.Host").display()
    );
    build(Command::new("mcs").current_dir(&site).args([
        "-r:System.Web",
        "-out:bin/Host.exe",
        &host,
    ]));
    build(Command::new("mcs").current_dir(&site).args([
        "-d:MONO",
        "-t:library",
        "-out:bin/Shop.dll",
        LIBRARIES,
        "*.cs",
    ]));
    let mut command = Program::Mono.command().unwrap();
    command
        .env("TMPDIR", fixture.root())
        .env("MONO_REGISTRY_PATH", fixture.root().join("registry"));
    Server::start(
        command.current_dir(&site).args(["bin/Host.exe", ".", "0"]),
        "127.0.0.1:",
    )
}

fn start_service(service: &Path, old_url: &str, properties: &[String]) -> Server {
    let mut archives = fs::read_dir(service.join("target"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let archive = archives
        .find(|path| path.extension() == Some("jar".as_ref()))
        .unwrap();
    let mut java = Program::Java.command().unwrap();
    java.args(QUICK_JVM)
        .arg("-jar")
        .arg(archive)
        .args(properties)
        .envs([
            ("SERVER_ADDRESS", "127.0.0.1"),
            ("SERVER_PORT", "0"),
            ("OLD_SYSTEM_URL", old_url),
            ("SETTING_PARTNER_API_KEY", "made-up-partner-key-1"),
            ("SECRET_ECHO", "made-up-literal-3"),
        ]);
    Server::start(&mut java, "Tomcat started on port ")
}

/// What the compiler says of a use of every member that the web mappings name.
fn faults_of_mappings(libraries: &str) -> Vec<String> {
    const FOLDER: &str = "templates/migrate/dotnet-to-spring";
    let folder = in_repository(FOLDER);
    let mappings = Mappings::load(Target::Java, std::slice::from_ref(&folder)).unwrap();
    let fixture = uses_on("net48", &mappings, FOLDER, &mut Default::default());
    let folder = folder.to_str().unwrap();
    fixture
        .run(&[
            "translate",
            "tree",
            "--out",
            "out",
            "--to",
            "java",
            "--mappings",
            folder,
        ])
        .success();
    let mut javac = Program::Javac.command().unwrap();
    javac
        .args(QUICK_JVM.map(|option| format!("-J{option}")))
        .args(["-nowarn", "-proc:none", "-cp", libraries, "-d"]);
    let errors = Run::of(
        javac
            .arg(fixture.root())
            .args(files_under(&fixture.out(), "java")),
    )
    .stderr;
    let notes = fs::read_to_string(fixture.out().join("translation-notes.csv")).unwrap();
    let faults = notes
        .lines()
        .filter(|line| line.contains(".map:") || line.contains("a fault"));
    (faults
        .chain(errors.contains("error").then_some(&*errors))
        .map(str::to_owned))
    .collect()
}

/// Sends the requests of one of the site's lists.
fn differences(fixture: &Fixture, list: &str, old: &Server, new: &Server) -> Vec<String> {
    let requests = fs::read_to_string(in_repository(SITE).join(list)).unwrap();
    let mut faults = Vec::new();
    for line in requests
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        let (request, written) = line.split_once(" => ").unwrap_or((line, ""));
        let expected = if written.is_empty() {
            old.answer(fixture.root(), request)
        } else {
            written.to_owned()
        };
        let answer = new.answer(fixture.root(), request);
        if answer != expected && !(written.len() == 3 && answer.starts_with(written)) {
            faults.push(format!(
                "{request}\n  expected {expected}\n  got      {answer}"
            ));
        }
    }
    faults
}

#[test]
fn the_service_answers_as_the_site_did() {
    let fixture = Fixture::new(&[]);
    files_below(&in_repository(SITE)).for_each(|(name, text)| fixture.write(&name, text));
    let handover = migrate(&fixture, "NotMoved");
    let settings = handover["settings"].as_array().unwrap().iter();
    let required = settings
        .filter(|it| it["is_required"] == true)
        .map(|it| it["variable"].as_str().unwrap());
    assert_eq!(
        Vec::from_iter(required),
        [
            "SETTING_PARTNER_API_KEY",
            "SECRET_ECHO",
            "OLD_SYSTEM_URL",
            IDENTITY_KEY.0
        ]
    );
    for (name, text) in files_below(&fixture.root().join("moved")) {
        assert!(!text.contains("made-up-"), "{name} holds a secret");
    }

    let old = start_original(&fixture);
    let service = fixture.root().join("moved/service");
    let mut maven = Program::Maven.command().unwrap();
    build(
        maven
            .current_dir(&service)
            .env("MAVEN_OPTS", QUICK_JVM.join(" "))
            .args([
                "-q",
                "-B",
                "package",
                "dependency:build-classpath",
                "-Dmdep.outputFile=libraries.txt",
            ]),
    );
    let mut faults =
        faults_of_mappings(&fs::read_to_string(service.join("libraries.txt")).unwrap());
    for user in ["ann", "bob"] {
        assert!(
            old.answer(
                fixture.root(),
                &format!("{user} GET /SignIn.ashx?user={user}")
            )
            .starts_with("200")
        );
    }
    faults.extend(differences(
        &fixture,
        "requests.txt",
        &old,
        &start_service(&service, &old.url, &[]),
    ));
    let as_microsoft = JSON_SETTINGS
        .iter()
        .chain(&[
            "aspnet.runtime=microsoft",
            "server.servlet.context-path=/shop",
        ])
        .map(|it| format!("--{it}"));
    let new = start_service(&service, &old.url, &Vec::from_iter(as_microsoft));
    faults.extend(differences(&fixture, "microsoft.txt", &old, &new));
    assert!(
        faults.is_empty(),
        "{}\n{:#?}",
        faults.join("\n"),
        exceptions(&handover)
    );

    drop(old);
    assert_eq!(
        new.answer(fixture.root(), "bob GET /shop/Staff/Rota.ashx"),
        "500"
    );
}

#[test]
fn a_check_on_every_request_that_would_not_run_closes_every_endpoint() {
    let cases = [
        (
            "void Application_AuthorizeRequest() { if (!Vendor.Knows(Request)) Response.End(); }",
            "Application_AuthorizeRequest, which has a gap",
        ),
        (
            "void Application_Start() { Vendor.Start(); GlobalConfiguration.Configuration.Filters.Add(new AuthorizeAttribute()); }",
            "Application_Start, which has a gap",
        ),
        (
            "public static void ByActivator() { GlobalConfiguration.Configuration.Filters.Add(new AuthorizeAttribute()); }",
            "the service never calls it",
        ),
    ];
    for (member, reason) in cases {
        let code = format!(
            r#"using System.Web; using System.Web.Http;
            public class Global : HttpApplication {{ {member} }}
            public class ThingsController : ApiController {{ [Route("things")] public int Get() {{ return 1; }} }}"#
        );
        let fixture = Fixture::new(&[("Site.cs", &code), ("Web.config", "<configuration/>")]);
        let closed = exceptions(&migrate(&fixture, "no such line"));
        assert!(
            matches!(&closed[..], [only] if only.starts_with("/things closed") && only.contains(reason)),
            "{closed:?}"
        );
        let controller = fixture
            .root()
            .join("moved/service/src/main/java/app/ThingsController.java");
        assert!(fs::read_to_string(controller).unwrap().contains("@Closed("));
    }
}

#[test]
fn settings_for_json_become_properties_and_an_unknown_one_is_a_risk() {
    let code = r#"using System.Web; using System.Web.Http; using Newtonsoft.Json;
        public class Global : HttpApplication {
            void Application_Start() { GlobalConfiguration.Configure(Register); }
            static void Register(HttpConfiguration config) {
                var json = config.Formatters.JsonFormatter.SerializerSettings;
                json.ContractResolver = new Serialization.CamelCasePropertyNamesContractResolver();
                json.Converters.Add(new Converters.StringEnumConverter());
                json.DateTimeZoneHandling = DateTimeZoneHandling.Utc;
                json.TypeNameHandling = TypeNameHandling.Auto;
            }
        }
        public class ThingsController : ApiController { [Route("things")] public int Get() { return 1; } }"#;
    let fixture = Fixture::new(&[("Site.cs", code), ("Web.config", "<configuration/>")]);
    let handover = migrate(&fixture, "no such line");
    let properties = fixture
        .root()
        .join("moved/service/src/main/resources/application.properties");
    let properties = fs::read_to_string(properties).unwrap();
    assert_eq!(
        Vec::from_iter(properties.lines().filter(|it| it.contains(".json."))),
        JSON_SETTINGS
    );
    assert!(
        handover["risks"]
            .to_string()
            .contains("does not follow TypeNameHandling")
    );
    assert!(
        handover["members"]
            .as_array()
            .unwrap()
            .iter()
            .all(|it| it["gap"].is_null())
    );
}
