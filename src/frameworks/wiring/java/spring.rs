//! Spring's choice of a bean, by annotations.

use super::components::{Component, Components, qualifiers, sources};
use crate::base::{FileId, Map, ModuleId, Set};
use crate::frameworks::spring_beans::Bean;
use crate::frameworks::wiring::container::{Container, Point, Source, or_unknown, result_of};
use crate::frameworks::wiring::reader::Reader;
use crate::ir::Modifiers;
use crate::resolve::{Annotation, Declaration, Node, Ty, TypeId};

const STEREOTYPES: &[&str] = &[
    "org.springframework.stereotype.Component",
    "org.springframework.stereotype.Service",
    "org.springframework.stereotype.Repository",
    "org.springframework.stereotype.Controller",
    "org.springframework.web.bind.annotation.RestController",
    "org.springframework.web.bind.annotation.ControllerAdvice",
    "org.springframework.web.bind.annotation.RestControllerAdvice",
    "org.springframework.context.annotation.Configuration",
    "org.springframework.boot.autoconfigure.SpringBootApplication",
];
const BEAN: &str = "org.springframework.context.annotation.Bean";

pub struct Spring<'c> {
    pub(super) reader: &'c Reader<'c>,
    pub(super) components: Components<'c>,
    scanned: Set<TypeId>,
    /// The XML beans that are not abstract, under their class and each of its supertypes.
    pub(super) xml_beans: Map<TypeId, Vec<&'c Bean>>,
    /// For each module that no other uses, the modules in it.
    applications: Vec<Set<ModuleId>>,
    has_lombok_settings: bool,
}

/// The annotations that make classes beans, the client's own stereotypes followed.
fn stereotyped<'c>(reader: &Reader<'c>) -> Vec<Annotation<'c>> {
    let (code, program) = (reader.code, reader.code.program);
    let mut pending = reader.annotated(STEREOTYPES);
    if !pending.is_empty() || !reader.context.spring_beans().all.is_empty() {
        pending.extend(reader.annotated(&["*.inject.Named"]));
    }
    let (mut found, mut seen) = (Vec::new(), Set::default());
    while let Some(annotation) = pending.pop() {
        let Declaration::Type(class, _) = annotation.on else {
            continue;
        };
        if code.is_concrete(class) {
            found.push(annotation);
        } else if program.kind(class) == crate::ir::TypeKind::Annotation && seen.insert(class) {
            pending.extend(
                reader.annotated(&[crate::base::Name::from(&program.type_name(class)).as_str()]),
            );
        }
    }
    found
}

/// The classes of all beans that are written as classes, in order of declaration.
pub fn bean_classes(reader: &Reader) -> Vec<TypeId> {
    let in_xml = reader
        .context
        .spring_beans()
        .all
        .iter()
        .filter_map(|it| it.class);
    let made = reader.annotated(&[BEAN]).into_iter();
    let made = made.filter_map(|it| reader.type_of(it.on).id());
    let mut classes: Vec<TypeId> = (stereotyped(reader).iter())
        .map(|annotation| annotation.on.owner())
        .chain(in_xml)
        .chain(
            made.filter(|&it| reader.is_own(it))
                .flat_map(|it| reader.classes_under(it)),
        )
        .collect();
    classes.sort_unstable();
    classes.dedup();
    classes
}

