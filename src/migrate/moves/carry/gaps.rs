//! Which members are gaps, and the edits that make them compile.

use super::choice::Choice;
use super::survey::{Slot, Survey, library_name};
use super::{Edit, Item, remove_attributes};
use crate::base::{Map, Span};
use crate::ir::{Body, ExprId, FieldKind, MethodKind, Modifiers, Primitive};
use crate::resolve::{FieldId, MethodId, Ty};
use crate::translate::Target;
use crate::translate::comments::dedented;
use crate::translate::tree::Type;
use crate::upgrade::indent_at;

/// The offset of the cause, and the reason.
pub type Gaps = Map<Item, (u32, String)>;

pub fn find(choice: &Choice) -> Gaps {
    let slots = Vec::from_iter(
        (choice.surveys.values().flat_map(|survey| &survey.slots))
            .filter(|slot| choice.items.contains(&slot.item)),
    );
    let mut gaps = Gaps::from_iter(
        slots
            .iter()
            .filter_map(|slot| Some((slot.item, slot.obstacles.first()?.clone()))),
    );
    // A field that is a gap has no value, so that its class still loads. Its readers must not run on that.
    loop {
        let inherit = |slot: &&Slot| {
            let owner = Item::Type(slot.item.owner());
            let is_method = matches!(slot.item, Item::Method(_));
            let fields = slot.needs.iter().filter(|it| matches!(it, Item::Field(_)));
            let (_, reason) = is_method
                .then_some(&owner)
                .into_iter()
                .chain(fields)
                .find_map(|it| gaps.get(it))?;
            let is_new = !slot.code.is_empty() && !gaps.contains_key(&slot.item);
            is_new.then(|| (slot.item, (slot.span.start, reason.clone())))
        };
        let more = Vec::from_iter(slots.iter().filter_map(inherit));
        if more.is_empty() {
            return gaps;
        }
        gaps.extend(more);
    }
}

pub fn placeholder_name(target: Target, name: &str) -> String {
    match target.placeholder(name) {
        Type::Named(name, _) => format!("{}.{}", name.namespace, name.path),
        _ => name.to_owned(),
    }
}

pub struct Mender<'m, 'r, 'c> {
    pub choice: &'m Choice<'r, 'c>,
    pub survey: &'m Survey<'c>,
    pub slot: &'m Slot<'c>,
}

