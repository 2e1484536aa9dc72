//! The parts of dotted names and of paths.

/// `Order` of `shop.Order`, or the extension of a file's name.
pub fn last_name(dotted: &str) -> &str {
    dotted.rsplit_once('.').map_or(dotted, |(_, last)| last)
}

/// `list.jsp` of `orders/list.jsp`.
pub fn last_segment(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, last)| last)
}

/// In any letter case, as Windows compares the names of files.
pub fn has_suffix(name: &str, suffixes: &[&str]) -> bool {
    suffixes.iter().any(|suffix| {
        let start = name.len().saturating_sub(suffix.len());
        name.as_bytes()[start..].eq_ignore_ascii_case(suffix.as_bytes())
    })
}

/// As JavaBeans name things: `OrderDao` is `orderDao`, and `URLDao` stays.
pub fn decapitalized(name: &str) -> String {
    let (first, rest) = name.split_at(name.ceil_char_boundary(1));
    match rest.starts_with(char::is_uppercase) {
        true => name.to_owned(),
        false => first.to_lowercase() + rest,
    }
}
