//! Raises the Java level of a build, with the plugins and libraries that this needs.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use anyhow::Result;
use regex::Regex;

use super::jdk_modules;
use crate::config::Element;
use crate::project::Platform;
use crate::source::FileKind;
use crate::upgrade::build::maven::{self, Poms};
use crate::upgrade::build::{self, Library, is_older};
use crate::upgrade::draft::Draft;
use crate::upgrade::edit::Edit;
use crate::upgrade::step::{Changes, View};
use crate::upgrade::xml::{XmlFile, tagged};

/// A plugin, its first version for Java 17 and for 21, and the version to move to.
const PLUGINS: &[[&str; 4]] = &[
    ["maven-compiler-plugin", "3.8.1", "3.8.1", "3.13.0"],
    ["maven-war-plugin", "3.3.1", "3.3.1", WAR_PLUGIN_VERSION],
    ["maven-surefire-plugin", "2.22", "2.22", "3.2.5"],
    ["maven-failsafe-plugin", "2.22", "2.22", "3.2.5"],
    ["maven-javadoc-plugin", "3.3", "3.6", "3.6.3"],
    ["maven-shade-plugin", "3.3", "3.5.1", "3.6.0"],
    ["jacoco-maven-plugin", "0.8.8", "0.8.11", "0.8.12"],
];
const WAR_PLUGIN_VERSION: &str = "3.4.0";
const LEVEL_SETTINGS: &[&str] = &[
    "source",
    "target",
    "release",
    "testSource",
    "testTarget",
    "testRelease",
];

pub fn run(draft: &mut Draft, level: u32) -> Result<()> {
    draft.step(|view, changes| {
        raise_maven(&Poms::read(view, changes), level, changes);
        for (id, text) in view.texts(FileKind::Gradle) {
            changes.edit(id, raise_gradle(&text, level));
        }
        raise_ant(view, level, changes);
        let first_lombok = if level > 17 { "1.18.30" } else { "1.18.22" };
        build::raise(
            view,
            changes,
            Library("org.projectlombok:lombok:1.18.34"),
            first_lombok,
        );
    })?;
    draft.step(|view, changes| {
        jdk_modules::add(view, changes, "");
        list_remaining(view, level, changes);
    })
}

fn is_lower(written: &str, level: u32) -> bool {
    is_older(
        written.strip_prefix("1.").unwrap_or(written),
        &level.to_string(),
    )
}

fn level_settings(pom: &XmlFile) -> Vec<Element<'_>> {
    let is_property = |it: &Element| {
        let setting = it.name().strip_prefix("maven.compiler.");
        it.is("java.version") || setting.is_some_and(|setting| LEVEL_SETTINGS.contains(&setting))
    };
    let configured = maven::plugins(pom, "maven-compiler-plugin")
        .into_iter()
        .flat_map(Element::descendants);
    let configured = configured.filter(|it| LEVEL_SETTINGS.contains(&it.name()));
    pom.root()
        .descendants()
        .filter(is_property)
        .chain(configured)
        .collect()
}

fn raise_maven(poms: &Poms, level: u32, changes: &mut Changes) {
    let number = level.to_string();
    for pom in &poms.0 {
        for setting in level_settings(pom) {
            let (home, value) = poms.definition(pom, setting);
            if is_lower(&value.text(), level) {
                changes.edit(home.id, [home.set_text(value, &number)]);
            }
        }
        let packaging = pom.root().child_text("packaging");
        // Only a parent from outside the tree reads `java.version`.
        let has_outer_parent = poms
            .lineage(pom)
            .last()
            .is_some_and(|it| it.root().child("parent").is_some());
        let mut inherited = poms.lineage(pom).flat_map(level_settings);
        if packaging.as_deref() != Some("pom")
            && !inherited.any(|it| has_outer_parent || !it.is("java.version"))
        {
            let lines = ["maven.compiler.source", "maven.compiler.target"]
                .map(|name| tagged(name, &number));
            changes.edit(
                pom.id,
                [pom.append(pom.root(), &["properties"], &lines.join("\n"))],
            );
        }
        if packaging.as_deref() == Some("war") {
            poms.pin_plugin(changes, pom, "maven-war-plugin", WAR_PLUGIN_VERSION);
        }
    }
    for [plugin, for_17, for_21, version] in PLUGINS {
        poms.raise_plugin(
            changes,
            plugin,
            if level > 17 { for_21 } else { for_17 },
            version,
        );
    }
}

