//! Jars and DLLs are built from source by the real compilers, read back, and compared as text.

mod assemblies;
mod broken;
mod bundles;
mod jars;
pub mod outline;

use std::fs::{self, File};
use std::io::{Cursor, Write};
use std::path::Path;
use std::process::Command;

use ignore::WalkBuilder;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::support::{Fixture, Run};

type Entries = Vec<(String, Vec<u8>)>;

fn file_of(bytes: &[u8]) -> File {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(bytes).unwrap();
    file
}

fn zipped(entries: &[(String, Vec<u8>)], compression: CompressionMethod) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(compression);
    for (path, content) in entries {
        writer.start_file(path, options).unwrap();
        writer.write_all(content).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn compile(compiler: &str, options: &[&str], sources: &[(&str, &str)]) -> Fixture {
    let fixture = Fixture::new(sources);
    let mut command = Command::new(compiler);
    command.current_dir(fixture.tree()).args(options);
    let run = Run::of(command.args(sources.iter().map(|(path, _)| path)));
    assert_eq!(run.status, Some(0), "{run:?}");
    fixture
}

/// The class files of these sources, by their paths in a jar.
fn javac(debug_option: &str, sources: &[(&str, &str)]) -> Entries {
    let fixture = compile("javac", &[debug_option, "-d", "../out"], sources);
    let mut walk = WalkBuilder::new(fixture.out());
    walk.standard_filters(false).sort_by_file_path(Path::cmp);
    let paths = walk.build().map(|entry| entry.unwrap().into_path());
    let entry = |path: &Path| {
        let name = path.strip_prefix(fixture.out()).unwrap().to_str().unwrap();
        (name.replace('\\', "/"), fs::read(path).unwrap())
    };
    let files = paths.filter(|path| path.is_file());
    files.map(|path| entry(&path)).collect()
}

/// The bytes of the assembly.
fn mcs(assembly: &str, source: &str) -> Vec<u8> {
    let file = format!("{assembly}.dll");
    let options = [
        "-t:library",
        "-langversion:7.2",
        "-unsafe",
        &format!("-out:{file}"),
    ];
    let fixture = compile("mcs", &options, &[("Shop.cs", source)]);
    fs::read(fixture.tree().join(file)).unwrap()
}
