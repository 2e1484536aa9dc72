//! The value that a variable of each type starts with.

use super::types::plain_primitive;
use super::{Lowerer, Value};
use crate::ir::{Primitive, TypeKind};
use crate::resolve::{Ty, TypeVar};
use crate::translate::gap::{Outcome, gap};
use crate::translate::to_java::constants::Evaluator;
use crate::translate::to_java::survey::{fields_of, is_static_field};
use crate::translate::tree::Expr;

impl Lowerer<'_> {
    /// Whether Java's own zero is the default, so that a field or element needs no code.
    pub fn is_zeroed_by_java(&mut self, ty: &Ty) -> bool {
        match ty {
            Ty::Var(variable) => !self.may_be_value_type(*variable),
            _ => {
                plain_primitive(ty).is_some()
                    || self
                        .default_of(ty)
                        .map_or(true, |zero| zero.is_literal("null"))
            }
        }
    }

    pub(super) fn may_be_value_type(&self, variable: TypeVar) -> bool {
        let program = self.program;
        let is_class = |bound: &Ty| {
            bound.id().is_some_and(|id| {
                program.kind(id) == TypeKind::Class
                    && !["Object", "Enum", "ValueType"].contains(&program.info(id).name.as_str())
            })
        };
        !program
            .declaration_of(variable)
            .is_some_and(|parameter| parameter.must_be_class)
            && !program.bounds(variable).iter().any(is_class)
    }

    pub fn default_of(&mut self, ty: &Ty) -> Outcome<Expr> {
        let program = self.program;
        if let Some(parts) = program.tuple_parts(ty) {
            let zeros: Outcome<Vec<Expr>> =
                parts.iter().map(|part| self.default_of(part)).collect();
            return Ok(Expr::new(self.ty(ty)?, zeros?));
        }
        match ty {
            Ty::Primitive(Primitive::Bool) => Ok(Expr::literal(false)),
            Ty::Primitive(primitive) => Ok(super::numbers::whole_literal(0, *primitive)),
            Ty::Var(variable) if self.may_be_value_type(*variable) => {
                Ok(self.token(ty)?.call("defaultValue", []))
            }
            _ if !program.is_value_type(ty) || program.underlying(ty).is_some() => {
                self.ty(ty).map(|_| Expr::null())
            }
            _ if program.is_enum(ty) => self.enum_constant(ty, 0),
            Ty::Named(id, _) if self.is_translated(*id) => {
                let has_body = |&method| {
                    program.signature(method).parameters.is_empty()
                        && program.method(method).body.is_some()
                };
                let is_initialized = |field| {
                    !is_static_field(program, field) && program.field(field).initializer.is_some()
                };
                if program
                    .declared_methods(*id, crate::name!("<init>"))
                    .iter()
                    .any(has_body)
                    || fields_of(program, *id).any(is_initialized)
                {
                    return gap(
                        "the default of a struct that has initialisers or a constructor without parameters",
                    );
                }
                Ok(Expr::new(
                    self.ty(ty)?,
                    self.tokens_for(&self.variables_of_type(*id), ty.arguments())?,
                ))
            }
            _ => match self.world.input.mappings.facet(program, ty, "default") {
                Some(found) => self.expand_facet(&found, None),
                None => gap(format!(
                    "no mapping for the default of {}",
                    self.full_name(ty)
                )),
            },
        }
    }

    pub(super) fn default_value(&mut self, ty: &Ty) -> Outcome<Value> {
        Ok(Value {
            is_fresh: true,
            ..Value::new(self.default_of(ty)?, ty.clone())
        })
    }

    /// The member of an enum that has this number, by its name if it has one.
    pub(super) fn enum_constant(&mut self, ty: &Ty, number: i128) -> Outcome<Expr> {
        let (input, mapped) = (self.world.input, self.require_mapped(ty)?);
        let mut members = ty
            .id()
            .into_iter()
            .flat_map(|id| fields_of(self.program, id));
        match members.find(|&field| {
            Evaluator::field(input, field).and_then(|value| value.integer()) == Some(number)
        }) {
            Some(field) if self.is_translated(field.owner) => Ok(Expr::from(mapped)
                .member(&self.world.names.fields[&field])
                .fixed()),
            Some(field) => Ok(self.library_field(field, None, ty)?.code),
            None if self.is_java_enum(ty) => gap("a number that no member of its enum has"),
            None => Ok(Expr::from(mapped)
                .call(
                    "of",
                    [super::numbers::whole_literal(
                        number,
                        Evaluator::underlying(input, ty),
                    )],
                )
                .fixed()),
        }
    }
}
