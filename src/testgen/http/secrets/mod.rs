//! Replaces the secrets in messages with placeholders. Their values stay in memory only.

mod known;
mod names;
mod spelling;

use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use heck::ToShoutySnakeCase;
use regex::Regex;

use super::cookies;
use super::fields::{self, Field, Format, Kind};
use super::message::{Content, Request, Response};
use super::placeholder::{self, ISSUED, PLACEHOLDER, SECRET, SESSION_IN_URL, regex};
use crate::base::{Map, Set};
use crate::source::{FileKind, find_secrets};
use known::{Known, scrub};
use names::{Class, classify};
pub use names::{looks_random, may_name_password, may_name_secret};

#[derive(Default)]
pub struct Vault {
    everywhere: Known,
    /// The placeholder of each value that the system gave out.
    issued: Map<String, String>,
    last_issued: usize,
    /// The value behind each variable.
    credentials: Map<String, String>,
    password_inputs: Set<String>,
}

/// What is known around a request.
struct Sender<'a> {
    user: Option<String>,
    is_turned_down: bool,
    was_sent_earlier: &'a dyn Fn(&str) -> bool,
}

impl Vault {
    /// Keeps new placeholders apart from those that a text already has.
    pub fn reserve(&mut self, text: &str) {
        let numbers = placeholder::names(text)
            .filter_map(|name| name.strip_prefix(ISSUED)?.parse::<u32>().ok());
        self.last_issued = self.last_issued.max(numbers.max().unwrap_or(0) as usize);
    }

    /// Keeps a variable's name for a value that is not known here.
    pub fn occupy(&mut self, name: &str) {
        self.credentials
            .insert(name.to_owned(), placeholder::of(name));
    }

    pub fn remember(&mut self, value: &str, placeholder: &str) {
        self.everywhere.add(value, placeholder);
    }

    /// For [`Self::scrub_since`].
    pub fn known_count(&self) -> usize {
        self.everywhere.all.len()
    }

    /// Replaces the secrets that became known after `count` were. Returns whether there were any.
    pub fn scrub_since(&self, count: usize, text: &mut String) -> bool {
        scrub(text, &self.everywhere.all[count..])
    }

    pub fn appears_in(text: &str, value: &str) -> bool {
        !spelling::occurrences(text, value).is_empty()
    }

    /// `was_sent_earlier` tells whether an earlier response held a value.
    pub fn redact_request(
        &mut self,
        request: &mut Request,
        is_turned_down: bool,
        was_sent_earlier: &dyn Fn(&str) -> bool,
    ) {
        let (query, body) = (
            fields::query(&request.target),
            request.format().fields(&request.body),
        );
        let user = query
            .iter()
            .chain(&body)
            .find(|it| names::is_user(&it.name) && !it.value.is_empty());
        let sender = &Sender {
            user: user.map(|user| user.value.clone()),
            is_turned_down,
            was_sent_earlier,
        };
        let mut local = self.redact(&mut request.target, &query, Some(sender));
        local.extend(self.redact(&mut request.body, &body, Some(sender)));
        let path = request.target.split('?').next().unwrap_or_default();
        local.extend(self.find_unnamed(path, Some(sender)));
        for (name, value) in &mut request.headers.0 {
            match name.as_str() {
                "authorization" => *value = self.authorization(value, sender),
                "cookie" => *value = self.cookies(value),
                _ => {
                    let field = header(name, value);
                    local.extend(self.redact(value, &[field], Some(sender)));
                }
            }
        }
        for text in request.texts_mut() {
            self.everywhere.scrub(text);
            scrub(text, &local);
        }
    }

    pub fn redact_response(&mut self, response: &mut Response) {
        let mut local = Vec::new();
        for (name, value) in &mut response.headers.0 {
            if name != "set-cookie" {
                let field = header(name, value);
                local.extend(self.redact(value, &[field], None));
            } else if let Some((cookie, rest)) = value.split_once('=') {
                let (secret, attributes) = rest.split_at(rest.find(';').unwrap_or(rest.len()));
                let secret = secret.trim().trim_matches('"');
                if !secret.is_empty() && !PLACEHOLDER.is_match(secret) {
                    let is_distinct = looks_random(secret)
                        || names::is_session_cookie(cookie) && secret.len() >= 8;
                    *value = format!("{cookie}={}{attributes}", self.issue(secret, is_distinct));
                }
            }
        }
        let format = response.format();
        if let Content::Text(text) = &mut response.content {
            let fields = format.fields(text);
            let inputs = fields
                .iter()
                .filter(|it| it.kind == Kind::Password && it.range.is_none());
            self.password_inputs
                .extend(inputs.map(|name| name.value.clone()));
            local.extend(self.redact(text, &fields, None));
            for comment in text
                .split("<!--")
                .skip(1)
                .filter(|_| format != Format::Json)
            {
                local.extend(
                    self.find_unnamed(comment.split("-->").next().unwrap_or_default(), None),
                );
            }
        }
        for text in response.texts_mut() {
            self.everywhere.scrub(text);
            scrub(text, &local);
        }
    }

