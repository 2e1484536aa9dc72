//! Finds the values in each request that came from an earlier response.

use std::sync::LazyLock;

use regex::Regex;

use super::fields::{self, Field, Kind, TEXT, unnumbered};
use super::ids::{Use, WORD_WITH_DIGIT, is_id_name, nouns, path_nouns, url_parts, uses};
use super::message::Request;
use super::pattern::literal;
use super::placeholder::{self, CARRIED, ISSUED, PLACEHOLDER, regex};
use super::recording::{Exchange, Recording};
use super::secrets::looks_random;
use crate::base::{Map, Set};

pub const WHOLE: &str = r"^([\s\S]+)$";

/// A shorter id is carried only between places whose names agree.
const DISTINCT_ID_LENGTH: usize = 3;

/// How to read a placeholder's value from a response.
#[derive(Clone, Debug)]
pub struct Capture {
    pub placeholder: String,
    /// As recorded.
    pub field: Field,
    /// Its first group is the value.
    pub source: String,
    /// Which of the expression's matches in the field.
    pub occurrence: usize,
    pub is_url_encoded: bool,
    /// `None` for a secret.
    pub recorded: Option<String>,
}

impl Capture {
    pub fn read(&self, fields: &[Field]) -> Option<String> {
        let expression = (self.source != WHOLE)
            .then(|| Regex::new(&self.source))
            .transpose()
            .ok()?;
        let value_in = |field: &Field| {
            let value = match &expression {
                Some(expression) => expression
                    .captures_iter(&field.value)
                    .nth(self.occurrence)?
                    .get(1)?
                    .as_str(),
                None => &field.value,
            };
            Some(if self.is_url_encoded {
                fields::decoded(value)
            } else {
                value.to_owned()
            })
        };
        let namesakes = fields.iter().filter(|field| field.name == self.field.name);
        let found =
            Vec::from_iter(namesakes.filter_map(|field| Some((&field.path, value_in(field)?))));
        // An id that has only moved within its list is still the same id.
        let list = unnumbered(&self.field.path);
        let moved = found.iter().find(|(path, value)| {
            self.recorded.as_ref() == Some(value) && unnumbered(path) == list
        });
        let in_place = found.iter().find(|(path, _)| **path == self.field.path);
        let is_named = self.recorded.is_none() || self.field.kind == Kind::Hidden;
        let chosen = moved.or(in_place).or(found.first().filter(|_| is_named));
        chosen.map(|(_, value)| value.clone())
    }
}

/// An exchange whose request has placeholders for all that it takes from earlier ones.
pub struct Step<'r> {
    pub exchange: &'r Exchange,
    pub request: Request,
    pub captures: Vec<Capture>,
}

/// A value in a response that a later request could use.
struct Offer {
    step: usize,
    capture: Capture,
    name: String,
    /// What it is the id of, as far as the names around it tell.
    nouns: Vec<String>,
    /// It answered a write.
    is_new: bool,
    session: usize,
}

impl Offer {
    fn is_like(&self, other: &Self) -> bool {
        let facts = |it: &Self| (it.is_new, it.session, it.capture.field.kind);
        facts(self) == facts(other) && self.name == other.name && self.nouns == other.nouns
    }
}

pub fn steps(recording: &Recording) -> Vec<Step<'_>> {
    steps_carrying(recording, |_| true)
}

