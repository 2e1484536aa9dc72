//! All that ASP.NET runs for a page: its life cycle and events, its master page and its controls.

use std::rc::Rc;

use super::lookup::{self, name_of};
use super::site::{self, Sites};
use crate::base::{FileId, Map, Set};
use crate::config::Document;
use crate::config::pages::Tag;
use crate::facts::Place;
use crate::ir::{MethodKind, Modifiers};
use crate::resolve::{Evaluator, MethodId, TypeId};

const LIFE_CYCLE: &[&str] = &[
    "Page_PreInit",
    "Page_Init",
    "Page_InitComplete",
    "Page_PreLoad",
    "Page_Load",
    "Page_LoadComplete",
    "Page_DataBind",
    "Page_PreRender",
    "Page_PreRenderComplete",
    "Page_SaveStateComplete",
    "Page_Unload",
    "Page_Error",
    "Page_AbortTransaction",
    "Page_CommitTransaction",
];

/// What the framework calls through an interface that a page or control implements.
const CALLBACKS: &[&str] = &[
    "RaiseCallbackEvent",
    "GetCallbackResult",
    "RaisePostBackEvent",
    "LoadPostData",
    "RaisePostDataChangedEvent",
];

/// One page, master page or user control.
pub struct Part<'c> {
    pub document: &'c Document,
    pub place: Place,
    /// What `Inherits` says.
    pub inherits: Option<&'c str>,
    pub class_behind: Option<TypeId>,
    /// The class made of the code in the markup, or else the one behind.
    pub class: Option<TypeId>,
    pub page_load: Option<MethodId>,
    runs: Vec<MethodId>,
    includes: Vec<&'c Document>,
}

pub struct Parts<'a, 'c> {
    sites: &'a Sites<'a, 'c>,
    parts: Map<FileId, Rc<Part<'c>>>,
    /// The paths given to `LoadControl` and `MasterPageFile`, by the class that gives them.
    loaded: Map<TypeId, Vec<String>>,
    control_methods: Map<TypeId, Rc<[MethodId]>>,
}

/// A `Register` directive, or its like in `web.config`.
struct Registration<'c> {
    prefix: &'c str,
    tag: Option<&'c str>,
    source: Option<&'c str>,
    namespace: Option<&'c str>,
}

impl<'c> Registration<'c> {
    fn read(value: impl Fn(&str) -> Option<&'c str>) -> Option<Self> {
        Some(Self {
            prefix: value("tagPrefix")?,
            tag: value("tagName"),
            source: value("src"),
            namespace: value("namespace"),
        })
    }
}

impl<'a, 'c> Parts<'a, 'c> {
    pub fn new(sites: &'a Sites<'a, 'c>, evaluator: &mut Evaluator<'c>) -> Self {
        let controls = lookup::calls(sites.context, &["LoadControl"]).into_iter();
        let masters = sites.context.code.fields_named("MasterPageFile");
        let paths = (controls.filter_map(|call| call.argument(0)))
            .chain(masters.filter_map(|property| property.assigned_value()));
        let mut loaded: Map<TypeId, Vec<String>> = Map::default();
        for path in paths {
            loaded
                .entry(path.within)
                .or_default()
                .extend(evaluator.texts(path));
        }
        Self {
            sites,
            parts: Map::default(),
            loaded,
            control_methods: Map::default(),
        }
    }

    pub fn has_read(&self, file: FileId) -> bool {
        self.parts.contains_key(&file)
    }

