//! Compiles and starts programs in a scratch folder, with whatever JDK, SDK or Mono is installed.

mod dotnet;
mod java;
mod scratch;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use regex::Regex;

use super::Options;
use super::subject::Subject;
use crate::host::run_within;
use crate::source::Masked;
use scratch::Scratch;

const COMPILE_LIMIT: Duration = Duration::from_secs(1_800);
/// What a runtime needs to start. The user's other variables are kept from the code under test.
const KEPT_VARIABLES: [&str; 8] = [
    "PATH",
    "SYSTEMROOT",
    "WINDIR",
    "LD_LIBRARY_PATH",
    "DYLD_",
    "DOTNET_",
    "MONO_",
    "TZ",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Runtime {
    Dotnet,
    Mono,
}

/// What differs from one process to the next, to show up values that vary.
#[derive(Clone, Copy)]
pub struct Surroundings {
    pub time_zone: Option<&'static str>,
    pub clock_shift_hours: i32,
    /// HotSpot's way of making identity hash codes, which decides the order of some maps.
    pub identity_hashes: u8,
    pub skipped_hashes: usize,
}

/// The first is the machine as it is.
pub static SURROUNDINGS: [Surroundings; 4] = [
    Surroundings {
        time_zone: None,
        clock_shift_hours: 0,
        identity_hashes: 5,
        skipped_hashes: 0,
    },
    Surroundings {
        time_zone: Some("Pacific/Kiritimati"),
        clock_shift_hours: 24 * 400 + 7,
        identity_hashes: 2,
        skipped_hashes: 0,
    },
    Surroundings {
        time_zone: Some("America/Los_Angeles"),
        clock_shift_hours: 24 * 3_700 + 13,
        identity_hashes: 3,
        skipped_hashes: 0,
    },
    Surroundings {
        time_zone: Some("Asia/Kathmandu"),
        clock_shift_hours: 24 * 45 + 19,
        identity_hashes: 0,
        skipped_hashes: 0,
    },
];

/// The two programs that are built, each in a folder of its name.
#[derive(Clone, Copy, Debug)]
pub enum Product {
    /// The instrumented code and the runner.
    Probed,
    /// The code as it is, and the tests.
    Plain,
}

pub struct Input<'a> {
    /// Without a folder.
    pub name: String,
    pub text: &'a str,
}

pub struct CompileError {
    /// A place among the inputs.
    pub input: usize,
    pub line: u32,
    pub message: Masked,
}

enum Platform {
    Java(java::Jdk),
    DotNet(dotnet::DotNet),
}

pub struct Toolchain {
    platform: Platform,
    scratch: Scratch,
    /// Such as `Java 17`.
    pub runtime: String,
}

impl Toolchain {
    pub fn new(subject: &Subject, options: &Options) -> Result<Self> {
        let scratch = Scratch::new().context("cannot create a scratch folder")?;
        let (platform, runtime) = if subject.is_java() {
            let jdk = java::Jdk::new(subject, scratch.path())?;
            let runtime = format!("Java {}", jdk.version);
            (Platform::Java(jdk), runtime)
        } else {
            let dotnet = dotnet::DotNet::new(subject, options.runtime)?;
            let runtime = dotnet.description();
            (Platform::DotNet(dotnet), runtime)
        };
        Ok(Self {
            platform,
            scratch,
            runtime,
        })
    }

    pub fn dotnet(&self) -> Option<&dotnet::DotNet> {
        match &self.platform {
            Platform::DotNet(dotnet) => Some(dotnet),
            Platform::Java(_) => None,
        }
    }

    /// Writes a file in the scratch folder.
    pub fn write(&self, path: &str, content: &str) -> Result<PathBuf> {
        write_in(self.scratch.path(), path, content.as_bytes())
    }

    pub fn compile(&self, product: Product, inputs: &[Input]) -> Result<Vec<CompileError>> {
        static ERROR: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"(?m)^(?:.*[/\\])?s[/\\](\d+)[/\\][^:(]*[:(](\d+)(?:,\d+\))?: error:? (.*)")
                .expect("the pattern is valid")
        });
        let (scratch, out) = (self.scratch.path(), format!("{product:?}"));
        let mut arguments = String::new();
        for (index, input) in inputs.iter().enumerate() {
            let path = format!("s/{index}/{}", input.name);
            self.write(&path, input.text)?;
            arguments += &format!("\"{path}\"\n");
        }
        let _ = fs::remove_dir_all(scratch.join(&out));
        fs::create_dir_all(scratch.join(&out))?;
        let (mut command, options) = match &self.platform {
            Platform::Java(jdk) => jdk.compiler(&out)?,
            Platform::DotNet(dotnet) => dotnet.compiler(scratch, product)?,
        };
        self.write("arguments", &(options + &arguments))?;
        let finished = run_within(
            COMPILE_LIMIT,
            command.arg("@arguments").current_dir(scratch),
        )?
        .context("the compiler did not finish")?;
        let printed = finished.stdout + &finished.stderr;
        let errors: Vec<_> = (ERROR.captures_iter(&printed))
            .filter_map(|found| {
                Some(CompileError {
                    input: found[1].parse().ok()?,
                    line: found[2].parse().ok()?,
                    message: Masked::new(found[3].trim()),
                })
            })
            .collect();
        if !finished.succeeded && errors.is_empty() {
            bail!(
                "the compiler failed: {}",
                Masked::new(
                    printed
                        .lines()
                        .find(|line| line.contains("rror"))
                        .unwrap_or(&printed)
                )
            );
        }
        Ok(errors)
    }

    /// Runs in an empty folder, with limited memory. `properties` are for the JVM.
    pub fn launcher(
        &self,
        product: Product,
        surroundings: &Surroundings,
        properties: &[String],
    ) -> Result<Command> {
        let scratch = self.scratch.path();
        let folder = scratch.join(format!("work-{product:?}-{}", surroundings.identity_hashes));
        fs::create_dir_all(&folder)?;
        let mut command = match &self.platform {
            Platform::Java(jdk) => {
                jdk.launcher(scratch, product, surroundings, &folder, properties)?
            }
            Platform::DotNet(dotnet) => dotnet.launcher(scratch, product)?,
        };
        for (name, _) in std::env::vars_os() {
            if !KEPT_VARIABLES
                .iter()
                .any(|kept| name.to_string_lossy().to_uppercase().starts_with(kept))
            {
                command.env_remove(name);
            }
        }
        command.envs(["HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"].map(|name| (name, &folder)));
        command
            .envs(surroundings.time_zone.map(|zone| ("TZ", zone)))
            .current_dir(&folder);
        Ok(command)
    }
}

fn write_in(folder: &Path, path: &str, content: &[u8]) -> Result<PathBuf> {
    let place = folder.join(path);
    (place.parent().map_or(Ok(()), fs::create_dir_all))
        .and_then(|()| fs::write(&place, content))
        .with_context(|| format!("cannot write {}", place.display()))?;
    Ok(place)
}

/// A path as compilers and build files take it on any system.
pub fn portable(path: &Path) -> String {
    let text = path.to_string_lossy();
    let text = text.strip_prefix(r"\\?\UNC").map_or_else(
        || text.trim_start_matches(r"\\?\").to_owned(),
        |share| format!("/{share}"),
    );
    text.replace(std::path::MAIN_SEPARATOR, "/")
}
