//! Calls and method groups.

use super::Walker;
use super::access::{Candidates, Group, Meaning, Receiver, Use};
use super::argument::{Operand, Operands};
use super::deferred::Outcome;
use super::overload::Request;
use super::ranking::Choice;
use crate::base::Name;
use crate::ir::{Argument, ExprId, ExprKind, MethodKind, Modifiers};
use crate::name;
use crate::resolve::analysis::{Binding, Callee, Role, Target};
use crate::resolve::members::{Candidate, Function};
use crate::resolve::names::Reach;
use crate::resolve::relate::Fit;
use crate::resolve::ty::{Ty, TypeId};

impl Walker<'_, '_> {
    pub(super) fn call(
        &mut self,
        id: ExprId,
        callee: ExprId,
        arguments: &[Argument],
        expected: &Ty,
    ) -> Ty {
        let meaning = self.meaning(callee, Use::Call, &Ty::Unknown);
        let mut operands = self.operands(arguments);
        // An invoked delegate stays bound to its variable.
        let names_method = matches!(meaning, Meaning::Methods(_));
        let group = match meaning {
            Meaning::Methods(group) => *group,
            Meaning::Value(delegate) if !delegate.is_opaque() => Group {
                name: name!("Invoke"),
                offset: self.unit.exprs[callee].span.end.saturating_sub(1),
                candidates: self.methods_of(&delegate, name!("Invoke")),
                receiver: Receiver::Instance(delegate),
                type_arguments: Vec::new(),
            },
            _ => {
                self.finish_operands(&mut operands, &[]);
                return Ty::Unknown;
            }
        };
        let result = self.invoke(Some(id), &group, operands, expected);
        if names_method {
            self.bind(callee, self.analysis.binding_of(id));
        }
        match (group.receiver.ty(), result) {
            (Ty::Dynamic, _) => Ty::Dynamic,
            (array @ Ty::Array(..), _) if group.name == name!("clone") => array.clone(),
            (receiver, Some(class @ Ty::Named(..)))
                if group.name == name!("getClass")
                    && arguments.is_empty()
                    && class.arguments().len() == 1 =>
            {
                self.program.dialect.type_token(
                    self.program,
                    &Ty::Extends(self.program.erase(receiver).into()),
                )
            }
            (_, result) => result.unwrap_or_default(),
        }
    }

    /// Binds a call and gives its result, or `None` if no declaration was found.
    pub(super) fn invoke(
        &mut self,
        id: Option<ExprId>,
        group: &Group,
        mut operands: Operands,
        expected: &Ty,
    ) -> Option<Ty> {
        let argument_count = operands.len();
        let request = Request {
            type_arguments: &group.type_arguments,
            expected,
            ..Request::PLAIN
        };
        let choice = self
            .select(group, &mut operands, request)
            .or_else(|| self.select_unfitting(group, &mut operands, request));
        if choice.is_none() {
            self.refer_to_undeclared(group, argument_count);
        }
        self.commit(id, group, choice, &mut operands)
    }

    pub(super) fn commit(
        &mut self,
        id: Option<ExprId>,
        group: &Group,
        choice: Option<Choice>,
        operands: &mut [Operand],
    ) -> Option<Ty> {
        if let Some(id) = id {
            let is_store = matches!(self.unit.exprs[id].kind, ExprKind::Index { ref arguments, .. } if arguments.len() < operands.len());
            let role = if is_store { Role::Store } else { Role::Own };
            self.record_call(id, role, choice.as_ref());
            self.bind(
                id,
                choice.as_ref().map_or(Binding::None, |choice| {
                    Binding::Method(choice.applied.usage.method)
                }),
            );
        }
        self.finish_operands(
            operands,
            choice
                .as_ref()
                .map_or(&[], |choice| &choice.applied.targets),
        );
        let Choice {
            applied,
            is_certain,
        } = choice?;
        match is_certain {
            true => self.refer_to_method(
                group.offset,
                applied.usage.method,
                group.receiver.virtual_on(),
            ),
            false => self.refer(
                group.offset,
                Target::Call(Callee::Likely(applied.usage.method)),
            ),
        }
        Some(applied.returns)
    }

