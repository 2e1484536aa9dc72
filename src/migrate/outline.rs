//! The declarations of a source file, under keys that outlast edits to their bodies.

use crate::base::one_line;
use crate::base::{Language, Map, Span};
use crate::ir::{
    Body, FieldDecl, MethodDecl, MethodKind, Modifiers, Nesting, Passing, TypeDecl, TypeRefId,
    TypeRefKind, Unit,
};
use crate::syntax;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Type,
    Method,
    /// Also a property.
    Field,
}

pub struct Declaration {
    /// `Order.Line.total(int, String)`.
    pub key: String,
    pub kind: Kind,
    /// All before the body, annotations included, on one line.
    pub signature: String,
    pub is_private: bool,
    pub is_annotated: bool,
    pub span: Span,
    pub lines: [u32; 2],
    /// The replacements that make it compile and do nothing.
    pub idling: Vec<(Span, String)>,
}

pub struct Outline {
    pub text: String,
    pub declarations: Vec<Declaration>,
    pub imports: Vec<Span>,
    pub has_errors: bool,
}

impl Outline {
    pub fn new(content: &[u8], language: Language) -> Self {
        let text = encoding_rs::UTF_8.decode(content).0.into_owned();
        let lowered = syntax::lower(&text, language).ok();
        let has_errors = lowered
            .as_ref()
            .is_none_or(|it| it.first_error_line.is_some());
        let unit = lowered.map_or(Unit::new(language), |it| it.unit);
        let imports = unit.scopes.items().iter().flat_map(|scope| &scope.imports);
        Self {
            declarations: Reader {
                unit: &unit,
                text: &text,
            }
            .declarations(),
            imports: imports.map(|import| import.span).collect(),
            has_errors,
            text,
        }
    }

    pub fn get(&self, key: &str) -> Option<&Declaration> {
        self.declarations.iter().find(|it| it.key == key)
    }

    pub fn members(&self) -> impl Iterator<Item = &Declaration> {
        self.declarations.iter().filter(|it| it.kind != Kind::Type)
    }

    pub fn code(&self, declaration: &Declaration) -> &str {
        &self.text[declaration.span.range()]
    }

    /// The same for any layout and line ends. A type's is that of its signature.
    pub fn digest(&self, declaration: &Declaration) -> u32 {
        crc32fast::hash(
            match declaration.kind {
                Kind::Type => declaration.signature.clone(),
                _ => one_line(self.code(declaration)),
            }
            .as_bytes(),
        )
    }

    /// The spans must not overlap.
    pub fn with(&self, mut replacements: Vec<(Span, String)>) -> String {
        replacements.sort_by_key(|(span, _)| std::cmp::Reverse(span.start));
        let mut text = self.text.clone();
        for (span, replacement) in replacements {
            text.replace_range(span.range(), &replacement);
        }
        text
    }
}

struct Reader<'u> {
    unit: &'u Unit,
    text: &'u str,
}

