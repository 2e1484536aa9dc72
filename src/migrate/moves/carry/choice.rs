//! Which types and methods are carried.

use std::collections::BTreeMap;

use super::survey::{Slot, Survey};
use super::{Item, Original, Rules};
use crate::base::{Map, Name, Set};
use crate::ir::{MethodKind, Modifiers, Nesting, TypeKind};
use crate::resolve::{MethodId, Program, TypeId};
use crate::translate::Target;

const SERIALISATION_HOOKS: &[&str] = &[
    "readObject",
    "readObjectNoData",
    "readResolve",
    "writeObject",
    "writeReplace",
    "valueOf",
    "fromString",
];

pub struct Choice<'r, 'c> {
    pub original: Original<'c>,
    pub rules: &'r dyn Rules,
    /// By the file's place among the sources.
    pub surveys: BTreeMap<usize, Survey<'c>>,
    pub items: Set<Item>,
    types: Vec<TypeId>,
    /// Each type with the names of its carried methods.
    live_names: Set<(TypeId, Name)>,
    unbound_names: Set<Name>,
    nested: Map<TypeId, Vec<TypeId>>,
}

pub fn methods(program: &Program, owner: TypeId) -> impl Iterator<Item = MethodId> {
    program.parts(owner).flat_map(move |(part, _, decl)| {
        decl.methods
            .iter()
            .map(move |&decl| MethodId { owner, part, decl })
    })
}

impl Item {
    /// The type itself, or the one that declares the member.
    pub fn owner(self) -> TypeId {
        match self {
            Self::Type(id) => id,
            Self::Method(method) => method.owner,
            Self::Field(field) => field.owner,
        }
    }
}

impl<'r, 'c> Choice<'r, 'c> {
    pub fn new(original: Original<'c>, rules: &'r dyn Rules) -> Self {
        let program = original.code.program;
        let mut nested: Map<TypeId, Vec<TypeId>> = Map::default();
        for id in program.source_types() {
            if let Some(outer) = program.info(id).outer
                && program.part(id, 0).1.nesting == Nesting::Member
            {
                nested.entry(outer).or_default().push(id);
            }
        }
        Self {
            original,
            rules,
            surveys: BTreeMap::new(),
            items: Set::default(),
            types: Vec::new(),
            live_names: Set::default(),
            unbound_names: Set::default(),
            nested,
        }
    }

    pub fn add(&mut self, roots: &[Item]) {
        let mut pending = roots.to_vec();
        while !pending.is_empty() {
            while let Some(item) = pending.pop() {
                if self.original.code.program.is_source(item.owner()) && self.items.insert(item) {
                    pending.extend(self.needs(item));
                    self.record(item);
                }
            }
            pending = self.namesakes();
        }
    }

    fn record(&mut self, item: Item) {
        match item {
            Item::Type(id) => self.types.push(id),
            Item::Method(method) => {
                let name = self.original.code.program.method(method).ident.name;
                self.live_names.insert((method.owner, name));
            }
            Item::Field(_) => {}
        }
        let called = Vec::from_iter(
            self.slots(item)
                .flat_map(|slot| slot.called_names.iter().copied()),
        );
        self.unbound_names.extend(called);
    }