fn raise_gradle(script: &str, level: u32) -> Vec<Edit> {
    static LEVEL: LazyLock<Regex> = LazyLock::new(|| {
        let setting =
            r"(?:source|target)Compatibility|JavaLanguageVersion\.of|options\.release(?:\.set)?";
        Regex::new(&format!(
            r#"(?m)^\s*//.*|(?:{setting})[ \t=("']+(?:JavaVersion\.VERSION_)?(\d[\d._]*)"#
        ))
        .expect("the pattern is valid")
    });
    let levels = LEVEL.captures_iter(script).filter_map(|found| found.get(1));
    let lower = levels.filter(|found| is_lower(&found.as_str().replace('_', "."), level));
    lower
        .map(|found| Edit::replace(found.range(), level.to_string()))
        .collect()
}

/// A level that is written `${name}` is raised where that property is defined.
fn raise_ant(view: &View, level: u32, changes: &mut Changes) {
    let scripts = (view.texts(FileKind::Xml))
        .filter(|(_, text)| text.contains("<javac") || text.contains("<project"))
        .filter_map(|(id, _)| XmlFile::read(view, id));
    let scripts = Vec::from_iter(scripts);
    let mut properties = BTreeSet::new();
    let mut raise = |script: &XmlFile, element, name: &str| {
        if Element::attribute(element, name).is_some_and(|it| is_lower(it, level)) {
            changes.edit(
                script.id,
                [script.set_attribute(element, name, &level.to_string())],
            );
        }
    };
    for script in &scripts {
        for task in script.root().descendants().filter(|it| it.is("javac")) {
            for name in LEVEL_SETTINGS {
                raise(script, task, name);
                let written = task.attribute(name);
                properties.extend(written.and_then(|it| it.strip_prefix("${")?.strip_suffix('}')));
            }
            // These stand in for the attributes that a task leaves out.
            properties.extend(["ant.build.javac.source", "ant.build.javac.target"]);
        }
    }
    let is_level = |name: Option<&str>| name.is_some_and(|it| properties.contains(it));
    for script in &scripts {
        for element in script.root().descendants() {
            if element.is("property") && is_level(element.attribute("name")) {
                raise(script, element, "value");
            }
        }
    }
    static SETTING: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?m)^[ \t]*([\w.-]+)[ \t]*[=:][ \t]*(\d[\d.]*)").expect("the pattern is valid")
    });
    for (id, text) in view.texts(FileKind::Properties) {
        let settings = SETTING
            .captures_iter(&text)
            .filter_map(|it| it.get(1).zip(it.get(2)));
        let lower = settings.filter(|(name, value)| {
            is_level(Some(name.as_str())) && is_lower(value.as_str(), level)
        });
        changes.edit(
            id,
            lower.map(|(_, value)| Edit::replace(value.range(), level.to_string())),
        );
    }
}

fn list_remaining(view: &View, level: u32, changes: &mut Changes) {
    for module in &view.project.modules {
        if let (Platform::Java(found), Some(id)) = (&module.platform, module.build_file)
            && *found < level
        {
            let message = format!("the Java level is still {found}; set it to {level}");
            changes.notes.push(view.note(id, None, &message));
        }
    }
    let first_gradle = if level > 17 { "8.5" } else { "7.3" };
    for (id, text) in view.texts(FileKind::Properties) {
        let version = text
            .rsplit_once("distributions/gradle-")
            .map(|(_, rest)| rest);
        if version.is_some_and(|version| is_older(version, first_gradle)) {
            let message = format!("Java {level} needs Gradle {first_gradle} or later");
            changes.notes.push(view.note(id, None, &message));
        }
    }
}
