//! The requests for one endpoint.

use serde_json::Value;

use super::super::ids::is_id_name;
use super::super::message::{Headers, Request};
use super::super::placeholder::url_encoded;
use super::inputs::{Input, Place, Shape};
use super::seen::Seen;
use crate::facts::routes::{PARAMETER, split_query};
use crate::facts::store::StoredEntryPoint;
use crate::source::{SecretKind, secret_named};

/// From each end of those seen for one input.
const SEEN_VALUES: usize = 2;
const UNKNOWN_ID: i64 = 987_654_321;

/// For each input in order, its value or nothing.
pub type Values = Vec<Option<Value>>;

pub struct Probe<'s> {
    pub endpoint: &'s StoredEntryPoint,
    /// Why it must not be sent.
    pub hindrance: Option<String>,
    pub has_effect: bool,
    verb: &'s str,
    route: String,
    selectors: &'s str,
    inputs: Vec<Input>,
}

impl<'s> Probe<'s> {
    pub fn new(
        endpoint: &'s StoredEntryPoint,
        mut inputs: Vec<Input>,
        has_effect: bool,
        hindrance: Option<String>,
    ) -> Self {
        let (route, selectors) = split_query(&endpoint.trigger);
        let route = match route.strip_suffix("/*").or(route.strip_suffix("/**")) {
            Some(folder) => format!("{folder}/{{id?}}"),
            None => route.to_owned(),
        };
        // A made-up password could lock an account.
        inputs.retain(|input| {
            !selectors
                .split('&')
                .any(|selector| selector.split('=').next() == Some(&input.name))
                && !matches!(
                    secret_named(&input.name),
                    Some((SecretKind::Password, _) | (_, true))
                )
        });
        for parameter in PARAMETER.find_iter(&route) {
            let name = parameter_name(parameter.as_str());
            let known = inputs
                .iter()
                .position(|it| it.name.eq_ignore_ascii_case(name) && it.place != Place::Json);
            let shape = if is_id_name(name) {
                Shape::Integer
            } else {
                Shape::Text
            };
            let input = known.map_or_else(
                || Input::new(name, shape),
                |position| inputs.remove(position),
            );
            let is_required = !parameter.as_str().ends_with("?}");
            inputs.insert(
                0,
                Input {
                    name: name.to_owned(),
                    place: Place::Path,
                    is_required,
                    ..input
                },
            );
        }
        let verb = match endpoint.verb.as_deref().unwrap_or_default() {
            "ANY" if has_effect && !inputs.is_empty() && !route.ends_with(".aspx") => "POST",
            "ANY" => "GET",
            verb => verb,
        };
        Self {
            endpoint,
            hindrance,
            has_effect,
            verb,
            route,
            selectors,
            inputs,
        }
    }

    /// Lists come first, as they show the ids that the others need. What removes comes last.
    pub fn turn(&self) -> impl Ord + use<> {
        let ends_session = self.ends_session();
        (
            self.has_effect,
            ends_session,
            self.verb == "DELETE",
            self.inputs.iter().any(is_id),
        )
    }

    pub fn ends_session(&self) -> bool {
        let path = self.endpoint.trigger.to_lowercase();
        ["logout", "logoff", "signout", "signoff", "login", "logon"]
            .iter()
            .any(|word| self.has_effect && path.contains(word))
    }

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
        let mut values =
            Vec::from_iter(seen.values(&input.name, path).into_iter().filter_map(typed));
        // The oldest and the newest rows are the likeliest to differ in kind.
        if values.len() > 2 * SEEN_VALUES {
            values.drain(SEEN_VALUES..values.len() - SEEN_VALUES);
        }
        values
    }

    /// As in a recording, with only what is needed, and with everything. None if the path is not known.
    pub fn openings(&self, seen: &Seen) -> Vec<Values> {
        if PARAMETER.replace_all(&self.route, "").contains('*')
            || self.endpoint.trigger.contains('…')
        {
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
        let examples = seen.examples(&self.endpoint.label()).map(|example| {
            let given = |it: &Input| {
                let value = example.get(&it.name.to_lowercase())?;
                // What the recording made cannot be made again under the same name.
                let is_unique = ["name", "email", "title"]
                    .iter()
                    .any(|end| it.name.to_lowercase().ends_with(end));
                let renamed = value.as_str().filter(|_| {
                    is_unique && self.verb == "POST" && self.has_effect && !self.ends_session()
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
                .chain(input.edge_values());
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

fn is_id(input: &Input) -> bool {
    input.place == Place::Path || is_id_name(&input.name)
}

fn parameter_name(written: &str) -> &str {
    let name = written.trim_matches(['{', '}', '?', '*']);
    name.split([':', '=']).next().unwrap_or_default()
}

fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.first().map(plain).unwrap_or_default(),
        other => other.to_string(),
    }
}
