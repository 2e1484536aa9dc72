//! The old web application: where its files lie, and what is asked of its code all through the move.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use anyhow::{Context as _, Result};
use heck::ToShoutySnakeCase;
use regex::Regex;

use crate::base::{FileId, Set};
use crate::config::XmlDocument;
use crate::frameworks::Context;
use crate::migrate::moves::carry::Original;
use crate::migrate::service::Assignment;
use crate::resolve::{Annotation, Code, MethodId, Program, TypeId};
use crate::source::{FileKind, Origin, SourceTree, find_secrets};

/// Compiles a pattern once.
macro_rules! pattern {
    ($pattern:expr) => {{
        static PATTERN: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| regex::Regex::new($pattern).expect("the pattern is valid"));
        &*PATTERN
    }};
}
pub(super) use pattern;

pub struct System<'c> {
    pub original: Original<'c>,
    pub context: &'c Context<'c>,
    pub code: &'c Code<'c>,
    pub program: &'c Program,
    pub tree: &'c SourceTree,
    /// The folder that holds `WEB-INF`, with a closing `/` unless it is the tree's own.
    pub web_root: Option<String>,
    /// Those of the tree's other web applications.
    other_roots: Vec<String>,
    /// Each variable with the secret that it stands for, and where that was.
    pub secrets: RefCell<BTreeMap<String, (String, String)>>,
}

impl<'c> System<'c> {
    pub fn new(
        original: Original<'c>,
        context: &'c Context<'c>,
        assignment: &Assignment,
    ) -> Result<Self> {
        let (tree, stored) = (original.tree, assignment.scan.stored()?);
        let first = assignment
            .endpoints
            .first()
            .context("the slice has no endpoints")?;
        let path = stored.path(stored.entry_points[first.index()].place.file);
        let own_files = tree
            .files()
            .iter()
            .filter(|file| file.origin == Origin::Own);
        let roots = own_files.filter_map(|file| {
            let end = file.path.find("WEB-INF/").or(file
                .path
                .find("src/main/webapp/")
                .map(|at| at + "src/main/webapp/".len()))?;
            Some(file.path[..end].to_owned())
        });
        let mut roots = crate::base::distinct(roots);
        let project = context.project;
        let module = project.module_around(path);
        let distance = |root: &String| {
            let own = project.module_around(&format!("{root}WEB-INF"));
            let uses = own
                .zip(module)
                .is_some_and(|(own, module)| project.module(own).references.contains(&module));
            (
                !path.starts_with(root),
                own != module,
                !uses,
                tree.find(&format!("{root}WEB-INF/web.xml")).is_none(),
            )
        };
        roots.sort_by_key(distance);
        let web_root = (!roots.is_empty()).then(|| roots.remove(0));
        Ok(Self {
            original,
            context,
            code: original.code,
            program: original.code.program,
            tree,
            web_root,
            other_roots: roots,
            secrets: RefCell::default(),
        })
    }

    /// Whether a file is part of this application, and not of a test or of another application.
    pub fn owns(&self, file: FileId) -> bool {
        let (listed, project) = (self.tree.file(file), self.context.project);
        let module_of = |root: &str| project.module_around(&format!("{root}WEB-INF"));
        let module = project.module_around(&listed.path);
        let is_other = |root: &String| {
            let is_within = !root.is_empty() && listed.path.starts_with(root);
            is_within
                || (module_of(root) == module
                    && self.web_root.as_deref().and_then(module_of) != module)
        };
        !matches!(listed.origin, Origin::Test | Origin::BuildOutput)
            && !self.context.is_test(file)
            && !self.other_roots.iter().any(is_other)
    }

    pub fn file_of(&self, class: TypeId) -> FileId {
        self.code.place_of_type(class).file
    }

    pub fn classes(&self) -> impl Iterator<Item = TypeId> {
        self.program
            .source_types()
            .filter(|&id| self.owns(self.file_of(id)))
    }

    pub fn class_named(&self, name: &str) -> Option<TypeId> {
        self.code
            .types_named(name)
            .into_iter()
            .min_by_key(|&id| !self.owns(self.file_of(id)))
    }

