//! Evaluates the expressions that name versions, paths and projects. Anything else is unknown.

use super::build::{Build, ROOT};
use super::functions::{collection, method};
use super::script::{self, Token};
use super::value::{UNKNOWN, Value};
use crate::project::paths;

const MAX_DEPTH: usize = 2 * script::MAX_NESTING;

/// Ways to reach a project's variables that add nothing to a name.
const TRANSPARENT: [&str; 8] = [
    "ext",
    "extra",
    "properties",
    "project",
    "providers",
    "settings",
    "gradle",
    "this",
];

/// Evaluates for one project.
#[derive(Clone, Copy)]
pub struct Evaluator<'a> {
    pub(super) build: &'a Build<'a>,
    pub(super) project: usize,
    depth: usize,
}

impl<'a> Evaluator<'a> {
    pub fn new(build: &'a Build<'a>, project: usize) -> Self {
        Self {
            build,
            project,
            depth: 0,
        }
    }

    /// A list of arguments. The named ones make one map, which comes last.
    pub fn arguments(self, tokens: &[Token]) -> Vec<Value> {
        let (mut values, mut named) = (Vec::new(), Vec::new());
        for argument in tokens
            .split(|token| token.is(','))
            .filter(|argument| !argument.is_empty())
        {
            match argument {
                [
                    Token::Word(key) | Token::Text { text: key, .. },
                    separator,
                    value @ ..,
                ] if separator.is(':') || separator.is('=') || separator.word() == Some("to") => {
                    named.push((key.clone(), self.evaluate(value)));
                }
                _ => values.push(self.evaluate(argument)),
            }
        }
        values.extend((!named.is_empty()).then_some(Value::Map(named)));
        values
    }

    pub fn evaluate(self, tokens: &[Token]) -> Value {
        if self.depth > MAX_DEPTH || !self.build.spend(tokens.len()) {
            return Value::Unknown;
        }
        let inner = Self {
            depth: self.depth + 1,
            ..self
        };
        // Of `a ?: b` and `test ? a : b`, the first that is known.
        if let Some(question) = tokens.iter().position(|token| token.is('?'))
            && let Some(colon) = tokens
                .iter()
                .skip(question)
                .position(|token| token.is(':'))
                .map(|at| question + at)
        {
            let first = inner.evaluate(if colon == question + 1 {
                &tokens[..question]
            } else {
                &tokens[question + 1..colon]
            });
            return if first.is_known() {
                first
            } else {
                inner.evaluate(&tokens[colon + 1..])
            };
        }
        let terms = tokens
            .split(|token| token.is('+'))
            .map(|term| inner.term(term));
        let value = terms
            .reduce(|left, right| add(left, right).bounded())
            .unwrap_or(Value::Unknown)
            .bounded();
        self.build.spend(value.weight(1) / 256);
        value
    }

    /// `None` where the condition is not a comparison of known texts.
    pub fn condition(self, tokens: &[Token]) -> Option<bool> {
        if tokens.iter().any(|token| token.is('&') || token.is('|')) {
            return None;
        }
        let known = |tokens| {
            self.evaluate(tokens)
                .text()
                .filter(|text| !text.contains(UNKNOWN))
                .map(str::to_owned)
        };
        match tokens
            .iter()
            .position(|token| token.is('=') || token.is('!'))
        {
            Some(0) => known(&tokens[1..])?.parse().ok().map(|truth: bool| !truth),
            Some(at) if tokens.get(at + 1)?.is('=') => {
                Some((known(&tokens[..at])? == known(&tokens[at + 2..])?) == tokens[at].is('='))
            }
            _ => known(tokens)?.parse().ok(),
        }
    }

    fn term(self, tokens: &[Token]) -> Value {
        let (mut value, mut rest) = match tokens {
            [Token::Word(new), rest @ ..] if new == "new" => return self.evaluate(rest),
            [Token::Word(name), Token::Parentheses(arguments), rest @ ..] => {
                (self.call(name, self.arguments(arguments)), rest)
            }
            [Token::Word(name), Token::Brackets(key), rest @ ..] => {
                let key = self.evaluate(key);
                (
                    key.text().map_or(Value::Unknown, |key| {
                        self.variable(&format!("{name}.{key}"))
                    }),
                    rest,
                )
            }
            [Token::Word(name), rest @ ..] => (self.variable(name), rest),
            [Token::Text { text, is_template }, rest @ ..] => (
                Value::Text(if *is_template {
                    self.interpolate(text)
                } else {
                    text.clone()
                }),
                rest,
            ),
            [Token::Parentheses(inside), rest @ ..] => (self.evaluate(inside), rest),
            [Token::Brackets(items), rest @ ..] => (collection(self.arguments(items)), rest),
            _ => return Value::Unknown,
        };
        loop {
            (value, rest) = match rest {
                [
                    dot,
                    Token::Word(name),
                    Token::Parentheses(arguments),
                    rest @ ..,
                ] if dot.is('.') => (method(value, name, &self.arguments(arguments)), rest),
                [dot, Token::Word(path), rest @ ..] if dot.is('.') => {
                    (self.member(value, path), rest)
                }
                [Token::Brackets(key), rest @ ..] => (
                    self.member(value, self.evaluate(key).text().unwrap_or_default()),
                    rest,
                ),
                [mark, rest @ ..] if mark.is('!') || mark.is('?') => (value, rest),
                _ => return value,
            };
        }
    }

