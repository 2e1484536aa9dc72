//! What a site's `Web.config` sets, with its secrets left out.

use heck::ToShoutySnakeCase;

use super::in_site;
use crate::base::Set;
use crate::config::Element;
use crate::frameworks::aspnet::{Config, Sites};
use crate::ir::{ExprKind, Literal};
use crate::migrate::service::Setting;
use crate::resolve::{Code, Node};
use crate::source::{MASK, secret_named};
use crate::translate::names::first_free;

#[derive(Default)]
pub struct SiteSettings {
    pub app_settings: Vec<ConfigValue>,
    /// None has a value: each differs from place to place, and is a secret or may become one.
    pub connections: Vec<ConfigValue>,
    /// Of `<globalization>`: a name, or `auto` for the visitor's.
    pub culture: Option<String>,
    pub ui_culture: Option<String>,
    /// Of `<forms>`, where that is the way of logging in.
    pub login_page: Option<String>,
    pub login_cookie: Option<String>,
    /// What IIS adds to every response.
    pub headers: Vec<(String, String)>,
    /// Of `<httpRuntime>`.
    pub max_request_kilobytes: Option<u32>,
    /// Whether handlers refuse input that looks like markup, as pages and MVC always do.
    pub validates_handler_input: bool,
    /// The sections that the site declares, and those that name its providers of users and roles.
    pub sections: Vec<Section>,
    pub runtime: Runtime,
    pub(super) risks: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct ConfigValue {
    pub key: String,
    /// `None` for a secret.
    pub value: Option<String>,
    /// The environment variable that gives or replaces it.
    pub variable: String,
    /// A connection's `providerName`.
    pub provider: Option<String>,
    pub is_connection: bool,
}

pub struct Section {
    /// Such as `Shop/pricing`.
    pub path: String,
    /// The type that reads it; `None` for `membership` and `roleManager`.
    pub reader: Option<String>,
    /// With its secrets masked.
    pub xml: String,
    /// Every `type` that it names.
    pub types: Vec<String>,
}

/// Whose Web API the site runs on. They differ in the JSON and the errors that they write.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Runtime {
    #[default]
    Microsoft,
    /// It leaves null properties out of JSON, and gives its own errors as bare strings.
    Mono,
}

impl ConfigValue {
    pub fn setting(&self) -> Setting {
        let kind = ["application setting", "connection string"][usize::from(self.is_connection)];
        Setting {
            variable: self.variable.clone(),
            meaning: format!("the {kind} {} of Web.config", self.key),
            is_required: self.value.is_none(),
        }
    }
}

impl SiteSettings {
    pub(super) fn read(sites: &Sites, root: &str) -> Self {
        let mut settings = Self {
            runtime: runtime(sites, root),
            validates_handler_input: true,
            ..Self::default()
        };
        let Some(config) = sites.configs.iter().find(|config| config.folder() == root) else {
            return settings;
        };
        let select = |path| {
            let found = config.select(path).into_iter();
            found
                .filter(|(location, _)| location.is_empty())
                .map(|(_, it)| it)
        };
        let attribute = |path, name| {
            select(path)
                .find_map(|it| it.attribute(name))
                .map(str::to_owned)
        };
        let mut variables = Set::default();
        for (name, is_connection) in [("appSettings", false), ("connectionStrings", true)] {
            let mut values: Vec<ConfigValue> = Vec::new();
            for section in select(name) {
                let named = section
                    .attribute("configSource")
                    .or(section.attribute("file"));
                let other = named.and_then(|file| {
                    sites.resolve(&file.replace('\\', "/"), &config.document.path)
                });
                let other = other.and_then(|document| Some(document.xml()?.root()));
                if named.is_some() && other.is_none() {
                    (settings.risks).push(format!(
                        "Web.config takes {name} from a file that is not in the tree."
                    ));
                }
                for entry in [section]
                    .into_iter()
                    .chain(other)
                    .flat_map(Element::children)
                {
                    let key = entry.attribute(["key", "name"][usize::from(is_connection)]);
                    values.retain(|it| {
                        !entry.is("clear")
                            && key.is_none_or(|key| !it.key.eq_ignore_ascii_case(key))
                    });
                    values.extend(
                        key.filter(|_| entry.is("add"))
                            .map(|key| value(key, entry, is_connection)),
                    );
                }
            }
            for value in &mut values {
                value.variable = first_free(&value.variable, |it| variables.insert(it.to_owned()));
            }
            *[&mut settings.app_settings, &mut settings.connections][usize::from(is_connection)] =
                values;
        }
        settings.culture = attribute("system.web/globalization", "culture");
        settings.ui_culture = attribute("system.web/globalization", "uiCulture");
        if attribute("system.web/authentication", "mode")
            .is_some_and(|it| it.eq_ignore_ascii_case("Forms"))
        {
            let forms = |name, default: &str| {
                Some(
                    attribute("system.web/authentication/forms", name)
                        .unwrap_or(default.to_owned()),
                )
            };
            (settings.login_page, settings.login_cookie) =
                (forms("loginUrl", "login.aspx"), forms("name", ".ASPXAUTH"));
        }
        settings.max_request_kilobytes =
            attribute("system.web/httpRuntime", "maxRequestLength").and_then(|it| it.parse().ok());
        settings.validates_handler_input =
            attribute("system.web/httpRuntime", "requestValidationMode")
                .is_none_or(|mode| mode.starts_with('4'));
        settings.sections = sections(config);
        let headers = select("system.webServer/httpProtocol/customHeaders/add").filter_map(|it| {
            Some((
                it.attribute("name")?.to_owned(),
                it.attribute("value")?.to_owned(),
            ))
        });
        settings.headers = headers.filter(|(_, value)| !value.contains(MASK)).collect();
        if select("system.webServer/rewrite").next().is_some() {
            settings
                .risks
                .push("The <rewrite> rules of Web.config do not reach the service.".to_owned());
        }
        settings
    }

