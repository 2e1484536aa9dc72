//! The questions that every Java framework asks of the code. Test code is in no answer.

mod beans;
mod values;

use std::cell::{OnceCell, RefCell};

pub use crate::base::decapitalized;
pub use crate::base::distinct;
use crate::base::{FileId, Map, ModuleId, Set};
use crate::config::{Document, Element};
use crate::facts::Place;

use crate::frameworks::{Context, EntryPoint, Handler, Trigger};
use crate::ir::{ExprKind, Literal, Modifiers};
use crate::resolve::{
    Annotation, Code, Declaration, Evaluator, MethodId, Node, Program, Ty, TypeId,
};
use crate::source::Origin;

/// How many variables, calls or annotations deep something is followed.
pub const MAX_HOPS: usize = 6;

pub struct Reader<'c> {
    pub context: &'c Context<'c>,
    pub code: &'c Code<'c>,
    pub program: &'c Program,
    evaluator: RefCell<Evaluator<'c>>,
    named_beans: OnceCell<Vec<(String, TypeId)>>,
    /// The modules that each one uses, directly or not.
    reached: RefCell<Map<ModuleId, Set<ModuleId>>>,
}

pub fn http(verb: &str, path: String, kind: &'static str, by: Handler, at: Place) -> EntryPoint {
    let verb = verb.to_owned();
    EntryPoint::new(Trigger::Http { verb, path }, kind, by, at)
}

/// The items of a list that is written with commas, semicolons or spaces.
pub fn words(list: &str) -> impl Iterator<Item = &str> {
    list.split(|letter: char| matches!(letter, ',' | ';') || letter.is_whitespace())
        .filter(|word| !word.is_empty())
}

pub fn is_true(node: Option<Node>) -> bool {
    node.is_some_and(|node| matches!(node.kind(), ExprKind::Literal(Literal::Bool(true))))
}

impl<'c> Reader<'c> {
    pub fn new(context: &'c Context<'c>) -> Self {
        Self {
            context,
            code: context.code,
            program: context.code.program,
            evaluator: RefCell::new(context.evaluator()),
            named_beans: OnceCell::new(),
            reached: RefCell::default(),
        }
    }

    pub fn file_of(&self, class: TypeId) -> FileId {
        self.program.part(class, 0).0.file()
    }

    pub fn is_shipped(&self, class: TypeId) -> bool {
        self.program.is_source(class) && !self.context.is_test(self.file_of(class))
    }

    pub fn is_deployed(&self, document: &Document) -> bool {
        !self.context.is_test(document.file) && document.origin != Origin::BuildOutput
    }

    /// The root elements of the XML files that have one of these.
    pub fn xml(&self, roots: &[&str]) -> Vec<(&'c Document, Element<'c>)> {
        let all = self.context.documents.xml_with_root(roots).into_iter();
        all.filter(|(document, _)| self.is_deployed(document))
            .map(|(document, xml)| (document, xml.root()))
            .collect()
    }

    /// The elements of Spring's XML files that have this name in a namespace with this ending.
    pub fn spring_elements(&self, namespace: &str, name: &str) -> Vec<(&'c Document, Element<'c>)> {
        let mut found = Vec::new();
        for (document, root) in self.xml(&["beans"]) {
            if document.text.contains(name) {
                let is_wanted = |it: &Element| it.is(name) && it.namespace().ends_with(namespace);
                found.extend(
                    root.descendants()
                        .filter(is_wanted)
                        .map(|it| (document, it)),
                );
            }
        }
        found
    }

    pub fn annotated(&self, pattern: &'c str) -> impl Iterator<Item = Annotation<'c>> {
        (self.code.annotated(pattern)).filter(|found| self.is_shipped(found.on.owner()))
    }

    pub fn annotated_types(&self, pattern: &'c str) -> Vec<(TypeId, Annotation<'c>)> {
        let on_type = |found: Annotation<'c>| match found.on {
            Declaration::Type(class, _) => Some((class, found)),
            _ => None,
        };
        self.annotated(pattern).filter_map(on_type).collect()
    }

