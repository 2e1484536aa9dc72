//! The Java type of each C# type.

use super::Lowerer;
use crate::base::distinct;
use crate::ir::{Primitive, TypeKind};
use crate::resolve::{Ty, TypeId, TypeVar};
use crate::translate::Target;
use crate::translate::gap::{Outcome, gap};
use crate::translate::names::{first_free, pascal_case};
use crate::translate::to_java::{java_lang, support_type};
use crate::translate::tree::{Expr, Type, TypeParameter};

const MAX_TUPLE_ITEMS: usize = 7;

/// Java's keyword and class for a number. Unsigned types widen, so that they print and compare rightly.
pub fn java_names(primitive: Primitive) -> [&'static str; 2] {
    use Primitive::*;
    match primitive {
        Bool => ["boolean", "Boolean"],
        Char => ["char", "Character"],
        I8 => ["byte", "Byte"],
        I16 => ["short", "Short"],
        U8 | U16 | I32 => ["int", "Integer"],
        U32 | I64 | U64 => ["long", "Long"],
        F32 => ["float", "Float"],
        F64 => ["double", "Double"],
        Decimal => ["", "Decimal"],
    }
}

/// The primitive that a type is in Java too.
pub fn plain_primitive(ty: &Ty) -> Option<Primitive> {
    match ty {
        Ty::Primitive(primitive) if *primitive != Primitive::Decimal => Some(*primitive),
        _ => None,
    }
}

fn variables_in(ty: &Ty) -> Vec<Ty> {
    let mut variables = Vec::new();
    ty.contains(&mut |part| {
        variables.extend(matches!(part, Ty::Var(_)).then(|| part.clone()));
        false
    });
    distinct(variables)
}