/// A value that is not a secret stays as it was recorded unless it is wanted.
pub fn steps_carrying(
    recording: &Recording,
    is_wanted: impl Fn(&Capture) -> bool,
) -> Vec<Step<'_>> {
    let requests = recording.exchanges.iter().map(|exchange| &exchange.request);
    let needed: Set<&str> = requests
        .flat_map(Request::texts)
        .flat_map(|text| placeholder::names(text))
        .collect();
    let used: Set<String> = (recording.exchanges.iter())
        .flat_map(|exchange| {
            uses(&exchange.request)
                .into_iter()
                .flatten()
                .map(|it| it.value)
        })
        .collect();
    let mut offers: Map<String, Vec<Offer>> = Map::default();
    let mut steps: Vec<Step> = Vec::new();
    let (mut redirected_writes, mut carried) = (Set::default(), 0);
    for exchange in &recording.exchanges {
        let mut request = exchange.request.clone();
        for (text, uses) in request.texts_mut().zip(uses(&exchange.request)) {
            let mut edits = Vec::new();
            for used in uses {
                let candidates = offers.get_mut(&used.value).into_iter().flatten();
                let ranked = candidates.filter_map(|offer| {
                    let is_own = offer.session == exchange.session;
                    Some((rank(&used, offer, is_own)?, offer))
                });
                let best = ranked.max_by_key(|(rank, _)| *rank).map(|(_, offer)| offer);
                if let Some(offer) = best.filter(|offer| is_wanted(&offer.capture)) {
                    if offer.capture.placeholder.is_empty() {
                        carried += 1;
                        offer.capture.placeholder = format!("{CARRIED}{carried}");
                        steps[offer.step].captures.push(offer.capture.clone());
                    }
                    edits.push((used.range, placeholder::of(&offer.capture.placeholder)));
                }
            }
            fields::splice(text, edits);
        }
        let fields = exchange
            .response
            .as_ref()
            .map(fields::of_response)
            .unwrap_or_default();
        let is_new = redirected_writes.remove(&exchange.session) | exchange.request.is_write();
        if is_new
            && exchange
                .response
                .as_ref()
                .is_some_and(|it| it.location().is_some())
        {
            redirected_writes.insert(exchange.session);
        }
        for field in &fields {
            for (value, mut offer) in offers_in(field, is_new, &used) {
                (offer.step, offer.session) = (steps.len(), exchange.session);
                if offer.nouns.is_empty() {
                    offer.nouns = path_nouns(&exchange.request.target);
                }
                // An earlier offer that is like this one can no longer be the best.
                let known = offers.entry(value).or_default();
                known.retain(|earlier| !offer.is_like(earlier));
                known.push(offer);
            }
        }
        steps.push(Step {
            exchange,
            request,
            captures: issued_captures(&fields, &needed),
        });
    }
    steps
}

fn rank(used: &Use, offer: &Offer, is_own: bool) -> Option<impl Ord + Copy + use<>> {
    let is_form_state =
        offer.capture.field.kind == Kind::Hidden && offer.name == used.name && is_own;
    let agrees = used.nouns.iter().any(|noun| offer.nouns.contains(noun));
    let is_id = (used.name.is_empty() || is_id_name(&used.name))
        && (agrees || used.value.len() >= DISTINCT_ID_LENGTH);
    let is_id = is_id && used.value.contains(|it: char| it.is_ascii_digit());
    let is_named = offer.name != TEXT;
    (is_form_state || is_id || looks_random(&used.value)).then_some((
        is_form_state,
        agrees,
        offer.is_new && !is_form_state,
        is_named,
        offer.step,
    ))
}

