//! Tells the client's own code from tests, generated code, other people's code and build output.

mod content;
mod copied;
mod layout;
mod output;

use serde::{Deserialize, Serialize};

use super::{Skip, SourceFile};
use layout::Layout;

pub(super) use content::from_content;
pub(super) use copied::copied_libraries;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Origin {
    Own,
    Test,
    Generated,
    Vendored,
    BuildOutput,
}

impl Origin {
    pub fn name(self) -> &'static str {
        match self {
            Self::Own => "own",
            Self::Test => "test",
            Self::Generated => "generated",
            Self::Vendored => "vendored",
            Self::BuildOutput => "build output",
        }
    }
}

/// Sets each file's origin, and skips what would repeat the source or is not the client's.
pub(super) fn assign_from_paths(files: &mut [SourceFile]) {
    let layout = Layout::new(files);
    let outputs = output::classify(files, &layout);
    let verdicts: Vec<_> = files
        .iter()
        .zip(outputs)
        .map(|(file, output)| {
            if layout.is_installed_package(file) {
                let describes_library = file.kind.is_library() || file.path.ends_with(".nuspec");
                let skip = (!describes_library).then_some(Skip::InstalledPackage);
                (Origin::Vendored, skip)
            } else if file.kind.is_source_map() {
                output.unwrap_or_else(|| (layout.origin(file).max(Origin::Generated), None))
            } else {
                output.unwrap_or_else(|| (layout.origin(file), None))
            }
        })
        .collect();
    for (file, (origin, skip)) in files.iter_mut().zip(verdicts) {
        file.origin = origin;
        file.skip = file.skip.take().or(skip);
    }
}
