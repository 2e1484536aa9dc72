//! The application's own sections of `Web.config`, as the service's `sections.config`.

use std::collections::BTreeMap;
use std::fmt::Write;

use crate::base::Set;
use crate::migrate::moves::carry::{Carried, Item};
use crate::migrate::moves::dotnet::surface::Surface;
use crate::migrate::service::Setting;
use crate::resolve::{Code, TypeId};
use crate::source::MASK;

/// The name that the support library gives to the service's own assembly, whatever it is built as.
pub const ASSEMBLY: &str = "Service";

/// The indexes of those that the carried code can read.
pub fn needed(code: &Code, surface: &Surface, carried: &Carried, used: &Set<String>) -> Vec<usize> {
    let is_carried = |it: &crate::resolve::Node| {
        it.method
            .is_some_and(|it| carried.items.contains(&Item::Method(it)))
    };
    let reads_any = code.calls_named("GetSection").any(|it| is_carried(&it));
    let is_needed = |&index: &usize| {
        let section = &surface.settings.sections[index];
        match (&section.reader, section.path.as_str()) {
            (Some(reader), _) => {
                reads_any
                    && (reader.starts_with("System.Configuration.")
                        || !code.types_named(reader).is_empty())
            }
            (None, "membership") => used.contains("System.Web.Security.Membership"),
            (None, _) => used.contains("System.Web.Security.Roles"),
        }
    };
    (0..surface.settings.sections.len())
        .filter(is_needed)
        .collect()
}

pub fn classes(code: &Code, surface: &Surface, needed: &[usize]) -> Vec<TypeId> {
    let names = needed
        .iter()
        .flat_map(|&it| &surface.settings.sections[it].types);
    names
        .filter_map(|name| code.types_named(name).first().copied())
        .collect()
}

/// Each secret gives way to a variable, which `settings` gains.
pub fn file(
    code: &Code,
    surface: &Surface,
    needed: &[usize],
    settings: &mut Vec<Setting>,
) -> String {
    let others = settings.len();
    let mut groups: BTreeMap<Vec<&str>, [String; 2]> = BTreeMap::new();
    for section in needed.iter().map(|&it| &surface.settings.sections[it]) {
        let mut path = Vec::from_iter(section.path.split('/'));
        let name = path.pop().unwrap_or_default();
        let own = |written: &str| {
            let name = written.split(',').next().unwrap_or_default().trim();
            match name.starts_with("System.Configuration.") {
                true => format!("{name}, System.Configuration.ConfigurationManager"),
                false => format!("{name}, {ASSEMBLY}"),
            }
        };
        let mut xml = section.xml.clone();
        for written in section
            .types
            .iter()
            .filter(|it| !code.types_named(it).is_empty())
        {
            xml = xml.replace(&format!("\"{written}\""), &format!("\"{}\"", own(written)));
        }
        while xml.contains(MASK) {
            let variable = format!("SECTION_SECRET_{}", settings.len() - others + 1);
            xml = xml.replacen(MASK, &format!("${{{variable}}}"), 1);
            settings.push(Setting {
                variable,
                meaning: format!(
                    "a secret of Web.config's section {}, as sections.config shows",
                    section.path
                ),
                is_required: true,
            });
        }
        let reader = own(section
            .reader
            .as_deref()
            .unwrap_or("Bridge.Support.ProvidersSection"));
        let [declarations, contents] = groups.entry(path).or_default();
        let _ = writeln!(
            declarations,
            "    <section name=\"{name}\" type=\"{reader}\" />"
        );
        let _ = writeln!(contents, "  {xml}");
    }
    let (mut declarations, mut contents) = (String::new(), String::new());
    for (path, [own_declarations, own_contents]) in groups {
        declarations.extend(
            path.iter()
                .map(|it| format!("    <sectionGroup name=\"{it}\">\n")),
        );
        declarations += &(own_declarations + &"    </sectionGroup>\n".repeat(path.len()));
        contents.extend(path.iter().map(|it| format!("  <{it}>\n")));
        contents += &own_contents;
        contents.extend(path.iter().rev().map(|it| format!("  </{it}>\n")));
    }
    format!(
        "<configuration>\n  <configSections>\n{declarations}  </configSections>\n{contents}</configuration>\n"
    )
}
