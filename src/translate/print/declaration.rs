//! Types and their members.

use super::{PrintedMember, Printer};
use crate::facts::Place;
use crate::translate::tree::{
    Accessor, CommentStyle, Expr, Fragment, Member, MemberKind, Method, Parameter, Stmt, StmtKind,
    Type, TypeBody, TypeParameter,
};

impl<'f> Printer<'f> {
    pub(super) fn members(&mut self, members: &'f [Member]) {
        let is_terse = |member: &Member| {
            let has_heading = !member.attributes.is_empty()
                || member
                    .comments
                    .iter()
                    .any(|comment| comment.style != CommentStyle::Trailing);
            let is_variable = match &member.kind {
                MemberKind::Field { .. } | MemberKind::Constant { .. } => true,
                MemberKind::Property { accessors, .. } => {
                    accessors.iter().all(|accessor| accessor.body.is_none())
                }
                _ => false,
            };
            is_variable && !has_heading
        };
        for (index, member) in members.iter().enumerate() {
            let is_like_previous = |previous: &Member| {
                is_terse(previous)
                    && std::mem::discriminant(&previous.kind)
                        == std::mem::discriminant(&member.kind)
            };
            if !is_terse(member) || !members[..index].last().is_some_and(is_like_previous) {
                self.blank_line();
            }
            let ending = match (&member.kind, members.get(index + 1).map(|next| &next.kind)) {
                (MemberKind::Constant { .. }, Some(MemberKind::Constant { .. })) => ",",
                (MemberKind::Constant { .. }, Some(_)) => ";",
                _ => "",
            };
            self.member_ending_with(member, ending);
        }
    }

    pub(super) fn member(&mut self, member: &'f Member) {
        self.member_ending_with(member, "");
    }

    fn member_ending_with(&mut self, member: &'f Member, ending: &str) {
        let (first, index) = (self.lines.len() as u32 + 1, self.members.len());
        if let Some(origin) = &member.origin {
            self.place = Some(Place {
                file: origin.file,
                line: origin.first_line,
            });
            let is_type = matches!(member.kind, MemberKind::Type(_));
            self.members.push(PrintedMember {
                origin,
                is_type,
                lines: [first; 2],
            });
        }
        let comments = |is_trailing| {
            member
                .comments
                .iter()
                .filter(move |comment| (comment.style == CommentStyle::Trailing) == is_trailing)
        };
        comments(false).for_each(|comment| self.comment(comment));
        for attribute in &member.attributes {
            self.write(if self.is_java() { "@" } else { "[" });
            self.expression(attribute);
            self.line(if self.is_java() { "" } else { "]" });
        }
        for modifier in &member.modifiers {
            self.write(modifier);
            self.write(" ");
        }
        self.declaration(member);
        self.line(ending);
        comments(true).for_each(|comment| self.comment(comment));
        if member.origin.is_some() {
            self.members[index].lines[1] = self.lines.len() as u32;
        }
    }

    fn declaration(&mut self, member: &'f Member) {
        let name = &member.name;
        self.explicit_interface = member.explicit_interface.as_ref();
        match &member.kind {
            MemberKind::Type(body) => self.type_declaration(name, body),
            MemberKind::Field { ty, value } => {
                self.typed_name(ty, name);
                self.initial_value(Some(ty), value.as_ref());
                self.write(";");
            }
            MemberKind::Constant {
                arguments,
                members,
                value,
            } => {
                self.write(name);
                if !arguments.is_empty() {
                    self.arguments(["(", ")"], arguments);
                }
                if !members.is_empty() {
                    self.braces(|printer| printer.members(members));
                }
                self.initial_value(None, value.as_ref());
            }
            MemberKind::Method(method) => self.method(name, method),
            MemberKind::Property {
                ty,
                parameters,
                accessors,
                value,
            } => {
                self.typed_name(ty, name);
                if !parameters.is_empty() {
                    self.parameters(["[", "]"], parameters);
                }
                self.accessors(accessors, value.is_some());
                self.initial_value(Some(ty), value.as_ref());
                self.write(if value.is_some() { ";" } else { "" });
            }
            MemberKind::Initializer(body) => self.block(body),
            MemberKind::Verbatim(fragments) => {
                for fragment in fragments {
                    match fragment {
                        Fragment::Text(text) => self.write(text),
                        Fragment::Code(code) => self.expression(code),
                    }
                }
            }
        }
    }

    fn typed_name(&mut self, ty: &Type, name: &str) {
        self.ty(ty);
        self.write(" ");
        if let Some(interface) = self.explicit_interface.take() {
            self.ty(interface);
            self.write(".");
        }
        self.write(name);
    }

