//! What the servers offer: the read-only operations, and the tasks that write or run something.

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::live_scan::Depth;
use super::workspace::{Steps, Workspace};
use crate::migrate::plan;
use crate::report::scan_folder::REPORT_FILE;
use crate::tools::briefs;
use crate::tools::operations::arguments::{self, Arguments, Kind, Parameter};
use crate::tools::operations::{OPERATIONS, Operation, PAGE_BYTES, split_command};

#[derive(Clone, Copy)]
pub enum Tool {
    Lookup(&'static Operation),
    Scan,
    Translate,
    Verify,
}

const TO: Parameter = Parameter::optional(
    "to",
    Kind::Choice(&["java", "csharp"]),
    "The language to write",
);
const ONLY: Parameter = Parameter::optional(
    "only",
    Kind::Text,
    "Only these files, folders or types, with commas between, and what they need",
);
const SLICE: Parameter = Parameter::optional(
    "slice",
    Kind::Text,
    "Only this slice of the plan, and what it needs",
);
const MIGRATION: Parameter = Parameter::optional(
    "migration",
    Kind::Text,
    "In place of the others: the name of a migration that 'bridge migrate' began in the scan's folder",
);

static TRANSLATE: &[Parameter] = &[TO.needed(), ONLY, SLICE];
static VERIFY: &[Parameter] = &[TO, ONLY, SLICE, MIGRATION];

impl Tool {
    pub fn all() -> impl Iterator<Item = Self> {
        let tasks = [Self::Scan, Self::Translate, Self::Verify];
        OPERATIONS.iter().map(Self::Lookup).chain(tasks)
    }

    pub fn named(name: &str) -> Result<Self> {
        Self::all().find(|it| it.name() == name).with_context(|| {
            let names = Vec::from_iter(Self::all().map(Self::name)).join(", ");
            format!("there is no tool '{name}'; there are {names}")
        })
    }

    /// Reads a line such as `/impact:orders` or `/translate java`.
    pub fn from_command(line: &str) -> Option<(Self, Value)> {
        if let Some((operation, arguments)) = Operation::from_command(line) {
            return Some((Self::Lookup(operation), arguments));
        }
        let (name, rest) = split_command(line)?;
        let task = Self::named(name).ok()?;
        Some((task, arguments::of_text(task.parameters().first(), rest)))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Lookup(operation) => operation.name,
            Self::Scan => "scan",
            Self::Translate => "translate",
            Self::Verify => "verify",
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Lookup(operation) => operation.description,
            Self::Scan => {
                "Write the HTML report of the code as it is now, and sum up the system. Other tools notice changed files without this."
            }
            Self::Translate => {
                "Translate the C# to Java, or the Java to C#, into a folder outside the source, and list the gaps. Files edited there are never overwritten."
            }
            Self::Verify => {
                "Build a translation and run its tests, or run a migration's gates. Call it after you edit either: an edited folder is checked as it stands, and any other is translated first. This runs the project's code, and Maven may fetch libraries."
            }
        }
    }

