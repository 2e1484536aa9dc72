//! Closes each endpoint whose checks of logins and roles would not all run.

use super::super::surface::{Filter, Stage, Surface};
use super::beans::Beans;
use super::uses::Uses;
use super::written::Written;
use crate::frameworks::aspnet::lookup::{lineage, simple_name, source_class};
use crate::ir::Modifiers;
use crate::migrate::service::Placement;
use crate::resolve::{MethodId, Ty, TypeId};
use crate::translate::tree::{Expr, Member, MemberKind, Type};

/// The framework never calls a class through these, so they need no mapping.
const PASSIVE: &[&str] = &[
    "IContainerAccessor",
    "IContainerProviderAccessor",
    "IDisposable",
    "IFilter",
    "IReadOnlySessionState",
    "IRequiresSessionState",
];

/// Gives whether the application's events and modules can run.
pub fn close_unguarded(
    written: &Written,
    uses: &Uses,
    beans: &Beans,
    surface: &mut Surface,
) -> bool {
    let inspector = Inspector { written, uses };
    let everywhere = inspector.in_pipeline(surface);
    let reasons = Vec::from_iter(surface.actions.iter().map(|action| {
        let globals = surface
            .global_filters
            .iter()
            .filter(|it| it.flavour == action.flavour);
        let mut filters = (globals.filter_map(|it| it.filter.as_ref())).chain(&action.filters);
        let hooks = Vec::from_iter(
            action
                .hooks
                .iter()
                .copied()
                .filter(|&hook| super::super::surface::may_refuse(written.code, &[hook])),
        );
        (inspector.unreached(action.controller))
            .or_else(|| inspector.gap_below(&hooks))
            .or_else(|| filters.find_map(|filter| inspector.in_filter(filter)))
            .or_else(|| inspector.demand_below(action.method))
            .or_else(|| beans.intercepted(action.controller))
    }));
    for endpoint in &mut surface.endpoints {
        let handler = endpoint.handler.map(|index| &surface.handlers[index]);
        let reason = (everywhere.clone())
            .or_else(|| {
                endpoint
                    .actions
                    .iter()
                    .find_map(|&index| reasons[index].clone())
            })
            .or_else(|| inspector.unreached(handler?.class))
            .or_else(|| inspector.demand_below(handler?.method));
        reason.inspect(|reason| endpoint.close(reason));
    }
    // One method serves all its endpoints, so it is closed for all or for none.
    while let Some((index, reason)) = (surface.endpoints.iter().enumerate())
        .filter(|(_, it)| it.placement == Placement::Moved)
        .find_map(|(index, it)| {
            let by_handler = || closure_of_handler(surface, surface.handlers[it.handler?].class);
            Some((
                index,
                it.actions
                    .iter()
                    .find_map(|&it| closure_of(surface, it))
                    .or_else(by_handler)?,
            ))
        })
    {
        let reason = reason.to_owned();
        surface.endpoints[index].close(&reason);
    }
    everywhere.is_none()
}

/// Why the action with this index is closed.
pub fn closure_of(surface: &Surface, action: usize) -> Option<&str> {
    (surface.endpoints.iter()).find_map(|endpoint| match &endpoint.placement {
        Placement::Closed(reason) if endpoint.actions.contains(&action) => Some(reason.as_str()),
        _ => None,
    })
}

pub fn closure_of_handler(surface: &Surface, class: TypeId) -> Option<&str> {
    (surface.endpoints.iter()).find_map(|endpoint| match &endpoint.placement {
        Placement::Closed(reason) if surface.handlers[endpoint.handler?].class == class => {
            Some(reason.as_str())
        }
        _ => None,
    })
}

struct Inspector<'i> {
    written: &'i Written<'i>,
    uses: &'i Uses<'i>,
}

