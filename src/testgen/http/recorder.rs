//! Takes in live exchanges, and writes each to the recording once its secrets are out.

use std::fs::File;
use std::io::Write;

use anyhow::{Context, Result, ensure};
use cookie::time::OffsetDateTime;
use jiff::Timestamp;
use url::Url;

use super::cookies::Sessions;
use super::message::{Request, Response};
use super::recording::{Exchange, Recording, line};
use super::secrets::Vault;
use super::site::{base_path, origin, readdress_text};
use crate::scan::OutputFolder;

pub struct Recorder {
    pub recording: Recording,
    pub vault: Vault,
    folder: OutputFolder,
    sessions: Sessions,
    is_started: bool,
}

impl Recorder {
    /// Nothing is written until the first exchange.
    pub fn new(folder: OutputFolder, url: &Url) -> Result<Self> {
        let recorder = Self {
            recording: Recording {
                url: url.clone(),
                exchanges: Vec::new(),
            },
            vault: Vault::default(),
            folder,
            sessions: Sessions::default(),
            is_started: false,
        };
        recorder.check_vacant()?;
        recorder.folder.staging_folder()?;
        Ok(recorder)
    }

    fn check_vacant(&self) -> Result<()> {
        ensure!(
            self.folder
                .resolved()
                .join(Recording::FILE)
                .symlink_metadata()
                .is_err(),
            "{} already holds a recording; choose another --out, or delete it",
            self.folder.given().display()
        );
        Ok(())
    }

    /// Copies the exchanges of another recording, whose secrets are out already.
    pub fn start_with(&mut self, other: &Recording) -> Result<()> {
        let [from, to] = [&other.url, &self.recording.url].map(origin);
        for ((exchange, _), number) in other.answered().zip(1..) {
            let mut exchange = Exchange {
                number,
                ..exchange.clone()
            };
            exchange
                .texts_mut()
                .for_each(|text| *text = readdress_text(text, &from, &to));
            self.recording.exchanges.push(exchange);
        }
        Ok(())
    }

    /// Without a `session`, the request's cookies tell which it is.
    pub fn add(
        &mut self,
        mut request: Request,
        mut response: Option<Response>,
        at: Timestamp,
        session: Option<usize>,
    ) -> Result<&Exchange> {
        let path = request.target.split('?').next().unwrap_or_default();
        let path = format!("{}{path}", base_path(&self.recording.url));
        let now = OffsetDateTime::from_unix_timestamp(at.as_second())?;
        let answered = response
            .as_ref()
            .map(|it| it.headers.clone())
            .unwrap_or_default();
        let session = session.unwrap_or_else(|| {
            self.sessions
                .assign(&path, &mut request.headers, &answered, now)
        });

        let known = self.vault.known_count();
        let recording = &self.recording;
        let is_turned_down = response.as_ref().is_some_and(|it| it.status == 401);
        self.vault
            .redact_request(&mut request, is_turned_down, &|value| {
                recording.answered().any(|(_, earlier)| {
                    let headers = earlier.headers.0.iter().map(|(_, value)| value.as_str());
                    headers
                        .chain([earlier.text()])
                        .any(|text| Vault::appears_in(text, value))
                })
            });
        // What proves to be a secret may have passed earlier under an innocent name.
        let mut is_stale = !self.is_started;
        if self.vault.known_count() > known {
            for text in self
                .recording
                .exchanges
                .iter_mut()
                .flat_map(Exchange::texts_mut)
            {
                is_stale |= self.vault.scrub_since(known, text);
            }
        }
        if let Some(response) = &mut response {
            self.vault.redact_response(response);
        }
        let number = self.recording.exchanges.len() + 1;
        let at = format!("{at:.3}");
        let exchange = Exchange {
            number,
            session,
            at,
            request,
            response,
        };
        let line = line(&exchange)?;
        self.recording.exchanges.push(exchange);
        match is_stale {
            true => self.write_all()?,
            false => self.append(&line)?,
        }
        Ok(&self.recording.exchanges[number - 1])
    }

    fn write_all(&mut self) -> Result<()> {
        if !self.is_started {
            self.check_vacant()?;
        }
        self.is_started = true;
        self.folder
            .replace(&[(Recording::FILE, &self.recording.to_lines()?)])
    }

    fn append(&self, line: &[u8]) -> Result<()> {
        let file = File::options()
            .append(true)
            .open(self.folder.resolved().join(Recording::FILE));
        (file.and_then(|mut file| file.write_all(line))).with_context(|| {
            format!(
                "cannot write {}",
                self.folder.given().join(Recording::FILE).display()
            )
        })
    }
}
