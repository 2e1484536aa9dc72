//! The mappings of .NET's base library, and the support classes behind them, against .NET itself.

use bridge::translate::Target;

use crate::support::{Fixture, Run, maven};
use crate::translated::{assert_same_output, programs_in, translate};

#[test]
fn programs_that_use_the_base_library_print_the_same_in_java() {
    assert_same_output(Target::Java, &programs_in("translation/dotnet-library"));
}

#[test]
fn translated_tests_pass_and_fail_under_junit_as_they_did() {
    let fixture = Fixture::new(&[(
        "Suites.Tests/Suites.cs",
        include_str!("../translation/test-frameworks/Suites.cs"),
    )]);
    let summary = translate(&fixture, Target::Java);
    assert!(!summary.contains("Gaps"), "{summary}");

    let run = Run::of(
        maven()
            .current_dir(fixture.out())
            .args(["test", "-DforkCount=0"]),
    );
    assert!(
        run.stdout
            .contains("Tests run: 20, Failures: 6, Errors: 1, Skipped: 0"),
        "{}",
        run.stdout
    );
    let failed = run
        .stdout
        .lines()
        .filter(|line| line.contains("<<<") && !line.contains("Tests run"));
    assert_eq!(
        failed.filter(|line| line.contains("fails")).count(),
        7,
        "{}",
        run.stdout
    );
}
