//! Resolved code, indexed for those who search it by name: frameworks and rules.
//!
//! Types are named by patterns: `java.sql.Statement`, or `*.servlet.Filter` for any first segments.
//! A type whose library is missing matches by as much of its name as its file gives.

mod annotation;
mod links;
mod node;
mod text;
mod types;
mod written;

use std::sync::OnceLock;

pub use annotation::{Annotation, Declaration};
use links::Links;
pub use node::Node;
pub use written::Spot;

use super::{Callee, FieldId, MethodId, Model, Program, Reference, Target, Ty, TypeId};
use crate::base::{Map, Name, last_name};
use crate::ir::{Attribute, ExprId, ExprKind};

pub struct Code<'m> {
    pub program: &'m Program,
    pub model: &'m Model,
    /// Written calls by the method's name, and constructor calls by the class's simple name.
    calls: Map<Name, Vec<Use<'m>>>,
    /// By the field's name.
    field_uses: Map<Name, Vec<Use<'m>>>,
    /// By simple name, without C#'s `Attribute` suffix.
    annotations: Map<Name, Vec<(Declaration, &'m Attribute)>>,
    /// Source types by the simple name of each of their supertypes, and by their own.
    subtypes: Map<Name, Vec<TypeId>>,
    links: Vec<OnceLock<Links>>,
}

#[derive(Clone, Copy)]
struct Use<'m> {
    source: u32,
    reference: &'m Reference,
}

fn lookup<'a, T>(map: &'a Map<Name, Vec<T>>, name: &str) -> &'a [T] {
    Name::from_existing(name)
        .and_then(|name| map.get(&name))
        .map_or(&[], Vec::as_slice)
}

impl<'m> Code<'m> {
    pub fn new(model: &'m Model) -> Self {
        let program = &model.program;
        let ((calls, field_uses), (annotations, subtypes)) = rayon::join(
            || index_uses(model),
            || (annotation::index(program), types::index_subtypes(program)),
        );
        Self {
            program,
            model,
            calls,
            field_uses,
            annotations,
            subtypes,
            links: program.sources().iter().map(|_| OnceLock::new()).collect(),
        }
    }

