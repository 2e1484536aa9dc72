//! The code under test: its files, and the libraries and resources that they need.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::{Path, PathBuf};

use encoding_rs::Encoding;

use super::needs::Needs;
use super::{Hazard, Options};
use crate::base::{Language, Map, Name, Set, distinct};
use crate::ir::Unit;
use crate::project::{Module, ModuleLanguage, Project};
use crate::resolve::{Code, Home, Program, TypeId};
use crate::source::{MASK, Masked, Origin, SourceFile, SourceTree, Text};

/// Logging settings are kept from the code, as they make a logger write files or connect.
const LOGGING_SETTINGS: [&str; 5] = [
    "log4j",
    "logback",
    "logging",
    "commons-logging",
    "simplelog",
];
const TEST_LIBRARIES: [&str; 7] = [
    "junit",
    "nunit",
    "xunit",
    "testng",
    "opentest4j",
    "microsoft.visualstudio.",
    "microsoft.testplatform",
];
/// A shorter secret is looked for only as a whole value.
const SHORTEST_EMBEDDED_SECRET: usize = 4;

pub struct Subject<'a> {
    pub language: Language,
    pub tree: &'a SourceTree,
    pub code: &'a Code<'a>,
    pub program: &'a Program,
    pub modules: Vec<&'a Module>,
    /// By place among the program's sources, without the tree's own tests.
    pub files: BTreeMap<usize, File<'a>>,
    pub libraries: Vec<PathBuf>,
    /// Java only: the folders on the class path, each with its files.
    pub resources: BTreeMap<String, Vec<&'a SourceFile>>,
    secrets: Vec<String>,
    /// Present if only what the classes under test need is compiled.
    needs: Option<Needs<'a>>,
}

pub struct File<'a> {
    pub listed: &'a SourceFile,
    pub home: &'a Home,
    pub text: Text,
    /// Whether tests are wanted for it. Other files are there to be called.
    pub is_target: bool,
    /// The files without which it does not compile.
    pub uses: BTreeSet<usize>,
}

impl File<'_> {
    pub fn unit(&self) -> &Unit {
        &self.home.unit
    }

    pub fn types(&self) -> impl Iterator<Item = TypeId> {
        self.unit().types.ids().map(|decl| self.home.type_id(decl))
    }

    /// Java only: the folder that holds its package's first folder, with a closing `/`.
    pub fn source_root(&self) -> &str {
        let package = self.unit().scopes.items()[0].namespace.replace('.', "/");
        let below = format!("{package}/{}", self.listed.name());
        let root = self.listed.path.strip_suffix(below.trim_start_matches('/'));
        root.unwrap_or_default()
    }
}

/// The files that cannot be compiled, and why.
pub type Excluded = BTreeMap<usize, Masked>;

impl<'a> Subject<'a> {
    pub fn new(
        tree: &'a SourceTree,
        project: &'a Project,
        language: Language,
        code: &'a Code<'a>,
        options: &Options,
    ) -> Self {
        let program = code.program;
        let is_wanted = |class: &str| options.classes.is_empty() || options.classes.is_match(class);
        let read = |(index, home): (usize, &'a Home)| {
            let (id, module) = home.source?;
            let (listed, module) = (tree.file(id), project.module(module));
            let label = module.encoding.as_ref().map(String::as_bytes);
            let text = tree
                .read_text(id, label.and_then(Encoding::for_label))
                .ok()?;
            let origin = listed.origin_given(&text);
            let in_tests = |root: &String| listed.path.starts_with(&format!("{root}/"));
            let is_test =
                origin == Origin::Test || module.is_test || module.test_roots.iter().any(in_tests);
            let is_needed = listed.kind.language().is_some()
                && (!home.unit.types.is_empty() || text.contains("global using"));
            let mut types = home
                .unit
                .types
                .ids()
                .map(|decl| program.type_name(home.type_id(decl)));
            let is_target = origin == Origin::Own && types.any(|name| is_wanted(&name));
            (is_needed && !is_test).then_some((
                index,
                File {
                    listed,
                    home,
                    text,
                    is_target,
                    uses: BTreeSet::new(),
                },
            ))
        };
        let mut files: BTreeMap<_, _> = program
            .sources()
            .iter()
            .enumerate()
            .filter_map(read)
            .collect();
        let needs = Needs::new(code, &files);
        for (index, file) in &mut files {
            file.uses = needs.of_file(*index, file);
        }
        // Reflection can load any class.
        let is_part = !options.classes.is_empty() && !options.allowed.contains(&Hazard::Reflection);
        if is_part {
            let needed = needs.of_targets(&files, &Excluded::new());
            files.retain(|index, _| needed.contains(index));
        }
        let is_own = |module: &&Module| {
            module.language == ModuleLanguage::Analysed(language) && !module.is_test
        };
        let modules: Vec<_> = project.modules.iter().filter(is_own).collect();
        let resources = match language {
            Language::Java => resources(tree, &files),
            Language::CSharp => BTreeMap::new(),
        };
        let resource_texts: Vec<Text> = (resources.values().flatten())
            .filter_map(|file| tree.read_text(tree.find(&file.path)?, None).ok())
            .collect();
        let secrets = (files.values().map(|file| &file.text).chain(&resource_texts))
            .flat_map(|text| {
                text.secrets()
                    .iter()
                    .filter_map(|secret| text.get(secret.span.range()))
            })
            .filter(|secret| !secret.is_empty())
            .map(str::to_owned);
        Self {
            language,
            tree,
            code,
            program,
            libraries: libraries(tree, &modules),
            secrets: distinct(secrets),
            needs: is_part.then_some(needs),
            modules,
            files,
            resources,
        }
    }