    fn type_declaration(&mut self, name: &'f str, body: &'f TypeBody) {
        self.write(&format!("{} {name}", body.keyword));
        self.type_parameters(&body.type_parameters);
        if let Some(components) = &body.components {
            self.parameters(["(", ")"], components);
        }
        if self.is_java() {
            self.supertypes(" extends ", body.base.iter().collect());
            let word = if body.keyword == "interface" {
                " extends "
            } else {
                " implements "
            };
            self.supertypes(word, body.interfaces.iter().collect());
        } else {
            self.supertypes(" : ", body.base.iter().collect());
            if !body.base_arguments.is_empty() {
                self.arguments(["(", ")"], &body.base_arguments);
            }
            let separator = if body.base.is_some() { ", " } else { " : " };
            self.supertypes(separator, body.interfaces.iter().collect());
        }
        self.constraints(&body.type_parameters);
        // In C#, `Box.Inner` is not inside `Box<T>`.
        let is_other_type = !self.is_java() && !body.type_parameters.is_empty();
        self.enclosing.push(if is_other_type { "" } else { name });
        self.braces(|printer| {
            let lacks_constants = body
                .members
                .first()
                .is_some_and(|first| !matches!(first.kind, MemberKind::Constant { .. }));
            if body.keyword == "enum" && lacks_constants {
                printer.line(";");
            }
            printer.members(&body.members);
        });
        self.enclosing.pop();
    }

    fn supertypes(&mut self, word: &str, types: Vec<&Type>) {
        self.write(if types.is_empty() { "" } else { word });
        self.separated(types, ", ", Self::ty);
    }

    fn type_parameters(&mut self, parameters: &[TypeParameter]) {
        if parameters.is_empty() {
            return;
        }
        self.write("<");
        self.separated(parameters, ", ", |printer, parameter| {
            printer.write(&parameter.name);
            if printer.is_java() && !parameter.bounds.is_empty() {
                printer.write(" extends ");
                printer.separated(&parameter.bounds, " & ", Self::ty);
            }
        });
        self.write(">");
    }

    fn constraints(&mut self, parameters: &[TypeParameter]) {
        if !self.is_java() {
            for parameter in parameters {
                let name = parameter.name.rsplit(' ').next().unwrap_or_default();
                self.supertypes(
                    &format!(" where {name} : "),
                    parameter.bounds.iter().collect(),
                );
            }
        }
    }

    fn method(&mut self, name: &str, method: &'f Method) {
        if self.is_java() && !method.type_parameters.is_empty() {
            self.type_parameters(&method.type_parameters);
            self.write(" ");
        }
        match &method.returns {
            Some(returns) => self.typed_name(returns, name),
            None => self.write(name),
        }
        self.type_parameters(if self.is_java() {
            &[]
        } else {
            &method.type_parameters
        });
        self.parameters(["(", ")"], &method.parameters);
        self.constraints(&method.type_parameters);
        if let Some(chained) = method.chained.as_ref().filter(|_| !self.is_java()) {
            self.write(" : ");
            self.expression(chained);
        }
        let Some(body) = &method.body else {
            return self.write(";");
        };
        self.braces(|printer| {
            if let Some(chained) = method.chained.as_ref().filter(|_| printer.is_java()) {
                printer.expression(chained);
                printer.line(";");
            }
            printer.statements(body);
        });
    }

    fn parameters(&mut self, [open, close]: [&str; 2], parameters: &'f [Parameter]) {
        self.write(open);
        for (index, parameter) in parameters.iter().enumerate() {
            self.write(if index > 0 { ", " } else { "" });
            if !self.fits(|printer| printer.parameter(parameter)) {
                self.end_line();
                self.continued(|printer| printer.parameter(parameter));
            }
        }
        self.write(close);
    }

    fn parameter(&mut self, parameter: &'f Parameter) {
        for attribute in &parameter.attributes {
            self.write("@");
            self.expression(attribute);
            self.write(" ");
        }
        let modifier = (parameter.is_variadic && !self.is_java())
            .then_some("params")
            .or(parameter.modifier);
        modifier
            .iter()
            .for_each(|modifier| self.write(&format!("{modifier} ")));
        match &parameter.ty {
            Type::Array(element) if parameter.is_variadic && self.is_java() => {
                self.ty(element);
                self.write(&format!("... {}", parameter.name));
            }
            ty => self.typed_name(ty, &parameter.name),
        }
    }

    fn accessors(&mut self, accessors: &'f [Accessor], has_initializer: bool) {
        let only_value = |accessor: &'f Accessor| -> Option<&'f Expr> {
            match accessor.body.as_deref()? {
                [
                    Stmt {
                        kind: StmtKind::Return(Some(only)) | StmtKind::Expr(only),
                        ..
                    },
                ] => Some(only),
                _ => None,
            }
        };
        match accessors {
            [getter]
                if !has_initializer && getter.words == "get" && only_value(getter).is_some() =>
            {
                self.jump(" =>", only_value(getter))
            }
            _ if accessors.iter().all(|accessor| accessor.body.is_none()) => {
                self.write(" {");
                accessors
                    .iter()
                    .for_each(|accessor| self.write(&format!(" {};", accessor.words)));
                self.write(" }");
            }
            _ => self.braces(|printer| {
                for accessor in accessors {
                    printer.write(&accessor.words);
                    match (only_value(accessor), &accessor.body) {
                        (Some(value), _) => printer.jump(" =>", Some(value)),
                        (None, Some(body)) => printer.block(body),
                        (None, None) => printer.write(";"),
                    }
                    printer.end_line();
                }
            }),
        }
    }
}
