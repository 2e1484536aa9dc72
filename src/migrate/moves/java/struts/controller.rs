//! The controller that stands for a Struts module.

use heck::ToLowerCamelCase;

use super::{Action, Module, redirects};
use crate::config::Element;
use crate::migrate::moves::java::endpoints::{Endpoint, Kind};
use crate::migrate::moves::java::java_file::{JavaFile, indented};
use crate::migrate::moves::java::support;
use crate::migrate::moves::java::system::{System, pattern, quoted, quoted_list};
use crate::resolve::TypeId;

/// An action of the service.
pub struct Chosen {
    /// `None` for one that only forwards, or whose form alone is needed.
    pub class: Option<TypeId>,
    /// False where a page only shows its form.
    pub runs: bool,
}

/// Writes one module as a controller.
pub struct Controller<'a> {
    pub system: &'a System<'a>,
    pub module: &'a Module,
    pub file: &'a mut JavaFile,
    pub is_carried: &'a dyn Fn(TypeId) -> bool,
}

impl Controller<'_> {
    /// How the service names a class, if it has it.
    pub(super) fn class(&mut self, name: &str) -> Option<String> {
        let full = match self.system.class_named(name) {
            Some(id) => (self.is_carried)(id).then(|| self.system.program.type_name(id))?,
            None if name.starts_with("java.") || !name.contains('.') => name.to_owned(),
            None => support::struts_twin(name)?,
        };
        Some(self.file.name(&full))
    }

    fn own(&mut self, simple: &str) -> String {
        self.file.name(&format!("{}.{simple}", support::STRUTS))
    }

    fn forward(&mut self, element: Element, path: &str) -> String {
        let (name, path) = (
            quoted(element.attribute("name").unwrap_or_default()),
            quoted(path),
        );
        let module = element.attribute("module").or(element
            .attribute("contextRelative")
            .filter(|it| *it == "true")
            .map(|_| ""));
        match module {
            Some(module) => format!(
                ".forward(new {}({name}, {path}, {}, {}))",
                self.own("ActionForward"),
                redirects(element),
                quoted(module)
            ),
            None => format!(
                ".{}({name}, {path})",
                if redirects(element) {
                    "redirect"
                } else {
                    "forward"
                }
            ),
        }
    }

    fn exception(&mut self, element: Element) -> String {
        let [ty, key, path] = ["type", "key", "path"]
            .map(|it| element.attribute(it).map_or("null".to_owned(), quoted));
        let handler = element
            .attribute("handler")
            .and_then(|it| self.class(it))
            .unwrap_or_else(|| self.own("ExceptionHandler"));
        let scope = quoted(element.attribute("scope").unwrap_or("request"));
        format!(
            ".exception(new {}({ty}, {key}, {path}, {scope}, {handler}.class))",
            self.own("ExceptionConfig")
        )
    }

    pub(super) fn form(&mut self, form: Element) -> Option<String> {
        let (name, class) = (
            quoted(form.attribute("name")?),
            self.class(form.attribute("type")?)?,
        );
        let mut declarations = Vec::new();
        for property in form.children_named("form-property") {
            let ty = property.attribute("type")?;
            let element = ty.trim_end_matches("[]");
            let ty = self.class(element)? + &ty[element.len()..];
            let initial = property
                .attribute("initial")
                .map_or("null".to_owned(), quoted);
            let size: u32 = property
                .attribute("size")
                .and_then(|it| it.parse().ok())
                .unwrap_or(0);
            declarations.push(format!(
                ".declare({}, {ty}.class, {initial}, {size})",
                quoted(property.attribute("name")?)
            ));
        }
        Some(match declarations.is_empty() {
            true => format!("module.form({name}, {class}::new);"),
            false => format!(
                "module.form({name}, () -> new {class}(){});",
                chained(&declarations)
            ),
        })
    }

    fn settings(&mut self) -> Vec<String> {
        let (module, mut lines) = (self.module, Vec::new());
        for (name, field) in [
            ("inputForward", "inputIsForward"),
            ("locale", "keepsLocale"),
            ("nocache", "forbidsCaching"),
        ] {
            lines.extend(
                module
                    .control(name)
                    .map(|it| format!("module.{field} = {};", it == "true")),
            );
        }
        lines.extend(
            module
                .control("contentType")
                .map(|it| format!("module.contentType = {};", quoted(it))),
        );
        lines.extend(
            module
                .processor()
                .and_then(|it| self.class(it))
                .map(|it| format!("module.processor = new {it}();")),
        );
        for bundle in module.select("message-resources") {
            let key = bundle
                .attribute("key")
                .map_or_else(|| self.own("Globals") + ".MESSAGES_KEY", quoted);
            let (base, returns_null) = (
                quoted(bundle.attribute("parameter").unwrap_or_default()),
                bundle.attribute("null") != Some("false"),
            );
            lines.push(format!(
                "module.messages({key}, new {}({base}, {returns_null}));",
                self.own("MessageResources")
            ));
        }
        let forwards = module.select("global-forwards/forward").into_iter();
        let mut globals = Vec::from_iter(
            forwards.map(|it| self.forward(it, it.attribute("path").unwrap_or_default())),
        );
        globals.extend(
            module
                .select("global-exceptions/exception")
                .into_iter()
                .map(|it| self.exception(it)),
        );
        lines
            .extend((!globals.is_empty()).then(|| format!("module.globals{};", chained(&globals))));
        lines
    }

    fn mapping(
        &mut self,
        path: &str,
        action: &Action,
        chosen: &Chosen,
        elsewhere: &[String],
    ) -> String {
        let mut calls = Vec::new();
        let class = chosen
            .class
            .map(|it| self.system.program.type_name(it))
            .or(action.attribute("type"));
        calls.extend(
            class
                .filter(|_| chosen.runs)
                .and_then(|it| self.class(&it))
                .map(|it| format!(".handler({it}.class)")),
        );
        let names = [
            "name",
            "attribute",
            "scope",
            "roles",
            "parameter",
            "input",
            "validate",
            "cancellable",
            "forward",
            "include",
        ];
        for name in &names[..if chosen.runs { names.len() } else { 3 }] {
            calls.extend(
                action
                    .attribute(name)
                    .map(|it| format!(".with(\"{name}\", {})", quoted(&it))),
            );
        }
        let mut mapping = String::new();
        if chosen.runs {
            for set in action.children("set-property") {
                let (call, name) = set
                    .attribute("key")
                    .map_or(("with", set.attribute("property")), |key| {
                        ("property", Some(key))
                    });
                calls.push(format!(
                    ".{call}({}, {})",
                    quoted(name.unwrap_or_default()),
                    quoted(&action.filled(set.attribute("value").unwrap_or_default()))
                ));
            }
            calls.extend(action.children("forward").map(|it| {
                self.forward(it, &action.filled(it.attribute("path").unwrap_or_default()))
            }));
            calls.extend(action.children("exception").map(|it| self.exception(it)));
            calls.extend(
                (!elsewhere.is_empty())
                    .then(|| format!(".methodsElsewhere({})", quoted_list(elsewhere))),
            );
            mapping.extend(
                action
                    .mapping_class()
                    .and_then(|it| self.class(&it))
                    .map(|it| format!(", new {it}()")),
            );
        }
        format!(
            "module.action({}{mapping}){};",
            quoted(path),
            chained(&calls)
        )
    }

    /// `refused` are the endpoints that the service does not answer.
    pub fn write(mut self, name: &str, actions: &[(&str, &Chosen)], refused: &[&Endpoint]) {
        let (module, mut methods, mut taken) =
            (self.module, String::new(), crate::base::Set::default());
        let mut lines = self.settings();
        let [request, response] = ["Request", "Response"].map(|it| {
            self.file
                .name(&format!("jakarta.servlet.http.HttpServlet{it}"))
        });
        for &(path, chosen) in actions {
            let Some(action) = module.action(path) else {
                continue;
            };
            let own = format!(
                "{}{path}{}",
                module.prefix,
                module.pattern.strip_prefix('*').unwrap_or_default()
            );
            let url = format!(
                "{}{own}",
                module.pattern.strip_suffix("/*").unwrap_or_default()
            );
            let siblings = refused
                .iter()
                .filter(|it| it.kind == Kind::Struts && it.path == url);
            let names = siblings.filter_map(|it| {
                if it.has_query {
                    Some(
                        self.system
                            .program
                            .method(it.method?)
                            .ident
                            .name
                            .to_string(),
                    )
                } else {
                    Some("unspecified".to_owned())
                }
            });
            let is_dispatching = refused.iter().any(|it| it.path == url && it.has_query)
                || action.attribute("parameter").is_some();
            let elsewhere = Vec::from_iter(names.filter(|_| is_dispatching));
            let form = action
                .form()
                .and_then(|it| self.form(it))
                .filter(|it| !lines.contains(it));
            lines.extend(form);
            lines.push(self.mapping(path, &action, chosen, &elsewhere));
            if chosen.runs {
                let method = pattern!(r"^(\d|$)|[^\w]")
                    .replace_all(&format!("{}Action", path.to_lower_camel_case()), "_$1")
                    .into_owned();
                methods += &format!(
                    "\n    @{}({})\n    void {}({request} request, {response} response) throws Exception {{\n        \
                     module.run({}, request, response);\n    }}\n",
                    self.file
                        .name("org.springframework.web.bind.annotation.RequestMapping"),
                    quoted(&own),
                    crate::translate::names::first_free(&method, |it| taken.insert(it.to_owned())),
                    quoted(path),
                );
            }
        }
        let [controller, eager, context] = [
            "org.springframework.stereotype.Controller",
            "org.springframework.context.annotation.Lazy",
            "jakarta.servlet.ServletContext",
        ]
        .map(|it| self.file.name(it));
        let config = self.own("ModuleConfig");
        self.file.body = format!(
            "/** The actions that struts-config.xml mapped. Pages need their messages and forms, so it is made at the start. */\n\
             @{controller}\n@{eager}(false)\nclass {name} {{\n    private final {config} module;\n\n    {name}({context} context) {{\n        \
             module = new {config}(context, {}, {});\n{}    }}\n{methods}}}\n",
            quoted(&module.prefix),
            quoted(&module.pattern),
            indented(&lines, 2),
        );
    }
}

/// Calls on lines of their own.
fn chained(calls: &[String]) -> String {
    String::from_iter(calls.iter().map(|it| format!("\n        {it}")))
}
