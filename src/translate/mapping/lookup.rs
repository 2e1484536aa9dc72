//! Finds the entry for a use of a resolved member or type.

use super::Mappings;
use super::entry::Key;
use super::file::Section;
use super::found::{Found, Use};
use super::pattern::Pattern;
use crate::ir::{MethodKind, Passing};
use crate::resolve::{FieldId, MethodId, Program, Ty, TypeId};
use crate::translate::Target;
use crate::translate::gap::{Outcome, gap};

#[derive(Clone, Copy)]
pub enum Subject {
    /// Also a constructor, an operator, or a property's accessor.
    Method(MethodId),
    Field(FieldId),
}

impl Mappings {
    pub(super) fn sections_of(&self, program: &Program, ty: &Ty) -> Vec<&Section> {
        let (simple, full) = match ty {
            Ty::Named(id, _) => (program.info(*id).name, None),
            Ty::Missing(name, _) => (
                name.rsplit('.').next().unwrap_or_default().into(),
                Some(name.to_string()),
            ),
            Ty::Array(..) => ("array".into(), Some("array".to_owned())),
            Ty::Primitive(primitive) if self.target == Target::Java => {
                return self.sections_of(program, &program.class_of(*primitive));
            }
            _ => return Vec::new(),
        };
        let Some(namesakes) = self.sections.get(&simple) else {
            return Vec::new();
        };
        let full = full
            .or_else(|| Some(program.type_name(ty.id()?)))
            .unwrap_or_default();
        let has_arity = |section: &Section| {
            self.target == Target::CSharp
                || ty.id().is_none()
                || section.variables.len() == ty.arguments().len()
        };
        namesakes
            .iter()
            .filter(|section| section.full_name == full && has_arity(section))
            .collect()
    }

    pub fn has_type(&self, program: &Program, id: TypeId) -> bool {
        self.sections.contains_key(&program.info(id).name)
            && !self.sections_of(program, &program.self_type(id)).is_empty()
    }

    /// The entries of one type and name whose keys pass a test and whose guards hold.
    fn matching<'m>(
        &'m self,
        program: &Program,
        owner: &Ty,
        name: &str,
        usage: &Use,
        fits: impl Fn(&Section, &Key) -> bool,
        limit: usize,
    ) -> Vec<Found<'m>> {
        let mut all = Vec::new();
        for section in self.sections_of(program, owner) {
            for (entry, key) in section
                .table()
                .named(name)
                .filter(|(_, key)| fits(section, key))
            {
                let bound = |names: &'m [String], types: &[Ty]| -> Vec<(&'m str, Ty)> {
                    let erased = || program.root_type().clone();
                    (names.iter().enumerate())
                        .map(|(index, name)| {
                            (
                                name.as_str(),
                                types.get(index).cloned().unwrap_or_else(erased),
                            )
                        })
                        .collect()
                };
                let variables = [
                    bound(&key.variables, &usage.type_arguments),
                    bound(&section.variables, owner.parts()),
                ]
                .concat();
                let found = Found {
                    mappings: self,
                    section,
                    entry,
                    variables,
                    usage: usage.clone(),
                };
                if entry.guards.iter().all(|guard| found.holds(guard, program)) {
                    all.push(found);
                }
                if all.len() == limit {
                    return all;
                }
            }
        }
        all
    }

    /// Every `[name] = …` of the type itself. The facet `type` is the one on its `type` line.
    pub fn facets(&self, program: &Program, ty: &Ty, name: &str) -> Vec<Found<'_>> {
        let usage = Use {
            receiver: ty.clone(),
            result: ty.clone(),
            ..Use::default()
        };
        self.matching(
            program,
            ty,
            &format!("[{name}]"),
            &usage,
            |_, _| true,
            usize::MAX,
        )
    }

    pub fn facet(&self, program: &Program, ty: &Ty, name: &str) -> Option<Found<'_>> {
        self.facets(program, ty, name).into_iter().next()
    }

    /// The facet of the type, or else of its nearest supertype that has one.
    pub fn inherited_facet(&self, program: &Program, ty: &Ty, name: &str) -> Option<Found<'_>> {
        lineage(program, ty).find_map(|ancestor| self.facet(program, &ancestor, name))
    }

    /// With no entry, the gap names the member.
    pub fn member(&self, program: &Program, subject: Subject, usage: &Use) -> Outcome<Found<'_>> {
        let (owner, name) = match subject {
            Subject::Method(method) => (method.owner, program.method(method).ident.name),
            Subject::Field(field) => (field.owner, program.field(field).ident.name),
        };
        let is_inherited = !matches!(subject, Subject::Method(method) if program.method(method).kind == MethodKind::Constructor);
        let declarer = || {
            program
                .as_supertypes(&usage.receiver, owner)
                .into_iter()
                .next()
                .unwrap_or(program.self_type(owner))
        };
        let found = (lineage(program, &usage.receiver).filter(|_| is_inherited))
            .chain(std::iter::once_with(declarer))
            .find_map(|ancestor| self.member_of(program, &ancestor, subject, "", usage));
        match (found, subject) {
            (Some(found), _) => Ok(found),
            (None, Subject::Method(method))
                if program.method(method).kind != MethodKind::Accessor =>
            {
                let name = if is_inherited { name.as_str() } else { "new" };
                gap(format!(
                    "no mapping for {}.{name}{}",
                    program.type_name(owner),
                    short_parameters(program, method)
                ))
            }
            (None, _) => gap(format!(
                "no mapping for {}.{}",
                program.type_name(owner),
                name.trim_start_matches("get_")
            )),
        }
    }

    /// The `override` entry for a library's method that `class` overrides or implements.
    pub fn overriding(
        &self,
        program: &Program,
        class: TypeId,
        base: MethodId,
    ) -> Option<Found<'_>> {
        let usage = Use {
            receiver: program.self_type(class),
            ..Use::default()
        };
        lineage(program, &usage.receiver).find_map(|ancestor| {
            self.member_of(
                program,
                &ancestor,
                Subject::Method(base),
                "override ",
                &usage,
            )
        })
    }

    /// The `@` entry, whose patterns match the types of the arguments that have no label.
    pub fn attribute(&self, program: &Program, usage: &Use) -> Option<Found<'_>> {
        let unlabelled = usage
            .arguments
            .iter()
            .filter(|argument| argument.label.is_none());
        let types: Vec<Ty> = unlabelled.map(|argument| argument.ty.clone()).collect();
        let fits = |_: &Section, key: &Key| {
            (key.parameters.as_ref()).is_none_or(|patterns| {
                Pattern::all_match(
                    patterns.iter().map(|(_, pattern)| pattern),
                    &types,
                    program,
                    &|_| false,
                )
            })
        };
        self.matching(program, &usage.receiver, "@", usage, fits, 1)
            .pop()
    }

    fn member_of(
        &self,
        program: &Program,
        ancestor: &Ty,
        subject: Subject,
        prefix: &str,
        usage: &Use,
    ) -> Option<Found<'_>> {
        let is_variable_key = |_: &Section, key: &Key| key.parameters.is_none();
        let called = match subject {
            Subject::Field(field) => {
                let is_its_own = ancestor
                    .id()
                    .is_none_or(|id| program.extends(id, field.owner));
                return self
                    .matching(
                        program,
                        ancestor,
                        &program.field(field).ident.name,
                        usage,
                        is_variable_key,
                        1,
                    )
                    .pop()
                    .filter(|_| is_its_own);
            }
            Subject::Method(method) => method,
        };
        let name = program.method(called).ident.name;
        // Above the declarer, only what the method overrides is the same member.
        let method = match ancestor.id() {
            Some(id) if !self.sections.contains_key(&program.info(id).name) => return None,
            Some(id) if !program.extends(id, called.owner) => {
                let class = usage
                    .receiver
                    .id()
                    .filter(|&class| program.extends(class, id))
                    .unwrap_or(called.owner);
                let is_same = |base: &&MethodId| {
                    program.is_overridable(**base)
                        && program.has_same_signature_in(class, called, **base)
                };
                *program.declared_methods(id, name).iter().find(is_same)?
            }
            _ => called,
        };
        let decl = program.method(method);
        if let Some(property) = name
            .strip_prefix("get_")
            .filter(|_| decl.parameters.is_empty())
            && let Some(found) = self
                .matching(
                    program,
                    ancestor,
                    &format!("{prefix}{property}"),
                    usage,
                    is_variable_key,
                    1,
                )
                .pop()
        {
            return Some(found);
        }
        let fits = |section: &Section, key: &Key| key.fits(section, program, method);
        let name = if decl.kind == MethodKind::Constructor {
            "new"
        } else {
            &name
        };
        self.matching(
            program,
            ancestor,
            &format!("{prefix}{name}"),
            usage,
            fits,
            1,
        )
        .pop()
    }
}

