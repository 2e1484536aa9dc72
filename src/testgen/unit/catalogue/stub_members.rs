//! Writes a stub's methods and properties.

use heck::{ToLowerCamelCase, ToUpperCamelCase};

use super::Builder;
use super::stubs::Draft;
use crate::base::{Name, Set};
use crate::ir::{FieldKind, MethodKind, Modifiers, Passing};
use crate::resolve::{MethodId, Ty, TypeVar};
use crate::testgen::unit::chains::member_key;

/// Any other method with a result is a question, and a test should not care how often that is asked.
const COMMANDS: [&str; 14] = [
    "insert", "save", "update", "add", "delete", "create", "remove", "send", "execute", "put",
    "write", "store", "post", "merge",
];

const MOST_METHODS: usize = 250;

impl Builder<'_> {
    pub(super) fn write_members(
        &mut self,
        ty: &Ty,
        is_delegate: bool,
        draft: &mut Draft,
    ) -> Option<()> {
        let (subject, program, id) = (self.subject, self.subject.program, ty.id()?);
        let mut written = Set::default();
        for owner in
            subject
                .code
                .supertypes(ty)
                .iter()
                .take(if is_delegate { 1 } else { usize::MAX })
        {
            let mut is_needed = |method: MethodId| {
                let decl = program.method(method);
                let parameters = program
                    .signature(method)
                    .parameters
                    .iter()
                    .map(|it| program.erase(&program.substitute_owner(it, owner)));
                // C# implements each interface's member on its own.
                let scope = (!subject.is_java() && program.is_interface(id)).then(|| owner.clone());
                let is_first =
                    written.insert((scope, decl.ident.name, parameters.collect::<Vec<_>>()));
                let is_inherited = program.is_interface(id)
                    && matches!(decl.ident.name.as_str(), "equals" | "hashCode" | "toString");
                is_first && !is_inherited && decl.modifiers.contains(Modifiers::ABSTRACT)
                    || is_delegate && decl.ident.name == "Invoke"
            };
            if program.is_root(owner) {
                continue;
            }
            let mut methods = Vec::from_iter(subject.code.own_methods(owner.id()?));
            methods.retain(|&method| is_needed(method));
            let explicit = (!subject.is_java() && program.is_interface(id))
                .then(|| self.text_of(owner))
                .flatten()
                .map(|(text, _)| text + ".");
            let prefix = |method: MethodId| match &explicit {
                Some(_) => "",
                None if is_delegate || subject.is_java() => "public ",
                None if program.method(method).modifiers.contains(Modifiers::PUBLIC) => {
                    "public override "
                }
                None if program
                    .method(method)
                    .modifiers
                    .contains(Modifiers::PROTECTED) =>
                {
                    "protected override "
                }
                None => "internal override ",
            };
            let qualifier = explicit.as_deref().unwrap_or_default();
            for &method in methods
                .iter()
                .filter(|&&it| program.method(it).kind == MethodKind::Ordinary)
            {
                let member = self.stub_method(method, owner, qualifier, draft)?;
                draft.members.push(format!(
                    "{}{}{member}",
                    subject.spell("@Override\n", ""),
                    prefix(method)
                ));
            }
            for field in subject.code.fields(owner.id()?) {
                let decl = program.field(field);
                let accessor = |it: Option<_>| {
                    it.map(|it| field.accessor(it))
                        .filter(|it| methods.contains(it))
                };
                let (getter, setter) = (accessor(decl.getter), accessor(decl.setter));
                let Some(first) = getter.or(setter) else {
                    continue;
                };
                let value = program.substitute_owner(program.field_type(field), owner);
                let (name, text) = (decl.ident.name, self.text_of(&value)?.0);
                let head = match decl.kind {
                    FieldKind::Event => {
                        draft.members.push(format!(
                            "{}event {text} {qualifier}{name} {{ add {{ }} remove {{ }} }}",
                            prefix(first)
                        ));
                        continue;
                    }
                    FieldKind::Indexer => {
                        format!("this[{}]", self.parameter_list(getter?, owner)?.0)
                    }
                    _ => name.to_string(),
                };
                let answer = self.answer(name, &value, draft)?;
                let set = if answer.starts_with("default(") {
                    String::new()
                } else {
                    format!("{answer} = value; ")
                };
                let accessors = [
                    getter.map(|_| format!("get {{ return {answer}; }} ")),
                    setter.map(|_| format!("set {{ {set}}} ")),
                ];
                draft.members.push(format!(
                    "{}{text} {qualifier}{head} {{ {}}}",
                    prefix(first),
                    String::from_iter(accessors.into_iter().flatten())
                ));
            }
        }
        (draft.members.len() <= MOST_METHODS).then_some(())
    }

    /// Java overrides a generic method by its erasure. C# needs the variables, which are named by their places.
    fn declared_text(&self, method: MethodId, ty: &Ty, owner: &Ty) -> Option<String> {
        let program = self.subject.program;
        let ty = program.substitute_owner(ty, owner);
        let is_raw =
            owner.arguments().is_empty() && !program.self_type(method.owner).arguments().is_empty();
        match &ty {
            Ty::Void => Some("void".to_owned()),
            _ if self.subject.is_java()
                && (is_raw || !program.method(method).type_parameters.is_empty()) =>
            {
                Some(self.text_of(&program.erase(&ty))?.0)
            }
            Ty::Var(TypeVar::OfMethod(_, at)) => Some(format!("T{at}")),
            Ty::Array(element, 1) if ty.has_variables() => {
                Some(self.declared_text(method, element, owner)? + "[]")
            }
            Ty::Named(id, arguments) if ty.has_variables() => {
                let arguments: Option<Vec<_>> = arguments
                    .iter()
                    .map(|it| self.declared_text(method, it, owner))
                    .collect();
                Some(format!(
                    "{}<{}>",
                    self.text_of(&Ty::plain(*id))?.0,
                    arguments?.join(", ")
                ))
            }
            _ => Some(self.text_of(&ty)?.0),
        }
    }

    /// As declared, and the names alone.
    pub(super) fn parameter_list(
        &self,
        method: MethodId,
        owner: &Ty,
    ) -> Option<(String, Vec<String>)> {
        let (subject, program) = (self.subject, self.subject.program);
        let (mut declared, mut names) = (Vec::new(), Vec::new());
        for (at, (ty, written)) in program
            .signature(method)
            .parameters
            .iter()
            .zip(&program.method(method).parameters)
            .enumerate()
        {
            let name = subject.code.parameter_name(method, at);
            let name = if program.is_source(method.owner) {
                crate::testgen::unit::print::identifier(&name)
            } else {
                format!("argument{}", at + 1)
            };
            let keyword = match written.passing {
                Passing::Value => "",
                Passing::Ref => "ref ",
                Passing::Out => "out ",
                Passing::In => "in ",
            };
            declared.push(format!(
                "{keyword}{} {name}",
                self.declared_text(method, ty, owner)?
            ));
            names.push(name);
        }
        Some((declared.join(", "), names))
    }

    fn field(
        &mut self,
        words: &str,
        ty: &Ty,
        method: Option<Name>,
        draft: &mut Draft,
    ) -> Option<String> {
        let ty = self.intern(ty)?;
        let mut name = self
            .subject
            .spell(words.to_lower_camel_case(), words.to_upper_camel_case());
        while draft
            .fields
            .iter()
            .any(|field| field.0 == name && field.1 != ty)
        {
            name += "2";
        }
        if draft.fields.iter().all(|field| field.0 != name) {
            draft.fields.push((name.clone(), ty, method));
        }
        Some(name)
    }

    /// What a member returns: a field, if the source ever asks for it.
    fn answer(&mut self, name: Name, ty: &Ty, draft: &mut Draft) -> Option<String> {
        let is_used = self.used_names.contains(&member_key(&name)) && !ty.has_variables();
        let field = is_used
            .then(|| self.field(&format!("{name} result"), ty, Some(name), draft))
            .flatten();
        field.or_else(|| match ty {
            _ if !self.subject.is_java() => Some(format!("default({})", self.text_of(ty)?.0)),
            _ if *ty == Ty::BOOL => Some("false".to_owned()),
            Ty::Primitive(_) => Some("0".to_owned()),
            _ => Some("null".to_owned()),
        })
    }

    fn stub_method(
        &mut self,
        method: MethodId,
        owner: &Ty,
        qualifier: &str,
        draft: &mut Draft,
    ) -> Option<String> {
        let (subject, program) = (self.subject, self.subject.program);
        let (decl, signature) = (program.method(method), program.signature(method));
        let (name, (declared, names)) = (decl.ident.name, self.parameter_list(method, owner)?);
        let (returns, returns_text) = (
            program.substitute_owner(&signature.returns, owner),
            self.declared_text(method, &signature.returns, owner)?,
        );
        let mut lines = Vec::new();
        for (at, _) in decl
            .parameters
            .iter()
            .enumerate()
            .filter(|(_, it)| it.passing == Passing::Out)
        {
            lines.push(format!(
                "{} = default({});",
                names[at],
                self.declared_text(method, &signature.parameters[at], owner)?
            ));
        }
        let is_command = returns == Ty::Void
            || COMMANDS
                .iter()
                .any(|start| name.to_lowercase().starts_with(start));
        if is_command && self.used_names.contains(&member_key(&name)) {
            let arguments: String = names
                .iter()
                .map(|it| {
                    format!(
                        ", {}{it}",
                        if names.len() == 1 && declared.contains("[]") {
                            subject.spell("(Object) ", "(object) ")
                        } else {
                            ""
                        }
                    )
                })
                .collect();
            let record = subject.spell(
                "this.calls.add(«bridge.support.Fixtures».call",
                "Calls.Add(«BridgeSupport.Fixtures».Call",
            );
            lines.push(format!("{record}(\"{name}\"{arguments}));"));
            draft.records_calls = true;
            for (ty, argument) in signature.parameters.iter().zip(&names) {
                let ty = program.substitute_owner(ty, owner);
                if ty.id().is_some_and(|id| program.is_source(id))
                    && !program.is_enum(&ty)
                    && let Some(field) = self.field(&format!("{name} {argument}"), &ty, None, draft)
                {
                    lines.push(format!("this.{field} = {argument};"));
                }
            }
        }
        if returns != Ty::Void {
            let is_open = returns.has_variables() && !subject.is_java();
            lines.push(format!(
                "return {};",
                if is_open {
                    format!("default({returns_text})")
                } else {
                    self.answer(name, &returns, draft)?
                }
            ));
        }
        let variables: Vec<String> = (0..subject.spell(0, decl.type_parameters.len()))
            .map(|at| format!("T{at}"))
            .collect();
        let variables = if variables.is_empty() {
            String::new()
        } else {
            format!("<{}>", variables.join(", "))
        };
        let body: String = lines.iter().map(|line| format!("    {line}\n")).collect();
        Some(format!(
            "{returns_text} {qualifier}{name}{variables}({declared}){}{{\n{body}}}",
            subject.spell(" ", "\n")
        ))
    }
}