    /// Replaces the fields that are secrets, and returns the secrets that lie inside the others.
    fn redact(
        &mut self,
        text: &mut String,
        fields: &[Field],
        sender: Option<&Sender>,
    ) -> Vec<(String, String)> {
        let (mut edits, mut inside) = (Vec::new(), Vec::new());
        for field in fields.iter().filter(|field| !field.value.is_empty()) {
            let is_typed = field.kind == Kind::Password
                || sender.is_some() && self.password_inputs.contains(&field.name);
            let class = match is_typed && !PLACEHOLDER.is_match(&field.value) {
                true => Some(Class::Password),
                false => classify(&field.name, &field.value, sender.is_some()),
            };
            match (
                class.filter(|_| sender.is_some() || !is_complaint(field)),
                &field.range,
            ) {
                (Some(class), Some(range)) => {
                    edits.push((
                        range.clone(),
                        self.hide(&field.name, &field.value, class, sender),
                    ));
                }
                _ => inside.extend(self.find_unnamed(&field.value, sender)),
            }
        }
        fields::splice(text, edits);
        inside
    }

    /// Secrets in running text: in a URL, a script, a connection string or JSON that is broken.
    fn find_unnamed(&mut self, text: &str, sender: Option<&Sender>) -> Vec<(String, String)> {
        static NAMED: LazyLock<Regex> = LazyLock::new(|| {
            regex(
                r#"([A-Za-z_][A-Za-z0-9_.$-]*)(?:["']? *[:=] *(?:"([^"]+)"|'([^']+)')|=([^&;#?"'<>\s]+))"#,
            )
        });
        let mut found: Vec<(String, String, Class)> = Vec::new();
        for session in SESSION_IN_URL.captures_iter(text) {
            let id = session
                .get(1)
                .or(session.get(2))
                .map_or("", |id| id.as_str());
            found.push(("session".into(), id.into(), Class::Token));
        }
        for pair in NAMED.captures_iter(text) {
            let quoted = pair
                .get(2)
                .or(pair.get(3))
                .map(|value| value.as_str().to_owned());
            let value = quoted.unwrap_or_else(|| fields::decoded(&pair[4].replace('+', "%2B")));
            let is_prose = sender.is_none() && value.contains(' ');
            let class = classify(&pair[1], &value, sender.is_some()).filter(|_| !is_prose);
            found.extend(class.map(|class| (pair[1].to_owned(), value, class)));
        }
        for secret in find_secrets(text, FileKind::Other) {
            let value = &text[secret.span.range()];
            if found
                .iter()
                .all(|(_, known, _)| !Self::appears_in(value, known))
            {
                found.push((secret.kind.name().into(), value.into(), Class::Token));
            }
        }
        found.retain(|(_, value, _)| {
            value.len() >= 4 && !value.contains("{{") && !value.contains("BRIDGE_")
        });
        let hidden = found.into_iter().map(|(name, value, class)| {
            let placeholder = self.hide(&name, &value, class, sender);
            (value, placeholder)
        });
        hidden.collect()
    }

    fn hide(&mut self, name: &str, value: &str, class: Class, sender: Option<&Sender>) -> String {
        let Some(sender) = sender else {
            return self.issue(value, looks_random(value) && !names::is_view_state(name));
        };
        match class {
            Class::Password
                if sender.is_turned_down
                    && !self.credentials.values().any(|known| known == value) =>
            {
                self.credential("wrong", sender.user.as_deref(), value)
            }
            Class::Password => self.credential(name, sender.user.as_deref(), value),
            Class::Token if self.issued.contains_key(value) => self.issue(value, false),
            Class::Token if (sender.was_sent_earlier)(value) => self.issue(value, true),
            Class::Token => self.credential(name, None, value),
        }
    }

