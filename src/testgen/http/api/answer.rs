//! What a response tells the search for further requests.

use std::collections::BTreeSet;
use std::hash::BuildHasher;
use std::sync::LazyLock;

use regex::Regex;
use rustc_hash::FxBuildHasher;

use super::super::fields::{Field, Format, Kind, TEXT, unnumbered};
use super::super::message::Response;
use super::super::placeholder::{self, regex};
use super::scale::{Hundredths, hundredths};
use super::seen::Id;
use crate::base::distinct;

const MAX_NUMBERS: usize = 40;

#[derive(Clone, Debug)]
pub struct Answer {
    pub is_accepted: bool,
    pub is_denial: bool,
    /// The same for responses that differ only in their figures, or in the rows of a table.
    pub behaviour: u64,
    /// Those in its sentences and values, which in a refusal are often limits.
    pub numbers: Vec<Hundredths>,
    /// Where it redirects to, below the system's URL.
    pub location: Option<String>,
    /// The ids that no earlier response showed.
    pub new_ids: Vec<Id>,
}

impl Answer {
    /// `sent` are the request's own values, whose echo is no behaviour.
    pub fn new(response: &Response, fields: &[Field], sent: &[&str]) -> Self {
        static NUMBER: LazyLock<Regex> = LazyLock::new(|| regex(r"[-/:\w]*[0-9]([-/:.,]?\w)*"));
        let is_markup = response.format() == Format::Html;
        let content = fields.iter().filter(|field| match field.kind {
            Kind::Header => field.name == "location",
            _ => !is_markup || field.name == TEXT,
        });
        let (mut traits, mut numbers) = (BTreeSet::new(), Vec::new());
        for field in content {
            let value = placeholder::masked(&field.value);
            let found = NUMBER.find_iter(&value);
            numbers.extend(found.filter_map(|it| hundredths(it.as_str())));
            let path = unnumbered(&field.path);
            let gist = match hundredths(&value) {
                _ if sent.contains(&&*value) || path.contains("/td") => String::new(),
                Some(number) => number.signum().to_string(),
                None => {
                    let echoes = sent.iter().filter(|it| it.len() > 2);
                    let rest = echoes.fold(value.into_owned(), |text, it| text.replace(it, ""));
                    NUMBER.replace_all(&rest, "").into_owned()
                }
            };
            traits.insert((path, gist));
        }
        let mut numbers = distinct(numbers);
        numbers.truncate(MAX_NUMBERS);
        let is_denial = response.is_denial();
        Self {
            is_accepted: response.status < 400 && !is_denial,
            is_denial,
            behaviour: FxBuildHasher.hash_one((response.status, traits)),
            numbers,
            location: None,
            new_ids: Vec::new(),
        }
    }
}
