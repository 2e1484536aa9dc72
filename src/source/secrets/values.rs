//! Whether the value given to a secret's name is a secret, or a placeholder, label or other name.

use std::ops::Range;
use std::sync::LazyLock;

use regex::bytes::Regex;

use super::names::{self, SecretName, Strength};
use super::pattern;

/// Where a value stands, which decides how much doubt it gets.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Setting {
    /// A connection string, a URL or a setter.
    Credential,
    Configuration,
    /// A variable in code, which often holds the name of a field or property.
    Variable,
    /// Among texts for the user.
    Messages,
    /// A comment, whose words are rarely values.
    Remark,
}

/// The part of `text[range]` that is secret.
pub(super) fn secret_part(
    text: &str,
    range: Range<usize>,
    name: &SecretName,
    setting: Setting,
) -> Option<Range<usize>> {
    static WITH_DEFAULT: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^\$\{[\w.-]+:-?([^${}]+)\}$"));
    let mut range = trimmed(text, range);
    if text[range.clone()].starts_with("${")
        && let Some(found) = WITH_DEFAULT.captures(text[range.clone()].as_bytes())
    {
        range = range.start + found.get(1)?.start()..range.end - 1;
    }
    let value = &text[range.clone()];
    let is_secret = !value.is_empty()
        && match name.strength {
            Strength::Possible => is_random(value, name),
            Strength::Likely => is_key_like(value, name, setting),
            Strength::Certain => is_password_like(value, name, setting),
        }
        && !is_placeholder(value);
    is_secret.then_some(range)
}

pub(super) fn trimmed(text: &str, range: Range<usize>) -> Range<usize> {
    let value = text[range.clone()].trim_start();
    let start = range.end - value.len();
    start..start + value.trim_end().len()
}

/// Stands for a value that comes from elsewhere, or for none.
pub(super) fn is_placeholder(value: &str) -> bool {
    static PLACEHOLDER: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r#"(?xs) ^(?: [$\#%]\{.* | \$!?\(.* | \$!\{.* | \{\{.* | <[%?].* | <\w+:.* | \[\w+\(.*
            | \{(?:\d+|[A-Za-z_.\ ]*)\} | (?:<|&lt;)[A-Za-z_\ -]+(?:>|&gt;) | \[[A-Za-z_\ -]*\]
            | %[\w.]+% | @@?[\w.]+@@? | \#[\w.:]+\# | \$[\w.]+\$ | __\w+__ | \$[A-Z_]+ | \$\d | %(?:\d\$)?[s\d]
            | [$:@][\w.:]*(?i:password|passwd|pwd|pass|secret|key|token)[A-Za-z]* 
            | @[A-Z][A-Za-z]*(?:\.[A-Z]|\().* | \{\w+\}[&:/].* | ,\ .*
            | [?:]\d? | [*\ .,;=-]* | (?i: true | false | yes | no | null | none | nil | undefined | x{3,} )
            | (?i: autogenerate.* ) | \s*\+.*\+\s* | "\s*\+.* )$"#,
        )
    });
    PLACEHOLDER.is_match(value.as_bytes())
}

/// For a value that only its place marks as secret. A path there is where to go after a login.
pub(super) fn can_be_password(value: &str) -> bool {
    let is_path = value
        .trim_start_matches('~')
        .strip_prefix('/')
        .is_some_and(|rest| !has_digit(rest));
    !is_path && !is_placeholder(value)
}

fn is_password_like(value: &str, name: &SecretName, setting: Setting) -> bool {
    match setting {
        Setting::Credential => true,
        Setting::Remark => is_random(value, name),
        Setting::Configuration => {
            name.is_of_service() && !value.contains(' ') || !is_label(value, name)
        }
        Setting::Variable => !is_label(value, name) && !is_another_name(value, name),
        Setting::Messages => {
            is_one_ascii_word(value)
                && (has_digit(value)
                    || name.is_of_service() && value.starts_with(char::is_lowercase))
        }
    }
}

fn is_key_like(value: &str, name: &SecretName, setting: Setting) -> bool {
    let is_words = value.contains(' ') && !has_digit(value);
    let is_path =
        value.starts_with(['/', '~']) && value.contains('.') || value.starts_with("classpath:");
    value.len() >= 6 && !is_path && !is_words && is_password_like(value, name, setting)
}

