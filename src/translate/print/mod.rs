//! Prints the tree as Java or C#.

mod declaration;
mod expression;
mod functions;
mod imports;
mod statement;

use std::collections::BTreeSet;

pub use imports::Declared;

use super::Target;
use super::tree::{Comment, CommentStyle, File, Origin, Type, TypeName};
use crate::base::{Name, Set};
use crate::facts::Place;

const WIDTH: usize = 120;
const INDENT: &str = "    ";

pub struct Printed<'f> {
    pub text: String,
    /// Where each line came from.
    pub lines: Vec<Option<Place>>,
    pub members: Vec<PrintedMember<'f>>,
    /// The top-level types that it names.
    pub mentions: BTreeSet<TypeName>,
}

pub struct PrintedMember<'f> {
    pub origin: &'f Origin,
    pub is_type: bool,
    /// The first and the last.
    pub lines: [u32; 2],
}

pub fn file<'f>(file: &'f File, declared: &Declared, target: Target) -> Printed<'f> {
    let body = |qualified| {
        let mut printer = Printer::new(file, target, qualified);
        printer.member(&file.declaration);
        printer.end_line();
        printer
    };
    // Only printing tells which types a file names, and few files name two alike.
    let mut printer = body(Set::default());
    let clashing = imports::clashing(
        file,
        &printer.mentions,
        &printer.values_named,
        declared,
        target,
    );
    if !clashing.is_empty() {
        printer = body(clashing);
    }
    let mut head = Printer::new(file, target, Set::default());
    for comment in &file.header {
        head.comment(comment);
    }
    head.blank_line();
    for line in imports::lines(file, &printer.mentions, &printer.qualified, target) {
        match line.as_str() {
            "" => head.blank_line(),
            _ => head.line(&line),
        }
    }
    head.blank_line();
    for member in &mut printer.members {
        member.lines = member.lines.map(|line| line + head.lines.len() as u32);
    }
    head.lines.extend(printer.lines);
    Printed {
        text: head.out + &printer.out,
        lines: head.lines,
        members: printer.members,
        mentions: printer.mentions.into_iter().collect(),
    }
}

struct Printer<'f> {
    file: &'f File,
    target: Target,
    out: String,
    /// Where the current line starts in `out`.
    line_start: usize,
    depth: usize,
    /// Set while code is tried on one line. It turns true once that has failed.
    overflow: Option<bool>,
    place: Option<Place>,
    lines: Vec<Option<Place>>,
    members: Vec<PrintedMember<'f>>,
    /// The types around the current code, outermost first.
    enclosing: Vec<&'f str>,
    mentions: Set<TypeName>,
    /// The types that stand where a variable could.
    values_named: Set<TypeName>,
    qualified: Set<TypeName>,
    explicit_interface: Option<&'f Type>,
    /// An interpolated string is being printed, and its holes stay on one line.
    is_unbroken: bool,
    /// In C#, the names of the file's fields, properties and methods.
    member_names: Set<&'f str>,
}

impl<'f> Printer<'f> {
    fn new(file: &'f File, target: Target, qualified: Set<TypeName>) -> Self {
        Self {
            file,
            target,
            out: String::new(),
            line_start: 0,
            depth: 0,
            overflow: None,
            place: None,
            lines: Vec::new(),
            members: Vec::new(),
            enclosing: Vec::new(),
            mentions: Set::default(),
            values_named: Set::default(),
            explicit_interface: None,
            is_unbroken: false,
            member_names: if target == Target::CSharp {
                imports::member_names(file)
            } else {
                Set::default()
            },
            qualified,
        }
    }

    fn is_java(&self) -> bool {
        self.target == Target::Java
    }

    fn is_at_line_start(&self) -> bool {
        self.out.len() == self.line_start
    }

    fn write(&mut self, text: &str) {
        if self.is_at_line_start() {
            self.out.extend(std::iter::repeat_n(INDENT, self.depth));
        }
        self.out.push_str(text);
        if self.overflow.is_some() && !self.is_unbroken && self.out.len() - self.line_start >= WIDTH
        {
            self.overflow = Some(true);
        }
    }

    fn end_line(&mut self) {
        if self.overflow.is_some() {
            self.overflow = Some(true);
        } else if !self.is_at_line_start() {
            self.out.truncate(self.out.trim_end_matches(' ').len());
            self.new_line();
        }
    }

    fn new_line(&mut self) {
        self.out.push('\n');
        self.line_start = self.out.len();
        self.lines.push(self.place);
    }

    fn line(&mut self, text: &str) {
        self.write(text);
        self.end_line();
    }

    /// Never two in a row, nor one at the start of a file or block.
    fn blank_line(&mut self) {
        self.end_line();
        if !self.out.is_empty()
            && !["\n\n", "{\n", ":\n"]
                .iter()
                .any(|end| self.out.ends_with(end))
        {
            self.new_line();
        }
    }

    fn drop_blank_line(&mut self) {
        if self.out.ends_with("\n\n") {
            self.out.pop();
            self.lines.pop();
            self.line_start = self.out.len();
        }
    }

