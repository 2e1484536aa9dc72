//! JSPs: what a page needs, what keeps it from moving, and its tag libraries in the service.

use std::collections::{BTreeMap, BTreeSet};

use super::application::Application;
use super::support;
use super::system::pattern;
use crate::base::FileId;
use crate::resolve::TypeId;
use crate::source::FileKind;
use crate::upgrade::jakarta::names::{Comments, rewrite_text};

const DIRECTIVE: &str = r#"(?s)<%@\s*taglib\b.*?%>"#;

/// Where the tags of a prefix come from.
enum Tags {
    /// The service has them under the same name.
    Standard,
    /// `html`, `bean` or `logic`.
    Struts(&'static str),
    /// A descriptor or a tag file's folder, by its address.
    Own(String),
    Lacking,
}

/// A page with the fragments, tag files and pages that it brings in.
#[derive(Default)]
pub struct Assembly {
    pub files: Vec<FileId>,
    /// The tags of Struts, by library.
    pub struts_tags: BTreeSet<(&'static str, String)>,
    pub classes: Vec<TypeId>,
    pub library_types: BTreeSet<String>,
    /// The paths of other handlers that it forwards to or includes.
    pub dispatches: Vec<String>,
    /// The actions that its forms post to.
    pub form_actions: Vec<String>,
    pub obstacle: Option<String>,
}

fn attribute<'t>(tag: &'t str, name: &str) -> Option<&'t str> {
    let mut all = pattern!(r#"(\w+)\s*=\s*(?:"([^"]*)"|'([^']*)')"#).captures_iter(tag);
    all.find(|it| it[1] == *name)
        .and_then(|it| it.get(2).or(it.get(3)))
        .map(|it| it.as_str())
}

fn tags_of(application: &Application, directive: &str) -> Tags {
    let system = application.system;
    let Some(uri) = attribute(directive, "uri") else {
        return attribute(directive, "tagdir").map_or(Tags::Lacking, |it| Tags::Own(it.to_owned()));
    };
    let mapped = application
        .descriptor
        .tag_libraries
        .iter()
        .find(|it| it.0 == uri)
        .map_or(uri, |it| &it.1);
    let struts = pattern!(
        r"(?:struts-|struts\.apache\.org/tags-|struts/tags-)(html|bean|logic)(?:-el|-1\.\d)?(?:\.tld)?$"
    );
    if let Some(found) = struts.captures(uri).or_else(|| struts.captures(mapped)) {
        return Tags::Struts(
            ["html", "bean", "logic"]
                .into_iter()
                .find(|it| **it == found[1])
                .unwrap_or_default(),
        );
    }
    if pattern!(r"/jstl/(core|fmt|functions|sql|xml)|^jakarta\.tags\.|^http://www\.springframework\.org/tags(/form)?$").is_match(uri) {
        return Tags::Standard;
    }
    let declares = |&file: &FileId| {
        let root = system
            .context
            .documents
            .get(file)
            .and_then(|it| it.xml())
            .map(|it| it.root());
        root.is_some_and(|root| root.child_text("uri").as_deref() == Some(uri))
    };
    let descriptor = system
        .web_file(mapped)
        .or_else(|| system.xml_files(&["taglib"]).into_iter().find(declares));
    descriptor.map_or(Tags::Lacking, |it| Tags::Own(address(application, it)))
}

/// A file that lay in a jar's resources goes below `WEB-INF`.
pub fn address(application: &Application, file: FileId) -> String {
    let name = application.system.tree.file(file).name();
    application
        .system
        .web_path(file)
        .map_or_else(|| format!("/WEB-INF/{name}"), |it| format!("/{it}"))
}

impl Assembly {
    pub fn of(application: &Application, page: FileId) -> Self {
        let mut assembly = Self {
            files: vec![page],
            ..Self::default()
        };
        let groups = application
            .descriptor
            .page_groups
            .iter()
            .flat_map(|it| &it.1);
        let implied = groups
            .filter(|it| it.0.starts_with("include-"))
            .filter_map(|it| application.system.web_file(&it.1));
        assembly.files.extend(implied);
        let (mut texts, mut prefixes) = (Vec::new(), BTreeMap::new());
        // A fragment may use a prefix that the page declares, or the other way round.
        while texts.len() < assembly.files.len() {
            while let Some(&file) = assembly.files.get(texts.len()) {
                let text = application
                    .system
                    .tree
                    .read_text(file, None)
                    .map(|it| it.to_string())
                    .unwrap_or_default();
                let text = pattern!(r"(?s)<%--.*?--%>")
                    .replace_all(&text, "")
                    .into_owned();
                for directive in pattern!(DIRECTIVE).find_iter(&text).map(|it| it.as_str()) {
                    prefixes.insert(
                        attribute(directive, "prefix")
                            .unwrap_or_default()
                            .to_owned(),
                        tags_of(application, directive),
                    );
                }
                if application.system.tree.file(file).kind == FileKind::Jsp {
                    assembly.add_parts(application, file, &text);
                    assembly.add_classes(application, &text);
                }
                texts.push(text);
            }
            for text in &texts {
                assembly.add_tags(application, text, &prefixes);
            }
        }
        assembly
    }

