//! The includes, layouts and controls that a page is put together from.

use std::sync::LazyLock;

use regex::Regex;

use super::site::{Site, SitePage, folders_above};
use super::{Dialect, Tag};
use crate::base::{FileId, Set, has_suffix};
use crate::config::Documents;
use crate::facts::Place;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartKind {
    /// Compiled as part of the page, so the two share their imports and variables.
    StaticInclude,
    Include,
    Layout,
    Control,
}

impl PartKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::StaticInclude | Self::Include => "include",
            Self::Layout => "layout",
            Self::Control => "control",
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Part {
    pub kind: PartKind,
    pub file: FileId,
    /// Where it is named, which may be in a configuration file.
    pub place: Place,
}

/// Tags by local name, with the attribute that names another page.
const NAMING_TAGS: &[(&str, &str, PartKind)] = &[
    ("include", "page", PartKind::Include),
    ("include", "src", PartKind::Include),
    ("include", "value", PartKind::Include),
    ("import", "url", PartKind::Include),
    ("insert", "page", PartKind::Include),
    ("insert", "template", PartKind::Layout),
    ("insertTemplate", "template", PartKind::Layout),
    ("put", "value", PartKind::Include),
    ("put", "content", PartKind::Include),
    ("putAttribute", "value", PartKind::Include),
    ("composition", "template", PartKind::Layout),
    ("decorate", "template", PartKind::Layout),
    ("layout-render", "name", PartKind::Layout),
];

static RAZOR_PART: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(Layout\s*=|Partial(?:Async)?\s*\(|RenderPage\s*\()\s*@?"([^"]+)""#;
    Regex::new(pattern).expect("a valid pattern")
});

static LAYOUT_ASSIGNMENT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?-u:\b)Layout\s*=[^=]").expect("a valid pattern"));

/// Those that the page itself names.
pub fn of(site: &Site, holder: &SitePage) -> Vec<Part> {
    let SitePage { document, page, .. } = holder;
    let mut parts = Vec::new();
    let mut add = |kind, file: Option<FileId>, offset| {
        let file = file.filter(|&file| site.page(file).is_some());
        parts.extend(file.map(|file| Part {
            kind,
            file,
            place: document.at_offset(offset),
        }));
    };
    let named = |tag: &Tag, attribute| site.locate(&document.path, tag.value(attribute)?);
    for directive in &page.directives {
        let start = directive.span.start;
        if directive.is("include") {
            let file = named(directive, "file").or_else(|| named(directive, "virtual"));
            add(PartKind::StaticInclude, file, start);
        }
        add(PartKind::Layout, named(directive, "MasterPageFile"), start);
    }
    for tag in &page.tags {
        let start = tag.span.start;
        match page.dialect {
            Dialect::Razor if tag.is("partial") => {
                let view = tag.value("name");
                let view = view.and_then(|name| site.razor_view(&document.path, name));
                add(PartKind::Include, view, start);
            }
            _ if tag.prefix().is_none() => {}
            Dialect::Razor => {}
            Dialect::WebForms => add(PartKind::Control, site.user_control(holder, tag), start),
            Dialect::Jsp | Dialect::JspDocument | Dialect::Facelets => {
                for &(_, attribute, kind) in
                    NAMING_TAGS.iter().filter(|it| it.0 == tag.local_name())
                {
                    add(kind, named(tag, attribute), start);
                }
                add(PartKind::Control, tag_file(site, holder, tag), start);
            }
        }
    }
    if page.dialect == Dialect::Razor {
        for found in RAZOR_PART.captures_iter(page.text) {
            let start = found.get_match().start() as u32;
            let kind = match found[1].starts_with("Layout") {
                true => PartKind::Layout,
                false => PartKind::Include,
            };
            if !page.is_in_comment(start) {
                add(kind, site.razor_view(&document.path, &found[2]), start);
            }
        }
    }
    parts
}

