//! Builds the Java declaration of each type.

mod bases;
mod constructors;
mod early_reads;
mod enums;
mod fields;
mod finality;
mod methods;
mod statics;
mod values;

use super::body::{Lowerer, Shared};
use super::naming::DEFAULT_PACKAGE;
use super::{World, java_lang, support_type};
use crate::base::{Set, Span};
use crate::ir::{Attribute, MethodKind, Modifiers, TypeKind};
use crate::resolve::{Program, Ty, TypeId, TypeVar};
use crate::translate::fragile::Code;
use crate::translate::gap::Gap;
use crate::translate::names::pascal_case;
use crate::translate::tree::{
    Comment, CommentStyle, Expr, File, Member, MemberKind, Parameter, Type, TypeBody,
};
use crate::translate::{Target, doc_comments};

/// Also gives the type variables whose arguments the code needs at run time.
pub fn file(world: &World, id: TypeId) -> (File, Set<TypeVar>) {
    let shared = Shared::default();
    let class = Class {
        world,
        program: world.program,
        shared: &shared,
        id,
    };
    let mut declaration = class.declaration();
    let records = class.records();
    if let MemberKind::Type(body) = &mut declaration.kind {
        body.members.extend(records);
    }
    let inherited = world
        .program
        .ancestor_ids(id)
        .skip(1)
        .filter_map(|base| world.survey.nested.get(&base))
        .flatten();
    let file = File {
        namespace: world.names.types[&id].namespace,
        is_test: world.input.is_test(id),
        header: world.input.part(id, 0).source.header(),
        reserved: inherited
            .map(|nested| world.names.types[nested].simple().into())
            .collect(),
        declaration,
    };
    (file, shared.needed_tokens.take())
}

pub fn is_gap(world: &World, code: Code) -> bool {
    let (program, shared) = (world.program, Shared::default());
    let class = |id| Class {
        world,
        program,
        shared: &shared,
        id,
    };
    match code {
        Code::Field(id) => {
            let mut lowerer = class(id.owner).lowerer(id.part);
            lowerer.is_static = super::survey::is_static_field(program, id);
            let lower = |lowerer: &mut Lowerer<'_>| lowerer.first_value(id);
            lowerer.guarded(program.field(id).span, lower).is_err()
        }
        Code::Method(id) => {
            let (decl, mut lowerer) = (program.method(id), class(id.owner).lowerer_for(id));
            lowerer.signature(id, &lowerer.variables_of_method(id));
            let lower = |lowerer: &mut Lowerer<'_>| {
                if decl.kind == MethodKind::Constructor {
                    lowerer.chained_call(id)?;
                }
                lowerer.method_body(id)
            };
            decl.body.is_some() && lowerer.guarded(decl.span, lower).is_err()
        }
    }
}

#[derive(Clone, Copy)]
struct Class<'w> {
    world: &'w World<'w>,
    program: &'w Program,
    shared: &'w Shared,
    id: TypeId,
}

/// Members with their places in the original, by part and offset.
type Placed = Vec<((u32, u32), Member)>;

