//! What the service's code uses: the types that it needs, and the methods that one method can run.

use std::collections::BTreeSet;

use crate::base::{FileId, Map, Set, Span};
use crate::ir::{MethodKind, Modifiers};
use crate::resolve::{Callee, Code, Implementations, MethodId, Node, Target, Ty, TypeId};
use crate::translate::Input;

pub type Stretch = (FileId, Span);

/// The language calls these without naming them.
const IMPLIED: &[&str] = &[
    "Add",
    "Deconstruct",
    "GetAwaiter",
    "GetEnumerator",
    "Select",
    "SelectMany",
    "Where",
];

/// What is kept or left out as a whole.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Piece {
    /// A top-level type, without its optional methods.
    Type(TypeId),
    Method(MethodId),
}

pub struct Uses<'u> {
    input: &'u Input<'u>,
    code: &'u Code<'u>,
    /// Those that only a call by name can run.
    optional: Set<MethodId>,
    needs: Map<Piece, Vec<Piece>>,
    targets: Map<MethodId, Vec<&'u Target>>,
    implementations: Implementations<'u>,
}

pub struct Kept {
    /// In order.
    pub types: Vec<TypeId>,
    /// Their methods that nothing calls.
    pub needless: Vec<Stretch>,
}

impl<'u> Uses<'u> {
    pub fn new(input: &'u Input, code: &'u Code<'u>, omitted: &[Stretch]) -> Self {
        let program = input.program();
        let mut uses = Self {
            input,
            code,
            optional: Set::default(),
            needs: Map::default(),
            targets: Map::default(),
            implementations: Implementations::new(program),
        };
        let mut optional_in: Map<TypeId, Vec<(Stretch, MethodId)>> = Map::default();
        for class in program.source_types() {
            for method in code.own_methods(class).filter(|&it| is_optional(code, it)) {
                uses.optional.insert(method);
                optional_in
                    .entry(class)
                    .or_default()
                    .push((stretch_of(code, method), method));
            }
        }
        for (home, analysis) in program.sources().iter().zip(&input.model.analyses) {
            for reference in &analysis.references {
                let holds =
                    |(file, span): Stretch| file == home.file() && span.contains(reference.offset);
                if omitted.iter().copied().any(holds) {
                    continue;
                }
                let mut around = optional_in.get(&reference.within).into_iter().flatten();
                let user = (around.find(|(stretch, _)| holds(*stretch)))
                    .map_or(uses.piece_of(reference.within), |&(_, it)| {
                        Piece::Method(it)
                    });
                let used = match reference.target {
                    Target::Type(id) => vec![uses.piece_of(id)],
                    Target::Field(field) => vec![uses.piece_of(field.owner)],
                    Target::Call(Callee::Bound { method, .. } | Callee::Likely(method)) => {
                        uses.pieces_of(method)
                    }
                    _ => Vec::new(),
                };
                uses.needs.entry(user).or_default().extend(used);
                if let Some(caller) = reference.caller {
                    uses.targets
                        .entry(caller)
                        .or_default()
                        .push(&reference.target);
                }
            }
        }
        uses
    }

    fn piece_of(&self, class: TypeId) -> Piece {
        Piece::Type(self.input.outermost(class))
    }

    fn pieces_of(&self, method: MethodId) -> Vec<Piece> {
        vec![self.piece_of(method.owner), Piece::Method(method)]
    }

    pub fn kept(&self, classes: &[TypeId], methods: &[MethodId]) -> Kept {
        let mut pending = Vec::from_iter(classes.iter().map(|&class| self.piece_of(class)));
        pending.extend(methods.iter().flat_map(|&method| self.pieces_of(method)));
        let (mut reached, mut types) = (Set::default(), BTreeSet::new());
        while let Some(piece) = pending.pop() {
            match piece {
                Piece::Type(id) if !self.input.is_translated(id) => continue,
                Piece::Type(id) => drop(types.insert(id)),
                Piece::Method(_) => {}
            }
            if reached.insert(piece) {
                pending.extend(self.needs.get(&piece).into_iter().flatten());
            }
        }
        let needless = self
            .optional
            .iter()
            .filter(|&&it| !reached.contains(&Piece::Method(it)));
        Kept {
            types: types.into_iter().collect(),
            needless: needless.map(|&it| stretch_of(self.code, it)).collect(),
        }
    }

    fn is_chosen(&self, class: TypeId) -> bool {
        self.input
            .chosen
            .binary_search(&self.input.outermost(class))
            .is_ok()
    }

    /// The roots, and the translated methods that they can run, nearest first.
    pub fn run_by(&self, roots: &[MethodId]) -> Vec<MethodId> {
        let program = self.input.program();
        let (mut found, mut seen) = (roots.to_vec(), Set::from_iter(roots.iter().copied()));
        let mut next = 0;
        while let Some(&caller) = found.get(next) {
            next += 1;
            for target in self.targets.get(&caller).into_iter().flatten() {
                let called = match target {
                    Target::Call(Callee::Bound {
                        method,
                        virtual_on: Some(ty),
                    }) => [vec![*method], self.implementations.of(*method, ty)].concat(),
                    Target::Call(Callee::Bound { method, .. } | Callee::Likely(method)) => {
                        vec![*method]
                    }
                    Target::Field(field) => {
                        Vec::from_iter(program.field(*field).getter.map(|it| field.accessor(it)))
                    }
                    _ => Vec::new(),
                };
                found.extend(
                    called
                        .into_iter()
                        .filter(|&it| self.is_chosen(it.owner) && seen.insert(it)),
                );
            }
        }
        found
    }

    /// Every expression that is translated.
    pub fn expressions(&self) -> Vec<Node<'u>> {
        let code = self.code;
        let is_kept = |&method: &MethodId| {
            let (file, span) = stretch_of(code, method);
            !self.optional.contains(&method)
                || !self.input.adaptation.omitted.contains(&(file, span.start))
        };
        let mut nodes = Vec::new();
        for class in code.program.source_types().filter(|&it| self.is_chosen(it)) {
            nodes.extend(
                code.own_methods(class)
                    .filter(is_kept)
                    .flat_map(|it| code.body(it)),
            );
            let initializers = code
                .fields(class)
                .filter_map(|field| code.initializer(field));
            nodes.extend(initializers.flat_map(Node::descendants));
        }
        nodes
    }
}

pub fn stretch_of(code: &Code, method: MethodId) -> Stretch {
    (
        code.place_of_method(method).file,
        code.program.method(method).span,
    )
}

/// A static method, or one of a controller or the application that takes no part in overriding.
fn is_optional(code: &Code, method: MethodId) -> bool {
    const CALLED_BY_NAME: &[&str] = &["*.ApiController", "*.Controller", "*.HttpApplication"];
    let (decl, owner) = (code.program.method(method), method.owner);
    let is_virtual = Modifiers::VIRTUAL | Modifiers::ABSTRACT | Modifiers::OVERRIDE;
    decl.kind == MethodKind::Ordinary
        && match decl.modifiers.contains(Modifiers::STATIC) {
            true => !IMPLIED.contains(&decl.ident.name.as_str()),
            false => {
                !decl.modifiers.intersects(is_virtual)
                    && decl.explicit_interface.is_none()
                    && code.is_a(&Ty::plain(owner), CALLED_BY_NAME)
                    && code.overridden(method, owner).len() == 1
            }
        }
}
