//! XPath's functions.

use super::Expression;
use super::evaluate::{Evaluation, Focus, Value};
use crate::base::one_line;

#[derive(Clone, Copy)]
pub enum Function {
    Last,
    Position,
    Count,
    Sum,
    LocalName,
    NamespaceUri,
    Name,
    String,
    Concat,
    Contains,
    StartsWith,
    EndsWith,
    SubstringBefore,
    SubstringAfter,
    Substring,
    StringLength,
    NormalizeSpace,
    Translate,
    LowerCase,
    Boolean,
    Not,
    Constant(bool),
    Numeric(fn(f64) -> f64),
}

impl Function {
    pub fn named(name: &str, argument_count: usize) -> Result<Self, String> {
        let (function, counts) = match name {
            "last" => (Self::Last, 0..=0),
            "position" => (Self::Position, 0..=0),
            "count" => (Self::Count, 1..=1),
            "sum" => (Self::Sum, 1..=1),
            "local-name" => (Self::LocalName, 0..=1),
            "namespace-uri" => (Self::NamespaceUri, 0..=1),
            "name" => (Self::Name, 0..=1),
            "string" => (Self::String, 0..=1),
            "concat" => (Self::Concat, 2..=usize::MAX),
            "contains" => (Self::Contains, 2..=2),
            "starts-with" => (Self::StartsWith, 2..=2),
            "ends-with" => (Self::EndsWith, 2..=2),
            "substring-before" => (Self::SubstringBefore, 2..=2),
            "substring-after" => (Self::SubstringAfter, 2..=2),
            "substring" => (Self::Substring, 2..=3),
            "string-length" => (Self::StringLength, 0..=1),
            "normalize-space" => (Self::NormalizeSpace, 0..=1),
            "translate" => (Self::Translate, 3..=3),
            "lower-case" => (Self::LowerCase, 1..=1),
            "boolean" => (Self::Boolean, 1..=1),
            "not" => (Self::Not, 1..=1),
            "true" | "false" => (Self::Constant(name == "true"), 0..=0),
            "number" => (Self::Numeric(|number| number), 0..=1),
            "floor" => (Self::Numeric(f64::floor), 1..=1),
            "ceiling" => (Self::Numeric(f64::ceil), 1..=1),
            "round" => (Self::Numeric(round), 1..=1),
            _ => return Err(format!("the function '{name}' is not supported")),
        };
        match counts.contains(&argument_count) {
            true => Ok(function),
            false => Err(format!("'{name}' does not take {argument_count} arguments")),
        }
    }
}

fn round(number: f64) -> f64 {
    (number + 0.5).floor()
}

impl<'a> Evaluation<'a> {
    pub(super) fn call(
        &mut self,
        function: Function,
        arguments: &'a [Expression],
        focus: Focus,
    ) -> Option<Value<'a>> {
        let mut values = arguments
            .iter()
            .map(|argument| self.value(argument, focus))
            .collect::<Option<Vec<_>>>()?;
        if values.is_empty() {
            values.push(Value::Nodes(vec![focus.node]));
        }
        let nodes: &[usize] = match &values[0] {
            Value::Nodes(nodes) => nodes,
            _ => &[],
        };
        let first = nodes.first().map(|&node| &self.document.nodes[node]);
        Some(match function {
            Function::Last => Value::Number(focus.size as f64),
            Function::Position => Value::Number(focus.position as f64),
            Function::Count => Value::Number(nodes.len() as f64),
            Function::Sum => Value::Number(
                nodes
                    .iter()
                    .map(|&node| self.number(&Value::Nodes(vec![node])))
                    .sum::<Option<f64>>()?,
            ),
            Function::Name if let Some(node) = first.filter(|node| !node.prefix.is_empty()) => {
                Value::Text(format!("{}:{}", node.prefix, node.name).into())
            }
            Function::LocalName | Function::Name => {
                Value::Text(first.map_or("", |node| node.name).into())
            }
            Function::NamespaceUri => Value::Text(first.map_or("", |node| node.namespace).into()),
            Function::Boolean => Value::Boolean(values[0].is_true()),
            Function::Not => Value::Boolean(!values[0].is_true()),
            Function::Constant(value) => Value::Boolean(value),
            Function::Numeric(operation) => Value::Number(operation(self.number(&values[0])?)),
            _ => {
                let texts = values
                    .iter()
                    .map(|value| self.text(value))
                    .collect::<Option<Vec<_>>>()?;
                on_texts(
                    function,
                    &texts.iter().map(|text| &**text).collect::<Vec<_>>(),
                )
            }
        })
    }
}

fn on_texts(function: Function, texts: &[&str]) -> Value<'static> {
    let subject = texts[0];
    let text: String = match function {
        Function::Contains => return Value::Boolean(subject.contains(texts[1])),
        Function::StartsWith => return Value::Boolean(subject.starts_with(texts[1])),
        Function::EndsWith => return Value::Boolean(subject.ends_with(texts[1])),
        Function::StringLength => return Value::Number(subject.chars().count() as f64),
        Function::SubstringBefore => subject
            .split_once(texts[1])
            .unwrap_or_default()
            .0
            .to_owned(),
        Function::SubstringAfter => subject
            .split_once(texts[1])
            .unwrap_or_default()
            .1
            .to_owned(),
        Function::Substring => {
            let number = |text: &&str| round(text.trim().parse().unwrap_or(f64::NAN));
            let start = number(&texts[1]);
            let kept = start
                ..texts
                    .get(2)
                    .map_or(f64::INFINITY, |length| start + number(length));
            let letters = (1u32..).zip(subject.chars());
            letters
                .filter(|(position, _)| kept.contains(&f64::from(*position)))
                .map(|(_, letter)| letter)
                .collect()
        }
        Function::NormalizeSpace => one_line(subject),
        Function::Translate => (subject.chars())
            .filter_map(
                |letter| match texts[1].chars().position(|from| from == letter) {
                    Some(position) => texts[2].chars().nth(position),
                    None => Some(letter),
                },
            )
            .collect(),
        Function::LowerCase => subject.to_lowercase(),
        _ => texts.concat(),
    };
    Value::Text(text.into())
}
