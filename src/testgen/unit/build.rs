//! Compiles as much of a tree as will compile, instrumented, together with a runner.

use std::process::Command;

use anyhow::{Result, bail};

use super::Options;
use super::catalogue::{Catalogue, Operation, qualified};
use super::chains::Chains;
use super::print::support;
use super::probes::{self, Goal, Unprobed};
use super::runner::{Dispatcher, dispatchers};
use super::subject::{Excluded, Subject};
use super::toolchain::{CompileError, Input, Product, Surroundings, Toolchain};
use crate::base::{Name, Set};
use crate::ir::{FieldKind, MethodKind, Modifiers, Nesting};
use crate::resolve::{FieldId, TypeId};
use crate::source::Masked;

/// A class that is initialised before any case runs.
pub struct Class {
    /// As reflection knows it.
    pub name: String,
    pub has_state: bool,
}

/// All that is known before the search.
pub struct Plan<'a> {
    pub subject: &'a Subject<'a>,
    pub options: &'a Options,
    pub chains: Chains,
    pub toolchain: Toolchain,
    pub excluded: Excluded,
    pub catalogue: Catalogue,
    pub goals: Vec<Goal>,
    pub classes: Vec<Class>,
}

/// What the compiler's errors have taken away so far.
#[derive(Default)]
struct Retreat {
    unprobed: Unprobed,
    rejected: Set<String>,
    has_compiled_plain: bool,
}

impl<'a> Plan<'a> {
    pub fn build(subject: &'a Subject<'a>, options: &'a Options) -> Result<Self> {
        let (chains, toolchain) = (
            Chains::new(subject, options),
            Toolchain::new(subject, options)?,
        );
        let mut plan = Self {
            subject,
            options,
            chains,
            toolchain,
            excluded: Excluded::new(),
            catalogue: Catalogue::default(),
            goals: Vec::new(),
            classes: Vec::new(),
        };
        let mut retreat = Retreat::default();
        while !plan.compile_probed(&mut retreat)? {}
        plan.classes = subject
            .program
            .source_types()
            .filter_map(|id| plan.class(id))
            .collect();
        Ok(plan)
    }

    /// Returns whether it compiled. If not, the next try has less to compile.
    fn compile_probed(&mut self, retreat: &mut Retreat) -> Result<bool> {
        let subject = self.subject;
        let probed = probes::instrument(subject, &self.chains, &self.excluded, &retreat.unprobed);
        self.catalogue = Catalogue::new(subject, &self.chains, &self.excluded, &retreat.rejected);
        self.goals = probed.goals;
        let sources: Vec<usize> = probed.texts.keys().copied().collect();
        let dispatchers = dispatchers(subject, &self.catalogue);
        let stubs = self.catalogue.stubs.iter().map(|stub| {
            (
                &stub.name,
                support::in_package(
                    subject,
                    &stub.package,
                    "",
                    &qualified(subject, &stub.source),
                ),
            )
        });
        let stubs: Vec<_> = stubs.collect();
        let fixed = support::for_runner(subject);
        let written = (stubs
            .iter()
            .map(|(name, text)| (name.as_str(), text.as_str())))
        .chain(
            dispatchers
                .iter()
                .map(|it| (it.name.as_str(), it.text.as_str())),
        )
        .chain(fixed.iter().map(|(name, text)| (*name, text.as_str())));
        let inputs: Vec<Input> = (probed
            .texts
            .iter()
            .map(|(source, text)| self.input(*source, text)))
        .chain(written.map(|(name, text)| Input {
            name: support::file_name(subject, name),
            text,
        }))
        .collect();
        let errors = self.toolchain.compile(Product::Probed, &inputs)?;
        let (in_source, in_written): (Vec<_>, Vec<_>) =
            errors.iter().partition(|error| error.input < sources.len());
        if in_source.is_empty() {
            self.reject(&in_written, sources.len(), &dispatchers, retreat)?;
        } else if std::mem::replace(&mut retreat.has_compiled_plain, true)
            || !self.exclude_broken_files()?
        {
            self.remove_probes(&in_source, &sources, &mut retreat.unprobed);
        }
        Ok(errors.is_empty())
    }

