//! Fills the mappings' templates with lowered values and types.

use super::arguments::Passed;
use super::numbers::unboxed;
use super::{Lowerer, Value};
use crate::ir::{Literal, Primitive};
use crate::resolve::Ty;
use crate::translate::gap::{Outcome, gap};
use crate::translate::mapping::{Argument, Found, Host, Operand, Slot};
use crate::translate::to_java::constants::Constant;
use crate::translate::to_java::support;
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

pub(super) fn facts(value: &Value, ty: &Ty) -> Argument {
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
    pub(super) fn host(&mut self) -> impl Host {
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
}
