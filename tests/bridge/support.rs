//! Writes a tree, runs the binary on it and returns the rows.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use bridge::host::Program;
use proptest::test_runner::{Config as ProptestConfig, RngSeed};
use serde_json::Value;
use tempfile::TempDir;
use walkdir::WalkDir;

/// A run is too short to gain from the optimising compiler or a parallel collector.
pub const QUICK_JVM: [&str; 2] = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];

/// A variable that makes `dotnet build` cheaper.
pub const QUICK_MSBUILD: (&str, &str) = (
    "CustomAfterMicrosoftCommonTargets",
    concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/bridge/no-generators.targets"
    ),
);

/// Tests share Maven's local repository. With resuming on, two that fetch one file share its draft too.
fn maven_options() -> String {
    QUICK_JVM.join(" ") + " -Daether.connector.resumeDownloads=false"
}

/// In batch mode. The JVMs that it starts are quick too.
pub fn maven() -> Command {
    let mut maven = Program::Maven.command().unwrap();
    maven
        .arg("--batch-mode")
        .env("MAVEN_OPTS", maven_options())
        .env("JAVA_TOOL_OPTIONS", QUICK_JVM.join(" "));
    maven
}

/// Asserts status 0, and returns standard output.
#[track_caller]
pub fn output_of(command: &mut Command) -> String {
    let run = Run::of(command);
    assert_eq!(run.status, Some(0), "{}{}", run.stdout, run.stderr);
    run.stdout
}

/// A temporary folder that holds `tree/`, `out/` and the user's data folder, `data/`.
/// Commands run in it, so they can name those by relative paths.
pub struct Fixture {
    folder: TempDir,
}

impl Fixture {
    /// A tree of these paths and texts.
    pub fn new(files: &[(&str, &str)]) -> Self {
        let fixture = Self {
            folder: TempDir::new().unwrap(),
        };
        fs::create_dir(fixture.tree()).unwrap();
        for (path, text) in files {
            fixture.write(path, text);
        }
        fixture
    }

    /// A tree that has been scanned.
    pub fn scanned(files: &[(&str, &str)]) -> Self {
        let fixture = Self::new(files);
        fixture.scan();
        fixture
    }

    pub fn root(&self) -> &Path {
        self.folder.path()
    }

    pub fn tree(&self) -> PathBuf {
        self.root().join("tree")
    }

    pub fn out(&self) -> PathBuf {
        self.root().join("out")
    }

    /// Adds a file to the tree.
    pub fn write(&self, path: &str, content: impl AsRef<[u8]>) {
        let path = self.tree().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_bridge"));
        command
            .args(arguments)
            .current_dir(self.root())
            .env("BRIDGE_DATA_DIR", self.root().join("data"))
            .env("MAVEN_OPTS", maven_options())
            .envs([QUICK_MSBUILD])
            .env_remove("BRIDGE_TIMINGS")
            .env_remove("BRIDGE_DEBUG");
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        Run::of(&mut self.command(arguments))
    }

    /// Scans `tree/` into `out/`, and returns the summary.
    #[track_caller]
    pub fn scan(&self) -> String {
        self.scan_folder("tree")
    }

    /// Scans any folder, such as a sample, into `out/`.
    #[track_caller]
    pub fn scan_folder(&self, folder: impl AsRef<OsStr>) -> String {
        Run::of(self.command(&["scan", "--out", "out"]).arg(folder)).success()
    }

    #[track_caller]
    pub fn rows(&self, table: &str) -> Vec<Value> {
        self.query(&[table])
    }

    #[track_caller]
    pub fn sql(&self, sql: &str) -> Vec<Value> {
        self.query(&["--sql", sql])
    }

    /// Each row as these columns joined by spaces, with `-` for null.
    #[track_caller]
    pub fn lines(&self, table: &str, columns: &[&str]) -> Vec<String> {
        let cell = |row: &Value, column: &str| match row.get(column) {
            None => panic!("{table} has no column {column}"),
            Some(Value::Null) => "-".to_owned(),
            Some(Value::String(text)) => text.clone(),
            Some(number) => number.to_string(),
        };
        let line = |row| {
            columns
                .iter()
                .map(|column| cell(row, column))
                .collect::<Vec<_>>()
                .join(" ")
        };
        self.rows(table).iter().map(line).collect()
    }

    /// The row of `files` for a path.
    #[track_caller]
    pub fn file(&self, path: &str) -> Value {
        let row = self
            .rows("files")
            .into_iter()
            .find(|row| row["path"] == path);
        row.unwrap_or_else(|| panic!("files has no row for {path}"))
    }

    pub fn report(&self) -> String {
        fs::read_to_string(self.out().join("report.html")).unwrap()
    }

    /// The rows that a command prints about the scan in `out/`.
    #[track_caller]
    pub fn answer(&self, arguments: &[&str]) -> Vec<Value> {
        let mut command = self.command(arguments);
        let json = Run::of(command.args(["--scan", "out", "--format", "json"])).success();
        serde_json::from_str(&json).unwrap()
    }

    #[track_caller]
    fn query(&self, arguments: &[&str]) -> Vec<Value> {
        self.answer(&[&["query"], arguments].concat())
    }
}

#[derive(Debug)]
pub struct Run {
    /// `None` if a signal ended it.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        Self {
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// Asserts status 0 with nothing on standard error, and returns standard output.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!((self.status, self.stderr.as_str()), (Some(0), ""));
        self.stdout
    }

    /// Asserts status 2 with no result and one line of error that holds `cause`.
    #[track_caller]
    pub fn refused(self, cause: &str) {
        assert_eq!(
            (self.status, self.stdout.as_str()),
            (Some(2), ""),
            "{self:?}"
        );
        assert_eq!(self.stderr.lines().count(), 1, "{self:?}");
        assert!(self.stderr.contains(cause), "no '{cause}' in {self:?}");
    }
}

/// Everything below a folder, with the content of each file.
pub fn snapshot(folder: &Path) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let entries = WalkDir::new(folder)
        .min_depth(1)
        .into_iter()
        .map(Result::unwrap);
    entries
        .map(|entry| (entry.path().to_owned(), fs::read(entry.path()).ok()))
        .collect()
}

/// The folder of a sample system.
pub fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("samples")
        .join(name)
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}
