//! Real ids and links, gathered from the responses so far.

use serde_json::Value;
use url::Url;

use super::super::fields::{self, Format, Kind};
use super::super::ids::{nouns, path_nouns, url_parts};
use super::super::message::{Request, Response};
use super::super::pinned::Endpoints;
use super::super::placeholder::{PLACEHOLDER, SESSION_IN_URL};
use super::super::site::{base_path, below};
use crate::base::{Map, Set, distinct};

/// For each endpoint.
const MAX_LINKS: usize = 3;
const MAX_EXAMPLES: usize = 2;
const MAX_VALUE_BYTES: usize = 64;

#[derive(Default)]
pub struct Seen {
    /// By name in lower case, and by the noun of an id.
    values: Map<String, Vec<String>>,
    known: Set<(String, String)>,
    /// By endpoint.
    links: Map<String, Vec<String>>,
    /// By endpoint, what recorded requests that succeeded sent, by name in lower case.
    examples: Map<String, Vec<Map<String, Value>>>,
    /// Set after writes, so that what they made is looked at.
    pub prefers_latest: bool,
}

impl Seen {
    pub fn take_in(
        &mut self,
        request: &Request,
        response: &Response,
        endpoints: &Endpoints,
        url: &Url,
    ) {
        let page = url.join(&format!("{}{}", base_path(url), request.target));
        let mut list = String::new();
        for field in fields::of_response(response)
            .iter()
            .filter(|_| response.status < 400)
        {
            if field.name == "name" && field.path.contains("/select") {
                list = field.value.clone();
            }
            let value = SESSION_IN_URL.replace_all(&field.value, "");
            if PLACEHOLDER.is_match(&value) {
                continue;
            }
            let link = page
                .as_ref()
                .ok()
                .filter(|_| ["href", "location"].contains(&field.name.as_str()));
            let link = link
                .and_then(|page| page.join(&value).ok())
                .filter(|it| it.origin() == url.origin());
            if let Some(link) = link {
                let Some(target) = below(
                    url,
                    &link[url::Position::BeforePath..url::Position::AfterQuery],
                ) else {
                    continue;
                };
                for part in url_parts(target) {
                    self.note(&part.name, &part.nouns, &part.value);
                }
                let links = endpoints
                    .of_url("GET", target)
                    .map(|it| self.links.entry(it.label()).or_default());
                links
                    .filter(|it| it.len() < MAX_LINKS && !it.iter().any(|known| known == target))
                    .into_iter()
                    .for_each(|it| it.push(target.to_owned()));
            } else if field.name == "value" && field.path.contains("/option") {
                self.note(&list, &nouns(&list), &value);
            } else if field.range.is_some() && field.kind != Kind::Password {
                let own = Some(nouns(&field.name)).filter(|own| !own.is_empty());
                self.note(
                    &field.name,
                    &own.unwrap_or_else(|| path_nouns(&request.target)),
                    &value,
                );
            }
        }
    }

    /// Keeps a request that a person made as a model for others.
    pub fn take_example(&mut self, endpoint: String, request: &Request) {
        let mut values =
            serde_json::from_str::<serde_json::Map<_, _>>(&request.body).unwrap_or_default();
        let form = (request.format() == Format::Form).then(|| Format::Form.fields(&request.body));
        let parameters = fields::query(&request.target)
            .into_iter()
            .chain(form.into_iter().flatten());
        values.extend(parameters.map(|field| (field.name, field.value.into())));
        values.retain(|_, value| !PLACEHOLDER.is_match(&value.to_string()));
        let examples = self.examples.entry(endpoint).or_default();
        if !values.is_empty() && examples.len() < MAX_EXAMPLES {
            examples.push(
                values
                    .into_iter()
                    .map(|(name, value)| (name.to_lowercase(), value))
                    .collect(),
            );
        }
    }

    pub fn examples(&self, endpoint: &str) -> impl Iterator<Item = &Map<String, Value>> + use<'_> {
        self.examples.get(endpoint).into_iter().flatten()
    }

    fn note(&mut self, name: &str, nouns: &[String], value: &str) {
        let of_ids = nouns
            .iter()
            .filter(|_| name.is_empty() || name.to_lowercase().ends_with("id"));
        for key in of_ids
            .map(|noun| format!("id of {noun}"))
            .chain([name.to_lowercase()])
        {
            if (1..=MAX_VALUE_BYTES).contains(&value.len())
                && self.known.insert((key.clone(), value.to_owned()))
            {
                self.values.entry(key).or_default().push(value.to_owned());
            }
        }
    }

    /// For an input of an endpoint at `path`, the likeliest first.
    pub fn values(&self, name: &str, path: &str) -> Vec<&String> {
        let mut keys = Vec::new();
        if name.to_lowercase().ends_with("id") {
            let own = Some(nouns(name)).filter(|own| !own.is_empty());
            keys.extend(
                own.unwrap_or_else(|| path_nouns(path))
                    .iter()
                    .map(|noun| format!("id of {noun}")),
            );
        }
        keys.push(name.to_lowercase());
        let lists = keys.iter().filter_map(|key| self.values.get(key));
        match self.prefers_latest {
            true => distinct(lists.flat_map(|list| list.iter().rev())),
            false => distinct(lists.flatten()),
        }
    }

    pub fn links_to(&self, endpoint: &str) -> impl Iterator<Item = &String> {
        self.links.get(endpoint).into_iter().flatten()
    }
}
