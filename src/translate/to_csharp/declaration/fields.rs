//! Fields, the automatic properties that replace some, and the code that initialises them.

use super::super::body::Lowering;
use super::super::design::Access;
use super::super::{support, type_of};
use super::initialization::{
    Initializer, has_timed_statics, moved_initializers, moved_statics, timed_base,
};
use super::{Class, Placed};
use crate::ir::{ExprId, Modifiers, Primitive};
use crate::resolve::{FieldId, Ty, TypeId};
use crate::translate::gap::{Gap, Outcome};
use crate::translate::tree::{Accessor, Expr, Member, MemberKind, Stmt, StmtKind, Type};

impl Class<'_> {
    pub fn enum_constants(&self) -> Vec<Member> {
        let constant = |field| {
            let decl = self.design.program.field(field);
            let mut member = Member::new(
                &[],
                self.design.field_name(field),
                MemberKind::Constant {
                    arguments: Vec::new(),
                    members: Vec::new(),
                    value: None,
                },
            );
            self.describe(
                &mut member,
                Some(&decl.ident.name),
                decl.span,
                None,
                Vec::new(),
            );
            member
        };
        self.design.fields(self.id).map(constant).collect()
    }

    /// They keep the outer instance and the captured variables.
    pub fn hidden_fields(&self) -> Vec<Placed> {
        let is_primary = self.decl.nesting == crate::ir::Nesting::Anonymous;
        let kept = self
            .design
            .hidden(self.id)
            .iter()
            .enumerate()
            .filter_map(|(index, hidden)| {
                let ty = self.design.csharp(&hidden.ty);
                let value = match is_primary {
                    true => Some(Expr::local(&hidden.name)),
                    false => self.needs_handover().then(|| {
                        support("Handover")
                            .call("Take", [Expr::literal(index)])
                            .of([ty.clone()])
                    }),
                };
                Some(Member::field(
                    &["private", "readonly"],
                    ty,
                    hidden.field()?,
                    value,
                ))
            });
        kept.map(|member| Placed {
            offset: 0,
            is_static: false,
            member,
        })
        .collect()
    }

    pub fn fields_and_accessors(&self) -> Vec<Placed> {
        let moved = [
            moved_initializers(self.design, self.id),
            moved_statics(self.design, self.id),
        ]
        .concat();
        let mut previous = None;
        let fields = self.design.fields(self.id).filter(|&field| {
            self.design.program.field(field).ident.name != "serialVersionUID"
                || self
                    .part
                    .text(self.decl.span)
                    .matches("serialVersionUID")
                    .nth(1)
                    .is_some()
        });
        let place = |field| {
            let decl = self.design.program.field(field);
            let is_moved = moved.iter().any(
                |initializer| matches!(initializer, Initializer::Field(own, _) if *own == field),
            );
            let mut member = self.field(field, is_moved);
            let shares_declaration = previous.replace(decl.span) == Some(decl.span);
            member.comments.retain(|_| !shares_declaration);
            Placed {
                offset: decl.ident.offset,
                is_static: member.modifiers.contains(&"static")
                    || member.modifiers.contains(&"const"),
                member,
            }
        };
        fields.map(place).collect()
    }

    pub(super) fn field_type(&self, field: FieldId) -> Ty {
        self.design.reify(self.design.program.field_type(field))
    }

    fn initial_value(&self, field: FieldId, value: ExprId) -> (Outcome<Expr>, Lowering<'_>) {
        let is_constant = self.design.field_constant(field).is_some();
        let mut lowering = self.lowering(
            is_constant
                || self
                    .design
                    .program
                    .field(field)
                    .modifiers
                    .contains(Modifiers::STATIC),
        );
        let ty = self.field_type(field);
        (
            if is_constant {
                lowering.constant_code(value, &ty)
            } else {
                lowering.initializer(value, &ty)
            },
            lowering,
        )
    }

    pub fn is_gap(&self, field: FieldId) -> bool {
        let value = self.design.program.field(field).initializer;
        value.is_some_and(|value| self.initial_value(field, value).0.is_err())
    }

    /// Accessors over the field that C# makes for them, where plain reads and writes would not do.
    fn guarded_accessors(&self, field: FieldId) -> Option<[Option<Vec<Stmt>>; 2]> {
        let (ty, stored) = (self.field_type(field), || Expr::name("field"));
        let fits_word = self.design.is_reference(&ty)
            || matches!(ty, Ty::Primitive(own) if !matches!(own, Primitive::I64 | Primitive::F64));
        let (read, write) = match self
            .design
            .program
            .field(field)
            .modifiers
            .contains(Modifiers::VOLATILE)
        {
            _ if self.design.fragile.contains(&field) => (
                support("Untranslated").call("Checked", [self.key_of(field), stored()]),
                None,
            ),
            true if !fits_word => (
                support("Volatiles").call("Read", [stored().prefix("ref ")]),
                Some(
                    support("Volatiles")
                        .call("Write", [stored().prefix("ref "), Expr::local("value")]),
                ),
            ),
            _ => return None,
        };
        Some([
            Some(vec![Stmt::returning(read)]),
            write.map(|write| vec![write.into()]),
        ])
    }

    fn field(&self, field: FieldId, is_moved: bool) -> Member {
        let (design, decl) = (self.design, self.design.program.field(field));
        let (ty, name) = (self.field_type(field), design.field_name(field));
        let (value, notes) = match decl
            .initializer
            .map(|value| self.initial_value(field, value))
        {
            Some((value, lowering)) => (
                value.map(|value| Some(self.attempted(field, value))),
                lowering.notes,
            ),
            None => (Ok(None), Vec::new()),
        };
        let getter = design.stored_in(field);
        let access = getter.map_or(design.field_access(field), |getter| {
            design.method_access(getter)
        });
        let is_final = decl.modifiers.contains(Modifiers::FINAL)
            && self.decl.nesting != crate::ir::Nesting::Anonymous;
        let mut modifiers = vec![access.word()];
        let is_constant = design.field_constant(field).is_some() && value.is_ok();
        modifiers.extend(if is_constant {
            Some("const")
        } else {
            decl.modifiers
                .contains(Modifiers::STATIC)
                .then_some("static")
        });
        let failure = value.as_ref().err().cloned();
        let bodies = self.guarded_accessors(field);
        let kind = match value {
            Err(gap) => self.throwing_property(&ty, &gap, is_final),
            Ok(value) if getter.is_some() || bodies.is_some() => {
                let writers = getter
                    .and_then(|getter| design.setter_of(getter))
                    .map(|setter| design.method_access(setter))
                    .or((!is_final
                        || (is_moved || decl.initializer.is_none()) && bodies.is_some())
                    .then_some(Access::Private));
                let writers = writers.map(|own| own.join(design.field_access(field)));
                let setter = writers.map(|own| {
                    if own >= access {
                        "set".to_owned()
                    } else {
                        format!("{} set", own.word())
                    }
                });
                let accessors = ["get".to_owned()]
                    .into_iter()
                    .chain(setter)
                    .zip(bodies.unwrap_or_default())
                    .map(|(words, body)| Accessor { words, body })
                    .collect();
                MemberKind::Property {
                    ty: design.csharp(&ty),
                    parameters: Vec::new(),
                    accessors,
                    value: value.filter(|_| !is_moved),
                }
            }
            Ok(value) => {
                modifiers.extend((is_final && !is_constant).then_some("readonly"));
                modifiers.extend(
                    decl.modifiers
                        .contains(Modifiers::VOLATILE)
                        .then_some("volatile"),
                );
                MemberKind::Field {
                    ty: design.csharp(&ty),
                    value: value.filter(|_| !is_moved),
                }
            }
        };
        let mut member = Member::new(&modifiers, name, kind);
        self.describe(
            &mut member,
            Some(&decl.ident.name),
            decl.span,
            failure.clone(),
            notes,
        );
        if let Some(getter) = getter.map(|getter| design.program.method(getter)) {
            let mut documented = member.clone();
            self.describe(&mut documented, None, getter.span, None, Vec::new());
            member.comments = if documented.comments.is_empty() {
                member.comments
            } else {
                documented.comments
            };
            self.annotate(&mut member, &getter.attributes);
        }
        if let Some(StmtKind::Comment(original)) =
            failure.map(|gap| gap.comment(self.part.text(decl.span)).kind)
        {
            member.comments.push(original);
        }
        self.annotate(&mut member, &decl.attributes);
        member
    }

    /// A field whose initialiser threw would take its whole class with it.
    fn throwing_property(&self, ty: &Ty, gap: &Gap, is_final: bool) -> MemberKind {
        let thrown = Expr::new(
            super::TARGET.support("Untranslated"),
            [Expr::string(&gap.reason)],
        );
        let accessor = |words: &str| Accessor {
            words: words.to_owned(),
            body: Some(vec![Stmt::returning(thrown.clone().prefix("throw "))]),
        };
        let accessors = [accessor("get")]
            .into_iter()
            .chain((!is_final).then(|| accessor("set")))
            .collect();
        MemberKind::Property {
            ty: self.design.csharp(ty),
            parameters: Vec::new(),
            accessors,
            value: None,
        }
    }

    /// The code of moved initialisers. A field that is a gap has none.
    pub fn initialization(
        &self,
        lowering: &mut Lowering,
        initializers: &[Initializer],
    ) -> Outcome<Vec<Stmt>> {
        self.guarded_initialization(lowering, initializers, &mut None)
    }

    /// `failure` gets the first gap that was put off.
    fn guarded_initialization(
        &self,
        lowering: &mut Lowering,
        initializers: &[Initializer],
        failure: &mut Option<Gap>,
    ) -> Outcome<Vec<Stmt>> {
        let mut statements = Vec::new();
        for &initializer in initializers {
            match initializer {
                Initializer::Block(block) => {
                    statements.extend(self.guarded_block(lowering, block, failure)?)
                }
                Initializer::Field(field, value) if !self.is_gap(field) => {
                    let assignment =
                        Expr::name(self.design.field_name(field)).assign(self.attempted(
                            field,
                            lowering.initializer(value, &self.field_type(field))?,
                        ));
                    statements.push(Stmt {
                        place: Some(self.part.place(self.design.program.field(field).span)),
                        ..assignment.into()
                    });
                }
                Initializer::Field(..) => {}
            }
        }
        Ok(statements)
    }

    /// A written static constructor also makes C# initialise the class just when Java would.
    pub fn static_constructors(&self) -> Vec<Placed> {
        let (design, name) = (self.design, self.design.type_name(self.id));
        let trigger = |class: TypeId| {
            let helpers = Expr::from(Type::named(
                "System.Runtime.CompilerServices",
                "RuntimeHelpers",
            ));
            Stmt::from(helpers.call(
                "RunClassConstructor",
                [type_of(design.static_holder(class)).member("TypeHandle")],
            ))
        };
        let (base, moved) = (timed_base(design, self.id), moved_statics(design, self.id));
        if !has_timed_statics(design, self.id) && base.is_none() {
            return Vec::new();
        }
        let mut lowering = self.lowering(true);
        let mut failure = None;
        let own = self.guarded_initialization(&mut lowering, &moved, &mut failure);
        let block = moved.iter().find_map(|initializer| {
            if let Initializer::Block(block) = initializer {
                Some(self.part.home.unit.stmts[*block].span)
            } else {
                None
            }
        });
        let statements = own.clone().unwrap_or_else(|gap| {
            gap.body(block.map_or("", |span| self.part.text(span)), super::TARGET)
        });
        let mut body: Vec<Stmt> = base.map(trigger).into_iter().chain(statements).collect();
        if body.is_empty() {
            body.push(Stmt::comment(
                "Keeps the fields from being initialised before the class is first used.",
            ));
        }
        let mut member = Member::method(&["static"], None, name, Vec::new(), body);
        if let Some(span) = block {
            self.describe(
                &mut member,
                Some("<clinit>"),
                span,
                own.err().or(failure),
                lowering.notes,
            );
        }
        let offset = block.map_or(self.last_field_offset(), |span| span.start);
        let of_generic = design
            .is_split(self.id)
            .then(|| Member::method(&["static"], None, name, Vec::new(), vec![trigger(self.id)]));
        let placed = |is_static| {
            move |member| Placed {
                offset,
                is_static,
                member,
            }
        };
        [placed(true)(member)]
            .into_iter()
            .chain(
                of_generic
                    .filter(|_| !self.is_interface())
                    .map(placed(false)),
            )
            .collect()
    }
}
