//! Constructors, with what C# does before their bodies.

use super::Class;
use crate::ir::{MethodKind, Modifiers, Syntax};
use crate::resolve::{Binding, MethodId};
use crate::translate::Target;
use crate::translate::families::methods_of;
use crate::translate::gap::{Gap, Outcome, gap};
use crate::translate::to_java::body::{Lowerer, Receiver, Value};
use crate::translate::to_java::survey::{code_of, fields_of, is_static_field};
use crate::translate::tree::{Expr, Member, MemberKind, Stmt};

impl<'w> Class<'w> {
    pub(super) fn static_constructor(&self) -> Option<MethodId> {
        let program = self.program;
        methods_of(program, self.id).find(|&id| {
            program.method(id).kind == MethodKind::Initializer && program.method(id).body.is_some()
        })
    }

    pub(super) fn constructors(&self) -> &'w [MethodId] {
        self.program
            .declared_methods(self.id, crate::name!("<init>"))
    }

    pub(super) fn primary_constructor(&self) -> Option<MethodId> {
        self.program.parts(self.id).find_map(|(part, _, decl)| {
            Some(MethodId {
                owner: self.id,
                part,
                decl: decl.primary_constructor?,
            })
        })
    }

    pub(super) fn calls_another(&self, id: MethodId) -> bool {
        let unit = &self.program.part(self.id, id.part).0.unit;
        self.program.method(id).chained.is_some_and(|call| {
            matches!(
                unit.exprs[call].kind,
                crate::ir::ExprKind::ChainedConstructor { to_base: false, .. }
            )
        })
    }

    /// Whether field initialisers may need a constructor's parameters, and so run in it.
    pub(super) fn initializes_in_constructor(&self) -> bool {
        self.primary_constructor().is_some()
            || self
                .lowerer(0)
                .variables_of_type(self.id)
                .into_iter()
                .any(|variable| self.world.has_token(variable))
    }

    /// The parameters of the primary constructor that methods use, each with its field.
    pub(super) fn kept_parameters(&self) -> Vec<(crate::ir::LocalId, String)> {
        let Some(constructor) = self.primary_constructor() else {
            return Vec::new();
        };
        let (analysis, lowerer) = (
            self.world.input.part(self.id, constructor.part).analysis,
            self.lowerer(constructor.part),
        );
        let code = methods_of(self.program, self.id)
            .filter(|id| id.part == constructor.part && *id != constructor)
            .flat_map(|id| code_of(self.program, id).1);
        let used = code.filter_map(|node| {
            if let Syntax::Expr(id) = node
                && let Binding::Local(local) = analysis.binding_of(id)
            {
                Some(local)
            } else {
                None
            }
        });
        crate::base::distinct(
            used.filter_map(|local| Some((local, lowerer.primary_parameter_field(local)?))),
        )
    }

    pub(super) fn constructor(&self, id: MethodId) -> Vec<Member> {
        let (program, mut lowerer) = (self.program, self.lowerer_for(id));
        let (decl, variables) = (program.method(id), lowerer.variables_of_type(self.id));
        let mut method = lowerer.signature(id, &variables);
        (method.type_parameters, method.returns) = (Vec::new(), None);
        let mut chained = None;
        let (mut body, gap) = self.body_or_gap(&mut lowerer, (id.part, decl.span), |lowerer| {
            let declared = lowerer.declaring(|lowerer| {
                Ok(Vec::from_iter(lowerer.chained_call(id)?.map(Stmt::from)))
            })?;
            if declared.len() > 1 {
                return gap("a variable that is declared in the arguments of base or this");
            }
            chained = declared
                .first()
                .and_then(|call| call.expressions().pop().cloned());
            let start = if self.calls_another(id) {
                Vec::new()
            } else {
                self.start(lowerer, id)?
            };
            Ok([start, lowerer.method_body(id)?].concat())
        });
        method.chained = chained.or_else(|| self.failing_chain(gap.as_ref()?));
        let is_implied = decl.modifiers.contains(Modifiers::DEFAULT_CONSTRUCTOR)
            || self.constructors().len() == 1 && decl.modifiers.contains(Modifiers::SYNTHETIC);
        if is_implied && body.is_empty() && method.parameters.is_empty() && method.chained.is_none()
        {
            return Vec::new();
        }
        method.body = Some(std::mem::take(&mut body));
        let mut member = Member::new(
            &self.access(decl.modifiers),
            self.name(),
            MemberKind::Method(method),
        );
        if !decl.modifiers.contains(Modifiers::SYNTHETIC) || gap.is_some() {
            self.describe(
                &mut member,
                &mut lowerer,
                (id.part, decl.span),
                "<init>",
                &decl.attributes,
                gap,
            );
        }
        [member].into_iter().chain(lowerer.lifted).collect()
    }

    fn start(&self, lowerer: &mut Lowerer<'w>, id: MethodId) -> Outcome<Vec<Stmt>> {
        let (program, own) = (self.program, self.program.self_type(self.id));
        let tokens = lowerer.token_parameters(&lowerer.variables_of_type(self.id));
        let mut statements: Vec<Stmt> = tokens
            .into_iter()
            .map(|token| {
                Expr::this()
                    .member(&token.name)
                    .assign(Expr::local(token.name))
                    .into()
            })
            .collect();
        statements.extend(self.statics_trigger(lowerer)?);
        if !self.initializes_in_constructor() {
            return Ok(statements);
        }
        if self.world.survey.initializes_first.contains(&self.id) {
            return gap(
                "field initialisers that need a constructor's parameters and must run before the base's constructor",
            );
        }
        let is_primary = self.primary_constructor() == Some(id);
        for (local, field) in self.kept_parameters().into_iter().filter(|_| is_primary) {
            statements.push(
                Expr::this()
                    .member(field)
                    .assign(lowerer.value_of_local(local)?.code)
                    .into(),
            );
        }
        for field in fields_of(program, self.id).filter(|&field| {
            self.world.names.fields.contains_key(&field) && !is_static_field(program, field)
        }) {
            let decl = program.field(field);
            let unit = &program.part(self.id, id.part).0.unit;
            let component = program.method(id).parameters.iter().find(|parameter| {
                is_primary
                    && decl.modifiers.contains(Modifiers::SYNTHETIC)
                    && unit.locals[parameter.local].ident.name == decl.ident.name
            });
            if decl.initializer.is_some() && field.part != id.part {
                return gap(
                    "a field initialiser in another part of a generic or primary-constructor class",
                );
            }
            let first: Option<Value> = component
                .map(|parameter| lowerer.value_of_local(parameter.local))
                .transpose()?;
            let target = lowerer
                .stored_field(field, Receiver::This, &own)?
                .code
                .bare()
                .clone();
            match first {
                Some(first) => statements.push(target.assign(first.code).into()),
                None => statements.extend(self.initialization(lowerer, field, target)?),
            }
        }
        Ok(statements)
    }

    /// A call of a base constructor that only has to compile, for a constructor that is a gap.
    fn failing_chain(&self, gap: &Gap) -> Option<Expr> {
        let base = self.program.header(self.id).superclass.as_ref()?;
        let id = base.id().filter(|&id| self.world.input.is_translated(id))?;
        let constructors = Class { id, ..*self }
            .constructors()
            .iter()
            .filter(|&&other| {
                !self
                    .program
                    .method(other)
                    .modifiers
                    .contains(Modifiers::PRIVATE)
            });
        let &chosen =
            constructors.min_by_key(|&&other| self.program.method(other).parameters.len())?;
        let mut lowerer = self.lowerer(0);
        let unknown = lowerer
            .token_parameters(&lowerer.variables_of_type(id))
            .len()
            + self.world.names.methods.padding.get(&chosen).unwrap_or(&0);
        let types = self
            .program
            .signature(chosen)
            .parameters
            .iter()
            .map(|ty| self.program.substitute_owner(ty, base));
        let values = types.map(|ty| gap.value(lowerer.declared_type(&ty, true), Target::Java));
        Some(Expr::name("super").apply(Vec::from_iter(
            std::iter::repeat_n(Expr::null(), unknown).chain(values),
        )))
    }
}
