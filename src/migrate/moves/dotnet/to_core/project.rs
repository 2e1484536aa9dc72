//! The files around the carried code: the project, its settings, its libraries and the support library.

use anyhow::Result;
use askama::Template;
use heck::ToUpperCamelCase;
use serde_json::{Map as Object, Value, json};

use super::libraries::{self, Package};
use super::{Move, program, sections, support};
use crate::base::{Set, distinct};
use crate::migrate::moves::carry::{Carried, Item};
use crate::migrate::moves::dotnet::surface::{ConfigValue, Runtime, identity};
use crate::migrate::service::Setting;
use crate::resolve::Node;
use crate::translate::OutputFile;

pub(super) struct Project<'p> {
    pub moved: &'p Move<'p, 'p>,
    pub carried: &'p Carried,
    /// The full names of the library types that the code uses, and the namespaces that it imports.
    pub used: Set<String>,
    pub sections: &'p [usize],
    /// The settings of `Web.config` that the code may read.
    pub values: Vec<&'p ConfigValue>,
    pub reads_site_files: bool,
}

#[derive(Template)]
#[template(path = "migrate/dotnet-to-core/project.xml")]
struct ProjectFile<'f> {
    symbols: String,
    has_sections: bool,
    packages: &'f [Package],
    assemblies: Vec<&'f str>,
    resources: &'f [(String, String)],
}

fn file(path: impl Into<String>, content: impl Into<Vec<u8>>) -> OutputFile {
    OutputFile {
        path: path.into(),
        content: content.into(),
        lines: Vec::new(),
    }
}

impl<'p> Project<'p> {
    pub fn new(
        moved: &'p Move<'p, 'p>,
        carried: &'p Carried,
        mut used: Set<String>,
        sections: &'p [usize],
    ) -> Self {
        let code = moved.original.code;
        for file in &carried.translation.files {
            used.extend(
                support::imports(&String::from_utf8_lossy(&file.content))
                    .into_iter()
                    .map(str::to_owned),
            );
        }
        let nodes = Vec::from_iter(
            carried
                .items
                .iter()
                .filter(|it| !carried.gaps.contains_key(it))
                .flat_map(|&item| match item {
                    Item::Method(method) => code.body(method).collect(),
                    Item::Field(field) => code
                        .initializer(field)
                        .into_iter()
                        .flat_map(Node::descendants)
                        .collect(),
                    Item::Type(_) => Vec::new(),
                }),
        );
        let values = moved.surface.settings.read_by(code, nodes.iter().copied());
        let paths = [
            "MapPath",
            "AppDomainAppPath",
            "ApplicationPhysicalPath",
            "PhysicalApplicationPath",
            "GetGlobalResourceObject",
        ];
        Self {
            reads_site_files: nodes.iter().any(|it| paths.contains(&it.name())),
            moved,
            carried,
            used,
            sections,
            values,
        }
    }

    /// The files, and the risks that come with them. `settings` gains every variable that they read.
    pub fn write(
        mut self,
        name: &str,
        settings: &mut Vec<Setting>,
    ) -> Result<(Vec<OutputFile>, Vec<String>)> {
        let (original, surface) = (self.moved.original, &self.moved.surface);
        let mut files = Vec::new();
        if !self.sections.is_empty() {
            files.push(file(
                "sections.config",
                sections::file(original.code, surface, self.sections, settings),
            ));
        }
        let secrets = Vec::from_iter(settings.iter().map(|it| it.variable.as_str()));
        let start = program::text(&self, &secrets);
        let named = [
            "WebApiControllers",
            "MvcControllers",
            "RemoteLogin",
            "NativeLibraries",
            "WebConfigSections",
        ];
        self.used.extend(
            named
                .iter()
                .filter(|it| start.contains(*it))
                .map(|it| format!("Bridge.Support.{it}")),
        );
        self.used.extend(
            program::factories(&self)
                .into_iter()
                .map(|(_, class)| class.to_owned()),
        );
        files.extend([
            file("Program.cs", start),
            file("appsettings.json", self.app_settings()?),
        ]);
        settings.extend(self.settings());

        let support = support::needed(self.used.iter().map(String::as_str));
        let of_support = support.iter().filter_map(|it| match &*it.path {
            "Site/WebConfigSections.cs" => libraries::by_id(libraries::SECTIONS),
            _ => libraries::by_id(libraries::JSON)
                .filter(|_| it.text.contains("using Newtonsoft.Json;")),
        });
        let is_provided = |name: &&String| self.moved.target.inventory.has_type(name);
        let own_namespaces = Set::from_iter(
            self.carried
                .items
                .iter()
                .map(|it| original.code.program.info(it.owner()).namespace.as_str()),
        );
        let from_packages = self
            .used
            .iter()
            .filter(|it| !is_provided(it) && !own_namespaces.contains(it.as_str()));
        let mut known = Vec::from_iter(
            from_packages
                .filter_map(|it| libraries::known(it))
                .chain(of_support),
        );
        known.sort_by_key(|it| it.id);
        known.dedup_by_key(|it| it.id);
        let packages = Vec::from_iter(known.into_iter().map(|it| Package::new(original, it)));
        let mut used = Vec::from_iter(&self.used);
        used.sort_unstable();
        let assemblies = self
            .moved
            .target
            .assemblies
            .needed(original, used.into_iter());
        let resources = self.resources(&mut files);
        let project = ProjectFile {
            symbols: self.symbols(),
            has_sections: !self.sections.is_empty(),
            packages: &packages,
            assemblies: assemblies.iter().map(|(path, _)| path.as_str()).collect(),
            resources: &resources,
        };
        files.push(file(
            format!("{}.csproj", name.to_upper_camel_case()),
            project.render()? + "\n",
        ));
        files.extend(
            support
                .iter()
                .map(|it| file(format!("Bridge/Support/{}", it.path), it.text.as_str())),
        );
        files.extend(assemblies.iter().map(|(path, bytes)| file(path, *bytes)));

        let mut risks = self.risks(&packages);
        risks.extend(assemblies.iter().map(|(path, _)| {
            format!("{path} was built for the .NET Framework. Test what uses it.")
        }));
        Ok((files, risks))
    }

