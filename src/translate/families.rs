//! Methods that override or implement each other, and so must keep one name.

use crate::base::Map;
use crate::ir::{MethodKind, Modifiers};
use crate::resolve::{FieldId, MethodId, Program, TypeId};

use super::Input;

#[derive(Default)]
pub struct Families {
    /// What each translated method directly stands in for, nearest first.
    overridden: Map<MethodId, Vec<MethodId>>,
    /// The union-find parent. Library methods join no family, as their names are given.
    parents: Map<MethodId, MethodId>,
    /// For each C# class, an interface's methods and those that serve them under names of their own.
    pub forwarded: Map<TypeId, Vec<(MethodId, MethodId)>>,
}

impl Families {
    pub fn new(input: &Input) -> Self {
        let program = input.program();
        let (mut families, served_twice) = (Self::default(), served_twice(input));
        for class in input.translated_types() {
            for ancestor in program.ancestor_ids(class).filter(|&id| id != class) {
                for base in
                    methods_of(program, ancestor).filter(|&base| program.is_overridable(base))
                {
                    let Some(method) = stand_in(program, class, base) else {
                        continue;
                    };
                    if !input.is_translated(method.owner) {
                        continue;
                    }
                    if served_twice.contains(&base)
                        && program.method(method).explicit_interface.is_none()
                        && !program.is_interface(method.owner)
                    {
                        families
                            .forwarded
                            .entry(class)
                            .or_default()
                            .push((base, method));
                        continue;
                    }
                    let known = families.overridden.entry(method).or_default();
                    if !known.contains(&base) {
                        known.push(base);
                    }
                    if input.is_translated(base.owner) {
                        let (own, theirs) = (families.head(method), families.head(base));
                        families
                            .parents
                            .extend((own != theirs).then_some((own, theirs)));
                    }
                }
            }
        }
        families
    }

    /// The method that stands for the whole family.
    pub fn head(&self, mut method: MethodId) -> MethodId {
        while let Some(&parent) = self.parents.get(&method) {
            method = parent;
        }
        method
    }

    /// The other methods of the family that this one stands for.
    pub fn members(&self, head: MethodId) -> impl Iterator<Item = MethodId> {
        self.parents
            .keys()
            .copied()
            .filter(move |&method| self.head(method) == head)
    }

    /// The methods of supertypes, in source or not, that a call of this one can be.
    pub fn overridden_by(&self, method: MethodId) -> &[MethodId] {
        self.overridden.get(&method).map_or(&[], Vec::as_slice)
    }

    /// The translated methods that a call of each method can run in its place.
    pub fn overriders(&self) -> Map<MethodId, Vec<MethodId>> {
        let mut overriders: Map<MethodId, Vec<MethodId>> = Map::default();
        for (&method, bases) in &self.overridden {
            bases
                .iter()
                .for_each(|&base| overriders.entry(base).or_default().push(method));
        }
        overriders
    }
}

/// Every method of a type, accessors included, in the order of declaration.
pub fn methods_of(program: &Program, owner: TypeId) -> impl Iterator<Item = MethodId> {
    (program.parts(owner)).flat_map(move |(part, _, decl)| {
        decl.methods
            .iter()
            .map(move |&decl| MethodId { owner, part, decl })
    })
}

pub fn fields_of(program: &Program, owner: TypeId) -> impl Iterator<Item = FieldId> {
    (program.parts(owner))
        .flat_map(move |(part, _, decl)| {
            decl.fields
                .iter()
                .map(move |&decl| FieldId { owner, part, decl })
        })
        .filter(|&field| !program.is_inherited_component(field))
}

/// The method of `class`, or of a base class of it, that takes the place of `base`.
fn stand_in(program: &Program, class: TypeId, base: MethodId) -> Option<MethodId> {
    let name = program.method(base).ident.name;
    let is_inherited_service = program.is_interface(base.owner) && !program.is_interface(class);
    let own = program.declared_methods(class, name);
    if own.is_empty() && !is_inherited_service {
        return None;
    }
    let running = program
        .implementation_in(class, base)
        .filter(|&found| found != base && !is_hidden(program, found, base));
    let restated = || {
        let owners = program
            .ancestor_ids(class)
            .filter(|&id| id == class || is_inherited_service && !program.is_interface(id));
        let mut namesakes = owners
            .flat_map(|owner| program.declared_methods(owner, name))
            .copied();
        namesakes.find(|&method| {
            let decl = program.method(method);
            let is_java = !is_csharp(program, class);
            decl.modifiers.contains(Modifiers::ABSTRACT)
                && decl.kind != MethodKind::Constructor
                && (is_java || is_inherited_service || decl.modifiers.contains(Modifiers::OVERRIDE))
                && program.has_same_signature_in(class, method, base)
        })
    };
    match running {
        Some(method) if method.owner == class => Some(method),
        _ => restated().or(running),
    }
}

fn is_csharp(program: &Program, class: TypeId) -> bool {
    program.part(class, 0).0.unit.language != crate::base::Language::Java
}

/// Whether a C# class in between starts the method anew, so that `method` overrides that one instead.
fn is_hidden(program: &Program, method: MethodId, base: MethodId) -> bool {
    let is_between =
        |&id: &TypeId| id != base.owner && program.is_source(id) && program.extends(id, base.owner);
    let hides = |&other: &MethodId| {
        let decl = program.method(other);
        !decl
            .modifiers
            .intersects(Modifiers::OVERRIDE | Modifiers::PRIVATE | Modifiers::SYNTHETIC)
            && program.has_same_signature_in(method.owner, other, base)
    };
    is_csharp(program, method.owner)
        && !program.is_interface(base.owner)
        && (program.ancestor_ids(method.owner).filter(is_between))
            .flat_map(|id| program.declared_methods(id, program.method(base).ident.name))
            .any(hides)
}

/// The methods of interfaces that a C# class implements again, while its base's method can still be called.
fn served_twice(input: &Input) -> crate::base::Set<MethodId> {
    let (program, mut found) = (input.program(), crate::base::Set::default());
    let is_plain = |&id: &TypeId| {
        input.is_translated(id)
            && program.is_interface(id)
            && program.self_type(id).arguments().is_empty()
    };
    for class in input
        .translated_types()
        .filter(|&id| is_csharp(program, id))
    {
        let Some(parent) = program
            .header(class)
            .superclass
            .as_ref()
            .and_then(|base| base.id())
        else {
            continue;
        };
        let methods = program
            .ancestor_ids(parent)
            .filter(is_plain)
            .flat_map(|id| methods_of(program, id));
        found.extend(methods.filter(|&base| {
            let [Some(own), Some(earlier)] = [class, parent].map(|id| stand_in(program, id, base))
            else {
                return false;
            };
            own != earlier
                && program.method(base).type_parameters.is_empty()
                && !program.method(own).modifiers.contains(Modifiers::OVERRIDE)
                && program.method(earlier).explicit_interface.is_none()
                && !program.is_interface(earlier.owner)
        }));
    }
    found
}