impl<'c> Spring<'c> {
    pub fn find(reader: &'c Reader<'c>) -> Option<Box<dyn Container<'c> + 'c>> {
        let mut spring = Self {
            reader,
            components: Components::default(),
            scanned: Set::default(),
            xml_beans: Map::default(),
            applications: Vec::new(),
            has_lombok_settings: false,
        };
        for annotation in stereotyped(reader) {
            spring.scanned.insert(annotation.on.owner());
            spring.add(annotation.on, reader.keys(annotation, &["value"]));
        }
        for annotation in reader.annotated(&[BEAN]) {
            let mut names = reader.keys(annotation, &["value", "name"]);
            if names.is_empty() {
                names.push(reader.name_of(annotation.on).to_owned());
            }
            spring.add(annotation.on, names);
        }
        for import in reader.annotated(&["org.springframework.context.annotation.Import"]) {
            let items = import.argument("value").into_iter().flat_map(Node::items);
            for class in items.filter_map(|it| it.type_literal()?.id()) {
                if reader.is_own(class) && spring.scanned.insert(class) {
                    spring.add(class.into(), vec![reader.code.program.type_name(class)]);
                }
            }
        }
        spring.add_xml_beans();
        if spring.components.is_empty() {
            return None;
        }
        spring.applications = applications(reader);
        let mut files = reader.context.tree.files().iter();
        spring.has_lombok_settings = files.any(|file| file.name() == "lombok.config");
        Some(Box::new(spring))
    }

    fn add(&mut self, on: Declaration, names: Vec<String>) {
        let reader = self.reader;
        let mut component = Component::declared(reader, on, names);
        let beans = reader.context.spring_beans();
        let aliases = beans.aliases_of(&component.names[0]).map(str::to_owned);
        let aliases: Vec<String> = aliases.collect();
        component.names.extend(aliases);
        let own = reader.code.annotations(on);
        component.is_preferred = own.iter().any(|&it| reader.implies(it, &["Primary"]));
        component.is_conditional = (own.into_iter().chain(reader.code.annotations(on.owner())))
            .any(|it| {
                it.simple_name().starts_with("Conditional")
                    || reader.implies(it, &["Profile", "Conditional"])
            });
        self.through_factory(&mut component);
        self.components.add(reader, component);
    }

    /// A `FactoryBean` stands for what it makes.
    pub(super) fn through_factory(&self, component: &mut Component<'c>) {
        if let Some(factory) = self
            .reader
            .code
            .as_a(&component.ty, &["*.FactoryBean", "*.AbstractFactoryBean"])
        {
            let makers = ["getObject", "createInstance"];
            component.sources = result_of(self.reader, component.ty.id(), &makers);
            component.ty = factory.arguments().first().cloned().unwrap_or_default();
        }
    }

    /// Whether a bean is there in every application that holds the file.
    fn is_certain(&self, component: &Component, for_file: FileId) -> bool {
        let project = self.reader.context.project;
        let module = |file| {
            let path = &self.reader.context.tree.file(file).path;
            project
                .module_of(file)
                .or_else(|| project.module_around(path))
        };
        let holds =
            |modules: &Set<ModuleId>, file| module(file).is_none_or(|it| modules.contains(&it));
        !component.is_conditional
            && (self.applications.iter())
                .all(|it| !holds(it, for_file) || holds(it, component.file))
    }