    /// On choosing an extension method, the receiver has become the first operand.
    pub(super) fn select(
        &mut self,
        group: &Group,
        operands: &mut Operands,
        request: Request,
    ) -> Option<Choice> {
        let program = self.program;
        let is_static = |candidate: &Candidate| program.is_static(candidate.method);
        let wants_static = match group.receiver {
            Receiver::Type(_) if group.name != name!("<init>") => Some(true),
            Receiver::Instance(_) if program.rules.nearest_overload_wins => Some(false),
            _ => None,
        };
        let own = match wants_static {
            Some(wanted)
                if group
                    .candidates
                    .iter()
                    .any(|candidate| is_static(candidate) != wanted) =>
            {
                let candidates: Candidates = group
                    .candidates
                    .iter()
                    .filter(|candidate| is_static(candidate) == wanted)
                    .cloned()
                    .collect();
                self.choose(&candidates, operands, request)
            }
            _ => self.choose(&group.candidates, operands, request),
        };
        own.or_else(|| self.select_extension(group, operands, request))
    }

    fn select_extension(
        &mut self,
        group: &Group,
        operands: &mut Operands,
        request: Request,
    ) -> Option<Choice> {
        let program = self.program;
        let (Receiver::Instance(receiver), Some(owners)) =
            (&group.receiver, program.extensions.get(&group.name))
        else {
            return None;
        };
        if *receiver == Ty::Dynamic {
            return None;
        }
        operands.insert(0, Operand::typed(receiver.clone()));
        let request = Request {
            is_extension: true,
            ..request
        };
        let is_referenced = |&id: &TypeId| program.reach(self.site.home, id) != Reach::Unreferenced;
        let (referenced, unreferenced): (Vec<TypeId>, Vec<TypeId>) =
            owners.iter().partition(|id| is_referenced(id));
        for owners in [referenced, unreferenced]
            .iter()
            .filter(|owners| !owners.is_empty())
        {
            for level in program.levels(self.site) {
                let is_imported = |id: TypeId| {
                    level.imports.is_some_and(|imports| {
                        imports.namespaces.contains(&program.info(id).namespace)
                            || imports
                                .static_owners(group.name)
                                .any(|owner| owner.id() == Some(id))
                    })
                };
                let is_declared_here = |id: TypeId| program.info(id).namespace == level.namespace;
                let is_alternative = |id: TypeId| {
                    level.imports.is_some_and(|imports| {
                        imports
                            .alternative_namespaces
                            .contains(&program.info(id).namespace)
                    })
                };
                for is_in_scope in [
                    &is_declared_here as &dyn Fn(TypeId) -> bool,
                    &is_imported,
                    &is_alternative,
                ] {
                    let candidates = self.extension_methods(
                        owners.iter().copied().filter(|&id| is_in_scope(id)),
                        group.name,
                    );
                    if let Some(mut choice) = self.choose(&candidates, operands, request) {
                        // A receiver that is not understood may have the method itself.
                        choice.is_certain &=
                            choice.applied.fits[0] == Fit::Yes && *receiver != Ty::Unknown;
                        if *receiver == Ty::Unknown && choice.applied.returns.has_unknowns() {
                            choice.applied.returns = Ty::Unknown;
                        }
                        return Some(choice);
                    }
                }
            }
        }
        operands.remove(0);
        None
    }

    fn extension_methods(&self, owners: impl Iterator<Item = TypeId>, name: Name) -> Candidates {
        let program = self.program;
        let methods = owners
            .flat_map(|owner| program.declared_methods(owner, name))
            .filter(|&&method| {
                let modifiers = program.method(method).modifiers;
                modifiers.contains(Modifiers::EXTENSION)
                    && program.is_accessible(modifiers, method.owner, self.site.owner)
            });
        methods
            .map(|&method| Candidate::new(method, Ty::plain(method.owner)))
            .collect()
    }

    /// Code that once compiled calls something. Unless a missing type could supply it, that is one of
    /// the overloads with the right number of parameters.
    fn select_unfitting(
        &mut self,
        group: &Group,
        operands: &mut Operands,
        request: Request,
    ) -> Option<Choice> {
        let program = self.program;
        if program.missing_ancestor(group.receiver.ty()).is_some() && group.name != name!("<init>")
        {
            return None;
        }
        let mut choice = self.choose(
            &group.candidates,
            operands,
            Request {
                is_forced: true,
                ..request
            },
        )?;
        // So could an extension method of a missing library.
        choice.is_certain &= !(matches!(group.receiver, Receiver::Instance(_))
            && program.rules.nearest_overload_wins);
        Some(choice)
    }

