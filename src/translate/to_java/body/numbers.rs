//! Literals, and conversions between numbers. Unsigned types and `decimal` have no Java primitive.

use super::types::java_names;
use super::{Lowerer, Value};
use crate::ir::Primitive::{self, *};
use crate::resolve::Ty;
use crate::translate::to_java::constants::{Constant, fits, range, wrapped};
use crate::translate::to_java::support;
use crate::translate::tree::{Expr, Type};

pub fn keyword(primitive: Primitive) -> Type {
    Type::word(java_names(primitive)[0])
}

/// Of exactly the Java type that stands for `ty`.
pub fn whole_literal(value: i128, ty: Primitive) -> Expr {
    match ty {
        Decimal if value == 0 || value == 1 => support("Decimal")
            .member(if value == 0 { "ZERO" } else { "ONE" })
            .fixed(),
        Decimal if fits(value, I32) => support("Decimal")
            .call("of", [Expr::literal(value)])
            .fixed(),
        Decimal => real_literal(&value.to_string(), Decimal),
        Char => Expr::character(value as u16),
        I8 | I16 => Expr::literal(value).cast(keyword(ty)).fixed(),
        U64 if !fits(value, I64) => Expr::literal(format!("0x{value:X}L")),
        U32 | I64 | U64 => Expr::literal(format!("{value}L")),
        F32 => Expr::literal(format!("{value}f")),
        F64 => Expr::literal(format!("{value}.0")),
        Bool | U8 | U16 | I32 => Expr::literal(value),
    }
}

pub fn real_literal(digits: &str, ty: Primitive) -> Expr {
    let class = || Expr::from(crate::translate::to_java::java_lang(java_names(ty)[1]));
    match (ty, digits) {
        (Decimal, _) if let Ok(whole) = digits.parse::<i32>() => {
            whole_literal(whole.into(), Decimal)
        }
        (Decimal, _) => support("Decimal")
            .call("of", [Expr::string(digits)])
            .fixed(),
        (_, "NaN") => class().member("NaN").fixed(),
        (_, "inf") => class().member("POSITIVE_INFINITY").fixed(),
        (_, "-inf") => class().member("NEGATIVE_INFINITY").fixed(),
        (F32, _) => Expr::literal(format!("{digits}f")),
        _ if digits.contains(['.', 'e', 'E']) => Expr::literal(digits),
        _ => Expr::literal(format!("{digits}.0")),
    }
}

/// Whether Java itself converts one to the other with no cast, and to the same value.
pub fn widens_in_java(from: Primitive, to: Primitive) -> bool {
    let rank = |primitive| {
        ["byte", "short", "char", "int", "long", "float", "double"]
            .iter()
            .position(|word| *word == java_names(primitive)[0])
    };
    from.widens_to(to) && from != U64 && to != Decimal && rank(from) <= rank(to)
}

/// Keeps the low bits that an unsigned type has.
pub fn masked(code: Expr, ty: Primitive) -> Expr {
    match ty {
        U8 => code.binary("&", Expr::literal("0xFF")),
        U16 => code.binary("&", Expr::literal("0xFFFF")),
        U32 => code.binary("&", Expr::literal("0xFFFFFFFFL")),
        _ => code,
    }
}

/// Throws unless a `long` fits the type.
pub fn checked_narrowing(code: Expr, ty: Primitive) -> Expr {
    let method = match ty {
        I8 => "toSByte",
        U8 => "toByte",
        I16 => "toShort",
        U16 => "toUShort",
        Char => "toChar",
        I32 => "toInt",
        U32 => "toUInt",
        U64 => "notNegative",
        _ => return code,
    };
    support("Checked").call(method, [code])
}

/// As a Java primitive, where it may be an `Integer` or the like.
pub fn unboxed(value: Value) -> Value {
    match super::types::plain_primitive(&value.ty) {
        Some(primitive) if value.is_boxed => Value {
            is_boxed: false,
            ..value.map(|code| code.cast(keyword(primitive)))
        },
        _ => value,
    }
}

impl Lowerer<'_> {
    /// The result has exactly the Java type that stands for `to`.
    pub(super) fn convert_number(&self, value: Value, from: Primitive, to: Primitive) -> Value {
        if from == to {
            return value;
        }
        let constant = value.integer().map(|number| wrapped(number, to));
        let was_boxed = value.is_boxed;
        let is_plain = matches!(&value.code, Expr::Literal(token) if !token.starts_with(['0', '\'']) || token == "0");
        let code = match constant {
            Some(number) if is_plain || to == Decimal && matches!(value.code, Expr::Literal(_)) => {
                whole_literal(number, to)
            }
            _ if from == Decimal => from_decimal(value.code, to),
            _ if to == Decimal => {
                support("Decimal").call(if from == U64 { "ofUnsigned" } else { "of" }, [value.code])
            }
            _ if from == U64 && range(to).is_none() => {
                support("UInt64").call(if to == F32 { "toFloat" } else { "toDouble" }, [value.code])
            }
            _ if range(from).is_none() && range(to).is_some() => {
                self.truncated(unboxed(value).code, to)
            }
            _ if from.widens_to(to)
                || range(to).is_none()
                || value.integer().is_some_and(|number| fits(number, to)) =>
            {
                recast(value, from, to)
            }
            _ if self.is_checked && from == U64 => {
                checked_narrowing(checked_narrowing(value.code, U64), to)
            }
            _ if self.is_checked => checked_narrowing(value.code, to),
            _ if matches!(to, U8 | U16) && java_names(from)[0] == "long" => {
                masked(value.code, to).cast(keyword(to))
            }
            _ if matches!(to, U8 | U16 | U32) => masked(value.code, to),
            _ => recast(value, from, to),
        };
        let constant = constant.map(|number| {
            if range(to).is_some() {
                Constant::Integer(number)
            } else {
                Constant::Real(number.to_string().into())
            }
        });
        Value {
            constant,
            is_boxed: was_boxed && java_names(from) == java_names(to),
            ..Value::new(code, Ty::Primitive(to))
        }
    }

    /// Out of range, .NET gives the nearest `int`, `uint`, `long` or `ulong`, and narrows that.
    fn truncated(&self, code: Expr, to: Primitive) -> Expr {
        match to {
            U64 if self.is_checked => support("Checked").call("truncateUnsigned", [code]),
            _ if self.is_checked => {
                checked_narrowing(support("Checked").call("truncate", [code]), to)
            }
            U64 => support("UInt64").call("saturate", [code]),
            U32 => support("UInt64").call("saturateUInt", [code]),
            _ => masked(code.cast(keyword(to)), to),
        }
    }
}

fn recast(value: Value, from: Primitive, to: Primitive) -> Expr {
    match () {
        _ if java_names(from) == java_names(to) => value.code,
        _ if widens_in_java(from, to) => value.code.cast(keyword(to)),
        _ => unboxed(value).code.cast(keyword(to)),
    }
}

fn from_decimal(code: Expr, to: Primitive) -> Expr {
    let converted =
        |method, code: Expr| support("Convert").call(method, [code.call("truncate", [])]);
    match to {
        F64 => code.call("doubleValue", []),
        F32 => code.call("floatValue", []),
        I32 => code.call("toInt", []),
        U64 => code.call("toUnsignedLong", []),
        I8 => converted("toSignedByte", code),
        U8 => converted("toUnsignedByte", code),
        I16 => converted("toShort", code),
        U16 => converted("toUnsignedShort", code),
        U32 => converted("toUnsignedInt", code),
        _ => checked_narrowing(code.call("toLong", []), to),
    }
}
