//! The decisions that need the whole program: types, names, access and what each class captures.

mod access;
mod erasure;
mod naming;
mod nesting;
mod observers;
mod overriding;
mod properties;
mod spelling;
mod survey;
mod types;

use std::sync::RwLock;

pub use access::Access;
pub use naming::Role;
pub use nesting::{Hidden, HiddenKind};
pub use overriding::Shape;
pub use spelling::keyword;
pub use types::Base;

use crate::base::{FileId, Map, Name, Set};
use crate::ir::{self, Modifiers, Primitive, Syntax, TypeDecl, TypeKind};
use crate::resolve::{FieldId, MethodId, Program, Ty, TypeId};
use crate::translate::Input;
use crate::translate::families::{Families, fields_of, methods_of};
use crate::translate::input::Part;
use crate::translate::tree::Type;

pub struct Design<'d> {
    pub input: &'d Input<'d>,
    pub program: &'d Program,
    /// The translated types, each after the one around it.
    classes: Vec<TypeId>,
    pub families: Families,
    /// Generic types that lose their parameters.
    erased: Set<TypeId>,
    nesting: nesting::Nesting,
    overrides: overriding::Overrides,
    names: naming::Names,
    access: access::Levels,
    /// The interfaces that some lambda or method reference stands for.
    pub lambda_targets: Set<TypeId>,
    /// The default methods that a class calls through `super`.
    pub super_called: Set<MethodId>,
    /// Whether some code asks a class for its name.
    pub reads_class_names: bool,
    /// Whether some code stores into a variable's array of `Object` or the like.
    pub writes_to_object_arrays: bool,
    /// Whether some code stores into any array of objects.
    pub writes_to_arrays: bool,
    pub starts_threads: bool,
    /// The primitives whose boxes some code makes with `new`.
    pub constructed_boxes: Set<Primitive>,
    /// The methods that may remove from a list.
    pub removers: Set<MethodId>,
    /// The fields whose first value may run into a gap.
    pub fragile: Set<FieldId>,
    /// The files that compare strings by reference.
    pub comparers_of_strings: Set<FileId>,
    /// The code where the exception for a bad index must be exactly Java's.
    observed: Map<FileId, Vec<crate::base::Span>>,
    /// Whether some code tells a failure to initialise a class from other failures.
    pub sees_failed_initializers: bool,
    /// Each `main` that may run a `finally` or close a resource.
    pub unwinding_mains: Set<MethodId>,
    /// The static blocks that may run into a gap, with the fields that each would leave unfinished.
    pub failing_blocks: Map<MethodId, Vec<FieldId>>,
    spelled: RwLock<Map<Ty, Type>>,
}

impl<'d> Design<'d> {
    pub fn new(input: &'d Input<'d>) -> Self {
        let program = input.program();
        let mut design = Self {
            input,
            program,
            classes: input.translated_types().collect(),
            families: Families::new(input),
            erased: Set::default(),
            nesting: Default::default(),
            overrides: Default::default(),
            names: Default::default(),
            access: Default::default(),
            lambda_targets: Set::default(),
            super_called: Set::default(),
            reads_class_names: false,
            writes_to_object_arrays: false,
            writes_to_arrays: false,
            starts_threads: false,
            constructed_boxes: Set::default(),
            removers: Set::default(),
            fragile: Set::default(),
            comparers_of_strings: Set::default(),
            observed: Map::default(),
            sees_failed_initializers: false,
            unwinding_mains: Set::default(),
            failing_blocks: Map::default(),
            spelled: RwLock::default(),
        };
        design.survey_expressions();
        design.survey_calls();
        design.find_observed_code();
        design.find_overrides();
        design.choose_erased();
        design.name_types();
        design.find_captures();
        design.name_members();
        design.choose_access();
        design
    }

    pub fn is_translated(&self, id: TypeId) -> bool {
        self.input.is_translated(id)
    }

    pub fn part(&self, id: TypeId) -> Part<'d> {
        self.input.part(id, 0)
    }

    pub fn decl(&self, id: TypeId) -> &'d TypeDecl {
        self.program.part(id, 0).1
    }

    pub fn methods(&self, id: TypeId) -> impl Iterator<Item = MethodId> + use<'d> {
        methods_of(self.program, id)
    }

    pub fn fields(&self, owner: TypeId) -> impl Iterator<Item = FieldId> + use<'d> {
        fields_of(self.program, owner)
    }

    /// The expressions in a piece of code, outside any class that it declares.
    pub fn expressions(&self, class: TypeId, code: impl Into<Syntax>) -> Vec<ir::ExprId> {
        let is_expression = |node| {
            if let Syntax::Expr(id) = node {
                Some(id)
            } else {
                None
            }
        };
        self.part(class)
            .home
            .unit
            .descendants(code.into())
            .filter_map(is_expression)
            .collect()
    }

    /// For a top-level type.
    pub fn is_named(&self, id: TypeId, full_name: &str) -> bool {
        let info = self.program.info(id);
        full_name
            .rsplit_once('.')
            .is_some_and(|(namespace, name)| info.name == name && info.namespace == namespace)
    }

    pub fn is(&self, ty: &Ty, full_name: &str) -> bool {
        ty.id().is_some_and(|id| self.is_named(id, full_name))
    }

    pub fn descends_from(&self, id: TypeId, full_name: &str) -> bool {
        self.program
            .ancestor_ids(id)
            .any(|ancestor| self.is_named(ancestor, full_name))
    }

    /// A type of `java.lang`.
    pub fn core(&self, name: &str) -> Ty {
        self.program
            .platform(Name::from("java.lang"), Name::from(name), &[])
    }

    pub fn object(&self) -> Ty {
        self.program.root_type().clone()
    }

    pub fn superclass(&self, id: TypeId) -> Option<TypeId> {
        self.program.header(id).superclass.as_ref()?.id()
    }

    /// Whether a class or one of its subclasses is `Cloneable`, or may be through a type that is missing.
    pub fn may_be_cloneable(&self, class: TypeId) -> bool {
        self.classes.iter().any(|&id| {
            self.program.extends(id, class)
                && (self.descends_from(id, "java.lang.Cloneable")
                    || self.program.is_open(&Ty::plain(id)))
        })
    }

    pub fn is_enum(&self, id: TypeId) -> bool {
        self.program.kind(id) == TypeKind::Enum
    }

    /// An enum with nothing but constants, which becomes a C# `enum`.
    pub fn is_plain_enum(&self, id: TypeId) -> bool {
        if !self.is_translated(id) || !self.is_enum(id) {
            return false;
        }
        let program = self.program;
        self.decl(id).bases.is_empty()
            && self.nested(id).is_empty()
            && self
                .fields(id)
                .all(|field| program.field(field).kind == ir::FieldKind::EnumConstant)
            && self.methods(id).all(|method| {
                program
                    .method(method)
                    .modifiers
                    .contains(Modifiers::SYNTHETIC)
            })
    }
}
