//! Text with holes, such as `Printed {{any date like 2008-06-30}} by Ann`.

use std::sync::LazyLock;

use jiff::civil::Date;
use regex::{Regex, RegexBuilder};
use similar::{Algorithm, DiffOp, capture_diff_slices};

use super::placeholder::regex;
use crate::base::Set;

/// Stands for any secret, in what is expected and in what came.
pub const SECRET_HOLE: &str = "{{secret}}";
const TEXT_HOLE: &str = "{{any text}}";
const HASH_HOLE: &str = "{{any hash}}";
const HOLE: &str = r"\{\{(?:secret|any [^{}]+)\}\}";

const MONTHS: [&str; 12] = [
    "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec",
];
const UUID: &str = "[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}";

/// The ids that the system under test gave in place of the recorded ones, as (recorded, given).
pub type Renamed = Set<(String, String)>;

fn date_source() -> String {
    let month = format!("(?i-u:{})[a-z]*", MONTHS.join("|"));
    let time = r"[0-9]{1,2}:[0-9]{2}(?::[0-9]{2}(?:[.,][0-9]+)?)?(?:[ \u{202f}]?[AaPp][Mm]\b)?(?:Z| (?:UTC|GMT|[A-Z]{1,2}[SDE]T)\b)?(?: ?[+-][0-9]{2}:?[0-9]{2}\b)?";
    let day = format!(
        r"[0-9]{{4}}[-/.][0-9]{{1,2}}[-/.][0-9]{{1,2}}|[0-9]{{1,2}}[-/.][0-9]{{1,2}}[-/.][0-9]{{4}}|[0-9]{{1,2}}/[0-9]{{1,2}}/[0-9]{{2}}|[0-9]{{1,2}}[ -]{month}[ -](?:[0-9]{{4}}|[0-9]{{2}})|{month} +[0-9]{{1,2}}(?:,| {time})? [0-9]{{4}}"
    );
    format!(
        "(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*,? )?(?:{day})(?:(?:T|,? | at ){time})?|{time}"
    )
    .replace(r"\b", r"(?-u:\b)")
}

static DATE: LazyLock<Regex> = LazyLock::new(|| regex(&format!("^(?:{})$", date_source())));

/// Holes, dates, numbers, words, and each other character.
fn tokens(text: &str) -> Vec<&str> {
    static WHOLE: LazyLock<Regex> = LazyLock::new(|| {
        regex(&format!(
            r"{HOLE}|{UUID}|{}|[0-9]+(?:[.,][0-9]+)+|[0-9A-Za-z]+|(?s:.)",
            date_source()
        ))
    });
    static ENCODED: LazyLock<Regex> = LazyLock::new(|| regex("[0-9A-Za-z+/_-]{16,}={0,2}"));
    // Base64 is cut by its own punctuation at places that differ every time.
    let is_noise = |run: &str| {
        let class = |byte: u8| (byte.is_ascii_digit(), byte.is_ascii_uppercase());
        let changes = run
            .as_bytes()
            .windows(2)
            .filter(|pair| class(pair[0]) != class(pair[1]));
        let has = |range: std::ops::RangeInclusive<char>| run.contains(|it| range.contains(&it));
        has('g'..='z') && has('G'..='Z') && changes.count() * 5 >= run.len() * 2
    };
    let (mut tokens, mut read) = (Vec::new(), 0);
    let noise = ENCODED.find_iter(text).filter(|run| is_noise(run.as_str()));
    for run in noise
        .map(|run| run.range())
        .chain(std::iter::once(text.len()..text.len()))
    {
        tokens.extend(
            WHOLE
                .find_iter(&text[read..run.start])
                .map(|token| token.as_str()),
        );
        tokens.extend((!run.is_empty()).then(|| &text[run.clone()]));
        read = run.end;
    }
    tokens
}

/// The regular expression of a hole, in the syntax that Rust, Java, .NET and JavaScript share.
fn hole_source(token: &str) -> Option<String> {
    if token == SECRET_HOLE {
        return Some(r"[\s\S]+".into());
    }
    let kind = token.strip_prefix("{{any ")?.strip_suffix("}}")?;
    let count = |digits: &str| digits.parse::<u8>().ok();
    Some(match kind.split_once(' ').unwrap_or((kind, "")) {
        ("text", "") => r"[\s\S]+".into(),
        ("word", "") => "[-0-9A-Za-z+/=_.]+".into(),
        ("uuid", "") => UUID.into(),
        ("integer", "") => "[0-9]+".into(),
        ("hash", "") => "-?[0-9]+".into(),
        ("number", "") => "[0-9]+(?:[.,][0-9]+)*".into(),
        ("decimal", places) => format!("[0-9][0-9.,]*[.,][0-9]{{{}}}", count(places)?),
        ("hex", "") => "[0-9a-fA-F]+".into(),
        ("hex", length) => format!("[0-9a-fA-F]{{{}}}", count(length)?),
        ("date", example) => shape_of_date(example.strip_prefix("like ")?),
        _ => return None,
    })
}

