//! Signatures of libraries: jars, DLLs and the ones bundled with Bridge.

mod bundle;
mod bytes;
mod dotnet;
mod java;
mod lower;
mod pack;
mod signature;

use serde::{Deserialize, Serialize};

pub use bundle::{Bundle, Packed, bundled};
pub use dotnet::{Assembly, open_assembly};
pub use java::{Jar, open_jar};
pub use pack::Packer;

use crate::base::{Language, Name};
use crate::ir::Unit;

/// A list of types that is cheap to open, and their declarations on demand.
pub trait Library: Send + Sync {
    fn language(&self) -> Language;

    /// The name of a DLL's assembly, which its copies and versions share.
    fn assembly(&self) -> Option<Name>;

    /// The types that other code can name. A nested type comes after the one around it.
    fn types(&self) -> &[LibraryType];

    /// A unit whose one type is `types()[index]`, or `None` if its bytes are broken.
    ///
    /// It is lowered as source would be, without bodies or private members. Every class name in it
    /// is qualified down to a `Namespace`, and type variables are bare names.
    fn load(&self, index: usize) -> Option<Unit>;
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LibraryType {
    /// That of the outermost type.
    pub namespace: Name,
    /// The simple name, with no `$` prefix or backtick suffix.
    pub name: Name,
    /// How many type parameters of its own a .NET type has. Always 0 for Java.
    pub arity: u8,
    /// The index of the type around it.
    pub outer: Option<u32>,
    /// The distinct names of its extension methods.
    pub extension_methods: Box<[Name]>,
}
