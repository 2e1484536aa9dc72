//! Runs a compiler and reads its errors.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};

use super::build::Complaint;
use crate::host::{self, Finished};

const BUILD_LIMIT: Duration = Duration::from_secs(30 * 60);
pub(super) const TEST_LIMIT: Duration = Duration::from_secs(15 * 60);

/// What a toolchain says.
pub(super) struct Built {
    pub errors: Vec<Complaint>,
    pub untested: Option<String>,
}

pub(super) fn write(root: &Path, path: &str, content: impl AsRef<[u8]>) -> Result<()> {
    let path = root.join(path);
    let folder = path.parent().unwrap_or(root);
    fs::create_dir_all(folder)
        .and_then(|()| fs::write(&path, content))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// A file of arguments, as both compilers read it: a command line has a limit on Windows.
pub(super) fn write_arguments<T: AsRef<str>>(
    root: &Path,
    arguments: impl IntoIterator<Item = T>,
) -> Result<&'static str> {
    let lines: String = arguments
        .into_iter()
        .map(|argument| format!("\"{}\"\n", argument.as_ref()))
        .collect();
    write(root, "arguments.txt", lines).map(|()| "@arguments.txt")
}

/// The errors that `pattern` finds, as path, line and message. A build that fails without any gives its last words.
pub(super) fn errors_of(
    command: &mut Command,
    root: &Path,
    pattern: &str,
) -> Result<Vec<Complaint>> {
    let Some(Finished {
        succeeded,
        stdout,
        stderr,
    }) = host::run_within(BUILD_LIMIT, command.current_dir(root))?
    else {
        return Ok(vec![(
            None,
            format!(
                "the build did not end within {} minutes",
                BUILD_LIMIT.as_secs() / 60
            ),
        )]);
    };
    let (printed, pattern) = (stdout + &stderr, regex::Regex::new(pattern)?);
    let marker = format!(
        "{}/",
        root.file_name().unwrap_or_default().to_string_lossy()
    );
    let error = |found: regex::Captures| {
        let path = found[1].replace('\\', "/");
        let relative = path.split_once(&marker).map_or(&*path, |(_, rest)| rest);
        (
            found[2]
                .parse()
                .ok()
                .map(|line| (relative.to_owned(), line)),
            found[3].trim().to_owned(),
        )
    };
    let mut errors: Vec<_> = printed
        .lines()
        .filter_map(|line| pattern.captures(line))
        .map(error)
        .filter(|_| !succeeded)
        .collect();
    if !succeeded && errors.is_empty() {
        let said = printed
            .lines()
            .find(|line| line.to_lowercase().contains("error"))
            .or(printed.lines().last());
        errors.push((
            None,
            said.unwrap_or("the build failed and said nothing")
                .to_owned(),
        ));
    }
    Ok(errors)
}
