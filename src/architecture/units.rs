//! The client's top-level types, and how strongly each is tied to the others.

use crate::base::{FileId, Map, Set};
use crate::facts::{EdgeKind, EntryPointFact, Facts, Origin, Subject, TypeFactId};

/// Two types that change one table are tied as if by this many ordinary dependencies, shared among all that touch it.
const TABLE_TIE: f32 = 3.0;
const FOREIGN_KEY_TIE: f32 = 1.0;
const INHERITANCE_TIE: f32 = 1.0;
/// A table that more types touch ties none of them.
const MAX_TABLE_USERS: usize = 24;

const VIEW_TIE: f32 = 3.0;
const LINK_TIE: f32 = 0.3;
/// For two files that always change together.
const CO_CHANGE_TIE: f32 = 1.0;

/// A top-level type, a page, or an entry point that has neither.
#[derive(Default)]
pub struct Unit {
    /// `None` for a page.
    pub ty: Option<TypeFactId>,
    pub file: Option<FileId>,
    /// The simple name of the type, or the page's without its extension.
    pub name: String,
    /// The segments of its package, or the folders of its page.
    pub folders: Vec<String>,
    pub endpoint_count: u32,
    /// Whether it reads, writes or is mapped to a table.
    pub has_tables: bool,
}

pub struct Tie {
    pub from: usize,
    pub to: usize,
    pub strength: f32,
}

#[derive(Default)]
pub struct Units {
    pub list: Vec<Unit>,
    /// By type. `None` for tests and for generated and third-party code.
    pub of_type: Vec<Option<usize>>,
    /// By entry point.
    pub of_entry_point: Vec<Option<usize>>,
    pub ties: Vec<Tie>,
    /// A file's page, or its first type.
    of_file: Map<FileId, usize>,
}

impl Units {
    pub fn new(facts: &Facts) -> Self {
        let mut units = Self::default();
        for (id, fact) in facts.code.types.iter() {
            let file = fact.place.file;
            let unit = match fact.outermost {
                Some(outermost) => units.of_type[outermost.index()],
                None if fact.is_page => Some(units.page(facts, file)),
                None if facts.file(file).origin != Origin::Own => None,
                None => Some(units.add(Some(id), Some(file), fact.name.split('.'))),
            };
            units.of_type.push(unit);
        }
        units.add_entry_points(facts);
        units.add_uses(facts);
        units.add_tables(facts);
        units.add_page_ties(facts);
        units.add_co_changes(facts);
        units
    }

