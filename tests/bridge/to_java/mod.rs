//! `bridge translate --to java`: the command, and the C# language.

mod command;

use bridge::translate::{Mappings, Target};

use crate::support::Fixture;
use crate::translated::{assert_noted_lines, assert_same_output, outputs, programs_in};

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

#[test]
fn differences_are_noted_where_they_can_show() {
    let source = r#"using System; using System.Collections.Generic; using System.Linq;
    class Item {
        static int port; int calls;
        static Item() { port = int.Parse("80"); } // differs
        List<int> Cast(object value) => (List<int>)value; // differs
        int? Unbox(object value) => (int?)value;
        bool Is<T>(object value) => value is T; // differs
        bool IsList(object value) => Is<List<int>>(value);
        int Counted(int[] all) => all.Select(one => one + calls++).Reverse().First(); // differs
        int Asked(int[] all) => (from one in all select one + calls++).Last(); // differs
        int Sorted(int[] all) => (from one in all orderby calls++ select one).First(); // differs
        int Sifted(int[] all) => (from one in all.Take(calls++) where one > calls++ let twice = one * 2 select twice).Last();
        Item Made(int[] all) => all.Select(one => { var twice = one; twice *= 2; return new Item { calls = twice }; }).First();
        object Pair() => Tuple.Create(1, 2); // differs
        bool IsArray() => Enumerable.Empty<int>() is int[]; // differs
        int Last(string text) => text.LastIndexOf("\0"); // differs
        int LastDot(string text) => text.LastIndexOf(".");
        bool Starts(string text) => text.StartsWith("\0", StringComparison.InvariantCulture); // differs
        bool Ends(string text) => text.EndsWith("\0", StringComparison.OrdinalIgnoreCase);
    }"#;
    assert_noted_lines(Target::Java, "Item.cs", source);
}
