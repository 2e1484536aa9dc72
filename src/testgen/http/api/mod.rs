//! Makes up requests for each endpoint of a scan, and records what the old system answers.

mod effects;
mod inputs;
mod parameters;
mod requests;
mod seen;
mod shared_state;
mod signatures;
mod validation_files;

use std::path::Path;

use anyhow::{Result, ensure};
use jiff::Timestamp;
use serde::Serialize;

use super::carry;
use super::message::{Headers, Request, Response};
use super::pinned::Endpoints;
use super::placeholder::{self, PLACEHOLDER};
use super::player::{Player, credentials};
use super::recorder::Recorder;
use super::recording::Recording;
use super::site::Site;
use super::varying::fits;
use crate::base::{Map, distinct};
use crate::facts::store::{Database, StoredEntryPoint};
use crate::host::block_on;
use crate::scan::OutputFolder;
use effects::Chains;
use requests::Probe;
use seen::Seen;

/// For each endpoint.
const MAX_REQUESTS: usize = 32;
const MAX_REPEATED_REQUESTS: usize = 5;

pub struct Options<'a> {
    /// A recording that logs in. Its sessions are used, and its requests serve as models.
    pub login: Option<&'a Path>,
    /// Endpoints that may be sent although they could change something, with `*` for any text.
    pub allowed: &'a [String],
}

#[derive(Debug, Default, Serialize)]
pub struct EndpointRow {
    pub endpoint: String,
    /// `recorded`, `draft` or `left out`.
    pub result: &'static str,
    pub requests: usize,
    pub statuses: Vec<String>,
    pub reason: String,
}

pub struct Generated {
    pub recording: Recording,
    pub rows: Vec<EndpointRow>,
}

pub fn generate(
    database: &Database,
    site: &Site,
    folder: OutputFolder,
    options: &Options,
) -> Result<Generated> {
    let scan = database.load()?;
    let endpoints = Endpoints::new(&scan.entry_points);
    ensure!(!endpoints.0.is_empty(), "the scan has no HTTP endpoint");
    for pattern in options.allowed {
        ensure!(
            endpoints.0.iter().any(|it| fits(pattern, &it.label())),
            "no endpoint matches '{pattern}'"
        );
    }
    let login = match options.login {
        Some(folder) => Recording::read(folder)?,
        None => Recording {
            url: site.url.clone(),
            exchanges: Vec::new(),
        },
    };
    let (player, recorder) = (
        Player::new(site, &login)?,
        Recorder::new(folder, &site.url)?,
    );
    let chains = Chains::new(database, &scan)?;
    let notes = signatures::read(
        Path::new(&database.scanned_folder()?.1),
        &chains,
        &endpoints,
    )?;
    let mut probes = Vec::from_iter(endpoints.0.iter().map(|&endpoint| {
        let chain = chains.of(endpoint);
        let change = chains.change(endpoint, &notes);
        let is_allowed = options
            .allowed
            .iter()
            .any(|pattern| fits(pattern, &endpoint.label()));
        let has_effect = change.is_some();
        let hindrance = change.filter(|_| !is_allowed);
        Probe::new(
            endpoint,
            notes.inputs(endpoint, &chain),
            has_effect,
            hindrance,
        )
    }));
    probes.sort_by_key(Probe::turn);
    let hindered = probes
        .iter()
        .map(|it| (it.endpoint.label(), it.hindrance.is_some()))
        .collect();
    let mut prober = Prober {
        player,
        recorder,
        endpoints: &endpoints,
        hindered,
        seen: Seen::default(),
        users: Vec::new(),
        last_error: None,
    };
    let rows = block_on(async {
        prober.log_in(&login).await?;
        let mut rows = Vec::new();
        let (before, last) = probes.split_at(probes.partition_point(|it| !it.ends_session()));
        for probe in before {
            rows.push(prober.probe(probe, MAX_REQUESTS).await?);
        }
        // Reading again pins what the writes did.
        prober.seen.prefers_latest = before
            .iter()
            .any(|it| it.has_effect && it.hindrance.is_none());
        for (probe, row) in before.iter().zip(&mut rows) {
            if prober.seen.prefers_latest && !probe.has_effect {
                row.requests += prober.probe(probe, MAX_REPEATED_REQUESTS).await?.requests;
            }
        }
        for probe in last {
            rows.push(prober.probe(probe, MAX_REQUESTS).await?);
        }
        Ok(rows)
    })?;
    let is_answered = rows.iter().any(|row| row.result == "recorded");
    if let Some(error) = prober.last_error.filter(|_| !is_answered) {
        return Err(error);
    }
    Ok(Generated {
        recording: prober.recorder.recording,
        rows,
    })
}

/// A session, and the headers that say who it is.
#[derive(Clone, Default)]
struct User {
    session: usize,
    headers: Headers,
}

struct Prober<'a> {
    player: Player<'a>,
    recorder: Recorder,
    endpoints: &'a Endpoints<'a>,
    /// By label, whether an endpoint must not be sent.
    hindered: Map<String, bool>,
    seen: Seen,
    /// Those that logged in, then one that did not.
    users: Vec<User>,
    last_error: Option<anyhow::Error>,
}

