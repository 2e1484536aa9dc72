use std::thread;

use bridge::base::Language::{CSharp, Java};
use bridge::base::WORKER_STACK_BYTES;
use bridge::syntax::{Refusal, lower};
use proptest::prelude::*;

use super::outline;

fn on_worker(test: fn()) {
    let worker = thread::Builder::new().stack_size(WORKER_STACK_BYTES);
    worker.spawn(test).unwrap().join().unwrap();
}

fn returning(expression: &str) -> String {
    format!("class C {{ int m() {{ return {expression}; }} }}")
}

#[test]
fn deep_nesting_is_refused_only_past_the_limit() {
    on_worker(|| {
        let brackets = |depth| returning(&format!("{}1{}", "(".repeat(depth), ")".repeat(depth)));
        let sum = |terms| returning(&format!("a{}", "+a".repeat(terms)));
        let calls = |calls| returning(&format!("a{}", ".b()".repeat(calls)));
        for language in [Java, CSharp] {
            for source in [brackets(100_000), sum(20_000), calls(20_000)] {
                assert_eq!(lower(&source, language).err(), Some(Refusal::TooDeep));
            }
            for source in [brackets(3_900), sum(3_900), calls(1_900)] {
                assert_eq!(lower(&source, language).unwrap().first_error_line, None);
            }
        }
    });
}

#[test]
fn quadratic_parsing_is_refused_and_the_next_file_is_read() {
    let source = returning(&format!("a{}", "<a".repeat(20_000)));
    assert_eq!(lower(&source, CSharp).err(), Some(Refusal::TooCostly));
    assert_eq!(
        outline(&lower("enum A { }", CSharp).unwrap().unit),
        "internal Enum A"
    );
}

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "class A {", "enum ", "record R(int a)", "namespace N", "void m() {", "int ", "new ", "import ", "case ", "switch (a) {",
    "await ", "is ", "a", "Name", "é", "1", "0x", "(", ")", "{", "}", "[", "]", "<", ">", ";", ",", ".", "?", ":", "=", "=>",
    "->", "-", "++", "\"", "'", "\"\"\"", "$\"", "@", "#", "$", "\\", "\\u0041", "/*", "//", " ", "\n", "\r", "\n#if A\n",
    "\n#if false\n", "\n#else\n", "\n#endif\n",
];

proptest! {
    #![proptest_config(crate::support::seeded(256))]

    #[test]
    fn any_text_gives_spans_that_lie_in_it(pieces in prop::collection::vec(prop::sample::select(PIECES), 0..40)) {
        let junk = pieces.concat();
        for source in [returning(&junk), format!("class C {{ {junk} }}"), junk] {
            for language in [Java, CSharp] {
                let Ok(lowered) = lower(&source, language) else { continue };
                let unit = &lowered.unit;
                let spans = (unit.exprs.items().iter().map(|expr| expr.span))
                    .chain(unit.stmts.items().iter().map(|stmt| stmt.span))
                    .chain(unit.type_refs.items().iter().map(|ty| ty.span))
                    .chain(unit.types.items().iter().map(|ty| ty.span))
                    .chain(unit.fields.items().iter().map(|field| field.span))
                    .chain(unit.methods.items().iter().map(|method| method.span));
                for span in spans {
                    prop_assert!(source.get(span.range()).is_some(), "{language:?} {span:?} in {source:?}");
                }
            }
        }
    }
}
