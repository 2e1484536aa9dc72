//! A recording's file: a heading line, then one line of JSON for each exchange.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use url::Url;

use super::message::{Request, Response};
use super::placeholder::{self, SESSION_IN_URL};
use super::player::credentials;
use super::site::base_url;

const KIND: &str = "recording";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Heading {
    bridge: String,
    version: u32,
    url: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Exchange {
    /// From 1. It stays the same when other lines are deleted.
    pub number: usize,
    /// Requests of one session share their cookies.
    pub session: usize,
    pub at: String,
    pub request: Request,
    /// `None` for a draft, which the old system has not answered.
    pub response: Option<Response>,
}

impl Exchange {
    /// `GET /orders?id=7`.
    pub fn label(&self) -> String {
        let target = SESSION_IN_URL.replace_all(&self.request.target, "");
        format!("{} {}", self.request.method, placeholder::masked(&target))
    }

    pub fn texts_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let answer = self.response.iter_mut().flat_map(Response::texts_mut);
        self.request.texts_mut().chain(answer)
    }

    /// `12 GET /orders?id=7`.
    pub fn name(&self) -> String {
        format!("{} {}", self.number, self.label())
    }
}

#[derive(Clone, Debug)]
pub struct Recording {
    /// Where the old system was.
    pub url: Url,
    pub exchanges: Vec<Exchange>,
}

impl Recording {
    pub const FILE: &str = "recording.jsonl";

    pub fn read(folder: &Path) -> Result<Self> {
        let path = folder.join(Self::FILE);
        let shown = path.display();
        let bytes = match fs::read(&path) {
            Err(error)
                if [ErrorKind::NotFound, ErrorKind::NotADirectory].contains(&error.kind()) =>
            {
                bail!(
                    "{} is not a folder that holds a recording ({})",
                    folder.display(),
                    Self::FILE
                )
            }
            read => read.with_context(|| format!("cannot read {shown}"))?,
        };
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let lines = text.split_inclusive('\n').zip(1..);
        let mut lines = lines.filter(|(line, _)| !line.trim().is_empty());
        let heading = (lines.next())
            .and_then(|(line, _)| serde_json::from_str::<Heading>(line).ok())
            .filter(|heading| heading.bridge == KIND)
            .with_context(|| format!("{shown} is not a recording that Bridge wrote: its first line is not the heading"))?;
        ensure!(
            heading.version <= VERSION,
            "{shown} has format {}, which is newer than this Bridge reads ({VERSION}); upgrade Bridge",
            heading.version
        );
        let mut exchanges = Vec::new();
        for (line, number) in lines {
            match serde_json::from_str::<Exchange>(line) {
                Ok(exchange) => {
                    ensure!(
                        exchange.request.method.parse::<reqwest::Method>().is_ok(),
                        "{shown}:{number} has no valid HTTP method"
                    );
                    exchanges.push(exchange);
                }
                // The recorder was killed while it wrote this line.
                Err(error) if error.is_eof() && !line.ends_with('\n') => {}
                Err(error) => bail!("{shown}:{number} is damaged at column {}", error.column()),
            }
        }
        let url = base_url(&heading.url).with_context(|| format!("{shown}:1 is damaged"))?;
        Ok(Self { url, exchanges })
    }

    pub fn to_lines(&self) -> Result<Vec<u8>> {
        let mut lines = line(&Heading {
            bridge: KIND.to_owned(),
            version: VERSION,
            url: self.url.to_string(),
        })?;
        for exchange in &self.exchanges {
            lines.extend(line(exchange)?);
        }
        Ok(lines)
    }

    /// The environment variables that a replay needs.
    pub fn variables(&self) -> Vec<&str> {
        let needed = credentials(self)
            .into_iter()
            .filter(|it| !it.is_wrong && !it.is_cookie);
        needed.map(|credential| credential.name).collect()
    }

    /// The exchanges that are not drafts.
    pub fn answered(&self) -> impl Iterator<Item = (&Exchange, &Response)> {
        (self.exchanges.iter()).filter_map(|it| Some((it, it.response.as_ref()?)))
    }
}

pub fn line(value: &impl Serialize) -> Result<Vec<u8>> {
    let mut line = serde_json::to_vec(value)?;
    line.push(b'\n');
    Ok(line)
}
