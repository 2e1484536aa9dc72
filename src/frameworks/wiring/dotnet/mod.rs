//! The containers of .NET. Each reads its registrations into one [`Registry`].

mod autofac;
mod castle;
mod microsoft;
mod ninject;
mod order;
mod registration;
mod registry;
mod simple_injector;
mod structure_map;
pub mod supplies;
mod unity;
mod xml;

use super::container::Containers;
use super::java::Spring;
use super::reader::Reader;
use crate::frameworks::Findings;
use registry::Registry;

fn registry<'c>(reader: &'c Reader<'c>) -> Registry<'c> {
    let mut registry = Registry::new(reader);
    for read in [
        autofac::read,
        castle::read,
        microsoft::read,
        ninject::read,
        simple_injector::read,
        structure_map::read,
        unity::read,
    ] {
        read(&mut registry);
    }
    registry
}

pub(super) fn containers<'c>(reader: &'c Reader<'c>, findings: &mut Findings) -> Containers<'c> {
    let registry = registry(reader);
    for (class, interceptor, place) in &registry.interceptors {
        let advice = ["Intercept", "Invoke"]
            .map(|it| reader.code.methods_named(*interceptor, it))
            .concat();
        super::links::surround(
            reader,
            &reader.code.methods(*class),
            &advice,
            *place,
            findings,
        );
    }
    let mut containers: Containers = Spring::find(reader).into_iter().collect();
    containers.push(Box::new(registry));
    containers
}
