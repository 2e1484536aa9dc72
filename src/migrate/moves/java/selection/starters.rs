//! Which listeners, servlets and beans run at the start of the service.

use std::collections::BTreeMap;

use super::Planner;
use crate::migrate::moves::carry::Item;
use crate::migrate::moves::java::system::pattern;
use crate::migrate::moves::java::{startup, struts};
use crate::resolve::{Ty, TypeId};

impl Planner<'_> {
    pub(super) fn add_starters(&mut self, unable: &BTreeMap<TypeId, String>) {
        let (system, descriptor) = (self.application.system, &self.application.descriptor);
        let is_listener = |&class: &TypeId| {
            system.code.is_a(
                &Ty::plain(class),
                &["*.ServletContextListener", "*.ServletRequestListener"],
            )
        };
        let listeners = descriptor
            .listeners
            .iter()
            .filter_map(|it| system.class_named(it))
            .filter(is_listener);
        let early = descriptor
            .servlets
            .iter()
            .enumerate()
            .filter(|(index, it)| it.load_order.is_some() && !self.plan.servlets.contains(index));
        let servlets = early
            .filter(|it| !struts::is_front(system, it.1))
            .filter_map(|it| it.1.class);
        let has_init = |&class: &TypeId| {
            system
                .all_methods(class)
                .any(|it| system.program.method(it).ident.name == "init")
        };
        for class in Vec::from_iter(
            listeners
                .chain(servlets.filter(has_init))
                .chain(system.annotated("*.ejb.Startup").map(|it| it.0)),
        ) {
            let effect = startup::effect(
                system,
                &startup::reach(system, startup::first_methods(system, class)),
            );
            if let Some(reason) = effect.or(unable.get(&class).map(String::as_str)) {
                let name = system.program.type_name(class);
                self.plan.left_starters.push(class);
                self.plan.risks.insert(format!("{name} runs at the start of the old system only, as it {reason}. The service lacks whatever it leaves in memory."));
            } else {
                self.plan.starters.push(class);
                self.need([Item::Type(class)]);
            }
        }
        let unknown = descriptor.listeners.iter().filter(|it| {
            system.class_named(it).is_none()
                && !pattern!(r"(?i)springframework|faces|weld|resteasy").is_match(it)
        });
        self.plan
            .risks
            .extend(unknown.map(|it| format!("The listener {it} does not run in the service.")));
    }
}
