//! Finds the value that code or configuration gives to the name of a secret.

use std::cell::OnceCell;
use std::ops::Range;
use std::sync::LazyLock;

use regex::bytes::Regex;

use super::literal::{self, QuoteTracker};
use super::names::{self, SecretName, Strength};
use super::unquoted::{continued_length, inline_length, yaml_scalar};
use super::values::{self, Setting};
use super::variables::Variables;
use super::{REACH, Secret, after, before, indirect, markup, pattern, positional};
use crate::source::FileKind;

type Value = (Range<usize>, Setting);

/// First words of methods whose first argument is the secret that the rest of the name announces.
#[rustfmt::skip]
const SETTER_WORDS: &[&str] = &[
    "set", "with", "store", "key", "client", "encrypt", "decrypt", "encode", "hash",
];

/// Reads the names of one text, in order.
pub(super) struct Assignments<'text> {
    text: &'text str,
    kind: FileKind,
    quotes: QuoteTracker,
    is_message_bundle: OnceCell<bool>,
    /// Names before this offset lie in a long value that was already read.
    read_to: usize,
}

impl<'text> Assignments<'text> {
    pub(super) fn new(text: &'text str, kind: FileKind) -> Self {
        Self {
            text,
            kind,
            quotes: QuoteTracker::default(),
            is_message_bundle: OnceCell::new(),
            read_to: 0,
        }
    }

    pub(super) fn find(
        &mut self,
        word: Range<usize>,
        variables: &mut Variables,
        secrets: &mut Vec<Secret>,
    ) {
        let text = self.text;
        if word.start < self.read_to || word.len() > REACH {
            return;
        }
        let (named, is_compared) = without_method(&text[word.clone()]);
        let Some(name) = SecretName::parse(named) else {
            return;
        };
        let is_in_string = self.quotes.is_inside(text, word.start);
        let is_certain = name.strength == Strength::Certain;
        let value = if is_compared {
            self.argument(word.end)
                .filter(|_| is_certain)
                .map(|value| (value, Setting::Variable))
        } else {
            self.of_line(&word)
                .or_else(|| self.of_quoted_name(&word))
                .or_else(|| self.of_default(&word))
                .or_else(|| self.of_next_string(&word).filter(|_| is_in_string))
                .or_else(|| self.of_operator(&word, is_in_string))
                .or_else(|| self.of_markup(&word))
                .or_else(|| self.of_call(&word, &name).filter(|_| !is_in_string))
        };
        if value.is_none()
            && is_certain
            && let Some(operand) = self.operand_given(&word)
        {
            variables.note(operand, name.kind);
        }
        let values = match value {
            None if name.strength != Strength::Possible => self.indirect_values(word, is_certain),
            value => Vec::from_iter(value),
        };
        for (value, setting) in values {
            if value.len() > REACH {
                self.read_to = value.end;
            }
            let secret = values::secret_part(text, value, &name, setting);
            secrets.extend(secret.map(|secret| Secret::new(secret, name.kind)));
        }
    }

    fn indirect_values(&self, word: Range<usize>, is_certain: bool) -> Vec<Value> {
        let mut values = indirect::in_words(self.text, &word, self.kind);
        if self.is_program() {
            values.extend(indirect::in_code(self.text, &word, self.kind));
        }
        if is_certain {
            let inserted = positional::inserted_values(self.text, word).into_iter();
            values.extend(inserted.map(|value| (value, Setting::Credential)));
        }
        values
    }

    /// `name=value` or `name: value` with no quotes, in a file made of such lines.
    fn of_line(&self, word: &Range<usize>) -> Option<Value> {
        static SEPARATOR: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[ \t]*[=:][ \t]*|^[ \t]+"));
        if !self.has_bare_values() {
            return None;
        }
        let text = self.text;
        let lead = before(text, word.start).rsplit('\n').next()?;
        let lead = lead
            .trim_start_matches([' ', '\t', '#', '!', '-', '@', '$'])
            .trim_end();
        if !lead.is_empty() && !names::is_one_of(lead, &["export", "set", "env"]) {
            return None;
        }
        let separator = SEPARATOR.find(after(text, word.end).as_bytes())?;
        let start = word.end + separator.end();
        let line = text[start..].lines().next().unwrap_or("");
        let is_properties = self.kind == FileKind::Properties;
        if separator.as_bytes().trim_ascii().is_empty() {
            // Properties also allow `name value`, which a comment such as `# Password rules` is not.
            let starts_line = word.start == 0 || text[..word.start].ends_with('\n');
            if !(is_properties && starts_line) {
                return self.of_next_line(word.end);
            }
        }
        let value = match literal::quoted(text, start, self.kind) {
            Some(value) if !is_properties => value,
            _ if self.kind == FileKind::Yaml => yaml_scalar(text, word.start, start, line),
            _ => start..start + continued_length(&text[start..]),
        };
        Some((value, self.setting()))
    }

