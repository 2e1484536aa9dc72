//! Gaps, choices, users' mappings, secrets and the output folder.

use std::fs;

use bridge::translate::Target;

use crate::support::{Fixture, Run};
use crate::translated::{outputs, translate};

const ORDER: &str = r#"// Licensed to the shop.
using System;
namespace Shop {
    /// <summary>An order of one <c>item</c>.</summary>
    public class Order {
        private const string Password = "hunter2-9fQx";
        public string Item { get; set; } // never empty
        /// <param name="Count">How many.</param>
        public int Total(int Count) {
            // Each costs three, see C:\users\prices.
            return Count * 3;
        }
        public Vendor.Ledger Post(Vendor.Ledger ledger) { ledger.Add(Password); return ledger; }
        public void Close(Vendor.Ledger ledger) { ledger.Flush(); }
        public void Guess(dynamic value) { value.Run(); }
    }
    class Program {
        static void Main() {
            Console.WriteLine(new Order().Total(2));
            new Order().Close(null);
        }
    }
}"#;

fn run(fixture: &Fixture, options: &[&str]) -> Run {
    fixture.run(
        &[
            &["translate", "tree", "--to", "java", "--out", "out"],
            options,
        ]
        .concat(),
    )
}

fn java(fixture: &Fixture, path: &str) -> String {
    fs::read_to_string(fixture.out().join("src/main/java").join(path)).unwrap()
}

#[test]
fn a_gap_keeps_its_signature_and_throws_while_the_rest_runs() {
    let fixture = Fixture::new(&[("Order.cs", ORDER)]);
    let summary = translate(&fixture, Target::Java);
    assert!(
        summary.contains(
            "      2  Vendor.Ledger is not declared in the source or its libraries\n      1  "
        ),
        "{summary}"
    );
    let order = java(&fixture, "shop/Order.java");
    assert!(
        order.contains("public Ledger post(Ledger ledger) {")
            && order.contains("// public void Close(Vendor.Ledger ledger) { ledger.Flush(); }"),
        "{order}"
    );
    let printed = &outputs(&fixture.out(), Target::Java)["shop"];
    assert!(
        printed
            .starts_with("6\nUNCAUGHT bridge.support.Untranslated: Not translated: Vendor.Ledger"),
        "{printed}"
    );
}

#[test]
fn comments_and_literals_reach_the_code_and_secrets_reach_nothing_else() {
    let fixture = Fixture::new(&[("Order.cs", ORDER)]);
    let summary = translate(&fixture, Target::Java);
    let order = java(&fixture, "shop/Order.java");
    for wanted in [
        "// Licensed to the shop.\n\npackage shop;",
        "/** An order of one <code>item</code>. */",
        "@param count How many.",
        "// never empty",
        "// Each costs three",
        "PASSWORD = \"hunter2-9fQx\";",
    ] {
        assert!(order.contains(wanted), "no {wanted} in {order}");
    }
    assert!(
        summary.contains("Files that hold a secret:\n  src/main/java/shop/Order.java:"),
        "{summary}"
    );
    assert!(
        !(summary + &fs::read_to_string(fixture.out().join("translation-notes.csv")).unwrap())
            .contains("hunter2")
    );
}

#[test]
fn an_edited_file_is_replaced_only_by_force() {
    let fixture = Fixture::new(&[("A.cs", "class A { }")]);
    translate(&fixture, Target::Java);
    fs::write(fixture.out().join("src/main/java/app/A.java"), "mine").unwrap();
    run(&fixture, &[]).refused("A.java was edited");
    assert_eq!(java(&fixture, "app/A.java"), "mine");
    run(&fixture, &["--force"]).success();
    assert_eq!(
        java(&fixture, "app/A.java"),
        "package app;\n\nclass A {\n}\n"
    );
}

#[test]
fn a_chosen_type_brings_what_it_needs_and_no_more() {
    let fixture = Fixture::new(&[
        ("A.cs", "class A { B b; }"),
        ("more/B.cs", "class B { } class C { }"),
    ]);
    let has = |name: &str| {
        fixture
            .out()
            .join(format!("src/main/java/app/{name}.java"))
            .exists()
    };
    run(&fixture, &["--only", "A"]).success();
    assert_eq!(["A", "B", "C"].map(has), [true, true, false]);
    run(&fixture, &["--only", "more\\B.cs"]).success();
    assert_eq!(["A", "B", "C"].map(has), [false, true, true]);
    run(&fixture, &["--only", "D"]).refused("no file, folder or type is named D");
}

#[test]
fn a_users_mapping_evaluates_each_operand_once_and_in_order() {
    let program =
        "namespace Shop { static class Sums { public static extern int Mix(int a, int b); }
        class Program { static int Say(int n) { System.Console.Write(n); return n; }
            static void Main() { System.Console.WriteLine(\" \" + Sums.Mix(Say(1), Say(2))); } } }";
    let fixture = Fixture::new(&[("Program.cs", program)]);
    let mapping = fixture.root().join("own.map");
    fs::write(
        &mapping,
        "\u{feff}type Shop.Sums\r\n  Mix(int, int) = $1 * $1 + $0\r\n    note Mixed by hand.\r\n",
    )
    .unwrap();
    assert!(
        run(&fixture, &["--mappings", "own.map"])
            .success()
            .contains("1  Mixed by hand.")
    );
    assert_eq!(outputs(&fixture.out(), Target::Java)["shop"], "12 5\n");
    for (entry, problem) in [
        ("Mix(int) = $3", "own.map:2: $3 is no parameter"),
        ("Mix(int)\u{a0}= $0", "own.map:2: U+00A0 is a no-break"),
        ("Mix(int) = Lost.of($0)", "own.map:2: Lost is not imported"),
        ("Mix(int", "own.map:2: expected"),
    ] {
        fs::write(&mapping, format!("type Shop.Sums\n{entry}")).unwrap();
        run(&fixture, &["--mappings", "own.map"]).refused(problem);
    }
}

#[test]
fn a_tree_without_the_source_language_is_refused() {
    run(&Fixture::new(&[("A.java", "class A { }")]), &[]).refused("holds no C# source");
}

#[test]
fn a_slice_brings_its_own_types_and_not_those_of_the_others() {
    let controller = |name: &str| {
        format!(
            "namespace Shop.{name}s {{
                public class {name}Controller : System.Web.Mvc.Controller {{
                    public string Index() {{ return new Store<{name}>().Find().Label; }}
                    public class {name} {{ public string Label; }}
                }}
                class Store<T> where T : new() {{ public T Find() {{ return new T(); }} }}
            }}"
        )
    };
    let fixture = Fixture::new(&[
        ("Orders/Order.cs", &controller("Order")),
        ("Bills/Bill.cs", &controller("Bill")),
    ]);
    fixture.scan();
    let slice = |id| {
        fixture.run(&[
            "translate",
            "tree",
            "--to",
            "java",
            "--out",
            "part",
            "--scan",
            "out",
            "--slice",
            id,
        ])
    };
    slice("order").success();
    let has = |path: &str| {
        fixture
            .root()
            .join("part/src/main/java/shop")
            .join(path)
            .exists()
    };
    assert_eq!(
        ["orders/OrderController.java", "orders/Store.java", "bills"].map(has),
        [true, true, false]
    );
    slice("nothing").refused("nothing");
}
