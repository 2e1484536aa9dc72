//! Reads a class as Lombok sees it, and writes declarations into the unit.

use std::ops::RangeInclusive;

use super::Settings;
use super::annotations::{Annotation, Mark, Marks, TypeNames};
use crate::base::{Map, Name, Span};
use crate::ir::*;
use crate::name;

pub struct Generator<'a> {
    pub unit: &'a mut Unit,
    pub settings: &'a Settings,
    pub names: TypeNames,
    /// By owner and name in lower case, without those marked `@Tolerate`.
    methods: Map<(TypeDeclId, String), Vec<KnownMethod>>,
    /// The `@Accessors` of each type read so far.
    accessor_marks: Map<TypeDeclId, Mark>,
}

struct KnownMethod {
    name: Name,
    argument_counts: RangeInclusive<usize>,
}

pub struct Class {
    pub id: TypeDeclId,
    pub ident: Ident,
    pub marks: Marks,
    pub fields: Vec<Field>,
    /// The `@Accessors` of the class and of those around it, innermost first.
    pub accessor_marks: Vec<Mark>,
}

pub struct Field {
    pub id: FieldDeclId,
    pub ident: Ident,
    pub ty: TypeRefId,
    pub marks: Marks,
}

/// A parameter to generate.
pub type Variable = (Ident, TypeRefId);

pub fn empty_span(offset: u32) -> Span {
    Span {
        start: offset,
        end: offset,
    }
}

/// A name for something that comes from `origin`.
pub fn renamed(origin: Ident, name: impl Into<Name>) -> Ident {
    Ident {
        name: name.into(),
        offset: origin.offset,
    }
}

impl<'a> Generator<'a> {
    pub fn new(unit: &'a mut Unit, settings: &'a Settings) -> Self {
        let mut generator = Self {
            names: TypeNames::new(unit),
            unit,
            settings,
            methods: Map::default(),
            accessor_marks: Map::default(),
        };
        for owner in generator.unit.types.ids() {
            for id in generator.unit.types[owner].methods.clone() {
                generator.note_method(owner, id);
            }
        }
        generator
    }

    fn note_method(&mut self, owner: TypeDeclId, id: MethodDeclId) {
        let method = &self.unit.methods[id];
        if method.kind == MethodKind::Initializer
            || method.modifiers.contains(Modifiers::DEFAULT_CONSTRUCTOR)
            || (self.marks(&method.attributes, owner)).has(Annotation::Tolerate)
        {
            return;
        }
        let count = method.parameters.len();
        let argument_counts = match method.parameters.last() {
            Some(last) if last.is_variadic => count - 1..=usize::MAX,
            _ => count..=count,
        };
        let name = method.ident.name;
        let namesakes = self.methods.entry((owner, name.to_lowercase()));
        namesakes.or_default().push(KnownMethod {
            name,
            argument_counts,
        });
    }

    fn namesakes(&self, owner: TypeDeclId, name: &str) -> impl Iterator<Item = &KnownMethod> {
        let namesakes = self.methods.get(&(owner, name.to_lowercase()));
        namesakes.into_iter().flatten()
    }

    /// Whether a method of this name, in any letter case, accepts so many arguments.
    pub fn accepts_call(&self, owner: TypeDeclId, name: &str, arguments: usize) -> bool {
        self.namesakes(owner, name)
            .any(|method| method.argument_counts.contains(&arguments))
    }

    pub fn has_method(&self, owner: TypeDeclId, name: &str) -> bool {
        self.namesakes(owner, name)
            .any(|method| method.name == name)
    }

    pub fn marks(&self, attributes: &[Attribute], owner: TypeDeclId) -> Marks {
        self.names.marks(self.unit, attributes, Some(owner))
    }

    /// Call it on outer types first.
    pub fn read_class(&mut self, id: TypeDeclId) -> Class {
        let declared = &self.unit.types[id];
        let marks = (self.names).marks(self.unit, &declared.attributes, declared.outer);
        if let Some(mark) = marks.get(Annotation::Accessors) {
            self.accessor_marks.insert(id, mark.clone());
        }
        let read_field = |&field_id: &FieldDeclId| {
            let field = &self.unit.fields[field_id];
            (field.kind == FieldKind::Field).then(|| Field {
                id: field_id,
                ident: field.ident,
                ty: field.ty,
                marks: self.marks(&field.attributes, id),
            })
        };
        let nest = std::iter::successors(Some(id), |&inner| self.unit.types[inner].outer);
        Class {
            id,
            ident: declared.ident,
            marks,
            fields: declared.fields.iter().filter_map(read_field).collect(),
            accessor_marks: nest
                .filter_map(|ty| self.accessor_marks.get(&ty).cloned())
                .collect(),
        }
    }

    pub fn field_is(&self, field: &Field, modifiers: Modifiers) -> bool {
        self.unit.fields[field.id].modifiers.contains(modifiers)
    }

    pub fn class_is(&self, class: &Class, modifiers: Modifiers) -> bool {
        self.unit.types[class.id].modifiers.contains(modifiers)
    }

