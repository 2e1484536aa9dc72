//! Which generic types lose their parameters.
//!
//! C# has no wildcards or raw types. A library's collection can be viewed as another instantiation, but a
//! client's class cannot, so one that is used in such a way is erased, as Java itself does.

use super::Design;
use crate::base::Set;
use crate::ir::{ExprKind, Modifiers, Pattern};
use crate::resolve::{self, Ty, TypeId, TypeVar};

impl Design<'_> {
    pub(super) fn choose_erased(&mut self) {
        let mut erased = Set::default();
        let mut casts = Vec::new();
        for &class in &self.classes {
            for ty in self.declared_types(class) {
                self.find_inexact(&ty, &mut erased);
            }
        }
        for (home, analysis) in self
            .program
            .sources()
            .iter()
            .zip(&self.input.model.analyses)
        {
            let unit = &home.unit;
            for (local, _) in unit.locals.iter().filter(|(_, local)| local.ty.is_some()) {
                self.find_inexact(analysis.type_of_local(local), &mut erased);
            }
            for (id, expr) in unit.exprs.iter() {
                // Two uses of a class with different arguments meet in its raw type.
                let may_join = match (&expr.kind, analysis.binding_of(id)) {
                    (ExprKind::Call { arguments, .. }, resolve::Binding::Method(method)) => {
                        arguments.len() > 1 && !self.is_translated(method.owner)
                    }
                    (kind, _) => matches!(kind, ExprKind::Conditional { .. }),
                };
                if may_join {
                    self.find_generic(
                        analysis.type_of(id),
                        &|part| part.arguments().is_empty(),
                        &mut erased,
                    );
                }
                let (written, operand) = match &expr.kind {
                    ExprKind::Cast { ty, value } => (Some(*ty), Some(*value)),
                    ExprKind::Is { value, pattern } => match unit.patterns[*pattern] {
                        Pattern::Shape { ty, .. } => (ty, Some(*value)),
                        _ => continue,
                    },
                    ExprKind::TypeOf(ty) => (Some(*ty), None),
                    ExprKind::NewArray { ty, .. } => (*ty, None),
                    ExprKind::New(new) => (
                        new.ty
                            .filter(|&ty| !analysis.written_type(ty).arguments().is_empty()),
                        None,
                    ),
                    _ => continue,
                };
                let Some(ty) = written.map(|ty| analysis.written_type(ty)) else {
                    continue;
                };
                self.find_inexact(ty, &mut erased);
                casts.extend(operand.map(|operand| (analysis.type_of(operand), ty)));
            }
            for reference in &analysis.references {
                if let resolve::Target::Type(inner) = reference.target {
                    erased.extend(self.outer_left_by(inner, reference));
                }
            }
        }
        loop {
            let count = erased.len();
            for &(from, to) in &casts {
                let is_decided = from.id().is_some_and(|id| {
                    !erased.contains(&id)
                        && !from.arguments().is_empty()
                        && (Some(id) != to.id() || from == to)
                });
                if !is_decided && *from != Ty::Null {
                    self.find_generic(to, &|_| true, &mut erased);
                }
            }
            for class in Vec::from_iter(erased.iter().copied()) {
                let has_its_variable = |ty: &Ty| {
                    ty.contains(&mut |part| matches!(part, Ty::Var(TypeVar::OfType(owner, _)) if *owner == class))
                };
                for ty in self.declared_types(class) {
                    self.find_generic(&ty, &has_its_variable, &mut erased);
                }
            }
            if erased.len() == count {
                break;
            }
        }
        self.erased = erased;
    }

    /// Those in its header, bounds, fields and signatures.
    fn declared_types(&self, class: TypeId) -> Vec<Ty> {
        let program = self.program;
        let mut types = self.written_bases(class);
        let mut variables = Vec::from_iter(
            (0..self.decl(class).type_parameters.len()).map(|index| TypeVar::OfType(class, index)),
        );
        types.extend(
            self.fields(class)
                .map(|field| program.field_type(field).clone()),
        );
        for method in self.methods(class) {
            let signature = program.signature(method);
            types.extend(
                signature
                    .parameters
                    .iter()
                    .chain([&signature.returns])
                    .cloned(),
            );
            variables.extend(self.method_variables(method));
        }
        types.extend(
            variables
                .into_iter()
                .flat_map(|variable| program.bounds(variable)),
        );
        types
    }

    fn find_inexact(&self, ty: &Ty, erased: &mut Set<TypeId>) {
        let is_wildcard = |argument: &Ty| matches!(argument, Ty::Extends(_) | Ty::Super(_));
        self.find_generic(
            ty,
            &|part| part.arguments().is_empty() || part.arguments().iter().any(is_wildcard),
            erased,
        );
    }

    fn find_generic(&self, ty: &Ty, test: &dyn Fn(&Ty) -> bool, found: &mut Set<TypeId>) {
        let is_generic =
            |&id: &TypeId| self.is_translated(id) && !self.decl(id).type_parameters.is_empty();
        found.extend(ty.id().filter(is_generic).filter(|_| test(ty)));
        // `Class<Box<?>>` is a plain `Type`.
        if !self.is(ty, "java.lang.Class") {
            ty.parts()
                .iter()
                .for_each(|part| self.find_generic(part, test, found));
        }
    }

    /// The generic class whose inner class is named where its type arguments are not in scope.
    fn outer_left_by(&self, inner: TypeId, reference: &resolve::Reference) -> Option<TypeId> {
        let program = self.program;
        let outer = program
            .info(inner)
            .outer
            .filter(|_| self.is_translated(inner) && !self.is_in_static_context(inner))?;
        let is_static = reference
            .caller
            .is_some_and(|method| program.is_static(method));
        let mut around = program
            .enclosing(reference.within)
            .take_while(|&id| id != outer);
        let is_inside = program.enclosing(reference.within).any(|id| id == outer)
            && !(is_static && reference.within == outer)
            && around.all(|id| !program.modifiers(id).contains(Modifiers::STATIC));
        (!is_inside && !self.decl(outer).type_parameters.is_empty()).then_some(outer)
    }
}
