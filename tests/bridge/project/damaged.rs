//! Build files in other encodings, and build files made of random fragments.

use proptest::prelude::*;

use super::Found;

#[test]
fn a_pom_reads_the_same_in_any_encoding() {
    let pom = |encoding: &str| {
        format!(
            "<?xml version='1.0' encoding='{encoding}'?>\r\n<project><artifactId>счёт</artifactId></project>"
        )
    };
    let utf16: Vec<u8> = "\u{feff}"
        .encode_utf16()
        .chain(pom("UTF-16").encode_utf16())
        .flat_map(u16::to_le_bytes)
        .collect();
    let koi8 = encoding_rs::KOI8_R.encode(&pom("KOI8-R")).0.into_owned();
    for bytes in [utf16, koi8, pom("UTF-16").into_bytes()] {
        assert_eq!(Found::of(&[("POM.XML", bytes)]).module(".").name, "счёт");
    }
}

#[test]
fn an_empty_solution_is_reported() {
    assert_eq!(
        Found::of(&[("All.sln", "")]).problems(),
        ["All.sln: it lists no project"]
    );
}

proptest! {
    #![proptest_config(crate::support::seeded(100))]

    #[test]
    fn a_damaged_solution_never_costs_a_project(
        solution in r#"(Project\("\{(E24C65DC-7377-472B-9ABA-BC803B73C61A|A)\}"\)|EndProject|ProjectSection\(WebsiteProperties\)|SlnRelativePath|ProjectReferences|TargetFrameworkMoniker|"(c|w|\.\.|c\\C\.csproj|http://h/w)\\?"|%3D| = |, |[é"(){}|;=\\\r\n]){0,30}"#,
    ) {
        let found = Found::of(&[
            ("All.sln", solution.as_str()), ("All.slnx", &solution),
            ("c/C.csproj", r#"<Project Sdk="a"/>"#), ("c/C.cs", ""),
        ]);
        prop_assert_eq!(found.owner("c/C.cs"), "c");
    }

    #[test]
    fn source_always_has_a_module(
        script in r#"(dependencies|project|ext|if|else|def|by|each|a\.each|include|version|configure|dependencySet|object|[(){}\[\]]|\(\)|\{\}|\$\{|->|[ é'"$=!?:+,.\\\n]){0,40}"#,
        value in r#"(\$\(|\$\{|\[MSBuild\]::|Exists|\.Substring|\.\.|%4|[é()'`,.;:*/\\!=}]|[a1 ]){0,14}"#,
    ) {
        let found = Found::of(&[
            ("g/build.gradle", script.clone()),
            ("g/settings.gradle", format!("dependencies {{ {script}")),
            ("c/C.csproj", format!(r#"<Project Sdk="a"><Import Project="{value}"/><PropertyGroup><a Condition="{value}">{value}</a><TargetFrameworks>{value}</TargetFrameworks></PropertyGroup>
                <ItemGroup><Compile Include="{value}"/><Reference Include="{value}" HintPath="packages\{value}"/></ItemGroup></Project>"#)),
            ("a/build.xml", format!(r#"<project><property name="a" location="{value}"/><javac srcdir="{value}" classpath="{value}"/><path><fileset dir="." includes="{value}"/></path></project>"#)),
            ("g/G.java", String::new()), ("c/C.cs", String::new()), ("a/A.java", String::new()), ("a/a.jar", String::new()),
        ]);
        prop_assert_eq!(found.owner("c/C.cs"), "c");
        prop_assert!(["a", "g"].contains(&found.owner("g/G.java")));
    }
}
