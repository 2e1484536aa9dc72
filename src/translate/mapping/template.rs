//! An entry's template, read when it is first needed, and checked.

use super::Mappings;
use super::entry::Entry;
use super::file::Section;
use super::parser::Parser;
use super::reader::{Parsed, Reader};
use crate::translate::tree::{Expr, Fragment, Type};

impl Mappings {
    /// Expressions, or for `[adds]` text with types in it.
    pub(super) fn template<'m>(
        &self,
        section: &Section,
        entry: &'m Entry,
    ) -> &'m Parsed<Vec<Fragment>> {
        entry.template.get_or_init(|| {
            let parser = Parser {
                mappings: self,
                file: &self.files[section.file],
            };
            let reader = &mut Reader::new(&entry.text);
            if entry.keys[0].name == "[adds]" {
                return parser.fragments(reader);
            }
            if entry.keys[0].name == "[type]"
                || entry.keys[0].name == "[base]" && entry.text != "none"
            {
                let mut trial = *reader;
                if let Ok(ty) = parser.ty(&mut trial, true)
                    && trial.ahead().is_empty()
                {
                    return Ok(vec![Fragment::Code(ty.into())]);
                }
            }
            let mut values = Vec::new();
            while !reader.eat("none") && (values.is_empty() || reader.eat(",")) {
                values.push(Fragment::Code(parser.expression(reader)?));
            }
            if reader.ahead().is_empty() {
                Ok(values)
            } else {
                reader.expected("the end")
            }
        })
    }

    pub(super) fn check(&self, section: &Section, entry: &Entry) -> Parsed<()> {
        if entry.text.starts_with("gap ") || entry.keys[0].name.starts_with("override ") {
            return Ok(());
        }
        let fragments = self.template(section, entry).as_ref()?;
        let is_known = |name: &str| {
            entry
                .keys
                .iter()
                .all(|key| match (name.parse::<usize>(), &key.parameters) {
                    _ if key.name == "@" || key.name.starts_with('[') => true,
                    (Ok(position), Some(patterns)) => {
                        position < patterns.len()
                            || matches!(patterns.last(), Some((_, super::pattern::Pattern::Rest)))
                    }
                    _ => {
                        ["this", "This", "Return"].contains(&name)
                            || section
                                .variables
                                .iter()
                                .chain(&key.variables)
                                .any(|known| known == name)
                    }
                })
        };
        let mut unknown = None;
        for fragment in fragments {
            let Fragment::Code(code) = fragment else {
                continue;
            };
            code.any(&mut |part| {
                let written = match part {
                    Expr::Name(name) => name.as_str(),
                    Expr::Type(Type::Word(name)) => name.as_str(),
                    _ => "",
                };
                unknown = placeholder(written)
                    .map(|(name, _)| name.to_owned())
                    .filter(|name| !is_known(name))
                    .or(unknown.take());
                false
            });
        }
        unknown.map_or(Ok(()), |name| {
            Err(format!(
                "${name} is no parameter or type variable of this entry"
            ))
        })
    }
}

/// The name and form of `$name:form`.
pub fn placeholder(written: &str) -> Option<(&str, &str)> {
    let text = written.strip_prefix('$')?;
    Some(text.split_once(':').unwrap_or((text, "")))
}
