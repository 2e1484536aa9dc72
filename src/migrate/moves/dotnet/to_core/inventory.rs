//! The types and members that a service has with no package: .NET 10's, ASP.NET Core's and the support library's.

use anyhow::Result;

use super::support;
use crate::base::{Id, Language, Map, Name, Set};
use crate::ir::Modifiers;
use crate::resolve::{LibraryLayers, MethodId, Program, SourceUnit, TypeId};
use crate::stubs::{self, Bundle, Library};
use crate::syntax;

pub struct Inventory {
    pub program: Program,
    namespaces: Set<String>,
    /// Those of the support library, by name.
    extensions: Map<Name, Vec<MethodId>>,
}

/// .NET 10 declares these, and they throw or do nothing.
const HOLLOW: &[&str] = &[
    "System.Runtime.Remoting",
    "System.Security.Permissions.PrincipalPermission",
    "System.Security.Principal.WindowsIdentity",
    "System.Security.Principal.WindowsPrincipal",
    "Microsoft.Win32.Registry",
];
const MOST_TYPE_PARAMETERS: usize = 17;

impl Inventory {
    pub fn load() -> Result<Self> {
        let bundle = stubs::bundled(Bundle::NetCore);
        let mut declared = Set::from_iter(bundle.types().iter().map(|ty| ty.namespace));
        let mut units = Vec::new();
        for file in support::FILES.iter() {
            let unit = syntax::lower(&file.text, Language::CSharp)?.unit;
            declared.extend(unit.scopes.items().iter().map(|scope| scope.namespace));
            let (file, module) = (Id::FIRST, Id::FIRST);
            units.push(SourceUnit { file, module, unit });
        }
        let layers = LibraryLayers {
            bundled: vec![Box::new(bundle)],
            ..LibraryLayers::default()
        };
        let program = Program::new(Language::CSharp, units, &[Vec::new()], layers);
        let mut extensions: Map<Name, Vec<MethodId>> = Map::default();
        for home in program.sources() {
            for (owner, decl) in home.unit.types.iter() {
                for &method in &decl.methods {
                    let written = &home.unit.methods[method];
                    if written
                        .modifiers
                        .contains(Modifiers::EXTENSION | Modifiers::PUBLIC)
                    {
                        let namesakes = extensions.entry(written.ident.name).or_default();
                        namesakes.push(home.method_id(owner, method));
                    }
                }
            }
        }
        let with_parents = declared.iter().flat_map(|namespace| {
            let ends = namespace.match_indices('.').map(|(at, _)| at);
            ends.chain([namespace.len()])
                .map(|end| namespace[..end].to_owned())
        });
        Ok(Self {
            namespaces: with_parents.collect(),
            program,
            extensions,
        })
    }

    pub fn has_namespace(&self, name: &str) -> bool {
        self.namespaces.contains(name)
    }

    /// Those of every number of type parameters. A nested type is taken to be there with the one around it.
    pub fn types(&self, full_name: &str) -> Vec<TypeId> {
        let Some((namespace, name)) = full_name.rsplit_once('.') else {
            return Vec::new();
        };
        if HOLLOW.iter().any(|it| full_name.starts_with(it)) {
            return Vec::new();
        }
        let find = |arity| {
            self.program
                .platform_type(Name::from(namespace), Name::from(name), arity)
        };
        let is_public = |&id: &TypeId| self.program.modifiers(id).contains(Modifiers::PUBLIC);
        (0..=MOST_TYPE_PARAMETERS)
            .filter_map(find)
            .filter(is_public)
            .collect()
    }

    pub fn has_type(&self, full_name: &str) -> bool {
        let is_nested_in_platform = || {
            let outer = full_name.rsplit_once('.').map_or("", |it| it.0);
            self.types(outer)
                .iter()
                .any(|&id| !self.program.is_source(id))
        };
        !self.types(full_name).is_empty() || is_nested_in_platform()
    }

    pub fn extensions(&self, name: Name) -> &[MethodId] {
        self.extensions.get(&name).map_or(&[], Vec::as_slice)
    }
}
