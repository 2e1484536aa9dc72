//! CDI's choice of a bean: qualifiers, alternatives, producers and decorators.

use super::components::{Component, Components, is_qualifier, qualifiers, sources};
use crate::base::Set;
use crate::frameworks::wiring::container::{Container, Point, Source, or_unknown};
use crate::frameworks::wiring::reader::Reader;
use crate::ir::Nesting;
use crate::resolve::{Declaration, Ty, TypeId};

const BEAN_DEFINING: &[&str] = &[
    "ApplicationScoped",
    "RequestScoped",
    "SessionScoped",
    "ConversationScoped",
    "ViewScoped",
    "Dependent",
    "Model",
    "Stateless",
    "Stateful",
    "Singleton",
    "NormalScope",
    "Stereotype",
];
const SIGNS: &[&str] = &[
    "*.enterprise.context.ApplicationScoped",
    "*.enterprise.context.RequestScoped",
    "*.enterprise.context.SessionScoped",
    "*.enterprise.context.Dependent",
    "*.enterprise.inject.Produces",
    "*.ejb.Stateless",
];
/// Any other that the tree does not declare may be a qualifier.
const KNOWN_AT_POINTS: &[&str] = &[
    "Inject",
    "Named",
    "Any",
    "Default",
    "Delegate",
    "Produces",
    "Observes",
    "SuppressWarnings",
    "Getter",
    "Setter",
    "NotNull",
    "Override",
];

struct Cdi<'c> {
    reader: &'c Reader<'c>,
    producers: Components<'c>,
    /// The alternatives, their stereotypes and the decorators that some `beans.xml` lists.
    enabled: Set<TypeId>,
    /// Whether those lists differ between files, and so between archives or deployments.
    lists_differ: bool,
}

pub(super) fn find<'c>(reader: &'c Reader<'c>) -> Option<Box<dyn Container<'c> + 'c>> {
    let context = reader.context;
    let files = context.documents.0.iter();
    let descriptors: Vec<_> = files
        .filter(|it| it.name().eq_ignore_ascii_case("beans.xml") && !context.is_test(it.file))
        .filter(|it| !it.text.contains("springframework"))
        .collect();
    if descriptors.is_empty() && reader.annotated(SIGNS).is_empty() {
        return None;
    }
    let lists: Vec<Set<TypeId>> = (descriptors.iter())
        .map(|document| {
            let elements = document
                .xml()
                .into_iter()
                .flat_map(|xml| xml.root().descendants());
            elements
                .filter(|it| it.is("class") || it.is("stereotype"))
                .filter_map(|it| context.class_named(&it.text(), document.file))
                .collect()
        })
        .collect();
    let mut cdi = Cdi {
        reader,
        producers: Components::default(),
        enabled: lists.iter().flatten().copied().collect(),
        lists_differ: lists.iter().any(|list| *list != lists[0]),
    };
    for produces in reader.annotated(&["*.enterprise.inject.Produces"]) {
        // JAX-RS has an annotation of the same name, which takes media types.
        if produces.argument("value").is_none()
            && let Some(component) = cdi.component(produces.on)
        {
            cdi.producers.add(reader, component);
        }
    }
    Some(Box::new(cdi))
}

impl<'c> Cdi<'c> {
    fn is(&self, on: impl Into<Declaration>, names: &[&str]) -> bool {
        let written = self.reader.code.annotations(on);
        written.into_iter().any(|it| self.reader.implies(it, names))
    }

    fn is_enabled(&self, class: TypeId) -> bool {
        let stereotypes = self.reader.code.annotations(class).into_iter();
        let mut named = stereotypes.filter_map(|it| it.ty().id()).chain([class]);
        self.is(class, &["Priority"]) || named.any(|it| self.enabled.contains(&it))
    }

    /// `None` for an alternative that is not enabled.
    fn component(&self, on: Declaration) -> Option<Component<'c>> {
        let owner = on.owner();
        let mut component = Component::declared(self.reader, on, Vec::new());
        let is_alternative = self.is(on, &["Alternative"]) || self.is(owner, &["Alternative"]);
        component.is_preferred = is_alternative || self.is(on, &["Specializes"]);
        component.is_conditional =
            is_alternative && self.lists_differ && !self.is(owner, &["Priority"])
                || self.is(owner, &["IfBuildProfile", "IfBuildProperty", "Exclude"]);
        if self.is(on, &["Specializes"]) {
            let inherited = self
                .reader
                .code
                .supertypes(&component.ty)
                .into_iter()
                .nth(1);
            let annotations = self.reader.code.annotations(inherited?.id()?);
            component
                .qualifiers
                .extend(qualifiers(self.reader, &annotations));
        }
        if !component.qualifiers.iter().any(|it| it.starts_with('@')) || self.is(on, &["Default"]) {
            component.qualifiers.push("@Default".to_owned());
        }
        (!is_alternative || self.is_enabled(owner)).then_some(component)
    }

    fn classes(&self, service: &Ty) -> Vec<TypeId> {
        let (reader, program) = (self.reader, self.reader.code.program);
        let mut classes = service
            .id()
            .map(|it| reader.classes_under(it))
            .unwrap_or_default();
        classes.retain(|&class| {
            matches!(
                program.part(class, 0).1.nesting,
                Nesting::TopLevel | Nesting::Member
            ) && !self.is(class, &["Vetoed", "Interceptor"])
                && reader.code.may_be(&program.self_type(class), service)
        });
        classes
    }
}

impl<'c> Container<'c> for Cdi<'c> {
    fn supply(&self, point: &Point<'c>) -> Vec<Source<'c>> {
        let reader = self.reader;
        if point.marked(&["Inject", "Produces"]).is_none() {
            return Vec::new();
        }
        let on_point = point.annotations.iter().filter(|it| it.on == point.on);
        if on_point
            .copied()
            .any(|it| !KNOWN_AT_POINTS.contains(&it.simple_name()) && !is_qualifier(reader, it))
        {
            return vec![Source::Unknown];
        }
        let mut wanted = qualifiers(reader, &point.annotations);
        if wanted.is_empty() && point.marked(&["Named"]).is_some() {
            wanted.push(reader.name_of(point.on).to_owned());
        } else if wanted.is_empty() && point.marked(&["Any"]).is_none() {
            wanted.push("@Default".to_owned());
        }
        let (decorators, classes): (Vec<_>, Vec<_>) =
            (self.classes(&point.service).into_iter()).partition(|&it| self.is(it, &["Decorator"]));
        let declared: Vec<_> = classes
            .iter()
            .filter_map(|&it| self.component(it.into()))
            .collect();
        let mut fitting = self.producers.of_type(reader, &point.service);
        fitting.extend(&declared);
        fitting.retain(|it| wanted.iter().all(|qualifier| it.has(qualifier)));
        if !point.wants_all && !point.service.has_variables() {
            let is_defined = |it: &Component| match it.sources[..] {
                [Source::Class(class)] => it.is_preferred || self.is(class, BEAN_DEFINING),
                _ => true,
            };
            if fitting
                .iter()
                .any(|it| it.is_preferred && !it.is_conditional)
            {
                fitting.retain(|it| it.is_preferred);
            } else if fitting.iter().any(|it| is_defined(it) && !it.is_preferred) {
                // Were a class with no such annotation a bean too, the application would not deploy.
                fitting.retain(|it| is_defined(it));
            }
        }
        let mut found = or_unknown(sources(fitting));
        let around = decorators
            .into_iter()
            .filter(|&it| self.is_enabled(it) && it != point.on.owner());
        found.extend(around.map(Source::Class));
        found
    }
}
