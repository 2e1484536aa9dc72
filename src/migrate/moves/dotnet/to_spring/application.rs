//! The service's main class, which does what `Web.config` and `Global.asax` did.

use super::super::surface::{Surface, UrlRule};
use super::beans::Beans;
use super::served;
use super::written::{Written, annotation, spring, strings, support};
use crate::base::distinct;
use crate::resolve::MethodId;
use crate::translate::names::first_free;
use crate::translate::tree::{
    Expr, File, Member, MemberKind, Parameter, Stmt, StmtKind, Type, TypeBody,
};

const CONTEXT: &str = "context.annotation";

/// Gives its full name.
pub fn add(written: &mut Written, surface: &Surface, beans: &Beans, runs_pipeline: bool) -> String {
    let (actions, handlers) = served(surface);
    let classes = (actions
        .iter()
        .map(|&index| surface.actions[index].controller))
    .chain(handlers.iter().map(|&index| surface.handlers[index].class));
    let classes = distinct(classes);
    let packages = distinct(
        classes
            .iter()
            .map(|&it| written.names.of_type(it).namespace.as_str()),
    );
    let package = shared_package(&packages);
    let name = first_free("Application", |name| {
        let mut files = written.files.iter();
        !files.any(|it| {
            it.namespace == package.as_str() && it.declaration.name.eq_ignore_ascii_case(name)
        })
    });

    let own_class = Expr::from(Type::named(&package, &name)).member("class");
    let run = Expr::from(spring("boot", "SpringApplication"))
        .call("run", [own_class, Expr::local("args")]);
    let arguments = vec![Parameter::new(
        Type::named("java.lang", "String").array(),
        "args",
    )];
    let mut members = vec![
        Member::method(
            &["public", "static"],
            Type::word("void"),
            "main",
            arguments,
            vec![run.into()],
        ),
        site(written, surface, runs_pipeline),
        plain_bean("ActionAdapter", "actionAdapter"),
        plain_bean("ActionRouting", "actionRouting"),
    ];
    members.extend(
        classes
            .first()
            .into_iter()
            .flat_map(|&within| beans.methods(written, within)),
    );
    let body = TypeBody {
        keyword: "class",
        members,
        ..TypeBody::default()
    };
    let generator =
        Expr::from(spring(CONTEXT, "FullyQualifiedAnnotationBeanNameGenerator")).member("class");
    let is_covered = |it: &&str| format!("{it}.").starts_with(&format!("{package}."));
    let elements = [("nameGenerator", generator)].into_iter();
    let elements = elements.chain(
        (!packages.iter().all(is_covered)).then(|| ("scanBasePackages", strings(&packages))),
    );
    written.files.push(File {
        namespace: package.as_str().into(),
        is_test: false,
        header: Vec::new(),
        reserved: Vec::new(),
        declaration: Member::new(&["public"], &name, MemberKind::Type(body)).with_attribute(
            annotation(
                spring("boot.autoconfigure", "SpringBootApplication"),
                elements,
            ),
        ),
    });
    format!("{package}.{name}")
}

/// Spring scans all below it, so it is never one that libraries share, such as `org`.
fn shared_package(packages: &[&str]) -> String {
    let first = Vec::from_iter(packages.first().unwrap_or(&"app").split('.'));
    let is_shared = |(index, segment): &(usize, &&str)| {
        packages
            .iter()
            .all(|it| it.split('.').nth(*index) == Some(segment))
    };
    let length = first.iter().enumerate().take_while(is_shared).count();
    match first[..length] {
        [] | ["com" | "org" | "io" | "net" | "ch"] => "app".to_owned(),
        _ => first[..length].join("."),
    }
}

fn plain_bean(class: &str, name: &str) -> Member {
    let body = vec![Stmt::returning(Expr::new(support(class), []))];
    Member::method(&[], support(class), name, Vec::new(), body)
        .with_attribute(spring(CONTEXT, "Bean"))
}

