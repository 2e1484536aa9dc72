//! The rules in the validation files of Struts 1 and 2.

use super::inputs::{Input, Shape};
use crate::source::SourceTree;

pub fn rules(tree: &SourceTree) -> Vec<Input> {
    let files = tree
        .iter()
        .filter(|(_, file)| file.name().contains("validation") && file.name().ends_with(".xml"));
    let mut rules = Vec::new();
    for text in files.filter_map(|(id, _)| tree.read_text(id, None).ok()) {
        let options = roxmltree::ParsingOptions {
            allow_dtd: true,
            ..Default::default()
        };
        let checked = crate::config::XmlDocument::parse(text.as_str()).ok();
        let Some(document) = checked
            .and_then(|_| roxmltree::Document::parse_with_options(text.as_str(), options).ok())
        else {
            continue;
        };
        for field in document
            .descendants()
            .filter(|node| node.has_tag_name("field"))
        {
            let validators = field
                .descendants()
                .filter_map(|it| it.attribute("depends").or(it.attribute("type")));
            let validators = Vec::from_iter(validators).join(",");
            let limit = |names: [&str; 2]| {
                let is_named = |name: Option<&str>| {
                    name.is_some_and(|it| names.contains(&it.trim().to_lowercase().as_str()))
                };
                let value = field
                    .descendants()
                    .find_map(|node| match node.tag_name().name() {
                        "var-name" if is_named(node.text()) => node.next_sibling_element(),
                        _ => is_named(node.attribute("name")).then_some(node),
                    });
                value?.text()?.trim().parse().ok()
            };
            let shapes = [
                ("int", Shape::Integer),
                ("long", Shape::Integer),
                ("double", Shape::Decimal),
                ("float", Shape::Decimal),
                ("date", Shape::Date),
            ];
            let shape = shapes
                .into_iter()
                .find(|(word, _)| validators.contains(word))
                .map(|(_, shape)| shape);
            rules.extend(
                field
                    .attribute("property")
                    .or(field.attribute("name"))
                    .map(|name| Input {
                        is_required: validators.contains("required"),
                        min: limit(["min", "minlength"]),
                        max: limit(["max", "maxlength"]),
                        ..Input::new(name, shape.unwrap_or_default())
                    }),
            );
        }
    }
    rules
}
