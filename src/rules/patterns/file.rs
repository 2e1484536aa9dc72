//! Patterns on a file's path: a regular expression or a glob, in any letter case.

use super::TextPattern;
use crate::base::last_segment;

pub struct FilePattern(TextPattern);

impl FilePattern {
    pub fn new(written: &str) -> Result<Self, String> {
        let has_regex_syntax =
            written.contains(['\\', '(', '|', '[', '^', '$', '+']) || written.contains(".*");
        let regex = if !written.contains(['*', '?', '[', ']', '$', '^']) {
            format!(
                "(?:^|/)(?:{})$",
                written.trim_start_matches("./").trim_start_matches('/')
            )
        } else if has_regex_syntax && !written.starts_with('*') {
            written.to_owned()
        } else {
            format!("(?:^|/){}$", glob_as_regex(written))
        };
        TextPattern::new(&format!("(?i){regex}")).map(Self)
    }

    pub fn regex(&self) -> &TextPattern {
        &self.0
    }

    /// `rooted` is the path in the tree after a slash.
    pub fn accepts(&self, rooted: &str) -> bool {
        self.0.is_match(rooted) || self.0.is_match(last_segment(rooted))
    }
}

fn glob_as_regex(glob: &str) -> String {
    let mut regex = String::new();
    let mut is_in_braces = false;
    for letter in glob.replace("**/", "\u{1}").replace("**", "\u{2}").chars() {
        is_in_braces = letter == '{' || is_in_braces && letter != '}';
        match letter {
            '\u{1}' => regex.push_str("(?:.*/)?"),
            '\u{2}' => regex.push_str(".*"),
            '*' => regex.push_str("[^/]*"),
            '?' => regex.push_str("[^/]"),
            '{' => regex.push_str("(?:"),
            ',' if is_in_braces => regex.push('|'),
            '}' => regex.push(')'),
            '.' => regex.push_str(r"\."),
            other => regex.push(other),
        }
    }
    regex
}
