//! The questions that every container asks of the code. Tests are left out of the answers.

use std::cell::RefCell;

pub use crate::base::decapitalized;
use crate::base::{FileId, HOLE, last_name};
use crate::frameworks::Context;
use crate::ir::MethodKind;
use crate::resolve::{Annotation, Code, Declaration, Evaluator, MethodId, Node, Ty, TypeId};

pub struct Reader<'c> {
    pub context: &'c Context<'c>,
    pub code: &'c Code<'c>,
    evaluator: RefCell<Evaluator<'c>>,
}

impl<'c> Reader<'c> {
    pub fn new(context: &'c Context<'c>) -> Self {
        Self {
            context,
            code: context.code,
            evaluator: RefCell::new(context.evaluator()),
        }
    }

    pub fn file_of(&self, class: TypeId) -> FileId {
        self.code.program.part(class, 0).0.file()
    }

    pub fn is_own(&self, class: TypeId) -> bool {
        self.code.program.is_source(class) && !self.context.is_test(self.file_of(class))
    }

    pub fn is_own_code(&self, node: Node) -> bool {
        !self.context.is_test(node.home().file())
    }

    pub fn calls(&self, names: &[&str]) -> Vec<Node<'c>> {
        let calls = names.iter().flat_map(|name| self.code.calls_named(name));
        calls.filter(|&call| self.is_own_code(call)).collect()
    }

    pub fn callers(&self, method: MethodId) -> Vec<Node<'c>> {
        let callers = self.code.callers(method);
        callers.filter(|&call| self.is_own_code(call)).collect()
    }

    pub fn annotated(&self, patterns: &[&'c str]) -> Vec<Annotation<'c>> {
        let found = patterns.iter().flat_map(|it| self.code.annotated(it));
        found.filter(|it| self.is_own(it.on.owner())).collect()
    }

    /// The classes that are or extend a type and can have instances.
    pub fn classes_under(&self, ancestor: TypeId) -> Vec<TypeId> {
        let subtypes = self.code.subtypes_of(ancestor);
        subtypes
            .filter(|&class| self.code.is_concrete(class) && self.is_own(class))
            .collect()
    }

    /// The first annotation with one of these simple names.
    pub fn marked(&self, on: impl Into<Declaration>, names: &[&str]) -> Option<Annotation<'c>> {
        let mut written = self.code.annotations(on).into_iter();
        written.find(|annotation| names.contains(&annotation.simple_name()))
    }

    /// Whether an annotation has one of these names, or is declared with one that has.
    pub fn implies(&self, annotation: Annotation, names: &[&str]) -> bool {
        names.contains(&annotation.simple_name())
            || (annotation.ty().id()).is_some_and(|id| self.marked(id, names).is_some())
    }

    /// The text of a constant, or the name of an enum's member.
    pub fn key(&self, node: Node<'c>) -> Option<String> {
        let mut texts = self.evaluator.borrow_mut().value(node).texts();
        let only = texts
            .pop()
            .filter(|text| texts.is_empty() && !text.contains(HOLE));
        only.or_else(|| {
            let field = self.code.program.field(node.field()?);
            (field.kind == crate::ir::FieldKind::EnumConstant).then(|| field.ident.name.to_string())
        })
    }

    /// The keys that an annotation gives under any of these labels.
    pub fn keys(&self, annotation: Annotation<'c>, labels: &[&str]) -> Vec<String> {
        let arguments = labels.iter().filter_map(|label| annotation.argument(label));
        let keys = arguments
            .flat_map(Node::items)
            .filter_map(|it| self.key(it));
        keys.filter(|key| !key.is_empty()).collect()
    }

    pub fn is_constructor(&self, method: MethodId) -> bool {
        self.code.program.method(method).kind == MethodKind::Constructor
    }

    pub fn constructors(&self, class: TypeId) -> &'c [MethodId] {
        (self.code.program).declared_methods(class, crate::name!("<init>"))
    }

    /// A field's or parameter's type, what a method returns, or a type itself.
    pub fn type_of(&self, declaration: Declaration) -> Ty {
        let program = self.code.program;
        match declaration {
            Declaration::Type(class, _) => program.self_type(class),
            Declaration::Method(method) => program.signature(method).returns.clone(),
            Declaration::Field(field) => program.field_type(field).clone(),
            Declaration::Parameter(method, index) => {
                program.signature(method).parameters[index].clone()
            }
        }
    }

    pub fn name_of(&self, declaration: Declaration) -> &'static str {
        let program = self.code.program;
        let name = match declaration {
            Declaration::Type(class, _) => program.info(class).name,
            Declaration::Method(method) => program.method(method).ident.name,
            Declaration::Field(field) => program.field(field).ident.name,
            Declaration::Parameter(method, index) => self.code.parameter_name(method, index),
        };
        name.as_str()
    }

    /// Without package or arguments.
    pub fn simple_name(&self, ty: &Ty) -> &'static str {
        match ty {
            Ty::Named(id, _) => self.code.program.info(*id).name.as_str(),
            Ty::Missing(name, _) => last_name(name.as_str()),
            _ => "",
        }
    }
}

/// A call, then each that is made on its result.
pub fn fluent(call: Node) -> Vec<Node> {
    std::iter::successors(Some(call), |call| call.next_call()).collect()
}
