//! Which registration serves a request. The rules that differ by container are in the registrations.

use std::cmp::Ordering;

use super::order::order;
use super::registration::{Offer, Precedence, Registration, types_given};
use crate::base::Map;
use crate::facts::Place;
use crate::frameworks::wiring::container::{Container, Point, Source, or_unknown};
use crate::frameworks::wiring::reader::Reader;
use crate::ir::ExprKind;
use crate::resolve::{Declaration, Node, Ty, TypeId};

const KEY_ATTRIBUTES: &[&str] = &[
    "Dependency",
    "OptionalDependency",
    "Named",
    "KeyFilter",
    "WithKey",
    "FromKeyedServices",
];
const INJECTION_ATTRIBUTES: &[&str] = &[
    "Dependency",
    "OptionalDependency",
    "InjectionMethod",
    "Inject",
    "FromServices",
    "FromKeyedServices",
    "SetterProperty",
];
const LOOKUPS: &[&str] = &[
    "Resolve",
    "ResolveOptional",
    "ResolveNamed",
    "ResolveKeyed",
    "GetService",
    "GetRequiredService",
    "GetKeyedService",
    "GetRequiredKeyedService",
    "GetInstance",
    "TryGetInstance",
];
/// Among more rivals than this, none is ruled out.
const MAX_RIVALS: usize = 16;

/// The keys and classes that a registration names for its class's own dependencies.
#[derive(Default)]
pub struct Overrides {
    pub keys: Vec<String>,
    pub classes: Vec<TypeId>,
}

pub struct Registry<'c> {
    pub reader: &'c Reader<'c>,
    /// `None` holds those that may serve any service.
    by_service: Map<Option<TypeId>, Vec<Registration<'c>>>,
    pub overrides: Map<TypeId, Overrides>,
    /// Whether properties are set with no attribute on them.
    pub sets_properties: bool,
    /// A class, its interceptor, and where that is said.
    pub interceptors: Vec<(TypeId, TypeId, Place)>,
}

struct Request<'r> {
    service: &'r Ty,
    key: Option<&'r str>,
    wants_all: bool,
    by: Option<TypeId>,
}

impl<'c> Registry<'c> {
    pub fn new(reader: &'c Reader<'c>) -> Self {
        Self {
            reader,
            by_service: Map::default(),
            overrides: Map::default(),
            sets_properties: false,
            interceptors: Vec::new(),
        }
    }

    pub fn add(&mut self, registration: Registration<'c>) {
        if !matches!(registration.service, Ty::Missing(..)) {
            self.by_service
                .entry(registration.service.id())
                .or_default()
                .push(registration);
        }
    }

    pub fn registrations_of(&self, service: &Ty) -> &[Registration<'c>] {
        self.by_service
            .get(&service.id())
            .map_or(&[], Vec::as_slice)
    }

    /// Notes that the container is told what to pass to a class.
    pub fn add_overrides(&mut self, class: Option<TypeId>, step: Node<'c>) {
        let (reader, Some(class)) = (self.reader, class) else {
            return;
        };
        let overrides = self.overrides.entry(class).or_default();
        for node in step.arguments().flat_map(Node::descendants) {
            let mut types = node.type_arguments();
            types.extend(node.type_literal());
            match node.kind() {
                ExprKind::New(_) => types.extend(
                    [node.ty()]
                        .into_iter()
                        .chain(node.ty().arguments())
                        .cloned(),
                ),
                ExprKind::Literal(_) | ExprKind::Name { .. } | ExprKind::Member { .. } => {
                    overrides.keys.extend(reader.key(node));
                }
                _ => {}
            }
            overrides.classes.extend(types.iter().filter_map(Ty::id));
        }
    }

    pub fn add_interceptors(&mut self, class: Option<TypeId>, step: Node<'c>) {
        let pairs = types_given(step)
            .into_iter()
            .filter_map(|it| Some((class?, it.id()?, step.place())));
        self.interceptors.extend(pairs);
    }

    fn rules_out(&self, winner: &Registration<'c>, loser: &Registration<'c>, service: &Ty) -> bool {
        use Precedence::*;
        if matches!(winner.offer, Offer::Scan(_))
            || winner.key.as_deref() == Some("")
            || winner.service.id().is_none()
        {
            return false;
        }
        let is_open = |it: &Registration| it.service.has_unknowns() || it.service.has_variables();
        let is_closer = match (
            is_open(winner),
            is_open(loser) && loser.service.id().is_some(),
        ) {
            (true, false) if !service.arguments().is_empty() => return false,
            (false, _) if service.has_variables() => return false,
            (is_open, other_is_open) => {
                !is_open && other_is_open && !service.arguments().is_empty()
            }
        };
        let when = || order(self.reader, winner.position, loser.position);
        match (winner.precedence, loser.precedence) {
            (Joins | Decorates, _) | (_, Decorates) => false,
            _ if is_closer => when().is_some(),
            (LastWins, FirstWins) => when().is_some_and(Ordering::is_ne),
            (LastWins, _) => when() == Some(Ordering::Greater),
            (FirstWins, other) => other == FirstWins && when() == Some(Ordering::Less),
        }
    }

