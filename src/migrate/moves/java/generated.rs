//! The classes that start the service and stand for `web.xml`.

use std::collections::BTreeMap;

use super::descriptor::{Component, may_cover};
use super::endpoints::{Endpoint, Kind};
use super::selection::Selection;
use super::server::Server;
use super::spring::is_dispatcher;
use super::system::{quoted, quoted_list};
use crate::migrate::service::Placement;
use crate::resolve::Ty;
use crate::translate::OutputFile;
use crate::upgrade::simple_name;

pub struct JavaFile {
    package: String,
    class: String,
    /// By simple name.
    imports: BTreeMap<String, String>,
    pub body: String,
}

impl JavaFile {
    pub fn new(package: &str, class: &str) -> Self {
        Self {
            package: package.to_owned(),
            class: class.to_owned(),
            imports: BTreeMap::new(),
            body: String::new(),
        }
    }

    /// How the file names a class.
    pub fn name(&mut self, full: &str) -> String {
        let simple = simple_name(full);
        let is_free = simple != self.class
            && simple != full
            && self
                .imports
                .entry(simple.to_owned())
                .or_insert(full.to_owned())
                == full;
        if is_free { simple } else { full }.to_owned()
    }

    /// `None` if it has no body.
    pub fn finish(self) -> Option<OutputFile> {
        let mut imports = Vec::from_iter(
            self.imports
                .values()
                .filter(|it| !it.starts_with("java.lang."))
                .map(|it| format!("import {it};\n")),
        );
        imports.sort();
        let path = format!(
            "src/main/java/{}/{}.java",
            self.package.replace('.', "/"),
            self.class
        );
        (!self.body.is_empty()).then(|| {
            plain_file(
                path,
                format!(
                    "package {};\n\n{}\n{}",
                    self.package,
                    imports.concat(),
                    self.body
                ),
            )
        })
    }
}

pub fn plain_file(path: impl Into<String>, content: impl Into<Vec<u8>>) -> OutputFile {
    OutputFile {
        path: path.into(),
        content: content.into(),
        lines: Vec::new(),
    }
}

pub fn indented(statements: &[String], depth: usize) -> String {
    let lines = statements.iter().flat_map(|it| it.split('\n'));
    lines
        .map(|line| {
            format!("{}{line}", "    ".repeat(depth))
                .trim_end()
                .to_owned()
                + "\n"
        })
        .collect()
}

/// An expression for a setting that the environment can override.
pub fn setting(file: &mut JavaFile, key: &str, value: &str) -> String {
    format!(
        "{}.value({}, {})",
        file.name("bridge.support.Settings"),
        quoted(key),
        quoted(value)
    )
}

/// Writes the class `WebConfiguration`.
pub struct Web<'s> {
    selection: &'s Selection<'s>,
    file: JavaFile,
    lines: Vec<String>,
}

impl<'s> Web<'s> {
    pub fn write(
        selection: &'s Selection,
        package: &str,
        shares_sessions: bool,
        server: &Server,
    ) -> JavaFile {
        let mut web = Self {
            selection,
            file: JavaFile::new(package, "WebConfiguration"),
            lines: Vec::new(),
        };
        let methods = [
            web.method("static Routes routes()", Self::routes),
            web.method("static Constraints constraints()", Self::constraints),
            web.method("void addFilters(ServletContext context)", |web| {
                web.filters(shares_sessions)
            }),
            web.method("void addServlets(ServletContext context)", Self::servlets),
        ];
        web.start(server);
        let start = indented(&std::mem::take(&mut web.lines), 2);
        web.container();
        let names = [
            "org.springframework.context.annotation.Configuration",
            "org.springframework.boot.web.servlet.ServletContextInitializer",
            "jakarta.servlet.ServletContext",
            "org.springframework.context.annotation.Bean",
            "org.springframework.web.context.WebApplicationContext",
        ];
        let [configuration, initializer, context, bean, beans] = names.map(|it| web.file.name(it));
        web.file.body = format!(
            "/** What web.xml declared, for the endpoints of this service. */\n@{configuration}(proxyBeanMethods = false)\n\
             class WebConfiguration implements {initializer} {{\n    private final {beans} beans;\n\n    \
             WebConfiguration({beans} beans) {{\n        this.beans = beans;\n    }}\n\n    \
             @Override\n    public void onStartup({context} context) {{\n{start}    }}\n{}\n    \
             @{bean}\n    static Container container() {{\n{}    }}\n}}\n",
            methods.concat(),
            indented(&web.lines, 2),
        );
        web.file
    }