    fn node(&self, found: &Use) -> Option<Node<'_>> {
        Some(Node::new(
            self,
            found.source,
            found.reference.within,
            found.reference.caller,
            found.reference.expr?,
        ))
    }

    /// Every written call of a method with this name, bound or not. A class's simple name gives its
    /// `new`, `this(…)` and `super(…)` expressions.
    pub fn calls_named(&self, name: &str) -> impl Iterator<Item = Node<'_>> + use<'_, 'm> {
        lookup(&self.calls, name)
            .iter()
            .filter_map(|found| self.node(found))
    }

    /// The calls of any of these methods on any of these types.
    pub fn calls_on<'a>(
        &'a self,
        types: &'a [&str],
        names: &'a [&str],
    ) -> impl Iterator<Item = Node<'a>> {
        names
            .iter()
            .flat_map(|name| self.calls_named(name))
            .filter(|call| call.is_call_on(types))
    }

    /// The calls that can run a method: its own, and those of the methods that it overrides.
    pub fn callers(&self, method: MethodId) -> impl Iterator<Item = Node<'_>> {
        let name = call_key(self.program, method);
        let mut known = Map::default();
        self.calls_named(name.as_str()).filter(move |call| {
            call.target().is_some_and(|target| {
                *(known.entry(target)).or_insert_with(|| self.program.overrides(method, target))
            })
        })
    }

    /// Every call that is bound to a method of the tree, with its receiver's type if it is virtual.
    /// Accessors and method references count.
    pub fn source_calls(&self) -> impl Iterator<Item = (Node<'_>, MethodId, Option<&Ty>)> {
        let by_source = (0..).zip(&self.model.analyses);
        by_source.flat_map(move |(source, analysis)| {
            analysis
                .references
                .iter()
                .filter_map(move |reference| match &reference.target {
                    Target::Call(Callee::Bound { method, virtual_on })
                        if self.program.is_source(method.owner) =>
                    {
                        Some((
                            self.node(&Use { source, reference })?,
                            *method,
                            virtual_on.as_ref(),
                        ))
                    }
                    _ => None,
                })
        })
    }

    /// The reads of the property whose getter this is, or of one that it overrides.
    pub fn readers(&self, getter: MethodId) -> impl Iterator<Item = Node<'_>> {
        let name = self
            .program
            .method(getter)
            .ident
            .name
            .as_str()
            .strip_prefix("get_");
        let uses = name.into_iter().flat_map(|name| self.fields_named(name));
        uses.filter(move |used| {
            let declared = used
                .field()
                .and_then(|field| Some(field.accessor(self.program.field(field).getter?)));
            declared.is_some_and(|it| self.program.overrides(getter, it))
                && used.assigned_value().is_none()
        })
    }

    /// Every read and write of a declared field, property or event with this name.
    pub fn fields_named(&self, name: &str) -> impl Iterator<Item = Node<'_>> + use<'_, 'm> {
        lookup(&self.field_uses, name)
            .iter()
            .filter_map(|found| self.node(found))
    }

    pub fn uses_of(&self, field: FieldId) -> impl Iterator<Item = Node<'_>> {
        self.fields_named(self.program.field(field).ident.name.as_str())
            .filter(move |node| node.field() == Some(field))
    }

    /// Every expression of a method, those in its lambdas included.
    pub fn body(&self, method: MethodId) -> impl Iterator<Item = Node<'_>> {
        let decl = self.program.method(method);
        let roots = decl
            .chained
            .map(crate::ir::Syntax::Expr)
            .into_iter()
            .chain(decl.body.map(Into::into));
        roots.flat_map(move |root| {
            self.in_method(method, ExprId::FIRST)
                .into_iter()
                .flat_map(move |node| node.inside(root))
        })
    }

    /// An expression of a source method.
    pub fn in_method(&self, method: MethodId, id: ExprId) -> Option<Node<'_>> {
        Some(Node::new(
            self,
            self.program.source_index(method)? as u32,
            method.owner,
            Some(method),
            id,
        ))
    }

    pub fn initializer(&self, field: FieldId) -> Option<Node<'_>> {
        let source = self.program.source_of_part(field.owner, field.part)?;
        Some(Node::new(
            self,
            source as u32,
            field.owner,
            None,
            self.program.field(field).initializer?,
        ))
    }
}

fn call_key(program: &Program, method: MethodId) -> Name {
    let name = program.method(method).ident.name;
    if name == crate::name!("<init>") {
        program.info(method.owner).name
    } else {
        name
    }
}

type Uses<'m> = Map<Name, Vec<Use<'m>>>;

fn index_uses(model: &Model) -> (Uses<'_>, Uses<'_>) {
    let program = &model.program;
    let (mut calls, mut field_uses) = (Uses::default(), Uses::default());
    for (source, (home, analysis)) in (0..).zip(program.sources().iter().zip(&model.analyses)) {
        for reference in &analysis.references {
            let Some(expr) = reference.expr else { continue };
            let (index, name) = match &reference.target {
                Target::Field(field) => (&mut field_uses, program.field(*field).ident.name),
                Target::Call(callee)
                    if matches!(
                        home.unit.exprs[expr].kind,
                        ExprKind::Call { .. }
                            | ExprKind::New(_)
                            | ExprKind::ChainedConstructor { .. }
                    ) =>
                {
                    let name = match callee {
                        Callee::Bound { method, .. } | Callee::Likely(method) => {
                            call_key(program, *method)
                        }
                        Callee::Placeholder { owner, name } if *name == crate::name!("<init>") => {
                            Name::from(last_name(owner))
                        }
                        Callee::Placeholder { name, .. }
                        | Callee::Inherited { name, .. }
                        | Callee::Unknown { name, .. } => *name,
                    };
                    (&mut calls, name)
                }
                _ => continue,
            };
            index
                .entry(name)
                .or_default()
                .push(Use { source, reference });
        }
    }
    (calls, field_uses)
}

impl Program {
    fn simple_name_of(&self, ty: &Ty) -> Option<Name> {
        match ty {
            Ty::Named(id, _) => Some(self.info(*id).name),
            Ty::Missing(name, _) => Some(Name::from(last_name(name))),
            _ => None,
        }
    }
}
