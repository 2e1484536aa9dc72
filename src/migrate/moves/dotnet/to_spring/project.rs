//! The service's build file and properties.

use std::collections::BTreeMap;

use anyhow::Result;
use askama::Template;

use super::super::surface::{ConfigValue, Login, Runtime, Surface, identity};
use crate::migrate::moves::java::pom;
use crate::migrate::service::Setting;
use crate::translate::{Dependency, OutputFile, Translation};

const RESOURCES: &str = "src/main/resources/";

pub struct Project<'p> {
    pub name: &'p str,
    pub main_class: &'p str,
    pub surface: &'p Surface,
    pub values: &'p [&'p ConfigValue],
    pub secrets: &'p [Setting],
    pub json: &'p BTreeMap<&'static str, String>,
    /// By name.
    pub routes: BTreeMap<String, String>,
    pub dependencies: &'p [Dependency],
}

impl Project<'_> {
    /// The translator's resources go: no mapping reads them, and they may hold secrets.
    pub fn add_to(&self, translation: &mut Translation) -> Result<()> {
        let is_replaced = |path: &str| {
            path == "pom.xml" || path.contains("/resources/") && !path.ends_with(".java")
        };
        translation.files.retain(|file| !is_replaced(&file.path));
        translation
            .notes
            .retain(|note| !note.output_file.as_deref().is_some_and(is_replaced));
        let files = [
            ("pom.xml".to_owned(), self.pom()?),
            (
                format!("{RESOURCES}application.properties"),
                self.properties(),
            ),
        ];
        translation
            .files
            .extend(files.map(|(path, text)| OutputFile {
                path,
                content: text.into(),
                lines: Vec::new(),
            }));
        Ok(())
    }

    fn pom(&self) -> Result<String> {
        let own = [
            "org.springframework.boot:spring-boot-starter-web",
            "com.zaxxer:HikariCP",
        ];
        let mapped = self.dependencies.iter().map(|it| it.coordinates.join(":"));
        let all = own.map(str::to_owned).into_iter().chain(mapped);
        let pom = pom::Pom {
            name: self.name,
            is_war: false,
            main_class: self.main_class,
            dependencies: &Vec::from_iter(all.map(|it| pom::Dependency::new(&it))),
        };
        Ok(pom.render()? + "\n")
    }

    fn properties(&self) -> String {
        let (settings, mut text) = (&self.surface.settings, String::new());
        let mut section = |title: &str, entries: Vec<(String, String)>| {
            if !entries.is_empty() {
                text += &format!("{}# {title}\n", if text.is_empty() { "" } else { "\n" });
                text.extend(
                    entries
                        .iter()
                        .map(|(key, value)| format!("{}={value}\n", escaped(key, " :=#!"))),
                );
            }
        };
        let literal =
            |key: &str, value: &str| (key.to_owned(), escaped(&value.replace("${", "\\${"), ""));
        let variable = |key: &str, name: &str| (key.to_owned(), format!("${{{name}}}"));
        let kilobytes = format!("{}KB", settings.max_request_kilobytes.unwrap_or(4096));
        section(
            "Spring",
            vec![
                literal("spring.application.name", self.name),
                literal("spring.mvc.formcontent.filter.enabled", "false"),
                literal("spring.servlet.multipart.resolve-lazily", "true"),
                literal("spring.servlet.multipart.max-file-size", &kilobytes),
                literal("spring.servlet.multipart.max-request-size", &kilobytes),
                literal("spring.web.resources.add-mappings", "false"),
                literal("server.forward-headers-strategy", "native"),
                literal("server.servlet.encoding.enabled", "false"),
                literal("server.tomcat.relaxed-query-chars", "[,],{,},|,^,`,<,>,\""),
            ],
        );

        let mut site = Vec::from_iter(
            (settings.runtime == Runtime::Mono).then(|| literal("aspnet.runtime", "mono")),
        );
        let culture = settings
            .culture
            .as_deref()
            .filter(|it| !it.to_lowercase().starts_with("auto"));
        site.push(literal("aspnet.culture", culture.unwrap_or("en-US")));
        site.extend(
            settings
                .max_request_kilobytes
                .map(|it| literal("aspnet.max-request-kilobytes", &it.to_string())),
        );
        site.extend(
            self.json
                .iter()
                .map(|(key, value)| literal(&format!("aspnet.json.{key}"), value)),
        );
        site.extend(
            settings
                .headers
                .iter()
                .map(|(name, value)| literal(&format!("aspnet.headers.{name}"), value)),
        );
        site.extend(
            (self.routes.iter())
                .map(|(name, path)| literal(&format!("aspnet.routes.{name}"), path)),
        );
        if let Login::Remote { api_takes_cookies } = self.surface.login {
            site.push(variable("aspnet.login.old-system", identity::URL_VARIABLE));
            site.push(variable("aspnet.login.key", identity::KEY_VARIABLE));
            site.push(literal(
                "aspnet.login.api-takes-cookies",
                &api_takes_cookies.to_string(),
            ));
        }
        let page = settings.login_page.as_deref().map(|page| {
            match page.contains("://") || page.starts_with(['~', '/']) {
                true => page.to_owned(),
                false => format!("~/{page}"),
            }
        });
        site.extend(page.map(|page| literal("aspnet.login.page", &page)));
        site.extend(
            settings
                .login_cookie
                .iter()
                .map(|name| literal("aspnet.login.cookie", name)),
        );
        section("How ASP.NET behaved", site);

        let mut values = Vec::new();
        for value in self.values {
            let key = format!(
                "{}.{}",
                ["app-settings", "connection-strings"][usize::from(value.is_connection)],
                value.key
            );
            values.push(match &value.value {
                Some(text) if text.contains(['{', '}', '\\']) => literal(&key, text),
                Some(text) => variable(&key, &format!("{}:{}", value.variable, escaped(text, ""))),
                None => variable(&key, &value.variable),
            });
            values.extend(
                value
                    .provider
                    .iter()
                    .map(|it| literal(&format!("providers.{}", value.key), it)),
            );
        }
        section(
            "From Web.config. A connection string may be ADO.NET's or a JDBC URL.",
            values,
        );
        let secrets = self
            .secrets
            .iter()
            .map(|it| variable(&format!("secrets.{}", it.variable), &it.variable));
        section(
            "The code reads these from the environment.",
            secrets.collect(),
        );
        text
    }
}

