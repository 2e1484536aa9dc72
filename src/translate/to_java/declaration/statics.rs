//! Static constructors, and static fields that must start at their first use.

use super::Class;
use crate::resolve::{MethodId, Ty};
use crate::translate::to_java::{java_lang, support_type};
use crate::translate::tree::{Expr, Member, MemberKind, Method, Stmt, StmtKind, Type, TypeBody};

impl Class<'_> {
    pub(super) fn static_block(&self, id: MethodId) -> Vec<Member> {
        let (decl, mut lowerer) = (self.program.method(id), self.lowerer_for(id));
        let (mut body, gap) = self.body_or_gap(&mut lowerer, (id.part, decl.span), |lowerer| {
            lowerer.method_body(id)
        });
        if gap.is_none() && !self.world.survey.has_lazy_statics.contains(&self.id) {
            lowerer.note("If this throws, Java gives an ExceptionInInitializerError, which no translated catch takes.");
        }
        // A static block can neither return nor end in a throw.
        if body
            .iter()
            .any(|statement| statement.any(&mut |inner| matches!(inner.kind, StmtKind::Return(_))))
            || !crate::translate::flow::completes(&body)
        {
            body = vec![
                Expr::lambda([], body)
                    .cast(java_lang("Runnable"))
                    .call("run", [])
                    .into(),
            ];
        }
        let mut member = Member::new(&["static"], "", MemberKind::Initializer(body));
        self.describe(
            &mut member,
            &mut lowerer,
            (id.part, decl.span),
            "<clinit>",
            &decl.attributes,
            gap,
        );
        [member].into_iter().chain(lowerer.lifted).collect()
    }

    /// A class that holds the static fields, and the method that gives its instance for some type arguments.
    pub(super) fn lazy_statics(
        &self,
        fields: Vec<Member>,
        mut start: Vec<Stmt>,
        constructor: Option<Member>,
    ) -> Vec<Member> {
        let (mut lowerer, name) = (self.lowerer(0), self.world.names.types[&self.id]);
        let variables = lowerer.variables_of_type(self.id);
        let tokens = variables
            .iter()
            .filter_map(|&variable| lowerer.token(&Ty::Var(variable)).ok())
            .collect::<Vec<_>>();
        let holder = Type::named(&name.namespace, &format!("{}.StaticFields", name.path))
            .of(self.own_type().arguments());
        let mut member = constructor
            .unwrap_or_else(|| Member::new(&[], "", MemberKind::Initializer(Vec::new())));
        start.extend(member.blocks_mut().into_iter().flat_map(std::mem::take));
        let info = self.program.info(self.id);
        let mut original = match info.outer {
            None if !info.namespace.is_empty() => format!("{}.{}", info.namespace, info.name),
            _ => info.name.to_string(),
        };
        if let arity @ 1.. = self.program.part(self.id, 0).1.type_parameters.len() {
            original += &format!("`{arity}");
        }
        let arguments = [
            Expr::string(&original),
            Expr::lambda([], vec![Stmt::returning(Expr::new(holder.clone(), []))]),
            Expr::lambda([], start),
        ];
        let body = Some(vec![Stmt::returning(
            Expr::name("STATICS").call("of", [&arguments[..], &tokens].concat()),
        )]);
        let type_parameters = lowerer.type_parameters(&variables);
        let method = Method {
            type_parameters: type_parameters.clone(),
            returns: Some(holder),
            parameters: lowerer.token_parameters(&variables),
            chained: None,
            body,
        };
        (member.modifiers, member.name, member.kind) = (
            vec!["public", "static"],
            "statics".to_owned(),
            MemberKind::Method(method),
        );
        let class = MemberKind::Type(TypeBody {
            keyword: "class",
            type_parameters,
            members: fields,
            ..TypeBody::default()
        });
        let table = Member::field(
            &["private", "static", "final"],
            support_type("Statics"),
            "STATICS",
            Expr::new(support_type("Statics"), []),
        );
        vec![
            table,
            Member::new(&["public", "static", "final"], "StaticFields", class),
            member,
        ]
    }
}
