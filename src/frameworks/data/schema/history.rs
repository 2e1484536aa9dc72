//! Migrations that a whole schema already contains.
//!
//! A tree often holds today's schema beside the migrations that led to it. Running those on top of
//! it would bring back old procedures and drop today's tables.

use super::{Script, key};
use crate::base::{Name, Set};
use crate::config::sql::Definition;

/// Fewer tables that both create are a migration's rebuilds, and no sign of history.
const MIN_SHARED_TABLES: usize = 3;

/// Takes from past migrations what they say about the things that a whole schema defines.
pub(super) fn yield_to_whole_schemas(in_order: &mut [Script]) {
    let (whole, migrations) =
        in_order.split_at_mut(in_order.partition_point(|it| !it.is_migration));
    let tables: Set<Name> = whole.iter().flat_map(created_tables).collect();
    let (mut shared, mut past) = (Set::default(), 0);
    for (index, migration) in migrations.iter().enumerate() {
        for table in created_tables(migration).filter(|it| tables.contains(it)) {
            if shared.insert(table) {
                past = index + 1;
            }
        }
    }
    if shared.len() < MIN_SHARED_TABLES || shared.len() * 2 <= tables.len() {
        return;
    }
    let creations = (whole.iter().flat_map(definitions)).filter(|it| {
        !matches!(
            it,
            Definition::DropTable(_) | Definition::RenameTable { .. }
        )
    });
    let defined: Set<Name> = creations.map(subject).collect();
    for migration in &mut migrations[..past] {
        migration.steps.retain(|(statement, _)| {
            (statement.definition.as_ref()).is_some_and(|it| !defined.contains(&subject(it)))
        });
    }
}

fn definitions(script: &Script) -> impl Iterator<Item = &Definition> {
    (script.steps.iter()).filter_map(|(statement, _)| statement.definition.as_ref())
}

fn created_tables(script: &Script) -> impl Iterator<Item = Name> {
    let tables = definitions(script).filter(|it| matches!(it, Definition::Table(_)));
    tables.map(subject)
}

fn subject(definition: &Definition) -> Name {
    key(match definition {
        Definition::Table(table) => &table.name,
        Definition::TemporaryTable(name)
        | Definition::AlterTable { name, .. }
        | Definition::RenameTable { from: name, .. }
        | Definition::DropTable(name)
        | Definition::View(name)
        | Definition::Routine { name, .. }
        | Definition::Package(name)
        | Definition::Trigger { name, .. }
        | Definition::Synonym { name, .. } => name,
    })
}
