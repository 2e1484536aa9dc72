//! An ASP.NET site on Mono and the ASP.NET Core service made from it get the same requests.

use std::fs;
use std::path::Path;
use std::process::Command;

use bridge::host::Program;
use serde_json::Value;

use crate::dotnet_sites::{
    IDENTITY_KEY, SITE, Server, differences, exceptions, files_below, in_repository, list, migrate,
    start_original,
};
use crate::support::{Fixture, QUICK_MSBUILD, output_of};

const MORE: &str = "tests/migration/shop-on-core";
const PLATFORM: &str = "aspnet-core";
const SECTION: &str = r#"<configuration>
  <configSections>
    <sectionGroup name="shop"><section name="limits" type="Shop.LimitsSection, Shop" /></sectionGroup>
  </configSections>
  <shop><limits most="7" password="made-up-section-4" /></shop>"#;

fn shop() -> Fixture {
    let fixture = Fixture::new(&[]);
    for folder in [SITE, MORE].map(in_repository) {
        for (name, text) in files_below(&folder) {
            let text = (text.replace("<configuration>", SECTION)).replace(
                "<OutputType>",
                "<DefineConstants>DEBUG;TRACE</DefineConstants><OutputType>",
            );
            fixture.write(&name, text);
        }
    }
    fixture
}

/// A library in `lib` takes the place of its package, so the build needs no feed.
fn build_service(service: &Path) {
    const LOG: &str = "namespace log4net {
        public interface ILog { void Info(object message); void InfoFormat(string format, params object[] values); }
        public class LogManager : ILog {
            public static ILog GetLogger(System.Type type) { return new LogManager(); }
            public void Info(object message) { }
            public void InfoFormat(string format, params object[] values) { }
        }
    }";
    let (source, no_feeds) = (
        service.with_file_name("Log.cs"),
        "<configuration><packageSources><clear/></packageSources></configuration>",
    );
    fs::write(&source, LOG).unwrap();
    fs::write(service.with_file_name("nuget.config"), no_feeds).unwrap();
    fs::create_dir(service.join("lib")).unwrap();
    let mut mcs = Command::new("mcs");
    output_of(
        mcs.current_dir(service)
            .args(["-t:library", "-out:lib/log4net.dll"])
            .arg(source),
    );
    let mut dotnet = Program::Dotnet.command().unwrap();
    output_of(dotnet.envs([QUICK_MSBUILD]).current_dir(service).args([
        "build",
        "--disable-build-servers",
        "--output",
        "../built",
        "-p:AssemblyName=service",
        "-p:RunAnalyzers=false",
    ]));
}

fn service_command(fixture: &Fixture, old: &Server) -> Command {
    let code = list(SITE, "Site.cs");
    let line = code
        .lines()
        .position(|it| it.contains("made-up-literal"))
        .unwrap()
        + 1;
    let literal = format!("SECRET_SITE_{line}");
    let mut dotnet = Program::Dotnet.command().unwrap();
    dotnet
        .arg(fixture.root().join("moved/built/service.dll"))
        .envs([
            ("ASPNETCORE_URLS", "http://127.0.0.1:0"),
            ("OLD_SYSTEM_URL", &old.url),
            ("SETTING_PARTNER_API_KEY", "made-up-partner-key-1"),
            (&literal, "made-up-literal-3"),
            ("SECTION_SECRET_1", "made-up-section-4"),
        ]);
    dotnet
}

#[test]
fn the_service_answers_as_the_site_did() {
    const LISTENS: &str = "listening on: http://127.0.0.1:";
    let fixture = shop();
    migrate(&fixture, PLATFORM, Some("NotMoved"));
    for (name, text) in files_below(&fixture.root().join("moved")) {
        assert!(!text.contains("made-up-"), "{name} holds a secret");
    }
    build_service(&fixture.root().join("moved/service"));
    let old = start_original(&fixture);
    for user in ["ann", "bob"] {
        let answer = old.answer(
            fixture.root(),
            &format!("{user} GET /SignIn.ashx?user={user}"),
        );
        assert!(answer.starts_with("200"), "{answer}");
    }

    let (shared, own) = (list(SITE, "requests.txt"), list(MORE, "requests.txt"));
    let request = |line: &str| line.split(" => ").next().unwrap().to_owned();
    let kept = (shared.lines()).filter(|line| own.lines().all(|it| request(it) != request(line)));
    // The service has no CORS policy.
    let kept = kept.filter(|line| !line.contains("| Origin:"));
    let requests = Vec::from_iter(kept.chain(own.lines())).join("\n");
    let new = Server::start(&mut service_command(&fixture, &old), LISTENS);
    let mut faults = differences(&fixture, &requests, &old, &new);
    let as_microsoft = [("Site__RanOnMono", "false"), ("PATH_BASE", "/shop")];
    let other = Server::start(service_command(&fixture, &old).envs(as_microsoft), LISTENS);
    faults.extend(differences(
        &fixture,
        &list(MORE, "microsoft.txt"),
        &old,
        &other,
    ));
    assert!(faults.is_empty(), "{}", faults.join("\n"));

    let unset = service_command(&fixture, &old).output().unwrap();
    assert!(String::from_utf8_lossy(&unset.stderr).contains(IDENTITY_KEY.0));
    drop(old);
    assert_eq!(
        new.answer(fixture.root(), "bob GET /Staff/Rota.ashx"),
        "503"
    );
}

