//! Why a method may run although no chain leads to it.

use memchr::memchr3_iter;
use rayon::prelude::*;

use super::ChainInput;
use crate::base::{Set, has_suffix};
use crate::config::Document;
use crate::ir::{ExprKind, Literal, MethodKind, Modifiers};
use crate::resolve::{Code, MethodId, Program, Ty};
use crate::source::{FileKind, Origin};

/// Annotations that speak only to a compiler or a reader.
const INERT_ANNOTATIONS: &[&str] = &[
    "DebuggerStepThrough",
    "Deprecated",
    "NonNull",
    "Nonnull",
    "NotNull",
    "Nullable",
    "Obsolete",
    "Override",
    "SafeVarargs",
    "Serializable",
    "SuppressMessage",
    "SuppressWarnings",
    "Transactional",
];

pub struct Doubts<'a> {
    code: &'a Code<'a>,
    /// Of the names of the methods in question, those found in each place.
    in_configuration: Set<&'a str>,
    in_literals: Set<&'a str>,
}

impl<'a> Doubts<'a> {
    pub fn new(input: &ChainInput<'a>, methods: impl Iterator<Item = MethodId>) -> Self {
        let (context, program) = (input.context, input.context.code.program);
        let wanted: Set<&str> = methods.map(|method| name_of(program, method)).collect();
        let is_wanted = |word: &&str| wanted.contains(word);
        let mut in_configuration: Set<_> = (context.documents.0.par_iter())
            .filter(|document| !wanted.is_empty() && may_name_code(document))
            .flat_map_iter(|document| words(&document.text).filter(is_wanted))
            .collect();
        let is_template = |kind| matches!(kind, FileKind::Unanalysed("FreeMarker" | "Velocity"));
        let templates = context
            .tree
            .iter()
            .filter(|(_, file)| is_template(file.kind));
        for text in templates.filter_map(|(id, _)| context.tree.read_text(id, None).ok()) {
            in_configuration.extend(words(&text).filter_map(|word| wanted.get(word)));
        }
        let sources = program.sources().par_iter();
        let in_literals = (sources.filter(|home| !context.is_test(home.file())))
            .flat_map_iter(|home| {
                let texts = home
                    .unit
                    .exprs
                    .items()
                    .iter()
                    .filter_map(|expr| match &expr.kind {
                        ExprKind::Literal(Literal::String(text)) => text.split(',').next(),
                        _ => None,
                    });
                let names = texts.filter(|text| !text.contains(' '));
                names
                    .filter_map(|name| name.rsplit(['.', '$', '+']).next())
                    .filter(is_wanted)
            })
            .collect();
        Self {
            code: context.code,
            in_configuration,
            in_literals,
        }
    }

    pub fn about(&self, method: MethodId) -> Option<&'static str> {
        let (code, program) = (self.code, self.code.program);
        let decl = program.method(method);
        let name = name_of(program, method);
        let is_private = decl.modifiers.contains(Modifiers::PRIVATE);
        let mut annotations = code.annotations(method);
        if matches!(decl.kind, MethodKind::Constructor | MethodKind::Initializer) {
            annotations.extend(code.annotations(method.owner));
        }
        let is_annotated = annotations
            .iter()
            .any(|it| !INERT_ANNOTATIONS.contains(&it.simple_name()));
        [
            (
                self.overrides_library(method),
                "it overrides a library's method",
            ),
            (is_annotated, "a framework may act on its annotation"),
            (
                self.in_configuration.contains(name),
                "it is named in configuration or a page",
            ),
            (
                self.in_literals.contains(name),
                "it is named in a string, so reflection may call it",
            ),
            (
                !is_private && is_property(program, method),
                "it is a property, so reflection may call it",
            ),
        ]
        .into_iter()
        .find_map(|(applies, doubt)| applies.then_some(doubt))
    }

    fn overrides_library(&self, method: MethodId) -> bool {
        let (code, program) = (self.code, self.code.program);
        let decl = program.method(method);
        if decl.kind == MethodKind::Destructor {
            return true;
        }
        if decl.kind == MethodKind::Constructor
            || decl.explicit_interface.is_none()
                && decl
                    .modifiers
                    .intersects(Modifiers::STATIC | Modifiers::PRIVATE)
        {
            return false;
        }
        match &code.overridden(method, method.owner)[1..] {
            // What it overrides can only be in a library that is missing.
            [] => code
                .supertypes(&Ty::plain(method.owner))
                .iter()
                .any(Ty::is_opaque),
            overridden => overridden.iter().any(|it| !program.is_source(it.owner)),
        }
    }
}

/// Data, translations and tests are most of a tree's text, and start nothing.
fn may_name_code(document: &Document) -> bool {
    const MAX_BYTES: usize = 256 << 10;
    let name = document.name();
    let is_configuration = match document.kind {
        FileKind::Sql => false,
        FileKind::Json => name.to_ascii_lowercase().contains("settings"),
        FileKind::Properties => !name.split(['_', '.']).skip(1).any(|part| part.len() == 2),
        _ => !has_suffix(name, &[".resx"]),
    };
    is_configuration && document.origin == Origin::Own && document.text.len() <= MAX_BYTES
}

/// A constructor goes by the name of its class.
fn name_of(program: &Program, method: MethodId) -> &'static str {
    let decl = program.method(method);
    match decl.kind {
        MethodKind::Constructor => program.info(method.owner).name.as_str(),
        _ => decl.ident.name.as_str(),
    }
}

/// The words that stand where code is named: before a quote, a tag, a parenthesis, a brace or a
/// line's end. Those in the middle of prose do not.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let bytes = text.as_bytes();
    let ends = memchr3_iter(b'"', b'<', b'\n', bytes).chain(memchr3_iter(b'\'', b'(', b'}', bytes));
    ends.filter_map(move |end| {
        let before = text[..end].trim_end_matches('\r');
        let start =
            before.trim_end_matches(|letter: char| letter.is_alphanumeric() || letter == '_');
        Some(&before[start.len()..]).filter(|word| !word.is_empty())
    })
}

/// Serializers, mappers and pages reach these by name.
fn is_property(program: &Program, method: MethodId) -> bool {
    let decl = program.method(method);
    let follows = |prefix, parameters| {
        let rest = decl.ident.name.strip_prefix(prefix);
        rest.is_some_and(|rest: &str| rest.starts_with(char::is_uppercase))
            && decl.parameters.len() == parameters
    };
    !program.is_static(method)
        && (decl.kind == MethodKind::Accessor
            || follows("get", 0)
            || follows("is", 0)
            || follows("set", 1))
}
