//! Operators, built in and user-defined.

use super::Walker;
use super::access::{Candidates, Meaning, Use};
use super::argument::{Operand, Operands};
use super::overload::Request;
use crate::base::Name;
use crate::ir::{BinaryOperator, ExprId, ExprKind, Primitive, UnaryOperator};
use crate::name;
use crate::resolve::analysis::{Binding, Role};
use crate::resolve::relate::Fit;
use crate::resolve::ty::Ty;

impl Walker<'_, '_> {
    pub(super) fn unary(
        &mut self,
        id: ExprId,
        operator: UnaryOperator,
        operand: ExprId,
        expected: &Ty,
    ) -> Ty {
        use UnaryOperator::*;
        let program = self.program;
        let method = match operator {
            PreIncrement | PreDecrement | PostIncrement | PostDecrement => {
                return self.place(operand, Use::Update);
            }
            Checked | Unchecked | NotNull | Ref => return self.expression(operand, expected),
            Plus => name!("op_UnaryPlus"),
            Negate => name!("op_UnaryNegation"),
            Complement => name!("op_OnesComplement"),
            Not => name!("op_LogicalNot"),
            Await | Throw | FromEnd | Spread | AddressOf | Dereference => {
                let ty = self.value(operand);
                return match operator {
                    Await => self.awaited(&ty),
                    Spread => self.iterate(&ty, false, None),
                    FromEnd => Ty::INT,
                    _ => Ty::Unknown,
                };
            }
        };
        let ty = self.value(operand);
        match program.unboxed(&ty) {
            Some(Primitive::Bool) => Ty::BOOL,
            Some(Primitive::U32) if operator == Negate => Ty::Primitive(Primitive::I64),
            Some(primitive) => Ty::Primitive(promote(primitive, primitive)),
            None if operator == Not && ty.is_opaque() => Ty::BOOL,
            None => match self.user_operator(id, method, &[program.unlift(&ty)]) {
                Some(result) if program.underlying(&ty).is_some() => program.lift(result),
                result => result.unwrap_or(ty),
            },
        }
    }

    pub(super) fn awaited(&mut self, task: &Ty) -> Ty {
        if *task == Ty::Dynamic {
            return Ty::Dynamic;
        }
        let awaiter = self.implied_call(task, name!("GetAwaiter"), 0, None);
        awaiter
            .and_then(|awaiter| self.implied_call(&awaiter, name!("GetResult"), 0, None))
            .unwrap_or_default()
    }

    fn place(&mut self, id: ExprId, usage: Use) -> Ty {
        match self.meaning(id, usage, &Ty::Unknown) {
            Meaning::Value(ty) => ty,
            _ => Ty::Unknown,
        }
    }

    pub(super) fn assignment(
        &mut self,
        id: ExprId,
        operator: Option<BinaryOperator>,
        target: ExprId,
        value: ExprId,
    ) -> Ty {
        if matches!(
            self.unit.exprs[target].kind,
            ExprKind::Tuple(_) | ExprKind::Declare(_)
        ) {
            let ty = self.value(value);
            self.assign_to(target, &ty);
            return ty;
        }
        let usage = match operator {
            None => Use::Write,
            Some(BinaryOperator::Add) => Use::Subscribe,
            Some(BinaryOperator::Subtract) => Use::Unsubscribe,
            Some(_) => Use::Update,
        };
        let ty = self.place(target, usage);
        let assigned = self.expression(value, &ty);
        if let Some(method) = operator.and_then(operator_method) {
            let program = self.program;
            self.user_operator(
                id,
                method,
                &[program.unlift(&ty), program.unlift(&assigned)],
            );
        }
        ty
    }

    pub(super) fn binary(
        &mut self,
        id: ExprId,
        operator: BinaryOperator,
        left: ExprId,
        right: ExprId,
        expected: &Ty,
    ) -> Ty {
        use BinaryOperator::*;
        let program = self.program;
        if operator == Coalesce {
            let fallback = right;
            let left = self.expression(left, expected);
            let right = self.expression(right, if left == Ty::Unknown { expected } else { &left });
            let present = program.unlift(&left);
            return match program.converts(&right, present) {
                _ if *present == Ty::Unknown => right,
                Fit::No if !self.is_constant_of(fallback, present) => {
                    program.common_type([left, right])
                }
                _ => present.clone(),
            };
        }
        let sides = [left, right];
        let left = self.value(left);
        let right = self.expression(
            right,
            if left.id().is_some() && left != program.string {
                &left
            } else {
                &Ty::Unknown
            },
        );
        let constants = sides.map(|side| self.integer_constant(side));
        let is_comparison = matches!(
            operator,
            Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual | And | Or
        );
        if operator == Add && (left == program.string || right == program.string) {
            let takes_text = |ty: &Ty| {
                ty.id()
                    .into_iter()
                    .flat_map(|id| program.declared_methods(id, name!("op_Addition")))
                    .any(|&method| {
                        program
                            .signature(method)
                            .parameters
                            .contains(&program.string)
                    })
            };
            let own = [&left, &right]
                .into_iter()
                .any(takes_text)
                .then(|| self.user_operator(id, name!("op_Addition"), &[&left, &right]));
            return own.flatten().unwrap_or_else(|| program.string.clone());
        }
        let (first, second) = (program.unlift(&left), program.unlift(&right));
        let result = match (
            operator_method(operator)
                .and_then(|method| self.user_operator(id, method, &[first, second])),
            is_comparison,
        ) {
            (Some(result), true) => return result,
            (None, true) => return Ty::BOOL,
            (Some(result), false) => result,
            (None, false) => self.built_in_result(operator, first, second, constants),
        };
        if first != &left || second != &right {
            program.lift(result)
        } else {
            result
        }
    }

