//! A local function becomes a private method, which takes the variables that it shares as parameters.

use super::{Lowerer, Value};
use crate::base::distinct;
use crate::ir::{LocalId, MethodDeclId, MethodKind, Syntax};
use crate::resolve::{Binding, Call, MethodId, Ty, TypeVar};
use crate::translate::gap::{Outcome, gap};
use crate::translate::names::first_free;
use crate::translate::tree::{Expr, Member, MemberKind, Parameter};

impl Lowerer<'_> {
    pub(super) fn lifted_name(&self, id: MethodId) -> String {
        let mut names = self.shared.local_functions.borrow_mut();
        let is_free = |name: &str| {
            self.world.names.methods.count(self.class, name) == 0
                && names.values().all(|other| other != name)
        };
        let name = first_free(
            &super::variables::usual_name(&self.program.method(id).ident.name),
            is_free,
        );
        names.entry(id).or_insert(name).clone()
    }

    /// The outer variables that a function uses, itself or through the functions that it calls.
    fn shared_variables(&self, decl: MethodDeclId) -> Vec<LocalId> {
        let (mut functions, mut locals, mut next) = (vec![decl], Vec::new(), 0);
        while let Some(function) = functions
            .get(next)
            .map(|&function| &self.unit.methods[function])
        {
            next += 1;
            for node in function
                .body
                .into_iter()
                .flat_map(|body| self.unit.descendants(Syntax::from(body)))
            {
                let Syntax::Expr(id) = node else { continue };
                let is_outer = |local: LocalId| {
                    [function.span, self.unit.methods[decl].span]
                        .iter()
                        .all(|span| !span.contains(self.unit.locals[local].ident.offset))
                };
                match self.part.analysis.binding_of(id) {
                    Binding::Local(local)
                        if is_outer(local) && self.primary_parameter_field(local).is_none() =>
                    {
                        locals.push(local)
                    }
                    Binding::Method(callee)
                        if self.program.method(callee).kind == MethodKind::LocalFunction
                            && !functions.contains(&callee.decl) =>
                    {
                        functions.push(callee.decl)
                    }
                    _ => {}
                }
            }
        }
        distinct(locals)
    }

    /// Those of the member around the function.
    fn outer_type_variables(&self) -> Vec<TypeVar> {
        self.method
            .map(|method| self.variables_of_method(method))
            .unwrap_or_default()
    }

    fn own_type_variables(&self, id: MethodId) -> impl Iterator<Item = TypeVar> + use<> {
        (0..self.program.method(id).type_parameters.len() as u32)
            .map(move |index| TypeVar::OfMethod(id, index))
    }

    pub(super) fn lifted_arguments(&mut self, call: &Call) -> Outcome<Vec<Expr>> {
        let outer = self.outer_type_variables();
        let types: Vec<Ty> = outer
            .iter()
            .copied()
            .map(Ty::Var)
            .chain(call.type_arguments.iter().cloned())
            .collect();
        let mut arguments = self.tokens_for(
            &Vec::from_iter(
                outer
                    .into_iter()
                    .chain(self.own_type_variables(call.method)),
            ),
            &types,
        )?;
        for local in self.shared_variables(call.method.decl) {
            arguments.push(self.variable(local)?.value.code);
        }
        Ok(arguments)
    }

    pub(super) fn local_function(&mut self, decl: MethodDeclId) -> Outcome<()> {
        let Some(around) = self.method else {
            return gap("a local function in a field's initialiser");
        };
        let id = MethodId { decl, ..around };
        let mut inner = Lowerer::new(self.world, self.shared, self.class, around.part);
        (inner.method, inner.is_static, inner.usage, inner.all_names) = (
            self.method,
            self.is_static,
            self.usage.clone(),
            self.all_names.clone(),
        );
        (inner.cursor, inner.place) = (self.cursor, self.place);
        let mut shared = Vec::new();
        for local in self.shared_variables(decl) {
            let (variable, name) = (self.variable(local)?, inner.claim(local));
            let ty = if variable.is_shared {
                self.holder_type(&variable.value.ty)?
            } else {
                self.ty(&variable.value.ty)?
            };
            inner.bind(
                local,
                Value {
                    constant: variable.value.constant,
                    ..Value::new(Expr::local(&name), variable.value.ty)
                },
                variable.is_shared,
            );
            shared.push(Parameter::new(ty, name));
        }
        let variables: Vec<TypeVar> = self
            .outer_type_variables()
            .into_iter()
            .chain(self.own_type_variables(id))
            .collect();
        let mut method = inner.signature(id, &variables);
        let at = method.parameters.len() - self.unit.methods[decl].parameters.len();
        method.parameters.splice(at..at, shared);
        let mut body = inner.method_body(id)?;
        inner.qualify_fields(&mut body);
        (method.body, self.cursor) = (Some(body), inner.cursor);
        self.lifted.push(Member::new(
            if self.is_static {
                &["private", "static"]
            } else {
                &["private"]
            },
            self.lifted_name(id),
            MemberKind::Method(method),
        ));
        self.lifted.append(&mut inner.lifted);
        self.notes.append(&mut inner.notes);
        Ok(())
    }
}
