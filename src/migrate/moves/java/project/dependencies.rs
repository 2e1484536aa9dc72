//! The support classes and libraries that the service needs.

use std::collections::BTreeSet;

use crate::migrate::moves::java::java_file::plain_file;
use crate::migrate::moves::java::pom::Dependency;
use crate::migrate::moves::java::selection::Selection;
use crate::migrate::moves::java::support;
use crate::migrate::moves::java::system::pattern;
use crate::translate::OutputFile;

pub(super) fn add_support(files: &mut Vec<OutputFile>) {
    let texts = Vec::from_iter(
        files
            .iter()
            .map(|it| String::from_utf8_lossy(&it.content).into_owned()),
    );
    let used = support::used_by(texts.iter().map(String::as_str));
    files.extend(used.iter().map(|(name, text)| {
        plain_file(
            format!("src/main/java/{}.java", name.replace('.', "/")),
            *text,
        )
    }));
    let provider = "bridge.support.rest.Resources";
    if used.contains_key(provider) {
        files.push(plain_file("src/main/resources/META-INF/services/org.glassfish.jersey.server.spi.ComponentProvider", format!("{provider}\n")));
    }
}

pub(super) fn dependencies(
    selection: &Selection,
    files: &[OutputFile],
    mut wanted: BTreeSet<String>,
) -> Vec<Dependency> {
    let (libraries, plan) = (selection.application.libraries, &selection.plan);
    wanted.extend(
        selection
            .carried
            .library_types
            .iter()
            .chain(&plan.library_types)
            .chain(&plan.contexts.library_types)
            .cloned(),
    );
    let sources = files
        .iter()
        .filter(|it| it.path.starts_with("src/main/java/"));
    for text in sources.map(|it| String::from_utf8_lossy(&it.content)) {
        let imports = pattern!(r"(?m)^import ((?:jakarta|org\.springframework|org\.apache\.commons\.beanutils|com\.zaxxer)[\w.]+);").captures_iter(&text);
        wanted.extend(imports.map(|it| it[1].to_owned()));
    }
    wanted.extend(plan.resources.keys().map(|_| "javax.ws.rs".to_owned()));
    let of = |names: &BTreeSet<String>| {
        BTreeSet::from_iter(
            names
                .iter()
                .filter_map(|it| libraries.dependencies(it).ok())
                .flatten(),
        )
    };
    let own = of(&wanted);
    let of_tests = of(&selection.carried.library_types_of_tests)
        .into_iter()
        .filter(|it| !own.contains(it));
    let all = own.iter().cloned().chain(of_tests.map(|it| Dependency {
        is_for_tests: true,
        ..it
    }));
    let mut seen = BTreeSet::new();
    let all = [Dependency::new(
        "org.springframework.boot:spring-boot-starter-web",
    )]
    .into_iter()
    .chain(all);
    all.filter(|it| seen.insert((it.group.clone(), it.artifact.clone())))
        .collect()
}
