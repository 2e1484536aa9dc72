//! Local variables and their names. One that a lambda changes, or that is passed by reference, lives in a `Ref`.

use std::mem::{replace, take};

use super::{Lowerer, Value};
use crate::ir::LocalId;
use crate::resolve::Ty;
use crate::translate::Target;
use crate::translate::gap::{Outcome, gap};
use crate::translate::hoist::name_for;
use crate::translate::names::camel_case;
use crate::translate::to_java::support_type;
use crate::translate::tree::{Expr, Stmt, StmtKind, Type};

#[derive(Clone)]
pub struct Variable {
    /// For a shared one, the code is its `Ref`.
    pub value: Value,
    pub is_shared: bool,
}

pub fn usual_name(name: &str) -> String {
    Target::Java.identifier(&camel_case(name))
}

impl Lowerer<'_> {
    /// A name that nothing else in the member has.
    pub fn temporary(&mut self, hint: &str) -> String {
        let name = self.all_names.fresh(hint);
        self.visible_names.reserve(&name);
        self.final_names.insert(name.clone());
        name
    }

    /// The variable's own name if it can have it, until its block ends.
    pub(super) fn claim(&mut self, local: LocalId) -> String {
        let wish = usual_name(&self.unit.locals[local].ident.name);
        let name = if self.visible_names.has(&wish) {
            self.all_names.claim(&wish)
        } else {
            wish
        };
        self.visible_names.reserve(&name);
        self.all_names.reserve(&name);
        if self.usage.assigned.contains(&local) {
            self.final_names.remove(&name);
        } else {
            self.final_names.insert(name.clone());
        }
        if let Some(names) = self
            .block_names
            .last_mut()
            .filter(|_| !self.function.is_iterator)
        {
            names.push(name.clone());
        }
        name
    }

    pub(super) fn scoped<T>(&mut self, lower: impl FnOnce(&mut Self) -> T) -> T {
        self.block_names.push(Vec::new());
        let result = lower(self);
        for name in self.block_names.pop().unwrap_or_default() {
            // One that is declared ahead of its statement outlives this part of it.
            let is_ahead = self.declarations.iter().any(|declared| matches!(&declared.kind, StmtKind::Local { name: own, .. } if *own == name));
            match self.block_names.last_mut().filter(|_| is_ahead) {
                Some(outer) => outer.push(name),
                None => self.visible_names.release(&name),
            }
        }
        result
    }

    /// Puts before some statements the variables that their expressions declare.
    pub fn declaring(
        &mut self,
        lower: impl FnOnce(&mut Self) -> Outcome<Vec<Stmt>>,
    ) -> Outcome<Vec<Stmt>> {
        let outer = take(&mut self.declarations);
        let lowered = lower(self);
        let mut statements = replace(&mut self.declarations, outer);
        statements.extend(lowered?);
        Ok(statements)
    }

    pub(super) fn bind(&mut self, local: LocalId, value: Value, is_shared: bool) {
        self.variables.insert(local, Variable { value, is_shared });
    }

    pub(super) fn variable(&self, local: LocalId) -> Outcome<Variable> {
        match self.variables.get(&local) {
            Some(variable) => Ok(variable.clone()),
            None => gap("a variable that is used before its declaration"),
        }
    }

    pub(super) fn holder_type(&mut self, ty: &Ty) -> Outcome<Type> {
        Ok(support_type("Ref").of([self.boxed_type(ty)?]))
    }

    /// `first` is not converted yet.
    pub(super) fn declare(
        &mut self,
        local: LocalId,
        ty: &Ty,
        first: Option<Value>,
    ) -> Outcome<Stmt> {
        self.declare_as(local, ty, first, self.usage.is_shared(local))
    }

    pub(super) fn declare_as(
        &mut self,
        local: LocalId,
        ty: &Ty,
        first: Option<Value>,
        is_shared: bool,
    ) -> Outcome<Stmt> {
        let is_present = first.as_ref().is_some_and(|first| first.is_present)
            && !self.usage.emptied.contains(&local);
        let code = match first {
            Some(first) => Some(super::inference::without_array_cast(
                self.stored(first, ty, is_shared)?.code,
            )),
            // A struct's fields may be assigned one by one.
            None if is_shared
                || self.world.survey.is_mutable(ty)
                || self.program.tuple_parts(ty).is_some() =>
            {
                Some(self.unassigned(ty)?)
            }
            None => None,
        };
        let name = self.claim(local);
        let value = Value {
            is_present,
            ..Value::new(Expr::local(&name), ty.clone())
        };
        self.bind(local, value, is_shared);
        if !is_shared {
            return Ok(Stmt::local(self.ty(ty)?, name, code));
        }
        self.final_names.insert(name.clone());
        let holder = self.holder_type(ty)?;
        Ok(Stmt::local(
            holder.clone(),
            name,
            Expr::new(holder, Vec::from_iter(code)),
        ))
    }

    /// What a variable holds until it is assigned, which C# never lets it read.
    pub(super) fn unassigned(&mut self, ty: &Ty) -> Outcome<Expr> {
        if matches!(ty, Ty::Var(_)) {
            Ok(Expr::null())
        } else {
            self.default_of(ty)
        }
    }

    /// Declares a pattern's or an `out` argument's variable before the statement that it is in.
    pub(super) fn declare_ahead(&mut self, local: LocalId, ty: &Ty) -> Outcome<()> {
        let is_shared = self.usage.is_shared(local) || self.usage.captured.contains(&local);
        let mut declaration = self.declare_as(local, ty, None, is_shared)?;
        if let StmtKind::Local {
            name,
            value: value @ None,
            ..
        } = &mut declaration.kind
        {
            self.final_names.remove(name);
            *value = Some(self.unassigned(ty)?);
        }
        self.declarations.push(declaration);
        Ok(())
    }

    /// The same value in a form that may be written several times.
    pub(super) fn repeatable(&mut self, value: Value, setup: &mut Vec<Stmt>) -> Outcome<Value> {
        let is_short = matches!(&value.code, Expr::Index(array, index) if array.is_simple() && index.iter().all(Expr::is_simple));
        if value.code.is_simple() || is_short {
            Ok(value)
        } else {
            self.saved(value, setup)
        }
    }

    /// The same value in a form that no later code can change.
    pub(super) fn saved(&mut self, value: Value, setup: &mut Vec<Stmt>) -> Outcome<Value> {
        if self.is_final(&value.code) {
            return Ok(value);
        }
        let name = self.temporary(name_for(&value.code));
        setup.push(Stmt::local(self.ty(&value.ty)?, &name, value.code));
        Ok(Value {
            code: Expr::local(name),
            is_boxed: !matches!(value.ty, Ty::Primitive(_)),
            ..value
        })
    }

    pub(super) fn is_final(&self, code: &Expr) -> bool {
        match code {
            Expr::Literal(_) | Expr::Fixed(_) => true,
            Expr::Local(name) => self.final_names.contains(name),
            _ => false,
        }
    }

    /// Makes two operands repeatable, keeping the order of their effects.
    pub(super) fn both_repeatable(
        &mut self,
        left: Value,
        right: Value,
        setup: &mut Vec<Stmt>,
    ) -> Outcome<(Value, Value)> {
        let left = if right.code.is_read() {
            self.repeatable(left, setup)?
        } else {
            self.saved(left, setup)?
        };
        Ok((left, self.repeatable(right, setup)?))
    }

    /// A field by its name alone, unless a variable turns out to have that name.
    pub(super) fn unqualified(&mut self, name: &str, qualifier: Expr) -> Expr {
        self.qualifiers.insert(name.to_owned(), qualifier);
        Expr::name(name)
    }

    /// Qualifies the fields that variables hide. It comes last, when all names are known.
    pub fn qualify_fields(&mut self, statements: &mut [Stmt]) {
        self.qualifiers.retain(|name, _| self.all_names.has(name));
        if self.qualifiers.is_empty() {
            return;
        }
        let mut qualify = |part: &mut Expr| match part {
            // A method's name is hidden by no variable.
            Expr::Call { callee, .. } if let Expr::Name(name) = &**callee => {
                **callee = Expr::literal(name)
            }
            Expr::Name(name) if let Some(qualifier) = self.qualifiers.get(name) => {
                *part = qualifier.clone().member(take(name))
            }
            _ => {}
        };
        statements
            .iter_mut()
            .for_each(|statement| statement.visit_expressions_mut(&mut qualify));
    }
}
