//! `bridge translate`.

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::folder_beside;
use super::models::{ModelOptions, spending};
use super::rows::{self, Format, Records};
use super::user_data::ScanChoice;
use super::{CheckFailed, deliverables, terminal};
use crate::base::{counted, number};
use crate::facts::Saved;
use crate::llm::Phase;
use crate::migrate::plan::Bounds;
use crate::migrate::repair::{Attempt, Staff, repair_translation};
use crate::scan::{self, Ledger, OutputFolder, Progress};
use crate::source::SourceTree;
use crate::tools::Assessment;
use crate::translate::verify::{self, Status, Verification};
use crate::translate::{self, NoteKind, Request, Summary, Target, Translation};

const NOTES_FILE: &str = "translation-notes.csv";
const LEDGER: Ledger = Ledger::Whole(".bridge-translation");

/// The file lists them all.
const NOTES_SHOWN: usize = 15;
const FAILURES_SHOWN: usize = 100;

#[derive(Clone, Copy, clap::ValueEnum)]
enum To {
    /// From C#, to a Maven project for Java 17
    Java,
    /// From Java, to a project for .NET 10
    #[value(alias = "c#", alias = "cs")]
    Csharp,
}

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder that holds the source; it is never changed
    path: PathBuf,
    /// The language to write
    #[arg(long, value_enum, ignore_case = true)]
    to: To,
    /// The folder for the new project
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Translate only this file, folder or type, and what it needs; may be repeated
    #[arg(long, value_name = "NAME")]
    only: Vec<String>,
    /// Translate only this slice of the plan, and what it needs; may be repeated
    #[arg(long, value_name = "ID")]
    slice: Vec<String>,
    #[command(flatten)]
    scan: ScanChoice,
    /// Your own mapping or support file, or a folder of them; may be repeated
    #[arg(long, value_name = "PATH")]
    mappings: Vec<PathBuf>,
    /// Build the result and run its tests; Maven may fetch JUnit and its own plugins
    #[arg(long)]
    verify: bool,
    /// With --verify: if DIR was edited, translate nothing, and verify it as it stands
    #[arg(long, requires = "verify", conflicts_with_all = ["force", "choices"])]
    keep_edits: bool,
    /// Replace files in DIR that were edited or that Bridge did not write
    #[arg(long)]
    force: bool,
    /// Have the model rewrite this method, given as Type.method, in the target's idiom; may be repeated
    #[arg(long, value_name = "NAME", requires = "choices")]
    idiomatic: Vec<String>,
    /// How often failures go back to the model
    #[arg(long, value_name = "N", default_value_t = Bounds::default().rounds)]
    rounds: u32,
    #[command(flatten)]
    models: ModelOptions,
}

pub fn run(arguments: Arguments) -> Result<()> {
    scan::workers(None)?.install(|| {
        let tree = scan::open(&arguments.path, &Progress::hidden())?;
        let folder = folder_beside(&arguments.out, tree.root(), "the folder to translate")?;
        let is_for_report = arguments.scan.is_given();
        let scan_folder = (is_for_report || !arguments.slice.is_empty())
            .then(|| arguments.scan.folder())
            .transpose()?;
        let report_folder = scan_folder
            .as_deref()
            .filter(|_| is_for_report)
            .map(|folder| report_folder(folder, &tree))
            .transpose()?;
        let request = Request {
            target: match arguments.to {
                To::Java => Target::Java,
                To::Csharp => Target::CSharp,
            },
            only: [
                arguments.only,
                types_of_slices(&arguments.slice, scan_folder.as_deref())?,
            ]
            .concat(),
            mappings: arguments.mappings,
        };
        if arguments.keep_edits && folder.resolved().exists() {
            let files = verify::read_project(folder.resolved())?;
            if !files.is_empty() && folder.has_edits(LEDGER, files.keys().map(String::as_str))? {
                let shown = folder.given().display();
                deliverables::say(&format!(
                    "{shown} was edited, so it is verified as it stands."
                ))?;
                let verified = verify::verify_edited(&files, request.target, &tree)?;
                print_verification(None, &verified)?;
                ensure!(verified.succeeded(), CheckFailed);
                return Ok(());
            }
        }
        let staff = Staff {
            models: (arguments.models).staff(
                Phase::Translate,
                Bounds::default().tokens,
                folder.resolved(),
                tree.root(),
            )?,
            agent: None,
        };
        if arguments.verify || staff.models.is_some() {
            verify::check_toolchain(request.target)?;
        }
        let mut translation = translate::translate(&tree, &request)?;
        let (mut are_wishes_granted, mut verification) = (true, None);
        if let Some(models) = &staff.models {
            let tell = |attempt: &Attempt| _ = deliverables::say(&attempt.to_string());
            let repaired = repair_translation(
                &mut translation,
                &tree,
                &staff,
                arguments.rounds,
                &arguments.idiomatic,
                &tell,
            )?;
            are_wishes_granted = repaired.are_wishes_granted;
            verification = Some(repaired.verification);
            deliverables::say(&spending(models.client.spent()))?;
        }
        let mut notes = Vec::new();
        rows::print(Records(&translation.notes[..]), Format::Csv, &mut notes)?;
        let files = translation
            .files
            .iter()
            .map(|file| (file.path.as_str(), &file.content));
        let files: Vec<_> = files.chain([(NOTES_FILE, &notes)]).collect();
        folder.publish(&files, LEDGER, arguments.force)?;
        print_summary(&translation, &folder)?;
        if arguments.verify && verification.is_none() {
            verification = Some(verify::verify(&translation, &tree)?);
        }
        verification
            .iter()
            .try_for_each(|verified| print_verification(Some(&translation), verified))?;
        if let Some((scan_folder, assessment)) = report_folder {
            let summary = Summary::new(&translation, verification.as_ref(), &tree);
            scan_folder.replace(&[(Summary::FILE, &summary.to_json()?)])?;
            deliverables::write_report(
                scan_folder.given(),
                &assessment,
                Path::new(&assessment.facts.about.folder),
            )?;
        }
        ensure!(
            are_wishes_granted && verification.is_none_or(|verified| verified.succeeded()),
            CheckFailed
        );
        Ok(())
    })
}

