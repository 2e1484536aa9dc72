//! What a class extends and implements, and the methods that it can no longer inherit.

use super::Class;
use crate::ir::{Modifiers, TypeKind};
use crate::resolve::TypeId;
use crate::resolve::{MethodId, Ty};
use crate::translate::Target;
use crate::translate::families::methods_of;
use crate::translate::gap::Gap;
use crate::translate::to_java::{java_lang, support_type};
use crate::translate::tree::TypeBody;
use crate::translate::tree::{Expr, Stmt};
use crate::translate::tree::{Member, MemberKind, Type};

const LEFT_TO_LIBRARY: &str = "a method of an interface that a library's base class implements";

impl Class<'_> {
    /// Gaps for the methods of its interfaces that a class leaves to a library's base class.
    pub(super) fn inherited_implementations(&self) -> impl Iterator<Item = Member> {
        let (program, world, class) = (self.program, self.world, self.id);
        let is_first_of_line = world.library_base(class).is_some()
            && !program
                .header(class)
                .superclass
                .iter()
                .filter_map(Ty::id)
                .any(|base| world.input.is_translated(base));
        let is_own = move |&id: &crate::resolve::TypeId| {
            is_first_of_line
                && world.input.is_translated(id)
                && program.is_interface(id)
                && program.self_type(id).arguments().is_empty()
        };
        let is_left = move |&method: &MethodId| {
            let has_own = methods_of(program, class)
                .any(|own| world.families.overridden_by(own).contains(&method));
            program
                .method(method)
                .modifiers
                .contains(Modifiers::ABSTRACT)
                && !has_own
        };
        let methods = program
            .ancestor_ids(class)
            .filter(is_own)
            .flat_map(move |id| methods_of(program, id))
            .filter(is_left);
        methods.map(move |id| {
            let mut lowerer = Class {
                id: id.owner,
                ..*self
            }
            .lowerer_for(id);
            let gap = Gap::new(LEFT_TO_LIBRARY);
            let mut method = lowerer.signature(id, &lowerer.variables_of_method(id));
            method.body = Some(
                gap.body(
                    world
                        .input
                        .part(id.owner, id.part)
                        .text(program.method(id).span),
                    Target::Java,
                ),
            );
            let mut member = Member::new(
                &["public"],
                world.names.methods.of(id),
                MemberKind::Method(method),
            );
            let mut origin = world.input.part(id.owner, id.part).origin(
                format!(
                    "{}.{}",
                    program.type_name(class),
                    program.method(id).ident.name
                ),
                program.method(id).span,
            );
            origin.gap = Some(gap);
            member.origin = Some(Box::new(origin));
            member
        })
    }

    /// The methods of interfaces that only call the class's own, which a subclass hides.
    pub(super) fn forwarding_methods(&self) -> impl Iterator<Item = Member> {
        let (names, class) = (&self.world.names.methods, *self);
        let pairs = self
            .world
            .families
            .forwarded
            .get(&self.id)
            .into_iter()
            .flatten();
        pairs.map(move |&(served, own)| {
            let mut method = Class {
                id: served.owner,
                ..class
            }
            .lowerer_for(served)
            .signature(served, &[]);
            let arguments = method
                .parameters
                .iter()
                .map(|parameter| Expr::local(&parameter.name));
            let call = Expr::name(names.of(own)).apply(Vec::from_iter(arguments));
            let is_void = class.program.signature(served).returns == Ty::Void;
            method.body = Some(vec![if is_void {
                call.into()
            } else {
                Stmt::returning(call)
            }]);
            Member::new(&["public"], names.of(served), MemberKind::Method(method))
                .with_attribute(java_lang("Override"))
        })
    }

    /// A gap for `Dispose`, where Java cannot have the base class.
    pub(super) fn inherited_disposal(&self) -> Option<Member> {
        let (program, world) = (self.program, self.world);
        let disposable = program.platform_type("System".into(), "IDisposable".into(), 0)?;
        let dispose = *program
            .declared_methods(disposable, "Dispose".into())
            .first()?;
        let base = program.header(self.id).superclass.as_ref()?;
        if program.is_root(base) || self.lowerer(0).has_java_base(base) {
            return None;
        }
        let mut interfaces = program.header(self.id).interfaces.iter().filter_map(Ty::id);
        let is_promised = interfaces.any(|id| program.extends(id, disposable));
        let is_left = self.kind() == TypeKind::Class
            && is_promised
            && !program
                .implementation_in(self.id, dispose)
                .is_some_and(|own| world.input.is_translated(own.owner));
        is_left.then(|| {
            let gap = Gap::new(LEFT_TO_LIBRARY);
            let mut member = Member::method(
                &["public"],
                Type::word("void"),
                "close",
                Vec::new(),
                gap.body("", Target::Java),
            );
            let start = program.part(self.id, 0).1.span.start as usize;
            let mut origin = world.input.part(self.id, 0).origin(
                format!("{}.Dispose", program.type_name(self.id)),
                (start..start).into(),
            );
            origin.gap = Some(gap);
            member.origin = Some(Box::new(origin));
            member
        })
    }

    /// Gives the gap for a base class that cannot be kept.
    pub(super) fn add_supertypes(&self, body: &mut TypeBody) -> Option<Gap> {
        let (program, world, mut lowerer) = (self.program, self.world, self.lowerer(0));
        let header = program.header(self.id);
        let mut supertype = |ty: &Ty| {
            let mapped = world
                .base_mapping(ty)
                .filter(|_| !ty.id().is_some_and(|id| world.input.is_translated(id)));
            let written = mapped
                .map_or_else(
                    || Ok(self.lowerer(0).declared_type(ty, true)),
                    |found| self.lowerer(0).expand_type(&found),
                )
                .ok()?;
            let arguments: Vec<Type> = written
                .arguments()
                .iter()
                .map(|argument| {
                    if argument.is_word("?") {
                        java_lang("Object")
                    } else {
                        argument.clone()
                    }
                })
                .collect();
            Some(written.of(arguments))
        };
        let base = header
            .superclass
            .as_ref()
            .filter(|base| self.kind() == TypeKind::Class && !program.is_root(base));
        body.base = base
            .filter(|base| lowerer.has_java_base(base))
            .and_then(&mut supertype)
            .or_else(|| {
                (base.is_none()
                    && (self.is_copyable()
                        || self.kind() == TypeKind::Class
                            && world.survey.cloned.contains(&self.id)))
                .then(|| support_type("Copyable"))
            });
        let is_new = |id: TypeId| {
            !header
                .superclass
                .iter()
                .filter_map(Ty::id)
                .any(|base| program.extends(base, id))
        };
        let is_kept = |id: TypeId| {
            world.keeps_supertype(self.id, id)
                && (world.input.is_translated(id) || !world.is_superseded(self.id, id))
        };
        let kept: Vec<TypeId> = program
            .ancestor_ids(self.id)
            .filter(|&id| id != self.id && program.is_interface(id) && is_new(id) && is_kept(id))
            .collect();
        for &id in &kept {
            let ways = program.as_supertypes(&program.self_type(self.id), id);
            let Some(interface) = ways.first() else {
                continue;
            };
            if !kept
                .iter()
                .any(|&other| other != id && program.extends(other, id))
            {
                body.interfaces.extend(
                    supertype(interface)
                        .filter(|ty| !body.interfaces.iter().any(|known| known.raw() == ty.raw())),
                );
            }
            for found in world
                .input
                .mappings
                .facets(program, interface, "adds")
                .iter()
                .filter(|_| self.kind() != TypeKind::Interface)
            {
                body.members.extend(
                    lowerer
                        .expand_member(found)
                        .ok()
                        .map(|text| Member::new(&[], "", MemberKind::Verbatim(text))),
                );
            }
        }
        body.interfaces.extend(
            (world.survey.changes_generic_structs
                && world.survey.mutable_structs.contains(&self.id))
            .then(|| support_type("MutableStruct")),
        );
        let lost = base.filter(|base| !lowerer.has_java_base(base))?;
        Some(Gap::new(format!(
            "no mapping lets a class extend {}",
            lost.id().map_or_else(
                || program.display(&program.erase(lost)),
                |id| program.type_name(id)
            )
        )))
    }
}
