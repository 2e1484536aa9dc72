//! Java to C#: each program must print what its original prints.

use std::fs;

use bridge::translate::Target;

use crate::support::Fixture;
use crate::translated::{assert_noted_lines, assert_same_output, outputs, programs_in, translate};

#[test]
fn programs_print_what_their_originals_print() {
    assert_same_output(Target::CSharp, &programs_in("translation/java-language"));
}

fn translated(source: &str) -> (String, String) {
    let fixture = Fixture::new(&[("shop/Item.java", source)]);
    let summary = translate(&fixture, Target::CSharp);
    (
        summary,
        fs::read_to_string(fixture.out().join("src/Shop/Item.cs")).unwrap(),
    )
}

#[test]
fn a_bean_has_properties_and_keeps_its_comments() {
    let (_, code) = translated(
        "package shop;
        public class Item {
            private int stock;
            private int nextId;
            /** How many are left. */
            public int getStock() { return stock; }
            public void setStock(int stock) { this.stock = stock; }
            public int getNextId() { return ++nextId; }
            /** @param count how many */
            public void sell(int count) {
                setStock(getStock() - count); // may go below zero
            }
        }",
    );
    for expected in [
        "namespace Shop;",
        "/// How many are left.",
        "public int Stock { get; set; }",
        "private int _nextId;",
        "public int GetNextId()",
        "/// <param name=\"count\">how many</param>",
        "Stock = Stock - count; // may go below zero",
    ] {
        assert!(code.contains(expected), "{expected} is not in\n{code}");
    }
}

#[test]
fn a_gap_keeps_its_signature_and_its_original() {
    let (summary, code) = translated(
        "package shop;
        import com.lost.Log;
        public class Item {
            static final Log LOG = Log.of(\"item\");
            public int price() { return 3; }
            public void save(int id) { LOG.info(id); }
        }",
    );
    assert!(
        summary.contains("2  no mapping for com.lost.Log"),
        "{summary}"
    );
    for expected in [
        "public void Save(int id)",
        "LOG.info(id);",
        "throw new Untranslated(",
        "return 3;",
    ] {
        assert!(code.contains(expected), "{expected} is not in\n{code}");
    }
}

#[test]
fn what_cannot_be_exact_throws_and_spares_the_rest() {
    let fixture = Fixture::new(&[(
        "limits/Main.java",
        include_str!("../../translation/Limits.java"),
    )]);
    translate(&fixture, Target::CSharp);
    assert_eq!(
        outputs(&fixture.out(), Target::CSharp)["limits"],
        "3\ngap\ngap\ngap\n5\ngap\nfalse\ngap\ngap\n[a]\ngap\ngap\ngap\ngap\ngap\nFor input string: \"x\"\n6.0\njob1\n[a, b]true|x-y\n"
    );
}

#[test]
fn differences_are_noted_where_they_can_show() {
    let source = r#"class Item {
        String read(String text, Object value) {
            try { return text.trim(); } catch (NullPointerException | IllegalStateException e) {
                System.out.println(e); // differs
            }
            try { return text.trim(); } catch (Exception e) {
                java.util.logging.Logger.getLogger("item").info("failed: " + e); /* only as a logger */ // differs
                if (value == null) throw new IllegalStateException("failed", e);
                if (text == null) return "failed: " + e; // differs
                return e.getMessage(); // differs
            }
        }
        String parse(String text) {
            try { return "" + Integer.parseInt(text); } catch (NumberFormatException e) { return e.getMessage(); }
        }
        boolean isInt(Class<?> type) { return type == int.class; } // differs
        boolean isText(Class<?> type) { return type == String.class; }
        boolean hasOffset(Object value) { return value instanceof java.time.OffsetDateTime; } // differs
    }"#;
    assert_noted_lines(Target::CSharp, "Item.java", source);
}