    fn method(&mut self, signature: &str, write: impl FnOnce(&mut Self)) -> String {
        write(self);
        let lines = std::mem::take(&mut self.lines);
        let is_needed = !lines.is_empty() || signature.starts_with("void");
        if is_needed {
            format!(
                "\n    private {signature} {{\n{}    }}\n",
                indented(&lines, 2)
            )
        } else {
            String::new()
        }
    }

    fn served(&self) -> impl Iterator<Item = (&'s Endpoint, &'s Placement)> + use<'s> {
        let all = self
            .selection
            .application
            .endpoints
            .iter()
            .zip(&self.selection.placements);
        all.filter(|it| !matches!(it.1, Placement::Left(_)))
    }

    /// The patterns of the servlets of Spring MVC.
    fn dispatcher_patterns(&self) -> Vec<(String, Vec<String>)> {
        let servlets = self
            .selection
            .application
            .descriptor
            .servlets
            .iter()
            .filter(|it| is_dispatcher(it));
        let mut found = Vec::from_iter(servlets.map(|it| (it.name.clone(), it.patterns.clone())));
        found.extend(
            found
                .is_empty()
                .then(|| ("dispatcher".to_owned(), vec!["/".to_owned()])),
        );
        found.retain(|_| self.selection.plan.has_spring_handlers);
        found
    }

    fn routes(&mut self) {
        let (selection, mut routes) = (self.selection, Vec::new());
        let is_closed = |path: &str| {
            self.served().any(|it| {
                it.0.kind == Kind::Struts && it.0.path == path && *it.1 != Placement::Moved
            })
        };
        // These frameworks have only the handlers of the slice, and match paths in ways of their own.
        let mut fronts =
            Vec::from_iter(selection.plan.resources.keys().map(|it| format!("{it}/*")));
        fronts.extend(
            self.dispatcher_patterns()
                .into_iter()
                .flat_map(|it| it.1)
                .map(|it| if it == "/" { "/*".to_owned() } else { it }),
        );
        for (endpoint, placement) in selection
            .application
            .endpoints
            .iter()
            .zip(&selection.placements)
        {
            let overlaps = |path: &str| {
                path == endpoint.path
                    || path.contains(['*', '{'])
                        && may_cover(
                            &(path
                                .split(['*', '{'])
                                .next()
                                .unwrap_or_default()
                                .trim_end_matches('/')
                                .to_owned()
                                + "/*"),
                            &endpoint.path,
                        )
            };
            let is_beside =
                endpoint.kind == Kind::Struts && self.served().any(|it| it.0.path == endpoint.path);
            let call = match placement {
                Placement::Left(_)
                    if is_beside
                        || !(self.served().any(|it| overlaps(&it.0.path))
                            || fronts.iter().any(|it| overlaps(it))) =>
                {
                    continue;
                }
                Placement::Left(_) => "elsewhere",
                Placement::Moved if !is_closed(&endpoint.path) => "serve",
                _ => "closed",
            };
            let is_default = endpoint.kind == Kind::Servlet
                && endpoint.path == "/"
                && selection
                    .application
                    .descriptor
                    .servlets
                    .iter()
                    .any(|it| it.patterns.iter().any(|it| it == "/"));
            routes.push((
                if is_default {
                    "/*".to_owned()
                } else {
                    endpoint.path.clone()
                },
                endpoint.verb.clone(),
                call,
            ));
            let welcome = selection
                .application
                .descriptor
                .welcome_files
                .iter()
                .find_map(|it| endpoint.path.strip_suffix(it.as_str()));
            routes.extend(
                welcome
                    .filter(|it| {
                        it.ends_with('/') && endpoint.kind == Kind::Page && call == "serve"
                    })
                    .map(|it| (it.to_owned(), "ANY".to_owned(), call)),
            );
        }
        let fixed_letters = |path: &str| {
            super::system::pattern!(r"\{[^}]*\}|\*")
                .replace_all(path, "")
                .len()
        };
        routes.sort_by_key(|(path, verb, call)| {
            (
                path.contains(['*', '{']),
                path.ends_with('*'),
                std::cmp::Reverse(fixed_letters(path)),
                path.clone(),
                verb == "ANY",
                verb.clone(),
                *call,
            )
        });
        routes.dedup();
        routes.extend(fronts.into_iter().map(|it| (it, "ANY".to_owned(), "serve")));
        let calls = routes.iter().map(|(path, verb, call)| {
            format!("\n        .{call}({}, {})", quoted(verb), quoted(path))
        });
        self.lines.push(format!(
            "return new {}(){};",
            self.file.name("bridge.support.web.Routes"),
            String::from_iter(calls)
        ));
    }

    fn constraints(&mut self) {
        let descriptor = &self.selection.application.descriptor;
        for constraint in constraints(self.selection) {
            let lists = [
                ("verbs", &constraint.verbs),
                ("omittedVerbs", &constraint.omitted_verbs),
            ]
            .into_iter()
            .filter(|it| !it.1.is_empty());
            let calls = lists
                .chain(constraint.roles.iter().map(|it| ("roles", it)))
                .map(|(call, names)| format!(".{call}({})", quoted_list(names)));
            let https = if constraint.needs_https {
                ".https()"
            } else {
                ""
            };
            self.lines.push(format!(
                "constraints.at({}){}{https};",
                quoted(&constraint.pattern),
                String::from_iter(calls)
            ));
        }
        if !self.lines.is_empty() {
            let class = self.file.name("bridge.support.web.Constraints");
            self.lines
                .insert(0, format!("{class} constraints = new {class}();"));
            self.lines.extend(
                descriptor
                    .denies_uncovered_verbs
                    .then(|| "constraints.denyUncoveredVerbs();".to_owned()),
            );
            self.lines.push("return constraints;".to_owned());
        }
    }

    fn parameters(&mut self, holder: &str, parameters: &[(String, String)]) {
        for (name, value) in parameters {
            let value = setting(&mut self.file, name, value);
            self.lines.push(format!(
                "{holder}.setInitParameter({}, {value});",
                quoted(name)
            ));
        }
    }

    /// The class is named by a text, as it need not be public.
    fn register(&mut self, kind: &str, component: &Component, made: Option<String>) {
        let (variable, is_first) = (
            kind.to_lowercase(),
            !self
                .lines
                .iter()
                .any(|it| it.contains("Registration.Dynamic")),
        );
        let declared = if is_first {
            self.file
                .name(&format!("jakarta.servlet.{kind}Registration"))
                + ".Dynamic "
        } else {
            String::new()
        };
        let (call, what) = match &component.jsp_file {
            Some(page) => ("JspFile", quoted(page)),
            None => (
                kind,
                made.unwrap_or_else(|| {
                    self.file.name(&component.class_name.replace('$', ".")) + ".class"
                }),
            ),
        };
        self.lines
            .extend((!self.lines.is_empty()).then(String::new));
        self.lines.push(format!(
            "{declared}{variable} = context.add{call}({}, {what});",
            quoted(&component.name)
        ));
        self.lines.extend(
            component
                .is_async
                .then(|| format!("{variable}.setAsyncSupported(true);")),
        );
        self.parameters(&variable, &component.parameters);
    }

    fn filters(&mut self, shares_sessions: bool) {
        let (selection, descriptor) = (self.selection, &self.selection.application.descriptor);
        let (container, dispatch) = (
            self.file.name("bridge.support.web.Container"),
            self.file.name("jakarta.servlet.DispatcherType"),
        );
        self.lines
            .push(format!("{container}.guard(context, routes());"));
        if shares_sessions {
            let class = self.file.name("bridge.support.web.SharedSessions");
            self.lines.push(format!(
                "{container}.guard(context, new {class}(), {dispatch}.ASYNC, {dispatch}.ERROR);"
            ));
        }
        self.lines.extend(
            (!constraints(selection).is_empty())
                .then(|| format!("{container}.guard(context, constraints());")),
        );
        let class = self
            .file
            .name("org.springframework.web.filter.RequestContextFilter");
        self.lines.push(format!(
            "{container}.guard(context, new {class}(), {dispatch}.ASYNC, {dispatch}.ERROR);"
        ));
        let mut current = None;
        for mapping in &descriptor.mappings {
            let Some(filter) = selection
                .plan
                .filters
                .iter()
                .map(|&it| &descriptor.filters[it])
                .find(|it| it.name == mapping.filter)
            else {
                continue;
            };
            if !self
                .lines
                .iter()
                .any(|it| it.contains(&format!("addFilter({},", quoted(&filter.name))))
            {
                self.register("Filter", filter, None);
                current = Some(&filter.name);
            }
            let holder = if current == Some(&filter.name) {
                "filter".to_owned()
            } else {
                format!("context.getFilterRegistration({})", quoted(&filter.name))
            };
            let given = mapping
                .dispatchers
                .iter()
                .map(|it| it.to_uppercase())
                .chain(mapping.dispatchers.is_empty().then(|| "REQUEST".to_owned()));
            let types = format!(
                "{}.of({})",
                self.file.name("java.util.EnumSet"),
                Vec::from_iter(given.map(|it| format!("{dispatch}.{it}"))).join(", ")
            );
            for (kind, names) in [
                ("UrlPatterns", &mapping.patterns),
                ("ServletNames", &mapping.servlets),
            ]
            .into_iter()
            .filter(|it| !it.1.is_empty())
            {
                self.lines.push(format!(
                    "{holder}.addMappingFor{kind}({types}, true, {});",
                    quoted_list(names)
                ));
            }
        }
    }

    fn servlet(&mut self, servlet: &Component, made: Option<String>) {
        self.register("Servlet", servlet, made);
        self.lines.extend(
            (!servlet.patterns.is_empty())
                .then(|| format!("servlet.addMapping({});", quoted_list(&servlet.patterns))),
        );
        self.lines.extend(
            servlet
                .load_order
                .map(|it| format!("servlet.setLoadOnStartup({it});")),
        );
    }

    fn servlets(&mut self) {
        let (selection, application, system) = (
            self.selection,
            self.selection.application,
            self.selection.application.system,
        );
        let (plan, servlets) = (&selection.plan, &application.descriptor.servlets);
        for (index, servlet) in servlets.iter().enumerate() {
            let is_unable = servlet
                .class
                .is_some_and(|it| selection.carried.gaps.keys().any(|item| item.owner() == it));
            if plan.servlets.contains(&index) {
                self.servlet(
                    &Component {
                        load_order: servlet.load_order.filter(|_| !is_unable),
                        ..servlet.clone()
                    },
                    None,
                );
            } else if servlet.class.is_some_and(|it| plan.starters.contains(&it)) {
                self.servlet(
                    &Component {
                        patterns: Vec::new(),
                        ..servlet.clone()
                    },
                    None,
                );
            }
        }
        let running = plan
            .actions
            .iter()
            .filter(|it| it.1.runs)
            .map(|it| &servlets[application.modules[it.0.module].servlet]);
        let fronts =
            crate::base::distinct(running.map(|it| (it.name.clone(), it.patterns.clone())));
        for (name, patterns) in fronts.into_iter().chain(self.dispatcher_patterns()) {
            let made = format!(
                "new {}(beans)",
                self.file
                    .name("org.springframework.web.servlet.DispatcherServlet")
            );
            self.servlet(
                &Component {
                    name,
                    patterns,
                    is_async: true,
                    ..Component::default()
                },
                Some(made),
            );
            let config = self.file.name("jakarta.servlet.MultipartConfigElement");
            self.lines.push(format!(
                "servlet.setMultipartConfig(new {config}(\"\", -1, 250 << 20, 256 << 10));"
            ));
        }
        for (mount, resources) in &plan.resources {
            let classes = resources.iter().chain(&plan.providers).map(|&it| {
                format!(
                    "\n        {}.class",
                    self.file.name(&system.program.type_name(it))
                )
            });
            let classes = Vec::from_iter(classes).join(",");
            let pattern = format!("{mount}/*");
            let name = servlets
                .iter()
                .find(|it| it.patterns.contains(&pattern))
                .map_or_else(|| format!("resources{mount}"), |it| it.name.clone());
            let made = format!(
                "{}.servlet({classes})",
                self.file.name("bridge.support.rest.Resources")
            );
            self.servlet(
                &Component {
                    name,
                    patterns: vec![pattern],
                    is_async: true,
                    ..Component::default()
                },
                Some(made),
            );
        }
    }

    fn start(&mut self, server: &Server) {
        if server.binds_names() {
            self.lines
                .push("// Listeners and filters look up the names that this binds.".to_owned());
            self.lines
                .push("beans.getBean(ServerConfiguration.class);".to_owned());
        }
        let (selection, system) = (self.selection, self.selection.application.system);
        let parameters = selection
            .application
            .descriptor
            .parameters
            .iter()
            .filter(|it| !it.0.contains(".faces.") && it.0 != "contextConfigLocation");
        let renamed = |(name, value): &(String, String)| {
            (
                name.replacen("javax.servlet.", "jakarta.servlet.", 1),
                value.clone(),
            )
        };
        self.parameters("context", &Vec::from_iter(parameters.map(renamed)));
        for &class in &selection.plan.starters {
            if system
                .code
                .is_a(&Ty::plain(class), &["java.util.EventListener"])
            {
                self.lines.push(format!(
                    "context.addListener({}.class);",
                    self.file.name(&system.program.type_name(class))
                ));
            } else if selection.application.beans.is_enterprise_bean(class) {
                self.lines.push(format!(
                    "beans.getBean({}.class);",
                    self.file.name(&system.program.type_name(class))
                ));
            }
        }
        if server.has_user_transactions {
            let [container, transactions] = [
                "bridge.support.web.Container",
                "bridge.support.ee.UserTransactions",
            ]
            .map(|it| self.file.name(it));
            self.lines.push(format!(
                "{container}.afterEachRequest(context, {transactions}::rollBackLeftover);"
            ));
        }
        self.lines
            .extend(["addFilters(context);", "addServlets(context);"].map(String::from));
    }

    fn container(&mut self) {
        let (selection, descriptor) = (self.selection, &self.selection.application.descriptor);
        let container = self.file.name("bridge.support.web.Container");
        self.lines
            .push(format!("{container} container = new {container}();"));
        for (cause, page) in &descriptor.error_pages {
            let is_there = selection
                .application
                .system
                .web_file(page)
                .is_none_or(|it| selection.plan.files.contains(&it));
            self.lines.extend(is_there.then(|| {
                format!(
                    "container.errorPage({}, {});",
                    quoted(&cause.replacen("javax.servlet.", "jakarta.servlet.", 1)),
                    quoted(page)
                )
            }));
        }
        self.lines.extend(
            descriptor
                .welcome_files
                .iter()
                .map(|it| format!("container.welcomeFile({});", quoted(it))),
        );
        for (index, (patterns, settings)) in descriptor.page_groups.iter().enumerate() {
            self.lines.push(format!(
                "var pages{index} = container.pages({});",
                quoted_list(patterns)
            ));
            for (name, value) in settings {
                let call = match name.as_str() {
                    "include-prelude" => "addIncludePrelude",
                    "include-coda" => "addIncludeCoda",
                    "page-encoding" => "setPageEncoding",
                    "el-ignored" => "setElIgnored",
                    "is-xml" => "setIsXml",
                    "trim-directive-whitespaces" => "setTrimWhitespace",
                    "default-content-type" => "setDefaultContentType",
                    _ => continue,
                };
                self.lines
                    .push(format!("pages{index}.{call}({});", quoted(value)));
            }
        }
        self.lines.push("return container;".to_owned());
    }
}

/// Those that can apply to a request that the service answers.
pub fn constraints<'s>(selection: &'s Selection) -> Vec<&'s super::descriptor::Constraint> {
    let endpoints = selection
        .application
        .endpoints
        .iter()
        .zip(&selection.placements);
    let served = Vec::from_iter(
        endpoints
            .filter(|it| *it.1 == Placement::Moved)
            .map(|it| it.0),
    );
    let applies = |pattern: &str| {
        served.iter().any(|it| {
            matches!(it.kind, Kind::Rest | Kind::Spring | Kind::Page)
                || may_cover(pattern, &it.path)
        })
    };
    selection
        .application
        .descriptor
        .constraints
        .iter()
        .filter(|it| applies(&it.pattern))
        .collect()
}
