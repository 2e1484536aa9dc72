//! What a method changes in memory for later requests.

use super::inputs::Shape;
use super::parameters::{MAX_OBJECT_DEPTH, Reader};
use crate::ir::{ExprKind, MethodKind, Modifiers, UnaryOperator};
use crate::resolve::{FieldId, MethodId, Node, Ty};

/// One object of such a class serves every request.
const SHARED: &[&str] = &[
    "Service",
    "Repository",
    "Component",
    "Controller",
    "RestController",
    "Singleton",
];
#[rustfmt::skip]
const MUTATORS: &[&str] = &[
    "add", "addall", "put", "putall", "putifabsent", "remove", "removeall", "removeif", "removeat",
    "clear", "set", "push", "pop", "poll", "offer", "enqueue", "dequeue", "tryadd", "tryremove",
    "incrementandget", "getandincrement", "decrementandget", "addandget", "merge", "compute",
];

impl Reader<'_> {
    /// A field that outlives the request.
    pub fn changed_field(&self, method: MethodId) -> Option<String> {
        let (code, program) = (self.code, self.code.program);
        if matches!(
            program.method(method).kind,
            MethodKind::Constructor | MethodKind::Initializer
        ) {
            return None;
        }
        let is_shared = |field: &FieldId| {
            program.field(*field).modifiers.contains(Modifiers::STATIC)
                || code
                    .annotations(field.owner)
                    .iter()
                    .any(|it| SHARED.contains(&it.simple_name()))
                || code.is_a(&Ty::plain(field.owner), &["*.servlet.http.HttpServlet"])
        };
        let changed = code.body(method).filter_map(|node| {
            use UnaryOperator::{PostDecrement, PostIncrement, PreDecrement, PreIncrement};
            let target = match *node.kind() {
                ExprKind::Unary {
                    operator: PreIncrement | PreDecrement | PostIncrement | PostDecrement,
                    operand,
                } => node.at(operand),
                // Making an object at its first use changes nothing that a client sees.
                ExprKind::Assign { target, value, .. }
                    if !matches!(node.at(value).kind(), ExprKind::New(_)) =>
                {
                    node.at(target)
                }
                ExprKind::Call { .. }
                    if MUTATORS.contains(&node.name().to_lowercase().as_str())
                        && !node.runs_source() =>
                {
                    let is_value = |it: &Node| {
                        self.shape(it.ty(), MAX_OBJECT_DEPTH)
                            .is_some_and(|it| !matches!(it, Shape::List(_)))
                    };
                    node.receiver().filter(|it| {
                        !is_value(it) && !program.display(it.ty()).contains("ThreadLocal")
                    })?
                }
                _ => return None,
            };
            let holder = target
                .receiver()
                .filter(|_| matches!(target.kind(), ExprKind::Index { .. }));
            holder
                .unwrap_or(target)
                .field()
                .filter(|field| program.is_source(field.owner))
        });
        let field = { changed }.find(is_shared)?;
        Some(format!(
            "{}.{}",
            program.type_name(field.owner),
            program.field(field).ident.name
        ))
    }
}
