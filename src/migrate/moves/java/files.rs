//! The files other than source that the code loads: finding them by name, and copying them.

use std::io::Read;

use super::libraries::renamed;
use super::system::{System, pattern};
use crate::base::{FileId, Map, Set};
use crate::source::FileKind;

const KEY_STORES: &[&str] = &[
    ".jks",
    ".p12",
    ".pfx",
    ".pem",
    ".key",
    ".keystore",
    ".jceks",
    ".keytab",
];

pub struct Files<'c> {
    system: &'c System<'c>,
    /// Each resource and web file with its path there, by its name up to the first dot.
    by_stem: Map<&'c str, Vec<(FileId, &'c str)>>,
    source_roots: Set<&'c str>,
}

pub fn is_key_store(name: &str) -> bool {
    KEY_STORES
        .iter()
        .any(|end| name.to_lowercase().ends_with(end))
}

fn stem(path: &str) -> &str {
    let name = path.rsplit('/').next().unwrap_or(path);
    name.split(['.', '_']).next().unwrap_or(name)
}

impl<'c> Files<'c> {
    pub fn new(system: &'c System<'c>) -> Self {
        let program = system.program;
        let root_of = |id| {
            let folder = system.tree.file(system.file_of(id)).folder();
            folder
                .strip_suffix(&program.info(id).namespace.replace('.', "/"))
                .filter(|it| it.ends_with('/'))
        };
        let source_roots = system.classes().filter_map(root_of).collect();
        let mut by_stem: Map<_, Vec<_>> = Map::default();
        for (id, file) in system.tree.iter() {
            let is_code = matches!(file.kind, FileKind::Java | FileKind::Jar | FileKind::Maven)
                || file.path.ends_with(".class");
            if let Some(path) = system
                .resource_path(id, &source_roots)
                .or(system.web_path(id))
                && !is_code
                && system.owns(id)
            {
                by_stem.entry(stem(path)).or_default().push((id, path));
            }
        }
        Self {
            system,
            by_stem,
            source_roots,
        }
    }

    pub fn resource_path(&self, file: FileId) -> Option<&'c str> {
        self.system.resource_path(file, &self.source_roots)
    }

    /// The files that a path or a bundle's name can mean. The path may have wildcards, or lack its start.
    pub fn named(&self, written: &str) -> Vec<FileId> {
        let written = written
            .rsplit(':')
            .next()
            .unwrap_or(written)
            .trim_start_matches(['/', '.']);
        if written.contains('*') {
            let glob = globset::GlobBuilder::new(written)
                .literal_separator(true)
                .build()
                .map(|it| it.compile_matcher());
            let all = self
                .by_stem
                .values()
                .flatten()
                .filter(|_| written.contains('/') || !written.starts_with('*'));
            let mut found = Vec::from_iter(
                all.filter(|it| glob.as_ref().is_ok_and(|glob| glob.is_match(it.1)))
                    .map(|it| it.0),
            );
            found.sort();
            return found;
        }
        let bundle = written.replace('.', "/");
        let is_meant = |path: &str| {
            let is_same = path
                .strip_suffix(written)
                .is_some_and(|start| start.is_empty() || start.ends_with('/'));
            let rest = path.strip_prefix(&bundle).unwrap_or("?");
            is_same && written.contains('.')
                || pattern!(r"^(_[a-z]{2}(_\w+)?)?\.properties$").is_match(rest)
        };
        let stems = crate::base::distinct([stem(written), stem(&bundle)]);
        let namesakes = stems
            .into_iter()
            .filter_map(|it| self.by_stem.get(it))
            .flatten();
        namesakes
            .filter(|it| is_meant(it.1))
            .map(|it| it.0)
            .collect()
    }

    /// The resources that are named after a class and lie in its package, such as its mapping.
    pub fn beside(&self, class: &str) -> Vec<FileId> {
        let start = format!("{}.", class.replace('.', "/"));
        let namesakes = self.by_stem.get(stem(&start)).into_iter().flatten();
        namesakes
            .filter(|it| it.1.starts_with(&start))
            .map(|it| it.0)
            .collect()
    }

    pub fn bytes(&self, file: FileId) -> Vec<u8> {
        let mut bytes = Vec::new();
        let opened = self.system.tree.open_binary(file).ok();
        opened.and_then(|mut it| it.read_to_end(&mut bytes).ok());
        bytes
    }

    /// Without secrets, and with the new names of classes. `None` for what is not text.
    pub fn text(&self, file: FileId) -> Option<String> {
        let text = self.system.tree.read_text(file, None).ok()?;
        let is_setting = matches!(
            self.system.tree.file(file).kind,
            FileKind::Properties | FileKind::Xml | FileKind::Yaml | FileKind::Json
        );
        let text = if is_setting {
            self.system.without_secrets(file, &text)
        } else {
            text.to_string()
        };
        let rename = |found: &regex::Captures| {
            let (name, star) =
                found[0].split_at(found[0].len() - if found[0].ends_with(".*") { 2 } else { 0 });
            let class = pattern!(r"^.*?\.[A-Z]\w*")
                .find(name)
                .map_or(name, |it| it.as_str());
            // An attribute's name such as `org.apache.struts.action.ERROR` is no class, and stays.
            renamed(class).map_or(found[0].to_owned(), |new| {
                format!("{new}{}{star}", &name[class.len()..])
            })
        };
        Some(
            pattern!(r"\b(?:javax|org\.apache\.struts)(?:\.\w+)+(?:\.\*)?")
                .replace_all(&text, rename)
                .into_owned(),
        )
    }

    /// In the encoding that the file had.
    pub fn encoded(&self, file: FileId, text: &str) -> Vec<u8> {
        match self.system.tree.read_text(file, None) {
            Ok(original) if *original == *text => self.bytes(file),
            Ok(original) if original.encoding().output_encoding() == original.encoding() => {
                original.encoding().encode(text).0.into_owned()
            }
            _ => [0xfeff]
                .into_iter()
                .chain(text.encode_utf16())
                .flat_map(u16::to_le_bytes)
                .collect(),
        }
    }
}
