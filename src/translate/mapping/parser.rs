//! Parses a template to the tree. An operand becomes a [`Expr::Name`] that starts with `$`, and a type
//! variable a [`Type::Word`] that does.

use super::Mappings;
use super::file::MapFile;
use super::reader::{Parsed, Reader};
use crate::translate::tree::{Expr, Fragment, Precedence, Stmt, Type};

const KEYWORD_TYPES: &str = "boolean bool byte sbyte char short ushort int uint long ulong float double decimal string object void var";

/// What `java.lang` and `System` supply to templates without an import.
const CORE_TYPES: [&str; 2] = [
    "Object String StringBuilder CharSequence Math StrictMath System Boolean Character Byte Short Integer Long Float Double \
     Number Void Class Enum Iterable Comparable Runnable Thread ThreadLocal AutoCloseable Cloneable Throwable Error Exception \
     RuntimeException AssertionError ArithmeticException ArrayIndexOutOfBoundsException ClassCastException \
     IllegalArgumentException IllegalStateException IndexOutOfBoundsException NullPointerException NumberFormatException \
     UnsupportedOperationException StackOverflowError OutOfMemoryError Override Deprecated Runtime",
    "Object String Math Console Convert Array Enum Type Environment Action Func Predicate Comparison Exception Char Int32 \
     Int64 Double IComparable IDisposable IEquatable StringComparison StringComparer BitConverter DateTime TimeSpan Guid \
     HashCode ArgumentException ArgumentNullException ArgumentOutOfRangeException ArithmeticException \
     DivideByZeroException FormatException IndexOutOfRangeException InvalidCastException InvalidOperationException \
     NotSupportedException NullReferenceException OverflowException Obsolete",
];

/// The longer first, where one starts another.
const OPERATORS: [&str; 35] = [
    "??=",
    ">>>",
    "<<=",
    "is not",
    "instanceof",
    "is",
    "as",
    "??",
    "||",
    "&&",
    "==",
    "!=",
    "<=",
    ">=",
    "<<",
    ">>",
    "+=",
    "-=",
    "*=",
    "/=",
    "|=",
    "&=",
    "^=",
    "or",
    "and",
    "|",
    "^",
    "&",
    "<",
    ">",
    "+",
    "-",
    "*",
    "/",
    "%",
];

pub struct Parser<'m> {
    pub mappings: &'m Mappings,
    pub file: &'m MapFile,
}