    fn interpolate(self, text: &str) -> String {
        let mut result = String::new();
        let mut rest = text;
        while let Some((before, after)) = rest
            .split_once('$')
            .filter(|_| self.build.spend(1 + result.len() / 256))
        {
            let is_name = |letter: char| letter.is_alphanumeric() || letter == '_' || letter == '.';
            let name = after[..after.len() - after.trim_start_matches(is_name).len()]
                .trim_end_matches('.');
            let (value, after) = match after
                .strip_prefix('{')
                .map(|inside| inside.split_once('}').unwrap_or((inside, "")))
            {
                Some((code, after)) => (
                    script::parse(code)
                        .0
                        .first()
                        .map_or(Value::Unknown, |it| self.evaluate(&it.tokens)),
                    after,
                ),
                None => {
                    // Kotlin's `$name.jar` ends at the dot, and Groovy's `$map.key` does not.
                    let whole = self.variable(name);
                    let first = name.split('.').next().unwrap_or_default();
                    if whole.is_known() {
                        (whole, &after[name.len()..])
                    } else {
                        (self.variable(first), &after[first.len()..])
                    }
                }
            };
            result.extend([before, value.text().unwrap_or(UNKNOWN)]);
            rest = after;
        }
        result + rest
    }

    pub fn variable(self, name: &str) -> Value {
        let (first, rest) = name.split_once('.').unwrap_or((name, ""));
        if name.starts_with(|letter: char| letter.is_ascii_digit()) || first == "JavaVersion" {
            Value::Text(name.to_owned())
        } else if first == "projects" {
            self.project_accessor(rest)
        } else {
            self.member(Value::Project(self.project), name)
        }
    }

    /// `projects.billing.webApi` stands for `:billing:web-api`.
    fn project_accessor(self, path: &str) -> Value {
        let letters = |text: &str| text.replace(['-', '_', ':', '.'], "").to_lowercase();
        self.build.spend(self.build.projects.len());
        let found = self
            .build
            .projects
            .iter()
            .position(|project| letters(&project.path) == letters(path));
        found.map_or(Value::Unknown, Value::Project)
    }

    /// Follows a dotted path. A variable's own name may hold dots.
    pub(super) fn member(self, mut value: Value, mut path: &str) -> Value {
        while !path.is_empty() && value.is_known() {
            let (first, mut rest) = path.split_once('.').unwrap_or((path, ""));
            value = match value {
                Value::Project(_) if first == "sourceSets" => return value,
                // A closure's parameter is often named `project`.
                Value::Project(project) if TRANSPARENT.contains(&first) => self.build.projects
                    [project]
                    .variables
                    .get(first)
                    .cloned()
                    .unwrap_or(value),
                Value::Project(project) => {
                    let find = |name: &str| {
                        self.build
                            .lineage(project)
                            .find_map(|owner| self.build.projects[owner].variables.get(name))
                    };
                    match find(path) {
                        Some(whole) => {
                            rest = "";
                            whole.clone()
                        }
                        None => self
                            .built_in(project, first)
                            .or_else(|| find(first).cloned())
                            .unwrap_or(Value::Unknown),
                    }
                }
                Value::Text(_) if matches!(first, "path" | "absolutePath" | "orNull") => value,
                _ => match value.entry(path) {
                    Some(whole) => return whole.clone(),
                    None => value.entry(first).cloned().unwrap_or(Value::Unknown),
                },
            };
            path = rest;
        }
        value
    }

    fn built_in(self, project: usize, name: &str) -> Option<Value> {
        let build = self.build;
        let folder = |project| Value::Text(paths::absolute(build.folder(project)));
        Some(match name {
            "name" => Value::Text(build.projects[project].name.clone()),
            "path" => Value::Text(build.projects[project].path.clone()),
            "projectDir" => folder(project),
            "rootDir" | "settingsDir" => folder(ROOT),
            "rootProject" => Value::Project(ROOT),
            "parent" => Value::Project(build.projects[project].parent?),
            "allprojects" => Value::list(build.subtree(project).map(Value::Project)),
            "subprojects" => Value::list(build.subtree(project).skip(1).map(Value::Project)),
            "children" => Value::list(
                build
                    .subtree(project)
                    .filter(|&it| build.projects[it].parent == Some(project))
                    .map(Value::Project),
            ),
            _ => return None,
        })
    }
}

fn add(left: Value, right: Value) -> Value {
    match (left, right) {
        (left @ Value::List(_), right) => Value::list([left, right]),
        (Value::Map(left), Value::Map(right)) => Value::Map([left, right].concat()),
        (Value::Text(left), right) => Value::Text(left + right.text().unwrap_or(UNKNOWN)),
        _ => Value::Unknown,
    }
}
