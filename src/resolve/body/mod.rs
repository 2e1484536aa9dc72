//! Gives each expression of a file its type and binding.

mod access;
mod argument;
mod call;
mod creation;
mod declaration;
mod deferred;
mod expression;
mod implied;
mod instance;
mod locals;
mod member;
mod operator;
mod overload;
mod passing;
mod pattern;
mod query;
mod ranking;
mod statement;

use std::rc::Rc;

use super::analysis::{Analysis, Binding, Callee, Reference, Role, Target};
use super::members::Candidate;
use super::names::{Entity, Position, Site, Wanted};
use super::program::{Home, Program};
use super::ty::{MethodId, Ty, TypeId};
use crate::base::{Map, Name};
use crate::ir::{ExprId, LocalId, Nesting, ScopeId, TypeDeclId, TypeRefId, Unit};
use locals::Locals;
use ranking::Choice;

/// A lambda is read once for each way in which an overload could type it, and nesting multiplies
/// that. After this many readings of the file's expressions, each lambda gets one reading only.
const READINGS_PER_EXPRESSION: usize = 64;

/// Resolves files one after another, and remembers member lookups between them.
pub struct Resolver<'p> {
    program: &'p Program,
    overloads: Overloads,
}

type Overloads = Map<(TypeId, Name), Rc<[Candidate]>>;

impl<'p> Resolver<'p> {
    pub fn new(program: &'p Program) -> Self {
        Self {
            program,
            overloads: Map::default(),
        }
    }

    pub fn resolve(&mut self, home: &'p Home, is_detailed: bool) -> Analysis {
        let unit = &home.unit;
        let mut member_types: Map<TypeDeclId, Vec<TypeDeclId>> = Map::default();
        for (id, decl) in unit.types.iter() {
            if let (Nesting::Member, Some(outer)) = (decl.nesting, decl.outer) {
                member_types.entry(outer).or_default().push(id);
            }
        }
        let mut walker = Walker {
            program: self.program,
            overloads: &mut self.overloads,
            unit,
            member_types,
            site: Site {
                home,
                scope: ScopeId::FIRST,
                owner: None,
                method: None,
                position: Position::Inside,
            },
            caller: None,
            current: None,
            frames: Vec::new(),
            locals: Locals::default(),
            imported: Map::default(),
            returns: Results::default(),
            yields: Results::default(),
            readings_left: (unit.exprs.len() + 100) * READINGS_PER_EXPRESSION,
            analysis: Analysis::new(unit),
        };
        walker.analysis.details = is_detailed.then(Box::default);
        walker.attributes(&unit.attributes);
        for (id, _) in unit.types.iter().filter(|(_, decl)| decl.outer.is_none()) {
            walker.type_declaration(id);
        }
        walker.analysis.references.shrink_to_fit();
        walker.analysis
    }
}

struct Walker<'p, 'r> {
    program: &'p Program,
    overloads: &'r mut Overloads,
    unit: &'p Unit,
    member_types: Map<TypeDeclId, Vec<TypeDeclId>>,
    site: Site<'p>,
    caller: Option<MethodId>,
    current: Option<ExprId>,
    /// The types around the current code, outermost first.
    frames: Vec<Frame>,
    locals: Locals,
    imported: Map<(ScopeId, Wanted), Option<Entity>>,
    returns: Results,
    yields: Results,
    readings_left: usize,
    analysis: Analysis,
}

struct Frame {
    this: Ty,
    /// Locals declared before this depth are outside the type, so its members hide them.
    local_depth: usize,
}

/// The values that leave a body or a switch expression.
#[derive(Default)]
struct Results {
    expected: Ty,
    types: Vec<Ty>,
    /// Whether one of them takes its meaning from `expected`.
    needs_target: bool,
}

impl Results {
    fn expecting(expected: Ty) -> Self {
        Self {
            expected,
            ..Self::default()
        }
    }
}

impl Walker<'_, '_> {
    fn this(&self) -> Ty {
        self.frames
            .last()
            .map(|frame| frame.this.clone())
            .unwrap_or_default()
    }

    fn bind(&mut self, expr: ExprId, binding: Binding) {
        self.analysis.bindings[expr.index()] = binding;
    }

    fn set_type(&mut self, expr: ExprId, ty: &Ty) {
        self.analysis.expression_types[expr.index()] = ty.clone();
    }

    fn refer(&mut self, offset: u32, target: Target) {
        if let Some(within) = self.site.owner {
            self.analysis.references.push(Reference {
                within,
                caller: self.caller,
                expr: self.current,
                offset,
                target,
            });
        }
    }

    /// Notes a call. `receiver` is `None` where no override can run in its place.
    fn refer_to_method(&mut self, offset: u32, method: MethodId, receiver: Option<&Ty>) {
        let program = self.program;
        let virtual_on = receiver
            .filter(|_| program.is_overridable(method))
            .and_then(|receiver| program.view_with(receiver, method.owner));
        self.refer(offset, Target::Call(Callee::Bound { method, virtual_on }));
    }

    fn refer_to_types(&mut self, offset: u32, ty: &Ty) {
        if let Ty::Named(id, _) = ty {
            self.refer(offset, Target::Type(*id));
        }
        for part in ty.parts() {
            self.refer_to_types(offset, part);
        }
    }

    fn written_type(&mut self, id: TypeRefId) -> Ty {
        let ty = self.program.resolve_type(self.site, id);
        self.refer_to_types(self.unit.type_refs[id].span.start, &ty);
        self.record_written(id, &ty);
        ty
    }

    fn record_written(&mut self, id: TypeRefId, ty: &Ty) {
        if let Some(details) = &mut self.analysis.details {
            details.written_types.insert(id, ty.clone());
        }
    }

    fn record_call(&mut self, expr: ExprId, role: Role, choice: Option<&Choice>) {
        let Some(details) = &mut self.analysis.details else {
            return;
        };
        match choice.and_then(Choice::call) {
            Some(call) => details.calls.insert((expr, role), call),
            None => details.calls.remove(&(expr, role)),
        };
    }

    /// Brings a variable into scope, with its written type or else the inferred one.
    fn declare(&mut self, id: LocalId, inferred: &Ty) -> Ty {
        let ty = match self.unit.locals[id].ty {
            Some(written) => self.written_type(written),
            None => inferred.clone(),
        };
        self.declare_as(id, ty.clone());
        ty
    }

    fn declare_as(&mut self, id: LocalId, ty: Ty) {
        self.analysis.local_types[id.index()] = ty;
        self.locals.declare(
            self.unit.locals[id].ident.name,
            locals::Symbol::Variable(id),
        );
    }

    fn inside<T>(&mut self, expr: Option<ExprId>, walk: impl FnOnce(&mut Self) -> T) -> T {
        let around = std::mem::replace(&mut self.current, expr);
        let result = walk(self);
        self.current = around;
        result
    }

    fn scoped<T>(&mut self, walk: impl FnOnce(&mut Self) -> T) -> T {
        let depth = self.locals.depth();
        let result = walk(self);
        self.locals.truncate(depth);
        result
    }
}