    /// YAML's `name: DB_PASSWORD` with `value: ..` on the next line.
    fn of_next_line(&self, name_end: usize) -> Option<Value> {
        static VALUE: LazyLock<Regex> =
            LazyLock::new(|| pattern(r#"^["']?\s*\n\s*value:[ \t]*["']?([^"'\r\n]*)"#));
        let value = VALUE
            .captures(after(self.text, name_end).as_bytes())?
            .get(1)?;
        Some((
            name_end + value.start()..name_end + value.end(),
            self.setting(),
        ))
    }

    /// `"name": "value"`, `map["name"] = "value"` and `put("name", "value")`.
    fn of_quoted_name(&self, word: &Range<usize>) -> Option<Value> {
        static SEPARATOR: LazyLock<Regex> = LazyLock::new(|| {
            pattern(
                r#"^(?:\\?["']|`|&quot;)?(?:,[\w\s.,]*\)\.Value|\]\.Value|\]?)\s*(?:=>|==?|:|,)\s*"#,
            )
        });
        let text = self.text;
        if self.kind == FileKind::Yaml
            && let Some(value) = self.of_next_line(word.end)
        {
            return Some(value);
        }
        let rest = after(text, word.end);
        let is_quoted = rest.starts_with(['"', '\'', '\\', '&', '`', ']']);
        if !is_quoted && !rest.starts_with(',') {
            return None;
        }
        let separator = &rest[..SEPARATOR.find(rest.as_bytes())?.end()];
        // What stands before the name's opening quote, or before the constant that holds it.
        let front = before(text, word.start).trim_end_matches(|next: char| {
            is_quoted && (next.is_alphanumeric() || matches!(next, ':' | '@'))
        });
        let lead = front.trim_end_matches(['"', '\'', '\\', '`']);
        let is_whole = lead.len() < front.len() || !rest.starts_with(['"', '\'']);
        let lead = lead.trim_end();
        let is_pair = match separator.contains(',') {
            // In SQL, a row of a table of settings.
            true if self.kind == FileKind::Sql => rest.starts_with('\''),
            true => stores_pair(lead),
            false => !lead.ends_with('?') && !lead.ends_with("case"),
        };
        if !is_whole || !is_pair {
            return None;
        }
        let value = literal::quoted(text, word.end + separator.len(), self.kind)?;
        Some((value, self.setting()))
    }

    /// The default of the parameter that an annotation names.
    fn of_default(&self, word: &Range<usize>) -> Option<Value> {
        static LATER: LazyLock<Regex> = LazyLock::new(|| {
            pattern(
                r#"^"\s*(?:(?:,\s*\w+\s*=\s*\w+\s*)*,\s*defaultValue\s*=|\)\s*@DefaultValue\s*\()\s*"#,
            )
        });
        static EARLIER: LazyLock<Regex> = LazyLock::new(|| {
            pattern(
                r#"(?:defaultValue\s*=\s*"([^"]*)"\s*(?:,\s*\w+\s*=\s*\w+\s*)*,\s*(?:name|value)\s*=|@DefaultValue\s*\("([^"]*)"\)\s*@\w+\s*\()\s*"$"#,
            )
        });
        let (front, rest) = (before(self.text, word.start), after(self.text, word.end));
        if self.kind != FileKind::Java || !rest.starts_with('"') {
            return None;
        }
        let value = match LATER.find(rest.as_bytes()) {
            Some(found) => literal::quoted(self.text, word.end + found.end(), self.kind)?,
            None => {
                let found = EARLIER.captures(front.as_bytes())?;
                let (value, offset) = (found.get(1).or(found.get(2))?, word.start - front.len());
                offset + value.start()..offset + value.end()
            }
        };
        Some((value, Setting::Credential))
    }

    /// `"..;name=" + "value"`.
    fn of_next_string(&self, word: &Range<usize>) -> Option<Value> {
        let start = literal::quoted(self.text, self.operand_joined(word)?, self.kind)?.start;
        let length = inline_length(&self.text[start..], &['&', ';', '"', '\'', ' ', '\r', '\n']);
        Some((start..start + length, Setting::Credential))
    }

    /// What is added to a URL or connection string that breaks off after `name=`.
    fn operand_joined(&self, word: &Range<usize>) -> Option<usize> {
        let lead = before(self.text, word.start).trim_end_matches(' ');
        let is_pair =
            self.text[word.end..].starts_with('=') && lead.ends_with(['?', '&', ';', '"']);
        is_pair.then(|| literal::joined(self.text, word.end + 1))?
    }

    /// Where the operand of `"..;name=" + operand` or `setName(operand)` starts.
    fn operand_given(&self, word: &Range<usize>) -> Option<usize> {
        let method = self.text[word.clone()].rsplit('.').next()?;
        let is_setter = method.starts_with("set") && self.text[word.end..].starts_with('(');
        (is_setter.then_some(word.end + 1)).or_else(|| self.operand_joined(word))
    }

    /// `name = "value"` anywhere, and `name=value` inside a connection string, URL or command.
    fn of_operator(&self, word: &Range<usize>, is_in_string: bool) -> Option<Value> {
        static OPERATOR: LazyLock<Regex> = LazyLock::new(|| {
            pattern(
                r"^(?:\[\]|\(\)|\s+As\s+String|\s*:\s*[Ss]tring|\s*\{[\s\w;]*\})?\s*(?:[=!]==?|=>|[:?]?=|:|\?\?)\s*",
            )
        });
        let text = self.text;
        let rest = after(text, word.end);
        let operator = &rest[..OPERATOR.find(rest.as_bytes())?.end()];
        let start = word.end + operator.len();
        let is_colon = operator.trim() == ":";
        // A verbatim string doubles the quotes around a value of a connection string.
        if is_in_string
            && operator == "="
            && let Some((value, _)) = (after(text, start).strip_prefix("\"\""))
                .and_then(|rest| rest.lines().next()?.split_once("\"\""))
        {
            return Some((start + 2..start + 2 + value.len(), Setting::Credential));
        }
        if is_in_string && text[start..].starts_with('"')
            || is_colon && before(text, word.start).trim_end().ends_with('?')
        {
            return None;
        }
        if is_colon && before(text, word.start).ends_with("${") {
            return Some((start..start + after(text, start).find('}')?, self.setting()));
        }
        if let Some(value) = literal::constant(text, start, self.kind) {
            let is_variable = self.is_program() && !text[word.clone()].contains('.');
            return Some((
                value,
                if is_variable && !is_in_string {
                    Setting::Variable
                } else {
                    self.setting()
                },
            ));
        }
        let is_text = is_in_string || !self.is_program() || self.has_bare_values();
        if operator.trim() != "=" || operator.contains('\n') {
            return None;
        }
        let value = self.inline_value(word, start, is_text)?;
        Some((value, Setting::Credential))
    }

    fn inline_value(
        &self,
        word: &Range<usize>,
        start: usize,
        is_text: bool,
    ) -> Option<Range<usize>> {
        static CONNECTION: LazyLock<Regex> = LazyLock::new(|| {
            pattern(
                r"(?i)\b(?:(?:data source|initial catalog|user id)\s*=|(?:server|uid|database)=|jdbc:)",
            )
        });
        static STATEMENT: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"(?i)\b(?:where|and|or|set)\s"));
        let text = self.text;
        let front = before(text, word.start);
        let line = front.rsplit('\n').next()?;
        let lead = line.trim_end().chars().next_back();
        let rest = &text[start..];
        let is_tight = start == word.end + 1;
        let ends: &[char] = if line.ends_with(['?', '&']) || line.ends_with("&amp;") {
            &['&', '"', '\'', '<', ' ', '\r', '\n']
        } else if matches!(lead, Some(';' | '"' | '\'' | '>') | None) {
            // Code outside a string can be a later line of a verbatim string.
            let is_connection = || is_tight && CONNECTION.is_match(front.as_bytes());
            if !(is_text && (is_tight || lead == Some(';')) || is_connection()) {
                return None;
            }
            &[';', '"', '\r', '\n']
        } else if is_text && is_tight && !STATEMENT.is_match(line.as_bytes()) {
            &[';', '"', '\'', '<', ' ', '\r', '\n']
        } else {
            return None;
        };
        Some(start..start + inline_length(rest, ends))
    }

