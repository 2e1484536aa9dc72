//! The requests that an endpoint's declared inputs suggest.

use serde_json::Value;

use super::super::fields::{self, Format};
use super::super::message::{Headers, Request};
use super::super::placeholder::{PLACEHOLDER, url_encoded};
use super::inputs::{Input, Place, Shape};
use super::limits::topic_words;
use super::probe::{Probe, is_id, parameter_name};
use super::seen::{Seen, from_both_ends};
use crate::base::Map;
use crate::facts::routes::PARAMETER;

/// From each end of those seen for one input.
const SEEN_VALUES: usize = 2;
const UNKNOWN_ID: i64 = 987_654_321;

/// For each input in order, its value or nothing.
pub type Values = Vec<Option<Value>>;

impl Probe<'_> {
    fn seen_values(&self, input: &Input, seen: &Seen) -> Vec<Value> {
        let path = self
            .route
            .split(&format!("{{{}", input.name))
            .next()
            .unwrap_or_default();
        let typed = |value: &String| match input.shape {
            Shape::Integer | Shape::Decimal if input.place != Place::Path => {
                value.parse().ok().map(Value::Number)
            }
            Shape::Integer | Shape::Text | Shape::Date => Some(Value::from(value.as_str())),
            _ => None,
        };
        let values = seen.values(&input.name, path).into_iter().filter_map(typed);
        from_both_ends(values.collect(), SEEN_VALUES)
    }

    /// As in the examples, with only what is needed, and with everything.
    pub fn openings<'r>(
        &self,
        examples: impl Iterator<Item = &'r Request>,
        seen: &Seen,
    ) -> Vec<Values> {
        if !self.can_be_made_up() {
            return Vec::new();
        }
        let usual = |input: &Input| {
            self.seen_values(input, seen)
                .into_iter()
                .next()
                .unwrap_or_else(|| input.typical())
        };
        let with = |wanted: &dyn Fn(&Input) -> bool| {
            self.inputs
                .iter()
                .map(|it| wanted(it).then(|| usual(it)))
                .collect()
        };
        let mut openings = vec![with(&|it| it.is_required || is_id(it)), with(&|_| true)];
        if self.has_effect {
            openings.reverse();
        }
        let examples = examples.map(values_in).map(|example| {
            let given = |it: &Input| {
                let value = example.get(&it.name.to_lowercase())?;
                // What the recording made cannot be made again under the same name.
                let renamed = value.as_str().filter(|value| {
                    names_unique_value(&it.name)
                        && !seen.is_given(value)
                        && self.verb == "POST"
                        && self.has_effect
                        && !self.ends_session()
                });
                Some(renamed.map_or_else(|| value.clone(), |name| format!("x{name}").into()))
            };
            self.inputs
                .iter()
                .map(|it| given(it).or_else(|| (it.place == Place::Path).then(|| usual(it))))
                .collect()
        });
        examples.chain(openings).collect()
    }

    /// `base` with one input changed, taking the inputs in turn.
    pub fn variants(&self, base: &Values, seen: &Seen) -> Vec<Values> {
        let mut changes = Vec::new();
        for (position, input) in self.inputs.iter().enumerate() {
            let unknown = is_id(input).then(|| match input.shape {
                Shape::Text => Value::from(UNKNOWN_ID.to_string()),
                _ => Value::from(UNKNOWN_ID),
            });
            let values = self
                .seen_values(input, seen)
                .into_iter()
                .chain(unknown)
                .chain(input.edge_values())
                .chain(
                    base[position]
                        .as_ref()
                        .and_then(|it| input.with_full_item(it)),
                );
            let missing = (input.place != Place::Path || !input.is_required).then_some(None);
            let values = missing
                .into_iter()
                .chain(values.map(Some))
                .filter(|value| *value != base[position]);
            changes.extend(
                values
                    .enumerate()
                    .map(|(turn, value)| (turn, position, value)),
            );
        }
        changes.sort_by_key(|&(turn, position, _)| (turn, position));
        let changed = changes.into_iter().map(|(_, position, value)| {
            let mut values = base.clone();
            values[position] = value;
            values
        });
        changed.collect()
    }

    pub fn request(&self, values: &Values) -> Request {
        let given = |place| {
            let all = self
                .inputs
                .iter()
                .zip(values)
                .filter(move |(input, _)| input.place == place);
            all.filter_map(|(input, value)| Some((&input.name, value.as_ref()?)))
        };
        let mut target = PARAMETER
            .replace_all(&self.route, |found: &regex::Captures| {
                let value = given(Place::Path).find(|(name, _)| *name == parameter_name(&found[0]));
                value
                    .map(|(_, value)| url_encoded(plain(value).as_bytes()))
                    .unwrap_or_default()
            })
            .into_owned();
        while self.route.ends_with("?}") && target.len() > 1 && target.ends_with('/') {
            target.pop();
        }
        let scalars = given(Place::Parameter).filter(|(_, value)| !value.is_object());
        let pairs = scalars.map(|(name, value)| {
            [name.clone(), plain(value)]
                .map(|it| url_encoded(it.as_bytes()))
                .join("=")
        });
        let (mut query, mut body) = (Vec::from_iter(pairs), String::new());
        let mut headers = Headers::default();
        if !matches!(self.verb, "GET" | "HEAD" | "DELETE") {
            if self.inputs.iter().any(|input| input.place == Place::Json) {
                headers.set("content-type", "application/json");
                body = Value::from_iter(
                    given(Place::Json).map(|(name, value)| (name.clone(), value.clone())),
                )
                .to_string();
            } else if !self.endpoint.kind.contains("api") {
                headers.set("content-type", "application/x-www-form-urlencoded");
                body = std::mem::take(&mut query).join("&");
            }
        }
        query.splice(
            ..0,
            (!self.selectors.is_empty()).then(|| self.selectors.to_owned()),
        );
        if !query.is_empty() {
            target = format!("{target}?{}", query.join("&"));
        }
        Request::new(self.verb, &target, headers, body.as_bytes())
    }
}

fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.first().map(plain).unwrap_or_default(),
        other => other.to_string(),
    }
}

/// Whether two rows are unlikely to be allowed the same value.
pub fn names_unique_value(name: &str) -> bool {
    let word = topic_words(name).last().unwrap_or_default();
    ["name", "email", "title", "reference", "ref"]
        .iter()
        .any(|end| word.ends_with(end))
}

/// By name in lower case.
fn values_in(request: &Request) -> Map<String, Value> {
    let json = serde_json::from_str::<serde_json::Map<_, _>>(&request.body).unwrap_or_default();
    let form = (request.format() == Format::Form).then(|| Format::Form.fields(&request.body));
    let parameters = fields::query(&request.target)
        .into_iter()
        .chain(form.into_iter().flatten());
    let values = json
        .into_iter()
        .chain(parameters.map(|it| (it.name, it.value.into())));
    let values = values.filter(|(_, value)| !PLACEHOLDER.is_match(&value.to_string()));
    values
        .map(|(name, value)| (name.to_lowercase(), value))
        .collect()
}
