//! Concatenation and interpolation. C# prints null as nothing, and booleans and fractions in its own way.

use super::{Lowerer, Value};
use crate::ir::{InterpolationPart, Primitive};
use crate::resolve::Ty;
use crate::translate::gap::Outcome;
use crate::translate::to_java::constants::Constant;
use crate::translate::to_java::{java_lang, support};
use crate::translate::tree::Expr;

impl Lowerer<'_> {
    fn string(&self, code: Expr) -> Value {
        Value::fresh(code, self.program.string_type().clone())
    }

    /// A value that Java's `+` prints as C# would.
    pub(super) fn text_operand(&mut self, value: Value) -> Outcome<Value> {
        let code = match &value.ty {
            Ty::Null => Expr::string(""),
            Ty::Primitive(Primitive::U64) => {
                Expr::from(java_lang("Long")).call("toUnsignedString", [value.code])
            }
            Ty::Primitive(Primitive::Bool | Primitive::F32 | Primitive::F64) => {
                support("Text").call("of", [value.code])
            }
            Ty::Primitive(_) => return Ok(value),
            ty if self.program.is_string(ty) && value.is_present
                || self.program.is_enum(ty) && self.require_mapped(ty).is_ok() =>
            {
                return Ok(value);
            }
            ty => {
                self.require_mapped(ty)?;
                let is_primitive = !value.is_boxed && !self.program.is_string(ty);
                let code = self
                    .convert(value.for_printing(true), self.program.root_type())?
                    .code;
                support("Text").call(
                    "of",
                    [if is_primitive {
                        code.cast(java_lang("Object"))
                    } else {
                        code
                    }],
                )
            }
        };
        Ok(self.string(code))
    }

    /// A string that is never null.
    pub fn text(&mut self, value: Value) -> Outcome<Expr> {
        let operand = self.text_operand(value)?;
        Ok(if self.program.is_string(&operand.ty) {
            operand.code
        } else {
            Expr::from(java_lang("String")).call("valueOf", [operand.code])
        })
    }

    pub(super) fn concatenation(&mut self, parts: Vec<Value>) -> Outcome<Value> {
        let mut parts = parts
            .into_iter()
            .map(|part| self.text_operand(part))
            .collect::<Outcome<Vec<Value>>>()?;
        if !parts
            .iter()
            .take(2)
            .any(|part| self.program.is_string(&part.ty))
        {
            parts.insert(0, self.string(Expr::string("")));
        }
        let joined = parts
            .into_iter()
            .map(|part| part.code)
            .reduce(|text, next| text.binary("+", next));
        Ok(self.string(joined.unwrap_or_default()))
    }

    pub(super) fn interpolation(&mut self, parts: &[InterpolationPart]) -> Outcome<Value> {
        let mut values = Vec::new();
        for part in parts {
            values.push(match part {
                InterpolationPart::Text(text) => self
                    .constant_value(Constant::Text(text.to_string()), self.program.string_type()),
                InterpolationPart::Value {
                    value,
                    alignment,
                    format,
                } => {
                    let mut value = self.value(*value)?;
                    if let Some(format) = format {
                        self.require_mapped(&value.ty)?;
                        let formatted = self
                            .convert(value.for_printing(true), self.program.root_type())?
                            .code;
                        value = self.string(
                            support("Text").call("format", [formatted, Expr::string(format)]),
                        );
                    }
                    if let Some(width) = alignment {
                        let arguments = [self.text(value)?, self.converted(*width, &Ty::INT)?.code];
                        value = self.string(support("Text").call("align", arguments));
                    }
                    value
                }
            });
        }
        self.concatenation(values)
    }
}
