//! What is deployed or run on its own.

use std::collections::BTreeSet;

use super::units::handler_type;
use crate::base::ModuleId;
use crate::facts::{Architecture, Container, ContainerKind, EntryPointFact, Facts, Origin};

const WEB_KINDS: [&str; 4] = ["ear", "war", "web application", "web site"];
struct Modules<'f> {
    facts: &'f Facts,
    /// By module: what it references or its code uses.
    needs: Vec<BTreeSet<ModuleId>>,
    has_endpoints: Vec<bool>,
    has_entry_points: Vec<bool>,
    is_production: Vec<bool>,
}

pub fn module_of(facts: &Facts, entry: &EntryPointFact) -> Option<ModuleId> {
    let class_file = handler_type(facts, entry).map(|ty| facts.code.types[ty].place.file);
    facts
        .file(
            entry
                .handler_page
                .or(class_file)
                .unwrap_or(entry.place.file),
        )
        .module
}

impl<'f> Modules<'f> {
    fn new(facts: &'f Facts) -> Self {
        let none = vec![false; facts.modules.len()];
        let mut modules = Self {
            facts,
            needs: vec![BTreeSet::new(); none.len()],
            has_endpoints: none.clone(),
            has_entry_points: none.clone(),
            is_production: none,
        };
        for file in facts
            .files
            .iter()
            .filter(|file| file.origin == Origin::Own && file.kind.is_code())
        {
            file.module
                .into_iter()
                .for_each(|module| modules.is_production[module.index()] = true);
        }
        let declared = facts
            .module_references
            .iter()
            .map(|reference| (reference.from, reference.to));
        let used = facts
            .graph
            .module_dependencies
            .iter()
            .filter(|used| facts.file(used.place.file).origin != Origin::Test);
        for (from, to) in declared.chain(used.map(|used| (used.from, used.to))) {
            modules.needs[from.index()].insert(to);
        }
        for entry in facts.frameworks.entry_points.items() {
            if let Some(module) = module_of(facts, entry) {
                modules.has_entry_points[module.index()] = true;
                modules.has_endpoints[module.index()] |= entry.verb.is_some();
            }
        }
        modules
    }

    fn ids(&self) -> impl Iterator<Item = ModuleId> + use<> {
        (0..self.facts.modules.len()).map(ModuleId::new)
    }

    /// The module, then all that it needs.
    fn closure(&self, root: ModuleId) -> Vec<ModuleId> {
        let (mut found, mut seen) = (vec![root], BTreeSet::from([root]));
        let mut next = 0;
        while let Some(&module) = found.get(next) {
            found.extend(
                self.needs[module.index()]
                    .iter()
                    .filter(|&&needed| seen.insert(needed)),
            );
            next += 1;
        }
        found
    }

    fn container(&self, modules: Vec<ModuleId>, kind: ContainerKind) -> Container {
        let root = modules.first().map(|&root| self.facts.module(root));
        let platform = modules
            .iter()
            .find_map(|&module| self.facts.module(module).platform.as_ref());
        Container {
            name: root
                .filter(|_| kind != ContainerKind::Library)
                .map_or(&self.facts.about.system, |root| &root.name)
                .clone(),
            kind,
            technology: platform.map(ToString::to_string).unwrap_or_default(),
            modules,
            components: Vec::new(),
            entry_points: Vec::new(),
            tables: Vec::new(),
        }
    }

