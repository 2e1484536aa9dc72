//! The registrations that stand for the old container's.

use crate::base::{Map, distinct};
use crate::frameworks::aspnet::lookup;
use crate::frameworks::supplies::injected_constructor;
use crate::migrate::moves::dotnet::surface::{Lifetime, Supply, Surface};
use crate::resolve::{Code, Node, Ty, TypeId};

#[derive(Default)]
pub struct Injection {
    /// Each class with the call on an `IServiceCollection` that registers it.
    pub registrations: Vec<(TypeId, String)>,
    /// By each service that code may look up: the classes that make it.
    lookups: Map<Ty, Vec<TypeId>>,
    pub classes: Vec<TypeId>,
    gaps: Map<TypeId, String>,
    /// The application has a resolver of its own, which moves with the rest.
    has_own_resolver: bool,
}

impl Injection {
    pub fn plan(
        code: &Code,
        surface: &Surface,
        controllers: &[TypeId],
        can_move: &dyn Fn(TypeId) -> bool,
    ) -> Self {
        let mut resolvers = code
            .subtypes("*.IDependencyResolver")
            .filter(|&it| code.is_concrete(it));
        let has_own_resolver = resolvers.any(can_move);
        let mut injection = Self {
            has_own_resolver,
            ..Self::default()
        };
        for &controller in controllers {
            let (mut needed, mut gaps) = (Vec::new(), Vec::new());
            gather(code, surface, controller, &mut needed, &mut gaps);
            let constructors = code
                .program
                .declared_methods(controller, crate::name!("<init>"));
            let can_make_itself = constructors
                .iter()
                .any(|&it| code.program.method(it).parameters.is_empty());
            let is_registered = |it: &&Supply| it.service.id() != it.classes.first().copied();
            let uses_container = gaps.is_empty() && needed.iter().any(is_registered);
            if injection.has_own_resolver || can_make_itself && !uses_container {
                continue;
            }
            injection.gaps.extend(gaps);
            injection.registrations.push((
                controller,
                format!("AddTransient<{}>()", name(code, &Ty::plain(controller))),
            ));
            let classes = injection.register(code, &needed);
            injection.classes.extend(classes);
        }
        let looked_up = code
            .calls_named("GetService")
            .filter(|&it| is_lookup(it))
            .filter_map(service_of);
        for service in looked_up.filter(|_| !has_own_resolver) {
            let (mut needed, mut gaps) = (Vec::new(), Vec::new());
            if gather_one(code, surface, &service, &mut needed, &mut gaps) && gaps.is_empty() {
                let classes = injection.register(code, &needed);
                injection.lookups.insert(service, classes);
            }
        }
        injection.registrations = distinct(std::mem::take(&mut injection.registrations));
        injection
    }

    /// Why no instance of a class can be made.
    pub fn gap(&self, class: TypeId) -> Option<String> {
        self.gaps.get(&class).cloned()
    }

    /// Why a lookup in the old container cannot be answered.
    pub fn gap_at(&self, node: Node) -> Option<String> {
        (is_lookup(node) && !self.has_own_resolver && self.classes_for(node).is_empty())
            .then(|| "it looks a service up in the old container".to_owned())
    }

    /// What a lookup needs.
    pub fn classes_for(&self, node: Node) -> &[TypeId] {
        let service = Some(node).filter(|&it| is_lookup(it)).and_then(service_of);
        service
            .and_then(|it| self.lookups.get(&it))
            .map_or(&[], Vec::as_slice)
    }

    fn register(&mut self, code: &Code, supplies: &[&Supply]) -> Vec<TypeId> {
        let each = supplies.iter().flat_map(|supply| {
            supply
                .classes
                .iter()
                .map(move |&it| (it, registration(code, supply, it)))
        });
        self.registrations.extend(each);
        supplies.iter().flat_map(|it| it.classes.clone()).collect()
    }
}

fn is_lookup(node: Node) -> bool {
    matches!(node.kind(), crate::ir::ExprKind::Call { .. })
        && matches!(node.name(), "GetService" | "GetServices")
        && lookup::simple_name(node.code, &node.receiver_type()).starts_with("IDependency")
}

fn service_of(lookup: Node) -> Option<Ty> {
    (lookup.type_arguments().pop()).or_else(|| lookup.argument(0)?.type_literal())
}

type Gaps = Vec<(TypeId, String)>;

fn gather<'s>(
    code: &Code,
    surface: &'s Surface,
    class: TypeId,
    needed: &mut Vec<&'s Supply>,
    gaps: &mut Gaps,
) {
    let parameters = injected_constructor(code, class).map_or(&[][..], |it| code.signature(it).0);
    for parameter in parameters {
        let is_wrapped = ["IEnumerable", "Lazy"].contains(&lookup::simple_name(code, parameter));
        let service = parameter
            .arguments()
            .first()
            .filter(|_| is_wrapped)
            .unwrap_or(parameter);
        if !gather_one(code, surface, service, needed, gaps) {
            gaps.push((
                class,
                format!(
                    "the container's way of making {} is not carried over",
                    name(code, parameter)
                ),
            ));
        }
    }
}

/// Whether the service can be registered.
fn gather_one<'s>(
    code: &Code,
    surface: &'s Surface,
    service: &Ty,
    needed: &mut Vec<&'s Supply>,
    gaps: &mut Gaps,
) -> bool {
    let supply = surface.supplies.iter().find(|it| it.service == *service);
    let Some(supply) = supply.filter(|it| !it.classes.is_empty() && !it.is_intercepted) else {
        return false;
    };
    if !needed.iter().any(|it| std::ptr::eq(*it, supply)) {
        needed.push(supply);
        supply
            .classes
            .iter()
            .for_each(|&it| gather(code, surface, it, needed, gaps));
    }
    true
}

fn name(code: &Code, ty: &Ty) -> String {
    code.program.display(ty)
}

fn registration(code: &Code, supply: &Supply, class: TypeId) -> String {
    let method = match supply.lifetime {
        Lifetime::Transient => "AddTransient",
        Lifetime::Request => "AddScoped",
        Lifetime::Singleton => "AddSingleton",
    };
    let arity = code.program.part(class, 0).1.type_parameters.len();
    let own = name(code, &Ty::plain(class));
    match supply.service.id() {
        Some(service) if arity > 0 => {
            let open = format!("<{}>", ",".repeat(arity - 1));
            format!(
                "{method}(typeof({}{open}), typeof({own}{open}))",
                name(code, &Ty::plain(service))
            )
        }
        Some(service) if service == class => format!("{method}<{own}>()"),
        _ => format!("{method}<{}, {own}>()", name(code, &supply.service)),
    }
}
