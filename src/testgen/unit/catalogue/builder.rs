//! Fills a catalogue, from the classes under test outwards.

use super::{Catalogue, OpIx, Operation, Parameter, Role, Shape, TypeIx};
use crate::base::{Map, Name, Set};
use crate::resolve::TypeId;
use crate::testgen::unit::chains::Chains;
use crate::testgen::unit::subject::{Excluded, Subject};

pub fn build(
    subject: &Subject,
    chains: &Chains,
    excluded: &Excluded,
    rejected: &Set<String>,
) -> Catalogue {
    let mut builder = Builder {
        subject,
        chains,
        excluded,
        rejected,
        all: Catalogue::default(),
        by_text: Map::default(),
        wanted: Vec::new(),
        used_names: Set::default(),
    };
    builder.used_names = chains
        .uses
        .values()
        .flat_map(|uses| uses.names.iter().copied())
        .collect();
    for id in subject.program.source_types() {
        let is_target = subject
            .source_of(id)
            .and_then(|at| subject.files.get(&at))
            .is_some_and(|file| file.is_target);
        if is_target && subject.is_compiled(id, excluded) {
            builder.add_target(id);
        }
    }
    let (mut expanded, mut stubbed) = (0, Set::default());
    loop {
        if expanded < builder.all.types.len() {
            builder.expand(expanded);
            expanded += 1;
        } else if let Some(wanted) = builder.wanted.pop() {
            if stubbed.insert(wanted) {
                builder.add_stub(wanted);
            }
        } else {
            break;
        }
    }
    builder.link();
    builder.all
}

pub struct Builder<'a> {
    pub subject: &'a Subject<'a>,
    pub chains: &'a Chains,
    pub excluded: &'a Excluded,
    pub rejected: &'a Set<String>,
    pub all: Catalogue,
    pub by_text: Map<String, TypeIx>,
    /// Types that are asked for, and so may need a stub.
    pub wanted: Vec<TypeIx>,
    /// The members that the source names anywhere.
    pub used_names: Set<Name>,
}

impl Builder<'_> {
    /// `None` if no one package can see all that it names.
    pub(super) fn add(&mut self, mut operation: Operation) -> Option<OpIx> {
        let types = operation
            .parameters
            .iter()
            .map(|it| it.ty)
            .chain(operation.result);
        let packages: Set<Name> = types
            .filter_map(|ty| self.all.types[ty].package)
            .chain(operation.package)
            .collect();
        if packages.len() > 1 || self.rejected.contains(&self.all.key(&operation)) {
            return None;
        }
        operation.package = packages.into_iter().next();
        let asked = operation
            .parameters
            .iter()
            .skip(usize::from(operation.has_receiver));
        self.wanted.extend(asked.map(|it| it.ty));
        self.all.operations.push(operation);
        Some(self.all.operations.len() - 1)
    }

    pub(super) fn simple(
        &mut self,
        role: Role,
        code: &str,
        parameters: &[TypeIx],
        result: Option<TypeIx>,
    ) -> Operation {
        Operation {
            role,
            parameters: parameters
                .iter()
                .map(|&ty| Parameter {
                    ty,
                    ..Parameter::default()
                })
                .collect(),
            has_receiver: code.starts_with("{0}"),
            result,
            code: code.to_owned(),
            ..Operation::default()
        }
    }

    pub(super) fn add_maker(&mut self, operation: Operation) {
        if let (Some(ty), Some(index)) = (operation.result, self.add(operation)) {
            self.all.types[ty].makers.push(index);
        }
    }

    pub(super) fn add_step(&mut self, operation: Operation) {
        let (ty, index) = (operation.parameters[0].ty, self.add(operation));
        self.all.types[ty].steps.extend(index);
    }

    pub(super) fn add_observer(&mut self, ty: TypeIx, code: &str, shown: &str, result: TypeIx) {
        let operation = self.simple(Role::Recipe, code, &[ty], Some(result));
        let index = self.add(Operation {
            shown: Some(shown.to_owned()),
            ..operation
        });
        self.all.types[ty].observers.extend(index);
    }

    /// Lets each type stand for its supertypes, and inherit their steps and observers.
    fn link(&mut self) {
        let own: Vec<_> = self
            .all
            .types
            .iter()
            .map(|ty| (ty.steps.clone(), ty.observers.clone()))
            .collect();
        for index in 0..self.all.types.len() {
            let Some(ty) = self.all.types[index]
                .resolved
                .clone()
                .filter(|ty| ty.id().is_some_and(|id| self.subject.program.is_source(id)))
            else {
                continue;
            };
            let is_safe = !ty.id().is_some_and(|id| self.has_unsafe_override(id));
            for above in self.subject.code.supertypes(&ty).iter().skip(1) {
                let text = self
                    .text_of(above)
                    .filter(|_| !self.subject.program.is_root(above));
                let Some(&above) = text.and_then(|(text, _)| self.by_text.get(&text)) else {
                    continue;
                };
                let Catalogue {
                    types, operations, ..
                } = &mut self.all;
                types[above].narrower.extend(is_safe.then_some(index));
                types[index].steps.extend(&own[above].0);
                let known: Vec<_> = types[index]
                    .observers
                    .iter()
                    .map(|&it| &operations[it].code)
                    .collect();
                types[index].observers.extend(
                    own[above]
                        .1
                        .iter()
                        .filter(|&&it| !known.contains(&&operations[it].code)),
                );
            }
        }
        for stub in &self.all.stubs {
            let stubbed = self.all.types[stub.ty]
                .element
                .and_then(|it| self.all.types[it].resolved.clone());
            for above in stubbed
                .iter()
                .flat_map(|ty| self.subject.code.supertypes(ty))
                .skip(1)
            {
                let text = self.text_of(&above).filter(|_| {
                    above
                        .id()
                        .is_some_and(|id| self.subject.program.is_interface(id))
                });
                let above = text.and_then(|(text, _)| self.by_text.get(&text).copied());
                // Code often casts a servlet's request to the narrower interface.
                if let Some(above) = above.filter(|&it| {
                    self.all.types[it]
                        .narrower
                        .iter()
                        .any(|&it| self.all.types[it].shape == Shape::Stub)
                }) {
                    self.all.types[above].narrower.push(stub.ty);
                }
            }
        }
        // A type with wildcards, or a `Nullable`, also takes what its plain form does.
        for index in 0..self.all.types.len() {
            let types = &self.all.types;
            let is_form = types[index].element.is_some() || types[index].text.contains('?');
            if let Some(&plain) = types[index].narrower.get(1).filter(|_| is_form) {
                let more = types[index]
                    .narrower
                    .iter()
                    .chain(&types[plain].narrower)
                    .copied();
                self.all.types[index].narrower = crate::base::distinct(more);
            }
        }
    }

    /// Whether a call through one of its supertypes could run something unsafe.
    pub(super) fn has_unsafe_override(&self, id: TypeId) -> bool {
        let code = self.subject.code;
        let is_unsafe = |method| {
            self.chains.hazard_of(method).is_some() && code.overridden(method, id).len() > 1
        };
        code.own_methods(id).chain(code.methods(id)).any(is_unsafe)
    }
}
