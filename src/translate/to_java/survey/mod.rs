//! Facts about the whole program that decide how a type or member can be written in Java.

mod arguments;
mod enums;
mod order;
mod types;
mod writes;

pub use crate::translate::families::fields_of;
pub use arguments::{Bindings, shared};
pub use enums::is_flags;
pub use order::is_static_state;
pub use types::{has_fixed_arguments, overrides_equals};
pub use writes::{assigned_by, member_root};

use crate::base::{Map, Set};
use crate::ir::Attribute;
use crate::ir::{
    BinaryOperator, ExprId, ExprKind, FieldKind, Literal, Modifiers, StmtKind, Syntax, TypeKind,
    Unit,
};
use crate::resolve::{Analysis, Callee, FieldId, MethodId, Program, Reference, Target, Ty, TypeId};
use crate::translate::Input;
use crate::translate::families::{Families, methods_of};
use crate::translate::input::Part;

#[derive(Default)]
pub struct Survey {
    pub nested: Map<TypeId, Vec<TypeId>>,
    /// The translated types that are or extend each type.
    pub descendants: Map<TypeId, Vec<TypeId>>,
    /// The top-level types with a type parameter anywhere inside.
    pub has_generics: Set<TypeId>,
    /// Enums that may hold a number with no name, and so cannot be Java enums.
    pub open_enums: Set<TypeId>,
    /// Structs that change in place, and so are copied on assignment.
    pub mutable_structs: Set<TypeId>,
    pub mutating_methods: Set<MethodId>,
    /// How often each field is assigned, and how often of those outside its class's constructors.
    pub writes: Map<FieldId, (u32, u32)>,
    /// Delegate types whose values are removed from one another or compared.
    pub compared_delegates: Set<TypeId>,
    /// Whether some enumerator has work to do when a loop leaves it early.
    pub has_closing_enumerators: bool,
    /// Whether some code asks for a type, and so may ask for its name.
    pub asks_for_names: bool,
    /// Classes that call `MemberwiseClone`, with their bases.
    pub cloned: Set<TypeId>,
    /// Whether some code copies a value by `with`.
    pub has_with: bool,
    /// Classes whose field initialisers can be seen to run before their base's constructor.
    pub initializes_first: Set<TypeId>,
    /// Classes whose static fields cannot be Java's: they are generic, or must start after a subclass's.
    pub has_lazy_statics: Set<TypeId>,
    pub bindings: Bindings,
    /// Whether some code compares two objects by reference where both may be boxes.
    pub compares_boxes: bool,
    /// Whether generic code calls a method that changes a struct.
    pub changes_generic_structs: bool,
    /// Methods that may print, or use static state.
    pub noticeable: Set<MethodId>,
    /// Methods that may run a `finally` block or dispose of something.
    pub cleaning: Set<MethodId>,
    /// The generic types that an object is tested for, with their arguments.
    pub tested_generics: Vec<TypeId>,
    /// Generic methods whose calls Java would give to another overload.
    pub outbid: Set<MethodId>,
    pub has_enums: bool,
    /// Whether some code calls `Enumerable.Empty`.
    pub has_empty_sequences: bool,
    /// The client's classes that take a format, with their supertypes.
    pub formattable: Set<TypeId>,
    /// The client's classes that have `Equals(T)` and no `Equals(object)`, with their supertypes.
    pub equatable_only: Set<TypeId>,
}

