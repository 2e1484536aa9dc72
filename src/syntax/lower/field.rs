//! Fields, enum constants, properties, indexers and events.

use super::Builder;
use super::method::body_of;
use super::modifiers::{ACCESS, written_modifiers};
use crate::base::{Name, Span};
use crate::ir::*;
use crate::name;
use crate::syntax::parse::{Kind, Node};

/// The fields of one declaration each get its attributes, and accessors their indexer's parameters.
/// Real code needs a few copies; the bound keeps the cost of any other linear.
const MAX_COPIES: usize = 256;

impl Builder<'_> {
    pub(super) fn fields(&mut self, node: Node) {
        let variables = node.child(Kind::Variables).unwrap_or(node);
        let (kind, mut modifiers) = match node.has_token("event") {
            true => (FieldKind::Event, self.overridable_modifiers(node, false)),
            false => (FieldKind::Field, self.member_modifiers(node)),
        };
        if modifiers.contains(Modifiers::CONST) {
            modifiers |= Modifiers::STATIC;
        } else if self.is_java() && self.is_in_interface() {
            modifiers |= Modifiers::STATIC | Modifiers::FINAL;
        }
        let attributes = self.attributes(node);
        let mut shared = self.type_in(variables.first(), node);
        if node.has_token("fixed") {
            shared = self.add_type_ref(
                TypeRefKind::Pointer(shared),
                self.unit.type_refs[shared].span,
            );
        }
        let mut copies = std::iter::repeat_n(attributes, MAX_COPIES);
        for declarator in variables.all(Kind::Declarator) {
            let Some(name) = declarator.first() else {
                continue;
            };
            let ty = self.with_dimensions(shared, declarator);
            let field = FieldDecl {
                attributes: copies.next().unwrap_or_default(),
                initializer: self.field_initializer(declarator, modifiers),
                ..FieldDecl::bare(self.ident(name), kind, modifiers, ty, node.span())
            };
            self.add_field(field);
        }
    }

    fn field_initializer(&mut self, holder: Node, modifiers: Modifiers) -> Option<ExprId> {
        let value = holder.split("=").1.next()?;
        let method = self.initializer_of(self.owner?, modifiers.contains(Modifiers::STATIC));
        Some(self.within(method, |builder| builder.expression(value)))
    }

    pub(super) fn enum_constant(&mut self, node: Node) {
        let (Some(owner), Some(name)) = (self.owner, node.first()) else {
            return;
        };
        let ty = self.own_type(owner, name.span());
        let mut modifiers = Modifiers::PUBLIC | Modifiers::STATIC;
        let initializer = if self.is_java() {
            modifiers |= Modifiers::FINAL;
            let method = self.initializer_of(owner, true);
            Some(self.within(method, |builder| {
                let kind = builder.construction(node, Some(ty), None);
                builder.add_expr(kind, super::cover(name.span(), node.span()))
            }))
        } else {
            modifiers |= Modifiers::CONST;
            self.field_initializer(node, modifiers)
        };
        let field = FieldDecl {
            attributes: self.attributes(node),
            initializer,
            ..FieldDecl::bare(
                self.ident(name),
                FieldKind::EnumConstant,
                modifiers,
                ty,
                node.span(),
            )
        };
        self.add_field(field);
    }

    pub(super) fn property(&mut self, node: Node) {
        let is_name = |child: &Node| matches!(child.kind, Kind::Identifier | Kind::This);
        let Some(name) = node.children().skip(1).find(is_name) else {
            return;
        };
        let mut ident = self.ident(name);
        let kind = match node.kind {
            Kind::Indexer => {
                ident.name = name!("Item");
                FieldKind::Indexer
            }
            Kind::Event => FieldKind::Event,
            _ => FieldKind::Property,
        };
        let accessors = || node.all(Kind::Accessors).flat_map(Node::children);
        let has_body = accessors()
            .chain([node])
            .any(|part| body_of(part).is_some());
        let modifiers = self.overridable_modifiers(node, has_body);
        let ty = self.type_in(node.first(), node);
        let mut field = FieldDecl {
            attributes: self.attributes(node),
            explicit_interface: self.explicit_interface(node),
            ..FieldDecl::bare(ident, kind, modifiers, ty, node.span())
        };
        if body_of(node).is_some() {
            let getter =
                self.accessor(&mut field, "get", node.child(Kind::Parameters), node.span());
            self.method_body(getter, node);
        }
        for accessor in accessors().take(MAX_COPIES) {
            let is_verb =
                |token: &&str| matches!(*token, "get" | "set" | "init" | "add" | "remove");
            let Some(verb) = accessor.tokens().find(is_verb) else {
                continue;
            };
            let id = self.accessor(
                &mut field,
                verb,
                node.child(Kind::Parameters),
                accessor.span(),
            );
            self.unit.methods[id].attributes = self.attributes(accessor);
            let written = written_modifiers(accessor);
            if written.intersects(ACCESS) {
                self.unit.methods[id].modifiers = (modifiers - ACCESS) | written;
            }
            self.method_body(id, accessor);
        }
        field.initializer = self.field_initializer(node, modifiers);
        self.add_field(field);
    }

    /// Declares an accessor without its body, and links `field` to it.
    pub(super) fn accessor(
        &mut self,
        field: &mut FieldDecl,
        verb: &str,
        indexes: Option<Node>,
        span: Span,
    ) -> MethodDeclId {
        let verb = if verb == "init" { "set" } else { verb };
        let offset = field.ident.offset;
        let mut parameters = self.parameters(indexes);
        if verb != "get" {
            parameters.push(self.implied_parameter(name!("value"), offset, field.ty));
        }
        let name = Name::from(&[verb, "_", &field.ident.name].concat());
        let id = self.add_method(MethodDecl {
            ident: Ident { name, offset },
            kind: MethodKind::Accessor,
            modifiers: field.modifiers,
            parameters,
            returns: (verb == "get").then_some(field.ty),
            explicit_interface: field.explicit_interface,
            span,
            ..MethodDecl::default()
        });
        match verb {
            "get" | "add" => field.getter = Some(id),
            _ => field.setter = Some(id),
        }
        id
    }
}
