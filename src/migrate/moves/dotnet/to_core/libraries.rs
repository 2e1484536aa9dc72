//! The libraries that can move with the code: packages that run on .NET 10, and the tree's own assemblies.

use std::io::Read;

use crate::base::{FileId, Map, Set, distinct};
use crate::migrate::moves::carry::Original;
use crate::stubs::{self, Library};
use crate::upgrade::is_within;

pub struct Known {
    /// The namespaces, or the starts of the names of types, that it holds.
    pub holds: &'static [&'static str],
    pub id: &'static str,
    /// The first that runs on .NET 10. The old system's own is kept if it is later.
    pub version: &'static str,
    pub assembly: &'static str,
    /// A folder that may have the assembly, as MSBuild names it.
    pub on_machine: Option<&'static str>,
}

const fn package(holds: &'static [&'static str], id: &'static str, version: &'static str) -> Known {
    Known {
        holds,
        id,
        version,
        assembly: id,
        on_machine: None,
    }
}

const SDK: Option<&str> = Some("$(MSBuildExtensionsPath)");
pub const JSON: &str = "Newtonsoft.Json";
pub const SECTIONS: &str = "System.Configuration.ConfigurationManager";
pub const DIRECTORY: &str = "System.DirectoryServices";
pub const MONO_SQLITE: &str = "Mono.Data.Sqlite";
/// Its successor has another namespace.
pub const DYNAMIC_LINQ: [&str; 2] = ["System.Linq.Dynamic", "System.Linq.Dynamic.Core"];

/// Not `ApplicationSettingsBase` and its kin, which would quietly give their defaults.
#[rustfmt::skip]
const SECTION_TYPES: &[&str] = &[
    "System.Configuration.Configuration*", "System.Configuration.Provider", "System.Configuration.Provider*",
    "System.Configuration.IConfigurationSectionHandler", "System.Configuration.StringValidator*",
    "System.Configuration.IntegerValidator*", "System.Configuration.RegexStringValidator*",
    "System.Configuration.NameValueConfiguration*", "System.Configuration.KeyValueConfiguration*",
];

#[rustfmt::skip]
static KNOWN: &[Known] = &[
    Known { on_machine: SDK, ..package(&[JSON], JSON, "13.0.3") },
    Known { on_machine: SDK, ..package(SECTION_TYPES, SECTIONS, "10.0.0") },
    Known { on_machine: Some("/usr/lib/mono/4.5/"), assembly: MONO_SQLITE, ..package(&[MONO_SQLITE], "Mono.Data.Sqlite.Core", "1.61.0") },
    Known { assembly: "System.Data.SQLite", ..package(&["System.Data.SQLite"], "System.Data.SQLite.Core", "1.0.119") },
    Known { assembly: "Oracle.ManagedDataAccess", ..package(&["Oracle.ManagedDataAccess"], "Oracle.ManagedDataAccess.Core", "23.5.0") },
    Known { assembly: "ICSharpCode.SharpZipLib", ..package(&["ICSharpCode.SharpZipLib"], "SharpZipLib", "1.4.2") },
    package(&["System.Data.SqlClient"], "System.Data.SqlClient", "4.9.0"),
    package(&[DIRECTORY], DIRECTORY, "10.0.0"),
    package(&["System.Data.Odbc"], "System.Data.Odbc", "10.0.0"),
    package(&["MySql.Data"], "MySql.Data", "8.0.33"),
    package(&["Npgsql"], "Npgsql", "4.1.14"),
    package(&["Dapper"], "Dapper", "2.0.123"),
    package(&["System.Data.Entity", "System.ComponentModel.DataAnnotations.Schema.Index*"], "EntityFramework", "6.5.1"),
    package(&["Microsoft.AspNet.Identity.EntityFramework"], "Microsoft.AspNet.Identity.EntityFramework", "2.2.4"),
    package(&["Microsoft.AspNet.Identity"], "Microsoft.AspNet.Identity.Core", "2.2.4"),
    package(&["NHibernate"], "NHibernate", "5.5.2"),
    package(&[DYNAMIC_LINQ[0]], DYNAMIC_LINQ[1], "1.6.0"),
    package(&["System.Runtime.Caching"], "System.Runtime.Caching", "10.0.0"),
    package(&["System.ServiceModel.Syndication"], "System.ServiceModel.Syndication", "10.0.0"),
    package(&["AutoMapper"], "AutoMapper", "7.0.1"),
    package(&["log4net"], "log4net", "2.0.17"),
    package(&["NLog"], "NLog", "4.7.15"),
    package(&["HtmlAgilityPack"], "HtmlAgilityPack", "1.11.61"),
    package(&["RestSharp"], "RestSharp", "106.15.0"),
    package(&["StackExchange.Redis"], "StackExchange.Redis", "2.0.601"),
    package(&["Microsoft.ApplicationInsights"], "Microsoft.ApplicationInsights", "2.22.0"),
];

