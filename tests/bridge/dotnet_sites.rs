//! An ASP.NET site on Mono, and the means to compare a service with it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use bridge::host::Program;
use serde_json::Value;
use walkdir::WalkDir;

use crate::support::{Fixture, Run, output_of};

pub const SITE: &str = "tests/migration/shop-on-mono";
pub const IDENTITY_KEY: (&str, &str) = (
    "BRIDGE_IDENTITY_KEY",
    "made-up-identity-key-of-enough-length",
);
const COMPARED_HEADERS: [&str; 5] = [
    "access-control-allow-origin",
    "location",
    "content-disposition",
    "x-",
    "set-cookie: theme",
];

pub fn in_repository(path: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn files_below(folder: &Path) -> impl Iterator<Item = (String, String)> {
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
pub fn migrate(fixture: &Fixture, platform: &str, left_out: Option<&str>) -> Value {
    let bridge = |arguments: &[&str]| output_of(&mut fixture.command(arguments));
    fixture.scan();
    let slices: Vec<Value> = serde_json::from_str(&bridge(&["plan", "--format", "json"])).unwrap();
    let slices = Vec::from_iter(slices.iter().map(|slice| slice["id"].as_str().unwrap())).join(",");
    let until = |step| {
        bridge(&[
            "migrate", "--slice", &slices, "--to", platform, "--out", "moved", "--until", step,
        ])
    };
    if let Some(left_out) = left_out {
        until("plan");
        let plan = fixture.root().join("moved/plan.yaml");
        let lines = fs::read_to_string(&plan).unwrap();
        let kept = lines.lines().filter(|line| !line.contains(left_out));
        fs::write(&plan, Vec::from_iter(kept).join("\n")).unwrap();
    }
    until("code");
    let state: Value =
        serde_json::from_slice(&fs::read(fixture.root().join("moved/migration.json")).unwrap())
            .unwrap();
    state["handover"].clone()
}

/// Each endpoint that did not simply move, with its state and the reason.
pub fn exceptions(handover: &Value) -> Vec<String> {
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

pub struct Server {
    process: Child,
    pub url: String,
}

impl Server {
    /// Its port follows `mark` in a line of its output.
    pub fn start(command: &mut Command, mark: &str) -> Self {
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
        let url = format!(
            "http://127.0.0.1:{}",
            port.expect("the server ended before it listened")
        );
        Self { process, url }
    }

    /// The status, the media type, some headers and the body. A platform's own error page is only its status.
    pub fn answer(&self, cookies: &Path, request: &str) -> String {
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

/// With the sample's stand-in for IIS, and the files that the migration adds to the old system.
pub fn start_original(fixture: &Fixture) -> Server {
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
    output_of(Command::new("mcs").current_dir(&site).args([
        "-r:System.Web",
        "-out:bin/Host.exe",
        &host,
    ]));
    output_of(Command::new("mcs").current_dir(&site).args([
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

/// Sends the requests of a list, as the site's `requests.txt` writes them.
pub fn differences(fixture: &Fixture, requests: &str, old: &Server, new: &Server) -> Vec<String> {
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

pub fn list(folder: &str, name: &str) -> String {
    fs::read_to_string(in_repository(folder).join(name)).unwrap()
}