impl Lowerer<'_> {
    pub fn class_name(&self, id: TypeId) -> Expr {
        Type::Named(self.world.names.types[&id], Vec::new()).into()
    }

    /// A library's type with no mapping is a placeholder.
    pub fn ty(&mut self, ty: &Ty) -> Outcome<Type> {
        let program = self.program;
        if let Some(parts) = program
            .tuple_parts(ty)
            .filter(|parts| (2..=MAX_TUPLE_ITEMS).contains(&parts.len()))
        {
            return Ok(support_type(&format!("Tuple{}", parts.len())).of(self.boxed_types(parts)?));
        }
        Ok(match ty {
            Ty::Void => Type::word("void"),
            Ty::Null => java_lang("Object"),
            Ty::Primitive(Primitive::Decimal) => support_type("Decimal"),
            Ty::Primitive(primitive) => Type::word(java_names(*primitive)[0]),
            Ty::Array(element, rank) => {
                let element = if **element == Ty::Primitive(Primitive::U8) {
                    Type::word("byte")
                } else {
                    self.ty(element)?
                };
                (0..*rank).fold(element, |inner, _| inner.array())
            }
            Ty::Var(TypeVar::OfType(id, _)) if self.world.is_erased(*id) => self.erasure(ty, true),
            Ty::Var(variable) => Type::word(&self.variable_name(*variable)),
            Ty::Shape(shape) if !shape.is_tuple => self.record_type(ty)?,
            _ if program.is_string(ty) => java_lang("String"),
            _ if let Some(inner) = program.underlying(ty) => self.boxed_type(inner)?,
            Ty::Named(id, arguments) if self.is_translated(*id) => {
                let has_parameters =
                    program.kind(*id) != TypeKind::Enum && !self.world.is_erased(*id);
                Type::Named(
                    self.world.names.types[id],
                    self.boxed_types(if has_parameters { arguments } else { &[] })?,
                )
            }
            _ if let Some(found) = self
                .world
                .input
                .mappings
                .facet(program, ty, "type")
                .filter(|found| !found.text().starts_with("gap ")) =>
            {
                self.expand_type(&found)?
            }
            Ty::Named(..) => Target::Java.placeholder(&self.full_name(ty)),
            // Each file qualifies a missing type as far as its own imports allow.
            Ty::Missing(name, _) => {
                Target::Java.placeholder(name.rsplit('.').next().unwrap_or_default())
            }
            Ty::Dynamic => return gap("dynamic"),
            Ty::Shape(_) => return gap(format!("a tuple of more than {MAX_TUPLE_ITEMS} items")),
            _ => return gap("an expression or type that does not resolve"),
        })
    }

    pub fn boxed_type(&mut self, ty: &Ty) -> Outcome<Type> {
        match plain_primitive(ty) {
            Some(primitive) => Ok(java_lang(java_names(primitive)[1])),
            None => self.ty(ty),
        }
    }

    pub(super) fn boxed_types(&mut self, types: &[Ty]) -> Outcome<Vec<Type>> {
        types.iter().map(|ty| self.boxed_type(ty)).collect()
    }

    /// For a signature, which must compile whatever its types are.
    pub fn declared_type(&mut self, ty: &Ty, is_boxed: bool) -> Type {
        if is_boxed {
            self.boxed_type(ty)
        } else {
            self.ty(ty)
        }
        .unwrap_or_else(|_| java_lang("Object"))
    }

    pub fn erasure(&mut self, ty: &Ty, is_boxed: bool) -> Type {
        match ty {
            Ty::Var(variable) => self
                .kept_bounds(*variable)
                .first()
                .map_or(java_lang("Object"), |bound| self.erasure(bound, true)),
            Ty::Array(element, rank) if element.has_variables() => {
                (0..*rank).fold(self.erasure(element, false), |inner, _| inner.array())
            }
            _ => self.declared_type(ty, is_boxed).raw(),
        }
    }

    pub(super) fn full_name(&self, ty: &Ty) -> String {
        ty.id().map_or_else(
            || self.program.display(&self.program.erase(ty)),
            |id| self.program.type_name(id),
        )
    }

    /// Fails for a type that is only a placeholder.
    pub(super) fn require_mapped(&mut self, ty: &Ty) -> Outcome<Type> {
        match (self.ty(ty)?, ty) {
            (Type::Named(name, _), Ty::Missing(..)) if is_placeholder(name.namespace.as_str()) => {
                gap(format!(
                    "{} is not declared in the source or its libraries",
                    self.full_name(ty)
                ))
            }
            (Type::Named(name, _), _) if is_placeholder(name.namespace.as_str()) => gap(format!(
                "no mapping for {}",
                self.full_name(self.program.unlift(ty))
            )),
            (mapped, _) => Ok(mapped),
        }
    }

    pub(super) fn variable_name(&self, variable: TypeVar) -> String {
        let name = |variable| {
            self.program
                .declaration_of(variable)
                .map_or("T", |parameter| parameter.name.as_str())
        };
        // A static method repeats its class's variables beside its own.
        let hides = matches!(variable, TypeVar::OfMethod(method, _) if self.variables_of_type(method.owner).into_iter().any(|other| name(other) == name(variable)));
        format!("{}{}", name(variable), if hides { "2" } else { "" })
    }

    pub fn variables_of_type(&self, id: TypeId) -> Vec<TypeVar> {
        let variable = |ty: &Ty| {
            if let Ty::Var(variable) = ty {
                Some(*variable)
            } else {
                None
            }
        };
        self.program
            .self_type(id)
            .arguments()
            .iter()
            .filter_map(variable)
            .collect()
    }

    /// The constraints that every Java class for an allowed argument meets too.
    pub(super) fn kept_bounds(&mut self, variable: TypeVar) -> Vec<Ty> {
        let program = self.program;
        let mut bounds = program.bounds(variable).to_vec();
        bounds.retain(|bound| match bound.id() {
            Some(id) if self.is_translated(id) => true,
            Some(id) => {
                let is_met = self.world.is_exception(id)
                    || ["IDisposable", "IEnumerable", "ICollection", "IList"]
                        .contains(&program.info(id).name.as_str());
                is_met && self.require_mapped(bound).is_ok()
            }
            None => matches!(bound, Ty::Var(other) if *other != variable),
        });
        bounds.truncate(if matches!(bounds.first(), Some(Ty::Var(_))) {
            1
        } else {
            usize::MAX
        });
        bounds
    }

    pub fn type_parameters(&mut self, variables: &[TypeVar]) -> Vec<TypeParameter> {
        let mut parameter = |&variable| TypeParameter {
            name: self.variable_name(variable),
            bounds: self
                .kept_bounds(variable)
                .iter()
                .map(|bound| self.declared_type(bound, true))
                .collect(),
        };
        variables.iter().map(&mut parameter).collect()
    }

    /// An anonymous type is a record in the top-level class, named after its members.
    fn record_type(&mut self, shape: &Ty) -> Outcome<Type> {
        self.boxed_types(shape.parts())?;
        let top = self.world.input.outermost(self.class);
        let outer = self.world.names.types[&top];
        let known = self
            .shared
            .records
            .borrow()
            .iter()
            .find(|(own, _)| own == shape)
            .map(|(_, name)| name.clone());
        let name = known.unwrap_or_else(|| {
            let Ty::Shape(members) = shape else {
                return String::new();
            };
            let words: String = members
                .names
                .iter()
                .flatten()
                .take(3)
                .map(|name| pascal_case(name))
                .collect();
            let mut records = self.shared.records.borrow_mut();
            let name = first_free(&(words + "Row"), |name| {
                records.iter().all(|(_, other)| other != name) && outer.path != name
            });
            records.push((shape.clone(), name.clone()));
            name
        });
        Ok(
            Type::named(&outer.namespace, &format!("{}.{name}", outer.path))
                .of(self.boxed_types(&variables_in(shape))?),
        )
    }

    pub fn record_variables(shape: &Ty) -> Vec<TypeVar> {
        variables_in(shape)
            .into_iter()
            .filter_map(|ty| {
                if let Ty::Var(variable) = ty {
                    Some(variable)
                } else {
                    None
                }
            })
            .collect()
    }

    pub(super) fn is_java_enum(&self, ty: &Ty) -> bool {
        ty.id().is_some_and(|id| {
            self.program.is_enum(ty)
                && self.is_translated(id)
                && !self.world.survey.open_enums.contains(&id)
        })
    }

    pub(super) fn is_span(&self, ty: &Ty) -> bool {
        ["Span", "ReadOnlySpan"]
            .into_iter()
            .any(|name| self.is_platform(ty, "System", name))
    }

    pub(super) fn is_delegate(&self, ty: &Ty) -> bool {
        ty.id()
            .is_some_and(|id| self.program.kind(id) == TypeKind::Delegate)
    }
}

fn is_placeholder(namespace: &str) -> bool {
    namespace.split('.').next() == Some(Target::Java.placeholder_namespace())
}
