//! Finds libraries whose source was copied into the tree, in folders whose names do not say so.

use std::cell::OnceCell;

use super::Origin;
use super::content::Header;
use super::layout::has_name;
use crate::base::{FileId, Set, distinct};
use crate::source::{FileKind, SourceFile, SourceTree, path};

/// A folder with more than this many times the code of the rest is the system itself.
const MAX_SIZE_RATIO: u64 = 4;
const MAX_LICENCE_BYTES: u64 = 256 << 10;

/// The last folders of libraries that are often copied with no licence file.
#[rustfmt::skip]
const KNOWN_FOLDERS: &[&str] = &[
    "org/json", "com/google/gson", "com/google/common", "com/google/zxing", "org/apache/commons",
    "au/com/bytecode/opencsv", "com/opencsv", "com/oreilly/servlet", "com/jcraft", "com/lowagie",
    "org/bouncycastle", "org/jdom", "org/dom4j", "org/jsoup", "org/mindrot", "org/objectweb/asm",
    "Newtonsoft.Json", "log4net", "ICSharpCode.SharpZipLib", "HtmlAgilityPack", "Dapper", "iTextSharp",
    "Ionic.Zip", "LumenWorks.Framework.IO", "CsvHelper", "RestSharp", "Lucene.Net", "Elmah",
];

/// The files of each folder that has a licence of its own or a known name, and that the rest of the
/// tree uses as a library.
pub(in crate::source) fn copied_libraries(tree: &SourceTree) -> Vec<FileId> {
    let own =
        || (tree.iter()).filter(|(_, file)| file.origin == Origin::Own && file.skip.is_none());
    let sources = own().filter(|(_, file)| file.kind.language().is_some());
    let survey = Survey {
        tree,
        licences: own().filter(|(_, file)| is_licence(file)).collect(),
        sources: (sources.map(|(id, file)| Source {
            id,
            file,
            owners: OnceCell::new(),
        }))
        .collect(),
    };
    let licensed = survey.licences.iter().map(|(_, file)| file.folder());
    let folders = distinct(survey.sources.iter().map(|source| source.file.folder()));
    let known = (folders.into_iter())
        .flat_map(|folder| path::ancestors(folder).chain([folder]))
        .filter(|folder| has_known_name(folder));
    let libraries = (distinct(licensed.chain(known)).into_iter())
        .filter(|folder| !folder.is_empty() && survey.is_library(folder));
    libraries
        .flat_map(|folder| tree.under(folder))
        .filter(|(_, file)| file.origin == Origin::Own)
        .map(|(id, _)| id)
        .collect()
}

struct Survey<'t> {
    tree: &'t SourceTree,
    licences: Vec<(FileId, &'t SourceFile)>,
    sources: Vec<Source<'t>>,
}

struct Source<'t> {
    id: FileId,
    file: &'t SourceFile,
    /// Read at first need, as most folders are ruled out by a file or two.
    owners: OnceCell<Owners>,
}

/// Whose namespaces a file declares and imports.
#[derive(Default)]
struct Owners {
    declared: Option<String>,
    imported: Vec<String>,
}

impl Survey<'_> {
    fn is_library(&self, folder: &str) -> bool {
        let (inside, outside): (Vec<_>, Vec<_>) =
            (self.sources.iter()).partition(|source| path::is_inside(&source.file.path, folder));
        let size = |sources: &[&Source]| sources.iter().map(|it| it.file.size).sum::<u64>();
        let is_page = |kind| matches!(kind, FileKind::Jsp | FileKind::Aspx | FileKind::Razor);
        if size(&inside) > MAX_SIZE_RATIO * size(&outside)
            || self.tree.under(folder).any(|(_, file)| is_page(file.kind))
        {
            return false;
        }
        let Some(first) = self.declared(&inside).next() else {
            return false;
        };
        if self.declared(&outside).any(|owner| owner == first) {
            return false;
        }
        let theirs: Set<_> = self.declared(&inside).collect();
        let ours: Set<_> = self.declared(&outside).collect();
        let imports = |source: &Source, owners: &Set<&String>| {
            (self.owners(source).imported.iter()).any(|owner| owners.contains(owner))
        };
        let licence = self.licence_of(folder);
        // What has the same licence has the same makers.
        let is_client = |source: &&Source| {
            imports(source, &theirs)
                && !is_sample(source.file)
                && (has_known_name(folder) || self.licence_of(source.file.folder()) != licence)
        };
        theirs.is_disjoint(&ours)
            && !inside.iter().any(|source| imports(source, &ours))
            && outside.iter().any(is_client)
    }

    fn declared<'s>(&self, sources: &[&'s Source]) -> impl Iterator<Item = &'s String> {
        (sources.iter()).filter_map(|&source| self.owners(source).declared.as_ref())
    }

    fn owners<'s>(&self, source: &'s Source) -> &'s Owners {
        source.owners.get_or_init(|| {
            let text = self.tree.read_text(source.id, None);
            let header = text.as_ref().ok().map(|text| Header::read(text));
            (header.filter(|header| !header.imports_test_framework))
                .map(|header| Owners {
                    declared: owner_of(header.package),
                    imported: header.imports.into_iter().filter_map(owner_of).collect(),
                })
                .unwrap_or_default()
        })
    }

    /// The words of the nearest licence at or above a folder.
    fn licence_of(&self, folder: &str) -> Option<String> {
        let covers = |above: &str| above == folder || path::is_inside(folder, above);
        let above = (self.licences.iter()).filter(|(_, file)| covers(file.folder()));
        let &(id, _) = above.max_by_key(|(_, file)| file.folder().len())?;
        let bytes = std::fs::read(self.tree.file(id).location()).ok()?;
        Some(String::from_utf8_lossy(&bytes).split_whitespace().collect())
    }
}

/// `LumiSoft` for `LumiSoft.Net.Mail`, and `org.json` for `org.json.zip`. The platform is nobody's.
fn owner_of(namespace: &str) -> Option<String> {
    let mut parts = namespace.trim().split('.');
    let first = parts.next()?;
    match first {
        "" | "System" | "Microsoft" | "java" | "javax" => None,
        _ if first.len() <= 3 && first.starts_with(char::is_lowercase) => {
            Some(format!("{first}.{}", parts.next().unwrap_or_default()))
        }
        _ => Some(first.to_owned()),
    }
}

fn is_licence(file: &SourceFile) -> bool {
    let (stem, extension) = file.name().rsplit_once('.').unwrap_or((file.name(), "txt"));
    let word = stem.split(['.', '-', '_']).next().unwrap_or(stem);
    has_name(word, &["license", "licence", "copying"])
        && has_name(extension, &["txt", "md", "rtf", "lesser"])
        && file.size <= MAX_LICENCE_BYTES
}

fn has_known_name(folder: &str) -> bool {
    KNOWN_FOLDERS.iter().any(|known| {
        (folder.strip_suffix(known)).is_some_and(|above| above.is_empty() || above.ends_with('/'))
    })
}

/// Samples and benchmarks use the system itself as a library.
fn is_sample(file: &SourceFile) -> bool {
    let folder = file.folder().to_ascii_lowercase();
    ["sample", "example", "demo", "benchmark"]
        .iter()
        .any(|word| folder.contains(word))
}
