//! Prints a unit in a short form that shows its whole structure: every operation is in parentheses.

use bridge::ir::*;

pub struct Printer<'a>(pub &'a Unit);

fn list<T>(
    items: impl IntoIterator<Item = T>,
    separator: &str,
    print: impl FnMut(T) -> String,
) -> String {
    items
        .into_iter()
        .map(print)
        .collect::<Vec<_>>()
        .join(separator)
}

fn optional<T>(prefix: &str, item: Option<T>, print: impl FnOnce(T) -> String) -> String {
    item.map_or(String::new(), |item| format!("{prefix}{}", print(item)))
}

fn flag(is_set: bool, text: &str) -> &str {
    if is_set { text } else { "" }
}

fn words(modifiers: Modifiers) -> String {
    list(modifiers.iter_names(), "", |(name, _)| {
        name.to_lowercase() + " "
    })
}

fn passing(passing: Passing) -> String {
    flag(passing != Passing::Value, &format!("{passing:?} ")).to_lowercase()
}

impl Printer<'_> {
    /// A line for each type and member.
    pub fn outline(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for declared in self.0.types.items() {
            lines.push(format!(
                "{}{}{:?} {}{}{}{}",
                self.attributes(&declared.attributes),
                words(declared.modifiers),
                declared.kind,
                optional("", declared.outer, |outer| format!(
                    "{}.",
                    self.0.types[outer].ident.name
                )),
                declared.ident.name,
                self.type_parameters(&declared.type_parameters),
                list(&declared.bases, "", |&base| format!(" : {}", self.ty(base))),
            ));
            lines.extend(
                declared
                    .fields
                    .iter()
                    .map(|&id| format!("  {}", self.field(id))),
            );
            lines.extend(
                declared
                    .methods
                    .iter()
                    .map(|&id| format!("  {}", self.method(id))),
            );
        }
        lines
    }

    fn field(&self, id: FieldDeclId) -> String {
        let field = &self.0.fields[id];
        format!(
            "{}{}{}{:?} {} {}{}",
            flag(field.variant_of.is_some(), "variant "),
            self.attributes(&field.attributes),
            words(field.modifiers),
            field.kind,
            self.ty(field.ty),
            field.ident.name,
            self.maybe(" = ", field.initializer),
        )
    }

    fn method(&self, id: MethodDeclId) -> String {
        let method = &self.0.methods[id];
        format!(
            "{}{}{}{}{}{}{}({}){}{}{}{}",
            flag(method.variant_of.is_some(), "variant "),
            self.attributes(&method.attributes),
            words(method.modifiers),
            flag(
                method.kind != MethodKind::Ordinary,
                &format!("{:?} ", method.kind)
            ),
            optional("", method.explicit_interface, |ty| self.ty(ty) + "."),
            method.ident.name,
            self.type_parameters(&method.type_parameters),
            self.parameters(&method.parameters),
            optional(": ", method.returns, |ty| self.ty(ty)),
            list(&method.throws, "", |&ty| format!(" throws {}", self.ty(ty))),
            self.maybe(" ", method.chained),
            optional(" ", method.body, |body| self.body(body)),
        )
    }

    fn attributes(&self, attributes: &[Attribute]) -> String {
        list(attributes, "", |attribute| {
            format!(
                "@{}({}) ",
                self.ty(attribute.ty),
                self.arguments(&attribute.arguments)
            )
        })
    }

    fn type_parameters(&self, parameters: &[TypeParameter]) -> String {
        list(parameters, "", |parameter| {
            format!(
                "<{}{}{}{}{}{}>",
                flag(
                    parameter.variance != Variance::Invariant,
                    &format!("{:?} ", parameter.variance)
                ),
                parameter.name,
                list(&parameter.bounds, "", |&bound| format!(
                    " : {}",
                    self.ty(bound)
                )),
                flag(parameter.must_be_class, " class"),
                flag(parameter.must_be_struct, " struct"),
                flag(parameter.must_have_constructor, " new"),
            )
        })
    }

    fn parameters(&self, parameters: &[Parameter]) -> String {
        list(parameters, ", ", |parameter| {
            let marks = self.attributes(&parameter.attributes) + &passing(parameter.passing);
            let variadic = flag(parameter.is_variadic, "...");
            format!(
                "{marks}{}{variadic}{}",
                self.local(parameter.local),
                self.maybe(" = ", parameter.default)
            )
        })
    }

    fn local(&self, id: LocalId) -> String {
        let local = &self.0.locals[id];
        let ty = local.ty.map_or("var".to_owned(), |ty| self.ty(ty));
        format!(
            "{}{ty} {}",
            words(local.modifiers - Modifiers::SYNTHETIC),
            local.ident.name
        )
    }

    fn types(&self, types: &[TypeRefId], separator: &str) -> String {
        list(types, separator, |&ty| self.ty(ty))
    }

    fn type_arguments(&self, types: &[TypeRefId]) -> String {
        flag(!types.is_empty(), &format!("<{}>", self.types(types, ", "))).to_owned()
    }

    pub fn ty(&self, id: TypeRefId) -> String {
        match &self.0.type_refs[id].kind {
            TypeRefKind::Primitive(primitive) => format!("{primitive:?}"),
            TypeRefKind::Named {
                qualifier,
                name,
                arguments,
            } => {
                let qualifier = optional("", *qualifier, |ty| self.ty(ty) + ".");
                format!("{qualifier}{name}{}", self.type_arguments(arguments))
            }
            TypeRefKind::Namespace(name) => format!("::{name}"),
            TypeRefKind::Array { element, rank } => format!(
                "{}[{}]",
                self.ty(*element),
                ",".repeat(usize::from(*rank) - 1)
            ),
            TypeRefKind::Nullable(inner) => self.ty(*inner) + "?",
            TypeRefKind::Pointer(inner) => self.ty(*inner) + "*",
            TypeRefKind::Tuple(elements) => {
                let elements = list(elements, ", ", |(name, ty)| {
                    self.ty(*ty) + &optional(" ", *name, String::from)
                });
                format!("({elements})")
            }
            TypeRefKind::Extends(bound) => {
                format!("?{}", optional(" extends ", *bound, |ty| self.ty(ty)))
            }
            TypeRefKind::Super(bound) => format!("? super {}", self.ty(*bound)),
            TypeRefKind::Union(types) => self.types(types, " | "),
            TypeRefKind::Intersection(types) => self.types(types, " & "),
            other => format!("{other:?}"),
        }
    }

    pub fn body(&self, body: Body) -> String {
        match body {
            Body::Block(block) => self.stmt(block),
            Body::Expression(value) => format!("=> {}", self.expr(value)),
        }
    }

    fn maybe(&self, prefix: &str, value: Option<ExprId>) -> String {
        optional(prefix, value, |value| self.expr(value))
    }

    fn exprs(&self, values: &[ExprId]) -> String {
        list(values, ", ", |&value| self.expr(value))
    }

    fn arguments(&self, arguments: &[Argument]) -> String {
        list(arguments, ", ", |argument| {
            optional("", argument.label, |label| format!("{label}: "))
                + &passing(argument.passing)
                + &self.expr(argument.value)
        })
    }

    pub fn expr(&self, id: ExprId) -> String {
        use ExprKind::*;
        let of = |id: &ExprId| self.expr(*id);
        let qualifier = |ty: &Option<TypeRefId>| optional("", *ty, |ty| self.ty(ty) + ".");
        match &self.0.exprs[id].kind {
            Missing(parts) => format!("missing[{}]", self.exprs(parts)),
            Literal(literal) => print_literal(literal),
            Interpolated(parts) => format!("$[{}]", list(parts, " ", |part| self.part(part))),
            Name {
                name,
                type_arguments,
            } => format!("{name}{}", self.type_arguments(type_arguments)),
            Member {
                receiver,
                name,
                type_arguments,
                null_safe,
                ..
            } => {
                format!(
                    "{}{}.{name}{}",
                    of(receiver),
                    flag(*null_safe, "?"),
                    self.type_arguments(type_arguments)
                )
            }
            Type(ty) => format!("type[{}]", self.ty(*ty)),
            This(outer) => qualifier(outer) + "this",
            Super(outer) => qualifier(outer) + "super",
            Call { callee, arguments } => format!("{}({})", of(callee), self.arguments(arguments)),
            ChainedConstructor {
                to_base,
                outer,
                arguments,
            } => {
                let target = if *to_base { "super" } else { "this" };
                format!(
                    "{target}({}){}",
                    self.arguments(arguments),
                    self.maybe(" of ", *outer)
                )
            }
            New(new) => format!(
                "new{}({}){}{}{}",
                optional(" ", new.ty, |ty| self.ty(ty)),
                self.arguments(&new.arguments),
                self.maybe(" ", new.initializer),
                flag(new.anonymous_class.is_some(), " class"),
                self.maybe(" of ", new.outer),
            ),
            NewArray {
                ty,
                sizes,
                initializer,
            } => {
                format!(
                    "array{}({}){}",
                    optional(" ", *ty, |ty| self.ty(ty)),
                    self.exprs(sizes),
                    self.maybe(" ", *initializer)
                )
            }
            Initializer(items) => format!("{{{}}}", self.exprs(items)),
            Collection(items) => format!("collection[{}]", self.exprs(items)),
            AnonymousObject(members) => format!(
                "new {{{}}}",
                list(members, ", ", |(name, value)| format!(
                    "{name}: {}",
                    of(value)
                ))
            ),
            Tuple(items) => format!("({})", self.arguments(items)),
            Index {
                receiver,
                arguments,
                null_safe,
            } => {
                format!(
                    "{}{}[{}]",
                    self.maybe("", *receiver),
                    flag(*null_safe, "?"),
                    self.arguments(arguments)
                )
            }
            Unary { operator, operand } => format!("({operator:?} {})", of(operand)),
            Binary {
                operator,
                left,
                right,
            } => format!("({} {operator:?} {})", of(left), of(right)),
            Assign {
                operator,
                target,
                value,
            } => {
                format!(
                    "({} {}= {})",
                    of(target),
                    optional("", *operator, |operator| format!("{operator:?}")),
                    of(value)
                )
            }
            Conditional {
                condition,
                then,
                otherwise,
            } => format!("({} ? {} : {})", of(condition), of(then), of(otherwise)),
            Cast { ty, value } => format!("(cast {} {})", self.ty(*ty), of(value)),
            As { ty, value } => format!("({} as {})", of(value), self.ty(*ty)),
            Is { value, pattern } => format!("({} is {})", of(value), self.pattern(*pattern)),
            Declare(local) => self.local(*local),
            Lambda(lambda) => {
                let parameters =
                    self.parameters(&lambda.parameters) + flag(lambda.takes_any_parameters, "any");
                format!(
                    "({}|{parameters}| {})",
                    flag(lambda.is_async, "async "),
                    self.body(lambda.body)
                )
            }
            MethodReference { receiver, method } => format!("{}::{}", of(receiver), method.name),
            Switch { value, cases } => format!("({})", self.switch(*value, cases)),
            TypeOf(ty) => format!("typeof[{}]", self.ty(*ty)),
            SizeOf(ty) => format!("sizeof[{}]", self.ty(*ty)),
            Default(ty) => format!("default[{}]", optional("", *ty, |ty| self.ty(ty))),
            NameOf(value) => format!("nameof[{}]", of(value)),
            Range { start, end } => {
                format!("({}..{})", self.maybe("", *start), self.maybe("", *end))
            }
            With { value, initializer } => format!("({} with {})", of(value), of(initializer)),
            Query(clauses) => format!("({})", list(clauses, "; ", |clause| self.clause(clause))),
            Attribute(attribute) => self
                .attributes(std::slice::from_ref(attribute))
                .trim()
                .to_owned(),
        }
    }

    fn part(&self, part: &InterpolationPart) -> String {
        match part {
            InterpolationPart::Text(text) => format!("{text:?}"),
            InterpolationPart::Value {
                value,
                alignment,
                format,
            } => {
                self.expr(*value)
                    + &self.maybe(",", *alignment)
                    + &optional(":", format.as_deref(), String::from)
            }
        }
    }

    fn clause(&self, clause: &QueryClause) -> String {
        use QueryClause::*;
        match *clause {
            From { variable, source } => {
                format!("from {} in {}", self.local(variable), self.expr(source))
            }
            Let { variable, value } => {
                format!("let {} = {}", self.local(variable), self.expr(value))
            }
            Where(test) => format!("where {}", self.expr(test)),
            Join {
                variable,
                source,
                outer_key,
                inner_key,
                into,
            } => {
                let into = optional(" into ", into, |into| self.local(into));
                format!(
                    "join {} {}{into}",
                    self.local(variable),
                    self.exprs(&[source, outer_key, inner_key])
                )
            }
            OrderBy { key, descending } => format!(
                "order {}{}",
                self.expr(key),
                flag(descending, " descending")
            ),
            Select(value) => format!("select {}", self.expr(value)),
            Group { element, key } => format!("group {}", self.exprs(&[element, key])),
            Into(variable) => format!("into {}", self.local(variable)),
        }
    }

    fn patterns(&self, patterns: &[PatternId]) -> String {
        list(patterns, ", ", |&pattern| self.pattern(pattern))
    }

    fn pattern(&self, id: PatternId) -> String {
        let named = |local: &Option<LocalId>| {
            optional(" ", *local, |local| {
                self.0.locals[local].ident.name.to_owned()
            })
        };
        match &self.0.patterns[id] {
            Pattern::Discard => "_".to_owned(),
            Pattern::Constant(value) => format!("={}", self.expr(*value)),
            Pattern::Relational(operator, value) => format!("{operator:?} {}", self.expr(*value)),
            Pattern::Shape {
                ty,
                positional,
                properties,
                local,
                ..
            } => {
                let property = |(path, pattern): &(Box<[Ident]>, PatternId)| {
                    format!(
                        " {{{}: {}}}",
                        list(path, ".", |part| part.name.to_owned()),
                        self.pattern(*pattern)
                    )
                };
                ty.map_or("var".to_owned(), |ty| self.ty(ty))
                    + flag(
                        !positional.is_empty(),
                        &format!("({})", self.patterns(positional)),
                    )
                    + &list(properties, "", property)
                    + &named(local)
            }
            Pattern::List { items, local, .. } => {
                format!("[{}]{}", self.patterns(items), named(local))
            }
            Pattern::Not(inner) => format!("(not {})", self.pattern(*inner)),
            Pattern::And(left, right) => {
                format!("({} and {})", self.pattern(*left), self.pattern(*right))
            }
            Pattern::Or(left, right) => {
                format!("({} or {})", self.pattern(*left), self.pattern(*right))
            }
        }
    }

    fn switch(&self, value: ExprId, cases: &[SwitchCase]) -> String {
        let case = |case: &SwitchCase| {
            let labels = self.patterns(&case.patterns)
                + flag(case.is_default, "+default")
                + &self.maybe(" when ", case.guard);
            format!(
                " case {labels}{} {}",
                flag(case.falls_through, ":"),
                self.body(case.body)
            )
        };
        format!("switch {}{}", self.expr(value), list(cases, "", case))
    }

    fn stmts(&self, statements: &[StmtId]) -> String {
        list(statements, " ", |&statement| self.stmt(statement))
    }

    pub fn stmt(&self, id: StmtId) -> String {
        use StmtKind::*;
        let value = |id: &ExprId| self.expr(*id);
        let of = |id: &StmtId| self.stmt(*id);
        match &self.0.stmts[id].kind {
            Block(statements) => format!("{{{}}}", self.stmts(statements)),
            Expression(expression) => value(expression) + ";",
            Variables {
                variables,
                disposed,
            } => {
                let variables = list(variables, ", ", |(local, value)| {
                    self.local(*local) + &self.maybe(" = ", *value)
                });
                format!("{}{variables};", flag(*disposed, "using "))
            }
            LocalType(declared) => format!("class {};", self.0.types[*declared].ident.name),
            LocalFunction(function) => self.method(*function),
            If {
                condition,
                then,
                otherwise,
            } => {
                format!(
                    "if {} {}{}",
                    value(condition),
                    of(then),
                    optional(" else ", otherwise.as_ref(), of)
                )
            }
            While { condition, body } => format!("while {} {}", value(condition), of(body)),
            DoWhile { body, condition } => format!("do {} while {};", of(body), value(condition)),
            For {
                setup,
                condition,
                steps,
                body,
            } => {
                format!(
                    "for [{}] [{}] [{}] {}",
                    self.stmts(setup),
                    self.maybe("", *condition),
                    self.exprs(steps),
                    of(body)
                )
            }
            ForEach {
                variable,
                source,
                body,
                is_await,
            } => {
                format!(
                    "{}each {} in {} {}",
                    flag(*is_await, "await "),
                    value(variable),
                    value(source),
                    of(body)
                )
            }
            Switch { value, cases } => self.switch(*value, cases),
            Return(result) => format!("return{};", self.maybe(" ", *result)),
            Yield(result) => format!("yield {};", value(result)),
            YieldReturn(result) => format!("yield return {};", value(result)),
            YieldBreak => "yield break;".to_owned(),
            Break(label) => format!("break{};", optional(" ", *label, String::from)),
            Continue(label) => format!("continue{};", optional(" ", *label, String::from)),
            Goto(label) => format!("goto {label};"),
            GotoCase(case) => format!("goto case{};", self.maybe(" ", *case)),
            Labeled { label, body } => format!("{label}: {}", of(body)),
            Throw(thrown) => format!("throw{};", self.maybe(" ", *thrown)),
            Try {
                resources,
                body,
                catches,
                finally,
            } => {
                let catch = |catch: &Catch| {
                    let caught = catch
                        .local
                        .map(|local| self.local(local))
                        .or(catch.ty.map(|ty| self.ty(ty)));
                    format!(
                        " catch ({}){} {}",
                        caught.unwrap_or_default(),
                        self.maybe(" when ", catch.filter),
                        of(&catch.body)
                    )
                };
                format!(
                    "try [{}] {}{}{}",
                    self.stmts(resources),
                    of(body),
                    list(catches, "", catch),
                    optional(" finally ", finally.as_ref(), of)
                )
            }
            Lock {
                value: guarded,
                body,
            } => format!("lock {} {}", value(guarded), of(body)),
            Assert { condition, message } => format!(
                "assert {}{};",
                value(condition),
                self.maybe(" : ", *message)
            ),
            Checked { is_checked, body } => {
                format!("{}checked {}", flag(!is_checked, "un"), of(body))
            }
        }
    }
}

fn print_literal(literal: &Literal) -> String {
    match literal {
        Literal::Null => "null".to_owned(),
        Literal::Bool(value) => value.to_string(),
        Literal::Char(unit) => format!("char{unit}"),
        Literal::Integer(value, Primitive::I32) => value.to_string(),
        Literal::Integer(value, ty) => format!("{value}{ty:?}"),
        Literal::Real(digits, ty) => format!("{digits}{ty:?}"),
        Literal::String(text) => format!("{text:?}"),
    }
}
