//! From an expression to the one around it, and to the values that are stored in it.

use super::Node;
use crate::base::Map;
use crate::ir::{ExprId, ExprKind, LocalId, StmtKind, Syntax};
use crate::resolve::{Binding, FieldId};

/// What a file's syntax does not hold directly.
pub(super) struct Links {
    parents: Vec<Option<ExprId>>,
    local_values: Map<LocalId, Vec<ExprId>>,
    loop_sources: Map<LocalId, ExprId>,
}

impl<'c> Node<'c> {
    /// The expression directly around it, unless a statement lies between.
    pub fn parent(self) -> Option<Self> {
        self.links().parents[self.id.index()].map(|parent| self.at(parent))
    }

    /// The call that is made on this expression's value: `b()` for the `a` of `a.b()`.
    pub fn next_call(self) -> Option<Self> {
        let member = self
            .parent()
            .filter(|parent| matches!(parent.kind(), ExprKind::Member { .. }))?;
        member
            .parent()
            .filter(|call| call.id != member.id && call.callee().id == member.id)
    }

    /// The right side, if this is the left side of an assignment or of `+=`.
    pub fn assigned_value(self) -> Option<Self> {
        match self.parent()?.kind() {
            ExprKind::Assign { target, value, .. } if *target == self.id => Some(self.at(*value)),
            _ => None,
        }
    }

    /// Everything that is ever stored in the local or source field that this names.
    pub fn definitions(self) -> Vec<Self> {
        match self.binding() {
            Binding::Local(local) => self
                .links()
                .local_values
                .get(&local)
                .into_iter()
                .flatten()
                .map(|&value| self.at(value))
                .collect(),
            Binding::Field(field) if self.code.program.is_source(field.owner) => self
                .code
                .initializer(field)
                .into_iter()
                .chain(self.code.uses_of(field).filter_map(Self::assigned_value))
                .collect(),
            _ => Vec::new(),
        }
    }

    /// The field that this expression initialises or is assigned to.
    pub fn stored_in(self) -> Option<FieldId> {
        match self.parent().map(Self::kind) {
            Some(ExprKind::Assign { target, value, .. }) if *value == self.id => {
                self.at(*target).field()
            }
            Some(_) => None,
            None => self.code.fields(self.within).find(|&field| {
                (self.code.initializer(field))
                    .is_some_and(|it| it.id == self.id && it.source == self.source)
            }),
        }
    }

    /// The collection, if this names the variable of a `foreach`.
    pub fn looped_over(self) -> Option<Self> {
        let local = self.local()?;
        Some(self.at(*self.links().loop_sources.get(&local)?))
    }

    fn links(self) -> &'c Links {
        self.code.links[self.source as usize].get_or_init(|| {
            let unit = self.unit();
            let mut links = Links {
                parents: vec![None; unit.exprs.len()],
                local_values: Default::default(),
                loop_sources: Default::default(),
            };
            for statement in unit.stmts.items() {
                if let StmtKind::ForEach {
                    variable, source, ..
                } = statement.kind
                    && let ExprKind::Declare(local) = unit.exprs[variable].kind
                {
                    links.loop_sources.insert(local, source);
                }
                if let StmtKind::Variables { variables, .. } = &statement.kind {
                    for &(local, value) in variables {
                        links.local_values.entry(local).or_default().extend(value);
                    }
                }
            }
            for (id, expr) in unit.exprs.iter() {
                for child in unit.children(Syntax::Expr(id)) {
                    if let Syntax::Expr(child) = child {
                        links.parents[child.index()] = Some(id);
                    }
                }
                if let ExprKind::Assign { target, value, .. } = expr.kind
                    && let Some(local) = self.at(target).local()
                {
                    links.local_values.entry(local).or_default().push(value);
                }
            }
            links
        })
    }
}