impl Mender<'_, '_, '_> {
    pub fn edits(&self, gap: Option<&str>) -> Vec<Edit> {
        let (slot, target) = (self.slot, self.choice.original.target);
        let mut edits = remove_attributes(
            self.survey.file.text,
            slot.lacking_attributes.iter().map(|it| it.range()),
        );
        edits.extend(
            slot.placeholders
                .iter()
                .map(|it| Edit::replace(it.span.range(), placeholder_name(target, &it.name))),
        );
        match (slot.item, gap) {
            (Item::Method(method), Some(reason)) => edits.extend(self.method(method, reason)),
            (Item::Field(field), Some(reason)) => edits.extend(self.field(field, reason)),
            _ => {}
        }
        edits.extend(self.without_override());
        edits
    }

    fn is_java(&self) -> bool {
        self.choice.original.target == Target::Java
    }

    fn lacks(&self, ty: &Ty) -> bool {
        library_name(self.choice.original, ty)
            .is_some_and(|name| self.choice.rules.lacks(&self.survey.file, &name).is_some())
    }

    /// A placeholder has nothing to override.
    fn without_override(&self) -> Option<Edit> {
        let (code, text) = (self.choice.original.code, self.survey.file.text);
        let program = code.program;
        let (method, name_offset) = match self.slot.item {
            Item::Method(method) if program.method(method).kind == MethodKind::Ordinary => {
                (method, program.method(method).ident.offset)
            }
            Item::Field(field) => {
                let decl = program.field(field);
                (
                    field.accessor(decl.getter.or(decl.setter)?),
                    decl.ident.offset,
                )
            }
            _ => return None,
        };
        let ancestors = program.ancestors(method.owner);
        // In C# only a class's member is overridden, and the platform's classes have interfaces that are gone.
        let is_lost = match (self.is_java(), program.method(method).explicit_interface) {
            (true, _) => ancestors.types.iter().any(|ty| self.lacks(ty)),
            (false, Some(written)) => {
                let span = self.survey.file.part.home.unit.type_refs[written].span;
                (self.slot.placeholders.iter()).any(|it| span.contains(it.span.start))
            }
            (false, None) => {
                let mut classes = ancestors.types[..ancestors.class_count].iter();
                let nearest = classes.find(|ty| library_name(self.choice.original, ty).is_some());
                nearest.is_some_and(|ty| self.lacks(ty))
            }
        };
        is_lost.then_some(())?;
        if code.overridden(method, method.owner)[1..]
            .iter()
            .any(|it| program.is_source(it.owner))
        {
            return None;
        }
        if program.method(method).explicit_interface.is_some() {
            return Some(Edit::remove(text, self.slot.span.range()));
        }
        let (word, instead) = if self.is_java() {
            ("@Override", "")
        } else {
            ("override ", "virtual ")
        };
        let start = self.slot.span.range().start;
        let start = start + text.get(start..name_offset as usize)?.rfind(word)?;
        let is_sealed = program.modifiers(method.owner).contains(Modifiers::FINAL);
        Some(match instead {
            _ if instead.is_empty() || is_sealed => Edit::remove(text, start..start + word.len()),
            _ => Edit::replace(start..start + word.len(), instead),
        })
    }

    fn untranslated(&self) -> String {
        let root = if self.is_java() { "" } else { "global::" };
        format!(
            "{root}{}.Untranslated",
            self.choice.original.target.support_namespace()
        )
    }

    fn comment(&self, span: Span, reason: &str, indent: &str) -> String {
        let original = dedented(self.survey.file.part.text(span)).into_iter();
        let lines = original.map(|line| format!("{indent}// {line}").trim_end().to_owned() + "\n");
        format!(
            "{indent}// Not translated: {reason}. The original:\n{}",
            String::from_iter(lines)
        )
    }

    fn method(&self, method: MethodId, reason: &str) -> Vec<Edit> {
        let (file, program) = (&self.survey.file, self.choice.original.code.program);
        let (decl, unit) = (program.method(method), &file.part.home.unit);
        let (Some(body), Some(&span)) = (decl.body, self.slot.code.first()) else {
            return Vec::new();
        };
        let outer = indent_at(file.text, decl.span.range().start);
        let indent = format!(
            "{outer}{}",
            if outer.contains('\t') { "\t" } else { "    " }
        );
        // An annotation that is dropped may be a guard, so whoever fills the gap must see it.
        let shown = if self.slot.lacking_attributes.is_empty() {
            span
        } else {
            decl.span
        };
        let comment = self.comment(shown, reason, &indent);
        let throw = format!("throw new {}({reason:?})", self.untranslated());
        let mut edits = decl
            .chained
            .map_or(Vec::new(), |call| self.arguments(call, reason));
        let text = match body {
            Body::Expression(_) => format!("\n{comment}{indent}{throw}"),
            Body::Block(_) => {
                let mut first = String::new();
                if let Some(call) = decl.chained.filter(|_| self.is_java()) {
                    let call = unit.exprs[call].span;
                    let within = |edit: Edit| {
                        let start = call.range().start;
                        Edit::replace(edit.range.start - start..edit.range.end - start, edit.text)
                    };
                    let own = Vec::from_iter(edits.drain(..).map(within));
                    let call = super::splice::Spliced::new(file.part.text(call), &own).text;
                    first = format!("{indent}{};\n", call.trim_end_matches(';'));
                }
                // Java refuses an initialiser that cannot complete.
                let guard = if decl.kind == MethodKind::Initializer {
                    "if (true) "
                } else {
                    ""
                };
                format!("{{\n{first}{comment}{indent}{guard}{throw};\n{outer}}}")
            }
        };
        edits.push(Edit::replace(span.range(), text));
        edits
    }

    /// Of a call that must stay: a constructor's chained one, or an enum constant's.
    fn arguments(&self, call: ExprId, reason: &str) -> Vec<Edit> {
        let (code, file) = (self.choice.original.code, &self.survey.file);
        let call = code.expression(file.number, self.slot.item.owner(), None, call);
        let spans = Vec::from_iter(
            call.arguments()
                .map(|it| call.unit().exprs[it.id].span.range()),
        );
        let (Some(first), Some(last)) = (spans.first(), spans.last()) else {
            return Vec::new();
        };
        let Some(target) = call.target().filter(|it| !self.lacks(&Ty::plain(it.owner))) else {
            return vec![Edit::replace(first.start..last.end, "")];
        };
        let values = Vec::from_iter(
            code.signature(target)
                .0
                .iter()
                .map(|ty| self.throwing(ty, reason)),
        );
        vec![Edit::replace(first.start..last.end, values.join(", "))]
    }

    fn throwing(&self, ty: &Ty, reason: &str) -> String {
        let original = self.choice.original;
        let program = original.code.program;
        let name = match library_name(original, ty) {
            Some(name) if self.lacks(ty) => placeholder_name(original.target, &name),
            _ if self.is_java() => program.display(&program.erase(ty)),
            _ => program.display(ty),
        };
        match self.is_java() {
            true if name.starts_with("java.") || matches!(ty, Ty::Primitive(_)) => {
                format!("({name}) {}.value({reason:?})", self.untranslated())
            }
            // The rules may have renamed the type.
            true => format!("{}.value({reason:?})", self.untranslated()),
            false => format!("{}.Value<{name}>({reason:?})", self.untranslated()),
        }
    }

    fn field(&self, field: FieldId, reason: &str) -> Vec<Edit> {
        let (program, text) = (self.choice.original.code.program, self.survey.file.text);
        let decl = program.field(field);
        let Some((value, &span)) = decl.initializer.zip(self.slot.code.first()) else {
            return Vec::new();
        };
        if decl.kind == FieldKind::EnumConstant {
            return self.arguments(value, reason);
        }
        let nothing = match program.field_type(field) {
            ty if decl.kind == FieldKind::Property && !self.lacks(ty) => &self.throwing(ty, reason),
            _ if !self.is_java() => "default",
            Ty::Primitive(Primitive::Bool) => "false",
            Ty::Primitive(_) => "0",
            _ => "null",
        };
        let indent = indent_at(text, decl.span.range().start);
        let comment = self.comment(span, reason, indent).trim_start().to_owned() + indent;
        vec![
            Edit::insert(decl.span.range().start, comment),
            Edit::replace(span.range(), nothing),
        ]
    }
}