    fn of_markup(&self, word: &Range<usize>) -> Option<Value> {
        // In Java and C#, angle brackets are generics and documentation.
        self.kind
            .language()
            .is_none()
            .then(|| markup::value_of(self.text, word.clone()))?
    }

    /// `setPassword("value")`, `"value".equals(password)`, and Gradle's or SQL's `password 'value'`.
    fn of_call(&self, word: &Range<usize>, name: &SecretName) -> Option<Value> {
        let text = self.text;
        let front = before(text, word.start);
        if let Some(receiver) = front
            .strip_suffix("\".equals(")
            .or(front.strip_suffix("\".Equals("))
        {
            let offset = word.start - front.len();
            return Some((
                offset + receiver.rfind('"')? + 1..offset + receiver.len(),
                Setting::Variable,
            ));
        }
        let method = names::words(text[word.clone()].rsplit('.').next()?);
        let is_setter = match method.as_slice() {
            // A view's helper takes the name of a field.
            _ if text[word.clone()].starts_with("Html.") => false,
            [_] => {
                name.strength == Strength::Certain
                    && (self.kind == FileKind::Sql
                        || front.ends_with(')')
                        || text[word.clone()].contains('.'))
            }
            [first, ..] => names::is_one_of(first, SETTER_WORDS),
            [] => false,
        };
        if is_setter && let Some(value) = self.argument(word.end) {
            return Some((value, Setting::Credential));
        }
        let rest = after(text, word.end).strip_prefix(' ')?;
        let start = word.end + 1 + rest.len() - rest.trim_start_matches(' ').len();
        let is_command = matches!(self.kind, FileKind::Gradle | FileKind::Sql);
        Some((
            literal::quoted(text, start, self.kind).filter(|_| is_command)?,
            self.setting(),
        ))
    }

