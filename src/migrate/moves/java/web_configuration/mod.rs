//! The class `WebConfiguration`, which stands for `web.xml`.

mod access;
mod registrations;

use super::java_file::{JavaFile, indented, setting};
use super::selection::Selection;
use super::server::Server;
use super::spring::is_dispatcher;
use super::system::{quoted, quoted_list};
use crate::resolve::Ty;

pub use access::constraints;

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

    fn parameters(&mut self, holder: &str, parameters: &[(String, String)]) {
        for (name, value) in parameters {
            let value = setting(&mut self.file, name, value);
            self.lines.push(format!(
                "{holder}.setInitParameter({}, {value});",
                quoted(name)
            ));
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
