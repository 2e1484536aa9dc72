//! The events of Windows Forms, which the designer or a constructor subscribes to.

use super::site::Sites;
use super::{lookup, other, runs};
use crate::frameworks::EntryPoint;
use crate::ir::{BinaryOperator, ExprKind};
use crate::resolve::{MethodId, Node, Ty};

const KIND: &str = "winforms";
const BASES: &[&str] = &[
    "System.Windows.Forms.Form",
    "System.Windows.Forms.UserControl",
    "System.Windows.Forms.Control",
    "*.XtraForm",
    "*.XtraUserControl",
    "*.RadForm",
];

pub fn find(sites: &Sites) -> Vec<EntryPoint> {
    let (context, code) = (sites.context, sites.context.code);
    let mut found = Vec::new();
    for class in lookup::classes(context, BASES) {
        // Other libraries have a `Control` and a `UserControl` too.
        let mut owners = lookup::lineage(code, class).into_iter();
        let extends_forms = code.supertypes(&Ty::plain(class)).iter().any(|ty| {
            lookup::simple_name(code, ty).ends_with("Form")
                || code
                    .program
                    .display(ty)
                    .starts_with("System.Windows.Forms.")
        });
        if !extends_forms && !owners.any(|owner| lookup::imports_segment(code, owner, &["Forms"])) {
            continue;
        }
        let form = code.program.info(class).name;
        let body = code.own_methods(class).flat_map(|method| code.body(method));
        found.extend(body.filter_map(subscription).map(|(event, method)| {
            let control = event.receiver().map_or("", Node::name);
            let control = if control.is_empty() {
                form.as_str()
            } else {
                control
            };
            let trigger = other(format!("{control}.{}", event.name()));
            runs(trigger, KIND, class, method, event.place())
        }));
        let overrides = lookup::library_overrides(code, class).into_iter();
        found.extend(overrides.filter_map(|method| {
            let event = lookup::name_of(code, method).strip_prefix("On")?;
            let trigger = other(format!("{form}.{event}"));
            Some(runs(
                trigger,
                KIND,
                class,
                method,
                code.place_of_method(method),
            ))
        }));
    }
    found
}

/// The event and the handler of `event += handler`.
fn subscription(node: Node) -> Option<(Node, MethodId)> {
    match *node.kind() {
        ExprKind::Assign {
            operator: Some(BinaryOperator::Add),
            target,
            value,
        } => Some((node.at(target), lookup::delegate_target(node.at(value))?)),
        _ => None,
    }
}