impl Reader<'_> {
    fn declarations(&self) -> Vec<Declaration> {
        let is_written = |modifiers: Modifiers| !modifiers.contains(Modifiers::SYNTHETIC);
        let mut all = Vec::new();
        for ty in self.unit.types.items() {
            let Some(owner) = self.name(ty) else { continue };
            let body = self.text[ty.ident.offset as usize..ty.span.end as usize].find('{');
            let end = body.map_or(ty.span.end, |at| ty.ident.offset + at as u32);
            all.push(Declaration {
                is_annotated: !ty.attributes.is_empty(),
                ..self.declaration(owner.clone(), Kind::Type, ty.span, end, ty.modifiers)
            });
            let methods = (ty
                .methods
                .iter()
                .filter(|&&id| Some(id) != ty.primary_constructor))
            .map(|&id| &self.unit.methods[id])
            .filter(|it| is_written(it.modifiers) && it.variant_of.is_none())
            .filter(|it| it.kind != MethodKind::Accessor);
            all.extend(methods.map(|method| self.method(&owner, method)));
            let fields = (ty.fields.iter().map(|&id| &self.unit.fields[id]))
                .filter(|it| is_written(it.modifiers) && it.variant_of.is_none());
            all.extend(fields.map(|field| self.field(&owner, field)));
        }
        all.sort_by_key(|it| it.span.start);
        let mut seen: Map<String, usize> = Map::default();
        for declaration in &mut all {
            let count = seen.entry(declaration.key.clone()).or_default();
            *count += 1;
            if *count > 1 {
                declaration.key += &format!("#{count}");
            }
        }
        all
    }

    /// `None` inside a body.
    fn name(&self, ty: &TypeDecl) -> Option<String> {
        match (ty.nesting, ty.outer) {
            (Nesting::TopLevel, _) => Some(ty.ident.name.to_string()),
            (Nesting::Member, Some(outer)) => Some(format!(
                "{}.{}",
                self.name(&self.unit.types[outer])?,
                ty.ident.name
            )),
            _ => None,
        }
    }

    fn declaration(
        &self,
        key: String,
        kind: Kind,
        span: Span,
        signature_end: u32,
        modifiers: Modifiers,
    ) -> Declaration {
        let signature = self.text.get(span.start as usize..signature_end as usize);
        let signature = signature
            .unwrap_or_default()
            .trim_end()
            .trim_end_matches(['=', '>', ';']);
        Declaration {
            key,
            kind,
            signature: one_line(signature),
            is_private: modifiers.contains(Modifiers::PRIVATE),
            is_annotated: false,
            span,
            lines: [span.start, span.end.saturating_sub(1)].map(|at| self.unit.lines.line(at)),
            idling: Vec::new(),
        }
    }

    fn method(&self, owner: &str, method: &MethodDecl) -> Declaration {
        let types = (method
            .parameters
            .iter()
            .filter_map(|it| self.unit.locals[it.local].ty))
        .map(|ty| one_line(self.type_text(ty)));
        let key = format!(
            "{owner}.{}({})",
            method.ident.name,
            Vec::from_iter(types).join(", ")
        );
        let chained = method.chained.map(|call| self.unit.exprs[call].span);
        let starts = self
            .body_span(method)
            .into_iter()
            .chain(chained)
            .map(|it| it.start);
        let end = starts.min().unwrap_or(method.span.end);
        Declaration {
            is_annotated: !method.attributes.is_empty(),
            idling: self.idle_body(method).into_iter().collect(),
            ..self.declaration(key, Kind::Method, method.span, end, method.modifiers)
        }
    }

    fn field(&self, owner: &str, field: &FieldDecl) -> Declaration {
        let name = field.ident.name;
        let accessors = [field.getter, field.setter].into_iter().flatten();
        let initializer = (field.initializer).map(|value| {
            (
                self.unit.exprs[value].span,
                self.nothing(field.ty).to_owned(),
            )
        });
        let end = (field.ident.offset + name.len() as u32).min(field.span.end);
        Declaration {
            is_annotated: !field.attributes.is_empty(),
            idling: (accessors.filter_map(|id| self.idle_body(&self.unit.methods[id])))
                .chain(initializer)
                .collect(),
            ..self.declaration(
                format!("{owner}.{name}"),
                Kind::Field,
                field.span,
                end,
                field.modifiers,
            )
        }
    }

    fn type_text(&self, ty: TypeRefId) -> &str {
        self.text
            .get(self.unit.type_refs[ty].span.range())
            .unwrap_or_default()
    }

    fn body_span(&self, method: &MethodDecl) -> Option<Span> {
        Some(match method.body? {
            Body::Block(block) => self.unit.stmts[block].span,
            Body::Expression(value) => self.unit.exprs[value].span,
        })
    }

    fn nothing(&self, ty: TypeRefId) -> &'static str {
        match (self.unit.language, &self.unit.type_refs[ty].kind) {
            (Language::CSharp, _) => "default",
            (_, TypeRefKind::Primitive(_)) if self.type_text(ty) == "boolean" => "false",
            (_, TypeRefKind::Primitive(_)) => "0",
            _ => "null",
        }
    }

    fn idle_body(&self, method: &MethodDecl) -> Option<(Span, String)> {
        let mut span = self.body_span(method)?;
        let is_async = method.modifiers.contains(Modifiers::ASYNC);
        let returns = method
            .returns
            .filter(|&ty| !is_async || self.type_text(ty).contains('<'));
        let outputs = (method
            .parameters
            .iter()
            .filter(|it| it.passing == Passing::Out))
        .map(|it| format!("{} = default; ", self.unit.locals[it.local].ident.name));
        let result = returns.map(|ty| format!("return {}; ", self.nothing(ty)));
        let chained = (method
            .chained
            .filter(|_| self.unit.language == Language::Java))
        .map(|call| {
            format!(
                "{}; ",
                self.text[self.unit.exprs[call].span.range()].trim_end_matches(';')
            )
        });
        if let Some(Body::Expression(_)) = method.body {
            span.start = self.text[..span.start as usize].rfind("=>")? as u32;
            span.end += self.text[span.end as usize..].find(';')? as u32 + 1;
            // `int Total => …;` has no accessor to hold a block.
            if method.kind == MethodKind::Accessor && returns.is_some() {
                return Some((span, "=> default;".to_owned()));
            }
        }
        let statements = String::from_iter(chained.into_iter().chain(outputs).chain(result));
        Some((span, format!("{{ {statements}}}")))
    }
}
