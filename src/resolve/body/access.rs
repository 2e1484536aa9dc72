//! What a name on its own stands for.

use smallvec::SmallVec;

use super::Walker;
use super::locals::Symbol;
use crate::base::Name;
use crate::ir::{ExprId, TypeRefId};
use crate::resolve::analysis::Binding;
use crate::resolve::members::Candidate;
use crate::resolve::names::{Entity, Wanted};
use crate::resolve::ty::{MethodId, Ty};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Use {
    Read,
    Write,
    /// Read, then written, as by `++`.
    Update,
    Subscribe,
    Unsubscribe,
    Call,
}

pub(super) enum Meaning {
    Value(Ty),
    Type(Ty),
    /// Also a dotted name that nothing declares.
    Namespace(Entity),
    Methods(Box<Group>),
}

pub(super) type Candidates = SmallVec<[Candidate; 2]>;

/// The methods that a name may stand for, before arguments choose among them.
pub(super) struct Group {
    pub name: Name,
    pub offset: u32,
    pub receiver: Receiver,
    pub candidates: Candidates,
    pub type_arguments: Vec<Ty>,
}

#[derive(Clone)]
pub(super) enum Receiver {
    /// A name that may mean a static or an instance member of this type.
    Implied(Ty),
    Instance(Ty),
    /// `super` or `base`.
    Base(Ty),
    Type(Ty),
}

impl Receiver {
    pub fn ty(&self) -> &Ty {
        let (Self::Implied(ty) | Self::Instance(ty) | Self::Base(ty) | Self::Type(ty)) = self;
        ty
    }

    /// The type of the object, where its class decides what runs.
    pub fn virtual_on(&self) -> Option<&Ty> {
        matches!(self, Self::Implied(_) | Self::Instance(_)).then(|| self.ty())
    }
}

/// A name being looked up as a member.
#[derive(Clone, Copy)]
pub(super) struct Mention<'p> {
    pub expr: ExprId,
    pub name: Name,
    pub offset: u32,
    pub type_arguments: &'p [TypeRefId],
    pub usage: Use,
}

impl Mention<'_> {
    pub fn wanted(&self) -> Wanted {
        Wanted {
            name: self.name,
            argument_count: self.type_arguments.len(),
            must_be_type: false,
        }
    }
}

