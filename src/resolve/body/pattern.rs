//! Patterns, and assignments that take a value apart.

use super::Walker;
use super::access::{Meaning, Use};
use crate::ir::{ExprId, ExprKind, Modifiers, Pattern, PatternId};
use crate::name;
use crate::resolve::analysis::{Binding, Target};
use crate::resolve::ty::{FieldId, Ty};

impl Walker<'_, '_> {
    /// Declares a pattern's variables, and gives the type that a matching value has.
    pub(super) fn pattern(&mut self, id: PatternId, subject: &Ty) -> Ty {
        match &self.unit.patterns[id] {
            Pattern::Discard => {}
            Pattern::Constant(value) => return self.constant_pattern(*value, subject),
            Pattern::Relational(_, value) => _ = self.value(*value),
            Pattern::Not(inner) => _ = self.pattern(*inner, subject),
            Pattern::And(first, second) => {
                let narrowed = self.pattern(*first, subject);
                return self.pattern(*second, &narrowed);
            }
            Pattern::Or(first, second) => {
                self.pattern(*first, subject);
                self.pattern(*second, subject);
            }
            Pattern::List {
                items,
                slice,
                local,
            } => {
                let element = self.iterate(subject, false, None);
                for (position, &item) in items.iter().enumerate() {
                    self.pattern(
                        item,
                        if *slice == Some(position) {
                            subject
                        } else {
                            &element
                        },
                    );
                }
                local.map(|local| self.declare(local, subject));
            }
            Pattern::Shape {
                ty,
                positional,
                properties,
                has_parts,
                local,
            } => {
                let matched = match ty.map(|ty| self.written_type(ty)) {
                    Some(Ty::Unknown) | None if !has_parts => subject.clone(),
                    Some(Ty::Unknown) | None => self.program.unlift(subject).clone(),
                    Some(written) => written,
                };
                for (&part, ty) in positional
                    .iter()
                    .zip(self.deconstruct(&matched, positional.len()))
                {
                    self.pattern(part, &ty);
                }
                for (path, part) in properties {
                    let member = path.iter().fold(matched.clone(), |owner, ident| {
                        self.field_value(&owner, ident.name, ident.offset, Use::Read)
                            .map(|(_, ty)| ty)
                            .unwrap_or_default()
                    });
                    self.pattern(*part, &member);
                }
                local.map(|local| self.declare(local, &matched));
                return matched;
            }
        }
        subject.clone()
    }

    fn constant_pattern(&mut self, value: ExprId, subject: &Ty) -> Ty {
        let expr = &self.unit.exprs[value];
        // Java names an enum's constant without its type.
        if let ExprKind::Name { name, .. } = expr.kind
            && self.program.rules.case_labels_name_constants
            && self.program.is_enum(subject)
            && let Some((field, ty)) = self.program.find_field(subject, name, None)
        {
            self.bind(value, Binding::Field(field));
            self.set_type(value, &ty);
            self.refer(expr.span.start, Target::Field(field));
            return ty;
        }
        match self.meaning(value, Use::Read, subject) {
            Meaning::Type(ty) => ty,
            _ => subject.clone(),
        }
    }

    /// The types of the parts of a tuple, a record or an object with `Deconstruct`.
    fn deconstruct(&mut self, whole: &Ty, count: usize) -> Vec<Ty> {
        let program = self.program;
        let mut parts = if count == 0 {
            Vec::new()
        } else if let Some(parts) = program.tuple_parts(whole) {
            parts.to_vec()
        } else if let Some(found) = (self.methods_of(whole, name!("Deconstruct")).into_iter())
            .find(|candidate| program.method(candidate.method).parameters.len() == count)
        {
            let parameters = program.signature(found.method).parameters.iter();
            parameters
                .map(|ty| program.substitute_owner(ty, &found.owner))
                .collect()
        } else if let Some(owner) = whole.id() {
            let (home, decl) = program.part(owner, 0);
            let components = decl.fields.iter().filter(|&&field| {
                !home.unit.fields[field]
                    .modifiers
                    .contains(Modifiers::STATIC)
            });
            let is_pair = program.is_platform(
                whole,
                name!("System.Collections.Generic"),
                name!("KeyValuePair"),
            ) || program.is_platform(whole, name!("System"), name!("Tuple"));
            match is_pair {
                true => whole.arguments().to_vec(),
                false => components
                    .map(|&decl| {
                        program.substitute_owner(
                            program.field_type(FieldId {
                                owner,
                                part: 0,
                                decl,
                            }),
                            whole,
                        )
                    })
                    .collect(),
            }
        } else {
            Vec::new()
        };
        parts.resize(count, Ty::Unknown);
        parts
    }

    /// Stores a value of a known type in a declaration, a tuple of targets, or a variable.
    pub(super) fn assign_to(&mut self, target: ExprId, value: &Ty) {
        match &self.unit.exprs[target].kind {
            ExprKind::Tuple(parts) => {
                for (part, ty) in parts.iter().zip(self.deconstruct(value, parts.len())) {
                    self.assign_to(part.value, &ty);
                }
                self.set_type(target, value);
            }
            _ => _ = self.meaning(target, Use::Write, value),
        }
    }
}