    /// Prints on the current line if all of it fits there, and otherwise prints nothing.
    fn fits(&mut self, print: impl FnOnce(&mut Self)) -> bool {
        if self.overflow.is_some() {
            print(self);
            return true;
        }
        let start = self.out.len();
        self.overflow = Some(false);
        print(self);
        let overflowed = self.overflow.take() == Some(true);
        if overflowed {
            self.out.truncate(start);
        }
        !overflowed
    }

    fn indented(&mut self, levels: usize, print: impl FnOnce(&mut Self)) {
        self.depth += levels;
        print(self);
        self.depth -= levels;
    }

    /// For the later lines of one statement.
    fn continued(&mut self, print: impl FnOnce(&mut Self)) {
        self.indented(if self.is_java() { 2 } else { 1 }, print);
    }

    /// Leaves the line of the closing brace open.
    fn braces(&mut self, print: impl FnOnce(&mut Self)) {
        if self.overflow.is_some() {
            return self.end_line();
        }
        match self.target {
            Target::Java if !self.is_at_line_start() && !self.out.ends_with(' ') => self.write(" "),
            Target::Java => {}
            Target::CSharp => self.end_line(),
        }
        self.line("{");
        let place = self.place;
        self.indented(1, print);
        self.end_line();
        self.drop_blank_line();
        self.place = place;
        self.write("}");
    }

    fn separated<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        separator: &str,
        mut print: impl FnMut(&mut Self, T),
    ) {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.write(separator);
            }
            print(self, item);
        }
    }

    fn comment(&mut self, comment: &Comment) {
        // Java reads `\u` as an escape even in a comment.
        let is_java = self.is_java();
        let mut lines = comment.lines.iter().map(|line| {
            let line = line.replace(['\u{85}', '\u{2028}', '\u{2029}'], " ");
            if is_java {
                line.replace("\\u", "\\ u")
            } else {
                line
            }
        });
        let (opening, margin) = match comment.style {
            CommentStyle::Trailing => {
                self.reopen_line();
                self.write(if self.is_at_line_start() { "//" } else { " //" });
                return self.line(&lines.next().unwrap_or_default());
            }
            CommentStyle::Line => ("", "//"),
            CommentStyle::Doc if !is_java => ("", "///"),
            CommentStyle::Doc => ("/**", " *"),
            CommentStyle::Block => ("/*", " *"),
        };
        if opening.is_empty() {
            return lines.for_each(|line| self.line(&format!("{margin}{line}")));
        }
        let lines: Vec<String> = lines.map(|line| line.replace("*/", "* /")).collect();
        if let [only] = &lines[..] {
            return self.line(&format!("{opening} {} */", only.trim()));
        }
        self.line(opening);
        for line in lines {
            self.line(&format!(
                "{margin}{}{line}",
                if line.starts_with('/') { " " } else { "" }
            ));
        }
        self.line(" */");
    }

    /// Goes back to the end of the line before.
    fn reopen_line(&mut self) {
        if self.is_at_line_start() && self.out.ends_with('\n') && !self.out.ends_with("\n\n") {
            self.out.pop();
            self.place = self.lines.pop().flatten();
            self.line_start = self.out.rfind('\n').map_or(0, |end| end + 1);
        }
    }

    fn ty(&mut self, ty: &Type) {
        match ty {
            Type::Word(word) => self.write(word),
            Type::Named(name, arguments) => {
                self.type_name(*name);
                self.type_arguments(arguments);
            }
            Type::Array(inner) | Type::Nullable(inner) => {
                self.ty(inner);
                self.write(if matches!(ty, Type::Array(_)) {
                    "[]"
                } else {
                    "?"
                });
            }
            Type::Wildcard(direction, bound) => {
                self.write(&format!("? {direction} "));
                self.ty(bound);
            }
            Type::Inside(outer, name, arguments) => {
                self.ty(outer);
                self.write(if outer.is_word("") { "" } else { "." });
                self.write(name);
                self.type_arguments(arguments);
            }
        }
    }

    fn type_arguments(&mut self, arguments: &[Type]) {
        if !arguments.is_empty() {
            self.write("<");
            self.separated(arguments, ", ", Self::ty);
            self.write(">");
        }
    }

    fn mention(&mut self, name: TypeName) -> TypeName {
        let is_nested = name.path.contains('.');
        let outermost = if is_nested {
            TypeName {
                path: Name::from(name.outermost()),
                ..name
            }
        } else {
            name
        };
        self.mentions.insert(outermost);
        outermost
    }

    fn type_name(&mut self, name: TypeName) {
        let outermost = self.mention(name);
        if self.qualified.contains(&outermost) {
            self.write(if self.is_java() { "" } else { "global::" });
            self.write(&name.namespace);
            self.write(if name.namespace.is_empty() { "" } else { "." });
            return self.write(&name.path);
        }
        // A type that is declared directly in one of those around needs no qualifier.
        let mut path = name.path.as_str();
        if name.namespace == self.file.namespace {
            for outer in &self.enclosing {
                match path
                    .strip_prefix(outer)
                    .and_then(|rest| rest.strip_prefix('.'))
                {
                    Some(rest)
                        if !self
                            .member_names
                            .contains(rest.split('.').next().unwrap_or(rest)) =>
                    {
                        path = rest
                    }
                    _ => break,
                }
            }
        }
        self.write(path);
    }
}
