//! What `web.xml`, its fragments and the servlet annotations tell the container.

mod annotated;

use anyhow::Result;

use super::system::System;
use crate::config::Element;
use crate::resolve::TypeId;

/// A servlet or a filter.
#[derive(Clone, Default)]
pub struct Component {
    pub name: String,
    pub class_name: String,
    pub class: Option<TypeId>,
    pub jsp_file: Option<String>,
    pub parameters: Vec<(String, String)>,
    /// A servlet's.
    pub patterns: Vec<String>,
    pub load_order: Option<u32>,
    pub is_async: bool,
}

impl Component {
    pub fn parameter(&self, name: &str) -> Option<&str> {
        self.parameters
            .iter()
            .rfind(|it| it.0 == name)
            .map(|it| it.1.as_str())
    }
}

pub struct FilterMapping {
    pub filter: String,
    pub patterns: Vec<String>,
    pub servlets: Vec<String>,
    pub dispatchers: Vec<String>,
}

#[derive(Clone, Default)]
pub struct Constraint {
    pub pattern: String,
    pub verbs: Vec<String>,
    pub omitted_verbs: Vec<String>,
    /// `None` lets anyone in.
    pub roles: Option<Vec<String>>,
    pub needs_https: bool,
}

/// Patterns, and the settings of the pages that match.
pub type PageGroup = (Vec<String>, Vec<(String, String)>);

#[derive(Default)]
pub struct Descriptor {
    pub servlets: Vec<Component>,
    pub filters: Vec<Component>,
    /// In the order in which the filters run.
    pub mappings: Vec<FilterMapping>,
    pub listeners: Vec<String>,
    pub parameters: Vec<(String, String)>,
    pub constraints: Vec<Constraint>,
    pub denies_uncovered_verbs: bool,
    pub login_method: Option<String>,
    /// A status, an exception's class or nothing, and the page.
    pub error_pages: Vec<(String, String)>,
    pub welcome_files: Vec<String>,
    /// Names, types and values.
    pub environment: Vec<[String; 3]>,
    /// Names, and the type or interface of what they stand for.
    pub references: Vec<(String, String)>,
    pub page_groups: Vec<PageGroup>,
    /// Names and locations.
    pub tag_libraries: Vec<(String, String)>,
}

pub fn text(element: Element, child: &str) -> String {
    element.child_text(child).unwrap_or_default().into_owned()
}

pub fn texts(element: Element, path: &str) -> Vec<String> {
    element
        .select(path)
        .into_iter()
        .map(|it| it.text().into_owned())
        .collect()
}

fn pairs(element: Element, path: &str, key: &str, value: &str) -> Vec<(String, String)> {
    element
        .select(path)
        .into_iter()
        .map(|it| (text(it, key), text(it, value)))
        .collect()
}

fn patterns(element: Element) -> Vec<String> {
    let rooted = |it: String| {
        if it.is_empty() || it.starts_with(['/', '*']) {
            it
        } else {
            format!("/{it}")
        }
    };
    texts(element, "url-pattern")
        .into_iter()
        .map(rooted)
        .collect()
}

impl Descriptor {
    pub fn read(system: &System) -> Result<Self> {
        let main = system
            .web_file("WEB-INF/web.xml")
            .or_else(|| system.xml_files(&["web-app"]).first().copied());
        let (mut descriptor, mut is_complete) = (Self::default(), false);
        for file in main.into_iter().chain(system.xml_files(&["web-fragment"])) {
            let document = system.xml(file)?;
            if !is_complete {
                descriptor.add(system, document.root());
            }
            is_complete |= Some(file) == main
                && document.root().attribute("metadata-complete") == Some("true");
        }
        if !is_complete {
            descriptor.add_annotated(system);
        }
        descriptor.add_encoding_filter(system);
        for index in 0..descriptor.servlets.len() {
            descriptor.add_servlet_security(system, index, is_complete);
        }
        Ok(descriptor)
    }

