//! The functions and methods that build scripts call to name versions, paths and projects.

use super::expression::Evaluator;
use super::value::Value;
use crate::project::paths;

impl Evaluator<'_> {
    pub(super) fn call(self, name: &str, mut arguments: Vec<Value>) -> Value {
        let (receiver, function) = name.rsplit_once('.').unwrap_or(("", name));
        let receiver = self.variable(receiver);
        let project = if let Value::Project(project) = receiver {
            project
        } else {
            self.project
        };
        let first = arguments.first().cloned().unwrap_or(Value::Unknown);
        let text = first.entry("path").unwrap_or(&first).text();
        let located = |path: &str| {
            paths::join(self.build.folder(project), path)
                .map_or(path.to_owned(), |path| paths::absolute(&path))
        };
        let known = match function {
            "project" | "findProject" => text
                .and_then(|path| self.build.find_project(project, path))
                .map(Value::Project),
            "property" | "findProperty" | "getProperty" | "gradleProperty" => {
                text.map(|name| self.member(receiver, name))
            }
            "get" if !arguments.is_empty() => text.map(|name| self.member(receiver, name)),
            "platform" | "enforcedPlatform" => {
                Some(first.coordinates().map_or(first, Value::Platform))
            }
            "testFixtures" | "create" | "of" | "toVersion" | "variantOf" | "extra" => Some(first),
            "file" => text.map(|path| Value::Text(located(path))),
            "File" => Some(Value::Text(
                Value::List(arguments)
                    .into_texts()
                    .collect::<Vec<_>>()
                    .join("/"),
            )),
            "files" => Some(Value::list(
                Value::list(arguments)
                    .into_texts()
                    .map(|path| Value::Files(located(&path))),
            )),
            "fileTree" => {
                let options = collection(arguments.split_off(arguments.len().saturating_sub(1)));
                let patterns = options
                    .entry("include")
                    .or(options.entry("includes"))
                    .cloned()
                    .unwrap_or(Value::Text("**".to_owned()));
                let folder = text.or_else(|| options.entry("dir")?.text()).map(located);
                folder.map(|folder| {
                    Value::list(
                        patterns
                            .into_texts()
                            .map(|pattern| Value::Files(format!("{folder}/{pattern}"))),
                    )
                })
            }
            "listOf" | "setOf" | "arrayOf" | "mapOf" | "mutableListOf" | "mutableMapOf" => {
                Some(collection(arguments))
            }
            "kotlin" => {
                text.map(|module| Value::Text(format!("org.jetbrains.kotlin:kotlin-{module}")))
            }
            _ => Some(method(receiver, function, &arguments)),
        };
        known.unwrap_or(Value::Unknown)
    }
}

pub(super) fn method(receiver: Value, name: &str, arguments: &[Value]) -> Value {
    let argument = arguments.first().and_then(Value::text);
    let test = |test: fn(&str, &str) -> bool| {
        Some(Value::Text(test(receiver.text()?, argument?).to_string()))
    };
    let result = match name {
        "get" | "toString" | "trim" | "asProvider" | "toInt" | "toInteger" | "values"
            if arguments.is_empty() =>
        {
            match receiver {
                Value::Map(entries) => {
                    Some(Value::list(entries.into_iter().map(|(_, value)| value)))
                }
                other => Some(other),
            }
        }
        "getOrElse" | "orElse" => Some(receiver)
            .filter(Value::is_known)
            .or(arguments.first().cloned()),
        "resolve" => receiver
            .text()
            .zip(argument)
            .map(|(folder, path)| Value::Text(format!("{folder}/{path}"))),
        "startsWith" => test(|text, part| text.starts_with(part)),
        "endsWith" => test(|text, part| text.ends_with(part)),
        "contains" => test(|text, part| text.contains(part)),
        "equals" => test(|text, other| text == other),
        _ => None,
    };
    result.unwrap_or(Value::Unknown)
}

/// A literal's items: a map if all were named, else a list.
pub(super) fn collection(mut items: Vec<Value>) -> Value {
    match items.as_slice() {
        [Value::Map(_)] => items.remove(0),
        _ => Value::list(items),
    }
}
