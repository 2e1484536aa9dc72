//! The pages, settings and resources that the service takes over.

use std::collections::BTreeMap;

use crate::migrate::moves::java::java_file::plain_file;
use crate::migrate::moves::java::pages;
use crate::migrate::moves::java::selection::Selection;
use crate::migrate::moves::java::system::pattern;
use crate::source::FileKind;
use crate::translate::OutputFile;

pub(super) fn copies(selection: &Selection) -> Vec<OutputFile> {
    let (application, plan) = (selection.application, &selection.plan);
    let addresses = Vec::from_iter(plan.files.iter().map(|&it| pages::address(application, it)));
    let mut copies = BTreeMap::new();
    for (&file, address) in plan.files.iter().zip(&addresses) {
        let listed = application.system.tree.file(file);
        let path = match application
            .files
            .resource_path(file)
            .filter(|_| !address.ends_with(".tld"))
        {
            Some(name) => format!("src/main/resources/{name}"),
            None => format!("src/main/webapp{address}"),
        };
        let text = application.files.text(file).map(|text| match listed.kind {
            FileKind::Jsp => pages::rewritten(application, &text, |wanted| {
                addresses.iter().any(|it| it.starts_with(wanted))
            }),
            _ => text,
        });
        copies.entry(path).or_insert_with(|| {
            text.map_or_else(
                || application.files.bytes(file),
                |it| application.files.encoded(file, &it),
            )
        });
    }
    for library in ["html", "bean", "logic"] {
        let name = format!("/WEB-INF/{library}-tags.tld");
        if copies
            .values()
            .any(|it| memchr::memmem::find(it, name.as_bytes()).is_some())
        {
            copies.insert(
                format!("src/main/webapp{name}"),
                pages::tag_library(library, &plan.struts_tags).into(),
            );
        }
    }
    for (name, text) in &plan.contexts.files {
        let text = pattern!(r#"^(<\?xml[^>]*encoding=["'])[^"']+"#).replace(text, "${1}UTF-8");
        copies.insert(
            format!("src/main/resources/{name}"),
            text.into_owned().into(),
        );
    }
    copies
        .into_iter()
        .map(|(path, content)| plain_file(path, content))
        .collect()
}
