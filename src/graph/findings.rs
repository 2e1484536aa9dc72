//! Turns what frameworks found into facts.

use super::declarations::Declarations;
use crate::base::{Map, Name, Set};
use crate::facts::{
    AccessFact, AccessId, EntryPointFact, EntryPointId, ForeignKeyFact, FrameworkFacts,
    OutsideUseFact, Place, TableFact, TableId,
};
use crate::frameworks::{Access, Accessor, EntryPoint, Findings, Handler, Table, Trigger};
use crate::source::{Masked, SourceTree};

/// From the best evidence of a table to the weakest.
const EVIDENCE: [&str; 4] = ["ddl", "migration", "mapping", "use"];

/// Gathers the findings of each language in turn.
#[derive(Default)]
pub struct FrameworkRecorder {
    pub facts: FrameworkFacts,
    tables: Map<Name, TableId>,
    tables_in_lower_case: Map<String, TableId>,
    endpoints: Map<(String, String), EntryPointId>,
    entry_points: Map<(Option<String>, String, String, Place), EntryPointId>,
    foreign_keys: Set<(TableId, Vec<String>, TableId)>,
    outside_uses: Set<(&'static str, String, Place)>,
    page_accesses: Map<(TableId, crate::base::Ops, Place), AccessId>,
}

/// The facts that one language's findings became, in the order of the findings.
pub struct Recorded {
    pub entry_points: Vec<EntryPointId>,
    pub accesses: Vec<Option<AccessId>>,
}

impl FrameworkRecorder {
    /// Both languages see the same scripts and configuration, so a repeated finding is dropped.
    pub fn add(
        &mut self,
        findings: &Findings,
        declarations: &Declarations,
        tree: &SourceTree,
    ) -> Recorded {
        for table in &findings.tables {
            self.add_table(table, declarations);
        }
        let accesses = (findings.accesses.iter())
            .map(|access| self.add_access(access, declarations))
            .collect();
        for key in &findings.foreign_keys {
            let [table, target] = [key.table, key.target].map(|name| self.table(name, key.place));
            let columns = key.columns.iter().map(|name| name.to_lowercase());
            if self.foreign_keys.insert((table, columns.collect(), target)) {
                self.facts.foreign_keys.push(ForeignKeyFact {
                    table,
                    columns: key.columns.clone(),
                    target,
                    place: key.place,
                });
            }
        }
        (self.facts.recognised).extend_from_slice(&findings.frameworks);
        for used in &findings.outside_uses {
            if (self.outside_uses).insert((used.kind, used.name.clone(), used.place)) {
                self.facts.outside_uses.push(OutsideUseFact {
                    kind: used.kind,
                    name: Masked::new(&used.name),
                    technology: used.technology.clone(),
                    by: used.by.and_then(|method| declarations.of_method(method)),
                    place: used.place,
                });
            }
        }
        let entry_points = (findings.entry_points.iter())
            .map(|entry| self.add_entry_point(entry, declarations, tree))
            .collect();
        Recorded {
            entry_points,
            accesses,
        }
    }

    fn table(&mut self, name: Name, place: Place) -> TableId {
        let add = || {
            self.facts.tables.add(TableFact {
                name: Name::from(&with_visible_holes(&name)),
                known_from: if name.contains(crate::base::HOLE) {
                    "unresolved"
                } else {
                    "use"
                },
                entities: Vec::new(),
                columns: Vec::new(),
                place,
            })
        };
        let in_any_case =
            || *(self.tables_in_lower_case.entry(name.to_lowercase())).or_insert_with(add);
        *self.tables.entry(name).or_insert_with(in_any_case)
    }

    fn add_table(&mut self, table: &Table, declarations: &Declarations) {
        let id = self.table(table.name, table.place);
        let fact = &mut self.facts.tables[id];
        let rank = |evidence| EVIDENCE.iter().position(|&known| known == evidence);
        let is_better = rank(table.known_from) < rank(fact.known_from);
        if is_better {
            (fact.name, fact.known_from, fact.place) = (table.name, table.known_from, table.place);
        }
        if fact.columns.is_empty() || is_better && !table.columns.is_empty() {
            fact.columns.clone_from(&table.columns);
        }
        let entity = table.entity.and_then(|entity| declarations.of_type(entity));
        let entity = entity.filter(|entity| !fact.entities.contains(entity));
        fact.entities.extend(entity);
    }

    fn add_access(&mut self, access: &Access, declarations: &Declarations) -> Option<AccessId> {
        let by = match access.by {
            Accessor::Method(method) => Some(declarations.of_method(method)?),
            Accessor::Page(_) => None,
        };
        let table = self.table(access.table, access.place);
        let mut add = || {
            self.facts.accesses.add(AccessFact {
                table,
                ops: access.ops,
                by,
                class: access.class.and_then(|class| declarations.of_type(class)),
                via: access.via,
                is_indirect: access.is_indirect,
                statement: Masked::new(&with_visible_holes(&access.statement)),
                place: access.place,
            })
        };
        Some(match by {
            Some(_) => add(),
            None => {
                *(self.page_accesses.entry((table, access.ops, access.place))).or_insert_with(add)
            }
        })
    }

    fn add_entry_point(
        &mut self,
        entry: &EntryPoint,
        declarations: &Declarations,
        tree: &SourceTree,
    ) -> EntryPointId {
        let program = declarations.program;
        let (handler, handler_method, handler_page) = match entry.handler {
            Handler::Method(method) => (
                program.method_name(method),
                declarations.of_method(method),
                None,
            ),
            Handler::Type(class) => (program.type_name(class), None, None),
            Handler::Page(file) => (tree.file(file).path.clone(), None, Some(file)),
            Handler::Missing(ref name) => (name.clone(), None, None),
        };
        let (verb, trigger) = match &entry.trigger {
            Trigger::Http { verb, path } => (Some(verb.clone()), with_visible_holes(path)),
            Trigger::Other(trigger) => (None, with_visible_holes(trigger)),
        };
        let class = match entry.handler {
            Handler::Type(class) => entry.class.or(Some(class)),
            _ => entry.class,
        };
        let key = (verb.clone(), trigger.clone(), handler.clone(), entry.place);
        *self.entry_points.entry(key).or_insert_with(|| {
            let id = self.facts.entry_points.next_id();
            let first = verb.clone().map_or(id, |verb| {
                *self.endpoints.entry((verb, trigger.clone())).or_insert(id)
            });
            self.facts.entry_points.add(EntryPointFact {
                verb,
                trigger: Masked::new(&trigger),
                first,
                kind: entry.kind,
                handler,
                handler_method,
                handler_page,
                class: class.and_then(|class| declarations.of_type(class)),
                views: entry.views.clone(),
                guard: entry.guard.clone(),
                place: entry.place,
            })
        })
    }
}

fn with_visible_holes(text: &str) -> String {
    text.replace(crate::base::HOLE, "{…}")
}
