//! What carried code needs without naming it as the compiler sees.

use super::Planner;
use crate::base::Set;
use crate::ir::{ExprKind, Literal};
use crate::migrate::moves::carry::{Carried, Item};
use crate::migrate::moves::java::system::pattern;
use crate::migrate::moves::java::{server, struts};
use crate::resolve::{MethodId, Ty};

impl Planner<'_> {
    /// Takes what carried code needs without naming it as the compiler sees.
    pub(super) fn follow(&mut self, carried: &Carried) {
        let (application, system) = (self.application, self.application.system);
        let (code, program) = (system.code, system.program);
        let has = |class| carried.items.contains(&Item::Type(class));
        let is_carried = |node: &crate::resolve::Node| {
            let is_member = |it: MethodId| {
                program.method(it).kind != crate::ir::MethodKind::Ordinary
                    || carried.items.contains(&Item::Method(it))
            };
            has(node.within)
                && node.method.is_none_or(is_member)
                && !system.original.input.is_test(node.within)
        };
        let dispatchers = code
            .calls_named("getRequestDispatcher")
            .chain(code.calls_named("ActionForward"))
            .filter(is_carried);
        let is_computed = |it: crate::resolve::Node| {
            it.name() == "getRequestDispatcher"
                && it
                    .argument(0)
                    .is_some_and(|it| !matches!(it.kind(), ExprKind::Literal(_)))
        };
        let dispatchers = Vec::from_iter(dispatchers);
        let may_forward_anywhere = dispatchers.iter().copied().any(is_computed);
        let loaders = ["getResourceAsStream", "getResource", "getRealPath"]
            .into_iter()
            .flat_map(|it| code.calls_named(it));
        let near = Set::from_iter(
            dispatchers
                .into_iter()
                .chain(loaders.filter(|it| it.is_call_on(&["*.ServletContext"])))
                .map(|it| it.place().file),
        );
        for node in code
            .string_literals(|_| true)
            .into_iter()
            .filter(is_carried)
        {
            if let ExprKind::Literal(Literal::String(text)) = node.kind() {
                self.read_text(
                    text,
                    may_forward_anywhere || near.contains(&node.place().file),
                );
            }
        }
        for module in Vec::from_iter(
            self.plan
                .actions
                .keys()
                .map(|it| &application.modules[it.module]),
        ) {
            for forward in module
                .select("global-forwards/forward")
                .into_iter()
                .filter(|it| !struts::redirects(*it))
            {
                let is_named = forward.attribute("name").is_some_and(|it| {
                    pattern!(r"\w+")
                        .find_iter(it)
                        .all(|it| self.plan.words.contains(it.as_str()))
                });
                forward
                    .attribute("path")
                    .into_iter()
                    .filter(|_| is_named)
                    .for_each(|it| self.add_target(&format!("{}{it}", module.prefix)));
            }
        }
        for class in Vec::from_iter(system.classes().filter(|&it| has(it))) {
            application
                .files
                .beside(&program.type_name(class))
                .into_iter()
                .for_each(|it| self.add_file(it));
        }
        let libraries = Vec::from_iter(
            carried
                .library_types
                .iter()
                .chain(&self.plan.library_types)
                .cloned(),
        );
        for (library, name) in [
            ("org.apache.log4j", "log4j"),
            ("javax.validation", "ValidationMessages"),
            ("org.hibernate.cfg", "hibernate.cfg.xml"),
        ] {
            if libraries.iter().any(|it| it.starts_with(library)) {
                application
                    .files
                    .named(name)
                    .into_iter()
                    .for_each(|it| self.add_file(it));
            }
        }
        self.need(
            server::implied_classes(application, &self.plan, carried)
                .into_iter()
                .map(Item::Type),
        );
        // The old system puts objects in the session that the service may know only by a base type, or from a page.
        for call in code
            .calls_on(&["*.HttpSession"], &["setAttribute"])
            .filter(|it| system.owns(it.place().file))
        {
            let Some((key, value)) = call.argument(0).zip(call.argument(1)) else {
                continue;
            };
            let key = system.context.evaluator().constant(key).unwrap_or_default();
            let is_read = !key.is_empty()
                && pattern!(r"\w+")
                    .find_iter(&key)
                    .all(|it| self.plan.words.contains(it.as_str()));
            let types = std::iter::once(value.ty())
                .chain(value.ty().parts())
                .filter_map(Ty::id)
                .filter(|&it| program.is_source(it) && is_read);
            self.need(Vec::from_iter(
                types
                    .flat_map(|it| code.subtypes_of(it))
                    .filter(|&it| system.owns(system.file_of(it)))
                    .map(Item::Type),
            ));
        }
    }
}