    fn parameters(self) -> &'static [Parameter] {
        match self {
            Self::Lookup(operation) => operation.parameters,
            Self::Scan => &[],
            Self::Translate => TRANSLATE,
            Self::Verify => VERIFY,
        }
    }

    /// What the text after its command stands for.
    pub fn hint(self) -> Option<&'static str> {
        Some(self.parameters().first()?.description)
    }

    pub fn schema(self) -> Value {
        match self {
            Self::Lookup(operation) => operation.schema(),
            _ => arguments::schema(self.parameters().iter()),
        }
    }

    /// Refuses bad arguments before any work is done.
    pub fn check(self, given: &Value) -> Result<Arguments<'_>> {
        match self {
            Self::Lookup(operation) => operation.check(given),
            _ => {
                let arguments = Arguments::check(self.parameters().iter(), given)?;
                let has = |parameter: Parameter| arguments.text(parameter.name).is_some();
                let is_translation = has(TO) || has(ONLY) || has(SLICE);
                ensure!(
                    !matches!(self, Self::Verify)
                        || if has(MIGRATION) {
                            !is_translation
                        } else {
                            has(TO)
                        },
                    "give 'to' for a translation, or 'migration' alone"
                );
                Ok(arguments)
            }
        }
    }

    pub(super) fn depth(self) -> Depth {
        match self {
            Self::Lookup(operation) if !operation.needs_assessment() => Depth::Chains,
            Self::Lookup(_) => Depth::Whole,
            Self::Scan => Depth::Written,
            Self::Translate | Self::Verify => Depth::Chains,
        }
    }

    pub async fn run(self, workspace: &Workspace, given: &Value, steps: Steps) -> Result<String> {
        let arguments = self.check(given)?;
        match self {
            Self::Lookup(operation) => {
                let given = given.clone();
                let call = move |scan: &_| operation.call(scan, &given, PAGE_BYTES);
                workspace.read(self.depth(), steps, call).await
            }
            Self::Scan => {
                let summary = workspace.read(self.depth(), steps, |scan| {
                    Ok(briefs::system(&scan.assessment()?.facts))
                });
                let report = workspace.output.join(REPORT_FILE);
                Ok(format!("{}Report: {}\n", summary.await?, report.display()))
            }
            Self::Translate | Self::Verify => match arguments.text(MIGRATION.name) {
                Some(name) => run_gates(workspace, name, steps).await,
                None => self.translate(workspace, &arguments, steps).await,
            },
        }
    }

    /// The caller names no path, so it cannot choose what is read or written.
    async fn translate(
        self,
        workspace: &Workspace,
        arguments: &Arguments<'_>,
        steps: Steps,
    ) -> Result<String> {
        let (to, slice) = (arguments.required("to"), arguments.text("slice"));
        if slice.is_some() {
            (workspace.read(Depth::Written, steps.clone(), |_| Ok(()))).await?;
        }
        let folder = workspace.output.join(to);
        ensure!(!folder.is_symlink(), "{} is a link", folder.display());
        let is_verified = matches!(self, Self::Verify);
        _ = steps.send(if is_verified {
            "Building and testing"
        } else {
            "Translating"
        });
        let only = arguments.text("only").into_iter();
        let only = only.flat_map(|names| names.split(','));
        let only = Vec::from_iter(only.map(|name| format!("--only={}", name.trim())));
        let run = workspace.run(|command| {
            command.arg("translate").arg(&workspace.root);
            command.args(["--to", to]).args(only);
            if is_verified {
                command.args(["--verify", "--keep-edits"]);
            }
            command.arg("--out").arg(folder);
            if let Some(slice) = slice {
                command.arg(format!("--slice={slice}"));
                command.arg("--scan").arg(&workspace.output);
            }
        });
        run.await
    }
}

/// The name picks among the folders that exist, so it cannot lead elsewhere.
async fn run_gates(workspace: &Workspace, name: &str, steps: Steps) -> Result<String> {
    let parent = workspace.output.join(plan::MIGRATIONS_FOLDER);
    let entries = parent.read_dir().into_iter().flatten().flatten();
    let folders = entries.filter(|it| it.file_type().is_ok_and(|kind| kind.is_dir()));
    let mut names = Vec::from_iter(folders.filter_map(|it| it.file_name().into_string().ok()));
    names.sort();
    ensure!(
        !names.is_empty(),
        "there is no migration yet; begin one with: bridge migrate --slice ID --scan {}",
        workspace.output.display()
    );
    ensure!(
        names.iter().any(|it| it == name),
        "there is no migration '{name}'; there are {}",
        names.join(", ")
    );
    (workspace.read(Depth::Written, steps.clone(), |_| Ok(()))).await?;
    _ = steps.send("Running the gates");
    let run = workspace.run(|command| {
        command.args(["migrate", "--out"]).arg(parent.join(name));
        command.arg("--scan").arg(&workspace.output);
    });
    run.await
}
