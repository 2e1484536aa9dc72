//! `bridge translate --to java`: the command, and the C# language.

mod command;

use bridge::translate::{Mappings, Target};

use crate::support::Fixture;
use crate::translated::{assert_same_output, outputs, programs_in};

#[test]
fn business_programs_print_what_their_originals_print() {
    assert_same_output(Target::Java, &programs_in("translation/to_java"));
}

#[test]
fn every_bundled_mapping_can_be_read() {
    for target in [Target::Java, Target::CSharp] {
        assert_eq!(Mappings::load(target, &[]).unwrap().problems(), [""; 0]);
    }
}

#[test]
fn what_cannot_be_exact_throws_and_spares_the_rest() {
    let fixture = Fixture::new(&[(
        "Limits.cs",
        include_str!("../../translation/limits/Limits.cs"),
    )]);
    let mappings = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/translation/limits");
    fixture
        .run(&[
            "translate",
            "tree",
            "--to",
            "java",
            "--out",
            "out",
            "--mappings",
            mappings,
        ])
        .success();
    assert_eq!(
        outputs(&fixture.out(), Target::Java)["limits"],
        "3\ngap\ngap\ngap\n5\n4\ngap\ngap\ngap\ngap\ngap\ngap\ngap\n"
    );
}
