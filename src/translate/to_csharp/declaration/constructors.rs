//! Constructors, with the parameters that Java hides and the initialisers that C# would run too early.

use super::super::body::{Invocation, Lowering, Receiver, Value};
use super::super::design::Access;
use super::super::support;
use super::initialization::{is_seen_early, moved_initializers};
use super::{Class, Placed, TARGET};
use crate::ir::{Body, ExprKind, Modifiers};
use crate::resolve::{self, MethodId};
use crate::translate::gap::{Gap, Outcome};
use crate::translate::tree::{Expr, Member, MemberKind, Method, Parameter, Stmt, TypeBody};

impl Class<'_> {
    pub fn constructor(&self, method: MethodId) -> Option<Member> {
        let (design, decl) = (self.design, self.design.program.method(method));
        if !design
            .program
            .declared_methods(self.id, decl.ident.name)
            .contains(&method)
        {
            return None;
        }
        let mut lowering = self.lowering(false);
        let parameters = [
            lowering.enter_constructor(),
            lowering.parameters(method, false),
        ]
        .concat();
        let chained = lowering.chained(decl.chained);
        let body = chained
            .clone()
            .and_then(|_| self.constructor_body(&mut lowering, method));
        let failure = body.as_ref().err().cloned();
        let body = body.unwrap_or_else(|gap| gap.body(self.part.text(decl.span), TARGET));
        let chained = chained.unwrap_or_else(|gap| self.throwing_chain(&gap));

        let is_implied = decl.modifiers.contains(Modifiers::DEFAULT_CONSTRUCTOR);
        if is_implied && parameters.is_empty() && body.is_empty() && chained.is_none() {
            return None;
        }
        let access = if is_implied && !design.is_enum(self.id) {
            Access::Public
        } else {
            design.method_access(method)
        };
        let kind = MemberKind::Method(Method {
            parameters,
            chained,
            body: Some(body),
            ..Method::default()
        });
        let mut member = Member::new(&[access.word()], design.type_name(self.id), kind);
        self.describe(
            &mut member,
            Some("<init>"),
            decl.span,
            failure,
            lowering.notes,
        );
        self.annotate(&mut member, &decl.attributes);
        Some(member)
    }

    /// Whether a base constructor may run code of this class that needs its outer instance or captured variables.
    pub fn needs_handover(&self) -> bool {
        let design = self.design;
        design
            .hidden(self.id)
            .iter()
            .any(|hidden| hidden.field().is_some())
            && design.methods(self.id).any(|method| {
                design
                    .overridden_by(method)
                    .any(|base| design.is_translated(base.owner))
            })
            && is_seen_early(design, self.id)
    }

    /// Only a field's initialiser runs before the base constructor, so a second constructor passes it the hidden values.
    pub fn with_handover(&self, mut constructor: Member) -> Vec<Member> {
        let MemberKind::Method(method) = &mut constructor.kind else {
            return vec![constructor];
        };
        let delegates = matches!(&method.chained, Some(Expr::Call { callee, .. }) if **callee == Expr::name("this"));
        if delegates || !self.needs_handover() {
            return vec![constructor];
        }
        let values = Vec::from_iter(
            method
                .parameters
                .iter()
                .map(|parameter| Expr::local(&parameter.name)),
        );
        let given = support("Handover").call(
            "Give",
            [Expr::List(
                ["[", "]"],
                values[..self.design.hidden(self.id).len()].to_vec(),
            )],
        );
        let first = Method {
            parameters: method.parameters.clone(),
            chained: Some(Expr::name("this").apply([vec![given], values].concat())),
            body: Some(Vec::new()),
            ..Method::default()
        };
        method
            .parameters
            .insert(0, Parameter::new(TARGET.support("Handover"), "_"));
        let modifiers = std::mem::replace(&mut constructor.modifiers, vec!["private"]);
        vec![
            Member::new(&modifiers, &constructor.name, MemberKind::Method(first)),
            constructor,
        ]
    }

    fn constructor_body(&self, lowering: &mut Lowering, method: MethodId) -> Outcome<Vec<Stmt>> {
        let (design, decl) = (self.design, self.design.program.method(method));
        let unit = &self.part.home.unit;
        let delegates = decl.chained.is_some_and(|call| {
            matches!(
                unit.exprs[call].kind,
                ExprKind::ChainedConstructor { to_base: false, .. }
            )
        });
        let mut body = Vec::new();
        if !delegates {
            let kept = design
                .hidden(self.id)
                .iter()
                .filter(|_| !self.needs_handover())
                .filter_map(|hidden| {
                    Some(Expr::name(hidden.field()?).assign(Expr::local(&hidden.name)))
                });
            body.extend(kept.map(Stmt::from));
            body.extend(self.initialization(lowering, &moved_initializers(design, self.id))?);
        }
        if let Some(Body::Block(block)) = decl.body {
            body.extend(lowering.body(block)?);
        }
        // A record's compact constructor, like a supplied one, has parameters that are written elsewhere.
        let is_supplied = |parameter: &crate::ir::Parameter| {
            !decl
                .span
                .contains(unit.locals[parameter.local].ident.offset)
        };
        for (parameter, value) in decl
            .parameters
            .iter()
            .zip(lowering.parameter_values(method))
            .filter(|(parameter, _)| is_supplied(parameter))
        {
            let field = design.fields(self.id).find(|&field| {
                design.program.field(field).ident.name == unit.locals[parameter.local].ident.name
            });
            let field = field.ok_or_else(|| Gap::new("a constructor that Lombok generates"))?;
            body.push(
                Expr::name(design.field_name(field))
                    .assign(value.code)
                    .into(),
            );
        }
        Ok(body)
    }

    /// A call of some base constructor, where C# would not compile without one.
    fn throwing_chain(&self, gap: &Gap) -> Option<Expr> {
        let (design, program) = (self.design, self.design.program);
        let base = design.bases(&design.own_type(self.id)).into_iter().next()?;
        let id = base
            .id()
            .filter(|&id| design.is_translated(id) || design.is_enum(self.id))?;
        let constructors = program
            .declared_methods(id, "<init>".into())
            .iter()
            .copied();
        let chosen = constructors
            .filter(|&method| design.method_access(method) != Access::Private)
            .min_by_key(|&method| program.method(method).parameters.len())?;
        let types = design
            .hidden(id)
            .iter()
            .map(|hidden| hidden.ty.clone())
            .chain(design.shape(chosen).parameters);
        let arguments: Vec<Expr> = types
            .map(|ty| gap.value(design.csharp(&design.fill(&ty, &base)), TARGET))
            .collect();
        Some(Expr::name("base").apply(arguments))
    }

    /// An anonymous class's. Field initialisers keep what it captures before the base constructor runs, as Java does.
    pub fn primary_constructor(&self, body: &mut TypeBody) -> Option<Placed> {
        let design = self.design;
        let mut lowering = self.lowering(false);
        let mut parameters = lowering.enter_constructor();
        let own = design.own_type(self.id);
        let base = design.bases(&own).into_iter().next().unwrap_or_default();
        let call = design
            .creation(self.id)
            .and_then(|creation| self.part.analysis.call(creation, resolve::Role::Own));
        let forwarded = call.map(|call| {
            let mut values = Vec::new();
            for (index, ty) in design.shape(call.method).parameters.iter().enumerate() {
                let (ty, name) = (design.fill(ty, &base), lowering.claim("argument"));
                parameters.push(Parameter {
                    is_variadic: design.program.method(call.method).parameters[index].is_variadic,
                    ..Parameter::new(design.csharp(&ty), &name)
                });
                values.push(Value::new(Expr::local(name).fixed(), ty));
            }
            Invocation::forwarding(call.method, Receiver::Class(base.clone()), values)
        });
        let arguments = lowering.base_arguments(&base, forwarded, None);
        body.components = Some(parameters).filter(|parameters| {
            !parameters.is_empty()
                || arguments
                    .as_ref()
                    .is_ok_and(|arguments| !arguments.is_empty())
        });
        body.base_arguments = arguments.clone().unwrap_or_default();
        let moved = moved_initializers(design, self.id);
        if moved.is_empty() && arguments.is_ok() {
            return None;
        }
        let mut lowering = self.lowering(false);
        let statements = arguments.and_then(|_| self.initialization(&mut lowering, &moved));
        let failure = statements.as_ref().err().cloned();
        let statements =
            statements.map(|statements| [statements, vec![Stmt::returning(Expr::this())]].concat());
        let statements =
            statements.unwrap_or_else(|gap| gap.body(self.part.text(self.decl.span), TARGET));
        let mut member = Member::method(
            &["public"],
            design.csharp(&own),
            "InitializeInstance",
            Vec::new(),
            statements,
        );
        self.describe(
            &mut member,
            Some("<init>"),
            self.decl.span,
            failure,
            lowering.notes,
        );
        member.comments.clear();
        Some(Placed {
            offset: self.last_field_offset(),
            is_static: false,
            member,
        })
    }
}
