//! Moves source to a new platform of the same language, by replacing spans.
//!
//! A needed type is carried with its fields, constructors and nested types, and with those methods that can be
//! called. A member that uses what the target lacks becomes a gap, and a lacking type in a signature becomes a
//! placeholder, so that the rest compiles.

mod choice;
mod gaps;
mod output;
mod splice;
mod survey;

use std::collections::BTreeSet;

use anyhow::Result;

pub use crate::upgrade::Edit;
pub use choice::methods;
pub use output::words;
pub use splice::{remove_attributes, spliced};

use crate::base::{Language, Map, Set};
use crate::resolve::{Code, FieldId, MethodId, TypeId};
use crate::rules::WrittenName;
use crate::source::SourceTree;
use crate::translate::input::Part;
use crate::translate::{Input, Mappings, Target, Translation};

/// The client's resolved code, with its real literals.
#[derive(Clone, Copy)]
pub struct Original<'c> {
    pub tree: &'c SourceTree,
    pub input: &'c Input<'c>,
    pub code: &'c Code<'c>,
    /// The language, which stays.
    pub target: Target,
}

/// Runs on the threads of [`crate::scan::workers`].
pub fn with_original<T>(
    tree: &SourceTree,
    language: Language,
    work: impl FnOnce(Original) -> Result<T>,
) -> Result<T> {
    let target = [Target::Java, Target::CSharp][language as usize];
    let mappings = Mappings::load(target.other(), &[])?;
    let inline: fn(&str) -> _ = match language {
        Language::CSharp => super::dotnet::surface::inline_source,
        Language::Java => |_| None,
    };
    let input = Input::read_with(tree, target.other(), &mappings, &[], inline)?;
    work(Original {
        tree,
        input: &input,
        code: &Code::new(&input.model),
        target,
    })
}

/// One source file.
pub struct File<'c> {
    /// Its place among the program's sources.
    pub number: usize,
    pub part: Part<'c>,
    pub text: &'c str,
    /// The types and imported packages that it names, in the order of the text.
    pub names: Vec<WrittenName>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    Type(TypeId),
    /// With its overloads, and all that overrides them in carried types.
    Method(MethodId),
    Field(FieldId),
}

/// What the rules do to one file.
#[derive(Default)]
pub struct Changes {
    /// Whatever an edit replaces is neither needed nor lacking. Of two that overlap, the outer wins.
    pub edits: Vec<Edit>,
    /// Java's types, or C#'s namespaces. A type that the result does not name is left out.
    pub imports: BTreeSet<String>,
    /// An offset and a reason. The member around the offset becomes a gap; for a type, all its methods do.
    pub gaps: Vec<(u32, String)>,
    /// Offsets of behaviour that cannot be the same, and what differs.
    pub differences: Vec<(u32, String)>,
    /// What the member around an offset needs without naming it, such as the class that is injected there.
    pub needs: Vec<(u32, Item)>,
}

pub trait Rules {
    /// Why the target has no such library type or namespace. `None` too for one that the rules' edits rename.
    /// A type whose library is missing comes with as much of its name as the file gives.
    ///
    /// An annotation that lacks makes a gap of what it is on, since it may be a guard: remove harmless ones by an edit.
    fn lacks(&self, file: &File, name: &str) -> Option<String>;

    /// The same for a member of a library type that the target has.
    fn lacks_member(&self, _owner: &str, _member: &str) -> Option<String> {
        None
    }

    /// Asked once for each file that is needed.
    fn changes(&self, file: &File) -> Changes;

    /// Whether a method of a carried type stays though no carried code calls it. With `None` it stays if it is
    /// annotated, a bean's accessor or a hook of serialisation. One that overrides a library's always stays.
    fn keeps(&self, _method: MethodId) -> Option<bool> {
        None
    }

    /// Where the file goes in the new project.
    fn path(&self, file: &File) -> String;

    /// Whether a method of a test class is a test. A test is carried if all that it uses is.
    fn is_test(&self, _method: MethodId) -> bool {
        false
    }
}

pub struct Carried {
    /// The source files and placeholders. The caller supplies `Untranslated` in [`Target::support_namespace`].
    pub translation: Translation,
    pub items: Set<Item>,
    /// With the reason of each.
    pub gaps: Map<Item, String>,
    /// The full names of the library types that the result uses, as the original has them.
    pub library_types: BTreeSet<String>,
    pub library_types_of_tests: BTreeSet<String>,
}

pub fn carry(original: Original, rules: &dyn Rules, roots: &[Item]) -> Carried {
    let mut choice = choice::Choice::new(original, rules);
    choice.add(roots);
    choice.add_tests();
    output::write(choice)
}