    fn modules(&self) -> Vec<&'p crate::project::Module> {
        let project = &self.moved.original.input.project;
        let paths = self.carried.translation.members.iter().map(|it| &it.file);
        distinct(
            distinct(paths)
                .into_iter()
                .filter_map(|it| project.module_around(it)),
        )
        .into_iter()
        .map(|it| project.module(it))
        .collect()
    }

    fn symbols(&self) -> String {
        distinct(
            self.modules()
                .into_iter()
                .flat_map(|it| it.defined_symbols.clone()),
        )
        .join(";")
    }

    /// The `.resx` file beside each carried class that a designer made of one.
    fn resources(&self, files: &mut Vec<OutputFile>) -> Vec<(String, String)> {
        let tree = self.moved.original.tree;
        let classes = self
            .carried
            .translation
            .members
            .iter()
            .filter(|it| it.is_type);
        let copy = |class: &crate::translate::TranslatedMember| {
            let resx = |path: &str| {
                Some(format!(
                    "{}.resx",
                    crate::frameworks::aspnet::lookup::strip_suffix_in_any_case(
                        path,
                        ".Designer.cs"
                    )?
                ))
            };
            let text = tree.read_text(tree.find(&resx(&class.file)?)?, None).ok()?;
            let path = resx(&class.output_file)?;
            files.push(file(&path, text.masked().as_str()));
            Some((path, class.name.clone()))
        };
        classes.filter_map(copy).collect()
    }

    fn app_settings(&self) -> Result<String> {
        let settings = &self.moved.surface.settings;
        let listed = |read: fn(&ConfigValue) -> Option<&String>| {
            Object::from_iter(
                self.values
                    .iter()
                    .filter_map(|it| Some((it.key.clone(), json!(read(it)?)))),
            )
        };
        let assemblies =
            (self.modules().into_iter().map(|it| it.name.as_str())).chain([sections::ASSEMBLY]);
        let mut site = json!({
            "RanOnMono": settings.runtime == Runtime::Mono,
            "Culture": settings.culture,
            "UICulture": settings.ui_culture,
            "LoginPage": settings.login_page,
            "LoginCookie": settings.login_cookie,
            "ValidatesHandlerInput": settings.validates_handler_input,
            "MaxRequestKilobytes": settings.max_request_kilobytes,
            "Headers": Object::from_iter(settings.headers.iter().map(|(name, value)| (name.clone(), json!(value)))),
            "OldAssemblies": Vec::from_iter(assemblies),
        });
        let is_set = |_: &String, value: &mut Value| !value.is_null() && *value != json!({});
        site.as_object_mut()
            .into_iter()
            .for_each(|it| it.retain(is_set));
        let mut all = json!({
            "Logging": { "LogLevel": { "Default": "Information", "Microsoft.AspNetCore": "Warning" } },
            "Site": site,
            "AppSettings": listed(|it| it.value.as_ref()),
            "ConnectionProviders": listed(|it| it.provider.as_ref()),
        });
        all.as_object_mut()
            .into_iter()
            .for_each(|it| it.retain(is_set));
        Ok(serde_json::to_string_pretty(&all)? + "\n")
    }

    fn settings(&self) -> Vec<Setting> {
        let mut settings = Vec::from_iter(self.values.iter().map(|it| it.setting()));
        if self.moved.asks_old_system() {
            settings.extend(identity::settings());
        }
        settings.extend(self.reads_site_files.then(|| Setting {
            variable: program::FOLDER_VARIABLE.to_owned(),
            meaning: "the old site's folder, whose files the code reads or writes".to_owned(),
            is_required: true,
        }));
        settings
    }

    fn risks(&self, packages: &[Package]) -> Vec<String> {
        let surface = &self.moved.surface;
        let uses = |start: &str| self.used.iter().any(|it| it.starts_with(start));
        let has = |assembly: &str| packages.iter().any(|it| it.known.assembly == assembly);
        let risks = [
            (
                surface.settings.runtime == Runtime::Mono,
                "The old system seems to run on Mono, whose Web API differs from Microsoft's. If it does not, set Site:RanOnMono to false in appsettings.json.",
            ),
            (
                !surface.pipeline.start.is_empty(),
                "The start-up code runs in the service as well as in the old system. Check that nothing in it must happen only once.",
            ),
            (
                uses("System.Web.Caching")
                    || uses("System.Runtime.Caching")
                    || uses("System.Web.HttpApplicationState"),
                "The service has its own cache and application state, so neither side sees the other's changes.",
            ),
            (
                has(libraries::MONO_SQLITE),
                "Mono.Data.Sqlite comes from Mono's folder. For an image, copy it to lib/ and install libsqlite3.",
            ),
            (
                has(libraries::DIRECTORY),
                "System.DirectoryServices works only on Windows. Elsewhere the code that uses it throws.",
            ),
            (
                has("log4net") || has("NLog"),
                "The logging library's configuration is not carried over.",
            ),
            (
                true,
                ".NET 10 sorts and formats text by ICU's data, which differs in places from the old platform's.",
            ),
        ];
        risks
            .into_iter()
            .filter(|it| it.0)
            .map(|it| it.1.to_owned())
            .collect()
    }
}
