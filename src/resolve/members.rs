//! The methods and fields that a type declares or inherits.

use smallvec::SmallVec;

use super::program::Program;
use super::ty::{FieldId, MethodId, Ty, TypeId, TypeVar};
use crate::base::{Map, Name};
use crate::ir::{FieldKind, MethodDecl, MethodKind, Modifiers, TypeKind};
use crate::name;

/// The members that one type declares, by name.
#[derive(Default)]
pub(super) struct MemberTable {
    pub methods: Map<Name, SmallVec<[MethodId; 1]>>,
    pub fields: Map<Name, FieldId>,
    pub indexers: Vec<FieldId>,
}

pub struct Signature {
    pub parameters: Box<[Ty]>,
    pub returns: Ty,
}

/// A method as one receiver sees it.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub method: MethodId,
    /// The declaring type, with the receiver's arguments.
    pub owner: Ty,
    /// The type that first declared the method, if this one overrides it.
    pub introduced_by: TypeId,
}

impl Candidate {
    pub fn new(method: MethodId, owner: Ty) -> Self {
        Self {
            method,
            owner,
            introduced_by: method.owner,
        }
    }
}

/// What a lambda must look like to be a delegate or a functional interface.
pub struct Function {
    /// What a call of it calls.
    pub method: MethodId,
    pub parameters: Vec<Ty>,
    pub returns: Ty,
}

impl Program {
    pub(super) fn members(&self, owner: TypeId) -> &MemberTable {
        self.derived(owner).members.get_or_init(|| {
            let mut table = MemberTable::default();
            for (part, home, decl) in self.parts(owner) {
                for &decl in &decl.methods {
                    let method = &home.unit.methods[decl];
                    if method.variant_of.is_none() && method.kind != MethodKind::Initializer {
                        table
                            .methods
                            .entry(method.ident.name)
                            .or_default()
                            .push(MethodId { owner, part, decl });
                    }
                }
                for &decl in &decl.fields {
                    let (field, id) = (&home.unit.fields[decl], FieldId { owner, part, decl });
                    match field.kind {
                        _ if field.variant_of.is_some() || field.explicit_interface.is_some() => {}
                        _ if self.is_inherited_component(id) => {}
                        FieldKind::Indexer => table.indexers.push(id),
                        _ => _ = table.fields.entry(field.ident.name).or_insert(id),
                    }
                }
            }
            for overloads in table
                .methods
                .values_mut()
                .filter(|overloads| overloads.len() > 1)
            {
                let all = overloads.clone();
                overloads.retain(|method| !self.is_replaced(*method, &all));
            }
            table
        })
    }

    /// Whether a C# record's parameter names a property of a base record, and so declares none.
    pub fn is_inherited_component(&self, id: FieldId) -> bool {
        let field = self.field(id);
        let is_namesake = |other: &crate::ir::FieldDecl| {
            other.ident.name == field.ident.name
                && !other
                    .modifiers
                    .intersects(Modifiers::PRIVATE | Modifiers::ABSTRACT)
        };
        let declares_it = |base| {
            self.parts(base).any(|(_, home, decl)| {
                decl.fields
                    .iter()
                    .any(|&other| is_namesake(&home.unit.fields[other]))
            })
        };
        field.kind == FieldKind::Property
            && field.modifiers.contains(Modifiers::SYNTHETIC)
            && self.modifiers(id.owner).contains(Modifiers::RECORD)
            && self
                .ancestor_ids(id.owner)
                .any(|base| base != id.owner && !self.is_interface(base) && declares_it(base))
    }

    /// Whether a default constructor, or the declaration of a partial method, gives way to another.
    fn is_replaced(&self, id: MethodId, overloads: &[MethodId]) -> bool {
        let method = self.method(id);
        let mut others = overloads
            .iter()
            .filter(|&&other| other != id)
            .map(|&other| (other, self.method(other)));
        if method.modifiers.contains(Modifiers::DEFAULT_CONSTRUCTOR) {
            let always_has_one = self.kind(id.owner) == TypeKind::Struct;
            others.any(|(other_id, other)| {
                match other.modifiers.contains(Modifiers::DEFAULT_CONSTRUCTOR) {
                    true => other_id < id,
                    false => !always_has_one || other.parameters.is_empty(),
                }
            })
        } else {
            let implements = |other: &MethodDecl| {
                other.modifiers.contains(Modifiers::PARTIAL)
                    && other.body.is_some()
                    && other.parameters.len() == method.parameters.len()
            };
            method.modifiers.contains(Modifiers::PARTIAL)
                && method.body.is_none()
                && others.any(|(_, other)| implements(other))
        }
    }