impl Prober<'_> {
    /// The login's exchanges start the new recording, so that it can be replayed alone.
    async fn log_in(&mut self, login: &Recording) -> Result<()> {
        self.player
            .vault
            .reserve(&String::from_utf8_lossy(&login.to_lines()?));
        for step in carry::steps(login) {
            let (exchange, name) = (step.exchange, step.exchange.name());
            let Some(recorded) = &exchange.response else {
                continue;
            };
            let (_, mut response) = self.player.play(&step).await?;
            let (status, expected) = (response.status, recorded.status);
            ensure!(
                status == expected,
                "the login failed: request {name} got {status}, not {expected}"
            );
            self.player.vault.redact_response(&mut response);
            self.seen.take_in(
                &exchange.request,
                &response,
                self.endpoints,
                &self.recorder.recording.url,
            );
            if let Some(endpoint) = self
                .endpoints
                .of_request(&exchange.request)
                .filter(|_| status < 400)
            {
                self.seen.take_example(endpoint.label(), &exchange.request);
            }
            let mut headers = exchange.request.headers.clone();
            headers
                .0
                .retain(|(name, value)| name != "referer" && PLACEHOLDER.is_match(value));
            self.users.retain(|user| user.session != exchange.session);
            self.users.push(User {
                session: exchange.session,
                headers,
            });
        }
        let last = self
            .users
            .iter()
            .map(|user| user.session)
            .max()
            .unwrap_or(0);
        self.users.push(User {
            session: last + 1,
            ..User::default()
        });
        self.recorder.vault = std::mem::take(&mut self.player.vault);
        for credential in credentials(login) {
            self.recorder.vault.occupy(credential.name);
        }
        self.recorder.start_with(login)
    }

    async fn probe(&mut self, probe: &Probe<'_>, limit: usize) -> Result<EndpointRow> {
        let mut row = EndpointRow {
            endpoint: probe.endpoint.label(),
            result: "left out",
            ..EndpointRow::default()
        };
        let openings = probe.openings(&self.seen);
        let Some(first) = openings.first().filter(|_| !is_soap(probe.endpoint)) else {
            row.reason = "Bridge cannot make up its requests; record them".into();
            return Ok(row);
        };
        if let Some(reason) = &probe.hindrance {
            let session = Some(self.users[0].session);
            self.recorder
                .add(probe.request(first), None, Timestamp::now(), session)?;
            return Ok(EndpointRow {
                result: "draft",
                requests: 1,
                reason: reason.clone(),
                ..row
            });
        }
        let (mut sent, mut statuses) = (Vec::new(), Vec::new());
        let (mut users, mut base) = (self.users.clone(), None);
        let mut queue = Vec::from_iter(openings.iter().map(|it| (probe.request(it), Some(it))));
        queue.extend(
            self.seen
                .links_to(&row.endpoint)
                .map(|link| (Request::get(link), None)),
        );
        let (openers, mut next) = (queue.len(), 0);
        while let Some((request, values)) = queue.get(next).cloned().filter(|_| sent.len() < limit)
        {
            next += 1;
            if !sent.contains(&request) && self.may_send(&request) {
                match self.send_as_first_admitted(&mut users, &request).await {
                    Ok((request, response)) => {
                        base = base.or(values.filter(|_| response.status < 400));
                        statuses.push(response.status);
                        self.record(request, response, users[0].session)?;
                    }
                    Err(error) => {
                        row.reason = format!("{error:#}");
                        ensure!(
                            !self.recorder.recording.exchanges.is_empty()
                                || !row.reason.starts_with("cannot connect"),
                            error
                        );
                        self.last_error = Some(error);
                        break;
                    }
                }
                sent.push(request);
            }
            if next == openers {
                let variants =
                    probe.variants(base.or(openings.last()).unwrap_or(first), &self.seen);
                queue.extend(variants.iter().map(|values| (probe.request(values), None)));
            }
        }
        // Who is kept out is behaviour too.
        if let (Some(request), [_, .., stranger]) = (sent.first(), &users[..])
            && let Ok((_, response)) = self.player.send(stranger.session, request).await
        {
            statuses.push(response.status);
            self.record(request.clone(), response, stranger.session)?;
        }
        row.requests = statuses.len();
        statuses.sort_unstable();
        row.statuses = distinct(statuses).iter().map(u16::to_string).collect();
        Ok(EndpointRow {
            result: if row.requests > 0 {
                "recorded"
            } else {
                "left out"
            },
            ..row
        })
    }

    /// A made-up value can turn a URL into that of another endpoint.
    fn may_send(&self, request: &Request) -> bool {
        let endpoint = self.endpoints.of_request(request);
        endpoint.is_some_and(|endpoint| self.hindered.get(&endpoint.label()) == Some(&false))
    }

    /// Drops the users who are turned away, but not the last.
    async fn send_as_first_admitted(
        &mut self,
        users: &mut Vec<User>,
        request: &Request,
    ) -> Result<(Request, Response)> {
        loop {
            let mut request = request.clone();
            request.headers.0.extend(users[0].headers.0.iter().cloned());
            let (_, response) = self.player.send(users[0].session, &request).await?;
            if !response.is_denial() || users.len() == 1 {
                return Ok((request, response));
            }
            users.remove(0);
        }
    }

    fn record(&mut self, request: Request, response: Response, session: usize) -> Result<()> {
        let url = self.recorder.recording.url.clone();
        let exchange =
            self.recorder
                .add(request, Some(response), Timestamp::now(), Some(session))?;
        if let Some(response) = &exchange.response {
            self.seen
                .take_in(&exchange.request, response, self.endpoints, &url);
        }
        Ok(())
    }
}

fn is_soap(endpoint: &StoredEntryPoint) -> bool {
    static SOAP: std::sync::LazyLock<regex::Regex> =
        std::sync::LazyLock::new(|| placeholder::regex("(?i)soap|jax-ws|asmx|spring-ws|^wcf$"));
    SOAP.is_match(&endpoint.kind)
}
