//! Tests of an object's type. Java erases type arguments, so the objects that may be asked for theirs are tagged.

use super::nullables::is_null;
use super::{Lowerer, Value};
use crate::ir::Primitive::*;
use crate::resolve::{Fit, Ty};
use crate::translate::gap::{Outcome, gap};
use crate::translate::to_java::survey::has_fixed_arguments;
use crate::translate::to_java::{java_lang, support};
use crate::translate::tree::{Expr, Type};

impl Lowerer<'_> {
    /// Whether a repeatable value has a type, and the value as that type.
    pub(super) fn type_test(&mut self, subject: &Value, ty: &Ty) -> Outcome<(Expr, Value)> {
        let (program, inner) = (self.program, self.present(subject.clone()));
        if program.subtype(&inner.ty, ty) == Fit::Yes {
            let is_never_null =
                program.is_value_type(&subject.ty) && !self.is_nullable(&subject.ty);
            let test = if is_never_null {
                Expr::literal(true)
            } else {
                is_null(subject).negated()
            };
            return Ok((test, self.convert(inner, ty)?));
        }
        self.require_mapped(&inner.ty)?;
        let inner = match self.world.survey.bindings.may_be_unsigned(&inner.ty) {
            true => self.convert(inner, program.root_type())?,
            false => inner,
        };
        let is_closed = program.is_value_type(&inner.ty)
            || (inner.ty.id())
                .is_some_and(|id| program.modifiers(id).contains(crate::ir::Modifiers::FINAL));
        let object = match ty {
            Ty::Array(..) if inner.ty.id().is_some_and(|id| program.is_interface(id)) => {
                support("ArrayViews").call("unwrapped", [inner.code.clone()])
            }
            _ if is_closed || !inner.ty.arguments().is_empty() => {
                inner.code.clone().cast(java_lang("Object"))
            }
            _ => inner.code.clone(),
        };
        let object = Value::new(object, program.root_type().clone());
        self.note_inexact_test(&inner.ty, ty);
        let asks_for_tags = has_fixed_arguments(ty) && inner.ty.arguments().is_empty();
        let test = match ty {
            Ty::Var(_) | Ty::Primitive(U8 | U16 | U32 | U64) => {
                self.token(ty)?.call("isInstance", [object.code.clone()])
            }
            Ty::Array(element, _) if matches!(**element, Ty::Primitive(U16 | U32 | U64)) => {
                return gap("a test for an array of ushort, uint or ulong");
            }
            _ if let Some(found) = self.world.input.mappings.facet(program, ty, "test") => {
                self.expand_facet(&found, Some(object.clone()))?
            }
            Ty::Named(id, _) if asks_for_tags => {
                let tagged = support("TypeTags").call("is", [object.code.clone(), self.token(ty)?]);
                match program.is_interface(*id) {
                    true => tagged,
                    false => self.class_test(&object.code, ty)?.binary("&&", tagged),
                }
            }
            _ => {
                if !ty.arguments().is_empty() && inner.ty.arguments().is_empty() {
                    self.note("The test does not look at type arguments that are type parameters.");
                }
                self.class_test(&object.code, ty)?
            }
        };
        let narrowed = match program.is_enum(ty) {
            true => Value::new(object.code.cast(self.ty(ty)?), ty.clone()),
            false => self.downcast(object, ty, true)?,
        };
        Ok((
            test,
            Value {
                is_present: true,
                ..narrowed
            },
        ))
    }

    fn note_inexact_test(&mut self, from: &Ty, to: &Ty) {
        let (program, survey) = (self.program, &self.world.survey);
        let is_generic = |ty: &Ty| !program.unlift(ty).arguments().is_empty();
        let is_sequence = |ty: &Ty| {
            ty.id()
                .is_some_and(|id| program.info(id).name == "IEnumerable")
        };
        let fits_arrays = matches!(to, Ty::Array(..))
            || self.is_collection(to) && to.id().is_some_and(|id| program.is_interface(id));
        if matches!(to, Ty::Var(_)) && survey.bindings.may_be(to, is_generic) {
            self.note("The test does not look at the type arguments of what the type parameter stands for.");
        }
        if survey.has_empty_sequences
            && fits_arrays
            && !is_sequence(to)
            && (is_sequence(from) || program.is_root(from))
        {
            self.note("What Enumerable.Empty gives is an array in .NET, and is none here.");
        }
        self.note_shared_tuple(to);
    }

    /// `Tuple` is the rarer of the two, so the note goes where it meets `object`.
    pub(super) fn note_shared_tuple(&mut self, ty: &Ty) {
        if self.is_platform(ty, "System", "Tuple") {
            self.note("As objects, a Tuple and a ValueTuple are one class, and can be equal.");
        }
    }

    /// A library's class may become an interface that others have too, so the test is for what a subclass extends.
    fn class_test(&mut self, object: &Expr, ty: &Ty) -> Outcome<Expr> {
        let base = self.world.input.mappings.facet(self.program, ty, "base");
        let is_collection =
            self.is_collection(ty) && !ty.id().is_some_and(|id| self.program.is_interface(id));
        let classes = match base.filter(|_| is_collection) {
            Some(found) => vec![self.expand_type(&found)?],
            None => self.caught_types(ty)?,
        };
        let tests = (classes.into_iter())
            .map(|class| object.clone().binary("instanceof", erased(class).into()));
        Ok(tests
            .reduce(|any, next| any.binary("||", next))
            .unwrap_or_default())
    }

    fn is_collection(&self, ty: &Ty) -> bool {
        let program = self.program;
        let mut ancestors = ty.id().into_iter().flat_map(|id| program.ancestor_ids(id));
        matches!(ty, Ty::Array(..))
            || !program.is_string(ty) && ancestors.any(|id| program.info(id).name == "IEnumerable")
    }

    /// Records which of the tested generic types a value is, before its static type is lost.
    pub(super) fn tagged(&mut self, value: Value, is_new: bool) -> Value {
        let (program, tested) = (self.program, &self.world.survey.tested_generics);
        let ty = program.unlift(&value.ty).clone();
        let is_tagged = matches!(value.code.bare(), Expr::Call { callee, .. } if matches!(&**callee, Expr::Member(class, ..) if **class == support("TypeTags")));
        let can_be_tagged = matches!(ty, Ty::Named(..) | Ty::Array(..))
            && !program.is_string(&ty)
            && !program.is_enum(&ty);
        if tested.is_empty()
            || !can_be_tagged
            || is_tagged
            || value.is_only_printed
            || value.code.is_function()
            || ty.has_variables() && !is_new
        {
            return value;
        }
        let mut known = Vec::new();
        for &class in tested {
            known.extend(program.as_supertypes(&ty, class));
            // An `IEnumerable<int>` that turns out to be a list is a `List<int>`.
            let declared = program.self_type(class);
            if let Ty::Named(id, arguments) = &ty
                && *id != class
                && (program.as_supertypes(&declared, *id).iter())
                    .any(|way| way.arguments() == declared.arguments())
            {
                known.push(Ty::Named(class, arguments.clone()));
            }
        }
        let is_whole = is_new
            || !ty
                .id()
                .is_some_and(|id| program.is_interface(id) || self.is_translated(id));
        let may_pass_for_one =
            is_whole && self.is_collection(&ty) && tested.iter().any(|&id| !self.is_translated(id));
        let tokens: Outcome<Vec<Expr>> = known.iter().map(|ty| self.token(ty)).collect();
        match tokens {
            Ok(tokens) if !tokens.is_empty() || may_pass_for_one => value.map(|code| {
                support("TypeTags").call(
                    if is_whole { "only" } else { "also" },
                    [vec![code], tokens].concat(),
                )
            }),
            _ => value,
        }
    }
}

/// With `?` for each type argument.
fn erased(class: Type) -> Type {
    let unknown = vec![Type::word("?"); class.arguments().len()];
    class.raw().of(unknown)
}
