//! Struts 1: its modules and their actions.

mod controller;

use anyhow::Result;

use super::descriptor::{Component, Descriptor};
use super::system::{System, list_items, pattern};
use crate::config::{Element, XmlDocument};
use crate::resolve::Ty;

pub use controller::{Chosen, Controller};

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
