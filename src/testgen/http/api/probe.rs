//! What the scan and the source say of one endpoint: its inputs, its effects and its limits.

use std::sync::LazyLock;

use heck::ToSnakeCase;
use regex::Regex;

use super::super::ids::is_id_name;
use super::super::message::Request;
use super::super::placeholder::regex;
use super::super::secrets::{may_name_password, may_name_secret};
use super::effects::{Chains, Tables};
use super::inputs::{Input, Place, Shape};
use super::limits::{Limit, topic_words};
use super::scale::{Hundredths, Scale};
use super::signatures::Notes;
use crate::base::distinct;
use crate::facts::routes::{PARAMETER, split_query};
use crate::facts::store::StoredEntryPoint;

/// Of the numbers in the code, for one input.
const MAX_LIMITS: usize = 8;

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
    pub verb: &'s str,
    pub route: String,
    pub selectors: &'s str,
    pub inputs: Vec<Input>,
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
        // A made-up password could lock an account, and any secret would be asked of each replay.
        inputs.retain(|input| {
            !selectors
                .split('&')
                .any(|selector| selector.split('=').next() == Some(&input.name))
                && !may_name_secret(&input.name)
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
            && !self
                .inputs
                .iter()
                .any(|input| may_name_password(&input.name))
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
}

pub fn is_id(input: &Input) -> bool {
    input.place == Place::Path || is_id_name(&input.name)
}

pub fn parameter_name(written: &str) -> &str {
    let name = written.trim_matches(['{', '}', '?', '*']);
    name.split([':', '=']).next().unwrap_or_default()
}

pub fn names_login(text: &str) -> bool {
    static LOGIN: LazyLock<Regex> =
        LazyLock::new(|| regex("(log|sign)[io]n|(^|_)(log|sign)_[io]n($|_)"));
    LOGIN.is_match(&text.to_snake_case())
}

pub fn names_logout(text: &str) -> bool {
    static LOGOUT: LazyLock<Regex> =
        LazyLock::new(|| regex("(log|sign)o(ut|ff)|(^|_)(log|sign)_o(ut|ff)($|_)"));
    LOGOUT.is_match(&text.to_snake_case())
}
