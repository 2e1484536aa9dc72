//! Types, and the order and place of their members.

mod annotations;
mod constructors;
mod fields;
mod fragile;
mod initialization;
mod interfaces;
mod methods;
mod nested_tests;
mod records;

pub use fragile::find_fragile;
pub use initialization::moved_initializers;

use super::design::{Base, Design};
use super::{TARGET, body::Lowering};
use crate::base::Span;
use crate::ir::{self, MethodKind, Modifiers, TypeKind};
use crate::resolve::{Ty, TypeId, TypeVar};
use crate::translate::doc_comments;

use crate::translate::gap::Gap;
use crate::translate::input::Part;
use crate::translate::names::camel_case;
use crate::translate::tree::{Expr, File, Member, MemberKind, TypeBody, TypeParameter};

/// The translation of one type.
#[derive(Clone, Copy)]
struct Class<'d> {
    design: &'d Design<'d>,
    part: Part<'d>,
    id: TypeId,
    decl: &'d ir::TypeDecl,
}

/// A member, with what decides where it goes.
struct Placed {
    offset: u32,
    is_static: bool,
    member: Member,
}

pub fn files(design: &Design, id: TypeId) -> Vec<File> {
    let file = |declaration| File {
        namespace: design.namespace(id).as_str().into(),
        is_test: design.input.is_test(id),
        header: design.part(id).source.header(),
        reserved: design.inherited_names(id),
        declaration,
    };
    Class::new(design, id)
        .declarations()
        .into_iter()
        .map(file)
        .collect()
}

impl<'d> Class<'d> {
    fn new(design: &'d Design<'d>, id: TypeId) -> Self {
        Self {
            design,
            part: design.part(id),
            id,
            decl: design.decl(id),
        }
    }

