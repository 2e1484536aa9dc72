//! What each member of one file needs, and what keeps it from moving.

use std::collections::BTreeSet;

use super::{Changes, File, Item, Original, Rules};
use crate::base::{Map, Name, Span};
use crate::ir::{Attribute, Body, Modifiers, Nesting, TypeRefKind};
use crate::resolve::{Binding, Callee, FieldId, Reference, Target, Ty, TypeId};
use crate::rules::{Locations, Source};

/// A written type or member. Local and anonymous classes are part of the member around them.
pub struct Slot<'c> {
    pub item: Item,
    pub span: Span,
    /// A method's body and chained call, or a field's initialiser.
    pub code: Vec<Span>,
    pub attributes: Vec<&'c Attribute>,
    pub needs: Vec<Item>,
    /// Of calls that the resolver could not bind.
    pub called_names: Vec<Name>,
    /// With whether it is used in `code`.
    pub library_types: BTreeSet<(String, bool)>,
    /// Offsets and reasons.
    pub obstacles: Vec<(u32, String)>,
    pub lacking_attributes: Vec<Span>,
    pub placeholders: Vec<Placeholder>,
}

/// A lacking type in a signature.
pub struct Placeholder {
    pub span: Span,
    pub name: String,
    pub is_interface: bool,
    pub is_thrown: bool,
}

pub struct Survey<'c> {
    pub file: File<'c>,
    pub changes: Changes,
    pub slots: Vec<Slot<'c>>,
}

impl<'c> Survey<'c> {
    /// `None` for a unit that has no text, such as the usings that a project implies.
    pub fn new(original: Original<'c>, rules: &dyn Rules, number: usize) -> Option<Self> {
        let home = &original.code.program.sources()[number];
        let source = original.input.sources.get(&home.file())?;
        let analysis = original.code.analysis(number);
        let file = File {
            number,
            part: super::Part {
                home,
                analysis,
                source,
            },
            text: &source.text,
            names: Source::new(original.code, number).written_names(),
        };
        let changes = rules.changes(&file);
        let mut surveyor = Surveyor {
            original,
            rules,
            file: &file,
            changes: &changes,
            slots: slots(&file),
            lacking: Map::default(),
        };
        surveyor.run();
        let slots = surveyor.slots;
        Some(Self {
            file,
            changes,
            slots,
        })
    }

    pub fn slot(&self, item: Item) -> Option<&Slot<'c>> {
        self.slots.iter().find(|slot| slot.item == item)
    }

    pub fn slot_at(&self, offset: u32) -> Option<&Slot<'c>> {
        Some(&self.slots[innermost(&self.slots, offset)?])
    }
}

impl Slot<'_> {
    pub fn runs(&self, offset: u32) -> bool {
        self.code.iter().any(|span| span.contains(offset))
    }
}

/// The fields of one declaration share a span, and so do a property and its `=>` getter.
fn innermost(slots: &[Slot], offset: u32) -> Option<usize> {
    let around = slots
        .iter()
        .enumerate()
        .filter(|(_, slot)| slot.span.contains(offset));
    let found = around.min_by_key(|(_, slot)| (slot.span.range().len(), !slot.runs(offset)));
    found.map(|(index, _)| index)
}

