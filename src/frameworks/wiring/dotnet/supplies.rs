//! What a container builds for some classes, as another container would have to be told it.

use super::order::Position;
use super::registry::Registry;
use crate::base::Set;
use crate::frameworks::Context;
use crate::frameworks::wiring::container::{Container, Point, Source};
use crate::frameworks::wiring::reader::Reader;
use crate::ir::{ExprKind, Modifiers};
use crate::name;
use crate::resolve::{Code, Declaration, MethodId, Node, Ty, TypeId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lifetime {
    Transient,
    Request,
    Singleton,
}

#[derive(Clone, Debug)]
pub struct Supply {
    /// Without any collection, `Lazy` or `Func` around it.
    pub service: Ty,
    /// Empty where the registrations do not settle on classes that a constructor makes.
    pub classes: Vec<TypeId>,
    pub lifetime: Lifetime,
    /// The container puts an interceptor around the class.
    pub is_intercepted: bool,
    /// The class that first asks for it.
    pub needed_by: TypeId,
}

/// The public constructor with the most parameters, which is what containers call.
pub fn injected_constructor(code: &Code, class: TypeId) -> Option<MethodId> {
    let program = code.program;
    (program
        .declared_methods(class, name!("<init>"))
        .iter()
        .copied())
    .filter(|&it| program.method(it).modifiers.contains(Modifiers::PUBLIC))
    .max_by_key(|&it| program.method(it).parameters.len())
}

/// For the constructors and injected properties of these classes, and of those that they are given.
pub fn find<'c>(context: &'c Context<'c>, classes: &[TypeId]) -> Vec<Supply> {
    let (code, reader) = (context.code, &Reader::new(context));
    let registry = super::registry(reader);
    let (mut pending, mut seen) = (classes.to_vec(), Set::default());
    let mut found: Vec<Supply> = Vec::new();
    while let Some(class) = pending.pop() {
        if !seen.insert(class) {
            continue;
        }
        let parameters = injected_constructor(code, class)
            .into_iter()
            .flat_map(|it| {
                let count = code.program.method(it).parameters.len();
                (0..count).map(move |index| Declaration::Parameter(it, index))
            });
        let owners = code.supertypes(&Ty::plain(class));
        let properties = (owners.iter().filter_map(Ty::id))
            .filter(|&owner| reader.is_own(owner))
            .flat_map(|owner| code.fields(owner).map(Declaration::Field));
        for on in parameters.chain(properties) {
            let point = Point::new(reader, on);
            let sources = registry.supply(&point);
            if sources.is_empty() && point.method().is_none()
                || found.iter().any(|it| it.service == point.service)
            {
                continue;
            }
            let classes = classes_of(reader, &point, &sources);
            pending.extend(&classes);
            found.push(Supply {
                lifetime: lifetime(&registry, &point.service),
                is_intercepted: (registry.interceptors.iter()).any(|it| classes.contains(&it.0)),
                service: point.service,
                classes,
                needed_by: class,
            });
        }
    }
    found
}

fn classes_of(reader: &Reader, point: &Point, sources: &[Source]) -> Vec<TypeId> {
    let class = |source: &Source| match *source {
        Source::Class(class) => Some(class),
        Source::Value(node) if is_plain(node) => node.ty().id(),
        _ => None,
    };
    let classes: Option<Vec<TypeId>> = match sources {
        [] => point.service.id().map(|class| vec![class]),
        _ => sources.iter().map(class).collect(),
    };
    let classes = crate::base::distinct(classes.unwrap_or_default());
    let is_usable = |&class: &TypeId| reader.is_own(class) && reader.code.is_concrete(class);
    match classes.iter().all(is_usable) && (point.wants_all || classes.len() == 1) {
        true => classes,
        false => Vec::new(),
    }
}

/// Whether an object is made with nothing but what the container gives.
fn is_plain(node: Node) -> bool {
    match node.kind() {
        ExprKind::New(new) => new.initializer.is_none() && node.arguments().all(is_plain),
        ExprKind::Call { .. } => {
            matches!(node.name(), "Resolve" | "GetInstance" | "Get") && node.arguments().len() == 0
        }
        _ => false,
    }
}

fn lifetime(registry: &Registry, service: &Ty) -> Lifetime {
    const SINGLETON: &[&str] = &[
        "Singleton",
        "SingleInstance",
        "ContainerControlled",
        "RegisterInstance",
        "ToConstant",
    ];
    const REQUEST: &[&str] = &["Request", "Scope", "Hierarchical", "HttpContext"];
    let Some(Position::Code(call)) = registry
        .registrations_of(service)
        .last()
        .map(|it| it.position)
    else {
        return Lifetime::Transient;
    };
    let whole = std::iter::successors(Some(call), |node| node.parent()).last();
    let words: Vec<&str> = (whole.into_iter().flat_map(Node::descendants))
        .map(|node| match node.kind() {
            ExprKind::New(_) => registry.reader.simple_name(node.ty()),
            _ => node.name(),
        })
        .collect();
    let says = |marks: &[&str]| {
        words
            .iter()
            .any(|word| marks.iter().any(|it| word.contains(it)))
    };
    match () {
        () if says(&["Transient"]) => Lifetime::Transient,
        () if says(SINGLETON) => Lifetime::Singleton,
        () if says(REQUEST) => Lifetime::Request,
        // Castle's default.
        () if words.contains(&"Component") => Lifetime::Singleton,
        () => Lifetime::Transient,
    }
}
