//! The servlets, filters, listeners and constraints that annotations declare.

use super::{Component, Constraint, Descriptor, FilterMapping, written};
use crate::migrate::moves::java::system::System;
use crate::resolve::Annotation;

impl Descriptor {
    /// A descriptor's word on a component of the same name outranks the annotation's.
    pub(super) fn add_annotated(&mut self, system: &System) {
        let urls = |mark| {
            [
                system.strings(mark, "value"),
                system.strings(mark, "urlPatterns"),
            ]
            .concat()
        };
        let complete = |component: &mut Component, class, mark: Annotation| {
            let parameter = |it| {
                Some((
                    system.string(it, "name")?,
                    system.string(it, "value").unwrap_or_default(),
                ))
            };
            component.parameters.splice(
                0..0,
                mark.nested("initParams").into_iter().filter_map(parameter),
            );
            component.class.get_or_insert(class);
            component.class_name = system.program.type_name(component.class.unwrap_or(class));
            component.is_async |= mark
                .argument("asyncSupported")
                .is_some_and(|it| written(system, it) == "true");
            let order = mark
                .argument("loadOnStartup")
                .and_then(|it| written(system, it).parse().ok());
            component.load_order = component.load_order.or(order);
        };
        for (class, mark) in system.annotated("*.annotation.WebServlet") {
            let servlet = self.servlet(
                &system
                    .string(mark, "name")
                    .unwrap_or_else(|| system.program.type_name(class)),
            );
            complete(servlet, class, mark);
            if servlet.patterns.is_empty() {
                servlet.patterns = urls(mark);
            }
        }
        for (class, mark) in system.annotated("*.annotation.WebFilter") {
            let name = system
                .string(mark, "filterName")
                .unwrap_or_else(|| system.program.type_name(class));
            if self.filters.iter().all(|it| it.name != name) {
                self.filters.push(Component {
                    name: name.clone(),
                    ..Component::default()
                });
            }
            self.filters
                .iter_mut()
                .filter(|it| it.name == name)
                .for_each(|it| complete(it, class, mark));
            if self.mappings.iter().all(|it| it.filter != name) {
                let dispatchers = mark
                    .argument("dispatcherTypes")
                    .into_iter()
                    .flat_map(|it| it.items());
                self.mappings.push(FilterMapping {
                    filter: name,
                    patterns: urls(mark),
                    servlets: system.strings(mark, "servletNames"),
                    dispatchers: dispatchers.map(|it| it.name().to_owned()).collect(),
                });
            }
        }
        let listeners = system
            .annotated("*.annotation.WebListener")
            .map(|(class, _)| system.program.type_name(class));
        self.listeners = crate::base::distinct(self.listeners.drain(..).chain(listeners));
    }

    pub(super) fn add_servlet_security(
        &mut self,
        system: &System,
        index: usize,
        is_complete: bool,
    ) {
        let servlet = &self.servlets[index];
        let mut classes = servlet
            .class
            .into_iter()
            .flat_map(|it| system.program.ancestor_ids(it));
        let mark = classes.find_map(|it| {
            system
                .code
                .annotation(it, &["*.annotation.ServletSecurity"])
        });
        let Some(mark) = mark.filter(|_| !is_complete) else {
            return;
        };
        let constraint = |mark: Annotation, on_empty| {
            let roles = system.strings(mark, "rolesAllowed");
            let is_denied = mark
                .argument(on_empty)
                .is_some_and(|it| it.name() == "DENY");
            Constraint {
                roles: (is_denied
                    || mark
                        .argument("rolesAllowed")
                        .is_some_and(|it| !it.items().is_empty()))
                .then_some(roles),
                needs_https: mark
                    .argument("transportGuarantee")
                    .is_some_and(|it| it.name() == "CONFIDENTIAL"),
                ..Constraint::default()
            }
        };
        let by_verb = mark.nested("httpMethodConstraints").into_iter();
        let mut all = Vec::from_iter(by_verb.map(|it| Constraint {
            verbs: system.strings(it, "value"),
            ..constraint(it, "emptyRoleSemantic")
        }));
        let omitted_verbs = Vec::from_iter(all.iter().flat_map(|it| it.verbs.clone()));
        all.extend(mark.nested("value").pop().map(|it| Constraint {
            omitted_verbs,
            ..constraint(it, "value")
        }));
        for pattern in &servlet.patterns {
            if self.constraints.iter().all(|it| it.pattern != *pattern) {
                self.constraints.extend(all.iter().map(|it| Constraint {
                    pattern: pattern.clone(),
                    ..it.clone()
                }));
            }
        }
    }
}