    /// Those that these expressions may read: the ones that they name, or all of a kind if a key is computed.
    pub fn read_by<'c>(
        &self,
        code: &Code,
        nodes: impl IntoIterator<Item = Node<'c>>,
    ) -> Vec<&ConfigValue> {
        let (mut texts, mut computed) = (Set::default(), Set::default());
        for node in nodes {
            if let ExprKind::Literal(Literal::String(text)) = node.kind() {
                texts.insert(text.trim_start_matches("name=").to_lowercase());
            }
            if matches!(node.name(), "AppSettings" | "ConnectionStrings") {
                let key = (node.parent().and_then(|it| it.argument(0)))
                    .or_else(|| node.next_call()?.argument(0));
                if !key
                    .is_some_and(|key| matches!(key.kind(), ExprKind::Literal(Literal::String(_))))
                {
                    computed.insert(node.name() == "ConnectionStrings");
                }
            }
            if matches!(node.kind(), ExprKind::New(_)) && code.is_a(node.ty(), &["*.DbContext"]) {
                computed.insert(true);
            }
        }
        let all = self.app_settings.iter().chain(&self.connections);
        all.filter(|it| {
            computed.contains(&it.is_connection) || texts.contains(&it.key.to_lowercase())
        })
        .collect()
    }
}

fn sections(config: &Config) -> Vec<Section> {
    let declared = config
        .root
        .children_named("configSections")
        .flat_map(Element::descendants);
    let declared = declared
        .filter(|it| it.is("section"))
        .filter_map(|section| {
            let mut names =
                Vec::from_iter(section.ancestors().filter_map(|it| it.attribute("name")));
            names.reverse();
            names.extend(
                section
                    .attribute("name")
                    .filter(|own| names.last() != Some(own)),
            );
            Some((names.join("/"), Some(section.attribute("type")?)))
        });
    let providers =
        ["system.web/membership", "system.web/roleManager"].map(|it| (it.to_owned(), None));
    let read = |(path, reader): (String, Option<&str>)| {
        let element = *config.root.select(&path).first()?;
        let types = element.descendants().filter_map(|it| it.attribute("type"));
        Some(Section {
            path: path.trim_start_matches("system.web/").to_owned(),
            reader: reader.map(str::to_owned),
            xml: config.document.text.get(element.span().range())?.to_owned(),
            types: reader.into_iter().chain(types).map(str::to_owned).collect(),
        })
    };
    declared.chain(providers).filter_map(read).collect()
}

fn value(key: &str, entry: Element, is_connection: bool) -> ConfigValue {
    let written = entry.attribute("value").unwrap_or_default();
    let is_flag = written.is_empty() || written.to_lowercase().parse::<bool>().is_ok();
    let is_secret =
        is_connection || written.contains(MASK) || secret_named(key).is_some() && !is_flag;
    let name = key.replace(|letter: char| !letter.is_ascii_alphanumeric(), " ");
    let prefix = ["SETTING", "CONNECTION"][usize::from(is_connection)];
    ConfigValue {
        key: key.to_owned(),
        value: (!is_secret).then(|| written.to_owned()),
        variable: format!("{prefix}_{}", name.to_shouty_snake_case()),
        provider: entry.attribute("providerName").map(str::to_owned),
        is_connection,
    }
}

/// Microsoft's Web API comes as packages and needs Json.NET beside it. Mono's is part of the platform, with its own.
fn runtime(sites: &Sites, root: &str) -> Runtime {
    let (project, tree) = (sites.context.project, sites.context.tree);
    let Some(module) = project
        .module_around(&in_site(root, "web.config"))
        .map(|it| project.module(it))
    else {
        return Runtime::Microsoft;
    };
    let build = module
        .build_file
        .and_then(|file| tree.read_text(file, None).ok());
    let is_from_platform = |text: &str| {
        ["\"System.Web.Http\"", "\"System.Web.Mvc\""]
            .iter()
            .any(|it| text.contains(it))
    };
    let names_microsofts = |text: &str| {
        ["Newtonsoft.Json", "<HintPath>", "PublicKeyToken"]
            .iter()
            .any(|it| text.contains(it))
    };
    match build {
        Some(text) if is_from_platform(&text) && !names_microsofts(&text) => Runtime::Mono,
        _ => Runtime::Microsoft,
    }
}
