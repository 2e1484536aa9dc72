//! The mentions of symbols in a file's declarations and expressions.

use super::symbol::{Class, Symbol};
use super::{Locations, Source};
use crate::base::{Name, Span};
use crate::ir::{Attribute, ExprId, ExprKind, Ident, ImportKind, MethodKind, Modifiers, Nesting};
use crate::resolve::{Binding, Callee, MethodId, Node, Reference, Target, Ty};

#[derive(Clone, Copy)]
pub struct Mention<'c> {
    pub symbol: Symbol,
    pub locations: Locations,
    /// Of the name.
    pub span: Span,
    /// Those of the declaration that it is part of.
    pub annotations: &'c [Attribute],
    /// The annotation that it names.
    pub annotation: Option<&'c Attribute>,
    /// What is called or declared.
    pub method: Option<MethodId>,
    pub call: Option<Node<'c>>,
}

impl Mention<'_> {
    pub fn new(symbol: Symbol, locations: Locations, span: Span) -> Self {
        Self {
            symbol,
            locations,
            span,
            annotations: &[],
            annotation: None,
            method: None,
            call: None,
        }
    }
}

pub type Visit<'v, 'c> = dyn FnMut(Mention<'c>) + 'v;

fn span_of(name: Name, offset: u32) -> Span {
    Span {
        start: offset,
        end: offset + name.len() as u32,
    }
}

impl<'c> Source<'c> {
    pub(super) fn visit_declarations(&self, visit: &mut Visit<'_, 'c>) {
        for (id, decl) in self.unit.types.iter() {
            let owner = self.home.type_id(id);
            let class = Class::Declared(owner);
            if decl.nesting != Nesting::Anonymous && !decl.modifiers.contains(Modifiers::SYNTHETIC)
            {
                let span = span_of(decl.ident.name, decl.ident.offset);
                visit(Mention {
                    annotations: &decl.attributes,
                    ..Mention::new(Symbol::Type(class), Locations::CLASS_DECLARATION, span)
                });
            }
            for &method in &decl.methods {
                let written = &self.unit.methods[method];
                let Ident { name, offset } = written.ident;
                if written.kind == MethodKind::Ordinary
                    && !written.modifiers.contains(Modifiers::SYNTHETIC)
                {
                    let symbol = Symbol::Member {
                        receiver: class,
                        declared_in: Some(owner),
                        name,
                    };
                    visit(Mention {
                        annotations: &written.attributes,
                        method: Some(self.home.method_id(id, method)),
                        ..Mention::new(symbol, Locations::METHOD_DECLARATION, span_of(name, offset))
                    });
                }
            }
        }
    }

    pub(super) fn visit_calls(&self, visit: &mut Visit<'_, 'c>) {
        for reference in &self.analysis.references {
            if let (Target::Call(callee), Some(expr)) = (&reference.target, reference.expr) {
                let node =
                    self.code
                        .expression(self.number, reference.within, reference.caller, expr);
                self.visit_call(reference, callee, node, visit);
            }
        }
    }

    fn visit_call(
        &self,
        reference: &Reference,
        callee: &Callee,
        node: Node<'c>,
        visit: &mut Visit<'_, 'c>,
    ) {
        let (method, name) = match callee {
            Callee::Bound { method, .. } | Callee::Likely(method) => {
                (Some(*method), self.code.program.method(*method).ident.name)
            }
            Callee::Placeholder { name, .. }
            | Callee::Inherited { name, .. }
            | Callee::Unknown { name, .. } => (None, *name),
        };
        let mention = |symbol, locations, span| Mention {
            method,
            call: Some(node),
            ..Mention::new(symbol, locations, span)
        };
        if name == crate::name!("<init>") {
            let span = match node.kind() {
                ExprKind::New(new) => new
                    .ty
                    .map_or(span_of(crate::name!("new"), reference.offset), |ty| {
                        self.name_span(ty)
                    }),
                ExprKind::ChainedConstructor { .. } | ExprKind::MethodReference { .. } => Span {
                    start: reference.offset,
                    end: reference.offset,
                },
                _ => return,
            };
            let class = match (method, callee) {
                (Some(method), _) => Class::Declared(method.owner),
                (None, Callee::Placeholder { owner, .. }) => Class::Missing(*owner),
                _ => Class::of(&node.receiver_type()),
            };
            return visit(mention(
                Symbol::Type(class),
                Locations::CONSTRUCTOR_CALL,
                span,
            ));
        }
        // Accessors, operators and the calls that a `foreach` implies are not written by name.
        if node.name() != name.as_str() {
            return;
        }
        let receiver = match (callee, node.receiver()) {
            (Callee::Placeholder { owner, .. }, _) => Class::Missing(*owner),
            (_, Some(receiver)) => Class::of(receiver.ty()),
            (_, None) => Class::of(&node.receiver_type()),
        };
        let span = span_of(name, reference.offset);
        let symbol = Symbol::Member {
            receiver,
            declared_in: method.map(|method| method.owner),
            name,
        };
        visit(mention(symbol, Locations::METHOD_CALL, span));
        if let Some(symbol) = node
            .receiver()
            .and_then(|receiver| self.through(receiver.id, name))
        {
            visit(mention(symbol, Locations::METHOD_CALL, span));
        }
    }

    fn through(&self, receiver: ExprId, name: Name) -> Option<Symbol> {
        match self.analysis.binding_of(receiver) {
            Binding::Field(field)
                if !self.is_java() && !self.code.program.is_source(field.owner) =>
            {
                Some(Symbol::Through(field, name))
            }
            _ => None,
        }
    }

    /// The names in expressions that stand for types, packages and fields.
    pub(super) fn visit_names(&self, visit: &mut Visit<'_, 'c>) {
        let mut is_called = vec![false; self.unit.exprs.len()];
        for expr in self.unit.exprs.items() {
            if let ExprKind::Call { callee, .. } = expr.kind {
                is_called[callee.index()] = true;
            }
        }
        for (id, expr) in self
            .unit
            .exprs
            .iter()
            .filter(|(id, _)| !is_called[id.index()])
        {
            let (receiver, name, offset) = match expr.kind {
                ExprKind::Name { name, .. } => (None, name, expr.span.start),
                ExprKind::Member {
                    receiver,
                    name,
                    name_offset,
                    ..
                } => (Some(receiver), name, name_offset),
                _ => continue,
            };
            let span = span_of(name, offset);
            let ty = self.analysis.type_of(id);
            let owner = || receiver.map(|receiver| Class::of(self.analysis.type_of(receiver)));
            let symbol = match self.analysis.binding_of(id) {
                Binding::Local(_) | Binding::Method(_) => continue,
                Binding::Field(field) => Symbol::Member {
                    receiver: owner().unwrap_or(Class::Declared(field.owner)),
                    declared_in: Some(field.owner),
                    name,
                },
                binding if binding == Binding::Type || names_missing_type(ty, name) => {
                    visit(Mention::new(
                        Symbol::Type(Class::of(ty)),
                        Locations::TYPE,
                        Span {
                            start: expr.span.start,
                            ..span
                        },
                    ));
                    if let Some(receiver) = receiver
                        && let Binding::Namespace(package) = self.analysis.binding_of(receiver)
                    {
                        visit(Mention::new(
                            Symbol::Package(package),
                            Locations::PACKAGE,
                            self.unit.exprs[receiver].span,
                        ));
                    }
                    continue;
                }
                // In C#, nothing tells where a missing namespace ends and its type starts.
                Binding::Namespace(dotted) if !self.is_java() && receiver.is_some() => {
                    visit(Mention::new(
                        Symbol::Type(Class::Missing(dotted)),
                        Locations::TYPE,
                        expr.span,
                    ));
                    continue;
                }
                _ => match owner().or_else(|| self.static_importer(name)) {
                    Some(receiver) if receiver != Class::Unknown => Symbol::Member {
                        receiver,
                        declared_in: None,
                        name,
                    },
                    _ => continue,
                },
            };
            visit(Mention::new(symbol, Locations::FIELD_ACCESS, span));
            if let Some(symbol) = receiver.and_then(|receiver| self.through(receiver, name)) {
                visit(Mention::new(symbol, Locations::FIELD_ACCESS, span));
            }
        }
    }

    /// The missing type from which the file imports a member by this name.
    fn static_importer(&self, name: Name) -> Option<Class> {
        self.unit
            .imports()
            .find(|import| import.kind == ImportKind::StaticMember(name))
            .map(|import| Class::Missing(self.dotted(import.target)))
    }
}

fn names_missing_type(ty: &Ty, name: Name) -> bool {
    matches!(ty, Ty::Missing(full, _) if full.rsplit('.').next() == Some(name.as_str()))
}