    fn resolve(&self, request: &Request) -> Vec<Source<'c>> {
        let (reader, service) = (self.reader, request.service);
        let Some(id) = service.id().filter(|&id| reader.is_own(id)) else {
            return Vec::new();
        };
        let registered = [Some(id), None]
            .into_iter()
            .filter_map(|it| self.by_service.get(&it));
        let is_inside = |class: TypeId| {
            request.by.is_some_and(|by| {
                reader.code.program.extends(by, class) || reader.code.program.extends(class, by)
            })
        };
        let mut rivals: Vec<&Registration> = registered
            .flatten()
            .filter(|it| it.service.id().is_none() || reader.code.may_be(&it.service, service))
            .filter(|it| it.only_for.is_none_or(is_inside))
            // A class that serves what it needs wraps another.
            .filter(|it| request.by.is_none() || it.class() != request.by)
            .filter(|it| match (request.key, it.key.as_deref()) {
                (Some(wanted), Some(own)) => own.is_empty() || wanted.is_empty() || own == wanted,
                (Some(_), None) => matches!(it.offer, Offer::Scan(_)),
                (None, _) => it.is_default || request.wants_all,
            })
            .collect();
        if !request.wants_all && rivals.len() <= MAX_RIVALS {
            if rivals
                .iter()
                .any(|it| it.only_for.is_some() && it.only_for == request.by)
            {
                rivals.retain(|it| it.only_for.is_some());
            }
            let all = rivals.clone();
            let other = |first: &Registration, second: &Registration| !std::ptr::eq(first, second);
            rivals.retain(|loser| {
                !all.iter()
                    .any(|it| other(it, loser) && self.rules_out(it, loser, service))
            });
        }
        let offered = |registration: &Registration<'c>| match &registration.offer {
            Offer::These(sources) => sources.clone(),
            Offer::Scan(scan) => scan
                .classes(reader, service)
                .into_iter()
                .map(Source::Class)
                .collect(),
        };
        if rivals
            .iter()
            .all(|it| it.precedence == Precedence::Decorates)
        {
            return Vec::new();
        }
        rivals.into_iter().flat_map(offered).collect()
    }

    /// Which override is meant for which dependency is not read, so all that fit count.
    fn overridden(&self, point: &Point, overrides: &Overrides) -> Vec<Source<'c>> {
        let (code, owner) = (self.reader.code, point.on.owner());
        let fits = |class: TypeId| {
            point
                .service
                .id()
                .is_some_and(|it| code.program.extends(class, it))
        };
        let classes = overrides
            .classes
            .iter()
            .filter(|&&it| code.is_concrete(it) && fits(it));
        let mut found: Vec<_> = classes.map(|&class| Source::Class(class)).collect();
        for key in overrides.keys.iter().filter(|key| !key.is_empty()) {
            let request = Request {
                service: &point.service,
                key: Some(key),
                wants_all: false,
                by: Some(owner),
            };
            found.extend(self.resolve(&request));
        }
        let has_twin = point.method().is_some_and(|method| {
            let types = code.program.signature(method).parameters.iter();
            types.filter(|it| **it == point.service).count() > 1
        });
        // Another registration of the class may pass it something else.
        let all = self.by_service.values().flatten();
        let positions: Vec<_> = all
            .filter(|it| it.class() == Some(owner))
            .map(|it| it.position)
            .collect();
        let is_registered_twice = positions.iter().any(|it| *it != positions[0]);
        if has_twin || is_registered_twice || point.is_wrapped {
            vec![Source::Unknown]
        } else {
            or_unknown(found)
        }
    }
}

impl<'c> Container<'c> for Registry<'c> {
    fn supply(&self, point: &Point<'c>) -> Vec<Source<'c>> {
        let (reader, owner) = (self.reader, point.on.owner());
        let is_injected = point.marked(INJECTION_ATTRIBUTES).is_some()
            || match point.on {
                Declaration::Parameter(method, _) => {
                    reader.is_constructor(method) && reader.code.is_concrete(owner)
                }
                _ => self.sets_properties && point.property(reader).is_some(),
            };
        if !is_injected {
            return Vec::new();
        }
        let mut overridden = self.overrides.iter().filter(|(class, _)| match point.on {
            Declaration::Parameter(..) => **class == owner,
            _ => reader.code.program.extends(**class, owner),
        });
        match overridden.next() {
            Some((class, overrides)) if *class == owner && overridden.next().is_none() => {
                return self.overridden(point, overrides);
            }
            Some(_) => return vec![Source::Unknown],
            None => {}
        }
        let key = point
            .marked(KEY_ATTRIBUTES)
            .and_then(|it| it.positional().next());
        let key = key.map(|it| reader.key(it).unwrap_or_default());
        let service = &point.service;
        self.resolve(&Request {
            service,
            key: key.as_deref(),
            wants_all: point.wants_all,
            by: Some(owner),
        })
    }

    fn look_up(&self, call: Node<'c>) -> Vec<Source<'c>> {
        let is_lookup = LOOKUPS.contains(&call.name())
            || matches!(call.name(), "Get" | "TryGet")
                && call.is_call_on(&["*.IKernel", "*.IResolutionRoot", "*.StandardKernel"]);
        if !is_lookup {
            return Vec::new();
        }
        let [service] = &types_given(call)[..] else {
            return Vec::new();
        };
        let key = call.arguments().find(|it| it.type_literal().is_none());
        let key = key.map(|it| self.reader.key(it));
        let wants_all = key == Some(None);
        self.resolve(&Request {
            service,
            key: key.flatten().as_deref(),
            wants_all,
            by: None,
        })
    }
}