    /// `name` is that of the field or parameter, which settles a tie.
    pub(super) fn choose(
        &self,
        service: &Ty,
        wanted: &[String],
        name: &str,
        file: FileId,
    ) -> Vec<Source<'c>> {
        let mut fitting = self.components.of_type(self.reader, service);
        fitting.retain(|it| wanted.iter().all(|qualifier| it.has(qualifier)));
        // A bean whose type is unknown may be the one that is meant.
        let names = wanted.iter().map(String::as_str).chain([name]);
        if names
            .flat_map(|it| self.components.named(it))
            .any(|it| it.ty.is_opaque())
        {
            return vec![Source::Unknown];
        }
        let is_named = |it: &Component| it.names.iter().any(|own| own == name);
        let is_certain = |it: &Component| self.is_certain(it, file);
        // With a type variable, which beans compete depends on the subclass.
        if !service.has_variables() {
            if fitting.iter().any(|it| it.is_preferred && is_certain(it)) {
                fitting.retain(|it| it.is_preferred);
            } else if fitting.iter().any(|it| is_named(it) && is_certain(it)) {
                fitting.retain(|it| it.is_preferred || is_named(it));
            }
        }
        or_unknown(sources(fitting))
    }

    pub(super) fn by_type(&self, point: &Point<'c>) -> Vec<Source<'c>> {
        let reader = self.reader;
        let (owner, name) = (point.on.owner(), reader.name_of(point.on));
        let mut wanted = qualifiers(reader, &point.annotations);
        let is_generated = |it| {
            reader
                .code
                .program
                .method(it)
                .modifiers
                .contains(Modifiers::SYNTHETIC)
        };
        // Lombok copies a field's qualifier to its constructor only if its settings say so.
        if self.has_lombok_settings
            && point.method().is_some_and(is_generated)
            && let Some((field, _)) = reader.code.field_named(&Ty::plain(owner), name)
        {
            wanted.extend(qualifiers(reader, &reader.code.annotations(field)));
        }
        if point.wants_all {
            let mut fitting = self.components.of_type(reader, &point.service);
            fitting.retain(|it| wanted.iter().all(|qualifier| it.has(qualifier)));
            return or_unknown(sources(fitting));
        }
        self.choose(&point.service, &wanted, name, reader.file_of(owner))
    }

    /// `@Resource` goes by name, and by type only if it gives no name and none fits.
    fn resource(&self, point: &Point<'c>, annotation: Annotation<'c>) -> Vec<Source<'c>> {
        let given = self.reader.keys(annotation, &["name", "value"]).pop();
        let implied = || {
            point
                .property(self.reader)
                .unwrap_or(self.reader.name_of(point.on).to_owned())
        };
        let named = self
            .components
            .named(&given.clone().unwrap_or_else(implied));
        match (named.is_empty(), given) {
            (true, None) => self.by_type(point),
            _ if point.is_wrapped => vec![Source::Unknown],
            _ => or_unknown(sources(named)),
        }
    }

    fn is_autowired(&self, point: &Point<'c>) -> bool {
        let is_only_constructor = |method| {
            self.scanned.contains(&point.on.owner())
                && self.reader.constructors(point.on.owner()) == [method]
        };
        point.marked(&["Autowired", "Inject", "Bean"]).is_some()
            || point.method().is_some_and(is_only_constructor)
    }

    /// Struts 2's plug-in sets an action's properties by name.
    fn for_action(&self, point: &Point<'c>) -> Vec<Source<'c>> {
        let owner = Ty::plain(point.on.owner());
        match point.property(self.reader) {
            Some(name)
                if self
                    .reader
                    .code
                    .is_a(&owner, &["*.ActionSupport", "*.xwork2.Action"]) =>
            {
                sources(self.components.named(&name))
            }
            _ => Vec::new(),
        }
    }
}

impl<'c> Container<'c> for Spring<'c> {
    fn supply(&self, point: &Point<'c>) -> Vec<Source<'c>> {
        let (mut found, sets_every_bean) = self.set_in_xml(point);
        if sets_every_bean && !self.scanned.contains(&point.on.owner()) {
            return found;
        }
        if let Some(resource) = point.marked(&["Resource", "SpringBean"]) {
            found.extend(self.resource(point, resource));
        } else if self.is_autowired(point) {
            found.extend(self.by_type(point));
        } else if found.is_empty() {
            return self.for_action(point);
        }
        found
    }

    fn look_up(&self, call: Node<'c>) -> Vec<Source<'c>> {
        let Some(first) = call
            .argument(0)
            .filter(|_| matches!(call.name(), "getBean" | "GetObject"))
        else {
            return Vec::new();
        };
        match (first.type_literal(), self.reader.key(first)) {
            (Some(service), _) => self.choose(&service, &[], "", call.home().file()),
            (_, Some(name)) => or_unknown(sources(self.components.named(&name))),
            _ => vec![Source::Unknown],
        }
    }
}

fn applications(reader: &Reader) -> Vec<Set<ModuleId>> {
    let project = reader.context.project;
    let modules = || project.iter().filter(|(_, module)| !module.is_test);
    let used: Set<ModuleId> = modules()
        .flat_map(|(_, it)| it.references.iter().copied())
        .collect();
    modules()
        .map(|(id, _)| id)
        .filter(|id| !used.contains(id))
        .map(|id| project.reached_from(id))
        .collect()
}
