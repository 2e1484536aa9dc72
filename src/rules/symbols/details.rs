//! What a mention must meet besides its name: parameters, result and annotations.

use super::Source;
use super::mentions::Mention;
use super::pattern::{Alternative, erased, matches_type};
use super::symbol::Class;
use crate::base::last_name;
use crate::config::Settings;
use crate::ir::{Attribute, ExprKind, Literal};
use crate::resolve::{Evaluator, Node, Ty};
use crate::rules::patterns::TextPattern;

pub struct Annotated {
    pub pattern: Option<TextPattern>,
    /// Names, and what their values must match.
    pub elements: Vec<(String, Option<TextPattern>)>,
}

impl<'c> Source<'c> {
    pub(super) fn fits_signature(&self, mention: &Mention, wanted: &Alternative) -> bool {
        let signature = mention.method.map(|method| self.code.signature(method));
        let fits_parameters = |globs: &Vec<String>| match (signature, mention.call) {
            (None, None) => false,
            _ if *globs == ["*"] => true,
            (Some((types, _)), _) => {
                types.len() == globs.len()
                    && globs
                        .iter()
                        .zip(types)
                        .all(|(glob, ty)| self.is_named(ty, glob))
            }
            (None, Some(call)) => {
                call.arguments().len() == globs.len()
                    && globs
                        .iter()
                        .zip(call.arguments())
                        .all(|(glob, argument)| self.may_be(argument.ty(), glob))
            }
        };
        let fits_result = |glob: &String| {
            signature.map_or(mention.call.is_some(), |(_, returns)| {
                self.is_named(returns, glob)
            })
        };
        wanted.parameters.as_ref().is_none_or(fits_parameters)
            && wanted.returns.as_ref().is_none_or(fits_result)
    }

    fn is_named(&self, ty: &Ty, glob: &str) -> bool {
        self.names_of(ty)
            .iter()
            .any(|name| matches_type(glob, name))
    }

    /// A missing type with no package gets that of each import.
    fn names_of(&self, ty: &Ty) -> Vec<String> {
        let name = erased(&self.code.program.display(ty));
        let is_unqualified = matches!(Class::of(ty), Class::Missing(_)) && !name.contains('.');
        let namespaces = if is_unqualified {
            self.open_namespaces()
        } else {
            Vec::new()
        };
        namespaces
            .iter()
            .map(|namespace| format!("{namespace}.{name}"))
            .chain([name.clone()])
            .collect()
    }

    /// Whether an argument of this type could be passed for a parameter of the named one.
    fn may_be(&self, ty: &Ty, glob: &str) -> bool {
        let is_possible = |ty: &Ty| ty.is_opaque() || self.is_named(ty, glob);
        *ty == Ty::Null || is_possible(ty) || self.code.supertypes(ty).iter().any(is_possible)
    }

    pub(super) fn is_annotated(&self, mention: &Mention<'c>, wanted: &Annotated) -> bool {
        let annotations = match mention.annotation {
            Some(own) if wanted.pattern.is_none() => std::slice::from_ref(own),
            _ => mention.annotations,
        };
        annotations.iter().any(|annotation| {
            let has_name = |pattern: &TextPattern| {
                let ty = self.code.written_attribute(
                    self.number,
                    self.spot(annotation.span.start),
                    annotation,
                );
                self.names_of(&ty).iter().any(|name| pattern.is_match(name))
            };
            wanted.pattern.as_ref().is_none_or(has_name)
                && wanted
                    .elements
                    .iter()
                    .all(|(name, value)| self.has_element(annotation, name, value.as_ref()))
        })
    }

    fn has_element(&self, annotation: &Attribute, name: &str, value: Option<&TextPattern>) -> bool {
        let argument = annotation
            .arguments
            .iter()
            .find(|argument| argument.label.map_or("value", |label| label.as_str()) == name);
        let (Some(argument), Some((within, _))) = (argument, self.around(annotation.span.start))
        else {
            return false;
        };
        let node = self
            .code
            .expression(self.number, within, None, argument.value);
        value.is_none_or(|value| {
            node.items()
                .into_iter()
                .flat_map(readings)
                .any(|text| value.is_match(&text))
        })
    }
}

/// The texts that a rule may give for a value: as it is written, and what a constant holds.
fn readings(node: Node) -> Vec<String> {
    let written = match node.kind() {
        ExprKind::Literal(Literal::String(text)) => return vec![text.to_string()],
        ExprKind::Literal(Literal::Bool(value)) => return vec![value.to_string()],
        ExprKind::Literal(Literal::Integer(value, _)) => return vec![value.to_string()],
        ExprKind::Literal(Literal::Real(digits, _)) => return vec![digits.to_string()],
        ExprKind::TypeOf(_) => {
            let name = node
                .code
                .program
                .display(&node.type_literal().unwrap_or_default());
            return vec![format!("{}.class", last_name(&name)), name];
        }
        _ => std::iter::successors(Some(node), |part| part.receiver()).map(Node::name),
    };
    let mut texts: Vec<String> = Vec::new();
    for name in written {
        texts.push(
            texts
                .last()
                .map_or(name.to_owned(), |later| format!("{name}.{later}")),
        );
    }
    if let Some(owner) = node.receiver() {
        texts.push(format!(
            "{}.{}",
            node.code.program.display(owner.ty()),
            node.name()
        ));
    }
    let documents = crate::config::Documents::default();
    texts.extend(Evaluator::new(node.code, &Settings::new(&documents)).constant(node));
    texts
}
