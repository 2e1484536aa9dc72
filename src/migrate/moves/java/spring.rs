//! The XML contexts of an application that used Spring already. They stay, less what must not or cannot run.

use std::collections::BTreeSet;

use super::application::Application;
use super::selection::Plan;
use super::system::{list_items, pattern};
use crate::base::FileId;
use crate::config::{Element, XmlDocument};
use crate::migrate::moves::carry::{Edit, spliced};
use crate::resolve::TypeId;

const KEPT_NAMESPACES: &[&str] = &[
    "aop",
    "beans",
    "cache",
    "context",
    "jdbc",
    "jee",
    "jpa",
    "mvc",
    "mybatis-spring",
    "oxm",
    "task",
    "tx",
    "util",
];
/// Classes that configuration gathers by their marks, and that apply to every handler.
const GATHERED: &[&str] = &[
    "*.annotation.ControllerAdvice",
    "*.annotation.RestControllerAdvice",
    "*.annotation.Aspect",
    "*.annotation.Configuration",
];

#[derive(Default)]
pub struct Contexts {
    /// Each one's name on the class path, and its text.
    pub files: Vec<(String, String)>,
    /// How many of `files` are loaded directly. The others are imported.
    pub first_count: usize,
    pub sources: BTreeSet<FileId>,
    pub classes: Vec<TypeId>,
    pub library_types: BTreeSet<String>,
    pub risks: BTreeSet<String>,
    /// Why every handler must be closed.
    pub lost_guard: Option<String>,
}

pub fn is_dispatcher(servlet: &super::descriptor::Component) -> bool {
    servlet.class_name.ends_with(".DispatcherServlet")
}