    fn issue(&mut self, value: &str, is_distinct: bool) -> String {
        let placeholder = self.issued.entry(value.to_owned()).or_insert_with(|| {
            self.last_issued += 1;
            placeholder::of(&format!("{ISSUED}{}", self.last_issued))
        });
        let placeholder = placeholder.clone();
        if is_distinct {
            self.remember(value, &placeholder);
        }
        placeholder
    }

    /// Named for its field and user, with a number if that name has another value already.
    fn credential(&mut self, field: &str, user: Option<&str>, value: &str) -> String {
        let is_typed = self.password_inputs.contains(field);
        let field = field.rsplit(['$', '.', ':']).next().unwrap_or_default();
        let field = field
            .strip_prefix("x-")
            .unwrap_or(field)
            .to_shouty_snake_case();
        let is_password = is_typed || ["PASSW", "PWD"].iter().any(|stem| field.contains(stem));
        let field = if is_password { "PASSWORD" } else { &field };
        let known = Vec::from_iter(self.credentials.values().map(String::as_str).chain([value]));
        let reveals = |user: &&str| {
            known
                .iter()
                .any(|it| user.to_lowercase().contains(&it.to_lowercase()))
        };
        let user = user.filter(|user| !reveals(user)).unwrap_or_default();
        let words = format!("{field} {}", user.split('@').next().unwrap_or_default());
        let words = words
            .replace(|it: char| !it.is_ascii_alphanumeric(), " ")
            .to_ascii_uppercase();
        let words = Vec::from_iter(words.split_whitespace()).join("_");
        let stem = format!(
            "{SECRET}{}",
            if words.is_empty() {
                "VALUE"
            } else {
                &words[..words.len().min(60)]
            }
        );
        let mut names =
            std::iter::once(stem.clone()).chain((2..).map(|number| format!("{stem}_{number}")));
        let name = names.find(|name| {
            self.credentials
                .get(name)
                .is_none_or(|known| known == value)
        });
        let name = name.expect("there is no last number");
        let placeholder = placeholder::of(&name);
        self.credentials.insert(name, value.to_owned());
        self.remember(value, &placeholder);
        placeholder
    }

    /// A Basic login is kept as `Basic user:password`, and encoded when it is sent.
    fn authorization(&mut self, header: &str, sender: &Sender) -> String {
        if PLACEHOLDER.is_match(header) || header.is_empty() {
            return header.to_owned();
        }
        let (scheme, secret) = header.split_at(header.find(' ').map_or(0, |space| space + 1));
        let login = (BASE64_STANDARD.decode(secret).ok())
            .filter(|_| scheme.eq_ignore_ascii_case("basic "))
            .and_then(|login| String::from_utf8(login).ok());
        match login.as_deref().and_then(|login| login.split_once(':')) {
            // With next to no password, the user's name is the key.
            Some((user, password)) if password.len() > 1 => {
                let placeholder = self.credential("password", Some(user), password);
                self.remember(secret, &placeholder);
                format!("Basic {user}:{placeholder}")
            }
            _ => format!(
                "{scheme}{}",
                self.hide("authorization", secret, Class::Token, Some(sender))
            ),
        }
    }

    fn cookies(&mut self, header: &str) -> String {
        let pairs = cookies::pairs(header).map(|(name, value)| {
            let bare = value.trim_matches('"');
            let is_setting = value.len() < 8
                && !names::is_session_cookie(name)
                && classify(name, value, true).is_none();
            let value = match self.issued.get(bare) {
                Some(placeholder) => placeholder.clone(),
                None if is_setting || bare.is_empty() || PLACEHOLDER.is_match(value) => {
                    value.to_owned()
                }
                None => self.credential(
                    &format!("cookie {}", name.replace(['.', '$', ':'], " ")),
                    None,
                    bare,
                ),
            };
            format!("{name}={value}")
        });
        Vec::from_iter(pairs).join("; ")
    }
}

fn header(name: &str, value: &str) -> Field {
    let range = Some(0..value.len());
    Field {
        range,
        ..Field::new(name.to_owned(), name, value)
    }
}

/// As in `{"errors": {"password": "Must have a digit"}}`.
fn is_complaint(field: &Field) -> bool {
    let path = field.path.to_ascii_lowercase();
    let places = ["error", "message", "valid", "modelstate", "label"];
    field.value.contains(' ') && places.iter().any(|place| path.contains(place))
}