impl<'w> Class<'w> {
    fn lowerer(&self, part: u32) -> Lowerer<'w> {
        Lowerer::new(self.world, self.shared, self.id, part)
    }

    fn name(&self) -> &'static str {
        self.world.names.types[&self.id].simple()
    }

    fn kind(&self) -> TypeKind {
        self.program.kind(self.id)
    }

    fn own_type(&self) -> Type {
        self.lowerer(0)
            .declared_type(&self.program.self_type(self.id), true)
    }

    fn access(&self, modifiers: Modifiers) -> Vec<&'static str> {
        let has_nested_heirs = || {
            self.world
                .survey
                .descendants
                .get(&self.id)
                .is_some_and(|heirs| {
                    heirs.iter().any(|&heir| {
                        heir != self.id
                            && self.program.enclosing(heir).any(|outer| outer == self.id)
                    })
                })
        };
        Vec::from_iter(match () {
            _ if self.kind() == TypeKind::Interface && !modifiers.contains(Modifiers::PRIVATE) => {
                None
            }
            _ if modifiers.contains(Modifiers::PUBLIC) => Some("public"),
            _ if modifiers.contains(Modifiers::INTERNAL) && !self.world.names.has_one_package => {
                Some("public")
            }
            _ if modifiers.contains(Modifiers::PROTECTED) => Some("protected"),
            _ if modifiers.contains(Modifiers::PRIVATE) && !has_nested_heirs() => Some("private"),
            _ => None,
        })
    }

    /// Gives a member the comments, annotations and record of the declaration that it stands for.
    fn describe(
        &self,
        member: &mut Member,
        lowerer: &mut Lowerer,
        (part, span): (u32, Span),
        name: &str,
        attributes: &[Attribute],
        gap: Option<Gap>,
    ) {
        let part = self.world.input.part(self.id, part);
        let mut comments = part.source.comments_of(span);
        doc_comments::convert(&mut comments, Target::Java, &|name| {
            Target::Java.identifier(&crate::translate::names::camel_case(name))
        });
        member.comments.splice(..0, comments);
        let mut origin = part.origin(
            [self.program.type_name(self.id).as_str(), name]
                .join(".")
                .trim_end_matches('.')
                .to_owned(),
            span,
        );
        let adaptation = &self.world.input.adaptation;
        for attribute in (attributes.iter()).filter(|it| !adaptation.omits(part, it.span)) {
            match lowerer.annotations(attribute) {
                Some(annotations) => member.attributes.extend(annotations),
                None => {
                    let written = part
                        .text(attribute.span)
                        .split_whitespace()
                        .collect::<Vec<_>>()
                        .join(" ");
                    member.comments.push(Comment {
                        style: CommentStyle::Line,
                        lines: vec![format!(" [{written}]")],
                    });
                    origin.notes.push((
                        part.place(attribute.span),
                        "An attribute with no mapping is kept only as a comment.".to_owned(),
                    ));
                }
            }
        }
        origin.notes.append(&mut lowerer.notes);
        origin.gap = gap;
        member.origin = Some(Box::new(origin));
    }

    fn declaration(&self) -> Member {
        let (program, mut lowerer) = (self.program, self.lowerer(0));
        let modifiers = program.modifiers(self.id);
        let variables = if self.kind() == TypeKind::Enum || self.world.is_erased(self.id) {
            Vec::new()
        } else {
            lowerer.variables_of_type(self.id)
        };
        let mut body = TypeBody {
            keyword: "class",
            type_parameters: lowerer.type_parameters(&variables),
            ..TypeBody::default()
        };
        let mut gap = None;
        match self.kind() {
            TypeKind::Enum => gap = self.enumeration(&mut body).err(),
            TypeKind::Delegate => {
                (body.keyword, body.members) = ("interface", self.delegate_methods())
            }
            kind => {
                body.keyword = if kind == TypeKind::Interface {
                    "interface"
                } else {
                    "class"
                };
                body.members = self.members();
                gap = self.add_supertypes(&mut body);
            }
        }
        let mut words = match program.info(self.id).outer {
            Some(outer) => Class { id: outer, ..*self }.access(modifiers),
            None => Vec::from_iter(
                (modifiers.contains(Modifiers::PUBLIC) || !self.world.names.has_one_package)
                    .then_some("public"),
            ),
        };
        if body.keyword == "class" {
            words.extend(program.info(self.id).outer.map(|_| "static"));
            words.extend(
                modifiers
                    .contains(Modifiers::ABSTRACT)
                    .then_some("abstract"),
            );
            words.extend(
                (modifiers.intersects(Modifiers::FINAL | Modifiers::STATIC)
                    || self.kind() != TypeKind::Class)
                    .then_some("final"),
            );
        }
        let mut member = Member::new(&words, self.name(), MemberKind::Type(body));
        member.attributes.extend(
            (self.kind() == TypeKind::Delegate).then(|| java_lang("FunctionalInterface").into()),
        );
        member.attributes.extend(self.original_name());
        let (part, _, decl) = program
            .parts(self.id)
            .max_by_key(|(part, _, decl)| (decl.attributes.len(), u32::MAX - part))
            .expect("a type has a part");
        self.describe(
            &mut member,
            &mut self.lowerer(part),
            (part, decl.span),
            "",
            &decl.attributes,
            gap,
        );
        member
    }

    /// For code that asks a type for its name, where the Java name would give another.
    fn original_name(&self) -> Option<Expr> {
        let (info, name) = (self.program.info(self.id), self.world.names.types[&self.id]);
        let guessed = name
            .namespace
            .split('.')
            .filter(|_| name.namespace != DEFAULT_PACKAGE)
            .map(pascal_case)
            .collect::<Vec<_>>()
            .join(".");
        // An object with no text of its own prints its class's name.
        let is_asked = self.world.survey.asks_for_names
            || matches!(self.kind(), TypeKind::Class | TypeKind::Struct);
        if !is_asked
            || name.simple() == info.name.as_str()
                && !self.world.is_erased(self.id)
                && (info.outer.is_some() || guessed == info.namespace.as_str())
        {
            return None;
        }
        let full = self.lowerer(0).dotnet_name(&Ty::plain(self.id))?;
        Some(Expr::from(support_type("OriginalName")).apply([Expr::string(&full)]))
    }

    fn members(&self) -> Vec<Member> {
        let (mut members, mut placed) = (self.fields(), self.methods());
        for &nested in self
            .world
            .survey
            .nested
            .get(&self.id)
            .into_iter()
            .flatten()
            .filter(|&&nested| self.world.input.is_translated(nested))
        {
            let (home, decl) = self.program.part(nested, 0);
            let part = self
                .program
                .parts(self.id)
                .find(|(_, own, _)| std::ptr::eq(*own, home))
                .map_or(0, |(part, ..)| part);
            placed.push((
                (part, decl.span.start),
                Class {
                    id: nested,
                    ..*self
                }
                .declaration(),
            ));
        }
        placed.sort_by_key(|(place, _)| *place);
        members.extend(placed.into_iter().map(|(_, member)| member));
        members.extend(self.value_members());
        members
    }

    /// For the anonymous types in this top-level type.
    fn records(&self) -> Vec<Member> {
        let mut members = Vec::new();
        while let Some((Ty::Shape(shape), name)) = self
            .shared
            .records
            .clone()
            .into_inner()
            .get(members.len())
            .cloned()
        {
            let (mut lowerer, ty) = (self.lowerer(0), Ty::Shape(shape.clone()));
            let (mut components, mut shown) = (Vec::new(), Vec::new());
            for (member, ty) in shape.names.iter().flatten().zip(shape.types.iter()) {
                let name = super::naming::component_name(member);
                shown.push((
                    *member,
                    super::body::Value::new(Expr::name(&name), ty.clone()),
                ));
                components.push(Parameter::new(lowerer.declared_type(ty, false), name));
            }
            let type_parameters = lowerer.type_parameters(&Lowerer::record_variables(&ty));
            let body = TypeBody {
                keyword: "record",
                type_parameters,
                components: Some(components),
                members: vec![self.text_method("", shown)],
                ..TypeBody::default()
            };
            let mut record = Member::new(
                &self.access(Modifiers::PRIVATE)[..usize::from(
                    self.kind() == TypeKind::Class && !self.access(Modifiers::PRIVATE).is_empty(),
                )],
                name,
                MemberKind::Type(body),
            );
            if let Some(annotation) = &self.world.input.adaptation.record_annotation {
                let names = shape.names.iter().flatten().map(|name| Expr::string(name));
                let names = Expr::List(["{", "}"], names.collect());
                record = record.with_attribute(Expr::from(annotation.clone()).apply([names]));
            }
            members.push(record);
        }
        members
    }
}