    fn add(&mut self, system: &System, root: Element) {
        for (tag, all) in [
            ("servlet", &mut self.servlets),
            ("filter", &mut self.filters),
        ] {
            all.extend(root.children_named(tag).map(|element| {
                let class_name = text(element, &format!("{tag}-class"));
                Component {
                    name: text(element, &format!("{tag}-name")),
                    class: system.class_named(&class_name),
                    class_name,
                    jsp_file: element.child_text("jsp-file").map(String::from),
                    parameters: pairs(element, "init-param", "param-name", "param-value"),
                    patterns: Vec::new(),
                    load_order: element
                        .child("load-on-startup")
                        .and_then(|it| format!("0{}", it.text()).parse().ok()),
                    is_async: text(element, "async-supported") == "true",
                }
            }));
        }
        for mapping in root.children_named("servlet-mapping") {
            self.servlet(&text(mapping, "servlet-name"))
                .patterns
                .extend(patterns(mapping));
        }
        self.mappings.extend(
            root.children_named("filter-mapping")
                .map(|mapping| FilterMapping {
                    filter: text(mapping, "filter-name"),
                    patterns: patterns(mapping),
                    servlets: texts(mapping, "servlet-name"),
                    dispatchers: texts(mapping, "dispatcher"),
                }),
        );
        self.listeners
            .extend(texts(root, "listener/listener-class"));
        self.parameters
            .extend(pairs(root, "context-param", "param-name", "param-value"));
        self.welcome_files
            .extend(texts(root, "welcome-file-list/welcome-file"));
        for page in root.children_named("error-page") {
            self.error_pages.push((
                text(page, "error-code") + &text(page, "exception-type"),
                text(page, "location"),
            ));
        }
        for entry in root.children_named("env-entry") {
            self.environment.push(
                ["name", "type", "value"].map(|part| text(entry, &format!("env-entry-{part}"))),
            );
        }
        for (tag, name, ty) in [
            ("resource-ref", "res-ref-name", "res-type"),
            (
                "resource-env-ref",
                "resource-env-ref-name",
                "resource-env-ref-type",
            ),
            (
                "message-destination-ref",
                "message-destination-ref-name",
                "message-destination-type",
            ),
            ("ejb-ref", "ejb-ref-name", "remote"),
            ("ejb-local-ref", "ejb-ref-name", "local"),
        ] {
            self.references.extend(pairs(root, tag, name, ty));
        }
        for group in root.select("jsp-config/jsp-property-group") {
            let settings = group
                .children()
                .map(|it| (it.name().to_owned(), it.text().into_owned()));
            self.page_groups.push((patterns(group), settings.collect()));
        }
        for path in ["taglib", "jsp-config/taglib"] {
            self.tag_libraries
                .extend(pairs(root, path, "taglib-uri", "taglib-location"));
        }
        self.add_security(root);
    }

    /// The one filter that a Spring initialiser commonly makes in code.
    fn add_encoding_filter(&mut self, system: &System) {
        let mut made = system
            .code
            .calls_named("CharacterEncodingFilter")
            .filter(|it| system.owns(it.place().file));
        let Some(call) = made.find(|it| {
            it.target()
                .is_none_or(|it| !system.program.is_source(it.owner))
        }) else {
            return;
        };
        let encoding = call
            .argument(0)
            .and_then(|it| system.context.evaluator().constant(it));
        let is_forced = call.argument(1).map_or("false", |it| written(system, it));
        let parameters = [
            ("encoding", encoding.as_deref().unwrap_or("UTF-8")),
            ("forceEncoding", is_forced),
        ];
        let name = "characterEncodingFilter".to_owned();
        self.mappings.push(FilterMapping {
            filter: name.clone(),
            patterns: vec!["/*".to_owned()],
            servlets: Vec::new(),
            dispatchers: Vec::new(),
        });
        self.filters.push(Component {
            name,
            class_name: "org.springframework.web.filter.CharacterEncodingFilter".to_owned(),
            parameters: Vec::from(
                parameters.map(|(name, value)| (name.to_owned(), value.to_owned())),
            ),
            ..Component::default()
        });
    }

    fn servlet(&mut self, name: &str) -> &mut Component {
        let index = self
            .servlets
            .iter()
            .position(|it| it.name == name)
            .unwrap_or_else(|| {
                self.servlets.push(Component {
                    name: name.to_owned(),
                    ..Component::default()
                });
                self.servlets.len() - 1
            });
        &mut self.servlets[index]
    }

    fn add_security(&mut self, root: Element) {
        self.login_method = texts(root, "login-config/auth-method")
            .pop()
            .or(self.login_method.take());
        self.denies_uncovered_verbs |= root.child("deny-uncovered-http-methods").is_some();
        let declared = texts(root, "security-role/role-name");
        for constraint in root.children_named("security-constraint") {
            let expand = |role: String| {
                if role == "*" {
                    declared.clone()
                } else {
                    vec![role]
                }
            };
            let roles = constraint.child("auth-constraint").map(|it| {
                texts(it, "role-name")
                    .into_iter()
                    .flat_map(expand)
                    .collect()
            });
            let guarantees = texts(constraint, "user-data-constraint/transport-guarantee");
            for resources in constraint.children_named("web-resource-collection") {
                self.constraints
                    .extend(patterns(resources).into_iter().map(|pattern| Constraint {
                        pattern,
                        verbs: texts(resources, "http-method"),
                        omitted_verbs: texts(resources, "http-method-omission"),
                        roles: Clone::clone(&roles),
                        needs_https: guarantees.iter().any(|it| !it.eq_ignore_ascii_case("NONE")),
                    }));
            }
        }
    }
}

pub fn written<'c>(system: &System<'c>, node: crate::resolve::Node) -> &'c str {
    let source = &system.original.input.sources[&node.home().file()];
    &source.text[node.unit().exprs[node.id].span.range()]
}

/// Whether a request can match both a servlet pattern and an endpoint's path, which may have wildcards.
pub fn may_cover(pattern: &str, path: &str) -> bool {
    let fixed = path.split(['*', '{']).next().unwrap_or_default();
    let is_open = fixed.len() < path.len() || path == "/";
    match (pattern.strip_suffix("/*"), pattern.strip_prefix('*')) {
        (Some(prefix), _) => {
            format!("{fixed}/").starts_with(&format!("{prefix}/"))
                || (is_open && format!("{prefix}/").starts_with(fixed))
        }
        (_, Some(extension)) => {
            path.ends_with(extension) || path.ends_with(['*', '}']) || path == "/"
        }
        _ => {
            pattern == path
                || pattern == "/"
                || (is_open && format!("{pattern}/").starts_with(fixed))
        }
    }
}
