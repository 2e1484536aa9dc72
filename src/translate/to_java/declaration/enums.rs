//! An enum is a Java enum if it only ever holds its named values, and otherwise a class that extends `OpenEnum`.

use super::Class;
use crate::ir::Primitive;
use crate::resolve::Ty;
use crate::translate::gap::{Outcome, gap};
use crate::translate::to_java::constants::range;
use crate::translate::to_java::constants::{Constant, Evaluator};
use crate::translate::to_java::survey::{fields_of, is_flags};
use crate::translate::to_java::{java_lang, support_type};
use crate::translate::tree::{Expr, Member, MemberKind, Method, Parameter, Stmt, Type, TypeBody};

impl Class<'_> {
    pub(super) fn enumeration(&self, body: &mut TypeBody) -> Outcome<()> {
        let (input, mut lowerer) = (self.world.input, self.lowerer(0));
        let (is_open, own) = (
            self.world.survey.open_enums.contains(&self.id),
            self.own_type(),
        );
        let underlying = Ty::Primitive(Evaluator::underlying(input, &Ty::plain(self.id)));
        let (number, long) = (
            lowerer.declared_type(&underlying, false),
            Type::word("long"),
        );
        let getter = |ty: &Type, name: &str, value: Expr| {
            Member::method(
                &["public"],
                ty.clone(),
                name,
                Vec::new(),
                vec![Stmt::returning(value)],
            )
        };
        let (mut constants, mut outcome) = (Vec::new(), Ok(()));
        for field in fields_of(self.program, self.id) {
            let (decl, name) = (self.program.field(field), &self.world.names.fields[&field]);
            let value = Evaluator::field(input, field).unwrap_or_else(|| {
                outcome = gap("an enum member whose value is not known");
                Constant::Integer(0)
            });
            let arguments = vec![
                Expr::string(&decl.ident.name),
                lowerer.constant_value(value, &underlying).code,
            ];
            let mut member = match is_open {
                true => Member::field(
                    &["public", "static", "final"],
                    own.clone(),
                    name,
                    Expr::name("MEMBERS").call("add", arguments),
                ),
                false => Member::new(
                    &[],
                    name,
                    MemberKind::Constant {
                        arguments,
                        members: Vec::new(),
                        value: None,
                    },
                ),
            };
            self.describe(
                &mut member,
                &mut lowerer,
                (0, decl.span),
                &decl.ident.name,
                &decl.attributes,
                None,
            );
            constants.push(member);
        }
        let digits = range(Evaluator::underlying(input, &Ty::plain(self.id)))
            .map_or(8, |(least, greatest)| (greatest - least).count_ones() / 4);
        let hex_digits = (digits != 8).then(|| {
            getter(&Type::word("int"), "hexDigits", Expr::literal(digits))
                .with_attribute(java_lang("Override"))
        });
        if is_open {
            let members = Type::named("bridge.support", "OpenEnum.Members");
            let kind = if is_flags(input, self.id) {
                "flags"
            } else {
                "plain"
            };
            let table = Expr::from(members.clone()).call(
                kind,
                [
                    Expr::from(own.clone()).member("class"),
                    Expr::Member(Box::new(own.clone().into()), "::", "new".to_owned()),
                ],
            );
            let chained =
                Some(Expr::name("super").apply([Expr::name("MEMBERS"), Expr::local("bits")]));
            let constructor = Method {
                parameters: vec![Parameter::new(long, "bits")],
                chained,
                body: Some(Vec::new()),
                ..Method::default()
            };
            let bits = Expr::name("bits").apply([]);
            body.base = Some(support_type("OpenEnum").of([own.clone()]));
            body.members.push(Member::field(
                &["private", "static", "final"],
                members.of([own.clone()]),
                "MEMBERS",
                table,
            ));
            body.members.extend(constants);
            body.members.extend([
                Member::new(&["private"], self.name(), MemberKind::Method(constructor)),
                Member::method(
                    &["public", "static"],
                    own,
                    "of",
                    vec![Parameter::new(number.clone(), "value")],
                    vec![Stmt::returning(
                        Expr::name("MEMBERS").call("of", [Expr::local("value")]),
                    )],
                ),
                getter(
                    &number,
                    "value",
                    if matches!(
                        underlying,
                        Ty::Primitive(Primitive::U32 | Primitive::I64 | Primitive::U64)
                    ) {
                        bits
                    } else {
                        bits.cast(number.clone())
                    },
                ),
            ]);
            body.members.extend(hex_digits);
            return outcome;
        }
        let parts = [(java_lang("String"), "text"), (number.clone(), "value")];
        let assignments = parts
            .iter()
            .map(|(_, name)| Expr::this().member(*name).assign(Expr::local(*name)).into());
        (body.keyword, body.interfaces, body.members) =
            ("enum", vec![support_type("EnumValue")], constants);
        body.members.extend(
            parts
                .iter()
                .map(|(ty, name)| Member::field(&["private", "final"], ty.clone(), *name, None)),
        );
        body.members.extend([
            Member::method(
                &[],
                None,
                self.name(),
                parts
                    .iter()
                    .map(|(ty, name)| Parameter::new(ty.clone(), *name))
                    .collect(),
                assignments.collect(),
            ),
            getter(&number, "value", Expr::name("value")),
            getter(&long, "bits", Expr::name("value")).with_attribute(java_lang("Override")),
            getter(&java_lang("String"), "toString", Expr::name("text"))
                .with_attribute(java_lang("Override")),
        ]);
        body.members.extend(hex_digits);
        outcome
    }
}
