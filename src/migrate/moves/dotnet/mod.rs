//! The moves of ASP.NET applications. `docs/migrating-dotnet.md` gives the rules.

pub mod surface;
pub mod to_core;
pub mod to_spring;
