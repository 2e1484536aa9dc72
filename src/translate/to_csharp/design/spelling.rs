//! How C# writes each reified type.

use super::Design;
use crate::base::Name;
use crate::ir::Primitive;
use crate::resolve::{Ty, TypeId, TypeVar};
use crate::translate::gap::{Outcome, gap};
use crate::translate::mapping::Host;
use crate::translate::to_csharp::TARGET;
use crate::translate::tree::{Expr, Type, TypeName};

pub fn keyword(primitive: Primitive) -> Type {
    Type::word(match primitive {
        Primitive::Bool => "bool",
        Primitive::Char => "char",
        Primitive::I8 => "sbyte",
        Primitive::I16 => "short",
        Primitive::I64 => "long",
        Primitive::F32 => "float",
        Primitive::F64 => "double",
        _ => "int",
    })
}

pub struct TypeHost<'h, 'd>(pub &'h Design<'d>);

impl Host for TypeHost<'_, '_> {
    fn type_form(&mut self, ty: &Ty, form: &str) -> Outcome<Expr> {
        self.0.type_form(ty, form)
    }

    fn fresh(&mut self, hint: &str) -> String {
        hint.to_owned()
    }
}

/// They share one namespace and a prefix, so that no `using` of theirs makes another name ambiguous.
fn placeholder(full_name: &str) -> Type {
    let name = full_name
        .rsplit('.')
        .next()
        .unwrap_or_default()
        .replace('?', "Type");
    TARGET.placeholder(&format!("Unmapped{name}"))
}

impl Design<'_> {
    pub fn csharp(&self, ty: &Ty) -> Type {
        match ty {
            Ty::Primitive(primitive) => keyword(*primitive),
            Ty::Void => Type::word("void"),
            Ty::Array(element, _) => self.csharp(element).array(),
            Ty::Var(variable) => Type::word(&self.variable_name(*variable)),
            Ty::Missing(name, _) => placeholder(name),
            Ty::Named(id, _) => {
                if let Some(known) = self
                    .spelled
                    .read()
                    .ok()
                    .and_then(|spelled| spelled.get(ty).cloned())
                {
                    return known;
                }
                let spelled = self.spell(*id, ty);
                _ = self
                    .spelled
                    .write()
                    .map(|mut all| all.insert(ty.clone(), spelled.clone()));
                spelled
            }
            _ => Type::word("object"),
        }
    }

    /// Without the `?` of a box or an enum.
    pub fn plain(&self, ty: &Ty) -> Type {
        match self.csharp(ty) {
            Type::Nullable(inner) => *inner,
            other => other,
        }
    }

    fn spell(&self, id: TypeId, ty: &Ty) -> Type {
        if !self.is_translated(id) {
            let mapped = self
                .input
                .mappings
                .facet(self.program, ty, "type")
                .and_then(|found| found.expand_type(&mut TypeHost(self)).ok());
            return mapped.unwrap_or_else(|| placeholder(&self.program.type_name(id)));
        }
        let borrowed = self.borrowed_variables(id).into_iter().map(Ty::Var);
        let arguments =
            (ty.arguments().iter().cloned().chain(borrowed)).map(|argument| self.csharp(&argument));
        let declared = self.declared_type(id, arguments.collect());
        if self.is_plain_enum(id) {
            Type::Nullable(Box::new(declared))
        } else {
            declared
        }
    }

    fn declared_type(&self, id: TypeId, arguments: Vec<Type>) -> Type {
        let name = self.type_name(id);
        let container = match self.program.info(id).outer {
            None => return Type::Named(TypeName::new(&self.namespace(id), name), arguments),
            Some(outer) if self.sits_in_companion(id) => self.static_holder(outer),
            Some(outer) => self.csharp(&self.own_type(outer)),
        };
        match container {
            Type::Named(outer, none) if none.is_empty() => {
                Type::named(&outer.namespace, &format!("{}.{name}", outer.path)).of(arguments)
            }
            // Its generic outer class is erased unless every use is inside it, so it needs no qualifier.
            Type::Named(..) => Type::Inside(Box::new(Type::word("")), name.into(), arguments),
            inside => Type::Inside(Box::new(inside), name.into(), arguments),
        }
    }

    /// The type that holds a class's static members.
    pub fn static_holder(&self, id: TypeId) -> Type {
        if self.is_split(id) {
            self.declared_type(id, Vec::new())
        } else {
            self.plain(&self.own_type(id))
        }
    }

    /// Java shares static members among all uses of a generic class, so they move to a plain class of the same name.
    pub fn is_split(&self, id: TypeId) -> bool {
        !self.decl(id).type_parameters.is_empty() && !self.erased.contains(&id)
    }

    pub fn sits_in_companion(&self, id: TypeId) -> bool {
        self.program
            .info(id)
            .outer
            .is_some_and(|outer| self.is_split(outer))
            && self.is_in_static_context(id)
    }

    /// The variables of the method around a local class, which it declares again.
    pub fn borrowed_variables(&self, id: TypeId) -> Vec<TypeVar> {
        let around = self.enclosing_method(id).into_iter();
        around
            .flat_map(|method| self.method_variables(method))
            .collect()
    }

    pub fn variable_name(&self, variable: TypeVar) -> String {
        let parameter = match variable {
            TypeVar::OfType(id, index) => self.decl(id).type_parameters.get(index),
            TypeVar::OfMethod(method, index) => self
                .program
                .method(method)
                .type_parameters
                .get(index as usize),
        };
        TARGET.identifier(&parameter.map_or(Name::from("T"), |parameter| parameter.name))
    }

    /// What a template's `$T` or `${T:form}` stands for.
    pub fn type_form(&self, ty: &Ty, form: &str) -> Outcome<Expr> {
        let ty = self.reify(ty);
        match form {
            "" => Ok(self.csharp(&ty).into()),
            "plain" => Ok(self.plain(&ty).into()),
            _ => gap(format!("a mapping uses the unknown form '{form}'")),
        }
    }
}