/// Any date in the format of the example. Many formats leave out a fraction of zero.
fn shape_of_date(example: &str) -> String {
    static PART: LazyLock<Regex> =
        LazyLock::new(|| regex("(:[0-9]{2}:[0-9]{2}(?:[.,][0-9]+)?)|([0-9]+)|([A-Za-z]{2,})| +|."));
    let parts =
        PART.captures_iter(example)
            .map(|part| match (part.get(1), part.get(2), part.get(3)) {
                (Some(_), ..) => ":[0-9]{2}:[0-9]{2}(?:[.,][0-9]+)?".to_owned(),
                (_, Some(digits), _) if digits.len() > 2 => format!("[0-9]{{{}}}", digits.len()),
                (_, Some(_), _) => "[0-9]{1,2}".to_owned(),
                (.., Some(_)) => "[A-Za-z]{2,}".to_owned(),
                _ if part[0].starts_with(' ') => " +".to_owned(),
                _ => literal(&part[0]),
            });
    parts.collect()
}

pub fn literal(text: &str) -> String {
    let escaped = text
        .chars()
        .flat_map(|it| [r"\^$.|?*+()[]{}".contains(it).then_some('\\'), Some(it)]);
    escaped.flatten().collect()
}

/// The first hole that means nothing, for a pattern that a user wrote.
pub fn unknown_hole(pattern: &str) -> Option<&str> {
    (tokens(pattern).into_iter())
        .find(|token| token.starts_with("{{") && hole_source(token).is_none())
}

/// A regular expression for the whole of a text, or `None` if the pattern matches only itself.
pub fn source(pattern: &str, renamed: &Renamed) -> Option<String> {
    static HOLES: LazyLock<Regex> = LazyLock::new(|| regex(HOLE));
    let mut ids = Vec::from_iter(
        renamed
            .iter()
            .filter(|(recorded, _)| pattern.contains(recorded.as_str())),
    );
    if ids.is_empty() && !HOLES.is_match(pattern) {
        return None;
    }
    ids.sort();
    let (mut source, mut end) = (String::new(), 0);
    for token in tokens(pattern) {
        let start = token.as_ptr().addr() - pattern.as_ptr().addr();
        if start < end {
            continue;
        }
        let is_here = |id: &str| {
            let rest = pattern[start..]
                .strip_prefix(id)
                .filter(|_| id.len() >= token.len());
            rest.is_some_and(|rest| !rest.starts_with(|it: char| it.is_ascii_alphanumeric()))
        };
        if let Some((id, _)) = ids.iter().rfind(|(id, _)| is_here(id)) {
            let given = ids.iter().filter(|pair| pair.0 == *id).map(|pair| &pair.1);
            source += &format!(
                "(?:{})",
                Vec::from_iter(given.chain([id]).map(|id| literal(id))).join("|")
            );
            end = start + id.len();
        } else if let Some(hole) = hole_source(token) {
            source += &format!("(?:{hole}|{})", literal(SECRET_HOLE));
        } else {
            source += &literal(token);
        }
    }
    Some(source)
}

pub fn matches(pattern: &str, text: &str, renamed: &Renamed) -> bool {
    let compiled = |source| {
        RegexBuilder::new(&format!("^{source}$"))
            .size_limit(1 << 28)
            .build()
            .ok()
    };
    pattern == text
        || source(pattern, renamed)
            .and_then(compiled)
            .is_some_and(|it| it.is_match(text))
}

/// The narrowest pattern found that takes `text` too.
pub fn widen(pattern: &str, text: &str, renamed: &Renamed) -> Option<String> {
    let (old, new) = (tokens(pattern), tokens(text));
    let paired = |old: &[&str], new: &[&str]| {
        String::from_iter(
            old.iter()
                .zip(new)
                .map(|(old, new)| widen_token(old, new, renamed)),
        )
    };
    let widened = if old.len() == new.len() {
        paired(&old, &new)
    } else {
        let changes = capture_diff_slices(Algorithm::Myers, &old, &new);
        String::from_iter(changes.iter().map(|change| {
            let (old, new) = (&old[change.old_range()], &new[change.new_range()]);
            match change {
                DiffOp::Equal { .. } => old.concat(),
                _ if old.len() == new.len() => paired(old, new),
                _ => widen_token(&old.concat(), &new.concat(), renamed),
            }
        }))
    };
    static SIGN: LazyLock<Regex> =
        LazyLock::new(|| regex(&format!("(^|[^0-9A-Za-z])-({})", literal(HASH_HOLE))));
    let widened = SIGN.replace_all(&widened, "$1$2").into_owned();
    let takes_both = |it: &String| {
        matches(it, text, renamed) && (pattern.contains("{{") || matches(it, pattern, renamed))
    };
    let between_ends = || {
        let shared = |pairs: &mut dyn Iterator<Item = (&&str, &&str)>| {
            pairs.take_while(|(old, new)| old == new).count()
        };
        let room = old.len().min(new.len()).saturating_sub(1);
        let front = shared(&mut old.iter().zip(&new)).min(room);
        let back = shared(&mut old.iter().rev().zip(new.iter().rev())).min(room - front);
        [
            old[..front].concat(),
            TEXT_HOLE.into(),
            old[old.len() - back..].concat(),
        ]
        .concat()
    };
    Some(widened)
        .filter(takes_both)
        .or_else(|| Some(between_ends()).filter(takes_both))
}

