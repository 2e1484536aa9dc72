//! Real ids, links and other values, gathered from the source and from the messages so far.

use std::sync::LazyLock;

use regex::Regex;
use url::Url;

use super::super::fields::{Field, Kind, TEXT};
use super::super::ids::{is_id_name, own_nouns, path_nouns, url_parts};
use super::super::pinned::Endpoints;
use super::super::placeholder::{PLACEHOLDER, SESSION_IN_URL, regex};
use super::super::site::{base_path, below};
use super::limits::topic_words;
use super::slots::Slot;
use crate::base::{Map, Set, distinct};

/// For each endpoint.
const MAX_LINKS: usize = 3;
const MAX_VALUE_BYTES: usize = 64;
/// A shorter number could be the id of anything.
const DISTINCT_ID_LENGTH: usize = 3;

/// Values that could stand in one another's place.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Group {
    /// By name in lower case.
    Named(String),
    /// By noun.
    Ids(String),
    /// By noun, its other keys, such as a code or a reference.
    Keys(String),
    /// By page and place, a column of a table or the items of a list.
    Column(String),
    /// By the last word of its name, the constants of a type.
    Choices(String),
}

/// A value of a [`Group::Ids`] or [`Group::Keys`].
pub type Id = (Group, String);

#[derive(Default)]
pub struct Seen {
    values: Map<Group, Vec<String>>,
    /// By value in lower case.
    groups: Map<String, Vec<Group>>,
    /// In lower case, the values that a request held before any response did.
    made_up: Set<String>,
    /// By endpoint.
    links: Map<String, Vec<String>>,
    known_links: Set<String>,
    /// Set after writes, so that what they made is looked at.
    pub prefers_latest: bool,
}

/// Where a link on the page at `target` leads, if that is within the system.
pub fn followed(link: &str, target: &str, url: &Url) -> Option<String> {
    let page = url.join(&format!("{}{target}", base_path(url))).ok()?;
    let link = page.join(&SESSION_IN_URL.replace_all(link, "")).ok()?;
    let path = &link[url::Position::BeforePath..url::Position::AfterQuery];
    below(url, path)
        .filter(|_| link.origin() == url.origin())
        .map(str::to_owned)
}

/// The oldest and the newest rows are the likeliest to differ in kind.
pub fn from_both_ends<T>(mut values: Vec<T>, count: usize) -> Vec<T> {
    if values.len() > 2 * count {
        values.drain(count..values.len() - count);
    }
    values
}

fn id_groups(name: &str, nouns: &[String]) -> Vec<Group> {
    let group = match name {
        _ if name.is_empty() || name.to_lowercase().ends_with("id") => Group::Ids,
        _ if is_id_name(name) => Group::Keys,
        _ => return Vec::new(),
    };
    nouns.iter().cloned().map(group).collect()
}

impl Seen {
    /// Takes in a response that succeeded, and returns the ids that are new.
    pub fn take_in(
        &mut self,
        target: &str,
        fields: &[Field],
        endpoints: &Endpoints,
        url: &Url,
    ) -> Vec<Id> {
        static ROW: LazyLock<Regex> =
            LazyLock::new(|| regex(r"(/tr|/li|/option|^\$[^\[]*)\[[0-9]+\]"));
        let (mut list, mut new_ids) = ("", Vec::new());
        let page = path_nouns(target).join(" ");
        for field in fields {
            let (name, value) = (field.name.as_str(), field.value.as_str());
            if name == "name" && field.path.contains("/select") {
                list = value;
            }
            if ["href", "location"].contains(&name) {
                if let Some(link) = followed(value, target, url) {
                    new_ids.extend(self.take_link(link, endpoints));
                }
                continue;
            }
            let is_option = name == "value" && field.path.contains("/option");
            let is_cell = name == TEXT && field.path.contains("/td");
            let is_named = field.range.is_some() && field.kind != Kind::Password;
            if is_option || is_named {
                let name = if is_option { list } else { name };
                new_ids.extend(self.note_named(name, &own_nouns(name, target), value));
            }
            if is_option || is_cell || is_named && field.path.starts_with('$') {
                let place = ROW.replace_all(&field.path, "$1");
                self.note(Group::Column(format!("{page} {place}")), value);
            }
        }
        new_ids
    }