/// Parts of those namespaces that stay with the old platform.
const STAYING: &[&str] = &[
    "Microsoft.AspNet.Identity.Owin",
    "Microsoft.ApplicationInsights.Web",
    "NHibernate.ByteCode",
    "System.DirectoryServices.AccountManagement",
    "System.DirectoryServices.Protocols",
];

pub fn known(name: &str) -> Option<&'static Known> {
    let holds = |part: &&str| match part.strip_suffix('*') {
        Some(start) => name.starts_with(start),
        None => is_within(name, part),
    };
    let found = KNOWN.iter().find(|known| known.holds.iter().any(holds));
    found.filter(|_| !STAYING.iter().any(|it| is_within(name, it)))
}

pub fn by_id(id: &str) -> Option<&'static Known> {
    KNOWN.iter().find(|known| known.id == id)
}

pub struct Package {
    pub known: &'static Known,
    pub version: String,
}

impl Package {
    pub fn new(original: Original, known: &'static Known) -> Self {
        let modules = original.input.project.modules.iter();
        let own = (modules.flat_map(|module| &module.dependencies))
            .filter(|it| it.scope == "package" && it.name.eq_ignore_ascii_case(known.id))
            .filter_map(|it| it.version.as_deref());
        let numbers = |version: &&str| {
            Vec::from_iter(version.split('.').map_while(|it| it.parse::<u32>().ok()))
        };
        Self {
            known,
            version: own
                .chain([known.version])
                .max_by_key(numbers)
                .unwrap_or_default()
                .to_owned(),
        }
    }

    /// The MSBuild property that holds the path of a copy.
    pub fn property(&self) -> String {
        format!("{}Copy", self.known.assembly.replace('.', ""))
    }
}

/// The assemblies in the tree that the old projects use, less those built on what .NET 10 lacks.
#[derive(Default)]
pub struct TreeAssemblies {
    by_type: Map<String, FileId>,
    namespaces: Set<String>,
    contents: Map<FileId, Vec<u8>>,
}

impl TreeAssemblies {
    pub fn read(original: Original) -> Self {
        const LACKING: &[&str] = &[
            "System.Web",
            "System.Windows.Forms",
            "System.ServiceModel",
            "WindowsBase",
            "System.Drawing",
        ];
        let (tree, mut found) = (original.tree, Self::default());
        let modules = original
            .input
            .project
            .modules
            .iter()
            .filter(|it| !it.is_test);
        for file in distinct(modules.flat_map(|it| it.libraries.iter().copied())) {
            let mut bytes = Vec::new();
            let is_read = tree
                .open_binary(file)
                .is_ok_and(|mut it| it.read_to_end(&mut bytes).is_ok());
            let assembly = tree
                .open_binary(file)
                .ok()
                .and_then(|it| stubs::open_assembly(it).ok());
            let names = |name: &&str| names_assembly(&bytes, name);
            let Some(assembly) = assembly.filter(|_| is_read && !LACKING.iter().any(names)) else {
                continue;
            };
            for ty in assembly.types().iter().filter(|ty| ty.outer.is_none()) {
                let is_platform = ["System", "Microsoft"]
                    .iter()
                    .any(|it| is_within(&ty.namespace, it));
                if !is_platform && known(&ty.namespace).is_none() {
                    found
                        .by_type
                        .insert(format!("{}.{}", ty.namespace, ty.name), file);
                    found.namespaces.insert(ty.namespace.to_string());
                }
            }
            found.contents.insert(file, bytes);
        }
        found
    }

    pub fn holder(&self, type_name: &str) -> Option<FileId> {
        let outer = || self.by_type.get(type_name.rsplit_once('.')?.0);
        self.by_type.get(type_name).or_else(outer).copied()
    }

    pub fn has(&self, name: &str) -> bool {
        self.namespaces.contains(name) || self.holder(name).is_some()
    }

    /// Those that hold the types, and those that they name in turn, by their paths in the service.
    pub fn needed<'n>(
        &self,
        original: Original,
        types: impl Iterator<Item = &'n String>,
    ) -> Vec<(String, &[u8])> {
        let name = |file: FileId| original.tree.file(file).name();
        let mut files = distinct(types.filter_map(|it| self.holder(it)));
        let mut others = Vec::from_iter(self.by_type.values().copied());
        others.sort_unstable();
        others.dedup();
        let mut next = 0;
        while let Some(user) = files.get(next).map(|it| &self.contents[it]) {
            let is_named = |&other: &FileId| {
                files.iter().all(|&it| name(it) != name(other))
                    && names_assembly(user, name(other).trim_end_matches(".dll"))
            };
            let more = Vec::from_iter(others.iter().copied().filter(is_named));
            files.extend(more);
            next += 1;
        }
        (files.into_iter())
            .map(|it| (format!("lib/{}", name(it)), &self.contents[&it][..]))
            .collect()
    }
}

/// An assembly's metadata ends each name with a zero.
fn names_assembly(bytes: &[u8], name: &str) -> bool {
    let pattern = regex::bytes::Regex::new(&format!(r"\x00{}\x00", regex::escape(name)));
    pattern.is_ok_and(|it| it.is_match(bytes))
}
