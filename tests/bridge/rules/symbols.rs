use bridge::rules::{Catalog, Choice};

use super::{assert_marked, rule, save, scan_with};
use crate::support::Fixture;

#[test]
fn a_namesake_a_comment_or_a_string_is_no_match() {
    let real = "package a;
import java.util.Vector; // @vector
class Real {
    /** {@link java.util.Vector} */
    Vector<String> items; // @vector
    String name = \"java.util.Vector\";
    Object make() { return new java.util.Vector<String>(); } // @vector
}";
    let namesake = "package b;
import java.util.*;
class Vector {}
class User { Vector own = new Vector(); }";
    assert_marked(
        &[("a/Real.java", real), ("b/User.java", namesake)],
        &[("vector", "{java.referenced: {pattern: java.util.Vector}}")],
    );
}

#[test]
fn each_location_of_a_missing_library_is_told_apart() {
    let source = "package a;
import com.gone.Part; // @import @package
import com.gone.Mark; // @package
class First extends Part { // @inherits
    @Mark(kind = \"x\") // @annotation
    Part field; // @field @variable @annotated
    @Mark(kind = \"y\")
    Part other; // @field @variable
    Part result() { // @result
        Part local = null; // @variable
        local.start(1); // @call
        local.stop();
        int size = Part.SIZE; // @constant
        return new Part(); // @new
    }
    com.gone.Whole whole; // @package
}
class Second implements Part { // @inherits @implements
    public void start(int count) {} // @declared
}";
    let at = |location: &str, pattern: &str| {
        format!("{{java.referenced: {{location: {location}, pattern: '{pattern}'}}}}")
    };
    let mark = "pattern: com.gone.Mark, elements: [{name: kind, value: x}]";
    assert_marked(
        &[("a/First.java", source)],
        &[
            ("import", &at("IMPORT", "com.gone.Part")),
            ("package", &at("PACKAGE", "com.gone*")),
            ("inherits", &at("INHERITANCE", "com.gone.Part")),
            ("implements", &at("IMPLEMENTS_TYPE", "com.gone.Part")),
            ("field", &at("FIELD", "com.gone.Part")),
            ("variable", &at("VARIABLE_DECLARATION", "com.gone.Part")),
            ("result", &at("RETURN_TYPE", "com.gone.(Part|Whole)")),
            ("call", &at("METHOD_CALL", "com.gone.Part.sta*")),
            ("constant", &at("ENUM_CONSTANT", "com.gone.Part.SIZE")),
            ("new", &at("CONSTRUCTOR_CALL", "com.gone.Part")),
            ("declared", &at("METHOD", "start(int) void")),
            (
                "annotation",
                "{java.referenced: {location: ANNOTATION, pattern: com.gone.Mark, annotated: {elements: [{name: kind, value: x}]}}}",
            ),
            (
                "annotated",
                &format!(
                    "{{java.referenced: {{location: FIELD, pattern: com.gone.Part, annotated: {{{mark}}}}}}}"
                ),
            ),
        ],
    );
}

#[test]
fn calls_match_by_overload_and_through_subtypes() {
    let source = "class Worker extends Thread {
    void stop(String why) {}
    void work(Worker other, java.util.ArrayList<String> names) throws Exception {
        other.interrupt(); // @interrupt
        Runnable later = other::interrupt; // @interrupt
        names.size(); // @size
        \"a\".getBytes(); // @bytes
        \"a\".getBytes(\"UTF-8\");
        new Clock().interrupt();
    }
}
class Clock { void interrupt() {} }";
    let call = |pattern: &str| {
        format!("{{java.referenced: {{location: METHOD_CALL, pattern: '{pattern}'}}}}")
    };
    assert_marked(
        &[("Worker.java", source)],
        &[
            ("interrupt", &call("java.lang.Thread.interrupt")),
            ("size", &call("java.util.List.size")),
            ("bytes", &call("java.lang.String.getBytes()")),
        ],
    );
}

#[test]
fn among_several_missing_packages_only_a_spelt_name_matches() {
    let source = "import com.gone.*; // @any
import org.lost.*;
class Both {
    Part part; // @part
    Other other;
}";
    assert_marked(
        &[("Both.java", source)],
        &[
            ("part", "{java.referenced: {pattern: com.gone.Part}}"),
            ("any", "{java.referenced: {pattern: com.gone*}}"),
        ],
    );
}

#[test]
fn csharp_symbols_match_by_regular_expression() {
    let source = "using System;
using System.Threading;
using Gone.Remoting; // @namespace
namespace Shop {
    [Obsolete] // @attribute
    class Job {
        void Stop(Thread thread, Own.Thread namesake) {
            thread.Abort(); // @abort
            namesake.Abort();
            // thread.Abort();
            var domain = AppDomain.CurrentDomain; // @property
        }
    }
}
namespace Own { class Thread { public void Abort() {} } }";
    assert_marked(
        &[("Job.cs", source)],
        &[
            (
                "namespace",
                r"{csharp.referenced: {pattern: 'Gone\.Remoting'}}",
            ),
            (
                "attribute",
                r"{csharp.referenced: {pattern: 'System\.Obsolete', location: ANNOTATION}}",
            ),
            (
                "abort",
                r"{csharp.referenced: {pattern: 'System\.Threading\.Thread\.Abort', location: METHOD}}",
            ),
            (
                "property",
                r"{csharp.referenced: {pattern: '.*\.AppDomain\.CurrentDomain', location: ALL}}",
            ),
        ],
    );
}

#[test]
fn a_finding_names_its_method_and_keeps_its_id_when_lines_shift() {
    let source = "package a;\nclass Old {\n  void run() {\n    new java.util.Vector();\n    new java.util.Vector();\n  }\n}";
    let fixture = Fixture::new(&[("a/Old.java", source)]);
    let rules = rule("vector", "{java.referenced: {pattern: java.util.Vector}}");
    scan_with(&fixture, &rules, &[]).success();
    let before = fixture.lines("findings", &["id"]);
    assert_ne!(before[0], before[1]);

    fixture.write(
        "a/Old.java",
        format!(
            "// Notice\r\n\r\n{}",
            source.replace("    ", "\t").replace('\n', "\r\n")
        ),
    );
    scan_with(&fixture, &rules, &[]).success();
    assert_eq!(fixture.lines("findings", &["id"]), before);
    assert_eq!(
        fixture.lines("findings", &["line", "method"]),
        ["6 a.Old.run", "7 a.Old.run"]
    );
}

#[test]
fn incidents_carry_the_exact_spans_that_a_fix_needs() {
    let source = "import java.util.Vector;
class Old { Vector<String> first = new java.util.Vector<String>(), second; int count = first.size(); }";
    let fixture = Fixture::new(&[("Old.java", source)]);
    let rules = [
        rule("type", "{java.referenced: {pattern: java.util.Vector}}"),
        rule(
            "package",
            "{java.referenced: {pattern: java.util, location: PACKAGE}}",
        ),
        rule(
            "member",
            "{java.referenced: {pattern: java.util.Vector.size, location: METHOD_CALL}}",
        ),
        rule("span", "{java.pattern: {pattern: $LIST.size()}}")
            + "  fix: {replace: 'sizeOf({{LIST}})'}\n",
    ];
    save(&fixture, "rules.yaml", rules.concat());
    let mut catalog = Catalog::default();
    catalog.load(&fixture.root().join("rules.yaml")).unwrap();
    let selection = catalog.select(&Choice::default()).unwrap();
    let tree = bridge::source::SourceTree::open(fixture.tree()).unwrap();
    let outcome =
        bridge::scan::apply_rules(&tree, &bridge::project::discover(&tree), &selection, None);
    let occurrences = |rule: usize| {
        outcome.rules[rule]
            .incidents
            .iter()
            .flat_map(|incident| &incident.occurrences)
    };
    let texts = |rule| {
        occurrences(rule)
            .map(|found| &source[found.span.range()])
            .collect::<Vec<_>>()
    };
    assert_eq!(texts(0), ["java.util.Vector", "Vector", "java.util.Vector"]);
    assert_eq!(texts(1), ["java.util", "java.util"]);
    assert_eq!(texts(2), ["size"]);
    assert_eq!(texts(3), ["first.size()"]);
    assert_eq!(
        occurrences(3).next().unwrap().replacement.as_deref(),
        Some("sizeOf(first)")
    );
}