    fn applications(&self) -> Vec<Container> {
        let mut containers: Vec<Container> = Vec::new();
        let is_held = |containers: &[Container], module| {
            containers
                .iter()
                .any(|container| container.modules.contains(&module))
        };
        let is_web =
            |module: ModuleId| WEB_KINDS.contains(&self.facts.module(module).kind.as_str());
        // The largest first, so that an archive takes in the applications that it packs.
        let mut closures: Vec<Vec<ModuleId>> =
            self.ids().map(|module| self.closure(module)).collect();
        closures.sort_by_cached_key(|closure| {
            (
                self.is_plug_in(closure[0]),
                !is_web(closure[0]),
                std::cmp::Reverse(closure.len()),
            )
        });
        for closure in closures {
            let root = closure[0];
            let is_program = self.facts.module(root).kind == "exe";
            let has_code = closure
                .iter()
                .any(|module| self.is_production[module.index()])
                && (self.is_production[root.index()] || is_web(root));
            let serves = closure
                .iter()
                .any(|module| self.has_endpoints[module.index()]);
            if !has_code
                || is_held(&containers, root) && !is_program
                || !(is_web(root) && serves || self.has_entry_points[root.index()])
            {
                continue;
            }
            // A library with endpoints is a plug-in of the web application that it shares most with.
            let shared_with = |container: &Container| {
                container
                    .modules
                    .iter()
                    .filter(|module| closure.contains(module))
                    .count()
            };
            let hosts = containers.iter_mut().filter(|container| {
                container.kind == ContainerKind::WebApplication && shared_with(container) > 0
            });
            let is_plug_in = self.has_endpoints[root.index()] && self.is_plug_in(root);
            match hosts
                .max_by_key(|container| shared_with(container))
                .filter(|_| is_plug_in)
            {
                Some(host) => {
                    let added: Vec<ModuleId> = closure
                        .iter()
                        .copied()
                        .filter(|module| !host.modules.contains(module))
                        .collect();
                    host.modules.extend(added);
                }
                None if serves
                    && (is_web(root) || is_program || self.has_endpoints[root.index()]) =>
                {
                    containers.push(self.container(closure, ContainerKind::WebApplication))
                }
                None => containers.push(self.container(closure, ContainerKind::Program)),
            }
        }
        if containers.is_empty() {
            containers.push(
                self.container(
                    self.ids()
                        .filter(|module| self.is_production[module.index()])
                        .collect(),
                    ContainerKind::Library,
                ),
            );
        }
        containers
    }

    /// A .NET web project with no `Global.asax` and no `Main` is hosted by another.
    fn is_plug_in(&self, module: ModuleId) -> bool {
        let facts = self.facts;
        let starts_itself =
            || {
                let has_main =
                    facts.frameworks.entry_points.items().iter().any(|entry| {
                        entry.kind == "main" && module_of(facts, entry) == Some(module)
                    });
                has_main
                    || facts.files.iter().any(|file| {
                        file.module == Some(module)
                            && file.path.to_ascii_lowercase().ends_with("global.asax")
                    })
            };
        matches!(
            facts.module(module).kind.as_str(),
            "library" | "jar" | "ejb" | "web application"
        ) && !starts_itself()
    }
}

pub fn add(facts: &Facts, architecture: &mut Architecture) {
    let mut components_of_module = vec![BTreeSet::new(); facts.modules.len()];
    for (ty, component) in facts
        .code
        .types
        .items()
        .iter()
        .zip(&architecture.component_of_type)
    {
        facts
            .file(ty.place.file)
            .module
            .into_iter()
            .for_each(|module| _ = components_of_module[module.index()].insert(*component));
    }
    let mut containers = Modules::new(facts).applications();
    for (id, entry) in facts.frameworks.entry_points.iter() {
        let depth = |container: &Container| {
            container
                .modules
                .iter()
                .position(|&module| Some(module) == module_of(facts, entry))
        };
        let is_unsuited = |container: &Container| {
            entry.verb.is_some() && container.kind != ContainerKind::WebApplication
        };
        let nearest = containers.iter_mut().min_by_key(|container| {
            (
                depth(container).is_none(),
                is_unsuited(container),
                depth(container),
            )
        });
        nearest
            .into_iter()
            .for_each(|container| container.entry_points.push(id));
    }
    for mut container in containers {
        let mut components: BTreeSet<_> = container
            .modules
            .iter()
            .flat_map(|module| &components_of_module[module.index()])
            .copied()
            .collect();
        components.extend(
            container
                .entry_points
                .iter()
                .map(|entry| architecture.component_of_entry_point[entry.index()]),
        );
        container.components = components
            .into_iter()
            .filter(|&component| architecture.components[component].kind.is_in_scope())
            .collect();
        architecture.containers.add(container);
    }
}
