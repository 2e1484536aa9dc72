//! Puts the carried code, the pages, the generated classes and the build file together.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use askama::Template;
use heck::ToUpperCamelCase;

use super::generated::{self, JavaFile, Web, indented, plain_file};
use super::pom::{Dependency, Pom};
use super::selection::Selection;
use super::server::Server;
use super::struts::Controller;
use super::system::{pattern, quoted_list};
use super::{pages, support};
use crate::migrate::moves::dotnet::surface::identity;
use crate::migrate::moves::secret_literals;
use crate::migrate::service::{Assignment, Placement, Service, Setting};
use crate::source::FileKind;
use crate::translate::{NoteKind, OutputFile, Target, Translation};
use crate::upgrade::is_within;

const SESSION_PATH: &str = "/bridge-session";
const APPLICATION_PROPERTIES: &str = "\
# A bean is made when it is first needed, and may be part of a cycle, as in an application server.
spring.main.lazy-initialization=true
spring.main.allow-circular-references=true
spring.main.banner-mode=off
server.forward-headers-strategy=native
server.tomcat.use-relative-redirects=true
server.servlet.register-default-servlet=true
server.servlet.session.tracking-modes=cookie
";

fn text_of(files: &[OutputFile]) -> String {
    let own = files
        .iter()
        .filter(|it| !it.path.starts_with("src/test/") && !it.path.ends_with(".jar"));
    own.map(|it| String::from_utf8_lossy(&it.content) + "\n")
        .collect()
}