/// As a properties file needs it, with a backslash before each of `marks` too.
fn escaped(text: &str, marks: &str) -> String {
    let mut written = String::new();
    for (index, unit) in text.encode_utf16().enumerate() {
        match char::from_u32(unit.into()).filter(|letter| (' '..='~').contains(letter)) {
            Some(letter)
                if letter == '\\' || marks.contains(letter) || letter == ' ' && index == 0 =>
            {
                written.extend(['\\', letter])
            }
            Some(letter) => written.push(letter),
            None => written += &format!("\\u{unit:04x}"),
        }
    }
    written
}

/// Those of the folders that the support library looks in, if the code can make it look.
pub fn folder_settings(translation: &Translation) -> Vec<Setting> {
    let folders = [
        (
            "DATA_DIRECTORY",
            "SqliteProvider.INSTANCE",
            "the folder that |DataDirectory| means in a connection string",
        ),
        (
            "SITE_DIRECTORY",
            "ServerPaths.",
            "the folder with the site's files, such as App_Data",
        ),
    ];
    let used = folders
        .into_iter()
        .filter(|(_, name, _)| mentions(translation, name));
    used.map(|(variable, _, meaning)| Setting {
        variable: variable.to_owned(),
        meaning: meaning.to_owned(),
        is_required: false,
    })
    .collect()
}

/// Whether the client's code holds this text.
pub fn mentions(translation: &Translation, text: &str) -> bool {
    let mut code = translation
        .files
        .iter()
        .filter(|file| !file.lines.is_empty());
    code.any(|file| String::from_utf8_lossy(&file.content).contains(text))
}

/// What the service cannot know or do of the site's culture.
pub fn culture_risk(surface: &Surface) -> Option<String> {
    const KNOWN: &[&str] = &["de-de", "en-gb", "en-us", "fr-fr", "it-it", "nl-nl"];
    match surface.settings.culture.as_deref().map(str::to_lowercase) {
        Some(name) if KNOWN.contains(&name.as_str()) => None,
        Some(name) if !name.starts_with("auto") => Some(format!(
            "The service does not start until the culture {name} is added to CultureInfo.java and DateCulture.java, or aspnet.culture names another."
        )),
        _ => Some("Web.config fixes no culture, so numbers and dates follow en-US. Set aspnet.culture if the old server's differs.".to_owned()),
    }
}
