//! What the C# compiler does at a call by itself: it tells a method about its caller, or leaves the call out.

use super::{Lowerer, Value};
use crate::ir::{Argument, Attribute, ExprKind, MethodKind, Modifiers};
use crate::resolve::{Call, MethodId, Ty};
use crate::translate::to_java::constants::{Constant, Evaluator};
use crate::translate::to_java::survey::attributes_named;

impl Lowerer<'_> {
    /// The first argument of each such attribute of a method or its parameter.
    fn attribute_texts(
        &self,
        method: MethodId,
        attributes: &[Attribute],
        name: &str,
    ) -> Vec<String> {
        let input = self.world.input;
        let part = input.part(method.owner, method.part);
        let text = |attribute: &Attribute| {
            let value = attribute.arguments.first().map(|argument| argument.value);
            match value.map(|id| {
                (
                    Evaluator::new(input, part.home, part.analysis).value(id),
                    &part.home.unit.exprs[id].kind,
                )
            }) {
                Some((
                    Some(Constant::Text(text)),
                    ExprKind::Literal(_)
                    | ExprKind::NameOf(_)
                    | ExprKind::Name { .. }
                    | ExprKind::Member { .. },
                )) => text,
                _ => String::new(),
            }
        };
        attributes_named(part, attributes, name).map(text).collect()
    }

    /// A partial method with no body, or a conditional one whose symbols are not defined.
    pub(super) fn is_left_out(&self, method: MethodId) -> bool {
        if !self.is_translated(method.owner) {
            return false;
        }
        let (decl, source) = (self.program.method(method), self.part.source);
        let is_defined = |symbol: &String| {
            source.defined_symbols.contains(symbol)
                || source
                    .text
                    .lines()
                    .any(|line| line.split_whitespace().eq(["#define", symbol]))
        };
        let symbols = self.attribute_texts(method, &decl.attributes, "Conditional");
        decl.body.is_none()
            && decl.modifiers.contains(Modifiers::PARTIAL)
            && self.program.signature(method).returns == Ty::Void
            || !symbols.is_empty() && !symbols.iter().any(is_defined)
    }

    /// The value of an omitted parameter that asks about the call.
    pub(super) fn caller_value(
        &mut self,
        call: &Call,
        position: usize,
        arguments: &[Argument],
        line: u32,
    ) -> Option<Value> {
        let (program, method) = (self.program, call.method);
        let (decl, unit) = (
            program.method(method),
            &program.part(method.owner, method.part).0.unit,
        );
        let name_at = |position: usize| unit.locals[decl.parameters[position].local].ident.name;
        let written = |wanted: &dyn Fn(usize) -> bool| {
            let (argument, _) = arguments
                .iter()
                .zip(&call.positions)
                .find(|(_, at)| wanted(**at))?;
            Some(
                self.part
                    .text(self.unit.exprs[argument.value].span)
                    .to_owned(),
            )
        };
        let asks = |name| {
            self.attribute_texts(method, &decl.parameters[position].attributes, name)
                .pop()
        };
        let text = match () {
            // A library's attributes are not recorded.
            _ if !self.is_translated(method.owner) => {
                written(&|at| at == 0).filter(|_| decl.ident.name.starts_with("ThrowIf"))?
            }
            _ if asks("CallerLineNumber").is_some() => {
                return Some(self.constant_value(Constant::Integer(line.into()), &Ty::INT));
            }
            _ if let Some(name) = asks("CallerArgumentExpression") => {
                written(&|at| name_at(at) == name.as_str())?
            }
            _ if asks("CallerMemberName").is_some() => self.member_name().to_owned(),
            _ if asks("CallerFilePath").is_some() => {
                self.note("The caller's path is relative to the translated folder.");
                self.part.source.path.to_string()
            }
            _ => return None,
        };
        Some(self.constant_value(Constant::Text(text), program.string_type()))
    }

    fn member_name(&self) -> &str {
        let Some(method) = self.method else { return "" };
        let decl = self.program.method(method);
        match (decl.kind, decl.ident.name.as_str()) {
            (MethodKind::Constructor, _) => ".ctor",
            (MethodKind::Initializer, _) => ".cctor",
            (MethodKind::Accessor, name) => {
                name.split_once('_').map_or(name, |(_, property)| property)
            }
            (_, name) => name,
        }
    }
}