fn slots<'c>(file: &File<'c>) -> Vec<Slot<'c>> {
    let (home, unit) = (file.part.home, &file.part.home.unit);
    let mut slots = Vec::new();
    let mut add = |item, span, code, attributes| {
        slots.push(Slot {
            item,
            span,
            code,
            attributes,
            needs: Vec::new(),
            called_names: Vec::new(),
            library_types: BTreeSet::new(),
            obstacles: Vec::new(),
            lacking_attributes: Vec::new(),
            placeholders: Vec::new(),
        });
    };
    for (id, decl) in unit.types.iter() {
        let mut around = std::iter::successors(Some(decl), |it| Some(&unit.types[it.outer?]));
        if decl.modifiers.contains(Modifiers::SYNTHETIC)
            || around.any(|it| !matches!(it.nesting, Nesting::TopLevel | Nesting::Member))
        {
            continue;
        }
        add(
            Item::Type(home.type_id(id)),
            decl.span,
            Vec::new(),
            Vec::from_iter(&decl.attributes),
        );
        let any_method = home.method_id(id, crate::base::Id::FIRST);
        for &field in &decl.fields {
            let written = &unit.fields[field];
            if !written.modifiers.contains(Modifiers::SYNTHETIC) {
                let item = Item::Field(FieldId {
                    owner: any_method.owner,
                    part: any_method.part,
                    decl: field,
                });
                let code = Vec::from_iter(written.initializer.map(|it| unit.exprs[it].span));
                add(
                    item,
                    written.span,
                    code,
                    Vec::from_iter(&written.attributes),
                );
            }
        }
        for &method in &decl.methods {
            let written = &unit.methods[method];
            if !written.modifiers.contains(Modifiers::SYNTHETIC) {
                let body = written.body.map(|body| match body {
                    Body::Block(block) => unit.stmts[block].span,
                    Body::Expression(value) => unit.exprs[value].span,
                });
                let code = body
                    .into_iter()
                    .chain(written.chained.map(|it| unit.exprs[it].span));
                let of_parameters = written.parameters.iter().flat_map(|it| &it.attributes);
                let attributes = written.attributes.iter().chain(of_parameters).collect();
                add(
                    Item::Method(home.method_id(id, method)),
                    written.span,
                    code.collect(),
                    attributes,
                );
            }
        }
    }
    slots
}

/// Why a class of the tree can have no instance on the target: it extends a class that lacks.
pub fn lacking_base(
    original: Original,
    rules: &dyn Rules,
    file: &File,
    id: TypeId,
) -> Option<String> {
    let ancestors = original.code.program.ancestors(id);
    let mut classes = ancestors.types[..ancestors.class_count].iter();
    let name = classes.find_map(|ty| library_name(original, ty))?;
    let is_interface =
        original.target == crate::translate::Target::CSharp && reads_as_interface(&name);
    rules.lacks(file, &name).filter(|_| !is_interface)
}

pub fn library_name(original: Original, ty: &Ty) -> Option<String> {
    let program = original.code.program;
    match ty {
        Ty::Named(id, _) if !program.is_source(*id) => Some(program.type_name(*id)),
        Ty::Missing(name, _) => Some(name.to_string()),
        _ => None,
    }
}

/// C# writes a base class and an interface alike, so only the name tells a missing one.
fn reads_as_interface(name: &str) -> bool {
    let simple = crate::upgrade::simple_name(name);
    simple
        .strip_prefix('I')
        .is_some_and(|rest| rest.starts_with(char::is_uppercase))
}

struct Surveyor<'s, 'c> {
    original: Original<'c>,
    rules: &'s dyn Rules,
    file: &'s File<'c>,
    changes: &'s Changes,
    slots: Vec<Slot<'c>>,
    lacking: Map<String, Option<String>>,
}

impl Surveyor<'_, '_> {
    fn run(&mut self) {
        let (file, changes) = (self.file, self.changes);
        self.written_names();
        for reference in &file.part.analysis.references {
            self.reference(reference);
        }
        for (id, expr) in file.part.home.unit.exprs.iter() {
            if file.part.analysis.binding_of(id) != Binding::Type
                && let Some(slot) = self.unedited(expr.span)
            {
                self.value(slot, expr.span.start, file.part.analysis.type_of(id));
            }
        }
        let broken = file
            .part
            .source
            .first_error
            .map(|at| (at, "the file has a syntax error".to_owned()));
        for (offset, reason) in changes.gaps.iter().cloned().chain(broken) {
            if let Some(slot) = innermost(&self.slots, offset) {
                self.slots[slot].obstacles.insert(0, (offset, reason));
            }
        }
        for &(offset, item) in &changes.needs {
            if let Some(slot) = innermost(&self.slots, offset) {
                self.slots[slot].needs.push(item);
            }
        }
        for slot in &mut self.slots {
            if let Item::Type(id) = slot.item
                && let Some(reason) = lacking_base(self.original, self.rules, file, id)
            {
                slot.obstacles.insert(0, (slot.span.start, reason));
            }
        }
    }

    /// The slot around a span that no edit replaces.
    fn unedited(&self, span: Span) -> Option<usize> {
        let covers = |edit: &super::Edit| {
            edit.range.contains(&span.range().start) && span.range().end <= edit.range.end
        };
        innermost(&self.slots, span.start).filter(|_| !self.changes.edits.iter().any(covers))
    }

