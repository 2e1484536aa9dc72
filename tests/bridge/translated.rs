//! Translates many programs at once, and runs each side with one compiler call and one process.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use bridge::host::Program;
use bridge::translate::Target;
use walkdir::WalkDir;

use crate::support::{Fixture, Run};

/// Each runner prints this and a program's namespace before it starts the program.
const MARK: &str = "\n=== ";

const JAVA_RUNNER: &str = r#"
public class Runner {
    public static void main(String[] classes) throws Exception {
        for (String name : classes) {
            System.out.print("\n=== " + name.substring(0, name.indexOf('.')) + "\n");
            try {
                var main = Class.forName(name).getMethod("main", String[].class);
                main.setAccessible(true);
                main.invoke(null, (Object) new String[0]);
            } catch (java.lang.reflect.InvocationTargetException | LinkageError failure) {
                System.out.println("UNCAUGHT " + failure.getCause());
            }
        }
        System.out.flush();
        System.exit(0);
    }
}"#;

const CSHARP_RUNNER: &str = r#"
using System; using System.Reflection;
static class Runner {
    static void Main() {
        foreach (var type in typeof(Runner).Assembly.GetTypes()) {
            var main = type.GetMethod("Main", BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic);
            if (main == null || type.Namespace == null) continue;
            Console.Write("\n=== " + type.Namespace.Split('.')[0].ToLowerInvariant() + "\n");
            try {
                var result = main.Invoke(null, main.GetParameters().Length == 0 ? null : new object[] { new string[0] });
                (result as System.Threading.Tasks.Task)?.Wait();
            } catch (Exception failure) {
                Console.WriteLine("UNCAUGHT " + failure.InnerException);
            }
            Console.Out.Flush();
        }
    }
}"#;

/// The programs in a folder below `tests/`, as names and texts. Each is one file with no namespace or package.
pub fn programs_in(folder: &str) -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests")
        .join(folder);
    let read = |path: PathBuf| {
        (
            path.file_stem().unwrap().to_string_lossy().into_owned(),
            fs::read_to_string(path).unwrap(),
        )
    };
    ["cs", "java"]
        .into_iter()
        .flat_map(|extension| files_under(&root, extension))
        .map(read)
        .collect()
}

/// Asserts that each program translates with no gap and prints what its original prints.
/// A Java program's public class, if it has one, is `Main`. Returns the tree and its translation in `out/`.
#[track_caller]
pub fn assert_same_output(target: Target, programs: &[(String, String)]) -> Fixture {
    let fixture = Fixture::new(&[]);
    let namespace = |name: &str| {
        format!(
            "p{}",
            name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "")
                .to_lowercase()
        )
    };
    for (name, text) in programs {
        let name = namespace(name);
        match target {
            Target::Java => fixture.write(
                &format!("{name}.cs"),
                format!("namespace {name} {{ {text}\n}}"),
            ),
            Target::CSharp => fixture.write(
                &format!("{name}/Main.java"),
                format!("package {name}; {text}"),
            ),
        }
    }
    let summary = translate(&fixture, target);
    assert!(
        !summary.contains("Gaps"),
        "{}",
        fs::read_to_string(fixture.out().join("translation-notes.csv")).unwrap()
    );
    let expected = outputs(&fixture.tree(), target.other());
    let printed = outputs(&fixture.out(), target);
    let mut faults = Vec::new();
    for (name, _) in programs {
        let [expected, printed] = [&expected, &printed]
            .map(|outputs| outputs.get(&namespace(name)).map_or("", String::as_str));
        assert!(
            !expected.is_empty() && !expected.contains("UNCAUGHT"),
            "the original of {name} printed: {expected}"
        );
        let lines = |text| str::lines(text).chain(["(the end)"]);
        let differing = lines(expected)
            .zip(lines(printed))
            .filter(|(old, new)| old != new)
            .take(5);
        faults.extend(
            differing.map(|(old, new)| format!("{name}\n  original:   {old}\n  translated: {new}")),
        );
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    fixture
}

/// Translates `tree/` into `out/`, and returns the summary.
#[track_caller]
pub fn translate(fixture: &Fixture, target: Target) -> String {
    fixture
        .run(&[
            "translate",
            "tree",
            "--out",
            "out",
            "--to",
            ["java", "csharp"][target as usize],
        ])
        .success()
}

