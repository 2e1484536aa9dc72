//! Variables, and the settings of a project that Bridge reports.

use super::build::{Build, ROOT};
use super::interpreter::Context;
use super::script::Token;
use super::value::{UNKNOWN, Value};
use crate::base::last_name;
use crate::project::{paths, placeholders};

impl Build<'_> {
    pub fn run_assignment(&mut self, target: &[Token], value: &[Token], context: Context) {
        let evaluator = self.evaluator(context);
        let mut value = evaluator.evaluate(value);
        let target = match target.split_last() {
            Some((plus, target)) if plus.is('+') => {
                if let (Value::Map(old), Value::Map(new)) = (evaluator.evaluate(target), &value) {
                    value = Value::Map([old, new.clone()].concat()).bounded();
                }
                target
            }
            _ => target,
        };
        match target {
            [Token::Word(name)] => self.assign(name, value, context),
            [Token::Word(name), Token::Brackets(key)] => {
                let name = format!(
                    "{name}.{}",
                    evaluator.evaluate(key).text().unwrap_or_default()
                );
                self.assign(&name, value, context);
            }
            [owner @ .., dot, Token::Word(name)] if dot.is('.') => {
                match evaluator.evaluate(owner) {
                    Value::Project(project) => {
                        self.assign(name, value, Context { project, ..context })
                    }
                    _ => self.configure(name, value, context),
                }
            }
            _ => {}
        }
    }

    fn assign(&mut self, name: &str, value: Value, mut context: Context) {
        let mut name = name;
        while let Some((first, rest)) = name.split_once('.') {
            match self.evaluator(context).variable(first) {
                Value::Project(project) if self.spend(1) => {
                    (context.project, name) = (project, rest)
                }
                _ => break,
            }
        }
        let is_extra = context.is_within("ext");
        let root_folder = self.folder(ROOT).to_owned();
        let project = &mut self.projects[context.project];
        let is_settings = context.scope.is_empty() && project.build_file.is_none();
        match (name, value.text()) {
            ("name", Some(text)) if is_settings && !text.contains(UNKNOWN) => {
                project.name = text.to_owned()
            }
            ("projectDir", Some(text)) if is_settings && !text.contains(UNKNOWN) => {
                project.folder = paths::join(&root_folder, text)
            }
            ("buildFileName", Some(text)) if is_settings => {
                project.build_file_name = Some(text.to_owned())
            }
            _ if !value.is_known() => {}
            _ => {
                if is_extra || matches!(context.scope, "" | "buildscript.") {
                    self.define(context.project, name, value.clone());
                }
                self.configure(name, value, context);
            }
        }
    }

    pub fn define(&mut self, project: usize, name: &str, value: Value) {
        self.projects[project]
            .variables
            .insert(name.to_owned(), value);
    }

    /// The compiler settings, which may be assigned or called.
    pub fn configure(&mut self, name: &str, value: Value, context: Context) {
        let path = format!("{}{}", context.scope, name.trim_end_matches(".set"));
        let is_test = paths::is_test_folder(&path) || path.contains("Test");
        let project = &mut self.projects[context.project];
        let known = value
            .text()
            .and_then(|text| placeholders::resolved(text.to_owned()));
        match last_name(&path) {
            "sourceCompatibility" if !is_test => project.level = known.or(project.level.take()),
            "release" if path.ends_with("options.release") && !is_test => {
                project.level = known.or(project.level.take())
            }
            "targetCompatibility" => project.toolchain = project.toolchain.take().or(known),
            "languageVersion" | "jvmToolchain"
                if !path.contains("kotlin.") || path.ends_with("Toolchain") =>
            {
                project.toolchain = known
            }
            "encoding" if !path.to_lowercase().contains("javadoc") => {
                project.encoding = known.or(project.encoding.take())
            }
            "srcDir" | "srcDirs" | "setSrcDirs" if !path.contains("resources") => {
                project
                    .source_roots
                    .extend(value.into_texts().map(|folder| (folder, is_test)));
            }
            _ => {}
        }
    }
}
