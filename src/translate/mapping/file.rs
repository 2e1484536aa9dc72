//! Splits a mapping file into its directives and one section for each type.

use std::sync::OnceLock;

use super::entry::Table;
use crate::base::{Map, Name};
use crate::translate::Target;
use crate::translate::tree::TypeName;

pub struct MapFile {
    pub path: String,
    /// By simple name.
    pub imports: Map<String, TypeName>,
    /// The class of each C# extension method.
    pub extensions: Map<String, TypeName>,
    /// A namespace, and the packages that supply it.
    pub dependencies: Vec<(String, Vec<String>)>,
}

pub struct Section {
    pub file: usize,
    pub full_name: String,
    pub variables: Vec<String>,
    /// With their numbers. The header's own mapping is among them, as the facet `[type]`.
    lines: Vec<(usize, String)>,
    table: OnceLock<Table>,
}

impl Section {
    /// One for each of the names that `|` joins.
    fn all_of(file: usize, number: usize, header: &str) -> impl Iterator<Item = Self> {
        let end = [" when ", " ="]
            .iter()
            .filter_map(|mark| header.find(mark))
            .min()
            .unwrap_or(header.len());
        let (names, rest) = header.split_at(end);
        (names.split('|')).map(move |name| Self::new(file, number, name, rest))
    }

    fn new(file: usize, number: usize, name: &str, rest: &str) -> Self {
        let parts = || name.split(['<', '>']);
        let variables = parts().skip(1).step_by(2).flat_map(|list| list.split(','));
        Self {
            file,
            full_name: parts().step_by(2).map(str::trim).collect(),
            variables: variables
                .map(|variable| variable.trim().to_owned())
                .collect(),
            lines: Vec::from_iter((!rest.is_empty()).then(|| (number, format!("[type]{rest}")))),
            table: OnceLock::new(),
        }
    }

    pub fn simple_name(&self) -> Name {
        self.full_name.rsplit('.').next().unwrap_or_default().into()
    }

    pub fn table(&self) -> &Table {
        self.table.get_or_init(|| Table::read(&self.lines))
    }
}

impl MapFile {
    pub fn read(
        path: String,
        text: &str,
        index: usize,
        target: Target,
    ) -> Result<(Self, Vec<Section>), String> {
        let mut file = Self {
            path,
            imports: Map::default(),
            extensions: Map::default(),
            dependencies: Vec::new(),
        };
        let mut sections: Vec<Section> = Vec::new();
        // Where the types of the last `type` line start.
        let mut open = 0;
        let mut lines = (1..).zip(
            text.split_terminator(if text.contains('\n') { '\n' } else { '\r' })
                .map(str::trim),
        );
        while let Some((number, start)) = lines.next() {
            if start.is_empty() || start.starts_with('#') {
                continue;
            }
            let mut line = start.to_owned();
            while let Some(before) = line.strip_suffix('\\') {
                line = format!(
                    "{} {}",
                    before.trim_end(),
                    lines.next().unwrap_or_default().1
                );
            }
            if let Some(space) = odd_space(&line) {
                return Err(format!(
                    "{}:{number}: U+{:04X} is a no-break or other special space; write a plain one",
                    file.path,
                    u32::from(space)
                ));
            }
            let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
            let (subject, items) = rest
                .split_once('=')
                .map_or(("", ""), |(subject, items)| (subject.trim(), items));
            let items = || items.split_whitespace().map(str::to_owned);
            let version_at = [2, 1][target as usize];
            let problem = match (word, sections.last()) {
                ("import", _) => {
                    let names = rest
                        .split([' ', '\t', ',', ';'])
                        .filter(|name| !name.is_empty())
                        .map(|name| type_name(name, target));
                    file.imports
                        .extend(names.map(|name| (name.simple().to_owned(), name)));
                    continue;
                }
                ("extensions", _) if !subject.is_empty() => {
                    file.extensions
                        .extend(items().map(|method| (method, type_name(subject, target))));
                    continue;
                }
                ("dependency", _)
                    if !subject.is_empty()
                        && items().all(|item| item.matches(':').count() == version_at) =>
                {
                    file.dependencies
                        .push((subject.to_owned(), items().collect()));
                    continue;
                }
                ("dependency", _) => [
                    "expected 'dependency PACKAGE = GROUP:ARTIFACT:VERSION'",
                    "expected 'dependency NAMESPACE = ID:VERSION'",
                ][target as usize],
                ("type", _) if !rest.starts_with('=') => {
                    open = sections.len();
                    sections.extend(Section::all_of(index, number, rest.trim()));
                    if (sections[open..].iter()).all(|it| !it.full_name.contains([' ', '='])) {
                        continue;
                    }
                    "expected 'type NAME = TYPE'"
                }
                (_, Some(_)) => {
                    for section in &mut sections[open..] {
                        section.lines.push((number, line.clone()));
                    }
                    continue;
                }
                (_, None) => "an entry must follow a 'type' line",
            };
            return Err(format!("{}:{number}: {problem}", file.path));
        }
        Ok((file, sections))
    }
}

/// A space that text pasted from a page or a document may hold, outside any quotes.
fn odd_space(line: &str) -> Option<char> {
    let mut unquoted = line.split(['"', '\'']).step_by(2).flat_map(str::chars);
    let is_odd =
        |letter: &char| letter.is_whitespace() && !letter.is_ascii() || *letter == '\u{200B}';
    unquoted.find(is_odd).filter(|_| !line.starts_with("note "))
}

/// In Java the first capital starts the type. In C# the last segment is the type, with `+` before a nested one.
fn type_name(dotted: &str, target: Target) -> TypeName {
    let mut dots = dotted.match_indices('.').map(|(at, _)| at);
    let capitalised = dots
        .clone()
        .find(|&at| target == Target::Java && dotted[at + 1..].starts_with(char::is_uppercase));
    match capitalised.or(dots.next_back()) {
        Some(at) => TypeName::new(&dotted[..at], &dotted[at + 1..].replace('+', ".")),
        None => TypeName::new("", dotted),
    }
}
