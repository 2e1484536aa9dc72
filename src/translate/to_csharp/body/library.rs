//! Uses of a library, which the mapping data decides.

use super::call::{Argument, Invocation, Receiver, Settled};
use super::functions::Needs;
use super::{Form, Lowering, Value};
use crate::ir::{ExprId, ExprKind, FieldKind, Literal};
use crate::resolve::{Binding, FieldId, MethodId, Ty, TypeId, TypeVar};
use crate::translate::gap::{Outcome, gap};
use crate::translate::mapping::{self, Found, Host, Operand, Slot, Subject, Use};
use crate::translate::tree::{Expr, Type};

struct Templates<'l, 'd> {
    lowering: &'l mut Lowering<'d>,
    /// Without their code.
    operands: Vec<(Slot, Value)>,
}

impl Host for Templates<'_, '_> {
    fn type_form(&mut self, ty: &Ty, form: &str) -> Outcome<Expr> {
        self.lowering.design.type_form(ty, form)
    }

    fn operand_form(&mut self, slot: Slot, code: Expr, form: &str) -> Outcome<Expr> {
        let like = self
            .operands
            .iter()
            .find(|(own, _)| *own == slot)
            .map(|(_, value)| value.clone());
        let like = like.unwrap_or(Value::new(Expr::Nothing, self.lowering.design.object()));
        // A variable of its own has made a plain value nullable.
        let value = Value {
            form: if like.form == Form::Plain && like.code != code {
                Form::Exact
            } else {
                like.form
            },
            code,
            ..like
        };
        match form {
            "text" => self.lowering.text(value),
            // A char that was widened to its parameter's int.
            "char" => Ok(match value.code {
                Expr::Cast(ty, letter) if ty.is_word("int") => *letter,
                letter => letter,
            }),
            "value" => Ok(self.lowering.unboxed(value, None)?.code),
            _ => gap(format!("a mapping uses the unknown form '{form}'")),
        }
    }

    fn fresh(&mut self, hint: &str) -> String {
        self.lowering.temporary(hint)
    }
}

