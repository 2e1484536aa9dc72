//! The client's code as the translator needs it: resolved, with its comments and its real literals.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::Target;
use super::mapping::Mappings;
use super::tree::{Origin, Type};
use crate::base::{FileId, Language, Map, Set, Span, contain_panic};
use crate::facts::Place;
use crate::frameworks::lombok;
use crate::ir::{ExprId, LocalId};
use crate::project::{self, Project};
use crate::resolve::{self, Analysis, Binding, Callee, Home, Model, Program, SourceUnit, TypeId};
use crate::source::{self, SourceTree, Text};
use crate::{scan, syntax};

pub struct Source {
    pub path: String,
    /// Unmasked. Only the translated code may hold it.
    pub text: Text,
    pub comments: Vec<Span>,
    /// The branches of `#if` that the project's default build leaves out, and so are not translated.
    pub inactive: Vec<Span>,
    /// The offset of the first syntax error.
    pub first_error: Option<u32>,
    pub is_test: bool,
    /// Those of its project, for C#.
    pub defined_symbols: Vec<String>,
}

/// One declaration of a type: a partial type has several.
#[derive(Clone, Copy)]
pub struct Part<'i> {
    pub home: &'i Home,
    pub analysis: &'i Analysis,
    pub source: &'i Source,
}

impl<'i> Part<'i> {
    pub fn text(&self, span: Span) -> &'i str {
        self.source.text.get(span.range()).unwrap_or_default()
    }

    pub fn place(&self, span: Span) -> Place {
        self.home.place(span.start)
    }

    /// The variable that an expression names.
    pub fn local_of(&self, id: ExprId) -> Option<LocalId> {
        match self.analysis.binding_of(id) {
            Binding::Local(local) => Some(local),
            _ => None,
        }
    }

    /// The record of a member that has no gap yet.
    pub fn origin(&self, name: String, span: Span) -> Origin {
        let lines = &self.home.unit.lines;
        Origin {
            name,
            file: self.home.file(),
            first_line: lines.line(span.start),
            last_line: lines.line(span.end.saturating_sub(1).max(span.start)),
            gap: None,
            notes: Vec::new(),
        }
    }
}

/// How a move to another framework changes a translation to Java.
#[derive(Default)]
pub struct Adaptation {
    /// Where each method, statement and attribute starts that the new framework makes needless.
    pub omitted: Set<(FileId, u32)>,
    /// It goes on the record of each anonymous type, with the members' original names.
    pub record_annotation: Option<Type>,
}

impl Adaptation {
    pub fn omits(&self, part: Part, span: Span) -> bool {
        self.omitted.contains(&(part.home.file(), span.start))
    }
}

pub struct Input<'m> {
    pub model: Model,
    pub project: Project,
    pub mappings: &'m Mappings,
    pub sources: Map<FileId, Source>,
    /// Source files that could not be read, with the reason.
    pub unread: Vec<(FileId, String)>,
    /// The top-level types to translate, in order.
    pub chosen: Vec<TypeId>,
    pub adaptation: Adaptation,
    is_translated: Vec<bool>,
    /// The top-level types that are not tests, or that such a type needs.
    main_types: BTreeSet<TypeId>,
}

impl<'m> Input<'m> {
    /// `only` names files, folders or types; what they need is chosen too. With none, all is chosen.
    pub fn read(
        tree: &SourceTree,
        target: Target,
        mappings: &'m Mappings,
        only: &[String],
    ) -> Result<Self> {
        Self::read_project(
            tree,
            project::discover(tree),
            target,
            mappings,
            only,
            |_| None,
        )
    }

    /// As it is deployed: without `DEBUG`, which often lifts a check of logins.
    /// `inline` gives the C# that a `Global.asax` or `.ashx` file holds, which is then translated too.
    pub fn read_with(
        tree: &SourceTree,
        target: Target,
        mappings: &'m Mappings,
        only: &[String],
        inline: fn(&str) -> Option<String>,
    ) -> Result<Self> {
        let mut project = project::discover(tree);
        for module in &mut project.modules {
            module.defined_symbols.retain(|symbol| symbol != "DEBUG");
        }
        Self::read_project(tree, project, target, mappings, only, inline)
    }

