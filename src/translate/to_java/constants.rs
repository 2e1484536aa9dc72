//! The values that the C# compiler knows, and the rules for numbers that they share with running code.

use crate::ir::{
    BinaryOperator, ExprId, ExprKind, FieldKind, Literal, Modifiers, Primitive, UnaryOperator,
};
use crate::resolve::{Analysis, Binding, FieldId, Home, Ty};
use crate::translate::Input;

/// Keeps the cost of a long sum linear, and ends a cycle.
const MAX_DEPTH: u8 = 24;

#[derive(Clone, Debug, PartialEq)]
pub enum Constant {
    Null,
    Bool(bool),
    /// Also a character, and an enum's number.
    Integer(i128),
    /// The digits as written.
    Real(Box<str>),
    Text(String),
}

impl Constant {
    pub fn integer(&self) -> Option<i128> {
        if let Self::Integer(value) = self {
            Some(*value)
        } else {
            None
        }
    }

    pub fn of(literal: &Literal) -> Self {
        match literal {
            Literal::Null => Self::Null,
            Literal::Bool(value) => Self::Bool(*value),
            Literal::Char(unit) => Self::Integer((*unit).into()),
            Literal::Integer(bits, primitive) => Self::Integer(wrapped((*bits).into(), *primitive)),
            Literal::Real(digits, _) => Self::Real(digits.clone()),
            Literal::String(text) => Self::Text(text.to_string()),
        }
    }
}

/// The least and greatest value of a whole number type.
pub fn range(primitive: Primitive) -> Option<(i128, i128)> {
    use Primitive::*;
    Some(match primitive {
        I8 => (-0x80, 0x7F),
        U8 => (0, 0xFF),
        I16 => (-0x8000, 0x7FFF),
        U16 | Char => (0, 0xFFFF),
        I32 => (i32::MIN.into(), i32::MAX.into()),
        U32 => (0, u32::MAX.into()),
        I64 => (i64::MIN.into(), i64::MAX.into()),
        U64 => (0, u64::MAX.into()),
        Bool | F32 | F64 | Decimal => return None,
    })
}

pub fn fits(value: i128, primitive: Primitive) -> bool {
    range(primitive).is_some_and(|(least, greatest)| (least..=greatest).contains(&value))
}

pub fn wrapped(value: i128, primitive: Primitive) -> i128 {
    range(primitive).map_or(value, |(least, greatest)| {
        value.wrapping_sub(least).rem_euclid(greatest - least + 1) + least
    })
}

/// The type in which C# computes with two numbers, each of which may be a constant.
pub fn promoted(operands: [(Primitive, Option<i128>); 2]) -> Option<Primitive> {
    use Primitive::*;
    let holds = |wide, (own, constant): (Primitive, Option<i128>)| {
        own == wide
            || own.widens_to(wide)
            || matches!((own, wide), (I32, U32) | (I32 | I64, U64))
                && constant.is_some_and(|value| value >= 0)
    };
    let has = |wanted| operands.iter().any(|(own, _)| *own == wanted);
    let mut options = [I32, U32, I64, U64, F32, F64, Decimal].into_iter();
    options.find(|&wide| {
        operands.into_iter().all(|operand| holds(wide, operand)) && (wide != U32 || !has(I64))
    })
}

#[derive(Clone, Copy)]
pub struct Evaluator<'i> {
    input: &'i Input<'i>,
    home: &'i Home,
    /// A library has none.
    analysis: Option<&'i Analysis>,
    depth: u8,
}

impl<'i> Evaluator<'i> {
    pub fn new(input: &'i Input, home: &'i Home, analysis: &'i Analysis) -> Self {
        Self {
            input,
            home,
            analysis: Some(analysis),
            depth: MAX_DEPTH,
        }
    }

    /// The number type behind an enum.
    pub fn underlying(input: &Input, ty: &Ty) -> Primitive {
        let program = input.program();
        let written =
            |id| Some(program.type_written_in(id, 0, *program.part(id, 0).1.bases.first()?));
        match ty.id().and_then(written).as_ref().unwrap_or(ty) {
            Ty::Primitive(primitive) => *primitive,
            _ => Primitive::I32,
        }
    }

    pub fn field(input: &'i Input, id: FieldId) -> Option<Constant> {
        Self::field_within(input, id, MAX_DEPTH)
    }

