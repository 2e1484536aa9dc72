//! Which of the old system's libraries the service can have, and as which dependencies.

use std::cell::OnceCell;
use std::sync::LazyLock;

use super::pom::Dependency;
use super::support;
use super::system::{System, pattern};
use crate::base::{FileId, Map, Name};
use crate::project;
use crate::stubs::{self, Library};
use crate::upgrade::jakarta::{REMOVED, names::has_moved};
use crate::upgrade::{is_within, simple_name};

pub const JAR_FOLDER: &str = "src/main/webapp/WEB-INF/lib";

/// By name, the rest of its line in `libraries.txt`.
static TABLE: LazyLock<Map<String, &str>> = LazyLock::new(|| {
    let lines = include_str!("../../../../templates/migrate/java/libraries.txt").lines();
    let mut table = Map::default();
    for line in lines.filter(|it| !it.is_empty() && !it.starts_with('#')) {
        let (names, rest) = line.split_once(' ').unwrap_or((line, ""));
        let (start, ends) = names
            .trim_end_matches('}')
            .split_once('{')
            .unwrap_or(("", names));
        table.extend(ends.split(',').map(|end| (format!("{start}{end}"), rest)));
    }
    table
});

pub struct Libraries<'c> {
    system: &'c System<'c>,
    declared: Vec<&'c project::Dependency>,
    /// By package, the first of the tree's jars that has it.
    jars: OnceCell<Map<Name, FileId>>,
    /// Hibernate without JPA does not touch `javax`, so its old version can stay.
    keeps_old_hibernate: bool,
}

/// The name that a library's type or package has in the service, if it changes.
pub fn renamed(name: &str) -> Option<String> {
    match name {
        "javax.enterprise.inject.spi.InjectionPoint" => {
            Some("org.springframework.beans.factory.InjectionPoint".to_owned())
        }
        "org.hibernate.validator.constraints.Email"
        | "org.hibernate.validator.constraints.NotBlank"
        | "org.hibernate.validator.constraints.NotEmpty" => Some(format!(
            "jakarta.validation.constraints.{}",
            simple_name(name)
        )),
        "org.springframework.jdbc.core.simple.ParameterizedRowMapper" => {
            Some("org.springframework.jdbc.core.RowMapper".to_owned())
        }
        _ if has_moved(name) => Some(name.replacen("javax", "jakarta", 1)),
        _ => support::struts_twin(name),
    }
}

impl<'c> Libraries<'c> {
    pub fn new(system: &'c System<'c>) -> Self {
        let modules = &system.context.project.modules;
        let declared = Vec::from_iter(modules.iter().flat_map(|module| &module.dependencies));
        let uses_jpa = system.annotated("*.persistence.Entity").next().is_some();
        let keeps_old_hibernate = !uses_jpa && !system.xml_files(&["hibernate-mapping"]).is_empty();
        Self {
            system,
            declared,
            jars: OnceCell::new(),
            keeps_old_hibernate,
        }
    }

    pub fn has_new_hibernate(&self) -> bool {
        !self.keeps_old_hibernate
    }

    pub fn lacks(&self, name: &str) -> Option<String> {
        self.dependencies(name).err()
    }

    /// An error says why there are none.
    pub fn dependencies(&self, name: &str) -> Result<Vec<Dependency>, String> {
        let old = name
            .strip_prefix("jakarta.")
            .map_or(name.to_owned(), |rest| format!("javax.{rest}"));
        if let Some(new) =
            renamed(&old).filter(|_| !has_moved(&old) || old.ends_with(".InjectionPoint"))
        {
            return if new.starts_with("bridge.") {
                Ok(Vec::new())
            } else {
                self.dependencies(&new)
            };
        }
        if REMOVED.iter().any(|it| is_within(&old, it)) {
            return Err(format!("uses {name}, which Jakarta EE dropped"));
        }
        let mut outer =
            std::iter::successors(Some(old.as_str()), |it| Some(it.rsplit_once('.')?.0));
        let line = outer.find_map(|it| TABLE.get(it));
        match line.filter(|_| !(self.keeps_old_hibernate && is_within(name, "org.hibernate"))) {
            Some(line) => match line.strip_prefix("- ") {
                Some(what) => Err(format!("uses {name}, {what}")),
                None => Ok(line
                    .split_whitespace()
                    .map(|it| self.versioned(it))
                    .collect()),
            },
            None => (self.of_the_system(name))
                .ok_or_else(|| format!("uses {name}, whose library is not among the dependencies")),
        }
    }

