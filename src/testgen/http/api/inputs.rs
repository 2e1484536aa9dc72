//! What an endpoint takes, and the values worth sending for it.

use heck::ToSnakeCase;
use serde_json::{Value, json};

use super::scale::{MAX_TEXT_LENGTH, Scale};

/// Of the constants of an enumeration.
const MAX_CHOICES: usize = 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Shape {
    #[default]
    Text,
    Integer,
    Decimal,
    Boolean,
    Date,
    Choice(Vec<String>),
    List(Box<Shape>),
    Object(Vec<Input>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Place {
    /// In the query, or in the form of a write.
    #[default]
    Parameter,
    Path,
    Json,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Input {
    pub name: String,
    pub place: Place,
    pub shape: Shape,
    pub is_required: bool,
    /// Of a number, or of a text's length.
    pub min: Option<i64>,
    pub max: Option<i64>,
}

impl Input {
    pub fn new(name: &str, shape: Shape) -> Self {
        Self {
            name: name.to_owned(),
            shape,
            ..Self::default()
        }
    }

    /// One that its rules accept.
    pub fn typical(&self) -> Value {
        let within = |usual: i64| {
            usual
                .max(self.min.unwrap_or(i64::MIN))
                .min(self.max.unwrap_or(i64::MAX))
        };
        let words = self.name.to_snake_case();
        match &self.shape {
            Shape::Integer if words.contains("year") => json!(within(2020)),
            Shape::Integer => json!(within(1)),
            Shape::Decimal => json!(within(100)),
            Shape::Boolean => json!(true),
            Shape::Date => json!("2020-01-15"),
            Shape::Choice(choices) => json!(choices.first()),
            Shape::List(item) => json!([Self::new(&self.name, (**item).clone()).typical()]),
            Shape::Object(members) => members
                .iter()
                .map(|it| (it.name.clone(), it.typical()))
                .collect(),
            Shape::Text if words.contains("mail") => json!("a@example.com"),
            Shape::Text if words.contains("date") => json!("2020-01-15"),
            Shape::Text => text_of_length(within(1)),
        }
    }

    /// A list of objects with one more, which also has the members that the first lacks.
    pub fn with_full_item(&self, list: &Value) -> Option<Value> {
        let (mut items, mut typical) = (list.as_array()?.clone(), self.typical());
        let item = typical.get_mut(0)?.as_object_mut()?;
        for (name, value) in items.first()?.as_object()? {
            item.retain(|own, _| !own.eq_ignore_ascii_case(name));
            item.insert(name.clone(), value.clone());
        }
        items.push(item.clone().into());
        Some(items.into())
    }

    /// That of the number with this name, here or in a member.
    pub fn scale_of(&self, name: &str) -> Option<Scale> {
        let shape = match &self.shape {
            Shape::List(item) => item,
            shape => shape,
        };
        match shape {
            Shape::Object(members) => members.iter().find_map(|it| it.scale_of(name)),
            _ if !self.name.eq_ignore_ascii_case(name) => None,
            Shape::Integer => Some(Scale::Whole),
            Shape::Decimal => Some(Scale::Amount),
            _ => None,
        }
    }

    /// Those on and just past each limit, and one of the wrong type.
    pub fn edge_values(&self) -> Vec<Value> {
        let below = self
            .min
            .into_iter()
            .flat_map(|min| [min.saturating_sub(1), min]);
        let limits = below.chain(
            self.max
                .into_iter()
                .flat_map(|max| [max, max.saturating_add(1)]),
        );
        match &self.shape {
            Shape::Integer | Shape::Decimal => limits
                .chain([0, -1])
                .map(Value::from)
                .chain([json!("x")])
                .collect(),
            Shape::Boolean => vec![json!(false)],
            Shape::Date => vec![json!("2020-02-30")],
            Shape::Choice(choices) => choices
                .iter()
                .take(MAX_CHOICES)
                .map(|it| json!(it))
                .chain([json!("x")])
                .collect(),
            Shape::List(_) => vec![json!([])],
            Shape::Object(_) => Vec::new(),
            Shape::Text => limits
                .filter(|it| (0..MAX_TEXT_LENGTH).contains(it))
                .map(text_of_length)
                .collect(),
        }
    }
}

fn text_of_length(length: i64) -> Value {
    json!(Scale::Length.value(length.clamp(0, MAX_TEXT_LENGTH), ""))
}