/// What becomes of one action in a site with this code and configuration.
fn moved(code: &str, configuration: &str) -> (Fixture, Value) {
    let code = format!(
        r#"using System; using System.Web; using System.Web.Http; {code}
        public partial class ThingsController : ApiController {{ [Route("things")] public int Get() {{ return 1; }} }}"#
    );
    let configuration = format!("<configuration>{configuration}</configuration>");
    let fixture = Fixture::new(&[("Site.cs", &code), ("Web.config", &configuration)]);
    let handover = migrate(&fixture, PLATFORM, None);
    (fixture, handover)
}

fn written(fixture: &Fixture, path: &str) -> String {
    fs::read_to_string(fixture.root().join("moved/service").join(path)).unwrap()
}

#[test]
fn a_check_that_would_not_run_closes_the_endpoint() {
    let global = |member: &str| format!("public class Global : HttpApplication {{ {member} }}");
    let cases = [
        (
            global("void Application_AuthorizeRequest() { if (Session[\"user\"] == null) Response.End(); }"),
            "",
            "Application_AuthorizeRequest may be a check",
        ),
        (
            global("static void ByActivator() { GlobalConfiguration.Configuration.Filters.Add(new AuthorizeAttribute()); }"),
            "",
            "cannot do so in the service",
        ),
        (
            global("void Application_Start() { Vendor.Keys.Protect(GlobalConfiguration.Configuration); }"),
            "",
            "may add a check",
        ),
        (
            "public class Startup { public void Configuration(Owin.IAppBuilder app) { app.Use(typeof(Startup)); } }".to_owned(),
            "",
            "OWIN middleware",
        ),
        (
            String::new(),
            r#"<system.webServer><modules><add name="Sso" type="Vendor.SsoModule, Vendor" /></modules></system.webServer>"#,
            "Vendor.SsoModule",
        ),
        (
            String::new(),
            r#"<system.web><httpModules><add name="A" type="Acme.Unity.PerRequestAuthModule" /></httpModules></system.web>"#,
            "PerRequestAuthModule",
        ),
        (String::new(), r#"<system.web><authentication mode="Windows" /></system.web>"#, "Windows login"),
    ];
    for (code, configuration, reason) in cases {
        let (fixture, handover) = moved(&code, configuration);
        let closed = exceptions(&handover);
        assert!(
            matches!(&closed[..], [only] if only.starts_with("/things closed") && only.contains(reason)),
            "{reason}: {closed:?}"
        );
        assert!(written(&fixture, "Site.cs").contains("[Bridge.Support.Closed("));
    }
}

#[test]
fn what_checks_nobody_is_left_out_and_listed() {
    let (fixture, handover) = moved(
        "public class Global : HttpApplication {
            void Application_Start() {
                Vendor.Metrics.Start();
                GlobalConfiguration.Configuration.Filters.Add(new AuthorizeAttribute());
            }
            void Application_Error() { Vendor.Metrics.Report(Server.GetLastError()); }
        }",
        "",
    );
    assert_eq!(exceptions(&handover), [""; 0]);
    let code = written(&fixture, "Site.cs");
    assert!(
        code.contains("// Vendor.Metrics.Start();") && !code.contains("Application_Error"),
        "{code}"
    );
    assert!(code.lines().any(|it| {
        it.trim_start()
            .starts_with("GlobalConfiguration.Configuration.Filters.Add")
    }));
    let risks = handover["risks"].to_string();
    assert!(
        risks.contains("Global.Application_Start is left out"),
        "{risks}"
    );
    assert!(
        risks.contains("Global.Application_Error does not run"),
        "{risks}"
    );
}

#[test]
fn an_application_whose_base_is_in_a_library_closes_the_endpoint() {
    let code = r#"using System.Web.Http; public class Global : IntranetApplication { }
        public class ThingsController : ApiController { [Route("things")] public int Get() { return 1; } }"#;
    let fixture = Fixture::new(&[
        ("Site.cs", code),
        ("Global.asax", r#"<%@ Application Inherits="Global" %>"#),
        ("Web.config", "<configuration/>"),
    ]);
    let closed = exceptions(&migrate(&fixture, PLATFORM, None));
    assert!(
        matches!(&closed[..], [only] if only.contains("closed: the application extends IntranetApplication")),
        "{closed:?}"
    );
}
