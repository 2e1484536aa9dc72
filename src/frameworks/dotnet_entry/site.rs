//! The web sites of a tree: their roots, `web.config` files and the files that they serve.

use super::lookup::{self, strip_prefix_in_any_case, strip_suffix_in_any_case};
use crate::base::{FileId, Map, ModuleId, Set};
use crate::config::Document;
use crate::config::Element;
use crate::config::pages::{Dialect, Page, Tag};
use crate::frameworks::{Context, Handler};
use crate::project::Packaging;
use crate::resolve::TypeId;
use crate::source::FileKind;

pub struct Sites<'a, 'c> {
    pub context: &'a Context<'c>,
    /// In file order.
    pub configs: Vec<Config<'c>>,
    /// The classes whose source is in a page, a handler or a service.
    inline_classes: Map<FileId, Vec<TypeId>>,
    /// For each module outside tests, which modules it is or references at any depth.
    hosts: Vec<Set<ModuleId>>,
}

/// A `web.config`.
pub struct Config<'c> {
    pub document: &'c Document,
    pub root: Element<'c>,
}

impl<'c> Config<'c> {
    /// The elements at a path, each with the `path` of the `<location>` around it.
    pub fn select(&self, path: &str) -> Vec<(&'c str, Element<'c>)> {
        let scopes = std::iter::once(self.root).chain(self.root.children_named("location"));
        let in_scope = |scope: Element<'c>| {
            let location = scope.attribute("path").unwrap_or_default();
            let location = location.trim_start_matches(['~', '.']).trim_matches('/');
            let found = scope.select(path).into_iter();
            found.map(move |element| (location, element))
        };
        scopes.flat_map(in_scope).collect()
    }

    pub fn folder(&self) -> &'c str {
        folder_of(&self.document.path)
    }
}

pub fn folder_of(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

/// The rest of a path that is or lies in a folder, in any letter case.
pub fn below<'p>(path: &'p str, folder: &str) -> Option<&'p str> {
    let rest = strip_prefix_in_any_case(path, folder)?;
    match folder.is_empty() || rest.is_empty() {
        true => Some(rest),
        false => rest.strip_prefix('/'),
    }
}

/// The directive that says what a Web Forms file is.
pub fn main_directive<'p, 'text>(page: &'p Page<'text>) -> Option<&'p Tag<'text>> {
    const MAIN: &[&str] = &[
        "",
        "Page",
        "Control",
        "Master",
        "Application",
        "WebHandler",
        "WebService",
        "ServiceHost",
    ];
    let mut directives = page.directives.iter();
    directives.find(|directive| MAIN.iter().any(|name| directive.is(name)))
}

pub fn scan(document: &Document) -> Page<'_> {
    Page::scan(&document.text, Dialect::WebForms)
}

impl<'a, 'c> Sites<'a, 'c> {
    pub fn new(context: &'a Context<'c>) -> Self {
        let xml = context.documents.of_kind(FileKind::Xml);
        let configs = xml
            .filter(|document| document.name().eq_ignore_ascii_case("web.config"))
            .filter(|document| is_in_product(context, document))
            .filter_map(|document| {
                let root = document.xml()?.root();
                Some(Config { document, root })
            });
        let mut inline_classes: Map<FileId, Vec<TypeId>> = Map::default();
        for home in context.code.program.sources() {
            if context.documents.get(home.file()).is_some() {
                let classes = home.unit.types.ids().map(|decl| home.type_id(decl));
                inline_classes.insert(home.file(), classes.collect());
            }
        }
        let project = context.project;
        let hosts = project.iter().filter(|(_, module)| !module.is_test);
        Self {
            context,
            configs: configs.collect(),
            inline_classes,
            hosts: hosts.map(|(id, _)| project.reached_from(id)).collect(),
        }
    }