    pub fn get(&mut self, document: &'c Document) -> Rc<Part<'c>> {
        if !self.has_read(document.file) {
            let part = self.read(document);
            self.parts.insert(document.file, Rc::new(part));
        }
        Rc::clone(&self.parts[&document.file])
    }

    /// The methods of a page and of all that it includes, each once.
    pub fn all_methods(&mut self, page: &'c Document) -> Vec<MethodId> {
        let (mut pending, mut seen) = (vec![page], Set::default());
        let (mut methods, mut listed) = (Vec::new(), Set::default());
        while let Some(document) = pending.pop() {
            if seen.insert(document.file) {
                let part = self.get(document);
                methods.extend(part.runs.iter().filter(|&&method| listed.insert(method)));
                pending.extend(part.includes.iter().rev());
            }
        }
        methods
    }

    fn read(&mut self, document: &'c Document) -> Part<'c> {
        let (sites, code) = (self.sites, self.sites.context.code);
        let page = site::scan(document);
        let directive = site::main_directive(&page);
        let setting = |name| directive?.value(name).filter(|value| !value.is_empty());
        let inherits = setting("Inherits");
        let class_behind = inherits.and_then(|name| sites.class_named(name, document));
        let inline = sites.inline_classes(document.file).first().copied();
        let class = inline.or(class_behind);
        let code_file = (setting("CodeFile").or(setting("CodeBehind")))
            .map(|path| format!("{}/{path}", site::folder_of(&document.path)))
            .and_then(|path| sites.context.tree.find(&path));
        // The pages of a Web Site project compile apart, so several can have one class name.
        let find = |name: &str| {
            let namesakes = [inline, class_behind].into_iter().flatten();
            let namesakes = namesakes.flat_map(|class| lookup::methods_named(code, class, name));
            namesakes.min_by_key(|&method| {
                let file = code.place_of_method(method).file;
                file != document.file && Some(file) != code_file
            })
        };
        let mut part = Part {
            document,
            place: document.at_offset(directive.map_or(0, |tag| tag.span.start)),
            inherits,
            class_behind,
            class,
            page_load: find("Page_Load"),
            runs: Vec::new(),
            includes: Vec::new(),
        };
        if !setting("AutoEventWireup").is_some_and(|it| it.eq_ignore_ascii_case("false")) {
            part.runs
                .extend(LIFE_CYCLE.iter().filter_map(|name| find(name)));
        }
        for class in [inline, class_behind].into_iter().flatten() {
            part.runs.extend(self.control_methods(class).iter());
        }
        part.runs
            .extend(inline.and_then(|class| lookup::method_named(code, class, "Render")));

        let configs = sites.configs_above(&document.path);
        let sections = configs.iter().flat_map(|it| it.select("system.web/pages"));
        let sections: Vec<_> = sections.map(|(_, section)| section).collect();
        let in_config = (sections
            .iter()
            .flat_map(|section| section.select("controls/add")))
        .filter_map(|add| Registration::read(|name| add.attribute(name)));
        let registrations: Vec<Registration> = (page.directives_named("Register"))
            .filter_map(|directive| Registration::read(|name| directive.value(name)))
            .chain(in_config)
            .collect();
        let default_master = || {
            let has_content = page.server_tags().any(|tag| tag.is("asp:Content"));
            let mut masters = sections.iter().filter(|_| has_content);
            masters.find_map(|section| section.attribute("masterPageFile"))
        };
        let mut paths: Vec<&str> = setting("MasterPageFile")
            .or_else(default_master)
            .into_iter()
            .collect();
        for tag in page.server_tags() {
            self.add_methods_named_by(tag, &find, &mut part);
            let registered = registrations.iter().filter(|registration| {
                (tag.prefix()).is_some_and(|it| it.eq_ignore_ascii_case(registration.prefix))
            });
            for registration in registered {
                let name = tag.local_name();
                if registration
                    .tag
                    .is_some_and(|it| it.eq_ignore_ascii_case(name))
                {
                    paths.extend(registration.source);
                } else if let Some(namespace) = registration.namespace
                    && let Some(control) =
                        sites.class_named(&format!("{namespace}.{name}"), document)
                {
                    part.runs.extend(self.control_methods(control).iter());
                }
            }
        }
        let owners = class.into_iter().flat_map(|it| lookup::lineage(code, it));
        let loaded = owners.flat_map(|owner| self.loaded.get(&owner)).flatten();
        paths.extend(loaded.map(String::as_str));
        let resolve = |path| sites.resolve(path, &document.path);
        part.includes = paths.into_iter().filter_map(resolve).collect();
        part
    }

    /// Event handlers, model binding's methods and those of an `ObjectDataSource`.
    fn add_methods_named_by(
        &self,
        tag: &Tag,
        find: &impl Fn(&str) -> Option<MethodId>,
        part: &mut Part<'c>,
    ) {
        let code = self.sites.context.code;
        let source =
            (tag.value("TypeName")).and_then(|name| self.sites.class_named(name, part.document));
        for attribute in &tag.attributes {
            let (name, value) = (attribute.name, attribute.value.text.trim());
            let is_event = lookup::strip_prefix_in_any_case(name, "On").is_some()
                && lookup::strip_prefix_in_any_case(name, "OnClient").is_none();
            let is_method = lookup::strip_suffix_in_any_case(name, "Method").is_some();
            match source {
                Some(class) if is_method => {
                    part.runs.extend(lookup::methods_named(code, class, value))
                }
                _ if is_event || is_method => part.runs.extend(find(value)),
                _ => {}
            }
        }
    }

    /// A control's constructors, where events are often wired, and what it overrides.
    fn control_methods(&mut self, class: TypeId) -> Rc<[MethodId]> {
        let code = self.sites.context.code;
        let methods = self.control_methods.entry(class).or_insert_with(|| {
            let owners = lookup::lineage(code, class).into_iter();
            let declared = owners.flat_map(|owner| code.own_methods(owner));
            let called = declared.filter(|&method| {
                let decl = code.program.method(method);
                decl.kind == MethodKind::Constructor
                    && !decl.modifiers.contains(Modifiers::SYNTHETIC)
                    || CALLBACKS.contains(&name_of(code, method))
            });
            called
                .chain(lookup::library_overrides(code, class))
                .collect()
        });
        Rc::clone(methods)
    }
}
