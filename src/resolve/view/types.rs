//! Questions about types, asked by name.

use super::{Code, lookup};
use crate::base::{Map, Name, last_name};
use crate::facts::Place;
use crate::ir::{MethodKind, Modifiers};
use crate::resolve::{FieldId, MethodId, Program, Ty, TypeId};

pub(super) fn index_subtypes(program: &Program) -> Map<Name, Vec<TypeId>> {
    let mut subtypes: Map<Name, Vec<TypeId>> = Map::default();
    for id in program.source_types() {
        let ancestors = program
            .ancestors(id)
            .types
            .iter()
            .filter(|ancestor| !program.is_root(ancestor));
        for name in ancestors.filter_map(|ancestor| program.simple_name_of(ancestor)) {
            let list = subtypes.entry(name).or_default();
            if list.last() != Some(&id) {
                list.push(id);
            }
        }
    }
    subtypes
}

fn matches_pattern(full_name: &str, pattern: &str) -> bool {
    pattern
        .strip_prefix('*')
        .map_or(full_name == pattern, |end| full_name.ends_with(end))
}

impl Code<'_> {
    /// Whether the type itself has this name.
    pub fn is_named(&self, ty: &Ty, pattern: &str) -> bool {
        match ty {
            Ty::Named(id, _) => {
                self.program.info(*id).name.as_str() == last_name(pattern)
                    && matches_pattern(&self.program.type_name(*id), pattern)
            }
            // A `using` does not say which namespace a name is from.
            Ty::Missing(name, _) if self.program.rules.namespaces_nest || !name.contains('.') => {
                last_name(name) == last_name(pattern)
            }
            Ty::Missing(name, _) => matches_pattern(name, pattern),
            _ => false,
        }
    }

    /// A type and all its supertypes, nearest first, with their arguments filled in.
    pub fn supertypes(&self, ty: &Ty) -> Vec<Ty> {
        let program = self.program;
        let of_view = |view: Ty| match view.id() {
            Some(id) => program
                .ancestors(id)
                .types
                .iter()
                .map(|ancestor| program.supertype_of(&view, ancestor))
                .collect(),
            None => vec![view],
        };
        program.views(ty).into_iter().flat_map(of_view).collect()
    }

    /// The type as the nearest of its supertypes that has one of these names.
    pub fn as_a(&self, ty: &Ty, patterns: &[&str]) -> Option<Ty> {
        let program = self.program;
        let is_wanted = |ty: &&Ty| patterns.iter().any(|pattern| self.is_named(ty, pattern));
        program.views(ty).iter().find_map(|view| match view.id() {
            Some(id) => program
                .ancestors(id)
                .types
                .iter()
                .find(is_wanted)
                .map(|ancestor| program.supertype_of(view, ancestor)),
            None => Some(view).filter(is_wanted).cloned(),
        })
    }

    pub fn is_a(&self, ty: &Ty, patterns: &[&str]) -> bool {
        self.as_a(ty, patterns).is_some()
    }

    /// Whether a value of one type could be of another, for some values of their variables.
    pub fn may_be(&self, ty: &Ty, wanted: &Ty) -> bool {
        let loosen = |ty: &Ty| ty.map_variables(&|_| Some(Ty::Unknown));
        self.program.subtype(&loosen(ty), &loosen(wanted)) != crate::resolve::relate::Fit::No
    }

    /// The source types that are or extend the named type.
    pub fn subtypes<'a>(&'a self, pattern: &'a str) -> impl Iterator<Item = TypeId> + 'a {
        let namesakes = lookup(&self.subtypes, last_name(pattern)).iter().copied();
        namesakes.filter(move |&id| self.is_a(&Ty::plain(id), &[pattern]))
    }

    /// The source types that are or extend this one.
    pub fn subtypes_of(&self, ancestor: TypeId) -> impl Iterator<Item = TypeId> {
        let namesakes = lookup(&self.subtypes, &self.program.info(ancestor).name)
            .iter()
            .copied();
        namesakes.filter(move |&id| self.program.extends(id, ancestor))
    }

    /// The source types that a configuration file means by `a.B$C`, `A.B+C, Assembly` or `A.B.C`.
    pub fn types_named(&self, written: &str) -> Vec<TypeId> {
        let name = written
            .split([',', '`'])
            .next()
            .unwrap_or_default()
            .trim()
            .replace(['$', '+'], ".");
        let namesakes = lookup(&self.subtypes, last_name(&name)).iter().copied();
        namesakes
            .filter(|&id| self.program.type_name(id) == name)
            .collect()
    }

    /// The source types with this simple name.
    pub fn types_simply_named(&self, name: &str) -> Vec<TypeId> {
        lookup(&self.subtypes, name)
            .iter()
            .copied()
            .filter(|&id| self.program.info(id).name.as_str() == name)
            .collect()
    }

    pub fn is_concrete(&self, id: TypeId) -> bool {
        !self.program.is_interface(id) && !self.program.modifiers(id).contains(Modifiers::ABSTRACT)
    }

    /// The methods of that name that a type declares or inherits, less those overridden.
    pub fn methods_named(&self, id: TypeId, name: &str) -> Vec<MethodId> {
        let found = Name::from_existing(name).map(|name| self.program.overloads(id, name));
        found
            .into_iter()
            .flatten()
            .map(|candidate| candidate.method)
            .collect()
    }

    /// The ordinary source methods that a type declares or inherits, less those overridden.
    pub fn methods(&self, id: TypeId) -> Vec<MethodId> {
        let program = self.program;
        let ancestors = program
            .ancestors(id)
            .visible()
            .iter()
            .filter_map(Ty::id)
            .filter(|&ancestor| program.is_source(ancestor));
        let mut names: Vec<Name> = ancestors
            .flat_map(|ancestor| program.members(ancestor).methods.keys().copied())
            .collect();
        names.sort_unstable();
        names.dedup();
        let mut methods: Vec<MethodId> = names
            .into_iter()
            .flat_map(|name| program.overloads(id, name))
            .map(|candidate| candidate.method)
            .collect();
        methods.retain(|&method| {
            program.is_source(method.owner) && program.method(method).kind == MethodKind::Ordinary
        });
        methods.sort_unstable();
        methods
    }

    /// The method, then those that it overrides or implements for instances of `class`, nearest first.
    pub fn overridden(&self, method: MethodId, class: TypeId) -> Vec<MethodId> {
        let program = self.program;
        let name = program.method(method).ident.name;
        let ancestors = program
            .ancestors(class)
            .types
            .iter()
            .filter_map(Ty::id)
            .filter(|&id| id != method.owner);
        let namesakes =
            ancestors.flat_map(|ancestor| program.declared_methods(ancestor, name).iter().copied());
        std::iter::once(method)
            .chain(namesakes.filter(|&other| program.has_same_signature_in(class, method, other)))
            .collect()
    }

    /// The methods, constructors and initialisers that a type itself declares, in order.
    pub fn own_methods(&self, owner: TypeId) -> impl Iterator<Item = MethodId> {
        let declared = self.program.parts(owner).flat_map(move |(part, _, decl)| {
            let methods = decl.methods.iter();
            methods.map(move |&decl| MethodId { owner, part, decl })
        });
        declared.filter(|&method| self.program.method(method).variant_of.is_none())
    }

    /// The fields, properties and events that a type itself declares, in order.
    pub fn fields(&self, owner: TypeId) -> impl Iterator<Item = FieldId> {
        let declared = self.program.parts(owner).flat_map(move |(part, _, decl)| {
            decl.fields
                .iter()
                .map(move |&decl| FieldId { owner, part, decl })
        });
        declared.filter(|&field| self.program.field(field).variant_of.is_none())
    }

    /// A declared or inherited field or property of any access, with its type as `owner` sees it.
    pub fn field_named(&self, owner: &Ty, name: &str) -> Option<(FieldId, Ty)> {
        self.program
            .find_field(owner, Name::from_existing(name)?, None)
    }

    /// Of a source type's name.
    pub fn place_of_type(&self, id: TypeId) -> Place {
        let (home, decl) = self.program.part(id, 0);
        home.place(decl.ident.offset)
    }

    /// Of a source method's name.
    pub fn place_of_method(&self, id: MethodId) -> Place {
        self.program
            .part(id.owner, id.part)
            .0
            .place(self.program.method(id).ident.offset)
    }

    /// Of a source field's name.
    pub fn place_of_field(&self, id: FieldId) -> Place {
        self.program
            .part(id.owner, id.part)
            .0
            .place(self.program.field(id).ident.offset)
    }

    pub fn parameter_name(&self, method: MethodId, index: usize) -> Name {
        let unit = &self.program.part(method.owner, method.part).0.unit;
        unit.locals[unit.methods[method.decl].parameters[index].local]
            .ident
            .name
    }
}