impl Parser<'_> {
    fn named_type(&self, name: &str) -> Option<Type> {
        let target = self.mappings.target;
        let is_in = |list: &str| list.split(' ').any(|known| known == name);
        match self.file.imports.get(name) {
            Some(imported) => Some(Type::Named(*imported, Vec::new())),
            None if self.mappings.support.contains_key(name) => Some(target.support(name)),
            None if is_in(KEYWORD_TYPES) => Some(Type::word(name)),
            None => is_in(CORE_TYPES[target as usize])
                .then(|| Type::named(["java.lang", "System"][target as usize], name)),
        }
    }

    pub(super) fn fragments(&self, reader: &mut Reader) -> Parsed<Vec<Fragment>> {
        let mut fragments = Vec::new();
        while let Some(next) = reader.ahead().chars().next() {
            let mut text = String::from(if reader.rest.starts_with(' ') {
                " "
            } else {
                ""
            });
            let is_member =
                matches!(fragments.last(), Some(Fragment::Text(before)) if before.ends_with('.'));
            let mut code = None;
            match next {
                '$' => code = Some(Type::word(&self.placeholder(reader)?)),
                '"' | '\'' => text += reader.quoted()?,
                _ => match reader.word() {
                    Ok(word) if let Some(ty) = self.named_type(word).filter(|_| !is_member) => {
                        code = Some(ty)
                    }
                    Ok(word) => text += word,
                    Err(_) => text += reader.take(next.len_utf8()),
                },
            }
            fragments.push(Fragment::Text(text));
            fragments.extend(code.map(|ty| Fragment::Code(ty.into())));
        }
        Ok(fragments)
    }

    fn placeholder(&self, reader: &mut Reader) -> Parsed<String> {
        reader.expect("$")?;
        if !reader.eat("{") {
            let name = reader.word()?;
            return Ok(format!(
                "${name}{}",
                if reader.eat("...") { ":..." } else { "" }
            ));
        }
        let name = reader.word()?;
        let form = if reader.eat(":") { reader.word()? } else { "" };
        reader.expect("}")?;
        Ok(format!("${name}:{form}"))
    }

    /// With `is_certain`, a dot can only lead to a nested type.
    pub(super) fn ty(&self, reader: &mut Reader, is_certain: bool) -> Parsed<Type> {
        if reader.eat("?") {
            return Ok(
                match ["extends", "super"]
                    .into_iter()
                    .find(|word| reader.eat(word))
                {
                    Some(direction) => Type::Wildcard(direction, Box::new(self.ty(reader, true)?)),
                    None => Type::word("?"),
                },
            );
        }
        let mut ty = match reader.sees("$") {
            true => match self.placeholder(reader)? {
                name if name[1..].starts_with(char::is_uppercase) => Type::word(&name),
                _ => return reader.expected("a type"),
            },
            false => {
                let name = reader.word()?;
                self.named_type(name)
                    .ok_or_else(|| format!("{name} is not imported"))?
            }
        };
        while let (true, Type::Named(outer, _)) = (is_certain, &ty)
            && reader
                .rest
                .strip_prefix('.')
                .is_some_and(|rest| rest.starts_with(char::is_uppercase))
        {
            reader.take(1);
            ty = Type::named(
                &outer.namespace,
                &format!("{}.{}", outer.path, reader.word()?),
            );
        }
        if reader.rest.starts_with('<') {
            ty = ty.of(self.type_arguments(reader)?);
        }
        loop {
            ty = match () {
                _ if reader.eat("[]") => ty.array(),
                _ if reader.rest.starts_with('?') && reader.eat("?") => {
                    Type::Nullable(Box::new(ty))
                }
                _ => return Ok(ty),
            };
        }
    }

    fn type_arguments(&self, reader: &mut Reader) -> Parsed<Vec<Type>> {
        reader.expect("<")?;
        let types = reader.list(">", |reader| self.ty(reader, true))?;
        Ok(if types.is_empty() {
            vec![Type::word("")]
        } else {
            types
        })
    }

    pub(super) fn expression(&self, reader: &mut Reader) -> Parsed<Expr> {
        reader.descend()?;
        let value = match self.lambda_head(reader) {
            Some(names) => {
                let mut body = self.expression(reader)?;
                body.visit_mut(&mut |part| {
                    if let Expr::Name(name) = part
                        && names.contains(name)
                    {
                        *part = Expr::local(&*name);
                    }
                });
                Expr::lambda(names, vec![Stmt::returning(body)])
            }
            None => {
                let first = self.operators(reader, Precedence::Assignment)?;
                if reader.eat("?") {
                    let then = self.expression(reader)?;
                    reader.expect(":")?;
                    first.choose(then, self.expression(reader)?)
                } else if reader.eat("=") {
                    first.assign(self.expression(reader)?)
                } else {
                    first
                }
            }
        };
        reader.ascend();
        Ok(value)
    }

    fn lambda_head(&self, reader: &mut Reader) -> Option<Vec<String>> {
        let mut trial = *reader;
        let name = |reader: &mut Reader| reader.word().map(str::to_owned);
        let names = if trial.eat("(") {
            trial.list(")", name).ok()?
        } else {
            vec![name(&mut trial).ok()?]
        };
        (trial.eat("->") || trial.eat("=>")).then(|| {
            *reader = trial;
            names
        })
    }

    fn operators(&self, reader: &mut Reader, least: Precedence) -> Parsed<Expr> {
        let mut value = self.unary(reader)?;
        while let Some(operator) = OPERATORS.into_iter().find(|operator| reader.sees(operator))
            && (Precedence::of(operator) > least || least == Precedence::Assignment)
        {
            reader.eat(operator);
            let right = match Precedence::of(operator) {
                Precedence::Assignment => self.expression(reader)?,
                level => self.operators(reader, level)?,
            };
            value = value.binary(operator, right);
        }
        Ok(value)
    }

    fn unary(&self, reader: &mut Reader) -> Parsed<Expr> {
        let prefixes = [
            "++", "--", "!", "-", "+", "~", "^", "out ", "ref ", "throw ", "await ",
        ];
        let mut trial = *reader;
        let cast = trial
            .eat("(")
            .then(|| self.ty(&mut trial, true).ok())
            .flatten()
            .filter(|ty| {
                let starts_operand = |next: char| {
                    next.is_alphanumeric()
                        || "$(\"'!~".contains(next)
                        || next == '-' && matches!(ty, Type::Word(_))
                };
                trial.eat(")") && trial.ahead().starts_with(starts_operand)
            });
        if let Some(ty) = cast {
            *reader = trial;
            return Ok(self.nested_unary(reader)?.cast(ty));
        }
        if let Some(operator) = prefixes.into_iter().find(|operator| reader.eat(operator)) {
            return Ok(self.nested_unary(reader)?.prefix(operator));
        }
        let mut value = self.primary(reader)?;
        loop {
            value = match [".", "?.", "::"]
                .into_iter()
                .find(|separator| reader.eat(separator))
            {
                Some(separator) => self.member(reader, value, separator)?,
                None if reader.eat("(") => value.apply(self.arguments(reader, ")")?),
                None if reader.eat("[") => {
                    Expr::Index(Box::new(value), self.arguments(reader, "]")?)
                }
                None if let Some(step) = ["++", "--"].into_iter().find(|step| reader.eat(step)) => {
                    Expr::Postfix(Box::new(value), step)
                }
                None => return Ok(value),
            };
        }
    }

    fn nested_unary(&self, reader: &mut Reader) -> Parsed<Expr> {
        reader.descend()?;
        let value = self.unary(reader);
        reader.ascend();
        value
    }

    fn member(&self, reader: &mut Reader, receiver: Expr, separator: &'static str) -> Parsed<Expr> {
        let mut types = if reader.sees("<") {
            self.type_arguments(reader)?
        } else {
            Vec::new()
        };
        let name = reader.word()?;
        if reader.rest.starts_with('<') {
            types = self.type_arguments(reader)?;
        }
        let is_static = matches!(receiver, Expr::Type(_));
        let member = Expr::Member(Box::new(receiver), separator, name.to_owned());
        if !reader.eat("(") {
            let is_constant =
                matches!(name, "class" | "out" | "err") || !name.contains(char::is_lowercase);
            return Ok(if is_static && is_constant {
                member.fixed()
            } else {
                member
            });
        }
        let call = member.apply(self.arguments(reader, ")")?).of(types);
        Ok(
            match self.file.extensions.get(name).filter(|_| !is_static) {
                Some(class) => Expr::Importing(Type::Named(*class, Vec::new()), Box::new(call)),
                None => call,
            },
        )
    }

    fn arguments(&self, reader: &mut Reader, close: &str) -> Parsed<Vec<Expr>> {
        reader.list(close, |reader| {
            let mut trial = *reader;
            match trial.word() {
                Ok(label)
                    if let Some(mark) = [": ", "= "].into_iter().find(|mark| trial.eat(mark)) =>
                {
                    *reader = trial;
                    Ok(Expr::name(label).binary(mark.trim_end(), self.expression(reader)?))
                }
                _ => self.expression(reader),
            }
        })
    }

    fn primary(&self, reader: &mut Reader) -> Parsed<Expr> {
        let ahead = reader.ahead();
        if ahead.starts_with(['"', '\'']) {
            return Ok(Expr::literal(reader.quoted()?));
        }
        if ahead.starts_with(|first: char| first.is_ascii_digit()) {
            let mut digits = reader.word()?.to_owned();
            while reader.rest.starts_with('.')
                || digits.ends_with(['e', 'E'])
                    && !digits.starts_with("0x")
                    && reader.rest.starts_with('-')
            {
                digits.extend([reader.take(1), reader.word()?]);
            }
            return Ok(Expr::Literal(digits));
        }
        if let Some(brackets) = [["(", ")"], ["{", "}"], ["[", "]"]]
            .into_iter()
            .find(|[open, _]| reader.eat(open))
        {
            let mut items = self.arguments(reader, brackets[1])?;
            return Ok(if brackets[0] == "(" && items.len() == 1 {
                items.remove(0)
            } else {
                Expr::List(brackets, items)
            });
        }
        if reader.eat("new") {
            return self.creation(reader);
        }
        let mut trial = *reader;
        let name = if ahead.starts_with('$') {
            self.placeholder(&mut trial)?
        } else {
            trial.word()?.to_owned()
        };
        if name.trim_start_matches('$').starts_with(char::is_uppercase)
            || self.named_type(&name).is_some()
        {
            return Ok(self.ty(reader, false)?.into());
        }
        *reader = trial;
        Ok(if matches!(&*name, "null" | "true" | "false" | "this") {
            Expr::Literal(name)
        } else {
            Expr::Name(name)
        })
    }

    fn creation(&self, reader: &mut Reader) -> Parsed<Expr> {
        let (mut ty, mut sizes) = (self.ty(reader, true)?, Vec::new());
        while reader.eat("[") {
            sizes.extend(self.arguments(reader, "]")?);
            ty = ty.array();
        }
        let arguments = if reader.eat("(") {
            self.arguments(reader, ")")?
        } else {
            Vec::new()
        };
        let items = if reader.eat("{") {
            self.arguments(reader, "}")?
        } else {
            Vec::new()
        };
        Ok(match ty {
            Type::Array(_) => Expr::NewArray { ty, sizes, items },
            _ => Expr::New {
                ty,
                arguments,
                items,
                members: None,
            },
        })
    }
}