impl Key {
    /// Whether its patterns match a method's declared signature.
    pub(super) fn fits(&self, section: &Section, program: &Program, method: MethodId) -> bool {
        let (decl, signature) = (program.method(method), program.signature(method));
        let is_variable = |name: &str| {
            (section.variables.iter().chain(&self.variables)).any(|variable| variable == name)
        };
        let passes_alike =
            |((passing, pattern), parameter): (&(Passing, Pattern), &crate::ir::Parameter)| {
                *passing == parameter.passing
                    || parameter.passing == Passing::In
                    || matches!(pattern, Pattern::Any | Pattern::Rest) && *passing == Passing::Value
            };
        self.parameters.as_ref().is_some_and(|patterns| {
            Pattern::all_match(
                patterns.iter().map(|(_, pattern)| pattern),
                &signature.parameters,
                program,
                &is_variable,
            ) && patterns.iter().zip(&decl.parameters).all(passes_alike)
                && (self.returns.as_ref()).is_none_or(|pattern| {
                    pattern.matches(&signature.returns, program, &is_variable)
                })
        })
    }
}

/// A type and its supertypes, nearest first and the root last.
fn lineage<'p>(program: &'p Program, ty: &Ty) -> impl Iterator<Item = Ty> + use<'p> {
    let own = matches!(ty, Ty::Array(..) | Ty::Missing(..)).then(|| ty.clone());
    let ancestors = program.views(ty).into_iter().flat_map(move |view| {
        let ids = view
            .id()
            .into_iter()
            .flat_map(|id| program.ancestor_ids(id));
        ids.flat_map(move |id| program.as_supertypes(&view, id))
    });
    (own.into_iter()
        .chain(ancestors.filter(|ancestor| !program.is_root(ancestor))))
    .chain([program.root_type().clone()])
}

/// `(int, List<T>)`, as a key writes it.
fn short_parameters(program: &Program, method: MethodId) -> String {
    let list = program.parameter_list(method);
    let words = list.split_inclusive(['(', '<', ' ']);
    words
        .map(|word| word.rsplit('.').next().unwrap_or_default())
        .collect()
}