/// Compiles all source under a folder and runs each program. Gives the output of each by its namespace.
#[track_caller]
pub fn outputs(folder: &Path, language: Target) -> BTreeMap<String, String> {
    let work = tempfile::tempdir().unwrap();
    let sources = files_under(folder, language.extension());
    let printed = match language {
        Target::Java => run_java(&sources, work.path()),
        Target::CSharp => run_csharp(&sources, work.path()),
    };
    let sections = printed
        .split(MARK)
        .filter_map(|section| section.split_once('\n'));
    sections
        .map(|(name, text)| (name.to_owned(), text.replace("\r\n", "\n")))
        .collect()
}

pub fn files_under(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    paths
        .filter(|path| path.extension() == Some(OsStr::new(extension)))
        .collect()
}

#[track_caller]
fn output_of(command: &mut Command) -> String {
    let run = Run::of(command);
    assert_eq!(run.status, Some(0), "{}{}", run.stdout, run.stderr);
    run.stdout
}

#[track_caller]
fn run_java(sources: &[PathBuf], work: &Path) -> String {
    let quick = [
        "-XX:TieredStopAtLevel=1",
        "-XX:+UseSerialGC",
        "-Dfile.encoding=UTF-8",
    ];
    fs::write(work.join("Runner.java"), JAVA_RUNNER).unwrap();
    let mut javac = Program::Javac.command().unwrap();
    javac.args(quick.map(|option| format!("-J{option}"))).args([
        "-nowarn",
        "-proc:none",
        "-encoding",
        "UTF-8",
        "-d",
    ]);
    output_of(javac.arg(work).args(sources).arg(work.join("Runner.java")));
    let main_class = |path: &PathBuf| {
        let text = fs::read_to_string(path).unwrap();
        let package = text.split_once("package ")?.1.split_once(';')?.0;
        text.contains("void main(")
            .then(|| format!("{package}.{}", path.file_stem().unwrap().display()))
    };
    let mut java = Program::Java.command().unwrap();
    output_of(
        java.args(quick)
            .arg("-cp")
            .arg(work)
            .arg("Runner")
            .args(sources.iter().filter_map(main_class)),
    )
}

#[track_caller]
fn run_csharp(sources: &[PathBuf], work: &Path) -> String {
    let dotnet = Program::Dotnet.find().unwrap().canonicalize().unwrap();
    let newest = |folder: &str| {
        fs::read_dir(dotnet.parent().unwrap().join(folder))
            .unwrap()
            .map(|entry| entry.unwrap().path())
            .filter(|path| {
                path.file_name()
                    .unwrap()
                    .to_string_lossy()
                    .starts_with("10.")
            })
            .max()
            .unwrap()
    };
    let roslyn = newest("sdk").join("Roslyn/bincore");
    let references = files_under(
        &newest("packs/Microsoft.NETCore.App.Ref").join("ref"),
        "dll",
    );
    fs::write(work.join("Runner.cs"), CSHARP_RUNNER).unwrap();
    fs::copy(
        roslyn.join("csc.runtimeconfig.json"),
        work.join("all.runtimeconfig.json"),
    )
    .unwrap();
    let command = || {
        let mut command = Program::Dotnet.command().unwrap();
        command
            .current_dir(work)
            .env("LC_ALL", "C")
            .env("DOTNET_TieredPGO", "0")
            .env("DOTNET_gcServer", "0");
        command
    };
    let references = references
        .iter()
        .map(|path| format!("-r:{}", path.display()));
    output_of(
        command()
            .arg(roslyn.join("csc.dll"))
            .args([
                "-nologo",
                "-warn:0",
                "-main:Runner",
                "-out:all.dll",
                "Runner.cs",
            ])
            .args(references)
            .args(sources),
    );
    output_of(command().arg("all.dll"))
}

/// Asserts that each line that ends in `// differs` has one noted difference, and that no other has any.
#[track_caller]
pub fn assert_noted_lines(target: Target, name: &str, source: &str) {
    let fixture = Fixture::new(&[(name, source)]);
    let summary = translate(&fixture, target);
    let notes = fs::read_to_string(fixture.out().join("translation-notes.csv")).unwrap();
    assert!(!summary.contains("Gaps"), "{notes}");
    for (number, line) in (1..).zip(source.lines()) {
        let count = notes.matches(&format!("{name},{number},")).count();
        assert_eq!(
            count,
            usize::from(line.ends_with("// differs")),
            "{line}\n{notes}"
        );
    }
}
