//! Reads from resolved code what each method calls, and which of those calls have an effect.

use super::{Chains, Site, Uses, initializers, member_key, static_initializers};
use crate::ir::{ExprKind, FieldKind, Literal, MethodKind, Modifiers, Primitive, TypeKind};
use crate::resolve::{Callee, FieldId, Implementations, MethodId, Node, Reference, Target, Ty};
use crate::testgen::unit::Options;
use crate::testgen::unit::effects::{Effect, Hazard, effect_of};
use crate::testgen::unit::subject::Subject;

const PLACES: [&str; 4] = [
    "java.io.File",
    "java.nio.file.Path",
    "java.net.URL",
    "java.io.FileDescriptor",
];
#[rustfmt::skip]
const HASH_METHODS: [&str; 9] = [
    "hashCode", "identityHashCode", "deepHashCode", "reflectionHashCode", "toHashCode", "hash",
    "GetHashCode", "ToHashCode", "Combine",
];

pub fn read(subject: &Subject, options: &Options) -> Chains {
    let mut reader = Reader {
        subject,
        options,
        implementations: Implementations::new(subject.program),
        chains: Chains::default(),
    };
    for (&source, file) in &subject.files {
        for (owner, decl) in file.unit().types.iter() {
            for &method in &decl.methods {
                reader.add_implied(file.home.method_id(owner, method), source);
            }
        }
        for reference in &subject.code.model.analyses[source].references {
            if let Some(caller) = reference.caller {
                reader.add(source, caller, reference);
            }
        }
    }
    reader.chains
}

struct Reader<'a> {
    subject: &'a Subject<'a>,
    options: &'a Options,
    implementations: Implementations<'a>,
    chains: Chains,
}