    fn add_file(&mut self, file: Option<FileId>) {
        self.files
            .extend(file.filter(|it| !self.files.contains(it)));
    }

    fn add_parts(&mut self, application: &Application, file: FileId, text: &str) {
        let system = application.system;
        let parts = pattern!(
            r#"(?:<%@\s*include\s+file|<jsp:directive\.include\s+file|<jsp:(?:include|forward)\b[^>]*?\bpage|\berrorPage|:import\s[^>]*?\burl)\s*=\s*["']([^"']+)|getRequestDispatcher\(\s*"([^"]+)"#
        );
        for found in parts.captures_iter(text) {
            let path = found.get(1).or(found.get(2)).map_or("", |it| it.as_str());
            match system
                .context
                .site
                .locate(&system.tree.file(file).path, path)
            {
                Some(part) => self.add_file(Some(part)),
                None => self.dispatches.push(path.to_owned()),
            }
        }
        let forms = pattern!(r#":form\b[^>]*?\baction\s*=\s*["']([^"']+)"#).captures_iter(text);
        self.form_actions.extend(forms.map(|it| it[1].to_owned()));
    }

    fn add_class(&mut self, application: &Application, name: &str) {
        let class = pattern!(r"^.*?\.[A-Z]\w*")
            .find(name)
            .map_or(name, |it| it.as_str());
        match (
            application.system.class_named(class),
            application.libraries.lacks(class),
        ) {
            (Some(id), _) => self.classes.push(id),
            (_, Some(reason)) => _ = self.obstacle.get_or_insert(reason),
            _ => _ = self.library_types.insert(class.to_owned()),
        }
    }

    fn add_classes(&mut self, application: &Application, text: &str) {
        let system = application.system;
        let imports = pattern!(r#"\bimport\s*=\s*["']([^"']+)"#).captures_iter(text);
        let words = pattern!(r"\b[A-Z]\w*");
        for import in imports.flat_map(|it| {
            Vec::from_iter(super::system::list_items(
                it.get(1).map_or("", |it| it.as_str()),
            ))
        }) {
            let Some(package) = import.strip_suffix(".*") else {
                self.add_class(application, import);
                continue;
            };
            let members = Vec::from_iter(
                system
                    .classes()
                    .filter(|&it| system.program.info(it).namespace == package),
            );
            let is_named = |&id: &TypeId| {
                words
                    .find_iter(text)
                    .any(|it| it.as_str() == system.program.info(id).name)
            };
            // The package must exist for the page to compile.
            self.classes.extend(
                members
                    .iter()
                    .copied()
                    .filter(is_named)
                    .chain(members.first().copied()),
            );
            if members.is_empty() {
                self.add_class(application, package);
            }
        }
        let qualified = pattern!(r"\b[a-z]\w*(?:\.[a-z]\w*)+\.[A-Z]\w*").find_iter(text);
        self.classes
            .extend(qualified.filter_map(|it| system.class_named(it.as_str())));
    }

    fn add_tags(
        &mut self,
        application: &Application,
        text: &str,
        prefixes: &BTreeMap<String, Tags>,
    ) {
        let system = application.system;
        for found in pattern!(r"<([\w-]+):(\w+)|\b([\w-]+):(\w+)\(").captures_iter(text) {
            let [prefix, tag] = [1, 2].map(|at| {
                found
                    .get(at)
                    .or(found.get(at + 2))
                    .map_or("", |it| it.as_str())
            });
            match prefixes.get(prefix) {
                Some(Tags::Struts(library)) if support::tag_class(library, tag).is_some() => {
                    self.struts_tags.insert((library, tag.to_owned()));
                }
                Some(Tags::Own(address)) if !address.ends_with(".tld") => {
                    self.add_file(
                        ["tag", "tagx"]
                            .iter()
                            .find_map(|end| system.web_file(&format!("{address}/{tag}.{end}"))),
                    );
                }
                Some(Tags::Own(address)) => self.add_own_library(application, address),
                Some(Tags::Standard) | None => {}
                Some(_) => {
                    _ = self.obstacle.get_or_insert(format!(
                        "uses the tag {prefix}:{tag}, whose library is not carried over"
                    ))
                }
            }
        }
    }

    /// The compiler loads every class that a descriptor names.
    fn add_own_library(&mut self, application: &Application, wanted: &str) {
        let system = application.system;
        let found = system
            .xml_files(&["taglib"])
            .into_iter()
            .find(|&it| address(application, it) == wanted);
        let Some(file) = found.filter(|it| !self.files.contains(it)) else {
            return;
        };
        self.files.push(file);
        let document = system.context.documents.get(file).and_then(|it| it.xml());
        for element in document.iter().flat_map(|it| it.root().descendants()) {
            if element.name().ends_with("class") && !element.is("variable-class") {
                self.add_class(application, &element.text());
            } else if element.is("path") {
                self.add_file(system.web_file(&element.text()));
            }
        }
    }
}

/// `is_carried` tells whether the service has the file at an address.
pub fn rewritten(
    application: &Application,
    text: &str,
    is_carried: impl Fn(&str) -> bool,
) -> String {
    let replace = |found: &regex::Captures| {
        let (directive, uri) = (&found[0], attribute(&found[0], "uri").unwrap_or("\0"));
        match tags_of(application, directive) {
            Tags::Standard => directive.to_owned(),
            Tags::Struts(library) => {
                directive.replacen(uri, &format!("/WEB-INF/{library}-tags.tld"), 1)
            }
            Tags::Own(address) if is_carried(&address) => directive.replacen(uri, &address, 1),
            Tags::Own(_) | Tags::Lacking => format!(
                "<%-- No page here can use {} --%>",
                directive[3..directive.len() - 2].trim()
            ),
        }
    };
    let text = pattern!(DIRECTIVE).replace_all(text, replace);
    crate::migrate::moves::carry::spliced(&text, &rewrite_text(&text, Comments::Markup))
}

/// The descriptor of the tags of one library of Struts that the pages use.
pub fn tag_library(library: &str, used: &BTreeSet<(&str, String)>) -> String {
    let mut tags = String::new();
    for (_, tag) in used.iter().filter(|it| it.0 == library) {
        let Some((class, defines)) = support::tag_class(library, tag) else {
            continue;
        };
        tags += &format!("  <tag>\n    <name>{tag}</name>\n    <tag-class>{class}</tag-class>\n");
        if defines {
            tags += &format!(
                "    <tei-class>{}.DefiningTag$Variables</tei-class>\n",
                support::STRUTS
            );
        }
        tags += "    <body-content>JSP</body-content>\n";
        for name in ["id", "type", "indexId", "name", "value", "multiple"]
            .iter()
            .filter(|_| defines)
        {
            tags += &format!(
                "    <attribute><name>{name}</name><rtexprvalue>true</rtexprvalue></attribute>\n"
            );
        }
        tags += "    <dynamic-attributes>true</dynamic-attributes>\n  </tag>\n";
    }
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<taglib xmlns=\"https://jakarta.ee/xml/ns/jakartaee\" version=\"3.0\">\n  \
         <tlib-version>1.0</tlib-version>\n  <short-name>{library}</short-name>\n{tags}</taglib>\n"
    )
}
