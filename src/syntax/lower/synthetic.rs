//! The members that the languages supply.

use super::modifiers::ACCESS;
use super::signature::plain_parameter;
use super::{Builder, cover, empty_at};
use crate::base::{Name, Set};
use crate::ir::*;
use crate::name;
use crate::syntax::parse::{Kind, Node};

const SUPPLIED: Modifiers = Modifiers::PUBLIC.union(Modifiers::SYNTHETIC);

fn supplied_method(
    name: Name,
    offset: u32,
    parameters: Vec<Parameter>,
    returns: Option<TypeRefId>,
) -> MethodDecl {
    MethodDecl {
        ident: Ident { name, offset },
        modifiers: SUPPLIED,
        parameters,
        returns,
        span: empty_at(offset),
        ..MethodDecl::default()
    }
}

impl Builder<'_> {
    fn methods_of(&self, owner: TypeDeclId) -> impl Iterator<Item = &MethodDecl> {
        let ids = self.unit.types[owner].methods.iter();
        ids.map(|&id| &self.unit.methods[id])
    }

    fn constructors_of(&self, owner: TypeDeclId) -> impl Iterator<Item = &MethodDecl> {
        self.methods_of(owner)
            .filter(|method| method.kind == MethodKind::Constructor)
    }

    fn supplied_constructor(&self, owner: TypeDeclId, parameters: Vec<Parameter>) -> MethodDecl {
        let declared = &self.unit.types[owner];
        let access = match declared.kind {
            TypeKind::Enum => Modifiers::PRIVATE,
            _ if self.is_java() => declared.modifiers & ACCESS,
            _ if declared.modifiers.contains(Modifiers::ABSTRACT) => Modifiers::PROTECTED,
            _ => Modifiers::PUBLIC,
        };
        MethodDecl {
            kind: MethodKind::Constructor,
            modifiers: access | Modifiers::SYNTHETIC,
            ..supplied_method(name!("<init>"), declared.ident.offset, parameters, None)
        }
    }

    pub(super) fn default_constructor(&mut self, owner: TypeDeclId) {
        let declared = &self.unit.types[owner];
        let is_static = !self.is_java() && declared.modifiers.contains(Modifiers::STATIC);
        let has_none = self.constructors_of(owner).next().is_none();
        let is_needed = match declared.kind {
            TypeKind::Class => has_none && !is_static,
            TypeKind::Enum => has_none && self.is_java(),
            TypeKind::Struct => !self
                .constructors_of(owner)
                .any(|method| method.parameters.is_empty()),
            _ => false,
        };
        if is_needed {
            let mut constructor = self.supplied_constructor(owner, Vec::new());
            // Other constructors do not take away a struct's, so it is marked only when alone.
            constructor
                .modifiers
                .set(Modifiers::DEFAULT_CONSTRUCTOR, has_none);
            let id = self.add_method(constructor);
            self.unit.methods[id].variant_of = None;
        }
    }

    pub(super) fn enum_methods(&mut self, owner: TypeDeclId) {
        let offset = self.unit.types[owner].ident.offset;
        let span = empty_at(offset);
        let own = self.own_type(owner, span);
        let array = self.array_of(own, 1, span);
        let string = self.library_type(name!("String"), span);
        let name = self.implied_parameter(name!("name"), offset, string);
        for mut method in [
            supplied_method(name!("values"), offset, Vec::new(), Some(array)),
            supplied_method(name!("valueOf"), offset, vec![name], Some(own)),
        ] {
            method.modifiers |= Modifiers::STATIC;
            self.add_method(method);
        }
    }

    pub(super) fn delegate_methods(&mut self, owner: TypeDeclId, node: Node, list: Node) {
        let offset = self.unit.types[owner].ident.offset;
        let returns = node.first().and_then(|ty| self.return_type(ty));
        let [result, callback, state] = [
            name!("IAsyncResult"),
            name!("AsyncCallback"),
            name!("Object"),
        ]
        .map(|name| self.library_type(name, empty_at(offset)));

        let invoke = self.parameters(Some(list));
        let mut begin = self.copies(&invoke);
        begin.push(self.implied_parameter(name!("callback"), offset, callback));
        begin.push(self.implied_parameter(name!("object"), offset, state));
        let mut end = self.copies(&invoke);
        end.retain(|parameter| parameter.passing != Passing::Value);
        end.push(self.implied_parameter(name!("result"), offset, result));

        self.add_method(supplied_method(name!("Invoke"), offset, invoke, returns));
        self.add_method(supplied_method(
            name!("BeginInvoke"),
            offset,
            begin,
            Some(result),
        ));
        self.add_method(supplied_method(name!("EndInvoke"), offset, end, returns));
    }

    /// The same names, types and ways of passing, as locals of another method.
    fn copies(&mut self, parameters: &[Parameter]) -> Vec<Parameter> {
        let copy = |parameter: &Parameter| {
            let local = self.unit.locals[parameter.local].clone();
            Parameter {
                passing: parameter.passing,
                ..plain_parameter(self.unit.locals.add(local))
            }
        };
        parameters.iter().map(copy).collect()
    }

    pub(super) fn primary_constructor(&mut self, owner: TypeDeclId, node: Node, list: Node) {
        let parameters = self.parameters(Some(list));
        let mut constructor = self.supplied_constructor(owner, parameters);
        let bases = node.child(Kind::Bases);
        constructor.span = cover(constructor.span, bases.unwrap_or(list).span());
        let id = self.add_method(constructor);
        self.unit.types[owner].primary_constructor.get_or_insert(id);
        if let Some(bases) = bases
            && let Some(list) = bases.child(Kind::Arguments)
        {
            let chained = self.within(id, |builder| {
                let kind = ExprKind::ChainedConstructor {
                    to_base: true,
                    outer: None,
                    arguments: builder.arguments(Some(list), false),
                };
                builder.add_expr(
                    kind,
                    cover(bases.first().unwrap_or(list).span(), list.span()),
                )
            });
            self.unit.methods[id].chained = Some(chained);
        }
    }

    /// The field or property that a record has for one of its components.
    fn component_field(
        &self,
        component: &Parameter,
        kind: FieldKind,
        modifiers: Modifiers,
    ) -> Option<FieldDecl> {
        let local = &self.unit.locals[component.local];
        let ty = local.ty?;
        let mut span = self.unit.type_refs[ty].span;
        span.end = span
            .end
            .max(local.ident.offset + local.ident.name.len() as u32);
        Some(FieldDecl {
            attributes: component.attributes.clone(),
            ..FieldDecl::bare(local.ident, kind, modifiers, ty, span)
        })
    }

    /// Whether one of `methods` has parameters of these types, going by their simple names.
    fn has_signature<'m>(
        &self,
        mut methods: impl Iterator<Item = &'m MethodDecl>,
        parameters: &[Parameter],
    ) -> bool {
        let erased = |parameter: &Parameter| {
            self.unit.locals[parameter.local]
                .ty
                .map(|ty| self.erased(ty))
        };
        methods.any(|method| {
            method
                .parameters
                .iter()
                .map(erased)
                .eq(parameters.iter().map(erased))
        })
    }

    fn erased(&self, ty: TypeRefId) -> (&str, usize) {
        let written = &self.unit.type_refs[ty];
        match written.kind {
            TypeRefKind::Named { name, .. } => (name.as_str(), 0),
            TypeRefKind::Array { element, .. } => {
                let (name, dimensions) = self.erased(element);
                (name, dimensions + 1)
            }
            _ => (self.source(written.span), 0),
        }
    }

    pub(super) fn java_record_members(&mut self, owner: TypeDeclId, list: Node) {
        let components = self.parameters(Some(list));
        let getters = self
            .methods_of(owner)
            .filter(|method| method.parameters.is_empty());
        let written: Set<Name> = getters.map(|method| method.ident.name).collect();
        let hidden = Modifiers::PRIVATE | Modifiers::FINAL | Modifiers::SYNTHETIC;
        for component in &components {
            let Some(field) = self.component_field(component, FieldKind::Field, hidden) else {
                continue;
            };
            let Ident { name, offset } = field.ident;
            if !written.contains(&name) {
                self.add_method(supplied_method(name, offset, Vec::new(), Some(field.ty)));
            }
            self.add_field(field);
        }
        if !self.has_signature(self.constructors_of(owner), &components) {
            self.add_method(self.supplied_constructor(owner, components));
        }
    }

    pub(super) fn csharp_record_members(&mut self, owner: TypeDeclId, list: Node) {
        let components = self.parameters(Some(list));
        let declared = &self.unit.types[owner];
        let offset = declared.ident.offset;
        let fields = declared.fields.iter().map(|&id| &self.unit.fields[id]);
        let fields = fields.filter(|field| !field.modifiers.contains(Modifiers::SYNTHETIC));
        let written: Set<Name> = fields.map(|field| field.ident.name).collect();
        for component in &components {
            let property = self.component_field(component, FieldKind::Property, SUPPLIED);
            if let Some(mut property) =
                property.filter(|field| !written.contains(&field.ident.name))
            {
                let span = property.span;
                self.accessor(&mut property, "get", None, span);
                self.accessor(&mut property, "set", None, span);
                self.add_field(property);
            }
        }
        let name = name!("Deconstruct");
        let namesakes = self
            .methods_of(owner)
            .filter(|method| method.ident.name == name);
        if !components.is_empty() && !self.has_signature(namesakes, &components) {
            let mut parameters = self.copies(&components);
            for parameter in &mut parameters {
                parameter.passing = Passing::Out;
            }
            self.add_method(supplied_method(name, offset, parameters, None));
        }
    }
}
