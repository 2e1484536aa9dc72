//! Moves a slice of the plan into a running service. `docs/migration.md` is the manual.

pub mod moves;
pub mod service;
