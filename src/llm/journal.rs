//! The folder that holds the cache of answers and the log of requests.

use std::fs::{self, File};
use std::io::Write;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Model, Reply, Request, digest};
use crate::facts::Saved;
use crate::scan::OutputFolder;

pub const JOURNAL_FOLDER: &str = "model";
const LOG_FILE: &str = "requests.jsonl";

pub struct Journal(pub OutputFolder);

#[derive(Serialize, Deserialize)]
struct CachedAnswer {
    reply: Reply,
}

impl Saved for CachedAnswer {
    const KIND: &str = "cached answer";
    const VERSION: u32 = 1;
}

fn file_name(model: &Model, request: &Request) -> String {
    let content = json!([model.address(), model.id, model.temperature, request]);
    format!("{}.json", digest(&content.to_string()))
}

impl Journal {
    /// An entry that is damaged is asked for again.
    pub fn recall(&self, model: &Model, request: &Request) -> Option<Reply> {
        let path = self.0.resolved().join(file_name(model, request));
        Some(CachedAnswer::read(&path).ok()??.reply)
    }

    pub fn remember(&self, model: &Model, request: &Request, reply: Reply) -> Result<()> {
        self.0.replace(&[(
            &file_name(model, request),
            &CachedAnswer { reply }.to_json()?,
        )])
    }

    pub fn log(&self, entry: &Value) -> Result<()> {
        Self::append(&self.0, LOG_FILE, entry)
    }

    pub fn append(folder: &OutputFolder, name: &str, entry: &Value) -> Result<()> {
        let append = || {
            fs::create_dir_all(folder.resolved())?;
            let mut log = File::options()
                .create(true)
                .append(true)
                .open(folder.resolved().join(name))?;
            log.write_all(format!("{entry}\n").as_bytes())
        };
        append().with_context(|| format!("cannot write {}", folder.given().join(name).display()))
    }
}