fn widen_token(old: &str, new: &str, renamed: &Renamed) -> String {
    if matches(old, new, renamed) {
        return old.to_owned();
    }
    // A hash code has either sign, though both samples may have the same.
    let is_large = |text: &str| text.len() >= 7 && text.bytes().all(|byte| byte.is_ascii_digit());
    // Counters and clocks share their first digits.
    let lead = if old.len() >= 9 { 4 } else { 2 };
    if is_large(old) && is_large(new) && old[..lead] != new[..lead] {
        return HASH_HOLE.to_owned();
    }
    // `ORD7` and `ORD8`, or `12ms` and `9ms`.
    fn around_digits(text: &str) -> Option<(&str, &str)> {
        let (front, rest) = text.split_at(text.find(|it: char| it.is_ascii_digit())?);
        let back = rest.trim_start_matches(|it: char| it.is_ascii_digit());
        let is_unit = [front, back]
            .concat()
            .contains(|it: char| it.is_ascii_alphabetic());
        (is_unit && !back.contains(|it: char| !it.is_ascii_alphabetic())).then_some((front, back))
    }
    if let Some((front, back)) =
        around_digits(old).filter(|it| Some(*it) == around_digits(new) && !old.contains('{'))
    {
        return format!("{front}{{{{any integer}}}}{back}");
    }
    let places = old.rsplit(['.', ',']).next().unwrap_or_default().len();
    let kinds = (DATE
        .is_match(old)
        .then(|| format!("date like {old}"))
        .into_iter())
    .chain([
        "integer".into(),
        format!("decimal {places}"),
        "number".into(),
        "uuid".into(),
        format!("hex {}", old.len()),
        "hex".into(),
        "word".into(),
    ]);
    // A hole is widened as a text that it takes would be.
    let example = match old
        .split([' ', '}'])
        .nth(1)
        .filter(|_| old.starts_with("{{"))
    {
        Some("integer") => "1",
        Some("decimal" | "number") => "1.1",
        Some("hex") => "a",
        Some("uuid" | "word" | "hash") => "g-",
        _ => old,
    };
    let mut holes = kinds.map(|kind| format!("{{{{any {kind}}}}}"));
    let fitting = holes.find(|hole| {
        [example, new]
            .iter()
            .all(|text| matches(hole, text, &Renamed::default()))
    });
    fitting.unwrap_or_else(|| TEXT_HOLE.to_owned())
}

/// The pattern with a hole for each date within a day of `day`, which will differ on another day.
pub fn without_day(pattern: &str, day: Date) -> String {
    let near = Vec::from_iter(
        [day.yesterday(), Ok(day), day.tomorrow()]
            .into_iter()
            .flatten(),
    );
    if !near
        .iter()
        .any(|day| pattern.contains(&format!("{:02}", day.year() % 100)))
    {
        return pattern.to_owned();
    }
    let shows = |token: &str, day: &Date| {
        let parts = token
            .split(|it: char| !it.is_ascii_digit())
            .filter_map(|part| part.parse().ok());
        let mut numbers: Vec<i16> = parts.collect();
        let month = MONTHS[day.month() as usize - 1].to_ascii_lowercase();
        let (year, number, date) = (day.year(), day.month().into(), day.day().into());
        if token.to_ascii_lowercase().contains(&month) {
            return numbers.first() == Some(&date)
                && (numbers.contains(&year) || numbers.get(1) == Some(&(year % 100)));
        }
        numbers.truncate(if token.find(':').is_some_and(|at| at < 3) {
            0
        } else {
            3
        });
        let orders = [year, year % 100].map(|year| {
            [
                [year, number, date],
                [date, number, year],
                [number, date, year],
            ]
        });
        orders.as_flattened().iter().any(|order| numbers == order)
    };
    let parts = tokens(pattern).into_iter().map(|token| {
        match token.len() >= 6 && DATE.is_match(token) && near.iter().any(|day| shows(token, day)) {
            true => format!("{{{{any date like {token}}}}}"),
            false => token.to_owned(),
        }
    });
    parts.collect()
}

/// Whether its holes are all of kinds that a change in the system's data would not explain.
pub fn has_only_clock_or_chance(pattern: &str) -> bool {
    let kinds = pattern.split("{{any ").skip(1);
    kinds.into_iter().all(|kind| {
        ["date", "uuid", "hex", "hash"]
            .iter()
            .any(|it| kind.starts_with(it))
    })
}