/// Letters and digits mixed as no identifier or word mixes them.
fn is_random(value: &str, name: &SecretName) -> bool {
    let is_password = name.kind == super::SecretKind::Password;
    let is_bare = name.words.len() == 1 && !name.words[0].starts_with(char::is_lowercase);
    let (least_length, least_changes) = match (is_password, is_bare) {
        (true, _) => (6, 1),
        (_, true) => (8, 2),
        _ => (16, 4),
    };
    let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"+/=_-!@#$%^*".contains(&byte);
    let changes = || {
        let pairs = value.as_bytes().windows(2);
        pairs
            .filter(|pair| pair[0].is_ascii_digit() != pair[1].is_ascii_digit())
            .count()
    };
    value.len() >= least_length
        && value.bytes().all(is_allowed)
        && value.bytes().any(|byte| byte.is_ascii_alphabetic())
        && changes() >= least_changes
        && !is_guid(value, name)
        && !names::words(value)
            .iter()
            .any(|word| names::is_secret_word(word))
}

/// A GUID under a plain `key` identifies a record.
fn is_guid(value: &str, name: &SecretName) -> bool {
    name.kind == super::SecretKind::Key && value.split('-').map(str::len).eq([8, 4, 4, 4, 12])
}

/// A caption or sentence for the user, such as `Password:` or `Enter your new password`.
fn is_label(value: &str, name: &SecretName) -> bool {
    static CAPTION: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"(?x) ^(?:Password|Passwort|Kennwort|Wachtwoord|Senha|Contrase.{1,6}a|Mot\ de\ passe|Secret|Pass)[\ :*\\]*$
            | ^(?:\\u[0-9a-fA-F]{4}|[\x80-\xff]|[\ :\\])+$
            | \.(?:html?|jsp|do|action|aspx|vm|ftl)$",
        )
    });
    let is_sentence = value.contains(' ')
        && (value.ends_with(':')
            || name.is_of_message()
            || names::words(value).into_iter().any(names::is_password_word));
    is_sentence || CAPTION.is_match(value.as_bytes())
}

/// `PASSWORD = "password"` and `KEY_PASSWORD = "ssl.keyPassword"` name a field or a property.
fn is_another_name(value: &str, name: &SecretName) -> bool {
    let words = names::words(value);
    let is_plain = |byte: u8| byte.is_ascii_alphabetic() || b"._-/:~".contains(&byte);
    let shared = || {
        words
            .iter()
            .filter(|word| names::is_one_of(word, &name.words))
            .count()
    };
    let is_echo = words.concat().eq_ignore_ascii_case(&name.words.concat());
    let is_dotted = value.contains(['.', '/'])
        && (shared() > 0 || words.iter().any(|word| names::is_secret_word(word)));
    value.bytes().all(is_plain) && (is_echo || is_dotted || shared() > 1)
}

fn is_one_ascii_word(value: &str) -> bool {
    value.bytes().all(|byte| byte.is_ascii_graphic())
        && !["\\u", "&#", "{0"]
            .iter()
            .any(|escape| value.contains(escape))
}

fn has_digit(value: &str) -> bool {
    value.bytes().any(|byte| byte.is_ascii_digit())
}

/// Whether a properties, JSON or YAML file holds texts for people, and next to no settings.
pub(super) fn is_message_bundle(text: &str) -> bool {
    let values = text
        .lines()
        .take(400)
        .filter(|line| !line.trim_start().starts_with(['#', '!']))
        .filter_map(|line| line.split(" #").next()?.split_once(['=', ':']))
        .map(|(_, value)| value.trim_matches([' ', '\t', '"', ',']))
        .filter(|value| !value.is_empty());
    let (mut all, mut prose, mut settings) = (0, 0, 0);
    for value in values {
        let is_capitalised = value.starts_with(char::is_uppercase)
            && (value.contains(' ') || value.chars().all(char::is_alphabetic));
        let is_setting = matches!(value, "true" | "false")
            || value.parse::<u32>().is_ok()
            || !value.contains(' ') && (value.contains("://") || value.starts_with("jdbc:"));
        all += 1;
        prose += usize::from(is_capitalised || !value.is_ascii() || value.contains("\\u"));
        settings += usize::from(is_setting);
    }
    prose >= 3 && prose * 2 > all && settings * 20 <= all
}
