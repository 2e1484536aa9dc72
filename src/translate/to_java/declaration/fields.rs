//! Fields, and the order in which they get their first values.

use super::Class;
use crate::ir::{FieldKind, Modifiers, Syntax, TypeKind};
use crate::resolve::{Binding, FieldId, Ty};
use crate::translate::Target;
use crate::translate::gap::{Gap, Outcome};
use crate::translate::to_java::body::{Lowerer, adopt};
use crate::translate::to_java::constants::Evaluator;
use crate::translate::to_java::survey::is_thread_static;
use crate::translate::to_java::survey::{fields_of, has_storage, is_static_field, is_static_state};
use crate::translate::to_java::{java_lang, support_type};
use crate::translate::tree::{Expr, Member, MemberKind, Stmt, StmtKind, Type};

/// Where a field's first value is assigned.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Start {
    InPlace,
    /// In a static block, as an earlier field's initialiser finds it at its default.
    AfterDefault,
    InConstructor,
    /// In a method that the topmost class calls before all else.
    First,
    /// When the class's `Statics` are first asked for.
    Lazily,
}

impl<'w> Class<'w> {
    /// With the blocks and methods that initialise them.
    pub(super) fn fields(&self) -> Vec<Member> {
        let (program, survey, mut lowerer) = (self.program, &self.world.survey, self.lowerer(0));
        let tokens = lowerer
            .token_parameters(&lowerer.variables_of_type(self.id))
            .into_iter()
            .filter(|_| {
                self.kind() != TypeKind::Interface
                    && !program.modifiers(self.id).contains(Modifiers::STATIC)
            });
        let mut members: Vec<Member> = tokens
            .map(|token| Member::field(&["private", "final"], token.ty, token.name, None))
            .collect();
        for (local, name) in self.kept_parameters() {
            let analysis = self
                .world
                .input
                .part(self.id, self.primary_constructor().map_or(0, |id| id.part))
                .analysis;
            members.push(Member::field(
                &["private"],
                lowerer.declared_type(analysis.type_of_local(local), false),
                name,
                None,
            ));
        }
        let is_first_of_line = survey.descendants[&self.id]
            .iter()
            .any(|heir| survey.initializes_first.contains(heir))
            && !program
                .header(self.id)
                .superclass
                .iter()
                .filter_map(Ty::id)
                .any(|base| self.world.input.is_translated(base));
        if is_first_of_line && self.kind() == TypeKind::Class {
            members.push(Member::new(
                &[],
                "",
                MemberKind::Initializer(vec![
                    Stmt::comment("A subclass's fields come first, as in C#."),
                    Expr::name("initializeFields").apply([]).into(),
                ]),
            ));
        }
        let has_instances = !program.modifiers(self.id).contains(Modifiers::STATIC)
            && !self.initializes_in_constructor();
        if has_instances
            && survey.has_lazy_statics.contains(&self.id)
            && self.static_constructor().is_some()
        {
            members.push(Member::new(
                &[],
                "",
                MemberKind::Initializer(vec![Expr::name("statics").apply([]).into()]),
            ));
        }
        let (mut lazy_fields, mut lazily, mut first) = (Vec::new(), Vec::new(), Vec::new());
        let (mut previous, early) = (None, self.early_reads());
        for field in self.ordered_fields() {
            let start = match is_static_field(program, field) {
                true if survey.has_lazy_statics.contains(&self.id)
                    && is_static_state(self.world.input, field) =>
                {
                    Start::Lazily
                }
                true if early.contains(&field) && self.kind() != TypeKind::Interface => {
                    Start::AfterDefault
                }
                false if self.initializes_in_constructor() => Start::InConstructor,
                false if survey.initializes_first.contains(&self.id) => Start::First,
                _ => Start::InPlace,
            };
            let (mut member, statements) = match is_thread_static(self.world.input, field) {
                true => self.thread_field(field),
                false => self.field(field, start),
            };
            if previous.replace(program.field(field).span) == Some(program.field(field).span) {
                member.comments.clear();
            }
            match start {
                Start::Lazily => lazy_fields.push(member),
                Start::AfterDefault => members.insert(0, member),
                _ => members.push(member),
            }
            match start {
                Start::Lazily => lazily.extend(statements),
                Start::First => first.extend(statements),
                _ if statements.is_empty() => {}
                _ => members.push(Member::new(
                    if is_static_field(program, field) {
                        &["static"]
                    } else {
                        &[]
                    },
                    "",
                    MemberKind::Initializer(statements),
                )),
            }
        }
        if survey.initializes_first.contains(&self.id) {
            first.push(Expr::literal("super").call("initializeFields", []).into());
            members.push(
                Member::method(
                    &["protected"],
                    Type::word("void"),
                    "initializeFields",
                    Vec::new(),
                    first,
                )
                .with_attribute(java_lang("Override")),
            );
        } else if is_first_of_line && self.kind() == TypeKind::Class {
            members.push(Member::method(
                &["protected"],
                Type::word("void"),
                "initializeFields",
                Vec::new(),
                first,
            ));
        }
        let mut constructor = self
            .static_constructor()
            .map(|id| self.static_block(id))
            .unwrap_or_default();
        if survey.has_lazy_statics.contains(&self.id) {
            let block = (!constructor.is_empty()).then(|| constructor.remove(0));
            members.extend(self.lazy_statics(lazy_fields, lazily, block));
        }
        [members, constructor].concat()
    }

