//! MSBuild's properties: `$(Name)`, and the functions that build files commonly call on them.

use crate::base::{Map, Set};
use crate::project::placeholders::MAX_VALUE_BYTES;
use crate::project::{Discovery, TargetFramework, paths};

/// Stands in a value for a part that only a real build could compute.
pub const UNKNOWN: char = '\u{1}';

const MAX_NESTING: usize = 16;

/// Many short definitions could each copy one long value.
const MAX_ASSIGNED_BYTES: usize = 16 << 20;

/// Names are matched in any letter case.
#[derive(Default)]
pub struct PropertyTable {
    values: Map<String, String>,
    /// Those set from outside, which a project cannot change.
    fixed: Set<String>,
    assigned_bytes: usize,
}

impl PropertyTable {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.values
            .get(&name.to_ascii_lowercase())
            .map(String::as_str)
    }

    /// The value, if it is known in full and not empty.
    pub fn known(&self, name: &str) -> Option<&str> {
        self.get(name)
            .map(str::trim)
            .filter(|value| !value.is_empty() && !value.contains(UNKNOWN))
    }

    pub fn is(&self, name: &str, value: &str) -> bool {
        self.known(name)
            .is_some_and(|known| known.eq_ignore_ascii_case(value))
    }

    pub fn set(&mut self, name: &str, value: String) {
        let name = name.to_ascii_lowercase();
        if !self.fixed.contains(&name) {
            self.assigned_bytes += value.len();
            let is_affordable = self.assigned_bytes <= MAX_ASSIGNED_BYTES;
            self.values.insert(
                name,
                if is_affordable {
                    value
                } else {
                    UNKNOWN.to_string()
                },
            );
        }
    }

    pub fn fix(&mut self, name: &str, value: String) {
        self.set(name, value);
        self.fixed.insert(name.to_ascii_lowercase());
    }
}

/// Expands the text of one file of a project.
#[derive(Clone, Copy)]
pub struct Expander<'a> {
    pub discovery: &'a Discovery<'a>,
    pub properties: &'a PropertyTable,
    pub this_file: &'a str,
    pub project_folder: &'a str,
    /// Whether a property that nothing defines is unknown, rather than empty as MSBuild has it.
    pub is_strict: bool,
}

impl Expander<'_> {
    pub fn expand(&self, text: &str) -> String {
        self.expand_at(text, 0)
    }

    fn expand_at(&self, text: &str, depth: usize) -> String {
        let mut expanded = String::new();
        let mut rest = text;
        while let Some(start) = rest.find("$(") {
            let Some((inside, after)) = parenthesised(&rest[start + 1..]) else {
                break;
            };
            expanded.push_str(&rest[..start]);
            let value = (depth < MAX_NESTING && expanded.len() < MAX_VALUE_BYTES)
                .then(|| self.evaluate(inside.trim(), depth + 1));
            match value
                .flatten()
                .filter(|value| value.len() <= MAX_VALUE_BYTES)
            {
                Some(value) => expanded.push_str(&value),
                None => expanded.push(UNKNOWN),
            }
            rest = after;
        }
        expanded + rest
    }

    fn evaluate(&self, expression: &str, depth: usize) -> Option<String> {
        let (mut value, mut rest) = match expression
            .split_once("]::")
            .filter(|_| expression.starts_with('['))
        {
            Some((_, call)) => {
                let (name, arguments, rest) = self.call(call, depth)?;
                (self.static_function(&name, &arguments)?, rest)
            }
            None => {
                let (name, rest) =
                    expression.split_at(expression.find('.').unwrap_or(expression.len()));
                (self.property(name)?, rest)
            }
        };
        while let Some(call) = rest.strip_prefix('.') {
            let (name, arguments, after) = self.call(call, depth)?;
            value =
                string_method(&value, &name, &arguments).filter(|_| !value.contains(UNKNOWN))?;
            rest = after;
        }
        Some(value)
    }

    fn property(&self, name: &str) -> Option<String> {
        Some(match name.to_ascii_lowercase().as_str() {
            "msbuildthisfiledirectory" => paths::absolute(paths::parent(self.this_file)) + "/",
            "msbuildthisfilefullpath" => paths::absolute(self.this_file),
            "msbuildthisfile" => paths::file_name(self.this_file).to_owned(),
            "msbuildthisfilename" => paths::stem(self.this_file).to_owned(),
            _ => self
                .properties
                .get(name)
                .or((!self.is_strict).then_some(""))?
                .to_owned(),
        })
    }

    /// The lowercase name and the expanded arguments of the call that starts `text`, and what follows.
    fn call<'text>(
        &self,
        text: &'text str,
        depth: usize,
    ) -> Option<(String, Vec<String>, &'text str)> {
        let (name, rest) = text.split_at(text.find('(')?);
        let (mut list, rest) = parenthesised(rest)?;
        let mut arguments = Vec::new();
        while !list.trim().is_empty() {
            let end = find_outside_groups(list, ',').unwrap_or(list.len());
            let argument = self.expand_at(unquote(list[..end].trim()), depth);
            arguments.push(Some(argument).filter(|argument| !argument.contains(UNKNOWN))?);
            list = list.get(end + 1..).unwrap_or_default();
        }
        Some((name.trim().to_ascii_lowercase(), arguments, rest))
    }

    fn static_function(&self, name: &str, arguments: &[String]) -> Option<String> {
        let above = |start: &str, file: &str| {
            let start = paths::join(self.project_folder, start);
            start
                .and_then(|start| self.discovery.find_above(&start, file))
                .map(|file| self.discovery.path(file))
        };
        let combined = || {
            Some(paths::absolute(
                &arguments
                    .iter()
                    .try_fold(self.project_folder.to_owned(), |path, part| {
                        paths::join(&path, part)
                    })?,
            ))
        };
        Some(match (name, arguments) {
            ("getpathoffileabove", [file, start @ ..]) => {
                let own_folder = paths::absolute(paths::parent(self.this_file));
                above(start.first().unwrap_or(&own_folder), file)
                    .map(paths::absolute)
                    .unwrap_or_default()
            }
            ("getdirectorynameoffileabove", [start, file]) => above(start, file)
                .map(|path| paths::absolute(paths::parent(path)))
                .unwrap_or_default(),
            ("combine" | "normalizepath" | "getfullpath", _) => combined()?,
            ("normalizedirectory", _) => combined()? + "/",
            ("ensuretrailingslash", [path]) => {
                format!("{}/", path.trim_end_matches(paths::SEPARATORS))
            }
            ("getdirectoryname", [path]) => paths::parent(path).to_owned(),
            ("getfilename", [path]) => paths::file_name(path).to_owned(),
            ("getfilenamewithoutextension", [path]) => paths::stem(path).to_owned(),
            ("valueordefault", [value, default]) => {
                if value.is_empty() { default } else { value }.clone()
            }
            ("copy" | "new" | "escape" | "unescape", [value]) => value.clone(),
            ("isnullorempty" | "isnullorwhitespace", [value]) => {
                value.trim().is_empty().to_string()
            }
            ("gettargetframeworkidentifier", [target]) => {
                TargetFramework::parse(target)?.identifier().to_owned()
            }
            ("istargetframeworkcompatible", [target, library]) => TargetFramework::parse(target)?
                .accepts(&TargetFramework::parse(library)?)
                .to_string(),
            _ => return None,
        })
    }
}