    pub fn input<'t>(&self, source: usize, text: &'t str) -> Input<'t> {
        let name = self.subject.files[&source]
            .listed
            .name()
            .replace(['"', '(', ':', '\\', ',', ';'], "_");
        Input { name, text }
    }

    /// Compiles the code as it is, less whatever has errors, until none has. Returns whether any had.
    fn exclude_broken_files(&mut self) -> Result<bool> {
        let (subject, before) = (self.subject, self.excluded.len());
        let fixed = support::for_checker(subject);
        loop {
            let (sources, mut inputs): (Vec<_>, Vec<_>) = subject
                .compiled(&self.excluded)
                .map(|(source, file)| (source, self.input(source, &file.text)))
                .unzip();
            inputs.extend(fixed.iter().map(|(name, text)| Input {
                name: support::file_name(subject, name),
                text,
            }));
            let errors = self.toolchain.compile(Product::Plain, &inputs)?;
            let known = self.excluded.len();
            for error in &errors {
                if let Some(&source) = sources.get(error.input) {
                    let message = if subject.holds_secret(&error.message) {
                        "an error"
                    } else {
                        &error.message
                    };
                    self.excluded.entry(source).or_insert_with(|| {
                        Masked::new(&format!("does not compile: line {}: {message}", error.line))
                    });
                }
            }
            if self.excluded.len() == known {
                return Ok(known > before);
            }
            subject.exclude_users(&mut self.excluded);
        }
    }

    /// First from the method with the error, then from its file. A file whose guards fail is not run at all.
    fn remove_probes(
        &mut self,
        errors: &[&CompileError],
        sources: &[usize],
        unprobed: &mut Unprobed,
    ) {
        let (known_files, known_methods) = (unprobed.files.clone(), unprobed.methods.clone());
        for error in errors {
            let source = sources[error.input];
            let unit = self.subject.files[&source].unit();
            let holds_line = |span: crate::base::Span| {
                (unit.lines.line(span.start)..=unit.lines.line(span.end)).contains(&error.line)
            };
            let around = unit.methods.iter().filter(|(_, method)| {
                method.kind != MethodKind::LocalFunction && holds_line(method.span)
            });
            let methods: Vec<_> = around
                .map(|(id, _)| (source, id))
                .filter(|it| !known_methods.contains(it))
                .collect();
            if known_files.contains(&source) {
                self.excluded.insert(
                    source,
                    Masked::new(&format!("cannot be guarded at line {}", error.line)),
                );
            } else if methods.is_empty() {
                unprobed.files.insert(source);
            }
            unprobed.methods.extend(methods);
        }
        self.subject.exclude_users(&mut self.excluded);
    }

    fn reject(
        &self,
        errors: &[&CompileError],
        first_stub: usize,
        dispatchers: &[Dispatcher],
        retreat: &mut Retreat,
    ) -> Result<()> {
        let (catalogue, known) = (&self.catalogue, retreat.rejected.len());
        for error in errors {
            let place = error.input - first_stub;
            let stubbed = catalogue
                .stubs
                .get(place)
                .and_then(|stub| catalogue.types[stub.ty].element);
            let dispatcher = place
                .checked_sub(catalogue.stubs.len())
                .and_then(|at| dispatchers.get(at));
            let operation =
                dispatcher.and_then(|it| it.operations.get((error.line as usize).checked_sub(2)?));
            retreat
                .rejected
                .extend(stubbed.map(|ty| catalogue.types[ty].text.clone()));
            retreat
                .rejected
                .extend(operation.map(|&it| catalogue.key(&catalogue.operations[it])));
        }
        match errors.first() {
            Some(error) if retreat.rejected.len() == known => bail!(
                "the runner does not compile with this code: {}",
                error.message
            ),
            _ => Ok(()),
        }
    }

    fn class(&self, id: TypeId) -> Option<Class> {
        let (subject, program) = (self.subject, self.subject.program);
        let is_named = |it| {
            matches!(
                program.part(it, 0).1.nesting,
                Nesting::TopLevel | Nesting::Member
            )
        };
        let is_generic = !subject.is_java() && !program.self_type(id).arguments().is_empty();
        if is_generic
            || !program.enclosing(id).all(is_named)
            || !subject.is_compiled(id, &self.excluded)
            || !self.chains.can_initialise(subject, id)
        {
            return None;
        }
        let mut names: Vec<&str> = program
            .enclosing(id)
            .map(|it| program.info(it).name.as_str())
            .collect();
        names.reverse();
        let name = format!(
            "{}.{}",
            subject.package_of(id),
            names.join(subject.spell("$", "+"))
        );
        let can_change = |field: FieldId| {
            let (decl, ty) = (program.field(field), program.field_type(field));
            let is_fixed = decl
                .modifiers
                .intersects(Modifiers::FINAL | Modifiers::CONST)
                && (program.is_string(ty) || program.unboxed(ty).is_some());
            decl.modifiers.contains(Modifiers::STATIC)
                && !is_fixed
                && (decl.kind != FieldKind::EnumConstant || subject.is_java())
        };
        Some(Class {
            name: name.trim_start_matches('.').to_owned(),
            has_state: subject.code.fields(id).any(can_change),
        })
    }

    pub fn runner_command(&self, surroundings: &Surroundings) -> Result<Command> {
        let allowed: Vec<String> = self
            .options
            .allowed
            .iter()
            .map(|hazard| hazard.name())
            .collect();
        let properties = [
            format!("-Dbridge.allow={}", allowed.join(",")),
            format!("-Dbridge.noDatabase={}", self.chains.stubs_database),
            format!("-Dbridge.skippedHashes={}", surroundings.skipped_hashes),
        ];
        self.toolchain
            .launcher(Product::Probed, surroundings, &properties)
    }

    /// The package of the tests that are about an operation.
    pub fn package_for(&self, operation: &Operation) -> Name {
        operation.method.map_or_else(Name::default, |method| {
            self.subject.package_of(method.owner)
        })
    }
}
