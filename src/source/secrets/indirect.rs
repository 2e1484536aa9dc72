//! Values that do not follow their name directly: a getter's, a choice's, a comparison's, a case's, a remark's.

use std::ops::Range;
use std::sync::LazyLock;

use regex::bytes::Regex;

use super::values::Setting;
use super::{after, before, literal, pattern};
use crate::source::FileKind;

type Values = Vec<(Range<usize>, Setting)>;

/// For a name in a program.
pub(super) fn in_code(text: &str, name: &Range<usize>, kind: FileKind) -> Values {
    /// Each ends where a literal may start.
    static LEADS: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r#"(?x) ^(?:
              (?:\(\))? \s*\{\s* (?:get\s*(?:\{\s*return|=>)|return) \s*
            | (?:\(\)|"\s*[)\]]) \s*\.\s* (?i:equals\w*) \s*\(\s*
            | "\s*\) \s*[=!]=\s*
            | "\s*,\s* (?i:value) \s*=\s*
            | \s*=[^;=?\n][^;?\n]*\?\?\s* )"#,
        )
    });
    static CHOICE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r#"^\s*=[^;=?,\n][^;?,\n]*\?\s*(?:"([^"\n]*)"|[^:;?"\n]+?)\s*:\s*(?:"([^"\n]*)")?"#)
    });
    static RECEIVER: LazyLock<Regex> =
        LazyLock::new(|| pattern(r#""([^"\n]*)"\.(?i:equals\w*)\([\w.()]*[(\[]\s*"$"#));
    let (front, rest) = (before(text, name.start), after(text, name.end));
    let ranges = if let Some(lead) = LEADS.find(rest.as_bytes()) {
        Vec::from_iter(literal::quoted(text, name.end + lead.end(), kind))
    } else if let Some(choice) = CHOICE.captures(rest.as_bytes()) {
        groups(&choice, name.end)
    } else if is_switched_on(front) {
        case_labels(text, name.end)
    } else if front.ends_with('"')
        && rest.starts_with('"')
        && let Some(receiver) = RECEIVER.captures(front.as_bytes())
    {
        groups(&receiver, name.start - front.len())
    } else {
        Vec::new()
    };
    Vec::from_iter(ranges.into_iter().map(|it| (it, Setting::Variable)))
}

/// Whether the text ends within the parentheses of a `switch`.
fn is_switched_on(front: &str) -> bool {
    let subject =
        front.trim_end_matches(|next: char| next.is_alphanumeric() || "_.()[\" ".contains(next));
    let mut words = front[subject.len()..].split([' ', '(']);
    words.any(|word| word == "switch")
}

/// The strings that label the cases of the next block.
fn case_labels(text: &str, from: usize) -> Vec<Range<usize>> {
    static PART: LazyLock<Regex> =
        LazyLock::new(|| pattern(r#"[{}]|(\bcase\s*)?"((?:[^"\\\n]|\\.)*)"(\s*(?:,|or\b)\s*)?"#));
    let at = from + after(text, from).find('{').unwrap_or(0);
    let (mut labels, mut depth, mut list_end) = (Vec::new(), 0, None);
    for part in PART.captures_iter(after(text, at).as_bytes()) {
        let whole = part.get_match();
        match (whole.as_bytes(), part.get(2)) {
            (b"{", _) => depth += 1,
            (b"}", _) if depth <= 1 => break,
            (b"}", _) => depth -= 1,
            (_, Some(label))
                if depth == 1 && (part.get(1).is_some() || list_end == Some(whole.start())) =>
            {
                labels.push(at + label.start()..at + label.end());
                list_end = part.get(3).map(|separator| separator.end());
            }
            _ => {}
        }
    }
    labels
}

/// `// the old password: s3cret`, `password is s3cret`, and YAML's `{password: s3cret}`.
pub(super) fn in_words(text: &str, name: &Range<usize>, kind: FileKind) -> Values {
    static VALUE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r#"^(?:[ \t]*[:=][ \t]*| is:? | was:? )([!#-+\--:=?-z]*[!#-&*+0-9?-Z^_a-z])"#)
    });
    static REMARK: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?:^|\s)(?://|/?\*|#|<?[!%]?--)"));
    let Some(found) = VALUE.captures(after(text, name.end).as_bytes()) else {
        return Vec::new();
    };
    let line = before(text, name.start).rsplit('\n').next().unwrap_or("");
    let setting = if kind == FileKind::Yaml && line.trim_end().ends_with(['{', ',']) {
        Setting::Configuration
    } else if REMARK.is_match(line.as_bytes()) {
        Setting::Remark
    } else {
        return Vec::new();
    };
    Vec::from_iter(groups(&found, name.end).into_iter().map(|it| (it, setting)))
}

fn groups(found: &regex::bytes::Captures, offset: usize) -> Vec<Range<usize>> {
    let groups = found.iter().skip(1).flatten();
    Vec::from_iter(groups.map(|it| offset + it.start()..offset + it.end()))
}
