//! Moves a slice of the plan into a running service. `docs/migration.md` is the manual.
//!
//! The roles hand over through files in one folder: [`plan`], [`contract`], the service with its
//! [`handover`], and the [`verdict`].

pub mod contract;
pub mod gates;
pub mod handover;
pub mod moves;
pub mod outline;
mod package;
pub mod plan;
mod reach;
pub mod repair;
mod routes;
pub mod service;
pub mod steps;
pub mod verdict;
