//! Methods, and the properties that getters and setters become.

use super::super::body::Lowering;
use super::super::design::{Access, Role};
use super::super::type_of;
use super::{Class, TARGET};
use crate::base::contain_panic;
use crate::facts::Place;
use crate::ir::{Body, Modifiers};
use crate::resolve::MethodId;
use crate::translate::gap::{Gap, Outcome, gap};
use crate::translate::tree::{
    Accessor, Catch, Expr, Member, MemberKind, Method, Parameter, Stmt, StmtKind,
};

struct Lowered {
    parameters: Vec<Parameter>,
    body: Option<Vec<Stmt>>,
    gap: Option<Gap>,
    notes: Vec<(Place, String)>,
}

impl Class<'_> {
    /// Nothing, where another member stands for it.
    pub fn method(&self, method: MethodId) -> Vec<Member> {
        let (design, decl) = (self.design, self.design.program.method(method));
        let (name, role) = design.method_name(self.id, method);
        let is_stored = role == Role::Getter
            && design
                .accessed_field(method)
                .is_some_and(|field| design.stored_in(field) == Some(method));
        let is_of_enum = design.is_enum(self.id)
            && decl
                .modifiers
                .contains(Modifiers::SYNTHETIC | Modifiers::STATIC);
        if role == Role::Setter || is_stored || is_of_enum || self.only_repeats(method) {
            return Vec::new();
        }
        let mut own = self.lower(method, false);
        let (modifiers, returns) = (
            self.modifiers(method),
            design.csharp(&design.shape(method).returns),
        );
        let kind = match role {
            Role::Getter => {
                let mut accessors = vec![Accessor {
                    words: "get".to_owned(),
                    body: own.body,
                }];
                if let Some(setter) = design
                    .setter_of(method)
                    .map(|setter| self.lower(setter, true))
                {
                    accessors.push(Accessor {
                        words: "set".to_owned(),
                        body: setter.body,
                    });
                    own.gap = own.gap.or(setter.gap);
                    own.notes.extend(setter.notes);
                }
                MemberKind::Property {
                    ty: returns,
                    parameters: Vec::new(),
                    accessors,
                    value: None,
                }
            }
            _ => {
                let variables = design.method_variables(method).into_iter();
                let type_parameters = variables
                    .map(|variable| self.type_parameter(variable, !modifiers.contains(&"override")))
                    .collect();
                MemberKind::Method(Method {
                    type_parameters,
                    returns: Some(returns),
                    parameters: own.parameters,
                    chained: None,
                    body: own.body,
                })
            }
        };
        let mut member = Member::new(&modifiers, name, kind);
        self.describe(
            &mut member,
            Some(&decl.ident.name),
            decl.span,
            own.gap,
            own.notes,
        );
        self.annotate_method(&mut member, method);
        let default = design
            .super_called
            .contains(&method)
            .then(|| split_default(&mut member));
        [member].into_iter().chain(default).collect()
    }

    /// An interface's abstract method that says nothing new.
    pub fn only_repeats(&self, method: MethodId) -> bool {
        let (design, decl) = (self.design, self.design.program.method(method));
        let is_of_object = matches!(
            (decl.ident.name.as_str(), decl.parameters.len()),
            ("equals", 1) | ("hashCode" | "toString", 0)
        );
        let is_same = |base: MethodId| {
            let is_abstract = design
                .program
                .method(base)
                .modifiers
                .contains(Modifiers::ABSTRACT);
            is_abstract
                && design.keeps(method.owner, base.owner)
                && design.is_same(
                    &design.shape(method).returns,
                    &design.shape_in(method.owner, base, method).returns,
                )
        };
        design.program.is_interface(method.owner)
            && decl.modifiers.contains(Modifiers::ABSTRACT)
            && (is_of_object || design.overridden_by(method).next().is_some_and(is_same))
    }

    fn modifiers(&self, method: MethodId) -> Vec<&'static str> {
        let (design, written) = (self.design, self.design.program.method(method).modifiers);
        let access = if self.is_test_method(method) {
            Access::Public
        } else {
            design.method_access(method)
        };
        let is_static = written.contains(Modifiers::STATIC);
        if self.is_interface() && !is_static {
            let hides = design
                .overridden_by(method)
                .any(|base| design.keeps(self.id, base.owner));
            return Vec::from_iter(if access == Access::Public {
                hides.then_some("new")
            } else {
                Some(access.word())
            });
        }
        let is_open = access >= Access::Protected
            && access != Access::Public
            && self.inheritance_word() != Some("sealed")
            && !written.contains(Modifiers::FINAL);
        let is_override = design.is_override(method);
        let words = [
            (is_static, "static"),
            (written.contains(Modifiers::ABSTRACT), "abstract"),
            (is_override, "override"),
            (
                !is_static
                    && !is_override
                    && !written.contains(Modifiers::ABSTRACT)
                    && (design.is_overridden(method) || is_open),
                "virtual",
            ),
        ];
        [access.word()]
            .into_iter()
            .chain(
                words
                    .into_iter()
                    .filter_map(|(applies, word)| applies.then_some(word)),
            )
            .collect()
    }

    fn lower(&self, method: MethodId, is_setter: bool) -> Lowered {
        let (design, decl) = (self.design, self.design.program.method(method));
        let mut lowering = self.lowering(design.program.is_static(method));
        if design.method_name(self.id, method).1 != Role::Method {
            // It is a keyword in an accessor.
            lowering.claim("field");
        }
        let parameters = lowering.parameters(method, is_setter);
        if decl.modifiers.contains(Modifiers::ABSTRACT) {
            return Lowered {
                parameters,
                body: None,
                gap: None,
                notes: Vec::new(),
            };
        }
        let body = contain_panic(|| self.body(&mut lowering, method))
            .unwrap_or_else(|fault| gap(fault.to_string()));
        let gap = body.as_ref().err().cloned();
        let notes = if gap.is_none() {
            lowering.notes
        } else {
            Vec::new()
        };
        Lowered {
            parameters,
            body: Some(body.unwrap_or_else(|gap| gap.body(self.part.text(decl.span), TARGET))),
            gap,
            notes,
        }
    }

    fn body(&self, lowering: &mut Lowering, method: MethodId) -> Outcome<Vec<Stmt>> {
        let (design, decl) = (self.design, self.design.program.method(method));
        let body = match decl.body {
            Some(Body::Block(block)) => lowering.body(block)?,
            _ if decl.modifiers.contains(Modifiers::SYNTHETIC) => {
                return self.supplied_body(lowering, method);
            }
            _ => return gap("a native method"),
        };
        let mut body = self.as_test(lowering, method, body)?;
        if design.unwinding_mains.contains(&method) {
            body = vec![unwinding(body)];
        }
        if !decl.modifiers.contains(Modifiers::SYNCHRONIZED) {
            return Ok(body);
        }
        let monitor = if design.program.is_static(method) {
            type_of(design.static_holder(self.id))
        } else {
            Expr::this()
        };
        Ok(vec![
            StmtKind::Guarded {
                keyword: "lock",
                value: Some(monitor),
                body,
            }
            .into(),
        ])
    }
}

