//! Chooses the `implicit` or `explicit operator` that a conversion calls.

use super::{Lowerer, Value};
use crate::ir::Primitive;
use crate::name;
use crate::resolve::{Fit, MethodId, Ty};
use crate::translate::to_java::constants::{Constant, fits};

impl Lowerer<'_> {
    /// Whether a value converts with no operator of the client's or a library's.
    fn is_standard(&self, from: &Ty, constant: Option<&Constant>, to: &Ty) -> bool {
        match (from, self.program.unlift(to)) {
            (Ty::Primitive(Primitive::I32), Ty::Primitive(to))
                if *to != Primitive::Char
                    && constant
                        .and_then(Constant::integer)
                        .is_some_and(|number| fits(number, *to)) =>
            {
                true
            }
            (Ty::Primitive(from), Ty::Primitive(to)) => from == to || from.widens_to(*to),
            (_, inner) => {
                self.program.subtype(from, to) == Fit::Yes || self.program.is_same_type(from, inner)
            }
        }
    }

    /// The nearest `implicit` or `explicit operator`, and the type that declares it.
    pub(super) fn user_conversion(
        &self,
        value: &Value,
        to: &Ty,
        is_explicit: bool,
    ) -> Option<(MethodId, Ty)> {
        let (program, from) = (self.program, &value.ty);
        let names = [name!("op_Implicit"), name!("op_Explicit")];
        let mut options = Vec::new();
        for side in [from, program.unlift(to)] {
            for id in side
                .id()
                .into_iter()
                .flat_map(|id| program.ancestor_ids(id))
            {
                let operators = names[..=usize::from(is_explicit)]
                    .iter()
                    .flat_map(|&name| program.declared_methods(id, name));
                for (&operator, owner) in operators.flat_map(|operator| {
                    program
                        .as_supertypes(side, id)
                        .into_iter()
                        .map(move |owner| (operator, owner))
                }) {
                    let signature = program.signature(operator);
                    let [input, output] = [signature.parameters.first()?, &signature.returns]
                        .map(|ty| program.substitute_owner(ty, &owner));
                    let distance = |from: &Ty, constant, to: &Ty| match (from, to) {
                        _ if program.is_same_type(from, program.unlift(to)) => Some(0),
                        (_, Ty::Primitive(primitive)) if self.is_standard(from, constant, to) => {
                            Some(1 + *primitive as usize)
                        }
                        _ if self.is_standard(from, constant, to) => Some(20),
                        (Ty::Primitive(_), Ty::Primitive(_)) if is_explicit => Some(40),
                        _ => None,
                    };
                    if let (Some(before), Some(after)) = (
                        distance(from, value.constant.as_ref(), &input),
                        distance(&output, None, to),
                    ) {
                        options.push(((before, after), operator, owner));
                    }
                }
            }
        }
        options
            .into_iter()
            .min_by_key(|(distances, ..)| *distances)
            .map(|(_, operator, owner)| (operator, owner))
    }
}