    fn sources(&self, id: TypeId) -> impl Iterator<Item = usize> + use<'c> {
        let program = self.original.code.program;
        program
            .parts(id)
            .filter_map(move |(part, ..)| program.source_of_part(id, part))
    }

    /// A partial type has several.
    pub fn slots(&self, item: Item) -> impl Iterator<Item = &Slot<'c>> {
        self.sources(item.owner())
            .filter_map(move |number| self.surveys.get(&number)?.slot(item))
    }

    fn needs(&mut self, item: Item) -> Vec<Item> {
        let (code, program) = (self.original.code, self.original.code.program);
        for number in self.sources(item.owner()) {
            if !self.surveys.contains_key(&number) {
                self.surveys
                    .extend(Survey::new(self.original, self.rules, number).map(|it| (number, it)));
            }
        }
        let mut needs = vec![Item::Type(item.owner())];
        needs.extend(self.slots(item).flat_map(|slot| &slot.needs));
        if let Item::Type(id) = item {
            let nested = self.nested.get(&id).into_iter().flatten().copied();
            needs.extend(
                program
                    .info(id)
                    .outer
                    .into_iter()
                    .chain(nested)
                    .map(Item::Type),
            );
            needs.extend(code.fields(id).map(Item::Field));
            let has_slot = self.slots(item).next().is_some();
            needs.extend(
                methods(program, id)
                    .filter(|&it| !has_slot || self.always_stays(it))
                    .map(Item::Method),
            );
        }
        needs
    }

    fn always_stays(&self, method: MethodId) -> bool {
        let program = self.original.code.program;
        let decl = program.method(method);
        // A lambda implements the one method of an interface without naming it.
        let is_function = || {
            let mut abstract_ones =
                methods(program, method.owner).filter(|&it| program.method(it).body.is_none());
            program.is_interface(method.owner)
                && abstract_ones.next() == Some(method)
                && abstract_ones.next().is_none()
        };
        if decl.kind != MethodKind::Ordinary
            || decl.explicit_interface.is_some()
            || program.kind(method.owner) == TypeKind::Annotation
            || is_function()
        {
            return true;
        }
        let is_hidden = decl
            .modifiers
            .intersects(Modifiers::STATIC | Modifiers::PRIVATE);
        let name = decl.ident.name;
        let ancestors = program.ancestors(method.owner);
        let is_accessor = self.original.target == Target::Java
            && [("get", 0), ("is", 0), ("set", 1), ("get", 1), ("set", 2)]
                .iter()
                .any(|&(prefix, count)| {
                    let is_indexed = count > usize::from(prefix == "set");
                    name.starts_with(prefix)
                        && decl.parameters.len() == count
                        && !program.is_interface(method.owner)
                        && (!is_indexed || self.is_indexed_accessor(method))
                });
        (!is_hidden && ancestors.is_open && self.rules.keeps(method) != Some(false))
            || self.rules.keeps(method).unwrap_or_else(|| {
                let mut annotations = self.original.code.annotations(method).into_iter();
                (is_accessor && !is_hidden)
                    || SERIALISATION_HOOKS.contains(&name.as_str())
                    || annotations.any(|it| {
                        !matches!(
                            it.simple_name(),
                            "Override" | "SuppressWarnings" | "Deprecated"
                        )
                    })
            })
    }

    /// Such as `getLine(int)` beside a field `line` or `lines`.
    fn is_indexed_accessor(&self, method: MethodId) -> bool {
        let (code, program) = (self.original.code, self.original.code.program);
        let property = program.method(method).ident.name[3..].to_lowercase();
        code.fields(method.owner).any(|field| {
            program
                .field(field)
                .ident
                .name
                .to_lowercase()
                .starts_with(&property)
        })
    }

    /// The methods that share a name with a carried or a library's one in the hierarchy of a carried type.
    fn namesakes(&self) -> Vec<Item> {
        let (code, program) = (self.original.code, self.original.code.program);
        let mut found = Vec::new();
        for &id in &self.types {
            let (own, libraries): (Vec<_>, Vec<_>) = program
                .ancestor_ids(id)
                .partition(|&it| program.is_source(it));
            for method in own.iter().flat_map(|&owner| methods(program, owner)) {
                let name = program.method(method).ident.name;
                if !self.items.contains(&Item::Method(method))
                    && (self.unbound_names.contains(&name)
                        || own
                            .iter()
                            .any(|&owner| self.live_names.contains(&(owner, name)))
                        || libraries
                            .iter()
                            .any(|&owner| code.declares_method(owner, name)))
                {
                    found.push(Item::Method(method));
                }
            }
        }
        found
    }

    /// Adds each test that runs carried code, and needs no other code of the system and nothing that lacks.
    pub fn add_tests(&mut self) {
        let (input, program) = (self.original.input, self.original.code.program);
        let classes = program
            .source_types()
            .filter(|&id| input.is_test(id) && program.info(id).outer.is_none());
        let tests = Vec::from_iter(
            classes
                .flat_map(|id| methods(program, id))
                .filter(|&it| self.rules.is_test(it)),
        );
        let fitting = Vec::from_iter(
            tests
                .into_iter()
                .map(Item::Method)
                .filter(|&test| self.fits(test)),
        );
        self.add(&fitting);
    }

    fn fits(&mut self, test: Item) -> bool {
        let (input, program) = (self.original.input, self.original.code.program);
        let (mut seen, mut pending, mut runs_carried_code) = (Set::default(), vec![test], false);
        while let Some(item) = pending.pop() {
            if !program.is_source(item.owner()) || !seen.insert(item) {
                continue;
            }
            if input.is_test(item.owner()) {
                pending.extend(self.needs(item));
                if let Item::Type(id) = item {
                    let others = methods(program, id).filter(|&it| !self.rules.is_test(it));
                    pending.extend(
                        others
                            .filter(|&it| program.is_overridable(it))
                            .map(Item::Method),
                    );
                }
            } else if self.items.contains(&item) {
                runs_carried_code |= matches!(item, Item::Method(_));
            } else {
                return false;
            }
            if self
                .slots(item)
                .any(|slot| !slot.obstacles.is_empty() || !slot.placeholders.is_empty())
            {
                return false;
            }
        }
        runs_carried_code
    }
}
