//! Test methods in the form that JUnit runs: void, not static, and with their data in a method of its own.

use super::{Lowerer, Receiver};
use crate::base::Name;
use crate::ir::{Attribute, ExprKind, Literal};
use crate::resolve::{MethodId, Ty};
use crate::translate::Target;
use crate::translate::families::methods_of;
use crate::translate::gap::{Outcome, gap};
use crate::translate::to_java::constants::Constant;
use crate::translate::to_java::survey::is_static_field;
use crate::translate::to_java::{java_lang, support};
use crate::translate::tree::{Expr, Member, MemberKind, Parameter, Stmt, Type};

fn junit(package: &str, name: &str) -> Type {
    Type::named(&format!("org.junit.jupiter.{package}"), name)
}

impl<'w> Lowerer<'w> {
    /// The `[role]` that the mappings give an attribute.
    fn role(&self, attribute: &Attribute) -> Option<&'w str> {
        let ty = self.part.analysis.written_type(attribute.ty);
        let found = self
            .world
            .input
            .mappings
            .inherited_facet(self.program, ty, "role")?;
        Some(found.text().trim_matches('"'))
    }

    fn with_role(&self, id: MethodId, roles: &[&str]) -> Vec<&'w Attribute> {
        let attributes = self.program.method(id).attributes.iter();
        (attributes.filter(|attribute| {
            self.role(attribute)
                .is_some_and(|role| roles.contains(&role))
        }))
        .collect()
    }

    /// Gives the members that JUnit needs beside a method, and moves its annotations if one of them takes its place.
    pub fn adapt_to_junit(&mut self, id: MethodId, member: &mut Member) -> Vec<Member> {
        let mut siblings = methods_of(self.program, id.owner).filter(|other| other.part == id.part);
        if member.name == "close"
            && siblings.any(|other| !self.with_role(other, &["fact"]).is_empty())
        {
            member.attributes.push(junit("api", "AfterEach").into());
        }
        let cases = self.with_role(id, &["case", "source"]);
        if cases.is_empty() && self.with_role(id, &["test", "fact", "step"]).is_empty() {
            return Vec::new();
        }
        let returns = &self.program.signature(id).returns;
        let is_task = self.is_platform(returns, "System.Threading.Tasks", "Task");
        let has_result = if is_task {
            !returns.arguments().is_empty()
        } else {
            *returns != Ty::Void
        };
        let mut added = Vec::new();
        if !cases.is_empty() {
            let name = format!("{}Cases", member.name);
            member
                .attributes
                .retain(|attribute| *attribute != junit("api", "Test").into());
            member
                .attributes
                .push(junit("params", "ParameterizedTest").into());
            member.attributes.push(
                Expr::from(junit("params.provider", "MethodSource")).apply([Expr::string(&name)]),
            );
            let list = Type::named("java.util", "List");
            let body = match self.rows(id, &cases, has_result) {
                Ok(rows) => vec![Stmt::returning(rows)],
                Err(gap) => {
                    let body = gap.body("", Target::Java);
                    if let Some(origin) = &mut member.origin {
                        origin.gap.get_or_insert(gap);
                    }
                    body
                }
            };
            added.push(Member::method(
                &["static"],
                list.of([junit("params.provider", "Arguments")]),
                name,
                Vec::new(),
                body,
            ));
        }
        let expected = self
            .with_role(id, &["expected exception"])
            .first()
            .and_then(
                |attribute| match self.unit.exprs[attribute.arguments.first()?.value].kind {
                    ExprKind::TypeOf(ty) => self.token(self.part.analysis.written_type(ty)).ok(),
                    _ => None,
                },
            );
        let is_static_test = self.program.is_static(id) && self.with_role(id, &["step"]).is_empty();
        if is_task || has_result || is_static_test || expected.is_some() {
            added.extend(runner(member, is_task, has_result, expected));
        }
        added
    }

    /// A list of all the rows that a method's attributes give.
    fn rows(&mut self, id: MethodId, attributes: &[&Attribute], has_result: bool) -> Outcome<Expr> {
        let (sources, cases): (Vec<&Attribute>, Vec<_>) = attributes
            .iter()
            .partition(|attribute| self.role(attribute) == Some("source"));
        let cases: Vec<Expr> = cases
            .into_iter()
            .map(|case| self.case(id, case, has_result))
            .collect::<Outcome<_>>()?;
        let mut rows = Expr::from(Type::named("java.util", "List")).call("of", cases);
        for source in sources {
            let count = Expr::literal(self.program.method(id).parameters.len());
            rows = support("TestCaseData").call(
                "append",
                [
                    rows,
                    self.supplied_rows(id, source)?,
                    count,
                    Expr::literal(has_result),
                ],
            );
        }
        Ok(rows)
    }

    /// The sequence that an attribute names: a static member, or a class.
    fn supplied_rows(&mut self, id: MethodId, attribute: &Attribute) -> Outcome<Expr> {
        let (program, mut class, mut name, mut values) = (
            self.program,
            self.program.self_type(id.owner),
            None,
            Vec::new(),
        );
        for argument in &attribute.arguments {
            match (
                &self.unit.exprs[argument.value].kind,
                self.constant(argument.value),
            ) {
                (ExprKind::TypeOf(ty), _) if name.is_none() || argument.label.is_some() => {
                    class = self.part.analysis.written_type(*ty).clone()
                }
                _ if argument.label.is_some() => {}
                (_, Some(Constant::Text(text))) if name.is_none() => name = Some(Name::from(&text)),
                _ => values.push(self.value(argument.value)?),
            }
        }
        let Some(name) = name else {
            let source = self.create_plainly(&class)?;
            return Ok(self.as_sequence(source)?.0.code);
        };
        let owners = class
            .id()
            .into_iter()
            .flat_map(|id| program.ancestor_ids(id));
        let mut methods = owners
            .flat_map(|id| program.declared_methods(id, name))
            .copied();
        let method = methods.find(|&method| {
            program.is_static(method) && program.method(method).parameters.len() == values.len()
        });
        let source = match (method, program.find_field(&class, name, Some(id.owner))) {
            (Some(method), _) => {
                self.invoke_with(&self.call_on(method, &class), Receiver::Static, values)?
            }
            (_, Some((field, _))) if is_static_field(program, field) => {
                let place = self.field_place(field, Receiver::Static, &class)?;
                self.read(&place)?
            }
            _ => return gap("test data that no static member supplies"),
        };
        Ok(self.as_sequence(source)?.0.code)
    }

    /// One row of arguments, and last the expected result if the method has one.
    fn case(&mut self, id: MethodId, attribute: &Attribute, has_result: bool) -> Outcome<Expr> {
        let mut call = self.call_on(id, &self.program.self_type(id.owner));
        let (named, given): (Vec<_>, Vec<_>) = attribute
            .arguments
            .iter()
            .cloned()
            .partition(|argument| argument.label.is_some());
        let parameters = &self.program.method(id).parameters;
        let ends_with_array = given.last().is_some_and(|last| {
            matches!(self.part.analysis.type_of(last.value), Ty::Array(..))
                || matches!(
                    self.unit.exprs[last.value].kind,
                    ExprKind::Literal(Literal::Null)
                )
        });
        call.is_expanded = parameters.last().is_some_and(|last| last.is_variadic)
            && !(ends_with_array && given.len() == parameters.len());
        if given.len() > parameters.len() && !call.is_expanded
            || !self.program.method(id).type_parameters.is_empty()
        {
            return gap("test data that does not fit its method's parameters");
        }
        call.positions = (0..given.len())
            .map(|index| index.min(parameters.len() - 1))
            .collect();
        let mut values = Vec::new();
        for passed in self.arguments(&call, &given)? {
            let is_lone_list = parameters.len() == 1
                && (matches!(passed.value.ty, Ty::Array(..)) || passed.original == Ty::Null);
            values.push(if is_lone_list {
                passed.value.code.cast(java_lang("Object"))
            } else {
                passed.value.code
            });
        }
        let result = named.iter().find(|argument| {
            argument
                .label
                .is_some_and(|label| label.ends_with("Result"))
        });
        if has_result {
            values.push(result.map_or(Ok(Expr::null()), |result| {
                self.stored_value(result.value, self.program.root_type(), true)
            })?);
        }
        Ok(Expr::from(junit("params.provider", "Arguments")).call("of", values))
    }
}

