//! Joining strings. Java prints null, booleans, reals and collections differently from C#.

use super::super::constants::Constant;
use super::super::support;
use super::{Lowering, Value};
use crate::ir::{BinaryOperator, ExprId, ExprKind, Primitive};
use crate::resolve::Ty;
use crate::translate::gap::{Outcome, gap};
use crate::translate::tree::{Expr, INTERPOLATION, Type};

impl Lowering<'_> {
    pub fn is_concatenation(&self, id: ExprId) -> bool {
        matches!(
            self.unit.exprs[id].kind,
            ExprKind::Binary {
                operator: BinaryOperator::Add,
                ..
            }
        ) && self
            .design
            .program
            .is_string(self.part.analysis.type_of(id))
    }

    pub fn concatenation(&mut self, id: ExprId) -> Outcome<Value> {
        let (mut parts, mut pending) = (Vec::new(), vec![id]);
        while let Some(next) = pending.pop() {
            match self.unit.exprs[next].kind {
                ExprKind::Binary { left, right, .. } if self.is_concatenation(next) => {
                    pending.extend([right, left])
                }
                _ => parts.push(self.standalone(next)?),
            }
        }
        if !self
            .design
            .comparers_of_strings
            .contains(&self.part.home.file())
        {
            return self.joined(parts);
        }
        // Java shares the result if it is a constant, and never otherwise. .NET can give back one of the parts.
        let is_filled = |part: &&Value| matches!(&part.constant, Some(Constant::Text(text)) if !text.is_empty());
        let is_new = parts.iter().filter(is_filled).count() > 1;
        let joined = self.joined(parts)?;
        Ok(match self.constant(id) {
            Some(constant) => joined.map(|_| constant.code()),
            None if is_new => joined,
            None => joined.map(|code| Expr::new(Type::word("string"), [code])),
        })
    }

    /// Whether C#'s `+` prints it as Java's does.
    fn prints_alike(&self, value: &Value) -> bool {
        match value.ty {
            Ty::Primitive(primitive) => {
                !matches!(primitive, Primitive::Bool | Primitive::F32 | Primitive::F64)
            }
            _ => value.is_present && self.design.program.is_string(&value.ty),
        }
    }

    pub fn joined(&mut self, parts: Vec<Value>) -> Outcome<Value> {
        let string = self.design.core("String");
        let is_inline = |part: &Value| {
            !part.code.any(&mut |inner| {
                matches!(
                    inner,
                    Expr::Lambda(..) | Expr::Staged(..) | Expr::Switch(..)
                )
            })
        };
        if parts.iter().filter(|part| !self.prints_alike(part)).count() > 1
            && parts.iter().all(is_inline)
        {
            let holes: Outcome<Vec<Expr>> =
                parts.into_iter().map(|part| self.printable(part)).collect();
            return Ok(Value::new(
                support("JavaText").call("Of", [Expr::List(INTERPOLATION, holes?)]),
                string,
            )
            .present());
        }
        let starts_with_text = parts
            .iter()
            .take(2)
            .any(|part| !matches!(part.ty, Ty::Primitive(_)) || !self.prints_alike(part));
        let mut whole = (!starts_with_text).then(|| Expr::string(""));
        for part in parts {
            let code = if self.prints_alike(&part) {
                part.code
            } else {
                self.text(part)?
            };
            whole = Some(match whole {
                Some(left) => left.binary("+", code),
                None => code,
            });
        }
        Ok(Value::new(whole.unwrap_or_default(), string).present())
    }

    /// What `String.valueOf` gives.
    pub fn text(&mut self, value: Value) -> Outcome<Expr> {
        if value.is_present && self.design.program.is_string(&value.ty) {
            return Ok(value.code);
        }
        Ok(support("Java").call("Str", [self.printable(value)?]))
    }

    fn printable(&mut self, value: Value) -> Outcome<Expr> {
        if self.design.is(&value.ty, "java.util.Date") {
            self.note("Uncommon time zones have this machine's names");
        }
        let ty = match &value.ty {
            Ty::Unknown | Ty::Void => return gap("the type of an expression is not known"),
            Ty::Null => self.design.object(),
            Ty::Array(element, _) if **element == Ty::Primitive(Primitive::Char) => {
                self.design.object()
            }
            Ty::Primitive(_) => value.ty.clone(),
            _ if !value.code.is_function() && !matches!(value.code, Expr::Literal(_)) => {
                return Ok(value.code);
            }
            other => other.clone(),
        };
        Ok(self.exactly(value, &ty)?.code)
    }
}
