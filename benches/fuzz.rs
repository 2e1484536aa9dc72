//! Feeds Bridge's parsers seeded mutations of real files: `cargo bench --bench fuzz -- FOLDER...`.
//! It has no guidance by coverage. An input that causes a panic is saved, and the status is then 1.

mod common;

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Read, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use bridge::base::contain_panic;
use bridge::config::pages::{Dialect, Page, program_text};
use bridge::config::{Properties, XmlDocument, sql};
use bridge::source::{FileKind, SourceTree, find_secrets};
use bridge::stubs::{Library, open_assembly, open_jar};
use clap::Parser;
use fastrand::Rng;
use walkdir::WalkDir;

const MAX_SEED_BYTES: usize = 48 << 10;
const MARKS: &str =
    "( ) { } [ ] < > \" ' \\ ; , . @ $ # % ${ $( <% %> /* */ -- & é 𝄞 \0 \r \n 99999999999";

#[derive(Parser)]
struct Arguments {
    /// The trees whose files are mutated
    folders: Vec<PathBuf>,
    /// Also scan mutated copies of this whole tree; may be repeated
    #[arg(long)]
    scan: Vec<PathBuf>,
    /// How long each parser runs
    #[arg(long, default_value_t = 20)]
    seconds: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// A file's name and content.
type Seed = (String, Vec<u8>);
type Parse = fn(&str, &[u8], &Path) -> Result<()>;

fn parser_of(name: &str) -> Option<(&'static str, Parse)> {
    Some(match FileKind::of(name) {
        _ if Dialect::of(name).is_some() => ("pages", page),
        _ if name.ends_with(".class") => ("class files", class),
        FileKind::Dll => ("assemblies", assembly),
        FileKind::Sql => ("SQL", script),
        FileKind::Solution => ("solutions", project),
        FileKind::Gradle => ("Gradle", project),
        FileKind::MsBuild | FileKind::Maven => ("MSBuild and Maven", project),
        FileKind::Xml | FileKind::Properties | FileKind::Yaml | FileKind::Json => {
            ("settings", settings)
        }
        FileKind::Java | FileKind::CSharp => ("Java and C#", code),
        _ => return None,
    })
}

fn main() -> Result<()> {
    let arguments = Arguments::parse_from(common::command_line());
    bridge::scan::workers(Some(1))?.install(|| fuzz(&arguments))
}

fn fuzz(arguments: &Arguments) -> Result<()> {
    let mut groups: BTreeMap<_, (Parse, Vec<Seed>)> = BTreeMap::new();
    for (path, content) in arguments.folders.iter().flat_map(|it| files(it)) {
        for seed in unpacked(&path, content) {
            if let Some((group, parse)) =
                parser_of(&seed.0).filter(|_| seed.1.len() <= MAX_SEED_BYTES)
            {
                groups
                    .entry(group)
                    .or_insert((parse, Vec::new()))
                    .1
                    .push(seed);
            }
        }
    }
    let failures = Path::new(env!("CARGO_TARGET_TMPDIR")).join("fuzz");
    let (mut random, mut fault_count) = (Rng::with_seed(arguments.seed), 0);
    println!("| Parser | Files | Runs | Faults |\n| --- | ---: | ---: | ---: |");
    let mut repeat =
        |group: &str, seeds: usize, run: &mut dyn FnMut(&mut Rng, &Path) -> Result<bool>| {
            let end = Instant::now() + Duration::from_secs(arguments.seconds);
            let (mut runs, earlier_faults) = (0, fault_count);
            fs::create_dir_all(&failures)?;
            while Instant::now() < end {
                let folder = tempfile::tempdir_in(&failures)?;
                runs += 1;
                if !run(&mut random, folder.path())? {
                    fault_count += 1;
                    eprintln!("kept {}", folder.keep().display());
                }
            }
            println!(
                "| {group} | {seeds} | {runs} | {} |",
                fault_count - earlier_faults
            );
            anyhow::Ok(())
        };
    for (group, (parse, seeds)) in &groups {
        repeat(group, seeds.len(), &mut |random, folder| {
            let (name, content) = &seeds[random.usize(..seeds.len())];
            let content = mutated(content, random);
            fs::write(folder.join(name), &content)?;
            contain_panic(|| parse(name, &content, folder))
                .map_or(Ok(false), |it| it.map(|()| true))
        })?;
    }
    for tree in &arguments.scan {
        let seeds = Vec::from_iter(files(tree));
        repeat(
            &format!("scans of {}", tree.display()),
            seeds.len(),
            &mut |random, folder| {
                for (path, content) in &seeds {
                    let place = folder.join("tree").join(path.strip_prefix(tree)?);
                    fs::create_dir_all(place.parent().unwrap_or(folder))?;
                    fs::write(
                        place,
                        if random.bool() {
                            mutated(content, random)
                        } else {
                            content.clone()
                        },
                    )?;
                }
                scans_without_fault(folder)
            },
        )?;
    }
    ensure!(fault_count == 0, "{fault_count} faults");
    Ok(())
}

fn files(folder: &Path) -> impl Iterator<Item = (PathBuf, Vec<u8>)> {
    let entries = WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .flatten();
    let is_wanted = |name: &str| parser_of(name).is_some() || name.ends_with(".jar");
    entries
        .filter(move |it| is_wanted(&it.file_name().to_string_lossy()))
        .filter_map(|it| Some((it.path().to_owned(), fs::read(it.path()).ok()?)))
}

/// A jar gives its first classes.
fn unpacked(path: &Path, content: Vec<u8>) -> Vec<Seed> {
    let Ok(mut jar) = zip::ZipArchive::new(Cursor::new(&content)) else {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        return vec![(name.into_owned(), content)];
    };
    let class_at = |index| {
        let mut class = Vec::new();
        jar.by_index(index).ok()?.read_to_end(&mut class).ok()?;
        class
            .starts_with(b"\xCA\xFE")
            .then(|| ("A.class".to_owned(), class))
    };
    (0..50).filter_map(class_at).collect()
}

/// A binary file keeps its length, as a shift would fail at the first offset.
fn mutated(original: &[u8], random: &mut Rng) -> Vec<u8> {
    let (mut bytes, is_binary) = (original.to_vec(), original.contains(&0));
    for _ in 0..1 << random.u32(..5) {
        let (at, from) = (
            random.usize(..=bytes.len()),
            random.usize(..=original.len()),
        );
        let end = bytes.len().min(at + random.usize(..40));
        let piece = &original[from..original.len().min(from + random.usize(..80))];
        match random.u8(..9) {
            _ if is_binary && at < bytes.len() => {
                bytes[at] = [0, 1, 0xFF, random.u8(..)][random.usize(..4)]
            }
            0 => bytes.truncate(at),
            1 | 2 => drop(bytes.drain(at..end)),
            3 | 4 => drop(bytes.splice(at..end, piece.iter().copied())),
            _ => {
                let marks = Vec::from_iter(MARKS.split(' '));
                drop(bytes.splice(at..at, marks[random.usize(..marks.len())].bytes()));
            }
        }
    }
    bytes
}

fn page(name: &str, content: &[u8], _: &Path) -> Result<()> {
    let text = String::from_utf8_lossy(content);
    find_secrets(&text, FileKind::of(name));
    if let Some(dialect) = Dialect::of(name) {
        program_text(&Page::scan(&text, dialect), "Page", &Default::default());
    }
    Ok(())
}

fn script(name: &str, content: &[u8], _: &Path) -> Result<()> {
    let text = String::from_utf8_lossy(content);
    find_secrets(&text, FileKind::of(name));
    sql::looks_like_sql(&text);
    sql::statements(&text);
    sql::entity_query(&text);
    Ok(())
}

fn settings(name: &str, content: &[u8], _: &Path) -> Result<()> {
    let text = String::from_utf8_lossy(content);
    find_secrets(&text, FileKind::of(name));
    Properties::parse(&text);
    let _ = XmlDocument::parse(&text);
    Ok(())
}

fn code(name: &str, content: &[u8], _: &Path) -> Result<()> {
    let (text, kind) = (String::from_utf8_lossy(content), FileKind::of(name));
    find_secrets(&text, kind);
    if let Some(language) = kind.language() {
        let _ = bridge::syntax::lower(&text, language);
    }
    Ok(())
}

fn project(_: &str, _: &[u8], folder: &Path) -> Result<()> {
    for source in ["A.java", "A.cs"] {
        fs::write(folder.join(source), "class A { }")?;
    }
    bridge::project::discover(&SourceTree::open(folder)?);
    Ok(())
}

fn class(name: &str, content: &[u8], _: &Path) -> Result<()> {
    let mut jar = zip::ZipWriter::new(tempfile::tempfile()?);
    let options = zip::write::SimpleFileOptions::default();
    jar.start_file(
        name,
        options.compression_method(zip::CompressionMethod::Stored),
    )?;
    jar.write_all(content)?;
    load_all(open_jar(jar.finish()?));
    Ok(())
}

fn assembly(name: &str, _: &[u8], folder: &Path) -> Result<()> {
    load_all(open_assembly(fs::File::open(folder.join(name))?));
    Ok(())
}

fn load_all(opened: Result<impl Library>) {
    if let Ok(library) = opened {
        (0..library.types().len()).for_each(|index| drop(library.load(index)));
    }
}

/// With `BRIDGE_DEBUG`, a panic that the scan contains is printed too.
fn scans_without_fault(folder: &Path) -> Result<bool> {
    let mut scan = Command::new(env!("CARGO_BIN_EXE_bridge"));
    scan.args(["scan", "tree", "--out", "out"])
        .current_dir(folder);
    let output = scan
        .env("BRIDGE_DEBUG", "1")
        .env("BRIDGE_DATA_DIR", folder)
        .output()?;
    let errors = String::from_utf8_lossy(&output.stderr);
    eprint!("{errors}");
    Ok(output.status.success() && !errors.contains("panicked"))
}
