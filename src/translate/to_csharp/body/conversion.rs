//! Conversions: numbers, boxes, references, and generic types whose arguments differ.

use super::super::constants::is_real;
use super::super::design::keyword;
use super::super::{TARGET, support};
use super::functions::unwrapped;
use super::{Form, Lowering, Value};
use crate::ir::{ExprId, Primitive};
use crate::resolve::{Binding, Ty};
use crate::translate::gap::{Outcome, gap};
use crate::translate::tree::{Expr, Type};

pub fn unchecked(code: Expr) -> Expr {
    Expr::name("unchecked").apply([code]).fixed()
}

fn extension(receiver: Expr, name: &str) -> Expr {
    Expr::Importing(TARGET.support("Boxes"), Box::new(receiver.call(name, [])))
}

/// Throws where the value is null, as Java does at this point.
pub fn required(value: Value) -> Expr {
    if value.is_present {
        value.code
    } else {
        support("Java").call("NotNull", [value.code])
    }
}

impl Lowering<'_> {
    /// An expression as it may be assigned to a variable of this type.
    pub fn assigned(&mut self, id: ExprId, to: &Ty) -> Outcome<Expr> {
        let value = self.value(id, to)?;
        let place = self.part.place(self.unit.exprs[id].span);
        Ok(self.convert(value, to).map_err(|gap| gap.at(place))?.code)
    }

    /// A `CharSequence` is a string, so one that is kept would miss later changes to a builder that is still in use.
    pub fn check_stored(&self, value: ExprId, variable: &Ty) -> Outcome<()> {
        let (design, analysis) = (self.design, self.part.analysis);
        let is_builder = (analysis.type_of(value).id())
            .is_some_and(|id| design.descends_from(id, "java.lang.Appendable"));
        let is_in_use = matches!(
            analysis.binding_of(value),
            Binding::Local(_) | Binding::Field(_)
        );
        match is_builder && is_in_use && design.is(variable, "java.lang.CharSequence") {
            true => gap("a StringBuilder is kept as a CharSequence, and C# could only copy it"),
            false => Ok(()),
        }
    }

    /// For a place where C# goes by the type of the code: an overload, an inference or a receiver.
    pub fn exactly(&mut self, value: Value, to: &Ty) -> Outcome<Value> {
        let value = self.convert(value, to)?;
        Ok(match value.form {
            Form::Exact => value,
            _ if value.code.is_literal("default") => value
                .map(|_| {
                    Expr::name("default")
                        .apply([self.design.csharp(to).into()])
                        .fixed()
                })
                .in_form(Form::Exact),
            _ => value
                .map(|code| code.cast(self.design.csharp(to)))
                .in_form(Form::Exact),
        })
    }

    pub fn convert(&mut self, value: Value, to: &Ty) -> Outcome<Value> {
        let design = self.design;
        let retyped = |value: Value, form| {
            Ok(Value {
                ty: to.clone(),
                form,
                ..value
            })
        };
        match (&value.ty, to) {
            (_, Ty::Unknown) => Ok(value),
            (Ty::Unknown | Ty::Void, _) | (_, Ty::Void) => {
                gap("the type of an expression is not known")
            }
            (Ty::Null, Ty::Var(_)) if value.code.is_literal("null") => {
                retyped(value.map(|_| Expr::literal("default")), Form::Convertible)
            }
            (Ty::Null, _) => retyped(value, Form::Convertible),
            (_, Ty::Primitive(primitive)) => {
                let number = self.unboxed(value, Some(*primitive))?;
                let is_implicit = matches!(number.ty, Ty::Primitive(from) if from.widens_to(*primitive))
                    && !matches!(number.code, Expr::Literal(_));
                if is_implicit {
                    retyped(number, Form::Convertible)
                } else {
                    Ok(numeric_cast(number, *primitive))
                }
            }
            (Ty::Primitive(own), _) => {
                let boxed = design.program.unboxed(to).unwrap_or(*own);
                let number = Value {
                    ty: design.program.class_of(boxed),
                    form: Form::Plain,
                    ..numeric_cast(value, boxed).present()
                };
                self.convert(
                    Value {
                        constant: None,
                        ..number
                    },
                    to,
                )
            }
            (from, _) if design.is_same(from, to) => Ok(Value {
                ty: to.clone(),
                ..value
            }),
            (from, _) if design.upcasts(from, to) && !value.code.is_function() => {
                retyped(value, Form::Convertible)
            }
            _ => self.convert_reference(value, to),
        }
    }

    /// As a primitive of exactly its own type. `wanted` says what an object of no known class holds.
    pub fn unboxed(&mut self, value: Value, wanted: Option<Primitive>) -> Outcome<Value> {
        let program = self.design.program;
        if let Ty::Primitive(primitive) = value.ty {
            return Ok(if value.form == Form::Exact {
                value
            } else {
                value
                    .map(|code| code.cast(keyword(primitive)))
                    .in_form(Form::Exact)
            });
        }
        let Some(primitive) = program.unboxed(&value.ty).or(wanted) else {
            return gap("the type of an operand is not known");
        };
        let boxed = self.convert(value, &program.class_of(primitive))?;
        Ok(Value::primitive(self.unlifted(boxed)?, primitive))
    }

    /// The `int` of an `int?`, and likewise for a plain enum.
    pub fn unlifted(&mut self, value: Value) -> Outcome<Expr> {
        let ty = value.ty.clone();
        Ok(if value.form == Form::Plain {
            value.code
        } else {
            extension(self.exactly(value, &ty)?.code, "Unbox")
        })
    }

    fn convert_reference(&mut self, value: Value, to: &Ty) -> Outcome<Value> {
        let (design, from) = (self.design, value.ty.clone());
        let (own, wanted) = (design.csharp(&from), design.csharp(to));
        let value = if value.code.is_function() {
            self.exactly(value, &from)?
        } else {
            value
        };
        let is_present = value.is_present;
        let made = |code| {
            Ok(Value {
                is_present,
                ..Value::new(code, to.clone())
            })
        };
        let is_vague = own.is_word("object") || matches!(from, Ty::Var(_));
        let is_below = to
            .id()
            .zip(from.id())
            .is_some_and(|(to, from)| to != from && design.program.extends(to, from));
        let conversion = to.id().and_then(|id| {
            design.input.mappings.inherited_facet(
                design.program,
                &from,
                &format!("as {}", design.program.info(id).name),
            )
        });
        if let Some(found) = conversion {
            return made(self.expand_facet(&found, value)?);
        }
        match (&from, to) {
            _ if wanted.is_word("object") => Ok(Value {
                ty: to.clone(),
                form: Form::Convertible,
                ..value
            }),
            _ if design.is(to, "java.lang.CharSequence") => {
                let is_nullable =
                    !is_present && (design.is_reference(&from) || matches!(from, Ty::Var(_)));
                made(match is_nullable {
                    true => support("Strings").call("Of", [value.code]),
                    false => value.code.call("ToString", []),
                })
            }
            _ if design.is_delegate(to) && !is_vague => self.as_delegate(value, to),
            _ if let Some(method) = to
                .id()
                .filter(|_| design.is_delegate(to))
                .and_then(|id| design.function_method(id)) =>
            {
                let name = Expr::string(&design.method_name(self.class, method).0);
                made(
                    support("Delegates")
                        .call("Cast", [value.code, name])
                        .of([wanted]),
                )
            }
            (_, Ty::Named(id, _)) if design.is_translated(*id) && self.may_hide(&from, to) => {
                made(unwrapped(value.code).cast(wanted))
            }
            (Ty::Array(from_element, _), Ty::Array(element, _))
                if !design.is_reference(from_element)
                    || !design.is_reference(element)
                    || !design.upcasts(element, from_element) =>
            {
                made(self.array_as(value, element)?)
            }
            (_, Ty::Named(id, arguments))
                if !arguments.is_empty()
                    && !design.is_translated(*id)
                    && !design.is_delegate(to) =>
            {
                let is_exact_downcast = is_below && !is_vague && design.upcasts(to, &from);
                match design
                    .input
                    .mappings
                    .facet(design.program, to, "view")
                    .filter(|_| !is_exact_downcast)
                {
                    Some(view)
                        if is_vague
                            || !from.id().is_some_and(|id| design.is_translated(id))
                            || design.keeps(from.id().unwrap_or(*id), *id) =>
                    {
                        made(self.expand_facet(&view, value)?)
                    }
                    _ if is_vague || is_exact_downcast => {
                        made(through_object(value.code, &from, design.mapped(to)?))
                    }
                    _ => self.no_conversion(&from, to),
                }
            }
            (_, Ty::Array(element, _))
                if is_vague
                    && (matches!(**element, Ty::Var(_)) || design.program.is_root(element)) =>
            {
                made(self.array_as(value, element)?)
            }
            _ if is_vague || matches!(to, Ty::Var(_)) => made(through_object(
                value.code,
                if is_vague { &from } else { to },
                design.mapped(to)?,
            )),
            // It would have converted by itself if C# had the same supertypes.
            _ if from
                .id()
                .zip(to.id())
                .is_some_and(|(from, to)| design.program.extends(from, to)) =>
            {
                self.no_conversion(&from, to)
            }
            _ if design.is_placeholder(&own)
                || design.is_delegate(&from)
                || from.id().is_some_and(|id| {
                    design.program.is_open(&from) && !design.program.is_interface(id)
                }) && !is_below =>
            {
                self.no_conversion(&from, to)
            }
            _ if design.upcasts(to, &from) => made(value.code.cast(design.mapped(to)?)),
            _ => made(
                value
                    .code
                    .cast(Type::word("object"))
                    .cast(design.mapped(to)?),
            ),
        }
    }

    fn no_conversion(&self, from: &Ty, to: &Ty) -> Outcome<Value> {
        let (design, program) = (self.design, self.design.program);
        design.mapped(from).and(design.mapped(to))?;
        gap(format!(
            "C# has no conversion from this {} to this {}",
            program.display(&program.erase(from)),
            program.display(&program.erase(to))
        ))
    }
}

