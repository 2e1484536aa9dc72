//! Which types are imported, and which must be written in full.

use std::collections::BTreeSet;

use crate::base::{Map, Name, Set};
use crate::stubs::{self, Bundle, Library};
use crate::translate::tree::{File, Member, MemberKind, TypeName};
use crate::translate::{Mappings, Target};

/// The top-level types that code could name by accident.
pub struct Declared {
    types: Set<TypeName>,
    /// Each by its parent and last segment.
    namespaces: Set<TypeName>,
}

impl Declared {
    pub fn new(files: &[File], mappings: &Mappings, target: Target) -> Self {
        let mut types: Set<_> = (files.iter())
            .map(|file| TypeName::new(&file.namespace, &file.declaration.name))
            .collect();
        let mut namespaces = Set::default();
        if target == Target::CSharp {
            types.extend(
                (mappings.support.keys())
                    .map(|name| TypeName::new(target.support_namespace(), name)),
            );
            let platform = stubs::bundled(Bundle::NetCore);
            let top_level = platform.types().iter().filter(|ty| ty.outer.is_none());
            types.extend(top_level.map(|ty| TypeName {
                namespace: ty.namespace,
                path: ty.name,
            }));
            for namespace in files
                .iter()
                .flat_map(|file| namespaces_around(file.namespace.as_str()))
            {
                let (parent, last) = namespace.rsplit_once('.').unwrap_or(("", namespace));
                namespaces.insert(TypeName::new(parent, last));
            }
        }
        Self { types, namespaces }
    }
}

/// Innermost first, ending with the unnamed one.
fn namespaces_around(namespace: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(namespace), |inner| {
        (!inner.is_empty()).then(|| inner.rsplit_once('.').map_or("", |(outer, _)| outer))
    })
}

/// The types whose simple names would mean something else in this file.
pub fn clashing(
    file: &File,
    mentions: &Set<TypeName>,
    values_named: &Set<TypeName>,
    declared: &Declared,
    target: Target,
) -> Set<TypeName> {
    let (mut types, mut values) = (
        Set::from_iter(file.reserved.iter().map(Name::as_str)),
        Set::default(),
    );
    collect_names(&file.declaration, &mut types, &mut values, target);
    let visible: Vec<Name> = match target {
        Target::Java => vec![file.namespace],
        Target::CSharp => namespaces_around(&file.namespace).map(Name::from).collect(),
    };
    let imported = Set::from_iter(mentions.iter().map(|name| name.namespace));
    let own = TypeName::new(&file.namespace, &file.declaration.name);
    let mut holders: Map<Name, TypeName> = Map::from_iter([(own.path, own)]);
    let mut ordered = Vec::from_iter(mentions.iter().copied());
    ordered.sort_by_key(|name| (name.namespace != file.namespace, *name));
    ordered.retain(|&name| {
        let within = |namespace| TypeName { namespace, ..name };
        let mut nearer = visible
            .iter()
            .take_while(|&&namespace| namespace != name.namespace)
            .map(|&namespace| within(namespace));
        let is_rival = |&namespace: &Name| {
            namespace != name.namespace && declared.types.contains(&within(namespace))
        };
        let is_hidden = match target {
            Target::Java => {
                name.namespace == "java.lang" && nearer.any(|other| declared.types.contains(&other))
            }
            Target::CSharp => {
                nearer.any(|other| {
                    declared.types.contains(&other) || declared.namespaces.contains(&other)
                }) || !visible.contains(&name.namespace) && imported.iter().any(is_rival)
            }
        };
        is_hidden
            || types.contains(name.path.as_str())
            || values_named.contains(&name) && values.contains(name.path.as_str())
            || *holders.entry(name.path).or_insert(name) != name
    });
    ordered.into_iter().collect()
}

pub fn member_names(file: &File) -> Set<&str> {
    let mut values = Set::from_iter(file.reserved.iter().map(Name::as_str));
    collect_names(
        &file.declaration,
        &mut Set::default(),
        &mut values,
        Target::CSharp,
    );
    values
}

fn collect_names<'f>(
    member: &'f Member,
    types: &mut Set<&'f str>,
    values: &mut Set<&'f str>,
    target: Target,
) {
    if let MemberKind::Type(body) = &member.kind {
        types.extend(
            body.type_parameters
                .iter()
                .map(|parameter| parameter.name.as_str()),
        );
    }
    for inner in member.members() {
        match &inner.kind {
            MemberKind::Type(_) => _ = types.insert(&inner.name),
            MemberKind::Method(method) if method.returns.is_none() || target == Target::Java => {}
            _ => _ = values.insert(&inner.name),
        }
        collect_names(inner, types, values, target);
    }
}

/// The package or namespace line and the imports. An empty line separates groups.
pub fn lines(
    file: &File,
    mentions: &Set<TypeName>,
    qualified: &Set<TypeName>,
    target: Target,
) -> Vec<String> {
    // A C# class that must be named in full still lends its extension methods only through a `using`.
    let imported = mentions.iter().filter(|name| {
        (target == Target::CSharp || !qualified.contains(name))
            && name.namespace != file.namespace
            && !name.namespace.is_empty()
    });
    let own =
        |keyword| (!file.namespace.is_empty()).then(|| format!("{keyword} {};", file.namespace));
    match target {
        Target::Java => {
            let imports = imported.filter(|name| name.namespace != "java.lang");
            let imports = BTreeSet::from_iter(
                imports.map(|name| format!("import {}.{};", name.namespace, name.path)),
            );
            own("package")
                .into_iter()
                .chain([String::new()])
                .chain(imports)
                .collect()
        }
        Target::CSharp => {
            let imports = imported.filter(|name| {
                namespaces_around(&file.namespace).all(|around| name.namespace != around)
            });
            let imports = BTreeSet::from_iter(imports.map(|name| {
                (
                    name.namespace.split('.').next() != Some("System"),
                    name.namespace.as_str(),
                )
            }));
            let imports = imports
                .into_iter()
                .map(|(_, namespace)| format!("using {namespace};"));
            imports
                .chain([String::new()])
                .chain(own("namespace"))
                .collect()
        }
    }
}
