//! Uses of a library's members, through the mappings.

use super::arguments::Passed;
use super::calls::Receiver;
use super::numbers::unboxed;
use super::{Lowerer, Value};
use crate::ir::{Attribute, FieldKind, Literal, MethodKind, Primitive};
use crate::resolve::{Call, FieldId, Ty};
use crate::translate::gap::{Outcome, gap};
use crate::translate::mapping::{Argument, Found, Host, Operand, Slot, Subject, Use};
use crate::translate::names::upper_snake_case;
use crate::translate::to_java::constants::{Constant, Evaluator};
use crate::translate::to_java::support;
use crate::translate::to_java::survey::fields_of;
use crate::translate::tree::{Expr, Fragment, Type};

/// Answers one template's questions.
struct Expansion<'l, 'w> {
    lowerer: &'l mut Lowerer<'w>,
    /// What is known of each operand, with its type before conversion.
    operands: Vec<(Slot, Value)>,
}

impl Host for Expansion<'_, '_> {
    fn type_form(&mut self, ty: &Ty, form: &str) -> Outcome<Expr> {
        let lowerer = &mut *self.lowerer;
        Ok(match (form, ty) {
            ("", _) => lowerer.boxed_type(ty)?.into(),
            ("plain", _) => lowerer.ty(ty)?.into(),
            ("raw", _) => lowerer.erasure(ty, true).into(),
            ("class", Ty::Var(_)) => lowerer.token(ty)?.call("javaClass", []),
            ("class", _) => Expr::from(lowerer.boxed_type(ty)?.raw()).member("class"),
            ("name", _) if let Some(name) = lowerer.dotnet_name(ty) => Expr::string(&name),
            ("name", _) => return gap("the name of a generic type at run time"),
            ("token", _) => lowerer.token(ty)?,
            ("maker", _) => lowerer.array_maker(ty)?,
            ("default", _) => lowerer.default_of(ty)?,
            ("rank", Ty::Array(_, rank)) => Expr::literal(rank),
            _ => return gap(format!("a mapping uses the unknown form '{form}'")),
        })
    }

    fn operand_form(&mut self, slot: Slot, code: Expr, form: &str) -> Outcome<Expr> {
        let known = self
            .operands
            .iter()
            .find(|(own, _)| *own == slot)
            .map(|(_, value)| value.clone());
        let value = Value {
            code,
            ..known.unwrap_or_default()
        };
        Ok(match form {
            "maker" if let Ty::Array(element, 1) = &value.ty => {
                self.lowerer.array_maker(element)?
            }
            "zero" if let Ty::Array(element, _) = &value.ty => self.lowerer.default_of(element)?,
            "rank" if let Ty::Array(_, rank) = &value.ty => Expr::literal(rank),
            "maker" | "zero" | "rank" => return gap("an array whose type of element is not known"),
            "written" => self.lowerer.written_text(value)?,
            "exact" => unboxed(value).code,
            "object" => {
                self.lowerer
                    .convert(value, self.lowerer.program.root_type())?
                    .code
            }
            "text" => self.lowerer.text(value)?,
            "seq" if value.is_query => value.code,
            "seq" => support("Seq").call("of", [value.code]),
            "items" => self.lowerer.as_sequence(value)?.0.code,
            _ => return gap(format!("a mapping uses the unknown form '{form}'")),
        })
    }

    fn fresh(&mut self, hint: &str) -> String {
        self.lowerer.temporary(hint)
    }
}

fn facts(value: &Value, ty: &Ty) -> Argument {
    let primitive = if let Ty::Primitive(primitive) = ty {
        *primitive
    } else {
        Primitive::I32
    };
    let constant = value.constant.clone().map(|constant| match constant {
        Constant::Null => Literal::Null,
        Constant::Bool(value) => Literal::Bool(value),
        Constant::Integer(unit) if primitive == Primitive::Char => Literal::Char(unit as u16),
        Constant::Integer(number) => Literal::Integer(number as u64, primitive),
        Constant::Real(digits) => Literal::Real(digits, primitive),
        Constant::Text(text) => Literal::String(text.into()),
    });
    Argument {
        ty: ty.clone(),
        constant,
        member: value.member,
        is_lambda: value.code.is_function(),
        ..Argument::default()
    }
}

impl Lowerer<'_> {
    fn host(&mut self) -> impl Host {
        Expansion {
            lowerer: self,
            operands: Vec::new(),
        }
    }

    pub fn expand_type(&mut self, found: &Found) -> Outcome<Type> {
        found.expand_type(&mut self.host())
    }

    pub fn expand_member(&mut self, found: &Found) -> Outcome<Vec<Fragment>> {
        found.expand_member(&mut self.host())
    }

    pub(super) fn expand_facet(&mut self, found: &Found, receiver: Option<Value>) -> Outcome<Expr> {
        self.expand(found, receiver, Vec::new())
    }

    pub(super) fn expand(
        &mut self,
        found: &Found,
        receiver: Option<Value>,
        passed: Vec<Passed>,
    ) -> Outcome<Expr> {
        let receiver = receiver.map(|value| {
            (
                Slot::This,
                Passed {
                    original: value.ty.clone(),
                    value,
                    is_reference: false,
                    is_expanded: false,
                },
            )
        });
        let (mut known, mut operands) = (Vec::new(), Vec::new());
        let has_receiver = receiver.is_some();
        for (slot, mut argument) in receiver
            .into_iter()
            .chain((0..).map(Slot::Argument).zip(passed))
        {
            let (code, ty) = (std::mem::take(&mut argument.value.code), &argument.value.ty);
            let declared = if argument.is_reference {
                self.holder_type(ty)?
            } else {
                self.ty(ty)?
            };
            // A number that became an object is still a number to Java.
            let keeps_type = self.program.is_root(ty)
                && argument.original != Ty::Primitive(Primitive::U64)
                && code.is_simple() | self.program.is_string(&argument.original);
            let declared = if self.program.is_root(ty) && self.program.is_string(&argument.original)
            {
                self.ty(&argument.original)?
            } else {
                declared
            };
            let ty = if keeps_type || self.is_platform(ty, "System", "Array") {
                argument.original
            } else {
                ty.clone()
            };
            operands.push(Operand {
                value: if self.is_final(&code) {
                    code.fixed()
                } else {
                    code
                },
                ty: Some(declared),
            });
            known.push((
                slot,
                Value {
                    ty,
                    ..argument.value
                },
            ));
        }
        let receiver = has_receiver.then(|| operands.remove(0));
        found.note().into_iter().for_each(|note| self.note(note));
        found.expand(
            &mut Expansion {
                lowerer: self,
                operands: known,
            },
            receiver,
            operands,
        )
    }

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