    pub fn annotated_methods(&self, pattern: &'c str) -> Vec<(MethodId, Annotation<'c>)> {
        let on_method = |found: Annotation<'c>| match found.on {
            Declaration::Method(method) => Some((method, found)),
            _ => None,
        };
        self.annotated(pattern).filter_map(on_method).collect()
    }

    pub fn has(&self, on: impl Into<Declaration>, patterns: &[&str]) -> bool {
        self.code.annotation(on, patterns).is_some()
    }

    /// The nearest annotation with one of these names on a class or its supertypes.
    pub fn inherited(&self, class: TypeId, patterns: &[&str]) -> Option<Annotation<'c>> {
        (self.lineage(class).into_iter()).find_map(|ty| self.code.annotation(ty, patterns))
    }

    /// The calls of a method, or the creations of a class, with this name.
    pub fn calls(&self, name: &str) -> Vec<Node<'c>> {
        (self.code.calls_named(name))
            .filter(|call| self.is_shipped(call.within))
            .collect()
    }

    /// The classes that can be instantiated as one of these types.
    pub fn classes(&self, patterns: &[&str]) -> Vec<TypeId> {
        let all = patterns.iter().flat_map(|it| self.code.subtypes(it));
        distinct(all.filter(|&class| self.is_instantiable(class)))
    }

    pub fn classes_of(&self, ancestor: TypeId) -> Vec<TypeId> {
        (self.code.subtypes_of(ancestor))
            .filter(|&class| self.is_instantiable(class))
            .collect()
    }

    pub fn is_instantiable(&self, class: TypeId) -> bool {
        self.is_shipped(class) && self.code.is_concrete(class)
    }

    /// A class, then its supertypes in source.
    pub fn lineage(&self, class: TypeId) -> Vec<TypeId> {
        let all = self.code.supertypes(&Ty::plain(class));
        (all.iter().filter_map(Ty::id))
            .filter(|&id| self.program.is_source(id))
            .collect()
    }

    pub fn extends(&self, class: TypeId, patterns: &[&str]) -> bool {
        self.code.is_a(&Ty::plain(class), patterns)
    }

    pub fn simple_name(&self, class: TypeId) -> &'static str {
        self.program.info(class).name.as_str()
    }

    pub fn is_in_package(&self, class: TypeId, package: &str) -> bool {
        let own = self.program.info(class).namespace.as_str();
        let rest = own.strip_prefix(package.trim_end_matches(['*', '.']));
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    }

    pub fn name(&self, method: MethodId) -> &'static str {
        self.program.method(method).ident.name.as_str()
    }

    pub fn parameters(&self, method: MethodId) -> &'c [Ty] {
        &self.program.signature(method).parameters
    }

    pub fn takes(&self, method: MethodId, index: usize, pattern: &str) -> bool {
        (self.parameters(method).get(index)).is_some_and(|ty| self.code.is_named(ty, pattern))
    }

    fn has_body(&self, method: MethodId) -> bool {
        self.program.is_source(method.owner) && self.program.method(method).body.is_some()
    }

    /// The source methods with these names that an instance runs, in the order of the names.
    pub fn methods_named(&self, class: TypeId, names: &[&str]) -> Vec<MethodId> {
        (names.iter())
            .flat_map(|name| self.code.methods_named(class, name))
            .filter(|&method| self.has_body(method))
            .collect()
    }

    pub fn method_named(&self, class: TypeId, name: &str) -> Option<MethodId> {
        self.methods_named(class, &[name]).into_iter().next()
    }

    /// What a container runs for an interface's method, though the class need not implement it.
    pub fn implementation(&self, class: TypeId, declared: MethodId) -> Option<MethodId> {
        let wanted = self.parameters(declared);
        let namesakes = self
            .methods_named(class, &[self.name(declared)])
            .into_iter();
        namesakes
            .filter(|&it| self.parameters(it).len() == wanted.len())
            .min_by_key(|&it| self.parameters(it) != wanted)
    }

    pub fn public_methods(&self, class: TypeId) -> Vec<MethodId> {
        let mut methods = self.code.methods(class);
        methods.retain(|&method| {
            let modifiers = self.program.method(method).modifiers;
            modifiers.contains(Modifiers::PUBLIC)
                && !modifiers.contains(Modifiers::STATIC)
                && self.has_body(method)
        });
        methods
    }

    /// Whether an override hands on to the library's method, through any overrides between.
    pub fn reaches_library(&self, method: MethodId) -> bool {
        let mut current = method;
        for _ in 0..MAX_HOPS {
            let is_upward = |node: &Node| {
                matches!(node.kind(), ExprKind::Call { .. })
                    && node.name() == self.name(method)
                    && (node.receiver()).is_some_and(|it| matches!(it.kind(), ExprKind::Super(_)))
            };
            let Some(call) = self.code.body(current).find(is_upward) else {
                return false;
            };
            match call.target().filter(|&target| self.has_body(target)) {
                Some(target) => current = target,
                None => break,
            }
        }
        true
    }

    /// How surely what `from` configures includes `to`, the surest being 0. `None` if it cannot.
    pub fn distance(&self, from: FileId, to: FileId) -> Option<u8> {
        let project = self.context.project;
        let (Some(from), Some(to)) = (self.module_of(from), self.module_of(to)) else {
            return Some(2);
        };
        let mut reached = self.reached.borrow_mut();
        let reached = reached
            .entry(from)
            .or_insert_with(|| project.reached_from(from));
        if reached.contains(&to) {
            return Some(u8::from(from != to));
        }
        (!project.module(from).has_complete_references).then_some(2)
    }

    pub fn module_of(&self, file: FileId) -> Option<ModuleId> {
        let project = self.context.project;
        (project.module_of(file))
            .or_else(|| project.module_around(&self.context.tree.file(file).path))
    }

    /// An entry point that is not reached over HTTP.
    pub fn entry(
        &self,
        kind: &'static str,
        trigger: &str,
        class: TypeId,
        method: MethodId,
    ) -> EntryPoint {
        let trigger = Trigger::Other(trigger.to_owned());
        let place = self.code.place_of_method(method);
        EntryPoint {
            class: Some(class),
            ..EntryPoint::new(trigger, kind, Handler::Method(method), place)
        }
    }
}
