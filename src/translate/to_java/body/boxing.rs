//! Values as objects. Java's boxes forget that a number is unsigned, are shared, and print collections by their items.

use super::{Lowerer, Value};
use crate::ir::{Primitive, TypeKind};
use crate::resolve::{Call, Ty, TypeId};
use crate::translate::gap::{Outcome, gap};
use crate::translate::to_java::support;
use crate::translate::tree::Expr;

/// Their methods only print the objects that they are given.
const WRITERS: [&str; 7] = [
    "String",
    "StringBuilder",
    "Console",
    "TextWriter",
    "StreamWriter",
    "StringWriter",
    "Debug",
];

impl Lowerer<'_> {
    pub(super) fn only_prints(&self, call: &Call) -> bool {
        let (program, method) = (self.program, call.method);
        !self.is_translated(method.owner)
            && WRITERS.contains(&program.info(method.owner).name.as_str())
            && !matches!(
                program.method(method).ident.name.as_str(),
                "Equals" | "CompareTo"
            )
    }

    /// A value on its way to `object` or an interface, if Java's own conversion would not do.
    pub(super) fn boxed(&mut self, value: &Value, to: &Ty) -> Outcome<Option<Expr>> {
        let (program, survey) = (self.program, &self.world.survey);
        let (from, code) = (program.unlift(&value.ty), value.code.clone());
        let is_told_apart = survey.compares_boxes && !value.is_only_printed && program.is_root(to);
        if program.is_root(to) && !value.is_only_printed {
            self.note_shared_tuple(from);
        }
        let is_number = |ty: &Ty| super::types::plain_primitive(ty).is_some();
        Ok(Some(match from {
            Ty::Primitive(Primitive::U64) => support("UInt64").call(
                if *from == value.ty {
                    "of"
                } else {
                    "ofNullable"
                },
                [code],
            ),
            Ty::Primitive(_) if value.is_only_printed => return Ok(None),
            _ if !program.is_root(to) && !to.arguments().is_empty() => return Ok(None),
            _ if survey.bindings.may_be_unsigned(from)
                || is_told_apart && survey.bindings.may_be(from, is_number) =>
            {
                self.token(from)?.call("box", [code])
            }
            _ if value.is_only_printed
                && let Some(name) = self.printed_name(from) =>
            {
                support("Text").call("typeName", [code, Expr::string(&name)])
            }
            _ if value.is_only_printed
                && let Some(arguments) = self.printed_arguments(from) =>
            {
                support("Text").call(
                    "withArguments",
                    Vec::from_iter([code].into_iter().chain(arguments)),
                )
            }
            _ if value.is_only_printed
                && program.is_value_type(from)
                && survey.bindings.may_hold_ulong(from) =>
            {
                return gap("a ulong that is printed as part of a tuple or pair");
            }
            Ty::Named(id, _)
                if is_told_apart
                    && *from == value.ty
                    && !value.is_fresh
                    && self.is_translated(*id)
                    && program.kind(*id) == TypeKind::Struct =>
            {
                code.call("copy", [])
            }
            _ => return Ok(None),
        }))
    }

    /// The items of a sequence of unsigned numbers, as the objects that a non-generic interface gives.
    pub(super) fn boxed_items(&mut self, value: &Value, to: TypeId) -> Outcome<Option<Expr>> {
        let (program, info) = (self.program, self.program.info(to));
        let is_unsigned = |item: &Ty| {
            self.world
                .survey
                .bindings
                .may_be_unsigned(program.unlift(item))
        };
        if info.namespace != "System.Collections"
            || !matches!(value.ty.parts(), [item] if is_unsigned(item))
        {
            return Ok(None);
        }
        if info.name != "IEnumerable" {
            return gap("unsigned numbers in a collection with no type argument");
        }
        let (items, item) = self.as_sequence(value.clone())?;
        Ok(Some(
            self.token(program.unlift(&item))?
                .call("boxAll", [items.code]),
        ))
    }

    /// What an object prints if its type has no text of its own, where Java does not know all of the name.
    fn printed_name(&self, ty: &Ty) -> Option<String> {
        let program = self.program;
        let is_exact = match ty {
            Ty::Array(element, _) => program.is_value_type(element),
            Ty::Named(id, arguments)
                if !arguments.is_empty()
                    && matches!(program.kind(*id), TypeKind::Class | TypeKind::Struct) =>
            {
                let has_text = |class| {
                    !program.is_root(&Ty::plain(class))
                        && program.info(class).name != "ValueType"
                        && !program
                            .declared_methods(class, "ToString".into())
                            .is_empty()
                };
                !program.ancestor_ids(*id).any(has_text)
                    && !program
                        .modifiers(*id)
                        .intersects(crate::ir::Modifiers::RECORD | crate::ir::Modifiers::ABSTRACT)
                    && !self
                        .world
                        .input
                        .translated_types()
                        .any(|class| class != *id && program.extends(class, *id))
            }
            _ => false,
        };
        self.dotnet_name(ty).filter(|_| is_exact)
    }

    /// The type arguments of a library's collection, whose class only the object knows.
    fn printed_arguments(&self, ty: &Ty) -> Option<Vec<Expr>> {
        let program = self.program;
        let id = ty.id().filter(|&id| {
            !self.is_translated(id) && program.info(id).namespace.starts_with("System.Collections")
        })?;
        let has_no_heirs = |argument: &Ty| {
            let heirs = argument
                .id()
                .and_then(|id| self.world.survey.descendants.get(&id));
            program.is_value_type(argument)
                || program.is_string(argument)
                || heirs.is_some_and(|heirs| heirs.len() == 1)
        };
        let is_exact = !program.is_interface(id) || ty.arguments().iter().all(has_no_heirs);
        let names = ty
            .arguments()
            .iter()
            .map(|argument| Some(Expr::string(&self.dotnet_name(argument)?)));
        names
            .collect::<Option<Vec<Expr>>>()
            .filter(|names| is_exact && !names.is_empty() && !program.is_value_type(ty))
    }

    /// As `Type.ToString` gives it.
    pub fn dotnet_name(&self, ty: &Ty) -> Option<String> {
        let program = self.program;
        let (class, arguments) = match ty {
            Ty::Primitive(primitive) => return self.dotnet_name(&program.class_of(*primitive)),
            Ty::Array(element, rank) => {
                return Some(format!(
                    "{}[{}]",
                    self.dotnet_name(element)?,
                    ",".repeat(*rank as usize - 1)
                ));
            }
            Ty::Shape(shape) if shape.is_tuple => (
                format!("System.ValueTuple`{}", ty.parts().len()),
                ty.parts(),
            ),
            Ty::Named(id, arguments) => {
                let own_name = |id| match program.part(id, 0).1.type_parameters.len() {
                    0 => program.info(id).name.to_string(),
                    arity => format!("{}`{arity}", program.info(id).name),
                };
                let mut names: Vec<String> = program.enclosing(*id).map(own_name).collect();
                names.reverse();
                let namespace = program.info(self.world.input.outermost(*id)).namespace;
                (
                    format!("{namespace}.{}", names.join("+"))
                        .trim_start_matches('.')
                        .to_owned(),
                    &arguments[..],
                )
            }
            _ => return None,
        };
        let arguments: Vec<String> = arguments
            .iter()
            .map(|argument| self.dotnet_name(argument))
            .collect::<Option<_>>()?;
        Some(if arguments.is_empty() {
            class
        } else {
            format!("{class}[{}]", arguments.join(","))
        })
    }
}