impl Survey {
    pub fn new(input: &Input, families: &Families) -> Self {
        let program = input.program();
        let mut survey = Self::default();
        for id in input.translated_types() {
            if let Some(outer) = program.info(id).outer {
                survey.nested.entry(outer).or_default().push(id);
            }
            for ancestor in program
                .ancestor_ids(id)
                .filter(|&ancestor| input.is_translated(ancestor))
            {
                survey.descendants.entry(ancestor).or_default().push(id);
            }
            let is_generic =
                |(_, home, decl): (u32, &crate::resolve::Home, &crate::ir::TypeDecl)| {
                    !decl.type_parameters.is_empty()
                        || home
                            .unit
                            .methods
                            .items()
                            .iter()
                            .any(|method| !method.type_parameters.is_empty())
                };
            survey.has_generics.extend(
                program
                    .parts(id)
                    .any(is_generic)
                    .then(|| input.outermost(id)),
            );
            survey.has_closing_enumerators |= closes_enumerators(program, id);
        }
        for (home, analysis) in program.sources().iter().zip(&input.model.analyses) {
            survey.study_expressions(program, &home.unit, analysis);
            let clones = |reference: &&Reference| matches!(reference.target, Target::Call(Callee::Bound { method, .. }) if program.method(method).ident.name == "MemberwiseClone");
            survey.cloned.extend(
                analysis
                    .references
                    .iter()
                    .filter(clones)
                    .flat_map(|reference| program.ancestor_ids(reference.within)),
            );
        }
        survey.open_enums = enums::open(input);
        survey.bindings = Bindings::new(input, families);
        writes::find(input, families, &mut survey);
        order::find(input, families, &mut survey);
        types::find(input, &mut survey);
        survey
    }

    fn study_expressions(&mut self, program: &Program, unit: &Unit, analysis: &Analysis) {
        use BinaryOperator::*;
        for (id, expr) in unit.exprs.iter() {
            self.has_empty_sequences |= matches!(analysis.binding_of(id), crate::resolve::Binding::Method(method)
                if program.method(method).ident.name == "Empty" && program.info(method.owner).name == "Enumerable");
            self.compares_boxes |= compares_boxes(program, unit, analysis, &expr.kind);
            self.has_with |= matches!(expr.kind, ExprKind::With { .. });
            self.asks_for_names |= matches!(expr.kind, ExprKind::Member { name, .. } if matches!(name.as_str(), "GetType" | "FullName" | "Namespace"))
                || matches!(expr.kind, ExprKind::TypeOf(_));
            if let ExprKind::Assign {
                operator: Some(Subtract),
                target: left,
                value: right,
            }
            | ExprKind::Binary {
                operator: Subtract | Equal | NotEqual,
                left,
                right,
            } = expr.kind
                && !matches!(unit.exprs[right].kind, ExprKind::Literal(Literal::Null))
            {
                self.compared_delegates.extend(
                    analysis
                        .type_of(left)
                        .id()
                        .filter(|&id| program.kind(id) == TypeKind::Delegate),
                );
            }
            // A handler that is kept in a collection is found again by equality.
            if let ExprKind::Call {
                callee,
                ref arguments,
            } = expr.kind
                && matches!(unit.exprs[callee].kind, ExprKind::Member { name, .. } if matches!(name.as_str(), "Remove" | "Contains" | "IndexOf" | "Equals"))
            {
                let types = arguments
                    .iter()
                    .filter_map(|argument| analysis.type_of(argument.value).id());
                self.compared_delegates
                    .extend(types.filter(|&id| program.kind(id) == TypeKind::Delegate));
            }
        }
    }

    pub fn is_mutable(&self, ty: &Ty) -> bool {
        let is_mutable = |ty: &Ty| ty.id().is_some_and(|id| self.mutable_structs.contains(&id));
        is_mutable(ty) || self.changes_generic_structs && self.bindings.may_be(ty, is_mutable)
    }
}

/// Whether a member holds a value: a field, or a property or event with no code of its own.
pub fn has_storage(program: &Program, id: FieldId) -> bool {
    let field = program.field(id);
    let is_automatic = || {
        let mut accessors = field.getter.into_iter().chain(field.setter);
        !field
            .modifiers
            .intersects(Modifiers::ABSTRACT | Modifiers::NATIVE)
            && accessors.all(|accessor| program.method(id.accessor(accessor)).body.is_none())
    };
    matches!(field.kind, FieldKind::Field | FieldKind::EnumConstant) || is_automatic()
}