pub fn assemble(mut selection: Selection, assignment: &Assignment) -> Result<Service> {
    let mut files = std::mem::take(&mut selection.carried.translation.files);
    let members = std::mem::take(&mut selection.carried.translation.members);
    let selection = &selection;
    let (application, package) = (selection.application, &package(selection));
    files.extend(copies(selection));
    // The comments of gaps name what the service lacks.
    let text = pattern!(r"(?m)^\s*//.*")
        .replace_all(&text_of(&files), "")
        .into_owned();
    let has_pages = files
        .iter()
        .any(|it| pattern!(r"\.jspx?$").is_match(&it.path));
    let shares_sessions = has_pages
        || !selection.plan.actions.is_empty()
        || selection.plan.has_spring_handlers
        || !generated::constraints(selection).is_empty()
        || pattern!(r#"getSession\(|HttpSession|SessionScope|Scope\("session|getRemoteUser|Principal\(|InRole\(|annotation\.security|\.log(in|out)\(.*\);[\s\S]*ServletException"#).is_match(&text);

    let server = Server::write(selection, &text, package);
    let mut generated = vec![Web::write(selection, package, shares_sessions, &server)];
    generated.extend(controllers(selection, package));
    let has_names = server.has_names();
    let Server {
        file,
        mut settings,
        library_types,
        risks: server_risks,
        ..
    } = server;
    files.extend(
        generated
            .into_iter()
            .chain([file])
            .filter_map(JavaFile::finish),
    );
    let secrets = secret_settings(selection, &text_of(&files));
    files.extend(main_class(selection, package, &secrets, &settings, has_names).finish());
    settings.extend(secrets);
    add_support(&mut files);
    let profiles = application
        .system
        .code
        .calls_named("setDefaultProfiles")
        .flat_map(|it| it.arguments());
    let profiles = Vec::from_iter(
        profiles.filter_map(|it| application.system.context.evaluator().constant(it)),
    );
    let parameters = application
        .descriptor
        .parameters
        .iter()
        .filter(|it| it.0.starts_with("spring.profiles."));
    let profiles = parameters.cloned().chain(
        (!profiles.is_empty()).then(|| ("spring.profiles.default".to_owned(), profiles.join(","))),
    );
    let server_settings = APPLICATION_PROPERTIES.to_owned()
        + &String::from_iter(profiles.map(|(key, value)| format!("{key}={value}\n")));
    let properties = files
        .iter_mut()
        .find(|it| it.path == "src/main/resources/application.properties");
    match properties {
        Some(own) => own.content.extend(format!("\n{server_settings}").bytes()),
        None => files.push(plain_file(
            "src/main/resources/application.properties",
            server_settings,
        )),
    }
    let mut wanted = library_types;
    wanted.extend(has_pages.then(|| "javax.servlet.jsp".to_owned()));
    let dependencies = dependencies(selection, &files, wanted);
    for path in dependencies.iter().filter_map(|it| it.jar.as_ref()) {
        files.extend(
            application
                .libraries
                .jar_named(path)
                .map(|it| plain_file(path, application.files.bytes(it))),
        );
    }
    let pom = Pom {
        name: assignment.name,
        is_war: true,
        main_class: &format!("{package}.Application"),
        dependencies: &dependencies,
    };
    files.push(plain_file("pom.xml", pom.render()? + "\n"));

    let mut service = Service {
        code: Translation {
            target: Target::Java,
            files,
            members,
            notes: selection.carried.translation.notes.clone(),
        },
        endpoints: placements(selection, assignment),
        always_run: Vec::new(),
        settings,
        for_old_system: Vec::new(),
        private_paths: Vec::new(),
        risks: risks(selection, server_risks, &dependencies, &text),
    };
    service.settings.extend(secret_literals::to_environment(
        &mut service.code,
        assignment.tree,
    ));
    if shares_sessions {
        share_sessions(selection, &mut service);
    }
    Ok(service)
}

fn placements(selection: &Selection, assignment: &Assignment) -> Vec<Placement> {
    let mut placements = vec![Placement::Moved; assignment.endpoints.len()];
    for (endpoint, placement) in selection
        .application
        .endpoints
        .iter()
        .zip(&selection.placements)
    {
        endpoint
            .assigned
            .into_iter()
            .for_each(|at| placements[at] = placement.clone());
    }
    placements
}

/// Below the packages that the handlers share.
fn package(selection: &Selection) -> String {
    let system = selection.application.system;
    let classes = selection
        .application
        .endpoints
        .iter()
        .filter_map(|it| it.class);
    let shared = classes
        .map(|it| Vec::from_iter(system.program.info(it).namespace.as_str().split('.')))
        .reduce(|mut shared, own| {
            shared.truncate(
                shared
                    .iter()
                    .zip(&own)
                    .take_while(|it| it.0 == it.1)
                    .count(),
            );
            shared
        });
    let wish = format!("{}.boot", shared.unwrap_or_default().join("."));
    crate::translate::names::first_free(wish.trim_start_matches('.'), |it| {
        system
            .classes()
            .all(|class| system.program.info(class).namespace != it)
    })
}

fn copies(selection: &Selection) -> Vec<OutputFile> {
    let (application, plan) = (selection.application, &selection.plan);
    let addresses = Vec::from_iter(plan.files.iter().map(|&it| pages::address(application, it)));
    let mut copies = BTreeMap::new();
    for (&file, address) in plan.files.iter().zip(&addresses) {
        let listed = application.system.tree.file(file);
        let path = match application
            .files
            .resource_path(file)
            .filter(|_| !address.ends_with(".tld"))
        {
            Some(name) => format!("src/main/resources/{name}"),
            None => format!("src/main/webapp{address}"),
        };
        let text = application.files.text(file).map(|text| match listed.kind {
            FileKind::Jsp => pages::rewritten(application, &text, |wanted| {
                addresses.iter().any(|it| it.starts_with(wanted))
            }),
            _ => text,
        });
        copies.entry(path).or_insert_with(|| {
            text.map_or_else(
                || application.files.bytes(file),
                |it| application.files.encoded(file, &it),
            )
        });
    }
    for library in ["html", "bean", "logic"] {
        let name = format!("/WEB-INF/{library}-tags.tld");
        if copies
            .values()
            .any(|it| memchr::memmem::find(it, name.as_bytes()).is_some())
        {
            copies.insert(
                format!("src/main/webapp{name}"),
                pages::tag_library(library, &plan.struts_tags).into(),
            );
        }
    }
    for (name, text) in &plan.contexts.files {
        let text = pattern!(r#"^(<\?xml[^>]*encoding=["'])[^"']+"#).replace(text, "${1}UTF-8");
        copies.insert(
            format!("src/main/resources/{name}"),
            text.into_owned().into(),
        );
    }
    copies
        .into_iter()
        .map(|(path, content)| plain_file(path, content))
        .collect()
}

fn controllers(selection: &Selection, package: &str) -> Vec<JavaFile> {
    let (application, plan) = (selection.application, &selection.plan);
    let all = application.endpoints.iter().zip(&selection.placements);
    let refused = Vec::from_iter(all.filter(|it| *it.1 != Placement::Moved).map(|it| it.0));
    let mut files = Vec::new();
    for (index, module) in application.modules.iter().enumerate() {
        let actions = Vec::from_iter(
            plan.actions
                .iter()
                .filter(|it| it.0.module == index)
                .map(|it| (it.0.path.as_str(), it.1)),
        );
        if !actions.is_empty() || module.prefix.is_empty() && !plan.struts_tags.is_empty() {
            let name = format!("{}ActionsController", module.prefix.to_upper_camel_case());
            let mut file = JavaFile::new(package, &name);
            let controller = Controller {
                system: application.system,
                module,
                file: &mut file,
                is_carried: &|it| selection.has(it),
            };
            controller.write(&name, &actions, &refused);
            files.push(file);
        }
    }
    files
}

fn secret_settings(selection: &Selection, text: &str) -> Vec<Setting> {
    let secrets = selection.application.system.secrets.borrow();
    let used = secrets
        .iter()
        .filter(|(variable, _)| text.contains(&format!("${{{variable}}}")));
    used.map(|(variable, (_, meaning))| Setting {
        variable: variable.clone(),
        meaning: meaning.clone(),
        is_required: true,
    })
    .collect()
}

fn main_class(
    selection: &Selection,
    package: &str,
    secrets: &[Setting],
    others: &[Setting],
    has_names: bool,
) -> JavaFile {
    let (application, contexts, system) = (
        selection.application,
        &selection.plan.contexts,
        selection.application.system,
    );
    let mut file = JavaFile::new(package, "Application");
    let carried = system.classes().filter(|&it| {
        selection.has(it) && !system.original.input.is_test(it) && contexts.files.is_empty()
    });
    let beans = carried
        .filter(|&it| application.is_bean(it))
        .map(|it| system.program.info(it).namespace.to_string());
    let packages = BTreeSet::from_iter(beans.chain([package.to_owned()]));
    let packages = Vec::from_iter(
        packages
            .iter()
            .filter(|it| {
                !packages
                    .iter()
                    .any(|outer| outer != *it && is_within(it, outer))
            })
            .cloned(),
    );
    let boot = |name: &str| format!("org.springframework.boot.{name}");
    let parts = [
        "aop.AopAutoConfiguration",
        "web.embedded.EmbeddedWebServerFactoryCustomizerAutoConfiguration",
        "web.servlet.ServletWebServerFactoryAutoConfiguration",
    ];
    let parts = parts.map(|it| {
        format!(
            "\n        {}.class",
            file.name(&boot(&format!("autoconfigure.{it}")))
        )
    });
    let mut marks = vec![
        format!("@{}", file.name(&boot("SpringBootConfiguration"))),
        format!(
            "@{}({{{}}})",
            file.name(&boot("autoconfigure.ImportAutoConfiguration")),
            parts.join(",")
        ),
        format!(
            "@{}({{{}}})",
            file.name("org.springframework.context.annotation.ComponentScan"),
            quoted_list(&packages)
        ),
        format!(
            "@{}({}.class)",
            file.name("org.springframework.context.annotation.Import"),
            file.name("bridge.support.Beans")
        ),
    ];
    if contexts.first_count > 0 {
        let names = Vec::from_iter(
            contexts.files[..contexts.first_count]
                .iter()
                .map(|it| format!("classpath:{}", it.0)),
        );
        marks.push(format!(
            "@{}({{{}}})",
            file.name("org.springframework.context.annotation.ImportResource"),
            quoted_list(&names)
        ));
    }
    let required = Vec::from_iter(
        secrets
            .iter()
            .chain(others)
            .filter(|it| it.is_required)
            .map(|it| it.variable.clone()),
    );
    let mut lines = Vec::from_iter((!required.is_empty()).then(|| {
        format!(
            "{}.require({});",
            file.name("bridge.support.Settings"),
            quoted_list(&required)
        )
    }));
    lines
        .extend(has_names.then(|| format!("{}.install();", file.name("bridge.support.ee.Naming"))));
    lines.push(format!(
        "{}.run(Application.class, arguments);",
        file.name(&boot("SpringApplication"))
    ));
    file.body = format!(
        "/** Only the server is configured automatically, as Spring Boot's other defaults would change the answers. */\n{}\n\
         public class Application {{\n    public static void main(String[] arguments) throws Exception {{\n{}    }}\n}}\n",
        marks.join("\n"),
        indented(&lines, 2)
    );
    file
}

fn add_support(files: &mut Vec<OutputFile>) {
    let texts = Vec::from_iter(
        files
            .iter()
            .map(|it| String::from_utf8_lossy(&it.content).into_owned()),
    );
    let used = support::used_by(texts.iter().map(String::as_str));
    files.extend(used.iter().map(|(name, text)| {
        plain_file(
            format!("src/main/java/{}.java", name.replace('.', "/")),
            *text,
        )
    }));
    let provider = "bridge.support.rest.Resources";
    if used.contains_key(provider) {
        files.push(plain_file("src/main/resources/META-INF/services/org.glassfish.jersey.server.spi.ComponentProvider", format!("{provider}\n")));
    }
}

fn dependencies(
    selection: &Selection,
    files: &[OutputFile],
    mut wanted: BTreeSet<String>,
) -> Vec<Dependency> {
    let (libraries, plan) = (selection.application.libraries, &selection.plan);
    wanted.extend(
        selection
            .carried
            .library_types
            .iter()
            .chain(&plan.library_types)
            .chain(&plan.contexts.library_types)
            .cloned(),
    );
    let sources = files
        .iter()
        .filter(|it| it.path.starts_with("src/main/java/"));
    for text in sources.map(|it| String::from_utf8_lossy(&it.content)) {
        let imports = pattern!(r"(?m)^import ((?:jakarta|org\.springframework|org\.apache\.commons\.beanutils|com\.zaxxer)[\w.]+);").captures_iter(&text);
        wanted.extend(imports.map(|it| it[1].to_owned()));
    }
    wanted.extend(plan.resources.keys().map(|_| "javax.ws.rs".to_owned()));
    let of = |names: &BTreeSet<String>| {
        BTreeSet::from_iter(
            names
                .iter()
                .filter_map(|it| libraries.dependencies(it).ok())
                .flatten(),
        )
    };
    let own = of(&wanted);
    let of_tests = of(&selection.carried.library_types_of_tests)
        .into_iter()
        .filter(|it| !own.contains(it));
    let all = own.iter().cloned().chain(of_tests.map(|it| Dependency {
        is_for_tests: true,
        ..it
    }));
    let mut seen = BTreeSet::new();
    let all = [Dependency::new(
        "org.springframework.boot:spring-boot-starter-web",
    )]
    .into_iter()
    .chain(all);
    all.filter(|it| seen.insert((it.group.clone(), it.artifact.clone())))
        .collect()
}

fn risks(
    selection: &Selection,
    mut risks: Vec<String>,
    dependencies: &[Dependency],
    text: &str,
) -> Vec<String> {
    let (system, plan) = (selection.application.system, &selection.plan);
    risks.extend(plan.risks.iter().chain(&plan.contexts.risks).cloned());
    let changed = system
        .classes()
        .filter(|&it| selection.has(it))
        .flat_map(|it| system.code.fields(it))
        .filter(|&field| {
            let is_static = system
                .program
                .field(field)
                .modifiers
                .contains(crate::ir::Modifiers::STATIC);
            let is_later = |it: crate::resolve::MethodId| {
                system.program.method(it).kind == crate::ir::MethodKind::Ordinary
            };
            is_static
                && system
                    .code
                    .uses_of(field)
                    .any(|it| it.assigned_value().is_some() && it.method.is_some_and(is_later))
        });
    let classes =
        crate::base::distinct(changed.map(|it| system.program.info(it.owner).name.as_str()));
    if !classes.is_empty() {
        risks.push(format!(
            "Each side has its own copy of the static fields that change in {}.",
            crate::base::listed(&classes, 8)
        ));
    }
    if text.contains("SessionScope") || text.contains("Scope(\"session\")") {
        risks.push("Session-scoped beans live in the service's memory, apart from those of the old system. Run one instance, or keep each visitor on one.".to_owned());
    }
    let idle = selection
        .application
        .beans
        .idle_modules
        .iter()
        .map(|&it| &system.context.project.module(it).name);
    risks.extend(idle.map(|it| format!("The beans of the module {it} cannot run in the service, so a look-up finds only their alternatives.")));
    let jars = dependencies.iter().filter(|it| it.jar.is_some());
    risks.extend(jars.map(|it| {
        format!(
            "The jar {} is copied from the tree, without the jars that it may need.",
            it.artifact
        )
    }));
    let differences = selection
        .carried
        .translation
        .notes
        .iter()
        .filter(|it| it.kind == NoteKind::Difference);
    risks.extend(differences.map(|it| {
        format!(
            "{}: {}",
            it.member.as_deref().unwrap_or_default(),
            it.message
        )
    }));
    crate::base::distinct(risks)
}

fn share_sessions(selection: &Selection, service: &mut Service) {
    let (system, descriptor) = (
        selection.application.system,
        &selection.application.descriptor,
    );
    let uses_header = descriptor
        .login_method
        .as_deref()
        .is_some_and(|it| !it.eq_ignore_ascii_case("FORM"));
    let is_jakarta = system
        .original
        .input
        .sources
        .values()
        .any(|it| it.text.contains("import jakarta.servlet"));
    service.for_old_system = vec![
        plain_file(
            "bridge/SessionBridge.java",
            support::session_bridge(uses_header, is_jakarta),
        ),
        plain_file("web-xml-lines.txt", support::WEB_XML_LINES),
    ];
    service.private_paths.push(SESSION_PATH.to_owned());
    service.settings.extend(identity::settings());
    service.risks.push("The service keeps sessions and logins in the old system. Compile SessionBridge.java into it, and put web-xml-lines.txt in its web.xml. \
        A session's classes must keep the same fields on both sides."
        .to_owned());
}
