//! Controllers that a handler mapping, their bean's name or a view controller gives a URL.

use super::super::reader::{decapitalized, http, words};
use super::super::{Web, guards, url};
use super::dispatchers::Mount;
use super::{Dispatchers, KIND, interceptors, views};
use crate::base::{last_name, last_segment};
use crate::facts::Place;
use crate::frameworks::spring_beans::{Bean, Property};
use crate::frameworks::{EntryPoint, Handler};
use crate::resolve::{MethodId, Ty, TypeId};

const MULTI_ACTION: &[&str] = &["*.MultiActionController"];
/// The first that a controller has is its handler.
const HANDLERS: &[&str] = &[
    "onSubmit",
    "doSubmitAction",
    "processFinish",
    "processFormSubmission",
    "handle",
    "handleRequestInternal",
    "handleRequest",
    "showForm",
    "formBackingObject",
    "referenceData",
];
const FORM_HOOKS: &[&str] = &[
    "initBinder",
    "onBind",
    "onBindAndValidate",
    "validatePage",
    "processCancel",
];
const VIEW_PROPERTIES: &[&str] = &["viewName", "formView", "successView", "pages"];

/// A path within a servlet, and what answers there.
struct Route<'b> {
    path: String,
    bean: Option<&'b Bean>,
    class: Option<TypeId>,
    /// The handler mapping, where it is declared.
    mapping: Option<&'b Bean>,
    place: Place,
}

pub fn find(dispatchers: &Dispatchers, found: &mut Vec<EntryPoint>) {
    for route in routes(dispatchers.web) {
        add(dispatchers, &route, found);
    }
    view_controllers(dispatchers, found);
}

fn is_controller(web: &Web, bean: Option<&Bean>, class: Option<TypeId>) -> bool {
    let name = bean.map_or("", Bean::simple_class_name);
    let Some(class) = class.filter(|_| !name.ends_with("Exporter")) else {
        return name.ends_with("Controller") || name.ends_with("Exporter");
    };
    let supertypes = web.code.supertypes(&Ty::plain(class));
    let mut of_library = supertypes
        .iter()
        .filter(|it| it.id().is_none_or(|id| !web.program.is_source(id)));
    of_library.any(|ty| {
        let name = web.program.display(ty);
        name.ends_with("Controller") || name.ends_with("HttpRequestHandler")
    })
}

fn routes<'c>(web: &Web<'c>) -> Vec<Route<'c>> {
    let beans = web.context.spring_beans();
    let mut routes = Vec::new();
    let mut add = |path: &str, bean: Option<&'c Bean>, class: Option<TypeId>, mapping, place| {
        let behind = bean.and_then(|it| beans.targets(it).pop());
        let class = class.or(behind.and_then(|it| it.class));
        if is_controller(web, bean, class) {
            let bean = bean
                .filter(|it| it.class_name.ends_with("Exporter"))
                .or(behind);
            routes.push(Route {
                path: url::join("", path),
                bean,
                class,
                mapping,
                place,
            });
        }
    };
    for mapping in beans.of_class("SimpleUrlHandlerMapping") {
        let maps = ["mappings", "urlMap"]
            .into_iter()
            .filter_map(|it| mapping.property(it));
        for entry in maps.flat_map(|it| it.entries()) {
            let named = beans.beans_of(&entry.value);
            if let Some(bean) = named
                .iter()
                .min_by_key(|it| it.place.file != entry.place.file)
            {
                add(&entry.name, Some(*bean), None, Some(mapping), entry.place);
            } else if let Some(class) = web.classes_of_value(&entry.value).pop() {
                add(&entry.name, None, Some(class), Some(mapping), entry.place);
            }
        }
    }
    let by_name = beans.of_class("BeanNameUrlHandlerMapping").next();
    let by_class = beans.of_class("ControllerClassNameHandlerMapping").next();
    for bean in beans
        .all
        .iter()
        .filter(|it| !it.is_abstract && !it.is_inner)
    {
        for name in bean.names.iter().filter(|it| it.starts_with('/')) {
            add(name, Some(bean), None, by_name, bean.place);
        }
        if let Some((mapping, class)) = by_class.zip(bean.class) {
            let name = last_name(&bean.class_name);
            let name = name.strip_suffix("Controller").unwrap_or(name);
            let name = match mapping.text("caseSensitive") {
                Some("true") => decapitalized(name),
                _ => name.to_lowercase(),
            };
            let end = if web.extends(class, MULTI_ACTION) {
                "/*"
            } else {
                "*"
            };
            let path = url::join(
                mapping.text("pathPrefix").unwrap_or_default(),
                &(name + end),
            );
            add(&path, Some(bean), None, by_class, bean.place);
        }
    }
    for (name, class) in web.named_beans().iter().filter(|it| it.0.starts_with('/')) {
        add(
            name,
            None,
            Some(*class),
            by_name,
            web.code.place_of_type(*class),
        );
    }
    routes
}

