//! Static initialisers that may run into a gap. It is put off until a field is read, so that the class still works.

use super::super::body::Lowering;
use super::super::design::Design;
use super::super::{TARGET, support};
use super::Class;
use crate::base::Set;
use crate::ir::{Body, MethodKind, Modifiers, StmtId};
use crate::resolve::{FieldId, MethodId, Ty};
use crate::translate::fragile::{self, Code};
use crate::translate::gap::{Gap, Outcome};
use crate::translate::tree::{Catch, Expr, Stmt};

pub fn find_fragile(design: &mut Design) {
    let mut blocks = fragile::blocks(design.input, &design.families, |code| is_gap(design, code));
    for (block, fields) in &mut blocks {
        fields.retain(|&field| may_change(design, *block, field));
    }
    let spoiled = Set::from_iter(blocks.values().flatten().copied());
    let mut fields = fragile::fields(design.input, &design.families, |code| {
        matches!(code, Code::Field(field) if spoiled.contains(&field)) || is_gap(design, code)
    });
    fields.extend(spoiled);
    (design.fragile, design.failing_blocks) = (fields, blocks);
}

fn is_gap(design: &Design, code: Code) -> bool {
    let method = match code {
        Code::Field(field) => return Class::new(design, field.owner).is_gap(field),
        Code::Method(method) => method,
    };
    let (class, decl) = (
        Class::new(design, method.owner),
        design.program.method(method),
    );
    let members = match (decl.kind, decl.body) {
        (MethodKind::Initializer, Some(Body::Block(block))) => {
            return class.lowering(true).initializer_block(block).is_err();
        }
        (MethodKind::Constructor, _) => Vec::from_iter(class.constructor(method)),
        _ => class.method(method),
    };
    (members.iter().filter_map(|member| member.origin.as_ref())).any(|origin| origin.gap.is_some())
}

/// Whether a block may set or fill a static field that it names. Of another class's, it may fill only a container.
fn may_change(design: &Design, block: MethodId, field: FieldId) -> bool {
    let (program, decl) = (design.program, design.program.field(field));
    let ty = program.field_type(field);
    let is_container = matches!(ty, Ty::Array(..))
        || ty.id().is_some_and(|id| {
            design.descends_from(id, "java.util.Collection")
                || design.descends_from(id, "java.util.Map")
        });
    let is_unchanging = program.unboxed(ty).is_some()
        || program.is_string(ty)
        || ty.id().is_some_and(|id| design.is_enum(id));
    let is_logger = ty.id().is_some_and(|id| design.is_logger(id));
    let is_settled = decl.initializer.is_some()
        && (is_logger || is_unchanging && decl.modifiers.contains(Modifiers::FINAL));
    decl.kind != crate::ir::FieldKind::EnumConstant
        && !is_settled
        && (field.owner == block.owner || is_container)
}

impl Class<'_> {
    /// What a fragile field goes by at run time.
    pub(super) fn key_of(&self, field: FieldId) -> Expr {
        let program = self.design.program;
        Expr::string(&format!(
            "{}.{}",
            program.type_name(field.owner),
            program.field(field).ident.name
        ))
    }

    /// A first value. A gap that it meets is put off until the field is read.
    pub(super) fn attempted(&self, field: FieldId, value: Expr) -> Expr {
        if !self.design.fragile.contains(&field) {
            return value;
        }
        let arguments = [
            self.key_of(field),
            Expr::lambda([], vec![Stmt::returning(value)]),
        ];
        support("Untranslated")
            .call("Attempt", arguments)
            .of([self.design.csharp(&self.field_type(field))])
    }

    /// The code of a block. A static one that may meet a gap is wrapped, and `failure` gets its own gap.
    pub(super) fn guarded_block(
        &self,
        lowering: &mut Lowering,
        block: StmtId,
        failure: &mut Option<Gap>,
    ) -> Outcome<Vec<Stmt>> {
        let is_it = |&method: &MethodId| matches!(self.design.program.method(method).body, Some(Body::Block(own)) if own == block);
        let Some(spoiled) = self
            .design
            .methods(self.id)
            .find(is_it)
            .and_then(|method| self.design.failing_blocks.get(&method))
        else {
            return lowering.initializer_block(block);
        };
        let mut inside = self.lowering(true);
        let name = inside.claim("gap");
        let body = inside.initializer_block(block).unwrap_or_else(|gap| {
            let original = self.part.text(self.part.home.unit.stmts[block].span);
            failure.get_or_insert_with(|| gap.clone());
            gap.body(original, TARGET)
        });
        lowering.notes.extend(inside.notes);
        let keys = spoiled.iter().map(|&field| self.key_of(field));
        let spoil = Expr::local(&name).call("Spoil", Vec::from_iter(keys));
        let catch = Catch {
            types: vec![TARGET.support("Untranslated")],
            name: Some(name),
            filter: None,
            body: vec![spoil.into()],
        };
        Ok(vec![Stmt::attempt(body, vec![catch], None)])
    }
}
