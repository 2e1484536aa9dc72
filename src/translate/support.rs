//! The support library, cut down to the classes and methods that the translated code uses.

mod java_calls;

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;

use super::print::Printed;
use super::tree::TypeName;
use super::{Mappings, Target};
use crate::base::{Map, Set};

pub struct Class<'m> {
    pub name: &'m str,
    pub text: String,
    /// Only tests need it.
    pub is_test: bool,
}

impl Class<'_> {
    /// What its imports name.
    pub fn imports(&self) -> impl Iterator<Item = &str> {
        let imported = self
            .text
            .lines()
            .filter_map(|line| line.strip_prefix("import ").or(line.strip_prefix("using ")));
        imported.map(|name| name.trim_start_matches("static ").trim_end_matches(';'))
    }
}

/// A run of lines in a support file.
struct Piece<'m> {
    text: &'m str,
    /// The method that it declares, if that may be dropped.
    method: Option<&'m str>,
}

/// `mentions` are the types that main code and tests name.
pub fn used_by<'m>(
    mappings: &'m Mappings,
    printed: &[Printed],
    mentions: &[BTreeSet<TypeName>; 2],
    target: Target,
) -> Vec<Class<'m>> {
    let roots = |side: usize| {
        let named = mentions[side]
            .iter()
            .filter(|name| name.namespace == target.support_namespace());
        named.map(|name| name.outermost())
    };
    let mut used: Set<&str> = (printed
        .par_iter()
        .map(|file| Set::from_iter(words(&file.text))))
    .reduce(Set::default, |mut all, more| {
        all.extend(more);
        all
    });
    let mut classes: BTreeMap<&str, Vec<Piece>> = BTreeMap::new();
    let mut waiting: Map<&str, Vec<&str>> = Map::default();
    let mut pending: Vec<&str> = roots(0).chain(roots(1)).collect();
    let mut extensions = extensions_in(mappings, target);
    let mut called: Set<&str> = Set::default();
    while let Some(text) = pending.pop().or_else(|| {
        let is_reached = |extension: &Extension| {
            called.contains(extension.name)
                && extension.receiver.is_none_or(|name| used.contains(name))
        };
        Some(
            extensions
                .swap_remove(extensions.iter().position(is_reached)?)
                .class,
        )
    }) {
        called.extend(members_named(text));
        for word in words(text) {
            if used.insert(word) {
                pending.extend(waiting.remove(word).unwrap_or_default());
            }

            let Some((name, source)) = mappings
                .support
                .get_key_value(word)
                .filter(|_| !classes.contains_key(word))
            else {
                continue;
            };
            let pieces = pieces(source, target);
            for piece in &pieces {
                match piece.method.filter(|method| !used.contains(method)) {
                    Some(method) => waiting.entry(method).or_default().push(piece.text),
                    None => pending.push(piece.text),
                }
            }
            classes.insert(name, pieces);
        }
    }
    for pieces in classes.values_mut() {
        pieces.retain(|piece| piece.method.is_none_or(|method| used.contains(method)));
    }
    if target == Target::Java {
        java_calls::keep_called(&mut classes, printed, roots(0).chain(roots(1)));
    }
    let texts: BTreeMap<&str, String> = (classes.into_iter())
        .map(|(name, pieces)| {
            let kept = pieces.iter();
            (
                name,
                tidied(&kept.map(|piece| piece.text).collect::<String>()),
            )
        })
        .collect();
    let extensions = extensions_in(mappings, target);
    let (mut for_main, mut pending) = (Set::default(), Vec::from_iter(roots(0)));
    while let Some(name) = pending.pop() {
        if let Some(text) = texts.get(name).filter(|_| !for_main.contains(name)) {
            for_main.insert(name.to_owned());
            pending.extend(words(text));
            let called = Set::from_iter(members_named(text));
            pending.extend(
                (extensions
                    .iter()
                    .filter(|extension| called.contains(extension.name)))
                .map(|extension| extension.class),
            );
        }
    }
    texts
        .into_iter()
        .map(|(name, text)| Class {
            name,
            text,
            is_test: !for_main.contains(name),
        })
        .collect()
}

/// A C# extension method, which support code calls without naming its class.
struct Extension<'m> {
    class: &'m str,
    name: &'m str,
    /// A type that code must name somewhere to have a receiver for it.
    receiver: Option<&'m str>,
}

