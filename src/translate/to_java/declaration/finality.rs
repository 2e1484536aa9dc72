//! Which fields can be `final`, and which need no default because every constructor assigns them.

use super::Class;
use crate::ir::{Body, ExprKind, FieldKind, Modifiers, StmtKind as Written, Syntax, TypeKind};
use crate::resolve::{Binding, FieldId, MethodId};
use crate::translate::to_java::survey::is_static_state;
use crate::translate::to_java::survey::{code_of, has_storage, is_static_field};

impl Class<'_> {
    /// Whether every constructor starts by assigning the field, before any code could read it.
    pub(super) fn is_always_assigned(&self, field: FieldId) -> bool {
        let is_inherited_by_java = self.kind() != TypeKind::Class
            || self.world.survey.initializes_first.contains(&self.id);
        !is_inherited_by_java
            && !is_static_field(self.program, field)
            && self
                .constructors()
                .iter()
                .all(|&id| self.calls_another(id) || self.assigns_at_once(id, field))
    }

    fn assigns_at_once(&self, constructor: MethodId, field: FieldId) -> bool {
        let part = self.world.input.part(self.id, constructor.part);
        let unit = &part.home.unit;
        let Some(Body::Block(block)) = self.program.method(constructor).body else {
            return false;
        };
        let Written::Block(statements) = &unit.stmts[block].kind else {
            return false;
        };
        let could_read = |node| match node {
            Syntax::Expr(id) => match part.analysis.binding_of(id) {
                Binding::Field(other) => {
                    other == field || other.owner == self.id && !has_storage(self.program, other)
                }
                Binding::Method(method) => {
                    self.program.extends(self.id, method.owner)
                        && self.program.is_source(method.owner)
                        && !self.program.is_static(method)
                }
                _ => false,
            },
            Syntax::Stmt(id) => matches!(unit.stmts[id].kind, Written::Return(_)),
            Syntax::Pattern(_) => false,
        };
        let first = statements
            .iter()
            .find(|&&statement| unit.descendants(Syntax::Stmt(statement)).any(could_read));
        first.is_some_and(|&statement| {
            matches!(unit.stmts[statement].kind, Written::Expression(assignment) if matches!(unit.exprs[assignment].kind, ExprKind::Assign { operator: None, target, value }
                if part.analysis.binding_of(target) == Binding::Field(field) && !unit.descendants(Syntax::Expr(value)).any(could_read)))
        })
    }

    /// Java lets a final field be assigned only once, where C# lets a constructor assign it freely.
    pub(super) fn is_final(&self, id: FieldId, has_first_value: bool) -> bool {
        let (decl, writes) = (
            self.program.field(id),
            self.world
                .survey
                .writes
                .get(&id)
                .map_or(0, |writes| writes.0),
        );
        let is_read_only = decl
            .modifiers
            .intersects(Modifiers::CONST | Modifiers::FINAL)
            && decl.kind == FieldKind::Field
            || decl.kind == FieldKind::Property && decl.setter.is_none();
        let assigning = || {
            self.constructors()
                .iter()
                .filter(|&&constructor| {
                    !self.calls_another(constructor)
                        && code_of(self.program, constructor).1.next().is_some()
                })
                .count()
        };
        // Java would copy a literal to its readers, who then would not start the class.
        let must_start_class = self.static_constructor().is_some()
            && is_static_field(self.program, id)
            && !decl.modifiers.contains(Modifiers::CONST)
            && decl.initializer.is_some()
            && !is_static_state(self.world.input, id);
        is_read_only
            && !must_start_class
            && if has_first_value {
                writes == 0
            } else {
                self.is_always_assigned(id) && writes as usize == assigning() && writes > 0
            }
    }
}