fn unwinding(body: Vec<Stmt>) -> Stmt {
    let why = Stmt::comment(".NET runs no finally block for an exception that nothing catches.");
    let catch = Catch {
        types: Vec::new(),
        name: None,
        filter: None,
        body: vec![why, StmtKind::Throw(None).into()],
    };
    Stmt::attempt(body, vec![catch], None)
}

/// C# cannot call an interface's default through `base`, so its code moves to a method that nothing overrides.
fn split_default(member: &mut Member) -> Member {
    let default = Member::new(
        &["sealed"],
        format!("Default{}", member.name),
        member.kind.clone(),
    );
    if let MemberKind::Method(method) = &mut member.kind {
        let arguments: Vec<Expr> = method
            .parameters
            .iter()
            .map(|parameter| Expr::local(&parameter.name))
            .collect();
        let variables: Vec<_> = method
            .type_parameters
            .iter()
            .map(|parameter| crate::translate::tree::Type::word(&parameter.name))
            .collect();
        let call = Expr::name(&default.name).apply(arguments).of(variables);
        let is_void = method
            .returns
            .as_ref()
            .is_some_and(|returns| returns.is_word("void"));
        method.body = Some(vec![if is_void {
            call.into()
        } else {
            Stmt::returning(call)
        }]);
    }
    default
}
