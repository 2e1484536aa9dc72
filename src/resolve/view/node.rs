//! One expression, with what is known about it.

use super::Code;
use crate::base::Name;
use crate::facts::Place;
use crate::ir::{Argument, ExprId, ExprKind, LocalId, Modifiers, Syntax, TypeRefId, Unit};
use crate::resolve::names::Site;
use crate::resolve::{Analysis, Binding, FieldId, Home, MethodId, Ty, TypeId};

#[derive(Clone, Copy)]
pub struct Node<'c> {
    pub code: &'c Code<'c>,
    pub(super) source: u32,
    pub within: TypeId,
    /// The method that it runs in. `None` in an annotation, and where a field's initialiser was
    /// reached from the field.
    pub method: Option<MethodId>,
    pub id: ExprId,
}

impl<'c> Node<'c> {
    pub(super) fn new(
        code: &'c Code<'c>,
        source: u32,
        within: TypeId,
        method: Option<MethodId>,
        id: ExprId,
    ) -> Self {
        Self {
            code,
            source,
            within,
            method,
            id,
        }
    }

    pub fn home(self) -> &'c Home {
        &self.code.program.sources()[self.source as usize]
    }

    pub fn unit(self) -> &'c Unit {
        &self.home().unit
    }

    fn analysis(self) -> &'c Analysis {
        &self.code.model.analyses[self.source as usize]
    }

    /// Another expression of the same method.
    pub fn at(self, id: ExprId) -> Self {
        Self { id, ..self }
    }

    pub fn kind(self) -> &'c ExprKind {
        &self.unit().exprs[self.id].kind
    }

    pub fn ty(self) -> &'c Ty {
        self.analysis().type_of(self.id)
    }

    pub fn binding(self) -> Binding {
        self.analysis().binding_of(self.id)
    }

    /// What a call, creation or method reference is bound to.
    pub fn target(self) -> Option<MethodId> {
        match self.binding() {
            Binding::Method(method) => Some(method),
            _ => None,
        }
    }

    pub fn field(self) -> Option<FieldId> {
        match self.binding() {
            Binding::Field(field) => Some(field),
            _ => None,
        }
    }

    pub fn local(self) -> Option<LocalId> {
        match self.binding() {
            Binding::Local(local) => Some(local),
            _ => None,
        }
    }

    /// Of the name, for a call or a member.
    pub fn place(self) -> Place {
        match self.callee().kind() {
            ExprKind::Member { name_offset, .. } => self.home().place(*name_offset),
            _ => self.home().place(self.unit().exprs[self.id].span.start),
        }
    }

    pub(super) fn callee(self) -> Self {
        match self.kind() {
            ExprKind::Call { callee, .. } => self.at(*callee),
            _ => self,
        }
    }

    /// The last name of a variable, member or call; empty for anything else.
    pub fn name(self) -> &'static str {
        match self.callee().kind() {
            ExprKind::Name { name, .. } | ExprKind::Member { name, .. } => name.as_str(),
            ExprKind::MethodReference { method, .. } => method.name.as_str(),
            _ => "",
        }
    }

    /// What stands before the dot of a call or member, or before an index.
    pub fn receiver(self) -> Option<Self> {
        match self.callee().kind() {
            ExprKind::Member { receiver, .. }
            | ExprKind::MethodReference { receiver, .. }
            | ExprKind::Index {
                receiver: Some(receiver),
                ..
            } => Some(self.at(*receiver)),
            _ => None,
        }
    }

    /// Whether a call or member belongs to the current object, with or without `this` or `super`.
    pub fn is_on_this(self) -> bool {
        self.receiver().is_none_or(|receiver| {
            matches!(receiver.kind(), ExprKind::This(_) | ExprKind::Super(_))
        })
    }

    /// The type that a call or member is looked up in; for a constructor, its class.
    pub fn receiver_type(self) -> Ty {
        let program = self.code.program;
        match (self.kind(), self.receiver()) {
            (ExprKind::New(_), _) => self.ty().clone(),
            (ExprKind::ChainedConstructor { to_base: true, .. }, _) => program
                .header(self.within)
                .superclass
                .clone()
                .unwrap_or_default(),
            (_, Some(receiver)) => receiver.ty().clone(),
            (_, None) => {
                let owner = self
                    .target()
                    .map(|method| method.owner)
                    .or(self.field().map(|field| field.owner));
                let around = program
                    .enclosing(self.within)
                    .find(|&id| owner.is_none_or(|owner| program.extends(id, owner)));
                program.self_type(around.or(owner).unwrap_or(self.within))
            }
        }
    }

    /// Whether the receiver is one of these types, or the method is declared in one.
    pub fn is_call_on(self, patterns: &[&str]) -> bool {
        self.code.is_a(&self.receiver_type(), patterns)
            || self
                .target()
                .is_some_and(|method| self.code.is_a(&Ty::plain(method.owner), patterns))
    }

    fn written_arguments(self) -> &'c [Argument] {
        match self.kind() {
            ExprKind::Call { arguments, .. }
            | ExprKind::ChainedConstructor { arguments, .. }
            | ExprKind::Index { arguments, .. } => arguments,
            ExprKind::New(new) => &new.arguments,
            _ => &[],
        }
    }

    /// As written, so without the receiver of an extension method.
    pub fn arguments(self) -> impl ExactSizeIterator<Item = Self> + DoubleEndedIterator {
        self.written_arguments()
            .iter()
            .map(move |argument| self.at(argument.value))
    }

    pub fn argument(self, index: usize) -> Option<Self> {
        self.arguments().nth(index)
    }

    /// The argument with this label, or else the unlabelled one at this position.
    pub fn labelled(self, label: &str, position: usize) -> Option<Self> {
        let arguments = self.written_arguments();
        let found = arguments
            .iter()
            .find(|argument| argument.label.is_some_and(|name| name.as_str() == label));
        found
            .or(arguments
                .get(position)
                .filter(|argument| argument.label.is_none()))
            .map(|argument| self.at(argument.value))
    }

    /// What a bound call passes for one of its target's parameters.
    pub fn argument_for(self, parameter: usize) -> Option<Self> {
        let method = self.target()?;
        let decl = self.code.program.method(method);
        decl.parameters.get(parameter)?;
        let receiver = self.receiver().filter(|receiver| {
            decl.modifiers.contains(Modifiers::EXTENSION) && receiver.binding() != Binding::Type
        });
        match parameter.checked_sub(usize::from(receiver.is_some())) {
            Some(position) => self.labelled(&self.code.parameter_name(method, parameter), position),
            None => receiver,
        }
    }

    /// A type that is written in this expression.
    pub fn resolve(self, written: TypeRefId) -> Ty {
        let program = self.code.program;
        let part = program
            .parts(self.within)
            .find(|(_, home, _)| std::ptr::eq(*home, self.home()))
            .map_or(0, |(part, ..)| part);
        program.resolve_type(
            Site {
                method: self.method,
                ..program.site_in(self.within, part)
            },
            written,
        )
    }

    /// Those written after the name of a call or member.
    pub fn type_arguments(self) -> Vec<Ty> {
        match self.callee().kind() {
            ExprKind::Name { type_arguments, .. } | ExprKind::Member { type_arguments, .. } => {
                type_arguments.iter().map(|&ty| self.resolve(ty)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The `T` of `T.class` or `typeof(T)`.
    pub fn type_literal(self) -> Option<Ty> {
        match self.kind() {
            ExprKind::TypeOf(written) => Some(self.resolve(*written)),
            _ => None,
        }
    }

    /// The elements of an array or collection written in place; of anything else, itself.
    pub fn items(self) -> Vec<Self> {
        match self.kind() {
            ExprKind::Initializer(items) | ExprKind::Collection(items) => {
                items.iter().map(|&item| self.at(item)).collect()
            }
            ExprKind::NewArray {
                initializer: Some(items),
                ..
            } => self.at(*items).items(),
            _ => vec![self],
        }
    }

    /// The members that an anonymous object or an object initialiser sets.
    pub fn members(self) -> Vec<(Name, Self)> {
        let assigned = |item: Self| match item.kind() {
            ExprKind::Assign { target, value, .. } => {
                Some((Name::from(item.at(*target).name()), item.at(*value)))
            }
            _ => None,
        };
        match self.kind() {
            ExprKind::AnonymousObject(members) => members
                .iter()
                .map(|&(name, value)| (name, self.at(value)))
                .collect(),
            ExprKind::New(new) => new
                .initializer
                .into_iter()
                .flat_map(|items| self.at(items).items())
                .filter_map(assigned)
                .collect(),
            _ => Vec::new(),
        }
    }

    /// This expression and all inside it, parents first.
    pub fn descendants(self) -> impl Iterator<Item = Self> {
        self.inside(Syntax::Expr(self.id))
    }

    pub(super) fn inside(self, root: Syntax) -> impl Iterator<Item = Self> {
        self.unit()
            .descendants(root)
            .filter_map(move |node| match node {
                Syntax::Expr(id) => Some(self.at(id)),
                _ => None,
            })
    }

    /// Whether a call is bound to a method whose body is in the tree.
    pub fn runs_source(self) -> bool {
        let program = self.code.program;
        (self.target())
            .is_some_and(|it| program.is_source(it.owner) && program.method(it).body.is_some())
    }

    /// Whether it names a variable of the method around its anonymous class.
    pub fn is_captured(self) -> bool {
        self.local()
            .zip(self.method)
            .is_some_and(|(local, method)| {
                let declared = self.unit().locals[local].ident.offset;
                !self.code.program.method(method).span.contains(declared)
            })
    }

    /// As part of the method that creates the anonymous classes around it, if there are any.
    pub fn outside_anonymous_classes(mut self) -> Self {
        while let decl = self.code.program.part(self.within, 0).1
            && decl.nesting == crate::ir::Nesting::Anonymous
            && let Some((outer, method)) = decl.outer.zip(decl.enclosing_method)
        {
            let method = self.home().method_id(outer, method);
            (self.within, self.method) = (method.owner, Some(method));
        }
        self
    }
}