    /// Whether the type lacks.
    fn library_type(&mut self, slot: usize, offset: u32, name: &str) -> bool {
        if !self.lacking.contains_key(name) {
            self.lacking
                .insert(name.to_owned(), self.rules.lacks(self.file, name));
        }
        let Some(reason) = self.lacking[name].clone() else {
            let slot = &mut self.slots[slot];
            slot.library_types
                .insert((name.to_owned(), slot.runs(offset)));
            return false;
        };
        self.obstacle(slot, offset, reason);
        true
    }

    fn obstacle(&mut self, slot: usize, offset: u32, reason: String) {
        let slot = &mut self.slots[slot];
        let attribute = slot.attributes.iter().find(|it| it.span.contains(offset));
        slot.lacking_attributes.extend(attribute.map(|it| it.span));
        if attribute.is_some() || slot.runs(offset) {
            slot.obstacles.push((offset, reason));
        }
    }

    fn written_names(&mut self) {
        let unit = &self.file.part.home.unit;
        for name in &self.file.names {
            let Some(slot) = self.unedited(name.span) else {
                continue;
            };
            let start = name.span.start;
            if let Some(id) = name.source_type {
                self.slots[slot].needs.push(Item::Type(id));
            } else if self.library_type(slot, start, &name.full_name)
                && !self.slots[slot].runs(start)
            {
                let with_arguments = (unit.type_refs.items().iter())
                    .filter(|it| {
                        it.span.start == start && matches!(it.kind, TypeRefKind::Named { .. })
                    })
                    .map(|it| it.span)
                    .max_by_key(|span| span.end);
                let is_base = name
                    .locations
                    .intersects(Locations::INHERITANCE | Locations::IMPLEMENTS_TYPE);
                let is_interface = match (self.slots[slot].item, self.original.target) {
                    (_, crate::translate::Target::CSharp) => reads_as_interface(&name.full_name),
                    (Item::Type(id), _) if is_base => {
                        let decl = self.original.code.program.part(id, 0).1;
                        !decl.extends_first_base
                            || !unit.type_refs[decl.bases[0]].span.contains(start)
                    }
                    _ => false,
                };
                self.slots[slot].placeholders.push(Placeholder {
                    span: with_arguments.unwrap_or(name.span),
                    name: name.full_name.clone(),
                    is_interface,
                    is_thrown: name
                        .locations
                        .contains(Locations::THROWS_METHOD_DECLARATION)
                        || name.full_name.ends_with("Exception"),
                });
            }
        }
    }

    fn value(&mut self, slot: usize, offset: u32, ty: &Ty) {
        if let Some(name) = library_name(self.original, ty) {
            self.library_type(slot, offset, &name);
        } else if let Some(id) = ty.id()
            && let Some(reason) = lacking_base(self.original, self.rules, self.file, id)
        {
            self.obstacle(slot, offset, reason);
        }
        for part in ty.parts() {
            self.value(slot, offset, part);
        }
    }

    fn reference(&mut self, reference: &Reference) {
        let (program, offset) = (self.original.code.program, reference.offset);
        let Some(slot) = self.unedited(Span {
            start: offset,
            end: offset + 1,
        }) else {
            return;
        };
        let (owner, member) = match &reference.target {
            Target::Type(id) | Target::AnonymousClass(id) => {
                if program.is_source(*id) {
                    self.slots[slot].needs.push(Item::Type(*id));
                }
                return;
            }
            Target::Field(field) if program.is_source(field.owner) => {
                return self.slots[slot].needs.push(Item::Field(*field));
            }
            Target::Field(field) => (
                program.type_name(field.owner),
                program.field(*field).ident.name,
            ),
            Target::Call(Callee::Bound { method, .. } | Callee::Likely(method)) => {
                if program.is_source(method.owner) {
                    return self.slots[slot].needs.push(Item::Method(*method));
                }
                (
                    program.type_name(method.owner),
                    program.method(*method).ident.name,
                )
            }
            Target::Call(
                Callee::Placeholder { owner, name } | Callee::Inherited { owner, name },
            ) => (owner.to_string(), *name),
            Target::Call(Callee::Unknown { name, .. }) => {
                return self.slots[slot].called_names.push(*name);
            }
        };
        if !self.library_type(slot, offset, &owner)
            && let Some(reason) = self.rules.lacks_member(&owner, &member)
        {
            self.obstacle(slot, offset, reason);
        }
    }
}
