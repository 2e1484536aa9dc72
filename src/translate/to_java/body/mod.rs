//! Lowers the code of one member. Each file deals with one way in which C# differs from Java.

mod arguments;
mod arithmetic;
mod arrays;
mod assignment;
mod boxing;
mod callers;
mod calls;
mod chaining;
mod conversion_operators;
mod conversions;
mod creation;
mod defaults;
mod delegates;
mod exceptions;
mod expressions;
mod functions;
mod inference;
mod iterators;
mod jumps;
mod library;
mod local_functions;
mod loops;
mod members;
mod nullables;
mod numbers;
mod operators;
mod pattern_reads;
mod patterns;
pub mod places;
mod queries;
mod selectors;
mod statements;
mod switches;
mod templates;
mod test_methods;
mod text;
mod tokens;
mod tuples;
mod type_tests;
mod types;
mod unary;
mod usage;
mod variables;

use std::cell::RefCell;

pub use calls::Receiver;
pub use statements::adopt;

use super::World;
use super::constants::{Constant, Evaluator};
use crate::base::{Map, Name, Set, Span, contain_panic};
use crate::facts::Place;
use crate::ir::{ExprId, LocalId, Syntax, Unit};
use crate::resolve::{MethodId, Program, Ty, TypeId, TypeVar};
use crate::translate::Target;
use crate::translate::gap::{Gap, Outcome};
use crate::translate::input::Part;
use crate::translate::names::Scope;
use crate::translate::tree::{Expr, Member, Stmt};
use usage::Usage;
use variables::Variable;

/// What the members of one top-level type add to it.
#[derive(Default)]
pub struct Shared {
    pub needed_tokens: RefCell<Set<TypeVar>>,
    /// The anonymous types, each with the name of its record.
    pub records: RefCell<Vec<(Ty, String)>>,
    local_functions: RefCell<Map<MethodId, String>>,
}

/// Java code for a C# expression.
#[derive(Clone, Default)]
pub struct Value {
    pub code: Expr,
    pub ty: Ty,
    pub constant: Option<Constant>,
    /// The constant or static member that it is.
    pub member: Option<Name>,
    /// Java may see it as an object, such as an `Integer`, and not as a primitive.
    pub is_boxed: bool,
    /// Nothing else holds it, so a struct needs no copy.
    pub is_fresh: bool,
    /// It is never null.
    pub is_present: bool,
    /// It is a `Seq`, the result of a LINQ operator.
    pub is_query: bool,
    /// Whoever takes it only wants its text.
    pub is_only_printed: bool,
}

impl Value {
    pub fn new(code: Expr, ty: Ty) -> Self {
        Self {
            code,
            is_boxed: !matches!(ty, Ty::Primitive(_)),
            ty,
            ..Self::default()
        }
    }

    pub fn fresh(code: Expr, ty: Ty) -> Self {
        Self {
            is_fresh: true,
            is_present: true,
            ..Self::new(code, ty)
        }
    }

    pub fn map(self, change: impl FnOnce(Expr) -> Expr) -> Self {
        Self {
            code: change(self.code),
            ..self
        }
    }

    pub fn after(self, setup: Vec<Stmt>) -> Self {
        self.map(|code| code.after(setup))
    }

    pub fn for_printing(self, is_only_printed: bool) -> Self {
        Self {
            is_only_printed,
            ..self
        }
    }

    pub fn integer(&self) -> Option<i128> {
        self.constant.as_ref()?.integer()
    }
}

/// The method or lambda whose body is being lowered.
#[derive(Default)]
struct Function {
    returns: Ty,
    returns_boxed: bool,
    /// The loops and switches around the current code.
    breakables: Vec<jumps::Breakable>,
    sections: Vec<switches::Sections>,
    /// The exceptions being handled, for `throw;`.
    caught: Vec<String>,
    /// Its variables will be fields of a generator.
    is_iterator: bool,
}