/// A void method that calls the test, waits for it, and checks its result or its exception.
fn runner(
    test: &mut Member,
    is_task: bool,
    has_result: bool,
    expected: Option<Expr>,
) -> Option<Member> {
    let MemberKind::Method(method) = &test.kind else {
        return None;
    };
    let mut parameters = method.parameters.clone();
    let mut call = Expr::name(&test.name).apply(Vec::from_iter(
        parameters
            .iter()
            .map(|parameter| Expr::local(&parameter.name)),
    ));
    if is_task {
        call = call.call("join", []);
    }
    if has_result {
        parameters
            .iter_mut()
            .for_each(|parameter| parameter.is_variadic = false);
        parameters.push(Parameter::new(java_lang("Object"), "expectedResult"));
        call = support("Checks").call("assertAlike", [Expr::local("expectedResult"), call]);
    }
    if let Some(token) = expected {
        call = support("Checks").call(
            "assertFails",
            [
                token,
                Expr::literal(true),
                Expr::lambda([], vec![call.into()]),
            ],
        );
    }
    let mut runner = Member::method(
        &[],
        Type::word("void"),
        format!("{}Test", test.name),
        parameters,
        vec![call.into()],
    );
    (test.attributes, runner.attributes) = test
        .attributes
        .drain(..)
        .partition(|attribute| *attribute == java_lang("Override").into());
    Some(runner)
}
