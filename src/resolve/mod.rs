//! Names, types and overloads.
//!
//! A [`Program`] indexes the declarations of one language. It is then frozen, and a [`Model`]
//! resolves the bodies of all files in parallel, each to an [`Analysis`].

mod analysis;
mod body;
mod dialect;
mod display;
mod hierarchy;
mod imports;
mod index;
mod infer;
mod members;
mod model;
mod names;
mod overrides;
mod program;
mod relate;
mod substitute;
mod ty;
mod type_refs;
mod values;
mod view;

pub use analysis::{Analysis, Binding, Call, Callee, Reference, Role, Target};
pub use hierarchy::{Ancestors, Header};
pub use index::{LibraryLayers, SourceUnit};
pub use members::{Candidate, Function, Signature};
pub use model::Model;
pub use overrides::Implementations;
pub use program::{Home, Program, TypeInfo};
pub use relate::Fit;
pub use ty::{FieldId, MethodId, Shape, Ty, TypeId, TypeVar};
pub use values::{Construction, Evaluator, Supplied, Value};
pub use view::{Annotation, Code, Declaration, Node, Spot};
