//! What a container gave to the controllers, as Spring beans.

use super::super::surface::{Lifetime, Surface};
use super::written::{Written, annotation, spring};
use crate::base::{Map, Set, distinct};
use crate::frameworks::supplies::injected_constructor;
use crate::resolve::{Code, MethodId, Ty, TypeId};
use crate::translate::Target;
use crate::translate::gap::Gap;
use crate::translate::names::{Scope, camel_case};
use crate::translate::tree::{Expr, Member, Parameter, Stmt};

const CONTEXT: &str = "context.annotation";

#[derive(Default)]
pub struct Beans {
    beans: Vec<Bean>,
    injected: Map<TypeId, Injected>,
}

struct Bean {
    service: Ty,
    /// The class and what its constructor takes, or why it cannot be made.
    made: Result<(TypeId, Vec<Ty>), String>,
    lifetime: Lifetime,
}

/// A controller that is given its needs.
pub struct Injected {
    pub constructor: MethodId,
    /// Why one of them cannot be made.
    pub gap: Option<String>,
    intercepted: Option<String>,
}

pub fn plan(code: &Code, surface: &Surface, has_container: bool) -> Beans {
    let mut beans = Beans::default();
    let actions = super::served(surface).0.into_iter();
    for class in distinct(actions.map(|index| surface.actions[index].controller)) {
        let Some(constructor) = injected_constructor(code, class) else {
            continue;
        };
        let (mut pending, mut seen) = (code.signature(constructor).0.to_vec(), Set::default());
        let (mut needed, mut intercepted) = (Vec::new(), None);
        while let Some(service) = pending.pop() {
            if seen.insert(service.clone()) {
                let bean = bean(code, surface, service);
                pending.extend(bean.made.iter().flat_map(|(_, needs)| needs.clone()));
                let mut supplies = surface.supplies.iter();
                if supplies.any(|it| it.service == bean.service && it.is_intercepted) {
                    let name = code.program.display(&bean.service);
                    intercepted = Some(format!(
                        "the container's interceptor around {name} may be a check"
                    ));
                }
                needed.push(bean);
            }
        }
        let gap = (needed.iter().find_map(|it| it.made.clone().err()))
            .or_else(|| injected_property(code, surface, class).filter(|_| has_container));
        let mut all = code
            .program
            .declared_methods(class, crate::name!("<init>"))
            .iter();
        let has_plain = all.any(|&it| code.signature(it).0.is_empty());
        if has_plain && (!has_container || gap.is_some() && !needed.is_empty()) {
            continue;
        }
        needed.retain(|bean| {
            beans
                .beans
                .iter()
                .all(|known| known.service != bean.service)
        });
        beans.beans.extend(needed);
        beans.injected.insert(
            class,
            Injected {
                constructor,
                gap,
                intercepted,
            },
        );
    }
    beans
}

fn needs_of(code: &Code, class: TypeId) -> Vec<Ty> {
    injected_constructor(code, class).map_or(Vec::new(), |it| code.signature(it).0.to_vec())
}

fn injected_property(code: &Code, surface: &Surface, class: TypeId) -> Option<String> {
    let mut own = surface.supplies.iter().filter(|it| it.needed_by == class);
    let found = own.find(|it| !needs_of(code, class).contains(&it.service))?;
    Some(format!(
        "the container gives {} other than as a constructor's parameter",
        code.program.display(&found.service)
    ))
}

fn bean(code: &Code, surface: &Surface, service: Ty) -> Bean {
    let supply = surface.supplies.iter().find(|it| it.service == service);
    let made = match supply.map(|it| &it.classes[..]) {
        Some(&[class]) if code.program.self_type(class).arguments().is_empty() => {
            injected_property(code, surface, class)
                .map_or_else(|| Ok((class, needs_of(code, class))), Err)
        }
        _ => Err(format!(
            "no registration says which class to make for {}",
            code.program.display(&service)
        )),
    };
    Bean {
        lifetime: supply.map_or(Lifetime::Transient, |it| it.lifetime),
        service,
        made,
    }
}

impl Beans {
    pub fn classes(&self) -> impl Iterator<Item = TypeId> {
        let made = self.beans.iter().filter_map(|bean| bean.made.as_ref().ok());
        made.map(|(class, _)| *class)
    }

    pub fn injected(&self, controller: TypeId) -> Option<&Injected> {
        self.injected.get(&controller)
    }

    pub fn intercepted(&self, controller: TypeId) -> Option<String> {
        self.injected(controller)?.intercepted.clone()
    }

    /// The methods of a configuration class. `within` is any translated class.
    pub fn methods(&self, written: &Written, within: TypeId) -> Vec<Member> {
        let (code, mut names) = (written.code, Scope::new(Target::Java));
        let noun = |ty: &Ty| {
            let name = crate::frameworks::aspnet::lookup::simple_name(code, ty);
            let bare = name
                .strip_prefix('I')
                .filter(|rest| rest.starts_with(char::is_uppercase));
            camel_case(
                Some(bare.unwrap_or(name))
                    .filter(|it| !it.is_empty())
                    .unwrap_or("value"),
            )
        };
        names.reserve("site");
        let method = |bean: &Bean| {
            let (mut parameters, mut scope) = (Vec::new(), Scope::new(Target::Java));
            let body = match &bean.made {
                Ok((class, needs)) => {
                    let parameter = |ty| {
                        Parameter::new(written.names.java_type(within, ty), scope.claim(&noun(ty)))
                    };
                    parameters.extend(needs.iter().map(parameter));
                    let arguments =
                        Vec::from_iter(parameters.iter().map(|it| Expr::local(&it.name)));
                    vec![Stmt::returning(Expr::new(
                        written.java_class(*class),
                        arguments,
                    ))]
                }
                Err(reason) => Gap::new(reason).body("", Target::Java).split_off(1),
            };
            let ty = written.names.java_type(within, &bean.service);
            let member =
                Member::method(&[], ty, names.claim(&noun(&bean.service)), parameters, body);
            member
                .with_attribute(spring(CONTEXT, "Bean"))
                .with_attribute(match bean.lifetime {
                    Lifetime::Singleton => spring(CONTEXT, "Lazy").into(),
                    Lifetime::Request => scope_annotation("request"),
                    Lifetime::Transient => scope_annotation("prototype"),
                })
        };
        let is_object = |bean: &&Bean| !matches!(bean.service, Ty::Primitive(_));
        self.beans.iter().filter(is_object).map(method).collect()
    }
}

pub fn scope_annotation(scope: &str) -> Expr {
    annotation(spring(CONTEXT, "Scope"), [("value", Expr::string(scope))])
}
