//! `instanceof`.

use super::super::design::Access;
use super::super::support;
use super::functions::unwrapped;
use super::{Form, Lowering, Value};
use crate::ir::{ExprId, Pattern, PatternId};
use crate::resolve::{Ty, TypeId};
use crate::translate::gap::{Outcome, gap};
use crate::translate::tree::{Expr, Type};

impl Lowering<'_> {
    /// Whether C#'s own `is` and `catch` tell this type from others as Java's do.
    pub fn is_tested_by_type(&self, ty: &Ty) -> bool {
        self.design
            .input
            .mappings
            .facet(self.design.program, ty, "test")
            .is_none()
            && !self.is_array_of_objects(ty)
            && !self.design.is_delegate(ty)
    }

    /// An array of boxes is one in Java, and is none in .NET.
    fn is_array_of_objects(&self, ty: &Ty) -> bool {
        matches!(ty, Ty::Array(element, _) if self.design.program.is_root(element))
    }

    pub fn is_instance(&mut self, value: Value, ty: &Ty) -> Outcome<Expr> {
        match self
            .design
            .input
            .mappings
            .facet(self.design.program, ty, "test")
        {
            Some(test) => self.expand_facet(&test, value),
            None if self.is_array_of_objects(ty) => {
                Ok(support("JavaArrays").call("HoldsObjects", [value.code]))
            }
            None if let Some(classes) = self.classes_of_function(ty) => {
                Ok(support("Delegates").call("IsAny", [vec![value.code], classes].concat()))
            }
            None => Ok(value.code.binary("is", self.testable(ty)?.into())),
        }
    }

    /// The delegate for one of the JDK's functional interfaces, and the client's types that implement it.
    /// Nothing, if the program makes lambdas of another interface with the same kind of delegate.
    fn classes_of_function(&self, ty: &Ty) -> Option<Vec<Expr>> {
        let (design, program) = (self.design, self.design.program);
        let interface = ty.id().filter(|_| design.is_delegate(ty))?;
        let class = |id| super::super::unbound(design.plain(&design.own_type(id)));
        let is_rival = |&other: &TypeId| {
            !program.extends(other, interface) && class(other) == class(interface)
        };
        let own = (design.input.translated_types())
            .filter(|&id| program.extends(id, interface) && design.as_lambda(id).is_none());
        let own = Vec::from_iter(own);
        let is_out_of_reach = |&id: &TypeId| design.type_access(id) == Access::Private;
        (!design.lambda_targets.iter().any(is_rival) && !own.iter().any(is_out_of_reach)).then(
            || {
                [interface]
                    .into_iter()
                    .chain(own)
                    .map(|id| super::super::type_of(class(id)))
                    .collect()
            },
        )
    }

    fn testable(&self, ty: &Ty) -> Outcome<Type> {
        let (design, program) = (self.design, self.design.program);
        let spelled = design.mapped(ty)?;
        let is_of_library = ty.id().is_some_and(|id| !design.is_translated(id));
        let is_vague_array =
            matches!(ty, Ty::Array(element, _) if design.csharp(element).is_word("object"));
        if is_vague_array
            || is_of_library
                && (!spelled.arguments().is_empty()
                    || design.is_delegate(ty)
                    || spelled.is_word("object") && !program.is_root(ty))
        {
            return gap(format!(
                "no mapping for instanceof {}",
                program.display(&program.erase(ty))
            ));
        }
        Ok(design.plain(ty))
    }

    /// Notes a use of a class that shares its .NET type with another.
    pub fn note_shared_class(&mut self, ty: &Ty) {
        if matches!(ty, Ty::Primitive(_)) {
            self.note("The class of a primitive is that of its box");
        } else if ["java.time.OffsetDateTime", "java.time.ZonedDateTime"]
            .iter()
            .any(|name| self.design.is(ty, name))
        {
            self.note("OffsetDateTime and ZonedDateTime are one class");
        }
    }

    pub fn instance_test(&mut self, operand: ExprId, pattern: PatternId) -> Outcome<Value> {
        let design = self.design;
        let (written, local) = match &self.unit.patterns[pattern] {
            Pattern::Shape {
                ty: Some(ty),
                positional,
                local,
                ..
            } if positional.is_empty() => (self.written(*ty), *local),
            Pattern::Constant(class) => (self.resolved(*class), None),
            _ => return gap("a record pattern"),
        };
        self.note_shared_class(&written);
        let mut value = self.standalone(operand)?;
        if self.may_hide(&value.ty, &written) {
            value = Value::new(unwrapped(value.code), design.object());
        }
        // C# refuses a test that its own types rule out.
        if !design.upcasts(&written, &value.ty) {
            value = self.exactly(value, &design.object())?;
        }
        let Some(local) = local else {
            return Ok(Value::new(self.is_instance(value, &written)?, Ty::BOOL));
        };
        let name = self.name_for(local);
        let declared = |code: Expr, name: &str| {
            code.binary("is", Expr::Declare(Type::word("var"), name.to_owned()))
        };
        let may_become_null =
            design.is_nullable(&written) && self.usage.reassigned.contains(&local);
        if self.is_tested_by_type(&written) && !may_become_null {
            let form = if design.is_nullable(&written) {
                Form::Plain
            } else {
                Form::Exact
            };
            self.bind(
                local,
                &name,
                Value::new(Expr::Nothing, written.clone())
                    .in_form(form)
                    .present(),
            );
            return Ok(Value::new(
                value
                    .code
                    .binary("is", Expr::Declare(self.testable(&written)?, name)),
                Ty::BOOL,
            ));
        }
        let mut conditions = Vec::new();
        if !value.code.is_simple() {
            let subject = self.temporary("subject");
            conditions.push(declared(
                std::mem::replace(&mut value.code, Expr::local(&subject).fixed()),
                &subject,
            ));
        }
        conditions.push(self.is_instance(value.clone(), &written)?);
        conditions.push(declared(self.exactly(value, &written)?.code, &name));
        self.bind(local, &name, Value::new(Expr::Nothing, written).present());
        Ok(Value::new(
            conditions
                .into_iter()
                .reduce(|all, next| all.binary("&&", next))
                .unwrap_or_default(),
            Ty::BOOL,
        ))
    }
}
