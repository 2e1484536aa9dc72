//! Which values of a message are secret, going by their names and their look.

use super::super::placeholder::PLACEHOLDER;
use crate::base::split_words;
use crate::source::{SecretKind, secret_named};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Class {
    /// A person knows it.
    Password,
    /// A person or the system may have supplied it.
    Token,
}

/// Within a name.
#[rustfmt::skip]
const TOKEN_STEMS: &[&str] = &[
    "viewstate", "eventvalidation", "previouspage", "sourcepage", "csrf", "xsrf", "sessionid",
    "sessid", "samlresponse", "nonce", "signature", "jwt", "authorization", "authcode",
];
const TOKEN_NAMES: &[&str] = &[
    "sid", "sig", "fp", "auth", "session", "ticket", "key", "cookie",
];
const PASSWORD_NAMES: &[&str] = &["pw", "pin", "otp", "totp", "cvv", "cvc"];

/// Last words of a name that is only about a password.
#[rustfmt::skip]
const ASPECTS: &[&str] = &[
    "button", "btn", "link", "submit", "hint", "question", "length", "count", "date", "days",
    "policy", "required", "expired", "changed", "attempts",
];

fn letters(name: &str) -> String {
    name.replace(|it: char| !it.is_ascii_alphabetic(), "")
        .to_ascii_lowercase()
}

pub fn classify(name: &str, value: &str, is_request: bool) -> Option<Class> {
    let is_flag = ["", "true", "false", "on", "off", "null"]
        .iter()
        .any(|it| it.eq_ignore_ascii_case(value));
    if is_flag || PLACEHOLDER.is_match(value) {
        return None;
    }
    let plain = letters(name);
    let last_word = split_words(name)
        .last()
        .map(|it| it.to_lowercase())
        .unwrap_or_default();
    let is_long = value.len() >= 8 && !value.contains(' ');
    match secret_named(name) {
        Some((SecretKind::Password, true)) => Some(Class::Password),
        Some((SecretKind::Password, false)) => {
            let is_aspect = ASPECTS.iter().any(|aspect| plain.ends_with(aspect));
            (!is_aspect && (is_request || looks_random(value))).then_some(Class::Password)
        }
        Some((_, is_certain)) if is_certain || plain == "token" || looks_random(value) => {
            Some(Class::Token)
        }
        _ if PASSWORD_NAMES.contains(&last_word.as_str()) => Some(Class::Password),
        _ if TOKEN_STEMS.iter().any(|stem| plain.contains(stem)) => is_long.then_some(Class::Token),
        _ if TOKEN_NAMES.contains(&plain.as_str()) => {
            (is_long && is_request || looks_random(value)).then_some(Class::Token)
        }
        _ => None,
    }
}

/// Whether some value under this name would count as a secret.
pub fn may_name_secret(name: &str) -> bool {
    classify(name, "any4value", true).is_some()
}

pub fn may_name_password(name: &str) -> bool {
    classify(name, "any4value", true) == Some(Class::Password)
}

/// Whether it is unlikely to turn up elsewhere by chance.
pub fn looks_random(value: &str) -> bool {
    let has = |test: fn(&u8) -> bool| value.as_bytes().iter().any(test);
    let is_mixed = has(u8::is_ascii_digit) && has(u8::is_ascii_alphabetic);
    !value.contains(' ')
        && (value.len() >= 8 && is_mixed || value.len() >= 24 && !value.contains('.'))
}

/// A form's saved state, which is large and appears only under its name.
pub fn is_view_state(name: &str) -> bool {
    TOKEN_STEMS[..2]
        .iter()
        .any(|stem| letters(name).contains(stem))
}

pub fn is_session_cookie(name: &str) -> bool {
    let plain = letters(name);
    [
        "sess", "auth", "token", "sid", "key", "pass", "pwd", "remember",
    ]
    .iter()
    .any(|stem| plain.contains(stem))
}

pub fn is_user(name: &str) -> bool {
    let plain = letters(name);
    secret_named(name).is_none()
        && !ASPECTS.iter().any(|aspect| plain.ends_with(aspect))
        && ["user", "login", "email", "account"]
            .iter()
            .any(|stem| plain.contains(stem))
}
