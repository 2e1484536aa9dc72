//! Language models: the client that every role shares, and the agents. `docs/models.md` is the reference.

pub mod agents;
mod budget;
mod client;
mod journal;
mod models;
pub mod outside_agent;
mod request;
mod tool_servers;
mod wire;

pub use budget::{Budget, Spent};
pub use client::{Client, Failure, Options};
pub use journal::JOURNAL_FOLDER;
pub use models::{CODER, Model, Models, Phase, Provider, REVIEWER};
pub use request::{Message, Reply, Request, Tool, ToolCall, tokens_in};
pub use tool_servers::{ToolServers, inherited_variables};

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use serde::de::DeserializeOwned;

/// Reads a file that the user edits.
pub fn read_yaml<T: DeserializeOwned>(file: &Path) -> Result<T> {
    let read = || parse_yaml(&encoding_rs::UTF_8.decode(&std::fs::read(file)?).0);
    read().with_context(|| format!("cannot use {}", file.display()))
}

fn parse_yaml<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_saphyr::from_str(text).map_err(|error| anyhow!("{}", error.without_snippet()))
}

/// 32 hex digits that stand for a text.
fn digest(text: &str) -> String {
    use sha2::Digest;
    let hash = sha2::Sha256::digest(text);
    hash[..16]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}
