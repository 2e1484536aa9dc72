//! Struts 1: its configuration, and the controller that stands for it.

use anyhow::Result;
use heck::ToLowerCamelCase;

use super::descriptor::{Component, Descriptor};
use super::endpoints::{Endpoint, Kind};
use super::generated::JavaFile;
use super::support;
use super::system::{System, list_items, pattern, quoted, quoted_list};
use crate::config::{Element, XmlDocument};
use crate::resolve::{Ty, TypeId};

const SERVLET: &str = "org.apache.struts.action.ActionServlet";
const MAX_PARENTS: usize = 16;

pub struct Module {
    /// Its place among the descriptor's servlets.
    pub servlet: usize,
    pub prefix: String,
    pub pattern: String,
    documents: Vec<XmlDocument>,
}

/// A mapping under one path. That of a mapping with wildcards has them filled in.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct ActionId {
    pub module: usize,
    pub path: String,
}

pub struct Action<'m> {
    pub module: &'m Module,
    /// Its element, then those that it extends.
    lineage: Vec<Element<'m>>,
    /// What each wildcard matched, from the whole path on.
    matches: Vec<String>,
}

pub fn is_front(system: &System, servlet: &Component) -> bool {
    servlet.class_name == SERVLET
        || servlet
            .class
            .is_some_and(|it| system.code.is_a(&Ty::plain(it), &[SERVLET]))
}

pub fn modules(system: &System, descriptor: &Descriptor) -> Result<Vec<Module>> {
    let (mut modules, known) = (Vec::new(), system.xml_files(&["struts-config"]));
    for (index, servlet) in descriptor
        .servlets
        .iter()
        .enumerate()
        .filter(|it| is_front(system, it.1))
    {
        let default = [("config".to_owned(), "/WEB-INF/struts-config.xml".to_owned())];
        let lists = servlet.parameters.iter().chain(
            default
                .iter()
                .filter(|_| servlet.parameter("config").is_none()),
        );
        for (name, list) in lists {
            let Some(prefix) = name
                .strip_prefix("config")
                .filter(|it| it.is_empty() || it.starts_with('/'))
            else {
                continue;
            };
            let locate = |path: &str| {
                let mut elsewhere = known
                    .iter()
                    .copied()
                    .filter(|&it| system.tree.file(it).path.ends_with(path));
                system.web_file(path).or_else(|| elsewhere.next())
            };
            let documents = list_items(list)
                .filter_map(locate)
                .map(|it| system.xml(it))
                .collect::<Result<_>>()?;
            let pattern = servlet
                .patterns
                .first()
                .map_or("*.do", String::as_str)
                .to_owned();
            modules.push(Module {
                servlet: index,
                prefix: prefix.to_owned(),
                pattern,
                documents,
            });
        }
    }
    modules.sort_by_key(|it| std::cmp::Reverse(it.prefix.len()));
    Ok(modules)
}

/// The action at an address such as `/orders/list.do?page=2`.
pub fn action_at(modules: &[Module], url: &str) -> Option<ActionId> {
    let url = url.split(['?', '#']).next()?;
    modules.iter().enumerate().find_map(|(index, module)| {
        let path = match module.pattern.strip_prefix('*') {
            Some(extension) => url.strip_suffix(extension)?,
            None => url.strip_prefix(module.pattern.trim_end_matches("/*"))?,
        };
        let path = path
            .strip_prefix(&module.prefix)
            .filter(|it| !it.contains('*'))?;
        module.action(path).map(|_| ActionId {
            module: index,
            path: path.to_owned(),
        })
    })
}