    /// The methods of one name that the type itself declares.
    pub fn declared_methods(&self, owner: TypeId, name: Name) -> &[MethodId] {
        self.members(owner)
            .methods
            .get(&name)
            .map_or(&[], |methods| methods)
    }

    pub fn signature(&self, id: MethodId) -> &Signature {
        let home = self.part(id.owner, id.part).0;
        home.signatures[id.decl.index()].get_or_init(|| {
            let (site, method) = (self.site_of(id), &home.unit.methods[id.decl]);
            let parameter_types = method
                .parameters
                .iter()
                .map(|parameter| home.unit.locals[parameter.local].ty);
            Signature {
                parameters: parameter_types
                    .map(|ty| ty.map_or(Ty::Unknown, |ty| self.resolve_type(site, ty)))
                    .collect(),
                returns: method
                    .returns
                    .map_or(Ty::Void, |ty| self.resolve_type(site, ty)),
            }
        })
    }

    pub fn field_type(&self, id: FieldId) -> &Ty {
        let site = self.site_in(id.owner, id.part);
        site.home.field_types[id.decl.index()]
            .get_or_init(|| self.resolve_type(site, site.home.unit.fields[id.decl].ty))
    }

    /// A field, property or event, with its type as the receiver sees it.
    pub fn find_field(
        &self,
        receiver: &Ty,
        name: Name,
        from: Option<TypeId>,
    ) -> Option<(FieldId, Ty)> {
        let declared = |id: TypeId| self.members(id).fields.get(&name).copied();
        self.find_in_supertypes(
            receiver,
            |id| declared(id).is_some(),
            |owner| {
                let field = declared(owner.id()?)?;
                self.is_accessible(self.field(field).modifiers, field.owner, from)
                    .then(|| (field, self.member_type_for(self.field_type(field), owner)))
            },
        )
    }

    fn member_type_for(&self, declared: &Ty, owner: &Ty) -> Ty {
        self.readable(self.substitute_owner(declared, owner))
    }

    /// The methods that a type declares or inherits, less those overridden or hidden, in terms of its
    /// own variables.
    pub fn overloads(&self, id: TypeId, name: Name) -> Vec<Candidate> {
        self.inherit(id, |ancestor| {
            let methods = self.declared_methods(ancestor, name).iter().copied();
            methods.filter(|&method| self.method(method).explicit_interface.is_none())
        })
    }

    /// The getters of a type's indexers, or their setters.
    pub(super) fn indexers(&self, id: TypeId, is_write: bool) -> Vec<Candidate> {
        self.inherit(id, |ancestor| {
            self.members(ancestor)
                .indexers
                .iter()
                .filter_map(move |&indexer| {
                    let field = self.field(indexer);
                    Some(indexer.accessor(if is_write { field.setter } else { field.getter }?))
                })
        })
    }

    fn inherit<I: Iterator<Item = MethodId>>(
        &self,
        id: TypeId,
        declared: impl Fn(TypeId) -> I,
    ) -> Vec<Candidate> {
        let mut candidates: Vec<Candidate> = Vec::new();
        for ancestor in self.ancestors(id).visible() {
            let Some(ancestor_id) = ancestor.id() else {
                continue;
            };
            let nearer_count = candidates.len();
            for method in declared(ancestor_id) {
                let candidate = Candidate::new(method, ancestor.clone());
                match candidates[..nearer_count]
                    .iter_mut()
                    .find(|nearer| self.same_parameters(nearer, &candidate))
                {
                    Some(nearer)
                        if self
                            .method(nearer.method)
                            .modifiers
                            .contains(Modifiers::OVERRIDE) =>
                    {
                        nearer.introduced_by = ancestor_id
                    }
                    Some(_) => {}
                    None => candidates.push(candidate),
                }
            }
        }
        candidates
    }

    /// Whether so many types have a method of this name that the name alone points nowhere.
    pub fn is_everyday_method(&self, name: Name) -> bool {
        let (collections, names) = self.dialect.everyday_collections();
        let collections = names
            .iter()
            .filter_map(|&(name, arity)| self.platform_type(collections, Name::from(name), arity));
        collections
            .chain(self.string.id())
            .any(|id| !self.overloads(id, name).is_empty())
            || self
                .extensions
                .get(&name)
                .is_some_and(|owners| owners.iter().any(|&owner| !self.is_source(owner)))
    }

