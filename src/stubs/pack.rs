//! Chooses the public API of several libraries, and of several versions of one, for a bundle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result};

use super::signature::{Class, Method, Signatures, Type, TypeSignature};
use super::{LibraryType, bundle, open_assembly, open_jar};
use crate::base::{Language, Name, Set};
use crate::ir::{MethodKind, Modifiers};

const VISIBLE: Modifiers = Modifiers::PUBLIC.union(Modifiers::PROTECTED);

/// A namespace, then each name and arity from the outermost type inwards. It sorts by text.
type Key = (Name, Vec<(Name, u8)>);

#[derive(Default)]
pub struct Packer {
    language: Option<Language>,
    types: BTreeMap<Key, Candidate>,
}

struct Candidate {
    entry: LibraryType,
    signature: TypeSignature,
    /// Visible and in a chosen namespace. Others are packed only as bases of these.
    is_wanted: bool,
}

impl Packer {
    /// Adds a jar or DLL. A type that is already there gains only the members that it lacks.
    pub fn add(&mut self, path: &Path, wants_namespace: impl Fn(&str) -> bool) -> Result<()> {
        let file = File::open(path)?;
        let library: Box<dyn Signatures> = if path.extension() == Some("jar".as_ref()) {
            Box::new(open_jar(file)?)
        } else {
            Box::new(open_assembly(file)?)
        };
        self.language = Some(library.source_language());

        let mut seen: Vec<(Key, bool)> = Vec::new();
        let mut older_versions = Vec::new();
        for (index, entry) in library.index().iter().enumerate() {
            let (mut key, is_in_wanted) = match entry.outer {
                Some(outer) => seen[outer as usize].clone(),
                None => (
                    (entry.namespace, Vec::new()),
                    wants_namespace(&entry.namespace),
                ),
            };
            key.1.push((entry.name, entry.arity));
            let signature = library.signature(index);
            let mut signature = signature.with_context(|| format!("{} is broken", entry.name))?;
            (signature.methods).retain(|it| it.modifiers.intersects(VISIBLE));
            (signature.fields).retain(|it| it.modifiers.intersects(VISIBLE));
            let is_wanted = is_in_wanted && signature.modifiers.intersects(VISIBLE);
            seen.push((key.clone(), is_wanted));

            match self.types.get_mut(&key) {
                Some(newer) if newer.is_wanted && is_wanted => {
                    // Two assemblies may each declare a static class of one name.
                    let names =
                        [&newer.entry, entry].map(|it| it.extension_methods.iter().copied());
                    let names: BTreeSet<_> = names.into_iter().flatten().collect();
                    newer.entry.extension_methods = names.into_iter().collect();
                    older_versions.push((key, signature));
                }
                Some(_) if !is_wanted => {}
                _ => {
                    let candidate = Candidate {
                        entry: entry.clone(),
                        signature,
                        is_wanted,
                    };
                    self.types.insert(key, candidate);
                }
            }
        }
        // Bases go first, so that a dropped method comes back only where it was first declared.
        older_versions.sort_by_cached_key(|(key, _)| self.lineage(key).len());
        for (key, older) in older_versions {
            self.restore_dropped_members(&key, older);
        }
        Ok(())
    }

    /// The bytes of the bundle, which depend only on what was added and in which order.
    pub fn finish(&self) -> Result<Vec<u8>> {
        let mut places = BTreeMap::new();
        for (key, _) in self.types.iter().filter(|(_, it)| it.is_wanted) {
            for (namespace, path) in self.lineage(key) {
                for depth in 1..=path.len() {
                    places.insert((*namespace, path[..depth].to_vec()), 0);
                }
            }
        }
        for (index, place) in places.values_mut().enumerate() {
            *place = index as u32;
        }
        let (mut types, mut signatures) = (Vec::new(), Vec::new());
        for key @ (namespace, path) in places.keys() {
            let candidate = &self.types[key];
            let outer = (*namespace, path[..path.len() - 1].to_vec());
            types.push(LibraryType {
                outer: places.get(&outer).copied(),
                ..candidate.entry.clone()
            });
            signatures.push(&candidate.signature);
        }
        let language = self.language.context("no library was given")?;
        bundle::write(language, types, &signatures)
    }

    /// A type and all of its bases that are known.
    fn lineage<'a>(&'a self, key: &'a Key) -> Vec<&'a Key> {
        let mut lineage = vec![key];
        let mut next = 0;
        while let Some(&key) = lineage.get(next) {
            for base in &self.types[key].signature.bases {
                if let Type::Class(class) = base
                    && let Some((base, _)) = self.types.get_key_value(&self.key(class))
                    && !lineage.contains(&base)
                {
                    lineage.push(base);
                }
            }
            next += 1;
        }
        lineage
    }

    fn key(&self, class: &Class) -> Key {
        let segment = |(name, arguments): &(Name, Vec<Type>)| match self.language {
            Some(Language::CSharp) => (*name, arguments.len() as u8),
            _ => (*name, 0),
        };
        (
            class.namespace,
            class.segments.iter().map(segment).collect(),
        )
    }

    /// Legacy code calls what later versions removed, such as `JdbcTemplate.queryForInt`.
    ///
    /// A method counts as removed only if nothing of its name and arity is declared or inherited,
    /// so that it never competes with its own newer form. The assemblies of .NET are of one version,
    /// so there each overload counts.
    fn restore_dropped_members(&mut self, key: &Key, mut older: TypeSignature) {
        let newer = &self.types[key].signature;
        let variables = |it: &TypeSignature| -> Vec<Name> {
            it.type_parameters.iter().map(|it| it.name).collect()
        };
        if !older.type_parameters.is_empty() && variables(&older) != variables(newer) {
            return;
        }
        let tells_types = self.language == Some(Language::CSharp);
        let shape = |method: &Method| {
            let types = method.parameters.iter();
            let types = types.map(|it| tells_types.then(|| it.ty.clone()));
            (method.name, Vec::from_iter(types))
        };
        let (mut shapes, mut fields) = (Vec::new(), Set::default());
        for ancestor in self.lineage(key) {
            let signature = &self.types[ancestor].signature;
            let reaches = |it: &&Method| ancestor == key || it.kind != MethodKind::Constructor;
            shapes.extend(signature.methods.iter().filter(reaches).map(shape));
            fields.extend(signature.fields.iter().map(|field| field.name));
        }
        older.methods.retain(|it| !shapes.contains(&shape(it)));
        older.fields.retain(|it| !fields.contains(&it.name));
        for method in &mut older.methods {
            // A second abstract method would stop an interface from taking lambdas.
            method.modifiers -= Modifiers::ABSTRACT;
        }
        if let Some(newer) = self.types.get_mut(key) {
            newer.signature.methods.append(&mut older.methods);
            newer.signature.fields.append(&mut older.fields);
        }
    }
}