    fn read_project(
        tree: &SourceTree,
        project: Project,
        target: Target,
        mappings: &'m Mappings,
        only: &[String],
        inline: fn(&str) -> Option<String>,
    ) -> Result<Self> {
        let language = target.source_language();
        let lombok = lombok::SettingsByFolder::load(tree);
        let inline_code = |id| {
            let path = tree.file(id).path.to_lowercase();
            (path.ends_with(".asax") || path.ends_with(".ashx")).then_some(())?;
            let code = inline(&tree.read_text(id, None).ok()?)?;
            Text::decode(code.into_bytes(), target.other().file_kind(), None).ok()
        };
        let files: Vec<_> = (tree.iter())
            .filter(|(_, file)| file.origin != source::Origin::BuildOutput)
            .filter_map(|(id, file)| match file.kind.language() == Some(language) {
                true => Some((id, project.module_of(id)?)),
                false => Some((id, inline_code(id).and(project.module_around(&file.path))?)),
            })
            .collect();
        let read_one = |&(file, module)| -> Result<(SourceUnit, Source)> {
            let (settings, listed) = (project.module(module), tree.file(file));
            let text = inline_code(file)
                .map_or_else(
                    || tree.read_text(file, scan::declared_encoding(settings)),
                    Ok,
                )
                .map_err(|skip| anyhow::anyhow!("{skip}"))?;
            let mut lowered = contain_panic(|| {
                syntax::lower_configured(&text, language, &settings.defined_symbols)
            })??;
            if language == Language::Java {
                lombok::add_members(&mut lowered.unit, lombok.get(listed.folder()));
            }
            let source = Source {
                path: listed.path.clone(),
                is_test: listed.origin_given(&text) == source::Origin::Test
                    || scan::holds_as_test(settings, listed),
                text,
                comments: lowered.comments,
                inactive: lowered.inactive,
                first_error: lowered.first_error,
                defined_symbols: settings.defined_symbols.clone(),
            };
            Ok((
                SourceUnit {
                    file,
                    module,
                    unit: lowered.unit,
                },
                source,
            ))
        };
        let readings: Vec<_> = files.par_iter().map(read_one).collect();
        let (mut units, mut sources, mut unread) = (Vec::new(), Map::default(), Vec::new());
        for (&(file, _), reading) in files.iter().zip(readings) {
            match reading {
                Ok((unit, source)) => {
                    units.push(unit);
                    sources.insert(file, source);
                }
                Err(error) => unread.push((file, error.to_string())),
            }
        }
        ensure!(
            !units.is_empty(),
            "{} holds no {} source that can be read",
            tree.root().display(),
            target.other().title()
        );
        let model = Model::detailed(scan::program_of(tree, &project, language, units));
        let program = &model.program;
        let is_own = |id| {
            program
                .enclosing(id)
                .all(|outer| !mappings.has_type(program, outer))
        };
        let is_translated = program.source_types().map(is_own).collect();
        let mut input = Self {
            model,
            project,
            mappings,
            sources,
            unread,
            chosen: Vec::new(),
            adaptation: Adaptation::default(),
            is_translated,
            main_types: BTreeSet::new(),
        };
        input.choose(only)?;
        Ok(input)
    }

    pub fn program(&self) -> &Program {
        &self.model.program
    }

    /// Whether a type is declared in source and has no mapping. All others are a library's.
    pub fn is_translated(&self, id: TypeId) -> bool {
        self.is_translated.get(id.index()) == Some(&true)
    }

    pub fn translated_types(&self) -> impl Iterator<Item = TypeId> {
        self.program()
            .source_types()
            .filter(|&id| self.is_translated(id))
    }

    pub fn is_test(&self, id: TypeId) -> bool {
        !self.main_types.contains(&self.outermost(id))
    }

    pub fn outermost(&self, id: TypeId) -> TypeId {
        self.program().enclosing(id).last().unwrap_or(id)
    }

    /// Only for a type in source.
    pub fn part(&self, id: TypeId, part: u32) -> Part<'_> {
        let index = self
            .program()
            .source_of_part(id, part)
            .expect("the type is in source");
        let home = &self.program().sources()[index];
        Part {
            home,
            analysis: &self.model.analyses[index],
            source: &self.sources[&home.file()],
        }
    }

    fn choose(&mut self, only: &[String]) -> Result<()> {
        let (this, program) = (&*self, self.program());
        let all: Vec<TypeId> = (program.source_types())
            .filter(|&id| program.info(id).outer.is_none() && self.is_translated(id))
            .collect();
        let sources = |id| {
            program
                .parts(id)
                .map(move |(part, ..)| this.part(id, part).source)
        };
        let mut wanted = Vec::new();
        for name in only {
            let path = name.replace('\\', "/");
            let path = path.trim_start_matches("./").trim_end_matches('/');
            let is_named = |&id: &TypeId| {
                let is_within = |source: &Source| {
                    source
                        .path
                        .strip_prefix(path)
                        .is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
                };
                program.info(id).name == name.as_str() && program.info(id).outer.is_none()
                    || program.type_name(id) == *name
                    || sources(id).any(is_within)
            };
            let count = wanted.len();
            wanted.extend(
                self.translated_types()
                    .filter(is_named)
                    .map(|id| self.outermost(id)),
            );
            ensure!(
                wanted.len() > count,
                "no file, folder or type is named {name}"
            );
        }
        let needs = self.needs();
        let with_needs = |mut pending: Vec<TypeId>| {
            let mut reached = BTreeSet::new();
            while let Some(id) = pending.pop() {
                if reached.insert(id) {
                    pending.extend(needs.get(&id).into_iter().flatten());
                }
            }
            reached
        };
        let main_types = with_needs(
            all.iter()
                .copied()
                .filter(|&id| sources(id).any(|source| !source.is_test))
                .collect(),
        );
        self.chosen = if only.is_empty() {
            all
        } else {
            with_needs(wanted).into_iter().collect()
        };
        self.main_types = main_types;
        Ok(())
    }

    /// The top-level types that each one uses.
    fn needs(&self) -> Map<TypeId, BTreeSet<TypeId>> {
        let mut needs: Map<TypeId, BTreeSet<TypeId>> = Map::default();
        for reference in self
            .model
            .analyses
            .iter()
            .flat_map(|analysis| &analysis.references)
        {
            let used = match &reference.target {
                resolve::Target::Type(id) => *id,
                resolve::Target::Field(field) => field.owner,
                resolve::Target::Call(Callee::Bound { method, .. } | Callee::Likely(method)) => {
                    method.owner
                }
                _ => continue,
            };
            if used != reference.within && self.is_translated(used) {
                needs
                    .entry(self.outermost(reference.within))
                    .or_default()
                    .insert(self.outermost(used));
            }
        }
        needs
    }
}