    /// Whether an annotation on the class reaches the field.
    pub fn is_state(&self, field: &Field) -> bool {
        !self.field_is(field, Modifiers::STATIC) && !field.ident.name.starts_with('$')
    }

    /// `@Builder.Default` moves the initialiser to the builder.
    pub fn is_initialized(&self, field: &Field) -> bool {
        self.unit.fields[field.id].initializer.is_some()
            && !field.marks.has(Annotation::BuilderDefault)
    }

    /// Whether a constructor can give the field its value.
    pub fn is_assignable(&self, field: &Field) -> bool {
        self.is_state(field)
            && !(self.field_is(field, Modifiers::FINAL) && self.is_initialized(field))
    }

    pub fn type_ref(&mut self, kind: TypeRefKind, origin: Ident) -> TypeRefId {
        let span = empty_span(origin.offset);
        self.unit.type_refs.add(TypeRef { kind, span })
    }

    pub fn named_type(&mut self, ident: Ident, arguments: &[TypeRefId]) -> TypeRefId {
        self.qualified_type(None, ident, arguments)
    }

    pub fn qualified_type(
        &mut self,
        qualifier: Option<TypeRefId>,
        ident: Ident,
        arguments: &[TypeRefId],
    ) -> TypeRefId {
        let kind = TypeRefKind::Named {
            qualifier,
            name: ident.name,
            arguments: arguments.into(),
        };
        self.type_ref(kind, ident)
    }

    /// A type by its full name, which nothing in the file can hide.
    pub fn library_type(&mut self, path: &str, arguments: &[TypeRefId], at: Ident) -> TypeRefId {
        let (package, name) = path.rsplit_once('.').unwrap_or(("", path));
        let package = self.type_ref(TypeRefKind::Namespace(package.into()), at);
        self.qualified_type(Some(package), renamed(at, name), arguments)
    }

    pub fn type_variables(&mut self, generics: &[TypeParameter], at: Ident) -> Vec<TypeRefId> {
        let variable = |generic: &TypeParameter| self.named_type(renamed(at, generic.name), &[]);
        generics.iter().map(variable).collect()
    }

    /// A type as its own body names it.
    pub fn own_type(&mut self, id: TypeDeclId) -> TypeRefId {
        let ident = self.unit.types[id].ident;
        let variables = self.type_variables(&self.generics_of(id), ident);
        self.named_type(ident, &variables)
    }

    pub fn generics_of(&self, id: TypeDeclId) -> Vec<TypeParameter> {
        self.unit.types[id].type_parameters.clone()
    }

    pub fn add_method(
        &mut self,
        owner: TypeDeclId,
        modifiers: Modifiers,
        returns: Option<TypeRefId>,
        ident: Ident,
        parameters: &[Variable],
    ) -> &mut MethodDecl {
        let parameter = |&(ident, ty): &Variable| Parameter {
            local: self.unit.locals.add(Local {
                ident,
                ty: Some(ty),
                modifiers: Modifiers::FINAL,
            }),
            passing: Passing::Value,
            is_variadic: false,
            default: None,
            attributes: Vec::new(),
        };
        let parameters = parameters.iter().map(parameter).collect();
        let id = self.unit.methods.add(MethodDecl {
            ident,
            modifiers: modifiers | Modifiers::SYNTHETIC,
            parameters,
            returns,
            span: empty_span(ident.offset),
            ..MethodDecl::default()
        });
        self.unit.types[owner].methods.push(id);
        self.note_method(owner, id);
        &mut self.unit.methods[id]
    }

    /// Adds a method without parameters, unless the type has one of that name.
    pub fn add_query(
        &mut self,
        owner: TypeDeclId,
        modifiers: Modifiers,
        returns: Option<TypeRefId>,
        ident: Ident,
    ) -> Option<&mut MethodDecl> {
        let is_missing = !self.accepts_call(owner, &ident.name, 0);
        is_missing.then(|| self.add_method(owner, modifiers, returns, ident, &[]))
    }

    pub fn add_constructor(
        &mut self,
        owner: TypeDeclId,
        access: Modifiers,
        parameters: &[Variable],
    ) -> &mut MethodDecl {
        let ident = renamed(self.unit.types[owner].ident, name!("<init>"));
        let constructor = self.add_method(owner, access, None, ident, parameters);
        constructor.kind = MethodKind::Constructor;
        constructor
    }

    pub fn add_field(
        &mut self,
        owner: TypeDeclId,
        modifiers: Modifiers,
        ty: TypeRefId,
        ident: Ident,
    ) -> &mut FieldDecl {
        let (modifiers, span) = (modifiers | Modifiers::SYNTHETIC, empty_span(ident.offset));
        let field = FieldDecl::bare(ident, FieldKind::Field, modifiers, ty, span);
        let id = self.unit.fields.add(field);
        self.unit.types[owner].fields.push(id);
        &mut self.unit.fields[id]
    }
}
