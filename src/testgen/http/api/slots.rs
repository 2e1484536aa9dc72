//! The values in a request that can be changed.

use std::ops::Range;

use super::super::fields::{self, Field, Format, Kind};
use super::super::ids::{is_id_name, own_nouns, url_parts};
use super::super::message::Request;
use super::super::placeholder::{self, PLACEHOLDER};
use super::super::secrets::may_name_secret;
use crate::base::split_words;
use crate::facts::routes::split_query;
use crate::facts::store::StoredEntryPoint;

/// A request, and the session that sends it.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    pub request: Request,
    pub session: usize,
}

#[derive(Clone, Debug)]
pub struct Slot {
    /// Unique in its request.
    pub path: String,
    /// Empty for a part of the URL's path.
    pub name: String,
    pub value: String,
    /// What it is the id of, if it is one.
    pub nouns: Vec<String>,
    is_in_body: bool,
    /// `Format::Text` where nothing is escaped, as for a number in JSON.
    format: Format,
    range: Range<usize>,
}

impl Slot {
    pub fn is_id(&self) -> bool {
        self.name.is_empty() || is_id_name(&self.name)
    }

    pub fn takes_any_text(&self) -> bool {
        self.format != Format::Text && !self.name.is_empty()
    }
}

/// Secrets, a form's state, its buttons and what selects the endpoint stay as they are.
pub fn slots(request: &Request, endpoint: &StoredEntryPoint) -> Vec<Slot> {
    let target = &request.target;
    let segments = url_parts(target)
        .into_iter()
        .filter(|it| it.name.is_empty());
    let segments = segments.enumerate().map(|(position, part)| Slot {
        path: format!("/{position}"),
        name: part.name,
        value: part.value,
        nouns: part.nouns,
        is_in_body: false,
        format: Format::Form,
        range: part.range,
    });
    let selectors = split_query(&endpoint.trigger).1.split('&');
    let named = |field: Field, is_in_body, format| {
        // Web Forms puts the names of a control's containers before its own.
        let name = field.name.rsplit('$').next()?;
        let words = split_words(name);
        let is_button = |word: &&str| ["button", "btn"].contains(&&*word.to_lowercase());
        let is_fixed = words.is_empty()
            || words.iter().any(is_button)
            || name.starts_with("__")
            || may_name_secret(name)
            || PLACEHOLDER.is_match(&field.value)
            || (selectors.clone()).any(|it| it.split('=').next() == Some(name));

        Some(Slot {
            range: field.range.filter(|_| !is_fixed)?,
            name: name.to_owned(),
            nouns: own_nouns(name, target),
            is_in_body,
            format: match field.kind {
                Kind::Number | Kind::Boolean => Format::Text,
                _ => format,
            },
            path: field.path,
            value: field.value,
        })
    };
    let query = fields::query(target).into_iter();
    let format = request.format();
    let body = format.fields(&request.body).into_iter();
    segments
        .chain(query.filter_map(|field| named(field, false, Format::Form)))
        .chain(body.filter_map(|field| named(field, true, format)))
        .collect()
}

impl Case {
    /// Of two changes to one slot, the first counts.
    pub fn with<'s>(&self, changes: impl IntoIterator<Item = (&'s Slot, String)>) -> Self {
        let (mut case, mut edits) = (self.clone(), [Vec::new(), Vec::new()]);
        for (slot, value) in changes {
            let edits: &mut Vec<(Range<usize>, String)> = &mut edits[usize::from(slot.is_in_body)];
            if edits.iter().all(|(range, _)| *range != slot.range) {
                let written = placeholder::spelled(&value, value.as_bytes(), slot.format);
                edits.push((slot.range.clone(), written));
            }
        }
        for (text, edits) in case.request.texts_mut().zip(edits) {
            fields::splice(text, edits);
        }
        case
    }
}