    pub fn constructors(&self, ty: &Ty) -> Vec<Candidate> {
        let constructors = ty
            .id()
            .map_or(&[][..], |id| self.declared_methods(id, name!("<init>")));
        constructors
            .iter()
            .map(|&method| Candidate::new(method, ty.clone()))
            .collect()
    }

    /// Whether one method would override or hide the other.
    pub(super) fn same_parameters(&self, first: &Candidate, second: &Candidate) -> bool {
        let (first_decl, second_decl) = (self.method(first.method), self.method(second.method));
        let arity = |method: &MethodDecl| self.rules.lookup_arity(method.type_parameters.len());
        if first_decl.parameters.len() != second_decl.parameters.len()
            || arity(first_decl) != arity(second_decl)
            || (first_decl.parameters.iter().zip(&second_decl.parameters))
                .any(|(a, b)| a.passing != b.passing)
        {
            return false;
        }
        let comparable = |candidate: &Candidate, declared: &Ty| {
            let ty = declared.map_variables(&|variable| match variable {
                TypeVar::OfMethod(_, index) if !self.rules.generics_are_erased => {
                    Some(Ty::Var(TypeVar::OfMethod(first.method, index)))
                }
                // The `S` of `<S extends T> save(S)` erases to whatever `T` is here.
                TypeVar::OfMethod(..) => (self.bounds(variable).first())
                    .map(|bound| self.substitute_owner(bound, &candidate.owner)),
                _ => self.owner_argument(&candidate.owner, variable),
            });
            if self.rules.generics_are_erased {
                self.erase(&ty)
            } else {
                ty
            }
        };
        let pairs = self
            .signature(first.method)
            .parameters
            .iter()
            .zip(&self.signature(second.method).parameters);
        pairs.into_iter().all(|(a, b)| {
            self.is_same_type(&comparable(first, a), &comparable(second, b))
                // A Java override may leave its parameters erased.
                || self.rules.generics_are_erased && b.has_variables() && self.erase(a) == self.erase(b)
        })
    }

    pub(super) fn is_accessible(
        &self,
        modifiers: Modifiers,
        owner: TypeId,
        from: Option<TypeId>,
    ) -> bool {
        let is_only_protected =
            modifiers.contains(Modifiers::PROTECTED) && !modifiers.contains(Modifiers::INTERNAL);
        match from {
            Some(from) if is_only_protected => {
                self.dialect.shares_package(self, owner, from)
                    || self.enclosing(from).any(|inner| self.extends(inner, owner))
            }
            _ => self.is_inheritable(modifiers, owner, from),
        }
    }

    /// Whether code in a subtype of `owner` may use such a member.
    pub(super) fn is_inheritable(
        &self,
        modifiers: Modifiers,
        owner: TypeId,
        from: Option<TypeId>,
    ) -> bool {
        match from {
            _ if modifiers.intersects(Modifiers::PUBLIC | Modifiers::PROTECTED) => true,
            Some(from) if modifiers.contains(Modifiers::PRIVATE) => {
                self.dialect.shares_privates(self, owner, from)
            }
            Some(from) if modifiers.contains(Modifiers::INTERNAL) => {
                self.dialect.shares_internals(self, owner, from)
            }
            _ => true,
        }
    }

    pub fn function_of(&self, ty: &Ty) -> Option<Function> {
        let ty = match ty {
            Ty::Intersection(parts) => return parts.iter().find_map(|part| self.function_of(part)),
            Ty::Named(_, tree)
                if self.is_platform(ty, name!("System.Linq.Expressions"), name!("Expression")) =>
            {
                tree.first()?
            }
            _ => ty,
        };
        let id = ty.id()?;
        let candidate = self
            .derived(id)
            .function_method
            .get_or_init(|| self.dialect.function_method(self, id))
            .as_ref()?;
        let exact = Ty::Named(
            id,
            ty.arguments()
                .iter()
                .map(|argument| argument.without_wildcard().clone())
                .collect(),
        );
        let owner = self.supertype_of(&exact, &candidate.owner);
        let signature = self.signature(candidate.method);
        let fill = |declared| self.substitute(declared, &owner, candidate.method, &[]);
        Some(Function {
            method: candidate.method,
            parameters: signature.parameters.iter().map(fill).collect(),
            returns: fill(&signature.returns),
        })
    }
}

impl FieldId {
    pub fn accessor(self, decl: crate::ir::MethodDeclId) -> MethodId {
        MethodId {
            owner: self.owner,
            part: self.part,
            decl,
        }
    }
}
