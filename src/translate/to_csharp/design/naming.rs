//! C#'s naming. Java keeps types, fields and methods apart by their use, so names that clash here get a number.

use super::Design;
use crate::base::{Map, Name, Set};
use crate::ir::{self, FieldKind, MethodKind, Modifiers, TypeKind};
use crate::resolve::{FieldId, MethodId, Ty, TypeId};
use crate::translate::names::{camel_case, first_free, pascal_case};
use crate::translate::to_csharp::TARGET;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Method,
    Getter,
    Setter,
}

#[derive(Default)]
pub struct Names {
    types: Map<TypeId, String>,
    /// By family.
    pub methods: Map<MethodId, (String, Role)>,
    pub fields: Map<FieldId, String>,
    /// The getter whose automatic property replaces a field.
    pub stored: Map<FieldId, MethodId>,
    pub setters: Map<MethodId, MethodId>,
    /// What each class declares under each name. Only methods can share one; `None` is anything else.
    taken: Map<TypeId, Map<String, Vec<Option<MethodId>>>>,
    /// The translated subtypes and supertypes.
    relatives: Map<TypeId, Vec<TypeId>>,
}

const OF_OBJECT: &[&str] = &[
    "GetType",
    "MemberwiseClone",
    "Finalize",
    "ReferenceEquals",
    "GetHashCode",
];
const OF_ENUM: &[&str] = &["Name", "Ordinal", "CompareTo"];
const OF_EXCEPTION: &[&str] = &[
    "Message",
    "InnerException",
    "StackTrace",
    "Source",
    "Data",
    "HResult",
];

