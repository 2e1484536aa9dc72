//! Inner, local and anonymous classes: what each takes from the code around it.

use std::collections::BTreeSet;

use super::Design;
use crate::base::Map;
use crate::ir::{self, ExprId, ExprKind, LocalId, MethodKind, Modifiers, Primitive};
use crate::resolve::{Binding, MethodId, Ty, TypeId};
use crate::translate::names::Scope;
use crate::translate::to_csharp::TARGET;

#[derive(Default)]
pub struct Nesting {
    /// The `new` of each anonymous class.
    pub creations: Map<TypeId, ExprId>,
    pub nested: Map<TypeId, Vec<TypeId>>,
    hidden: Map<TypeId, Vec<Hidden>>,
}

/// A constructor parameter that Java passes without showing it.
#[derive(Clone)]
pub struct Hidden {
    pub kind: HiddenKind,
    pub name: String,
    pub ty: Ty,
}

#[derive(Clone, Copy, PartialEq)]
pub enum HiddenKind {
    /// The name or the ordinal of an enum's constant.
    OfEnum,
    Outer,
    Captured(LocalId),
}

impl Hidden {
    /// Of the field that keeps it.
    pub fn field(&self) -> Option<String> {
        (self.kind != HiddenKind::OfEnum).then(|| format!("_{}", self.name.trim_start_matches('@')))
    }
}

