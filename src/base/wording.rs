//! Numbers and lists inside sentences.

use std::borrow::Borrow;

/// `4,391`.
pub fn number(value: impl Borrow<usize>) -> String {
    let mut digits = value.borrow().to_string();
    for position in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(position, ',');
    }
    digits
}

/// `1 library`, `1,200 libraries`.
pub fn counted(value: impl Borrow<usize>, noun: &str) -> String {
    match (*value.borrow(), noun.strip_suffix('y')) {
        (1, _) => format!("1 {noun}"),
        (count, Some(stem)) => format!("{} {stem}ies", number(count)),
        (count, None) => format!("{} {noun}s", number(count)),
    }
}

/// `a, b and c`, or `a, b and 5 more` past `limit` names.
pub fn listed(names: &[&str], limit: usize) -> String {
    match names {
        _ if names.len() > limit => {
            let rest = number(names.len() - limit);
            format!("{} and {rest} more", names[..limit].join(", "))
        }
        [first @ .., last] if !first.is_empty() => format!("{} and {last}", first.join(", ")),
        _ => names.concat(),
    }
}

/// With one space for each run of white space, and none at the ends.
pub fn one_line(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}
