//! Everything that a test can write: types, and operations on them as templates of source code.

mod builder;
mod fields;
mod library;
mod members;
mod stub_members;
mod stubs;
mod templates;
mod types;

use super::chains::Chains;
use super::subject::{Excluded, Subject};
use crate::base::{Name, Set};
use crate::ir::Primitive;
use crate::resolve::{MethodId, Ty};
use builder::Builder;

pub use stubs::Stub;
pub use templates::{fill, last_name, marked, qualified, unqualified, with_names};

pub type TypeIx = usize;
pub type OpIx = usize;

/// The height of what cannot be made.
pub const UNMAKEABLE: usize = 99;

/// A type whose values are literals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    Primitive(Primitive),
    Text,
    /// A decimal number, written as a string.
    Amount,
    /// A date, written as a string.
    Day,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    #[default]
    Plain,
    Enum,
    Array,
    List,
    Set,
    /// Any other collection.
    Sequence,
    Stub,
    /// Collects what is written to it.
    Sink,
    /// The variable behind a `ref` or `out` argument. The runner keeps it as an array of one.
    Cell,
}

#[derive(Default)]
pub struct Type {
    pub text: String,
    pub resolved: Option<Ty>,
    pub scalar: Option<Scalar>,
    pub shape: Shape,
    pub is_nullable: bool,
    /// Of a collection, a cell or a `Nullable`.
    pub element: Option<TypeIx>,
    /// Java only: the one package that can name it.
    pub package: Option<Name>,
    /// The types whose values can be given for it, itself first.
    pub narrower: Vec<TypeIx>,
    /// Operations that give exactly this type.
    pub makers: Vec<OpIx>,
    /// Operations that may change a value.
    pub steps: Vec<OpIx>,
    pub observers: Vec<OpIx>,
    /// How deeply calls must nest to make one.
    pub height: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Method,
    Constructor,
    Constant,
    /// Makes or changes a library's value.
    Recipe,
    /// Makes a collection from any number of values, or of pairs.
    Items,
    Setter,
    /// Sets what a stub's method returns.
    Answer,
    /// Replaces a collaborator.
    Inject,
    /// Replaces a collaborator that is unsafe to run.
    RequiredInject,
}

#[derive(Clone, Default)]
pub struct Parameter {
    pub ty: TypeIx,
    pub name: Name,
    /// What overloads take in the same place.
    pub rivals: Vec<TypeIx>,
}

#[derive(Clone, Default)]
pub struct Operation {
    pub role: Role,
    pub name: Name,
    /// The receiver first, if it has one.
    pub parameters: Vec<Parameter>,
    pub has_receiver: bool,
    pub result: Option<TypeIx>,
    /// As the runner executes it.
    pub code: String,
    /// As a test shows it, where that differs.
    pub shown: Option<String>,
    pub package: Option<Name>,
    /// What it runs, if a test can be about it.
    pub method: Option<MethodId>,
    pub throws: bool,
    pub height: usize,
}

impl Operation {
    pub fn template(&self) -> &str {
        self.shown.as_ref().unwrap_or(&self.code)
    }

    /// The parameters of [`Role::Items`] repeat.
    pub fn parameter(&self, index: usize) -> &Parameter {
        &self.parameters[index % self.parameters.len()]
    }

    pub fn is_visible_in(&self, package: Name) -> bool {
        self.package.is_none_or(|own| own == package)
    }
}

#[derive(Default)]
pub struct Catalogue {
    pub types: Vec<Type>,
    pub operations: Vec<Operation>,
    pub stubs: Vec<Stub>,
}

impl Catalogue {
    /// `rejected` holds the keys of operations and the names of stubs that did not compile.
    pub fn new(
        subject: &Subject,
        chains: &Chains,
        excluded: &Excluded,
        rejected: &Set<String>,
    ) -> Self {
        let mut catalogue = builder::build(subject, chains, excluded, rejected);
        catalogue.measure_heights();
        catalogue
    }

    /// Names an operation from one build of the catalogue to the next.
    pub fn key(&self, operation: &Operation) -> String {
        let types = operation
            .parameters
            .iter()
            .map(|it| self.types[it.ty].text.as_str());
        types.fold(operation.code.clone(), |key, ty| key + " " + ty)
    }

    /// How deeply calls must nest to make any value that can be given for the type.
    pub fn height_for(&self, ty: TypeIx) -> usize {
        let heights = self.types[ty]
            .narrower
            .iter()
            .map(|&it| self.types[it].height);
        heights.min().unwrap_or(UNMAKEABLE)
    }

    fn measure_heights(&mut self) {
        for ty in &mut self.types {
            ty.height = if ty.scalar.is_some() { 0 } else { UNMAKEABLE };
        }
        // What needs an argument that cannot be made takes null for it, but only as a last resort.
        for null_height in [UNMAKEABLE, 3] {
            let mut changed = true;
            while std::mem::take(&mut changed) {
                for index in 0..self.operations.len() {
                    let operation = &self.operations[index];
                    let needed = |(at, parameter): (usize, &Parameter)| match self
                        .height_for(parameter.ty)
                    {
                        _ if operation.role == Role::Items => 0,
                        UNMAKEABLE
                            if self.types[parameter.ty].is_nullable
                                && !(at == 0 && operation.has_receiver) =>
                        {
                            null_height
                        }
                        height => height,
                    };
                    let height = (operation
                        .parameters
                        .iter()
                        .enumerate()
                        .map(needed)
                        .max()
                        .unwrap_or(0)
                        + 1)
                    .min(UNMAKEABLE);
                    let made = operation.result.map(|ty| &mut self.types[ty]);
                    if let Some(made) =
                        made.filter(|ty| height < ty.height && ty.makers.contains(&index))
                    {
                        (made.height, changed) = (height, true);
                    }
                    self.operations[index].height = height;
                }
            }
        }
    }
}