impl Lowering<'_> {
    pub(super) fn expand(
        &mut self,
        found: &Found,
        receiver: Option<Value>,
        arguments: Vec<Value>,
    ) -> Outcome<Expr> {
        let design = self.design;
        found.note().into_iter().for_each(|note| self.note(note));
        let slots = (receiver.iter().map(|value| (Slot::This, value)))
            .chain((0..).map(Slot::Argument).zip(&arguments));
        let like = |value: &Value| Value {
            code: if value.form == Form::Plain {
                value.code.clone()
            } else {
                Expr::Nothing
            },
            ty: value.ty.clone(),
            constant: None,
            ..*value
        };
        let operands = slots.map(|(slot, value)| (slot, like(value))).collect();
        let operand = |value: Value| Operand {
            ty: Some(design.csharp(&value.ty)),
            value: value.code,
        };
        found.expand(
            &mut Templates {
                lowering: self,
                operands,
            },
            receiver.map(operand),
            arguments.into_iter().map(operand).collect(),
        )
    }

    pub fn expand_facet(&mut self, found: &Found, value: Value) -> Outcome<Expr> {
        self.expand(found, Some(value), Vec::new())
    }

    pub fn library_field(
        &mut self,
        field: FieldId,
        object: Option<Value>,
        ty: Ty,
    ) -> Outcome<Value> {
        let (design, decl) = (self.design, self.design.program.field(field));
        let receiver = object
            .as_ref()
            .map_or(Ty::plain(field.owner), |object| object.ty.clone());
        let usage = Use {
            receiver,
            result: ty.clone(),
            ..Use::default()
        };
        let code = match design
            .input
            .mappings
            .member(design.program, Subject::Field(field), &usage)
        {
            Err(_) if decl.kind == FieldKind::EnumConstant => {
                Expr::from(design.mapped(&ty)?).member(decl.ident.name.as_str())
            }
            found => self.expand(&found?, object, Vec::new())?,
        };
        Ok(Value::new(code, ty))
    }

    pub fn library_call(
        &mut self,
        call: Invocation,
        settled: Settled,
        is_unused: bool,
    ) -> Outcome<Value> {
        let (design, program, method) = (self.design, self.design.program, call.method);
        let object = match &call.receiver {
            Receiver::Object(object) => Some(object.clone()),
            Receiver::Super => Some(self.this()),
            Receiver::Class(_) => None,
        };
        let (mut values, mut described) =
            self.lending(method, |this| this.library_arguments(&call, &settled))?;
        if let (true, Some(array)) = (call.is_expanded, settled.shape.parameters.last()) {
            let fixed = settled.shape.parameters.len() - 1;
            let items = values.drain(fixed..).map(|value| value.code).collect();
            values.push(Value::new(
                Expr::NewArray {
                    ty: design.csharp(array),
                    sizes: Vec::new(),
                    items,
                },
                array.clone(),
            ));
            described.splice(
                fixed..,
                [mapping::Argument {
                    ty: array.clone(),
                    is_expanded: true,
                    ..Default::default()
                }],
            );
        }
        let name = program.method(method).ident.name;
        let receiver = match &object {
            // Neither a delegate nor .NET's `object` has Java's own `toString` and the like.
            Some(object)
                if design.is_named(method.owner, "java.lang.Object")
                    && (design.is_delegate(&object.ty)
                        || name == "toString"
                            && object.ty.id().is_some_and(|id| design.is_translated(id))) =>
            {
                design.object()
            }
            Some(object) => object.ty.clone(),
            None => settled.owner,
        };
        let returns = settled.shape.returns;
        let usage = Use {
            receiver,
            type_arguments: settled.type_arguments,
            arguments: described,
            result: returns.clone(),
            is_unused,
            is_observed: self.needs_check(
                object
                    .as_ref()
                    .map_or(&Expr::Nothing, |object| &object.code),
                values.first().map(|index| &index.code),
            ),
        };
        let found = design
            .input
            .mappings
            .member(program, Subject::Method(method), &usage)?;
        if let Some(object) = &object {
            self.check_receiver(&object.ty, method.owner)?;
        }
        let is_of_text = [
            "java.lang.String",
            "java.lang.StringBuilder",
            "java.lang.AbstractStringBuilder",
        ]
        .iter()
        .any(|class| design.is_named(method.owner, class));
        let is_present = is_of_text
            || matches!(
                name.as_str(),
                "<init>" | "toString" | "name" | "format" | "getSimpleName" | "toPlainString"
            );
        let code = match object {
            Some(buffer) if self.is_shared_buffer(&buffer) => {
                self.locked(&found, buffer, values, &returns)?
            }
            _ => on_console(self.expand(&found, object, values)?),
        };
        Ok(Value {
            is_present,
            ..Value::new(code, returns)
        })
    }

    /// Java counts a stream of known size without running the steps that keep its size.
    pub fn count_of_sized(&mut self, method: MethodId, stream: ExprId) -> Outcome<Option<Value>> {
        let (design, exprs) = (self.design, &self.unit.exprs);
        let name_of = |method: MethodId| design.program.method(method).ident.name.as_str();
        let step = |id: ExprId| match (&exprs[id].kind, self.part.analysis.binding_of(id)) {
            (ExprKind::Call { callee, .. }, Binding::Method(called))
                if let ExprKind::Member { receiver, .. } = exprs[*callee].kind
                    && !design.is_translated(called.owner) =>
            {
                Some((name_of(called), receiver))
            }
            _ => None,
        };
        if name_of(method) != "count"
            || !design.descends_from(method.owner, "java.util.stream.BaseStream")
        {
            return Ok(None);
        }
        let mut source = stream;
        while let Some((
            "peek" | "sorted" | "boxed" | "map" | "mapToInt" | "mapToLong" | "mapToDouble"
            | "mapToObj",
            before,
        )) = step(source)
        {
            source = before;
        }
        if source == stream
            || !matches!(
                step(source),
                Some(("stream" | "of" | "range" | "rangeClosed", _))
            )
        {
            return Ok(None);
        }
        let count = self.standalone(source)?.code.call("LongCount", []);
        let code = Expr::Importing(Type::named("System.Linq", "Enumerable"), Box::new(count));
        Ok(Some(Value::primitive(code, crate::ir::Primitive::I64)))
    }

    /// A mapping of some supertype is of no use to a class that does not have that supertype in C#.
    fn check_receiver(&self, receiver: &Ty, owner: TypeId) -> Outcome<()> {
        let design = self.design;
        match receiver
            .id()
            .filter(|_| !design.is_named(owner, "java.lang.Object"))
        {
            Some(class) if design.is_translated(class) && !design.keeps(class, owner) => {
                design.mapped(&design.own_type(owner)).map(drop)
            }
            Some(_) => design.mapped(receiver).map(drop),
            None => Ok(()),
        }
    }

    /// A template leaves it to C# to infer a method's type arguments, so some argument must show each exactly.
    fn library_arguments(
        &mut self,
        call: &Invocation,
        settled: &Settled,
    ) -> Outcome<(Vec<Value>, Vec<mapping::Argument>)> {
        let (design, program) = (self.design, self.design.program);
        let declared = design.shape(call.method).parameters;
        let is_function = |argument: &Argument| matches!(argument, Argument::Waiting(id) if self.is_function(*id) || matches!(self.unit.exprs[*id].kind, ExprKind::New(_)) && design.is_delegate(&design.bases(&self.resolved(*id)).pop().unwrap_or_default()));
        let functions: Vec<bool> = call.arguments.iter().map(is_function).collect();
        let plain = (0..call.arguments.len())
            .filter(|&index| !functions[index])
            .map(|index| call.target(&declared, index));
        let mut unshown: Vec<TypeVar> = call
            .open
            .iter()
            .copied()
            .filter(|variable| matches!(variable, TypeVar::OfMethod(..)))
            .collect();
        let free: Vec<TypeVar> = unshown
            .iter()
            .copied()
            .filter(|&variable| plain.clone().all(|ty| !self.shows(ty, variable)))
            .collect();
        let (mut values, mut described) = (Vec::new(), Vec::new());
        for (index, argument) in call.arguments.iter().enumerate() {
            let (pattern, target) = (
                call.target(&declared, index),
                call.target(&settled.shape.parameters, index),
            );
            let function = design.function_shape(pattern).filter(|_| functions[index]);
            let needs = function.map_or(Needs::default(), |function| Needs {
                parameter_types: function
                    .parameters
                    .iter()
                    .any(|ty| free.iter().any(|&variable| self.shows(ty, variable))),
                exact_result: matches!(function.returns, Ty::Primitive(own) if own != crate::ir::Primitive::Bool) || call.open.iter()
                    .any(|&variable| self.shows(&function.returns, variable)),
            });
            let (own, id) = match argument {
                Argument::Ready(value, id) => (value.ty.clone(), *id),
                Argument::Waiting(id) => (self.resolved(*id), Some(*id)),
            };
            let is_any_array = matches!((pattern, &own), (Ty::Array(element, _), Ty::Array(..)) if program.is_root(element))
                && !program.method(call.method).parameters[index.min(declared.len() - 1)]
                    .is_variadic;
            let is_code_point = own == Ty::Primitive(crate::ir::Primitive::Char)
                && *target == Ty::INT
                && program
                    .method(call.method)
                    .ident
                    .name
                    .to_lowercase()
                    .ends_with("indexof");
            let mut value = match argument {
                Argument::Ready(value, _)
                    if is_any_array
                        || is_code_point
                        || own != Ty::Null
                            && design.csharp(target).is_word("object")
                            && !matches!(pattern, Ty::Var(_)) =>
                {
                    value.clone()
                }
                _ => self.passed(argument.clone(), target, needs)?,
            };
            let is_first_to_show = unshown
                .iter()
                .position(|variable| *pattern == Ty::Var(*variable))
                .map(|at| unshown.remove(at))
                .is_some();
            let is_generic_array =
                matches!(pattern, Ty::Array(element, _) if matches!(**element, Ty::Var(_)));
            if is_first_to_show
                || is_generic_array
                || own == Ty::Null
                || matches!(value.ty, Ty::Primitive(_))
            {
                let ty = value.ty.clone();
                value = self.exactly(value, &ty)?;
            }
            let member = id.and_then(|id| {
                if let Binding::Field(field) = self.part.analysis.binding_of(id) {
                    Some(program.field(field).ident.name)
                } else {
                    None
                }
            });
            let constant = if own == Ty::Null {
                Some(Literal::Null)
            } else {
                id.and_then(|id| self.constant(id))
                    .map(|constant| constant.literal())
            };
            described.push(mapping::Argument {
                ty: own,
                constant,
                member,
                is_lambda: functions[index],
                ..Default::default()
            });
            values.push(value);
        }
        Ok((values, described))
    }
}

/// `Console.Out.WriteLine` as it is usually written.
fn on_console(mut call: Expr) -> Expr {
    let console = Expr::from(super::super::system("Console"));
    if let Expr::Call { callee, .. } = &mut call
        && let Expr::Member(writer, _, name) = &mut **callee
        && name.starts_with("Write")
        && *writer.bare() == console.clone().member("Out")
    {
        **writer = console;
    }
    call
}
