//! What a file's opening lines say of its origin.

use std::sync::LazyLock;

use regex::bytes::Regex;

use super::Origin;
use super::layout::origin_of_folder;
use crate::source::{FileKind, SourceFile, path};

/// Notices, imports and a type's annotations lie within this many bytes of the start.
const HEADER_BYTES: usize = 16 << 10;

pub(in crate::source) fn from_content(file: &SourceFile, text: &str) -> Origin {
    if file.origin == Origin::BuildOutput {
        return file.origin;
    }
    match file.kind {
        FileKind::Java | FileKind::CSharp => of_code(file, &Header::read(text)),
        FileKind::Unanalysed("JavaScript") | FileKind::Document("CSS")
            if is_released(opening(text)) =>
        {
            Origin::Vendored
        }
        _ => file.origin,
    }
}

fn opening(text: &str) -> &str {
    &text[..text.floor_char_boundary(HEADER_BYTES)]
}

fn of_code(file: &SourceFile, header: &Header) -> Origin {
    let by_path = match file.kind {
        FileKind::Java => origin_above_package(file, header.package),
        _ => file.origin,
    };
    if header.is_generated {
        by_path.max(Origin::Generated)
    } else if header.imports_test_framework {
        by_path.max(Origin::Test)
    } else {
        by_path
    }
}

/// The folders that spell a Java file's package say nothing, whatever their names.
fn origin_above_package(file: &SourceFile, package: &str) -> Origin {
    let package_path = package.replace('.', "/");
    let Some(source_root) = file.folder().strip_suffix(&package_path) else {
        return file.origin;
    };
    let says_it = |folder: &str| {
        let (parent, name) = path::split(folder);
        origin_of_folder(path::split(parent).1, name) == file.origin
    };
    let (above, within): (Vec<_>, Vec<_>) = path::ancestors(&file.path)
        .filter(|folder| says_it(folder))
        .partition(|folder| folder.len() <= source_root.len());
    if above.is_empty() && !within.is_empty() {
        Origin::Own
    } else {
        file.origin
    }
}

/// What stands before the first type of a Java or C# file.
#[derive(Default)]
pub(super) struct Header<'text> {
    /// Or the first namespace.
    pub package: &'text str,
    pub imports: Vec<&'text str>,
    is_generated: bool,
    pub imports_test_framework: bool,
}

impl<'text> Header<'text> {
    pub fn read(text: &'text str) -> Self {
        let mut header = Self::default();
        let mut rest = opening(text).trim_start();
        while !rest.is_empty() {
            let end = if rest.starts_with("/*") { "*/" } else { "\n" };
            let (item, after) = rest.split_once(end).unwrap_or((rest, ""));
            if item.starts_with('/') {
                header.is_generated |= GENERATED_NOTICE.is_match(item.as_bytes());
            } else if !header.read_line(item.trim_end()) {
                break;
            }
            rest = after.trim_start();
        }
        header
    }

    /// False at the line that declares a type.
    fn read_line(&mut self, line: &'text str) -> bool {
        let (keyword, rest) = line.split_once([' ', '\t']).unwrap_or((line, ""));
        let name = rest.trim_start().trim_start_matches("static ");
        match keyword {
            "package" => self.package = name.split(';').next().unwrap_or(name).trim(),
            "namespace" if self.package.is_empty() => {
                self.package = name.split([';', '{', ' ']).next().unwrap_or(name);
            }
            "import" | "using" => {
                self.imports.extend(name.split(';').next());
                // Production code borrows JUnit's assertions.
                self.imports_test_framework |= !name.contains(".Assert")
                    && TEST_FRAMEWORKS
                        .iter()
                        .any(|framework| name.starts_with(framework));
            }
            _ => {
                self.is_generated |= GENERATED_ANNOTATION.is_match(line.as_bytes());
                return !line.split(' ').any(|word| {
                    matches!(word, "class" | "interface" | "enum" | "struct" | "record")
                });
            }
        }
        true
    }
}

#[rustfmt::skip]
const TEST_FRAMEWORKS: &[&str] = &[
    "org.junit.", "junit.framework.", "org.testng.", "org.mockito.", "org.easymock.", "org.jmock.",
    "org.assertj.", "org.springframework.test.", "org.springframework.boot.test.",
    "NUnit.Framework", "Xunit", "MbUnit.", "Microsoft.VisualStudio.TestTools.", "Moq;",
    "Rhino.Mocks", "NSubstitute", "Machine.Specifications", "TechTalk.SpecFlow",
];

/// A comment about the file itself. Editors' "Auto-generated method stub" is not one.
static GENERATED_NOTICE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"(?ix-u) <auto-?generated
        | this\ (?:file|class|code|source\ code)\ (?:was|is|has\ been)
            \ (?:auto-?|automatically\ )?generated\ (?:by|from|automatically|with|using)
        | generated\ by\ (?:the\ protocol\ buffer|thrift|xdoclet|jasper|jflex|rmic|the\ idl)
        | generated\ by:\ ?(?:javacc|jjtree)
        | code\ generated\ .*do\ not\ edit
        | \$antlr\ [0-9] | generated\ from\ .*\ by\ antlr",
    )
    .expect("the pattern is valid")
});

static GENERATED_ANNOTATION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"(?-u)^(?:@(?:ja\w+\.annotation\.(?:processing\.)?)?Generated\b|\[[\w.:]*GeneratedCode)",
    )
    .expect("the pattern is valid")
});

/// Minified, or opening with the versioned licence banner of a published library.
fn is_released(text: &str) -> bool {
    static BANNER: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?is-u)^\s*/\*(?:!|.*(?:@license|\bMIT\b|\bL?GPL\b))")
            .expect("the pattern is valid")
    });
    let banner = &text.as_bytes()[..text.len().min(600)];
    let lines = memchr::memchr_iter(b'\n', text.as_bytes()).count() + 1;
    BANNER.is_match(banner) || text.len() / lines > 500
}