impl<'p> Walker<'p, '_> {
    pub(super) fn simple_name(
        &mut self,
        expr: ExprId,
        name: Name,
        type_arguments: &'p [TypeRefId],
        usage: Use,
    ) -> Meaning {
        let program = self.program;
        let offset = self.unit.exprs[expr].span.start;
        let mention = Mention {
            expr,
            name,
            offset,
            type_arguments,
            usage,
        };
        let local = self.locals.find(name).filter(|(symbol, _)| match symbol {
            Symbol::Variable(_) => self.may_be_variable(mention),
            Symbol::Function(_) => true,
        });
        for index in (0..self.frames.len()).rev() {
            if local.is_some_and(|(_, depth)| depth >= self.frames[index].local_depth) {
                break;
            }
            if let Some(meaning) =
                self.member_of(Receiver::Implied(self.frames[index].this.clone()), mention)
            {
                return meaning;
            }
        }
        match local {
            Some((Symbol::Variable(local), _)) => {
                self.bind(expr, Binding::Local(local));
                return Meaning::Value(self.analysis.type_of_local(local).clone());
            }
            Some((Symbol::Function(decl), _)) => {
                let function = self
                    .site
                    .method
                    .map(|around| Candidate::new(MethodId { decl, ..around }, self.this()));
                return self.group(
                    Receiver::Implied(self.this()),
                    function.into_iter().collect(),
                    mention,
                );
            }
            None => {}
        }
        if usage != Use::Call
            && let Some(entity) = self.visible_entity(mention.wanted(), offset)
        {
            // A constant that Java imports by name hides a type.
            let constant = program
                .rules
                .methods_are_named_apart
                .then(|| self.imported_member(mention))
                .flatten();
            return constant.unwrap_or_else(|| {
                let entity = program.with_arguments(self.site, entity, type_arguments);
                self.entity_meaning(expr, entity, offset)
            });
        }
        self.imported_member(mention)
            .unwrap_or_else(|| self.undeclared_name(mention))
    }

    pub(super) fn may_be_variable(&self, mention: Mention) -> bool {
        mention.type_arguments.is_empty()
            && (mention.usage != Use::Call || !self.program.rules.methods_are_named_apart)
    }

    fn visible_entity(&mut self, wanted: Wanted, offset: u32) -> Option<Entity> {
        let (program, site) = (self.program, self.site);
        program
            .find_in_types(site, wanted, offset)
            .map(Entity::Type)
            .or_else(|| {
                self.imported
                    .entry((site.scope, wanted))
                    .or_insert_with(|| program.find_in_scopes(site, wanted))
                    .clone()
            })
    }

    fn static_import_owners(&self, name: Name) -> impl Iterator<Item = &'p Ty> + use<'p> {
        let imports = self
            .program
            .levels(self.site)
            .filter_map(|level| level.imports);
        imports.flat_map(move |imports| imports.static_owners(name))
    }

    fn imported_member(&mut self, mention: Mention<'p>) -> Option<Meaning> {
        let mut methods: Option<Box<Group>> = None;
        for owner in self.static_import_owners(mention.name) {
            match (
                self.member_of(Receiver::Type(owner.clone()), mention),
                &mut methods,
            ) {
                (Some(Meaning::Methods(group)), None) => methods = Some(group),
                (Some(Meaning::Methods(group)), Some(earlier)) => {
                    let is_new = |candidate: &Candidate| {
                        earlier
                            .candidates
                            .iter()
                            .all(|known| known.method != candidate.method)
                    };
                    let added: Candidates = group.candidates.into_iter().filter(is_new).collect();
                    earlier.candidates.extend(added);
                }
                (Some(value), _) => return Some(value),
                (None, _) => {}
            }
        }
        methods.map(Meaning::Methods)
    }

    /// It comes from a missing base type, a missing import or a missing library.
    fn undeclared_name(&mut self, mention: Mention<'p>) -> Meaning {
        let program = self.program;
        self.bind(mention.expr, Binding::None);
        let open_frame = self
            .frames
            .iter()
            .rev()
            .map(|frame| &frame.this)
            .find(|this| program.missing_ancestor(this).is_some())
            .cloned();
        if mention.usage == Use::Call {
            let imports = program
                .levels(self.site)
                .filter_map(|level| level.imports)
                .flat_map(|imports| &imports.statics);
            let mut missing: Vec<_> = imports
                .filter(|(member, owner)| {
                    owner.is_opaque() && member.is_none_or(|member| member == mention.name)
                })
                .collect();
            if missing.iter().any(|(member, _)| member.is_some()) {
                missing.retain(|(member, _)| member.is_some());
            }
            let receiver = match (missing.as_slice(), open_frame) {
                ([(Some(_), owner), ..], _) | ([(None, owner)], None) => {
                    Receiver::Type(owner.clone())
                }
                (_, this) => Receiver::Implied(this.unwrap_or_default()),
            };
            return self.group(receiver, Candidates::new(), mention);
        }
        let may_be_inherited = open_frame.is_some()
            && !(program.rules.methods_are_named_apart && is_type_like(mention.name));
        if may_be_inherited || mention.usage != Use::Read {
            Meaning::Value(Ty::Unknown)
        } else if is_type_like(mention.name) {
            Meaning::Type(Ty::missing(
                program.placeholder_name(self.site, mention.name),
            ))
        } else {
            Meaning::Namespace(Entity::Unknown(mention.name))
        }
    }

    pub(super) fn entity_meaning(&mut self, expr: ExprId, entity: Entity, offset: u32) -> Meaning {
        match entity {
            Entity::Type(ty) => {
                self.bind(expr, Binding::Type);
                self.refer_to_types(offset, &ty);
                Meaning::Type(ty)
            }
            Entity::Namespace(name) | Entity::Unknown(name) => {
                self.bind(expr, Binding::Namespace(name));
                Meaning::Namespace(entity)
            }
        }
    }
}

/// By convention a type starts with a capital, and only a constant is all capitals.
pub(super) fn is_type_like(name: Name) -> bool {
    name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase)
}

/// The type that a dotted name stands for, when a method is called on it.
pub(super) fn missing_type(entity: &Entity) -> Ty {
    match entity {
        Entity::Unknown(name)
            if name
                .rsplit('.')
                .next()
                .is_some_and(|last| last.starts_with(char::is_uppercase)) =>
        {
            Ty::missing(*name)
        }
        _ => Ty::Unknown,
    }
}
