//! JSON files that later releases must open, each marked with its kind and version.

use std::fmt::{self, Display};
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct Mark {
    bridge: String,
    version: u32,
}

#[derive(Serialize)]
struct Marked<'a, T> {
    #[serde(flatten)]
    mark: Mark,
    #[serde(flatten)]
    content: &'a T,
}

/// The refusal of a file that a later release wrote.
#[derive(Debug)]
pub struct Newer(String);

impl Newer {
    pub fn check(file: impl Display, found: u32, known: u32) -> Result<()> {
        let refusal = || {
            Self(format!(
                "{file} has format {found}, which is newer than this Bridge reads ({known}); upgrade Bridge"
            ))
        };
        ensure!(found <= known, refusal());
        Ok(())
    }
}

impl Display for Newer {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// Implemented by a struct with no field named `bridge` or `version`.
pub trait Saved: Serialize + DeserializeOwned {
    /// What users call the file, such as "recording".
    const KIND: &str;
    const VERSION: u32;

    /// `None` if there is no such file.
    fn read(path: &Path) -> Result<Option<Self>> {
        let (kind, shown) = (Self::KIND, path.display());
        let bytes = match fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            read => read.with_context(|| format!("cannot read {shown}"))?,
        };
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let refusal = || format!("{shown} is not a {kind} file that Bridge can read");
        let mark: Mark = serde_json::from_str(&text).with_context(refusal)?;
        ensure!(
            mark.bridge == kind,
            "{}: its \"bridge\" is not \"{kind}\"",
            refusal()
        );
        Newer::check(&shown, mark.version, Self::VERSION)?;
        serde_json::from_str(&text).with_context(refusal).map(Some)
    }

    fn to_json(&self) -> Result<Vec<u8>> {
        let mark = Mark {
            bridge: Self::KIND.to_owned(),
            version: Self::VERSION,
        };
        let content = self;
        Ok(serde_json::to_vec_pretty(&Marked { mark, content })?)
    }
}