    fn built_in_result(
        &self,
        operator: BinaryOperator,
        left: &Ty,
        right: &Ty,
        constants: [Option<i64>; 2],
    ) -> Ty {
        use BinaryOperator::*;
        let program = self.program;
        match (program.unboxed(left), program.unboxed(right)) {
            (Some(Primitive::Bool), _) | (_, Some(Primitive::Bool)) => Ty::BOOL,
            (Some(left), _) if matches!(operator, ShiftLeft | ShiftRight | UnsignedShiftRight) => {
                Ty::Primitive(promote(left, left))
            }
            (Some(unsigned @ Primitive::U32), _)
                if constants[1].is_some_and(|value| value >= 0) =>
            {
                Ty::Primitive(unsigned)
            }
            (_, Some(unsigned @ Primitive::U32))
                if constants[0].is_some_and(|value| value >= 0) =>
            {
                Ty::Primitive(unsigned)
            }
            (Some(left), Some(right)) => Ty::Primitive(promote(left, right)),
            _ if *left == Ty::Dynamic || *right == Ty::Dynamic => Ty::Dynamic,
            _ if operator == Subtract && program.is_enum(left) && left == right => Ty::INT,
            _ if program.is_enum(right) => right.clone(),
            _ if program.is_enum(left) || program.function_of(left).is_some() => left.clone(),
            _ if matches!(operator, BitAnd | BitOr | BitXor) && left == right => left.clone(),
            _ => Ty::Unknown,
        }
    }

    /// Binds an operator that one of the operands' types declares, and gives its result.
    fn user_operator(&mut self, id: ExprId, name: Name, types: &[&Ty]) -> Option<Ty> {
        let program = self.program;
        if !program.rules.primitives_are_classes {
            return None;
        }
        let mut candidates = Candidates::new();
        for &ty in types
            .iter()
            .filter(|ty| ty.id().is_some() && ***ty != program.string)
        {
            let declared = self.methods_of(ty, name);
            let added: Candidates = declared
                .into_iter()
                .filter(|found| candidates.iter().all(|known| known.method != found.method))
                .collect();
            candidates.extend(added);
        }
        let mut operands: Operands = types.iter().map(|&ty| Operand::typed(ty.clone())).collect();
        let choice = self.choose(&candidates, &mut operands, Request::PLAIN)?;
        let method = choice.applied.usage.method;
        self.bind(id, Binding::Method(method));
        self.record_call(id, Role::Own, Some(&choice));
        if choice.is_certain && program.is_source(method.owner) {
            self.refer_to_method(self.unit.exprs[id].span.start, method, None);
        }
        Some(choice.applied.returns)
    }
}

/// The type in which arithmetic on two numbers is done.
fn promote(left: Primitive, right: Primitive) -> Primitive {
    use Primitive::*;
    let holds = |wide: Primitive, narrow: Primitive| narrow == wide || narrow.widens_to(wide);
    let mut options = [I32, U32, I64, U64, F32, F64, Decimal].into_iter();
    match (left, right) {
        (U64, I8 | I16 | I32 | I64) | (I8 | I16 | I32 | I64, U64) => U64,
        _ => options
            .find(|&wide| holds(wide, left) && holds(wide, right))
            .unwrap_or(left),
    }
}

fn operator_method(operator: BinaryOperator) -> Option<Name> {
    use BinaryOperator::*;
    Some(match operator {
        Add => name!("op_Addition"),
        Subtract => name!("op_Subtraction"),
        Multiply => name!("op_Multiply"),
        Divide => name!("op_Division"),
        Remainder => name!("op_Modulus"),
        ShiftLeft => name!("op_LeftShift"),
        ShiftRight => name!("op_RightShift"),
        UnsignedShiftRight => name!("op_UnsignedRightShift"),
        BitAnd | And => name!("op_BitwiseAnd"),
        BitOr | Or => name!("op_BitwiseOr"),
        BitXor => name!("op_ExclusiveOr"),
        Equal => name!("op_Equality"),
        NotEqual => name!("op_Inequality"),
        Less => name!("op_LessThan"),
        LessOrEqual => name!("op_LessThanOrEqual"),
        Greater => name!("op_GreaterThan"),
        GreaterOrEqual => name!("op_GreaterThanOrEqual"),
        Coalesce => return None,
    })
}
