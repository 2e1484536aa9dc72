//! AspectJ's pointcut expressions. A designator that is not understood matches nothing.

use std::sync::LazyLock;

use regex::Regex;

use crate::base::{last_name, one_line};
use crate::frameworks::wiring::reader::{Reader, decapitalized};
use crate::ir::Modifiers;
use crate::resolve::{Declaration, MethodId, Ty, TypeId};

/// How many designators and brackets an expression may have, its named parts included.
const MAX_TERMS: usize = 200;

/// Named pointcuts: the name, the method that declares it, and the expression.
pub type Definitions = Vec<(String, Option<MethodId>, String)>;

static SIGNATURE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(.*?)\s*(?:([\w.*+$]*[\w*+.])\.)?([\w*]+)\s*\(([^()]*)\)[^()]*$")
        .expect("a valid pattern")
});

pub enum Pointcut {
    All(Vec<Self>),
    Any(Vec<Self>),
    Not(Box<Self>),
    /// The class or any of its supertypes, as the flag says.
    Type(Regex, bool),
    /// A type that declares the method.
    DeclaredIn(Regex),
    Name(Regex),
    Bean(Regex),
    Public,
    ParameterCount(usize),
    MethodMarked(String),
    TypeMarked(String),
}

/// A class that each pointcut is tried on.
pub struct Candidate {
    types: Vec<(TypeId, String)>,
    methods: Vec<MethodId>,
}

impl Candidate {
    pub fn new(reader: &Reader, class: TypeId) -> Self {
        let code = reader.code;
        let ancestors = code.supertypes(&Ty::plain(class));
        let named = |id| (id, code.program.type_name(id));
        Self {
            types: ancestors.iter().filter_map(Ty::id).map(named).collect(),
            methods: code.methods(class),
        }
    }
}

fn pattern(glob: &str) -> Option<Regex> {
    let escaped = regex::escape(glob.trim_end_matches('+'));
    let body = escaped
        .replace(r"\.\.", r"\.(?:[\w$]+\.)*")
        .replace(r"\*", r"[\w$]*");
    // A name with no package is one that the aspect's own package or imports supply.
    let start = if glob.contains('.') && !glob.starts_with("*..") {
        "^"
    } else {
        r"(?:^|\.)"
    };
    Regex::new(&format!("{start}{body}$")).ok()
}

struct Parser<'p, 'c> {
    reader: &'p Reader<'c>,
    definitions: &'p Definitions,
    terms: usize,
}

/// Splits at an operator outside brackets.
fn split<'t>(text: &'t str, operators: [&str; 2]) -> Vec<&'t str> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0);
    for (index, letter) in text.char_indices() {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        let found = operators.iter().find(|it| text[index..].starts_with(**it));
        if let Some(operator) = found.filter(|_| depth == 0 && index >= start) {
            parts.push(&text[start..index]);
            start = index + operator.len();
        }
    }
    parts.push(&text[start..]);
    parts
}

impl Parser<'_, '_> {
    fn expression(&mut self, text: &str, within: MethodId) -> Pointcut {
        let text = one_line(text);
        let mut term = |text: &str| {
            self.term(text.trim(), within)
                .unwrap_or(Pointcut::Any(Vec::new()))
        };
        let all = |text| {
            Pointcut::All(
                split(text, ["&&", " and "])
                    .into_iter()
                    .map(&mut term)
                    .collect(),
            )
        };
        Pointcut::Any(split(&text, ["||", " or "]).into_iter().map(all).collect())
    }

    fn term(&mut self, text: &str, within: MethodId) -> Option<Pointcut> {
        self.terms = self.terms.checked_sub(1)?;
        if let Some(rest) = text.strip_prefix('!').or(text.strip_prefix("not ")) {
            return Some(Pointcut::Not(Box::new(self.term(rest.trim(), within)?)));
        }
        let (designator, inside) = text.strip_suffix(')')?.split_once('(')?;
        let inside = inside.trim();
        Some(match designator.trim() {
            "" => self.expression(inside, within),
            "execution" | "call" => execution(inside)?,
            "within" => match inside.strip_prefix('@') {
                Some(marked) => Pointcut::TypeMarked(last_name(marked.split(' ').next()?).into()),
                None => Pointcut::Type(pattern(inside)?, inside.ends_with('+')),
            },
            "this" | "target" => Pointcut::Type(pattern(&self.type_name(inside, within))?, true),
            "bean" => Pointcut::Bean(pattern(inside)?),
            "@annotation" => {
                Pointcut::MethodMarked(last_name(&self.type_name(inside, within)).into())
            }
            "@within" | "@target" => {
                Pointcut::TypeMarked(last_name(&self.type_name(inside, within)).into())
            }
            "args" => Pointcut::All(parameter_count(inside).into_iter().collect()),
            name => {
                let namesakes = self.definitions.iter().filter(|it| it.0 == last_name(name));
                let is_elsewhere =
                    |it: &Option<MethodId>| it.is_some_and(|it| it.owner != within.owner);
                let (_, method, text) =
                    namesakes.min_by_key(|it| is_elsewhere(&it.1) != name.contains('.'))?;
                self.expression(text, method.unwrap_or(within))
            }
        })
    }

