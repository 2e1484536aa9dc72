//! Copies the data files that belong with the code.

use super::{Output, first_secret};
use crate::base::Set;
use crate::source::{FileKind, Origin, SourceFile};
use crate::translate::Input;
use anyhow::{Context, Result};
use std::io::Read;

impl Output<'_> {
    pub(super) fn add_resources(&mut self, input: &Input) -> Result<()> {
        let (tree, target) = (self.tree, self.translation.target);
        let modules = Set::from_iter(
            input
                .chosen
                .iter()
                .filter_map(|&id| input.project.module_of(input.part(id, 0).home.file())),
        );
        for (id, file) in tree
            .iter()
            .filter(|(_, file)| file.skip.is_none() && file.origin <= Origin::Test)
        {
            let Some(module) = input
                .project
                .module_around(&file.path)
                .filter(|module| modules.contains(module))
            else {
                continue;
            };
            let module = input.project.module(module);
            let Some(name) = resource_name(file, &module.path) else {
                continue;
            };
            let is_test = file.origin == Origin::Test || module.is_test;
            let root = [
                ["src/main/resources", "src/test/resources"],
                ["src/Resources", "tests/Resources"],
            ][target as usize][usize::from(is_test)];
            let Some(path) = [name, &file.path]
                .into_iter()
                .map(|name| format!("{root}/{name}"))
                .find(|path| self.paths.insert(path.to_lowercase()))
            else {
                continue;
            };
            let mut content = Vec::new();
            (tree
                .open_binary(id)
                .map_err(|skip| anyhow::anyhow!("{skip}")))
            .and_then(|mut opened| Ok(opened.read_to_end(&mut content)?))
            .with_context(|| format!("cannot read {}", file.path))?;
            self.note_secret(
                &path,
                tree.read_text(id, None)
                    .ok()
                    .and_then(|text| first_secret(&text, file.kind)),
            );
            self.add(path, content, Vec::new());
        }
        Ok(())
    }
}

/// The path by which code would load a file, if it is data that belongs with the code.
fn resource_name<'f>(file: &'f SourceFile, module: &str) -> Option<&'f str> {
    let path = file.path.as_str();
    let mut by_convention = ["src/main/resources/", "src/test/resources/"]
        .into_iter()
        .filter_map(|root| path.split_once(root));
    let is_data = matches!(
        file.kind,
        FileKind::Properties | FileKind::Json | FileKind::Yaml | FileKind::Sql | FileKind::Xml
    ) || path.ends_with(".csv");
    let is_of_build = matches!(
        file.name().to_lowercase().as_str(),
        "build.xml" | "packages.config" | "nuget.config"
    ) || path.split('/').any(|part| part.starts_with('.'));
    let within_module = || {
        path.strip_prefix(module)
            .and_then(|rest| rest.strip_prefix('/'))
            .unwrap_or(path)
    };
    (by_convention.next().map(|(_, name)| name))
        .or_else(|| (is_data && !is_of_build).then(within_module))
}
