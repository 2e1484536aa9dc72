//! The frameworks that a tree uses, whether or not Bridge can analyse them.

mod front_controller;

use std::sync::LazyLock;

use regex::Regex;
use serde::Deserialize;

use super::{Context, Finder, Findings};
use crate::base::{FileId, Language, Map, Set};
use crate::facts::{FrameworkFact, Place};
use crate::ir::{TypeRefId, TypeRefKind, Unit};
use crate::source::{FileKind, Masked, Origin};

pub(super) const FINDERS: &[Finder] = &[find, front_controller::find];

/// Namespaces and document types are declared within this many bytes of an XML file's start.
const MARKUP_BYTES: usize = 4096;

#[derive(Deserialize)]
struct Catalogue {
    java: Vec<Framework>,
    csharp: Vec<Framework>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Framework {
    name: String,
    area: String,
    analysed: bool,
    libraries: Vec<String>,
    imports: Vec<String>,
    except: Vec<String>,
    files: Vec<String>,
    markup: Vec<String>,
}

static CATALOGUE: LazyLock<Catalogue> =
    LazyLock::new(|| toml::from_str(include_str!("frameworks.toml")).expect("a valid catalogue"));

#[derive(Default)]
struct Evidence {
    first_use: Option<Place>,
    files: Set<FileId>,
    declaration: Option<Place>,
    versions: Vec<String>,
}

struct Survey<'c> {
    context: &'c Context<'c>,
    frameworks: &'static [Framework],
    /// One for each framework.
    evidence: Vec<Evidence>,
}

fn find(context: &Context, findings: &mut Findings) {
    let frameworks = match context.language {
        Language::Java => &CATALOGUE.java,
        Language::CSharp => &CATALOGUE.csharp,
    };
    let mut survey = Survey {
        context,
        frameworks,
        evidence: frameworks.iter().map(|_| Evidence::default()).collect(),
    };
    survey.imports();
    survey.paths();
    survey.markup();
    survey.libraries();
    for (framework, mut evidence) in frameworks.iter().zip(survey.evidence) {
        let Some(place) = evidence.first_use.or(evidence.declaration) else {
            continue;
        };
        evidence.versions.sort();
        evidence.versions.dedup();
        findings.frameworks.push(FrameworkFact {
            name: &framework.name,
            area: &framework.area,
            is_analysed: framework.analysed,
            version: (!evidence.versions.is_empty())
                .then(|| Masked::new(&evidence.versions.join(", "))),
            files: evidence.files.len(),
            place,
        });
    }
}

impl Survey<'_> {
    fn signs(&self, of: fn(&Framework) -> &Vec<String>) -> Vec<(&'static str, usize)> {
        let numbered = self.frameworks.iter().enumerate();
        numbered
            .flat_map(|(index, it)| of(it).iter().map(move |sign| (sign.as_str(), index)))
            .collect()
    }

    fn add_use(&mut self, framework: usize, place: Place) {
        let origin = self.context.tree.file(place.file).origin;
        if matches!(origin, Origin::Own | Origin::Generated) && !self.context.is_test(place.file) {
            let evidence = &mut self.evidence[framework];
            evidence.first_use.get_or_insert(place);
            evidence.files.insert(place.file);
        }
    }

    fn imports(&mut self) {
        let signs = self.signs(|it| &it.imports).into_iter();
        let mut by_prefix: Map<_, _> = signs.map(|(prefix, index)| (prefix, Some(index))).collect();
        by_prefix.extend(self.signs(|it| &it.except).iter().map(|it| (it.0, None)));
        let mut name = String::new();
        for home in self.context.code.program.sources() {
            for import in home.unit.imports() {
                name.clear();
                write_dotted(&home.unit, import.target, &mut name);
                let mut prefixes = std::iter::successors(Some(name.as_str()), |name| {
                    Some(name.rsplit_once('.')?.0)
                });
                // The usings that a build adds to every project are written nowhere.
                if let Some(&Some(framework)) = prefixes.find_map(|prefix| by_prefix.get(prefix))
                    && import.span.end > 0
                {
                    self.add_use(framework, home.place(import.span.start));
                }
            }
        }
    }

    fn paths(&mut self) {
        let ends = self.signs(|it| &it.files);
        let files = self.context.tree.iter();
        for (file, source) in files.filter(|(_, source)| source.kind.language().is_none()) {
            let path = format!("/{}", source.path.to_ascii_lowercase());
            for &(_, framework) in ends.iter().filter(|(end, _)| path.ends_with(end)) {
                self.add_use(framework, Place { file, line: 1 });
            }
        }
    }

    fn markup(&mut self) {
        let signs = self.signs(|it| &it.markup);
        let escaped: Vec<_> = signs.iter().map(|(sign, _)| regex::escape(sign)).collect();
        let any_sign = Regex::new(&escaped.join("|")).expect("escaped text");
        for document in self.context.documents.of_kind(FileKind::Xml) {
            let start = &document.text[..document.text.floor_char_boundary(MARKUP_BYTES)];
            for found in any_sign.find_iter(start) {
                for &(_, framework) in signs.iter().filter(|(sign, _)| *sign == found.as_str()) {
                    self.add_use(framework, document.at_offset(found.start() as u32));
                }
            }
        }
    }

    fn libraries(&mut self) {
        let signs = self.signs(|it| &it.libraries);
        let modules = self.context.project.modules.iter();
        let dependencies = modules
            .filter(|module| !module.is_test)
            .flat_map(|module| &module.dependencies)
            .filter(|dependency| !dependency.scope.starts_with("test"));
        let mut seen = Set::default();
        for dependency in dependencies.filter(|it| seen.insert((&it.name, &it.version))) {
            for &(_, framework) in signs.iter().filter(|it| is_library(&dependency.name, it.0)) {
                let evidence = &mut self.evidence[framework];
                evidence.versions.extend(dependency.version.clone());
                evidence.declaration.get_or_insert(Place {
                    file: dependency.file,
                    line: dependency.line,
                });
            }
        }
    }
}

fn is_library(name: &str, sign: &str) -> bool {
    match sign.strip_suffix('*') {
        Some(prefix) => {
            (name.get(..prefix.len())).is_some_and(|it| it.eq_ignore_ascii_case(prefix))
        }
        None => [name, name.rsplit(':').next().unwrap_or(name)]
            .iter()
            .any(|name| name.eq_ignore_ascii_case(sign)),
    }
}

fn write_dotted(unit: &Unit, written: TypeRefId, dotted: &mut String) {
    if let TypeRefKind::Named {
        qualifier, name, ..
    } = &unit.type_refs[written].kind
    {
        if let Some(qualifier) = qualifier {
            write_dotted(unit, *qualifier, dotted);
        }
        if !dotted.is_empty() {
            dotted.push('.');
        }
        dotted.push_str(name);
    }
}