    fn add<'a>(
        &mut self,
        ty: Option<TypeFactId>,
        file: Option<FileId>,
        segments: impl Iterator<Item = &'a str>,
    ) -> usize {
        let mut folders: Vec<String> = segments.map(str::to_owned).collect();
        let name = folders
            .pop()
            .unwrap_or_default()
            .split('.')
            .next()
            .unwrap_or_default()
            .to_owned();
        file.into_iter()
            .for_each(|file| _ = self.of_file.entry(file).or_insert(self.list.len()));
        self.list.push(Unit {
            ty,
            file,
            name,
            folders,
            ..Unit::default()
        });
        self.list.len() - 1
    }

    fn page(&mut self, facts: &Facts, file: FileId) -> usize {
        let known = self.of_file.get(&file).copied();
        known.unwrap_or_else(|| self.add(None, Some(file), facts.file(file).path.split('/')))
    }

    fn add_entry_points(&mut self, facts: &Facts) {
        let mut shown = Set::default();
        for entry in facts.frameworks.entry_points.items() {
            let unit = match (entry.handler_page, handler_type(facts, entry)) {
                (Some(page), _) => Some(self.page(facts, page)),
                (None, Some(ty)) => self.of_type[ty.index()],
                (None, None) => Some(self.add(None, None, entry.trigger.split('/'))),
            };
            self.of_entry_point.push(unit);
            let Some(from) = unit else { continue };
            self.list[from].endpoint_count += u32::from(entry.verb.is_some());
            for &view in entry
                .views
                .iter()
                .filter(|&&view| shown.insert((from, view)))
            {
                let to = self.page(facts, view);
                self.ties.push(Tie {
                    from,
                    to,
                    strength: VIEW_TIE,
                });
            }
        }
    }

    /// A page belongs with the beans that it runs, and less so with what it links to and is made of.
    fn add_page_ties(&mut self, facts: &Facts) {
        let graph = &facts.chains.graph;
        for (id, step) in graph.steps.iter() {
            let Subject::EntryPoint(entry) = step.subject else {
                continue;
            };
            let runs = graph
                .edges_from(id)
                .iter()
                .filter(|edge| edge.kind == EdgeKind::Runs);
            let targets = runs.filter_map(|edge| match graph.steps[edge.to].subject {
                Subject::Method(method) => self.of_type[facts.code.owner_of(method)?.index()],
                _ => None,
            });
            self.tie_page(
                self.of_entry_point[entry.index()],
                targets.collect(),
                VIEW_TIE,
            );
        }
        for screen in &facts.screens {
            let links = screen
                .links
                .iter()
                .filter(|link| !link.is_guess)
                .filter_map(|link| self.of_entry_point[link.entry_point?.index()]);
            let parts = screen
                .parts
                .iter()
                .filter_map(|part| self.of_file.get(&part.file).copied());
            self.tie_page(
                self.of_file.get(&screen.file).copied(),
                links.chain(parts).collect(),
                LINK_TIE,
            );
        }
    }

    fn tie_page(&mut self, page: Option<usize>, targets: Vec<usize>, total: f32) {
        if let Some(from) = page.filter(|&page| self.list[page].ty.is_none()) {
            let strength = total / targets.len() as f32;
            self.ties
                .extend(targets.into_iter().map(|to| Tie { from, to, strength }));
        }
    }

    fn add_co_changes(&mut self, facts: &Facts) {
        for change in &facts.history.co_changes {
            if let [Some(&from), Some(&to)] = change.files.map(|file| self.of_file.get(&file)) {
                let share =
                    change.together as f32 / change.commits[0].max(change.commits[1]) as f32;
                self.ties.push(Tie {
                    from,
                    to,
                    strength: CO_CHANGE_TIE * share,
                });
            }
        }
    }

    fn add_uses(&mut self, facts: &Facts) {
        let mut uses: Map<(usize, usize), (u32, bool)> = Map::default();
        for dependency in &facts.code.type_dependencies {
            let ends =
                self.of_type[dependency.from.index()].zip(self.of_type[dependency.to.index()]);
            if let Some(ends) = ends.filter(|(from, to)| from != to) {
                let sum = uses.entry(ends).or_default();
                *sum = (
                    sum.0.saturating_add(dependency.uses),
                    sum.1 || dependency.inherits,
                );
            }
        }
        let mut uses: Vec<_> = uses.into_iter().collect();
        uses.sort_unstable();
        let (mut users, mut used) = (vec![0_u32; self.list.len()], vec![0_u32; self.list.len()]);
        for &((from, to), _) in &uses {
            used[from] += 1;
            users[to] += 1;
        }
        self.ties
            .extend(uses.into_iter().map(|((from, to), (count, inherits))| {
                // What everything uses, or what uses everything, says little about any one neighbour.
                let commonness = (users[to] as f32).sqrt() * (used[from] as f32).powf(0.25);
                let strength = (1.0
                    + (count.max(1) as f32).ln()
                    + if inherits { INHERITANCE_TIE } else { 0.0 })
                    / commonness;
                Tie { from, to, strength }
            }));
    }

    fn add_tables(&mut self, facts: &Facts) {
        let mut users: Vec<Vec<usize>> = (facts.frameworks.tables.items().iter())
            .map(|table| {
                table
                    .entities
                    .iter()
                    .filter_map(|entity| self.of_type[entity.index()])
                    .collect()
            })
            .collect();
        for access in facts.frameworks.direct_accesses() {
            let by = access.class.or_else(|| facts.code.owner_of(access.by?));
            users[access.table.index()].extend(by.and_then(|ty| self.of_type[ty.index()]));
        }
        for users in &mut users {
            users.sort_unstable();
            users.dedup();
            users
                .iter()
                .for_each(|&unit| self.list[unit].has_tables = true);
            self.tie_all(users, users, TABLE_TIE);
        }
        for key in &facts.frameworks.foreign_keys {
            self.tie_all(
                &users[key.table.index()],
                &users[key.target.index()],
                FOREIGN_KEY_TIE,
            );
        }
    }

    fn tie_all(&mut self, first: &[usize], second: &[usize], total: f32) {
        if first.len().max(second.len()) <= MAX_TABLE_USERS {
            let strength = total / (first.len() * second.len()) as f32;
            let pairs = first
                .iter()
                .flat_map(|&from| second.iter().map(move |&to| (from, to)))
                .filter(|(from, to)| from != to);
            self.ties
                .extend(pairs.map(|(from, to)| Tie { from, to, strength }));
        }
    }
}

/// The class that is instantiated, or else the one that declares the handler.
pub fn handler_type(facts: &Facts, entry: &EntryPointFact) -> Option<TypeFactId> {
    entry
        .class
        .or_else(|| facts.code.owner_of(entry.handler_method?))
}
