//! Uses of a library's members, through the mappings.

use super::arguments::Passed;
use super::calls::Receiver;
use super::templates::facts;
use super::{Lowerer, Value};
use crate::ir::{Attribute, FieldKind, MethodKind, Primitive};
use crate::resolve::{Call, FieldId, Ty};
use crate::translate::gap::{Outcome, gap};
use crate::translate::mapping::{Argument, Found, Host, Subject, Use};
use crate::translate::names::upper_snake_case;
use crate::translate::to_java::constants::Evaluator;
use crate::translate::to_java::support;
use crate::translate::to_java::survey::fields_of;
use crate::translate::tree::Expr;

impl Lowerer<'_> {
    pub(super) fn library_call(
        &mut self,
        call: &Call,
        receiver: Receiver,
        passed: Vec<Passed>,
        is_unused: bool,
    ) -> Outcome<Value> {
        let (program, method, ty) = (self.program, call.method, self.result_type(call));
        let (decl, mappings) = (program.method(method), self.world.input.mappings);
        if let (Receiver::Base, Some(found)) = (
            &receiver,
            mappings
                .overriding(program, self.class, method)
                .filter(|_| program.is_overridable(method)),
        ) {
            let code = match found.text() {
                "toString" if self.world.library_base(self.class).is_none() => support("TypeToken")
                    .call("ofValue", [self.this()])
                    .call("toString", []),
                "getMessage" => support("Exceptions").call(
                    "messageOr",
                    [
                        self.own_keyword("super").call("getMessage", []),
                        self.this(),
                    ],
                ),
                name => self.own_keyword("super").call(
                    name,
                    Vec::from_iter(passed.into_iter().flat_map(Passed::spread)),
                ),
            };
            return Ok(Value {
                is_boxed: true,
                ..Value::new(code, ty)
            });
        }
        let shares_structs = |id| {
            fields_of(program, id)
                .any(|field| self.world.survey.is_mutable(program.field_type(field)))
        };
        if decl.ident.name == "MemberwiseClone"
            && (self.world.library_base(self.class).is_some()
                || program.ancestor_ids(self.class).any(shares_structs))
        {
            return gap(
                "MemberwiseClone in a class that extends a library's, or holds a struct that changes",
            );
        }
        let mut receiver = self.receiver_value(receiver);
        if let Some(test) = self.equality_of_objects(call, receiver.as_ref(), &passed) {
            return Ok(Value::new(test, ty));
        }
        if let Some(value) = receiver.take() {
            let is_lost = value.ty.id().is_some_and(|class| {
                self.is_translated(class) && !self.world.keeps_supertype(class, method.owner)
            });
            let is_bound = matches!(value.ty, Ty::Var(_))
                && program.is_interface(method.owner)
                && !program.info(method.owner).name.contains("Compar")
                && !program.info(method.owner).name.contains("Equat");
            let is_viewed = matches!(value.ty, Ty::Array(..)) && program.is_interface(method.owner);
            receiver = Some(if is_lost || is_bound || is_viewed {
                self.convert(value, &call.owner)?
            } else {
                value
            });
        }
        let arguments = passed.iter().map(|argument| Argument {
            is_expanded: argument.is_expanded,
            ..facts(&argument.value, &argument.original)
        });
        let receiver_ty = receiver
            .as_ref()
            .map_or(&call.owner, |value| &value.ty)
            .clone();
        let usage = Use {
            receiver: receiver_ty,
            type_arguments: call.type_arguments.clone(),
            arguments: arguments.collect(),
            result: ty.clone(),
            is_unused,
            ..Use::default()
        };
        let found = mappings.member(program, Subject::Method(method), &usage)?;
        self.refuse_hidden_ulong(call, &usage, &found)?;
        if let Some(value) = receiver.as_ref().filter(|value| value.ty.id().is_some()) {
            self.require_mapped(&value.ty.clone())?;
        }
        let is_static = receiver.is_none();
        let mut value = Value::new(self.expand(&found, receiver, passed)?, ty);
        let (declared, owner) = (
            &program.signature(method).returns,
            program.info(method.owner).name,
        );
        value.is_boxed |= matches!(declared, Ty::Var(_))
            || !call.type_arguments.is_empty()
                && value.ty != Ty::BOOL
                && !decl.ident.name.contains("Count");
        if owner == "Enumerable" {
            value = value.map(|code| self.without_needless_arguments(call, code));
        }
        value.is_query = owner == "Enumerable"
            && declared
                .id()
                .is_some_and(|id| program.info(id).name.ends_with("Enumerable"));
        value.is_present = decl.kind == MethodKind::Constructor
            || owner == "String"
            || decl.ident.name == "ToString";
        value.member = decl
            .ident
            .name
            .strip_prefix("get_")
            .filter(|_| is_static)
            .map(Into::into);
        // Reading a static property, such as a culture, may be left out or moved.
        Ok(if value.member.is_some() && value.code.is_simple() {
            value.map(Expr::fixed)
        } else {
            value
        })
    }

    /// Java's `equals` also stands for an `Equals(T)`, which .NET's `Equals(object)` knows nothing of.
    fn equality_of_objects(
        &self,
        call: &Call,
        receiver: Option<&Value>,
        passed: &[Passed],
    ) -> Option<Expr> {
        let program = self.program;
        let first = receiver
            .map(|value| &value.ty)
            .or(passed.first().map(|first| &first.original))?;
        let is_asked = program.is_root(&Ty::plain(call.method.owner))
            && program.method(call.method).ident.name == "Equals";
        let operands = receiver
            .into_iter()
            .chain(passed.iter().map(|argument| &argument.value));
        (is_asked && self.world.survey.equatable_only.contains(&first.id()?)).then(|| {
            support("Equatable").call(
                "areEqualObjects",
                Vec::from_iter(operands.map(|value| value.code.clone())),
            )
        })
    }

    /// Generic code has one translation, which cannot also be the one that a mapping has for `ulong`.
    fn refuse_hidden_ulong(&self, call: &Call, usage: &Use, found: &Found) -> Outcome<()> {
        let (program, bindings) = (self.program, &self.world.survey.bindings);
        let holds_ulong = |ty: &Ty| bindings.may_hold_ulong(ty);
        if self.only_prints(call) && usage.type_arguments.iter().any(holds_ulong) {
            return gap("ulong values are not written as a sequence");
        }
        let is_hidden = |ty: &Ty| ty.has_variables() && holds_ulong(ty);
        if program.is_root(&Ty::plain(call.method.owner))
            || !usage
                .type_arguments
                .iter()
                .chain([&usage.receiver])
                .any(is_hidden)
        {
            return Ok(());
        }
        let as_ulong = |ty: &Ty| {
            ty.map_variables(&|variable| {
                holds_ulong(&Ty::Var(variable)).then_some(Ty::Primitive(Primitive::U64))
            })
        };
        let arguments = usage.arguments.iter().map(|argument| Argument {
            ty: as_ulong(&argument.ty),
            ..argument.clone()
        });
        let exact = Use {
            receiver: as_ulong(&usage.receiver),
            type_arguments: usage.type_arguments.iter().map(as_ulong).collect(),
            arguments: arguments.collect(),
            result: as_ulong(&usage.result),
            ..usage.clone()
        };
        match self
            .world
            .input
            .mappings
            .member(program, Subject::Method(call.method), &exact)
        {
            Ok(other)
                if other.text() == found.text()
                    || program.method(call.method).ident.name == "Equals" =>
            {
                Ok(())
            }
            _ => gap("generic code that orders values which may be ulong"),
        }
    }

    pub(super) fn library_field(
        &mut self,
        field: FieldId,
        receiver: Option<Value>,
        owner: &Ty,
    ) -> Outcome<Value> {
        let (program, input) = (self.program, self.world.input);
        let (decl, ty) = (
            program.field(field),
            program.substitute_owner(program.field_type(field), owner),
        );
        let usage = Use {
            receiver: receiver.as_ref().map_or(owner, |value| &value.ty).clone(),
            result: ty.clone(),
            ..Use::default()
        };
        let (constant, is_static) = (Evaluator::field(input, field), receiver.is_none());
        let code = match (
            input
                .mappings
                .member(program, Subject::Field(field), &usage),
            &constant,
        ) {
            (Ok(found), _) => self.expand_facet(&found, receiver)?,
            _ if decl.kind == FieldKind::EnumConstant => {
                Expr::from(self.require_mapped(&ty)?).member(upper_snake_case(&decl.ident.name))
            }
            (_, Some(constant)) => self.typed_constant(constant.clone(), &ty)?.code,
            (Err(gap), None) => return Err(gap),
        };
        let value = Value::new(if is_static { code.fixed() } else { code }, ty);
        Ok(Value {
            member: Some(decl.ident.name),
            is_present: is_static,
            is_boxed: value.is_boxed || matches!(program.field_type(field), Ty::Var(_)),
            constant,
            ..value
        })
    }

    /// `None` if the attribute has no mapping.
    pub fn annotations(&mut self, attribute: &Attribute) -> Option<Vec<Expr>> {
        let (analysis, mut arguments, mut codes) = (self.part.analysis, Vec::new(), Vec::new());
        for argument in &attribute.arguments {
            let value = match self.unit.exprs[argument.value].kind {
                crate::ir::ExprKind::TypeOf(ty) => Value::new(
                    self.host()
                        .type_form(analysis.written_type(ty), "class")
                        .ok()?,
                    analysis.type_of(argument.value).clone(),
                ),
                _ => self.value(argument.value).ok()?,
            };
            arguments.push(Argument {
                label: argument.label,
                ..facts(&value, &value.ty)
            });
            codes.push(value.code);
        }
        let usage = Use {
            receiver: self.part.analysis.written_type(attribute.ty).clone(),
            arguments,
            ..Use::default()
        };
        self.world
            .input
            .mappings
            .attribute(self.program, &usage)?
            .expand_attributes(&mut self.host(), codes)
            .ok()
    }
}
