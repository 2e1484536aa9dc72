//! What a method changes in memory for later requests.

use super::inputs::Shape;
use super::parameters::{MAX_OBJECT_DEPTH, Reader};
use crate::base::split_words;
use crate::ir::{
    BinaryOperator, ExprKind, Literal, MethodKind, Modifiers, StmtKind, UnaryOperator,
};
use crate::resolve::{Annotation, FieldId, MethodId, Node, Ty, TypeId};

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
const CHANGING_VERBS: &[&str] = &[
    "add", "put", "remove", "clear", "set", "push", "pop", "poll", "offer", "enqueue", "dequeue",
    "insert", "append", "replace", "retain", "merge", "compute", "update", "accumulate", "take",
    "drain", "increment", "decrement", "reset", "delete", "evict", "invalidate", "sort", "union",
];

impl Reader<'_> {
    /// A field that outlives the request.
    pub fn changed_field(&self, method: MethodId) -> Option<String> {
        let program = self.code.program;
        if matches!(
            program.method(method).kind,
            MethodKind::Constructor | MethodKind::Initializer
        ) {
            return None;
        }
        let is_shared = |field: &FieldId| {
            program.is_source(field.owner)
                && (program.field(*field).modifiers.contains(Modifiers::STATIC)
                    || self.serves_every_request(field.owner))
        };
        let changed = self.code.body(method).filter_map(|it| self.changed_by(it));
        let field = changed
            .flat_map(and_holders)
            .filter_map(Node::field)
            .find(is_shared)?;
        Some(format!(
            "{}.{}",
            program.type_name(field.owner),
            program.field(field).ident.name
        ))
    }

    fn serves_every_request(&self, class: TypeId) -> bool {
        let marks = self.code.annotations(class);
        marks.iter().any(|it| SHARED.contains(&it.simple_name()))
            && !marks.iter().copied().any(ends_with_request)
            || (self.code).is_a(&Ty::plain(class), &["*.servlet.http.HttpServlet"])
    }

    /// The variable or object that an expression changes.
    fn changed_by<'c>(&self, node: Node<'c>) -> Option<Node<'c>> {
        use UnaryOperator::{PostDecrement, PostIncrement, PreDecrement, PreIncrement};
        match *node.kind() {
            ExprKind::Unary {
                operator: PreIncrement | PreDecrement | PostIncrement | PostDecrement,
                operand,
            } => Some(node.at(operand)),
            ExprKind::Assign { target, value, .. } => {
                let target = node.at(target);
                let is_harmless = is_fresh(node.at(value)) && is_first_use(node, target);
                (!is_harmless).then_some(target)
            }
            // The body of any other method in the source is read itself.
            ExprKind::Call { .. }
                if changes_receiver(node.name())
                    && (!node.runs_source() || starts_with_word(node.name(), "set")) =>
            {
                let is_value = |it: &Node| {
                    let shape = self.shape(it.ty(), MAX_OBJECT_DEPTH);
                    !node.runs_source() && shape.is_some_and(|it| !matches!(it, Shape::List(_)))
                };
                node.receiver().filter(|it| {
                    !is_value(it) && !self.code.program.display(it.ty()).contains("ThreadLocal")
                })
            }
            _ => None,
        }
    }
}

/// `a.b[0].c`, then `a.b[0]`, `a.b` and `a`.
fn and_holders(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(Some(node), |it| match it.kind() {
        ExprKind::Index { .. } | ExprKind::Member { .. } => it.receiver(),
        _ => None,
    })
}

fn starts_with_word(name: &str, word: &str) -> bool {
    (split_words(name).first()).is_some_and(|first| first.eq_ignore_ascii_case(word))
}

/// `removeFirst`, `TryAdd` and `getAndSet` do; `keySet` does not.
fn changes_receiver(name: &str) -> bool {
    let words = Vec::from_iter(split_words(name).into_iter().map(str::to_lowercase));
    let later = (words.windows(2)).filter(|pair| matches!(&*pair[0], "try" | "and" | "or"));
    let mut verbs = words.first().into_iter().chain(later.map(|pair| &pair[1]));
    verbs.any(|verb| CHANGING_VERBS.contains(&verb.as_str()))
}

fn ends_with_request(mark: Annotation) -> bool {
    let scope = match (mark.simple_name(), mark.argument("value")) {
        ("Scope", Some(value)) => match value.kind() {
            ExprKind::Literal(Literal::String(scope)) => scope,
            _ => value.name(),
        },
        (name, _) => return matches!(name, "RequestScope" | "RequestScoped"),
    };
    ["prototype", "request"]
        .iter()
        .any(|it| scope.to_lowercase().ends_with(it))
}

/// Whether the assignment runs only while its target is null.
fn is_first_use(assignment: Node, target: Node) -> bool {
    let is_target = |it: Node| it.field().is_some() && it.field() == target.field();
    let is_null = |it: Node| matches!(it.kind(), ExprKind::Literal(Literal::Null));
    let tests_for_null = |test: Node| {
        let operands = match *test.kind() {
            ExprKind::Binary {
                operator: BinaryOperator::Equal,
                left,
                right,
            } => vec![test.at(left), test.at(right)],
            ExprKind::Call { .. } if test.name() == "ReferenceEquals" => test.arguments().collect(),
            _ => Vec::new(),
        };
        operands.iter().copied().any(is_target) && operands.into_iter().any(is_null)
    };
    let unit = assignment.unit();
    let at = unit.exprs[assignment.id].span.start as usize;
    let is_under_test = target.field().is_some() && unit.stmts.items().iter().any(|statement| {
        matches!(statement.kind, StmtKind::If { condition, then, .. }
            if unit.stmts[then].span.range().contains(&at) && tests_for_null(assignment.at(condition)))
    });
    let falls_back = |it: Node| match *it.kind() {
        ExprKind::Assign { operator, .. } => {
            it.id == assignment.id && operator == Some(BinaryOperator::Coalesce)
        }
        ExprKind::Binary {
            operator: BinaryOperator::Coalesce,
            left,
            ..
        } => is_target(it.at(left)),
        _ => false,
    };
    is_under_test || falls_back(assignment) || assignment.parent().is_some_and(falls_back)
}

/// Made from nothing that the request gave, directly or by way of one local.
fn is_fresh(value: Node) -> bool {
    let is_made = |it: Node| {
        matches!(it.kind(), ExprKind::New(_) | ExprKind::Call { .. })
            && it.descendants().all(|part| part.local().is_none())
    };
    match value.local().map(|_| value.definitions()) {
        Some(values) => !values.is_empty() && values.into_iter().all(is_made),
        None => is_made(value),
    }
}