    fn lowering(&self, is_static: bool) -> Lowering<'d> {
        Lowering::new(self.design, self.id, is_static)
    }

    fn is_interface(&self) -> bool {
        self.decl.kind == TypeKind::Interface
    }

    /// The type, and its companion if it has one.
    fn declarations(&self) -> Vec<Member> {
        let (design, name) = (self.design, self.design.type_name(self.id));
        let access = design.type_access(self.id).word();
        let mut body = TypeBody {
            keyword: "class",
            ..TypeBody::default()
        };
        let (mut modifiers, mut statics, mut failure) = (vec![access], Vec::new(), None);
        if self.decl.kind == TypeKind::Annotation {
            body.base = Some(super::system("Attribute"));
            failure = Some(Gap::new("the elements of an annotation are not translated"))
                .filter(|_| !self.decl.methods.is_empty());
        } else if design.is_plain_enum(self.id) {
            (body.keyword, body.members) = ("enum", self.enum_constants());
        } else {
            modifiers.extend(self.inheritance_word());
            failure = self.header(&mut body);
            let mut members = self.members(&mut body);
            members.sort_by_key(|placed| placed.offset);
            for placed in members {
                if placed.is_static && design.is_split(self.id) {
                    &mut statics
                } else {
                    &mut body.members
                }
                .push(placed.member);
            }
        }
        let mut declaration = Member::new(&modifiers, name, MemberKind::Type(body));
        let is_anonymous = self.decl.nesting == ir::Nesting::Anonymous;
        self.describe(&mut declaration, None, self.decl.span, failure, Vec::new());
        declaration.comments.retain(|_| !is_anonymous);
        declaration.attributes.extend(self.java_name());
        self.annotate_type(&mut declaration);
        let companion = (!statics.is_empty()).then(|| {
            Member::new(
                &[access, "static"],
                name,
                MemberKind::Type(TypeBody {
                    keyword: "class",
                    members: statics,
                    ..TypeBody::default()
                }),
            )
        });
        [declaration].into_iter().chain(companion).collect()
    }

    fn is_abstract(&self) -> bool {
        let (design, program) = (self.design, self.design.program);
        let has_bodies = || {
            design
                .fields(self.id)
                .filter(|&field| program.field(field).kind == ir::FieldKind::EnumConstant)
                .all(|field| {
                    let creation = program.field(field).initializer;
                    design
                        .nested(self.id)
                        .iter()
                        .any(|&class| design.creation(class) == creation)
                })
        };
        self.decl.modifiers.contains(Modifiers::ABSTRACT) || design.is_enum(self.id) && has_bodies()
    }

    fn inheritance_word(&self) -> Option<&'static str> {
        let is_extended = || {
            self.design
                .nested(self.id)
                .iter()
                .any(|&class| self.design.superclass(class) == Some(self.id))
        };
        let is_closed = self.decl.modifiers.contains(Modifiers::FINAL)
            || self.decl.nesting == ir::Nesting::Anonymous
            || self.design.is_enum(self.id) && !is_extended();
        match () {
            _ if self.is_interface() => None,
            _ if self.is_abstract() => Some("abstract"),
            _ => is_closed.then_some("sealed"),
        }
    }

    /// Gives the gap for a supertype that C# cannot have.
    fn header(&self, body: &mut TypeBody) -> Option<Gap> {
        let (design, program) = (self.design, self.design.program);
        let own = design.own_type(self.id);
        let variables = (0..own.arguments().len()).map(|index| TypeVar::OfType(self.id, index));
        body.keyword = if self.is_interface() {
            "interface"
        } else {
            "class"
        };
        body.type_parameters = variables
            .chain(design.borrowed_variables(self.id))
            .map(|variable| self.type_parameter(variable, true))
            .collect();
        let mut failure = None;
        for (index, base) in design
            .bases(&own)
            .into_iter()
            .chain(self.listed_again())
            .enumerate()
        {
            match design.base(&base) {
                Base::Kept(ty) if index == 0 && !self.is_interface() => body.base = Some(ty),
                Base::Kept(ty) if !body.interfaces.contains(&ty) => body.interfaces.push(ty),
                Base::Unsupported => {
                    failure = failure.or(Some(Gap::new(format!(
                        "no mapping for extending {}",
                        program.display(&program.erase(&base))
                    ))))
                }
                _ => {}
            }
        }
        failure
    }

    fn type_parameter(&self, variable: TypeVar, is_constrained: bool) -> TypeParameter {
        let bounds = self
            .design
            .constraints(variable)
            .into_iter()
            .filter(|_| is_constrained);
        TypeParameter {
            name: self.design.variable_name(variable),
            bounds: bounds.map(|bound: Ty| self.design.csharp(&bound)).collect(),
        }
    }

    fn members(&self, body: &mut TypeBody) -> Vec<Placed> {
        let (design, program) = (self.design, self.design.program);
        let mut members = self.hidden_fields();
        members.extend(self.fields_and_accessors());
        members.extend(self.static_constructors());
        if self.decl.nesting == ir::Nesting::Anonymous {
            members.extend(self.primary_constructor(body));
        }
        for method in design.methods(self.id) {
            let decl = program.method(method);
            let made = match decl.kind {
                MethodKind::Constructor => self
                    .constructor(method)
                    .map_or(Vec::new(), |made| self.with_handover(made)),
                MethodKind::Ordinary => self.method(method),
                _ => Vec::new(),
            };
            let offset = if decl.kind == MethodKind::Constructor
                && decl.modifiers.contains(Modifiers::SYNTHETIC)
            {
                self.last_field_offset()
            } else {
                decl.ident.offset
            };
            members.extend(made.into_iter().map(|member| Placed {
                offset,
                is_static: program.is_static(method),
                member,
            }));
        }
        let supplied = [
            self.stubs(),
            self.bridges(body),
            self.value_methods(),
            self.lambda_adapter(),
            self.nested_test_members(),
        ];
        members.extend(supplied.into_iter().flatten().map(|member| Placed {
            offset: self.decl.span.end,
            is_static: false,
            member,
        }));
        for &inner in design
            .nested(self.id)
            .iter()
            .filter(|&&inner| design.as_lambda(inner).is_none())
        {
            let decl = design.decl(inner);
            let offset = if decl.nesting == ir::Nesting::Member {
                decl.span.start
            } else {
                u32::MAX
            };
            let declarations = Class::new(design, inner).declarations().into_iter();
            members.extend(declarations.map(|member| Placed {
                offset,
                is_static: design.sits_in_companion(inner),
                member,
            }));
        }
        members
    }

    fn last_field_offset(&self) -> u32 {
        let offsets = self
            .design
            .fields(self.id)
            .map(|field| self.design.program.field(field).ident.offset);
        offsets.max().unwrap_or(self.decl.span.start)
    }

    /// Gives a member the comments and the record of what it came from.
    fn describe(
        &self,
        member: &mut Member,
        name: Option<&str>,
        span: Span,
        gap: Option<Gap>,
        notes: Vec<(crate::facts::Place, String)>,
    ) {
        let class = self.design.program.type_name(self.id);
        let mut origin = self.part.origin(
            name.map_or(class.clone(), |name| format!("{class}.{name}")),
            span,
        );
        (origin.gap, origin.notes) = (gap, notes);
        member.origin = Some(Box::new(origin));
        if span.start < span.end {
            member.comments = self.part.source.comments_of(span);
            doc_comments::convert(&mut member.comments, TARGET, &camel_case);
        }
    }

    /// Its name in Java, where the program can see that and it does not follow from the C# one.
    fn java_name(&self) -> Option<Expr> {
        let (design, program) = (self.design, self.design.program);
        let (info, own) = (program.info(self.id), design.type_name(self.id));
        let is_throwable = |id: TypeId| design.descends_from(id, "java.lang.Throwable");
        let is_seen = design.reads_class_names
            || is_throwable(self.id)
            || design
                .nested(self.id)
                .iter()
                .any(|&inner| is_throwable(inner) || design.is_enum(inner));
        let simple = if self.is_interface() {
            own.strip_prefix('I').unwrap_or(own)
        } else {
            own
        };
        let follows = simple == info.name.as_str()
            && (info.outer.is_some()
                || design.namespace(self.id).to_lowercase() == info.namespace.as_str());
        let mut names: Vec<&str> = program
            .enclosing(self.id)
            .map(|id| program.info(id).name.as_str())
            .collect();
        names.reverse();
        let full = format!(
            "{}.{}",
            program.info(design.input.outermost(self.id)).namespace,
            names.join("$")
        );
        let attribute = Expr::name("JavaName").apply([Expr::string(full.trim_start_matches('.'))]);
        (is_seen && !follows)
            .then(|| Expr::Importing(TARGET.support("JavaNameAttribute"), Box::new(attribute)))
    }
}
