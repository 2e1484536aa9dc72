//! Where Java would infer other type arguments than C# did, they are written out.

use super::Lowerer;
use crate::resolve::{Call, Ty};
use crate::translate::tree::{Expr, Type};

/// `new List[2]` says nothing of its type arguments, and so has a cast until a variable takes it.
pub fn without_array_cast(code: Expr) -> Expr {
    match code {
        Expr::Cast(Type::Array(element), array)
            if has_arguments(&element) && is_new_array(&array) =>
        {
            *array
        }
        code => code,
    }
}

pub fn has_arguments(ty: &Type) -> bool {
    *ty != ty.raw()
}

fn is_new_array(code: &Expr) -> bool {
    match code {
        Expr::Call { arguments, .. } => {
            matches!(arguments.first(), Some(Expr::NewArray { sizes, .. }) if !sizes.is_empty())
        }
        _ => matches!(code, Expr::NewArray { .. }),
    }
}

impl Lowerer<'_> {
    /// Whether all Java code for a value of this type has the same Java type. A new `List` is a `StrictList`.
    fn has_one_java_type(&self, ty: &Ty) -> bool {
        let heirs = ty
            .id()
            .and_then(|id| self.world.survey.descendants.get(&id));
        self.program.is_value_type(ty)
            || self.program.is_string(ty)
            || matches!(ty, Ty::Shape(_) | Ty::Var(_))
            || heirs.is_some_and(|heirs| heirs.len() == 1) && !self.is_delegate(ty)
    }

    /// Java learns nothing from a lambda until it has chosen an overload for the call around this one.
    pub(super) fn infers_alike(&self, call: &Call) -> bool {
        let parameters = &self.program.signature(call.method).parameters;
        let variables = self.variables_of_method(call.method);
        variables
            .into_iter()
            .zip(self.type_arguments(call))
            .all(|(variable, argument)| {
                let mut mentions = parameters
                    .iter()
                    .filter(|ty| ty.contains(&mut |part| *part == Ty::Var(variable)));
                self.world.has_token(variable)
                    || mentions.any(|ty| {
                        !self.is_delegate(ty)
                            && (self.has_one_java_type(&argument) || !matches!(ty, Ty::Var(_)))
                    })
            })
    }

    /// The mappings of LINQ write out the types that its lambdas return, which most calls can do without.
    pub(super) fn without_needless_arguments(&self, call: &Call, mut code: Expr) -> Expr {
        const PROJECTIONS: &str =
            "select selectIndexed selectMany zip groupBy toLookup toDictionary join groupJoin";
        if let Expr::Call {
            callee,
            type_arguments,
            ..
        } = &mut code
            && matches!(&**callee, Expr::Member(_, _, name) if PROJECTIONS.split(' ').any(|own| own == name))
            && call
                .type_arguments
                .iter()
                .skip(1)
                .all(|ty| self.has_one_java_type(ty))
        {
            type_arguments.clear();
        }
        code
    }
}