    /// Constants come first, each after those that it uses, as Java computes some of them when the class starts.
    fn ordered_fields(&self) -> Vec<FieldId> {
        let program = self.program;
        let mut fields: Vec<FieldId> = fields_of(program, self.id)
            .filter(|&field| has_storage(program, field))
            .collect();
        fn depth(class: &Class, field: FieldId, limit: u8) -> u8 {
            let part = class.world.input.part(field.owner, field.part);
            let code = class
                .program
                .field(field)
                .initializer
                .filter(|_| limit > 0)
                .into_iter()
                .flat_map(|value| part.home.unit.descendants(Syntax::Expr(value)));
            let used = code.filter_map(|node| {
                if let Syntax::Expr(id) = node
                    && let Binding::Field(other) = part.analysis.binding_of(id)
                {
                    Some(other)
                } else {
                    None
                }
            });
            used.filter(|other| other.owner == field.owner)
                .map(|other| 1 + depth(class, other, limit - 1))
                .max()
                .unwrap_or(0)
        }
        fields.sort_by_cached_key(|&field| {
            if program.field(field).modifiers.contains(Modifiers::CONST) {
                depth(self, field, 6)
            } else {
                u8::MAX
            }
        });
        fields
    }

    /// The field, and the statements for a first value that its declaration cannot hold.
    fn field(&self, id: FieldId, start: Start) -> (Member, Vec<Stmt>) {
        let (program, mut lowerer, name) = (
            self.program,
            self.lowerer(id.part),
            &self.world.names.fields[&id],
        );
        let (decl, is_static) = (program.field(id), is_static_field(program, id));
        lowerer.is_static = is_static;
        let ty = lowerer.declared_type(program.field_type(id), false);
        let mut target = Expr::name(name);
        let lowered = lowerer.guarded(decl.span, |lowerer| {
            if start == Start::Lazily {
                target = lowerer
                    .statics_of(&program.self_type(self.id))?
                    .member(name);
            }
            if start == Start::InConstructor {
                Ok(Vec::new())
            } else {
                self.initialization(lowerer, id, target.clone())
            }
        });
        let failing = |gap: &Gap| {
            let thrown = gap.value(
                self.lowerer(id.part)
                    .declared_type(program.field_type(id), true),
                Target::Java,
            );
            let value = if self.world.fragile.contains(&id) {
                self.attempt(id, vec![Stmt::returning(thrown)])
            } else {
                thrown
            };
            vec![target.clone().assign(value).into()]
        };
        let mut statements = lowered.as_ref().map_or_else(failing, Clone::clone);
        lowerer.qualify_fields(&mut statements);
        let is_plain = |value: &Expr| {
            self.kind() == TypeKind::Interface
                || self.world.fragile.contains(&id)
                || !value.any(&mut |part| matches!(part, Expr::Staged(..)))
        };
        let value = match &mut statements[..] {
            [
                Stmt {
                    kind: StmtKind::Expr(Expr::Binary(_, "=", value)),
                    ..
                },
            ] if start == Start::InPlace && is_plain(value) => Some(std::mem::take(&mut **value)),
            _ => None,
        };
        if value.is_some() {
            statements.clear();
        }
        let field_type = program.field_type(id);
        let needs_default = start == Start::AfterDefault && !lowerer.is_zeroed_by_java(field_type);
        let value = value.or_else(|| {
            lowerer
                .default_of(field_type)
                .ok()
                .filter(|_| needs_default)
        });
        let mut words = if start == Start::Lazily {
            vec!["public"]
        } else {
            self.access(if decl.kind == FieldKind::Field {
                decl.modifiers
            } else {
                Modifiers::PRIVATE
            })
        };
        words.extend((is_static && start != Start::Lazily).then_some("static"));
        words.extend(
            (start == Start::InPlace
                && self.is_final(id, value.is_some() || !statements.is_empty()))
            .then_some("final"),
        );
        words.extend(
            decl.modifiers
                .contains(Modifiers::VOLATILE)
                .then_some("volatile"),
        );
        let mut member = Member::field(&words, ty, name, value);
        if let Some(StmtKind::Comment(original)) = lowered.as_ref().err().map(|gap| {
            gap.comment(self.world.input.part(self.id, id.part).text(decl.span))
                .kind
        }) {
            member.comments.push(original);
        }
        if decl.kind != FieldKind::Property || lowered.is_err() {
            self.describe(
                &mut member,
                &mut lowerer,
                (id.part, decl.span),
                &decl.ident.name,
                &decl.attributes,
                lowered.err(),
            );
        }
        (member, statements)
    }