    /// The classes that carry an annotation, with it.
    pub fn annotated<'a>(
        &'a self,
        pattern: &'a str,
    ) -> impl Iterator<Item = (TypeId, Annotation<'a>)> {
        let marks = self
            .code
            .annotated(pattern)
            .filter(|it| matches!(it.on, crate::resolve::Declaration::Type(..)));
        marks
            .map(|it| (it.on.owner(), it))
            .filter(|(class, _)| self.owns(self.file_of(*class)))
    }

    /// The texts of an annotation's argument.
    pub fn strings(&self, mark: Annotation, label: &str) -> Vec<String> {
        let items = mark.argument(label).into_iter().flat_map(|it| it.items());
        items
            .filter_map(|it| {
                crate::resolve::Evaluator::new(it.code, self.context.settings).constant(it)
            })
            .collect()
    }

    pub fn string(&self, mark: Annotation, label: &str) -> Option<String> {
        self.strings(mark, label)
            .into_iter()
            .find(|it| !it.is_empty())
    }

    /// The methods that a class declares or inherits from the tree, overridden ones and constructors included.
    pub fn all_methods(&self, class: TypeId) -> impl Iterator<Item = MethodId> {
        let own = self
            .program
            .ancestor_ids(class)
            .filter(|&it| self.program.is_source(it));
        own.flat_map(|owner| crate::migrate::moves::carry::methods(self.program, owner))
    }

    /// The file at an address of the application.
    pub fn web_file(&self, url: &str) -> Option<FileId> {
        let path = url.split(['?', '#']).next()?.trim().trim_start_matches('/');
        self.tree
            .find(&format!("{}{path}", self.web_root.as_ref()?))
    }

    pub fn web_path(&self, file: FileId) -> Option<&'c str> {
        self.tree
            .file(file)
            .path
            .strip_prefix(self.web_root.as_ref()?)
    }

    /// The name by which a class loader finds a file.
    pub fn resource_path(&self, file: FileId, source_roots: &Set<&str>) -> Option<&'c str> {
        let path = self.tree.file(file).path.as_str();
        let marks = [
            "WEB-INF/classes/",
            "src/main/resources/",
            "resources/",
            "conf/",
            "config/",
        ];
        let by_mark = |marks: &[&str]| {
            marks.iter().find_map(|mark| {
                let at = path
                    .find(mark)
                    .filter(|&at| at == 0 || path[..at].ends_with('/'))?;
                Some(&path[at + mark.len()..])
            })
        };
        let by_source = || {
            source_roots
                .iter()
                .filter_map(|root| path.strip_prefix(root))
                .min_by_key(|it| it.len())
        };
        let elsewhere = || {
            by_source()
                .or_else(|| by_mark(&marks[2..]))
                .filter(|_| self.web_path(file).is_none())
        };
        by_mark(&marks[..2]).or_else(elsewhere)
    }

    /// A text with each secret replaced by `${VARIABLE}`.
    pub fn without_secrets(&self, file: FileId, text: &str) -> String {
        static NAME: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r#"(?m)\b(?:name|key)=["']([\w.-]+)|-name>\s*([\w.-]+)|([\w.-]+)\s*[=:]\s*["']?\z|^\s*([\w.-]+)\s*[=: ]"#)
                .expect("the pattern is valid")
        });
        let listed = self.tree.file(file);
        let (mut result, mut read) = (String::new(), 0);
        for secret in find_secrets(text, listed.kind) {
            let span = secret.span.range();
            let line = text[..span.start].rfind('\n').map_or(0, |at| at + 1);
            let is_comment = listed.kind != FileKind::Xml
                && text[line..].trim_start().starts_with(['#', '!'])
                || text[..span.start].rfind("<!--") > text[..span.start].rfind("-->");
            let near = &text[text.floor_char_boundary(span.start.saturating_sub(300))..span.start];
            let names = NAME
                .captures_iter(near)
                .filter_map(|it| it.iter().skip(1).flatten().next());
            let name = names
                .map(|it| it.as_str())
                .filter(|it| *it != "value")
                .last()
                .unwrap_or("secret");
            result += &text[read..span.start];
            if !is_comment {
                let meaning = format!("the secret {name} of {}", listed.name());
                result += &format!("${{{}}}", self.variable(name, &text[span.clone()], meaning));
            }
            read = span.end;
        }
        result + &text[read..]
    }

    fn variable(&self, name: &str, value: &str, meaning: String) -> String {
        let mut secrets = self.secrets.borrow_mut();
        let wanted = format!(
            "APP_{}",
            pattern!("[^A-Za-z0-9]+")
                .replace_all(name, "_")
                .to_uppercase()
        );
        let variable = crate::translate::names::first_free(&wanted, |it| {
            secrets.get(it).is_none_or(|(known, _)| known == value)
        });
        secrets
            .entry(variable.clone())
            .or_insert((value.to_owned(), meaning));
        variable
    }

    /// With its secrets replaced, and its external entities in place.
    pub fn xml(&self, file: FileId) -> Result<XmlDocument> {
        let path = &self.tree.file(file).path;
        let text = self
            .tree
            .read_text(file, None)
            .map_err(|skip| anyhow::anyhow!("cannot read {path}: {skip}"))?;
        match self.context.documents.get(file).and_then(|it| it.xml()) {
            Some(expanded) if text.contains("<!ENTITY") => Ok(expanded.clone()),
            _ => XmlDocument::parse(&self.without_secrets(file, &text))
                .map_err(|error| anyhow::anyhow!("cannot read {path}: {}", error.message)),
        }
    }

    /// The application's XML files with one of these root elements.
    pub fn xml_files(&self, roots: &[&str]) -> Vec<FileId> {
        let found = self
            .context
            .documents
            .xml_with_root(roots)
            .into_iter()
            .map(|(document, _)| document.file);
        found.filter(|&file| self.owns(file)).collect()
    }
}

/// Such as `ORDERS_DS`.
pub fn variable_part(name: &str) -> String {
    name.to_shouty_snake_case()
}

/// As a Java literal.
pub fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

pub fn quoted_list(texts: &[String]) -> String {
    Vec::from_iter(texts.iter().map(|it| quoted(it))).join(", ")
}

/// The names in a list with commas, semicolons or blanks.
pub fn list_items(list: &str) -> impl Iterator<Item = &str> {
    list.split([',', ';', ' ', '\t', '\r', '\n'])
        .filter(|it| !it.is_empty())
}