/// A JSP tag file or a JSF composite component. The prefix may be declared in an included file, so
/// the folder of its own name and the standard one are tried too.
fn tag_file(site: &Site, holder: &SitePage, tag: &Tag) -> Option<FileId> {
    const STANDARD: &[&str] = &[
        "c", "fmt", "jsp", "html", "bean", "logic", "s", "h", "f", "ui",
    ];
    let (prefix, name) = (tag.prefix()?, tag.local_name());
    let locate = |path: String| site.locate(&holder.document.path, &path);
    if holder.page.dialect == Dialect::Facelets {
        let roots = holder.page.tags.iter().take(3);
        let mut attributes = roots.flat_map(|root| &root.attributes);
        let namespace = attributes.find(|it| it.name.strip_prefix("xmlns:") == Some(prefix))?;
        let (_, library) = namespace.value.text.split_once("composite/")?;
        return locate(format!("/resources/{library}/{name}.xhtml"));
    }
    let mut libraries = holder.page.directives_named("taglib");
    let in_folder = |folder: &str| {
        locate(format!("{folder}/{name}.tag")).or_else(|| locate(format!("{folder}/{name}.tagx")))
    };
    match libraries.find(|library| library.value("prefix") == Some(prefix)) {
        Some(library) => in_folder(library.value("tagdir")?),
        None if STANDARD.contains(&prefix) => None,
        None => {
            in_folder(&format!("/WEB-INF/tags/{prefix}")).or_else(|| in_folder("/WEB-INF/tags"))
        }
    }
}

impl Site<'_> {
    /// The view that a Razor page names by path, or by name in its own or a shared folder.
    fn razor_view(&self, from: &str, name: &str) -> Option<FileId> {
        if has_suffix(name, &[".cshtml"]) {
            return self.locate(from, name);
        }
        let under =
            |folder: &str, shared| self.tree.find(&format!("{folder}/{shared}/{name}.cshtml"));
        under(folders_above(from).next()?, ".").or_else(|| {
            folders_above(from).find_map(|folder| {
                under(folder, "Shared").or_else(|| under(folder, "Views/Shared"))
            })
        })
    }

    /// The files of this name in the folders around a Razor page, nearest first.
    pub fn razor_defaults(&self, path: &str, name: &str) -> impl Iterator<Item = &SitePage<'_>> {
        folders_above(path)
            .filter_map(move |folder| self.page(self.tree.find(&format!("{folder}/{name}"))?))
    }
}

/// The layout of `_ViewStart`, for each view that sets none and is no part of another.
pub fn default_layouts(site: &Site) -> Vec<(FileId, Part)> {
    let parts = site.pages.iter().flat_map(|page| &page.parts);
    let used: Set<FileId> = parts.map(|part| part.file).collect();
    let views = site.pages.iter().filter(|it| {
        it.page.dialect == Dialect::Razor
            && !it.document.name().starts_with('_')
            && !it.document.path.contains("Templates/")
            && !used.contains(&it.document.file)
            && !LAYOUT_ASSIGNMENT.is_match(it.page.text)
    });
    let layout_of = |view: &SitePage| {
        let starts = site.razor_defaults(&view.document.path, "_ViewStart.cshtml");
        let mut parts = starts.flat_map(|start| &start.parts);
        let layout = parts.find(|part| part.kind == PartKind::Layout)?;
        Some((view.document.file, *layout))
    };
    views.filter_map(layout_of).collect()
}

/// What `web.xml` includes at the start or end of a group of JSP pages.
pub fn preludes(site: &Site, documents: &Documents) -> Vec<(FileId, Part)> {
    let mut parts = Vec::new();
    for (document, xml) in documents.xml_with_root(&["web-app"]) {
        let Some(root) = site.root_of(&document.path) else {
            continue;
        };
        for group in xml.root().select("jsp-config/jsp-property-group") {
            let patterns: Vec<_> = group
                .children_named("url-pattern")
                .map(|it| it.text())
                .collect();
            let is_in_group = |page: &&SitePage| {
                let path = page.document.path.strip_prefix(root).unwrap_or_default();
                let path = path.trim_start_matches('/');
                has_suffix(path, &[".jsp"])
                    && patterns.iter().any(|pattern| {
                        let pattern = pattern.trim_start_matches('/');
                        let (start, end) = pattern.split_once('*').unwrap_or((pattern, ""));
                        path.starts_with(start) && path.ends_with(end)
                    })
            };
            for include in group
                .children()
                .filter(|it| it.name().starts_with("include-"))
            {
                let Some(file) = site.locate(&document.path, &include.text()) else {
                    continue;
                };
                let part = Part {
                    kind: PartKind::StaticInclude,
                    file,
                    place: document.at_line(include.line()),
                };
                let pages = site.pages.iter().filter(is_in_group);
                parts.extend(pages.map(|page| (page.document.file, part)));
            }
        }
    }
    parts
}