fn add(dispatchers: &Dispatchers, route: &Route, found: &mut Vec<EntryPoint>) {
    let (web, file) = (dispatchers.web, route.place.file);
    let text = |name| route.bean.and_then(|it| it.text(name));
    let uses_full_path = route.mapping.and_then(|it| it.text("alwaysUseFullPath")) == Some("true");
    let mount = if uses_full_path {
        Mount::root()
    } else {
        dispatchers.mount(file, None)
    };
    let properties = VIEW_PROPERTIES
        .iter()
        .filter_map(|it| route.bean?.property(it));
    let mut names: Vec<String> = (properties
        .flat_map(|it| it.value.items())
        .filter_map(|it| it.text().map(String::from)))
    .collect();
    if route
        .bean
        .is_some_and(|it| it.class_name.ends_with(".UrlFilenameViewController"))
    {
        names.push(url::without_extension(&route.path).to_owned());
    }
    let declared_views = web.all_pages(&names, file);
    let mut around = dispatchers.around(&route.path, file);
    let listed = route.mapping.and_then(|it| it.property("interceptors"));
    let classes = listed
        .into_iter()
        .flat_map(|it| it.value.items())
        .flat_map(|it| web.classes_of_value(it));
    around.extend(classes.flat_map(|it| interceptors::methods(web, it)));
    let delegate = route.bean.and_then(|it| it.property("delegate"));
    let class = delegate
        .and_then(|it| web.classes_of_value(&it.value).pop())
        .or(route.class);
    let is_exporter = route
        .bean
        .is_some_and(|it| it.class_name.ends_with("Exporter"));
    let mut others = Vec::new();
    let operations = match class {
        Some(class) if delegate.is_some() || web.extends(class, MULTI_ACTION) => {
            multi_actions(web, route, class)
        }
        Some(class) if is_exporter => {
            others = web.public_methods(class);
            vec![(route.path.clone(), None)]
        }
        _ => {
            others = class
                .map(|it| web.methods_named(it, HANDLERS))
                .unwrap_or_default();
            let handler = (!others.is_empty()).then(|| others.remove(0));
            others.extend(
                class
                    .into_iter()
                    .flat_map(|it| web.methods_named(it, FORM_HOOKS)),
            );
            vec![(route.path.clone(), handler)]
        }
    };
    let verbs = text("supportedMethods").unwrap_or(if is_exporter { "POST" } else { "ANY" });
    for (path, method) in operations {
        let bare = url::without_query(&path);
        for (url, verb) in mount
            .urls(bare)
            .iter()
            .flat_map(|url| words(verbs).map(move |verb| (url, verb)))
        {
            let handler = match (method, class, declared_views.first()) {
                (Some(method), ..) => Handler::Method(method),
                (_, Some(class), _) => Handler::Type(class),
                (.., Some(&page)) => Handler::Page(page),
                _ => Handler::Missing(
                    route
                        .bean
                        .map(|it| it.class_name.clone())
                        .unwrap_or_default(),
                ),
            };
            let mut endpoint = EntryPoint {
                class,
                also_runs: others.clone(),
                surrounded_by: around.clone(),
                views: declared_views.clone(),
                ..http(
                    verb,
                    format!("{url}{}", &path[bare.len()..]),
                    KIND,
                    handler,
                    route.place,
                )
            };
            if let Some((class, method)) = class.zip(method) {
                endpoint.views.extend(views(web, method, true, file));
                endpoint.guard = guards::declared(web, class, method);
            }
            found.push(endpoint);
        }
    }
}

