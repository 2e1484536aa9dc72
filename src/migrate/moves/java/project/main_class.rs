//! The class that starts the service.

use std::collections::BTreeSet;

use crate::migrate::moves::java::java_file::{JavaFile, indented};
use crate::migrate::moves::java::selection::Selection;
use crate::migrate::moves::java::system::quoted_list;
use crate::migrate::service::Setting;
use crate::upgrade::is_within;

pub(super) fn main_class(
    selection: &Selection,
    package: &str,
    secrets: &[Setting],
    others: &[Setting],
    has_names: bool,
) -> JavaFile {
    let (application, contexts, system) = (
        selection.application,
        &selection.plan.contexts,
        selection.application.system,
    );
    let mut file = JavaFile::new(package, "Application");
    let carried = system.classes().filter(|&it| {
        selection.has(it) && !system.original.input.is_test(it) && contexts.files.is_empty()
    });
    let beans = carried
        .filter(|&it| application.is_bean(it))
        .map(|it| system.program.info(it).namespace.to_string());
    let packages = BTreeSet::from_iter(beans.chain([package.to_owned()]));
    let packages = Vec::from_iter(
        packages
            .iter()
            .filter(|it| {
                !packages
                    .iter()
                    .any(|outer| outer != *it && is_within(it, outer))
            })
            .cloned(),
    );
    let boot = |name: &str| format!("org.springframework.boot.{name}");
    let parts = [
        "aop.AopAutoConfiguration",
        "web.embedded.EmbeddedWebServerFactoryCustomizerAutoConfiguration",
        "web.servlet.ServletWebServerFactoryAutoConfiguration",
    ];
    let parts = parts.map(|it| {
        format!(
            "\n        {}.class",
            file.name(&boot(&format!("autoconfigure.{it}")))
        )
    });
    let mut marks = vec![
        format!("@{}", file.name(&boot("SpringBootConfiguration"))),
        format!(
            "@{}({{{}}})",
            file.name(&boot("autoconfigure.ImportAutoConfiguration")),
            parts.join(",")
        ),
        format!(
            "@{}({{{}}})",
            file.name("org.springframework.context.annotation.ComponentScan"),
            quoted_list(&packages)
        ),
        format!(
            "@{}({}.class)",
            file.name("org.springframework.context.annotation.Import"),
            file.name("bridge.support.Beans")
        ),
    ];
    if contexts.first_count > 0 {
        let names = Vec::from_iter(
            contexts.files[..contexts.first_count]
                .iter()
                .map(|it| format!("classpath:{}", it.0)),
        );
        marks.push(format!(
            "@{}({{{}}})",
            file.name("org.springframework.context.annotation.ImportResource"),
            quoted_list(&names)
        ));
    }
    let required = Vec::from_iter(
        secrets
            .iter()
            .chain(others)
            .filter(|it| it.is_required)
            .map(|it| it.variable.clone()),
    );
    let mut lines = Vec::from_iter((!required.is_empty()).then(|| {
        format!(
            "{}.require({});",
            file.name("bridge.support.Settings"),
            quoted_list(&required)
        )
    }));
    lines
        .extend(has_names.then(|| format!("{}.install();", file.name("bridge.support.ee.Naming"))));
    lines.push(format!(
        "{}.run(Application.class, arguments);",
        file.name(&boot("SpringApplication"))
    ));
    file.body = format!(
        "/** Only the server is configured automatically, as Spring Boot's other defaults would change the answers. */\n{}\n\
         public class Application {{\n    public static void main(String[] arguments) throws Exception {{\n{}    }}\n}}\n",
        marks.join("\n"),
        indented(&lines, 2)
    );
    file
}
