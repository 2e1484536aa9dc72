//! Concatenation and interpolation. C# prints null as nothing, and booleans and fractions in its own way.

use super::{Lowerer, Value};
use crate::ir::{Argument, ExprId, ExprKind};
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
        } else if operand.ty == Ty::Primitive(Primitive::Decimal) {
            support("Text").call("of", [operand.code])
        } else {
            // Java could take the result of a generic method for the `char[]` of another overload.
            Expr::from(java_lang("String")).call("valueOf", [super::numbers::unboxed(operand).code])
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

    /// Whether a value may be one of the client's that takes a format, and so has a second way to give its text.
    fn may_take_format(&self, ty: &Ty) -> bool {
        let classes = &self.world.survey.formattable;
        !classes.is_empty()
            && (matches!(ty, Ty::Var(_))
                || self
                    .program
                    .unlift(ty)
                    .id()
                    .is_some_and(|id| classes.contains(&id)))
    }

    fn formatted(
        &mut self,
        value: Value,
        format: Option<&str>,
        culture: Option<&Expr>,
    ) -> Outcome<Value> {
        self.require_mapped(&value.ty)?;
        let object = self
            .convert(value.for_printing(true), self.program.root_type())?
            .code;
        let arguments = [object, format.map_or(Expr::null(), Expr::string)]
            .into_iter()
            .chain(culture.cloned());
        Ok(self.string(support("Text").call("format", Vec::from_iter(arguments))))
    }

    /// The text that a writer gives a value.
    pub(super) fn written_text(&mut self, value: Value) -> Outcome<Expr> {
        match self.may_take_format(&value.ty) {
            true => Ok(self.formatted(value, None, None)?.code),
            false => self.text(value),
        }
    }

    /// A call that gives an interpolated string its culture, if it is one.
    pub(super) fn text_in_culture(
        &mut self,
        receiver: ExprId,
        callee: ExprId,
        arguments: &[Argument],
    ) -> Outcome<Option<Value>> {
        let kinds = arguments.split_last().map(|(last, rest)| {
            (
                &self.unit.exprs[callee].kind,
                &self.unit.exprs[last.value].kind,
                rest,
            )
        });
        let Some((ExprKind::Member { name, .. }, ExprKind::Interpolated(parts), rest)) = kinds
        else {
            return Ok(None);
        };
        let (owner, mut setup) = (
            self.full_name(self.part.analysis.type_of(receiver)),
            Vec::new(),
        );
        let is_builder = owner == "System.Text.StringBuilder";
        let culture = match (owner.as_str(), name.as_str(), rest) {
            ("System.FormattableString", "Invariant", []) => {
                support("CultureInfo").member("INVARIANT").fixed()
            }
            ("System.String", "Create", [culture])
            | ("System.Text.StringBuilder", "Append" | "AppendLine", [culture]) => {
                let culture = self.value(culture.value)?;
                self.require_mapped(&culture.ty)?;
                self.repeatable(culture, &mut setup)?.code
            }
            _ => return Ok(None),
        };
        let builder = is_builder.then(|| self.value(receiver)).transpose()?;
        let text = self.interpolation(parts, Some(&culture))?.after(setup);
        let Some(builder) = builder else {
            return Ok(Some(text));
        };
        let line_end = (*name == "AppendLine")
            .then(|| Expr::from(java_lang("System")).call("lineSeparator", []));
        Ok(Some(
            [text.code]
                .into_iter()
                .chain(line_end)
                .fold(builder, |builder, part| {
                    builder.map(|code| code.call("append", [part]))
                }),
        ))
    }

    pub(super) fn interpolation(
        &mut self,
        parts: &[InterpolationPart],
        culture: Option<&Expr>,
    ) -> Outcome<Value> {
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
                    let is_cultured = culture.is_some() && !self.program.is_string(&value.ty);
                    if format.is_some() || is_cultured || self.may_take_format(&value.ty) {
                        value = self.formatted(value, format.as_deref(), culture)?;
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