    /// A `[ThreadStatic]` field is a `Ref`. Only the thread that starts the class sees its written first value.
    fn thread_field(&self, id: FieldId) -> (Member, Vec<Stmt>) {
        let (mut member, mut statements) = self.field(id, Start::AfterDefault);
        let (mut lowerer, field_type) = (self.lowerer(id.part), self.program.field_type(id));
        if let MemberKind::Field { ty, value, .. } = &mut member.kind {
            let zero = lowerer.default_of(field_type).unwrap_or(Expr::null());
            *ty = support_type("Ref").of([lowerer.declared_type(field_type, true)]);
            *value = Some(
                Expr::from(support_type("Ref"))
                    .call("perThread", [Expr::lambda([], vec![Stmt::returning(zero)])]),
            );
        }
        let target = Expr::name(&member.name);
        for statement in &mut statements {
            statement.visit_expressions_mut(&mut |part| match part {
                Expr::Binary(own, "=", value) if **own == target => {
                    *part = target.clone().call("set", [std::mem::take(&mut **value)])
                }
                Expr::Member(own, _, name)
                    if **own == target && !matches!(name.as_str(), "set" | "get") =>
                {
                    **own = target.clone().call("get", [])
                }
                _ => {}
            });
        }
        (member, statements)
    }

    /// Assigns the written first value, or else the default where Java's zero is not that.
    pub(super) fn initialization(
        &self,
        lowerer: &mut Lowerer<'w>,
        id: FieldId,
        target: Expr,
    ) -> Outcome<Vec<Stmt>> {
        let (decl, ty) = (self.program.field(id), self.program.field_type(id));
        let Some(initializer) = decl.initializer else {
            return Ok(
                if self.is_always_assigned(id) || lowerer.is_zeroed_by_java(ty) {
                    Vec::new()
                } else {
                    vec![target.assign(lowerer.default_of(ty)?).into()]
                },
            );
        };
        if self.world.fragile.contains(&id) {
            return Ok(vec![
                target
                    .assign(self.attempt(id, lowerer.first_value(id)?))
                    .into(),
            ]);
        }
        lowerer.prepare(decl.span, [Syntax::Expr(initializer)]);
        lowerer.declaring(|lowerer| {
            let mut value = lowerer.stored_value(initializer, ty, false)?;
            // Other constants, and labels, need it to be a constant in Java too.
            if let Some(constant) = Evaluator::field(self.world.input, id).filter(|_| {
                !self.program.is_enum(ty)
                    && value.any(&mut |part| matches!(part, Expr::Call { .. }))
            }) {
                value = lowerer.constant_value(constant, ty).code;
            }
            let is_same_type = self
                .world
                .input
                .part(self.id, id.part)
                .analysis
                .type_of(initializer)
                == ty
                && self.kind() != TypeKind::Interface;
            let (first, rest) = is_same_type
                .then(|| adopt(&mut value, &target))
                .flatten()
                .unwrap_or((value, Vec::new()));
            Ok([vec![target.assign(first).into()], rest].concat())
        })
    }

    /// The value that some code returns. A gap that it meets is put off until the field is read.
    fn attempt(&self, id: FieldId, code: Vec<Stmt>) -> Expr {
        let ty = self.program.field_type(id);
        let zero = Some(ty)
            .filter(|ty| matches!(ty, Ty::Primitive(_)))
            .and_then(|ty| self.lowerer(id.part).default_of(ty).ok());
        let arguments = [self.world.key_of(id), Expr::lambda([], code)]
            .into_iter()
            .chain(zero);
        Expr::from(support_type("Untranslated")).call("attempt", Vec::from_iter(arguments))
    }
}