/// The scan whose report will show the translation, which must be of the same code.
fn report_folder(folder: &Path, tree: &SourceTree) -> Result<(OutputFolder, Assessment)> {
    let assessment = deliverables::open(folder)?;
    let scanned = Path::new(&assessment.facts.about.folder);
    ensure!(
        scan::lies_inside(tree.root(), scanned).unwrap_or(true) || !scanned.exists(),
        "{} holds a scan of {}, not of the folder to translate",
        folder.display(),
        scanned.display()
    );
    Ok((OutputFolder::outside(folder, tree.root())?, assessment))
}

fn print_verification(translation: Option<&Translation>, verified: &Verification) -> Result<()> {
    let mut lines = vec![match verified.errors.len() {
        0 => "Build    no errors".to_owned(),
        count => format!("Build    {}", counted(count, "error")),
    }];
    let run = verified.passed + verified.failed.len();
    lines.extend(
        verified
            .untested
            .iter()
            .map(|reason| format!("Tests    not run: {reason}")),
    );
    if run + verified.skipped > 0 {
        let ran = translation.map_or(String::new(), |translation| {
            let statuses = translation.statuses(Some(verified));
            let tested = statuses.iter().filter(|&&it| it == Status::Tested);
            format!("; they ran {}", counted(tested.count(), "member"))
        });
        let skipped = if verified.skipped > 0 {
            format!(", {} skipped", number(verified.skipped))
        } else {
            String::new()
        };
        lines.push(format!(
            "Tests    {} of {} passed{skipped}{ran}",
            number(verified.passed),
            number(run),
        ));
    }
    let failures = verified.errors.iter().chain(&verified.failed);
    for failure in failures.clone().take(FAILURES_SHOWN) {
        let place = |(path, line): &(String, u32)| format!("{path}:{line}");
        let [original, output] =
            [&failure.original, &failure.output].map(|own| own.as_ref().map(place));
        let words = [
            original.map(|place| place + ":"),
            failure.test.as_ref().map(|test| format!("{test}:")),
            Some(failure.message.to_string()),
            output.map(|place| format!("({place})")),
        ];
        lines.push(format!(
            "  {}",
            words.into_iter().flatten().collect::<Vec<_>>().join(" ")
        ));
    }
    let unshown = failures.count().saturating_sub(FAILURES_SHOWN);
    lines.extend((unshown > 0).then(|| format!("  and {} more", number(unshown))));
    let mut out = std::io::stdout().lock();
    Ok(lines
        .iter()
        .try_for_each(|line| writeln!(out, "{}", terminal::printable(line)))?)
}

fn types_of_slices(ids: &[String], scan_folder: Option<&Path>) -> Result<Vec<String>> {
    let Some(folder) = scan_folder.filter(|_| !ids.is_empty()) else {
        return Ok(Vec::new());
    };
    let assessment = deliverables::open(folder)?;
    let mut names = Vec::new();
    for id in ids {
        let types = assessment
            .slice(id)?
            .types
            .iter()
            .map(|&ty| &assessment.facts.code.types[ty]);
        names.extend(types.filter(|ty| !ty.is_page).map(|ty| ty.name.clone()));
    }
    ensure!(!names.is_empty(), "the slice holds no types");
    Ok(names)
}

fn print_summary(translation: &Translation, folder: &OutputFolder) -> Result<()> {
    let mut out = BufWriter::new(std::io::stdout().lock());
    let mut say = |line: String| writeln!(out, "{}", terminal::printable(&line));
    let members = || translation.members.iter().filter(|member| !member.is_type);
    say(format!(
        "Translated {} of {} to {}.",
        number(members().filter(|member| member.gap.is_none()).count()),
        counted(members().count(), "member"),
        translation.target.title()
    ))?;
    let ranked = |kind| {
        Vec::from_iter(
            translation
                .ranked(kind)
                .into_iter()
                .map(|(message, count)| format!("{:>7}  {message}", number(count))),
        )
    };
    let secrets = translation
        .notes
        .iter()
        .filter(|note| note.kind == NoteKind::Secret);
    let lists = [
        (
            "Gaps, by the members that each blocks",
            ranked(NoteKind::Gap),
        ),
        (
            "Differences, by the lines where each matters",
            ranked(NoteKind::Difference),
        ),
        ("Members that no rule wrote", ranked(NoteKind::Model)),
        (
            "Files that hold a secret",
            secrets
                .filter_map(|note| {
                    Some(format!(
                        "  {}:{}",
                        note.output_file.as_ref()?,
                        note.output_line?
                    ))
                })
                .collect(),
        ),
    ];
    for (heading, lines) in lists.into_iter().filter(|(_, lines)| !lines.is_empty()) {
        say(format!("{heading}:"))?;
        lines
            .iter()
            .take(NOTES_SHOWN)
            .try_for_each(|line| say(line.clone()))?;
        if lines.len() > NOTES_SHOWN {
            say(format!("  and {} more", number(lines.len() - NOTES_SHOWN)))?;
        }
    }
    say(format!("Project  {}", folder.given().display()))?;
    say(format!(
        "Notes    {}",
        folder.given().join(NOTES_FILE).display()
    ))?;
    Ok(out.flush()?)
}
