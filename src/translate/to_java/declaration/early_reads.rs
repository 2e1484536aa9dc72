//! Static fields that an earlier field's initialiser reads, and so finds at their type's default.

use super::Class;
use crate::base::Set;
use crate::ir::{MethodKind, Modifiers, Syntax};
use crate::resolve::{Binding, FieldId, MethodId, Role};
use crate::translate::to_java::survey::{code_of, fields_of, has_storage, is_static_field};

impl Class<'_> {
    pub(super) fn early_reads(&self) -> Set<FieldId> {
        let program = self.program;
        let is_computed = |&field: &FieldId| {
            let decl = program.field(field);
            is_static_field(program, field)
                && has_storage(program, field)
                && !decl.modifiers.contains(Modifiers::CONST)
        };
        let statics: Vec<FieldId> = fields_of(program, self.id).filter(is_computed).collect();
        let (mut early, mut followed) = (Set::default(), Set::default());
        for (index, &field) in statics.iter().enumerate() {
            let mut pending = self.initializer_of(field);
            while let Some((part, node)) = pending.pop() {
                let Syntax::Expr(id) = node else { continue };
                let analysis = self.world.input.part(self.id, part).analysis;
                let mut called = analysis.call(id, Role::Own).map(|call| call.method);
                if let Binding::Field(read) = analysis.binding_of(id) {
                    early.extend(statics[index + 1..].iter().filter(|&&later| later == read));
                    called = program
                        .field(read)
                        .getter
                        .map(|getter| read.accessor(getter));
                }
                if let Some(method) =
                    called.filter(|method| method.owner == self.id && followed.insert(*method))
                {
                    pending.extend(self.code_run_by(method));
                }
            }
        }
        early
    }

    fn initializer_of(&self, field: FieldId) -> Vec<(u32, Syntax)> {
        let unit = &self.program.part(self.id, field.part).0.unit;
        let roots = self.program.field(field).initializer.into_iter();
        let code = roots.flat_map(|value| unit.descendants(Syntax::Expr(value)));
        code.map(|node| (field.part, node)).collect()
    }

    fn code_run_by(&self, method: MethodId) -> Vec<(u32, Syntax)> {
        let program = self.program;
        let is_constructor = program.method(method).kind == MethodKind::Constructor;
        let fields = fields_of(program, self.id)
            .filter(|&field| is_constructor && !is_static_field(program, field));
        let body = code_of(program, method).1.map(|node| (method.part, node));
        body.chain(fields.flat_map(|field| self.initializer_of(field)))
            .collect()
    }
}