    fn versioned(&self, coordinates: &str) -> Dependency {
        let mut dependency = Dependency::new(coordinates);
        let name = format!("{}:{}", dependency.group, dependency.artifact);
        let own = self
            .declared
            .iter()
            .filter(|it| it.name == name)
            .find_map(|it| usable_version(it));
        dependency.version = dependency
            .version
            .map(|it| it.strip_prefix('=').or(own).unwrap_or(&it).to_owned());
        dependency
    }

    fn of_the_system(&self, name: &str) -> Option<Vec<Dependency>> {
        let package = pattern!(r"\.[A-Z].*").replace(name, "");
        if let Some(&jar) = self.jars().get(&Name::from(&package)) {
            let name = self.system.tree.file(jar).name();
            let dependency = Dependency::new(&format!(
                "local:{}:1",
                pattern!(r"[^\w.-]").replace_all(name.trim_end_matches(".jar"), "-")
            ));
            return Some(vec![Dependency {
                jar: Some(format!("{JAR_FOLDER}/{name}")),
                ..dependency
            }]);
        }
        // A library's packages nearly always repeat its group, its artifact's name or both.
        let segments = Vec::from_iter(package.split('.'));
        let score = |it: &project::Dependency| {
            let (group, artifact) = it.name.split_once(':')?;
            let shared = group
                .split('.')
                .zip(&segments)
                .take_while(|(left, right)| left == *right)
                .count();
            let named = artifact
                .split(['-', '.'])
                .filter(|word| word.len() > 2 && segments[1.min(segments.len())..].contains(word))
                .count();
            let is_general = [
                "org.apache",
                "org.apache.commons",
                "net.sf",
                "net.sourceforge",
                "com.google",
                "org.codehaus",
            ]
            .contains(&group);
            let fits = is_within(&package, group) && (!is_general || named > 1)
                || named > 0 && (shared > 2 || segments.contains(&artifact));
            usable_version(it).filter(|_| fits).map(|_| shared.min(3))
        };
        let best = self.declared.iter().filter_map(|it| score(it)).max()?;
        let fitting = self.declared.iter().filter(|it| score(it) == Some(best));
        Some(
            fitting
                .filter_map(|it| {
                    Some(Dependency::new(&format!(
                        "{}:{}",
                        it.name,
                        usable_version(it)?
                    )))
                })
                .collect(),
        )
    }

    fn jars(&self) -> &Map<Name, FileId> {
        self.jars.get_or_init(|| {
            let mut packages = Map::default();
            let modules = self.system.context.project.modules.iter();
            for &file in modules.flat_map(|module| &module.libraries) {
                let jar = self
                    .system
                    .tree
                    .open_binary(file)
                    .ok()
                    .and_then(|it| stubs::open_jar(it).ok());
                for ty in jar.iter().flat_map(Library::types) {
                    packages.entry(ty.namespace).or_insert(file);
                }
            }
            packages
        })
    }

    pub fn jar_named(&self, path: &str) -> Option<FileId> {
        let name = path.rsplit('/').next()?;
        self.jars()
            .values()
            .copied()
            .filter(|&it| self.system.tree.file(it).name() == name)
            .min()
    }
}

/// A snapshot is in no public repository.
fn usable_version(dependency: &project::Dependency) -> Option<&str> {
    dependency
        .version
        .as_deref()
        .filter(|it| !it.contains(['$', '+']) && !it.ends_with("SNAPSHOT"))
}