    /// Binds a method group or reference to a function, if that is known.
    pub(super) fn bind_group(
        &mut self,
        id: ExprId,
        group: &Group,
        function: Option<&Function>,
    ) -> Outcome {
        let program = self.program;
        let inputs = function.map(|function| &function.parameters[..]);
        let choice = function.and_then(|function| self.select_for_function(group, function));
        self.record_call(id, Role::Own, choice.as_ref());
        let is_mismatch = inputs.is_some_and(|inputs| match group.receiver.ty() {
            // `int[]::new` takes a length, and `int[]::clone` an array.
            Ty::Array(..) if matches!(group.receiver, Receiver::Type(_)) => inputs.len() != 1,
            receiver => choice.is_none() && !program.is_open(receiver),
        });
        // `Type::method` on an instance method is a virtual call on its first input.
        let receiver =
            Some(group.receiver.ty()).filter(|_| !matches!(group.receiver, Receiver::Base(_)));
        let (method, is_certain, result) = match (choice, &group.candidates[..]) {
            (
                Some(Choice {
                    applied,
                    is_certain,
                }),
                _,
            ) => (applied.usage.method, is_certain, applied.returns),
            (None, [first, others @ ..]) => (first.method, others.is_empty(), Ty::Unknown),
            (None, []) => {
                if group.name != name!("<init>") || group.receiver.ty().is_opaque() {
                    self.refer_to_undeclared(group, inputs.map_or(0, <[Ty]>::len));
                }
                let result = if group.name == name!("<init>") {
                    group.receiver.ty().clone()
                } else {
                    Ty::Unknown
                };
                return Outcome {
                    result,
                    is_mismatch,
                };
            }
        };
        self.bind(id, Binding::Method(method));
        match is_certain {
            true => self.refer_to_method(group.offset, method, receiver),
            false => self.refer(group.offset, Target::Call(Callee::Likely(method))),
        }
        let is_constructor = program.method(method).kind == MethodKind::Constructor;
        Outcome {
            result: if is_constructor {
                self.with_unknown_arguments(group.receiver.ty())
            } else {
                result
            },
            is_mismatch,
        }
    }

    fn select_for_function(&mut self, group: &Group, function: &Function) -> Option<Choice> {
        let (program, inputs) = (self.program, &function.parameters[..]);
        let request = Request {
            type_arguments: &group.type_arguments,
            ..Request::PLAIN
        };
        let operands = |inputs: &[Ty]| {
            let declared = &program.method(function.method).parameters;
            (inputs.iter().zip(declared))
                .map(|(ty, parameter)| Operand {
                    passing: parameter.passing,
                    ..Operand::typed(ty.clone())
                })
                .collect::<Operands>()
        };
        self.select(group, &mut operands(inputs), request)
            .or_else(|| {
                let (Receiver::Type(written), [first, rest @ ..]) = (&group.receiver, inputs)
                else {
                    return None;
                };
                if !program.rules.generics_are_erased
                    || program.subtype(&program.boxed(first), &program.erase(written)) == Fit::No
                {
                    return None;
                }
                let receiver = program
                    .as_supertypes(first, written.id()?)
                    .into_iter()
                    .next()
                    .unwrap_or_else(|| written.clone());
                let mut candidates = self.methods_of(&receiver, group.name);
                candidates.retain(|candidate| !program.is_static(candidate.method));
                self.choose(&candidates, &mut operands(rest), request)
            })
    }

    /// The parameters of a Java method reference that can mean only one method.
    pub(super) fn exact_inputs(&self, group: &Group, count: usize) -> Vec<Ty> {
        let program = self.program;
        let [only] = &group.candidates[..] else {
            return Vec::new();
        };
        let declared = program
            .signature(only.method)
            .parameters
            .iter()
            .map(|ty| program.substitute(ty, &only.owner, only.method, &[]));
        let receiver =
            (declared.len() + 1 == count).then(|| self.with_unknown_arguments(group.receiver.ty()));
        receiver.into_iter().chain(declared).collect()
    }

    fn with_unknown_arguments(&self, ty: &Ty) -> Ty {
        match ty.id() {
            Some(id) if self.program.is_raw(ty) => self
                .program
                .self_type(id)
                .map_variables(&|_| Some(Ty::Unknown)),
            _ => ty.clone(),
        }
    }
}