    /// A parameter of the advice stands for its type.
    fn type_name(&self, written: &str, within: MethodId) -> String {
        let reader = self.reader;
        let count = reader.code.program.method(within).parameters.len();
        let mut parameters = (0..count).map(|index| Declaration::Parameter(within, index));
        let bound = parameters.find(|&it| reader.name_of(it) == written);
        bound
            .map_or(written, |it| reader.simple_name(&reader.type_of(it)))
            .to_owned()
    }
}

fn parameter_count(list: &str) -> Option<Pointcut> {
    let parameters = list.split(',').map(str::trim).filter(|it| !it.is_empty());
    (!parameters.clone().any(|it| it == "..")).then(|| Pointcut::ParameterCount(parameters.count()))
}

fn execution(signature: &str) -> Option<Pointcut> {
    let parts = SIGNATURE.captures(signature)?;
    let mut tests = Vec::new();
    if let Some(owner) = parts.get(2).map(|it| it.as_str()).filter(|it| *it != "*") {
        tests.push(match owner {
            _ if owner.ends_with('.') => Pointcut::DeclaredIn(pattern(&format!("{owner}.*"))?),
            _ if owner.ends_with('+') => Pointcut::Type(pattern(owner)?, true),
            _ => Pointcut::DeclaredIn(pattern(owner)?),
        });
    }
    tests.push(Pointcut::Name(pattern(&parts[3])?));
    tests.extend(parameter_count(&parts[4]));
    for word in parts[1].split(' ') {
        tests.extend((word == "public").then_some(Pointcut::Public));
        tests.extend(
            word.strip_prefix('@')
                .map(|it| Pointcut::MethodMarked(last_name(it).into())),
        );
    }
    Some(Pointcut::All(tests))
}

impl Pointcut {
    pub fn parse(reader: &Reader, text: &str, advice: MethodId, definitions: &Definitions) -> Self {
        Parser {
            reader,
            definitions,
            terms: MAX_TERMS,
        }
        .expression(text, advice)
    }

    pub fn methods_in(&self, reader: &Reader, class: &Candidate) -> Vec<MethodId> {
        let mut methods = class.methods.clone();
        methods.retain(|&method| self.matches(reader, &class.types, method));
        methods
    }

    /// `types` are the class and then its supertypes, with their names.
    fn matches(&self, reader: &Reader, types: &[(TypeId, String)], method: MethodId) -> bool {
        let (class, decl) = (types[0].0, reader.code.program.method(method));
        match self {
            Self::All(tests) => tests.iter().all(|it| it.matches(reader, types, method)),
            Self::Any(tests) => tests.iter().any(|it| it.matches(reader, types, method)),
            Self::Not(test) => !test.matches(reader, types, method),
            Self::Type(name, or_supertype) => (types.iter())
                .any(|(id, it)| (*or_supertype || *id == method.owner) && name.is_match(it)),
            Self::DeclaredIn(name) => types.iter().any(|(id, it)| {
                name.is_match(it)
                    && reader
                        .code
                        .overridden(method, class)
                        .iter()
                        .any(|it| it.owner == *id)
            }),
            Self::Name(name) => name.is_match(&decl.ident.name),
            Self::Bean(name) => name.is_match(&decapitalized(reader.name_of(class.into()))),
            Self::Public => decl.modifiers.contains(Modifiers::PUBLIC),
            Self::ParameterCount(count) => decl.parameters.len() == *count,
            Self::MethodMarked(name) => reader.marked(method, &[name]).is_some(),
            Self::TypeMarked(name) => [class, method.owner]
                .iter()
                .any(|&it| reader.marked(it, &[name]).is_some()),
        }
    }
}
