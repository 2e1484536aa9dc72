//! The translated files, by the declarations that they came from.

use crate::base::Map;
use crate::ir::Attribute;
use crate::resolve::{Code, Declaration, FieldId, MethodId, TypeId};
use crate::translate::to_java::JavaNames;
use crate::translate::tree::{Expr, File, Member, MemberKind, Type, TypeName};
use crate::translate::{Input, Target};

pub struct Written<'w> {
    pub input: &'w Input<'w>,
    pub code: &'w Code<'w>,
    pub names: JavaNames<'w>,
    pub files: Vec<File>,
    positions: Map<TypeName, usize>,
}

impl<'w> Written<'w> {
    pub fn new(
        input: &'w Input,
        code: &'w Code<'w>,
        names: JavaNames<'w>,
        files: Vec<File>,
    ) -> Self {
        let name = |file: &File| TypeName::new(&file.namespace, &file.declaration.name);
        Self {
            positions: files.iter().map(name).zip(0..).collect(),
            input,
            code,
            names,
            files,
        }
    }

    pub fn java_class(&self, id: TypeId) -> Type {
        Type::Named(self.names.of_type(id), Vec::new())
    }

    /// The file's position, and the names of the nested types down to this one.
    fn path_to(&self, id: TypeId) -> Option<(usize, impl Iterator<Item = &'static str> + use<>)> {
        let name = self
            .input
            .is_translated(id)
            .then(|| self.names.of_type(id))?;
        let outermost = TypeName::new(&name.namespace, name.outermost());
        Some((
            *self.positions.get(&outermost)?,
            name.path.as_str().split('.').skip(1),
        ))
    }

    pub fn class(&self, id: TypeId) -> Option<&Member> {
        let (position, mut nested) = self.path_to(id)?;
        nested.try_fold(&self.files[position].declaration, |outer, name| {
            outer.members().iter().find(|it| is_type_named(it, name))
        })
    }

    pub fn class_mut(&mut self, id: TypeId) -> Option<&mut Member> {
        let (position, mut nested) = self.path_to(id)?;
        nested.try_fold(&mut self.files[position].declaration, |outer, name| {
            outer
                .members_mut()
                .iter_mut()
                .find(|it| is_type_named(it, name))
        })
    }

    /// Of overloads that share a line, the later one comes later.
    fn position_of(&self, id: MethodId) -> Option<usize> {
        let program = &self.code.program;
        let line = |id| self.code.place_of_method(id).line;
        let (place, name) = (self.code.place_of_method(id), self.names.of_method(id));
        let namesakes = program
            .declared_methods(id.owner, program.method(id).ident.name)
            .iter();
        let is_before = |&&other: &&MethodId| {
            let (home, decl) = (
                program.part(other.owner, other.part).0,
                program.method(other),
            );
            other < id
                && (other.part, line(other), self.names.of_method(other))
                    == (id.part, place.line, name)
                && !self
                    .input
                    .adaptation
                    .omitted
                    .contains(&(home.file(), decl.span.start))
        };
        let suffix = format!(".{}", program.method(id).ident.name);
        let is_it = |member: &Member| {
            member.origin.as_ref().is_some_and(|origin| {
                origin.file == place.file
                    && origin.name.ends_with(&suffix)
                    && (origin.first_line..=origin.last_line).contains(&place.line)
            })
        };
        let members = self.class(id.owner)?.members().iter().enumerate();
        let (position, _) =
            (members.filter(|(_, it)| is_it(it))).nth(namesakes.filter(is_before).count())?;
        Some(position)
    }

    pub fn method(&self, id: MethodId) -> Option<&Member> {
        self.class(id.owner)?.members().get(self.position_of(id)?)
    }

    pub fn method_mut(&mut self, id: MethodId) -> Option<&mut Member> {
        let position = self.position_of(id)?;
        self.class_mut(id.owner)?.members_mut().get_mut(position)
    }

    /// A field, or a property's getter.
    pub fn reader_mut(&mut self, id: FieldId) -> Option<&mut Member> {
        if let Some(getter) = self.code.program.field(id).getter {
            return self.method_mut(id.accessor(getter));
        }
        let name = self.names.of_field(id)?.to_owned();
        let mut members = self.class_mut(id.owner)?.members_mut().iter_mut();
        members.find(|it| it.name == name && matches!(it.kind, MemberKind::Field { .. }))
    }

    pub fn add_member(&mut self, class: TypeId, member: Member) {
        if let Some(MemberKind::Type(body)) = self.class_mut(class).map(|it| &mut it.kind) {
            body.members.push(member);
        }
    }

    /// The text of an attribute's argument, which is given by position or by name.
    pub fn argument(&self, on: Declaration, attribute: &Attribute, key: &str) -> Option<String> {
        let mut positional = attribute.arguments.iter().filter(|it| it.label.is_none());
        let named = || {
            let mut all = attribute.arguments.iter();
            all.find(|it| {
                it.label
                    .is_some_and(|label| label.eq_ignore_ascii_case(key))
            })
        };
        let argument = key
            .parse()
            .map_or_else(|_| named(), |index| positional.nth(index))?;
        let (owner, part) = on.part();
        self.names.constant(owner, part, argument.value)
    }
}

fn is_type_named(member: &Member, name: &str) -> bool {
    member.name == name && matches!(member.kind, MemberKind::Type(_))
}

pub fn support(name: &str) -> Type {
    Target::Java.support(name)
}

/// `package` is the part after `org.springframework`.
pub fn spring(package: &str, name: &str) -> Type {
    Type::named(&format!("org.springframework.{package}"), name)
}

/// A lone `value` is written without its name.
pub fn annotation<'a>(ty: Type, elements: impl IntoIterator<Item = (&'a str, Expr)>) -> Expr {
    let mut elements = Vec::from_iter(elements);
    match &mut elements[..] {
        [] => ty.into(),
        [("value", value)] => Expr::from(ty).apply([std::mem::take(value)]),
        _ => Expr::from(ty).apply(Vec::from_iter(
            (elements.into_iter()).map(|(name, value)| Expr::name(name).assign(value)),
        )),
    }
}

/// The value of an annotation's element that is an array.
pub fn array(items: impl IntoIterator<Item = Expr>) -> Expr {
    match <[Expr; 1]>::try_from(Vec::from_iter(items)) {
        Ok([only]) => only,
        Err(items) => Expr::List(["{", "}"], items),
    }
}

pub fn strings(texts: impl IntoIterator<Item = impl AsRef<str>>) -> Expr {
    array(texts.into_iter().map(|text| Expr::string(text.as_ref())))
}