pub struct Lowerer<'w> {
    world: &'w World<'w>,
    program: &'w Program,
    shared: &'w Shared,
    class: TypeId,
    part: Part<'w>,
    unit: &'w Unit,
    pub method: Option<MethodId>,
    pub is_static: bool,
    function: Function,
    is_checked: bool,
    /// `this` would mean a generator here.
    is_in_generator: bool,
    /// Java's own pattern variables would be out of scope where they are needed.
    declares_patterns_ahead: bool,
    /// The line of the call whose arguments come next.
    call_line: u32,
    /// The `in` parameters.
    read_only: Set<LocalId>,
    usage: Usage,
    variables: Map<LocalId, Variable>,
    visible_names: Scope,
    /// Every name that any variable of the member has or could have.
    all_names: Scope,
    /// The names to free at the end of each open block.
    block_names: Vec<Vec<String>>,
    final_names: Set<String>,
    /// Variables that the current statement declares within its expressions.
    declarations: Vec<Stmt>,
    /// What stands before the dot of each field that is written without one.
    qualifiers: Map<String, Expr>,
    /// Expressions that have been evaluated already.
    substitutes: Map<ExprId, Value>,
    pattern_reads: pattern_reads::PatternReads,
    /// How far comments have been carried over.
    cursor: u32,
    place: Option<Place>,
    pub notes: Vec<(Place, String)>,
    /// The methods that local functions have become.
    pub lifted: Vec<Member>,
}

impl<'w> Lowerer<'w> {
    pub(super) fn new(world: &'w World<'w>, shared: &'w Shared, class: TypeId, part: u32) -> Self {
        let part = world.input.part(class, part);
        Self {
            world,
            program: world.program,
            shared,
            class,
            part,
            unit: &part.home.unit,
            method: None,
            is_static: false,
            function: Function::default(),
            is_checked: false,
            is_in_generator: false,
            declares_patterns_ahead: false,
            call_line: 0,
            read_only: Set::default(),
            usage: Usage::default(),
            variables: Map::default(),
            visible_names: Scope::new(Target::Java),
            all_names: Scope::new(Target::Java),
            block_names: vec![Vec::new()],
            final_names: Set::default(),
            declarations: Vec::new(),
            qualifiers: Map::default(),
            substitutes: Map::default(),
            pattern_reads: Default::default(),
            cursor: 0,
            place: None,
            notes: Vec::new(),
            lifted: Vec::new(),
        }
    }

    /// Learns how the code under `roots` uses its variables. It must come before any lowering of that code.
    pub fn prepare(&mut self, span: Span, roots: impl IntoIterator<Item = Syntax>) {
        self.cursor = span.start;
        self.place = Some(self.part.place(span));
        for root in roots {
            self.usage.study(self.part, self.program, root, None);
            self.note_selectors_with_effects(root);
        }
        for local in &self.usage.seen {
            self.all_names
                .reserve(&variables::usual_name(&self.unit.locals[*local].ident.name));
        }
    }

    /// Turns a syntax error in `span`, or a fault in the translator, into a gap.
    pub fn guarded<T>(
        &mut self,
        span: Span,
        lower: impl FnOnce(&mut Self) -> Outcome<T>,
    ) -> Outcome<T> {
        if self
            .part
            .source
            .first_error
            .is_some_and(|offset| span.contains(offset))
        {
            return Err(Gap::new("a syntax error"));
        }
        let outcome =
            contain_panic(|| lower(self)).unwrap_or_else(|_| Err(Gap::new("a fault in Bridge")));
        if outcome.is_err() {
            self.lifted.clear();
            self.notes.clear();
            self.declarations.clear();
        }
        outcome
    }

    pub fn note(&mut self, text: &str) {
        self.notes
            .extend(self.place.map(|place| (place, text.to_owned())));
    }

    fn constant(&self, id: ExprId) -> Option<Constant> {
        Evaluator::new(self.world.input, self.part.home, self.part.analysis).value(id)
    }

    fn this(&self) -> Expr {
        self.own_keyword("this")
    }

    /// `this` or `super`.
    fn own_keyword(&self, keyword: &str) -> Expr {
        match self.is_in_generator {
            true => self.class_name(self.class).member(keyword).fixed(),
            false => Expr::literal(keyword),
        }
    }

    fn this_value(&self) -> Value {
        Value {
            is_present: true,
            ..Value::new(self.this(), self.program.self_type(self.class))
        }
    }

    fn is_translated(&self, id: TypeId) -> bool {
        self.world.input.is_translated(id)
    }

    fn is_platform(&self, ty: &Ty, namespace: &str, name: &str) -> bool {
        ty.id().is_some_and(|id| {
            self.program.info(id).name == name && self.program.info(id).namespace == namespace
        })
    }

    fn platform(&self, namespace: &str, name: &str, arguments: &[Ty]) -> Ty {
        self.program
            .platform(namespace.into(), name.into(), arguments)
    }
}
