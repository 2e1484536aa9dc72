//! The order of initialisation.
//!
//! C# runs a field's initialiser before the base constructor and gives it no `this`; Java runs it after. And C#
//! does not initialise a base class before its subclass. An initialiser stays in place where neither can show.

use super::super::design::Design;
use crate::ir::{self, ExprId, ExprKind, MethodKind, Modifiers, StmtId, Syntax};
use crate::resolve::{Binding, FieldId, TypeId};

#[derive(Clone, Copy, PartialEq)]
pub enum Initializer {
    Field(FieldId, ExprId),
    Block(StmtId),
}

impl Initializer {
    fn expressions(self, design: &Design, class: TypeId) -> Vec<ExprId> {
        match self {
            Self::Field(_, value) => design.expressions(class, Syntax::Expr(value)),
            Self::Block(block) => design.expressions(class, Syntax::Stmt(block)),
        }
    }
}

/// In the order in which they run. Constants are left out.
fn initializers(design: &Design, class: TypeId, is_static: bool) -> Vec<Initializer> {
    let program = design.program;
    let fields = design.fields(class).filter(|&field| {
        program.field(field).modifiers.contains(Modifiers::STATIC) == is_static
            && design.field_constant(field).is_none()
    });
    let fields = fields.filter_map(|field| {
        Some((
            program.field(field).ident.offset,
            Initializer::Field(field, program.field(field).initializer?),
        ))
    });
    let methods = design
        .methods(class)
        .filter(|&method| program.is_static(method) == is_static)
        .map(|method| program.method(method));
    let blocks = methods.filter_map(|method| match (method.kind, method.body) {
        (MethodKind::Initializer, Some(ir::Body::Block(block))) => {
            Some((method.span.start, Initializer::Block(block)))
        }
        _ => None,
    });
    let mut all: Vec<_> = fields.chain(blocks).collect();
    all.sort_by_key(|(offset, _)| *offset);
    all.into_iter()
        .map(|(_, initializer)| initializer)
        .collect()
}

/// Whether it neither has an effect that the program could see nor reads what could change.
fn is_timeless(design: &Design, class: TypeId, initializer: Initializer) -> bool {
    let (program, part) = (design.program, design.part(class));
    let is_quiet = |id: ExprId| match (&part.home.unit.exprs[id].kind, part.analysis.binding_of(id))
    {
        (ExprKind::New(new), _) if new.anonymous_class.is_some() => false,
        (ExprKind::Assign { .. }, _) => false,
        (_, Binding::Method(method)) => {
            !design.is_translated(method.owner)
                && (program.is_static(method)
                    || program.method(method).kind == MethodKind::Constructor)
        }
        (_, Binding::Field(field)) => {
            design.field_constant(field).is_some()
                || !design.is_translated(field.owner)
                || design.is_plain_enum(field.owner)
        }
        _ => true,
    };
    matches!(initializer, Initializer::Field(..))
        && initializer
            .expressions(design, class)
            .into_iter()
            .all(is_quiet)
}

fn needs_instance(design: &Design, class: TypeId, initializer: Initializer) -> bool {
    let part = design.part(class);
    let is_needy = |id: ExprId| match (&part.home.unit.exprs[id].kind, part.analysis.binding_of(id))
    {
        _ if design.instance_used(class, id).is_some() => true,
        (ExprKind::New(new), _) if new.anonymous_class.is_some() => new
            .anonymous_class
            .is_some_and(|inner| !design.hidden(part.home.type_id(inner)).is_empty()),
        (_, Binding::Local(local)) => !design
            .decl(class)
            .span
            .contains(part.home.unit.locals[local].ident.offset),
        (_, Binding::Method(method)) => {
            design.program.method(method).kind == MethodKind::Constructor
                && !design.hidden(method.owner).is_empty()
        }
        _ => false,
    };
    matches!(initializer, Initializer::Block(_))
        || initializer
            .expressions(design, class)
            .into_iter()
            .any(is_needy)
}

/// Whether some code could reach a field that it does not name: it calls a method of `this`, or lets `this` go.
fn exposes_instance(design: &Design, class: TypeId, expressions: &[ExprId]) -> bool {
    let part = design.part(class);
    let exprs = &part.home.unit.exprs;
    let field_receiver = |&id: &ExprId| match (&exprs[id].kind, part.analysis.binding_of(id)) {
        (ExprKind::Member { receiver, .. }, Binding::Field(_)) => Some(*receiver),
        _ => None,
    };
    let harmless: Vec<ExprId> = expressions.iter().filter_map(field_receiver).collect();
    expressions.iter().any(|&id| {
        let is_anonymous =
            matches!(&exprs[id].kind, ExprKind::New(new) if new.anonymous_class.is_some());
        is_anonymous
            || design.instance_used(class, id) == Some(class)
                && !harmless.contains(&id)
                && !matches!(part.analysis.binding_of(id), Binding::Field(_))
    })
}

/// Whether a base class's construction can run this class's code.
pub fn is_seen_early(design: &Design, class: TypeId) -> bool {
    let program = design.program;
    let bases = || {
        program
            .ancestor_ids(class)
            .filter(|&id| id != class && design.is_translated(id) && !program.is_interface(id))
    };
    let construction = |base: TypeId| {
        let constructors = design
            .methods(base)
            .map(|method| program.method(method))
            .filter(|method| method.kind == MethodKind::Constructor);
        let written = constructors
            .filter_map(|method| method.body)
            .flat_map(|body| design.expressions(base, body));
        Vec::from_iter(
            written.chain(
                initializers(design, base, false)
                    .into_iter()
                    .flat_map(|initializer| initializer.expressions(design, base)),
            ),
        )
    };
    bases().any(|base| exposes_instance(design, base, &construction(base)))
}

/// The instance initialisers that must run in the constructor.
pub fn moved_initializers(design: &Design, class: TypeId) -> Vec<Initializer> {
    let own = initializers(design, class, false);
    let mut is_watched = !own.is_empty() && is_seen_early(design, class);
    let (mut follows_code, mut moved) = (
        design
            .superclass(class)
            .is_some_and(|base| design.is_translated(base)),
        Vec::new(),
    );
    for initializer in own {
        if is_watched
            || needs_instance(design, class, initializer)
            || follows_code && !is_timeless(design, class, initializer)
        {
            follows_code = true;
            is_watched |= exposes_instance(design, class, &initializer.expressions(design, class));
            moved.push(initializer);
        }
    }
    moved
}

/// Whether it can matter when a class is initialised.
pub fn has_timed_statics(design: &Design, class: TypeId) -> bool {
    let is_timed =
        |initializer| design.sees_failed_initializers || !is_timeless(design, class, initializer);
    design.is_translated(class)
        && !design.is_plain_enum(class)
        && initializers(design, class, true).into_iter().any(is_timed)
}

/// The nearest base class that must be initialised first.
pub fn timed_base(design: &Design, class: TypeId) -> Option<TypeId> {
    let mut bases = design
        .program
        .ancestor_ids(class)
        .filter(|&id| id != class && !design.program.is_interface(id));
    bases.find(|&base| has_timed_statics(design, base) && !design.is_enum(base))
}

/// The static initialisers that must run in the static constructor.
pub fn moved_statics(design: &Design, class: TypeId) -> Vec<Initializer> {
    let follows_base = timed_base(design, class).is_some();
    let stays = |initializer: &Initializer| {
        matches!(initializer, Initializer::Field(..))
            && (!follows_base || is_timeless(design, class, *initializer))
    };
    initializers(design, class, true)
        .into_iter()
        .skip_while(stays)
        .collect()
}
