//! Builds a [`Program`] from lowered files and libraries.

use std::sync::OnceLock;

use rayon::prelude::*;
use smallvec::smallvec;

use super::dialect;
use super::imports::{Imports, ScopeInfo};
use super::program::{Home, ModuleInfo, Namespace, Origin, Program, TypeInfo};
use super::ty::{Ty, TypeId};
use crate::base::{FileId, Language, Map, ModuleId, Name, Set};
use crate::ir::{Modifiers, Nesting, ScopeId, TypeDeclId, Unit};
use crate::name;
use crate::stubs::{Library, LibraryType};

pub struct SourceUnit {
    pub file: FileId,
    pub module: ModuleId,
    pub unit: Unit,
}

/// Where two libraries declare one type, the earlier counts.
#[derive(Default)]
pub struct LibraryLayers {
    /// The JDK, which javac puts before a jar that repeats part of it, such as `xml-apis`.
    pub platform: Option<Box<dyn Library>>,
    /// From the tree or a package cache. They may hold compiled copies of the source.
    pub found: Vec<Box<dyn Library>>,
    pub bundled: Vec<Box<dyn Library>>,
    /// Its namespaces may have more types than it lists, and its types more members.
    pub abridged: Option<Box<dyn Library>>,
}

/// An extension method's assembly, namespace, class and name. The bundles count as one assembly.
type Extension = (Option<Name>, Name, Name, Name);

impl Program {
    /// `references` holds each module's direct references.
    pub fn new(
        language: Language,
        units: Vec<SourceUnit>,
        references: &[Vec<ModuleId>],
        libraries: LibraryLayers,
    ) -> Self {
        let dialect = dialect::of(language);
        let rules = dialect.rules();
        let sources = units
            .into_par_iter()
            .map(|SourceUnit { file, module, unit }| {
                let scopes = ScopeInfo::list(&unit, &rules);
                Home::new(unit, Some((file, module)), scopes)
            });
        let mut program = Self {
            dialect,
            rules,
            sources: sources.collect(),
            libraries: Vec::new(),
            types: Default::default(),
            source_type_count: 0,
            complete_type_count: 0,
            top_level: Map::default(),
            nested: Map::default(),
            nested_names: Default::default(),
            namespaces: Map::default(),
            populated_namespaces: Default::default(),
            extensions: Map::default(),
            modules: (0..references.len())
                .map(|module| module_info(module, references))
                .collect(),
            object: Ty::Unknown,
            string: Ty::Unknown,
            nullable: None,
            primitive_classes: Vec::new(),
        };
        program.add_sources();
        let extensions = &mut Set::default();
        if let Some(library) = libraries.platform {
            program.add_library(library, false, extensions);
        }
        for library in libraries.found {
            program.add_library(library, true, extensions);
        }
        for library in libraries.bundled {
            program.add_library(library, false, extensions);
        }
        program.complete_type_count = program.types.len();
        if let Some(library) = libraries.abridged {
            let populated = program.populated_namespaces.clone();
            program.add_library(library, true, extensions);
            program.populated_namespaces = populated;
        }
        program.find_core_types();
        program.resolve_all_imports();
        // In one fixed order, so that a cycle of bases is cut at the same place on every run.
        for id in program.source_types() {
            program.header(id);
        }
        program
    }

    fn add_sources(&mut self) {
        let mut sources = std::mem::take(&mut self.sources);
        let mut anonymous_counts = Map::default();
        for (index, home) in sources.iter_mut().enumerate() {
            let module = home.module().expect("source has a module");
            for scope in home.unit.scopes.items() {
                self.add_namespace(scope.namespace, Some(module));
            }
            for decl in home.unit.types.ids() {
                let part =
                    self.add_declaration(home, (index as u32, decl), module, &mut anonymous_counts);
                home.parts.push(part);
            }
        }
        self.sources = sources;
        self.source_type_count = self.types.len();
    }

    fn add_declaration(
        &mut self,
        home: &Home,
        part: (u32, TypeDeclId),
        module: ModuleId,
        anonymous_counts: &mut Map<Option<TypeId>, u32>,
    ) -> (TypeId, u32) {
        let decl = &home.unit.types[part.1];
        let outer = decl.outer.map(|outer| home.type_id(outer));
        let name = if decl.nesting == Nesting::Anonymous {
            let count = anonymous_counts.entry(outer).or_default();
            *count += 1;
            Name::from(&count.to_string())
        } else {
            decl.ident.name
        };
        let entry = LibraryType {
            namespace: home.unit.scopes[decl.scope.unwrap_or(ScopeId::FIRST)].namespace,
            name,
            arity: self.rules.lookup_arity(decl.type_parameters.len()) as u8,
            outer: None,
            extension_methods: (decl
                .methods
                .iter()
                .map(|&method| &home.unit.methods[method]))
            .filter(|method| method.modifiers.contains(Modifiers::EXTENSION))
            .map(|method| method.ident.name)
            .collect(),
        };
        let earlier_part = decl.modifiers.contains(Modifiers::PARTIAL).then(|| {
            self.namesakes(&entry, outer)
                .find(|&id| matches!(self.types[id].origin, Origin::Source { module: other, .. } if other == module))
        });
        let id = earlier_part.flatten().unwrap_or_else(|| {
            let origin = Origin::Source {
                parts: smallvec![],
                module,
                is_also_compiled: false,
            };
            self.add_type(&entry, outer, origin)
        });
        self.add_extensions(id, &entry.extension_methods);
        let Origin::Source { parts, .. } = &mut self.types[id].origin else {
            unreachable!("libraries are added after source")
        };
        parts.push(part);
        (id, parts.len() as u32 - 1)
    }