/// The paths that a `MultiActionController`'s name resolver gives its methods.
fn multi_actions(web: &Web, route: &Route, class: TypeId) -> Vec<(String, Option<MethodId>)> {
    let mut methods = web.public_methods(class);
    methods.retain(|&it| {
        let is_for_errors = |last| {
            web.code.is_a(last, &["java.lang.Throwable"])
                || web.program.display(last).ends_with("Exception")
        };
        web.takes(it, 0, "*.HttpServletRequest")
            && web.takes(it, 1, "*.HttpServletResponse")
            && web.name(it) != "handleRequest"
            && !web.parameters(it).last().is_some_and(is_for_errors)
    });
    let named = |name: &str| {
        methods
            .iter()
            .copied()
            .find(|&it| web.name(it) == name.trim())
    };
    let resolver = route.bean.and_then(|it| it.property("methodNameResolver"));
    let resolver = resolver.and_then(|it| web.context.spring_beans().beans_of(&it.value).pop());
    let text = |name| resolver.and_then(|it| it.text(name));
    let path = route.path.as_str();
    match resolver.map(Bean::simple_class_name) {
        Some("ParameterMethodNameResolver") => {
            let parameter = text("paramName").unwrap_or("action");
            let by_name = methods
                .iter()
                .map(|&it| (format!("{path}?{parameter}={}", web.name(it)), Some(it)));
            let default = text("defaultMethodName")
                .and_then(named)
                .map(|it| (path.to_owned(), Some(it)));
            by_name.chain(default).collect()
        }
        Some("PropertiesMethodNameResolver") => {
            let entries = resolver
                .and_then(|it| it.property("mappings"))
                .into_iter()
                .flat_map(|it| it.entries());
            let operation = |entry: Property| {
                let narrower = if url::matches_ant_pattern(path, &entry.name) {
                    url::join("", &entry.name)
                } else {
                    url::matches_ant_pattern(&entry.name, path).then(|| path.to_owned())?
                };
                Some((narrower, Some(named(entry.value.text()?)?)))
            };
            entries.filter_map(operation).collect()
        }
        _ => {
            let last = last_segment(path);
            let (folder, stem) = (
                &path[..path.len() - last.len()],
                url::without_extension(last),
            );
            let operation = |&method: &MethodId| {
                let name = web
                    .name(method)
                    .strip_prefix(text("prefix").unwrap_or_default())?;
                let name = name.strip_suffix(text("suffix").unwrap_or_default())?;
                url::matches_ant_pattern(stem, name).then(|| {
                    (
                        format!("{folder}{name}{}", &last[stem.len()..]),
                        Some(method),
                    )
                })
            };
            methods.iter().filter_map(operation).collect()
        }
    }
}

fn view_controllers(dispatchers: &Dispatchers, found: &mut Vec<EntryPoint>) {
    let web = dispatchers.web;
    let mut all: Vec<(String, Option<String>, Place)> = Vec::new();
    for (document, element) in web.spring_elements("mvc", "view-controller") {
        let text = |name| {
            element
                .attribute(name)
                .map(|it| web.fill(it, document.file))
        };
        all.extend(
            text("path").map(|path| (path, text("view-name"), document.at_line(element.line()))),
        );
    }
    for call in web.calls("addViewController") {
        let setter = web
            .calls_on_value(call)
            .into_iter()
            .find(|it| it.name() == "setViewName");
        let view = setter.and_then(|it| web.argument_texts(it).pop());
        all.extend(
            web.argument_texts(call)
                .into_iter()
                .map(|path| (path, view.clone(), call.place())),
        );
    }
    for (path, view, place) in all {
        let view = view.as_deref().unwrap_or(url::without_extension(&path));
        let pages = web.pages(view, place.file);
        for url in dispatchers
            .mount(place.file, None)
            .urls(&url::join("", &path))
        {
            let handler = pages.first().map_or_else(
                || Handler::Missing(view.to_owned()),
                |&it| Handler::Page(it),
            );
            found.push(EntryPoint {
                views: pages.clone(),
                surrounded_by: dispatchers.around(&path, place.file),
                ..http("GET", url, KIND, handler, place)
            });
        }
    }
}
