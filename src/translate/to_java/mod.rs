//! C# to Java. `docs/csharp-to-java.md` says what each construct becomes.
//!
//! `survey` and `naming` look at the whole program first. `declaration` then builds each type, and `body`
//! lowers the code in it, with one file for each way in which the languages differ.

mod adapting;
mod body;
mod constants;
mod declaration;
mod naming;
mod supertypes;
mod survey;

use rayon::prelude::*;

use super::families::Families;
use super::tree::{Expr, File, Type};
use super::{Input, Target};
use crate::base::Set;
use crate::resolve::{FieldId, Program, TypeId, TypeVar};
pub use adapting::JavaNames;
use naming::Names;
use survey::Survey;

/// What is known of the whole program.
struct World<'i> {
    input: &'i Input<'i>,
    program: &'i Program,
    families: Families,
    survey: Survey,
    names: Names,
    /// The type variables whose arguments are needed at run time.
    tokens: Set<TypeVar>,
    /// The fields whose first value may run into a gap.
    fragile: Set<FieldId>,
}

/// Also gives what the files were written with, for code that adds to them.
pub fn translate<'i>(input: &'i Input<'i>) -> (Vec<File>, JavaNames<'i>) {
    let families = Families::new(input);
    let survey = Survey::new(input, &families);
    let names = Names::of_types_and_fields(input, &survey);
    let mut world = World {
        input,
        program: input.program(),
        families,
        survey,
        names,
        tokens: Set::default(),
        fragile: Set::default(),
    };
    world.names.methods = naming::of_methods(&world);
    world.fragile = super::fragile::fields(input, &world.families, |code| {
        declaration::is_gap(&world, code)
    });

    // Only lowering shows which type arguments are needed, and one need can cause another.
    let (generic, plain): (Vec<TypeId>, Vec<TypeId>) = input
        .chosen
        .iter()
        .partition(|id| world.survey.has_generics.contains(id));
    let mut files = loop {
        let (files, needs): (Vec<File>, Vec<Set<TypeVar>>) = generic
            .par_iter()
            .map(|&id| declaration::file(&world, id))
            .unzip();
        let known = world.tokens.len();
        world.tokens.extend(needs.into_iter().flatten());
        if world.tokens.len() == known {
            break files;
        }
    };
    files.par_extend(plain.par_iter().map(|&id| declaration::file(&world, id).0));
    files.sort_by(|first, second| {
        (first.namespace, &first.declaration.name)
            .cmp(&(second.namespace, &second.declaration.name))
    });
    (files, JavaNames(world))
}

impl World<'_> {
    fn token_key(&self, variable: TypeVar) -> TypeVar {
        survey::shared(&self.families, variable)
    }

    /// What a fragile field goes by at run time.
    fn key_of(&self, field: FieldId) -> Expr {
        Expr::string(&format!(
            "{}.{}",
            self.program.type_name(field.owner),
            self.program.field(field).ident.name
        ))
    }

    fn has_token(&self, variable: TypeVar) -> bool {
        self.tokens.contains(&self.token_key(variable))
    }
}

fn support_type(name: &str) -> Type {
    Target::Java.support(name)
}

/// A support class, to call its static methods.
fn support(name: &str) -> Expr {
    support_type(name).into()
}

fn java_lang(name: &str) -> Type {
    Type::named("java.lang", name)
}

fn objects() -> Expr {
    Type::named("java.util", "Objects").into()
}