    fn add_library(
        &mut self,
        library: Box<dyn Library>,
        may_copy_source: bool,
        extensions: &mut Set<Extension>,
    ) {
        let number = self.libraries.len() as u32;
        let assembly = library.assembly();
        let mut ids: Vec<TypeId> = Vec::with_capacity(library.types().len());
        let mut last_namespace = None;
        for (index, entry) in library.types().iter().enumerate() {
            if last_namespace.replace(entry.namespace) != Some(entry.namespace) {
                self.add_namespace(entry.namespace, None);
            }
            let outer = entry.outer.map(|outer| ids[outer as usize]);
            let known = self
                .namesakes(entry, outer)
                .find(|&id| may_copy_source || !self.is_source(id));
            if let Some(id) = known
                && let Origin::Source {
                    is_also_compiled, ..
                } = &mut self.types[id].origin
            {
                *is_also_compiled = true;
                ids.push(id);
                continue;
            }
            let origin = Origin::Library {
                library: number,
                index: index as u32,
                home: OnceLock::new(),
            };
            // Classes of one name in two assemblies are two types. The name stands for the first, but the
            // extension methods of both apply. Another copy of an assembly only repeats them.
            let is_new =
                |&name: &Name| extensions.insert((assembly, entry.namespace, entry.name, name));
            let names = Vec::from_iter(entry.extension_methods.iter().copied().filter(is_new));
            let id = match known {
                None => self.add_type(entry, outer, origin),
                Some(id) if names.is_empty() => id,
                Some(_) => self.add_unlisted_type(entry, outer, origin),
            };
            self.add_extensions(id, &names);
            ids.push(known.unwrap_or(id));
        }
        self.libraries.push(library);
    }

    fn namesakes(
        &self,
        entry: &LibraryType,
        outer: Option<TypeId>,
    ) -> impl Iterator<Item = TypeId> {
        let namesakes = match outer {
            Some(outer) => self.nested.get(&(outer, entry.name)),
            None => self.top_level.get(&(entry.namespace, entry.name)),
        };
        (namesakes.into_iter().flatten().copied())
            .filter(|&id| self.types[id].arity == usize::from(entry.arity))
    }

    fn add_unlisted_type(
        &mut self,
        entry: &LibraryType,
        outer: Option<TypeId>,
        origin: Origin,
    ) -> TypeId {
        self.types.add(TypeInfo {
            name: entry.name,
            namespace: entry.namespace,
            outer,
            arity: entry.arity.into(),
            inherited_arity: outer.map_or(0, |outer| {
                self.types[outer].inherited_arity + self.types[outer].arity
            }),
            primitive: None,
            origin,
            derived: OnceLock::new(),
        })
    }

    fn add_type(&mut self, entry: &LibraryType, outer: Option<TypeId>, origin: Origin) -> TypeId {
        let id = self.add_unlisted_type(entry, outer, origin);
        match outer {
            Some(outer) => {
                self.nested_names.insert(entry.name);
                self.nested.entry((outer, entry.name)).or_default().push(id);
            }
            None => self
                .top_level
                .entry((entry.namespace, entry.name))
                .or_default()
                .push(id),
        }
        id
    }

    fn add_extensions(&mut self, id: TypeId, names: &[Name]) {
        for &name in names {
            let owners = self.extensions.entry(name).or_default();
            if !owners.contains(&id) {
                owners.push(id);
            }
        }
    }

    /// Notes a namespace and those around it; `module` is `None` for a library's.
    fn add_namespace(&mut self, mut name: Name, module: Option<ModuleId>) {
        self.populated_namespaces.insert(name);
        while !name.is_empty() {
            let (parent, segment) = name
                .as_str()
                .rsplit_once('.')
                .unwrap_or(("", name.as_str()));
            let parent = Name::from(parent);
            let namespace = self
                .namespaces
                .entry((parent, Name::from(segment)))
                .or_insert(Namespace {
                    name,
                    is_in_library: false,
                    modules: smallvec![],
                });
            match module {
                Some(module) if !namespace.modules.contains(&module) => {
                    namespace.modules.push(module)
                }
                None if !namespace.is_in_library => namespace.is_in_library = true,
                _ => return,
            }
            name = parent;
        }
    }

    fn find_core_types(&mut self) {
        let core = self.rules.core_namespace;
        self.object = self.platform(core, name!("Object"), &[]);
        self.string = self.platform(core, name!("String"), &[]);
        self.nullable = self.platform_type(name!("System"), name!("Nullable"), 1);
        for &(primitive, class) in self.dialect.primitive_classes() {
            if let Some(id) = self.platform_type(core, Name::from(class), 0) {
                self.types[id].primitive = Some(primitive);
                self.primitive_classes.push((primitive, id));
            }
        }
    }

    fn resolve_all_imports(&mut self) {
        let mut globals: Vec<Imports> = self.modules.iter().map(|_| Imports::default()).collect();
        for home in &self.sources {
            let module = home.module().expect("source has a module");
            self.add_imports(&mut globals[module.index()], home, ScopeId::FIRST, true);
        }
        for (module, imports) in self.modules.iter_mut().zip(globals) {
            module.global_imports = imports;
        }
        self.sources.par_iter().for_each(|home| {
            self.imports(home, ScopeId::FIRST);
        });
    }
}

fn module_info(module: usize, references: &[Vec<ModuleId>]) -> ModuleInfo {
    let mut reaches = vec![false; references.len()];
    let mut pending = vec![module];
    while let Some(next) = pending.pop() {
        if !std::mem::replace(&mut reaches[next], true) {
            pending.extend(references[next].iter().map(|module| module.index()));
        }
    }
    ModuleInfo {
        reaches,
        global_imports: Imports::default(),
    }
}
