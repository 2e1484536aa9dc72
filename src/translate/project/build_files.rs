//! Maven's `pom.xml`, or .NET's projects and solution.

use super::Output;
use crate::translate::Target;
use anyhow::Result;
use askama::Template;
use heck::{ToKebabCase, ToUpperCamelCase};

/// A package that mapped code needs.
pub struct Dependency {
    /// Maven's group, artifact and version, or NuGet's id and version.
    pub coordinates: Vec<String>,
    pub is_for_tests: bool,
}

pub struct Build {
    pub name: String,
    pub has_tests: bool,
    /// The first class with a `Main`.
    pub program: Option<String>,
    pub dependencies: Vec<Dependency>,
}

#[derive(Template)]
#[template(path = "translate/pom.xml")]
struct Pom<'b> {
    name: &'b str,
    build: &'b Build,
}

#[derive(Template)]
#[template(path = "translate/project.xml")]
struct SdkProject<'b> {
    name: &'b str,
    build: &'b Build,
    is_test: bool,
}

impl Output<'_> {
    pub(super) fn add_build_files(&mut self, build: &Build) -> Result<()> {
        let is_usable = build.name.trim().starts_with(char::is_alphabetic);
        let name = if is_usable { &build.name } else { "app" };
        if self.translation.target == Target::Java {
            let pom = Pom {
                name: &name.to_kebab_case(),
                build,
            }
            .render()?;
            self.add("pom.xml".to_owned(), pom + "\n", Vec::new());
            return Ok(());
        }
        let name = &name.to_upper_camel_case();
        let mut solution = String::from("<Solution>\n");
        for is_test in [false, true]
            .into_iter()
            .filter(|&is_test| !is_test || build.has_tests)
        {
            let path = if is_test {
                format!("tests/{name}.Tests.csproj")
            } else {
                format!("src/{name}.csproj")
            };
            solution += &format!("  <Project Path=\"{path}\" />\n");
            self.add(
                path,
                SdkProject {
                    name,
                    build,
                    is_test,
                }
                .render()?
                    + "\n",
                Vec::new(),
            );
        }
        self.add(
            format!("{name}.slnx"),
            solution + "</Solution>\n",
            Vec::new(),
        );
        Ok(())
    }
}
