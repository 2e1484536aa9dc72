//! Java to C#. `docs/java-to-csharp.md` says what each construct becomes.
//!
//! [`design`] first decides what must be the same everywhere. Then [`declaration`] and [`body`] lower each type.

mod body;
mod constants;
mod declaration;
mod design;

use rayon::prelude::*;

use super::tree::{Expr, File, Type};
use super::{Input, Target};
use design::Design;

const TARGET: Target = Target::CSharp;

pub fn translate(input: &Input) -> Vec<File> {
    let mut design = Design::new(input);
    declaration::find_fragile(&mut design);
    (input.chosen.par_iter())
        .flat_map_iter(|&id| declaration::files(&design, id))
        .collect()
}

fn support(class: &str) -> Expr {
    TARGET.support(class).into()
}

fn system(name: &str) -> Type {
    Type::named("System", name)
}

fn type_of(ty: Type) -> Expr {
    Expr::name("typeof").apply([ty.into()])
}

/// A generic type without its arguments, as `typeof` takes it.
fn unbound(ty: Type) -> Type {
    match ty {
        Type::Named(name, arguments) => Type::Named(name, vec![Type::word(""); arguments.len()]),
        other => other,
    }
}
