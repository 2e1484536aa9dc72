use anyhow::Result;
use bridge::stubs::{Library, open_assembly, open_jar};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use zip::CompressionMethod::{Deflated, Stored};

use super::assemblies::DLL;
use super::jars::CLASSES;
use super::{file_of, zipped};

fn reason(opened: Result<impl Library>) -> String {
    opened.err().expect("it should be refused").to_string()
}

#[test]
fn a_file_that_is_no_library_is_refused_with_the_reason() {
    let jar = zipped(&CLASSES, Deflated);
    for bytes in [
        &b""[..],
        b"version 1 of a large file pointer",
        &jar[..jar.len() / 2],
    ] {
        assert_eq!(reason(open_jar(file_of(bytes))), "it is not a zip archive");
        assert_eq!(reason(open_assembly(file_of(bytes))), "it is not a DLL");
    }
    let cut = |length| reason(open_assembly(file_of(&DLL[..length])));
    assert_eq!(cut(100), "its PE headers are broken or cut short");
    assert_eq!(cut(2000), "its .NET metadata is broken or cut short");
}

#[test]
fn a_native_dll_is_named_as_such() {
    let mut dll = DLL.clone();
    let cli_directory = usize::from(dll[0x3C]) + 24 + 96 + 14 * 8;
    dll[cli_directory..][..8].fill(0);
    let expected = "it is a native DLL, with no .NET metadata";
    assert_eq!(reason(open_assembly(file_of(&dll))), expected);
}

/// A class `A` with this many fields that share one descriptor.
fn class_with_fields(descriptor: &str, count: u16) -> Vec<u8> {
    let mut class = b"\xCA\xFE\xBA\xBE\0\0\0\x34\0\x04\x01\0\x01A\x07\0\x01\x01".to_vec();
    class.extend((descriptor.len() as u16).to_be_bytes());
    class.extend(descriptor.bytes());
    let field = [1, 1, 3, 0];
    let words = [
        &[1, 2, 0, 0, count][..],
        &field.repeat(count.into()),
        &[0, 0],
    ];
    class.extend(words.concat().into_iter().flat_map(u16::to_be_bytes));
    class
}

#[test]
fn a_class_past_a_limit_does_not_load() {
    let loads = |class: Vec<u8>| {
        let jar = zipped(&[("A.class".into(), class)], Deflated);
        open_jar(file_of(&jar)).unwrap().load(0).is_some()
    };
    let long_name = format!("L{};", "a".repeat(60_000));
    assert!(loads(class_with_fields(&long_name, 2)));
    assert!(!loads(class_with_fields(&long_name, 60_000)));
    assert!(loads(class_with_fields(&("[".repeat(40) + "I"), 1)));
    assert!(!loads(class_with_fields(&("[".repeat(60_000) + "I"), 1)));
    assert!(!loads(
        [class_with_fields("I", 1), vec![0; 9 << 20]].concat()
    ));
}

/// Whatever still opens must keep the promises of `Library`.
fn check(opened: Result<impl Library>) {
    let Ok(library) = opened else { return };
    for (index, entry) in library.types().iter().enumerate() {
        assert!(entry.outer.is_none_or(|outer| (outer as usize) < index));
        assert!(library.load(index).is_none_or(|unit| unit.types.len() == 1));
    }
}

fn mutated(mut bytes: Vec<u8>, edits: &[(Index, u8)]) -> Vec<u8> {
    for (place, value) in edits {
        *place.get_mut(&mut bytes) = *value;
    }
    bytes
}

fn edits() -> impl Strategy<Value = Vec<(Index, u8)>> {
    let byte = prop_oneof![any::<u8>(), 0..32u8, Just(0xFF)];
    vec((any::<Index>(), byte), 1..12)
}

proptest! {
    #![proptest_config(crate::support::seeded(2000))]

    #[test]
    fn a_damaged_jar_never_panics(edits in edits(), is_stored: bool) {
        static JARS: std::sync::LazyLock<[Vec<u8>; 2]> =
            std::sync::LazyLock::new(|| [Deflated, Stored].map(|it| zipped(&CLASSES, it)));
        check(open_jar(file_of(&mutated(JARS[usize::from(is_stored)].clone(), &edits))));
    }

    #[test]
    fn a_damaged_assembly_never_panics(edits in edits()) {
        check(open_assembly(file_of(&mutated(DLL.clone(), &edits))));
    }
}
