//! The project around the tests. It compiles the code under test where that lies, and holds no copy.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use askama::Template;

use super::{SourceFile, support};
use crate::testgen::unit::Plan;
use crate::testgen::unit::subject::File;
use crate::testgen::unit::toolchain::{Runtime, portable};

#[derive(Template)]
#[template(path = "unit/java/pom.xml")]
struct Pom<'a> {
    code: String,
    source_root: String,
    encoding: &'a str,
    libraries: Vec<String>,
    resources: Vec<(&'a str, Vec<&'a str>)>,
    includes: BTreeSet<String>,
    classes: BTreeSet<String>,
    has_lombok: bool,
    has_copies: bool,
}

#[derive(Template)]
#[template(path = "unit/csharp/project.xml")]
struct CSharpProject {
    code: String,
    framework: String,
    symbols: String,
    references: Vec<String>,
    files: Vec<String>,
    uses_aspnet: bool,
}

/// Each file's path and text.
pub fn project_files(plan: &Plan, sources: &[SourceFile]) -> Result<Vec<(String, String)>> {
    let subject = plan.subject;
    let place = |package: &str, class: &str| {
        let folder = subject.spell(
            format!("src/test/java/{}", package.replace('.', "/")),
            package.to_owned(),
        );
        format!("{folder}/{}", support::file_name(subject, class))
            .trim_start_matches('/')
            .replace("//", "/")
    };
    let mut files: Vec<_> = sources
        .iter()
        .map(|file| (place(&file.package, &file.class), file.text.clone()))
        .collect();
    for (name, text) in support::for_suite(subject) {
        if name == "GlobalUsings"
            || sources
                .iter()
                .any(|file| file.text.contains(&format!("{name}.")))
        {
            files.push((place(support::package(subject), name), text));
        }
    }
    let more = if subject.is_java() {
        maven(plan)?
    } else {
        dotnet(plan, &files)?
    };
    files.extend(more);
    Ok(files)
}

/// The encoding that most files with more than ASCII have.
fn usual_encoding(files: &[&File]) -> &'static encoding_rs::Encoding {
    let encodings: Vec<_> = files
        .iter()
        .filter(|file| !file.text.is_ascii())
        .map(|file| file.text.encoding())
        .filter(|it| it.is_ascii_compatible())
        .collect();
    let count = |encoding| encodings.iter().filter(|it| **it == encoding).count();
    crate::base::distinct(encodings.iter().copied())
        .into_iter()
        .max_by_key(|it| count(*it))
        .unwrap_or(encoding_rs::UTF_8)
}

/// Whether a compiler that is told the encoding would read something else than Bridge did.
fn needs_copy(file: &File, encoding: &'static encoding_rs::Encoding, skips_mark: bool) -> bool {
    let bytes = std::fs::read(file.listed.location()).unwrap_or_default();
    let read = if skips_mark {
        encoding.decode(&bytes).0
    } else {
        encoding.decode_without_bom_handling(&bytes).0
    };
    read.replace('\r', "\n") != file.text.replace('\r', "\n") || file.text.is_lossy()
}

/// Java reads `\uXXXX` anywhere, so a copy can be in any encoding.
fn in_ascii(text: &str) -> String {
    let escaped = |unit: u16| {
        u8::try_from(unit).ok().filter(u8::is_ascii).map_or_else(
            || format!("\\u{unit:04x}"),
            |byte| char::from(byte).to_string(),
        )
    };
    text.encode_utf16().map(escaped).collect()
}