    pub fn is_java(&self) -> bool {
        self.language == Language::Java
    }

    /// The first of two spellings is Java's.
    pub fn spell<T>(&self, java: T, csharp: T) -> T {
        if self.is_java() { java } else { csharp }
    }

    pub fn lombok(&self) -> Option<&Path> {
        let is_lombok = |path: &&PathBuf| {
            path.file_name()
                .is_some_and(|name| name.to_string_lossy().starts_with("lombok"))
        };
        self.libraries.iter().find(is_lombok).map(PathBuf::as_path)
    }

    pub fn holds_secret(&self, text: &str) -> bool {
        let shows = |secret: &String| {
            text == secret || secret.len() >= SHORTEST_EMBEDDED_SECRET && text.contains(secret)
        };
        text.contains(MASK) || self.secrets.iter().any(shows)
    }

    /// Where a source type is first declared.
    pub fn source_of(&self, id: TypeId) -> Option<usize> {
        self.program.source_of_part(id, 0)
    }

    pub fn is_compiled(&self, id: TypeId, excluded: &Excluded) -> bool {
        (self.source_of(id))
            .is_some_and(|at| self.files.contains_key(&at) && !excluded.contains_key(&at))
    }

    pub fn compiled<'s>(
        &'s self,
        excluded: &'s Excluded,
    ) -> impl Iterator<Item = (usize, &'s File<'a>)> {
        (self.files.iter().map(|(index, file)| (*index, file)))
            .filter(|(index, _)| !excluded.contains_key(index))
    }

    pub fn package_of(&self, id: TypeId) -> Name {
        let outermost = self.program.enclosing(id).last().unwrap_or(id);
        self.program.info(outermost).namespace
    }

    /// Leaves out every file that uses one that is left out, and then what nothing needs any more.
    pub fn exclude_users(&self, excluded: &mut Excluded) {
        let mut users: Map<usize, Vec<usize>> = Map::default();
        for (index, file) in self.compiled(excluded) {
            for &used in &file.uses {
                users.entry(used).or_default().push(index);
            }
        }
        let mut pending = VecDeque::from_iter(excluded.keys().map(|&broken| (broken, broken)));
        while let Some((lost, broken)) = pending.pop_front() {
            for user in users.remove(&lost).unwrap_or_default() {
                if !excluded.contains_key(&user) {
                    let (path, why) = (&self.files[&broken].listed.path, &excluded[&broken]);
                    excluded.insert(user, Masked::new(&format!("needs {path}, which {why}")));
                    pending.push_back((user, broken));
                }
            }
        }
        if let Some(needs) = &self.needs {
            let needed = needs.of_targets(&self.files, excluded);
            for &index in self.files.keys().filter(|it| !needed.contains(it)) {
                (excluded.entry(index)).or_insert_with(|| Masked::new("is not needed"));
            }
        }
    }
}

fn libraries(tree: &SourceTree, modules: &[&Module]) -> Vec<PathBuf> {
    let in_tree = (modules.iter().flat_map(|module| &module.libraries))
        .map(|&file| tree.file(file).location().to_owned());
    let cached = modules
        .iter()
        .flat_map(|module| module.cached_libraries.iter().cloned());
    let mut names = Set::default();
    let is_needed = |path: &PathBuf| {
        let name = path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        !TEST_LIBRARIES.iter().any(|start| name.starts_with(start)) && names.insert(name)
    };
    in_tree.chain(cached).filter(is_needed).collect()
}

fn resources<'a>(
    tree: &'a SourceTree,
    files: &BTreeMap<usize, File>,
) -> BTreeMap<String, Vec<&'a SourceFile>> {
    let roots = files
        .values()
        .map(|file| match file.source_root().strip_suffix("main/java/") {
            Some(parent) => format!("{parent}main/resources/"),
            None => file.source_root().to_owned(),
        });
    let is_resource = |file: &&SourceFile| {
        let name = file.name().to_lowercase();
        file.skip.is_none()
            && !file.kind.is_code()
            && !file.kind.is_library()
            && !name.ends_with(".class")
            && !name.starts_with('.')
            && !file.path.contains("META-INF/")
            && !LOGGING_SETTINGS.iter().any(|start| name.starts_with(start))
    };
    let below = |root: String| {
        let found: Vec<_> = (tree
            .files()
            .iter()
            .filter(|file| file.path.starts_with(&root)))
        .filter(is_resource)
        .collect();
        (!found.is_empty()).then_some((root, found))
    };
    distinct(roots).into_iter().filter_map(below).collect()
}