fn site(written: &mut Written, surface: &Surface, runs_pipeline: bool) -> Member {
    let site = || Expr::local("site");
    let mut body = vec![Stmt::local(
        support("Site"),
        "site",
        Expr::new(support("Site"), [Expr::local("properties")]),
    )];
    let is_served =
        |it: &&super::super::surface::Endpoint| it.handler.is_some() || !it.actions.is_empty();
    let paths = Vec::from_iter(
        surface
            .endpoints
            .iter()
            .filter(is_served)
            .map(|it| it.path.clone()),
    );
    let routes = surface.actions.iter().flat_map(|action| &action.routes);
    let paths = Vec::from_iter(paths.into_iter().chain(routes.map(|it| it.template.path())));
    let rules = surface
        .url_rules
        .iter()
        .filter(|rule| paths.iter().any(|path| rule.may_govern(path)));
    body.extend(rules.map(|rule| site().call("addRule", [url_rule(rule)]).into()));
    if runs_pipeline {
        for &method in &surface.pipeline.start {
            let class = surface
                .pipeline
                .application
                .filter(|&it| written.code.program.extends(it, method.owner));
            let receiver = Expr::new(written.java_class(class.unwrap_or(method.owner)), []);
            let call = call(written, receiver, method, [Expr::null(), Expr::null()]);
            body.push(
                site()
                    .call("start", [Expr::lambda([], vec![call.into()])])
                    .into(),
            );
        }
        body.extend(
            application(written, surface).map(|it| site().call("setApplication", [it]).into()),
        );
    } else {
        body.push(Stmt::comment(
            "Every endpoint is closed, so the application's events and modules are not started.",
        ));
    }
    body.push(Stmt::returning(site()));
    let properties = Parameter::new(spring("core.env", "ConfigurableEnvironment"), "properties");
    Member::method(&[], support("Site"), "site", vec![properties], body)
        .with_attribute(spring(CONTEXT, "Bean"))
}

fn url_rule(rule: &UrlRule) -> Expr {
    let start = Expr::from(support("UrlRule")).call(
        ["deny", "allow"][usize::from(rule.allows)],
        [Expr::string(&format!("/{}", rule.path))],
    );
    let lists = [
        ("users", &rule.users),
        ("roles", &rule.roles),
        ("verbs", &rule.verbs),
    ]
    .into_iter();
    (lists.filter(|(_, names)| !names.is_empty())).fold(start, |rule, (name, names)| {
        rule.call(name, [Expr::string(&names.join(","))])
    })
}

/// Makes the application, and subscribes its modules and then itself.
fn application(written: &mut Written, surface: &Surface) -> Option<Expr> {
    let (pipeline, own) = (&surface.pipeline, || Expr::local("application"));
    pipeline.entry_methods().next()?;
    let class = pipeline
        .application
        .map_or(support("HttpApplication"), |it| written.java_class(it));
    let mut body = vec![Stmt::local(
        class.clone(),
        "application",
        Expr::new(class, []),
    )];
    for module in &pipeline.modules {
        body.push(
            Expr::new(written.java_class(module.class), [])
                .call("init", [own()])
                .into(),
        );
    }
    for event in pipeline.events.iter().filter(|event| event.name != "Init") {
        let names = ["sender", "event"];
        let handler = call(written, own(), event.method, names.map(Expr::local));
        let handler = Expr::lambda(names.map(str::to_owned), vec![handler.into()]);
        body.push(
            own()
                .call("subscribe", [Expr::string(event.name), handler])
                .into(),
        );
    }
    body.extend(
        pipeline
            .events
            .iter()
            .any(|it| it.name == "Init")
            .then(|| own().call("init", []).into()),
    );
    body.push(StmtKind::Return(Some(own())).into());
    Some(Expr::lambda([], body))
}

/// ASP.NET called the method by reflection, so it is made public. It takes as many of the arguments as it declares.
fn call(written: &mut Written, receiver: Expr, method: MethodId, arguments: [Expr; 2]) -> Expr {
    if let Some(member) = written.method_mut(method) {
        member
            .modifiers
            .retain(|word| !["public", "protected", "private"].contains(word));
        member.modifiers.insert(0, "public");
    }
    let count = written.code.signature(method).0.len();
    receiver.call(
        written.names.of_method(method),
        Vec::from_iter(arguments.into_iter().take(count)),
    )
}
