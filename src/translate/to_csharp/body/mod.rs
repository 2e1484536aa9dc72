//! Lowers the code of one member. Each value carries the type that it has in C#, and whoever uses it converts it.

mod arrays;
mod assignment;
mod buffers;
mod call;
mod conversion;
mod creation;
mod elements;
mod exceptions;
mod expression;
mod functions;
mod identity;
mod inference;
mod jumps;
mod library;
mod members;
mod operators;
mod statement;
mod supplied;
mod switch;
mod tests_of_type;
mod text;
mod usage;

pub use arrays::WRITERS;
pub use call::{Invocation, Receiver};

use super::TARGET;
use super::constants::{Constant, Constants};
use super::design::Design;
use crate::base::{Map, Set};
use crate::facts::Place;
use crate::ir::{self, ExprId, LocalId, MethodKind, Primitive, Unit};
use crate::resolve::{MethodId, Ty, TypeId};
use crate::translate::gap::Outcome;
use crate::translate::input::Part;
use crate::translate::names::{camel_case, first_free};
use crate::translate::tree::{Expr, Parameter, Stmt};

#[derive(Clone)]
pub struct Value {
    pub code: Expr,
    /// Reified.
    pub ty: Ty,
    pub form: Form,
    /// It cannot be null.
    pub is_present: bool,
    pub constant: Option<Constant>,
}

/// How the C# type of some code stands to the type that its value is said to have.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Exact,
    /// It is the `int` of an `int?`.
    Plain,
    /// It converts by itself, as a subclass or a lambda does.
    Convertible,
}

impl Value {
    pub fn new(code: Expr, ty: Ty) -> Self {
        Self {
            code,
            ty,
            form: Form::Exact,
            is_present: false,
            constant: None,
        }
    }

    fn primitive(code: Expr, primitive: Primitive) -> Self {
        Self::new(code, Ty::Primitive(primitive))
    }

    pub fn present(self) -> Self {
        Self {
            is_present: true,
            ..self
        }
    }

    fn in_form(self, form: Form) -> Self {
        Self { form, ..self }
    }

    fn map(self, change: impl FnOnce(Expr) -> Expr) -> Self {
        Self {
            code: change(self.code),
            ..self
        }
    }
}

/// C# refuses a name that a block inside its own has used, even one that has ended.
#[derive(Default)]
struct Block {
    declared: Set<String>,
    used_inside: Set<String>,
}

/// What belongs to one method or lambda.
#[derive(Default)]
struct Function {
    returns: Ty,
    /// C# infers a type argument from what it returns.
    must_return_exactly: bool,
    targets: Vec<jumps::Target>,
    finally_blocks: Vec<jumps::Finally>,
    caught: Option<LocalId>,
    /// Its variables that hold a `StringBuffer` of its own making, and are only used to call its methods.
    own_buffers: Vec<String>,
}

pub struct Lowering<'d> {
    design: &'d Design<'d>,
    part: Part<'d>,
    unit: &'d Unit,
    class: TypeId,
    is_static: bool,
    /// The hidden parameters of a constructor are in scope.
    in_constructor: bool,
    variables: Map<LocalId, Value>,
    method: Option<MethodId>,
    usage: usage::Usage,
    box_origins: Map<LocalId, identity::BoxOrigin>,
    /// The variables whose array nothing else holds.
    own_arrays: Set<LocalId>,
    /// The arguments being lowered are only read, and only until their call returns.
    is_lending: bool,
    statement_end: u32,
    /// Each sequence that a loop around this code counts through, with its index.
    counters: Vec<(Expr, Expr)>,
    constants: Constants,
    blocks: Vec<Block>,
    labels: Set<String>,
    function: Function,
    /// The comments before this offset have been given out.
    cursor: u32,
    offset: u32,
    pub notes: Vec<(Place, String)>,
}

impl<'d> Lowering<'d> {
    pub fn new(design: &'d Design<'d>, class: TypeId, is_static: bool) -> Self {
        let part = design.part(class);
        Self {
            design,
            part,
            unit: &part.home.unit,
            class,
            is_static,
            in_constructor: false,
            variables: Map::default(),
            method: None,
            usage: Default::default(),
            box_origins: Map::default(),
            own_arrays: Set::default(),
            is_lending: false,
            statement_end: 0,
            counters: Vec::new(),
            constants: Constants::default(),
            blocks: vec![Block::default()],
            labels: Set::default(),
            function: Function::default(),
            cursor: 0,
            offset: design.decl(class).span.start,
            notes: Vec::new(),
        }
    }

    /// Brings the hidden parameters into scope, and gives them.
    pub fn enter_constructor(&mut self) -> Vec<Parameter> {
        self.in_constructor = true;
        let design = self.design;
        design
            .hidden(self.class)
            .iter()
            .map(|hidden| Parameter::new(design.csharp(&hidden.ty), self.claim(&hidden.name)))
            .collect()
    }