fn string_method(value: &str, name: &str, arguments: &[String]) -> Option<String> {
    let is_among = |letters: &String, letter| letters.contains(letter);
    Some(match (name, arguments) {
        ("contains", [part]) => value.contains(part).to_string(),
        ("startswith", [part]) => value.starts_with(part).to_string(),
        ("endswith", [part]) => value.ends_with(part).to_string(),
        ("equals", [other]) => (value == other).to_string(),
        ("replace", [old, new])
            if !old.is_empty() && value.matches(old).count() * new.len() < MAX_VALUE_BYTES =>
        {
            Some(value.replace(old, new)).filter(|replaced| replaced.len() <= MAX_VALUE_BYTES)?
        }
        ("tolower" | "tolowerinvariant", []) => value.to_lowercase(),
        ("toupper" | "toupperinvariant", []) => value.to_uppercase(),
        ("trim", []) => value.trim().to_owned(),
        ("trimstart", [letters]) => value
            .trim_start_matches(|letter| is_among(letters, letter))
            .to_owned(),
        ("trimend", [letters]) => value
            .trim_end_matches(|letter| is_among(letters, letter))
            .to_owned(),
        ("substring", [start]) => value.get(start.parse().ok()?..)?.to_owned(),
        ("substring", [start, length]) => value
            .get(start.parse().ok()?..)?
            .get(..length.parse().ok()?)?
            .to_owned(),
        _ => return None,
    })
}

/// Splits text that starts with `(` into what the parentheses hold and what follows them.
pub fn parenthesised(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('(')?;
    let end = find_outside_groups(inside, ')')?;
    Some((&inside[..end], &inside[end + 1..]))
}

/// The first `wanted` that no parentheses hold. Quotes hide it too, but not the `$(` within them.
pub fn find_outside_groups(text: &str, wanted: char) -> Option<usize> {
    let mut closers = Vec::new();
    let mut previous = ' ';
    for (at, letter) in text.char_indices() {
        let is_quoted = wanted == '\'' && closers.is_empty()
            || closers.last().is_some_and(|&closer| closer != ')');
        match letter {
            _ if closers.is_empty() && letter == wanted => return Some(at),
            _ if closers.last() == Some(&letter) => drop(closers.pop()),
            '(' if !is_quoted || previous == '$' => closers.push(')'),
            '\'' | '"' | '`' if !is_quoted => closers.push(letter),
            _ => {}
        }
        previous = letter;
    }
    None
}

fn unquote(text: &str) -> &str {
    let unquoted = ['\'', '"', '`']
        .into_iter()
        .find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote));
    unquoted.unwrap_or(text)
}

/// Decodes `%28` and the like.
pub fn unescape(text: &str) -> String {
    let decoded = percent_encoding::percent_decode_str(text);
    decoded.decode_utf8_lossy().into_owned()
}
