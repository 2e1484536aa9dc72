//! Builds with the SDK's compiler and runs the tests with a runner of Bridge's, so that NuGet is not needed.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::build::{Files, Goal, Project, SERVICE_OUTPUT};
use super::toolchain::{Built, TEST_LIMIT, errors_of, write, write_arguments};
use crate::host::{self, Program};

const PROBE: &str = include_str!("../../../templates/translate/verify/BridgeProbe.cs");
const RUNNER: [(&str, &str); 2] = [
    (
        "BridgeRunner.cs",
        include_str!("../../../templates/translate/verify/BridgeRunner.cs"),
    ),
    (
        "NUnitAttributes.cs",
        include_str!("../../../templates/translate/verify/NUnitAttributes.cs"),
    ),
];

const RUNTIME: &str = r#"{"runtimeOptions": {"tfm": "net10.0", "rollForward": "Major", "framework": {"name": "Microsoft.NETCore.App", "version": "10.0.0"}, "configProperties": {"System.Globalization.Invariant": true}}}"#;

const ERROR: &str = r"^\s*(.+\.cs)\((\d+),\d+\): error (.*?)(?: \[[^\[\]]*\.csproj\])?$";

pub struct Sdk {
    pub compiler: PathBuf,
    pub references: Vec<PathBuf>,
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
}

impl Sdk {
    pub fn find() -> Result<Self> {
        let dotnet = Program::Dotnet.find()?;
        // The program on the PATH is often a link. On Windows it is not, and the compiler cannot read a canonical path.
        let dotnet = if dotnet.is_symlink() {
            dotnet.canonicalize()?
        } else {
            dotnet
        };
        let newest = |folder: &str| {
            let version = |path: &PathBuf| {
                Vec::from_iter(
                    path.file_name()
                        .unwrap_or_default()
                        .to_string_lossy()
                        .split('.')
                        .map_while(|part| part.parse::<u32>().ok()),
                )
            };
            let newest = entries(&dotnet.with_file_name(folder))
                .max_by_key(version)
                .filter(|path| version(path) >= vec![10]);
            newest.with_context(|| {
                format!(
                    "{} has no SDK of version 10 or later; install the .NET 10 SDK",
                    dotnet.display()
                )
            })
        };
        let compiler = newest("sdk")?.join("Roslyn/bincore/csc.dll");
        let files = entries(&newest("packs/Microsoft.NETCore.App.Ref")?.join("ref"))
            .flat_map(|platform| entries(&platform));
        Ok(Self {
            compiler,
            references: files
                .filter(|path| path.extension().is_some_and(|extension| extension == "dll"))
                .collect(),
        })
    }
}

/// The project file of the main code, if the compiler alone cannot build it.
fn project_file(files: &Files, goal: Goal) -> Option<&str> {
    let mut projects = files.iter().filter(|(path, _)| path.ends_with(".csproj"));
    let found = projects.find(|(path, content)| match goal {
        Goal::Service => !path.contains('/'),
        Goal::Tests => {
            path.starts_with("src/")
                && String::from_utf8_lossy(content).contains("<PackageReference")
        }
    });
    found.map(|(path, _)| path.as_str())
}

pub fn build(project: &Project) -> Result<Built> {
    let &Project {
        root,
        files,
        has_tests,
        ..
    } = project;
    if let Some(file) = project_file(files, project.goal) {
        let folder = &file[..file.rfind('/').map_or(0, |at| at + 1)];
        write(
            root,
            &format!("{folder}BridgeProbe.cs"),
            project.probe_class(PROBE),
        )?;
        let mut dotnet = Program::Dotnet.command()?;
        dotnet.env("DOTNET_CLI_UI_LANGUAGE", "en");
        dotnet.args([
            "build",
            "--disable-build-servers",
            "-p:RunAnalyzers=false",
            "--output",
            SERVICE_OUTPUT,
            file,
        ]);
        return Ok(Built {
            errors: errors_of(&mut dotnet, root, ERROR)?,
            untested: has_tests.then(|| "the project needs packages; run 'dotnet test'".to_owned()),
        });
    }
    let sdk = Sdk::find()?;
    write(root, "BridgeProbe.cs", project.probe_class(PROBE))?;
    let runner = &RUNNER[..if has_tests { RUNNER.len() } else { 0 }];
    runner
        .iter()
        .try_for_each(|(name, text)| write(root, name, text))?;
    let options = [
        "-nologo",
        "-warn:0",
        "-debug:portable",
        "-preferreduilang:en",
        "-utf8output",
        "-out:verified.dll",
        if has_tests {
            "-main:BridgeRunner"
        } else {
            "-target:library"
        },
    ];
    let references = sdk
        .references
        .iter()
        .map(|path| format!("-r:{}", path.display()));
    let sources = (project.sources.iter().copied())
        .chain(runner.iter().map(|(name, _)| *name))
        .chain(["BridgeProbe.cs"])
        .map(str::to_owned);
    let arguments = write_arguments(root, references.chain(sources))?;
    let errors = errors_of(
        Program::Dotnet
            .command()?
            .env("DOTNET_gcServer", "0")
            .arg(&sdk.compiler)
            .args(options)
            .arg(arguments),
        root,
        ERROR,
    )?;
    let mut untested = None;
    if has_tests && errors.is_empty() {
        write(root, "verified.runtimeconfig.json", RUNTIME)?;
        fs::create_dir(root.join("work"))?;
        for (path, content) in files {
            if let Some(resource) = path
                .split_once('/')
                .map(|(_, rest)| rest)
                .filter(|rest| rest.starts_with("Resources/"))
            {
                write(root, resource, content)?;
            }
        }
        host::run_within(
            TEST_LIMIT,
            Program::Dotnet
                .command()?
                .current_dir(root)
                .arg("verified.dll"),
        )?;
        untested =
            (!root.join("results.tsv").exists()).then(|| "the runner did not start".to_owned());
    }
    Ok(Built { errors, untested })
}
