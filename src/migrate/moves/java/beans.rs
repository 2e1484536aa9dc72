//! The objects that the container made and injected: which class fills each place.

use super::libraries::Libraries;
use super::system::System;
use crate::base::{ModuleId, Set, Span, distinct};
use crate::ir::{Attribute, ExprKind, ImportKind, Nesting, TypeKind};
use crate::migrate::moves::carry::Item;
use crate::resolve::{Annotation, Declaration, Node, Ty, TypeId};
use crate::rules::Source;

pub const ENTERPRISE_BEANS: &[&str] = &["*.ejb.Stateless", "*.ejb.Stateful", "*.ejb.Singleton"];
pub const INJECTIONS: &[&str] = &[
    "*.inject.Inject",
    "*.ejb.EJB",
    "*.annotation.Autowired",
    "*.annotation.Resource",
];
pub const PRODUCES: &[&str] = &["*.enterprise.inject.Produces"];
const STEREOTYPES: &[&str] = &[
    "*.stereotype.Component",
    "*.stereotype.Service",
    "*.stereotype.Repository",
    "*.stereotype.Controller",
    "*.annotation.RestController",
    "*.annotation.Configuration",
    "*.inject.Named",
];
/// The container's own objects that the service has as beans, by simple name.
pub const SERVICES: &[&str] = &[
    "BeanManager",
    "EJBContext",
    "HttpServletRequest",
    "HttpSession",
    "InjectionPoint",
    "JMSContext",
    "ManagedExecutorService",
    "ManagedThreadFactory",
    "ServletContext",
    "SessionContext",
    "UserTransaction",
];

/// An annotation as it is written.
pub struct Mark<'c> {
    pub annotation: Annotation<'c>,
    pub span: Span,
    /// In full, with `javax` for `jakarta`.
    pub name: String,
}

pub fn marks<'c>(system: &'c System, on: Declaration) -> Vec<Mark<'c>> {
    let program = system.program;
    let written: &[Attribute] = match on {
        Declaration::Type(id, part) => &program.part(id, part).1.attributes,
        Declaration::Method(method) => &program.method(method).attributes,
        Declaration::Field(field) => &program.field(field).attributes,
        Declaration::Parameter(method, index) => {
            &program.method(method).parameters[index].attributes
        }
    };
    let mark = |(annotation, attribute): (Annotation<'c>, &Attribute)| Mark {
        annotation,
        span: attribute.span,
        name: program
            .display(&annotation.ty())
            .replacen("jakarta.", "javax.", 1),
    };
    system
        .code
        .annotations(on)
        .into_iter()
        .zip(written)
        .map(mark)
        .collect()
}

pub struct Beans<'c> {
    system: &'c System<'c>,
    libraries: &'c Libraries<'c>,
    /// Whether Spring makes the beans already.
    pub is_spring: bool,
    /// The classes that are injected or looked up somewhere.
    pub supplied: Set<TypeId>,
    pub idle_modules: Vec<ModuleId>,
    has_bean_manager: bool,
}

impl<'c> Beans<'c> {
    pub fn new(system: &'c System<'c>, libraries: &'c Libraries<'c>) -> Self {
        let has_xml = system
            .context
            .spring_beans()
            .all
            .iter()
            .any(|it| system.owns(it.place.file) && it.class.is_some());
        let is_spring = STEREOTYPES[..6]
            .iter()
            .any(|it| system.annotated(it).next().is_some())
            || has_xml
                && ENTERPRISE_BEANS
                    .iter()
                    .all(|it| system.annotated(it).next().is_none())
                && system.web_file("WEB-INF/beans.xml").is_none();
        let has_bean_manager = system
            .code
            .calls_on(&["*.BeanManager"], &["getBeans"])
            .next()
            .is_some();
        let mut beans = Self {
            system,
            libraries,
            is_spring,
            supplied: Set::default(),
            idle_modules: Vec::new(),
            has_bean_manager,
        };
        let points = INJECTIONS
            .iter()
            .chain(PRODUCES)
            .flat_map(|it| system.code.annotated(it));
        let points = points
            .filter(|it| system.owns(system.file_of(it.on.owner())))
            .flat_map(|it| beans.points(it.on));
        let injected = Vec::from_iter(points.flat_map(|(on, ty)| beans.suppliers(on, &ty)));
        let literals = system
            .code
            .nodes_where(|kind, _| has_bean_manager && matches!(kind, ExprKind::TypeOf(_)));
        beans.idle_modules = beans.find_idle_modules(&literals);
        let looked_up = Vec::from_iter(literals.into_iter().flat_map(|it| beans.looked_up(it)));
        beans.supplied = injected
            .into_iter()
            .chain(looked_up)
            .map(Item::owner)
            .collect();
        beans
    }