    /// The constant first argument of the call whose name ends at an offset.
    fn argument(&self, name_end: usize) -> Option<Range<usize>> {
        let rest = after(self.text, name_end);
        let argument = rest.trim_start().strip_prefix('(')?.trim_start();
        literal::constant(self.text, name_end + rest.len() - argument.len(), self.kind)
    }

    fn is_program(&self) -> bool {
        self.kind.is_code() || self.kind.is_unanalysed_code() || self.kind == FileKind::Gradle
    }

    fn has_bare_values(&self) -> bool {
        matches!(
            self.kind,
            FileKind::Properties
                | FileKind::Yaml
                | FileKind::Document("Settings" | "Dockerfile" | "Text" | "Markdown")
                | FileKind::Unanalysed("Shell" | "Batch")
        )
    }

    fn setting(&self) -> Setting {
        let can_be_bundle = matches!(
            self.kind,
            FileKind::Properties | FileKind::Json | FileKind::Yaml
        );
        if can_be_bundle
            && *self
                .is_message_bundle
                .get_or_init(|| values::is_message_bundle(self.text))
        {
            Setting::Messages
        } else {
            Setting::Configuration
        }
    }
}

/// The name without a closing `.equals` or `.Text`, and whether it is being compared.
fn without_method(word: &str) -> (&str, bool) {
    match word.rsplit_once('.') {
        Some((name, "equals" | "Equals" | "equalsIgnoreCase")) => (name, true),
        Some((name, "Text")) => (name, false),
        _ => (word, false),
    }
}

/// Whether text ends by opening a call, or a dictionary entry, that takes a name and its value.
fn stores_pair(lead: &str) -> bool {
    let Some(call) = lead.strip_suffix('(').map(str::trim_end) else {
        let outer = lead.strip_suffix('{').map(str::trim_end);
        return outer.is_some_and(|outer| outer.ends_with(['{', ',']));
    };
    let method = call
        .rsplit(|next: char| !next.is_ascii_alphanumeric())
        .next();
    let words = names::words(method.unwrap_or(""));
    let stores = words
        .first()
        .is_some_and(|verb| names::is_one_of(verb, &["put", "set", "add", "with", "param"]));
    let is_message = words
        .iter()
        .any(|word| names::is_one_of(word, &["error", "message", "update", "column", "criterion"]));
    let is_parameter = matches!(
        words[..],
        [.., "Sql" | "Db" | "Oracle" | "Odbc", "Parameter"]
    );
    stores && !is_message || is_parameter || method == Some("getProperty")
}
