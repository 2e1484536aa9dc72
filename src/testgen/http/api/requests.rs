//! The requests for one endpoint.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

use super::super::fields::{self, Format};
use super::super::ids::is_id_name;
use super::super::message::{Headers, Request};
use super::super::placeholder::{PLACEHOLDER, regex, url_encoded};
use super::effects::{Chains, Tables};
use super::inputs::{Input, Place, Shape};
use super::limits::{Limit, topic_words};
use super::scale::{Hundredths, Scale};
use super::seen::{Seen, from_both_ends};
use super::signatures::Notes;
use crate::base::{Map, distinct};
use crate::facts::routes::{PARAMETER, split_query};
use crate::facts::store::StoredEntryPoint;
use crate::source::{SecretKind, secret_named};

/// From each end of those seen for one input.
const SEEN_VALUES: usize = 2;
const UNKNOWN_ID: i64 = 987_654_321;
/// Of the numbers in the code, for one input.
const MAX_LIMITS: usize = 8;

/// For each input in order, its value or nothing.
pub type Values = Vec<Option<Value>>;

pub struct Probe<'s> {
    pub endpoint: &'s StoredEntryPoint,
    /// Why it must not be sent.
    pub hindrance: Option<String>,
    pub has_effect: bool,
    /// The user lets it change things.
    pub is_allowed: bool,
    /// It deletes, cancels or the like, so nothing can follow it.
    pub ends_things: bool,
    /// Those of its own chain first.
    pub limits: Vec<Limit>,
    tables: Tables,
    verb: &'s str,
    route: String,
    selectors: &'s str,
    inputs: Vec<Input>,
}

impl<'s> Probe<'s> {
    pub fn new(
        endpoint: &'s StoredEntryPoint,
        chains: &Chains,
        notes: &Notes,
        is_allowed: bool,
    ) -> Self {
        static ENDING: LazyLock<Regex> =
            LazyLock::new(|| regex("(?i)delete|remove|cancel|reject|close|write_?off"));
        let (chain, change) = (chains.of(endpoint), chains.change(endpoint, notes));
        let (mut inputs, has_effect) = (notes.inputs(endpoint, &chain), change.is_some());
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
            hindrance: change.filter(|_| !is_allowed),
            has_effect,
            is_allowed,
            ends_things: ENDING.is_match(&endpoint.label()),
            limits: notes.limits(&chain),
            tables: chains.tables(&chain),
            verb,
            route,
            selectors,
            inputs,
        }
    }

    /// A limit on what one endpoint stores may lie in the chain of another that reads it.
    pub fn share_limits(probes: &mut [Self]) {
        let own = Vec::from_iter(
            probes
                .iter()
                .map(|it| (it.tables.clone(), it.limits.clone())),
        );
        for probe in probes.iter_mut().filter(|it| it.is_allowed) {
            let readers = own
                .iter()
                .filter(|(tables, _)| tables.reads_from(&probe.tables));
            let shared = readers.flat_map(|(_, limits)| limits);
            probe.limits = distinct(probe.limits.iter().chain(shared).cloned());
        }
    }

    /// Lists come first, as they show the ids that the others need. Of the writes, those that only
    /// add rows come first, and what removes comes last.
    pub fn turn(&self) -> impl Ord + use<> {
        (
            self.has_effect,
            self.ends_session(),
            self.has_effect && !self.only_adds(),
            self.is_sweeping(),
            self.has_effect && self.ends_things,
            self.inputs.iter().any(is_id),
        )
    }

    pub fn ends_session(&self) -> bool {
        let path = &self.endpoint.trigger;
        self.has_effect && (names_logout(path) || names_login(path))
    }

    pub fn only_adds(&self) -> bool {
        !self.tables.has_changed_rows && !self.ends_things
    }

    /// It changes rows of several tables that no id picks out.
    pub fn is_sweeping(&self) -> bool {
        const MANY_TABLES: usize = 3;
        let is_wide = self.tables.has_changed_rows && self.tables.written.len() >= MANY_TABLES;
        self.has_effect && is_wide && !self.inputs.iter().any(is_id)
    }

    /// Whether it is a read that could show what `write` did.
    pub fn shows(&self, write: &Self) -> bool {
        !self.has_effect && self.tables.reads_from(&write.tables)
    }

    /// A page that is safe to get may still change things when its form is posted.
    pub fn may_send(&self, request: &Request) -> bool {
        self.is_allowed || !self.has_effect && !request.is_write()
    }

    pub fn changes_data(&self, request: &Request) -> bool {
        self.has_effect || request.is_write()
    }

    pub fn can_be_made_up(&self) -> bool {
        static SOAP: LazyLock<Regex> =
            LazyLock::new(|| regex("(?i)soap|jax-ws|asmx|spring-ws|^wcf$"));
        !SOAP.is_match(&self.endpoint.kind)
            && !PARAMETER.replace_all(&self.route, "").contains('*')
            && !self.endpoint.trigger.contains('…')
    }

    /// The numbers that the code uses with a name like this one.
    pub fn limits_of(&self, name: &str) -> impl Iterator<Item = Hundredths> + use<> {
        let words = Vec::from_iter(topic_words(name));
        let limits = self
            .limits
            .iter()
            .filter(|it| it.words.iter().any(|word| words.contains(word)));
        distinct(limits.map(|it| it.number))
            .into_iter()
            .take(MAX_LIMITS)
    }

    /// `None` unless the source declares the input as a number.
    pub fn scale(&self, name: &str) -> Option<Scale> {
        self.inputs.iter().find_map(|input| input.scale_of(name))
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

pub fn names_login(text: &str) -> bool {
    static LOGIN: LazyLock<Regex> = LazyLock::new(|| regex(r"(?i)(log|sign)_?[io]n"));
    LOGIN.is_match(text)
}

pub fn names_logout(text: &str) -> bool {
    static LOGOUT: LazyLock<Regex> = LazyLock::new(|| regex("(?i)(log|sign)_?o(ut|ff)"));
    LOGOUT.is_match(text)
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