    /// The field, or each parameter, with its type.
    pub fn points(&self, on: Declaration) -> Vec<(Declaration, Ty)> {
        match on {
            Declaration::Field(field) => vec![(on, self.system.program.field_type(field).clone())],
            Declaration::Method(method) => {
                let types = self.system.code.signature(method).0.iter().enumerate();
                types
                    .map(|(index, ty)| (Declaration::Parameter(method, index), ty.clone()))
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn qualifiers(&self, on: Declaration) -> Vec<TypeId> {
        let types = self
            .system
            .code
            .annotations(on)
            .into_iter()
            .filter_map(|it| it.ty().id());
        types
            .filter(|&it| {
                self.system
                    .code
                    .annotation(it, &["*.inject.Qualifier"])
                    .is_some()
            })
            .collect()
    }

    pub fn is_enterprise_bean(&self, class: TypeId) -> bool {
        self.system
            .code
            .annotation(class, ENTERPRISE_BEANS)
            .is_some()
    }

    pub fn is_component(&self, class: TypeId) -> bool {
        let code = self.system.code;
        let is_stereotype = |it: &Annotation| {
            it.ty()
                .id()
                .is_some_and(|it| code.annotation(it, STEREOTYPES).is_some())
        };
        code.annotation(class, STEREOTYPES).is_some()
            || code.annotations(class).iter().any(is_stereotype)
    }

    /// The classes of the tree that can be a bean of this type.
    pub fn classes(&self, ty: &Ty) -> Vec<TypeId> {
        let (system, code) = (self.system, self.system.code);
        let is_bean = |&class: &TypeId| {
            let decl = system.program.part(class, 0).1;
            let is_idle = code.annotation(class, &["*.inject.Alternative"]).is_some()
                && !self.is_enabled(class);
            code.is_concrete(class)
                && decl.kind == TypeKind::Class
                && matches!(decl.nesting, Nesting::TopLevel | Nesting::Member)
                && system.owns(system.file_of(class))
                && code.may_be(&system.program.self_type(class), ty)
                && code
                    .annotation(
                        class,
                        &[
                            "*.decorator.Decorator",
                            "*.inject.Vetoed",
                            "*.interceptor.Interceptor",
                        ],
                    )
                    .is_none()
                && !is_idle
                && (!self.is_spring || self.is_component(class))
        };
        let Some(id) = ty.id().filter(|&it| system.program.is_source(it)) else {
            return Vec::new();
        };
        code.subtypes_of(id).filter(is_bean).collect()
    }

    /// Whether `beans.xml` or a priority turns on an alternative, an interceptor or a decorator.
    pub fn is_enabled(&self, class: TypeId) -> bool {
        self.system
            .code
            .annotation(class, &["*.annotation.Priority"])
            .is_some()
            || self.listed().contains(&class)
    }

    pub fn listed(&self) -> Vec<TypeId> {
        let system = self.system;
        let documents = system
            .xml_files(&["beans"])
            .into_iter()
            .filter_map(|it| system.context.documents.get(it)?.xml());
        let names = documents
            .flat_map(|it| it.root().descendants())
            .filter(|it| it.is("class"));
        names
            .filter_map(|it| system.class_named(&it.text()))
            .collect()
    }

    /// The classes and producers that can fill a place.
    pub fn suppliers(&self, on: Declaration, ty: &Ty) -> Vec<Item> {
        let (system, code) = (self.system, self.system.code);
        let holders = [
            "*.inject.Provider",
            "*.inject.Instance",
            "*.ObjectProvider",
            "java.util.Optional",
            "java.util.Collection",
        ];
        let holder = code
            .as_a(ty, &holders)
            .filter(|it| self.is_spring || !code.is_named(it, "java.util.Collection"));
        let ty = holder
            .as_ref()
            .and_then(|it| it.arguments().first())
            .unwrap_or(ty)
            .without_wildcard();
        let wanted = self.qualifiers(on);
        let fits = |on: Declaration| {
            let own = self.qualifiers(on);
            wanted.iter().all(|it| own.contains(it))
                && (self.is_spring
                    || !wanted.is_empty()
                    || own.is_empty()
                    || code.annotation(on, &["*.inject.Default"]).is_some())
        };
        let producers = PRODUCES
            .iter()
            .chain(&["*.context.annotation.Bean"])
            .flat_map(|it| code.annotated(it));
        let producers = producers
            .filter(|it| system.owns(system.file_of(it.on.owner())) && it.on != on && fits(it.on));
        let produces = |made: &Ty| {
            code.supertypes(made)
                .iter()
                .any(|it| it == ty || it.id().is_some() && it.id() == ty.id())
                || made == ty
        };
        let mut found = Vec::from_iter(producers.filter_map(|it| match it.on {
            Declaration::Method(method) if produces(code.signature(method).1) => {
                Some(Item::Method(method))
            }
            Declaration::Field(field) if produces(system.program.field_type(field)) => {
                Some(Item::Field(field))
            }
            _ => None,
        }));
        if found.is_empty() {
            found.extend(
                self.classes(ty)
                    .into_iter()
                    .filter(|&it| fits(it.into()))
                    .map(Item::Type),
            );
        }
        found
    }

    /// The beans that a class literal can ask a `BeanManager` for, or a cast can take from JNDI.
    pub fn looked_up(&self, node: Node) -> Vec<Item> {
        let classes = match node.kind() {
            ExprKind::Cast { value, .. }
                if matches!(node.at(*value).name(), "lookup" | "narrow" | "doLookup") =>
            {
                Vec::from_iter(
                    self.classes(node.ty())
                        .into_iter()
                        .filter(|&it| self.is_enterprise_bean(it)),
                )
            }
            ExprKind::Cast { value, .. } if node.at(*value).name() == "getBean" => {
                self.classes(node.ty())
            }
            ExprKind::TypeOf(_) if self.has_bean_manager || self.is_spring => {
                let call = node
                    .parent()
                    .filter(|it| it.runs_source() || it.name().starts_with("getBean"));
                self.runnable(
                    call.and(node.type_literal())
                        .map_or(Vec::new(), |it| self.classes(&it)),
                )
            }
            _ => Vec::new(),
        };
        classes.into_iter().map(Item::Type).collect()
    }

    /// Where the program picks among implementations when it runs, one that needs what the service lacks is left out.
    fn runnable(&self, mut classes: Vec<TypeId>) -> Vec<TypeId> {
        let has_choice = classes.iter().any(|&it| self.can_run(it));
        let is_idle = |class| {
            self.idle_modules
                .iter()
                .any(|&it| Some(it) == self.module_of(class))
        };
        classes.retain(|&it| self.can_run(it) || !has_choice && !is_idle(it));
        classes
    }

    fn module_of(&self, class: TypeId) -> Option<ModuleId> {
        self.system
            .context
            .project
            .module_of(self.system.file_of(class))
    }

    /// The modules that hold such an implementation, where another module holds one that can run.
    fn find_idle_modules(&self, literals: &[Node]) -> Vec<ModuleId> {
        let choices = distinct(literals.iter().filter_map(|it| it.type_literal()));
        let idle = choices.iter().flat_map(|ty| {
            let (able, unable): (Vec<_>, Vec<_>) = self
                .classes(ty)
                .into_iter()
                .partition(|&it| self.can_run(it));
            let is_replaced = |&class: &TypeId| {
                !able.is_empty()
                    && able
                        .iter()
                        .all(|&it| self.module_of(it) != self.module_of(class))
            };
            Vec::from_iter(unable.into_iter().filter(is_replaced))
        });
        distinct(idle.filter_map(|it| self.module_of(it)))
    }

    fn can_run(&self, class: TypeId) -> bool {
        let (code, program) = (self.system.code, self.system.program);
        let Some(number) = program.source_of_part(class, 0) else {
            return false;
        };
        let imports = &program.sources()[number].unit.scopes.items()[0].imports;
        let names = Source::new(code, number)
            .written_names()
            .into_iter()
            .filter(|it| it.source_type.is_none());
        let mut imported = names.filter(|name| {
            imports
                .iter()
                .any(|it| it.kind == ImportKind::Single && it.span.contains(name.span.start))
        });
        imported.all(|it| {
            it.full_name.starts_with("javax.") || self.libraries.lacks(&it.full_name).is_none()
        })
    }
}