    fn field_within(input: &'i Input, id: FieldId, depth: u8) -> Option<Constant> {
        let program = input.program();
        let (home, owner) = program.part(id.owner, id.part);
        if !program.field(id).modifiers.contains(Modifiers::CONST)
            && program.field(id).kind != FieldKind::EnumConstant
        {
            return None;
        }
        // An enum's member with no value follows the one before it.
        let position = owner.fields.iter().position(|&decl| decl == id.decl)?;
        let mut earlier = owner.fields[..=position].iter().rev().zip(0..);
        let Some((initializer, steps)) =
            earlier.find_map(|(&decl, steps)| Some((home.unit.fields[decl].initializer?, steps)))
        else {
            return Some(Constant::Integer(position as i128));
        };
        let analysis = program
            .source_of_part(id.owner, id.part)
            .map(|index| &input.model.analyses[index]);
        match (
            Evaluator {
                input,
                home,
                analysis,
                depth,
            }
            .value(initializer)?,
            program.field_type(id),
        ) {
            (
                Constant::Integer(value),
                Ty::Primitive(Primitive::F32 | Primitive::F64 | Primitive::Decimal),
            ) => Some(Constant::Real(value.to_string().into())),
            (Constant::Integer(value), _) => Some(Constant::Integer(value + steps)),
            (other, _) => Some(other),
        }
    }

    fn number_type(&self, id: ExprId) -> Option<Primitive> {
        let ty = self.analysis?.type_of(id);
        (matches!(ty, Ty::Primitive(_)) || self.input.program().is_enum(ty))
            .then(|| Self::underlying(self.input, ty))
    }

    pub fn value(&self, id: ExprId) -> Option<Constant> {
        let inner = Self {
            depth: self.depth.checked_sub(1)?,
            ..*self
        };
        let whole = |value| {
            Some(Constant::Integer(wrapped(
                value,
                self.number_type(id).filter(|&ty| range(ty).is_some())?,
            )))
        };
        match &self.home.unit.exprs[id].kind {
            ExprKind::Literal(literal) => Some(Constant::of(literal)),
            ExprKind::Name { .. } | ExprKind::Member { .. } => {
                match self.analysis?.binding_of(id) {
                    Binding::Field(field) => Self::field_within(self.input, field, inner.depth),
                    _ => None,
                }
            }
            ExprKind::NameOf(named) => match self.home.unit.exprs[*named].kind {
                ExprKind::Name { name, .. } | ExprKind::Member { name, .. } => {
                    Some(Constant::Text(name.to_string()))
                }
                _ => None,
            },
            ExprKind::Cast { value, .. } => whole(inner.value(*value)?.integer()?),
            ExprKind::Unary { operator, operand } => match (operator, inner.value(*operand)?) {
                (
                    UnaryOperator::Checked | UnaryOperator::Unchecked | UnaryOperator::Plus,
                    value,
                ) => Some(value),
                (UnaryOperator::Not, Constant::Bool(value)) => Some(Constant::Bool(!value)),
                (UnaryOperator::Negate, Constant::Real(digits)) if !digits.starts_with('-') => {
                    Some(Constant::Real(format!("-{digits}").into()))
                }
                (UnaryOperator::Negate, Constant::Integer(value)) => whole(-value),
                (UnaryOperator::Complement, Constant::Integer(value)) => whole(!value),
                _ => None,
            },
            ExprKind::Binary {
                operator,
                left,
                right,
            } => match (inner.value(*right)?, inner.value(*left)?) {
                (Constant::Text(right), Constant::Text(left))
                    if *operator == BinaryOperator::Add =>
                {
                    Some(Constant::Text(left + &right))
                }
                (Constant::Integer(right), Constant::Integer(left))
                    if let Some(holds) = compared(*operator, left, right) =>
                {
                    Some(Constant::Bool(holds))
                }
                (Constant::Integer(right), Constant::Integer(left)) => {
                    whole(computed(*operator, left, right, self.number_type(id)?)?)
                }
                _ => None,
            },
            _ => None,
        }
    }
}

fn computed(operator: BinaryOperator, left: i128, right: i128, ty: Primitive) -> Option<i128> {
    use BinaryOperator::*;
    let count = right
        & if matches!(ty, Primitive::I64 | Primitive::U64) {
            63
        } else {
            31
        };
    Some(match operator {
        Add => left + right,
        Subtract => left - right,
        Multiply => left.wrapping_mul(right),
        Divide => left.checked_div(right)?,
        Remainder => left.checked_rem(right)?,
        ShiftLeft => left << count,
        ShiftRight => left >> count,
        BitAnd => left & right,
        BitOr => left | right,
        BitXor => left ^ right,
        _ => return None,
    })
}

fn compared(operator: BinaryOperator, left: i128, right: i128) -> Option<bool> {
    use BinaryOperator::*;
    Some(match operator {
        Equal => left == right,
        NotEqual => left != right,
        Less => left < right,
        LessOrEqual => left <= right,
        Greater => left > right,
        GreaterOrEqual => left >= right,
        _ => return None,
    })
}