impl Reader<'_> {
    fn uses(&mut self, method: MethodId) -> &mut Uses {
        self.chains.uses.entry(method).or_default()
    }

    /// Initialisers run without being called.
    fn add_implied(&mut self, method: MethodId, source: usize) {
        let (subject, decl) = (self.subject, self.subject.program.method(method));
        let mut implied = static_initializers(subject, method.owner);
        if decl.kind == MethodKind::Constructor {
            implied.extend(initializers(subject, method.owner, false));
        }
        self.uses(method).calls.extend(implied);
        if decl.modifiers.contains(Modifiers::NATIVE) {
            let (effect, member) = (Effect::Hazard(Hazard::Processes), "native code".to_owned());
            self.add_site(Site {
                effect,
                member,
                source,
                caller: method,
                offset: u32::MAX,
                expr: None,
            });
        }
    }

    fn add(&mut self, source: usize, caller: MethodId, reference: &Reference) {
        let (subject, program) = (self.subject, self.subject.program);
        let node = reference
            .expr
            .and_then(|expr| subject.code.in_method(caller, expr));
        if self.reads_hash(caller, &reference.target, node) {
            self.add_site(Site {
                effect: Effect::Hash,
                member: String::new(),
                source,
                caller,
                offset: reference.offset,
                expr: reference.expr,
            });
        }
        let unknown = Effect::Hazard(Hazard::Libraries);
        let (effect, member) = match &reference.target {
            Target::Type(_) => return,
            Target::AnonymousClass(id) => {
                return self
                    .uses(caller)
                    .calls
                    .extend(subject.code.own_methods(*id));
            }
            Target::Field(field) => {
                let decl = program.field(*field);
                self.uses(caller).names.push(member_key(&decl.ident.name));
                if program.is_source(field.owner) {
                    return self.add_field(caller, *field);
                }
                let member = format!("{}.{}", program.type_name(field.owner), decl.ident.name);
                match effect_of(&member) {
                    Some(effect @ Effect::Hazard(Hazard::Settings))
                        if decl.kind == FieldKind::Field =>
                    {
                        (effect, member)
                    }
                    _ => return,
                }
            }
            Target::Call(Callee::Bound { method, .. } | Callee::Likely(method)) => {
                self.uses(caller)
                    .names
                    .push(member_key(&program.method(*method).ident.name));
                if let Target::Call(Callee::Bound {
                    virtual_on: Some(receiver),
                    ..
                }) = &reference.target
                {
                    self.add_dispatch(caller, *method, receiver, node);
                }
                if !program.is_source(method.owner) {
                    (
                        self.library_effect(*method, node),
                        program.method_name(*method),
                    )
                } else if program
                    .method(*method)
                    .modifiers
                    .contains(Modifiers::NATIVE)
                {
                    (
                        Effect::Hazard(Hazard::Processes),
                        program.method_name(*method),
                    )
                } else {
                    return self.uses(caller).calls.push(*method);
                }
            }
            Target::Call(
                Callee::Placeholder { owner, name } | Callee::Inherited { owner, name },
            ) => {
                let member = format!("{owner}.{name}");
                (effect_of(&member).unwrap_or(unknown), member)
            }
            Target::Call(Callee::Unknown { name, .. }) => (unknown, name.to_string()),
        };
        let (offset, expr) = (reference.offset, reference.expr);
        self.add_site(Site {
            effect,
            member,
            source,
            caller,
            offset,
            expr,
        });
    }

    /// What a `hashCode` method reads only goes into its own result, which is watched in turn.
    fn reads_hash(&self, caller: MethodId, target: &Target, node: Option<Node>) -> bool {
        let program = self.subject.program;
        let gives_hash = |method: MethodId| {
            HASH_METHODS.contains(&program.method(method).ident.name.as_str())
                && program.signature(method).returns == Ty::Primitive(Primitive::I32)
        };
        let is_written = |node: Node| {
            matches!(
                node.kind(),
                ExprKind::Call { .. } | ExprKind::MethodReference { .. }
            )
        };
        matches!(target, Target::Call(Callee::Bound { method, .. } | Callee::Likely(method)) if gives_hash(*method))
            && node.is_some_and(is_written)
            && !(gives_hash(caller) && program.method(caller).parameters.is_empty())
    }

    fn add_site(&mut self, site: Site) {
        let is_trusted = || {
            self.options
                .trusted
                .iter()
                .any(|start| site.member.starts_with(start))
        };
        match site.effect {
            Effect::Safe => {}
            Effect::Unordered => self.chains.orders_by_hash = true,
            Effect::Hazard(hazard) if self.options.allowed.contains(&hazard) || is_trusted() => {}
            Effect::Hazard(Hazard::Database) if self.subject.is_java() => {
                self.chains.stubs_database = true
            }
            _ => self.chains.sites.push(site),
        }
    }

    fn add_field(&mut self, caller: MethodId, field: FieldId) {
        let subject = self.subject;
        let modifiers = subject.program.field(field).modifiers;
        let is_literal = |node: Node| matches!(node.kind(), ExprKind::Literal(_));
        let is_inlined = modifiers.contains(Modifiers::CONST)
            || subject.is_java()
                && modifiers.contains(Modifiers::FINAL)
                && subject.code.initializer(field).is_some_and(is_literal);
        self.uses(caller).fields.push(field);
        if modifiers.contains(Modifiers::STATIC) && !is_inlined {
            self.uses(caller)
                .calls
                .extend(static_initializers(subject, field.owner));
        }
    }

    /// A test chooses the object behind a parameter or an instance field, and can give a stub for an
    /// abstract type. A library's interface has too many implementations to say anything.
    fn add_dispatch(
        &mut self,
        caller: MethodId,
        method: MethodId,
        receiver: &Ty,
        node: Option<Node>,
    ) {
        let program = self.subject.program;
        let targets = self.implementations.of(method, receiver);
        let is_chosen = |receiver: Node| match (receiver.local(), receiver.field()) {
            (Some(local), _) => program
                .method(caller)
                .parameters
                .iter()
                .any(|it| it.local == local),
            (_, Some(field)) => !program.field(field).modifiers.contains(Modifiers::STATIC),
            _ => false,
        };
        let is_replaceable = receiver.id().is_some_and(|id| {
            !program.is_source(id)
                || !self.subject.code.is_concrete(id)
                    && node.and_then(Node::receiver).is_some_and(is_chosen)
        });
        let uses = self.uses(caller);
        if is_replaceable {
            uses.replaceable.extend(targets)
        } else {
            uses.calls.extend(targets)
        }
    }

    fn library_effect(&self, method: MethodId, node: Option<Node>) -> Effect {
        let (code, program) = (self.subject.code, self.subject.program);
        let (name, owner) = (program.method_name(method), Ty::plain(method.owner));
        let listed = effect_of(&format!("{name}{}", program.parameter_list(method)));
        let names_place = |ty: &Ty| PLACES.iter().any(|place| code.is_named(ty, place));
        let asks_for_separator = (node.and_then(|node| node.argument(0))).is_some_and(
            |key| matches!(key.kind(), ExprKind::Literal(Literal::String(key)) if &**key == "line.separator"),
        );
        // Java fixes the hash codes of texts and numbers.
        let has_plain_keys = |made: Node| {
            let is_plain = |key: &Ty| program.is_string(key) || program.unboxed(key).is_some();
            self.subject.is_java()
                && matches!(made.kind(), ExprKind::New(_))
                && !name.contains("Identity")
                && made.ty().arguments().first().is_some_and(is_plain)
        };
        let needs_instance = !program.is_static(method)
            && (program.is_interface(method.owner)
                || program.kind(method.owner) == TypeKind::Delegate);
        match listed {
            _ if code.is_a(&owner, &["java.lang.Throwable", "System.Exception"])
                && listed != Some(Effect::Varies) =>
            {
                Effect::Safe
            }
            Some(Effect::Safe)
                if !PLACES.iter().any(|place| name.starts_with(place))
                    && program.signature(method).parameters.iter().any(names_place) =>
            {
                Effect::Hazard(Hazard::Files)
            }
            Some(Effect::Unordered) if node.is_some_and(has_plain_keys) => Effect::Safe,
            Some(Effect::Varies) if asks_for_separator => Effect::Safe,
            None | Some(Effect::Hazard(Hazard::Libraries | Hazard::Database)) if needs_instance => {
                Effect::Safe
            }
            listed => listed.unwrap_or(Effect::Hazard(Hazard::Libraries)),
        }
    }
}
