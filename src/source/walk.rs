//! Lists a tree's entries in parallel, without opening a file or following a link.

use std::fmt::Write;
use std::io;
use std::path::Path;
use std::sync::mpsc;

use ignore::{DirEntry, WalkBuilder, WalkState};

use super::{FileKind, Origin, Skip, SourceFile, path};

/// Every entry under the canonical `root`, sorted by path.
pub(super) fn list_files(root: &Path) -> Vec<SourceFile> {
    let (sender, receiver) = mpsc::channel();
    WalkBuilder::new(root)
        .standard_filters(false)
        .threads(rayon::current_num_threads())
        .build_parallel()
        .run(|| {
            Box::new(|entry| {
                let file = match entry {
                    Ok(entry) => describe(root, &entry),
                    Err(error) => describe_failure(root, &error),
                };
                let Some(file) = file else {
                    return WalkState::Continue;
                };
                sender.send(file).expect("the receiver outlives the walk");
                // A folder with a row of its own is not entered.
                WalkState::Skip
            })
        });
    let mut files: Vec<_> = receiver.try_iter().collect();
    files.sort_unstable_by(|left, right| left.path.cmp(&right.path));
    files.dedup_by(|left, right| left.location == right.location);
    files
}

/// The row for an entry. `None` for a folder to enter.
fn describe(root: &Path, entry: &DirEntry) -> Option<SourceFile> {
    let file_type = entry.file_type()?;
    if file_type.is_dir() {
        let skip = folder_skip(entry.path()).filter(|_| entry.depth() > 0)?;
        return Some(SourceFile {
            kind: FileKind::Other,
            ..row(root, entry.path(), Err(skip))
        });
    }
    let size = if file_type.is_symlink() {
        Err(link_skip(root, entry.path()))
    } else if file_type.is_file() {
        entry
            .metadata()
            .map(|metadata| metadata.len())
            .map_err(|error| unreadable(&error))
    } else {
        Err(Skip::NotRegular)
    };
    Some(row(root, entry.path(), size))
}

fn describe_failure(root: &Path, error: &ignore::Error) -> Option<SourceFile> {
    match error {
        ignore::Error::WithPath { path, .. } => Some(row(root, path, Err(unreadable(error)))),
        ignore::Error::WithDepth { err, .. } => describe_failure(root, err),
        _ => None,
    }
}

fn row(root: &Path, location: &Path, size: Result<u64, Skip>) -> SourceFile {
    let path = relative_path(root, location);
    let name = path::split(&path).1;
    let (kind, size) = if name.starts_with("._") || name == ".DS_Store" {
        (FileKind::Other, Err(Skip::SystemMetadata))
    } else {
        (FileKind::of(name), size)
    };
    let limit = kind.size_limit();
    let (size, skip) = match size {
        Ok(size) if kind.is_text() && size > limit => (size, Some(Skip::TooLarge { size, limit })),
        Ok(size) => (size, None),
        Err(skip) => (0, Some(skip)),
    };
    SourceFile {
        path,
        kind,
        size,
        skip,
        origin: Origin::Own,
        location: location.into(),
    }
}

pub(super) fn folder_skip(folder: &Path) -> Option<Skip> {
    let holds = |name| folder.join(name).exists();
    match folder.file_name()?.to_str()? {
        ".git" | ".svn" | "_svn" | ".hg" | ".bzr" | "$tf" | ".jazz5" => Some(Skip::VersionControl),
        // The bare name could be a package or a customer.
        "CVS" if ["Entries", "Root", "Repository"].into_iter().any(holds) => {
            Some(Skip::VersionControl)
        }
        "__MACOSX" | ".AppleDouble" => Some(Skip::SystemMetadata),
        _ => None,
    }
}

fn link_skip(root: &Path, link: &Path) -> Skip {
    match (root.canonicalize(), link.canonicalize()) {
        (Ok(root), Ok(target)) if target.starts_with(&root) => {
            Skip::LinkInside(relative_path(&root, &target))
        }
        (_, Ok(_)) => Skip::LinkOutside,
        (_, Err(_)) => Skip::BrokenLink,
    }
}

fn unreadable(error: &ignore::Error) -> Skip {
    Skip::Unreadable(
        error
            .io_error()
            .map_or(io::ErrorKind::Other, io::Error::kind),
    )
}

/// Bytes that are not UTF-8 are written `%XX`, so that two such names stay distinct.
fn relative_path(root: &Path, location: &Path) -> String {
    let relative = location.strip_prefix(root).unwrap_or(location);
    let mut path = String::with_capacity(relative.as_os_str().len());
    for part in relative {
        if !path.is_empty() {
            path.push('/');
        }
        for chunk in part.as_encoded_bytes().utf8_chunks() {
            path.push_str(chunk.valid());
            for byte in chunk.invalid() {
                write!(path, "%{byte:02X}").expect("a String accepts any write");
            }
        }
    }
    path
}