    fn take_link(&mut self, link: String, endpoints: &Endpoints) -> Vec<Id> {
        if PLACEHOLDER.is_match(&link) || !self.known_links.insert(link.clone()) {
            return Vec::new();
        }
        let parts = url_parts(&link).into_iter();
        let new_ids = parts
            .flat_map(|part| self.note_named(&part.name, &part.nouns, &part.value))
            .collect();
        if let Some(endpoint) = endpoints.of_url("GET", &link) {
            let links = self.links.entry(endpoint.label()).or_default();
            links.extend((links.len() < MAX_LINKS).then_some(link));
        }
        new_ids
    }

    /// The values of a request that a person made.
    pub fn take_sent(&mut self, slots: &[Slot]) {
        for slot in slots {
            let value = slot.value.to_lowercase();
            if !self.groups.contains_key(&value) {
                self.made_up.insert(value);
            }
            if !slot.is_id() {
                self.note(Group::Named(slot.name.to_lowercase()), &slot.value);
            }
        }
    }

    pub fn take_choices(&mut self, type_name: &str, constants: &[String]) {
        for constant in constants {
            let word = topic_words(type_name).last().unwrap_or_default();
            self.note(Group::Choices(word), constant);
            self.note(Group::Column(type_name.to_owned()), constant);
        }
    }

    fn note_named(&mut self, name: &str, nouns: &[String], value: &str) -> Vec<Id> {
        self.note(Group::Named(name.to_lowercase()), value);
        let groups = id_groups(name, nouns).into_iter();
        let new = groups.filter(|group| self.note(group.clone(), value));
        new.map(|group| (group, value.to_owned())).collect()
    }

    /// Whether it is new to the group.
    fn note(&mut self, group: Group, value: &str) -> bool {
        if !(1..=MAX_VALUE_BYTES).contains(&value.len()) || PLACEHOLDER.is_match(value) {
            return false;
        }
        let groups = self.groups.entry(value.to_lowercase()).or_default();
        let is_new = !groups.contains(&group);
        if is_new {
            groups.push(group.clone());
            self.values.entry(group).or_default().push(value.to_owned());
        }
        is_new
    }

    fn members(&self, groups: &[Group]) -> Vec<&String> {
        let lists = groups.iter().filter_map(|group| self.values.get(group));
        match self.prefers_latest {
            true => distinct(lists.flat_map(|list| list.iter().rev())),
            false => distinct(lists.flatten()),
        }
    }

    /// For an input of an endpoint at `path`, the likeliest first.
    pub fn values(&self, name: &str, path: &str) -> Vec<&String> {
        let mut groups = id_groups(name, &own_nouns(name, path));
        groups.push(Group::Named(name.to_lowercase()));
        groups.extend(topic_words(name).last().map(Group::Choices));
        self.members(&groups)
    }

    fn groups_of(&self, value: &str) -> impl Iterator<Item = &Group> + use<'_> {
        self.groups.get(&value.to_lowercase()).into_iter().flatten()
    }

    /// What a slot holds the id of, by its name or else by its value.
    pub fn kinds(&self, slot: &Slot) -> Vec<Group> {
        let mut kinds = id_groups(&slot.name, &slot.nouns);
        if slot.is_id() && slot.value.len() >= DISTINCT_ID_LENGTH {
            let groups = self.groups_of(&slot.value);
            kinds.extend(
                groups
                    .filter(|it| matches!(it, Group::Ids(_) | Group::Keys(_)))
                    .cloned(),
            );
        }
        distinct(kinds)
    }

    /// The values of the kind that a slot holds now, those of its closest group first.
    pub fn alternatives(&self, slot: &Slot) -> Vec<&String> {
        let mut groups = self.kinds(slot);
        if !slot.value.bytes().all(|it| it.is_ascii_digit()) || groups.is_empty() {
            let columns = self.groups_of(&slot.value);
            groups.extend(columns.filter(|it| matches!(it, Group::Column(_))).cloned());
        }
        if !slot.is_id() || groups.is_empty() {
            groups.push(Group::Named(slot.name.to_lowercase()));
        }
        self.members(&groups)
    }

    /// Whether the system or its source showed the value before any request held it.
    pub fn is_given(&self, value: &str) -> bool {
        let value = value.to_lowercase();
        self.groups.contains_key(&value) && !self.made_up.contains(&value)
    }

    pub fn links_to(&self, endpoint: &str) -> impl Iterator<Item = &String> {
        self.links.get(endpoint).into_iter().flatten()
    }
}