impl Module {
    pub fn select(&self, path: &str) -> Vec<Element<'_>> {
        self.documents
            .iter()
            .flat_map(|it| it.root().select(path))
            .collect()
    }

    pub fn action(&self, path: &str) -> Option<Action<'_>> {
        let all = self.select("action-mappings/action");
        let at = |path: &str| {
            all.iter()
                .copied()
                .rfind(|it| it.attribute("path") == Some(path))
        };
        let by_wildcard = |&element: &Element<'_>| {
            let wanted = regex::escape(element.attribute("path")?)
                .replace(r"\*\*", "(.*)")
                .replace(r"\*", "([^/]*)");
            let found = regex::Regex::new(&format!("^{wanted}$"))
                .ok()?
                .captures(path)?;
            Some(
                found
                    .iter()
                    .flatten()
                    .map(|it| it.as_str().to_owned())
                    .collect(),
            )
        };
        let wild = all
            .iter()
            .filter(|it| it.attribute("path").is_some_and(|it| it.contains('*')));
        let (element, matches) = at(path)
            .map(|it| (it, Vec::new()))
            .or_else(|| wild.rev().find_map(|it| Some((*it, by_wildcard(it)?))))?;
        let lineage = std::iter::successors(Some(element), |it| at(it.attribute("extends")?))
            .take(MAX_PARENTS)
            .collect();
        Some(Action {
            module: self,
            lineage,
            matches,
        })
    }

    /// A setting of the controller, as an attribute or a `set-property`.
    pub fn control(&self, name: &str) -> Option<&str> {
        self.select("controller").into_iter().rev().find_map(|it| {
            let mut properties = it
                .children()
                .filter(|it| it.attribute("property") == Some(name));
            it.attribute(name)
                .or_else(|| properties.next()?.attribute("value"))
        })
    }

    /// The class that steers each request, unless it is one of the library's that do nothing more.
    pub fn processor(&self) -> Option<&str> {
        let is_plain = |name: &&str| {
            pattern!(r"^org\.(apache\.struts|springframework\.web\.struts)\..*RequestProcessor$")
                .is_match(name)
        };
        self.control("processorClass").filter(|it| !is_plain(it))
    }
}

impl<'m> Action<'m> {
    fn filled(&self, text: &str) -> String {
        self.matches
            .iter()
            .enumerate()
            .fold(text.to_owned(), |text, (at, it)| {
                text.replace(&format!("{{{at}}}"), it)
            })
    }

    pub fn attribute(&self, name: &str) -> Option<String> {
        let found = self.lineage.iter().find_map(|it| it.attribute(name));
        found
            .map(|it| self.filled(it.trim()))
            .filter(|it| !it.is_empty())
    }

    fn children(&self, name: &'m str) -> impl Iterator<Item = Element<'m>> {
        self.lineage
            .iter()
            .rev()
            .flat_map(move |it| it.children_named(name))
    }

    pub fn form(&self) -> Option<Element<'m>> {
        let name = self.attribute("name")?;
        self.module
            .select("form-beans/form-bean")
            .into_iter()
            .rfind(|it| it.attribute("name") == Some(&name))
    }

    pub fn form_classes(&self) -> Vec<&'m str> {
        let elements = self
            .form()
            .into_iter()
            .flat_map(|it| std::iter::once(it).chain(it.children()));
        elements
            .filter_map(|it| it.attribute("type"))
            .map(|it| it.trim_end_matches("[]"))
            .filter(|it| it.contains('.'))
            .collect()
    }

    /// The classes that its configuration names, apart from its action's own and its form's.
    pub fn helper_classes(&self) -> Vec<String> {
        let exceptions = self
            .children("exception")
            .chain(self.module.select("global-exceptions/exception"));
        let handlers = exceptions
            .filter_map(|it| it.attribute("handler"))
            .map(String::from);
        handlers.chain(self.mapping_class()).collect()
    }

    fn mapping_class(&self) -> Option<String> {
        self.attribute("className").or_else(|| {
            Some(
                self.module
                    .select("action-mappings")
                    .first()?
                    .attribute("type")?
                    .to_owned(),
            )
        })
    }

    /// The paths that it can forward to without a redirect, apart from the global forwards.
    pub fn targets(&self) -> Vec<String> {
        let exceptions = self
            .children("exception")
            .chain(self.module.select("global-exceptions/exception"));
        let own = self
            .children("forward")
            .filter(|it| !redirects(*it))
            .chain(exceptions);
        let is_forwarding = self
            .attribute("type")
            .is_some_and(|it| it.ends_with(".ForwardAction"));
        let attributes = ["input", "forward", "include"]
            .into_iter()
            .chain(is_forwarding.then_some("parameter"));
        let paths = own
            .filter_map(|it| it.attribute("path"))
            .map(|it| self.filled(it))
            .chain(attributes.filter_map(|it| self.attribute(it)));
        let is_name = |it: &String| {
            self.module.control("inputForward") == Some("true")
                && Some(it) == self.attribute("input").as_ref()
        };
        paths
            .filter(|it| !is_name(it))
            .map(|it| {
                if it.starts_with('/') {
                    format!("{}{it}", self.module.prefix)
                } else {
                    it
                }
            })
            .collect()
    }
}

pub fn redirects(forward: Element) -> bool {
    matches!(forward.attribute("redirect"), Some("true" | "yes"))
}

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
    fn class(&mut self, name: &str) -> Option<String> {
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

    fn form(&mut self, form: Element) -> Option<String> {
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
            super::generated::indented(&lines, 2),
        );
    }
}

/// Calls on lines of their own.
fn chained(calls: &[String]) -> String {
    String::from_iter(calls.iter().map(|it| format!("\n        {it}")))
}