fn extensions_in(mappings: &Mappings, target: Target) -> Vec<Extension<'_>> {
    const IMPLIED: [&str; 5] = ["IEnumerable", "ICollection", "IList", "Exception", "object"];
    let classes = mappings.support.iter().filter(|_| target == Target::CSharp);
    let lines = classes.flat_map(|(class, source)| source.lines().map(move |line| (class, line)));
    lines
        .filter_map(|(class, line)| {
            let receiver = words(line.split_once("(this ")?.1).next()?;
            Some(Extension {
                class,
                name: optional_method(line, target)?,
                receiver: Some(receiver).filter(|name| name.len() > 1 && !IMPLIED.contains(name)),
            })
        })
        .collect()
}

/// The names that follow a dot.
fn members_named(text: &str) -> impl Iterator<Item = &str> {
    (text.lines().filter(|line| !is_comment(line)))
        .flat_map(|line| line.split('.').skip(1))
        .filter_map(|rest| {
            rest.split(|letter: char| !letter.is_ascii_alphanumeric())
                .next()
        })
}

/// A comment's star stands one column in, unlike that of a product which goes on in the next line.
fn is_comment(line: &str) -> bool {
    let code = line.trim_start();
    let is_set_in = (line.len() - code.len()) % 2 == 1;
    ["//", "/*", "*/"].iter().any(|mark| code.starts_with(mark))
        || is_set_in && code.starts_with("* ")
}

/// The names in code, outside comment lines and Java's imports.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let code = text
        .lines()
        .filter(|line| !is_comment(line) && !line.starts_with("import java"));
    code.flat_map(|line| {
        line.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_')
    })
    .filter(|word| !word.is_empty())
    // C# names an attribute without its suffix.
    .map(|word| {
        if word == "JavaName" {
            "JavaNameAttribute"
        } else {
            word
        }
    })
}

/// Splits before each member of the top-level type, and before its closing brace.
fn pieces(source: &str, target: Target) -> Vec<Piece<'_>> {
    let mut starts = vec![0];
    let (mut offset, mut previous) = (0, "");
    for line in source.split_inclusive('\n') {
        let is_member = line
            .strip_prefix("    ")
            .is_some_and(|rest| !rest.starts_with([' ', '{', '}']));
        let follows_break = previous.trim().is_empty() || !previous.starts_with(' ');
        if is_member && follows_break || line.starts_with('}') {
            starts.push(offset);
        }
        (offset, previous) = (offset + line.len(), line);
    }
    let ends = starts.iter().skip(1).copied().chain([source.len()]);
    let texts = starts
        .iter()
        .zip(ends)
        .map(|(&start, end)| &source[start..end]);
    texts
        .map(|text| Piece {
            text,
            method: optional_method(text, target),
        })
        .collect()
}

fn optional_method(member: &str, target: Target) -> Option<&str> {
    let mut declarations = member.lines().filter(|line| {
        line.strip_prefix("    ").is_some_and(|rest| {
            rest.starts_with(|first: char| first.is_alphabetic() || first == '<')
        })
    });
    let (head, rest) = declarations
        .next()
        .filter(|_| declarations.next().is_none())?
        .split_once('(')?;
    let has_word = |wanted: &str| head.split(' ').any(|word| word == wanted);
    let is_optional = match target {
        Target::Java => !member.contains("    @Override") && !rest.ends_with(';'),
        Target::CSharp => has_word("static") && !has_word("operator"),
    };
    let is_type = ["class", "record", "enum", "interface", "struct"]
        .into_iter()
        .any(has_word);
    let without_generics = head
        .strip_suffix('>')
        .and_then(|_| head.rsplit_once('<'))
        .map_or(head, |(start, _)| start);
    let (before, name) = without_generics.trim().rsplit_once(' ')?;
    let is_constructor = matches!(before, "public" | "private" | "protected" | "static")
        || target == Target::Java && name.starts_with(char::is_uppercase);
    (is_optional
        && !is_type
        && !is_constructor
        && !head.contains('=')
        && !head.ends_with([' ', '<']))
    .then_some(name)
}

/// Without the imports and empty lines that dropped methods leave.
fn tidied(text: &str) -> String {
    let used = Set::from_iter(words(text));
    let is_needed = |line: &&str| {
        !line.starts_with("import java")
            || line
                .rsplit('.')
                .next()
                .is_some_and(|name| name == "*;" || used.contains(name.trim_end_matches(';')))
    };
    let mut kept: Vec<&str> = text.lines().filter(is_needed).collect();
    // Above the namespace, a `using` would lose to a class of the client's that has no package.
    if let Some(at @ 2..) = kept.iter().position(|line| line.starts_with("namespace ")) {
        kept[..at + 2].rotate_right(2);
    }
    kept.join("\n")
        .replace("\n\n\n", "\n\n")
        .replace("\n\n}", "\n}")
        + "\n"
}
