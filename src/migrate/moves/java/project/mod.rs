//! Puts the carried code, the pages, the generated classes and the build file together.

mod copies;
mod dependencies;
mod main_class;
mod risks;

use anyhow::Result;
use askama::Template;
use heck::ToUpperCamelCase;

use super::java_file::{JavaFile, plain_file};
use super::pom::Pom;
use super::selection::Selection;
use super::server::Server;
use super::struts::Controller;
use super::support;
use super::system::pattern;
use super::web_configuration::{self, Web};
use crate::migrate::moves::dotnet::surface::identity;
use crate::migrate::moves::secret_literals;
use crate::migrate::service::{Assignment, Placement, Service, Setting};
use crate::translate::{OutputFile, Target, Translation};
use copies::copies;
use dependencies::{add_support, dependencies};
use main_class::main_class;
use risks::risks;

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
        || !web_configuration::constraints(selection).is_empty()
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
    for (endpoint, placement) in selection.placed() {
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

fn controllers(selection: &Selection, package: &str) -> Vec<JavaFile> {
    let (application, plan) = (selection.application, &selection.plan);
    let all = selection.placed();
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
