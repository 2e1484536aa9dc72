//! Paths, and the patterns by which servlet containers and Spring match them.

use crate::base::last_segment;

/// The two with one slash before each.
pub fn join(start: &str, end: &str) -> String {
    let (start, end) = (start.trim_start_matches('/'), end.trim_start_matches('/'));
    match (start.trim_end_matches('/'), end) {
        ("", _) => format!("/{end}"),
        (_, "") => format!("/{start}"),
        (start, _) => format!("/{start}/{end}"),
    }
}

/// `{id: [0-9]{4}}` becomes `{id}`.
pub fn without_constraints(template: &str) -> String {
    let (mut plain, mut depth, mut is_constraint) = (String::new(), 0usize, false);
    for letter in template.chars() {
        match letter {
            '{' => depth += 1,
            '}' => depth = depth.saturating_sub(1),
            ':' if depth == 1 => is_constraint = true,
            _ => {}
        }
        is_constraint &= depth > 0;
        if !(is_constraint || depth > 0 && letter == ' ') {
            plain.push(letter);
        }
    }
    plain
}

pub fn without_extension(path: &str) -> &str {
    match last_segment(path).rsplit_once('.') {
        Some((_, extension)) => &path[..path.len() - extension.len() - 1],
        None => path,
    }
}

pub fn without_query(url: &str) -> &str {
    url.split('?').next().unwrap_or(url)
}

/// What a servlet's pattern such as `/api/*` puts before the paths that it is handed.
pub fn prefix_of(pattern: &str) -> &str {
    pattern.trim_end_matches(['*', '/'])
}

pub fn matches_servlet_pattern(pattern: &str, path: &str) -> bool {
    if let Some(prefix) = pattern.strip_suffix("/*") {
        (path.strip_prefix(prefix)).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
    } else if let Some(extension) = pattern.strip_prefix('*') {
        path.ends_with(extension)
    } else {
        pattern == path
    }
}

/// `*` and `{name}` match within a segment, and `**` any number of segments.
pub fn matches_ant_pattern(pattern: &str, path: &str) -> bool {
    fn segments(text: &str) -> smallvec::SmallVec<[&str; 8]> {
        text.split('/').filter(|it| !it.is_empty()).collect()
    }
    let matches_segment = |pattern: &&str, segment: &&str| {
        pattern.starts_with('{')
            || matches_with_gaps(
                pattern.as_bytes(),
                segment.as_bytes(),
                &b'*',
                |wanted, found| wanted == found || *wanted == b'?',
            )
    };
    matches_with_gaps(&segments(pattern), &segments(path), &"**", matches_segment)
}

fn matches_with_gaps<T: PartialEq>(
    pattern: &[T],
    items: &[T],
    gap: &T,
    matches: impl Fn(&T, &T) -> bool,
) -> bool {
    let (mut wanted, mut found, mut last_gap) = (0, 0, None);
    while found < items.len() {
        match (pattern.get(wanted), last_gap) {
            (Some(next), _) if next == gap => {
                wanted += 1;
                last_gap = Some((wanted, found));
            }
            (Some(next), _) if matches(next, &items[found]) => {
                (wanted, found) = (wanted + 1, found + 1);
            }
            (_, Some((after_gap, gap_end))) => {
                (wanted, found) = (after_gap, gap_end + 1);
                last_gap = Some((wanted, found));
            }
            _ => return false,
        }
    }
    pattern[wanted..].iter().all(|rest| rest == gap)
}