impl Design<'_> {
    pub fn nested(&self, id: TypeId) -> &[TypeId] {
        self.nesting.nested.get(&id).map_or(&[], Vec::as_slice)
    }

    pub fn hidden(&self, id: TypeId) -> &[Hidden] {
        self.nesting.hidden.get(&id).map_or(&[], Vec::as_slice)
    }

    /// Whether a class inside this one reads a variable.
    pub fn is_captured(&self, within: TypeId, local: LocalId) -> bool {
        let mut hidden = self
            .nested(within)
            .iter()
            .flat_map(|&inner| self.hidden(inner));
        hidden.any(|own| own.kind == HiddenKind::Captured(local))
    }

    pub fn creation(&self, anonymous: TypeId) -> Option<ExprId> {
        self.nesting.creations.get(&anonymous).copied()
    }

    pub fn enclosing_method(&self, id: TypeId) -> Option<MethodId> {
        let decl = self.decl(id);
        Some(
            self.part(id)
                .home
                .method_id(decl.outer?, decl.enclosing_method?),
        )
    }

    /// Whether it has no instance of the class around it.
    pub fn is_in_static_context(&self, id: TypeId) -> bool {
        let (program, decl) = (self.program, self.decl(id));
        let is_early = |method: MethodId| {
            program.method(method).chained.is_some_and(|call| {
                self.part(id).home.unit.exprs[call]
                    .span
                    .contains(decl.span.start)
            })
        };
        decl.outer.is_none()
            || decl.modifiers.contains(Modifiers::STATIC)
            || self
                .enclosing_method(id)
                .is_some_and(|method| program.is_static(method) || is_early(method))
    }

    /// The innermost class around some code that has a member of `owner` as its own.
    pub fn holder(&self, within: TypeId, owner: TypeId, modifiers: Modifiers) -> Option<TypeId> {
        let is_inherited = !modifiers.contains(Modifiers::PRIVATE);
        (self.program.enclosing(within)).find(|&id| {
            id == owner
                || is_inherited
                    && (self.program.extends(id, owner) || self.is_named(owner, "java.lang.Object"))
        })
    }

    /// The one method of an anonymous class that can be a lambda instead.
    pub fn as_lambda(&self, id: TypeId) -> Option<MethodId> {
        let (decl, mut methods) = (self.decl(id), self.methods(id));
        let method = methods
            .next()
            .filter(|_| methods.next().is_none() && decl.nesting == ir::Nesting::Anonymous)?;
        let is_function = self
            .bases(&Ty::plain(id))
            .last()
            .is_some_and(|base| self.is_delegate(base));
        let is_bare = decl.fields.is_empty()
            && self.nested(id).is_empty()
            && self.program.method(method).kind == MethodKind::Ordinary;
        let body = self
            .program
            .method(method)
            .body
            .filter(|_| is_function && is_bare)?;
        (self
            .expressions(id, body)
            .into_iter()
            .all(|expr| self.instance_used(id, expr) != Some(id)))
        .then_some(method)
    }

    /// The class whose `this` an expression uses, written or not.
    pub fn instance_used(&self, within: TypeId, expr: ExprId) -> Option<TypeId> {
        let (program, part) = (self.program, self.part(within));
        let member = |owner, modifiers: Modifiers| {
            self.holder(within, owner, modifiers)
                .filter(|_| !modifiers.contains(Modifiers::STATIC))
        };
        match (
            &part.home.unit.exprs[expr].kind,
            part.analysis.binding_of(expr),
        ) {
            (ExprKind::This(Some(_)), _) => part.analysis.type_of(expr).id(),
            (ExprKind::This(None) | ExprKind::Super(_), _) => Some(within),
            (ExprKind::Name { .. }, Binding::Field(field)) => {
                member(field.owner, program.field(field).modifiers)
            }
            (ExprKind::Name { .. }, Binding::Method(method)) => {
                member(method.owner, program.method(method).modifiers)
            }
            (ExprKind::New(new), Binding::Method(constructor)) if new.outer.is_none() => {
                self.outer_for(within, constructor.owner)
            }
            (ExprKind::MethodReference { .. }, Binding::Method(method))
                if program.method(method).kind == MethodKind::Constructor =>
            {
                self.outer_for(within, method.owner)
            }
            _ => None,
        }
    }

    /// The class around some code whose instance a new object of an inner class would get.
    pub fn outer_for(&self, within: TypeId, inner: TypeId) -> Option<TypeId> {
        let outer = self
            .program
            .info(inner)
            .outer
            .filter(|_| self.is_translated(inner) && !self.is_in_static_context(inner))?;
        self.holder(within, outer, Modifiers::empty())
    }

    pub(super) fn find_captures(&mut self) {
        let mut hidden = Map::default();
        for &class in &self.classes {
            let mut names = Scope::new(TARGET);
            let mut list = Vec::new();
            let mut add = |kind, name: &str, ty| {
                list.push(Hidden {
                    kind,
                    name: names.fresh(name),
                    ty,
                })
            };
            if self.is_enum(class)
                || self
                    .superclass(class)
                    .is_some_and(|base| self.is_enum(base))
            {
                add(HiddenKind::OfEnum, "constantName", self.core("String"));
                add(
                    HiddenKind::OfEnum,
                    "constantOrdinal",
                    Ty::Primitive(Primitive::I32),
                );
            }
            if let Some(outer) = self.program.info(class).outer {
                let is_member = self.decl(class).nesting == ir::Nesting::Member;
                if !self.is_in_static_context(class) && (is_member || self.uses_outer(class)) {
                    add(HiddenKind::Outer, "outer", self.own_type(outer));
                }
                let part = self.part(class);
                for local in self.captures(class) {
                    let ty = Some(self.reify(part.analysis.type_of_local(local)))
                        .filter(|ty| *ty != Ty::Unknown);
                    add(
                        HiddenKind::Captured(local),
                        &part.home.unit.locals[local].ident.name,
                        ty.unwrap_or(self.object()),
                    );
                }
            }
            hidden.insert(class, list);
        }
        self.nesting.hidden = hidden;
    }

    /// Each expression in a class or one nested in it, with the innermost class around it.
    fn all_expressions(&self, class: TypeId) -> Vec<(TypeId, ExprId)> {
        let program = self.program;
        let values = self
            .fields(class)
            .filter_map(|field| program.field(field).initializer);
        let chained = self
            .methods(class)
            .filter_map(|method| program.method(method).chained);
        let bodies = self
            .methods(class)
            .filter_map(|method| program.method(method).body)
            .map(ir::Syntax::from);
        let own = (values.chain(chained).map(ir::Syntax::Expr).chain(bodies))
            .flat_map(|code| self.expressions(class, code));
        let inner = self
            .nested(class)
            .iter()
            .flat_map(|&inner| self.all_expressions(inner));
        own.map(|expr| (class, expr)).chain(inner).collect()
    }

    fn uses_outer(&self, class: TypeId) -> bool {
        let is_outside = |used: TypeId| {
            self.program
                .enclosing(class)
                .skip(1)
                .any(|outer| outer == used)
        };
        self.superclass(class)
            .is_some_and(|base| self.is_translated(base) && !self.is_in_static_context(base))
            || (self.all_expressions(class).into_iter())
                .any(|(within, expr)| self.instance_used(within, expr).is_some_and(is_outside))
    }

    /// The variables from outside that it reads, or that a local class which it makes or extends does.
    fn captures(&self, class: TypeId) -> BTreeSet<LocalId> {
        let is_local = |id: TypeId| {
            self.is_translated(id)
                && self
                    .program
                    .enclosing(id)
                    .any(|around| self.decl(around).enclosing_method.is_some())
        };
        let part = self.part(class);
        let is_outside = |id: TypeId, local: LocalId| {
            !self
                .decl(id)
                .span
                .contains(part.home.unit.locals[local].ident.offset)
        };
        let (mut captured, mut seen, mut pending) = (BTreeSet::new(), BTreeSet::new(), vec![class]);
        while let Some(next) = pending.pop() {
            if !is_local(next) || !seen.insert(next) {
                continue;
            }
            pending.extend(self.superclass(next));
            for (_, expr) in self.all_expressions(next) {
                match part.analysis.binding_of(expr) {
                    Binding::Local(local)
                        if is_outside(next, local) && is_outside(class, local) =>
                    {
                        _ = captured.insert(local)
                    }
                    Binding::Method(method)
                        if self.program.method(method).kind == MethodKind::Constructor =>
                    {
                        pending.push(method.owner)
                    }
                    _ => {}
                }
            }
        }
        captured
    }
}
