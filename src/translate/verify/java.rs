//! Builds with `javac`, or with Maven where the project has tests or dependencies.

use std::{env, fs};

use anyhow::{Context, Result};

use super::build::{Goal, Project, is_test_file};
use super::toolchain::{Built, errors_of, write, write_arguments};
use crate::host::Program;

const PROBE: &str = include_str!("../../../templates/translate/verify/BridgeProbe.java");
const WATCHER: &str = include_str!("../../../templates/translate/verify/BridgeWatcher.java");

pub fn build(project: &Project) -> Result<Built> {
    let (root, has_tests) = (project.root, project.has_tests);
    let pom = fs::read(root.join("pom.xml")).context("the project has no pom.xml")?;
    let pom = String::from_utf8_lossy(&pom);
    let probe = "src/main/java/bridgeverify/BridgeProbe.java";
    write(root, probe, project.probe_class(PROBE))?;
    let main_needs_libraries = project.goal == Goal::Service
        || pom.matches("<dependency>").count() > pom.matches("<scope>test</scope>").count();
    let uses_junit = pom.contains("junit-jupiter") || pom.contains("spring-boot-starter-test");
    let untested = match Program::Maven.command() {
        Ok(mut maven) if uses_junit || main_needs_libraries => {
            if uses_junit {
                write(
                    root,
                    "src/test/java/bridgeverify/BridgeWatcher.java",
                    WATCHER,
                )?;
                write(
                    root,
                    "src/test/resources/META-INF/services/org.junit.jupiter.api.extension.Extension",
                    "bridgeverify.BridgeWatcher\n",
                )?;
            }
            if env::var_os("MAVEN_OPTS").is_none() {
                // A build is too short to gain from the optimising compiler.
                maven.env("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
            }
            maven.args([
                "--batch-mode",
                "--quiet",
                ["test", "package"][project.goal as usize],
                "-DforkCount=0",
                "-Dmaven.test.failure.ignore",
                "-Djunit.jupiter.extensions.autodetection.enabled=true",
            ]);
            let mut errors = errors_of(
                &mut maven,
                root,
                r"^\[ERROR\] (.+\.java):\[(\d+),\d+\] (.*)",
            )?;
            // A test that ends the process fails Maven too, and is reported as that test.
            errors.retain(|(place, _)| place.is_some() || !root.join("results.tsv").exists());
            let has_run_none = has_tests && errors.is_empty() && !root.join("results.tsv").exists();
            return Ok(Built {
                errors,
                untested: has_run_none.then(|| "JUnit 5 found none".to_owned()),
            });
        }
        Err(missing) if main_needs_libraries => return Err(missing),
        Err(missing) if has_tests && uses_junit => Some(missing.to_string()),
        _ => None,
    };
    let built = project
        .sources
        .iter()
        .copied()
        .filter(|path| untested.is_none() || !is_test_file(path));
    let mut javac = Program::Javac.command()?;
    javac.args([
        "-J-XX:TieredStopAtLevel=1",
        "-J-Duser.language=en",
        "-nowarn",
        "-proc:none",
        "-Xmaxerrs",
        "10000",
        "-encoding",
        "UTF-8",
        "-d",
        "classes",
    ]);
    javac.arg(write_arguments(root, built.chain([probe]))?);
    Ok(Built {
        errors: errors_of(&mut javac, root, r"^(.+\.java):(\d+): error: (.*)")?,
        untested,
    })
}
