//! Whether a type of the new platform has a member that fits an old call or override.

use super::{Target, lacking};
use crate::base::Name;
use crate::frameworks::aspnet::lookup::{self, simple_name};
use crate::ir::{ExprKind, Modifiers};
use crate::resolve::{Binding, Home, MethodId, Node, Program, Ty, TypeId};

impl Target<'_> {
    pub(super) fn has_member(&self, holder: TypeId, name: Name, node: Node, is_sure: bool) -> bool {
        let new = &self.inventory.program;
        let is_visible =
            |modifiers: Modifiers| modifiers.intersects(Modifiers::PUBLIC | Modifiers::PROTECTED);
        if let Some((field, _)) = new.find_field(&new.self_type(holder), name, None) {
            let decl = new.field(field);
            let is_stored = node.parent().is_some_and(|it| {
                matches!(it.kind(), ExprKind::Assign { target, value, .. }
                if *target == node.id && !matches!(it.at(*value).kind(), ExprKind::Initializer(_)))
            });
            let can_store = decl.getter.is_none()
                || decl
                    .setter
                    .is_some_and(|it| is_visible(new.method(field.accessor(it)).modifiers));
            return is_visible(decl.modifiers) && (can_store || !is_stored);
        }
        let methods = match name.as_str() {
            "<init>" => new.constructors(&new.self_type(holder)),
            _ => new.overloads(holder, name),
        };
        let is_called = !matches!(node.kind(), ExprKind::Name { .. } | ExprKind::Member { .. });
        // Delegates and structs have constructors that nobody declares.
        let is_implied = name.as_str() == "<init>"
            && !new.is_source(holder)
            && new.kind(holder) != crate::ir::TypeKind::Class;
        // Its base is in a package.
        let is_inherited =
            methods.is_empty() && new.missing_ancestor(&new.self_type(holder)).is_some();
        is_implied
            || is_inherited
            || methods.iter().any(|it| {
                is_visible(new.method(it.method).modifiers)
                    && (!is_called || self.takes(it.method, node, is_sure))
            })
    }

    /// Whether a method of the new platform takes a call's arguments.
    pub(super) fn takes(&self, method: MethodId, call: Node, compares_types: bool) -> bool {
        let (old, new) = (self.original.code.program, &self.inventory.program);
        let (decl, types) = (new.method(method), &new.signature(method).parameters);
        let has_receiver = decl.modifiers.contains(Modifiers::EXTENSION)
            && call
                .receiver()
                .is_some_and(|it| it.binding() != Binding::Type);
        let count = call.arguments().len() + usize::from(has_receiver);
        let is_variadic = decl.parameters.last().is_some_and(|it| it.is_variadic);
        let required = decl
            .parameters
            .iter()
            .filter(|it| it.default.is_none() && !it.is_variadic)
            .count();
        let same = |(before, now): (&Ty, &Ty)| {
            let (before_name, now_name) = (erased(old, before), erased(new, now));
            new.is_root(now)
                || matches!(now, Ty::Var(_))
                || before_name.trim_end_matches("Base") == now_name.trim_end_matches("Base")
        };
        let before = call
            .target()
            .filter(|_| compares_types)
            .map(|it| &old.signature(it).parameters);
        required <= count
            && (count <= types.len() || is_variadic)
            && before.is_none_or(|before| before.iter().zip(types).take(count).all(same))
    }

    /// Why a method cannot override what it did, where the support library stands for its base.
    pub fn lost_override(&self, home: &Home, method: MethodId) -> Option<String> {
        let (code, new) = (self.original.code, &self.inventory.program);
        let decl = code.program.method(method);
        if !decl.modifiers.contains(Modifiers::OVERRIDE)
            || lookup::override_chain(code, method, method.owner).len() > 1
        {
            return None;
        }
        let bases = self.counterparts(home, &Ty::plain(method.owner));
        let base = *bases.iter().find(|&&it| new.is_source(it))?;
        let name = decl.ident.name;
        let by_property = name
            .split_once('_')
            .filter(|_| decl.kind == crate::ir::MethodKind::Accessor)
            .and_then(|(_, property)| {
                let (field, _) =
                    new.find_field(&new.self_type(base), Name::from(property), None)?;
                Some(field.accessor(new.field(field).getter?))
            });
        let mut namesakes = new.overloads(base, name).into_iter().map(|it| it.method);
        let same_parameters = |&it: &MethodId| {
            let before = code
                .signature(method)
                .0
                .iter()
                .map(|ty| simple_name(code, ty).to_owned());
            let now = new.signature(it).parameters.iter();
            before.len() == now.len()
                && before.zip(now).all(|(before, now)| {
                    before.is_empty()
                        || now
                            .id()
                            .is_none_or(|id| new.info(id).name == before.as_str())
                })
        };
        let can_be = |it: MethodId| {
            new.method(it)
                .modifiers
                .intersects(Modifiers::VIRTUAL | Modifiers::ABSTRACT | Modifiers::OVERRIDE)
        };
        let is_kept = new.missing_ancestor(&new.self_type(base)).is_some()
            || by_property.is_some_and(can_be)
            || namesakes.any(|it| same_parameters(&it) && can_be(it));
        (!is_kept).then(|| lacking(&format!("{}.{name} to override", new.type_name(base))))
    }
}

/// Whether a use of `BinaryFormatter` is part of a method that writes an object to memory just to read it back.
pub(super) fn only_copies(node: Node) -> bool {
    let body = Vec::from_iter(node.method.into_iter().flat_map(|it| node.code.body(it)));
    let stream = |name| {
        body.iter()
            .find(|it| it.name() == name)?
            .argument(0)?
            .local()
    };
    let takes_bytes = |it: &Node| {
        matches!(
            it.name(),
            "ToArray" | "GetBuffer" | "WriteTo" | "CopyTo" | "Length"
        )
    };
    (node.arguments().len() == 0) == matches!(node.kind(), ExprKind::New(_))
        && matches!(node.name(), "" | "Serialize" | "Deserialize")
        && node.field().is_none()
        && stream("Serialize").is_some_and(|it| Some(it) == stream("Deserialize"))
        && body
            .iter()
            .all(|it| !takes_bytes(it) && simple_name(node.code, it.ty()) != "FileStream")
}

/// Without namespace or type arguments, so that two programs can be compared.
fn erased(program: &Program, ty: &Ty) -> String {
    match ty {
        Ty::Named(id, _) => program.info(*id).name.to_string(),
        Ty::Array(element, _) => erased(program, element) + "[]",
        Ty::Var(_) => String::new(),
        other => crate::upgrade::simple_name(&program.display(other)).to_owned(),
    }
}