    /// Whether some program of the tree loads both classes.
    pub fn run_together(&self, one: TypeId, another: TypeId) -> bool {
        let module = |class| lookup::module_of(self.context.code, class);
        module(one).zip(module(another)).is_some_and(|(a, b)| {
            let mut hosts = self.hosts.iter();
            a == b || hosts.any(|loads| loads.contains(&a) && loads.contains(&b))
        })
    }

    /// Whether the first module is the second, or references it at any depth.
    pub fn loads(&self, host: Option<ModuleId>, module: Option<ModuleId>) -> bool {
        let project = self.context.project;
        (host.zip(module))
            .is_some_and(|(host, module)| project.reached_from(host).contains(&module))
    }

    /// The pages and services outside tests that have this extension.
    pub fn files(&self, extension: &str) -> Vec<&'c Document> {
        let all = self.context.documents.0.iter();
        all.filter(|document| strip_suffix_in_any_case(&document.path, extension).is_some())
            .filter(|document| is_in_product(self.context, document))
            .collect()
    }

    pub fn path_of_class(&self, class: TypeId) -> &'c str {
        let file = self.context.code.place_of_type(class).file;
        &self.context.tree.file(file).path
    }

    /// The folder that `~` means in a file: its web project's, or else the outermost with a
    /// `web.config` in its module.
    pub fn root(&self, path: &str) -> &'c str {
        let project = self.context.project;
        let module = project.module_around(path).map(|id| project.module(id));
        let folder = module.map_or("", |it| if it.path == "." { "" } else { &it.path });
        if module.is_some_and(|module| module.packaging == Packaging::WebApplication) {
            return folder;
        }
        let above = self.configs_above(path).into_iter().map(Config::folder);
        let mut inside = above.rev().filter(|it| below(it, folder).is_some());
        inside.next().unwrap_or(folder)
    }

    /// Nearest first.
    pub fn configs_above(&self, path: &str) -> Vec<&Config<'c>> {
        let all = self.configs.iter();
        let mut above: Vec<_> = all
            .filter(|config| below(path, config.folder()).is_some())
            .collect();
        above.sort_by_key(|config| std::cmp::Reverse(config.folder().len()));
        above
    }

    /// The address of a file or folder within its site.
    pub fn url<'p>(&self, path: &'p str) -> &'p str {
        below(path, self.root(path)).unwrap_or(path)
    }

    /// The document that `~/a/B.ascx`, `/a/B.ascx` or `../B.ascx` means in the file at `from`.
    pub fn resolve(&self, written: &str, from: &str) -> Option<&'c Document> {
        let path = match written.starts_with(['~', '/']) {
            true => format!("{}/{}", self.root(from), &written[1..]),
            false => format!("{}/{written}", folder_of(from)),
        };
        self.context.documents.get(self.context.tree.find(&path)?)
    }

    pub fn inline_classes(&self, file: FileId) -> &[TypeId] {
        self.inline_classes.get(&file).map_or(&[], Vec::as_slice)
    }

    /// The class that a file's directive names, preferring one in the file itself or behind it.
    pub fn class_named(&self, written: &str, document: &Document) -> Option<TypeId> {
        let (code, tree) = (self.context.code, self.context.tree);
        let is_beside = |&class: &TypeId| {
            let mut parts = code.program.parts(class);
            parts.any(|(_, home, _)| tree.file(home.file()).path.starts_with(&document.path))
        };
        let beside = code.types_named(written).into_iter().find(is_beside);
        beside.or_else(|| self.context.class_named(written, document.file))
    }
}

/// What stands for a class that a file names and the tree lacks.
pub fn missing(written: &str) -> Handler {
    let name = written.split(',').next().unwrap_or_default();
    Handler::Missing(name.trim().to_owned())
}

fn is_in_product(context: &Context, document: &Document) -> bool {
    let module = context.project.module_around(&document.path);
    !context.is_test(document.file)
        && module.is_none_or(|module| !context.project.module(module).is_test)
}