/// C# casts to or from a type variable only by way of `object`.
fn through_object(code: Expr, from: &Ty, to: Type) -> Expr {
    if matches!(from, Ty::Var(_)) {
        code.cast(Type::word("object")).cast(to)
    } else {
        code.cast(to)
    }
}

/// From one primitive to exactly another.
pub fn numeric_cast(value: Value, to: Primitive) -> Value {
    let Ty::Primitive(from) = value.ty else {
        return value;
    };
    if from == to && value.form == Form::Exact {
        return value;
    }
    let constant = value
        .constant
        .as_ref()
        .and_then(|constant| constant.cast(to));
    let is_hexadecimal = matches!(&value.code, Expr::Literal(token) if token.contains("0x"));
    let code = match &constant {
        Some(result) if is_real(from) && !is_real(to) => result.code(),
        Some(result)
            if !is_real(to)
                && result.integer() != value.constant.as_ref().and_then(|own| own.integer()) =>
        {
            unchecked(value.code.cast(keyword(to)))
        }
        Some(result)
            if matches!(value.code, Expr::Literal(_))
                && from != Primitive::Char
                && to != Primitive::Char
                && !is_hexadecimal =>
        {
            result.code()
        }
        // Java narrows a real by way of `int`, and saturates only there.
        _ if is_real(from) && matches!(to, Primitive::I8 | Primitive::I16 | Primitive::Char) => {
            value.code.cast(keyword(Primitive::I32)).cast(keyword(to))
        }
        _ => value.code.cast(keyword(to)),
    };
    Value {
        constant,
        ..Value::primitive(code, to)
    }
}
