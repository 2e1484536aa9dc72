//! Route templates, in the syntax that every ASP.NET router shares.

use std::fmt::Write;

#[derive(Clone, Debug, Default)]
pub struct Template {
    pub segments: Vec<Vec<Part>>,
}

#[derive(Clone, Debug)]
pub enum Part {
    Text(String),
    Parameter(Parameter),
}

#[derive(Clone, Debug, Default)]
pub struct Parameter {
    pub name: String,
    pub is_optional: bool,
    pub is_catch_all: bool,
    pub default: Option<String>,
    /// As written after the name: `:int:min(1)`.
    pub constraints: String,
}

impl Parameter {
    /// From what stands between the braces: `*name:constraint(argument)=default?`.
    fn parse(inside: &str) -> Self {
        let named = inside.trim().trim_start_matches('*');
        let name_end = named.find([':', '=', '?']).unwrap_or(named.len());
        let after_arguments = named.rsplit(')').next().unwrap_or_default();
        let default = after_arguments.split_once('=').map(|(_, value)| value);
        let constraints_end = named.len() - default.map_or(0, |value| value.len() + 1);
        let constraints = named.get(name_end..constraints_end).unwrap_or_default();
        Self {
            constraints: constraints.trim_end_matches('?').to_owned(),
            name: named[..name_end].to_owned(),
            is_optional: named.ends_with('?') || default == Some(""),
            is_catch_all: inside.starts_with('*'),
            default: default.filter(|it| !it.is_empty()).map(str::to_owned),
        }
    }

    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }
}

impl Template {
    /// A query string is no part of the path, and is left out.
    pub fn parse(text: &str) -> Self {
        let mut segments = vec![Vec::new()];
        let (mut piece, mut depth) = (String::new(), 0_usize);
        for letter in text.trim_start_matches('~').chars().chain(['?']) {
            let last = segments.len() - 1;
            match (letter, depth) {
                ('{' | '/' | '?', 0) => {
                    if !piece.is_empty() {
                        segments[last].push(Part::Text(std::mem::take(&mut piece)));
                    }
                    match letter {
                        '{' => depth = 1,
                        '/' => segments.push(Vec::new()),
                        _ => break,
                    }
                }
                ('}', 1) => {
                    segments[last].push(Part::Parameter(Parameter::parse(&piece)));
                    piece.clear();
                    depth = 0;
                }
                _ => {
                    depth += usize::from(letter == '{');
                    depth = depth.saturating_sub(usize::from(letter == '}'));
                    piece.push(letter);
                }
            }
        }
        segments.retain(|segment| !segment.is_empty());
        Self { segments }
    }

    pub fn parameters(&self) -> impl Iterator<Item = &Parameter> {
        self.segments.iter().flatten().filter_map(|it| match it {
            Part::Parameter(parameter) => Some(parameter),
            Part::Text(_) => None,
        })
    }

    pub fn parameters_mut(&mut self) -> impl Iterator<Item = &mut Parameter> {
        let parts = self.segments.iter_mut().flatten();
        parts.filter_map(|part| match part {
            Part::Parameter(parameter) => Some(parameter),
            Part::Text(_) => None,
        })
    }

    pub fn parameter(&self, name: &str) -> Option<&Parameter> {
        self.parameters().find(|parameter| parameter.is(name))
    }

    /// Puts a value in the place of a parameter.
    pub fn fill(&mut self, name: &str, value: &str) {
        for part in self.segments.iter_mut().flatten() {
            if matches!(part, Part::Parameter(parameter) if parameter.is(name)) {
                *part = Part::Text(value.to_owned());
            }
        }
    }

    /// Removes the optional parameters at the end, up to one that is wanted.
    pub fn drop_optional(&mut self, is_wanted: impl Fn(&Parameter) -> bool) {
        let is_spare = |segment: &mut Vec<Part>| {
            sole_parameter(segment).is_some_and(|it| it.is_optional && !is_wanted(it))
        };
        while self.segments.pop_if(is_spare).is_some() {}
    }

    /// With parameters as `{name}` and `{name?}`. Only those at the end can be left out of a URL.
    pub fn path(&self) -> String {
        let is_optional = |segment: &Vec<Part>| {
            sole_parameter(segment).is_some_and(|it| it.is_optional || it.default.is_some())
        };
        let last_required = self.segments.iter().rposition(|it| !is_optional(it));
        let mut path = String::new();
        for (index, segment) in self.segments.iter().enumerate() {
            path.push('/');
            for part in segment {
                match part {
                    Part::Text(text) => path.push_str(text),
                    Part::Parameter(parameter) => {
                        let is_marked = parameter.is_optional && Some(index) >= last_required;
                        let mark = if is_marked { "?" } else { "" };
                        let _ = write!(path, "{{{}{mark}}}", parameter.name);
                    }
                }
            }
        }
        path
    }
}

fn sole_parameter(segment: &[Part]) -> Option<&Parameter> {
    match segment {
        [Part::Parameter(parameter)] => Some(parameter),
        _ => None,
    }
}

/// A template below a prefix, unless it starts at the root with `~/`.
pub fn join(prefix: &str, template: &str) -> String {
    match template.strip_prefix("~/") {
        Some(absolute) => absolute.to_owned(),
        None => format!(
            "{}/{}",
            prefix.trim_end_matches('/'),
            template.trim_start_matches('/')
        ),
    }
}

pub fn path_of(template: &str) -> String {
    Template::parse(template).path()
}