impl Contexts {
    pub fn read(application: &Application, plan: &Plan) -> Self {
        let (system, descriptor) = (application.system, &application.descriptor);
        let given = descriptor
            .parameters
            .iter()
            .find(|it| it.0 == "contextConfigLocation");
        let mut locations = vec![
            given
                .map_or("/WEB-INF/applicationContext.xml", |it| &it.1)
                .to_owned(),
        ];
        for servlet in descriptor
            .servlets
            .iter()
            .filter(|it| is_dispatcher(it) && plan.has_spring_handlers)
        {
            locations.push(servlet.parameter("contextConfigLocation").map_or_else(
                || format!("/WEB-INF/{}-servlet.xml", servlet.name),
                String::from,
            ));
        }
        let plug_ins = application
            .modules
            .iter()
            .flat_map(|it| it.select("plug-in/set-property"));
        locations.extend(
            plug_ins
                .filter(|it| it.attribute("property") == Some("contextConfigLocation"))
                .filter_map(|it| it.attribute("value"))
                .map(String::from),
        );
        for class in system.code.subtypes("*.WebApplicationInitializer") {
            let nodes = system
                .all_methods(class)
                .flat_map(|it| system.code.body(it))
                .filter(|it| it.name().starts_with("setConfigLocation"));
            locations.extend(
                nodes
                    .flat_map(|it| it.arguments())
                    .filter_map(|it| system.context.evaluator().constant(it)),
            );
        }
        let known = system.xml_files(&["beans"]);
        let find = |location: &str| {
            Vec::from_iter(
                application
                    .files
                    .named(location)
                    .into_iter()
                    .filter(|it| known.contains(it)),
            )
        };
        let mut files = crate::base::distinct(
            locations
                .iter()
                .flat_map(|it| list_items(it))
                .flat_map(find),
        );
        let mut contexts = Self {
            first_count: files.len(),
            ..Self::default()
        };
        while let Some(&file) = files.get(contexts.files.len()) {
            let text = application.files.text(file).unwrap_or_default();
            let imports =
                pattern!(r#"<(?:\w+:)?import\s+resource\s*=\s*["']([^"']+)"#).captures_iter(&text);
            files =
                crate::base::distinct(files.into_iter().chain(imports.flat_map(|it| find(&it[1]))));
            let name = application
                .files
                .resource_path(file)
                .or(system.web_path(file))
                .unwrap_or_default();
            let text = contexts.trimmed(application, &text);
            contexts.files.push((name.to_owned(), text));
        }
        contexts.sources = files.into_iter().collect();
        contexts.classes.extend(
            GATHERED
                .iter()
                .flat_map(|it| system.annotated(it))
                .map(|it| it.0),
        );
        contexts
    }

    fn trimmed(&mut self, application: &Application, text: &str) -> String {
        let Ok(document) = XmlDocument::parse(text) else {
            return text.to_owned();
        };
        let (root, mut edits) = (document.root(), Vec::new());
        let holders = std::iter::once(root).chain(root.descendants().filter(|it| it.is("beans")));
        for element in holders
            .flat_map(Element::children)
            .filter(|it| !it.is("beans"))
        {
            let parts = Vec::from_iter(std::iter::once(element).chain(element.descendants()));
            let classes = Vec::from_iter(parts.iter().filter_map(|it| it.attribute("class")));
            let namespace = element.namespace().rsplit('/').next().unwrap_or_default();
            let name = element
                .attribute("id")
                .or(classes.first().copied())
                .unwrap_or(element.name());
            let lacking = classes
                .iter()
                .filter(|it| application.system.class_named(it).is_none())
                .find_map(|it| application.libraries.lacks(it));
            let runs_once = matches!(element.name(), "initialize-database" | "scheduled-tasks" | "listener-container")
                || namespace == "task" && element.is("annotation-driven")
                || classes.iter().any(|it| pattern!(r"(?i)quartz|\.Scheduled|ListenerContainer|DataSourceInitializer|flyway|liquibase").is_match(it));
            let reason = match lacking {
                _ if runs_once => "is left to the old system, so that it runs once".to_owned(),
                Some(reason) => format!("is left out, as it {reason}"),
                None if !namespace.is_empty() && !KEPT_NAMESPACES.contains(&namespace) => {
                    format!("is left out, as the service lacks the namespace {namespace}")
                }
                None => {
                    self.classes.extend(
                        classes
                            .iter()
                            .filter_map(|it| application.system.class_named(it)),
                    );
                    self.library_types.extend(
                        parts
                            .iter()
                            .filter_map(|&it| library_of(it))
                            .map(String::from),
                    );
                    if element.is("embedded-database") {
                        self.risks.insert(format!("The database {name} lives in memory, so the service has one of its own."));
                    }
                    continue;
                }
            };
            let written = &text[element.span().range()];
            if pattern!(r"(?i)interceptor|advisor|method-security").is_match(written)
                && !pattern!("(?i)OpenSessionInView").is_match(written)
            {
                self.lost_guard
                    .get_or_insert(format!("the bean {name} may be a guard, and {reason}"));
            }
            self.risks.insert(format!("The bean {name} {reason}."));
            edits.push(Edit::remove(text, element.span().range()));
        }
        if root.attribute("default-lazy-init").is_none() {
            let start = root.span().range().start;
            edits.extend(
                text[start..]
                    .find([' ', '\t', '\r', '\n', '>'])
                    .map(|at| Edit::insert(start + at, " default-lazy-init=\"true\"")),
            );
        }
        let text = spliced(text, &edits).replace("<ref local=", "<ref bean=");
        pattern!(r#"(resource\s*=\s*["'])/?WEB-INF/"#)
            .replace_all(&text, "${1}classpath:WEB-INF/")
            .into_owned()
    }
}

/// The library that an element of a namespace needs.
fn library_of(element: Element) -> Option<&'static str> {
    Some(
        match (element.namespace().rsplit('/').next()?, element.name()) {
            ("aop", _) => "org.aspectj",
            ("jdbc", "embedded-database") if element.attribute("type") == Some("H2") => "org.h2",
            ("jdbc", "embedded-database") => "org.hsqldb",
            ("jdbc" | "tx", _) => "org.springframework.jdbc",
            ("jpa", _) => "org.springframework.data.jpa",
            ("mybatis-spring", _) => "org.mybatis.spring",
            ("oxm", _) => "org.springframework.oxm",
            ("jee", _) => "javax.naming",
            _ => return None,
        },
    )
}