fn maven(plan: &Plan) -> Result<Vec<(String, String)>> {
    let subject = plan.subject;
    let compiled: Vec<&File> = subject
        .compiled(&plan.excluded)
        .map(|(_, file)| file)
        .collect();
    let encoding = usual_encoding(&compiled);
    let (copied, direct): (Vec<&File>, Vec<&File>) = compiled
        .iter()
        .partition(|file| needs_copy(file, encoding, false));
    let roots: BTreeSet<&str> = compiled.iter().map(|file| file.source_root()).collect();
    let root = roots
        .first()
        .copied()
        .filter(|_| roots.len() == 1)
        .unwrap_or_default();

    let mut by_folder: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    direct.iter().for_each(|file| {
        by_folder
            .entry(file.listed.folder())
            .or_default()
            .push(&file.listed.path)
    });
    let mut includes = BTreeSet::new();
    for (folder, paths) in by_folder {
        let present = subject.tree.files().iter().filter(|file| {
            file.folder() == folder
                && file.path.ends_with(".java")
                && file.name() != "package-info.java"
        });
        if present.count() == paths.len() && paths.len() > 1 {
            includes.insert(
                format!("{folder}/*.java").trim_start_matches('/')[root.len()..].to_owned(),
            );
        } else {
            includes.extend(paths.iter().map(|path| path[root.len()..].to_owned()));
        }
    }
    includes.extend((!copied.is_empty()).then(|| "recoded/**".to_owned()));
    let is_whole = plan.options.classes.is_empty();
    let mutated = compiled.iter().filter(|file| is_whole || file.is_target);
    let classes = mutated.flat_map(|file| {
        file.unit()
            .types
            .iter()
            .filter(|(_, decl)| decl.outer.is_none())
            .map(|(id, _)| file.home.type_id(id))
    });
    let patterns = |id| match subject.package_of(id).as_str() {
        package if is_whole && !package.is_empty() => vec![format!("{package}.*")],
        _ => Vec::from(["", "$*"].map(|nested| subject.program.type_name(id) + nested)),
    };
    let pom = Pom {
        code: portable(subject.tree.root()),
        source_root: format!("/{root}").trim_end_matches('/').to_owned(),
        encoding: encoding.name(),
        libraries: subject
            .libraries
            .iter()
            .map(|path| portable(path))
            .collect(),
        resources: subject
            .resources
            .iter()
            .map(|(root, files)| {
                (
                    root.as_str(),
                    files.iter().map(|file| &file.path[root.len()..]).collect(),
                )
            })
            .collect(),
        includes,
        classes: classes.flat_map(patterns).collect(),
        has_lombok: subject.lombok().is_some(),
        has_copies: !copied.is_empty(),
    };
    let copies = copied.iter().map(|file| {
        (
            format!("src/main/java/recoded/{}", file.listed.path),
            in_ascii(&file.text),
        )
    });
    Ok(copies
        .chain([("pom.xml".to_owned(), pom.render()? + "\n")])
        .collect())
}

/// A project file, and the same for a bare compiler: `csc @tests.rsp -r:nunit.framework.dll`.
fn dotnet(plan: &Plan, tests: &[(String, String)]) -> Result<Vec<(String, String)>> {
    let (subject, dotnet) = (
        plan.subject,
        plan.toolchain.dotnet().expect("the code is C#"),
    );
    let compiled = subject.compiled(&plan.excluded).map(|(_, file)| file);
    let (copied, direct): (Vec<&File>, Vec<&File>) =
        compiled.partition(|file| needs_copy(file, encoding_rs::UTF_8, true));
    let mut files: Vec<_> = copied
        .iter()
        .map(|file| {
            (
                format!("recoded/{}", file.listed.path),
                file.text.to_string(),
            )
        })
        .collect();
    let (code, libraries) = (
        portable(subject.tree.root()),
        dotnet.libraries.iter().map(|path| portable(path)),
    );
    let references: Vec<String> = dotnet
        .assemblies
        .iter()
        .map(|name| format!("{name}.dll"))
        .chain(libraries.clone())
        .collect();

    let mut options =
        "-target:library -out:UnitTests.dll -unsafe -warn:0 -codepage:65001\n".to_owned();
    options.extend(
        dotnet
            .symbols
            .iter()
            .map(|symbol| format!("-define:{symbol}\n")),
    );
    options.extend(
        references
            .iter()
            .map(|reference| format!("-r:\"{reference}\"\n")),
    );
    options.extend(
        direct
            .iter()
            .map(|file| format!("\"{code}/{}\"\n", file.listed.path)),
    );
    options.extend(
        tests
            .iter()
            .chain(&files)
            .map(|(path, _)| format!("\"{path}\"\n")),
    );

    let escaped = |path: &str| {
        path.replace('%', "%25")
            .replace(';', "%3B")
            .replace('$', "%24")
            .replace('@', "%40")
    };
    let project = CSharpProject {
        code: escaped(&code),
        framework: if dotnet.runtime == Runtime::Mono {
            "net48".to_owned()
        } else {
            format!("net{}.0", dotnet.major_version)
        },
        symbols: dotnet.symbols.join(";"),
        references: dotnet
            .assemblies
            .iter()
            .cloned()
            .chain(libraries)
            .map(|it| escaped(&it))
            .collect(),
        files: direct
            .iter()
            .map(|file| escaped(&file.listed.path))
            .collect(),
        uses_aspnet: dotnet.uses_aspnet,
    };
    files.extend([
        ("UnitTests.csproj".to_owned(), project.render()? + "\n"),
        ("tests.rsp".to_owned(), options),
    ]);
    Ok(files)
}
