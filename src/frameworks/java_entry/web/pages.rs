//! The URL of a page, and the pages behind a forward, a view's name or a Tiles definition.

use super::super::reader::distinct;
use super::{Reader, Web, url};
use crate::base::{FileId, HOLE, Map, has_suffix, last_segment};
use crate::config::Document;
use crate::config::pages::{folders_above, pages_by_definition};
use crate::ir::ExprKind;
use crate::resolve::{MethodId, Node};
use crate::source::Origin;

const ROOT_NAMES: &[&str] = &["webapp", "WebContent", "WebRoot", "web", "war", "docroot"];
const VIEW_EXTENSIONS: &[&str] = &[
    "jsp", "jspx", "jspf", "xhtml", "html", "htm", "ftl", "ftlh", "vm", "mustache",
];

pub struct Views<'c> {
    /// By file name in lower case, without extension.
    files: Map<String, Vec<FileId>>,
    tiles: Map<&'c str, Vec<FileId>>,
    /// What view resolvers put before a name.
    prefixes: Vec<String>,
}

impl<'c> Views<'c> {
    fn new(reader: &Reader<'c>) -> Self {
        let mut files: Map<_, Vec<_>> = Map::default();
        for (id, file) in reader.context.tree.iter() {
            if let Some((stem, extension)) = file.name().to_ascii_lowercase().rsplit_once('.')
                && VIEW_EXTENSIONS.contains(&extension)
                && !reader.context.is_test(id)
                && file.origin != Origin::BuildOutput
            {
                files.entry(stem.to_owned()).or_default().push(id);
            }
        }
        let resolvers = reader.context.spring_beans().all.iter();
        let mut prefixes: Vec<String> = resolvers
            .filter(|bean| bean.class_name.ends_with("ViewResolver"))
            .filter_map(|bean| bean.text("prefix").map(String::from))
            .collect();
        let settings = reader.context.settings.values("spring.mvc.view.prefix");
        prefixes.extend(settings.map(|it| it.value.clone()));
        let setters = reader.calls("setPrefix").into_iter();
        prefixes.extend(setters.flat_map(|call| reader.argument_texts(call)));
        prefixes.push("/templates/".to_owned());
        Self {
            files,
            tiles: pages_by_definition(reader.context.site, reader.context.documents),
            prefixes,
        }
    }
}

impl<'c> Web<'c> {
    /// The path at which a browser can ask for a page.
    pub fn url_of(&self, page: &'c Document) -> Option<&'c str> {
        let path = page.path.as_str();
        let is_hidden = |part: &str| {
            ["WEB-INF", "META-INF"]
                .iter()
                .any(|it| part.eq_ignore_ascii_case(it))
        };
        let has_root_name = |it: &&str| ROOT_NAMES.contains(&last_segment(it));
        let root = (self.context.site.root_of(path))
            .or_else(|| folders_above(path).rfind(has_root_name))
            .or_else(|| Some(&self.context.project.module(self.module_of(page.file)?).path));
        let inside = root
            .and_then(|root| path.strip_prefix(root)?.strip_prefix('/'))
            .unwrap_or(path);
        (self.is_deployed(page) && !inside.split('/').any(is_hidden)).then_some(inside)
    }

    /// The pages behind a path, a view's name or a Tiles definition.
    pub fn pages(&self, target: &str, near: FileId) -> Vec<FileId> {
        let views = self.views.get_or_init(|| Views::new(self));
        let tiles = views.tiles.get(target.trim()).cloned();
        tiles.unwrap_or_else(|| self.page(views, target.trim(), near).into_iter().collect())
    }

    fn page(&self, views: &Views, target: &str, near: FileId) -> Option<FileId> {
        let target = url::without_query(target.strip_prefix("forward:").unwrap_or(target));
        // A system that ran on Windows may spell a page in any letter case. The exact spelling wins.
        let exact = url::join("", target.trim_start_matches(['.', '/']));
        let wanted = exact.to_ascii_lowercase();
        let stem = last_segment(url::without_extension(&wanted));
        let rank = |&file: &FileId| {
            let spelled = format!("/{}", self.context.tree.file(file).path);
            let path = spelled.to_ascii_lowercase();
            let before = (path.strip_suffix(&wanted))
                .or_else(|| url::without_extension(&path).strip_suffix(&wanted))?;
            let before = &spelled[..before.len()];
            let is_respelled = !spelled[before.len()..].starts_with(&exact);
            let is_at_root =
                self.context.site.root_of(&spelled[1..]) == Some(before.trim_start_matches('/'));
            let has_prefix =
                (views.prefixes.iter()).any(|it| has_suffix(before, &[it.trim_end_matches('/')]));
            let is_expected = if path.ends_with(&wanted) {
                is_at_root
            } else {
                has_prefix
            };
            let reach = self.reach(file, near).or(self.reach(near, file))?;
            Some((reach, !is_expected, is_respelled, path.len(), file))
        };
        (views.files.get(stem)?.iter().filter_map(rank).min()).map(|it| it.4)
    }

    pub fn all_pages(&self, targets: &[String], near: FileId) -> Vec<FileId> {
        let known = (targets.iter()).filter(|it| !url::without_query(it).contains(HOLE));
        distinct(known.flat_map(|target| self.pages(target, near)))
    }

    /// A method and those of its own object that it calls.
    pub fn with_helpers(&self, method: MethodId) -> Vec<MethodId> {
        let calls = (self.code.body(method))
            .filter(|it| matches!(it.kind(), ExprKind::Call { .. }) && it.is_on_this());
        let helpers = (calls.filter_map(|it| it.target())).filter(|it| it.owner == method.owner);
        distinct(std::iter::once(method).chain(helpers))
    }

    /// The first arguments of a method's calls and creations that have one of these names.
    pub fn targets_in(&self, method: MethodId, names: &[&str]) -> Vec<String> {
        let is_wanted = |node: &Node| match node.kind() {
            ExprKind::Call { .. } => names.contains(&node.name()),
            ExprKind::New(_) => names.iter().any(|it| self.code.is_named(node.ty(), it)),
            _ => false,
        };
        let calls = self.code.body(method).filter(is_wanted);
        (calls.filter_map(|call| call.argument(0)))
            .flat_map(|target| self.texts(target))
            .collect()
    }
}
