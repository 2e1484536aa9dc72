//! The elements of arrays. Where the program could see it, a bad index fails as it does in Java.

use super::super::TARGET;
use super::{Lowering, Value};
use crate::ir::{ExprId, ExprKind, StmtId, Syntax};
use crate::resolve::Ty;
use crate::translate::gap::{Outcome, gap};
use crate::translate::tree::{Expr, Stmt, StmtKind};

fn checked(array: Expr, method: &str, arguments: impl Into<Vec<Expr>>) -> Expr {
    Expr::Importing(
        TARGET.support("JavaArrays"),
        Box::new(array.call(method, arguments)),
    )
}

impl Lowering<'_> {
    /// The array and the index of an expression that names an element.
    pub fn element_parts(&self, id: ExprId) -> Option<(ExprId, ExprId)> {
        match &self.unit.exprs[id].kind {
            ExprKind::Index {
                receiver: Some(array),
                arguments,
                ..
            } if arguments.len() == 1 => Some((*array, arguments[0].value)),
            _ => None,
        }
    }

    /// The array, the index and the element's type.
    fn indexing(&mut self, (array, index): (ExprId, ExprId)) -> Outcome<(Value, Expr, Ty)> {
        let array = self.standalone(array)?;
        let Ty::Array(element, _) = &array.ty else {
            return gap("the type of an array is not known");
        };
        let ty = (**element).clone();
        Ok((array, self.assigned(index, &Ty::INT)?, ty))
    }

    pub fn element(&mut self, parts: (ExprId, ExprId)) -> Outcome<Value> {
        let (array, index, ty) = self.indexing(parts)?;
        let code = match self.needs_check(&array.code, Some(&index)) {
            true => checked(array.code, "GetAt", [index]),
            false => array.code.index(index),
        };
        Ok(Value::new(code, ty))
    }

    /// Java evaluates the value before it checks the index.
    pub fn store_element(&mut self, parts: (ExprId, ExprId), value: ExprId) -> Outcome<Value> {
        let (array, index, ty) = self.indexing(parts)?;
        let value = self.assigned(value, &ty)?;
        let code = match self.needs_check(&array.code, Some(&index)) {
            true => {
                let call = array.code.call("SetAt", [index, value]);
                // A literal or a lambda would not show the type of the elements.
                let is_evident =
                    matches!(ty, Ty::INT | Ty::BOOL) || self.design.program.is_string(&ty);
                let types = Vec::from_iter((!is_evident).then(|| self.design.csharp(&ty)));
                Expr::Importing(TARGET.support("JavaArrays"), Box::new(call.of(types)))
            }
            false => array.code.index(index).assign(value),
        };
        Ok(Value::new(code, ty))
    }

    /// An element that is read and then written.
    pub fn changed_element(&mut self, parts: (ExprId, ExprId)) -> Outcome<Value> {
        let (mut array, mut index, ty) = self.indexing(parts)?;
        if self.needs_check(&array.code, Some(&index)) {
            let mut setup = Vec::new();
            if !array.code.is_read() || !index.is_read() {
                array = self.saved(array, &mut setup);
            }
            index = checked(array.code.clone(), "InRange", [index]);
            array = array.map(|code| code.after(setup));
        }
        Ok(Value::new(array.code.index(index), ty))
    }

    /// Whether an index into an array, a list or a string may be bad, and the program could see how it fails.
    pub fn needs_check(&self, sequence: &Expr, index: Option<&Expr>) -> bool {
        let is_counted = |(own, counter): &(Expr, Expr)| own == sequence && Some(counter) == index;
        self.design.is_observed(self.part.home, self.offset)
            && !self.counters.iter().any(is_counted)
    }

    /// The sequence and the index of a loop like `for (int i = 0; i < items.length; i++)` that changes neither.
    pub fn counter(
        &self,
        (setup, condition, steps): (&[Stmt], Option<&Expr>, &[Expr]),
        body: StmtId,
    ) -> Option<(Expr, Expr)> {
        let (Some(Expr::Binary(index, "<", size)), [Expr::Postfix(stepped, "++")], [first]) =
            (condition, steps, setup)
        else {
            return None;
        };
        let (Expr::Member(sequence, _, name), Expr::Local(counter)) = (size.bare(), &**index)
        else {
            return None;
        };
        let starts_at_zero = matches!(&first.kind, StmtKind::Local { name, value: Some(value), .. } if name == counter && value.is_literal("0"));
        let mut inside = super::usage::Usage::default();
        inside.study(self.design, self.class, Syntax::Stmt(body));
        let is_changed = |local| {
            self.variables
                .get(local)
                .is_some_and(|own| own.code == **index)
        };
        let is_safe = starts_at_zero
            && index == stepped
            && matches!(**sequence, Expr::Fixed(_))
            && (name == "Length" || name == "Count" && !self.may_remove(body))
            && !inside.reassigned.iter().any(is_changed);
        is_safe.then(|| ((**sequence).clone(), (**index).clone()))
    }
}
