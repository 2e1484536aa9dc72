//! A Java class that Bridge writes, with its imports.

use std::collections::BTreeMap;

use super::system::quoted;
use crate::translate::OutputFile;
use crate::upgrade::simple_name;

pub struct JavaFile {
    package: String,
    class: String,
    /// By simple name.
    imports: BTreeMap<String, String>,
    pub body: String,
}

impl JavaFile {
    pub fn new(package: &str, class: &str) -> Self {
        Self {
            package: package.to_owned(),
            class: class.to_owned(),
            imports: BTreeMap::new(),
            body: String::new(),
        }
    }

    /// How the file names a class.
    pub fn name(&mut self, full: &str) -> String {
        let simple = simple_name(full);
        let is_free = simple != self.class
            && simple != full
            && self
                .imports
                .entry(simple.to_owned())
                .or_insert(full.to_owned())
                == full;
        if is_free { simple } else { full }.to_owned()
    }

    /// `None` if it has no body.
    pub fn finish(self) -> Option<OutputFile> {
        let mut imports = Vec::from_iter(
            self.imports
                .values()
                .filter(|it| !it.starts_with("java.lang."))
                .map(|it| format!("import {it};\n")),
        );
        imports.sort();
        let path = format!(
            "src/main/java/{}/{}.java",
            self.package.replace('.', "/"),
            self.class
        );
        (!self.body.is_empty()).then(|| {
            plain_file(
                path,
                format!(
                    "package {};\n\n{}\n{}",
                    self.package,
                    imports.concat(),
                    self.body
                ),
            )
        })
    }
}

pub fn plain_file(path: impl Into<String>, content: impl Into<Vec<u8>>) -> OutputFile {
    OutputFile {
        path: path.into(),
        content: content.into(),
        lines: Vec::new(),
    }
}

pub fn indented(statements: &[String], depth: usize) -> String {
    let lines = statements.iter().flat_map(|it| it.split('\n'));
    lines
        .map(|line| {
            format!("{}{line}", "    ".repeat(depth))
                .trim_end()
                .to_owned()
                + "\n"
        })
        .collect()
}

/// An expression for a setting that the environment can override.
pub fn setting(file: &mut JavaFile, key: &str, value: &str) -> String {
    format!(
        "{}.value({}, {})",
        file.name("bridge.support.Settings"),
        quoted(key),
        quoted(value)
    )
}
