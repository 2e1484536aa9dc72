//! .NET assemblies: an index of the visible types, and each one read in place when it is asked for.

mod attributes;
mod declaration;
mod image;
mod members;
mod schema;
mod tables;
mod types;

use std::fs::File;

use anyhow::{Context, Result};
use memmap2::Mmap;

use super::LibraryType;
use super::bytes::{self, Budget};
use super::signature::{MAX_NESTING, Signatures, TypeSignature};
use crate::base::{Language, Map, Name};
use attributes::Attributes;
use declaration::TypeRows;
use schema::{Column, METHOD, TYPE_DEF};
use tables::{Layout, Metadata, Row};

pub struct Assembly {
    file: Mmap,
    layout: Layout,
    name: Name,
    version: [u32; 4],
    types: Vec<LibraryType>,
    /// One for each of `types`.
    rows: Vec<TypeRows>,
}

pub fn open_assembly(file: File) -> Result<Assembly> {
    let file = bytes::map(file)?;
    let layout = Layout::parse(&file)?;
    let budget = Budget::new(layout.metadata_length().saturating_mul(8));
    let metadata = Metadata::new(&file, &layout, budget);
    let name = metadata.text(Column::ASSEMBLY_NAME, 1);
    let name = name.context("it is a module with no assembly manifest")?;
    let version = Column::ASSEMBLY_VERSION.map(|part| metadata.number(part, 1).unwrap_or(0));
    let (types, rows) = index(&metadata).context("its table of types is broken")?;
    Ok(Assembly {
        name: name.into(),
        version,
        types,
        rows,
        layout,
        file,
    })
}

impl Assembly {
    /// As a project's `Reference` names it, such as `System.Web.Mvc`.
    pub fn name(&self) -> Name {
        self.name
    }

    /// Four numbers with dots between them.
    pub fn version(&self) -> String {
        self.version.map(|part| part.to_string()).join(".")
    }
}

impl Signatures for Assembly {
    fn source_language(&self) -> Language {
        Language::CSharp
    }

    fn assembly_name(&self) -> Option<Name> {
        Some(self.name)
    }

    fn index(&self) -> &[LibraryType] {
        &self.types
    }

    fn signature(&self, index: usize) -> Option<TypeSignature> {
        let metadata = Metadata::new(&self.file, &self.layout, Budget::for_one_type());
        let arity = self.types.get(index)?.arity;
        declaration::read(&metadata, self.rows[index], arity.into())
    }
}

fn index(metadata: &Metadata) -> Option<(Vec<LibraryType>, Vec<TypeRows>)> {
    let by_owner = |owner: Column| -> Map<u32, u32> {
        let rows = metadata.rows(owner.0);
        rows.filter_map(|row| Some((metadata.number(owner, row)?, row)))
            .collect()
    };
    let property_maps = by_owner(Column::PROPERTIES_OWNER);
    let event_maps = by_owner(Column::EVENTS_OWNER);
    let variable_count = |row| metadata.owned_by(Column::GENERIC_OWNER, Row(TYPE_DEF, row));

    let mut visible: Vec<_> = (metadata.rows(TYPE_DEF))
        .filter_map(|row| Some((visible_depth(metadata, row)?, row)))
        .collect();
    visible.sort_unstable();
    let mut places = Map::default();
    let (mut types, mut rows) = (Vec::<LibraryType>::new(), Vec::new());
    for (_, row) in visible {
        let (namespace, name) = types::type_name(metadata, Row(TYPE_DEF, row))?;
        let mut entry = LibraryType {
            namespace: namespace.into(),
            name: types::split_arity(name).0.into(),
            arity: 0,
            outer: None,
            extension_methods: extension_methods(metadata, row)?,
        };
        let mut arity = variable_count(row)?.len();
        if let Some(outer_row) = types::enclosing_type(metadata, row) {
            let outer: u32 = *places.get(&outer_row)?;
            entry.namespace = types[outer as usize].namespace;
            entry.outer = Some(outer);
            arity = arity.saturating_sub(variable_count(outer_row)?.len());
        }
        entry.arity = arity.try_into().ok()?;
        places.insert(row, types.len() as u32);
        types.push(entry);
        rows.push(TypeRows {
            type_def: row,
            property_map: property_maps.get(&row).copied(),
            event_map: event_maps.get(&row).copied(),
        });
    }
    (!metadata.budget.is_spent()).then_some((types, rows))
}

/// How many types are around this one, if other assemblies can name it.
fn visible_depth(metadata: &Metadata, mut row: u32) -> Option<usize> {
    for depth in 0..MAX_NESTING {
        declaration::access(metadata, row)?;
        if members::is_generated(metadata.text(Column::TYPE_NAME, row)?) {
            return None;
        }
        match types::enclosing_type(metadata, row) {
            Some(outer) => row = outer,
            None => return Some(depth),
        }
    }
    None
}

fn extension_methods(metadata: &Metadata, type_def: u32) -> Option<Box<[Name]>> {
    const SEALED: u32 = 0x100;
    let is_marked = |owner| Attributes::of(metadata, owner).map(|it| it.marks_extension());
    let mut names = Vec::new();
    if metadata.number(Column::TYPE_FLAGS, type_def)? & SEALED != 0
        && is_marked(Row(TYPE_DEF, type_def))?
    {
        for method in metadata.run(Column::TYPE_METHODS, type_def)? {
            let access = members::access(metadata.number(Column::METHOD_FLAGS, method)?);
            if access.is_some() && is_marked(Row(METHOD, method))? {
                names.push(metadata.text(Column::METHOD_NAME, method)?);
            }
        }
    }
    names.sort_unstable();
    names.dedup();
    Some(names.into_iter().map(Name::from).collect())
}
