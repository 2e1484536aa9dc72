//! What a name after a dot stands for: a field, a property or a group of methods.

use std::rc::Rc;

use super::Walker;
use super::access::{
    Candidates, Group, Meaning, Mention, Receiver, Use, is_type_like, missing_type,
};
use crate::base::Name;
use crate::ir::{ExprId, ExprKind, FieldKind, Ident, Modifiers, TypeKind};
use crate::name;
use crate::resolve::analysis::{Binding, Callee, Target};
use crate::resolve::members::Candidate;
use crate::resolve::names::Entity;
use crate::resolve::ty::{FieldId, Ty, TypeId};

impl<'p> Walker<'p, '_> {
    pub(super) fn member(&mut self, expr: ExprId, usage: Use) -> Meaning {
        let program = self.program;
        let ExprKind::Member {
            receiver,
            name,
            name_offset: offset,
            ref type_arguments,
            null_safe,
        } = self.unit.exprs[expr].kind
        else {
            unreachable!("only members are passed here")
        };
        let mention = Mention {
            expr,
            name,
            offset,
            type_arguments,
            usage,
        };
        let receiver = match self.receiver(receiver, self.unit.exprs[expr].span.start, name) {
            Ok(Receiver::Instance(ty)) if null_safe => {
                Receiver::Instance(program.unlift(&ty).clone())
            }
            Ok(receiver) => receiver,
            Err(namespace) if usage == Use::Call => Receiver::Type(missing_type(&namespace)),
            Err(namespace) => {
                let entity = program.with_arguments(
                    self.site,
                    program.entity_in(self.site, &namespace, mention.wanted()),
                    type_arguments,
                );
                return match entity {
                    Entity::Unknown(full)
                        if program.rules.methods_are_named_apart && is_type_like(name) =>
                    {
                        Meaning::Type(Ty::missing(full))
                    }
                    entity => self.entity_meaning(expr, entity, offset),
                };
            }
        };
        if let Some(meaning) = self.member_of(receiver.clone(), mention) {
            return meaning;
        }
        self.bind(expr, Binding::None);
        match &receiver {
            _ if usage == Use::Call => self.group(receiver, Candidates::new(), mention),
            Receiver::Type(outer @ Ty::Named(..))
                if let Some(ty) = program.member_type(self.site, outer, mention.wanted()) =>
            {
                let entity = program.with_arguments(self.site, Entity::Type(ty), type_arguments);
                self.entity_meaning(expr, entity, offset)
            }
            Receiver::Instance(Ty::Dynamic) => Meaning::Value(Ty::Dynamic),
            Receiver::Instance(ty)
                if program.extensions.contains_key(&name)
                    && !program.is_open(ty)
                    && program.missing_ancestor(ty).is_none() =>
            {
                self.group(receiver, Candidates::new(), mention)
            }
            _ => Meaning::Value(Ty::Unknown),
        }
    }

    /// What stands before `.member`; an error holds a namespace.
    fn receiver(
        &mut self,
        id: ExprId,
        parent_start: u32,
        member: Name,
    ) -> Result<Receiver, Entity> {
        let reference_count = self.analysis.references.len();
        match self.meaning(id, Use::Read, &Ty::Unknown) {
            Meaning::Value(ty) if matches!(self.unit.exprs[id].kind, ExprKind::Super(_)) => {
                Ok(Receiver::Base(ty))
            }
            Meaning::Value(ty)
                if self.has_name_of_type(id, &ty) && self.is_static_member(&ty, member) =>
            {
                self.analysis.references.truncate(reference_count);
                self.entity_meaning(id, Entity::Type(ty.clone()), parent_start);
                Ok(Receiver::Type(ty))
            }
            Meaning::Value(ty)
                if self.has_name_of_type(id, &ty)
                    && self
                        .methods_of(&ty, member)
                        .iter()
                        .any(|candidate| self.program.is_static(candidate.method)) =>
            {
                Ok(Receiver::Implied(ty))
            }
            meaning @ Meaning::Value(_) if self.is_parenthesized(id, parent_start) => {
                Ok(Receiver::Instance(self.as_value(id, meaning)))
            }
            Meaning::Value(ty) => Ok(Receiver::Instance(ty)),
            Meaning::Type(ty) => Ok(Receiver::Type(ty)),
            Meaning::Namespace(namespace) => Err(namespace),
            // A method may share its name with the type or namespace that is meant.
            Meaning::Methods(_) => Ok(Receiver::Instance(Ty::Unknown)),
        }
    }

    pub(super) fn receiver_value(&mut self, id: ExprId, parent_start: u32) -> Ty {
        self.receiver(id, parent_start, Name::default())
            .map(|receiver| receiver.ty().clone())
            .unwrap_or_default()
    }

    /// In `Color.Red`, where `Color` is a property of type `Color`, a static member means the type.
    fn has_name_of_type(&self, id: ExprId, ty: &Ty) -> bool {
        matches!((&self.unit.exprs[id].kind, ty), (ExprKind::Name { name, .. }, Ty::Named(id, _)) if *name == self.program.info(*id).name)
    }

    fn is_static_member(&mut self, ty: &Ty, member: Name) -> bool {
        let program = self.program;
        if let Some((field, _)) = program.find_field(ty, member, self.site.owner) {
            return program.field(field).modifiers.contains(Modifiers::STATIC);
        }
        let methods = self.methods_of(ty, member);
        match methods.is_empty() {
            true => ty
                .id()
                .is_some_and(|id| program.nested.contains_key(&(id, member))),
            false => methods
                .iter()
                .all(|candidate| program.is_static(candidate.method)),
        }
    }

    /// A field or the methods of that name, if the receiver has any.
    pub(super) fn member_of(
        &mut self,
        receiver: Receiver,
        mention: Mention<'p>,
    ) -> Option<Meaning> {
        let program = self.program;
        let is_call = mention.usage == Use::Call;
        if !is_call
            && self.may_be_variable(mention)
            && let Some(value) = self.variable_of(&receiver, mention)
        {
            return Some(value);
        }
        if is_call || !program.rules.methods_are_named_apart {
            let candidates = self.methods_of(receiver.ty(), mention.name);
            if !candidates.is_empty() {
                return Some(self.group(receiver, candidates, mention));
            }
        }
        // Only a delegate can be called, so `list.Count(…)` passes over the property.
        if is_call && self.may_be_variable(mention) {
            let (_, ty) = self.field_of(receiver.ty(), mention.name)?;
            let is_delegate = ty
                .id()
                .is_some_and(|id| program.kind(id) == TypeKind::Delegate);
            if is_delegate || ty.is_opaque() && !program.extensions.contains_key(&mention.name) {
                return self.variable_of(
                    &receiver,
                    Mention {
                        usage: Use::Read,
                        ..mention
                    },
                );
            }
        }
        None
    }

    fn variable_of(&mut self, receiver: &Receiver, mention: Mention) -> Option<Meaning> {
        let (field, ty) = self.field_of(receiver.ty(), mention.name)?;
        self.bind(mention.expr, field.map_or(Binding::None, Binding::Field));
        if let Some(field) = field {
            self.use_field(field, receiver.virtual_on(), mention.offset, mention.usage);
        }
        Some(Meaning::Value(ty))
    }

    /// Reads or writes a member of an object that no expression stands for.
    pub(super) fn field_value(
        &mut self,
        owner: &Ty,
        name: Name,
        offset: u32,
        usage: Use,
    ) -> Option<(Option<FieldId>, Ty)> {
        let (field, ty) = self.field_of(owner, name)?;
        field
            .into_iter()
            .for_each(|field| self.use_field(field, Some(owner), offset, usage));
        Some((field, ty))
    }

    /// Members of tuples, anonymous objects and Java's arrays have a type but no declaration.
    fn field_of(&self, owner: &Ty, name: Name) -> Option<(Option<FieldId>, Ty)> {
        match owner {
            Ty::Shape(shape)
                if let Some(index) = shape.names.iter().position(|&part| part == Some(name)) =>
            {
                Some((None, shape.types[index].clone()))
            }
            Ty::Array(..) if name == name!("length") => Some((None, Ty::INT)),
            _ => self
                .program
                .find_field(owner, name, self.site.owner)
                .map(|(field, ty)| (Some(field), ty)),
        }
    }

    fn use_field(&mut self, id: FieldId, receiver: Option<&Ty>, offset: u32, usage: Use) {
        self.refer(offset, Target::Field(id));
        let field = self.program.field(id);
        let (gets, sets) = match (field.kind, usage) {
            (FieldKind::Event, _) => (usage == Use::Subscribe, usage == Use::Unsubscribe),
            (_, Use::Read | Use::Call) => (true, false),
            (_, Use::Write) => (false, true),
            (_, Use::Update | Use::Subscribe | Use::Unsubscribe) => (true, true),
        };
        for accessor in [field.getter.filter(|_| gets), field.setter.filter(|_| sets)]
            .into_iter()
            .flatten()
        {
            self.refer_to_method(offset, id.accessor(accessor), receiver);
        }
    }

    /// The methods of a value that the current code may call.
    pub(super) fn methods_of(&mut self, receiver: &Ty, name: Name) -> Candidates {
        let program = self.program;
        let mut candidates = Candidates::new();
        for view in program.views(receiver) {
            let Some(id) = view.id() else { continue };
            let nearer_count = candidates.len();
            for declared in self.overloads_of(id, name).iter() {
                let candidate = Candidate {
                    owner: program.supertype_of(&view, &declared.owner),
                    ..*declared
                };
                if program.is_accessible(
                    program.method(candidate.method).modifiers,
                    candidate.method.owner,
                    self.site.owner,
                ) && !candidates[..nearer_count]
                    .iter()
                    .any(|nearer| program.same_parameters(nearer, &candidate))
                {
                    candidates.push(candidate);
                }
            }
        }
        candidates
    }

    fn overloads_of(&mut self, id: TypeId, name: Name) -> Rc<[Candidate]> {
        Rc::clone(
            self.overloads
                .entry((id, name))
                .or_insert_with(|| self.program.overloads(id, name).into()),
        )
    }

    pub(super) fn group(
        &mut self,
        receiver: Receiver,
        candidates: Candidates,
        mention: Mention,
    ) -> Meaning {
        Meaning::Methods(Box::new(Group {
            name: mention.name,
            offset: mention.offset,
            receiver,
            candidates,
            type_arguments: mention
                .type_arguments
                .iter()
                .map(|&argument| self.written_type(argument))
                .collect(),
        }))
    }

    pub(super) fn method_reference(&mut self, receiver: ExprId, method: Ident) -> Meaning {
        let start = self.unit.exprs[receiver].span.start;
        let receiver = self
            .receiver(receiver, start, method.name)
            .unwrap_or_else(|namespace| Receiver::Type(missing_type(&namespace)));
        let candidates = match method.name == name!("<init>") {
            true => self.program.constructors(receiver.ty()).into(),
            false => self.methods_of(receiver.ty(), method.name),
        };
        Meaning::Methods(Box::new(Group {
            name: method.name,
            offset: method.offset,
            receiver,
            candidates,
            type_arguments: Vec::new(),
        }))
    }

    /// Notes a call that has no declaration to bind to.
    pub(super) fn refer_to_undeclared(&mut self, group: &Group, argument_count: usize) {
        let name = group.name;
        let callee = match (
            group.receiver.ty(),
            self.program.missing_ancestor(group.receiver.ty()),
        ) {
            (Ty::Missing(owner, _), _) => Callee::Placeholder {
                owner: *owner,
                name,
            },
            (receiver, Some(owner)) if self.program.is_abridged(receiver) => {
                Callee::Placeholder { owner, name }
            }
            (_, Some(owner)) => Callee::Inherited { owner, name },
            (_, None) => Callee::Unknown {
                name,
                argument_count,
            },
        };
        self.refer(group.offset, Target::Call(callee));
    }
}
