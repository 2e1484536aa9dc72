//! Arrays, whose elements start as their type's default, and indexes that count from the end.

use super::inference::{has_arguments, without_array_cast};
use super::types::plain_primitive;
use super::{Lowerer, Value};
use crate::ir::{BinaryOperator, ExprId, ExprKind, Primitive, UnaryOperator};
use crate::resolve::Ty;
use crate::translate::gap::{Outcome, gap};
use crate::translate::to_java::constants::Constant;
use crate::translate::to_java::support;
use crate::translate::tree::Expr;

/// Whether a `T[]` stands for an array of primitives, which Java cannot pass as one.
pub fn is_boxed_array(declared: &Ty, actual: &Ty) -> bool {
    matches!((declared, actual), (Ty::Array(variable, _), Ty::Array(element, _)) if matches!(**variable, Ty::Var(_)) && plain_primitive(element).is_some())
}

impl Lowerer<'_> {
    pub(super) fn new_array(
        &mut self,
        ty: &Ty,
        sizes: &[ExprId],
        initializer: Option<ExprId>,
    ) -> Outcome<Value> {
        let Ty::Array(element, rank) = ty else {
            return gap("an expression or type that does not resolve");
        };
        if let Some(ExprKind::Initializer(items)) = initializer.map(|id| &self.unit.exprs[id].kind)
        {
            let ty = &if *rank > 1 {
                Ty::array_of(Ty::Array(element.clone(), rank - 1))
            } else {
                ty.clone()
            };
            let values: Outcome<Vec<Value>> = items
                .iter()
                .map(|&item| self.value_for(item, &ty.parts()[0]))
                .collect();
            let array = self.array_of(ty, values?, false)?;
            return self.typed_array(Value {
                ty: Ty::Array(element.clone(), *rank),
                ..array
            });
        }
        let (mut lengths, mut may_lack_rows) = (Vec::new(), false);
        for &size in sizes {
            let size = self.value(size)?;
            may_lack_rows |=
                lengths.len() + 1 < sizes.len() && size.integer().is_none_or(|length| length == 0);
            lengths.push(self.array_index(size)?);
        }
        let code = match &**element {
            Ty::Var(_) if *rank == 1 => self.token(element)?.call("newArray", lengths),
            _ if let Some((variable, depth)) = variable_inside(ty) => {
                lengths.insert(0, Expr::literal(depth));
                self.token(variable)?
                    .call("newArrays", lengths)
                    .of([self.ty(ty)?])
            }
            _ => {
                let class = self.ty(ty)?.raw();
                let code = if may_lack_rows {
                    lengths.insert(0, Expr::from(class).member("class"));
                    support("ArrayViews").call("newGrid", lengths)
                } else {
                    Expr::NewArray {
                        ty: class,
                        sizes: lengths,
                        items: Vec::new(),
                    }
                };
                if self.is_zeroed_by_java(element) {
                    code
                } else {
                    support("ArrayViews").call("filled", [code, self.default_of(element)?])
                }
            }
        };
        self.typed_array(Value::fresh(code, ty.clone()))
    }

    pub(super) fn typed_array(&mut self, array: Value) -> Outcome<Value> {
        match has_arguments(&self.ty(&array.ty)?) {
            true => self.with_cast(array),
            false => Ok(array),
        }
    }

    /// With `is_spread`, the items are for a generic method's variadic parameter, and so are boxed.
    pub(super) fn array_of(
        &mut self,
        ty: &Ty,
        values: Vec<Value>,
        is_spread: bool,
    ) -> Outcome<Value> {
        let element = ty.parts().first().unwrap_or(&Ty::Unknown);
        let item = |value| match element {
            Ty::Primitive(Primitive::U8) if !is_spread => self.byte_element(value),
            _ => {
                let value = self.stored(value, element, is_spread)?;
                // Java makes only raw arrays, which tell a lambda nothing of its types.
                let is_untyped =
                    !is_spread && !element.arguments().is_empty() && needs_target(&value.code);
                Ok(if is_untyped {
                    self.with_cast(value)?.code
                } else if is_spread {
                    value.code
                } else {
                    without_array_cast(value.code)
                })
            }
        };
        let items = values
            .into_iter()
            .map(item)
            .collect::<Outcome<Vec<Expr>>>()?;
        let code = match element {
            Ty::Var(_) if !is_spread => self.token(element)?.call("arrayOf", items),
            _ => Expr::NewArray {
                ty: self.ty(ty)?.raw(),
                sizes: Vec::new(),
                items,
            },
        };
        Ok(Value::fresh(code, ty.clone()))
    }

    /// A function from a length to a new array.
    pub(super) fn array_maker(&mut self, element: &Ty) -> Outcome<Expr> {
        let whole = self.ty(&Ty::array_of(element.clone()))?;
        let ty = whole.raw();
        let maker = match element {
            Ty::Var(_) => Expr::Member(Box::new(self.token(element)?), "::", "newArray".into()),
            _ if variable_inside(element).is_some() => {
                return gap("an array of arrays of a type parameter");
            }
            _ if self.is_zeroed_by_java(element) => {
                Expr::Member(Box::new(ty.into()), "::", "new".into())
            }
            _ => {
                let length = self.temporary("length");
                let array = Expr::NewArray {
                    ty,
                    sizes: vec![Expr::local(&length)],
                    items: Vec::new(),
                };
                let filled =
                    support("ArrayViews").call("filled", [array, self.default_of(element)?]);
                Expr::lambda(
                    [length],
                    vec![crate::translate::tree::Stmt::returning(filled)],
                )
            }
        };
        // Java learns the array's type only from a constructor's reference, and then without its arguments.
        let is_untyped = has_arguments(&whole) || matches!(maker, Expr::Lambda(..));
        let function = crate::translate::tree::Type::named("java.util.function", "IntFunction");
        Ok(if is_untyped {
            maker.cast(function.of([whole]))
        } else {
            maker
        })
    }

    pub(super) fn array_index(&mut self, index: Value) -> Outcome<Expr> {
        match index.ty {
            Ty::Primitive(Primitive::U32 | Primitive::I64 | Primitive::U64)
                if index.constant.is_none() =>
            {
                Ok(support("Checked").call("toInt", [index.code]))
            }
            Ty::Primitive(Primitive::Char) => Ok(index.code),
            _ => Ok(self.conversion(index, &Ty::INT, true)?.code),
        }
    }

    pub(super) fn is_from_end_or_range(&self, id: ExprId) -> bool {
        matches!(
            self.unit.exprs[id].kind,
            ExprKind::Range { .. }
                | ExprKind::Unary {
                    operator: UnaryOperator::FromEnd,
                    ..
                }
        )
    }

    pub(super) fn length_of(&mut self, whole: &Value) -> Outcome<Value> {
        self.property(whole, crate::name!("Length"))
            .or_else(|_| self.property(whole, crate::name!("Count")))
    }

    pub(super) fn index_value(&mut self, id: ExprId, whole: &Value) -> Outcome<Value> {
        let ExprKind::Unary {
            operator: UnaryOperator::FromEnd,
            operand,
        } = self.unit.exprs[id].kind
        else {
            return self.value(id);
        };
        let (length, distance) = (self.length_of(whole)?, self.value(operand)?);
        self.binary(None, BinaryOperator::Subtract, length, distance)
    }

    pub(super) fn slice(
        &mut self,
        whole: Value,
        start: Option<ExprId>,
        end: Option<ExprId>,
    ) -> Outcome<Value> {
        let mut setup = Vec::new();
        let start = start.map_or(
            Ok(self.constant_value(Constant::Integer(0), &Ty::INT)),
            |start| self.index_value(start, &whole),
        )?;
        let start = self.repeatable(start, &mut setup)?;
        let end = match end {
            Some(end) => self.index_value(end, &whole)?,
            None => self.length_of(&whole)?,
        };
        Ok(self.part_of(whole, start, end)?.after(setup))
    }

    pub(super) fn item_of(&mut self, whole: &Value, index: Value) -> Outcome<Value> {
        let Ty::Array(element, 1) = &whole.ty else {
            let name = if self.program.is_string(&whole.ty) {
                "get_Chars"
            } else {
                "get_Item"
            };
            return self.call_named(whole, name, vec![index]);
        };
        let code = whole.code.clone().index(index.code);
        let is_signed = **element == Ty::Primitive(Primitive::U8);
        Ok(Value::new(
            if is_signed {
                super::numbers::masked(code, Primitive::U8)
            } else {
                code
            },
            (**element).clone(),
        ))
    }

    /// `start` must be repeatable.
    pub(super) fn part_of(&mut self, whole: Value, start: Value, end: Value) -> Outcome<Value> {
        if matches!(whole.ty, Ty::Array(..)) {
            return Ok(Value::fresh(
                support("ArrayViews").call("slice", [whole.code, start.code, end.code]),
                whole.ty,
            ));
        }
        let length = if start.integer() == Some(0) {
            end
        } else {
            self.binary(None, BinaryOperator::Subtract, end, start.clone())?
        };
        let name = if self.program.is_string(&whole.ty) {
            "Substring"
        } else if self.is_span(&whole.ty) {
            "Slice"
        } else {
            "GetRange"
        };
        self.call_named(&whole, name, vec![start, length])
    }
}

/// The type parameter that an array's innermost elements have, and how many indexes lead to them.
fn variable_inside(ty: &Ty) -> Option<(&Ty, usize)> {
    match ty {
        Ty::Var(_) => Some((ty, 0)),
        Ty::Array(element, rank) => {
            variable_inside(element).map(|(variable, depth)| (variable, depth + *rank as usize))
        }
        _ => None,
    }
}

/// Generic code holds an `Integer[][]` where its caller has an `int[][]`, and neither is copied into the other.
pub fn refuse_boxed_grid(declared: &Ty, mut actual: &Ty) -> Outcome<()> {
    let mut inner = declared;
    while let (Ty::Array(own, _), Ty::Array(element, _)) = (inner, actual) {
        (inner, actual) = (own, element);
    }
    match variable_inside(declared) {
        Some((_, 2..)) if plain_primitive(actual).is_some() => {
            gap("a generic array of arrays of a primitive type, outside its generic code")
        }
        _ => Ok(()),
    }
}

fn needs_target(code: &Expr) -> bool {
    code.is_function()
        || matches!(code.bare(), Expr::Conditional(_, then, otherwise) if needs_target(then) || needs_target(otherwise))
}