    /// Declares a method's parameters. A setter's must be named `value`.
    pub fn parameters(&mut self, method: MethodId, is_setter: bool) -> Vec<Parameter> {
        let (design, decl) = (self.design, self.design.program.method(method));
        let shape = design.shape(method);
        self.method = Some(method);
        decl.body
            .into_iter()
            .for_each(|body| self.survey(body.into()));
        self.function.returns = if decl.kind == MethodKind::Ordinary {
            shape.returns
        } else {
            Ty::Void
        };
        let declare = |(parameter, ty): (&ir::Parameter, Ty)| {
            let spelled = design.csharp(&ty);
            let name = if is_setter {
                self.claim("value")
            } else {
                self.name_for(parameter.local)
            };
            self.bind(parameter.local, &name, Value::new(Expr::Nothing, ty));
            Parameter {
                is_variadic: parameter.is_variadic,
                ..Parameter::new(spelled, name)
            }
        };
        decl.parameters
            .iter()
            .zip(shape.parameters)
            .map(declare)
            .collect()
    }

    pub fn parameter_values(&self, method: MethodId) -> Vec<Value> {
        let parameters = self.design.program.method(method).parameters.iter();
        parameters
            .filter_map(|parameter| self.variables.get(&parameter.local).cloned())
            .collect()
    }

    fn survey(&mut self, code: ir::Syntax) {
        self.usage.study(self.design, self.class, code);
    }

    /// Of a method, once its parameters are declared.
    pub fn body(&mut self, body: ir::StmtId) -> Outcome<Vec<Stmt>> {
        self.cursor = self.unit.stmts[body].span.start;
        self.contents(body)
    }

    pub fn initializer_block(&mut self, body: ir::StmtId) -> Outcome<Vec<Stmt>> {
        self.survey(ir::Syntax::Stmt(body));
        self.function.returns = Ty::Void;
        self.body(body)
    }

    /// The value of a field.
    pub fn initializer(&mut self, value: ExprId, ty: &Ty) -> Outcome<Expr> {
        self.survey(ir::Syntax::Expr(value));
        self.assigned(value, ty)
    }

    pub fn claim(&mut self, wish: &str) -> String {
        let used_inside = self.blocks.last().map(|block| &block.used_inside);
        let is_free = |name: &str| {
            self.blocks
                .iter()
                .all(|block| !block.declared.contains(name))
                && used_inside.is_none_or(|used| !used.contains(name))
        };
        let name = first_free(&TARGET.identifier(wish), is_free);
        self.blocks
            .last_mut()
            .into_iter()
            .for_each(|block| _ = block.declared.insert(name.clone()));
        name
    }

    fn temporary(&mut self, hint: &str) -> String {
        self.claim(&camel_case(hint.trim_start_matches(['@', '_'])))
    }

    fn name_for(&mut self, local: LocalId) -> String {
        let written = self.unit.locals[local].ident.name;
        self.temporary(if written.trim_matches('_').is_empty() {
            "unused"
        } else {
            &written
        })
    }

    /// Lets a variable stand for values like this one.
    fn bind(&mut self, local: LocalId, name: &str, like: Value) {
        let is_fixed = !self.usage.reassigned.contains(&local);
        let code = if is_fixed {
            Expr::local(name).fixed()
        } else {
            Expr::local(name)
        };
        self.variables.insert(
            local,
            Value {
                code,
                is_present: like.is_present && is_fixed,
                constant: None,
                ..like
            },
        );
    }

    /// Puts a value in a variable, unless it may be read twice as it is.
    fn saved(&mut self, value: Value, setup: &mut Vec<Stmt>) -> Value {
        if matches!(value.code, Expr::Literal(_) | Expr::Fixed(_)) {
            return value;
        }
        let name = self.temporary(crate::translate::hoist::name_for(&value.code));
        let form = if value.form == Form::Plain {
            Form::Plain
        } else {
            Form::Exact
        };
        let ty = if form == Form::Plain {
            self.design.plain(&value.ty)
        } else {
            self.design.csharp(&value.ty)
        };
        setup.push(Stmt::local(ty, &name, value.code));
        Value {
            code: Expr::local(name).fixed(),
            form,
            ..value
        }
    }

    fn scoped<T>(&mut self, lower: impl FnOnce(&mut Self) -> T) -> T {
        self.blocks.push(Block::default());
        let result = lower(self);
        if let (Some(inner), Some(outer)) = (self.blocks.pop(), self.blocks.last_mut()) {
            outer
                .used_inside
                .extend(inner.declared.into_iter().chain(inner.used_inside));
        }
        result
    }

    /// A lambda's names bind nothing outside it.
    fn in_lambda<T>(&mut self, function: Function, lower: impl FnOnce(&mut Self) -> T) -> T {
        let outside = std::mem::replace(&mut self.function, function);
        self.blocks.push(Block::default());
        let result = lower(self);
        self.blocks.pop();
        self.function = outside;
        result
    }

    fn note(&mut self, difference: &str) {
        self.notes
            .push((self.part.home.place(self.offset), difference.to_owned()));
    }

    /// The type that the resolver gives an expression, reified.
    fn resolved(&self, id: ExprId) -> Ty {
        self.design.reify(self.part.analysis.type_of(id))
    }

    fn written(&self, ty: ir::TypeRefId) -> Ty {
        self.design.reify(self.part.analysis.written_type(ty))
    }

    fn constant(&mut self, id: ExprId) -> Option<Constant> {
        self.constants.of(self.design, self.part, id)
    }
}
