//! An ASP.NET site on Mono and the Spring Boot service made from it get the same requests.

use std::fs;
use std::path::Path;

use bridge::host::Program;
use bridge::translate::{Mappings, Target};

use crate::dotnet_sites::{
    IDENTITY_KEY, SITE, Server, differences, exceptions, files_below, in_repository, list, migrate,
    start_original,
};
use crate::mapped_dotnet_members::uses_on;
use crate::support::{Fixture, QUICK_JVM, Run, maven, output_of};
use crate::translated::files_under;

const JSON_SETTINGS: [&str; 3] = [
    "aspnet.json.camel-case=true",
    "aspnet.json.enum-names=true",
    "aspnet.json.utc-dates=true",
];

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

#[test]
fn the_service_answers_as_the_site_did() {
    let fixture = Fixture::new(&[]);
    files_below(&in_repository(SITE)).for_each(|(name, text)| fixture.write(&name, text));
    let handover = migrate(&fixture, "spring-boot", Some("NotMoved"));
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
    output_of(maven().current_dir(&service).args([
        "-q",
        "package",
        "dependency:build-classpath",
        "-Dmdep.outputFile=libraries.txt",
    ]));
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
        &list(SITE, "requests.txt"),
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
    faults.extend(differences(
        &fixture,
        &list(SITE, "microsoft.txt"),
        &old,
        &new,
    ));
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
        let closed = exceptions(&migrate(&fixture, "spring-boot", None));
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
    let handover = migrate(&fixture, "spring-boot", None);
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
