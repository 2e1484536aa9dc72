//! Java erases type arguments, so generic code that needs one at run time is handed a `TypeToken`.

use super::Lowerer;
use crate::ir::TypeKind;
use crate::resolve::{MethodId, Ty, TypeVar};
use crate::translate::gap::{Outcome, gap};
use crate::translate::names::camel_case;
use crate::translate::to_java::{support, support_type};
use crate::translate::tree::{Expr, Parameter, Stmt, Type};

impl Lowerer<'_> {
    fn token_name(&self, variable: TypeVar) -> String {
        let name = self.variable_name(variable);
        let word = name
            .strip_prefix('T')
            .filter(|rest| rest.starts_with(char::is_uppercase))
            .unwrap_or(&name);
        format!("{}Token", camel_case(word))
    }

    pub fn token(&mut self, ty: &Ty) -> Outcome<Expr> {
        let program = self.program;
        let tokens = support("TypeToken");
        match ty {
            Ty::Var(TypeVar::OfType(id, _)) if program.is_interface(*id) => {
                gap("a default method that needs its interface's type argument at run time")
            }
            Ty::Var(variable) => {
                self.shared
                    .needed_tokens
                    .borrow_mut()
                    .insert(self.world.token_key(*variable));
                Ok(Expr::name(self.token_name(*variable)).fixed())
            }
            _ if matches!(ty, Ty::Primitive(_)) => {
                Ok(tokens.member(program.display(ty).to_uppercase()).fixed())
            }
            _ if program.is_string(ty) => Ok(tokens.member("STRING").fixed()),
            _ if let Some(inner) = program.underlying(ty) => {
                Ok(self.token(inner)?.call("nullable", []).fixed())
            }
            Ty::Array(element, _) if element.has_variables() => {
                gap("the type of a generic array at run time")
            }
            _ => {
                let mapped = self.require_mapped(ty)?;
                let mut arguments = vec![Expr::from(mapped.raw()).member("class")];
                let is_generic = !mapped.arguments().is_empty()
                    || !ty.arguments().is_empty()
                    || matches!(&mapped, Type::Array(_) if mapped != mapped.raw());
                for argument in ty
                    .parts()
                    .iter()
                    .filter(|part| is_generic && **part != Ty::Unknown)
                {
                    arguments.push(self.token(argument)?);
                }
                let token = if is_generic {
                    tokens.call("ofGeneric", arguments).of([mapped])
                } else {
                    tokens.call("of", arguments)
                };
                let token = match self.library_name(ty) {
                    Some(name) => token.call("named", [Expr::string(&name)]),
                    None => token,
                };
                if !program.is_value_type(ty) || program.is_enum(ty) {
                    return Ok(token.fixed());
                }
                let zero = self.default_of(ty).unwrap_or_else(|gap| {
                    gap.value(Type::word(""), crate::translate::Target::Java)
                        .of([])
                });
                Ok(token
                    .call(
                        "withDefault",
                        [Expr::lambda([], vec![Stmt::returning(zero)])],
                    )
                    .fixed())
            }
        }
    }

    /// The name of a library's generic type, which several may share a Java class with.
    fn library_name(&self, ty: &Ty) -> Option<String> {
        let survey = &self.world.survey;
        let id = ty
            .id()
            .filter(|&id| !self.is_translated(id) && !ty.arguments().is_empty())?;
        (survey.asks_for_names || survey.tested_generics.contains(&id))
            .then(|| self.dotnet_name(&Ty::plain(id)))?
    }

    /// The tokens that code with these variables takes, for these arguments.
    pub fn tokens_for(&mut self, variables: &[TypeVar], arguments: &[Ty]) -> Outcome<Vec<Expr>> {
        let (world, program) = (self.world, self.program);
        let mut tokens = Vec::new();
        for (&variable, argument) in variables
            .iter()
            .zip(arguments)
            .filter(|(variable, _)| world.has_token(**variable))
        {
            let token = self.token(argument)?;
            let is_created = program
                .declaration_of(variable)
                .is_some_and(|parameter| parameter.must_have_constructor);
            tokens.push(
                match is_created
                    && argument
                        .id()
                        .is_some_and(|id| program.kind(id) == TypeKind::Class)
                {
                    true => token
                        .call(
                            "creating",
                            [Expr::lambda(
                                [],
                                vec![Stmt::returning(self.create_plainly(argument)?.code)],
                            )],
                        )
                        .fixed(),
                    false => token,
                },
            );
        }
        Ok(tokens)
    }

    /// The variables that a Java method declares: for a static one, those of its class too.
    pub fn variables_of_method(&self, method: MethodId) -> Vec<TypeVar> {
        let of_class = if self.program.is_static(method) {
            self.variables_of_type(method.owner)
        } else {
            Vec::new()
        };
        let own = (0..self.program.method(method).type_parameters.len() as u32)
            .map(|index| TypeVar::OfMethod(method, index));
        of_class.into_iter().chain(own).collect()
    }

    pub fn token_parameters(&mut self, variables: &[TypeVar]) -> Vec<Parameter> {
        let needed = variables
            .iter()
            .filter(|&&variable| self.world.has_token(variable));
        let parameter = |&variable| {
            let is_erased = matches!(variable, TypeVar::OfType(id, _) if self.world.is_erased(id));
            let argument = if is_erased {
                "?".to_owned()
            } else {
                self.variable_name(variable)
            };
            Parameter::new(
                support_type("TypeToken").of([Type::word(&argument)]),
                self.token_name(variable),
            )
        };
        let parameters: Vec<Parameter> = needed.map(parameter).collect();
        for parameter in &parameters {
            self.visible_names.reserve(&parameter.name);
        }
        parameters
    }
}
