//! The database as the tree's scripts leave it.

mod history;
mod liquibase;
mod reach;
mod scripts;

pub use reach::Reached;
pub use scripts::{Script, is_live};

use crate::base::{HOLE, Map, Name, Ops, Set};
use crate::config::sql::{self, Definition, Statement, TableChange};
use crate::facts::Place;
use crate::frameworks::{Context, Findings, ForeignKey, Table};

/// Names are keyed by [`key`].
#[derive(Default)]
pub struct Schema {
    /// `None` once it is dropped.
    tables: Vec<Option<Defined>>,
    table_index: Map<Name, usize>,
    temporary_tables: Set<Name>,
    /// Dropped or renamed, though a routine may still name them.
    former_tables: Set<Name>,
    /// Synonyms too.
    views: Map<Name, Vec<Body>>,
    routines: Map<Name, Vec<Body>>,
    /// By their table.
    triggers: Map<Name, Vec<Body>>,
}

struct Defined {
    table: Table,
    /// With the name of the constraint.
    keys: Vec<(Option<Name>, ForeignKey)>,
    script: Option<usize>,
}

/// What a view, routine or trigger runs.
struct Body {
    name: Name,
    package: Option<Name>,
    /// What fires a trigger.
    events: Ops,
    statement: Statement,
    script: usize,
    place: Place,
}

/// Databases mostly ignore the letter case of names.
pub fn key(name: &str) -> Name {
    Name::from(&name.to_lowercase())
}

impl Schema {
    pub fn new(context: &Context, more: Vec<Script>) -> Self {
        let mut schema = Self::default();
        for (index, script) in scripts::in_order(context, more).into_iter().enumerate() {
            for (statement, place) in script.steps {
                schema.apply(statement, place, index, script.is_migration);
            }
        }
        schema
    }

    /// Whether a table or view has this name.
    pub fn knows(&self, name: &str) -> bool {
        let key = key(name);
        self.table_index.contains_key(&key) || self.views.contains_key(&key)
    }

    pub fn has_routine(&self, name: &str) -> bool {
        self.routines.contains_key(&key(name))
    }

    fn table_mut(&mut self, name: &str) -> Option<&mut Defined> {
        self.tables[*self.table_index.get(&key(name))?].as_mut()
    }

    fn add(&mut self, defined: Defined) {
        self.table_index
            .insert(key(&defined.table.name), self.tables.len());
        self.tables.push(Some(defined));
    }

    fn remove(&mut self, name: &str) -> Option<Defined> {
        self.former_tables.insert(key(name));
        self.tables[self.table_index.remove(&key(name))?].take()
    }

    fn apply(&mut self, mut statement: Statement, place: Place, script: usize, migrates: bool) {
        let Some(definition) = statement.definition.take() else {
            return;
        };
        // A script that only clears the database, or prepares to create it anew, removes nothing.
        let may_remove = |schema: &mut Self, name: &str| {
            (schema.table_mut(name)).is_some_and(|table| migrates || table.script == Some(script))
        };
        let (bodies, owner, name, package, events) = match definition {
            Definition::Table(table) => return self.create(table, place, script, migrates),
            Definition::TemporaryTable(name) => {
                self.temporary_tables.insert(key(&name));
                return;
            }
            Definition::AlterTable { name, changes } => {
                if let Some(table) = self.table_mut(&name) {
                    for change in changes {
                        table.change(change, place);
                    }
                }
                return;
            }
            Definition::RenameTable { from, to } => return self.rename(from, to),
            Definition::DropTable(name) => {
                if may_remove(self, &name) {
                    self.remove(&name);
                }
                return;
            }
            Definition::Package(_) => return,
            Definition::View(name) => (&mut self.views, name, name, None, Ops::empty()),
            Definition::Synonym { name, target } => {
                if key(&name) == key(&target) {
                    return;
                }
                statement.uses = vec![sql::TableUse {
                    name: target,
                    offset: 0,
                    ops: Ops::READ,
                }];
                (&mut self.views, name, name, None, Ops::empty())
            }
            Definition::Routine { name, package } => {
                (&mut self.routines, name, name, package, Ops::empty())
            }
            Definition::Trigger {
                name,
                table,
                events,
            } => (&mut self.triggers, table, name, None, events),
        };
        let bodies = bodies.entry(key(&owner)).or_default();
        if migrates {
            bodies.retain(|old| {
                old.script == script || key(&old.name) != key(&name) || old.package != package
            });
        }
        bodies.push(Body {
            name,
            package,
            events,
            statement,
            script,
            place,
        });
    }

    fn create(&mut self, table: sql::Table, place: Place, script: usize, migrates: bool) {
        if table.name.contains(HOLE) || self.table_index.contains_key(&key(&table.name)) {
            return;
        }
        let columns = table.columns.iter();
        let mut defined = Defined {
            table: Table {
                name: table.name,
                known_from: if migrates { "migration" } else { "ddl" },
                entity: None,
                columns: columns.map(|it| (it.name, it.type_name)).collect(),
                place,
            },
            keys: Vec::new(),
            script: Some(script),
        };
        for foreign_key in table.foreign_keys {
            defined.change(TableChange::AddForeignKey(foreign_key), place);
        }
        self.add(defined);
    }

