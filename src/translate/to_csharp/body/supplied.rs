//! The methods that the language itself supplies.

use super::super::support;
use super::call::{Invocation, Receiver};
use super::functions::Needs;
use super::members::member_of;
use super::{Lowering, Value};
use crate::ir::MethodKind;
use crate::resolve::Ty;
use crate::translate::gap::Outcome;
use crate::translate::tree::Expr;

impl Lowering<'_> {
    /// The methods of enums and arrays, and `clone`.
    pub fn of_language(&mut self, call: &Invocation) -> Outcome<Option<Value>> {
        let (design, program, method) = (self.design, self.design.program, call.method);
        let decl = program.method(method);
        let returns = || design.reify(&program.signature(method).returns);
        let value = match (
            decl.ident.name.as_str(),
            &call.receiver,
            &call.arguments[..],
        ) {
            ("clone", Receiver::Object(array), []) if matches!(array.ty, Ty::Array(..)) => array
                .clone()
                .map(|code| code.call("Clone", []).cast(design.csharp(&array.ty))),
            ("clone", Receiver::Super, []) if design.is_named(method.owner, "java.lang.Object") => {
                let copy = Expr::name("MemberwiseClone").apply([]);
                let code = match design.may_be_cloneable(self.class) {
                    true => copy,
                    false => support("Java").call("RefuseClone", [Expr::this()]),
                };
                Value::new(code, design.object())
            }
            (name @ ("name" | "ordinal"), Receiver::Object(constant), [])
                if design.is_named(method.owner, "java.lang.Enum")
                    && constant.ty.id().is_some_and(|id| id != method.owner) =>
            {
                let code = match (design.is_nullable(&constant.ty), name) {
                    (true, "name") => self.unlifted(constant.clone())?.call("ToString", []),
                    (true, _) => self
                        .unlifted(constant.clone())?
                        .cast(design.csharp(&Ty::INT)),
                    (false, _) => member_of(
                        constant.code.clone(),
                        if name == "name" { "Name" } else { "Ordinal" },
                    ),
                };
                Value::new(code, returns()).present()
            }
            ("values", _, [])
                if design.is_enum(method.owner) && decl.kind == MethodKind::Ordinary =>
            {
                Value::new(
                    support("Enums")
                        .call("Values", [])
                        .of([design.mapped(&Ty::plain(method.owner))?]),
                    returns(),
                )
            }
            ("valueOf", _, [name])
                if design.is_enum(method.owner)
                    && program.is_string(&program.signature(method).parameters[0]) =>
            {
                let name = self.passed(name.clone(), &design.core("String"), Needs::default())?;
                Value::new(
                    support("Enums")
                        .call("ValueOf", [name.code])
                        .of([design.mapped(&returns())?]),
                    returns(),
                )
            }
            _ => return Ok(None),
        };
        Ok(Some(value))
    }
}