impl Design<'_> {
    pub fn type_name(&self, id: TypeId) -> &str {
        &self.names.types[&id]
    }

    pub fn namespace(&self, id: TypeId) -> String {
        let segments = self
            .program
            .info(id)
            .namespace
            .as_str()
            .split('.')
            .filter(|segment| !segment.is_empty());
        segments
            .map(|segment| TARGET.namespace_segment(segment))
            .collect::<Vec<_>>()
            .join(".")
    }

    /// For a library's method, the name under which `class` would implement it.
    pub fn method_name(&self, class: TypeId, method: MethodId) -> (String, Role) {
        if let Some(chosen) = self.names.methods.get(&self.family(method)) {
            return chosen.clone();
        }
        let decl = self.program.method(method);
        let name = match (decl.ident.name.as_str(), decl.parameters.len()) {
            ("getMessage", 0) if self.descends_from(method.owner, "java.lang.Throwable") => {
                return ("Message".to_owned(), Role::Getter);
            }
            ("hashCode", 0) => "GetHashCode".to_owned(),
            ("close", 0) if self.descends_from(method.owner, "java.lang.AutoCloseable") => {
                "Dispose".to_owned()
            }
            (name, _) => (self.input.mappings.overriding(self.program, class, method))
                .map_or_else(|| pascal_case(name), |found| found.text().trim().to_owned()),
        };
        (name, Role::Method)
    }

    pub fn field_name(&self, field: FieldId) -> &str {
        &self.names.fields[&field]
    }

    pub fn stored_in(&self, field: FieldId) -> Option<MethodId> {
        self.names.stored.get(&field).copied()
    }

    pub fn setter_of(&self, getter: MethodId) -> Option<MethodId> {
        self.names.setters.get(&getter).copied()
    }

    /// Whether a class declares or inherits a member of this name.
    pub fn has_member(&self, class: TypeId, name: &str) -> bool {
        self.program.ancestor_ids(class).any(|id| {
            self.names
                .taken
                .get(&id)
                .is_some_and(|taken| taken.contains_key(name))
        })
    }

    /// The names that the classes of one file inherit from other files.
    pub fn inherited_names(&self, outermost: TypeId) -> Vec<Name> {
        let foreign = self
            .program
            .ancestor_ids(outermost)
            .filter(|&id| self.input.outermost(id) != self.input.outermost(outermost));
        let members = |id| {
            self.names
                .taken
                .get(&id)
                .into_iter()
                .flat_map(Map::keys)
                .filter(move |name| *name != self.type_name(id))
        };
        let own = foreign.flat_map(members).map(|name| Name::from(name));
        own.chain(
            self.nested(outermost)
                .iter()
                .flat_map(|&inner| self.inherited_names(inner)),
        )
        .collect()
    }

    pub(super) fn name_types(&mut self) {
        let program = self.program;
        let mut taken: Set<(Option<TypeId>, String)> = Set::default();
        for &class in &self.classes {
            let namespace = self.namespace(class);
            taken.extend(
                namespace
                    .match_indices('.')
                    .map(|(at, _)| &namespace[..at])
                    .chain([&*namespace])
                    .map(|name| (None, name.to_owned())),
            );
        }
        for class in self.classes.clone() {
            let outer = program.info(class).outer;
            let prefix = if outer.is_some() {
                String::new()
            } else {
                format!("{}.", self.namespace(class))
            };
            let is_free = |name: &str| {
                outer.is_none_or(|outer| self.type_name(outer) != name)
                    && taken.insert((outer, format!("{prefix}{name}")))
            };
            let name = first_free(&TARGET.identifier(&self.wished_type_name(class)), is_free);
            self.take(class, &name, None);
            outer
                .into_iter()
                .for_each(|outer| self.take(outer, &name, None));
            self.names.types.insert(class, name);
        }
    }

    fn wished_type_name(&self, class: TypeId) -> String {
        let (program, decl) = (self.program, self.decl(class));
        let capitalised = |name: &str| {
            if name.starts_with(char::is_lowercase) {
                pascal_case(name)
            } else {
                name.to_owned()
            }
        };
        let name = capitalised(&decl.ident.name);
        let has_prefix = name
            .strip_prefix('I')
            .is_some_and(|rest| rest.starts_with(char::is_uppercase));
        match decl.kind {
            _ if decl.nesting == ir::Nesting::Anonymous => {
                let base = self.written_bases(class).pop().and_then(|base| base.id());
                let is_its_constant =
                    |field: &FieldId| program.field(*field).initializer == self.creation(class);
                let constant = base
                    .filter(|&base| self.is_enum(base))
                    .and_then(|base| self.fields(base).find(is_its_constant));
                let adjective = constant.map_or("Anonymous".to_owned(), |field| {
                    pascal_case(&program.field(field).ident.name)
                });
                adjective
                    + &base.map_or("Class".to_owned(), |base| {
                        capitalised(&program.info(base).name)
                    })
            }
            TypeKind::Interface if !has_prefix => format!("I{name}"),
            TypeKind::Annotation => name + "Attribute",
            _ if name == "Main" && !program.declared_methods(class, "main".into()).is_empty() => {
                "Program".to_owned()
            }
            _ => name,
        }
    }

    pub(super) fn take(&mut self, class: TypeId, name: &str, method: Option<MethodId>) {
        self.names
            .taken
            .entry(class)
            .or_default()
            .entry(name.to_owned())
            .or_default()
            .push(method);
    }

    /// What a class and its relatives declare under a name. The name of a type matters only inside it.
    pub(super) fn namesakes(
        &self,
        class: TypeId,
        name: &str,
    ) -> impl Iterator<Item = Option<MethodId>> {
        let relatives = self
            .names
            .relatives
            .get(&class)
            .into_iter()
            .flatten()
            .copied();
        let classes = relatives
            .filter(move |&id| self.type_name(id) != name)
            .chain([class]);
        classes
            .filter_map(move |id| self.names.taken.get(&id)?.get(name))
            .flatten()
            .copied()
    }

    pub(super) fn name_members(&mut self) {
        let program = self.program;
        let mut families: Map<MethodId, Vec<MethodId>> = Map::default();
        let mut ordered = self.classes.clone();
        ordered.sort_by_key(|&class| program.ancestor_ids(class).count());
        let mut heads = Vec::new();
        for &class in &ordered {
            for ancestor in program
                .ancestor_ids(class)
                .filter(|&id| id != class && self.input.is_translated(id))
            {
                self.names
                    .relatives
                    .entry(class)
                    .or_default()
                    .push(ancestor);
                self.names
                    .relatives
                    .entry(ancestor)
                    .or_default()
                    .push(class);
            }
            self.reserve_names(class);
            for method in self
                .methods(class)
                .filter(|&method| program.method(method).kind == MethodKind::Ordinary)
            {
                let family = families.entry(self.family(method)).or_default();
                heads.extend(family.is_empty().then(|| self.family(method)));
                family.push(method);
            }
        }
        let given = |design: &Self, family: &[MethodId]| {
            let mut bases = family.iter().flat_map(|&method| {
                design
                    .stands_in_for(method)
                    .iter()
                    .map(move |&base| (method.owner, base))
            });
            bases
                .find(|(_, base)| !design.is_translated(base.owner))
                .map(|(class, base)| design.method_name(class, base))
        };
        let mut rest = Vec::new();
        for head in heads {
            match given(self, &families[&head]) {
                Some((name, role)) => self.assign(&families[&head], name, role),
                None => rest.push(&families[&head][..]),
            }
        }
        let (accessors, plain): (Vec<_>, Vec<_>) = rest
            .into_iter()
            .partition(|family| self.is_accessor(family));
        plain
            .into_iter()
            .for_each(|family| self.name_method(family));
        self.make_properties(&accessors);
        for family in accessors {
            if !self.names.methods.contains_key(&self.family(family[0])) {
                self.name_method(family);
            }
        }
        for class in ordered {
            self.fields(class).for_each(|field| self.name_field(field));
        }
    }

    fn reserve_names(&mut self, class: TypeId) {
        let inherited = match () {
            _ if self.is_enum(class) => OF_ENUM,
            _ if self.descends_from(class, "java.lang.Throwable") => OF_EXCEPTION,
            _ => &[],
        };
        let variables = self
            .decl(class)
            .type_parameters
            .iter()
            .map(|parameter| parameter.name.to_string());
        let kept = self.hidden(class).iter().filter_map(super::Hidden::field);
        let names: Vec<String> = (OF_OBJECT
            .iter()
            .chain(inherited)
            .map(|name| name.to_string()))
        .chain(variables)
        .chain(kept)
        .collect();
        names.iter().for_each(|name| self.take(class, name, None));
    }

    pub(super) fn assign(&mut self, family: &[MethodId], name: String, role: Role) {
        for &method in family {
            self.take(
                method.owner,
                &name,
                (role == Role::Method).then_some(method),
            );
        }
        self.names
            .methods
            .insert(self.family(family[0]), (name, role));
    }

    fn name_method(&mut self, family: &[MethodId]) {
        let wish = TARGET.identifier(&pascal_case(&self.program.method(family[0]).ident.name));
        let can_overload = |method: MethodId, other: Option<MethodId>| {
            other.is_some_and(|other| !self.would_confuse(method, other))
        };
        let name = first_free(&wish, |name| {
            family.iter().all(|&method| {
                self.namesakes(method.owner, name)
                    .all(|other| can_overload(method, other))
            })
        });
        self.assign(family, name, Role::Method);
    }

    /// C# takes any overload of a subclass that fits before a better one of its base.
    fn would_confuse(&self, method: MethodId, other: MethodId) -> bool {
        let program = self.program;
        let (near, far) = if program.extends(method.owner, other.owner) {
            (method, other)
        } else {
            (other, method)
        };
        let is_new_here = near.owner != far.owner
            && !self.is_override(near)
            && (program.is_interface(near.owner) || !program.is_interface(far.owner));
        let (own, theirs) = (
            &program.method(near).parameters,
            &program.method(far).parameters,
        );
        let is_variadic = own.last().is_some_and(|last| last.is_variadic);
        if own.len() != theirs.len() {
            return is_new_here && is_variadic && theirs.len() + 1 >= own.len();
        }
        let (nearer, farther) = (self.shape(near), self.shape_in(near.owner, far, near));
        let fits = |(from, to): (&Ty, &Ty)| match (program.unboxed(from), program.unboxed(to)) {
            (Some(from), Some(to)) => from == to || from.widens_to(to),
            _ => matches!(to, Ty::Var(_)) || self.upcasts(from, to),
        };
        if self.have_same_parameters(&nearer, &farther) {
            // A static method hides its namesake, as in Java.
            return near.owner == far.owner || !program.is_static(near);
        }
        is_new_here && (is_variadic || farther.parameters.iter().zip(&nearer.parameters).all(fits))
    }

    fn name_field(&mut self, field: FieldId) {
        if self.names.fields.contains_key(&field) {
            return;
        }
        let decl = self.program.field(field);
        let written = decl.ident.name.as_str();
        let is_free = |name: &str| self.namesakes(field.owner, name).next().is_none();
        let is_unshared = |name: &str| {
            self.names
                .taken
                .get(&field.owner)
                .is_none_or(|taken| !taken.contains_key(name))
        };
        let (public, private) = (
            TARGET.identifier(&pascal_case(written)),
            TARGET.identifier(&format!("_{}", camel_case(written))),
        );
        let is_hidden = decl.modifiers.contains(Modifiers::PRIVATE)
            && !decl
                .modifiers
                .contains(Modifiers::STATIC | Modifiers::FINAL);
        let name = match () {
            // Its name is data: programs print, parse and store it.
            _ if decl.kind == FieldKind::EnumConstant => TARGET.identifier(written),
            _ if is_hidden && is_unshared(&private) && !self.has_member(field.owner, &private) => {
                private
            }
            _ if !is_hidden && is_free(&public) => public,
            _ => first_free(&private, is_free),
        };
        self.take(field.owner, &name, None);
        self.names.fields.insert(field, name);
    }
}
