//! Bridge reads a legacy Java or C# tree without building it. `docs/architecture.md` maps the layers.

pub mod architecture;
pub mod base;
pub mod c4;
pub mod cli;
pub mod config;
pub mod facts;
pub mod frameworks;
pub mod graph;
pub mod host;
pub mod ir;
pub mod llm;
pub mod migrate;
pub mod plan;
pub mod project;
pub mod report;
pub mod resolve;
pub mod rules;
pub mod scan;
pub mod serve;
pub mod source;
pub mod stubs;
pub mod syntax;
pub mod testgen;
pub mod tools;
pub mod translate;
pub mod upgrade;