    fn rename(&mut self, from: Name, to: Name) {
        let Some(mut defined) = self.remove(&from) else {
            return;
        };
        defined.table.name = to;
        if !self.table_index.contains_key(&key(&to)) && !to.contains(HOLE) {
            self.add(defined);
        }
        let keys = self.tables.iter_mut().flatten().flat_map(|it| &mut it.keys);
        for (_, foreign_key) in keys.filter(|(_, it)| it.target.eq_ignore_ascii_case(&from)) {
            foreign_key.target = to;
        }
        if let Some(triggers) = self.triggers.remove(&key(&from)) {
            self.triggers.entry(key(&to)).or_default().extend(triggers);
        }
    }

    /// A table that a mapping names. What a script says of it comes first.
    pub fn add_mapped(&mut self, table: Table) {
        if let Some(known) = self.table_mut(&table.name) {
            known.table.entity = known.table.entity.or(table.entity);
        } else if !self.knows(&table.name) && !table.name.contains(HOLE) {
            self.add(Defined {
                table,
                keys: Vec::new(),
                script: None,
            });
        }
    }

    /// A key that a mapping implies, unless one already joins the two tables.
    pub fn add_mapped_key(&mut self, foreign_key: ForeignKey) {
        if let Some(table) = self.table_mut(&foreign_key.table) {
            let is_known = table.keys.iter().any(|(_, known)| {
                known.target.eq_ignore_ascii_case(&foreign_key.target)
                    && (table.script.is_some()
                        || foreign_key.columns.is_empty()
                        || known.columns == foreign_key.columns)
            });
            if !is_known {
                table.keys.push((None, foreign_key));
            }
        }
    }

    /// As its definition writes it.
    fn spelling(&self, name: &str) -> Option<Name> {
        let defined = self.tables[*self.table_index.get(&key(name))?].as_ref();
        defined.map(|defined| defined.table.name)
    }

    /// The tables that nothing defines and a routine or trigger uses, whether or not it is run.
    fn tables_of_bodies(&self) -> Vec<Table> {
        let is_undefined = |name: Name| {
            let others = [&self.temporary_tables, &self.former_tables];
            !(name.contains(HOLE)
                || self.knows(&name)
                || self.has_routine(&name)
                || others.iter().any(|names| names.contains(&key(&name))))
        };
        let mut tables = Vec::new();
        for body in self
            .routines
            .values()
            .chain(self.triggers.values())
            .flatten()
        {
            let uses = body.statement.uses.iter();
            tables.extend(uses.filter(|it| is_undefined(it.name)).map(|used| Table {
                name: used.name,
                known_from: "use",
                entity: None,
                columns: Vec::new(),
                place: body.place,
            }));
        }
        tables.sort_by_key(|table| (table.place.file, table.place.line, table.name.as_str()));
        tables
    }

    pub fn report(self, findings: &mut Findings) {
        let only_used = self.tables_of_bodies();
        for defined in self.tables.iter().flatten() {
            let keys = defined.keys.iter().filter_map(|(_, foreign_key)| {
                Some(ForeignKey {
                    table: defined.table.name,
                    columns: foreign_key.columns.clone(),
                    target: self.spelling(&foreign_key.target)?,
                    place: foreign_key.place,
                })
            });
            findings.foreign_keys.extend(keys);
        }
        let tables = self.tables.into_iter().flatten();
        findings.tables.extend(tables.map(|defined| defined.table));
        findings.tables.extend(only_used);
    }
}

impl Defined {
    fn change(&mut self, change: TableChange, place: Place) {
        let columns = &mut self.table.columns;
        let position =
            |name: Name| (columns.iter()).position(|(known, _)| known.eq_ignore_ascii_case(&name));
        match change {
            TableChange::SetColumn(column) => match position(column.name) {
                Some(index) => columns[index].1 = column.type_name,
                None => columns.push((column.name, column.type_name)),
            },
            TableChange::DropColumn(name) => {
                columns.retain(|(known, _)| !known.eq_ignore_ascii_case(&name));
                self.keys
                    .retain(|(_, it)| !same_names(&it.columns, &[name]));
            }
            TableChange::RenameColumn { from, to } => {
                let in_keys = self.keys.iter_mut().flat_map(|(_, it)| &mut it.columns);
                (columns.iter_mut().map(|(name, _)| name).chain(in_keys))
                    .filter(|name| name.eq_ignore_ascii_case(&from))
                    .for_each(|name| *name = to);
            }
            TableChange::AddForeignKey(added) => {
                let is_known = self.keys.iter().any(|(_, known)| {
                    known.target.eq_ignore_ascii_case(&added.target)
                        && same_names(&known.columns, &added.columns)
                });
                if !is_known {
                    let foreign_key = ForeignKey {
                        table: self.table.name,
                        columns: added.columns,
                        target: added.target,
                        place,
                    };
                    self.keys.push((added.constraint, foreign_key));
                }
            }
            TableChange::DropConstraint(name) => self.keys.retain(|(constraint, _)| {
                !constraint.is_some_and(|known| known.eq_ignore_ascii_case(&name))
            }),
            TableChange::SetPrimaryKey(_) => {}
        }
    }
}

fn same_names(first: &[Name], second: &[Name]) -> bool {
    first.len() == second.len()
        && (first.iter().zip(second)).all(|(one, other)| one.eq_ignore_ascii_case(other))
}