pub fn is_static_field(program: &Program, id: FieldId) -> bool {
    program.field(id).modifiers.contains(Modifiers::STATIC)
}

/// By the name as it is written, so that the attribute's class need not be known.
pub fn attributes_named<'a>(
    part: Part<'a>,
    attributes: &'a [Attribute],
    name: &'a str,
) -> impl Iterator<Item = &'a Attribute> {
    attributes.iter().filter(move |attribute| {
        let written = part
            .text(attribute.span)
            .split('(')
            .next()
            .unwrap_or_default();
        written
            .trim()
            .trim_end_matches("Attribute")
            .rsplit('.')
            .next()
            == Some(name)
    })
}

pub fn is_thread_static(input: &Input, id: FieldId) -> bool {
    let attributes = &input.program().field(id).attributes;
    input.is_translated(id.owner)
        && is_static_field(input.program(), id)
        && attributes_named(input.part(id.owner, id.part), attributes, "ThreadStatic")
            .next()
            .is_some()
}

/// All the code in a method.
pub fn code_of(program: &Program, id: MethodId) -> (&Unit, impl Iterator<Item = Syntax>) {
    let unit = &program.part(id.owner, id.part).0.unit;
    let method = &unit.methods[id.decl];
    let roots = method
        .chained
        .map(Syntax::Expr)
        .into_iter()
        .chain(method.body.map(Syntax::from));
    (unit, roots.flat_map(|root| unit.descendants(root)))
}

pub fn cleans_up(statement: &StmtKind) -> bool {
    matches!(
        statement,
        StmtKind::Try {
            finally: Some(_),
            ..
        } | StmtKind::Variables { disposed: true, .. }
    ) || matches!(statement, StmtKind::Try { resources, .. } if !resources.is_empty())
}

fn has_statement(program: &Program, method: MethodId, test: impl Fn(&StmtKind) -> bool) -> bool {
    let (unit, mut code) = code_of(program, method);
    code.any(|node| matches!(node, Syntax::Stmt(id) if test(&unit.stmts[id].kind)))
}

fn closes_enumerators(program: &Program, id: TypeId) -> bool {
    let is_enumerator = || {
        program
            .ancestor_ids(id)
            .any(|ancestor| program.info(ancestor).name == "IEnumerator")
    };
    let yields = |statement: &StmtKind| matches!(statement, StmtKind::YieldReturn(_));
    let has_iterators = program.parts(id).any(|(_, home, _)| {
        home.unit
            .stmts
            .items()
            .iter()
            .any(|statement| yields(&statement.kind))
    });
    methods_of(program, id).any(|method| {
        has_iterators
            && has_statement(program, method, yields)
            && has_statement(program, method, cleans_up)
            || program.method(method).ident.name == "Dispose"
                && is_enumerator()
                && code_of(program, method).1.nth(1).is_some()
    })
}

fn compares_boxes(program: &Program, unit: &Unit, analysis: &Analysis, kind: &ExprKind) -> bool {
    let may_be_box = |id: ExprId| {
        let is_cast_class = matches!(unit.exprs[id].kind, ExprKind::Cast { value, .. }
            if analysis.type_of(value).id().is_some() && !program.is_value_type(analysis.type_of(value)));
        program.is_root(analysis.type_of(id)) && !is_cast_class
    };
    match kind {
        ExprKind::Binary {
            operator: BinaryOperator::Equal | BinaryOperator::NotEqual,
            left,
            right,
        } => may_be_box(*left) && may_be_box(*right),
        ExprKind::Call { callee, arguments } => {
            matches!(unit.exprs[*callee].kind, ExprKind::Name { name, .. } | ExprKind::Member { name, .. } if name == "ReferenceEquals")
                && arguments.iter().all(|argument| {
                    may_be_box(argument.value)
                        || matches!(analysis.type_of(argument.value), Ty::Var(_))
                })
        }
        _ => false,
    }
}