/// Only values that some request uses are offered.
fn offers_in(field: &Field, is_new: bool, used: &Set<String>) -> Vec<(String, Offer)> {
    static WORDS: LazyLock<Regex> = LazyLock::new(|| regex(WORD_WITH_DIGIT));
    let mut offers = Vec::new();
    let mut offer = |value: &str, name: &str, nouns, source: String, occurrence, is_url_encoded| {
        if used.contains(value) {
            let (field, recorded) = (field.clone(), Some(value.to_owned()));
            let capture = Capture {
                placeholder: String::new(),
                field,
                source,
                occurrence,
                is_url_encoded,
                recorded,
            };
            offers.push((
                value.to_owned(),
                Offer {
                    step: 0,
                    session: 0,
                    capture,
                    name: name.to_owned(),
                    nouns,
                    is_new,
                },
            ));
        }
    };
    let (name, value) = (field.name.as_str(), field.value.as_str());
    let is_url = ["href", "action", "src", "location"].contains(&name)
        || value.starts_with("http")
        || value.starts_with('/');
    let is_plain = field.kind != Kind::Header || is_id_name(name);
    let is_whole_id = is_id_name(name) || ["value", ""].contains(&name) || looks_random(value);
    if field.kind == Kind::Hidden
        || is_plain && is_whole_id && !is_url && field.kind != Kind::Element
    {
        let holder = field
            .path
            .rsplit(['.', '/'])
            .nth(1)
            .filter(|_| field.path.starts_with('$'));
        let own =
            Some(nouns(name)).filter(|own| !own.is_empty() && name != "value" && name != TEXT);
        offer(
            value,
            name,
            own.unwrap_or_else(|| nouns(holder.unwrap_or_default())),
            WHOLE.into(),
            0,
            false,
        );
    }
    if is_url {
        for part in url_parts(value) {
            let source = if part.name.is_empty() {
                let rest = value[part.range.end..]
                    .split(['?', '#'])
                    .next()
                    .unwrap_or_default();
                format!(
                    "/([^/?#;.]+)[^/?#]*(?:/[^/?#]*){{{}}}(?:[?#]|$)",
                    rest.matches('/').count()
                )
            } else {
                format!("[?&]{}=([^&#]*)", literal(&part.name))
            };
            offer(&part.value, &part.name, part.nouns, source, 0, true);
        }
    } else if is_new && name == TEXT {
        for (occurrence, word) in WORDS
            .find_iter(value)
            .enumerate()
            .filter(|(_, it)| it.len() >= DISTINCT_ID_LENGTH)
        {
            offer(
                word.as_str(),
                TEXT,
                Vec::new(),
                WORD_WITH_DIGIT.into(),
                occurrence,
                false,
            );
        }
    }
    offers
}

/// Each secret that a later request needs is found again by the text before it.
fn issued_captures(fields: &[Field], needed: &Set<&str>) -> Vec<Capture> {
    let mut captures: Vec<Capture> = Vec::new();
    for field in fields {
        for found in PLACEHOLDER.find_iter(&field.value) {
            let name = found.as_str().trim_matches(['{', '}']);
            let is_known = captures
                .iter()
                .any(|it| it.placeholder == name && it.field.name == field.name);
            if is_known || !name.starts_with(ISSUED) || !needed.contains(name) {
                continue;
            }
            let (before, after) = (&field.value[..found.start()], &field.value[found.end()..]);
            let lead = before
                .rsplit(|it: char| it.is_ascii_digit() || it == '}')
                .next()
                .unwrap_or_default();
            let lead = &lead[lead.rfind(['?', '&', ';']).map_or(0, |at| at + 1)..];
            let lead = &lead[lead.ceil_char_boundary(lead.len().saturating_sub(30))..];
            let is_url_encoded =
                lead.ends_with('=') && before.contains('?') && !before.contains(' ');
            let end = after
                .chars()
                .next()
                .filter(char::is_ascii_punctuation)
                .map(|end| format!("\\{end}"));
            let source = match before.is_empty() && after.is_empty() {
                true => WHOLE.to_owned(),
                false => format!(
                    r#"{}([^\s;"'<>&#?{}]+)"#,
                    literal(lead),
                    end.unwrap_or_default()
                        .replace(r"\<", "")
                        .replace(r"\>", "")
                ),
            };
            let occurrence = if lead.is_empty() {
                0
            } else {
                before.matches(lead).count() - 1
            };
            let (placeholder, field) = (name.to_owned(), field.clone());
            captures.push(Capture {
                placeholder,
                field,
                source,
                occurrence,
                is_url_encoded,
                recorded: None,
            });
        }
    }
    captures
}
