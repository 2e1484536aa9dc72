//! Methods, and the accessors of properties, indexers and events.

use super::{Class, Placed};
use crate::base::Span;
use crate::ir::{FieldKind, MethodKind, Modifiers, Syntax, TypeKind};
use crate::resolve::{FieldId, MethodId, Ty};
use crate::translate::Target;
use crate::translate::families::methods_of;
use crate::translate::gap::{Gap, Outcome, gap};
use crate::translate::to_java::body::{Lowerer, Receiver};
use crate::translate::to_java::naming::{accessor_name, is_entry_point};
use crate::translate::to_java::survey::{fields_of, has_storage, is_static_field};
use crate::translate::to_java::{java_lang, support};
use crate::translate::tree::{Expr, Member, MemberKind, Parameter, Stmt, Type};

impl<'w> Class<'w> {
    pub(super) fn methods(&self) -> Placed {
        let (program, mut placed) = (self.program, Placed::new());
        let fields: Vec<FieldId> = fields_of(program, self.id).collect();
        for id in methods_of(program, self.id).filter(|&id| !self.world.is_redundant(id)) {
            let (decl, input) = (program.method(id), self.world.input);
            if decl.kind == MethodKind::Ordinary
                && (input.adaptation).omits(input.part(id.owner, id.part), decl.span)
            {
                continue;
            }
            let owns = |field: &&FieldId| {
                field.part == id.part
                    && [program.field(**field).getter, program.field(**field).setter]
                        .contains(&Some(id.decl))
            };
            let members = match decl.kind {
                MethodKind::Initializer => continue,
                MethodKind::Constructor => self.constructor(id),
                MethodKind::Ordinary
                    if decl.body.is_none() && decl.modifiers.contains(Modifiers::SYNTHETIC) =>
                {
                    continue;
                }
                MethodKind::Accessor => self.method(id, fields.iter().find(owns).copied()),
                _ => self.method(id, None),
            };
            placed.extend(
                members
                    .into_iter()
                    .map(|member| ((id.part, decl.span.start), member)),
            );
        }
        for &event in fields.iter().filter(|&&field| {
            program.field(field).kind == FieldKind::Event
                && program.field(field).getter.is_none()
                && !(is_static_field(program, field)
                    && self.world.survey.has_lazy_statics.contains(&self.id))
        }) {
            placed.extend([("add", "combine"), ("remove", "remove")].map(|verbs| {
                (
                    (event.part, program.field(event).span.start),
                    self.event_method(event, verbs),
                )
            }));
        }
        placed.extend(
            self.inherited_implementations()
                .chain(self.inherited_disposal())
                .chain(self.forwarding_methods())
                .map(|member| ((u32::MAX, 0), member)),
        );
        if program.modifiers(self.id).contains(Modifiers::STATIC) {
            placed.push((
                (0, 0),
                Member::method(&["private"], None, self.name(), Vec::new(), Vec::new()),
            ));
        }
        placed
    }

