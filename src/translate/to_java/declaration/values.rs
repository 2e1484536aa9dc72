//! What C# gives structs and records unasked: copying, equality and text.

use super::Class;
use crate::base::Name;
use crate::ir::Primitive;
use crate::ir::{FieldKind, Modifiers, TypeKind};
use crate::resolve::{FieldId, Ty};
use crate::resolve::{MethodId, TypeId};
use crate::translate::gap::Gap;
use crate::translate::to_java::body::Value;
use crate::translate::to_java::support_type;
use crate::translate::to_java::survey::overrides_equals;
use crate::translate::to_java::survey::{fields_of, has_storage, is_static_field};
use crate::translate::to_java::{java_lang, objects};
use crate::translate::tree::{Expr, Member, Parameter, Stmt, Type};

fn overriding(returns: Type, name: &str, parameters: Vec<Parameter>, value: Expr) -> Member {
    Member::method(
        &["public"],
        returns,
        name,
        parameters,
        vec![Stmt::returning(value)],
    )
    .with_attribute(java_lang("Override"))
}

impl Class<'_> {
    fn is_record(&self) -> bool {
        self.program.modifiers(self.id).contains(Modifiers::RECORD)
    }

    pub(super) fn is_copyable(&self) -> bool {
        self.is_record() || self.kind() == TypeKind::Struct
    }

    pub(super) fn value_members(&self) -> Vec<Member> {
        let program = self.program;
        let declares = |name: &str, takes: &dyn Fn(&[Ty]) -> bool| {
            program
                .declared_methods(self.id, name.into())
                .iter()
                .copied()
                .find(|&id| takes(&program.signature(id).parameters))
        };
        let has_equals = declares(
            "Equals",
            &|types| matches!(types, [only] if program.is_root(only)),
        )
        .is_some();
        let typed_equals = declares("Equals", &|types| types == [program.self_type(self.id)])
            .filter(|_| {
                self.is_record()
                    || program
                        .ancestor_ids(self.id)
                        .any(|id| program.info(id).name == "IEquatable")
            });
        let fields: Vec<FieldId> = fields_of(program, self.id)
            .filter(|&field| has_storage(program, field) && !is_static_field(program, field))
            .collect();
        let of = |owner: Expr, field: &FieldId| owner.member(&self.world.names.fields[field]);
        // Adding zero makes the two zeros one, as Java's boxes tell them apart.
        let compared = |owner: Expr, field: &FieldId| match program.field_type(*field) {
            Ty::Primitive(Primitive::F32 | Primitive::F64) => {
                of(owner, field).binary("+", Expr::literal("0.0"))
            }
            _ => of(owner, field),
        };
        let has_base = self.is_record()
            && program
                .header(self.id)
                .superclass
                .iter()
                .filter_map(Ty::id)
                .any(|base| self.world.input.is_translated(base));
        let (own, other, mut members) = (self.own_type(), Expr::local("other"), Vec::new());
        if self.is_record()
            || self.world.survey.mutable_structs.contains(&self.id)
            || self.kind() == TypeKind::Struct
                && (self.world.survey.has_with || self.world.survey.compares_boxes)
        {
            let nested = fields
                .iter()
                .filter(|field| self.world.survey.is_mutable(program.field_type(**field)));
            let mut body: Vec<Stmt> = nested
                .map(|field| {
                    let own =
                        Value::new(of(Expr::this(), field), program.field_type(*field).clone());
                    let copy = self.lowerer(0).copied(own).map_or_else(
                        |gap| {
                            gap.value(Type::word(""), crate::translate::Target::Java)
                                .of([])
                        },
                        |copy| copy.code,
                    );
                    of(Expr::local("copy"), field).assign(copy).into()
                })
                .collect();
            let copy = Expr::name("shallowCopy").apply([]).cast(own.clone());
            body = if let Some(copy) = self.written_copy() {
                vec![Stmt::returning(copy)]
            } else if body.is_empty() {
                vec![Stmt::returning(copy)]
            } else {
                [
                    vec![Stmt::local(own.clone(), "copy", copy)],
                    body,
                    vec![Stmt::returning(Expr::local("copy"))],
                ]
                .concat()
            };
            members.push(Member::method(
                &["public"],
                own.clone(),
                "copy",
                Vec::new(),
                body,
            ));
        }
        if !has_equals
            && self.kind() != TypeKind::Interface
            && (self.is_copyable() || typed_equals.is_some())
        {
            let wildcards = vec![Type::word("?"); own.arguments().len()];
            let mut tests = vec![Expr::local("object").binary(
                "instanceof",
                Expr::Declare(own.raw().of(wildcards), "other".to_owned()),
            )];
            match typed_equals {
                Some(method) => {
                    tests.push(Expr::name(self.world.names.methods.of(method)).apply([
                        if own.arguments().is_empty() {
                            other
                        } else {
                            other.cast(own)
                        },
                    ]))
                }
                None => {
                    let same_class = Expr::name("getClass")
                        .apply([])
                        .binary("==", other.clone().call("getClass", []));
                    tests.extend(if has_base {
                        Some(Expr::literal("super").call("equals", [other.clone()]))
                    } else {
                        (self.kind() == TypeKind::Class).then_some(same_class)
                    });
                    tests.extend(fields.iter().map(|field| {
                        objects().call(
                            "equals",
                            [
                                compared(Expr::this(), field),
                                compared(other.clone(), field),
                            ],
                        )
                    }));
                }
            }
            let test = tests
                .into_iter()
                .reduce(|all, next| all.binary("&&", next))
                .unwrap_or_default();
            let equals = overriding(
                Type::word("boolean"),
                "equals",
                vec![Parameter::new(java_lang("Object"), "object")],
                test,
            );
            members.push(match overrides_equals(program, self.id) {
                true => equals,
                false => equals.with_attribute(support_type("TypedEquality")),
            });
        }
        if self.is_copyable() && declares("GetHashCode", &<[Ty]>::is_empty).is_none() {
            let parts = has_base
                .then(|| Expr::literal("super").call("hashCode", []))
                .into_iter()
                .chain(fields.iter().map(|field| compared(Expr::this(), field)));
            members.push(overriding(
                Type::word("int"),
                "hashCode",
                Vec::new(),
                objects().call("hash", Vec::from_iter(parts)),
            ));
        }
        let is_sealed = |&id: &MethodId| program.method(id).modifiers.contains(Modifiers::FINAL);
        if self.is_record()
            && declares("ToString", &<[Ty]>::is_empty).is_none()
            && !self.written_in_line("ToString").any(|id| is_sealed(&id))
        {
            members.push(self.record_text());
        }
        members
    }

    /// The methods of this name that the class and its bases write out, nearest first.
    fn written_in_line(&self, name: &'static str) -> impl Iterator<Item = MethodId> {
        let (program, input) = (self.program, self.world.input);
        let line = program
            .ancestor_ids(self.id)
            .filter(|&id| input.is_translated(id));
        let methods = line
            .flat_map(move |id| program.declared_methods(id, name.into()))
            .copied();
        methods.filter(|&id| program.method(id).body.is_some())
    }

    /// What `with` starts from in a record that has a copy constructor.
    fn written_copy(&self) -> Option<Expr> {
        let is_copying = |id: &MethodId| {
            self.program.signature(*id).parameters[..] == [self.program.self_type(id.owner)]
        };
        let is_class = self.is_record() && self.kind() == TypeKind::Class;
        let found = self
            .written_in_line("<init>")
            .find(is_copying)
            .filter(|_| is_class)?;
        Some(
            match found.owner == self.id && self.own_type().arguments().is_empty() {
                true => Expr::new(self.own_type(), [Expr::this()]),
                false => Gap::new("a copy constructor of a base or generic record")
                    .value(self.own_type(), crate::translate::Target::Java),
            },
        )
    }

    fn record_text(&self) -> Member {
        let name = self.program.info(self.id).name;
        let Some(printer) = self.written_in_line("PrintMembers").next() else {
            return self.text_method(&format!("{name} "), self.shown_members(None));
        };
        let print = Expr::Member(
            Box::new(Expr::this()),
            "::",
            self.world.names.methods.of(printer).to_owned(),
        );
        let later = (self.shown_members(Some(printer.owner)).into_iter()).map(|(name, value)| {
            Expr::string(&format!("{name} = ")).binary("+", self.text_of(value))
        });
        let arguments = [Expr::string(&name), print].into_iter().chain(later);
        let text = Expr::from(support_type("Text")).call("ofRecord", Vec::from_iter(arguments));
        overriding(java_lang("String"), "toString", Vec::new(), text)
    }

    fn text_of(&self, value: Value) -> Expr {
        let failing = |gap: Gap| gap.value(java_lang("String"), crate::translate::Target::Java);
        self.lowerer(0).text(value).unwrap_or_else(failing)
    }

    /// The public fields and properties, those of base records first, below any that prints its own.
    fn shown_members(&self, printing: Option<TypeId>) -> Vec<(Name, Value)> {
        let (program, mut lowerer) = (self.program, self.lowerer(0));
        let mut line: Vec<_> = program
            .ancestor_ids(self.id)
            .filter(|&id| self.world.input.is_translated(id) && !program.is_interface(id))
            .collect();
        line.retain(|&id| !printing.is_some_and(|base| program.extends(base, id)));
        line.reverse();
        let in_written_order = |id| {
            let mut fields: Vec<FieldId> = fields_of(program, id).collect();
            fields.sort_by_key(|&field| (field.part, program.field(field).ident.offset));
            fields
        };
        let mut shown: Vec<(Name, Value)> = Vec::new();
        for field in line.into_iter().flat_map(in_written_order) {
            let decl = program.field(field);
            if matches!(decl.kind, FieldKind::Field | FieldKind::Property)
                && decl.modifiers.contains(Modifiers::PUBLIC)
                && !is_static_field(program, field)
                && shown.iter().all(|(name, _)| *name != decl.ident.name)
            {
                let place = lowerer.field_place(
                    field,
                    crate::translate::to_java::body::Receiver::This,
                    &program.self_type(self.id),
                );
                shown.extend(
                    place
                        .and_then(|place| lowerer.read(&place))
                        .ok()
                        .map(|value| (decl.ident.name, value)),
                );
            }
        }
        shown
    }

    /// `Name { A = 1, B = 2 }`.
    pub(super) fn text_method(&self, prefix: &str, members: Vec<(Name, Value)>) -> Member {
        let (mut pieces, mut before) = (Vec::new(), format!("{prefix}{{ "));
        for (name, value) in &members {
            let text = self.text_of(value.clone());
            pieces.extend([Expr::string(&format!("{before}{name} = ")), text]);
            before = ", ".to_owned();
        }
        pieces.push(Expr::string(&if members.is_empty() {
            before + "}"
        } else {
            " }".to_owned()
        }));
        overriding(
            java_lang("String"),
            "toString",
            Vec::new(),
            pieces
                .into_iter()
                .reduce(|text, next| text.binary("+", next))
                .unwrap_or_default(),
        )
    }
}
