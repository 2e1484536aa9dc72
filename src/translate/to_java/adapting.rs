//! What code that adds to a translation may ask about it.

use super::World;
use super::body::{Lowerer, Shared};
use super::constants::{Constant, Evaluator};
use crate::ir::{Attribute, ExprId};
use crate::resolve::{FieldId, MethodId, Ty, TypeId};
use crate::translate::gap::Outcome;
use crate::translate::tree::{Expr, Type, TypeName};

pub struct JavaNames<'i>(pub(super) World<'i>);

impl JavaNames<'_> {
    pub fn of_type(&self, id: TypeId) -> TypeName {
        self.0.names.types[&id]
    }

    pub fn of_method(&self, id: MethodId) -> &str {
        self.0.names.methods.of(id)
    }

    /// `None` for a property with no field behind it.
    pub fn of_field(&self, id: FieldId) -> Option<&str> {
        self.0.names.fields.get(&id).map(String::as_str)
    }

    /// As a signature in the class `within` writes it.
    pub fn java_type(&self, within: TypeId, ty: &Ty) -> Type {
        Lowerer::new(&self.0, &Shared::default(), within, 0).declared_type(ty, false)
    }

    /// The text of a constant other than null. An enum's member is its number, and a real number has a point.
    pub fn constant(&self, within: TypeId, part: u32, value: ExprId) -> Option<String> {
        let part = self.0.input.part(within, part);
        match Evaluator::new(self.0.input, part.home, part.analysis).value(value)? {
            Constant::Null => None,
            Constant::Bool(flag) => Some(flag.to_string()),
            Constant::Integer(number) => Some(number.to_string()),
            Constant::Real(digits) if digits.contains(['.', 'e', 'E']) => Some(digits.into()),
            Constant::Real(digits) => Some(format!("{digits}.0")),
            Constant::Text(text) => Some(text),
        }
    }

    /// The object that an attribute in one part of a class stands for.
    pub fn attribute(&self, within: TypeId, part: u32, attribute: &Attribute) -> Outcome<Expr> {
        let shared = Shared::default();
        let mut lowerer = Lowerer::new(&self.0, &shared, within, part);
        lowerer.is_static = true;
        lowerer.prepare(attribute.span, []);
        lowerer.guarded(attribute.span, |lowerer| {
            lowerer.attribute_object(attribute)
        })
    }
}