impl Inspector<'_> {
    fn in_pipeline(&self, surface: &Surface) -> Option<String> {
        let (pipeline, code) = (&surface.pipeline, self.written.code);

        let mut classes = pipeline
            .modules
            .iter()
            .map(|it| it.class)
            .chain(pipeline.application);
        let run = self.uses.run_by(&Vec::from_iter(
            pipeline.entry_methods().chain(pipeline.start.clone()),
        ));
        let checks = Vec::from_iter(surface.global_filters.iter().filter(|it| {
            it.requirement.is_some() || it.filter.as_ref().is_some_and(|filter| filter.may_refuse)
        }));
        let unregistered = checks
            .iter()
            .find(|it| !run.contains(&it.call.0))
            .map(|it| {
                let holder = code.program.method_name(it.call.0);
                format!("{holder} registers a check, and the service never calls it")
            });
        (classes.find_map(|class| self.unreached(class)))
            .or_else(|| self.gap_below(&Vec::from_iter(pipeline.checks())))
            .or(unregistered)
            .or_else(|| checks.first().and_then(|_| self.gap_below(&pipeline.start)))
    }

    fn in_filter(&self, filter: &Filter) -> Option<String> {
        let code = self.written.code;
        if filter.stage == Stage::Selection {
            return Some(format!(
                "{} chooses among actions",
                code.program.info(filter.class).name
            ));
        }
        let owners = lineage(code, filter.class).into_iter();
        let methods = Vec::from_iter(owners.flat_map(|it| code.own_methods(it)));
        (self.unreached(filter.class))
            .or_else(|| self.gap_below(&methods).filter(|_| filter.may_refuse))
    }

    /// Names a way in which ASP.NET called the class, and the service would not.
    fn unreached(&self, class: TypeId) -> Option<String> {
        let (written, code) = (self.written, self.written.code);
        let is_override = |member: &Member| {
            member
                .attributes
                .contains(&Expr::from(Type::named("java.lang", "Override")))
        };
        for owner in lineage(code, class) {
            let name = code.program.info(owner).name;
            let Some(
                member @ Member {
                    kind: MemberKind::Type(body),
                    ..
                },
            ) = written.class(owner)
            else {
                return Some(format!("{name} may hold a check, and is not translated"));
            };
            if let Some(gap) = gap_of(member) {
                return Some(format!("{name} may hold a check, and {gap}"));
            }
            let is_lost = |ty: &&Ty| {
                let runs_as_filter = || {
                    simple_name(code, ty).ends_with("Filter")
                        && written.names.java_type(owner, ty)
                            == super::written::support("MvcFilter")
                        && code
                            .own_methods(owner)
                            .filter(|it| code.program.method(*it).ident.name.starts_with("On"))
                            .all(|it| written.method(it).is_some_and(is_override))
                };
                source_class(code, ty).is_none()
                    && !PASSIVE.contains(&simple_name(code, ty))
                    && !body
                        .base
                        .iter()
                        .chain(&body.interfaces)
                        .any(|it| *it == written.names.java_type(owner, ty))
                    && !runs_as_filter()
            };
            if let Some(lost) = code.program.header(owner).interfaces.iter().find(is_lost) {
                return Some(format!(
                    "{name} may hold a check, and no mapping calls it as {}",
                    simple_name(code, lost)
                ));
            }
            let overrides = code.own_methods(owner).filter(|&it| {
                let decl = code.program.method(it);
                decl.modifiers.contains(Modifiers::OVERRIDE) && !decl.ident.name.starts_with("get_")
            });
            if let Some(lost) =
                { overrides }.find(|&it| !written.method(it).is_some_and(is_override))
            {
                return Some(format!(
                    "{} may be a check, and no mapping calls it",
                    code.program.method_name(lost)
                ));
            }
        }
        None
    }

    /// .NET itself enforces these attributes, on any method.
    fn demand_below(&self, root: MethodId) -> Option<String> {
        const DEMANDS: &[&str] = &["*.PrincipalPermission", "*.ClaimsPrincipalPermission"];
        let code = self.written.code;
        let is_guarded = |&it: &MethodId| {
            code.annotation(it, DEMANDS)
                .or(code.annotation(it.owner, DEMANDS))
                .is_some()
        };
        let method = self.uses.run_by(&[root]).into_iter().find(is_guarded)?;
        Some(format!(
            "it runs {}, whose [PrincipalPermission] nothing enforces in Java",
            code.program.method_name(method)
        ))
    }

    fn gap_below(&self, roots: &[MethodId]) -> Option<String> {
        self.uses.run_by(roots).into_iter().find_map(|method| {
            let gap = gap_of(self.written.method(method)?)?;
            let name = self.written.code.program.method_name(method);
            Some(format!("a check runs {name}, which has a gap: {gap}"))
        })
    }
}

fn gap_of(member: &Member) -> Option<&str> {
    Some(&member.origin.as_ref()?.gap.as_ref()?.reason)
}
