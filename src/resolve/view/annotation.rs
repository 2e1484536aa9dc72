//! Annotations and attributes, with their types resolved.

use super::{Code, Node, lookup};
use crate::base::{Map, Name, last_name};
use crate::facts::Place;
use crate::ir::{Argument, Attribute, ExprKind, TypeRefKind};
use crate::resolve::{FieldId, MethodId, Program, Ty, TypeId};

const SUFFIX: &str = "Attribute";

/// What an annotation is written on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Declaration {
    /// With the part of a partial type; [`Code::annotations`] reads all parts whichever is given.
    Type(TypeId, u32),
    Method(MethodId),
    Field(FieldId),
    Parameter(MethodId, usize),
}

impl Declaration {
    /// The type, or the type that declares the member.
    pub fn owner(self) -> TypeId {
        self.part().0
    }

    /// The type that holds it, and which of its declarations does.
    pub fn part(self) -> (TypeId, u32) {
        match self {
            Self::Type(id, part) => (id, part),
            Self::Method(method) | Self::Parameter(method, _) => (method.owner, method.part),
            Self::Field(field) => (field.owner, field.part),
        }
    }
}

impl From<TypeId> for Declaration {
    fn from(id: TypeId) -> Self {
        Self::Type(id, 0)
    }
}

impl From<MethodId> for Declaration {
    fn from(id: MethodId) -> Self {
        Self::Method(id)
    }
}

impl From<FieldId> for Declaration {
    fn from(id: FieldId) -> Self {
        Self::Field(id)
    }
}

#[derive(Clone, Copy)]
pub struct Annotation<'c> {
    code: &'c Code<'c>,
    pub on: Declaration,
    attribute: &'c Attribute,
}

fn without_suffix(name: &str) -> &str {
    name.strip_suffix(SUFFIX)
        .filter(|stem| !stem.is_empty())
        .unwrap_or(name)
}

pub(super) fn index(program: &Program) -> Map<Name, Vec<(Declaration, &Attribute)>> {
    let mut index: Map<Name, Vec<_>> = Map::default();
    for owner in program.source_types() {
        for (part, home, decl) in program.parts(owner) {
            let unit = &home.unit;
            let fields = decl.fields.iter().map(|&decl| {
                (
                    Declaration::Field(FieldId { owner, part, decl }),
                    &unit.fields[decl].attributes,
                )
            });
            let methods = decl.methods.iter().flat_map(|&decl| {
                let (id, method) = (MethodId { owner, part, decl }, &unit.methods[decl]);
                let parameters =
                    method
                        .parameters
                        .iter()
                        .enumerate()
                        .map(move |(index, parameter)| {
                            (Declaration::Parameter(id, index), &parameter.attributes)
                        });
                std::iter::once((Declaration::Method(id), &method.attributes)).chain(parameters)
            });
            for (on, attributes) in
                std::iter::once((Declaration::Type(owner, part), &decl.attributes))
                    .chain(fields)
                    .chain(methods)
            {
                for attribute in attributes {
                    if let TypeRefKind::Named { name, .. } = unit.type_refs[attribute.ty].kind {
                        let name = if name.ends_with(SUFFIX) {
                            Name::from(without_suffix(&name))
                        } else {
                            name
                        };
                        index.entry(name).or_default().push((on, attribute));
                    }
                }
            }
        }
    }
    index
}

impl Code<'_> {
    /// Every use in source of the annotation with this name, which may leave out C#'s suffix.
    pub fn annotated<'a>(&'a self, pattern: &'a str) -> impl Iterator<Item = Annotation<'a>> {
        let namesakes = lookup(&self.annotations, without_suffix(last_name(pattern))).iter();
        namesakes
            .map(|&(on, attribute)| Annotation {
                code: self,
                on,
                attribute,
            })
            .filter(move |found| found.is(pattern))
    }

    /// Those written on a declaration. Libraries keep none.
    pub fn annotations(&self, on: impl Into<Declaration>) -> Vec<Annotation<'_>> {
        let program = self.program;
        let written: Vec<(Declaration, &Vec<Attribute>)> = match on.into() {
            Declaration::Type(id, _) => program
                .parts(id)
                .map(|(part, _, decl)| (Declaration::Type(id, part), &decl.attributes))
                .collect(),
            on @ Declaration::Method(method) => vec![(on, &program.method(method).attributes)],
            on @ Declaration::Field(field) => vec![(on, &program.field(field).attributes)],
            on @ Declaration::Parameter(method, index) => {
                vec![(on, &program.method(method).parameters[index].attributes)]
            }
        };
        let all = written.into_iter().flat_map(|(on, attributes)| {
            attributes.iter().map(move |attribute| Annotation {
                code: self,
                on,
                attribute,
            })
        });
        all.collect()
    }

    /// The first on a declaration that has one of these names.
    pub fn annotation(
        &self,
        on: impl Into<Declaration>,
        patterns: &[&str],
    ) -> Option<Annotation<'_>> {
        self.annotations(on)
            .into_iter()
            .find(|found| patterns.iter().any(|pattern| found.is(pattern)))
    }
}

impl<'c> Annotation<'c> {
    /// As written, without qualifier or C#'s suffix.
    pub fn simple_name(self) -> &'static str {
        let (owner, part) = self.on.part();
        match self.code.program.part(owner, part).0.unit.type_refs[self.attribute.ty].kind {
            TypeRefKind::Named { name, .. } => without_suffix(name.as_str()),
            _ => "",
        }
    }

    pub fn syntax(self) -> &'c Attribute {
        self.attribute
    }

    pub fn ty(self) -> Ty {
        let (owner, part) = self.on.part();
        self.code
            .program
            .attribute_type(self.code.program.site_in(owner, part), self.attribute)
    }

    pub fn is(self, pattern: &str) -> bool {
        let stem = without_suffix(pattern);
        self.simple_name() == last_name(stem) && {
            let ty = self.ty();
            self.code.is_named(&ty, stem) || self.code.is_named(&ty, &[stem, SUFFIX].concat())
        }
    }

    pub fn place(self) -> Place {
        let (owner, part) = self.on.part();
        self.code
            .program
            .part(owner, part)
            .0
            .place(self.attribute.span.start)
    }

    fn node(self, argument: &Argument) -> Option<Node<'c>> {
        let (owner, part) = self.on.part();
        Some(Node::new(
            self.code,
            self.code.program.source_of_part(owner, part)? as u32,
            owner,
            None,
            argument.value,
        ))
    }

    /// The arguments that have no label.
    pub fn positional(self) -> impl Iterator<Item = Node<'c>> {
        self.attribute
            .arguments
            .iter()
            .filter(|argument| argument.label.is_none())
            .filter_map(move |argument| self.node(argument))
    }

    /// The argument with this label in any letter case. `value` also means the first with no label.
    pub fn argument(self, label: &str) -> Option<Node<'c>> {
        let labelled = self.attribute.arguments.iter().find(|argument| {
            argument
                .label
                .is_some_and(|name| name.eq_ignore_ascii_case(label))
        });
        labelled
            .and_then(|argument| self.node(argument))
            .or_else(|| self.positional().next().filter(|_| label == "value"))
    }

    /// The annotations that are an argument's value or its items.
    pub fn nested(self, label: &str) -> Vec<Self> {
        let items = self.argument(label).into_iter().flat_map(Node::items);
        let nested = items.filter_map(|item| match item.kind() {
            ExprKind::Attribute(attribute) => Some(Self { attribute, ..self }),
            _ => None,
        });
        nested.collect()
    }
}
