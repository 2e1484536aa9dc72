//! Verifies a project that people or agents have edited. Its lines no longer lead back to the original.

use anyhow::Result;

use super::{Build, Failure, Files, Goal, Verification, check_toolchain};
use crate::source::SourceTree;
use crate::translate::{Secrets, Target};

pub fn verify_edited(files: &Files, target: Target, tree: &SourceTree) -> Result<Verification> {
    check_toolchain(target)?;
    let build = Build::run(target, files, Goal::Tests, &|_| false)?;
    let originals = tree.files().iter().filter(|file| file.kind.is_code());
    let code = files.iter().filter(|(path, _)| target.is_source(path));
    let secrets = Secrets::new(tree, originals.map(|file| file.path.as_str()), code);
    Ok(Verification::of(&build, |test, places, message| Failure {
        test: test.map(str::to_owned),
        message: secrets.message(message),
        original: None,
        output: places.first().cloned(),
    }))
}