    pub(super) fn lowerer_for(&self, id: MethodId) -> Lowerer<'w> {
        let (decl, mut lowerer) = (self.program.method(id), self.lowerer(id.part));
        (lowerer.method, lowerer.is_static) = (Some(id), self.program.is_static(id));
        lowerer.prepare(
            decl.span,
            decl.chained
                .map(Syntax::Expr)
                .into_iter()
                .chain(decl.body.map(Syntax::from)),
        );
        lowerer
    }

    /// The statements, or else those of a gap.
    pub(super) fn body_or_gap(
        &self,
        lowerer: &mut Lowerer<'w>,
        (part, span): (u32, Span),
        lower: impl FnOnce(&mut Lowerer<'w>) -> Outcome<Vec<Stmt>>,
    ) -> (Vec<Stmt>, Option<Gap>) {
        match lowerer.guarded(span, lower) {
            Ok(mut body) => {
                lowerer.qualify_fields(&mut body);
                (body, None)
            }
            Err(gap) => (
                gap.body(
                    self.world.input.part(self.id, part).text(span),
                    Target::Java,
                ),
                Some(gap),
            ),
        }
    }

    fn method_modifiers(&self, modifiers: Modifiers, is_public: bool) -> Vec<&'static str> {
        let (is_interface, is_abstract) = (
            self.kind() == TypeKind::Interface,
            modifiers.contains(Modifiers::ABSTRACT),
        );
        let mut words = self.access(if is_public {
            Modifiers::PUBLIC
        } else {
            modifiers
        });
        words.extend(match () {
            _ if modifiers.contains(Modifiers::STATIC) => Some("static"),
            _ if is_interface => (!is_abstract && words.is_empty()).then_some("default"),
            _ => is_abstract.then_some("abstract"),
        });
        words
    }

    pub(super) fn method(&self, id: MethodId, property: Option<FieldId>) -> Vec<Member> {
        let (program, world, mut lowerer) = (self.program, self.world, self.lowerer_for(id));
        let (decl, bases, name) = (
            program.method(id),
            world.families.overridden_by(id),
            world.names.methods.of(id),
        );
        let mut method = lowerer.signature(id, &lowerer.variables_of_method(id));
        let has_given_name = world.given_name(id).is_some();
        let lost = bases.iter().find(|base| {
            !has_given_name
                && !world.input.is_translated(base.owner)
                && !program.is_interface(base.owner)
                && world
                    .library_base(self.id)
                    .is_some_and(|base| world.base_mapping(&base).is_some())
        });
        let mut reason = None;
        if !decl.modifiers.contains(Modifiers::ABSTRACT) {
            let (body, gap) =
                self.body_or_gap(&mut lowerer, (id.part, decl.span), |lowerer| {
                    match (property.filter(|&field| has_storage(program, field)), lost) {
                        (_, Some(&base)) => gap(format!(
                            "no mapping lets a class override {}",
                            program.method_name(base)
                        )),
                        (Some(field), _) => self.stored_accessor(
                            lowerer,
                            field,
                            method
                                .parameters
                                .last()
                                .filter(|_| program.field(field).setter == Some(id.decl)),
                        ),
                        _ => {
                            Ok([self.statics_trigger(lowerer)?, lowerer.method_body(id)?].concat())
                        }
                    }
                });
            (method.body, reason) = (Some(body), gap);
        }
        let is_plain_main = is_entry_point(program, id) && name == "main";
        if is_plain_main && method.parameters.is_empty() {
            method.parameters.push(Parameter::new(
                java_lang("String").array(),
                lowerer.temporary("args"),
            ));
        }
        let is_public = is_plain_main
            || has_given_name
            || decl.explicit_interface.is_some()
            || bases.iter().any(|base| program.is_interface(base.owner));
        let mut member = Member::new(
            &self.method_modifiers(decl.modifiers, is_public),
            name,
            MemberKind::Method(method),
        );
        let overrides = |base: &MethodId| {
            program.extends(self.id, base.owner)
                && world.keeps_supertype(self.id, base.owner)
                && (has_given_name && !name.starts_with("getEnumerator") && name != "copyTo"
                    || world.input.is_translated(base.owner))
        };
        member.attributes.extend(
            bases
                .iter()
                .any(overrides)
                .then(|| java_lang("Override").into()),
        );
        if decl.kind == MethodKind::Destructor {
            lowerer.note("Java never runs a finaliser.");
        }
        // A property's comments and attributes go to its first accessor.
        let shown = property
            .map(|field| program.field(field))
            .filter(|field| field.getter.or(field.setter) == Some(id.decl));
        let (span, attributes) = shown.map_or((decl.span, &decl.attributes), |field| {
            (field.span, &field.attributes)
        });
        self.describe(
            &mut member,
            &mut lowerer,
            (id.part, span),
            &decl.ident.name,
            attributes,
            reason,
        );
        let for_junit = lowerer.adapt_to_junit(id, &mut member);
        let launcher = (is_entry_point(program, id) && !is_plain_main).then(|| self.launcher(id));
        launcher
            .into_iter()
            .chain([member])
            .chain(for_junit)
            .chain(lowerer.lifted)
            .collect()
    }

    /// A static constructor runs before any static method does.
    pub(super) fn statics_trigger(&self, lowerer: &mut Lowerer) -> Outcome<Vec<Stmt>> {
        let is_due = lowerer.method.is_some_and(|method| {
            self.program.is_static(method)
                || self.program.method(method).kind == MethodKind::Constructor
                    && self.initializes_in_constructor()
        });
        if !is_due
            || !self.world.survey.has_lazy_statics.contains(&self.id)
            || self.static_constructor().is_none()
        {
            return Ok(Vec::new());
        }
        Ok(vec![
            lowerer
                .statics_of(&self.program.self_type(self.id))?
                .bare()
                .clone()
                .into(),
        ])
    }

    fn stored_accessor(
        &self,
        lowerer: &mut Lowerer,
        field: FieldId,
        value: Option<&Parameter>,
    ) -> Outcome<Vec<Stmt>> {
        let stored = lowerer
            .stored_field(field, Receiver::This, &self.program.self_type(self.id))?
            .code
            .bare()
            .clone();
        Ok(vec![value.map_or(
            Stmt::returning(lowerer.checked(stored.clone(), field)),
            |value| stored.assign(Expr::local(&value.name)).into(),
        )])
    }

    fn event_method(&self, event: FieldId, (verb, operation): (&str, &str)) -> Member {
        let (decl, mut lowerer) = (self.program.field(event), self.lowerer(event.part));
        let parameter = Parameter::new(
            lowerer.declared_type(self.program.field_type(event), true),
            "handler",
        );
        let mut method = crate::translate::tree::Method {
            returns: Some(Type::word("void")),
            parameters: vec![parameter],
            ..Default::default()
        };
        if has_storage(self.program, event) {
            let owner = if is_static_field(self.program, event) {
                lowerer.class_name(self.id)
            } else {
                Expr::this()
            };
            let stored = owner.member(&self.world.names.fields[&event]);
            let update = stored
                .clone()
                .assign(support("Delegates").call(operation, [stored, Expr::local("handler")]));
            method.body = Some(vec![update.into()]);
        }
        Member::new(
            &self.method_modifiers(decl.modifiers, false),
            accessor_name(verb, &decl.ident.name),
            MemberKind::Method(method),
        )
    }

    /// Java's `main`, for a `Main` that returns a status or a task.
    fn launcher(&self, id: MethodId) -> Member {
        let signature = self.program.signature(id);
        let mut call = Expr::name(self.world.names.methods.of(id)).apply(Vec::from_iter(
            signature.parameters.iter().map(|_| Expr::local("args")),
        ));
        if signature.returns.id().is_some() {
            call = call.call("await", []);
        }
        if signature.returns == Ty::INT || !signature.returns.arguments().is_empty() {
            call = Expr::from(java_lang("System")).call("exit", [call]);
        }
        Member::method(
            &["public", "static"],
            Type::word("void"),
            "main",
            vec![Parameter::new(java_lang("String").array(), "args")],
            vec![call.into()],
        )
    }

    pub(super) fn delegate_methods(&self) -> Vec<Member> {
        let invoke = |&id: &MethodId| {
            Member::new(
                &[],
                self.world.names.methods.of(id),
                MemberKind::Method(self.lowerer_for(id).signature(id, &[])),
            )
        };
        self.program
            .declared_methods(self.id, crate::name!("Invoke"))
            .iter()
            .map(invoke)
            .collect()
    }
}
